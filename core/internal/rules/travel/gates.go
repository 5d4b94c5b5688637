package travel

import (
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// WayRef starts the ref of a gate or a link, which goes on with its number.
const WayRef = "#g"

// WayOf returns the gate or link that a ref names, and a gate's cell; or nil.
func (t *Travel) WayOf(ref string) (*campaign.Gate, grid.Point) {
	digits, isWay := strings.CutPrefix(ref, WayRef)
	number, err := strconv.Atoi(digits)
	switch l := t.w.Level(); {
	case !isWay || err != nil || l == nil || number < 0:
	case l.IsRoom() && number < len(l.Def.Ways):
		return l.Def.Ways[number], grid.Point{}
	case number < len(l.Gates):
		return l.Def.Way(l.Gates[number].To), l.Gates[number].At
	}
	return nil, grid.Point{}
}

// Noun is what the player calls a gate or a link of this board.
func (t *Travel) Noun(way *campaign.Gate) tell.Noun {
	switch {
	case way.Name != "":
		return tell.Named(way.Name)
	case way.Direction != "":
		return tell.Called("link_name", way.Direction)
	}
	return tell.Called("gate_name", tell.Named(t.w.Campaign().Boards.Get(way.To).Name))
}

// Locked reports whether a way is still locked, key or no key.
func (t *Travel) Locked(way *campaign.Gate) bool {
	return way.Key != "" && !slices.Contains(t.w.Level().Unlocked, way.To)
}

// Key is the item that opens a way.
func (t *Travel) Key(way *campaign.Gate) tell.Noun {
	return t.w.Kinds.Noun(way.Key)
}

// Passable reports whether the party could go through a way out of a board that it has been on.
func (t *Travel) Passable(from string, way *campaign.Gate) bool {
	unlocked := way.Key == "" || t.w.Places.Count(way.Key) > 0 || slices.Contains(t.w.State().Boards[from].Unlocked, way.To)
	return unlocked && !t.DoorBars(way) && t.w.Hooks.Holds(way.When)
}

// open refuses unless a way can be passed, and reports whether it was unlocked just now.
func (t *Travel) open(way *campaign.Gate) bool {
	w := t.w
	keyless := t.Locked(way) && w.Places.Count(way.Key) == 0
	switch {
	case !keyless && way.To != "" && (way.Blocked.Empty() || !t.DoorBars(way)) && w.Hooks.Holds(way.When):
	case !way.Blocked.Empty():
		w.Decline("text", w.Hooks.Text(way.Blocked))
	case keyless && way.Direction == "":
		w.Decline("gate_locked", t.Noun(way), t.Key(way))
	case keyless:
		w.Decline("locked", t.Noun(way))
	default:
		w.Decline("way_barred", t.Noun(way))
	}
	if !t.Locked(way) {
		return false
	}
	w.Level().Unlocked = append(w.Level().Unlocked, way.To)
	w.Tell(view.Good, "way_unlocked", t.Key(way), t.Noun(way))
	return true
}

// Unlock opens a room's door without going through it. key is the item that was named, or 0.
func (t *Travel) Unlock(direction string, key int) {
	way := t.w.Level().Def.Links[direction]
	if way == nil {
		t.w.Decline("no_door")
	}
	if t.Locked(way) && key != 0 {
		t.things.HasKey(t.w.NeedEntity(key), way.Key)
	}
	if !t.open(way) {
		t.w.Decline("not_locked", direction)
	}
}

func (t *Travel) passGate(gate *state.Gate) {
	l := t.w.Level()
	way := l.Def.Way(gate.To)
	if t.open(way) && l.Tile(gate.At).ID == "locked_gate" {
		t.w.Cells.SetTile(l, gate.At, "gate")
	}
	door := t.Door(way)
	if door != nil && door.Pos != gate.At {
		t.things.Place(door, l.Board, &gate.At)
	}
	if t.passDoor(door) {
		t.enter(gate.To, gate)
	}
}

func (t *Travel) followLink(direction string) {
	way := t.w.Level().Def.Links[direction]
	if way == nil {
		t.w.Decline("no_link", direction, t.exits())
	}
	if t.open(way); !t.things.StandClear() || !t.passDoor(t.Door(way)) {
		return
	}
	if t.reopen(way) {
		t.w.Tell(view.Hint, "first", state.OpenUp, t.Noun(way))
	}
	if facing, onCompass := grid.ParseDirection(direction); onCompass {
		t.w.State().Facing = facing
	}
	t.enter(way.To, nil)
}
