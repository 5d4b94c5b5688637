package travel

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/level"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// share makes those of a board's doors and shared items that no other board has made. With fetch, it brings the
// others there too. The board must be entered afresh before it is in play.
func (t *Travel) share(board *state.Board, fetch bool) {
	w, st, def := t.w, t.w.State(), t.w.Campaign().Boards.Get(board.ID)
	for _, id := range def.Shares {
		e, made := w.Entity(st.Shared[id]), st.Shared[id] != 0
		if !made {
			if e = t.things.Make(level.Thing{Kind: view.KindItem, ID: id}, &st.Dice); st.Shared == nil {
				st.Shared = map[string]int{}
			}
			st.Shared[id] = e.ID
		} else if !fetch || e == nil || e.Place.Board == "" {
			continue
		}
		w.Places.Move(e, world.Nowhere)
		e.Pos = grid.Point{}
		if gate := slices.IndexFunc(board.Gates, func(gate state.Gate) bool { return def.Way(gate.To).Door == id }); gate >= 0 {
			e.Pos = board.Gates[gate].At
		}
		w.Places.Furnish(board, e)
	}
}

// Door is the door in a way, or nil if it has none, or none that is made and still hangs there.
func (t *Travel) Door(way *campaign.Gate) *state.Entity {
	if way.Door == "" {
		return nil
	}
	if door := t.w.Entity(t.w.State().Shared[way.Door]); door != nil && door.Place.Board != "" {
		return door
	}
	return nil
}

// DoorBars reports whether a way has a locked door, and the party no key to it.
func (t *Travel) DoorBars(way *campaign.Gate) bool {
	door := t.Door(way)
	return door != nil && t.Bars(door)
}

// Bars reports whether a door is locked, and the party has no key to it.
func (t *Travel) Bars(door *state.Entity) bool {
	return door.Closed && door.Locked && t.w.Places.Count(t.w.Item(door).Key) == 0
}

// Through is the way out of this board that a door stands in, or nil.
func (t *Travel) Through(door *state.Entity) *campaign.Gate {
	for _, way := range t.w.Level().Def.Ways {
		if t.Door(way) == door {
			return way
		}
	}
	return nil
}

// DoorAt is the door on a cell, or nil.
func (t *Travel) DoorAt(at grid.Point) *state.Entity {
	for _, e := range t.w.Level().Lying(at) {
		if e.Kind == view.KindItem && t.w.Item(e).Door {
			return e
		}
	}
	return nil
}

// passDoor first opens a door, which may be nil, and reports whether it is open.
func (t *Travel) passDoor(door *state.Entity) bool {
	if door != nil && door.Closed {
		t.w.First(state.Action{Do: state.OpenUp, Thing: door.ID})
		t.hangDoors()
	}
	return door == nil || !door.Closed && !t.w.Over()
}

// hangDoors makes the cells of a grid agree with the doors that stand on them.
func (t *Travel) hangDoors() {
	w, l := t.w, t.w.Level()
	if !w.Campaign().Outset.Doors || l.IsRoom() {
		return
	}
	shut := map[grid.Point]bool{}
	for _, e := range l.Entities {
		if e.Kind == view.KindItem && e.Closed && w.Item(e).Door && l.GateAt(e.Pos) == nil {
			if shut[e.Pos] = true; l.Tile(e.Pos).ID != campaign.ShutDoor {
				w.Cells.SetTile(l, e.Pos, campaign.ShutDoor)
			}
		}
	}
	for _, at := range l.CellsOf(campaign.ShutDoor) {
		if !shut[at] {
			w.Cells.SetTile(l, at, l.Def.Floor)
		}
	}
}

// Unmade finds a thing that starts on a board which nobody has needed yet, if the campaign's outset knows of it.
func (t *Travel) Unmade(id string) (found *state.Entity) {
	w, st, home := t.w, t.w.State(), t.w.Campaign().Outset.Homes[id]
	switch {
	case home == "" || st.Boards[home] != nil || st.Shared[id] != 0:
		return nil
	case w.Hooks.Reading():
		return t.things.Preview(id)
	}
	state.Walk(t.Board(home).Entities, true, func(e *state.Entity) {
		if found == nil && e.Def == id {
			found = e
		}
	})
	return found
}

// Lets reports whether a creature can take a link, and opens its door for it if so.
func (t *Travel) Lets(creature *state.Entity, from *state.Board, way *campaign.Gate) bool {
	carries := func(key string) bool {
		return slices.ContainsFunc(creature.Contents, func(e *state.Entity) bool { return e.Def == key })
	}
	door := t.Door(way)
	if !t.w.Campaign().Boards.Get(way.To).IsRoom() || way.Key != "" && !slices.Contains(from.Unlocked, way.To) && !carries(way.Key) ||
		door != nil && door.Closed && door.Locked && !carries(t.w.Item(door).Key) ||
		way.When != nil && !state.Truthy(t.w.Hooks.AskAbout(world.About(creature), way.When)) {
		return false
	}
	if door != nil {
		door.Closed, door.Locked = false, false
	}
	return true
}
