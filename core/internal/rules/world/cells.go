package world

import (
	"gloam/core/internal/grid"
	"gloam/core/internal/level"
)

// HuntRange is the most steps that a creature plans ahead.
const HuntRange = 24

// Cells is the ground of the board in play, and where the party stands on it.
type Cells struct {
	// Search is a buffer for any search that is over before the next begins.
	Search grid.Search

	w     *World
	flood grid.Search
}

// NeedOn fails if a script has named a cell that is off a board.
func (c *Cells) NeedOn(size grid.Size, at grid.Point) {
	if !size.Contains(at) {
		c.w.Fail("row %d, column %d is off the board", at.Row, at.Col)
	}
}

// Stand puts the party on a cell, without setting off what is there.
func (c *Cells) Stand(at grid.Point) {
	c.NeedOn(c.w.NeedLevel().Size(), at)
	c.w.st.Pos, c.w.flooded = at, 0
	c.w.Sight.Look()
}

// SetTile changes a cell of a board.
func (c *Cells) SetTile(l *level.Level, at grid.Point, id string) {
	if err := l.SetTile(at, Need(c.w, "tile", &c.w.defs.Tiles, id)); err != nil {
		c.w.Fail("%v", err)
	}
	c.w.flooded = 0
}

// CoversParty reports whether a body with its top left at a cell would be on the party.
func (c *Cells) CoversParty(corner grid.Point, body grid.Size) bool {
	return c.w.HasParty() && level.Gap(c.w.st.Pos, corner, body) == 0
}

// StepsFromParty is how far a cell is from the party on foot. It may be -1 for one beyond
// reach, which must be positive. One flood serves every small creature in a turn.
func (c *Cells) StepsFromParty(at grid.Point, reach int) int {
	l := c.w.level
	if !l.Contains(at) {
		return -1
	}
	if c.w.flooded < reach {
		c.flood.Flood(l.Size(), c.w.st.Pos, reach, func(index int) bool {
			tile := l.TileAt(index)
			return !tile.Solid && !tile.Avoid
		}, nil)
		c.w.flooded = reach
	}
	return c.flood.Steps(l.Index(at))
}
