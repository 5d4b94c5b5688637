package things

import "gloam/core/internal/state"

// TakeOne takes one of a stack out of the party's hands, as an entity that is nowhere.
func (t *Things) TakeOne(e *state.Entity) *state.Entity {
	one := t.split(e, 1)
	one.Holder = 0
	return one
}
