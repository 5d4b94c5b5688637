package sandbox

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// movesPerInstruction is how many list items shift along for the price of one instruction.
const movesPerInstruction = 16

func (vm native) openTable() {
	vm.library("table", []builtin{
		{"concat", tableConcat}, {"getn", tableGetn}, {"insert", tableInsert}, {"maxn", tableMaxn},
		{"remove", tableRemove}, {"sort", tableSort},
	})
}

// listArgument returns the first argument, which is about to be changed, and its length. It may be lazy.
func (vm native) listArgument() (*lua.LTable, int) {
	table := vm.lazyArgument(1)
	vm.checkWritable(table, lua.LNil)
	return table, LazyLength(table)
}

func tableGetn(vm native) int { return vm.give(lua.LNumber(LazyLength(vm.lazyArgument(1)))) }

func tableMaxn(vm native) int {
	table := vm.tableArgument(1)
	highest := lua.LNumber(Length(table))
	vm.spend(len(partsOf(table).keys))
	// Not over the map, which keeps the size that it once had.
	for _, key := range partsOf(table).keys {
		if number, ok := key.(lua.LNumber); ok && number > highest && table.RawGetH(key) != lua.LNil {
			highest = number
		}
	}
	return vm.give(highest)
}

func tableInsert(vm native) int {
	table, length := vm.listArgument()
	value, position := vm.L.Get(-1), length+1
	switch vm.L.GetTop() {
	case 2:
	case 3:
		position = vm.integerArgument(2)
	default:
		vm.raise("wrong number of arguments to 'insert'")
	}
	if position > length {
		vm.rawSet(table, lua.LNumber(position), value)
		return 0
	}
	vm.rawSet(Fill(table), lua.LNumber(length+1), Item(table, length))
	if first := max(position, 1); first < length {
		vm.spend((length - first) / movesPerInstruction)
		array := partsOf(table).array
		copy(array[first:length], array[first-1:])
	}
	for index := 1; index > position; index-- { // Lua 5.1 shifts the indexes below 1 too
		vm.spend(4)
		vm.rawSet(table, lua.LNumber(index), Item(table, index-1))
	}
	vm.rawSet(table, lua.LNumber(position), value)
	return 0
}

func tableRemove(vm native) int {
	table, length := vm.listArgument()
	position := vm.optionalInteger(2, length)
	if position < 1 || position > length {
		return 0
	}
	if position == length && LazyOf(table) != nil {
		last := Item(table, position)
		vm.rawSet(table, lua.LNumber(position), lua.LNil)
		return vm.give(last)
	}
	vm.spend((length - position) / movesPerInstruction)
	parts := partsOf(Fill(table))
	removed := parts.array[position-1]
	parts.array = slices.Delete(parts.array, position-1, position)
	return vm.give(removed)
}

func tableConcat(vm native) int {
	separator := ""
	if vm.L.Get(2) != lua.LNil {
		separator = vm.stringArgument(2)
	}
	table := vm.lazyArgument(1)
	first, last := vm.optionalInteger(3, 1), vm.optionalInteger(4, LazyLength(table))
	out := builder{vm: vm}
	for index := first; index <= last; index++ {
		vm.spend(1)
		value := Item(table, index)
		text, ok := vm.text(value)
		if !ok {
			vm.raise("invalid value (%s) at index %d in table for 'concat'", value.Type(), index)
		}
		if out.add(text); index < last {
			out.add(separator)
		}
	}
	return vm.give(out.value())
}

// tableSort is stable. It sorts a copy, so an order function that fails or meddles cannot lose items.
func tableSort(vm native) int {
	table, length := vm.listArgument()
	order := vm.L.Get(2)
	if order != lua.LNil && order.Type() != lua.LTFunction {
		vm.wrongType(2, "function")
	}
	vm.allocate(16 * length)
	items := slices.Clone(partsOf(Fill(table)).array[:length])
	slices.SortStableFunc(items, func(a, b lua.LValue) int {
		vm.spend(3)
		if order == lua.LNil {
			return -bit(vm.less(a, b))
		}
		return -bit(lua.LVAsBool(vm.invoke(order, a, b)))
	})
	for i, value := range items {
		table.RawSetInt(i+1, value)
	}
	return 0
}

func (vm native) less(a, b lua.LValue) bool {
	vm.payForKey(a)
	if a.Type() == b.Type() {
		if lua.LVCanConvToString(a) {
			return vm.L.LessThan(a, b)
		}
		if handler := vm.metamethod(a, "__lt"); handler != lua.LNil && handler == vm.metamethod(b, "__lt") {
			return lua.LVAsBool(vm.invoke(handler, a, b))
		}
	}
	vm.raise("%s", cannotCompare(a, b))
	return false
}
