package view

import "time"

// Input is one line, one key of key mode, or the press of a button.
type Input struct {
	Line string
	// Key, if set, stands instead of Line. It is the character typed, or one of
	// "up", "down", "left", "right", "enter", "space", "tab" and "backspace".
	Key string
	// Choice, if set, picks the choice with that key or id, and is taken for nothing else.
	Choice string
	// Command, if set, is that of a Button. It is played as its typed line would be, in any language,
	// but is never taken for an answer. Thing, Other and Member fill its slots: refs, ids, or its text.
	Command, Thing, Other, Member string
	// Elapsed is the real time since the previous input. It is zero through a pipe,
	// and a run that acts on such an input sets no best time.
	Elapsed time.Duration
}
