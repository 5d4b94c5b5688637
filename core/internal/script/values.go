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

func (e *storeError) within(path string) *storeError {
	e.path = path + e.path
	return e
}

// step is a key as part of a path.
func step(key lua.LValue) string {
	if key.Type() == lua.LTString {
		return "." + key.String()
	}
	return "[" + describe(key) + "]"
}

// fromLua copies a Lua value into plain, flat data. The name is for errors.
func (r *Runtime) fromLua(value lua.LValue, name string) (state.Value, error) {
	data, err := r.copyOver(nil, value, true)
	if err != nil {
		return nil, err.within(name)
	}
	return data, nil
}

// copyOver copies a value that takes the place of an old table, if there is one.
// The action is charged for the work, or for how much more is stored if that is greater.
func (r *Runtime) copyOver(old *state.Table, value lua.LValue, flat bool) (state.Value, *storeError) {
	if value.Type() != lua.LTTable {
		// Most values are plain, and this copier stays off the heap.
		return (&copier{allowance: maxCopiedEntries - r.copied}).copyPlain(value)
	}
	c := copier{r: r, allowance: maxCopiedEntries - r.copied, flat: flat}
	if old != nil {
		c.replaced = state.SizeOf(old).Entries
	}
	data, err := c.copy(value)
	r.copied += c.cost()
	if table, isTable := data.(*state.Table); isTable && err == nil && old == nil {
		// A loan knows by its table's address whether its variable has been assigned.
		data = table.Twin()
	}
	return data, err
}

type copier struct {
	r *Runtime
	// open holds the tables being copied, outermost first.
	open []*lua.LTable
	// entries and bytes measure the copy, with the parts that it shares.
	entries, bytes            int
	work, replaced, allowance int
	// flat is for a copy that the rules will read, and not only store.
	flat bool
}

func (c *copier) cost() int { return max(c.work, c.entries-c.replaced) }

// check refuses a copy that is past a limit, with tables so deep inside the open ones.
func (c *copier) check(depth int) *storeError {
	switch {
	case c.entries > maxStoredEntries:
		return &storeError{what: "past the limit of 1 million entries in one variable"}
	case c.cost() > c.allowance:
		return &storeError{what: "past the limit of 3 million entries stored in one action"}
	case c.bytes > maxStoredBytes:
		return &storeError{what: "past the limit of 16 MB of text in one variable"}
	case len(c.open)+depth > maxStoredDepth:
		return &storeError{what: fmt.Sprintf("nested more than %d deep", maxStoredDepth)}
	}
	return nil
}

func (c *copier) copy(value lua.LValue) (state.Value, *storeError) {
	if table, isTable := value.(*lua.LTable); isTable {
		return c.copyTable(table)
	}
	return c.copyPlain(value)
}

func (c *copier) copyPlain(value lua.LValue) (state.Value, *storeError) {
	switch value := value.(type) {
	case *lua.LNilType:
		return nil, nil
	case lua.LBool:
		return bool(value), nil
	case lua.LString:
		c.bytes += len(value)
		return string(value), c.check(0)
	case lua.LNumber:
		switch number := float64(value); {
		case math.IsNaN(number):
			return nil, &storeError{what: "NaN, not a number"}
		case math.IsInf(number, 0):
			return nil, &storeError{what: "infinite"}
		default:
			return number, nil
		}
	case *lua.LUserData:
		if held, isObject := value.Value.(*object); isObject && held.handle != nil {
			return held.handle, nil
		}
		return nil, &storeError{what: "a part of g, not a value or a handle"}
	}
	return nil, &storeError{what: "a " + value.Type().String()}
}

func (c *copier) copyTable(original *lua.LTable) (state.Value, *storeError) {
	for _, outer := range c.open {
		if outer == original {
			return nil, &storeError{what: "a cycle: a table that holds itself"}
		}
	}
	if err := c.check(1); err != nil {
		return nil, err
	}
	c.open = append(c.open, original)
	defer func() { c.open = c.open[:len(c.open)-1] }()
	if lazy := sandbox.LazyOf(original); lazy != nil {
		return c.copyChanges(lazy)
	}
	c.r.vm.WalkTable(original)
	table := &state.Table{}
	return table, c.copyEntries(func(visit func(key, value lua.LValue)) { sandbox.Each(original, visit) }, table.Add)
}

// copyChanges patches the table that was lent, and so shares all that Lua has not touched.
func (c *copier) copyChanges(lazy *sandbox.Lazy) (state.Value, *storeError) {
	// A patch copies some entries beside those that it changes, several for the price of storing one.
	const mostCopied, copiesPerEntry = 128, 8
	table, entries, bytes := lazy.Source().(source).Table, c.entries, c.bytes
	var changes []state.Pair
	err := c.copyEntries(lazy.Changes, func(key, value state.Value) {
		if !state.Identical(table.At(key), value) {
			changes = append(changes, state.Pair{Key: key, Value: value})
		}
	})
	if err != nil {
		return nil, err
	}
	if len(changes) > 0 {
		c.work += min(table.Count(), mostCopied) / copiesPerEntry
		table = table.Patch(changes)
		lazy.Rebase(source{c.r, table})
	}
	size := state.SizeOf(table)
	c.entries, c.bytes = entries+size.Entries, bytes+size.Bytes
	if err := c.check(size.Depth - 1); err != nil || !c.flat {
		return table, err
	}
	return state.Flatten(table), nil
}

func (c *copier) copyEntries(each func(visit func(key, value lua.LValue)), keep func(key, value state.Value)) (failed *storeError) {
	each(func(key, value lua.LValue) {
		if failed == nil {
			failed = c.copyEntry(key, value, keep)
		}
	})
	return failed
}

func (c *copier) copyEntry(key, value lua.LValue, keep func(key, value state.Value)) *storeError {
	c.work++
	if value == lua.LNil {
		keep(plain(key), nil)
		return nil
	}
	c.entries++
	if err := c.check(0); err != nil {
		return err
	}
	if kind := key.Type(); kind != lua.LTString && kind != lua.LTNumber && kind != lua.LTBool {
		return &storeError{what: "a table with " + describe(key) + " as a key"}
	}
	name, err := c.copy(key)
	var data state.Value
	if err == nil {
		data, err = c.copy(value)
	}
	if err != nil {
		return err.within(step(key))
	}
	keep(name, data)
	return nil
}

// toLua makes a Lua value of plain data, or of what the API's functions return.
func (r *Runtime) toLua(value any) lua.LValue {
	switch value := value.(type) {
	case nil:
	case *lua.LUserData:
		return value
	case *lua.LFunction:
		return value
	case bool:
		return lua.LBool(value)
	case int:
		return numberOf(float64(value))
	case float64:
		return numberOf(value)
	case string:
		return lua.LString(value)
	case state.Handle:
		return handleTo(r, r.handles, value)
	case state.BoardHandle:
		return r.boardHandle(value)
	case *state.Member:
		if value != nil {
			return handleTo(r, r.handles, state.Handle(value.ID))
		}
	case *state.Entity:
		if value != nil {
			return handleTo(r, r.handles, state.Handle(value.ID))
		}
	case *state.Table:
		return r.tableToLua(value)
	case state.Vars:
		return r.tableToLua(state.TableOf(value))
	case lua.LValue:
		// Testing for an interface is slow, so this comes last.
		return value
	}
	return lua.LNil
}

func (r *Runtime) tableToLua(data *state.Table) *lua.LTable {
	r.vm.ChargeTable(data.Count())
	table := r.vm.L.CreateTable(data.Listed(), data.Count()-data.Listed())
	fill(table, data, r.toLua)
	return table
}

func fill(table *lua.LTable, data *state.Table, convert func(any) lua.LValue) {
	data = data.Flat()
	for i, item := range data.List {
		table.RawSetInt(i+1, convert(item))
	}
	for _, pair := range data.Pairs {
		table.RawSet(convert(pair.Key), convert(pair.Value))
	}
}

// smallNumbers are boxed once, as hooks read them many times a turn.
var smallNumbers = func() (boxed [128]lua.LValue) {
	for number := range boxed {
		boxed[number] = lua.LNumber(number)
	}
	return boxed
}()

func numberOf(number float64) lua.LValue {
	if number >= 1 && number < float64(len(smallNumbers)) && number == float64(int(number)) {
		return smallNumbers[int(number)]
	}
	return lua.LNumber(number)
}
