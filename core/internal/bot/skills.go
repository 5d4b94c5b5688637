package bot

import (
	"slices"

	"gloam/core/view"
)

// health is the party's health, as a percentage.
func health(party []view.Member) int {
	now, most := 0, 0
	for _, m := range party {
		now, most = now+m.HP, most+m.MaxHP
	}
	return 100 * now / max(most, 1)
}

func healthOf(m view.Member) int { return 100 * m.HP / max(m.MaxHP, 1) }

func mostHurt(party []view.Member) view.Member {
	return slices.MinFunc(party, func(a, b view.Member) int { return healthOf(a) - healthOf(b) })
}

// bestUser is the command with which whoever is best at a wanted skill uses it, or "".
func (c *Careful) bestUser(on string, wanted func(view.Member, view.Skill) bool) (line string) {
	best := 0
	for _, m := range c.turn.Party {
		for _, skill := range m.Skills {
			bleeds := skill.Cost["health"] > 0 && (healthOf(m) < 75 || m.HP < 4*skill.Cost["health"])
			if !skill.Ready || bleeds || m.Unwilling || !wanted(m, skill) {
				continue
			}
			command := c.try("have " + m.ID + " use " + skill.ID + on)
			if score := mastery(m, skill); command != "" && (line == "" || score > best) {
				line, best = command, score
			}
		}
	}
	return line
}

// combatSkill spends a skill where it does more than a plain blow would.
func (c *Careful) combatSkill(target view.Thing, crowd int) string {
	const controlLasts = 3
	known, on := c.foes[target.Ref], " on "+target.Ref
	serious := target.Danger >= fair || crowd > 1
	cornered := c.threatened(position(c.turn))
	if cornered || serious && !isBoss(target) && target.Distance <= 1 && target.Health > 30 && c.turn.Turn >= known.controlled+controlLasts {
		line := c.bestUser(on, func(m view.Member, skill view.Skill) bool {
			return skill.Purpose == view.ForControl && skill.Range >= target.Distance && (cornered || mastery(m, skill) >= -10)
		})
		if line != "" {
			known.controlled = c.turn.Turn
			return line
		}
	}
	return c.bestUser(on, func(m view.Member, skill view.Skill) bool {
		if skill.Purpose != view.ForAttack || skill.Range < max(target.Distance, 1) || !serious && !hasPlenty(m, skill) {
			return false
		}
		// A skill does about as much as a weapon of this power.
		skillPower := 45 + 10*skill.Rank + (mastery(m, skill)-10*skill.Rank)/3
		weapon := c.held(m, "weapon")
		return target.Distance > 1 && !isBoss(target) || !isQuestWeapon(weapon) && weapon.Power < skillPower && target.Distance <= 1
	})
}

// hasPlenty reports whether a member would still have half of each pool after a skill.
func hasPlenty(m view.Member, skill view.Skill) bool {
	return skill.Cost["health"] == 0 && !slices.ContainsFunc(m.Pools, func(pool view.Pool) bool {
		return skill.Cost[pool.ID] > 0 && 2*(pool.Now-skill.Cost[pool.ID]) < pool.Max
	})
}

func (c *Careful) healingSkill() string {
	return c.tryFor("heal", 40, 2000, c.bestUser("", func(_ view.Member, skill view.Skill) bool { return skill.Purpose == view.ForHealing }))
}

// rotate puts in front whoever can best take the blows. It takes no time.
func (c *Careful) rotate() string {
	if c.turn.Party[0].Position != "" {
		return ""
	}
	toughness := func(m view.Member) int {
		tough := m.HP * (100 + c.held(m, "armour").Power)
		if isQuestWeapon(c.held(m, "weapon")) {
			tough = 2 * tough / 3
		}
		return tough
	}
	best := slices.MaxFunc(c.turn.Party, func(a, b view.Member) int { return toughness(a) - toughness(b) })
	if 10*toughness(best) <= 11*toughness(c.turn.Party[0]) {
		return ""
	}
	return c.try("lead " + best.ID)
}

// firstAid spends a turn of a fight on an item or on healing, when that is worth a round of blows.
func (c *Careful) firstAid(target view.Thing) string {
	worst := mostHurt(c.turn.Party)
	lull := target.Distance > 1
	critical := healthOf(worst) <= 50 && lull || healthOf(worst) <= 35 && (target.Danger > slight || target.Health > 50)
	var cure view.Item
	for _, item := range c.turn.Inventory {
		line := ""
		switch boost := "boost " + target.Ref + item.ID; {
		case item.Purpose == view.ForHealing:
			if item.Useful && item.Power >= cure.Power && c.try("use "+item.Ref) != "" {
				cure = item
			}
		case item.Useful:
			if line = c.use(item, ""); line == "" {
				line = c.use(item, " on "+target.Ref)
			}
		case item.Slot != "" || target.Danger < dangerous && !isBoss(target) || target.Distance > 2:
		case item.Purpose == view.ForAttack:
			line = c.tryFor(boost, 1, 1, "use "+item.Ref+" on "+c.champion().ID)
		case item.Purpose == view.ForDefence:
			line = c.tryFor(boost, 1, 1, "use "+item.Ref)
		}
		if line != "" {
			return line
		}
	}
	// In reach of the enemy, a cure must give more than the lost turn takes.
	if critical && cure.ID != "" && (lull || cure.Power >= c.foes[target.Ref].toll()) {
		return c.use(cure, "")
	}
	if critical && (lull || c.foes[target.Ref].toll() <= 30 && target.Health > 50) {
		return c.healingSkill()
	}
	return ""
}

// champion is whoever has the best weapon.
func (c *Careful) champion() view.Member {
	return slices.MaxFunc(c.turn.Party, func(a, b view.Member) int { return merit(c.held(a, "weapon")) - merit(c.held(b, "weapon")) })
}
