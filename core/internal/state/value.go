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
type Table struct {
	List  []Value
	Pairs []Pair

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
func (t *Table) Get(name string) Value {
	for _, pair := range t.Pairs {
		if pair.Key == name {
			return pair.Value
		}
	}
	return nil
}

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
		return isTable && len(left.List) == len(right.List) && len(left.Pairs) == len(right.Pairs) &&
			(sameMemory(left.List, right.List) || slices.EqualFunc(left.List, right.List, func(x, y Value) bool { return equal(x, y, signed) })) &&
			(sameMemory(left.Pairs, right.Pairs) || slices.EqualFunc(left.Pairs, right.Pairs, func(x, y Pair) bool {
				return equal(x.Key, y.Key, signed) && equal(x.Value, y.Value, signed)
			}))
	}
	return a == b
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
