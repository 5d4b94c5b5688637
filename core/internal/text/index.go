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
	all []named[V]
	// front counts from 1 to the first name put of those that share a slot, and is 0 where none has.
	front []uint16
	// others has the places of the names that front does not lead to.
	others map[string]int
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
	x.all, x.front = slices.Grow(x.all, names-len(x.all)), make([]uint16, slotsToAName<<bits.Len(uint(max(names, 1)-1)))
	x.others = nil
	for place := range x.all {
		x.file(place)
	}
}

func (x *Index[V]) file(place int) {
	name := x.all[place].name
	if name != "" && place < math.MaxUint16 && x.front[x.slotOf(name)] == 0 {
		x.front[x.slotOf(name)] = uint16(place + 1)
		return
	}
	if x.others == nil {
		x.others = map[string]int{}
	}
	x.others[name] = place
}

func (x *Index[V]) find(name string) *named[V] {
	if name != "" && len(x.front) > 0 {
		if count := x.front[x.slotOf(name)]; count == 0 && len(x.all) <= math.MaxUint16 {
			return nil
		} else if count > 0 && x.all[count-1].name == name {
			return &x.all[count-1]
		}
	}
	if place, found := x.others[name]; found {
		return &x.all[place]
	}
	return nil
}

// Put adds a name, or replaces its value.
func (x *Index[V]) Put(name string, value V) {
	if known := x.find(name); known != nil {
		known.value = value
		return
	}
	if len(x.front) == slotsToAName*len(x.all) {
		x.Reserve(max(2*len(x.all), 1))
	}
	x.all = append(x.all, named[V]{name, value})
	x.file(len(x.all) - 1)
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
	if known := x.find(name); known != nil {
		return known.value, true
	}
	return absent, false
}
