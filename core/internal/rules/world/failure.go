package world

import (
	"fmt"

	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
)

const (
	// MaxDepth bounds what happens inside something else, such as a death that kills.
	MaxDepth = 100
	// maxAtOnce bounds how many things one effect may make.
	maxAtOnce = 10_000
)

// Mistake starts the message of a failure that has no place in a file yet.
const Mistake = "\x00"

// Catch runs something that may fail, and returns its failure.
func (w *World) Catch(do func()) (err error) {
	focus, reading, depth := w.focus, w.reading, w.depth
	defer func() {
		if caught := recover(); caught != nil {
			failure, ours := caught.(*state.Failure)
			if !ours {
				panic(caught)
			}
			w.focus, w.reading, w.depth, err = focus, reading, depth, failure
		}
	}()
	do()
	return nil
}

// Decline refuses an action that has changed nothing so far, scripts aside.
func (w *World) Decline(id tell.ID, args ...any) {
	why := tell.Message{ID: id, Args: args}
	panic(&state.Failure{Refusal: why, Message: w.Words(why), Dirty: w.Dirty})
}

// Refuse rolls the action back, with a reason in the campaign's words.
func (w *World) Refuse(reason string) { panic(&state.Failure{Message: reason, Dirty: true}) }

// Fail rolls the action back because of a mistake in the campaign. The nearest
// outcome or line of script is blamed for it.
func (w *World) Fail(format string, args ...any) {
	place := Mistake
	if w.focus.Blame.File != "" {
		place = w.focus.Blame.String() + ": "
	} else if !w.focus.InScript {
		place = w.defs.Pos.String() + ": "
	}
	panic(&state.Failure{Message: place + fmt.Sprintf(format, args...), Script: true, Dirty: true})
}

// FailAt is Fail with a place to blame.
func (w *World) FailAt(blame campaign.Pos, format string, args ...any) {
	w.focus.Blame = blame
	w.Fail(format, args...)
}

// Rethrow unwinds with an error that came back from a script, if there is one.
func Rethrow(err error) {
	if failure, ours := err.(*state.Failure); ours {
		panic(failure)
	} else if err != nil {
		panic(&state.Failure{Message: err.Error(), Script: true, Dirty: true})
	}
}

// Nested runs something that may lead back to itself, and reports false instead once it is too deep.
func (w *World) Nested(do func()) bool {
	if w.depth >= MaxDepth {
		return false
	}
	w.depth++
	do()
	w.depth--
	return true
}

// Bounded fails if one effect would make too many things.
func (w *World) Bounded(count int) int {
	if count > maxAtOnce {
		w.Fail("at most %d things can be made at once, not %d", maxAtOnce, count)
	}
	return count
}

// Need returns a definition, and fails if a script has named one that isn't there.
func Need[T campaign.Registered](w *World, kind string, registry *campaign.Registry[T], id string) T {
	return registry.Get(NeedID(w, kind, registry, id))
}

// NeedID is Need for a caller that wants only the id. It leaves the definition packed.
func NeedID[T campaign.Registered](w *World, kind string, registry *campaign.Registry[T], id string) string {
	if !registry.Has(id) {
		w.Fail("there is no %s %q%s", kind, id, text.Hint(id, registry.IDs()))
	}
	return id
}
