package things

import (
	"slices"

	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// lister tells what is where. It changes nothing.
type lister struct{ w *world.World }

// Listed names some things, with the items of one name counted together.
func (t lister) Listed(things []*state.Entity) (nouns []tell.Noun) {
	places := map[string]int{}
	for _, e := range things {
		noun := t.w.Noun(e)
		if place, listed := places[noun.Name]; listed && e.Kind == view.KindItem {
			nouns[place].Count += e.Count
			continue
		} else if e.Kind == view.KindItem {
			places[noun.Name] = len(nouns)
		}
		nouns = append(nouns, noun)
	}
	return nouns
}

// held lists what a thing is seen to hold in one way.
func (t lister) held(holder *state.Entity, relation state.Relation) []*state.Entity {
	return slices.DeleteFunc(slices.Clone(holder.Contents), func(e *state.Entity) bool {
		return e.Relation != relation || !t.w.Places.Shows(holder, e)
	})
}

// Contents says what an open container holds.
func (t lister) Contents(container *state.Entity) tell.Message {
	return tell.Of("contents", t.w.Noun(container), t.Listed(t.held(container, state.In)))
}

// Holdings says what a thing is seen to hold, but for its parts.
func (t lister) Holdings(holder *state.Entity) (told tell.Events) {
	w := t.w
	for _, relation := range [...]state.Relation{state.In, state.WornBy, state.On, state.Under} {
		held := t.held(holder, relation)
		if relation != state.In {
			held = slices.DeleteFunc(held, func(e *state.Entity) bool { return w.Item(e).Scenery || t.InPlace(&told, e) })
		}
		switch things := t.Listed(held); {
		case things == nil:
		case holder.Creature != nil:
			told.Tell(view.Ordinary, "person_has", w.Noun(holder), things, relation == state.WornBy)
		case relation == state.In:
			told.Add(view.Ordinary, t.Contents(holder))
		default:
			told.Tell(view.Ordinary, "things_placed", relation.Word(), w.Noun(holder), things)
		}
	}
	return told
}

// InPlace adds an item's own words for lying where it began, and reports whether it has any.
func (t lister) InPlace(told *tell.Events, e *state.Entity) bool {
	if e.Kind != view.KindItem || e.Owned || t.w.Item(e).InPlace.Empty() {
		return false
	}
	words := t.w.Hooks.TextAbout(world.About(e), t.w.Item(e).InPlace)
	told.Say(view.Ordinary, words)
	return words != ""
}
