package fight

import (
	"slices"

	"gloam/core/internal/folk"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// toHit is what 2d10 must reach against an ordinary defender.
const toHit = 9

// blow is any attempt at harm: a weapon's, a skill's, a signalled attack's, a turncoat's or a script's.
type blow struct {
	// by is nobody for what a script does.
	by, at combatant
	// source is the id of the weapon or the skill, for a creature's weakness.
	source string
	// A blow with a defence must be aimed past that stat. One without is sure to land.
	defence string
	aim     int
	// force rolls what it does before armour. One that only inflicts a condition has none.
	force func() int
	// pierces is true if armour and resistance do not count.
	pierces bool
	// halved is true from the back rank, and against a guard.
	halved bool
	// trial, if set, is what the party learns its members' stats by.
	trial string
	// cause is what a member would die of, if not of whoever struck.
	cause string
	// report tells of it, before it does its harm. Only a blow that is sure to land may have none.
	report func(hit bool, damage int)
}

// land is the one way for a blow to fall: aim, force, armour, the telling and the harm. It reports whether it hit.
func (f *Fights) land(b blow) bool {
	if b.defence != "" && folk.TwoDice(&f.w.State().Dice)+b.aim < toHit+folk.Edge(b.at.stat(b.defence), 2)+b.at.form() {
		f.teach(b, b.by, folk.Dexterity)
		f.teach(b, b.at, folk.Dexterity)
		b.report(false, 0)
		return false
	}
	if b.force == nil {
		return true
	}
	if b.by.creature != nil && b.trial != "" {
		f.felt(b.by.creature)
	}
	f.teach(b, b.by, folk.Strength)
	damage := b.force()
	if b.halved {
		damage = (damage + 1) / 2
	}
	if b.pierces {
		damage = max(damage, 0)
	} else {
		damage = f.soften(b.at, damage, b.source)
	}
	f.teach(b, b.at, folk.Constitution)
	if b.report != nil {
		b.report(true, damage)
	}
	f.harm(b, damage)
	return true
}

func (f *Fights) teach(b blow, of combatant, stat string) {
	if b.trial != "" && of.member != nil {
		f.party.Learn(of.member, stat, b.trial)
	}
}

// soften is what is left of a blow after armour, which leaves at least 1, and then resistance.
func (f *Fights) soften(c combatant, force int, source string) int {
	rng, armour := &f.w.State().Dice, c.armour(f.w)
	damage := max(force-rng.Range(min(armour, 0), max(armour, 0)), 1)
	if resisted := c.resistance(f.w, source); resisted != 0 {
		// Rounding by dice keeps small blows from counting for all or nothing.
		return (damage*(100-resisted) + rng.Intn(100)) / 100
	}
	return damage
}

func fixed(damage int) func() int { return func() int { return damage } }

// HurtAll takes the same health from every member.
func (f *Fights) HurtAll(damage int, cause string) {
	party := f.w.State().Party
	if len(party) == 1 {
		f.Hurt(party[0], damage, cause)
	} else if damage > 0 {
		f.w.Tell(view.Bad, "all_lose_health", damage)
		for _, m := range slices.Clone(party) {
			f.land(blow{at: member(m), force: fixed(damage), pierces: true, cause: cause})
		}
	}
}

// Damage takes health from a creature, past any armour, without a word.
func (f *Fights) Damage(e *state.Entity, damage int) {
	f.land(blow{at: creature(e), force: fixed(damage), pierces: true})
}
