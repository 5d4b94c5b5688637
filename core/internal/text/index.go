package text

// Index is a map from names that are looked up many times a turn. It finds most
// of them without hashing. The zero Index is empty, and Get changes nothing.
type Index[V any] struct {
	all map[string]V
	// front has the last name put of those that share a slot.
	front [64]struct {
		name  string
		value V
	}
}

func slotOf(name string) int {
	return (int(name[0])*31 + int(name[len(name)/2])*5 + int(name[len(name)-1])*7 + len(name)) % 64
}

// Reserve makes room in an empty Index.
func (x *Index[V]) Reserve(names int) { x.all = make(map[string]V, names) }

// Put adds a name, or replaces its value.
func (x *Index[V]) Put(name string, value V) {
	if x.all == nil {
		x.Reserve(0)
	}
	if x.all[name] = value; name != "" {
		slot := &x.front[slotOf(name)]
		slot.name, slot.value = name, value
	}
}

// Get returns a name's value, and whether it has one.
func (x *Index[V]) Get(name string) (V, bool) {
	if name != "" {
		if slot := &x.front[slotOf(name)]; slot.name == name {
			return slot.value, true
		}
	}
	value, found := x.all[name]
	return value, found
}
