// Package things is making things, putting them somewhere, and handling them: carrying,
// using, equipping and opening. Where a thing is, and whether it is in reach, is world.Places.
package things

import (
	"maps"

	"gloam/core/internal/dice"
	"gloam/core/internal/folk"
	"gloam/core/internal/grid"
	"gloam/core/internal/level"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// Party is what things do to members.
type Party interface {
	Heal(m *state.Member, amount int)
}

// Things is the things of one run.
type Things struct {
	lister
	sense
	stacker

	w     *world.World
	party Party
	// previews has what Preview has made, and lastPreview is below all of their ids.
	previews    map[string]*state.Entity
	lastPreview int
}

// New returns the things of a world.
func New(w *world.World, party Party) *Things {
	return &Things{lister: lister{w}, sense: sense{w}, stacker: stacker{w: w}, w: w, party: party}
}

// Make creates a creature, an item or a placed event that is nowhere yet.
func (t *Things) Make(thing level.Thing, rng *dice.Stream) *state.Entity {
	e := &state.Entity{Kind: thing.Kind, Def: thing.ID, Pos: thing.Pos}
	e.ID = t.w.Enrol(e, 1)
	switch thing.Kind {
	case view.KindCreature:
		t.makeCreature(e, rng)
	case view.KindItem:
		t.makeItem(e, thing.Count, rng)
	case view.KindEvent:
		e.Vars = maps.Clone(t.w.Campaign().Events.Get(e.Def).Vars)
	default:
		t.w.Fail("%q is a tile, and can only be scattered on a grid", thing.ID)
	}
	for name, value := range thing.Vars {
		e.Vars.Set(name, value)
	}
	return e
}

// MakeAll is Make, for a count of items that may not share a stack.
func (t *Things) MakeAll(thing level.Thing, rng *dice.Stream) (made []*state.Entity) {
	copies := 1
	if thing.Kind == view.KindItem && thing.Count > 1 && single(t.w.Campaign().Items.Get(thing.ID)) {
		copies, thing.Count = t.w.Bounded(thing.Count), 1
	}
	for range copies {
		made = append(made, t.Make(thing, rng))
	}
	return made
}

func (t *Things) makeItem(e *state.Entity, count int, rng *dice.Stream) {
	def := t.w.Item(e)
	e.Count, e.Vars = max(count, 1), maps.Clone(def.Vars)
	e.Closed, e.Locked, e.SwitchedOn = def.Closable(), def.StartsLocked(), def.SwitchedOn
	t.furnish(e, inOrOn(def), def.Contents, rng)
	t.furnish(e, state.On, def.OnTop, rng)
	t.furnish(e, state.Under, def.Under, rng)
	t.furnish(e, state.PartOf, def.Parts, rng)
}

func (t *Things) makeCreature(e *state.Entity, rng *dice.Stream) {
	w, def := t.w, t.w.Creature(e)
	e.Vars = maps.Clone(def.Vars)
	e.Creature = &state.Creature{
		Home: e.Pos, Heading: grid.Directions[rng.Intn(4)], Stats: map[string]int{},
		Hostile: def.Fights() && def.Talk == nil,
	}
	if def.Hostile != nil {
		e.Hostile = *def.Hostile
	}
	maps.Copy(e.Stats, def.Stats)
	for _, stat := range []string{folk.Strength, folk.Dexterity, folk.Constitution, folk.Willpower} {
		usual, given := def.Stats[stat]
		if !given {
			usual = folk.Ordinary
		}
		e.Stats[stat] = min(max(usual+rng.Range(-1, 1), 1), folk.MaxStat)
	}
	w.Hooks.Rolling(rng, func() { w.Within(world.About(e), func() { e.MaxHP = max(w.Hooks.Amount(def.HP), 1) }) })
	e.HP, e.Following = e.MaxHP, def.Follows
	t.furnish(e, state.In, def.Carries, rng)
	t.furnish(e, state.WornBy, def.Wears, rng)
	if st := w.State(); (def.Follows || len(def.Route) > 0) && !w.Hooks.Reading() {
		st.Walkers = append(st.Walkers, e.ID)
	}
}

// NewItems makes so many of an item, in as few stacks as it allows. They are nowhere yet.
func (t *Things) NewItems(id string, count int) (items []*state.Entity) {
	each, copies := count, 1
	if def := world.Need(t.w, "item", &t.w.Campaign().Items, id); !stacks(def) {
		each, copies = 1, t.w.Bounded(count)
	}
	for i := 0; i < copies && count > 0; i++ {
		items = append(items, t.Make(level.Thing{Kind: view.KindItem, ID: id, Count: each}, &t.w.State().Dice))
	}
	return items
}
