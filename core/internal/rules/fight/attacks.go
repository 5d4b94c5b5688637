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
	swingers, hitters   []tell.Noun
	blows, hits, damage int
	// event is where it is told, with intents: at its first blow, so that it comes before all that its blows set off.
	event int
}

// tellVolley ends the volley, and tells it if that is still to do.
func (f *Fights) tellVolley() {
	if sum := f.volley; sum.blows > 0 && !f.w.Campaign().Intents {
		f.w.TellBlow(view.Ordinary, "volley", f.w.Noun(sum.at), sum.hits, sum.blows, sum.damage)
	}
	f.volley = volley{}
}

func (v *volley) message(w *world.World) tell.Message {
	switch {
	case len(w.State().Party) > world.Crowd+1:
		return tell.Of("volley", w.Foe(v.at), v.hits, v.blows, v.damage)
	case v.hits == 0:
		return tell.Of("members_miss", v.swingers, w.Foe(v.at), v.swingers[0].You)
	case len(v.hitters) == 1:
		return tell.Of("member_hits", v.hitters[0], w.Foe(v.at), v.damage)
	}
	return tell.Of("members_hit", v.hitters, w.Foe(v.at), v.damage)
}

// tellBlow reports a member's blow: by itself, or in a volley if the party is large or creatures have intents.
func (f *Fights) tellBlow(m *state.Member, at combatant, hit bool, damage int) {
	w, e, sum, intents := f.w, at.creature, &f.volley, f.w.Campaign().Intents
	if e == nil || len(w.State().Party) <= world.Crowd && !intents {
		if hit {
			w.TellBlow(view.Ordinary, "member_hits", w.Who(m), at.noun(w), damage)
		} else {
			w.TellBlow(view.Ordinary, "member_misses", w.Who(m), at.noun(w))
		}
		return
	}
	if sum.open(w, m, e); sum.at != e {
		f.tellVolley()
	}
	if sum.at, sum.blows, sum.swingers = e, sum.blows+1, once(sum.swingers, w.Who(m)); hit {
		sum.hitters, sum.hits, sum.damage = once(sum.hitters, w.Who(m)), sum.hits+1, sum.damage+damage
	}
	if intents {
		w.Result.Events[sum.event].Message = sum.message(w)
	} else if hit && (damage >= e.HP || Weapon(w, m).Affects()) {
		f.tellVolley()
	}
}

// open keeps the place where blows at a creature will be told, with intents, unless they have one.
func (v *volley) open(w *world.World, m *state.Member, e *state.Entity) {
	if w.Campaign().Intents && v.at != e {
		*v = volley{at: e, event: len(w.Result.Events)}
		w.TellBlow(view.Ordinary, "member_misses", w.Who(m), w.Foe(e))
	}
}

// once adds a member, unless it is their second blow in a row.
func once(members []tell.Noun, who tell.Noun) []tell.Noun {
	if len(members) > 0 && members[len(members)-1].Name == who.Name {
		return members
	}
	return append(members, who)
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
	weapon, cramped, cell := Weapon(f.w, m), f.cramped(m), f.w.Sight.Cell(e)
	// The blow is told before the tiredness that it brings. An area may strike another first.
	if !weapon.Covers() && !weapon.Damage.Zero() {
		f.volley.open(f.w, m, e)
	}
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
