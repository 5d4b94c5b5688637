package fight

import (
	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/rules/world"
)

// assault is one use of a weapon, a skill, a missile or a trick: a blow for each victim, and all
// that its Strike adds.
type assault struct {
	by      combatant
	strike  *campaign.Strike
	victims []combatant
	// cells is the ground that it falls on.
	cells []grid.Point
	blow  func(at combatant) blow
	// focus is for the hooks that a blow sets off. after, which may be nil, follows a hit that nobody guarded.
	focus func(at combatant) world.Focus
	after func(at combatant)
}

// aimedAt settles whom and what one of the party's assaults falls on.
func (f *Fights) aimedAt(a assault, aimed mark, steps int) assault {
	if a.strike.Covers() || a.strike.Affects() {
		a.cells = f.Sights.area(a.strike, f.w.State().Pos, aimed.cell, steps)
	}
	if a.strike.Covers() {
		a.victims = f.Sights.caught(a.cells, a.by)
	} else if e := aimed.creature; e != nil && f.Sights.fightable(e) {
		a.victims = []combatant{creature(e)}
	}
	return a
}

func (f *Fights) deliver(a assault) {
	w, pushed := f.w, false
	follow := func(victim combatant) {
		for _, id := range a.strike.Inflicts {
			f.inflict(victim, id, 0)
		}
		// The party goes back as one.
		if a.strike.Pushes != 0 && (victim.member == nil || !pushed) {
			f.Pushes.waiting, pushed = append(f.Pushes.waiting, shove{victim, f.Sights.placeOf(a.by), a.strike.Pushes}), pushed || victim.member != nil
		}
		if a.after != nil {
			a.after(victim)
		}
	}
	// A blow on many is told as all its harm and then all that it brings, which makes two sentences.
	var struck []combatant
	together := w.Campaign().Intents && len(a.victims) > 1
	for _, victim := range a.victims {
		if !victim.present(w) || w.Over() {
			continue
		}
		victim, guarded := f.intercept(victim)
		if a.by.member != nil && victim.creature != nil {
			f.engage(victim.creature)
		}
		w.Within(a.focus(victim), func() {
			b := a.blow(victim)
			if b.pierces, b.halved = b.pierces || a.strike.Pierces, b.halved || guarded; a.strike.Covers() {
				b.defence = ""
			}
			if !f.land(b) || guarded {
				return
			}
			if together {
				struck = append(struck, victim)
			} else {
				follow(victim)
			}
		})
	}
	for _, victim := range struck {
		if !w.Over() {
			w.Within(a.focus(victim), func() { follow(victim) })
		}
	}
	if a.strike.Leaves != "" {
		f.Ground.Lay(a.cells, a.strike.Leaves)
	}
	for _, id := range a.strike.Inflicts {
		f.Ground.react(id, a.cells...)
	}
}
