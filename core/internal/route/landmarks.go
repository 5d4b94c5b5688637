package route

import (
	"gloam/core/internal/grid"
	"gloam/core/internal/rules"
)

// ToAny is the way to the nearest open cell of those that are wanted, or nil.
func (p *Planner) ToAny(g *rules.Game, wanted func(grid.Point) bool) []grid.Direction {
	p.survey(g, nil)
	return p.routeOrGuess(g, func(index int) bool {
		tile := g.Sight.Known(index)
		return tile != nil && !tile.Solid && wanted(g.Level().Size().At(index))
	})
}
