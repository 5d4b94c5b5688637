package mapgen

import (
	"slices"

	"gloam/core/internal/dice"
	"gloam/core/internal/grid"
)

// Patches takes up to percent of the floor away in blobs, for water or chasms,
// and returns their cells in order. What is left stays as connected as it was.
// The cells in keep (which may be nil), Start, the arenas and the way into each
// gate are left alone.
func (l *Layout) Patches(percent int, keep []bool, rng *dice.Stream) []int {
	spared := l.reserved(arenaMargin)
	var seeds, taken []int
	floor := 0
	for i, open := range l.Floor {
		spared[i] = spared[i] || (i < len(keep) && keep[i])
		if open {
			floor++
		}
		if open && !spared[i] {
			seeds = append(seeds, i)
		}
	}
	wanted := floor * max(0, min(percent, 100)) / 100
	for len(taken) < wanted && len(seeds) > 0 {
		size := rng.Range(8, 24+min(wanted/8, 200))
		taken = l.growPatch(l.At(draw(&seeds, rng)), taken, min(wanted, len(taken)+size), spared, rng)
	}
	slices.Sort(taken)
	return taken
}

// growPatch appends cells around seed to taken, until it has total of them.
func (l *Layout) growPatch(seed grid.Point, taken []int, total int, spared []bool, rng *dice.Stream) []int {
	// Characters are taller than wide, so a pool that is wider looks round.
	spread := func(p grid.Point) int {
		down, across := p.Row-seed.Row, p.Col-seed.Col
		return 3*down*down + across*across
	}
	shore := append(make([]grid.Point, 0, 64), seed)
	for len(shore) > 0 && len(taken) < total {
		// The nearest of a few keeps the blob compact, but not regular.
		p := draw(&shore, rng)
		for range min(5, len(shore)) {
			if rival := &shore[rng.Intn(len(shore))]; spread(*rival) < spread(p) {
				p, *rival = *rival, p
			}
		}
		if !l.open(p) || spared[l.Index(p)] || l.blocks(p) {
			continue
		}
		l.Floor[l.Index(p)] = false
		taken = append(taken, l.Index(p))
		for _, d := range grid.Directions {
			if l.open(p.Step(d)) {
				shore = append(shore, p.Step(d))
			}
		}
	}
	return taken
}

// reserved marks Start, the gates, the cells inside them, and the large
// creatures with a margin.
func (l *Layout) reserved(margin int) []bool {
	cells := make([]bool, len(l.Floor))
	fill(cells, l.Size, between(l.Start, l.Start), true)
	for _, gate := range l.Gates {
		fill(cells, l.Size, between(gate, l.Inside(gate)), true)
	}
	for i := range l.Arenas {
		fill(cells, l.Size, l.body(i).grown(margin), true)
	}
	return cells
}

// draw removes and returns a random element of a pool that is not empty.
func draw[T any](pool *[]T, rng *dice.Stream) T {
	items := *pool
	i, last := rng.Intn(len(items)), len(items)-1
	drawn := items[i]
	items[i], *pool = items[last], items[:last]
	return drawn
}
