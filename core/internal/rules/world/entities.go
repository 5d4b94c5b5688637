package world

import (
	"gloam/core/internal/campaign"
	"gloam/core/internal/condition"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// maxMade bounds the members and entities that one action makes. It is enough
// for something on every cell of the largest board.
const maxMade = 300_000

// Enrol gives an id to a new *state.Member or *state.Entity, which counts as so many things made.
func (w *World) Enrol(made any, weight int) int {
	if w.made += weight; w.made > maxMade {
		w.Fail("one action may make at most %d things, with a character counting as 30", maxMade)
	}
	w.st.LastID++
	w.index[w.st.LastID] = made
	return w.st.LastID
}

// Forget makes an id find nothing.
func (w *World) Forget(id int) { delete(w.index, id) }

// Find returns the *state.Member or *state.Entity with an id, or nil.
func (w *World) Find(id int) any { return w.index[id] }

// Entity returns the entity with an id, or nil.
func (w *World) Entity(id int) *state.Entity {
	e, _ := w.index[id].(*state.Entity)
	return e
}

// NeedEntity returns the entity that an action names, and refuses if it is gone.
func (w *World) NeedEntity(id int) *state.Entity {
	e := w.Entity(id)
	if e == nil || e.Removed {
		w.Decline("thing_gone")
	}
	return e
}

// Item is an item's definition.
func (w *World) Item(e *state.Entity) *campaign.Item { return w.defs.Items.Of(e) }

// Creature is a creature's definition.
func (w *World) Creature(e *state.Entity) *campaign.Creature { return w.defs.Creatures.Of(e) }

// Conduct is how a creature behaves in its present phase.
func (w *World) Conduct(e *state.Entity) *campaign.Conduct {
	def := w.Creature(e)
	if phase := min(e.Phase, len(def.Phases)); phase > 0 {
		return &def.Phases[phase-1].Conduct
	}
	return &def.Conduct
}

// Def returns what an entity's definition has in common with the others, its look, and its type if it has one.
// For an unknown item, these are its disguise's.
func (w *World) Def(e *state.Entity) (def *campaign.Def, look *campaign.Look, typeOf string) {
	switch e.Kind {
	case view.KindCreature:
		creature := w.Creature(e)
		return &creature.Def, &creature.Look, creature.Type
	case view.KindItem:
		item := w.Kinds.Of(e)
		return &item.Def, &item.Look, item.Type
	}
	event := w.defs.Events.Of(e)
	if event.Trap != nil {
		typeOf = campaign.TrapType
	}
	return &event.Def, &event.Look, typeOf
}

// Noun is an entity as the player is told of it.
func (w *World) Noun(e *state.Entity) tell.Noun {
	if e.Name != "" {
		return tell.Noun{Name: e.Name, Count: e.Count}
	}
	def, _, _ := w.Def(e)
	return tell.Noun{Name: def.Name, Count: e.Count}
}

// KindOf says what an id names, among the things that a board can hold.
func (w *World) KindOf(id string) view.Kind {
	switch {
	case w.defs.Creatures.Has(id):
		return view.KindCreature
	case w.defs.Items.Has(id):
		return view.KindItem
	case w.defs.Events.Has(id):
		return view.KindEvent
	case w.defs.Tiles.Has(id):
		return view.KindTile
	}
	Need(w, "creature, item or event", &w.defs.Creatures, id)
	return ""
}

// Threatens reports whether a creature means the party harm just now.
func Threatens(e *state.Entity) bool {
	return e.Creature != nil && e.Hostile && !condition.OfCreature(e).Has(condition.Turncoat)
}

// Foe is a creature as a fight speaks of it: with its number, if it has a twin.
func (w *World) Foe(e *state.Entity) tell.Noun { return Numbered(w.Noun(e), w.st.Twins[e.ID]) }

// Numbered adds the number that tells a creature from its twins, unless that is 0.
func Numbered(noun tell.Noun, number int) tell.Noun {
	if number != 0 {
		noun = tell.Called("numbered", noun.Name, number)
		noun.Proper = true
	}
	return noun
}
