package rules

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// bestHolder is the first member with nothing in the slot, or else the one whose
// present item is weakest. The leader comes first among equals, and for any better armour.
func (g *Game) bestHolder(item *campaign.Item) (best *state.Member) {
	slot, weakest := item.Slot(), 0
	if worn := g.Equipped(g.st.Party[0], slot); slot == "armour" && worn != nil && g.Power(g.c.Items.Get(worn.Def)) < g.Power(item) {
		return g.st.Party[0]
	}
	for _, m := range g.st.Party {
		held := g.Equipped(m, slot)
		if held == nil {
			return m
		}
		if power := g.Power(g.c.Items.Get(held.Def)); best == nil || power < weakest {
			best, weakest = m, power
		}
	}
	return best
}

// BestSpare is the most powerful item that nobody has equipped and somebody would
// be better off with, or nil.
func (g *Game) BestSpare() (best *state.Entity) {
	power := func(e *state.Entity) int { return g.Power(g.c.Items.Get(e.Def)) }
	for _, e := range g.st.Inventory {
		slot := g.c.Items.Get(e.Def).Slot()
		if slot == "" || e.Holder != 0 || len(g.st.Party) == 0 || best != nil && power(e) <= power(best) {
			continue
		}
		if held := g.Equipped(g.bestHolder(g.c.Items.Get(e.Def)), slot); held == nil || power(held) < power(e) && !g.c.Items.Get(held.Def).Quest {
			best = e
		}
	}
	return best
}

func (g *Game) equip(e *state.Entity, def *campaign.Item, m *state.Member) {
	g.mustCarry(e)
	if def.Slot() == "" {
		g.decline("You can't wield or wear %s.", g.The(e))
	}
	if holder, _ := g.Find(e.Holder).(*state.Member); holder != nil && (m == nil || m == holder) {
		g.decline("%s is already in use by %s.", text.Capital(g.The(e)), holder.Name)
	}
	if m == nil {
		m = g.bestHolder(def)
	}
	verb, instead := "wear", ""
	if def.Type == "weapon" {
		verb = "wield"
	}
	if old := g.Equipped(m, def.Slot()); old != nil {
		instead = " instead of " + g.The(old)
	}
	g.Equip(e, m)
	g.sayf(view.Ordinary, "%s %s%s.", g.does(m, verb), g.The(e), instead)
}

// Equip puts a carried item in a member's hands or on their back.
func (g *Game) Equip(e *state.Entity, m *state.Member) {
	if old := g.Equipped(m, g.c.Items.Get(e.Def).Slot()); old != nil {
		old.Holder = 0
	}
	if !slices.Contains(g.st.Inventory, e) {
		g.stow(g.split(e, e.Count))
	}
	e.Holder = m.ID
}

func (g *Game) unequip(e *state.Entity) {
	holder, _ := g.Find(e.Holder).(*state.Member)
	if holder == nil {
		g.decline("Nobody is using %s.", g.The(e))
	}
	e.Holder = 0
	g.sayf(view.Ordinary, "%s %s away.", g.does(holder, "put"), g.The(e))
}

// Equipped returns what a member has in a slot, or nil.
func (g *Game) Equipped(m *state.Member, slot string) *state.Entity {
	for _, e := range g.st.Inventory {
		if e.Holder == m.ID && g.c.Items.Get(e.Def).Slot() == slot {
			return e
		}
	}
	return nil
}

// gear is the best bonus to each of two stats among the items that a member can use.
func (g *Game) gear(m *state.Member, primary, secondary string) int {
	first, second, hindrance := 0, 0, 0
	for _, e := range g.st.Inventory {
		def := g.c.Items.Get(e.Def)
		if def.Bonus == nil || e.Holder != m.ID && (e.Holder != 0 || def.Type == "armour" || def.Type == "charm") {
			continue
		}
		first, second = max(first, def.Bonus[primary]), max(second, def.Bonus[secondary])
		if e.Holder == m.ID {
			hindrance = min(hindrance, def.Bonus[primary], def.Bonus[secondary])
		}
	}
	if primary == secondary {
		second = 0
	}
	return first + second + hindrance
}

// Power ranks an item among those of its slot or purpose.
func (g *Game) Power(def *campaign.Item) int {
	power := g.Mean(def.Damage) + 3*def.Aim + 10*def.Armour + g.Mean(def.Heal)
	for _, bonus := range def.Bonus {
		power += 2 * bonus
	}
	return power
}
