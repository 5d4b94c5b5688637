package mapgen

import (
	"fmt"
	"slices"

	"gloam/core/internal/dice"
	"gloam/core/internal/grid"
)

// arenaMargin is the clear floor on each side of a large creature.
const arenaMargin = 2

func (l *Layout) body(arena int) rectangle {
	size := grid.Size{Width: 1, Height: 1}
	if arena < len(l.Bodies) {
		size = l.Bodies[arena]
	}
	return rectangleAt(l.Arenas[arena], size)
}

func (l *Layout) arena(i int) rectangle { return l.body(i).grown(arenaMargin) }

func (l *Layout) touchesArena(r rectangle) bool {
	for i := range l.Arenas {
		if r.overlaps(l.arena(i)) {
			return true
		}
	}
	return false
}

// placeArenas comes before any carving, so that generators build around the
// arenas. They gather at one end, which leaves the other for the start.
func (l *Layout) placeArenas(rng *dice.Stream) error {
	if len(l.Bodies) == 0 {
		return nil
	}
	packed, err := l.packArenas()
	if err != nil {
		return err
	}
	if !l.scatterArenas(rng) {
		l.Arenas = packed
	}
	flipRows, flipCols := rng.Chance(50), rng.Chance(50)
	for i, body := range l.Bodies {
		if flipRows {
			l.Arenas[i].Row = l.Height - body.Height - l.Arenas[i].Row
		}
		if flipCols {
			l.Arenas[i].Col = l.Width - body.Width - l.Arenas[i].Col
		}
	}
	return nil
}

// packArenas shelves the arenas, tallest first. It decides whether they fit.
func (l *Layout) packArenas() ([]grid.Point, error) {
	const border = 2 * (arenaMargin + 1)
	order := make([]int, len(l.Bodies))
	for i, body := range l.Bodies {
		order[i] = i
		if min(body.Width, body.Height) < 1 {
			return nil, fmt.Errorf("a creature cannot be %dx%d", body.Width, body.Height)
		}
		if body.Width > l.Width-border || body.Height > l.Height-border {
			return nil, fmt.Errorf("a %dx%d board is too small for a %dx%d creature, which needs at least %dx%d",
				l.Width, l.Height, body.Width, body.Height, body.Width+border, body.Height+border)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return l.Bodies[b].Height - l.Bodies[a].Height })
	corners := make([]grid.Point, len(order))
	top, left, shelfBottom := 1, 1, 1
	for _, i := range order {
		width, height := l.Bodies[i].Width+2*arenaMargin, l.Bodies[i].Height+2*arenaMargin
		if left+width >= l.Width {
			top, left = shelfBottom, 1
		}
		if shelfBottom = max(shelfBottom, top+height); shelfBottom >= l.Height {
			return nil, fmt.Errorf("a %dx%d board is too small for %d large creatures, with %d clear cells all round each",
				l.Width, l.Height, len(order), arenaMargin)
		}
		corners[i] = grid.Point{Row: top + arenaMargin, Col: left + arenaMargin}
		left += width
	}
	return corners, nil
}

// scatterArenas tries for a looser arrangement than packArenas gives.
func (l *Layout) scatterArenas(rng *dice.Stream) bool {
	const tries, first = 24, 1 + arenaMargin
	for _, body := range l.Bodies {
		for try := 0; ; try++ {
			if try == tries {
				return false
			}
			rows, cols := l.Height-body.Height-2*first, l.Width-body.Width-2*first
			if l.Width >= l.Height {
				cols = cols * (try + 4) / (tries + 4)
			} else {
				rows = rows * (try + 4) / (tries + 4)
			}
			// Even offsets line the arena up with the corridors.
			corner := grid.Point{Row: first + 2*rng.Range(0, rows/2), Col: first + 2*rng.Range(0, cols/2)}
			if !l.touchesArena(rectangleAt(corner, body).grown(arenaMargin + 1)) {
				l.Arenas = append(l.Arenas, corner)
				break
			}
		}
	}
	return true
}
