// Package pages readies memory for a program that must start quickly. Importing it is enough.
//
// Go sets packages up as soon as their imports allow, so this one imports next to nothing.
package pages

import "runtime"

func init() {
	go askForHeap()
	growStack()
}

// growStack gives the main goroutine its room while there are few calls on its stack to be moved.
//
//go:noinline
func growStack() {
	var room [40 << 10]byte
	runtime.KeepAlive(&room)
}
