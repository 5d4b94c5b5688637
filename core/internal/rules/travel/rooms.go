package travel

import (
	"slices"

	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// DescribeRoom tells of the room that the party is in, as a text adventure does.
func (t *Travel) DescribeRoom() tell.Events { return t.describeRoom(true) }

func (t *Travel) describeRoom(inFull bool) (told tell.Events) {
	w, l := t.w, t.w.Level()
	told.Tell(view.Heading, "capital", tell.Text(l.Def.Name))
	if seat := w.Places.Seat(); seat != nil {
		told.Tell(view.Ordinary, "room_seat", world.Perch(w.Item(seat)).Word(), w.Noun(seat))
	}
	if w.State().Dark {
		told.Tell(view.Ordinary, "room_dark")
	} else if inFull && !w.Sight.Blind() {
		told.Say(view.Ordinary, w.Hooks.TextAbout(world.Focus{Self: state.BoardHandle(l.ID)}, l.Def.Text))
	}
	seen := slices.DeleteFunc(slices.Clone(l.Entities), func(e *state.Entity) bool { return !w.Sight.Sees(e) })
	listed := slices.DeleteFunc(slices.Clone(seen), func(e *state.Entity) bool {
		return e.ID == w.State().Within || t.things.InPlace(&told, e) || e.Kind == view.KindItem && w.Item(e).Scenery
	})
	if len(listed) > 0 {
		told.Tell(view.Ordinary, "room_things", t.things.Listed(listed))
	}
	for _, outer := range seen {
		w.Places.EachShown(outer, func(e *state.Entity) {
			if len(e.Contents) > 0 && outer.Creature == nil {
				told = append(told, t.things.Holdings(e)...)
			}
		})
	}
	told.Add(view.Hint, t.exits())
	return told
}

// exits lists the ways out of a room.
func (t *Travel) exits() tell.Message {
	var ways []tell.Message
	for _, way := range t.w.Level().Def.Ways {
		switch door := t.Door(way); {
		case way.Hidden:
		case door != nil && t.w.Sight.Sees(door):
			ways = append(ways, tell.Of("way_with_door", way.Direction, t.w.Noun(door), door.Closed))
		default:
			ways = append(ways, tell.Of("direction_name", way.Direction))
		}
	}
	return tell.Of("room_exits", ways)
}

// Relight brings doors, the party's seat and the light up to date, and tells of a change in the light.
func (t *Travel) Relight() {
	w, st := t.w, t.w.State()
	if w.Level() == nil {
		return
	}
	if t.hangDoors(); w.Places.Seat() == nil {
		st.Within = 0
	}
	wasDark := st.Dark
	switch st.Dark = w.Sight.Unlit(); {
	case st.Dark == wasDark || w.Over():
	case !st.Dark && w.Level().IsRoom():
		w.Emit(t.DescribeRoom()...)
	default:
		w.Tell(view.Ordinary, "light_changed", st.Dark)
	}
}

// followers lists the creatures that would leave this board with the party.
func (t *Travel) followers() (following []*state.Entity) {
	for _, id := range t.w.State().Walkers {
		if e := t.w.Entity(id); e != nil && e.Following && t.w.Places.Here(e) && (t.w.Level().IsRoom() || t.w.Sight.Near(e, world.CalmDistance)) {
			following = append(following, e)
		}
	}
	return following
}
