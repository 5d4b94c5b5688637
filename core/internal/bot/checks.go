package bot

import (
	"slices"

	"gloam/core/view"
)

// Bonuses here are in tenths of a point on the dice.
const (
	ordinaryStat = 100
	// noSkill is below any skill's bonus.
	noSkill = -160
)

// believed is the middle of what the ledger says of a stat, or failing that, leans with the rumour.
func believed(m view.Member, stat string) int {
	const rumoured = 60
	known, begun := m.Stats[stat]
	switch {
	case !begun && m.Claim.Stat == stat && m.Claim.High:
		return ordinaryStat + rumoured
	case !begun && m.Claim.Stat == stat:
		return ordinaryStat - rumoured
	case !begun:
		return ordinaryStat
	}
	// Stats bunch in the middle, so a wide range says less than its midpoint.
	width := known.High - known.Low
	return (5*(known.Low+known.High)*20 + ordinaryStat*width) / (20 + width)
}

// mastery is the bonus that a member is believed to have with a skill, fit aside.
func mastery(m view.Member, skill view.Skill) int {
	sum := 0
	for _, stat := range skill.Stats {
		sum += believed(m, stat) - ordinaryStat
	}
	return sum/max(len(skill.Stats), 1) + 10*(skill.Rank-m.Weariness-m.Overwork)
}

// skillBonus breaks ties in favour of a skill that costs nothing.
func skillBonus(check *view.Check, m view.Member, skill view.Skill) int {
	return mastery(m, skill) + 10*(check.Fits[skill.ID]-skill.Tiredness) - 2*len(skill.Cost) - 5*skill.Cost["health"]
}

// bareBonus is what a member is believed to bring to a trial without a skill. An untried stat is worth a little more, for what it will teach.
func bareBonus(check *view.Check, m view.Member) int {
	const curiosity = 4
	return mastery(m, view.Skill{Stats: check.Stats}) + curiosity*len(slices.DeleteFunc(slices.Clone(check.Stats), func(stat string) bool { return m.Stats[stat].High != 0 }))
}

func memberBonus(check *view.Check, m view.Member) int {
	best := noSkill
	if check.Bare {
		best = bareBonus(check, m)
	} else if len(m.Skills) == 0 {
		return 0
	}
	for _, skill := range m.Skills {
		if _, fits := check.Fits[skill.ID]; skill.Ready && fits {
			best = max(best, skillBonus(check, m, skill))
		}
	}
	return best
}

// chance is the percentage of success in a choice's check, taking it for an
// ordinary one unless the odds are shown.
func (c *Careful) chance(choice view.Choice) int {
	if choice.Odds != nil {
		return choice.Odds.Success
	}
	best := noSkill
	for _, m := range c.turn.Party {
		best = max(best, memberBonus(choice.Check, m))
	}
	// Two ten-sided dice reach 12 in 45 throws of 100, and a point is worth about 8 more.
	return min(max(45+8*best/10, 0), 100)
}

// pickMember goes by the best skill, and spares whoever a failure might kill.
func (c *Careful) pickMember(open []view.Choice) view.Choice {
	return bestOf(open, func(choice view.Choice) int {
		m := c.member(choice.ID)
		score := memberBonus(c.turn.Check, m)
		if choice.Odds != nil {
			score = (score + 10*choice.Odds.Success/8) / 2
		}
		return score - 8*max(5-m.HP, 0)
	})
}

func (c *Careful) pickSkill(open []view.Choice) view.Choice {
	m := c.member(c.sitting.member)
	return bestOf(open, func(choice view.Choice) int {
		at := slices.IndexFunc(m.Skills, func(skill view.Skill) bool { return skill.ID == choice.ID })
		if at < 0 {
			return bareBonus(c.turn.Check, m)
		}
		return skillBonus(c.turn.Check, m, m.Skills[at])
	})
}

// member finds one by id, or else the first who is free to act.
func (c *Careful) member(id string) view.Member {
	party := c.turn.Party
	at := slices.IndexFunc(party, func(m view.Member) bool { return m.ID == id })
	if at < 0 {
		at = slices.IndexFunc(party, func(m view.Member) bool { return !m.Unwilling })
	}
	return party[max(at, 0)]
}

// bestOf returns the first of the choices with the highest score.
func bestOf(choices []view.Choice, score func(view.Choice) int) view.Choice {
	best, highest := choices[0], score(choices[0])
	for _, choice := range choices[1:] {
		if next := score(choice); next > highest {
			best, highest = choice, next
		}
	}
	return best
}
