package fight

import (
	"gloam/core/internal/campaign"
	"gloam/core/internal/condition"
	"gloam/core/internal/folk"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// swing is a blow that must be aimed, and gains by strength. Without intents the party learns from it, by the kind of enemy.
func (f *Fights) swing(by, at combatant, damage campaign.Amount, aim int, enemy *state.Entity) blow {
	b := blow{by: by, at: at, aim: aim + folk.Edge(by.stat(folk.Dexterity), 2) + by.form()}
	if !f.w.Campaign().Intents {
		b.trial = enemy.Def
	}
	if !at.conditions().Has(condition.Exposed) {
		b.defence = folk.Dexterity
	}
	b.force = func() int { return f.might(by, damage) + by.conditions().Change(condition.Damage) }
	return b
}

func (f *Fights) might(by combatant, damage campaign.Amount) int {
	return f.w.Hooks.Amount(damage) + folk.Edge(by.stat(folk.Strength), 3)
}

// volley sums up the party's blows at one creature.
type volley struct {
	at                  *state.Entity
	hitters             []tell.Noun
	blows, hits, damage int
}

func (f *Fights) tellVolley() {
	w, sum := f.w, f.volley
	switch f.volley = (volley{}); {
	case sum.blows == 0:
	case len(w.State().Party) > world.Crowd || !w.Campaign().Intents:
		w.TellBlow(view.Ordinary, "volley", w.Noun(sum.at), sum.hits, sum.blows, sum.damage)
	case sum.hits == 0:
		w.TellBlow(view.Ordinary, "all_miss", w.Noun(sum.at))
	case len(sum.hitters) == 1:
		w.TellBlow(view.Ordinary, "member_hits", sum.hitters[0], w.Noun(sum.at), sum.damage)
	default:
		w.TellBlow(view.Ordinary, "members_hit", sum.hitters, w.Noun(sum.at), sum.damage)
	}
}

// tellBlow reports a member's blow: by itself, or in a volley if the party is large or creatures have intents.
func (f *Fights) tellBlow(m *state.Member, at combatant, hit bool, damage int) {
	w, e := f.w, at.creature
	if e == nil || len(w.State().Party) <= world.Crowd && !w.Campaign().Intents {
		if hit {
			w.TellBlow(view.Ordinary, "member_hits", w.Who(m), at.noun(w), damage)
		} else {
			w.TellBlow(view.Ordinary, "member_misses", w.Who(m), at.noun(w))
		}
		return
	}
	if f.volley.at != e {
		f.tellVolley()
	}
	sum := &f.volley
	if sum.at, sum.blows = e, sum.blows+1; !hit {
		return
	}
	if who := w.Who(m); len(sum.hitters) == 0 || sum.hitters[len(sum.hitters)-1].Name != who.Name {
		sum.hitters = append(sum.hitters, who)
	}
	if sum.hits, sum.damage = sum.hits+1, sum.damage+damage; damage >= e.HP || Weapon(w, m).Affects() {
		f.tellVolley()
	}
}

// cramped reports whether a member is in the back rank with nothing that reaches from there.
func (f *Fights) cramped(m *state.Member) bool {
	return Position(f.w, m) == Back && Weapon(f.w, m).Reach() == 1
}

// memberAttacks is one member's part in a round: as many blows as their speed brings on this turn.
func (f *Fights) memberAttacks(m *state.Member, e *state.Entity) {
	if f.overruled(m) {
		return
	}
	pace, turn := condition.OfMember(m).Pace(moveCost), f.w.State().Turn
	for blows := (turn+1)*pace/moveCost - turn*pace/moveCost; blows > 0 && !e.Removed && f.w.InParty(m); blows-- {
		f.memberSwings(m, e)
	}
}

func (f *Fights) memberSwings(m *state.Member, e *state.Entity) {
	weapon, cramped, cell := Weapon(f.w, m), f.cramped(m), f.Sights.cellOf(e)
	f.party.Tire(m, max(2-folk.Edge(folk.Stat(m, folk.Endurance), 4), 1))
	f.deliver(f.aimedAt(assault{
		by: member(m), strike: &weapon.Strike,
		focus: func(combatant) world.Focus { return world.About(e).For(m) },
		blow: func(at combatant) blow {
			// A member's level adds to their aim.
			b := f.swing(member(m), at, weapon.Damage, weapon.Aim+m.Level/2, e)
			b.source, b.halved, b.cause = weapon.ID, cramped, weapon.Name
			b.report = func(hit bool, damage int) { f.tellBlow(m, at, hit, damage) }
			return b
		},
	}, mark{cell, e}, weapon.Reach()))
	if weapon.Ammo != "" {
		f.spendAmmo(weapon, cell)
	}
}
