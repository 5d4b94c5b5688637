package mapgen

import (
	"slices"

	"gloam/core/internal/dice"
	"gloam/core/internal/grid"
)

// Places lists what Pick understands.
var Places = []string{"anywhere", "near", "far", "middle", "dead_end", "away"}

// A place is relaxed stage by stage as it runs out; at the last, any cell will do.
const lastStage = 3

// Placer hands out free floor cells that can be reached from the start.
type Placer struct {
	layout      *Layout
	rng         *dice.Stream
	taken, used []bool
	spots       []spot
	farthest    int
	pools       []pool // one for each of Places
}

type spot struct{ row, col, steps int32 }

func (s spot) point() grid.Point { return grid.Point{Row: int(s.row), Col: int(s.col)} }

// pool holds indexes of spots. Each is looked at once or twice, however many
// picks there are.
type pool struct {
	stage            int
	untried, awkward []int32
}

// NewPlacer surveys l, which must not change afterwards. The cells in taken
// (which may be nil) can be walked through but are never picked; it is read at
// each pick, and never written.
func NewPlacer(l *Layout, taken []bool, rng *dice.Stream) *Placer {
	p := &Placer{layout: l, rng: rng, taken: taken, used: l.reserved(0), pools: make([]pool, len(Places))}
	var search grid.Search
	l.walk(&search, l.Start)
	p.spots = make([]spot, 0, len(l.Floor)/2)
	for row := range l.Height {
		for col := range l.Width {
			if steps := search.Steps(row*l.Width + col); steps > 0 {
				p.spots = append(p.spots, spot{int32(row), int32(col), int32(steps)})
				p.farthest = max(p.farthest, steps)
			}
		}
	}
	return p
}

// Pick returns a cell of the kind asked for, or the next best when those run
// out. It never gives the same cell twice, nor Start, a gate's inside cell or a
// large creature's body. It is false if the board is full or where is unknown.
func (p *Placer) Pick(where string) (grid.Point, bool) {
	place := slices.Index(Places, where)
	if place < 0 {
		return grid.Point{}, false
	}
	for pool := &p.pools[place]; ; {
		source, choosy := &pool.untried, true
		if len(pool.untried) == 0 {
			source, choosy = &pool.awkward, false
		}
		if len(*source) == 0 {
			if pool.stage > lastStage {
				return grid.Point{}, false
			}
			p.refill(pool, where)
			continue
		}
		drawn := draw(source, p.rng)
		cell := p.spots[drawn].point()
		switch index := p.layout.Index(cell); {
		case p.used[index] || (index < len(p.taken) && p.taken[index]):
		case choosy && p.inTheWay(cell):
			pool.awkward = append(pool.awkward, drawn)
		default:
			p.used[index] = true
			return cell, true
		}
	}
}

func (p *Placer) refill(pool *pool, where string) {
	pool.untried = slices.Grow(pool.untried, len(p.spots))
	for i, s := range p.spots {
		if pool.stage == lastStage || p.suits(s, where, pool.stage) {
			pool.untried = append(pool.untried, int32(i))
		}
	}
	pool.stage++
}

func (p *Placer) suits(s spot, where string, stage int) bool {
	steps, slack := int(s.steps), 20*stage
	switch where {
	case "near":
		return steps <= 3+stage || 100*steps <= (20+slack)*p.farthest
	case "far":
		return 100*steps >= (80-slack)*p.farthest
	case "middle":
		return 100*steps >= (40-slack/2)*p.farthest && 100*steps <= (60+slack/2)*p.farthest
	case "dead_end": // then a corner, then along a wall
		return p.layout.exits(s.point()) <= 1+stage && !p.layout.blocks(s.point())
	case "away":
		return steps >= 8-2*stage && !slices.ContainsFunc(p.layout.Gates, func(gate grid.Point) bool {
			return p.layout.Inside(gate).Distance(s.point()) < 4-stage
		})
	}
	return true
}

// inTheWay is true in a corridor, a doorway or an arena, and next to an earlier
// pick, with which it might block a wider passage.
func (p *Placer) inTheWay(cell grid.Point) bool {
	l, here := p.layout, between(cell, cell)
	return l.blocks(cell) || l.touchesArena(here) || !all(p.used, l.Size, here.grown(1), false)
}
