package state

import (
	"cmp"
	"slices"
	"sync/atomic"
)

// notes is what has been worked out about a large table, so that it is worked out once.
// Nothing in it may change what play does.
type notes struct {
	size    Size
	encoded atomic.Pointer[[]byte]
}

// notedEntries is the size from which a table keeps notes.
const notedEntries = 16

// Size is how much a value holds, at every level. Depth counts the levels of tables.
type Size struct {
	Entries, Bytes, Depth int
}

// SizeOf measures a value.
func SizeOf(value Value) (size Size) {
	switch value := value.(type) {
	case string:
		size.Bytes = len(value)
	case *Table:
		if known := value.notes.Load(); known != nil {
			return known.size
		}
		if size.Depth = 1; value.tree != nil {
			size = value.tree.size
		}
		for _, item := range value.List {
			size.add(nil, item)
		}
		for _, pair := range value.Pairs {
			size.add(pair.Key, pair.Value)
		}
		if size.Entries >= notedEntries {
			value.notes.CompareAndSwap(nil, &notes{size: size})
		}
	}
	return size
}

func (s *Size) add(key, value Value) {
	inner := SizeOf(value)
	s.Entries += 1 + inner.Entries
	s.Bytes += SizeOf(key).Bytes + inner.Bytes
	s.Depth = max(s.Depth, 1+inner.Depth)
}

// CompareKeys is the order of a table's entries: numbers, strings, false, true.
func CompareKeys(a, b Value) int {
	switch a := a.(type) {
	case string:
		if b, same := b.(string); same {
			return cmp.Compare(a, b)
		}
	case float64:
		if b, same := b.(float64); same {
			return cmp.Compare(a, b)
		}
	}
	return cmp.Compare(rankOf(a), rankOf(b))
}

func rankOf(key Value) int {
	switch key := key.(type) {
	case float64:
		return 1
	case string:
		return 2
	case bool:
		if key {
			return 4
		}
		return 3
	}
	return 0
}

func search(pairs []Pair, key Value) (place int, found bool) {
	return slices.BinarySearchFunc(pairs, key, func(pair Pair, key Value) int { return CompareKeys(pair.Key, key) })
}

// after is the place of the first pair whose key follows one.
func after(pairs []Pair, key Value) int {
	place, found := search(pairs, key)
	if found {
		place++
	}
	return place
}

// position returns the index in a list of so many items that a key stands for, or -1.
func position(key Value, items int) int {
	if number, isNumber := key.(float64); isNumber && number >= 1 && number <= float64(items) && number == float64(int(number)) {
		return int(number) - 1
	}
	return -1
}

// Count is the number of the table's own entries.
func (t *Table) Count() int {
	if t.tree != nil {
		return t.tree.count
	}
	return len(t.List) + len(t.Pairs)
}

// Listed is how far its keys run unbroken from 1.
func (t *Table) Listed() int {
	if t.tree != nil {
		return t.tree.listed(0)
	}
	return len(t.List)
}

// At returns the value of a key, or nil.
func (t *Table) At(key Value) Value {
	if index := position(key, len(t.List)); index >= 0 {
		return t.List[index]
	}
	pairs := t.Pairs
	if t.tree != nil {
		pairs = t.tree.leafOf(key)
	}
	if place, found := search(pairs, key); found {
		return pairs[place].Value
	}
	return nil
}

// After returns the key that follows one: the first for nil, and nil after the last.
func (t *Table) After(key Value) (next Value) {
	if t.tree != nil {
		return t.tree.keyAfter(key)
	}
	if number, isNumber := key.(float64); len(t.List) > 0 && (key == nil || isNumber && number < float64(len(t.List))) {
		next = float64(int(max(number, 0)) + 1)
	}
	if place := after(t.Pairs, key); place < len(t.Pairs) && (next == nil || CompareKeys(t.Pairs[place].Key, next) < 0) {
		return t.Pairs[place].Key
	}
	return next
}

// IsSparse reports whether a number above 0 is a key outside the list.
func (t *Table) IsSparse() bool {
	if t.tree != nil {
		return t.tree.positive > t.Listed()
	}
	place := after(t.Pairs, 0.0)
	return place < len(t.Pairs) && rankOf(t.Pairs[place].Key) == rankOf(0.0)
}

// Add puts an entry in a table that is being made. Keys must come in order.
func (t *Table) Add(key, value Value) {
	if key == float64(len(t.List)+1) {
		t.List = append(t.List, value)
	} else {
		t.Pairs = append(t.Pairs, Pair{key, value})
	}
}

// Twin returns another table with the same contents, which it shares.
func (t *Table) Twin() *Table {
	twin := &Table{List: t.List, Pairs: t.Pairs, tree: t.tree}
	twin.notes.Store(t.notes.Load())
	return twin
}
