package state

import (
	"cmp"
	"math"
	"slices"
	"sync/atomic"
)

// Value is a script's value: nil, bool, float64, string, *Table, Handle or
// BoardHandle. Values never change in place, so copies can share them.
type Value = any

// Vars is a set of named values.
type Vars map[string]Value

// Handle refers to a member or an entity by its id.
type Handle int

// BoardHandle refers to a board by its id.
type BoardHandle string

// Table is a Lua table: List holds keys 1 to n, and Pairs the rest, in the order of CompareKeys.
// A large one in a variable may hold them all in a tree instead, so take its Flat before
// reading those fields. Declarations, and what hooks return or pass, are flat throughout.
type Table struct {
	List  []Value
	Pairs []Pair

	tree  *node
	notes atomic.Pointer[notes]
}

// Pair is an entry of a table. Its key is a float64, string or bool.
type Pair struct {
	Key, Value Value
}

// ListOf makes a list.
func ListOf[T any](items []T) *Table {
	list := make([]Value, len(items))
	for i, item := range items {
		list[i] = item
	}
	return &Table{List: list}
}

// TableOf makes a table with string keys.
func TableOf(fields Vars) *Table {
	table := &Table{Pairs: make([]Pair, 0, len(fields))}
	for name, value := range fields {
		if value != nil {
			table.Pairs = append(table.Pairs, Pair{name, value})
		}
	}
	slices.SortFunc(table.Pairs, func(a, b Pair) int { return cmp.Compare(a.Key.(string), b.Key.(string)) })
	return table
}

// Get returns the value of a field, or nil.
func (t *Table) Get(name string) Value { return t.At(name) }

// Equal reports whether two values hold the same data.
func Equal(a, b Value) bool { return equal(a, b, false) }

// Identical is Equal, but tells 0 from -0, as a save does.
func Identical(a, b Value) bool { return equal(a, b, true) }

func equal(a, b Value, signed bool) bool {
	switch left := a.(type) {
	case float64:
		right, isNumber := b.(float64)
		return isNumber && left == right && (!signed || math.Signbit(left) == math.Signbit(right))
	case *Table:
		right, isTable := b.(*Table)
		return isTable && (left == right || left.Count() == right.Count() && equalTables(left, right, signed))
	}
	return a == b
}

// equalTables is for two tables of one count.
func equalTables(a, b *Table, signed bool) bool {
	samePair := func(x, y Pair) bool { return equal(x.Key, y.Key, signed) && equal(x.Value, y.Value, signed) }
	if a.tree != nil && b.tree != nil {
		return equalTrees(a.tree, b.tree, samePair)
	}
	a, b = a.Flat(), b.Flat()
	return len(a.List) == len(b.List) &&
		(sameMemory(a.List, b.List) || slices.EqualFunc(a.List, b.List, func(x, y Value) bool { return equal(x, y, signed) })) &&
		(sameMemory(a.Pairs, b.Pairs) || slices.EqualFunc(a.Pairs, b.Pairs, samePair))
}

// sameMemory is for two slices of one length.
func sameMemory[T any](a, b []T) bool { return len(a) == 0 || &a[0] == &b[0] }

// Truthy reports whether Lua would take the value as true.
func Truthy(value Value) bool { return value != nil && value != false }

// Set stores a variable. It keeps a nil, so that an older save's missing
// variable can be told from one that a script has cleared.
func (v *Vars) Set(name string, value Value) {
	if *v == nil {
		*v = Vars{}
	}
	(*v)[name] = value
}
