package script

import (
	"fmt"
	"math"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/sandbox"
	"gloam/core/internal/state"
)

// Bounds on one stored value, which keep a save within its own limit.
const (
	maxStoredDepth   = 200
	maxStoredEntries = 1_000_000
	maxStoredBytes   = 16 << 20
)

// maxCopiedEntries bounds all the copying of one action, which Lua's budget doesn't see.
const maxCopiedEntries = 3_000_000

// storeError is a value that a save cannot hold. Its path grows on the way out.
type storeError struct {
	path, what string
}

func (e *storeError) Error() string {
	return fmt.Sprintf("%.200s cannot be stored: it is %s", e.path, e.what)
}

// fromLua copies a Lua value into plain data. The name is for errors.
func (r *Runtime) fromLua(value lua.LValue, name string) (state.Value, error) {
	copier := copier{allowance: maxCopiedEntries - r.copied}
	data, err := copier.copy(value)
	r.copied += copier.entries
	if err != nil {
		err.path = name + err.path
		return nil, err
	}
	return data, nil
}

type copier struct {
	// open holds the tables being copied, outermost first.
	open                      []*lua.LTable
	entries, bytes, allowance int
}

func (c *copier) copy(value lua.LValue) (state.Value, *storeError) {
	switch value := value.(type) {
	case *lua.LNilType:
		return nil, nil
	case lua.LBool:
		return bool(value), nil
	case lua.LString:
		if c.bytes += len(value); c.bytes > maxStoredBytes {
			return nil, &storeError{what: "past the limit of 16 MB of text in one variable"}
		}
		return string(value), nil
	case lua.LNumber:
		switch number := float64(value); {
		case math.IsNaN(number):
			return nil, &storeError{what: "NaN, not a number"}
		case math.IsInf(number, 0):
			return nil, &storeError{what: "infinite"}
		default:
			return number, nil
		}
	case *lua.LTable:
		return c.copyTable(value)
	case *lua.LUserData:
		if held, isObject := value.Value.(*object); isObject && held.handle != nil {
			return held.handle, nil
		}
		return nil, &storeError{what: "a part of g, not a value or a handle"}
	}
	return nil, &storeError{what: "a " + value.Type().String()}
}

func (c *copier) copyTable(source *lua.LTable) (state.Value, *storeError) {
	for _, outer := range c.open {
		if outer == source {
			return nil, &storeError{what: "a cycle: a table that holds itself"}
		}
	}
	if len(c.open) >= maxStoredDepth {
		return nil, &storeError{what: fmt.Sprintf("nested more than %d deep", maxStoredDepth)}
	}
	c.open = append(c.open, source)
	table := &state.Table{}
	var failed *storeError
	sandbox.Each(source, func(key, value lua.LValue) {
		if failed == nil {
			failed = c.copyEntry(table, key, value)
		}
	})
	c.open = c.open[:len(c.open)-1]
	return table, failed
}

func (c *copier) copyEntry(table *state.Table, key, value lua.LValue) *storeError {
	if c.entries++; c.entries > maxStoredEntries {
		return &storeError{what: "past the limit of 1 million entries in one variable"}
	}
	if c.entries > c.allowance {
		return &storeError{what: "past the limit of 3 million entries stored in one action"}
	}
	if kind := key.Type(); kind != lua.LTString && kind != lua.LTNumber && kind != lua.LTBool {
		return &storeError{what: "a table with " + describe(key) + " as a key"}
	}
	name, err := c.copy(key)
	var data state.Value
	if err == nil {
		data, err = c.copy(value)
	}
	switch {
	case err != nil && key.Type() == lua.LTString:
		err.path = "." + key.String() + err.path
	case err != nil:
		err.path = "[" + describe(key) + "]" + err.path
	case name == float64(len(table.List)+1):
		table.List = append(table.List, data)
	default:
		table.Pairs = append(table.Pairs, state.Pair{Key: name, Value: data})
	}
	return err
}

// toLua makes a Lua value of plain data, or of what the API's functions return.
func (r *Runtime) toLua(value any) lua.LValue {
	switch value := value.(type) {
	case bool:
		return lua.LBool(value)
	case int:
		return lua.LNumber(value)
	case float64:
		return lua.LNumber(value)
	case string:
		return lua.LString(value)
	case lua.LValue:
		return value
	case state.Handle, state.BoardHandle:
		return r.handleTo(value)
	case *state.Member:
		if value != nil {
			return r.handleTo(state.Handle(value.ID))
		}
	case *state.Entity:
		if value != nil {
			return r.handleTo(state.Handle(value.ID))
		}
	case *state.Table:
		return r.tableToLua(value)
	case state.Vars:
		return r.tableToLua(state.TableOf(value))
	}
	return lua.LNil
}

func (r *Runtime) tableToLua(source *state.Table) *lua.LTable {
	entries := len(source.List) + len(source.Pairs)
	r.vm.Charge(4*entries, 128+64*entries)
	table := r.vm.L.CreateTable(len(source.List), len(source.Pairs))
	for i, item := range source.List {
		table.RawSetInt(i+1, r.toLua(item))
	}
	for _, pair := range source.Pairs {
		table.RawSet(r.toLua(pair.Key), r.toLua(pair.Value))
	}
	return table
}
