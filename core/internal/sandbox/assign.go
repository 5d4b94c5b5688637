package sandbox

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// beforeAssign finds the table, if any, that object[key] = value will change, and prepares it.
func (vm stepping) beforeAssign(object, key, value lua.LValue) {
	for range lua.MaxTableGetLoop {
		vm.payForKey(key)
		table, isTable := object.(*lua.LTable)
		if isTable && LazyOf(table) != nil && !isPlainKey(key) {
			Fill(table) // so that a bad key is reported as for any table
		}
		if isTable && table.RawGet(key) != lua.LNil {
			vm.checkWritable(table, key)
			vm.notePlacement(table, value)
			return
		}
		object = vm.metamethod(object, "__newindex")
		if object == lua.LNil && isTable {
			vm.checkWritable(table, key)
			vm.makeRoom(table, key, value)
			vm.notePlacement(table, value)
		}
		if object == lua.LNil || object.Type() == lua.LTFunction {
			return
		}
		vm.spend(2)
	}
}

// rawSet is an assignment without metamethods, checked and charged for.
func (vm *VM) rawSet(table *lua.LTable, key, value lua.LValue) {
	vm.checkWritable(table, key)
	vm.payForKey(key)
	vm.notePlacement(table, value)
	if lazy := use(table, key, 0); lazy != nil {
		lazy.set(key, value)
		return
	}
	if table.RawGet(key) == lua.LNil {
		vm.makeRoom(table, key, value)
	}
	vm.L.RawSet(table, key, value)
}

// checkWritable refuses, once loading is over, to change the globals or a library.
func (vm *VM) checkWritable(table *lua.LTable, key lua.LValue) {
	if !vm.frozen || !slices.Contains(vm.shared, table) {
		return
	}
	const advice = "after loading: keep state in g.vars"
	if table != vm.L.G.Global {
		vm.raise("cannot change a standard library %s", advice)
	}
	if name, ok := key.(lua.LString); ok {
		vm.raise("cannot assign global %s %s, or declare it local", quote(string(name)), advice)
	}
	vm.raise("cannot change the globals %s", advice)
}

func (vm *VM) checkEntries(count int) {
	if count > maxEntries {
		vm.exceed(entryLimit)
	}
}

// makeRoom pays for a key that a table lacks. It also allocates for small
// tables, where gopher-lua would take room for 32 entries.
func (vm *VM) makeRoom(table *lua.LTable, key, value lua.LValue) {
	parts := partsOf(table)
	if index, ok := listIndex(key); ok {
		if added := index - len(parts.array); added > 0 {
			vm.spend(added / 2)
			vm.allocate(added * itemBytes)
			parts.array = slices.Grow(parts.array, max(added, 4-len(parts.array)))
		}
		return
	}
	if value != lua.LNil {
		if number, ok := key.(lua.LNumber); ok && number == maxEntries+1 && Length(table) == maxEntries {
			vm.exceed(entryLimit)
		}
		live := len(parts.strdict) + len(parts.dict)
		vm.spend(8 + min(live>>12, 32)) // a large map misses the processor's cache
		vm.allocate(entryBytes)
		if len(parts.keys) > 2*live+32 {
			vm.dropDeadKeys(table)
		}
	}
	if key.Type() != lua.LTString {
		if parts.dict == nil {
			vm.allocate(mapBytes)
			parts.dict = map[lua.LValue]lua.LValue{}
		}
	} else if parts.strdict == nil {
		vm.allocate(mapBytes)
		parts.strdict = map[string]lua.LValue{}
	}
	if parts.keys == nil {
		parts.keys, parts.k2i = make([]lua.LValue, 0, 4), map[lua.LValue]int{}
	}
}

// dropDeadKeys forgets removed keys, which gopher-lua would keep for ever.
func (vm *VM) dropDeadKeys(table *lua.LTable) {
	parts := partsOf(table)
	vm.spend(len(parts.keys))
	parts.keys = slices.DeleteFunc(parts.keys, func(key lua.LValue) bool { return table.RawGetH(key) == lua.LNil })
	parts.k2i = make(map[lua.LValue]int, len(parts.keys))
	for rank, key := range parts.keys {
		parts.k2i[key] = rank
	}
	delete(vm.orders, table)
}

// listIndex reports whether gopher-lua keeps a key in a table's array.
func listIndex(key lua.LValue) (int, bool) {
	number, ok := key.(lua.LNumber)
	if !ok || !(number >= 1 && number <= maxEntries) {
		return 0, false
	}
	return int(number), lua.LNumber(int(number)) == number
}

// Length is Lua's # for a table: its highest list index, so it depends on the contents alone.
func Length(t *lua.LTable) int {
	parts := partsOf(Fill(t))
	length := len(parts.array)
	for length > 0 && parts.array[length-1] == lua.LNil {
		length--
	}
	if length < len(parts.array) {
		parts.array = parts.array[:length] // so that no nil is walked over twice
	}
	return length
}
