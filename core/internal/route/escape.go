package route

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/rules"
	"gloam/core/internal/rules/fight"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/tell"
)

// lookAhead is how many steps of a flight are thought through.
const lookAhead = 8

// Escape is the step that best avoids enemies and signalled blows, or why there is none.
func Escape(g *rules.Game) (best grid.Direction, reason tell.Message) {
	enemy, l, here := g.Sight.Menace(world.MaxAmount), g.Level(), g.State().Pos
	if enemy == nil {
		return best, tell.Of("nothing_to_flee")
	}
	// The first of a cell's merits counts most.
	merits := func(at grid.Point) []int { return []int{-oneIf(g.Fights.Threatened(at)), l.Gap(at, enemy)} }
	if g.Campaign().Has(campaign.WalkingSense) && !l.IsRoom() {
		merits = newFlight(g).merits
	}
	safest, reason := merits(here), tell.Of("cornered")
	for _, direction := range grid.Directions {
		at := here.Step(direction)
		if tile := l.Tile(at); tile == nil || tile.Solid || l.CreatureAt(at) != nil || g.Cells.KnownTrapAt(at) != nil {
			continue
		} else if safety := merits(at); slices.Compare(safety, safest) > 0 {
			best, safest, reason = direction, safety, tell.Message{}
		}
	}
	return best, reason
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// flight weighs cells against every enemy in sight, over the ground that the party knows.
type flight struct {
	g *rules.Game
	// pursuit is the steps that the nearest enemy needs to a cell, where that is few.
	pursuit map[grid.Point]int
	enemies []grid.Point
}

func newFlight(g *rules.Game) *flight {
	f := &flight{g: g}
	for _, e := range g.Level().Creatures() {
		if world.Threatens(e) && g.Sight.Sees(e) {
			f.enemies = append(f.enemies, g.Sight.Cell(e))
		}
	}
	f.pursuit = spread(f.enemies, 2*lookAhead, func(at grid.Point, _ int) bool { return f.isOpen(at) })
	return f
}

// isOpen takes what has not been seen for floor, unless it is off the board.
func (f *flight) isOpen(at grid.Point) bool {
	if !f.g.Level().Contains(at) {
		return false
	}
	tile := f.g.Sight.Known(f.g.Level().Index(at))
	return tile == nil || !tile.Solid
}

// lead is how far behind the enemies are at a cell. Where none can walk, it goes by the straight distance.
func (f *flight) lead(at grid.Point) int {
	if steps, reached := f.pursuit[at]; reached {
		return steps
	}
	return 2*lookAhead + at.Distance(slices.MinFunc(f.enemies, func(a, b grid.Point) int { return at.Distance(a) - at.Distance(b) }))
}

// merits puts first being out of harm's way, then gaining on the enemies, then having somewhere to run on to.
func (f *flight) merits(at grid.Point) []int {
	g, here := f.g, f.g.State().Pos
	tile, room, farthest := g.Level().Tile(at), 0, 0
	for cell := range spread([]grid.Point{at}, lookAhead, func(next grid.Point, steps int) bool {
		return next != here && f.isOpen(next) && f.lead(next) > steps+1
	}) {
		room, farthest = room+1, max(farthest, f.lead(cell))
	}
	return []int{
		-oneIf(g.Fights.Threatened(at)), -oneIf(fight.Harms(g.Campaign(), tile)), oneIf(f.lead(at) > f.lead(here)), oneIf(at == here),
		-oneIf(tile.Avoid || g.Level().GateAt(at) != nil), farthest, room,
	}
}

// spread counts the steps from the nearest of some cells to all that can be reached in so many.
func spread(from []grid.Point, most int, passes func(at grid.Point, steps int) bool) map[grid.Point]int {
	steps, queue := map[grid.Point]int{}, slices.Clone(from)
	for _, at := range from {
		steps[at] = 0
	}
	for ; len(queue) > 0 && steps[queue[0]] < most; queue = queue[1:] {
		for _, direction := range grid.Directions {
			next, count := queue[0].Step(direction), steps[queue[0]]+1
			if _, reached := steps[next]; !reached && passes(next, count) {
				steps[next], queue = count, append(queue, next)
			}
		}
	}
	return steps
}
