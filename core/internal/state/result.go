package state

import (
	"fmt"

	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Result is what an action has to tell.
type Result struct {
	Events tell.Events
	// Notes are for the chronicle's timeline. They belong in the journal, not in snapshots.
	Notes []string
	Round *view.Round
	// Danger is true if something threatens, which stops a chain of commands.
	Danger bool
	// Novel is true if something new happened, which stops a walk.
	Novel bool
	// Interrupted is true if the player must have a say, even in a fight.
	Interrupted bool
	// Sighted holds what has come into sight for the first time.
	Sighted []*Entity
	// Entered is true if play now waits at a step that this action entered.
	Entered bool
	// Reply is how many of the events answer the player's choice, ahead of a new scene's heading.
	Reply int
	// Moved is true if a walk has come to a new board or scene, so that even a Reply of none puts its heading after earlier lines.
	Moved bool
	// Proceeds is true if a thing's answer has left the verb to do what it usually does.
	Proceeds bool
	// Keep holds legacy variables to store at once, without waiting for the end.
	Keep Vars
	// NewRun asks for the next run to begin, with NewOptions if they are not nil.
	NewRun     bool
	NewOptions map[string]string
	// SameMap keeps the player's own map, which NewOptions would drop.
	SameMap bool
}

// Failure is an action that did not happen.
type Failure struct {
	// Refusal is one of the engine's own, and Message its words, or else a script's.
	Refusal tell.Message
	Message string
	// Script is true for a script's error, and false for a refusal.
	Script bool
	// Dirty is true if the state was changed and must be rebuilt.
	Dirty bool
	// Order is which of a round's orders failed, from 1, or else 0.
	Order int
}

func (f *Failure) Error() string { return f.Message }

// Why is the refusal, if it is the engine's own.
func (f *Failure) Why() tell.Message { return f.Refusal }

// StepGone reports that a saved run stands at a step that no longer exists.
type StepGone struct {
	Event, Step string
}

func (s *StepGone) Error() string {
	if s.Step == "" {
		return fmt.Sprintf("the event %q no longer exists", s.Event)
	}
	return fmt.Sprintf("the step %q of the event %q no longer exists", s.Step, s.Event)
}
