package state

import "slices"

// flatEntries is the most entries of its own that a patched table has without being a tree.
const flatEntries = 2 * fanOut

// Patch returns the table with some entries changed, and leaves this one as it is. The
// changes are in the order of their keys, and a nil value removes an entry. The first
// patch of a large table makes a tree of it, and later ones cost only what they change.
func (t *Table) Patch(changes []Pair) *Table {
	var nodes []*node
	if t.tree != nil {
		nodes = t.tree.patch(changes)
	} else if entries := merge(t.entries(), changes); len(entries) > flatEntries {
		nodes = spread(entries, newLeaf)
	} else {
		return tableOfEntries(entries)
	}
	if len(nodes) == 0 {
		return &Table{}
	}
	patched := &Table{tree: rootOf(nodes)}
	if patched.Count() <= flatEntries {
		return patched.Flat()
	}
	return patched
}

// entries lists all that a flat table holds, in order.
func (t *Table) entries() []Pair {
	if len(t.List) == 0 {
		return t.Pairs
	}
	listed := make([]Pair, len(t.List))
	for i, item := range t.List {
		listed[i] = Pair{float64(i + 1), item}
	}
	return merge(listed, t.Pairs)
}

func tableOfEntries(entries []Pair) *Table {
	table := &Table{}
	if len(entries) > 0 && rankOf(entries[0].Key) > rankOf(0.0) {
		table.Pairs = entries
		return table
	}
	table.List = make([]Value, 0, len(entries))
	for _, entry := range entries {
		table.Add(entry.Key, entry.Value)
	}
	return table
}

// Flat returns the table with its own entries in List and Pairs.
func (t *Table) Flat() *Table {
	if t.tree == nil {
		return t
	}
	flat := &Table{List: make([]Value, 0, t.Listed()), Pairs: make([]Pair, 0, t.Count()-t.Listed())}
	t.tree.addTo(flat)
	return flat
}

// Map returns a flat table with each value replaced.
func (t *Table) Map(replace func(Value) Value) *Table {
	flat := t.Flat()
	mapped := &Table{List: slices.Clone(flat.List), Pairs: slices.Clone(flat.Pairs)}
	for i, item := range mapped.List {
		mapped.List[i] = replace(item)
	}
	for i, pair := range mapped.Pairs {
		mapped.Pairs[i].Value = replace(pair.Value)
	}
	return mapped
}

// Flatten makes a value flat at every level.
func Flatten(value Value) Value {
	if table, isTable := value.(*Table); isTable && SizeOf(table).Entries > flatEntries {
		return table.Map(Flatten)
	}
	return value
}

// merge lays changes over pairs. Both are in order.
func merge(pairs, changes []Pair) []Pair {
	merged := make([]Pair, 0, len(pairs)+len(changes))
	for _, change := range changes {
		place, found := search(pairs, change.Key)
		merged, pairs = append(merged, pairs[:place]...), pairs[place:]
		if found {
			// The key stays as it was first written, which tells 0 from -0.
			change.Key, pairs = pairs[0].Key, pairs[1:]
		}
		if change.Value != nil {
			merged = append(merged, change)
		}
	}
	return append(merged, pairs...)
}
