package rules

import (
	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// useSkill is `use SKILL on TARGET`, outside a check.
func (g *Game) useSkill(a state.Action) {
	skill := g.c.Skills.Get(a.What)
	if skill == nil {
		g.decline("Nobody has that skill.")
	}
	if !skill.Hostile() && skill.Heal.Zero() && skill.Use == nil {
		g.decline("%s is for checks in events; it does nothing here.", text.Capital(skill.Name))
	}
	user := g.skillUser(skill, a.Member)
	if skill.Hostile() {
		g.useOnEnemy(user, skill, a.Target)
		return
	}
	focus := Focus{Member: user}.with("user", state.Handle(user.ID))
	patient, _ := g.Find(a.Target).(*state.Member)
	switch {
	case patient != nil:
		focus.Member = g.member(patient.ID)
	case a.Target != 0 && skill.Use == nil:
		g.decline("%s helps the party's own, and does nothing to an enemy.", text.Capital(skill.Name))
	case !skill.Heal.Zero() && g.MostHurt() != nil:
		focus.Member = g.MostHurt()
	}
	if m := focus.Member; skill.Use == nil && m.HP == m.MaxHP {
		g.decline("There is no wound for %s to mend.", skill.Name)
	}
	if a.Target != 0 {
		focus = focus.with("target", state.Handle(a.Target))
	}
	g.exert(user, skill, "use "+skill.ID)
	g.sayf(view.Ordinary, "%s uses %s.", user.Name, skill.Name)
	g.within(focus, func() {
		if !skill.Heal.Zero() {
			g.Heal(focus.Member, max(g.Amount(skill.Heal)+g.mastery(user, skill, 3), 1))
		}
	})
	g.applyAbout(focus, skill.Use)
}

// skillUser is the member who was named, or else the best at it who can pay.
func (g *Game) skillUser(skill *campaign.Skill, named int) (best *state.Member) {
	reason := "Nobody in the party has " + skill.Name + "."
	for _, m := range g.st.Party {
		known := m.Skill(skill.ID)
		switch {
		case named != 0 && m.ID != named:
		case known == nil && named != 0:
			reason = m.Name + " doesn't have " + skill.Name + "."
		case known == nil:
		case m.Charmed > 0:
			reason = m.Name + " is charmed, and won't."
		case folk.Shortfall(m, skill) != "":
			reason = m.Name + " hasn't enough " + g.c.Pools.Get(folk.Shortfall(m, skill)).Name + " for " + skill.Name + "."
		case best == nil || known.Rank > best.Skill(skill.ID).Rank:
			best = m
		}
	}
	if best == nil {
		g.decline("%s", reason)
	}
	return best
}

// mastery is what a member's rank and stats add to a skill, with the stats in
// steps of some size.
func (g *Game) mastery(m *state.Member, skill *campaign.Skill, step int) int {
	primary, secondary := attempt{skill: skill}.stats()
	return m.Skill(skill.ID).Rank + folk.Edge((folk.Stat(m, primary)+folk.Stat(m, secondary))/2, step)
}

func (g *Game) exert(m *state.Member, skill *campaign.Skill, trial string) {
	folk.Pay(m, skill)
	g.tire(m, 2)
	g.practise(m, skill, 1)
	for _, stat := range skill.Stats {
		g.learnOf(m, stat, trial)
	}
}

func (g *Game) useOnEnemy(m *state.Member, skill *campaign.Skill, target int) {
	e := g.Menace(skill.Range)
	if target != 0 {
		e, _ = g.Find(target).(*state.Entity)
	}
	switch {
	case e == nil || e.Creature == nil:
		g.decline("%s needs an enemy within %s.", text.Capital(skill.Name), text.Count(skill.Range, "step"))
	case !e.Hostile && g.conduct(e).Damage.Zero():
		g.decline("Violence won't help with %s.", g.The(e))
	case !g.Near(e, skill.Range):
		g.decline("%s is out of range: %s reaches %s.", text.Capital(g.The(e)), skill.Name, text.Count(skill.Range, "step"))
	}
	g.deed = state.Attack
	g.engage(e)
	g.exert(m, skill, e.Def)
	defence := folk.Dexterity
	if skill.Charms > 0 {
		defence = folk.Willpower
	}
	primary, secondary := attempt{skill: skill}.stats()
	total := g.twoDice() + g.mastery(m, skill, 1) + folk.Form(m) + g.gear(m, primary, secondary)
	if total < toHit-1+folk.Edge(e.Stats[defence], 2) {
		g.blow(view.Ordinary, "%s's %s fails against %s.", m.Name, skill.Name, g.The(e))
	} else {
		focus := Focus{Self: state.Handle(e.ID), Member: m}.with("target", state.Handle(e.ID)).with("user", state.Handle(m.ID))
		g.within(focus, func() { g.landSkill(m, skill, e) })
	}
	if !e.Removed && e.Charmed == 0 && !g.over() && g.Near(e, 1) {
		g.round(e, m)
	}
}

func (g *Game) landSkill(m *state.Member, skill *campaign.Skill, e *state.Entity) {
	if !skill.Damage.Zero() {
		damage := g.getsThrough(e, g.Amount(skill.Damage)+g.mastery(m, skill, 3), skill.ID)
		g.blow(view.Good, "%s's %s hits %s for %d.", m.Name, skill.Name, g.The(e), damage)
		g.Damage(e, damage, m)
	}
	boss := g.c.Creatures.Get(e.Def).Type == "boss"
	switch {
	case e.Removed || skill.Stuns == 0 && skill.Charms == 0:
	case boss && (skill.Charms > 0 || !g.st.Dice.Chance(25)):
		g.blow(view.Ordinary, "%s shrugs off %s's %s.", g.The(e), m.Name, skill.Name)
	case skill.Charms > 0:
		e.Charmed, e.Signal = skill.Charms, nil
		g.blow(view.Good, "%s's %s charms %s.", m.Name, skill.Name, g.The(e))
	default:
		if e.Stunned, e.Signal = skill.Stuns, nil; boss {
			e.Stunned = 1
		}
		g.blow(view.Good, "%s's %s stuns %s.", m.Name, skill.Name, g.The(e))
	}
	if skill.Use != nil {
		g.Apply(skill.Use)
	}
}
