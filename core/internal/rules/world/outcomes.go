package world

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// Exit is where an outcome sends play. Exactly one of its targets is set.
type Exit struct {
	Step, Deck, Board, Ending string
	Fight, Pose               *campaign.Outcome
	// Params are a posed puzzle's.
	Params state.Vars
	Focus  Focus
}

// Pauses reports whether the exit may wait for the player.
func (e Exit) Pauses() bool { return e.Step != "" || e.Deck != "" || e.Pose != nil }

// Ends reports whether the exit ends the run.
func (e Exit) Ends() bool { return e.Ending != "" }

// Apply makes an outcome happen, if there is one. Its exit is taken once the action's own part is done.
func (w *World) Apply(o *campaign.Outcome) {
	if o != nil {
		w.outside.Apply(o)
	}
}

// ApplyAbout is Apply with a focus of its own.
func (w *World) ApplyAbout(focus Focus, o *campaign.Outcome) {
	if o != nil {
		w.Within(focus, func() { w.outside.Apply(o) })
	}
}

// Finish ends the run, once the action's own part is done.
func (w *World) Finish(ending string) {
	Need(w, "ending", &w.defs.Endings, ending)
	exit := Exit{Ending: ending, Focus: w.focus}
	exit.Focus.InScript = false
	w.Exits = append(w.Exits, exit)
}

// Over reports whether the run has ended or is about to, with nothing to follow.
func (w *World) Over() bool {
	if w.st.End != nil {
		return !w.Continues()
	}
	return slices.ContainsFunc(w.Exits, Exit.Ends)
}

// Continues reports whether the run has ended but still takes commands.
func (w *World) Continues() bool {
	return w.st.End != nil && w.defs.Endings.Get(w.st.End.Ending).Continue && (len(w.st.Party) > 0 || !w.HasParty())
}

// Answer returns a thing's own outcome for a verb, or nil.
func (w *World) Answer(e *state.Entity, verb string) *campaign.Outcome {
	switch e.Kind {
	case view.KindItem:
		return w.Item(e).On[verb]
	case view.KindCreature:
		return w.Creature(e).On[verb]
	}
	return nil
}

// Answers lets a thing answer a verb, and reports whether that settles it.
func (w *World) Answers(e *state.Entity, verb string, focus Focus) bool {
	outcome := w.Answer(e, verb)
	w.Result.Proceeds = false
	w.ApplyAbout(focus, outcome)
	return outcome != nil && (!w.Result.Proceeds || e.Removed || w.Over())
}

// Answering picks the verb by which a thing is asked: the first of some related ones that it has an answer to, or else
// the plain one. An answer to a verb of the campaign's own expects that verb's slots, so it is left to that verb.
func (w *World) Answering(e *state.Entity, plain string, related ...string) string {
	for _, verb := range related {
		if own := w.defs.Verbs.Get(verb); w.Answer(e, verb) != nil && (own == nil || own.Standard) {
			return verb
		}
	}
	return plain
}

// First does an obvious step on the way to what the player asked for, and says so. A refusal of the step refuses
// the whole action. A rule or an answer may do something else instead, so the caller must look at what came of it.
func (w *World) First(step state.Action) { w.outside.First(step) }

// SetOut readies the world for a party that has its kit.
func (w *World) SetOut() { w.outside.SetOut() }
