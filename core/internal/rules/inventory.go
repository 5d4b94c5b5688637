package rules

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/level"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// Carried counts the items of a kind that the party has to hand.
func (g *Game) Carried(id string) (count int) {
	Walk(g.st.Inventory, false, func(e *state.Entity) {
		if e.Def == id {
			count += e.Count
		}
	})
	return count
}

func (g *Game) weigh(entities []*state.Entity) (weight int) {
	Walk(entities, true, func(e *state.Entity) { weight += e.Count * g.c.Items.Get(e.Def).Weight })
	return weight
}

// Load is the weight that the party carries.
func (g *Game) Load() int { return g.weigh(g.st.Inventory) }

// spare is how much more the party can carry. Only a full party has a limit.
func (g *Game) spare() int {
	if g.c.Party != campaign.FullParty {
		return MaxAmount
	}
	return g.capacity() - g.Load()
}

func (g *Game) capacity() (total int) {
	for _, m := range g.st.Party {
		total += folk.Capacity(m)
	}
	return total
}

// Laden reports whether the load is heavy enough to be tiring.
func (g *Game) Laden() bool { return g.c.Party == campaign.FullParty && 5*g.Load() > 4*g.capacity() }

// canLift is how many of a stack the party has the strength for.
func (g *Game) canLift(e *state.Entity) int {
	each := g.c.Items.Get(e.Def).Weight + g.weigh(e.Contents)
	if each == 0 {
		return e.Count
	}
	return min(max(g.spare(), 0)/each, e.Count)
}

// stacks reports whether copies of an item are all alike.
func stacks(def *campaign.Item) bool {
	return def.Slot() == "" && def.Vars == nil && !def.Container && def.Contents.Empty()
}

// stow adds an item that is nowhere to the inventory, and returns its stack.
func (g *Game) stow(e *state.Entity) *state.Entity {
	e.Pos, e.Seen, e.Visited, e.Owned = g.st.Pos, true, false, true
	if stacks(g.c.Items.Get(e.Def)) && len(e.Vars) == 0 {
		for _, stack := range g.st.Inventory {
			if stack.Def == e.Def && stack.Name == e.Name && len(stack.Vars) == 0 {
				stack.Count = min(stack.Count+e.Count, MaxAmount)
				g.Remove(e)
				return stack
			}
		}
	}
	g.st.Inventory = append(g.st.Inventory, e)
	return e
}

// split takes some of a stack, as an entity that is nowhere.
func (g *Game) split(e *state.Entity, count int) *state.Entity {
	if count >= e.Count {
		g.detach(e)
		return e
	}
	e.Count -= count
	part := g.make(level.Thing{Kind: view.KindItem, ID: e.Def, Count: count, Vars: e.Vars}, &g.st.Dice)
	part.Name, part.Owned = e.Name, e.Owned
	return part
}

func (g *Game) newItems(id string, count int) (items []*state.Entity) {
	each, copies := count, 1
	if def := Need(g, "item", &g.c.Items, id); !stacks(def) {
		each, copies = 1, g.bounded(count)
	}
	for i := 0; i < copies && count > 0; i++ {
		items = append(items, g.make(level.Thing{Kind: view.KindItem, ID: id, Count: each}, &g.st.Dice))
	}
	return items
}

// Give hands the party new items, and returns the last.
func (g *Game) Give(id string, count int) (last *state.Entity) {
	for _, e := range g.newItems(id, count) {
		if g.level == nil || g.canLift(e) == e.Count {
			last = g.receive(e, "You get %s.", g.Some)
			continue
		}
		g.leaveOnFloor(e)
		g.pickUp(e, "You get %s.", g.Some)
		last = e
	}
	return last
}

// issue hands out a kit without a word, equipping the member with it where it can.
func (g *Game) issue(kit campaign.Counts, m *state.Member) {
	for _, entry := range g.Counts(kit) {
		for _, e := range g.newItems(entry.ID, entry.N) {
			slot := g.c.Items.Get(e.Def).Slot()
			if g.stow(e); m != nil && slot != "" && g.Equipped(m, slot) == nil {
				e.Holder = m.ID
			}
		}
	}
}

// pickUp takes as much of a stack as can be carried, and says what is left.
func (g *Game) pickUp(e *state.Entity, message string, name func(*state.Entity) string) {
	count := g.canLift(e)
	if g.c.Items.Get(e.Def).Type == "food" {
		count = e.Count
	}
	left := e.Count - count
	if count > 0 {
		g.receive(g.split(e, count), message, name)
	}
	if left > 0 {
		e.Visited = true
		g.sayf(view.Bad, "%s too heavy to carry with the rest, and stays on the floor.", g.theIs(e))
		g.result.Novel = true
	}
}

func (g *Game) theIs(e *state.Entity) string {
	if e.Count > 1 {
		return "the rest of " + g.The(e) + " is"
	}
	return g.The(e) + " is"
}

// receive takes in an item that is nowhere. Food is eaten there and then.
func (g *Game) receive(e *state.Entity, message string, name func(*state.Entity) string) *state.Entity {
	def := g.c.Items.Get(e.Def)
	found := def.Found
	if e.Owned {
		found = nil
	} else {
		g.st.Tally.Items++
	}
	if def.Type == "food" && len(g.st.Party) > 0 {
		for range g.bounded(e.Count) {
			g.eat(e, def)
		}
		g.Remove(e)
		return e
	}
	g.sayf(view.Good, message, name(e))
	stack := g.stow(e)
	g.applyAbout(about(stack), found)
	return stack
}

func (g *Game) eat(e *state.Entity, def *campaign.Item) {
	m := g.MostHurt()
	if m == nil {
		m = g.Actor()
	}
	if m == nil {
		return
	}
	g.sayf(view.Good, "%s %s.", g.does(m, "eat"), text.Definite(g.Name(e)))
	g.takeEffect(e, def, Focus{Self: state.Handle(e.ID), Member: m})
	g.applyAbout(about(e), def.Found)
}

func (g *Game) takeEffect(e *state.Entity, def *campaign.Item, focus Focus) {
	g.within(focus, func() {
		if !def.Heal.Zero() {
			g.Heal(focus.Member, g.Amount(def.Heal))
		}
		if def.Use != nil {
			g.Apply(def.Use)
		}
	})
}

// TakeAway removes up to some number of items, spares first, and returns how many.
func (g *Game) TakeAway(id string, count int) (taken int) {
	Need(g, "item", &g.c.Items, id)
	var found []*state.Entity
	Walk(g.st.Inventory, false, func(e *state.Entity) {
		if e.Def == id {
			found = append(found, e)
		}
	})
	slices.SortStableFunc(found, func(a, b *state.Entity) int { return min(a.Holder, 1) - min(b.Holder, 1) })
	for _, e := range found {
		if part := min(e.Count, count-taken); part > 0 {
			g.useUp(e, part)
			taken += part
		}
	}
	return taken
}

func (g *Game) useUp(e *state.Entity, count int) {
	if count < e.Count {
		e.Count -= count
	} else if !e.Removed {
		g.Remove(e)
	}
}

// Wants reports whether a careful walker would go and pick an item up.
func (g *Game) Wants(e *state.Entity) bool {
	def := g.c.Items.Get(e.Def)
	if def.Type == "food" && !def.Heal.Zero() && !def.Fixed && def.On["take"] == nil {
		return g.MostHurt() != nil
	}
	return !e.Visited && !def.Fixed
}
