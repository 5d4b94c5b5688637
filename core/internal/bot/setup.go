package bot

import (
	"slices"

	"gloam/core/internal/dice"
	"gloam/core/view"
)

// pickInSetup takes the default options, any leader, and the best party that the points buy.
func (c *Careful) pickInSetup(open []view.Choice) view.Choice {
	if c.turn.Pause == view.AtRace || c.turn.Pause == view.AtCalling {
		return pick(&c.rng, open)
	}
	forHire := slices.DeleteFunc(slices.Clone(open), func(choice view.Choice) bool { return choice.Recruit == nil || choice.Cost == nil })
	if len(forHire) == 0 {
		return open[max(slices.IndexFunc(open, func(choice view.Choice) bool { return choice.Default }), 0)]
	}
	party := slices.Clone(c.turn.Party)
	for _, choice := range c.turn.Choices {
		if choice.Recruit != nil && choice.Cost == nil {
			party = append(party, *choice.Recruit)
		}
	}
	return bestOf(forHire, func(choice view.Choice) int {
		return 100 * worth(*choice.Recruit, party) / (choice.Cost["points"] + 1)
	})
}

// worth is what a recruit adds to a party: another pair of hands above all, then
// health, new skills, and whatever is known of their stats.
func worth(recruit view.Member, party []view.Member) int {
	total := 150 + 10*recruit.MaxHP
	for _, skill := range recruit.Skills {
		isNew := !slices.ContainsFunc(party, func(m view.Member) bool {
			return slices.ContainsFunc(m.Skills, func(other view.Skill) bool { return other.ID == skill.ID })
		})
		if isNew && skill.Purpose == view.ForHealing {
			total += 40
		} else if isNew {
			total += 15
		}
	}
	for stat := range recruit.Stats {
		total += (believed(recruit, stat) - ordinaryStat) / 3
	}
	return total
}

// Shop picks a legacy trait from those that can be bought now, the dearer the likelier.
func Shop(rng *dice.Stream, traits []view.Choice) view.Choice {
	weights := make([]int, len(traits))
	for i, trait := range traits {
		weights[i] = 1 + trait.Cost["points"]
	}
	return traits[rng.Weighted(weights)]
}
