package core

import (
	"cmp"
	"runtime"
	"slices"

	"gloam/core/internal/library"
	"gloam/core/internal/phrase"
	"gloam/core/internal/script"
	"gloam/core/internal/store"
)

// prepare has another core make the tables and folders that a first turn needs, in the order needed, while the campaign loads.
// Call wait before returning, so that nothing is left writing to the disk.
func (o Options) prepare(home *store.Store, resuming bool) (wait func()) {
	written := make(chan struct{})
	go func() {
		growStack()
		phrase.Standard()
		if id, known := o.builtInAlone(); known && !resuming && home.OnDisk() {
			home.Profile(o.Profile).Slot(store.Source{ID: id}).MakeFolders()
		}
		close(written)
		script.Classes()
		store.Prepare(resuming)
	}()
	growStack()
	return func() { <-written }
}

// builtInAlone names the built-in campaign that is to be played without mods, if that is so.
func (o Options) builtInAlone() (id string, known bool) {
	id = cmp.Or(o.Campaign, library.Default)
	isNamed := func(source library.Source) bool { return source.BuiltIn == id }
	return id, o.Files == nil && len(o.Mods) == 0 && !o.Daily && slices.ContainsFunc(library.BuiltIn(), isNamed)
}

// growStack makes room for deep calls at once. Go would otherwise double the stack several times
// in the depths, and each time page in the tables of every function on it, from all over the program.
//
//go:noinline
func growStack() {
	var room [40 << 10]byte
	runtime.KeepAlive(&room)
}
