package sandbox

import lua "github.com/yuin/gopher-lua"

// placement is a line that put one table into another, or gave it a metatable, when holder is nil.
type placement struct {
	holder, table *lua.LTable
	proto         *lua.FunctionProto
	pc            int
}

// placements holds the latest of this action.
type placements struct {
	latest []placement
	count  int
}

const placementsKept = 512

func (vm *VM) notePlacement(holder *lua.LTable, value lua.LValue) {
	table, isTable := value.(*lua.LTable)
	if !isTable || !vm.frozen {
		return
	}
	f := vm.state.currentFrame
	for f != nil && f.Fn.IsG {
		f = f.Parent
	}
	if f == nil {
		return
	}
	if len(vm.placed.latest) < placementsKept {
		vm.placed.latest = append(vm.placed.latest, placement{})
	}
	vm.placed.latest[vm.placed.count%placementsKept] = placement{holder, table, f.Fn.Proto, f.Pc}
	vm.placed.count++
}

func (p *placements) forget() {
	clear(p.latest)
	p.latest, p.count = p.latest[:0], 0
}

// Placements counts this action's assignments of a table to a table's field, and its calls of setmetatable.
func (vm *VM) Placements() int { return vm.placed.count }

// Placed finds the last line that put table into holder, or with no holder, that set its
// metatable. when is the number of Placements just after it, and 0 if it is not among the latest.
func (vm *VM) Placed(holder, table *lua.LTable) (file string, line, when int) {
	for when = vm.placed.count; when > vm.placed.count-len(vm.placed.latest); when-- {
		if p := vm.placed.latest[(when-1)%placementsKept]; p.holder == holder && p.table == table {
			return p.proto.SourceName, p.proto.DbgSourcePositions[max(p.pc-1, 0)], when
		}
	}
	return "", 0, 0
}

// Metatable returns a table's metatable as Lua sees it, or nil.
func Metatable(t *lua.LTable) *lua.LTable {
	if metatable, isTable := t.Metatable.(*lua.LTable); isTable && LazyOf(t) == nil {
		return metatable
	}
	return nil
}

// Nested visits the tables in a table, in no sorted order, and pays for the search.
// Of a lazy table it visits only those that Lua has had in its hands.
func (vm *VM) Nested(t *lua.LTable, visit func(key lua.LValue, inner *lua.LTable)) {
	lazy, parts, get := LazyOf(t), partsOf(t), t.RawGetH
	keys := parts.keys
	if lazy != nil {
		keys, get = lazy.keys, func(key lua.LValue) lua.LValue { return lazy.aside[key] }
	}
	vm.Walk(1 + len(parts.array)/movesPerStep + len(keys))
	for i, value := range parts.array {
		if inner, isTable := value.(*lua.LTable); isTable {
			visit(lua.LNumber(i+1), inner)
		}
	}
	for _, key := range keys {
		if inner, isTable := get(key).(*lua.LTable); isTable {
			visit(key, inner)
		}
	}
}
