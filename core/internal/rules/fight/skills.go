package fight

import (
	"cmp"
	"slices"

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

// UseSkill is `use SKILL on TARGET` in a campaign without intents: the rest fight too, if the target is beside them.
func (f *Fights) UseSkill(a state.Action) {
	f.Perform(a)
	if e := f.quarry; e != nil && !e.Removed && !condition.OfCreature(e).Has(condition.Turncoat) && !f.w.Over() && f.w.Sight.Near(e, 1) {
		f.round(e)
	}
}

// Perform is one member's use of a skill, outside a check.
func (f *Fights) Perform(a state.Action) {
	skill := f.w.Campaign().Skills.Get(a.What)
	switch {
	case skill == nil:
		f.w.Decline("no_such_skill")
	case skill.Hostile():
		f.useOnEnemy(f.Occupy(f.skillUser(skill, a.Member).ID), skill, a)
	case skill.Heal.Zero() && skill.Use == nil:
		f.w.Decline("skill_for_checks", skill.Name)
	default:
		f.useOnFriend(f.Occupy(f.skillUser(skill, a.Member).ID), skill, a.Target)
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
		case known == nil, named == 0 && slices.Contains(f.busy, m):
		case ruled.ID != "":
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
	f.w.Pay(m, skill)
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

// skillMark is what a skill is aimed at. It refuses one that the skill cannot reach, or is sure to do nothing to.
func (f *Fights) skillMark(skill *campaign.Skill, a state.Action) mark {
	aimed, found := f.Sights.markOf(a, skill.Range)
	if !found {
		f.w.Decline("skill_needs_enemy", skill.Name, skill.Range)
	}
	f.Sights.mustReach(aimed, skill.Name, skill.Range, false)
	if e := aimed.creature; e != nil && f.Sights.fightable(e) && f.futile(skill, e) {
		f.w.Decline("skill_futile", skill.Name, f.w.Noun(e))
	}
	return aimed
}

func (f *Fights) useOnEnemy(m *state.Member, skill *campaign.Skill, a state.Action) {
	w, trial, aimed := f.w, "use "+skill.ID, f.skillMark(skill, a)
	if e := aimed.creature; e != nil && f.Sights.fightable(e) {
		if w.Deed, trial = state.Attack, e.Def; f.quarry == nil {
			f.quarry = e
		}
		f.engage(e)
	}
	f.exert(m, skill, trial)
	if aimed.creature == nil || skill.Covers() {
		w.TellBlow(view.Ordinary, "skill_used", w.Who(m), skill.Name)
	}
	f.deliver(f.aimedAt(assault{
		by: member(m), strike: &skill.Strike,
		blow: func(at combatant) blow { return f.skillBlow(m, skill, at) },
		focus: func(at combatant) world.Focus {
			if at.member != nil {
				return at.focus(skill.Name)
			}
			return world.About(at.creature).For(m).With("target", state.Handle(at.creature.ID)).With("user", state.Handle(m.ID))
		},
		after: func(at combatant) {
			if at.creature == nil {
				return
			}
			if kind, turns := skill.Dazes(); kind != nil && !at.creature.Removed {
				f.daze(m, skill.Name, at.creature, kind, turns)
			}
			w.Apply(skill.Use)
		},
	}, aimed, skill.Range))
}

// futile reports whether a skill is sure to do nothing to a creature. Without intents, only an immunity says so.
func (f *Fights) futile(skill *campaign.Skill, e *state.Entity) bool {
	w, c, ids := f.w, creature(e), slices.Clip(skill.Inflicts)
	if kind, _ := skill.Dazes(); kind != nil {
		ids = append(ids, kind.ID)
	}
	warns := w.Campaign().Intents
	takes := func(id string) bool {
		return !c.immune(w, id) && !(warns && c.isBoss(w) && id == condition.Charmed.ID)
	}
	hurts := !skill.Damage.Zero() && (!warns || skill.Pierces || c.resistance(w, skill.ID) < 100)
	return !hurts && !slices.ContainsFunc(ids, takes) && (skill.Pushes == 0 || !f.Pushes.Pushable(e)) && skill.Use == nil && skill.Leaves == "" && !skill.Covers()
}

func (f *Fights) skillBlow(m *state.Member, skill *campaign.Skill, at combatant) blow {
	w := f.w
	primary, secondary := skill.Pair()
	b := blow{
		by: member(m), at: at, source: skill.ID, defence: folk.Dexterity, cause: skill.Name,
		aim: skillAim + skill.Bonus + mastery(m, skill, 1) + folk.Form(m) + f.things.Gear(m, primary, secondary),
		report: func(hit bool, damage int) {
			switch {
			case skill.Covers():
				f.tellLoss(at, damage, "")
			case hit:
				w.TellBlow(view.Good, "skill_hits", w.Who(m), skill.Name, at.noun(w), damage)
			default:
				w.TellBlow(view.Ordinary, "skill_fails", w.Who(m), skill.Name, at.noun(w))
			}
		},
	}
	if kind, _ := skill.Dazes(); kind != nil {
		b.defence = kind.Resisted
	} else if len(skill.Inflicts) > 0 && skill.Damage.Zero() {
		b.defence = cmp.Or(w.Campaign().Conditions.Get(skill.Inflicts[0]).ResistedBy, folk.Dexterity)
	}
	if !skill.Damage.Zero() {
		b.force = func() int { return w.Hooks.Amount(skill.Damage) + mastery(m, skill, 3) }
	}
	return b
}
