package state

import (
	"cmp"
	"slices"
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

// Table is a Lua table: List holds keys 1 to n, and Pairs the rest, in order.
type Table struct {
	List  []Value
	Pairs []Pair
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
func Equal(a, b Value) bool {
	left, isTable := a.(*Table)
	right, bothTables := b.(*Table)
	if !isTable || !bothTables || left == right {
		return a == b
	}
	return slices.EqualFunc(left.List, right.List, Equal) &&
		slices.EqualFunc(left.Pairs, right.Pairs, func(x, y Pair) bool {
			return x.Key == y.Key && Equal(x.Value, y.Value)
		})
}

// Truthy reports whether Lua would take the value as true.
func Truthy(value Value) bool { return value != nil && value != false }
