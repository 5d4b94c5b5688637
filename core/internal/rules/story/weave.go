package story

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/weave"
	"gloam/core/view"
)

// spent reports whether a choice that is offered once has been picked, under this id if it is multiplied.
func (s *Story) spent(choice *campaign.Choice, id string) bool {
	return choice.Once && s.w.State().Seen[pickKey(choice, id)] > 0
}

func pickKey(choice *campaign.Choice, id string) string {
	if choice.Each == nil {
		return choice.Path
	}
	return choice.Path + "#" + id[len(choice.ID):]
}

func (s *Story) countPick(o world.Offer) {
	seen := &s.w.State().Seen
	if world.Increment(seen, o.Def.Path); o.Def.Once && o.Def.Each != nil {
		world.Increment(seen, pickKey(o.Def, o.Choice.ID))
	}
}

// gather is where the open step goes on when nothing else says, or "".
func (s *Story) gather() string {
	open := s.w.State().Open
	if open == nil {
		return ""
	}
	return s.w.Campaign().Events.Get(open.Event).GatherOf(open.Step)
}

// left reports whether the open event has queued an exit, besides the first so many.
// What a side effect sets off, such as a death's own event, is not the event's.
func (s *Story) left(earlier int) bool {
	return slices.ContainsFunc(s.w.Exits[earlier:], func(e world.Exit) bool { return e.Focus.Event == s.w.State().Open.Event })
}

// gatherSince goes on to the step's gather, unless what has happened since there were so many exits leads elsewhere or stays.
func (s *Story) gatherSince(earlier int) {
	if open, target := s.w.State().Open, s.gather(); target != "" && !open.Stay && !s.left(earlier) {
		s.w.Exits = append(s.w.Exits, world.Exit{Step: target, Focus: s.focusOf(open)})
	}
}

// FallBack takes the open step's first fallback that holds, if no other choice can be picked.
func (s *Story) FallBack() (taken bool) {
	w, st := s.w, s.w.State()
	if st.Pause != view.AtChoice || st.Open == nil {
		return false
	}
	for _, choice := range s.Scene().Choices {
		if !choice.Fallback || s.spent(choice, choice.ID) {
			continue
		}
		o := world.Offer{Def: choice, Focus: s.focusOf(st.Open)}
		w.Within(o.Focus, func() { taken = w.Hooks.Holds(choice.When) && !slices.ContainsFunc(s.peekOffers(), world.Offer.Open) })
		if taken {
			w.Result.Entered = false
			s.Pick(o)
			return true
		}
	}
	return false
}

func (s *Story) peekOffers() (offers []world.Offer) {
	s.w.Hooks.Peek(func() { offers = s.stepOffers() })
	return offers
}

// TellLabels moves the alternatives on in the question and the labels of a step that has
// just been entered. Listing the choices cannot, since it changes nothing.
func (s *Story) TellLabels() {
	w, st := s.w, s.w.State()
	if !w.Result.Entered || st.Open == nil {
		return
	}
	focus := s.focusOf(st.Open)
	w.Hooks.MoveOn(focus, s.Scene().Ask)
	for _, choice := range s.Scene().Choices {
		if (weave.Varies(choice.Def.Text.Plain) || weave.Varies(choice.Detail.Plain)) &&
			slices.ContainsFunc(s.peekOffers(), func(o world.Offer) bool { return o.Def == choice }) {
			w.Hooks.MoveOn(focus, choice.Def.Text)
			w.Hooks.MoveOn(focus, choice.Detail)
		}
	}
}

// Head notes that a scene begins, such as "event hub", so that the reply to a choice, or whatever ends the run, is told ahead of its heading.
func (s *Story) Head(scene string) {
	w := s.w
	walked := w.Answered == "" && w.Level() != nil && !w.Level().IsRoom() && w.Campaign().Has(campaign.WalkHeadings)
	if w.Answered == "" && scene != "ending" && !walked || scene == w.Headed {
		return
	}
	w.Result.Moved = walked
	if w.Headed, w.Result.Reply = scene, len(w.Result.Events); scene == w.Answered {
		w.Result.Reply = 0
	}
}
