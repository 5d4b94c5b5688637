package fight

import (
	"gloam/core/internal/condition"
	"gloam/core/internal/folk"
	"gloam/core/internal/grid"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Afflict gives a member a condition for at least some turns.
func (f *Fights) Afflict(m *state.Member, kind *condition.Kind, turns int) {
	held := condition.OfMember(m)
	if turns > 0 && held.Turns(kind) == 0 {
		f.w.Tell(view.Danger, "afflicted", f.w.Who(m), kind.ID)
		f.w.Result.Novel = true
	}
	held.Put(kind, max(held.Turns(kind), turns))
}

// inflict is a skill's condition taking hold of a creature afresh, however long it had left. It loses the attack that it had signalled.
func (f *Fights) inflict(m *state.Member, skill string, e *state.Entity, kind *condition.Kind, turns int) {
	w := f.w
	if creature(e).isBoss(w) {
		if turns = kind.BossTurns; kind.BossChance == 0 || !w.State().Dice.Chance(kind.BossChance) {
			w.TellBlow(view.Ordinary, "skill_shrugged_off", w.Who(m), skill, w.Noun(e))
			return
		}
	}
	condition.OfCreature(e).Put(kind, turns)
	e.Signal = nil
	w.TellBlow(view.Good, "skill_inflicts", w.Who(m), skill, w.Noun(e), kind.ID)
}

// Boost changes a member's stat, armour or damage for some turns, or with 0 for the usual time.
func (f *Fights) Boost(m *state.Member, change folk.Count, turns int) {
	const usualTurns = 30
	if turns == 0 {
		turns = usualTurns
	}
	w, name, hidden := f.w, tell.Of("boosted", change.ID), false
	if change.ID != "armour" && change.ID != "damage" {
		stat := world.Need(w, "stat", &w.Campaign().Stats, change.ID)
		name, hidden = tell.Text(stat.Name), stat.Hidden
	}
	if condition.OfMember(m).Boost(change.ID, change.N, turns); !hidden {
		w.Tell(world.ToneOf(change.N), "boost", w.Who(m), name, change.N, turns)
	}
}

// WearOff takes a game turn off each of a member's conditions.
func (f *Fights) WearOff(m *state.Member) {
	for _, kind := range condition.OfMember(m).Wear(func(*condition.Kind) bool { return true }) {
		f.w.Tell(view.Good, "recovered", f.w.Who(m), kind.ID)
	}
}

// wearOff takes one of a creature's own turns off its conditions. Of those that decide its
// turns, only the one that does so now is spent; it is returned, or nil. A signalled attack
// falls unless the creature is idle.
func wearOff(e *state.Entity) *condition.Kind {
	held := condition.OfCreature(e)
	decides := held.With(condition.Idle)
	if decides == nil && e.Signal == nil {
		decides = held.With(condition.Overrules)
	}
	held.Wear(func(kind *condition.Kind) bool { return kind == decides || kind.Effects&condition.Overrules == 0 })
	return decides
}

// overruled plays a member's part in a round if a condition decides it, and reports whether one did.
func (f *Fights) overruled(m *state.Member) bool {
	held := condition.OfMember(m)
	if !held.Has(condition.Idle) && held.Has(condition.Turncoat) {
		f.turnOnFriends(m)
	}
	return held.Has(condition.Overrules)
}

// turnOnFriends is a turncoat member's round: mostly idle, sometimes worse.
func (f *Fights) turnOnFriends(m *state.Member) {
	const chance = 40
	w, st := f.w, f.w.State()
	friend := st.Party[st.Dice.Intn(len(st.Party))]
	if friend == m || !st.Dice.Chance(chance) {
		w.TellBlow(view.Bad, "turncoat_idles", w.Who(m))
		return
	}
	f.land(blow{
		by: member(m), at: member(friend), force: fixed(BareHands.Damage.Roll.Throw(&st.Dice)), pierces: true, cause: w.Words(tell.Of("cause_turncoat")),
		report: func(_ bool, damage int) { w.TellBlow(view.Bad, "turncoat_hits", w.Who(m), w.Who(friend), damage) },
	})
}

// turnOnFellows has a turncoat creature strike an enemy beside it.
func (f *Fights) turnOnFellows(e *state.Entity) {
	w := f.w
	for _, direction := range grid.Directions {
		other := w.Level().CreatureAt(e.Pos.Step(direction))
		if other == nil || other == e || !world.Threatens(other) {
			continue
		}
		f.land(blow{by: creature(e), at: creature(other), force: fixed(w.Hooks.Amount(w.Conduct(e).Damage)), report: func(_ bool, damage int) {
			if w.Sight.Sees(e) {
				w.TellBlow(view.Good, "turns_on_fellow", w.Noun(e), w.Noun(other), damage)
			}
		}})
		return
	}
}
