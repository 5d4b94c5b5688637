package rules

import (
	"maps"
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/folk"
	"gloam/core/internal/grid"
	"gloam/core/internal/level"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// Find returns the *state.Member or *state.Entity with an id, or nil.
func (g *Game) Find(id int) any { return g.index[id] }

func eachMember(st *state.State, visit func(*state.Member)) {
	all := slices.Concat(st.Party, st.Gone)
	if st.Setup != nil {
		all = append(all, st.Setup.Roster...)
	}
	for _, m := range all {
		visit(m)
	}
}

func eachEntity(st *state.State, visit func(*state.Entity)) {
	Walk(st.Inventory, true, visit)
	for _, board := range st.Boards {
		Walk(board.Entities, true, visit)
	}
}

// Walk visits entities and what they contain; inside closed ones only if told to.
func Walk(entities []*state.Entity, intoClosed bool, visit func(*state.Entity)) {
	for _, e := range entities {
		visit(e)
		if intoClosed || !e.Closed {
			Walk(e.Contents, intoClosed, visit)
		}
	}
}

// Def returns what an entity's definition has in common with the others, and its look.
func (g *Game) Def(e *state.Entity) (*campaign.Def, *campaign.Look) {
	switch e.Kind {
	case view.KindCreature:
		def := g.c.Creatures.Get(e.Def)
		return &def.Def, &def.Look
	case view.KindItem:
		def := g.c.Items.Get(e.Def)
		return &def.Def, &def.Look
	}
	def := g.c.Events.Get(e.Def)
	return &def.Def, &def.Look
}

// Name is what the player calls an entity.
func (g *Game) Name(e *state.Entity) string {
	if e.Name != "" {
		return e.Name
	}
	def, _ := g.Def(e)
	return def.Name
}

// TypeOf is a creature's or an item's type.
func (g *Game) TypeOf(e *state.Entity) string {
	switch e.Kind {
	case view.KindCreature:
		return g.c.Creatures.Get(e.Def).Type
	case view.KindItem:
		return g.c.Items.Get(e.Def).Type
	}
	return ""
}

// The is an entity's name with "the".
func (g *Game) The(e *state.Entity) string {
	if e.Count > 1 {
		return text.Definite(text.Plural(g.Name(e)))
	}
	return text.Definite(g.Name(e))
}

// Some is an entity's name with "a", or with its count.
func (g *Game) Some(e *state.Entity) string { return quantity(g.Name(e), max(e.Count, 1)) }

// quantity writes "a key" or "3 keys".
func quantity(name string, count int) string {
	if count == 1 {
		return text.Indefinite(name)
	}
	return text.Count(count, name)
}

// KindOf says what an id names, among the things that a board can hold.
func (g *Game) KindOf(id string) view.Kind {
	switch {
	case g.c.Creatures.Has(id):
		return view.KindCreature
	case g.c.Items.Has(id):
		return view.KindItem
	case g.c.Events.Has(id):
		return view.KindEvent
	case g.c.Tiles.Has(id):
		return view.KindTile
	}
	Need(g, "creature, item or event", &g.c.Creatures, id)
	return ""
}

// make creates an entity that is nowhere yet.
func (g *Game) make(thing level.Thing, rng *dice.Stream) *state.Entity {
	e := &state.Entity{ID: g.newID(1), Kind: thing.Kind, Def: thing.ID, Pos: thing.Pos}
	g.index[e.ID] = e
	switch thing.Kind {
	case view.KindCreature:
		g.makeCreature(e, rng)
	case view.KindItem:
		g.makeItem(e, thing.Count, rng)
	case view.KindEvent:
		e.Vars = maps.Clone(g.c.Events.Get(e.Def).Vars)
	default:
		g.Fail("%q is a tile, and can only be scattered on a grid", thing.ID)
	}
	for name, value := range thing.Vars {
		SetVar(&e.Vars, name, value)
	}
	return e
}

// rolling runs something with another stream as the game's dice.
func (g *Game) rolling(rng *dice.Stream, do func()) {
	if rng == &g.st.Dice {
		do()
		return
	}
	g.st.Dice, *rng = *rng, g.st.Dice
	do()
	g.st.Dice, *rng = *rng, g.st.Dice
}

func (g *Game) makeItem(e *state.Entity, count int, rng *dice.Stream) {
	def := g.c.Items.Get(e.Def)
	e.Count, e.Vars = max(count, 1), maps.Clone(def.Vars)
	e.Closed, e.Locked = def.Closed || def.Key != "", def.Key != ""
	if def.Contents.Empty() {
		return
	}
	if g.depth++; g.depth > maxDepth {
		g.Fail("%q contains itself", e.Def)
	}
	var contents []folk.Count
	g.rolling(rng, func() { contents = g.Counts(def.Contents) })
	for _, inside := range contents {
		if Need(g, "item", &g.c.Items, inside.ID); inside.N > 0 {
			e.Contents = append(e.Contents, g.make(level.Thing{Kind: view.KindItem, ID: inside.ID, Count: inside.N}, rng))
		}
	}
	g.depth--
}

func (g *Game) makeCreature(e *state.Entity, rng *dice.Stream) {
	def := g.c.Creatures.Get(e.Def)
	e.Vars = maps.Clone(def.Vars)
	e.Creature = &state.Creature{
		Home: e.Pos, Heading: grid.Directions[rng.Intn(4)], Stats: map[string]int{},
		Hostile: !def.Damage.Zero() && def.Talk == nil,
	}
	if def.Hostile != nil {
		e.Hostile = *def.Hostile
	}
	for _, stat := range []string{folk.Strength, folk.Dexterity, folk.Constitution, folk.Willpower} {
		usual, given := def.Stats[stat]
		if !given {
			usual = folk.Ordinary
		}
		e.Stats[stat] = min(max(usual+rng.Range(-1, 1), 1), folk.MaxStat)
	}
	for stat, value := range def.Stats {
		if _, rolled := e.Stats[stat]; !rolled {
			e.Stats[stat] = value
		}
	}
	g.rolling(rng, func() { g.within(about(e), func() { e.MaxHP = max(g.Amount(def.HP), 1) }) })
	e.HP = e.MaxHP
}

// Remove takes an entity out of the game.
func (g *Game) Remove(e *state.Entity) {
	g.detach(e)
	Walk([]*state.Entity{e}, true, func(gone *state.Entity) {
		gone.Removed = true
		g.removed = append(g.removed, gone)
	})
}

// detach takes an entity from wherever it is.
func (g *Game) detach(e *state.Entity) {
	e.Holder = 0
	if g.level != nil && g.level.Remove(e) || detachFrom(&g.st.Inventory, e) {
		return
	}
	for _, board := range g.st.Boards {
		if detachFrom(&board.Entities, e) {
			return
		}
	}
}

func detachFrom(list *[]*state.Entity, e *state.Entity) bool {
	for i, other := range *list {
		if other == e {
			*list = slices.Delete(*list, i, i+1)
			return true
		}
		if detachFrom(&other.Contents, e) {
			return true
		}
	}
	return false
}

// holds reports whether an entity is in a list, or inside something that is.
func holds(list []*state.Entity, e *state.Entity, intoClosed bool) (found bool) {
	Walk(list, intoClosed, func(other *state.Entity) { found = found || other == e })
	return found
}

// IsCarried reports whether the party has an item, in a container or not.
func (g *Game) IsCarried(e *state.Entity) bool { return holds(g.st.Inventory, e, true) }

// Outermost returns the container on this board that an item is in, or the item.
func (g *Game) Outermost(e *state.Entity) *state.Entity {
	for _, outer := range g.level.Entities {
		if holds(outer.Contents, e, true) {
			return outer
		}
	}
	return e
}

// BoardOf returns the board that an entity is on, or nil.
func (g *Game) BoardOf(e *state.Entity) *state.Board {
	if g.level != nil && holds(g.level.Entities, e, true) {
		return g.level.Board
	}
	for _, board := range g.st.Boards {
		if holds(board.Entities, e, true) {
			return board
		}
	}
	return nil
}
