package state

import (
	"math"
	"slices"
	"sort"
)

// fanOut is the most entries of a leaf, and the most children of any other node.
const fanOut = 32

// node is part of a B-tree of all a table's entries, in the order of their keys. It never
// changes and is never empty, so versions of a table share all but the paths to what differs.
type node struct {
	entries  []Pair
	children []*node

	last Value
	size Size
	// count is of all its keys, positive of the numbers above 0, and whole of those that
	// could index a list. top is the greatest of these last.
	count, positive, whole int
	top                    float64
}

func newLeaf(entries []Pair) *node {
	n := &node{entries: entries, last: entries[len(entries)-1].Key, count: len(entries)}
	for _, entry := range entries {
		n.size.add(entry.Key, entry.Value)
		if number, _ := entry.Key.(float64); number > 0 {
			if n.positive++; number == math.Trunc(number) {
				n.whole, n.top = n.whole+1, number
			}
		}
	}
	return n
}

func newBranch(children []*node) *node {
	n := &node{children: children, last: children[len(children)-1].last}
	for _, child := range children {
		n.size = Size{n.size.Entries + child.size.Entries, n.size.Bytes + child.size.Bytes, max(n.size.Depth, child.size.Depth)}
		n.count, n.positive, n.whole, n.top = n.count+child.count, n.positive+child.positive, n.whole+child.whole, max(n.top, child.top)
	}
	return n
}

// spread shares items evenly among as few nodes as will hold them.
func spread[T any](items []T, newNode func([]T) *node) (nodes []*node) {
	for left := (len(items) + fanOut - 1) / fanOut; left > 0; left-- {
		share := len(items) / left
		// With an array of its own, a node does not keep its replaced siblings alive.
		nodes, items = append(nodes, newNode(slices.Clone(items[:share]))), items[share:]
	}
	return nodes
}

// rootOf joins one or more nodes into a tree.
func rootOf(nodes []*node) *node {
	for len(nodes) > 1 {
		nodes = spread(nodes, newBranch)
	}
	return nodes[0]
}

// patch returns the nodes that take this one's place after some changes.
func (n *node) patch(changes []Pair) []*node {
	if n.children == nil {
		return spread(merge(n.entries, changes), newLeaf)
	}
	children, rest := make([]*node, 0, fanOut+1), n.children
	for len(changes) > 0 {
		place, share := placeAmong(rest, changes[0].Key), len(changes)
		if place < len(rest)-1 {
			share = after(changes, rest[place].last)
		}
		children = append(append(children, rest[:place]...), rest[place].patch(changes[:share])...)
		rest, changes = rest[place+1:], changes[share:]
	}
	return spread(append(children, rest...), newBranch)
}

// placeAmong is the node in which a key belongs.
func placeAmong(nodes []*node, key Value) int {
	return sort.Search(len(nodes)-1, func(i int) bool { return CompareKeys(nodes[i].last, key) >= 0 })
}

// leafOf returns the entries among which a key belongs.
func (n *node) leafOf(key Value) []Pair {
	for n.children != nil {
		n = n.children[placeAmong(n.children, key)]
	}
	return n.entries
}

func (n *node) keyAfter(key Value) Value {
	if CompareKeys(n.last, key) <= 0 {
		return nil
	}
	for n.children != nil {
		n = n.children[sort.Search(len(n.children), func(i int) bool { return CompareKeys(n.children[i].last, key) > 0 })]
	}
	return n.entries[after(n.entries, key)].Key
}

// listed is how far the keys 1, 2, 3 run unbroken, given that so many come before this node.
func (n *node) listed(before int) int {
	if n.whole == 0 || n.top == float64(before+n.whole) {
		return before + n.whole
	}
	for _, child := range n.children {
		unbroken := before + child.whole
		if before = child.listed(before); before < unbroken {
			break
		}
	}
	for _, entry := range n.entries {
		if entry.Key == float64(before+1) {
			before++
		}
	}
	return before
}

func (n *node) addTo(table *Table) {
	for _, child := range n.children {
		child.addTo(table)
	}
	for _, entry := range n.entries {
		table.Add(entry.Key, entry.Value)
	}
}

// equalTrees compares two trees of one count from their ends, passing over the nodes that they share.
func equalTrees(a, b *node, same func(x, y Pair) bool) bool {
	left, right := []*node{a}, []*node{b}
	for len(left) > 0 {
		a, b, left, right = left[len(left)-1], right[len(right)-1], left[:len(left)-1], right[:len(right)-1]
		if a.count < b.count {
			a, b, left, right = b, a, right, left
		}
		switch extra := a.count - b.count; {
		case a == b:
		case a.children != nil:
			left, right = append(left, a.children...), append(right, b)
		case b.children != nil:
			left, right = append(left, a), append(right, b.children...)
		case !slices.EqualFunc(a.entries[extra:], b.entries, same):
			return false
		case extra > 0:
			left = append(left, &node{entries: a.entries[:extra], count: extra})
		}
	}
	return true
}
