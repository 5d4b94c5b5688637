package rules

import (
	"gloam/core/internal/grid"
	"gloam/core/internal/level"
	"gloam/core/internal/state"
)

// huntRange is the most steps that a creature plans ahead.
const huntRange = 24

// Step moves a creature one cell if its whole body fits there, and reports whether it did.
func (g *Game) Step(e *state.Entity, direction grid.Direction) bool {
	def, to := g.c.Creatures.Get(e.Def), e.Pos.Step(direction)
	if !g.level.Fits(def, e, to) || g.coversParty(to, def.Body) {
		return false
	}
	g.level.Move(e, to)
	e.Heading = direction
	return true
}

// Wander drifts, mostly straight on.
func (g *Game) Wander(e *state.Entity) bool {
	return g.st.Dice.Chance(60) && g.Step(e, e.Heading) || g.Step(e, grid.Directions[g.st.Dice.Intn(4)])
}

// patrol walks straight on, turning right where it must.
func (g *Game) patrol(e *state.Entity) {
	for _, direction := range [...]grid.Direction{e.Heading, e.Heading.Right(), e.Heading.Left(), e.Heading.Opposite()} {
		if g.Step(e, direction) {
			return
		}
	}
}

// stepsFromParty is how far a cell is from the party on foot, or -1. One flood
// serves every small creature in a turn.
func (g *Game) stepsFromParty(at grid.Point) int {
	l := g.level
	if !l.Contains(at) {
		return -1
	}
	if !g.flooded {
		g.search.Flood(l.Size(), g.st.Pos, huntRange, func(index int) bool {
			tile := l.TileAt(index)
			return !tile.Solid && !tile.Avoid
		}, nil)
		g.flooded = true
	}
	return g.search.Steps(l.Index(at))
}

// StepTowardParty moves a creature one cell nearer, and reports whether it could.
func (g *Game) StepTowardParty(e *state.Entity) bool {
	def := g.c.Creatures.Get(e.Def)
	if def.Body.Width*def.Body.Height > 1 || len(def.Crosses) > 0 {
		return g.StepToward(e, g.st.Pos, 1)
	}
	here := g.stepsFromParty(e.Pos)
	for _, direction := range grid.Directions {
		if there := g.stepsFromParty(e.Pos.Step(direction)); there >= 0 && there < here && g.Step(e, direction) {
			return true
		}
	}
	// Others are in the way, so look for a way round them.
	return here > 1 && here <= 3 && g.StepToward(e, g.st.Pos, 1)
}

// StepToward moves a creature one cell along the shortest way to within some
// steps of a cell. If there is none, it gets as near as it can.
func (g *Game) StepToward(e *state.Entity, goal grid.Point, within int) bool {
	l, def := g.level, g.c.Creatures.Get(e.Def)
	best, nearest := -1, level.Gap(goal, e.Pos, def.Body)
	if nearest <= within {
		return false
	}
	fits := func(index int) bool {
		at := l.Size().At(index)
		return l.Fits(def, e, at) && !g.coversParty(at, def.Body)
	}
	g.flooded = false
	g.search.Flood(l.Size(), e.Pos, huntRange, fits, func(index int) bool {
		if gap := level.Gap(goal, l.Size().At(index), def.Body); gap < nearest && fits(index) {
			best, nearest = index, gap
		}
		return nearest <= within
	})
	return best >= 0 && g.Step(e, g.search.Path(best)[0])
}

// StepAway moves a creature one cell farther from the party, and reports whether it could.
func (g *Game) StepAway(e *state.Entity) bool {
	if g.level.IsRoom() {
		return false
	}
	body := g.level.Body(e)
	gap, first := level.Gap(g.st.Pos, e.Pos, body), g.st.Dice.Intn(4)
	for i := range grid.Directions {
		direction := grid.Directions[(first+i)%4]
		if level.Gap(g.st.Pos, e.Pos.Step(direction), body) > gap && g.Step(e, direction) {
			return true
		}
	}
	return false
}
