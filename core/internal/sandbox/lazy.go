package sandbox

import lua "github.com/yuin/gopher-lua"

// A Source is the unchanging contents of a lazy table. Its keys are numbers, strings and booleans.
type Source interface {
	// Count is the number of its entries.
	Count() int
	// Length is its #, or -1 if that takes a search.
	Length() int
	Get(key lua.LValue) lua.LValue
	// After returns the key that follows one in the order of Each: the first for nil, and nil after the last.
	After(key lua.LValue) lua.LValue
	// Fill sets every entry in a table.
	Fill(*lua.LTable)
}

// A Lazy is a table that stays empty for as long as a script touches only a little of
// it. A metatable that Lua cannot see reads from the source, and keeps writes aside.
// Whatever needs all of it fills it, and from then on it is a table like any other.
type Lazy struct {
	table, metatable lua.LTable

	vm     *VM
	source Source
	// aside holds what was written, and the tables that were read, so that they keep
	// their identity. keys lists its keys, oldest first.
	aside   map[lua.LValue]lua.LValue
	keys    []lua.LValue
	written bool
	length  int // or -1
	uses    int
}

// What an entry of a source costs, whether it is used singly or filled in.
const (
	sourceEntryInstructions = 4
	sourceEntryBytes        = 64
	sourceTableBytes        = 128
	// fillShare is the share of a table's entries, as one in so many, that may be used singly.
	fillShare = 8
	// freeReads may be made of any table, so that a glance at a small record does not fill it.
	freeReads = 8
)

// A Lazy poses as its metatable's metatable, which is how LazyOf finds it.
func (*Lazy) String() string       { return "lazy" }
func (*Lazy) Type() lua.LValueType { return lua.LTUserData }

// NewLazy returns a table with the source's contents. A host function must Fill
// it before using LTable's own methods on it; Each and Length do so themselves.
func (vm *VM) NewLazy(source Source) *lua.LTable {
	if vm.lazyMethods == nil {
		vm.lazyMethods = map[string]lua.LValue{"__index": native{vm}.function(baseRawGet), "__newindex": native{vm}.function(baseRawSet)}
	}
	vm.allocate(sourceTableBytes)
	lazy := &Lazy{vm: vm, source: source, length: source.Length()}
	lazy.table.Metatable, lazy.metatable.Metatable = &lazy.metatable, lazy
	partsOf(&lazy.metatable).strdict = vm.lazyMethods
	return &lazy.table
}

// ChargeTable pays for a table of the host's that is made whole at once.
func (vm *VM) ChargeTable(entries int) {
	vm.Charge(sourceEntryInstructions*entries, sourceTableBytes+sourceEntryBytes*entries)
}

// LazyOf returns nil unless the table is lazy, and not yet filled.
func LazyOf(t *lua.LTable) *Lazy {
	readIn(t)
	if metatable, isTable := t.Metatable.(*lua.LTable); isTable {
		lazy, _ := metatable.Metatable.(*Lazy)
		return lazy
	}
	return nil
}

// Fill makes a lazy table an ordinary one, and returns it.
func Fill(t *lua.LTable) *lua.LTable {
	lazy := LazyOf(t)
	if lazy == nil {
		return t
	}
	vm, source, aside, keys := lazy.vm, lazy.source, lazy.aside, lazy.keys
	unpaid := max(source.Count()-lazy.uses, 0)
	vm.Charge(sourceEntryInstructions*unpaid, sourceEntryBytes*unpaid)
	t.Metatable, lazy.source, lazy.aside, lazy.keys = lua.LNil, nil, nil, nil
	parts, listed := partsOf(t), max(source.Length(), 0)
	parts.array = make([]lua.LValue, 0, listed)
	if others := source.Count() - listed; others > 0 {
		parts.reserve(others)
		parts.strdict = make(map[string]lua.LValue, others)
	}
	source.Fill(t)
	for _, key := range keys {
		if t.RawGet(key) == lua.LNil {
			vm.makeRoom(t, key, aside[key])
		}
		t.RawSet(key, aside[key])
	}
	return t
}

// Untouched reports whether a table is lazy, and has neither been written nor given out a table.
func Untouched(t *lua.LTable) bool {
	lazy := LazyOf(t)
	return lazy != nil && len(lazy.keys) == 0
}

// Source returns what the table holds, but for its Changes.
func (l *Lazy) Source() Source { return l.source }

// Changes visits, in the order of Each, the entries that may differ from the source's. A removed one is nil.
func (l *Lazy) Changes(visit func(key, value lua.LValue)) {
	for _, key := range (&tableMirror{keys: l.keys}).sortedKeys() {
		visit(key, l.aside[key])
	}
}

// Rebase swaps the source for one that has the changes in it.
func (l *Lazy) Rebase(source Source) { l.source = source }

// use returns the table's Lazy if it can answer for the key by itself. Otherwise it leaves the table ordinary.
// Even a small table is allowed so many uses.
func use(t *lua.LTable, key lua.LValue, allowed int) *Lazy {
	lazy := LazyOf(t)
	if lazy == nil {
		return nil
	}
	count := lazy.source.Count()
	if lazy.uses >= max(count/fillShare, allowed) || !isPlainKey(key) {
		Fill(t)
		return nil
	}
	if lazy.uses++; lazy.uses <= count {
		lazy.vm.Charge(sourceEntryInstructions, sourceEntryBytes)
	}
	return lazy
}

// isPlainKey is false of what a source cannot hold, and of the index that passes the limit on a list.
func isPlainKey(key lua.LValue) bool {
	switch key := key.(type) {
	case lua.LNumber:
		return key == key && key != maxEntries+1
	case lua.LString, lua.LBool:
		return true
	}
	return false
}

func (l *Lazy) get(key lua.LValue) lua.LValue {
	value, isAside := l.aside[key]
	if !isAside {
		if value = l.source.Get(key); value.Type() == lua.LTTable {
			l.putAside(key, value)
		}
	}
	return value
}

func (l *Lazy) set(key, value lua.LValue) {
	l.putAside(key, value)
	l.written = true
	switch index, inList := listIndex(key); {
	case !inList || l.length < 0:
	case value != lua.LNil:
		l.length = max(l.length, index)
	case index == l.length:
		if l.length--; index > 1 && l.get(lua.LNumber(index-1)) == lua.LNil {
			l.length = -1
		}
	}
}

func (l *Lazy) putAside(key, value lua.LValue) {
	if l.aside == nil {
		l.aside = map[lua.LValue]lua.LValue{}
	}
	if _, known := l.aside[key]; !known {
		l.keys = append(l.keys, key)
	}
	l.aside[key] = value
}

// rawGet is t[key] without a script's metamethods.
func rawGet(t *lua.LTable, key lua.LValue) lua.LValue {
	if lazy := use(t, key, freeReads); lazy != nil {
		return lazy.get(key)
	}
	return t.RawGet(key)
}

// LazyLength is Length, without filling a table that knows its own.
func LazyLength(t *lua.LTable) int {
	if lazy := LazyOf(t); lazy != nil && lazy.length >= 0 {
		return lazy.length
	}
	return Length(t)
}

// nextOfLazy is VM.following. It reports false, and leaves the table ordinary, if the source cannot tell.
func nextOfLazy(t *lua.LTable, key lua.LValue) (next, value lua.LValue, answered bool) {
	if lazy := LazyOf(t); lazy != nil && !lazy.written && (key == lua.LNil || isPlainKey(key)) {
		if next = lazy.source.After(key); next == lua.LNil {
			return next, next, true
		}
		return next, rawGet(t, next), true
	}
	Fill(t)
	return nil, nil, false
}
