package fight

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/condition"
	"gloam/core/internal/dice"
	"gloam/core/internal/folk"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
)

// BareHands is what a member without a weapon fights with.
var BareHands = campaign.Item{Damage: campaign.Amount{Roll: dice.Roll{Count: 1, Sides: 2}}}

// combatant is a member or a creature; the zero one is nobody. How the two differ in a
// fight's arithmetic is all in this file.
type combatant struct {
	member   *state.Member
	creature *state.Entity
}

func member(m *state.Member) combatant   { return combatant{member: m} }
func creature(e *state.Entity) combatant { return combatant{creature: e} }

func (c combatant) conditions() condition.Set {
	if c.member != nil {
		return condition.OfMember(c.member)
	}
	return condition.OfCreature(c.creature)
}

func (c combatant) noun(w *world.World) tell.Noun {
	if c.member != nil {
		return w.Who(c.member)
	} else if c.creature != nil {
		return w.Noun(c.creature)
	}
	return tell.Noun{}
}

// present reports whether it can still be hurt.
func (c combatant) present(w *world.World) bool {
	return w.InParty(c.member) || c.creature != nil && !c.creature.Removed
}

func (c combatant) health() *int {
	if c.member != nil {
		return &c.member.HP
	}
	return &c.creature.HP
}

// stat is a stat as it counts just now.
func (c combatant) stat(id string) int {
	if c.member != nil {
		return folk.Stat(c.member, id)
	}
	return c.creature.Stats[id] + c.conditions().Change(id)
}

// form is what luck and fatigue add to its rolls. A creature has neither.
func (c combatant) form() int {
	if c.member != nil {
		return folk.Form(c.member)
	}
	return 0
}

// weapon is what its usual blow is struck with. A member's level adds to its aim.
func (c combatant) weapon(w *world.World) (id string, damage campaign.Amount, aim int) {
	if c.creature != nil {
		return "", w.Conduct(c.creature).Damage, 0
	}
	weapon := &BareHands
	if held := w.Places.Equipped(c.member, "weapon"); held != nil {
		weapon = w.Item(held)
	}
	return weapon.ID, weapon.Damage, weapon.Aim + c.member.Level/2
}

// armour is the most that it takes off a blow. Only a member's can be less than none.
func (c combatant) armour(w *world.World) int {
	armour := folk.NaturalArmour(c.stat(folk.Constitution)) + c.conditions().Change("armour")
	if c.creature != nil {
		return max(armour+w.Conduct(c.creature).Armour, 0)
	}
	for _, quirk := range c.member.Quirks {
		armour += w.Campaign().Quirks.Get(quirk).Armour
	}
	for _, e := range w.State().Inventory {
		if e.Holder == c.member.ID {
			armour += w.Item(e).Armour
		}
	}
	return armour
}

// Resistance is the percentage of damage from a weapon or skill that a creature ignores.
func Resistance(def *campaign.Creature, source string) int {
	if slices.Contains(def.Weakness, source) {
		return 0
	}
	return def.Resists
}

func (c combatant) resistance(w *world.World, source string) int {
	if c.member != nil {
		return 0
	}
	return Resistance(w.Creature(c.creature), source)
}

func (c combatant) isBoss(w *world.World) bool {
	return c.creature != nil && w.Creature(c.creature).Type == "boss"
}
