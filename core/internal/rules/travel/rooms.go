package travel

import (
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// DescribeRoom tells of the room that the party is in, as a text adventure does.
func (t *Travel) DescribeRoom() (told tell.Events) {
	w, l := t.w, t.w.Level()
	told.Tell(view.Heading, "capital", tell.Text(l.Def.Name))
	told.Say(view.Ordinary, w.Hooks.TextAbout(world.Focus{Self: state.BoardHandle(l.ID)}, l.Def.Text))
	var things []tell.Noun
	for _, e := range l.Entities {
		if w.Sight.Sees(e) && (e.Kind != view.KindItem || !w.Item(e).Scenery) {
			things = append(things, w.Noun(e))
		}
	}
	if len(things) > 0 {
		told.Tell(view.Ordinary, "room_things", things)
	}
	state.Walk(l.Entities, false, func(e *state.Entity) {
		if !e.Closed && len(e.Contents) > 0 {
			told.Add(view.Ordinary, t.things.Contents(e))
		}
	})
	told.Add(view.Hint, t.exits())
	return told
}

// exits lists the ways out of a room.
func (t *Travel) exits() tell.Message {
	var directions []string
	for _, way := range t.w.Level().Def.Ways {
		if !way.Hidden {
			directions = append(directions, way.Direction)
		}
	}
	return tell.Of("room_exits", directions)
}
