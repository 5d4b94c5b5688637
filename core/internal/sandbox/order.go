package sandbox

import (
	"cmp"
	"math/bits"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// Each visits a table in the order of pairs: numbers, then strings, then false
// and true, all ascending; then other keys, in the order that they were added.
// visit may change or remove entries, but must not add any.
func Each(t *lua.LTable, visit func(key, value lua.LValue)) {
	others := partsOf(Fill(t)).sortedKeys()
	visitOther := func() {
		if value := t.RawGetH(others[0]); value != lua.LNil {
			visit(others[0], value)
		}
		others = others[1:]
	}
	for index := 1; index <= len(partsOf(t).array); index++ {
		for len(others) > 0 && precedes(others[0], index) {
			visitOther()
		}
		if value := t.RawGetInt(index); value != lua.LNil {
			visit(lua.LNumber(index), value)
		}
	}
	for len(others) > 0 {
		visitOther()
	}
}

func precedes(key lua.LValue, index int) bool {
	number, ok := key.(lua.LNumber)
	return ok && number < lua.LNumber(index)
}

// sortedKeys returns the keys outside a table's array, with some that have been removed.
func (parts *tableMirror) sortedKeys() []lua.LValue {
	keys := slices.Clone(parts.keys)
	slices.SortFunc(keys, parts.compareKeys)
	return keys
}

func (parts *tableMirror) compareKeys(a, b lua.LValue) int {
	switch a := a.(type) {
	case lua.LString:
		if b, ok := b.(lua.LString); ok {
			return cmp.Compare(a, b)
		}
	case lua.LNumber:
		if b, ok := b.(lua.LNumber); ok {
			return cmp.Compare(a, b)
		}
	}
	return cmp.Compare(parts.rank(a), parts.rank(b))
}

func (parts *tableMirror) rank(key lua.LValue) int {
	switch key := key.(type) {
	case lua.LNumber:
		return -4
	case lua.LString:
		return -3
	case lua.LBool:
		return -2 + bit(bool(key))
	}
	return parts.k2i[key]
}

// A keyOrder is a table's sortedKeys, kept for the action. It holds until the table gains a key.
type keyOrder struct {
	keys []lua.LValue
	last int // where next stopped, which is where it is usually asked to go on
}

func (vm *VM) forgetOrders() {
	if len(vm.orders) > 8 {
		vm.orders = nil
	} else if len(vm.orders) > 0 {
		clear(vm.orders)
	}
}

func (vm *VM) orderOf(t *lua.LTable) *keyOrder {
	keys := partsOf(t).keys
	order := vm.orders[t]
	if order == nil || len(order.keys) != len(keys) {
		rounds := bits.Len(uint(len(keys)))
		for _, key := range keys {
			text, _ := key.(lua.LString)
			vm.spend(rounds * (2 + len(text)/shortString) / 2)
		}
		vm.allocate(tableBytes + 16*len(keys))
		order = &keyOrder{keys: partsOf(t).sortedKeys()}
		if vm.orders == nil {
			vm.orders = map[*lua.LTable]*keyOrder{}
		}
		vm.orders[t] = order
	}
	return order
}

// following returns the entry after key in the order of Each: the first for nil, and nil after the last.
func (vm *VM) following(t *lua.LTable, key lua.LValue) (lua.LValue, lua.LValue) {
	if next, value, answered := nextOfLazy(t, key); answered {
		return next, value
	}
	index := vm.followingIndex(t, key)
	if parts := partsOf(t); len(parts.strdict)+len(parts.dict) > 0 {
		order := vm.orderOf(t)
		for place := order.after(parts, key); place < len(order.keys); place++ {
			other := order.keys[place]
			if index > 0 && !precedes(other, index) {
				break
			}
			vm.spend(1)
			vm.payForKey(other)
			if value := t.RawGetH(other); value != lua.LNil {
				order.last = place
				return other, value
			}
		}
	}
	if index == 0 {
		return lua.LNil, lua.LNil
	}
	return lua.LNumber(index), t.RawGetInt(index)
}

// followingIndex returns the first index in use in the array after key, or 0.
func (vm *VM) followingIndex(t *lua.LTable, key lua.LValue) int {
	array, start := partsOf(t).array, 0
	if number, ok := key.(lua.LNumber); ok && number < lua.LNumber(len(array)) {
		start = int(max(number, 0))
	} else if key != lua.LNil {
		return 0
	}
	end := start
	for end < len(array) && array[end] == lua.LNil {
		end++
	}
	vm.spend((end - start) / 4)
	if end == len(array) {
		return 0
	}
	return end + 1
}

func (order *keyOrder) after(parts *tableMirror, key lua.LValue) int {
	if key == lua.LNil {
		return 0
	}
	if order.keys[order.last] == key {
		return order.last + 1
	}
	place, found := slices.BinarySearchFunc(order.keys, key, parts.compareKeys)
	return place + bit(found)
}
