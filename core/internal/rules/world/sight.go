package world

import (
	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/level"
	"gloam/core/internal/state"
	"gloam/core/view"
)

const (
	// CalmDistance is how far off an enemy in sight must be to be left out of account.
	CalmDistance = 6
	// TalkingDistance is how many steps away a creature can be talked to.
	TalkingDistance = 3
)

// Sight is what the party sees and knows of the board in play.
type Sight struct{ w *World }

// Look works out what is in sight from where the party stands.
func (s Sight) Look() {
	if s.w.HasParty() {
		s.w.level.Look(s.w.st.Pos, s.Radius())
	}
}

// Foggy reports whether the party sees only what is in its sight.
func (s Sight) Foggy() bool { return s.w.st.Display.Fog && s.w.HasParty() }

// Sees reports whether an entity of this board is in sight.
func (s Sight) Sees(e *state.Entity) bool {
	if e.Kind == view.KindEvent && !e.Visited && s.w.defs.Events.Of(e).Hidden {
		return false
	}
	if s.Blind() {
		return s.w.Places.Holds(e, s.w.Places.Seat())
	}
	return !s.Foggy() || s.w.level.Sees(e)
}

// Near reports whether an entity is on this board, and in sight within some steps.
func (s Sight) Near(e *state.Entity, steps int) bool {
	return s.w.Places.Here(e) && s.Sees(e) && s.Gap(e) <= steps
}

// Gap is the steps from the party to an entity's nearest cell, were nothing in the way.
func (s Sight) Gap(e *state.Entity) int { return s.w.level.Gap(s.w.st.Pos, e) }

// Cell is that nearest cell.
func (s Sight) Cell(e *state.Entity) grid.Point {
	return level.Nearest(s.w.st.Pos, e.Pos, s.w.level.Body(e))
}

// Menace returns the nearest enemy in sight within some steps, or nil.
func (s Sight) Menace(steps int) (nearest *state.Entity) {
	if s.w.level == nil {
		return nil
	}
	for _, e := range s.w.level.Creatures() {
		if Threatens(e) && s.Sees(e) {
			if gap := s.Gap(e); gap <= steps {
				nearest, steps = e, gap-1
			}
		}
	}
	return nearest
}

// Disturber returns the nearest enemy that prevents a rest, or nil. A lone walker has nobody to keep
// watch in any case, and rests beyond the reach of what never moves.
func (s Sight) Disturber() *state.Entity {
	enemy := s.Menace(CalmDistance)
	if enemy == nil || !s.w.Solo() {
		return enemy
	}
	for _, e := range s.w.level.Creatures() {
		conduct := s.w.Conduct(e)
		if Threatens(e) && s.Near(e, CalmDistance) && (conduct.Moves != "still" || conduct.Act != nil || conduct.Tricks != nil || s.Gap(e) <= conduct.Reach()) {
			return e
		}
	}
	return nil
}

// Known is a cell's terrain as the party knows it, or nil.
func (s Sight) Known(index int) *campaign.Tile {
	if !s.Foggy() {
		return s.w.level.TileAt(index)
	}
	return s.w.level.Remembered(index)
}

// Knows reports whether the party can place an entity: it sees it, or remembers
// something that stays put.
func (s Sight) Knows(e *state.Entity) bool {
	if s.Blind() && s.w.level.IsRoom() {
		return s.Sees(e)
	}
	if e.Creature != nil {
		return s.Sees(e) || e.Seen && !e.Hostile && s.w.Conduct(e).Moves == "still" && e.Pos == e.Home
	}
	return e.Seen || s.Sees(e)
}

// Landmark is a cell's tile, if the party can make for it by name: any that it
// knows of but for plain wall and floor, and gates. Without a map it must be in sight.
func (s Sight) Landmark(index int) *campaign.Tile {
	l, tile := s.w.level, s.Known(index)
	if tile == nil || tile.ID == l.Def.Wall || tile.ID == l.Def.Floor || l.GateAt(l.Size().At(index)) != nil {
		return nil
	}
	if s.Foggy() && !l.Visible(index) && !s.w.st.Display.Map {
		return nil
	}
	return tile
}
