// Package travel is where the party goes: steps, gates and rooms' links, making and
// entering boards, and what comes into sight.
package travel

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/grid"
	"gloam/core/internal/level"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Things is what travel needs of the things that it makes and meets.
type Things interface {
	Make(level.Thing, *dice.Stream) *state.Entity
	Place(e *state.Entity, board *state.Board, at *grid.Point)
	Wants(*state.Entity) bool
	WalkOver(*state.Entity)
	MakeAll(level.Thing, *dice.Stream) []*state.Entity
	Preview(id string) *state.Entity
	HasKey(named *state.Entity, key string) bool
	// StandClear gets the party out of what it is in or on, and reports whether it is out.
	StandClear() bool
	// These tell of things, for a room's description.
	Listed([]*state.Entity) []tell.Noun
	Holdings(holder *state.Entity) tell.Events
	InPlace(told *tell.Events, e *state.Entity) bool
}

// Story is what a step may set off.
type Story interface {
	Meet(event *state.Entity)
	Talk(*state.Entity)
	// CountStep counts a step toward the board's next random event.
	CountStep()
	// Head notes where a new heading belongs among what is told.
	Head(scene string)
}

// Fights is what walking into an enemy does.
type Fights interface {
	Attack(*state.Entity)
}

// Travel is the travelling in one run.
type Travel struct {
	// Sought, if set, knows what a walk is making for, whose sighting is neither news
	// nor danger. It is asked about a gate with a nil entity.
	Sought func(at grid.Point, e *state.Entity) bool

	w      *world.World
	things Things
	story  Story
	fights Fights
}

// New returns the travelling in a world.
func New(w *world.World, things Things, story Story, fights Fights) *Travel {
	return &Travel{w: w, things: things, story: story, fights: fights}
}

// Move takes a step or a link. A careful one leaves what is not wanted.
func (t *Travel) Move(where string, careful bool) {
	if t.w.Level().IsRoom() {
		t.followLink(where)
		return
	}
	direction, onCompass := grid.ParseDirection(where)
	if !onCompass {
		t.w.Decline("only_compass_moves")
	}
	t.step(direction, direction, careful)
}

// Back takes a step backward, without turning round.
func (t *Travel) Back() {
	if t.w.Level().IsRoom() {
		t.w.Decline("no_back_in_room")
	}
	facing := t.w.State().Facing
	t.step(facing.Opposite(), facing, false)
}

// Face turns on the spot: to a point of the compass, or "left", "right" or "around".
func (t *Travel) Face(way string) {
	w, st := t.w, t.w.State()
	direction, onCompass := grid.ParseDirection(way)
	switch {
	case w.Level().IsRoom():
		w.Decline("no_facing_in_room")
	case way == "left":
		direction = st.Facing.Left()
	case way == "right":
		direction = st.Facing.Right()
	case way == "around":
		direction = st.Facing.Opposite()
	case !onCompass:
		w.Decline("only_compass_facings")
	}
	st.Facing, w.Turns = direction, 0
	w.ApplyAbout(world.Focus{}, w.Campaign().OnFace)
}

// step walks one cell, or into whatever stands there.
func (t *Travel) step(direction, facing grid.Direction, careful bool) {
	w, st, l := t.w, t.w.State(), t.w.Level()
	to := st.Pos.Step(direction)
	tile := l.Tile(to)
	if tile == nil {
		w.Decline("edge_of_board", direction.String())
	}
	if !t.things.StandClear() {
		return
	}
	if gate := l.GateAt(to); gate != nil {
		t.passGate(gate)
		return
	}
	if tile.ID == campaign.ShutDoor {
		if !t.passDoor(t.DoorAt(to)) {
			return
		}
		tile = l.Tile(to)
	}
	if creature := l.CreatureAt(to); creature != nil && !t.walkInto(creature, facing) {
		return
	}
	if tile.Solid && tile.Bump == nil {
		w.Decline("blocked", tell.Named(tile.Name), direction.String())
	}
	if st.Facing = facing; tile.Solid {
		t.touch(tile, to, tile.Bump)
		return
	}
	w.Cells.Stand(to)
	if t.touch(tile, to, tile.Enter); st.Pos == to && w.Level() == l && !w.Over() {
		t.tread(careful)
	}
}

func (t *Travel) touch(tile *campaign.Tile, at grid.Point, outcome *campaign.Outcome) {
	if outcome != nil {
		t.w.ApplyAbout(world.Focus{}.With("row", float64(at.Row)).With("col", float64(at.Col)).With("cause", tile.Name), outcome)
	}
}

// tread meets what lies where the party has stepped.
func (t *Travel) tread(careful bool) {
	for _, e := range t.w.Level().Lying(t.w.State().Pos) {
		switch {
		case e.Removed, careful && t.stepsOver(e):
		case e.Kind == view.KindEvent:
			t.story.Meet(e)
		case !careful || t.things.Wants(e):
			t.things.WalkOver(e)
		}
	}
	t.story.CountStep()
}

// stepsOver reports whether a walk leaves an event shut that the party has met before. One at a gate may be what opens it, or guards it.
func (t *Travel) stepsOver(e *state.Entity) bool {
	w := t.w
	return e.Kind == view.KindEvent && e.Visited && w.Trap(e) == nil && w.Campaign().Overlooks(view.KindEvent) &&
		!slices.ContainsFunc(w.Level().Gates, func(gate state.Gate) bool { return gate.At.Distance(e.Pos) <= 1 })
}

// walkInto fights or talks to a creature, or else changes places with it and
// reports that the step goes on.
func (t *Travel) walkInto(e *state.Entity, facing grid.Direction) bool {
	w, st, def := t.w, t.w.State(), t.w.Creature(e)
	immovable := def.Body.Width*def.Body.Height > 1 || w.Level().Tile(e.Pos).Solid
	switch {
	case world.Threatens(e):
		st.Facing, w.Dirty = facing, true
		t.fights.Attack(e)
	case def.Talk != nil && !e.Visited:
		st.Facing, w.Dirty = facing, true
		t.story.Talk(e)
	case immovable && e.Hostile:
		t.fights.Attack(e)
	case immovable:
		w.Decline("in_the_way", w.Noun(e))
	default:
		w.Level().Move(e, st.Pos)
		w.Tell(view.Ordinary, "edged_past", w.Noun(e))
		w.Acted = e
		return true
	}
	return false
}
