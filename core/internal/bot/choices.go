package bot

import (
	"slices"

	"gloam/core/view"
)

// sitting is a stretch of questions with no free play between them.
type sitting struct {
	// source is the event or talker that it began with, if that stays on the board.
	source string
	// picked counts the choices made in it, and member is who tries the open check.
	picked map[string]int
	member string
	// questions counts what has been asked since the era last changed.
	questions, era int
}

// answer replies to the open question.
func (c *Careful) answer() string {
	const mostQuestions = 200
	turn, s := c.turn, &c.sitting
	if s.picked == nil {
		c.sitDown()
	}
	if s.questions++; s.era != c.era {
		s.era, s.questions = c.era, 0
	}
	c.desperate = c.desperate || s.questions > mostQuestions/4
	open := slices.DeleteFunc(slices.Clone(turn.Choices), func(choice view.Choice) bool { return choice.Disabled != "" || c.futile[choice.Key] })
	switch {
	case s.questions > mostQuestions:
		return ""
	case turn.Pause == view.AtPuzzle:
		return "answer " + c.seat.Answer()
	case turn.Typing:
		return c.recall()
	case len(open) == 0:
		return c.try("cancel")
	case turn.Pause == view.AtMember:
		choice := c.pickMember(open)
		s.member = choice.ID
		return choice.Key
	case turn.Pause == view.AtSkill:
		return c.pickSkill(open).Key
	case turn.Pause == view.AtPick:
		return pickGain(c, open).Key
	case turn.Pause == view.AtChoice:
		key, rest := haggle(c, open)
		if key == "" {
			key = c.pickChoice(rest).Key
		}
		return key
	}
	return c.pickInSetup(open).Key
}

// sitDown works out whose question this is, so as to know whether to come back.
func (c *Careful) sitDown() {
	const talkingDistance = 3
	c.sitting = sitting{picked: map[string]int{}}
	for _, thing := range slices.Concat(c.turn.Places, c.turn.Things) {
		talking := thing.Talks && thing.Visited && (thing.Distance <= 1 || thing.Distance <= talkingDistance && c.last == "talk to "+thing.Ref)
		if talking || thing.Kind == view.KindEvent && thing.Distance == 0 {
			c.sitting.source = thing.Ref
			c.spend("visit " + thing.Ref)
			delete(c.here.leads, thing.Ref)
			return
		}
	}
}

func (c *Careful) nameOf(choice view.Choice) string { return c.turn.Title + "/" + choice.ID }

// pickChoice draws a choice by its appeal, so that runs differ.
func (c *Careful) pickChoice(open []view.Choice) view.Choice {
	weights := make([]int, len(open))
	for i, choice := range open {
		weights[i] = max(c.appeal(choice), 1)
	}
	picked := open[c.rng.Weighted(weights)]
	name := c.nameOf(picked)
	c.picks[name]++
	c.sitting.picked[name]++
	c.sitting.member = ""
	c.note(name)
	for _, choice := range c.turn.Choices {
		if c.sitting.source == "" || !choice.Quest || c.reserve(choice.Cost) < c.reserve(nil) {
			continue
		}
		// What is barred may open after the next find; what is open can be tried again now.
		if c.here.leads[c.sitting.source] = c.finds; choice.Disabled == "" && (choice.ID != picked.ID || choice.Check != nil) {
			c.here.leads[c.sitting.source] = -1
			break
		}
	}
	return picked
}

// appeal is a choice's weight in the draw. Walking away is about 10,000.
func (c *Careful) appeal(choice view.Choice) int {
	name := c.nameOf(choice)
	again, before := c.sitting.picked[name], c.picks[name]
	if c.desperate {
		return 1_000_000 / (1 + 50*before*before)
	}
	weight := 100_000
	switch reserve := c.reserve(choice.Cost); {
	case reserve < c.reserve(nil):
		weight = 40 * max(reserve-35, 1) * max(reserve-35, 1)
		if choice.Quest {
			weight *= 3
		}
	case choice.Quest:
		weight = 20_000_000
	case choice.Offers != nil:
		weight, before, again = 5000*c.desire(*choice.Offers), 0, again/2
	case choice.Leaves:
		weight, before, again = 10_000, 0, again/3
	case len(choice.Cost) > 0:
		weight = 50_000
	}
	if choice.Check != nil {
		// The cube makes the better of two checks much the likelier pick.
		chance := c.chance(choice)
		weight = weight / 100 * (chance*chance*chance + 1000) / 1250
	}
	return weight / c.misgiving(choice) / (1 + 15*again*again*again) / (1 + before)
}

// misgiving is what a choice's appeal is divided by, for the harm that it may do.
func (c *Careful) misgiving(choice view.Choice) int {
	party, divisor := c.turn.Party, 1
	if len(party) > 0 && (health(party) < 50 || mostHurt(party).HP <= 2) && (choice.Check != nil || choice.Risky) {
		divisor = 8
	}
	switch {
	case choice.Risky && c.bold:
		divisor *= 4
	case choice.Risky && (choice.Check != nil || choice.Quest):
		divisor *= 30
	case choice.Risky:
		divisor *= 5000
	}
	if !choice.Quest && c.spendsTreasure(choice) {
		divisor *= 50
	}
	return divisor
}

// spendsTreasure reports whether a choice gives up a key or something for the quest.
func (c *Careful) spendsTreasure(choice view.Choice) bool {
	return slices.ContainsFunc(c.turn.Inventory, func(item view.Item) bool {
		return choice.Cost[item.ID] > 0 && (item.Purpose == view.ForQuest || item.Purpose == view.ForGates)
	})
}
