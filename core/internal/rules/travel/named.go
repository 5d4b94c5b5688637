package travel

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// Answer is a way's own outcome for a built-in action: that of its narrower verb, or else its deed's. It may be nil.
func Answer(way *campaign.Gate, a state.Action) *campaign.Outcome {
	if answer := way.On[a.What]; answer != nil {
		return answer
	}
	return way.On[string(a.Do)]
}

// Answers lets a way answer a built-in action, and reports whether that settles it.
func (t *Travel) Answers(way *campaign.Gate, a state.Action) bool {
	w, answer, focus := t.w, Answer(way, a), world.Focus{}
	if held := max(a.Thing, a.Target); held != 0 {
		focus = focus.With("held", state.Handle(held))
	}
	w.Result.Proceeds = false
	w.ApplyAbout(focus, answer)
	return answer != nil && (!w.Result.Proceeds || w.Over())
}

// Handle does a built-in action to a link with a name. Only one with a key opens, closes and locks.
func (t *Travel) Handle(way *campaign.Gate, a state.Action) {
	w, l := t.w, t.w.Level()
	isShut := slices.Contains(l.Shut, way.To)
	switch {
	case a.Do == state.OpenUp && isShut && a.What != "unlock":
		t.reopen(way)
		w.Tell(view.Ordinary, "opened", t.Noun(way))
	case a.Do == state.OpenUp && way.Direction != "":
		t.Unlock(way.Direction, a.Target)
	case a.Do != state.Shut || way.Key == "" || way.Direction == "":
		w.Decline("cannot_handle_that", a.Do)
	case a.What != "lock" && (isShut || t.Locked(way)):
		w.Decline("already_closed", t.Noun(way))
	case a.What != "lock":
		l.Shut = append(l.Shut, way.To)
		w.Tell(view.Ordinary, "closed", t.Noun(way))
	case t.Locked(way):
		w.Decline("already_locked", t.Noun(way), true)
	case !t.things.HasKey(w.Entity(a.Target), way.Key):
		w.Decline("no_key", t.Noun(way))
	default:
		t.reopen(way)
		l.Unlocked = slices.DeleteFunc(l.Unlocked, func(to string) bool { return to == way.To })
		w.Tell(view.Ordinary, "key_turned", t.Noun(way), t.Key(way), true)
	}
}

// reopen forgets that a link was closed, and reports whether it was.
func (t *Travel) reopen(way *campaign.Gate) bool {
	l := t.w.Level()
	at := slices.Index(l.Shut, way.To)
	if at >= 0 {
		l.Shut = slices.Delete(l.Shut, at, at+1)
	}
	return at >= 0
}
