package fight

import (
	"gloam/core/internal/condition"
	"gloam/core/internal/grid"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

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
		var force int
		w.Within(world.About(e), func() { force = w.Hooks.Amount(w.Conduct(e).Damage) })
		f.land(blow{by: creature(e), at: creature(other), force: fixed(force), report: func(_ bool, damage int) {
			if w.Sight.Sees(e) {
				w.TellBlow(view.Good, "turns_on_fellow", w.Noun(e), w.Noun(other), damage)
			}
		}})
		return
	}
}
