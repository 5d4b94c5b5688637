package story

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// FindScene resolves ".step", "event" or "event.step".
func (s *Story) FindScene(target string) (*campaign.Event, string) {
	w := s.w
	id, step := campaign.SplitStep(target)
	if id == "" {
		if id = w.Focus().Event; id == "" {
			w.Fail("%q is a step, but this is not inside an event", target)
		}
	}
	event := world.Need(w, "event", &w.Campaign().Events, id)
	if event.Step(step) == nil {
		w.Fail("the event %q has no step %q%s", id, step, text.Hint(step, event.StepIDs()[1:]))
	}
	return event, step
}

// Scene is the open step.
func (s *Story) Scene() *campaign.Scene {
	open := s.w.State().Open
	return s.w.Campaign().Events.Get(open.Event).Step(open.Step)
}

// GoTo enters a step, or queues it if a question is already open. Entered while
// an event is under way, it carries on that event's chain.
func (s *Story) GoTo(event *campaign.Event, step string) {
	w, st := s.w, s.w.State()
	next := state.Open{Event: event.ID, Step: step, Context: lasting(w.Focus())}
	next.Self, next.Member = w.Focus().IDs()
	if st.Pause != "" || st.Open != nil && st.Open.Self != next.Self {
		st.Queue = append(st.Queue, next)
		return
	}
	scene := event.Step(step)
	waits := len(scene.Choices) > 0 || !scene.Ask.Empty() || scene.Trades
	if st.Open != nil {
		next.Begun = st.Open.Begun
	} else if !w.Unwatched && (waits || scene.ExitCount() > 0 || scene.Run != nil || event.GatherOf(step) != "" || len(scene.Cases) > 0) {
		st.Before = nil
		st.Before = st.Clone()
	}
	if st.Open == nil || st.Open.Event != event.ID {
		if world.Increment(&st.Opened, event.ID) == 1 && st.Setup == nil {
			st.Tally.Events++
		}
	}
	st.Open, *w.Focus() = &next, s.focusOf(&next)
	world.Increment(&st.Seen, scene.Path)
	s.Head(event.Path)
	exits := len(w.Exits)
	w.Apply(&scene.Outcome)
	if _, next.Member = w.Focus().IDs(); !waits {
		s.gatherSince(exits)
	} else if !s.left(exits) {
		s.waitAtStep()
		w.Result.Entered = true
	}
}

// lasting is the part of a focus that a save holds besides its ids.
func lasting(focus *world.Focus) (context state.Vars) {
	if board, isBoard := focus.Self.(state.BoardHandle); isBoard {
		context.Set("self", board)
	}
	for _, field := range focus.Fields {
		if field.Name != "cause" && field.Value != nil {
			context.Set(field.Name, field.Value)
		}
	}
	return context
}

// focusOf is what an open event is about.
func (s *Story) focusOf(open *state.Open) world.Focus {
	focus := world.Focus{Event: open.Event, Self: open.Context["self"], Member: s.w.Member(open.Member)}
	for _, pair := range state.TableOf(open.Context).Pairs {
		if pair.Key != "self" {
			focus.Fields = append(focus.Fields, world.Field{Name: pair.Key.(string), Value: pair.Value})
		}
	}
	if open.Self != 0 {
		focus.Self = state.Handle(open.Self)
	}
	return focus
}

// waitAtStep asks the open step's question.
func (s *Story) waitAtStep() {
	st := s.w.State()
	if st.Open.Choice, st.Pause = "", view.AtChoice; !s.Scene().Ask.Empty() {
		st.Pause = view.AtText
	}
}

// Close ends the open event, and spends the placed one that its chain began with, unless told to stay.
func (s *Story) Close() {
	st := s.w.State()
	open := st.Open
	st.Open, st.Before = nil, nil
	if self := s.w.Entity(open.Self); self != nil && self.Kind == view.KindEvent && !open.Stay {
		s.w.Places.Remove(self)
	}
}

// TakeUpQueued goes on to the first of the events that have been waiting.
func (s *Story) TakeUpQueued() {
	st := s.w.State()
	next := st.Queue[0]
	st.Queue = slices.Delete(st.Queue, 0, 1)
	target := next.Event
	if next.Step != "" {
		target += "." + next.Step
	}
	s.w.Exits = append(s.w.Exits, world.Exit{Step: target, Focus: s.focusOf(&next)})
}

// Meet opens a placed event, once the turn is over.
func (s *Story) Meet(e *state.Entity) {
	if e.Seen, e.Visited = true, true; s.w.Trap(e) != nil {
		s.w.Tell(view.Bad, "trap_sprung", s.w.Noun(e))
		s.w.Interrupt()
	}
	s.w.Exits = append(s.w.Exits, world.Exit{Step: e.Def, Focus: world.About(e)})
}

// Reopen opens a placed event where the party stands: the one with an id, or with 0 the first.
func (s *Story) Reopen(id int) {
	for _, e := range s.w.Level().Lying(s.w.State().Pos) {
		if e.Kind == view.KindEvent && s.w.Trap(e) == nil && (id == 0 || e.ID == id) {
			s.w.Turns = 0
			s.Meet(e)
			return
		}
	}
	s.w.Decline("no_event_here")
}
