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

// skillAim is what a skill adds to its aim, over a weapon.
const skillAim = 1

// UseSkill is `use SKILL on TARGET`, outside a check.
func (f *Fights) UseSkill(a state.Action) {
	skill := f.w.Campaign().Skills.Get(a.What)
	switch {
	case skill == nil:
		f.w.Decline("no_such_skill")
	case skill.Hostile():
		f.useOnEnemy(f.skillUser(skill, a.Member), skill, a.Target)
	case skill.Heal.Zero() && skill.Use == nil:
		f.w.Decline("skill_for_checks", skill.Name)
	default:
		f.useOnFriend(f.skillUser(skill, a.Member), skill, a.Target)
	}
}

// skillUser is the member who was named, or else the best at it who can pay.
func (f *Fights) skillUser(skill *campaign.Skill, named int) (best *state.Member) {
	w, why := f.w, tell.Of("nobody_has_skill", skill.Name)
	for _, m := range w.State().Party {
		known, ruled := m.Skill(skill.ID), condition.OfMember(m).With(condition.Overrules)
		switch {
		case named != 0 && m.ID != named:
		case known == nil && named != 0:
			why = tell.Of("lacks_skill", w.Who(m), skill.Name)
		case known == nil:
		case ruled != nil:
			why = tell.Of("will_not", w.Who(m), ruled.ID)
		case folk.Shortfall(m, skill) != "":
			why = tell.Of("cannot_pay", w.Who(m), w.Campaign().Pools.Get(folk.Shortfall(m, skill)).Name, skill.Name)
		case best == nil || known.Rank > best.Skill(skill.ID).Rank:
			best = m
		}
	}
	if best == nil {
		w.Decline(why.ID, why.Args...)
	}
	return best
}

// mastery is what a member's rank and stats add to a skill, with the stats in steps of some size.
func mastery(m *state.Member, skill *campaign.Skill, step int) int {
	primary, secondary := skill.Pair()
	return m.Skill(skill.ID).Rank + folk.Edge((folk.Stat(m, primary)+folk.Stat(m, secondary))/2, step)
}

func (f *Fights) exert(m *state.Member, skill *campaign.Skill, trial string) {
	folk.Pay(m, skill)
	f.party.Tire(m, 2)
	f.party.Practise(m, skill, 1)
	for _, stat := range skill.Stats {
		f.party.Learn(m, stat, trial)
	}
}

func (f *Fights) useOnFriend(user *state.Member, skill *campaign.Skill, target int) {
	w, focus := f.w, world.Focus{Member: user}.With("user", state.Handle(user.ID))
	switch {
	case w.Member(target) != nil:
		focus.Member = w.NeedMember(target)
	case target != 0 && skill.Use == nil:
		w.Decline("skill_for_friends", skill.Name)
	case !skill.Heal.Zero() && w.MostHurt() != nil:
		focus.Member = w.MostHurt()
	}
	if m := focus.Member; skill.Use == nil && m.HP == m.MaxHP {
		w.Decline("no_wound_for_skill", skill.Name)
	}
	if target != 0 {
		focus = focus.With("target", state.Handle(target))
	}
	f.exert(user, skill, "use "+skill.ID)
	w.Tell(view.Ordinary, "skill_used", w.Who(user), skill.Name)
	if !skill.Heal.Zero() {
		w.Within(focus, func() { f.party.Heal(focus.Member, max(w.Hooks.Amount(skill.Heal)+mastery(user, skill, 3), 1)) })
	}
	w.ApplyAbout(focus, skill.Use)
}

// useOnEnemy is a skill's blow, and then the rest of the round.
func (f *Fights) useOnEnemy(m *state.Member, skill *campaign.Skill, target int) {
	w, e := f.w, f.w.Sight.Menace(skill.Range)
	if target != 0 {
		e = w.Entity(target)
	}
	if e == nil || e.Creature == nil {
		w.Decline("skill_needs_enemy", skill.Name, skill.Range)
	}
	if f.mustBeFightable(e); !w.Sight.Near(e, skill.Range) {
		w.Decline("out_of_range", w.Noun(e), skill.Name, skill.Range)
	}
	w.Deed = state.Attack
	f.engage(e)
	f.exert(m, skill, e.Def)
	w.Within(world.About(e).For(m).With("target", state.Handle(e.ID)).With("user", state.Handle(m.ID)), func() {
		if !f.land(f.skillBlow(m, skill, e)) {
			return
		}
		if kind, turns := skill.Inflicts(); kind != nil && !e.Removed {
			f.inflict(m, skill.Name, e, kind, turns)
		}
		w.Apply(skill.Use)
	})
	if !e.Removed && !condition.OfCreature(e).Has(condition.Turncoat) && !w.Over() && w.Sight.Near(e, 1) {
		f.round(e, m)
	}
}

func (f *Fights) skillBlow(m *state.Member, skill *campaign.Skill, e *state.Entity) blow {
	w := f.w
	primary, secondary := skill.Pair()
	b := blow{
		by: member(m), at: creature(e), source: skill.ID, defence: folk.Dexterity,
		aim: skillAim + mastery(m, skill, 1) + folk.Form(m) + f.things.Gear(m, primary, secondary),
		report: func(hit bool, damage int) {
			if hit {
				w.TellBlow(view.Good, "skill_hits", w.Who(m), skill.Name, w.Noun(e), damage)
			} else {
				w.TellBlow(view.Ordinary, "skill_fails", w.Who(m), skill.Name, w.Noun(e))
			}
		},
	}
	if kind, _ := skill.Inflicts(); kind != nil {
		b.defence = kind.Resisted
	}
	if !skill.Damage.Zero() {
		b.force = func() int { return w.Hooks.Amount(skill.Damage) + mastery(m, skill, 3) }
	}
	return b
}
