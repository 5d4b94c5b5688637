package world

import (
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// maxParagraphs bounds what one action can say.
const maxParagraphs = 2000

// Emit adds events to what the action has to tell.
func (w *World) Emit(events ...tell.Event) {
	w.Result.Events, w.joining = append(w.Result.Events, events...), false
	for i := range events {
		if !events[i].Continues {
			w.paragraphs++
		}
	}
	if w.paragraphs > maxParagraphs {
		w.Fail("one action may say at most %d lines", maxParagraphs)
	}
}

// Tell emits one of the engine's own events.
func (w *World) Tell(tone view.Tone, id tell.ID, args ...any) {
	w.Emit(tell.Event{Message: tell.Message{ID: id, Args: args}, Tone: tone})
}

// TellBlow emits an event of a round of fighting. Those in a row make one paragraph.
func (w *World) TellBlow(tone view.Tone, id tell.ID, args ...any) {
	w.Emit(tell.Event{Message: tell.Message{ID: id, Args: args}, Tone: tone, Routine: true, Continues: w.joining})
	w.joining = true
}

// Say emits the campaign's own words.
func (w *World) Say(tone view.Tone, words string) {
	var paragraphs tell.Events
	paragraphs.Say(tone, words)
	w.Emit(paragraphs...)
}

// Note adds a line to the run's chronicle.
func (w *World) Note(id tell.ID, args ...any) {
	w.Result.Notes = append(w.Result.Notes, text.OneLine(w.Words(tell.Message{ID: id, Args: args})))
}

// Words is a message as text, for what a script reads or a save holds. All else is emitted as it is.
func (w *World) Words(message tell.Message) string { return w.outside.Words.Words(message) }

// Catalogue is for whoever presents the world.
func (w *World) Catalogue() Catalogue { return w.outside.Words }

// Interrupt stops a walk or a chain of commands after this action.
func (w *World) Interrupt() { w.Result.Novel, w.Result.Danger, w.Result.Interrupted = true, true, true }

// ToneOf is good news for a change upward, and bad for one downward.
func ToneOf(change int) view.Tone {
	if change < 0 {
		return view.Bad
	}
	return view.Good
}
