package tell

import (
	"gloam/core/view"
)

// Event is one thing that the player is told: a message, or else a paragraph of text that is safe to show.
type Event struct {
	Message
	Text string
	Tone view.Tone
	// Routine is true for a round's blows and a passing sight, which a long fight or walk leaves out.
	Routine bool
	// Continues is true if it belongs to the paragraph of the event before.
	Continues bool
}

// Events is what is told, in order.
type Events []Event

// Tell appends a message.
func (e *Events) Tell(tone view.Tone, id ID, args ...any) { e.Add(tone, Message{id, args}) }

// Add appends a message, unless it is zero.
func (e *Events) Add(tone view.Tone, message Message) {
	if !message.IsZero() {
		*e = append(*e, Event{Message: message, Tone: tone})
	}
}
