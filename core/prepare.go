package core

import (
	"runtime"

	"gloam/core/internal/phrase"
	"gloam/core/internal/script"
	"gloam/core/internal/store"
)

// prepare has another core make the tables that a first turn needs, in the order needed, while the campaign loads.
func prepare(resuming bool) {
	go func() {
		growStack()
		phrase.Standard()
		script.Classes()
		store.Prepare(resuming)
	}()
	growStack()
}

// growStack makes room for deep calls at once. Go would otherwise double the stack several times
// in the depths, and each time page in the tables of every function on it, from all over the program.
//
//go:noinline
func growStack() {
	var room [40 << 10]byte
	runtime.KeepAlive(&room)
}
