package fight

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
)

// Sights is what can be aimed at, and what a strike falls on.
type Sights struct{ w *world.World }

// obstacle is what stands between the party and a cell in its sight, or the zero noun. Walls
// are left to sight. Creatures count only against what is solid, as an arrow is.
func (s Sights) obstacle(to grid.Point, solid bool) (first tell.Noun) {
	l, from := s.w.Level(), s.w.State().Pos
	if l.IsRoom() || from.Distance(to) <= 1 {
		return first
	}
	for _, early := range [...]bool{true, false} {
		var found tell.Noun
		for _, at := range grid.Between(from, to, early) {
			if e := l.CreatureAt(at); l.Tile(at).Cover {
				found = tell.Named(l.Tile(at).Name)
			} else if solid && e != nil && e != l.CreatureAt(to) {
				found = s.w.Noun(e)
			}
		}
		if found.Name == "" {
			return found
		}
		first = found
	}
	return first
}

// Shielded reports whether something stands in the line of fire between the party and a creature.
func (s Sights) Shielded(e *state.Entity) bool { return s.obstacle(s.w.Sight.Cell(e), true).Name != "" }

// inRange reports whether a strike can pass between the party and a creature, either way.
func (s Sights) inRange(e *state.Entity, strike *campaign.Strike) bool {
	gap := s.w.Sight.Gap(e)
	return gap <= 1 || gap <= strike.Reach() && s.w.Level().InLine(e) && s.obstacle(s.w.Sight.Cell(e), !strike.Covers()).Name == ""
}

// mark is what the party aims at: a cell, and the creature there, if any.
type mark struct {
	cell     grid.Point
	creature *state.Entity
}

// markOf is the cell or the creature that an action names, or else the nearest enemy within some steps.
// It is the zero mark if there is none.
func (s Sights) markOf(a state.Action, steps int) (aimed mark, found bool) {
	w, l := s.w, s.w.Level()
	if a.At != nil {
		if l.IsRoom() || !l.Contains(*a.At) || w.Sight.Foggy() && !l.Visible(l.Index(*a.At)) || l.Stops(*a.At) {
			w.Decline("cannot_aim_there")
		}
		return mark{*a.At, l.CreatureAt(*a.At)}, true
	}
	e := w.Sight.Menace(steps)
	if a.Target != 0 {
		e = w.Entity(a.Target)
	}
	if e == nil || e.Creature == nil {
		return mark{}, false
	}
	s.mustBeFightable(e)
	return mark{s.w.Sight.Cell(e), e}, true
}

// mustReach refuses a mark that is too far off for what is aimed at it, or is shielded.
func (s Sights) mustReach(aimed mark, what string, steps int, solid bool) {
	w := s.w
	switch e := aimed.creature; {
	case e != nil && !w.Sight.Near(e, steps):
		w.Decline("out_of_range", w.Noun(e), what, steps)
	case e == nil && w.State().Pos.Distance(aimed.cell) > steps:
		w.Decline("out_of_range", tell.Called("spot"), what, steps)
	}
	if obstacle := s.obstacle(aimed.cell, solid); obstacle.Name != "" {
		w.Decline("no_line_of_fire", obstacle)
	}
}

// area lists the cells that a strike falls on, from one cell at another.
func (s Sights) area(strike *campaign.Strike, from, at grid.Point, steps int) []grid.Point {
	l := s.w.Level()
	switch {
	case l.IsRoom():
		return nil
	case !strike.Line:
		return l.Spread(&s.w.Cells.Search, at, strike.Radius)
	}
	cells := l.Ray(from, at, steps, true)
	if !slices.Contains(cells, at) {
		cells = l.Ray(from, at, steps, false)
	}
	return cells
}

// caught lists everyone on some cells, or in the room, but for whoever struck and those who cannot be fought.
func (s Sights) caught(cells []grid.Point, by combatant) (all []combatant) {
	w, l := s.w, s.w.Level()
	if l.IsRoom() && by.member == nil || slices.Contains(cells, w.State().Pos) {
		all = s.everyone()
	}
	add := func(e *state.Entity) {
		if e != nil && e != by.creature && s.fightable(e) && !slices.Contains(all, creature(e)) {
			all = append(all, creature(e))
		}
	}
	for _, at := range cells {
		add(l.CreatureAt(at))
	}
	if l.IsRoom() && by.member != nil {
		for _, e := range l.Creatures() {
			add(e)
		}
	}
	return all
}

func (s Sights) everyone() (all []combatant) {
	for _, m := range s.w.State().Party {
		all = append(all, member(m))
	}
	return all
}

func (s Sights) fightable(e *state.Entity) bool {
	return e.Creature != nil && (e.Hostile || s.w.Conduct(e).Fights())
}

func (s Sights) mustBeFightable(e *state.Entity) {
	if !s.fightable(e) {
		s.w.Decline("not_fightable", s.w.Noun(e))
	}
}

func (s Sights) placeOf(c combatant) grid.Point {
	if c.creature != nil {
		return s.w.Sight.Cell(c.creature)
	}
	return s.w.State().Pos
}

// Toward is the way to an entity beside the party, or else the way that it faces. With intents, it is the nearest way to any.
func (s Sights) Toward(e *state.Entity) grid.Direction {
	st, l, nearest := s.w.State(), s.w.Level(), s.w.Sight.Cell(e)
	for _, direction := range grid.Directions {
		if !l.IsRoom() && st.Pos.Step(direction) == nearest {
			return direction
		}
	}
	if s.w.Campaign().Intents && !l.IsRoom() && nearest != st.Pos {
		return grid.Toward(st.Pos, nearest)
	}
	return st.Facing
}
