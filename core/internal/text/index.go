package text

import (
	"math"
	"math/bits"
	"slices"
)

// slotsToAName keeps the names that share a slot few.
const slotsToAName = 16

// Index is a map from names that are looked up many times a turn. It finds most
// of them without hashing. The zero Index is empty, and Get changes nothing.
type Index[V any] struct {
	all    []named[V]
	places map[string]int
	// front counts from 1 to the last name put of those that share a slot, and is 0 where none has.
	// A count too large for it leads to another name, and so to the map.
	front []uint16
}

type named[V any] struct {
	name  string
	value V
}

// slotOf reads four of a name's bytes, and its length.
func (x *Index[V]) slotOf(name string) int {
	last := len(name) - 1
	sample := uint32(name[0]) | uint32(name[last/3])<<7 | uint32(name[last-last/3])<<14 | uint32(name[last])<<21
	return int(uint64((sample+uint32(last)<<26)*0x9e3779b1) * uint64(len(x.front)) >> 32)
}

// Reserve makes room for so many names in all.
func (x *Index[V]) Reserve(names int) {
	if x.places == nil {
		x.places = make(map[string]int, names)
	}
	x.all, x.front = slices.Grow(x.all, names-len(x.all)), make([]uint16, slotsToAName<<bits.Len(uint(max(names, 1)-1)))
	for place := range x.all {
		x.putInFront(place)
	}
}

func (x *Index[V]) putInFront(place int) {
	if name := x.all[place].name; name != "" {
		x.front[x.slotOf(name)] = uint16(min(place+1, math.MaxUint16))
	}
}

// Put adds a name, or replaces its value.
func (x *Index[V]) Put(name string, value V) {
	if place, known := x.places[name]; known {
		x.all[place].value = value
		return
	}
	if len(x.front) == slotsToAName*len(x.all) {
		x.Reserve(max(2*len(x.all), 1))
	}
	x.places[name], x.all = len(x.all), append(x.all, named[V]{name, value})
	x.putInFront(len(x.all) - 1)
}

// Names lists the names in the order that they were first put.
func (x *Index[V]) Names() (names []string) {
	for _, entry := range x.all {
		names = append(names, entry.name)
	}
	return names
}

// Get returns a name's value, and whether it has one.
func (x *Index[V]) Get(name string) (absent V, found bool) {
	if name != "" && len(x.front) > 0 {
		if count := x.front[x.slotOf(name)]; count == 0 {
			return absent, false
		} else if last := &x.all[count-1]; last.name == name {
			return last.value, true
		}
	}
	if place, found := x.places[name]; found {
		return x.all[place].value, true
	}
	return absent, false
}
