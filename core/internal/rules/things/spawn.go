package things

import (
	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/level"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// Spawn makes a creature, item or event on this board: at the free cell nearest
// to a place, or without one somewhere out of sight. It is nil if there is no room.
func (t *Things) Spawn(id string, near *grid.Point) *state.Entity {
	w, l, kind := t.w, t.w.NeedLevel(), t.w.KindOf(id)
	at, found := grid.Point{}, true
	switch {
	case l.IsRoom():
	case near != nil:
		at, found = t.freeCellNear(*near, w.Campaign().Creatures.Get(id))
	default:
		at, found = t.freeCellOutOfSight(w.Campaign().Creatures.Get(id))
	}
	if !found {
		return nil
	}
	e := t.Make(level.Thing{Kind: kind, ID: id, Pos: at}, &w.State().Dice)
	w.Places.Move(e, world.OnBoard(l.ID))
	return e
}

// isFree reports whether a creature could be put at a cell; with nil, an item.
func (t *Things) isFree(at grid.Point, def *campaign.Creature) bool {
	if def == nil {
		tile := t.w.Level().Tile(at)
		return tile != nil && !tile.Solid
	}
	return t.w.Level().Fits(def, nil, at) && !t.w.Cells.CoversParty(at, def.Body)
}

func (t *Things) freeCellNear(near grid.Point, def *campaign.Creature) (grid.Point, bool) {
	l := t.w.Level()
	if t.w.Cells.NeedOn(l.Size(), near); t.isFree(near, def) {
		return near, true
	}
	found := t.w.Cells.Search.Flood(l.Size(), near, 0,
		func(index int) bool { return !l.TileAt(index).Solid },
		func(index int) bool { return t.isFree(l.Size().At(index), def) })
	return l.Size().At(max(found, 0)), found >= 0
}

// freeCellOutOfSight picks a place that the party can reach, but not see.
func (t *Things) freeCellOutOfSight(def *campaign.Creature) (grid.Point, bool) {
	const nearest, farthest = 6, 30
	l, from := t.w.Level(), t.w.State().Pos
	if !t.w.HasParty() {
		from = l.Start
	}
	var cells []int
	t.w.Cells.Search.Flood(l.Size(), from, farthest, func(index int) bool { return !l.TileAt(index).Solid }, func(index int) bool {
		if at := l.Size().At(index); !l.Visible(index) && at.Distance(from) >= nearest && t.isFree(at, def) {
			cells = append(cells, index)
		}
		return false
	})
	if len(cells) == 0 {
		return t.freeCellNear(from, def)
	}
	return l.Size().At(cells[t.w.State().Dice.Intn(len(cells))]), true
}

// Place puts an entity on a cell of a board, from wherever it is. Without a cell it goes
// by the party, if that is there, and otherwise to the board's start.
func (t *Things) Place(e *state.Entity, board *state.Board, at *grid.Point) {
	w, here := t.w, board.ID == t.w.State().Board
	if at == nil {
		if at = &board.Start; here && w.HasParty() {
			at = &w.State().Pos
		}
	}
	if board.Width > 0 {
		w.Cells.NeedOn(board.Size(), *at)
	}
	w.Places.Move(e, world.Nowhere)
	e.Pos = *at
	if here && e.Kind == view.KindCreature && !w.Level().IsRoom() && w.Cells.CoversParty(e.Pos, w.Level().Body(e)) {
		e.Pos, _ = t.freeCellNear(e.Pos, w.Creature(e))
	}
	w.Places.Move(e, world.OnBoard(board.ID))
}

// leaveOnFloor puts an item where the party stands.
func (t *Things) leaveOnFloor(e *state.Entity) {
	t.w.Places.Move(e, world.Nowhere)
	e.Pos, e.Seen, e.Visited = t.w.State().Pos, true, true
	t.w.Places.Move(e, world.OnBoard(t.w.Level().ID))
}
