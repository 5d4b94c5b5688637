package pilot

import (
	"slices"

	"gloam/core/internal/grid"
	"gloam/core/internal/state"
)

// headway notices a walk that goes in circles, whatever sends it round: wind, a
// trapdoor, or a creature that keeps its distance.
type headway struct {
	// steps has all that were tried, and since is where the party last reached a new spot or picked something up.
	steps        []stride
	since, items int
}

type spot struct {
	at    grid.Point
	board string
}

type stride struct {
	from      spot
	direction string
}

// allows counts a step from where the party stands, and reports whether it is still worth taking.
func (h *headway) allows(st *state.State, direction string) bool {
	const mostTries = 3
	step := stride{spot{st.Pos, st.Board}, direction}
	if !slices.ContainsFunc(h.steps, func(earlier stride) bool { return earlier.from == step.from }) || st.Tally.Items != h.items {
		h.since, h.items = len(h.steps), st.Tally.Items
	}
	h.steps = append(h.steps, step)
	tries := 0
	for _, earlier := range h.steps[h.since:] {
		if earlier == step {
			tries++
		}
	}
	return tries <= mostTries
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
