package rules

import (
	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/level"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// NeedLevel returns the board in play, and fails if there is none.
func (g *Game) NeedLevel() *level.Level {
	if g.level == nil {
		g.Fail("the party is not on a board yet")
	}
	return g.level
}

// Spawn makes a creature, item or event on this board: at the free cell nearest
// to a place, or without one somewhere out of sight. It is nil if there is no room.
func (g *Game) Spawn(id string, near *grid.Point) *state.Entity {
	l, kind := g.NeedLevel(), g.KindOf(id)
	at, found := grid.Point{}, true
	switch {
	case l.IsRoom():
	case near != nil:
		at, found = g.freeCellNear(*near, g.c.Creatures.Get(id))
	default:
		at, found = g.freeCellOutOfSight(g.c.Creatures.Get(id))
	}
	if !found {
		return nil
	}
	e := g.make(level.Thing{Kind: kind, ID: id, Pos: at}, &g.st.Dice)
	l.Add(e)
	return e
}

// isFree reports whether a creature could be put at a cell; with nil, an item.
func (g *Game) isFree(at grid.Point, def *campaign.Creature) bool {
	if def == nil {
		tile := g.level.Tile(at)
		return tile != nil && !tile.Solid
	}
	return g.level.Fits(def, nil, at) && !g.coversParty(at, def.Body)
}

func (g *Game) coversParty(corner grid.Point, body grid.Size) bool {
	return g.HasParty() && level.Gap(g.st.Pos, corner, body) == 0
}

func (g *Game) freeCellNear(near grid.Point, def *campaign.Creature) (grid.Point, bool) {
	l := g.level
	if !l.Contains(near) {
		g.Fail("row %d, column %d is off the board", near.Row, near.Col)
	}
	if g.isFree(near, def) {
		return near, true
	}
	g.flooded = false
	found := g.search.Flood(l.Size(), near, 0,
		func(index int) bool { return !l.TileAt(index).Solid },
		func(index int) bool { return g.isFree(l.Size().At(index), def) })
	return l.Size().At(max(found, 0)), found >= 0
}

// freeCellOutOfSight picks a place that the party can reach, but not see.
func (g *Game) freeCellOutOfSight(def *campaign.Creature) (grid.Point, bool) {
	const nearest, farthest = 6, 30
	l, from := g.level, g.st.Pos
	if !g.HasParty() {
		from = l.Start
	}
	var cells []int
	g.flooded = false
	g.search.Flood(l.Size(), from, farthest, func(index int) bool { return !l.TileAt(index).Solid }, func(index int) bool {
		if at := l.Size().At(index); !l.Visible(index) && at.Distance(from) >= nearest && g.isFree(at, def) {
			cells = append(cells, index)
		}
		return false
	})
	if len(cells) == 0 {
		return g.freeCellNear(from, def)
	}
	return l.Size().At(cells[g.st.Dice.Intn(len(cells))]), true
}

// Place puts an entity on a cell of a board, from wherever it is.
func (g *Game) Place(e *state.Entity, boardID string, at *grid.Point) {
	board := g.board(boardID)
	if at == nil {
		if at = &board.Start; boardID == g.st.Board && g.HasParty() {
			at = &g.st.Pos
		}
	}
	if board.Width > 0 && !board.Size().Contains(*at) {
		g.Fail("row %d, column %d is off the board", at.Row, at.Col)
	}
	g.detach(e)
	e.Pos = *at
	if boardID != g.st.Board {
		board.Entities = append(board.Entities, e)
		return
	}
	if e.Kind == view.KindCreature && !g.level.IsRoom() && g.coversParty(e.Pos, g.level.Body(e)) {
		e.Pos, _ = g.freeCellNear(e.Pos, g.c.Creatures.Get(e.Def))
	}
	g.level.Add(e)
}

// leaveOnFloor puts an item where the party stands.
func (g *Game) leaveOnFloor(e *state.Entity) {
	if g.level == nil {
		g.Remove(e)
		return
	}
	e.Pos, e.Seen, e.Visited, e.Holder = g.st.Pos, true, true, 0
	g.level.Add(e)
}
