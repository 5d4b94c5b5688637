// Package story is what waits for the player's answer, and what ends a run: events and
// their choices, checks, puzzles, talk and endings.
package story

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Party is what choices and checks do to members.
type Party interface {
	// Learn narrows what is known of a stat, once for each trial.
	Learn(m *state.Member, stat, trial string)
	// Witness gives a trial's evidence, in a campaign with trials.
	Witness(m *state.Member, primary, secondary, trial string)
	Notice(m *state.Member, quirk string)
	Tire(m *state.Member, change int)
	Practise(m *state.Member, skill *campaign.Skill, uses int)
	GainXP(amount int)
}

// Things is what choices and checks need of what the party carries.
type Things interface {
	TakeAway(id string, count int) int
	// Gear is what a member's items add to a roll of two stats.
	Gear(m *state.Member, primary, secondary string) int
}

// Story is the events of one run.
type Story struct {
	Checks  *Checks
	Puzzles Puzzles
	Endings Endings

	w      *world.World
	party  Party
	things Things
}

// New returns the story of a world.
func New(w *world.World, party Party, things Things) *Story {
	s := &Story{w: w, party: party, things: things}
	s.Checks, s.Puzzles, s.Endings = &Checks{w: w, story: s}, Puzzles{w, s}, Endings{w}
	return s
}

// Question describes the open step, check or puzzle.
func (s *Story) Question() (q world.Question) {
	w, st, defs := s.w, s.w.State(), s.w.Campaign()
	if st.Pause == view.AtPuzzle {
		return s.Puzzles.question()
	}
	if event := defs.Events.Get(st.Open.Event); defs.Headed(event.Heading) {
		q.Title = tell.Of("capital", tell.Text(event.Name))
	}
	q.Picture = world.Sprite(defs, s.Scene().Picture)
	w.Within(s.focusOf(st.Open), func() {
		if s.Checks.waiting() {
			s.Checks.describeQuestion(&q)
		} else {
			q.Text, q.Prompt = w.Hooks.Text(s.Scene().Text), tell.Text(w.Hooks.Line(s.Scene().Ask))
		}
	})
	return q
}

// Offers lists the answers to the open step, check or puzzle.
func (s *Story) Offers() []world.Offer {
	switch s.w.State().Pause {
	case view.AtMember:
		return s.Checks.memberOffers()
	case view.AtSkill:
		return s.Checks.skillOffers()
	case view.AtPuzzle:
		return s.Puzzles.offers()
	case view.AtText:
		return nil
	}
	offers := s.stepOffers()
	if !slices.ContainsFunc(offers, world.Offer.Open) {
		offers = append(offers, world.Offer{Choice: view.Choice{ID: "move_on", Leaves: true}, Label: tell.Of("move_on")})
	}
	return offers
}

// Pick takes one of those answers.
func (s *Story) Pick(o world.Offer) {
	switch st := s.w.State(); {
	case st.Pause == view.AtMember:
		s.Checks.pickMember(o.Focus.Member)
	case st.Pause == view.AtSkill:
		s.Checks.pickSkill(s.w.Campaign().Skills.Get(o.Choice.ID))
	case st.Pause == view.AtPuzzle:
		s.Puzzles.answer(o.Choice.Key)
	case o.Def == nil:
		s.Resume()
		st.Open.Stay = true
	case o.Def.Check != nil:
		s.Checks.begin(o)
	default:
		exits := len(s.w.Exits)
		s.w.Within(o.Focus, func() { s.commit(o) })
		s.gatherSince(exits)
	}
}

// Answer takes free text.
func (s *Story) Answer(typed string) {
	switch st := s.w.State(); st.Pause {
	case view.AtPuzzle:
		s.Puzzles.answer(typed)
	case view.AtText:
		s.Resume()
		exits := len(s.w.Exits)
		s.w.ApplyAbout(s.focusOf(st.Open).With("text", typed), s.Scene().Answered)
		s.gatherSince(exits)
	default:
		s.w.Decline("nothing_asked")
	}
}

// Resume lets the open event go on, now that its question is answered.
func (s *Story) Resume() {
	w, st := s.w, s.w.State()
	if w.Answered == "" && st.Pause == view.AtPuzzle {
		w.Answered = "answered puzzle"
	} else if w.Answered == "" && st.Open != nil {
		w.Answered = "event " + st.Open.Event
	}
	st.Pause, w.Dirty = "", true
	if open := st.Open; open != nil {
		open.Choice, open.Begun, open.Stay = "", true, false
	}
}

// CanStepOut reports whether the open step, check or puzzle can be left unanswered.
func (s *Story) CanStepOut() bool {
	switch st := s.w.State(); st.Pause {
	case view.AtMember, view.AtSkill, view.AtPuzzle:
		return true
	case view.AtChoice, view.AtText:
		return !st.Open.Begun && st.Open.Self != 0 && !s.w.Campaign().Events.Get(st.Open.Event).Forced
	}
	return false
}

// StepOut goes back one question.
func (s *Story) StepOut() {
	switch st := s.w.State(); {
	case st.Pause == view.AtSkill && len(s.Checks.candidates(s.Checks.pending())) > 1:
		st.Pause = view.AtMember
	case s.Checks.waiting():
		s.waitAtStep()
	case st.Pause == view.AtPuzzle && st.Open != nil && len(s.Scene().Choices) > 0:
		s.w.Tell(view.Ordinary, "puzzle_left")
		s.waitAtStep()
	default:
		s.w.Tell(view.Ordinary, "stepped_out")
		if st.Pause = ""; st.Open != nil {
			st.Open.Stay = true
		}
	}
}
