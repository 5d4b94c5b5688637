package fight

import (
	"slices"

	"gloam/core/internal/condition"
	"gloam/core/internal/grid"
	"gloam/core/internal/level"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
)

// Step moves a creature one cell if its whole body fits there, and reports whether it did.
func (c *Creatures) Step(e *state.Entity, direction grid.Direction) bool {
	l, def, to := c.w.Level(), c.w.Creature(e), e.Pos.Step(direction)
	if condition.OfCreature(e).Has(condition.Rooted) || !l.Fits(def, e, to) || c.w.Cells.CoversParty(to, def.Body) {
		return false
	}
	l.Move(e, to)
	c.w.Cells.Tread(to, e)
	e.Heading = direction
	return true
}

// Wander drifts, mostly straight on.
func (c *Creatures) Wander(e *state.Entity) bool {
	rng := &c.w.State().Dice
	return rng.Chance(60) && c.Step(e, e.Heading) || c.Step(e, grid.Directions[rng.Intn(4)])
}

// patrol walks straight on, turning right where it must.
func (c *Creatures) patrol(e *state.Entity) {
	for _, direction := range [...]grid.Direction{e.Heading, e.Heading.Right(), e.Heading.Left(), e.Heading.Opposite()} {
		if c.Step(e, direction) {
			return
		}
	}
}

// StepTowardParty moves a creature one cell nearer, and reports whether it could.
func (c *Creatures) StepTowardParty(e *state.Entity) bool {
	def, party, cells := c.w.Creature(e), c.w.State().Pos, c.w.Cells
	if def.Body.Width*def.Body.Height > 1 || len(def.Crosses) > 0 {
		return c.StepToward(e, party, 1)
	}
	// Most hunters are close, and a short flood finds them.
	const closeBy = 6
	here := cells.StepsFromParty(e.Pos, closeBy)
	if here < 0 {
		here = cells.StepsFromParty(e.Pos, world.HuntRange)
	}
	for _, direction := range grid.Directions {
		if there := cells.StepsFromParty(e.Pos.Step(direction), max(here, 1)); there >= 0 && there < here && c.Step(e, direction) {
			return true
		}
	}
	// Others are in the way, so look for a way round them.
	return here > 1 && here <= 3 && c.StepToward(e, party, 1)
}

// StepToward moves a creature one cell along the shortest way to within some
// steps of a cell. If there is none, it gets as near as it can.
func (c *Creatures) StepToward(e *state.Entity, goal grid.Point, within int) bool {
	l, def := c.w.Level(), c.w.Creature(e)
	best, nearest := -1, level.Gap(goal, e.Pos, def.Body)
	if nearest <= within {
		return false
	}
	fitsAt := func(at grid.Point) bool { return l.Fits(def, e, at) && !c.w.Cells.CoversParty(at, def.Body) }
	fits := func(index int) bool { return fitsAt(l.Size().At(index)) }
	// With no room beside the goal, the search need not look everywhere for a way there.
	if within == 1 && !roomBeside(goal, def.Body, fitsAt) {
		if within++; nearest <= within {
			return false
		}
	}
	if def.Body.Width*def.Body.Height == 1 && c.w.HasParty() {
		// Most creatures are small, and their search need not turn each index into a place.
		party := l.Index(c.w.State().Pos)
		fits = func(index int) bool { return index != party && l.HasRoom(def, e, index) }
	}
	c.w.Cells.Search.Flood(l.Size(), e.Pos, world.HuntRange, fits, func(index int) bool {
		if gap := level.Gap(goal, l.Size().At(index), def.Body); gap < nearest && fits(index) {
			best, nearest = index, gap
		}
		return nearest <= within
	})
	return best >= 0 && c.Step(e, c.w.Cells.Search.Path(best)[0])
}

// roomBeside reports whether a body fits anywhere on or next to a cell.
func roomBeside(cell grid.Point, body grid.Size, fits func(corner grid.Point) bool) bool {
	for row := cell.Row - body.Height; row <= cell.Row+1; row++ {
		for col := cell.Col - body.Width; col <= cell.Col+1; col++ {
			if corner := (grid.Point{Row: row, Col: col}); level.Gap(cell, corner, body) <= 1 && fits(corner) {
				return true
			}
		}
	}
	return false
}

// StepAway moves a creature one cell farther from the party, and reports whether it could.
func (c *Creatures) StepAway(e *state.Entity) bool {
	st, l := c.w.State(), c.w.Level()
	if l.IsRoom() {
		return false
	}
	gap, first := c.w.Sight.Gap(e), st.Dice.Intn(4)
	for i := range grid.Directions {
		direction := grid.Directions[(first+i)%4]
		if level.Gap(st.Pos, e.Pos.Step(direction), l.Body(e)) > gap && c.Step(e, direction) {
			return true
		}
	}
	return false
}

// hasWayOut reports whether StepAway would find a cell.
func (c *Creatures) hasWayOut(e *state.Entity) bool {
	l, def := c.w.Level(), c.w.Creature(e)
	return !l.IsRoom() && !condition.OfCreature(e).Has(condition.Rooted) && slices.ContainsFunc(grid.Directions[:], func(direction grid.Direction) bool {
		to := e.Pos.Step(direction)
		return level.Gap(c.w.State().Pos, to, def.Body) > c.w.Sight.Gap(e) && l.Fits(def, e, to)
	})
}

// leavesHarm moves a small creature out of terrain that acts on it and that it would avoid, and reports whether it did.
func (c *Creatures) leavesHarm(e *state.Entity) bool {
	l := c.w.Level()
	if tile := l.Tile(e.Pos); tile == nil || tile.OnTurn == nil || !tile.Avoid {
		return false
	}
	def, search := c.w.Creature(e), &c.w.Cells.Search
	if l.Fits(def, e, e.Pos) || def.Body.Width*def.Body.Height > 1 || condition.OfCreature(e).Has(condition.Rooted) {
		return false
	}
	free := func(index int) bool {
		return !l.TileAt(index).Solid && l.Standing(index) == nil && l.Size().At(index) != c.w.State().Pos
	}
	found := search.Flood(l.Size(), e.Pos, world.HuntRange, free, func(index int) bool { return free(index) && l.Fits(def, e, l.Size().At(index)) })
	if found >= 0 {
		l.Move(e, e.Pos.Step(search.Path(found)[0]))
	}
	return found >= 0
}
