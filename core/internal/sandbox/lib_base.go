package sandbox

import (
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// native is the VM as the library functions use it.
type native struct{ *VM }

// A builtin is a library function. It returns the number of results that it pushed.
type builtin struct {
	name string
	run  func(native) int
}

func (vm native) function(run func(native) int) *lua.LFunction {
	return vm.L.NewFunction(func(*lua.LState) int { return run(vm) })
}

// fill puts builtins in a table that Freeze will protect.
func (vm native) fill(table *lua.LTable, builtins []builtin) *lua.LTable {
	partsOf(table).reserve(len(builtins) + 2)
	for _, entry := range builtins {
		table.RawSetString(entry.name, vm.function(entry.run))
	}
	vm.shared = append(vm.shared, table)
	return table
}

func (vm native) library(name string, builtins []builtin) *lua.LTable {
	table := vm.fill(vm.L.CreateTable(0, len(builtins)+2), builtins)
	vm.L.G.Global.RawSetString(name, table)
	return table
}

func (vm native) openLibraries() {
	globals := vm.fill(vm.L.G.Global, []builtin{
		{"assert", baseAssert}, {"error", baseError}, {"pcall", basePcall}, {"xpcall", baseXpcall},
		{"getmetatable", baseGetMetatable}, {"setmetatable", baseSetMetatable},
		{"next", baseNext}, {"pairs", basePairs}, {"ipairs", baseIpairs},
		{"rawequal", baseRawEqual}, {"rawget", baseRawGet}, {"rawset", baseRawSet},
		{"select", baseSelect}, {"unpack", baseUnpack}, {"print", basePrint}, {"require", baseRequire},
		{"type", baseType}, {"tonumber", baseToNumber}, {"tostring", baseToString},
	})
	globals.RawSetString("_G", globals)
	globals.RawSetString("_VERSION", lua.LString("Lua 5.1"))
	vm.next, vm.nextItem = globals.RawGetString("next").(*lua.LFunction), vm.function(baseNextItem)
	vm.openString()
	vm.openTable()
	vm.openMath()
}

func baseAssert(vm native) int {
	if lua.LVAsBool(vm.anyArgument(1)) {
		return vm.L.GetTop()
	}
	if vm.L.Get(2) == lua.LNil {
		vm.raise("assertion failed!")
	}
	vm.throwAt(1, vm.stringArgument(2))
	return 0
}

func baseError(vm native) int {
	level := vm.optionalInteger(2, 1)
	if message, ok := vm.text(vm.L.Get(1)); ok && level > 0 {
		vm.throwAt(level, message)
	}
	vm.throw(vm.L.Get(1))
	return 0
}

func basePcall(vm native) int {
	vm.anyArgument(1)
	return vm.try(nil)
}

func baseXpcall(vm native) int {
	handler := vm.anyArgument(2)
	vm.L.SetTop(1)
	return vm.try(func(failure *thrown) {
		second := vm.protect(vm.state.reg.top, nil, func() { failure.value = vm.invoke(handler, failure.value) })
		if second != nil {
			failure.value, failure.fatal = lua.LString("error in error handling"), second.fatal
		}
	})
}

// try calls the first argument with the others, and returns what pcall does.
func (vm native) try(handle func(*thrown)) int {
	const throwCost = 100 // a Go panic takes about as long as this many instructions
	L := vm.L
	vm.spend(4)
	vm.Walk(L.GetTop() / movesPerStep)
	failure := vm.protect(vm.state.currentFrame.LocalBase, handle, func() {
		vm.checkCallable(L.Get(1))
		L.Call(L.GetTop()-1, lua.MultRet)
	})
	if failure == nil {
		vm.Walk(L.GetTop() / movesPerStep)
		L.Insert(lua.LTrue, 1)
		return L.GetTop()
	}
	if failure.fatal != nil {
		panic(failure)
	}
	vm.spend(throwCost)
	vm.payForUpvalues(1)
	return vm.give(lua.LFalse, failure.value)
}

func baseGetMetatable(vm native) int {
	value := vm.anyArgument(1)
	if value.Type() == lua.LTUserData {
		return vm.give(vm.metamethod(value, "__metatable")) // the host's metatables stay its own
	}
	if table, isTable := value.(*lua.LTable); isTable && LazyOf(table) != nil {
		return vm.give(lua.LNil)
	}
	return vm.give(vm.L.GetMetatable(value))
}

func baseSetMetatable(vm native) int {
	table, metatable := vm.tableArgument(1), vm.L.Get(2)
	if vm.L.GetTop() < 2 || metatable != lua.LNil && metatable.Type() != lua.LTTable {
		vm.badArgument(2, "nil or table expected")
	}
	if vm.metamethod(table, "__metatable") != lua.LNil {
		vm.raise("cannot change a protected metatable")
	}
	vm.checkWritable(table, lua.LNil)
	if fields, isTable := metatable.(*lua.LTable); isTable {
		Fill(fields)
	}
	table.Metatable = metatable
	vm.notePlacement(nil, table)
	return vm.give(table)
}

func baseNext(vm native) int {
	vm.spend(2)
	vm.payForKey(vm.L.Get(2))
	key, value := vm.following(vm.lazyArgument(1), vm.L.Get(2))
	if key == lua.LNil {
		return vm.give(key)
	}
	return vm.give(key, value)
}

func basePairs(vm native) int { return vm.iterate("__pairs", vm.next, lua.LNil) }

func baseIpairs(vm native) int { return vm.iterate("__ipairs", vm.nextItem, lua.LNumber(0)) }

// iterate starts a loop over a table, or over a userdata that has the given metamethod.
func (vm native) iterate(event string, step *lua.LFunction, start lua.LValue) int {
	if subject := vm.L.Get(1); subject.Type() == lua.LTUserData {
		if handler := vm.metamethod(subject, event); handler != lua.LNil {
			vm.give(handler, subject)
			vm.L.Call(1, 3)
			return 3
		}
	}
	return vm.give(step, vm.lazyArgument(1), start)
}

func baseNextItem(vm native) int {
	vm.spend(2)
	table, index := vm.lazyArgument(1), vm.integerArgument(2)+1
	if value := Item(table, index); value != lua.LNil {
		return vm.give(lua.LNumber(index), value)
	}
	return 0
}

// Item is t[index] without metamethods. RawGetInt alone misses indexes outside the array.
func Item(t *lua.LTable, index int) lua.LValue {
	if LazyOf(t) != nil {
		return rawGet(t, lua.LNumber(index))
	}
	if index >= 1 && index <= maxEntries {
		return t.RawGetInt(index)
	}
	return t.RawGetH(lua.LNumber(index))
}

func baseRawEqual(vm native) int {
	vm.payForKey(vm.anyArgument(1))
	return vm.give(lua.LBool(vm.L.RawEqual(vm.L.Get(1), vm.anyArgument(2))))
}

func baseRawGet(vm native) int {
	vm.payForKey(vm.L.Get(2))
	return vm.give(rawGet(vm.lazyArgument(1), vm.anyArgument(2)))
}

func baseRawSet(vm native) int {
	vm.rawSet(vm.lazyArgument(1), vm.anyArgument(2), vm.anyArgument(3))
	return vm.give(vm.L.Get(1))
}

func baseSelect(vm native) int {
	count := vm.L.GetTop() - 1
	if text, ok := vm.L.Get(1).(lua.LString); ok && strings.HasPrefix(string(text), "#") {
		return vm.give(lua.LNumber(count))
	}
	first := vm.integerArgument(1)
	if first < 0 {
		first += count + 1
	}
	if first < 1 {
		vm.badArgument(1, "index out of range")
	}
	return max(count-first+1, 0)
}

func baseUnpack(vm native) int {
	table := vm.lazyArgument(1)
	first, last := vm.optionalInteger(2, 1), vm.optionalInteger(3, LazyLength(table))
	count := max(last-first+1, 0)
	vm.checkResults(count, "too many results to unpack")
	for i := range count {
		vm.L.Push(Item(table, first+i))
	}
	return count
}

func baseType(vm native) int { return vm.give(lua.LString(vm.anyArgument(1).Type().String())) }

func baseToNumber(vm native) int {
	base := vm.optionalInteger(2, 10)
	if base == 10 {
		if number, ok := vm.coerce(vm.anyArgument(1)); ok {
			return vm.give(lua.LNumber(number))
		}
		return vm.give(lua.LNil)
	}
	text := vm.stringArgument(1)
	if base < 2 || base > 36 {
		vm.badArgument(2, "base out of range")
	}
	vm.spend(len(text))
	text = strings.ToLower(strings.Trim(text, blanks))
	if base == 16 {
		text = strings.TrimPrefix(text, "0x")
	}
	if number, err := strconv.ParseInt(text, base, 64); err == nil {
		return vm.give(lua.LNumber(number))
	}
	return vm.give(lua.LNil)
}

func baseToString(vm native) int { return vm.give(vm.describe(vm.anyArgument(1))) }

// describe is tostring. Where Lua would show an address, it shows only the type.
func (vm native) describe(value lua.LValue) lua.LValue {
	if handler := vm.metamethod(value, "__tostring"); handler != lua.LNil {
		return vm.invoke(handler, value)
	}
	vm.allocate(stringBytes)
	if text, ok := vm.text(value); ok {
		return lua.LString(text)
	}
	if value == lua.LNil || value.Type() == lua.LTBool {
		return lua.LString(value.String())
	}
	return lua.LString(value.Type().String())
}

func basePrint(vm native) int {
	const lineCost = 200 // keeps a loop from flooding the host with millions of lines
	words := make([]lua.LValue, vm.L.GetTop())
	for i := range words {
		if words[i] = vm.describe(vm.L.Get(i + 1)); !lua.LVCanConvToString(words[i]) {
			vm.raise("'tostring' must return a string to 'print'")
		}
	}
	line := vm.join(words, "\t").String()
	vm.spend(lineCost + len(line))
	if vm.options.Print != nil {
		vm.options.Print(line)
	}
	return 0
}
