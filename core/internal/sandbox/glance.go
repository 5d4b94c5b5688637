package sandbox

import lua "github.com/yuin/gopher-lua"

// OnlyGlances reports whether all that a function does with its second parameter is to index
// it. Such a function cannot keep, change or walk a table, so one Slate serves every call.
func OnlyGlances(function *lua.LFunction) bool {
	proto := function.Proto
	return proto != nil && instruction(proto.Code[len(proto.Code)-1]) == encodeABC(lua.OP_NOP, 0, noteGlances, 0)
}

// A Slate is a table whose fields are those of a map, which the host may change at will.
type Slate struct {
	Fields map[string]lua.LValue
	Table  *lua.LTable
}

// NewSlate returns an empty Slate. It is only for a function that OnlyGlances.
func NewSlate() Slate {
	slate := Slate{map[string]lua.LValue{}, &lua.LTable{Metatable: lua.LNil}}
	partsOf(slate.Table).strdict = slate.Fields
	return slate
}
