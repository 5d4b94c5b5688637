package fight

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/condition"
	"gloam/core/internal/folk"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Afflict gives a member a built-in condition for at least some turns.
func (f *Fights) Afflict(m *state.Member, kind *condition.Kind, turns int) {
	held := condition.OfMember(m)
	if member(m).immune(f.w, kind.ID) {
		return
	}
	if turns > 0 && held.Turns(kind.ID) == 0 {
		f.w.Tell(view.Danger, "afflicted", f.w.Who(m), kind.ID)
		f.w.Result.Novel = true
	}
	held.Dose(kind, turns)
}

// inflict gives anyone a dose of a declared condition, for some turns or with 0 for its own time.
func (f *Fights) inflict(c combatant, id string, turns int) {
	w, def := f.w, world.Need(f.w, "condition", &f.w.Campaign().Conditions, id)
	if !c.present(w) || c.immune(w, id) {
		return
	}
	kind, held := def.Kind(), c.conditions()
	if turns == 0 && def.Lasts.Zero() {
		turns = condition.UntilCured
	} else if turns == 0 {
		turns = w.Hooks.Amount(def.Lasts)
	}
	if turns = f.againstBoss(c, kind, turns); turns <= 0 {
		return
	}
	f.cure(c, def.Cures...)
	if held.Turns(id) == 0 {
		f.tellCondition("condition_begins", c, def)
		// One that only tells in a fight stops no walk outside one.
		w.Result.Novel = w.Result.Novel || c.member != nil && Harmful(def) && (def.OnTurn != nil || def.Rooted || w.Sight.Menace(world.CalmDistance) != nil)
	}
	if held.Dose(kind, turns); c.creature != nil && kind.Effects&condition.Overrules != 0 {
		c.creature.Signal = nil
	}
}

// againstBoss is the turns for which a condition takes hold: a boss mostly shrugs off the built-in
// ones, though with intents a stun is sure of its one turn.
func (f *Fights) againstBoss(c combatant, kind *condition.Kind, turns int) int {
	switch {
	case !c.isBoss(f.w) || kind != condition.BuiltIn(kind.ID):
		return turns
	case kind.BossChance == 0 || !f.w.Campaign().Intents && !f.w.State().Dice.Chance(kind.BossChance):
		return 0
	}
	return kind.BossTurns
}

// Harmful reports whether a condition plainly does its bearer no good.
func Harmful(def *campaign.Condition) bool {
	sum := def.Armour + def.Damage + def.Speed
	for _, change := range def.Stats {
		sum += change
	}
	return sum < 0 || def.Idle || def.Rooted || def.Exposed || def.Turncoat || hurts(def.OnTurn)
}

func (f *Fights) cure(c combatant, ids ...string) {
	for _, id := range ids {
		world.Need(f.w, "condition", &f.w.Campaign().Conditions, id)
	}
	f.tellEnded(c, c.conditions().End(func(held condition.Held) bool { return slices.Contains(ids, held.ID) }))
}

// tellCondition adds to the sentence before, if that says the same of someone else.
func (f *Fights) tellCondition(id tell.ID, c combatant, def *campaign.Condition) {
	w, events := f.w, f.w.Result.Events
	if c.creature != nil && !(w.Places.Here(c.creature) && w.Sight.Sees(c.creature)) {
		return
	}
	name, adjective := def.Name, def.Adjective
	if def.Standard {
		adjective = w.Words(tell.Of("condition", def.ID))
	}
	if last := len(events) - 1; last >= 0 && events[last].ID == id && events[last].Args[2] == name {
		// Two of a kind that have only just come into sight have no numbers yet, and their rows tell the rest.
		if whom := events[last].Args[0].([]tell.Noun); !slices.Contains(whom, c.noun(w)) {
			events[last].Args[0] = append(whom, c.noun(w))
		}
		return
	}
	tone, whom := view.Ordinary, []tell.Noun{c.noun(w)}
	if c.member != nil && Harmful(def) && id == "condition_begins" {
		tone = view.Bad
	}
	if id == "condition_begins" {
		w.TellBlow(tone, "condition_begins", whom, whom[0].You, name, adjective)
	} else {
		w.TellBlow(tone, "condition_ends", whom, whom[0].You, name, adjective)
	}
}

func (f *Fights) tellEnded(c combatant, ids []string) {
	for _, id := range ids {
		switch def := f.w.Campaign().Conditions.Get(id); {
		case c.member == nil:
		case def == nil || def.Standard:
			f.w.Tell(view.Good, "recovered", c.noun(f.w), id)
		case def.OnTurn != nil || def.Kind().Effects != 0 || len(def.Kind().Changes) > 0:
			// The end of what changed nothing is no news.
			f.tellCondition("condition_ends", c, def)
		}
	}
}

// daze is a skill's stun or charm taking hold of a creature afresh, however long it had left. It loses the attack that it had signalled.
func (f *Fights) daze(m *state.Member, skill string, e *state.Entity, kind *condition.Kind, turns int) {
	w := f.w
	if turns = f.againstBoss(creature(e), kind, turns); turns == 0 || creature(e).immune(w, kind.ID) {
		w.TellBlow(view.Ordinary, "skill_shrugged_off", w.Who(m), skill, w.Noun(e))
		return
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
	if change.ID != condition.Armour && change.ID != condition.Damage {
		stat := world.Need(w, "stat", &w.Campaign().Stats, change.ID)
		name, hidden = tell.Text(stat.Name), stat.Hidden
	}
	if condition.OfMember(m).Boost(change.ID, change.N, turns); !hidden {
		w.Tell(world.ToneOf(change.N), "boost", w.Who(m), name, change.N, turns)
	}
}

// work sets off each condition's on_turn, once for each dose.
func (f *Fights) work(c combatant) {
	for _, held := range c.conditions().Named() {
		if def := f.w.Campaign().Conditions.Get(held.ID); def != nil && def.OnTurn != nil {
			for range held.Doses {
				f.befall(c, def.OnTurn, c.focus(def.Name))
			}
		}
	}
}

// WearOff is a game turn of each of a member's conditions.
func (f *Fights) WearOff(m *state.Member) {
	if f.work(member(m)); f.w.InParty(m) {
		f.tellEnded(member(m), condition.OfMember(m).Wear(func(condition.Held) bool { return true }))
	}
}

// overruling spends a turn of the condition that decides a creature's turn, and returns it, or the
// zero one. A signalled attack falls unless the creature is idle.
func overruling(e *state.Entity) condition.Held {
	held := condition.OfCreature(e)
	decides := held.With(condition.Idle)
	if decides.ID == "" && e.Signal == nil {
		decides = held.With(condition.Overrules)
	}
	if decides.ID != "" {
		held.Wear(func(other condition.Held) bool { return other.ID == decides.ID })
	}
	return decides
}

// wearOff is a turn of a creature's other conditions. It follows its act, so that they count as they were shown.
func (f *Fights) wearOff(e *state.Entity) {
	if len(e.Conditions) > 0 {
		f.work(creature(e))
		condition.OfCreature(e).Wear(func(held condition.Held) bool { return held.Effects&condition.Overrules == 0 })
	}
}

// MustWalk refuses a step while a member is rooted.
func (f *Fights) MustWalk() {
	if m := f.Foresight().Rooted(); m != nil {
		f.w.Decline("rooted", f.w.Who(m), f.w.Campaign().Conditions.Get(condition.OfMember(m).With(condition.Rooted).ID).Name)
	}
}
