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
	w     *world.World
	party Party
}

// New returns the things of a world.
func New(w *world.World, party Party) *Things { return &Things{w: w, party: party} }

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

func (t *Things) makeItem(e *state.Entity, count int, rng *dice.Stream) {
	w, def := t.w, t.w.Item(e)
	e.Count, e.Vars = max(count, 1), maps.Clone(def.Vars)
	e.Closed, e.Locked = def.Closed || def.Key != "", def.Key != ""
	fill := func() {
		var contents []folk.Count
		w.Hooks.Rolling(rng, func() { contents = w.Hooks.Counts(def.Contents) })
		for _, inside := range contents {
			if world.Need(w, "item", &w.Campaign().Items, inside.ID); inside.N > 0 {
				w.Places.Move(t.Make(level.Thing{Kind: view.KindItem, ID: inside.ID, Count: inside.N}, rng), world.Inside(e))
			}
		}
	}
	if !def.Contents.Empty() && !w.Nested(fill) {
		w.Fail("%q contains itself", e.Def)
	}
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
	e.HP = e.MaxHP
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
