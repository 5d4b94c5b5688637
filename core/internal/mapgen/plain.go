package mapgen

import (
	"gloam/core/internal/dice"
	"gloam/core/internal/grid"
)

// carvePlain clears the board and raises straight walls. Each touches other
// walls at one end at most, so none can cut the floor in two.
func (l *Layout) carvePlain(walls int, rng *dice.Stream) {
	const patience = 200
	l.dig(l.interior())
	for failures := 0; walls > 0 && failures < patience; {
		failures++
		// While there is room, walls are long and keep their distance.
		length, gap := rng.Range(3, max(3, min(l.Width, l.Height)/2)), 2
		if failures > patience/4 {
			length, gap = rng.Range(1, 3), 1
		}
		root, heading := l.interior().randomCell(rng), grid.Directions[rng.Intn(4)]
		attached := rng.Chance(40)
		for attached && l.open(root.Step(heading.Opposite())) {
			root = root.Step(heading.Opposite())
		}
		wall := between(root, advance(root, heading, length-1))
		clearing := wall.grown(gap)
		if attached {
			clearing = between(advance(root, heading.Left(), gap),
				advance(advance(root, heading, length-1+gap), heading.Right(), gap))
		}
		if all(l.Floor, l.Size, clearing, true) && !l.touchesArena(wall) {
			fill(l.Floor, l.Size, wall, false)
			walls, failures = walls-1, 0
		}
	}
}

func advance(p grid.Point, d grid.Direction, steps int) grid.Point {
	unit := grid.Point{}.Step(d)
	return grid.Point{Row: p.Row + steps*unit.Row, Col: p.Col + steps*unit.Col}
}
