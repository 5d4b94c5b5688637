package bot

import (
	"slices"

	"gloam/core/view"
)

// withoutLedger is a turn as it is to one who reads nothing of what has been found out about anyone, nor the odds that follow from that.
func withoutLedger(turn view.Turn) *view.Turn {
	forget := func(m view.Member) view.Member {
		m.Stats, m.Claim, m.Evidence, m.Tells = nil, view.Claim{}, nil, nil
		return m
	}
	turn.Party, turn.Choices = slices.Clone(turn.Party), slices.Clone(turn.Choices)
	for i, m := range turn.Party {
		turn.Party[i] = forget(m)
	}
	for i := range turn.Choices {
		choice := &turn.Choices[i]
		if choice.Odds = nil; choice.Recruit != nil {
			choice.Recruit = new(forget(*choice.Recruit))
		}
	}
	return &turn
}

// ponder pencils in what a member's new tells suggest.
func ponder(c *Careful) string {
	for _, m := range c.turn.Party {
		if c.pondered[m.ID] == len(m.Tells) {
			continue
		}
		c.pondered[m.ID] = len(m.Tells)
		secrets := ""
		for _, guess := range m.Secrets {
			if hunch := c.seat.Hunch(m.ID, guess.Kind); !guess.Known && hunch != "" && hunch != guess.ID {
				secrets += " " + hunch
			}
		}
		if secrets != "" {
			return "guess " + m.ID + secrets
		}
	}
	return ""
}

// pickGain takes a skill that the member seems to have the stats for, and otherwise a knack.
func pickGain(c *Careful, open []view.Choice) view.Choice {
	const whim = 30
	return bestOf(open, func(choice view.Choice) int {
		score := c.rng.Intn(whim)
		if skill := choice.Skill; skill != nil {
			score += (mastery(c.member(choice.Member), *skill) - whim) / 2
			if skill.Purpose != view.ForChecks && skill.Purpose != view.ForOther {
				score += whim / 2
			}
		}
		return score
	})
}
