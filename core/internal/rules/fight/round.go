package fight

import (
	"slices"

	"gloam/core/internal/condition"
	"gloam/core/internal/folk"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
)

// Attack is one round against a creature that somebody can reach.
func (f *Fights) Attack(e *state.Entity) {
	w := f.w
	w.Deed = state.Attack
	if w.Answers(e, string(state.Attack), world.About(e)) {
		return
	}
	if f.Sights.mustBeFightable(e); f.Reaching(e) == 0 && !w.Sight.Near(e, 1) {
		w.Decline("out_of_reach", w.Noun(e))
	}
	f.round(e)
}

// reaches reports whether a member's weapon can get at a creature.
func (f *Fights) reaches(m *state.Member, e *state.Entity) bool {
	weapon := Weapon(f.w, m)
	return !e.Removed && f.w.Sight.Near(e, weapon.Reach()) && f.Sights.inRange(e, &weapon.Strike)
}

// Reaching counts the members whose weapons can get at a creature.
func (f *Fights) Reaching(e *state.Entity) (members int) {
	for _, m := range f.w.State().Party {
		if f.reaches(m, e) {
			members++
		}
	}
	return members
}

// Occupy takes a member's part in this round: the one with an id, or with 0 whoever's blow is least missed.
func (f *Fights) Occupy(id int) (m *state.Member) {
	w := f.w
	if id != 0 {
		m = w.NeedMember(id)
	} else if m = f.spareHand(); m == nil {
		w.Decline("nobody_free")
	}
	if slices.Contains(f.busy, m) {
		w.Decline("two_orders", w.Who(m))
	} else if ruled := condition.OfMember(m).With(condition.Overrules); ruled.ID != "" {
		w.Decline("will_not", w.Who(m), ruled.ID)
	}
	f.busy = append(f.busy, m)
	return m
}

func (f *Fights) spareHand() (spare *state.Member) {
	least := 0
	for _, m := range f.w.State().Party {
		force := world.Mean(Weapon(f.w, m).Damage)
		if f.cramped(m) {
			force /= 2
		}
		if !slices.Contains(f.busy, m) && !condition.OfMember(m).Has(condition.Overrules) && (spare == nil || force <= least) {
			spare, least = m, force
		}
	}
	return spare
}

// Strike is one member's order to attack. The rest go for the first enemy that any order names.
func (f *Fights) Strike(m *state.Member, target int) {
	w, e := f.w, f.choice(m)
	if target != 0 {
		e = w.NeedEntity(target)
	}
	if e == nil {
		w.Decline("nothing_in_reach", w.Who(m))
	}
	if f.Sights.mustBeFightable(e); !f.reaches(m, e) {
		w.Decline("cannot_reach", w.Who(m), w.Noun(e))
	}
	f.turnTo(e)
	f.memberAttacks(m, e)
	f.tellVolley()
}

// Single makes a creature the one that the rest go for.
func (f *Fights) Single(e *state.Entity) {
	f.Sights.mustBeFightable(e)
	f.quarry = e
	f.engage(e)
}

func (f *Fights) turnTo(e *state.Entity) {
	if f.w.Deed, f.w.State().Facing = state.Attack, f.Sights.Toward(e); f.quarry == nil {
		f.quarry = e
	}
}

// choice is whom a member goes for without an order: the quarry, or else the weakest enemy in reach.
func (f *Fights) choice(m *state.Member) (chosen *state.Entity) {
	if e := f.quarry; e != nil && world.Threatens(e) && f.reaches(m, e) {
		return e
	}
	for _, e := range f.w.Level().Creatures() {
		if (chosen == nil || e.HP < chosen.HP) && world.Threatens(e) && f.reaches(m, e) {
			chosen = e
		}
	}
	return chosen
}

// RestFight has those without an order fight as usual.
func (f *Fights) RestFight() {
	w := f.w
	for _, m := range slices.Clone(w.State().Party) {
		if slices.Contains(f.busy, m) || w.Over() || !w.InParty(m) {
			continue
		}
		if e := f.choice(m); e != nil && !w.Campaign().Intents {
			w.Deed = state.Attack
			f.round(e)
			return
		} else if e != nil {
			f.turnTo(e)
			f.memberAttacks(m, e)
		}
	}
	f.tellVolley()
}

// round has the party and an enemy act in order of dexterity and dice. With intents the party always goes first.
func (f *Fights) round(e *state.Entity) {
	type turn struct {
		who        combatant
		initiative int
	}
	w, st, enemy := f.w, f.w.State(), creature(e)
	st.Facing = f.Sights.Toward(e)
	if f.engage(e); w.Campaign().Intents {
		// Attacking a turncoat is meant, though nobody would choose to.
		condition.OfCreature(e).End(func(held condition.Held) bool { return held.Effects&condition.Turncoat != 0 })
		f.quarry = e
		f.RestFight()
		return
	}
	order := append(make([]turn, 0, len(st.Party)+1), turn{who: enemy})
	for _, m := range st.Party {
		if !slices.Contains(f.busy, m) {
			order = append(order, turn{who: member(m)})
		}
	}
	for i, next := range order {
		order[i].initiative = next.who.stat(folk.Dexterity) + next.who.form() + st.Dice.Range(1, 10)
	}
	slices.SortStableFunc(order, func(a, b turn) int { return b.initiative - a.initiative })
	for _, next := range order {
		switch {
		case e.Removed || w.Over():
		case next.who == enemy:
			f.Creatures.takeTurn(e)
		case w.InParty(next.who.member) && (w.Sight.Gap(e) <= 1 || f.reaches(next.who.member, e)):
			f.memberAttacks(next.who.member, e)
		}
	}
	f.tellVolley()
	w.Acted = e
}
