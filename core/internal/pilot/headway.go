package pilot

import (
	"gloam/core/internal/grid"
	"gloam/core/internal/state"
)

// headway notices a walk that goes in circles, whatever sends it round: wind, a
// trapdoor, or a creature that keeps its distance.
type headway struct {
	reached map[spot]bool
	// tries counts each step since the party last reached a new spot or picked something up.
	tries map[stride]int
	items int
}

type spot struct {
	board string
	at    grid.Point
}

type stride struct {
	from      spot
	direction string
}

// allows counts a step from where the party stands, and reports whether it is still worth taking.
func (h *headway) allows(st *state.State, direction string) bool {
	const mostTries = 3
	if h.reached == nil {
		h.reached, h.tries = map[spot]bool{}, map[stride]int{}
	}
	step := stride{spot{st.Board, st.Pos}, direction}
	if !h.reached[step.from] || st.Tally.Items != h.items {
		h.reached[step.from], h.items = true, st.Tally.Items
		clear(h.tries)
	}
	h.tries[step]++
	return h.tries[step] <= mostTries
}

// isFreeStep reports whether an action is a step onto an empty cell, and so no bump or blow that is meant to be repeated.
func (p *Pilot) isFreeStep(action state.Action) bool {
	st, l := p.g.State(), p.g.Level()
	direction, onCompass := grid.ParseDirection(action.What)
	if action.Do == state.Back {
		direction = st.Facing.Opposite()
	} else if action.Do != state.Move || !onCompass {
		return false
	}
	next := st.Pos.Step(direction)
	return l.Contains(next) && !l.Tile(next).Solid && l.CreatureAt(next) == nil
}
