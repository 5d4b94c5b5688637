package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

// These read the running library function's arguments, which count from 1.

func (vm native) badArgument(n int, problem string) {
	kind, name := vm.callee()
	if kind == "method" {
		if n--; n == 0 {
			vm.raise("calling %s on bad self (%s)", quote(name), problem)
		}
	}
	vm.raise("bad argument #%d to %s (%s)", n, quote(name), problem)
}

func (vm native) wrongType(n int, expected string) {
	got := "no value"
	if n <= vm.L.GetTop() {
		got = vm.L.Get(n).Type().String()
	}
	vm.badArgument(n, expected+" expected, got "+got)
}

func (vm native) anyArgument(n int) lua.LValue {
	if n > vm.L.GetTop() {
		vm.badArgument(n, "value expected")
	}
	return vm.L.Get(n)
}

func (vm native) tableArgument(n int) *lua.LTable { return Fill(vm.lazyArgument(n)) }

// lazyArgument is tableArgument for a function that uses only rawGet, rawSet, Item, LazyLength and following.
func (vm native) lazyArgument(n int) *lua.LTable {
	table, ok := vm.L.Get(n).(*lua.LTable)
	if !ok {
		vm.wrongType(n, "table")
	}
	return table
}

func (vm native) stringArgument(n int) string {
	text, ok := vm.text(vm.L.Get(n))
	if !ok {
		vm.wrongType(n, "string")
	}
	return text
}

func (vm native) numberArgument(n int) float64 {
	number, ok := vm.coerce(vm.L.Get(n))
	if !ok {
		vm.wrongType(n, "number")
	}
	return number
}

// integerArgument drops any fraction. It clamps, because Go leaves overflow to the processor.
func (vm native) integerArgument(n int) int {
	number := vm.numberArgument(n)
	if number != number {
		return 0
	}
	return int(min(max(number, -math.MaxInt32), math.MaxInt32))
}

func (vm native) optionalInteger(n, otherwise int) int {
	if vm.L.Get(n) == lua.LNil {
		return otherwise
	}
	return vm.integerArgument(n)
}

// give pushes a library function's results and returns how many there are.
func (vm native) give(results ...lua.LValue) int {
	for _, result := range results {
		vm.L.Push(result)
	}
	return len(results)
}

// giveString pays for a string that was just built, and returns it.
func (vm native) giveString(text string) int {
	vm.allocateString(len(text))
	return vm.give(lua.LString(text))
}

// checkResults refuses to return more values at once than Lua 5.1 would.
func (vm native) checkResults(count int, problem string) {
	const maxResults = 8000
	if count >= maxResults {
		vm.raise("%s", problem)
	}
	vm.spend(count)
}
