package sim

import (
	"slices"
	"strings"

	"gloam/core/internal/folk"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// measures is what is counted while a run is played.
type measures struct {
	// checks counts those with a member or a skill to pick. Of them, picked
	// succeeded as the bot picked, and blind with the same dice and random picks.
	checks, picked, blind int
	// firstCheck is the number of the command that first brought up a check, or 0.
	firstCheck int
	// members is the party's size on reaching the third board, and statsKnown
	// how many stats the ledger then had something of.
	members, statsKnown int
	// later counts the checks from the third board on, and laterPassed those that succeeded.
	later, laterPassed int
	// topSkill is the greatest percentage of a long run's checks that one skill made.
	topSkill float64
	// tells counts those that were shown, and named the secrets that became known.
	tells, named int
	// words counts all that is typed and newly shown, in a sampled run.
	words int
}

// countWords adds a turn's words, but for those of a question that was already on show.
func (t *table) countWords(before *view.Turn) {
	shown := slices.Clone(t.turn.Text)
	if t.last != nil {
		shown = append(shown, t.last.Line)
	}
	if t.turn.Prompt != before.Prompt {
		shown = append(shown, t.turn.Prompt)
	}
	for _, choice := range t.turn.Choices {
		if !slices.ContainsFunc(before.Choices, func(old view.Choice) bool { return old.ID == choice.ID && old.Detail == choice.Detail }) {
			shown = append(shown, choice.Label, choice.Detail)
		}
	}
	t.words += len(strings.Fields(strings.Join(shown, " ")))
}

const thirdBoard = 3

func (t *table) countCheck(skill, result string) {
	if t.skills[skill]++; t.session.Game().State().Tally.Boards >= thirdBoard {
		if t.later++; result == folk.Success {
			t.laterPassed++
		}
	}
}

// topShare is the percentage of some checks that the commonest skill made. It is 0 for a run too short to tell.
func topShare(skills map[string]int) float64 {
	const longRun = 20
	most, all := 0, 0
	for skill, count := range skills {
		if all += count; skill != "" {
			most = max(most, count)
		}
	}
	if all < longRun {
		return 0
	}
	return percent(most, all)
}

// blindRoll is a check that is being picked for, and how it went with random picks.
type blindRoll struct {
	before    state.Tally
	succeeded bool
}

func (t *table) measure() {
	tally, picking := t.session.Game().State().Tally, t.turn.Pause == view.AtMember || t.turn.Pause == view.AtSkill
	if t.firstCheck == 0 && (picking || tally.Checks > 0) {
		t.firstCheck = max(t.commands, 1)
	}
	if t.members == 0 && tally.Boards >= thirdBoard {
		for _, m := range t.turn.Party {
			t.members, t.statsKnown = t.members+1, t.statsKnown+len(m.Stats)
		}
	}
	if t.blindRoll != nil && tally.Checks > t.blindRoll.before.Checks {
		t.checks++
		t.picked += tally.Successes - t.blindRoll.before.Successes
		if t.blindRoll.succeeded {
			t.blind++
		}
		t.blindRoll = nil
	}
	if !picking {
		t.blindRoll = nil
	} else if t.blindRoll == nil {
		t.blindRoll = t.tryBlind()
	}
}

// tryBlind rolls the open check on a copy of the run, with member and skill picked
// at random. It returns nil if a script fails there.
func (t *table) tryBlind() *blindRoll {
	live := t.session.Game().State()
	g := t.spare.NewGame()
	g.Unwatched = true
	g.Use(live.Clone())
	for g.State().Tally.Checks == live.Tally.Checks {
		var open []world.Offer
		err := g.Guard(func() {
			open = slices.DeleteFunc(slices.Clone(g.Offers()), func(o world.Offer) bool { return !o.Open() })
		})
		if err != nil || len(open) == 0 {
			return nil
		}
		if _, err := g.Do(state.Action{Do: state.Choose, What: open[t.rng.Intn(len(open))].Choice.ID}); err != nil {
			return nil
		}
	}
	return &blindRoll{before: live.Tally, succeeded: g.State().Tally.Successes > live.Tally.Successes}
}
