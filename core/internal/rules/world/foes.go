package world

import (
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
)

// Foe is a creature as a fight speaks of it: with its number, if it has a twin.
func (w *World) Foe(e *state.Entity) tell.Noun { return Numbered(w.Noun(e), w.st.Twins[e.ID]) }

// Numbered adds the number that tells a creature from its twins, unless that is 0.
func Numbered(noun tell.Noun, number int) tell.Noun {
	if number != 0 {
		noun = tell.Called("numbered", noun.Name, number)
		noun.Proper = true
	}
	return noun
}
