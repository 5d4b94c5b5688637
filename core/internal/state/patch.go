package state

import (
	"slices"
	"sync/atomic"
)

// Patch returns the table with some entries changed, and leaves this one as it is. The
// changes are in the order of their keys, and a nil value removes an entry. The result
// shares every value that stays. Adding at the end, and removing from the end of the list,
// copy nothing; any other change copies this level's list or pairs, as one block.
func (t *Table) Patch(changes []Pair) *Table {
	size, shallower := SizeOf(t), false
	depth := size.Depth
	for _, change := range changes {
		old := t.At(change.Key)
		size.add(change.Key, old, -1)
		size.add(change.Key, change.Value, 1)
		shallower = shallower || SizeOf(old).Depth > SizeOf(change.Value).Depth
	}
	made := &notes{size: size}
	if known := t.notes.Load(); known != nil {
		made.listRoom, made.pairRoom = known.listRoom, known.pairRoom
	}
	patched := t.patchInBlocks(changes, made)
	if patched == nil {
		patched, made.listRoom, made.pairRoom = t.rebuild(changes), nil, nil
	}
	if shallower && size.Depth == depth {
		made.size.Depth = 1
		for value := range patched.values() {
			if made.size.Depth = max(made.size.Depth, 1+SizeOf(value).Depth); made.size.Depth == depth {
				break
			}
		}
	}
	patched.notes.Store(made)
	return patched
}

// patchInBlocks returns nil if entries might move between the list and the pairs.
func (t *Table) patchInBlocks(changes []Pair, made *notes) *Table {
	var replaced, others []Pair
	var appended []Value
	kept, removed := len(t.List), 0
	for _, change := range changes {
		switch index := position(change.Key, len(t.List)); {
		case index >= 0 && change.Value == nil:
			kept, removed = min(kept, index), removed+1
		case index >= 0:
			replaced = append(replaced, change)
		case change.Value != nil && change.Key == float64(kept+len(appended)+1):
			appended = append(appended, change.Value)
		default:
			others = append(others, change)
		}
	}
	if kept+removed < len(t.List) || len(appended) > 0 && t.IsSparse() {
		return nil
	}
	patched := &Table{List: t.List[:kept:kept], Pairs: t.Pairs}
	if len(replaced) > 0 {
		patched.List, made.listRoom = slices.Concat(patched.List, appended), nil
		for _, change := range replaced {
			patched.List[position(change.Key, kept)] = change.Value
		}
	} else if len(appended) > 0 {
		patched.List, made.listRoom = made.listRoom.extend(patched.List, appended)
	}
	if len(others) == 0 {
		return patched
	}
	if place, _ := search(t.Pairs, others[0].Key); place == len(t.Pairs) {
		patched.Pairs, made.pairRoom = made.pairRoom.extend(t.Pairs, merge(nil, others))
	} else {
		patched.Pairs, made.pairRoom = merge(t.Pairs, others), nil
	}
	return patched
}

func (t *Table) rebuild(changes []Pair) *Table {
	listed := make([]Pair, len(t.List))
	for i, item := range t.List {
		listed[i] = Pair{float64(i + 1), item}
	}
	rebuilt := &Table{}
	for _, pair := range merge(merge(listed, t.Pairs), changes) {
		rebuilt.Add(pair.Key, pair.Value)
	}
	return rebuilt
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

// room is an array that successive versions of a table share, each seeing a start of it.
type room[T any] struct {
	all  []T
	used atomic.Int64
}

// extend appends to a start of the room. Only the longest version may go on in place,
// so a table that undo or a checkpoint still holds never changes. The room may be nil.
func (r *room[T]) extend(start, more []T) ([]T, *room[T]) {
	length := len(start) + len(more)
	if r == nil || length > len(r.all) || !r.used.CompareAndSwap(int64(len(start)), int64(length)) {
		r = &room[T]{all: make([]T, length+length/4)}
		r.used.Store(int64(length))
		copy(r.all, start)
	}
	copy(r.all[len(start):], more)
	return r.all[:length:length], r
}
