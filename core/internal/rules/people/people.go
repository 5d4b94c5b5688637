// Package people is what creatures do besides fighting: walking a route, following the party, and obeying orders.
package people

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Travel is what people need in order to go from room to room.
type Travel interface {
	Board(id string) *state.Board
	Door(*campaign.Gate) *state.Entity
	Lets(creature *state.Entity, from *state.Board, way *campaign.Gate) bool
}

// Steps is how they get about on a grid.
type Steps interface {
	Step(*state.Entity, grid.Direction) bool
	StepTowardParty(*state.Entity) bool
}

// Things is what they need in order to handle things.
type Things interface {
	Place(e *state.Entity, board *state.Board, at *grid.Point)
	PutInside(e, holder *state.Entity)
	Bound(*state.Entity) tell.Message
	Receive(*state.Entity)
	Uncover(*state.Entity)
	Portion(*state.Entity, state.Action)
	Told(*state.Entity) tell.Noun
}

// People is the people of one run.
type People struct {
	w      *world.World
	travel Travel
	steps  Steps
	things Things
}

// New returns the people of a world.
func New(w *world.World, travel Travel, steps Steps, things Things) *People {
	return &People{w: w, travel: travel, steps: steps, things: things}
}

// Detain has a creature that the party deals with stay for this turn, if it has a route. e may be nil.
func (p *People) Detain(e *state.Entity) {
	if e != nil && e.Creature != nil && !e.Hostile && len(p.w.Creature(e).Route) > 0 {
		p.w.Acted = e
	}
}

// SetFollowing has a creature go where the party goes, or stop doing so.
func (p *People) SetFollowing(e *state.Entity, following bool) {
	if st := p.w.State(); following && !slices.Contains(st.Walkers, e.ID) {
		st.Walkers = append(st.Walkers, e.ID)
	}
	e.Following = following
}

// Act moves those who have a route, wherever they are, and on a grid those who follow.
func (p *People) Act() {
	w, st := p.w, p.w.State()
	st.Walkers = slices.DeleteFunc(st.Walkers, func(id int) bool { return w.Entity(id) == nil || w.Entity(id).Removed })
	for _, id := range st.Walkers {
		switch e := w.Entity(id); {
		case e == w.Acted || e.Removed || w.Over() || e.Hostile && w.Places.Here(e):
		case !e.Following:
			for speed, moves := w.Conduct(e).Speed, 0; moves < (st.Turn+1)*speed/100-st.Turn*speed/100; moves++ {
				p.walkRoute(e)
			}
		case w.Places.Here(e) && e.Seen && w.Sight.Gap(e) > 1:
			p.steps.StepTowardParty(e)
		}
	}
}

// walkRoute takes one link toward a creature's next stop. The stop that it stands at is passed once, and waited at if it is repeated.
func (p *People) walkRoute(e *state.Entity) {
	route, from := p.w.Creature(e).Route, p.w.Places.BoardOf(e)
	if len(route) == 0 || from == nil {
		return
	}
	if e.Leg %= len(route); route[e.Leg] == from.ID {
		e.Leg = (e.Leg + 1) % len(route)
	}
	if route[e.Leg] == from.ID {
		return
	}
	// It makes for its stop whatever is locked, and waits at that.
	isStop, anyLink := func(id string) bool { return id == route[e.Leg] }, func(string, *campaign.Gate) bool { return true }
	if way := p.w.Campaign().FirstLink(from.ID, isStop, anyLink); way != nil {
		p.walk(e, from, way)
	}
}

// walk takes a creature along a link, and reports whether it could go.
func (p *People) walk(e *state.Entity, from *state.Board, way *campaign.Gate) bool {
	w := p.w
	if !p.travel.Lets(e, from, way) {
		return false
	}
	if w.Places.Here(e) && w.Sight.Sees(e) {
		w.Tell(view.Ordinary, "person_leaves", w.Noun(e), way.Direction)
	}
	if p.things.Place(e, p.travel.Board(way.To), nil); w.Places.Here(e) && w.Sight.Sees(e) {
		w.Tell(view.Ordinary, "person_arrives", w.Noun(e), w.Level().Def.Way(from.ID).Direction)
	}
	return true
}
