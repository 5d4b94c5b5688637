package travel

import (
	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/level"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// To is an outcome's `travel` exit. Before the party has set out, it says where that will be.
func (t *Travel) To(id string) {
	if setup := t.w.State().Setup; setup != nil {
		setup.Board = id
		return
	}
	t.enter(id, nil)
}

// enter puts the party on a board: beside the gate that leads back, if it came
// through one, or else at the start.
func (t *Travel) enter(id string, through *state.Gate) {
	w, st, from := t.w, t.w.State(), t.w.Level()
	if through != nil {
		t.story.Head("board")
	}
	board, followers := t.Board(id), t.followers()
	t.share(board, true)
	w.Enter(board)
	l := w.Level()
	if st.Pos = board.Start; !l.IsRoom() {
		st.Facing = board.Facing
	}
	if through != nil {
		t.standInsideGateBack(from, through)
	}
	if blocker := l.CreatureAt(st.Pos); blocker != nil && w.HasParty() {
		t.things.Place(blocker, board, nil)
	}
	board.Visits++
	first := board.Visits == 1
	if first {
		if st.Tally.Boards++; w.Campaign().Party == campaign.FullParty {
			w.Note("note_reached", tell.Named(l.Def.Name))
		}
	}
	t.hangDoors()
	w.Result.Novel, w.Arrived, st.Within = true, true, 0
	st.Dark = w.Sight.Unlit()
	w.Sight.Look()
	focus := world.Focus{Self: state.BoardHandle(id)}.With("first", first)
	switch {
	case l.IsRoom():
		w.Emit(t.describeRoom(first || !st.Brief)...)
	case first:
		w.Say(view.Ordinary, w.Hooks.TextAbout(focus, l.Def.Text))
	case w.HasParty():
		w.Tell(view.Ordinary, "back_on_board", tell.Named(l.Def.Name))
	}
	if st.Dark && !l.IsRoom() {
		w.Tell(view.Ordinary, "room_dark")
	}
	for _, e := range followers {
		t.things.Place(e, board, nil)
		w.Tell(view.Ordinary, "person_comes_too", w.Noun(e))
	}
	w.ApplyAbout(focus, l.Def.OnArrive)
	w.ApplyAbout(focus, w.Campaign().OnArrive)
	for _, e := range w.Level().Lying(st.Pos) {
		if e.Kind == view.KindEvent && w.HasParty() && !e.Visited {
			t.story.Meet(e)
		}
	}
}

// standInsideGateBack pairs the gates between two boards in their order.
func (t *Travel) standInsideGateBack(from *level.Level, through *state.Gate) {
	l, nth := t.w.Level(), 0
	for _, gate := range from.Gates {
		if gate == *through {
			break
		}
		if gate.To == through.To {
			nth++
		}
	}
	var back []grid.Point
	for _, gate := range l.Gates {
		if gate.To == from.ID && (from.ID != l.ID || gate != *through) {
			back = append(back, gate.At)
		}
	}
	if len(back) == 0 {
		return
	}
	if inside, facing, open := l.Inside(back[min(nth, len(back)-1)]); open {
		t.w.State().Pos, t.w.State().Facing = inside, facing
	}
}

// Teleport is a script's moving the party to a cell, without setting off what is there.
func (t *Travel) Teleport(at grid.Point, by campaign.Pos) {
	t.w.Cells.Stand(at)
	t.w.Teleported = &world.Footing{Board: t.w.Level().Board, At: at, By: by}
}

// CheckFooting fails if a script has left the party inside a wall. It waits for the action's
// end, since a script may open the cell after moving there.
func (t *Travel) CheckFooting() {
	w, moved := t.w, t.w.Teleported
	if moved == nil || moved.Board != w.Level().Board || moved.At != w.State().Pos {
		return
	}
	if tile := w.Level().Tile(moved.At); tile.Solid && tile.Opaque && w.Level().GateAt(moved.At) == nil {
		w.FailAt(moved.By, "the party cannot stand at row %d, column %d: the tile %q there is a wall", moved.At.Row, moved.At.Col, tile.ID)
	}
}
