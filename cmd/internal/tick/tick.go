// Package tick is what the front ends share about letting time pass between a player's inputs.
package tick

import (
	"time"

	"gloam/core/view"
)

// Line is what a tick is sent as.
const Line = "tick"

// Of is the input that lets some time pass. With none elapsed, the game would read the word as a typed line.
func Of(elapsed time.Duration) view.Input { return view.Input{Line: Line, Elapsed: max(elapsed, 1)} }

// KeepReading gives a tick's turn the text that was being read, if it has nothing to say, and reports whether it did.
func KeepReading(turn, before *view.Turn) bool {
	if len(turn.Text) > 0 || turn.Mode != before.Mode || turn.Pause != before.Pause {
		return false
	}
	turn.Text, turn.Tones, turn.TitleAt, turn.Page = before.Text, before.Tones, before.TitleAt, before.Page
	turn.Reminder, turn.ReminderTones = before.Reminder, before.ReminderTones
	return true
}
