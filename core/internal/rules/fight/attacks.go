package fight

import (
	"gloam/core/internal/condition"
	"gloam/core/internal/folk"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// leaderShare is the percentage of blows that are aimed at the leader.
const leaderShare = 60

// swing is a combatant's usual blow, with its weapon. The party learns from it, by the kind of enemy.
func (f *Fights) swing(by, at combatant, enemy *state.Entity) blow {
	source, damage, aim := by.weapon(f.w)
	b := blow{by: by, at: at, source: source, trial: enemy.Def, aim: aim + folk.Edge(by.stat(folk.Dexterity), 2) + by.form()}
	if !at.conditions().Has(condition.Exposed) {
		b.defence = folk.Dexterity
	}
	b.force = func() int {
		return f.w.Hooks.Amount(damage) + folk.Edge(by.stat(folk.Strength), 3) + by.conditions().Change("damage")
	}
	return b
}

// volley sums up a large party's blows.
type volley struct{ blows, hits, damage int }

func (f *Fights) tellVolley(sum *volley, e *state.Entity) {
	if sum.blows > 0 {
		f.w.TellBlow(view.Ordinary, "volley", f.w.Noun(e), sum.hits, sum.blows, sum.damage)
	}
	*sum = volley{}
}

// memberAttacks is one member's part in a round.
func (f *Fights) memberAttacks(m *state.Member, e *state.Entity, sum *volley) {
	w := f.w
	if f.overruled(m) {
		return
	}
	f.party.Tire(m, max(2-folk.Edge(folk.Stat(m, folk.Endurance), 4), 1))
	b := f.swing(member(m), creature(e), e)
	b.report = func(hit bool, damage int) {
		switch {
		case len(w.State().Party) <= world.Crowd && hit:
			w.TellBlow(view.Ordinary, "member_hits", w.Who(m), w.Noun(e), damage)
		case len(w.State().Party) <= world.Crowd:
			w.TellBlow(view.Ordinary, "member_misses", w.Who(m), w.Noun(e))
		case hit:
			if *sum = (volley{sum.blows + 1, sum.hits + 1, sum.damage + damage}); damage >= e.HP {
				f.tellVolley(sum, e)
			}
		default:
			sum.blows++
		}
	}
	w.Within(world.About(e).For(m), func() { f.land(b) })
}

// creatureAttacks is a creature's usual blow at the party, with what follows a hit.
func (f *Fights) creatureAttacks(e *state.Entity) {
	w, def, m := f.w, f.w.Creature(e), f.victim()
	f.engage(e)
	w.Result.Danger = true
	b := f.swing(creature(e), member(m), e)
	b.report = func(hit bool, damage int) {
		if hit {
			w.TellBlow(view.Bad, "creature_hits", w.Noun(e), def.Strikes, w.Who(m), damage)
		} else {
			w.TellBlow(view.Ordinary, "creature_misses", w.Noun(e), w.Who(m))
		}
	}
	w.Within(world.About(e).For(m), func() {
		if !f.land(b) || !w.InParty(m) {
			return
		}
		charm := condition.Charmed
		if def.Charms > 0 && condition.OfMember(m).Turns(charm) == 0 && f.party.Test(m, charm.Resisted, charm.Resisted, def.Charms, e.Def) != folk.Success {
			f.Afflict(m, charm, w.State().Dice.Range(3, 5))
		}
		w.Apply(def.Hit)
	})
}

// Provoke lets a script have a creature strike, and reports whether it was in reach.
func (f *Fights) Provoke(e *state.Entity) bool {
	inReach := len(f.w.State().Party) > 0 && f.w.Sight.Gap(e) <= 1
	if inReach {
		f.creatureAttacks(e)
	}
	return inReach
}

// victim picks whom a blow is aimed at. A companion who is badly hurt keeps to
// the back, unless the leader is as well.
func (f *Fights) victim() *state.Member {
	party, rng := f.w.State().Party, &f.w.State().Dice
	if len(party) == 1 || rng.Chance(leaderShare) {
		return party[0]
	}
	companion := party[rng.Range(1, len(party)-1)]
	if folk.BadlyHurt(companion) && !folk.BadlyHurt(party[0]) {
		return party[0]
	}
	return companion
}

// felt makes the party know the blows of a kind of creature.
func (f *Fights) felt(e *state.Entity) { world.Increment(&f.w.State().Fought, e.Def) }

// WorstBlow is the most that a creature's usual blow does, once one has been felt.
func (f *Fights) WorstBlow(e *state.Entity) int {
	if f.w.State().Fought[e.Def] == 0 {
		return 0
	}
	return f.w.Conduct(e).Damage.Roll.Max()
}
