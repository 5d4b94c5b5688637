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
	"gloam/core/view"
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
		return w.Foe(c.creature)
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

// Weapon is what a member strikes with: bare hands if they hold nothing, or nothing to shoot from it.
func Weapon(w *world.World, m *state.Member) *campaign.Item {
	if held := w.Places.Equipped(m, "weapon"); held != nil {
		if weapon := w.Item(held); weapon.Ammo == "" || w.Places.Count(weapon.Ammo) > 0 {
			return weapon
		}
	}
	return &BareHands
}

// armour is the most that it takes off a blow. Only a member's can be less than none.
func (c combatant) armour(w *world.World) int {
	armour := folk.NaturalArmour(c.stat(folk.Constitution)) + c.conditions().Change(condition.Armour)
	if c.creature != nil {
		return max(armour+w.Conduct(c.creature).Armour, 0)
	}
	for _, quirk := range c.member.Quirks {
		armour += w.Campaign().Quirks.Get(quirk).Armour
	}
	return armour + c.worn(w)
}

func (c combatant) worn(w *world.World) (armour int) {
	for _, e := range w.State().Inventory {
		if e.Holder == c.member.ID {
			armour += w.Item(e).Armour
		}
	}
	return armour
}

// knownArmour bounds a member's armour by what the player knows of their constitution. A quirk
// that is not known yet counts only in widening the bounds.
func (c combatant) knownArmour(w *world.World) (least, most int) {
	m, sure := c.member, c.worn(w)+c.conditions().Change(condition.Armour)
	known, begun := m.Known[folk.Constitution]
	if w.Campaign().Party == campaign.SoloParty {
		known = view.Range{Low: m.Stats[folk.Constitution], High: m.Stats[folk.Constitution]}
	} else if !begun {
		known = view.Range{High: folk.MaxStat}
	}
	change := c.conditions().Change(folk.Constitution)
	least, most = sure+folk.NaturalArmour(known.Low+change), sure+folk.NaturalArmour(known.High+change)
	actual := c.armour(w)
	return min(least, actual), max(most, actual)
}

// immune reports whether a condition cannot take hold of it.
func (c combatant) immune(w *world.World, id string) bool {
	defs := w.Campaign()
	for _, held := range c.conditions().Named() {
		if def := defs.Conditions.Get(held.ID); def != nil && slices.Contains(def.Cures, id) {
			return true
		}
	}
	if c.creature != nil {
		return slices.Contains(w.Creature(c.creature).Immune, id)
	}
	m, race, calling := c.member, defs.Races.Get(c.member.Race), defs.Callings.Get(c.member.Calling)
	return race != nil && slices.Contains(race.Immune, id) || calling != nil && slices.Contains(calling.Immune, id) ||
		slices.ContainsFunc(m.Quirks, func(quirk string) bool { return slices.Contains(defs.Quirks.Get(quirk).Immune, id) }) ||
		slices.ContainsFunc(w.State().Inventory, func(e *state.Entity) bool { return e.Holder == m.ID && slices.Contains(w.Item(e).Immune, id) })
}

// focus makes it the one that an outcome falls on. cause may be empty.
func (c combatant) focus(cause string) (focus world.Focus) {
	if c.member != nil {
		focus = focus.For(c.member).With("target", state.Handle(c.member.ID))
	} else {
		focus = world.About(c.creature).With("target", state.Handle(c.creature.ID))
		focus.Bearer = c.creature
	}
	if cause != "" {
		focus = focus.With("cause", cause)
	}
	return focus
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
