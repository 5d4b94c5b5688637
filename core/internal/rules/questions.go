package rules

import (
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/rules/world"
	"gloam/core/view"
)

// asker is a subsystem that has the player answer questions.
type asker interface {
	Question() world.Question
	Offers() []world.Offer
	Pick(world.Offer)
}

// asker is whose question is open.
func (g *Game) asker() asker {
	if g.State().Pause == view.AtPick {
		return g.Picks
	} else if g.Trade.Serving() != nil {
		return g.Trade
	} else if st := g.State(); st.Open != nil || st.Pause == view.AtPuzzle {
		return g.Story
	}
	return g.Setup
}

// Mode says what kind of input the game is waiting for.
func (g *Game) Mode() view.Mode {
	switch st := g.State(); {
	case st.End != nil && st.Pause == "":
		return view.Ended
	case st.Pause == view.AtPuzzle:
		return view.Puzzle
	case st.Setup != nil:
		return view.Menu
	case st.Pause != "":
		return view.Event
	}
	return view.Explore
}

// Question describes the open question.
func (g *Game) Question() world.Question { return g.asker().Question() }

// Offers lists the answers to the open question, if there is one.
func (g *Game) Offers() []world.Offer {
	if g.offers == nil && g.State().Pause != "" {
		var offers []world.Offer
		g.Hooks.Peek(func() { offers = g.asker().Offers() })
		for i := range offers {
			if offers[i].Choice.Key == "" {
				offers[i].Choice.Key = strconv.Itoa(i + 1)
			}
		}
		g.offers = offers
	}
	return g.offers
}

func (g *Game) forgetOffers() {
	g.offers = nil
	g.Story.Checks.Forget()
}

func (g *Game) choose(id string) {
	offers := g.Offers()
	switch index := slices.IndexFunc(offers, func(o world.Offer) bool { return o.Choice.ID == id }); {
	case index < 0:
		g.Decline("no_such_choice", id)
	case !offers[index].Open():
		g.Decline("choice_refused", strings.TrimSuffix(g.Words(offers[index].Refusal), "."))
	default:
		g.asker().Pick(offers[index])
	}
}

// CanCancel reports whether the open question can be stepped out of.
func (g *Game) CanCancel() bool {
	return g.State().Pause == view.AtRace || g.State().Pause == view.AtCalling || g.Story.CanStepOut()
}

func (g *Game) cancel() {
	switch st := g.State(); {
	case st.Pause == "":
		g.Decline("nothing_to_cancel")
	case !g.CanCancel():
		g.Decline("must_answer")
	case st.Pause == view.AtRace:
		st.Pause = view.AtName
	case st.Pause == view.AtCalling:
		st.Pause = view.AtRace
	default:
		g.Story.StepOut()
	}
}
