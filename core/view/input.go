package view

import "time"

// Input is one line, or one key of key mode.
type Input struct {
	Line string
	// Key, if set, stands instead of Line. It is the character typed, or one of
	// "up", "down", "left", "right", "enter", "space", "tab" and "backspace".
	Key string
	// Elapsed is the real time since the previous input. It is zero through a pipe.
	Elapsed time.Duration
}
