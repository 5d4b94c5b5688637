// Package mapgen generates boards, and finds places on them for gates, terrain
// and things. The same spec and stream give the same board.
package mapgen

import (
	"fmt"
	"slices"

	"gloam/core/internal/dice"
	"gloam/core/internal/grid"
	"gloam/core/internal/text"
)

// Kinds lists the generators.
var Kinds = []string{"plain", "rooms", "cave", "maze"}

const (
	minSide   = 5
	maxSide   = 512
	maxGates  = 64
	maxArenas = 64
)

// Spec asks for a board.
type Spec struct {
	Kind          string
	Width, Height int
	// Walls is how many inner walls a plain board has, if they fit.
	Walls int
	// Loops is the percentage of extra openings in a maze or between rooms.
	Loops int
	Gates int
	// Arenas has the body size of each large creature.
	Arenas []grid.Size
}

// Layout is the shape of a board.
type Layout struct {
	grid.Size
	Floor []bool
	Start grid.Point
	// Gates stand in the edge wall, so they are not Floor. The first is the entrance.
	Gates []grid.Point
	// Arenas has the top left cell of each large creature, and Bodies its size.
	Arenas []grid.Point
	Bodies []grid.Size
}

// Generate makes a connected board, walled all round, of exactly the size asked
// for. Whether it fails depends on spec alone, never on the stream.
func Generate(spec Spec, rng *dice.Stream) (*Layout, error) {
	if err := spec.check(); err != nil {
		return nil, err
	}
	l := &Layout{
		Size:   grid.Size{Width: spec.Width, Height: spec.Height},
		Floor:  make([]bool, spec.Width*spec.Height),
		Bodies: slices.Clone(spec.Arenas),
	}
	if err := l.placeArenas(rng); err != nil {
		return nil, err
	}
	switch spec.Kind {
	case "plain":
		l.carvePlain(spec.Walls, rng)
	case "rooms":
		l.carveRooms(spec.Loops, rng)
	case "cave":
		l.carveCave(rng)
	case "maze":
		l.carveMaze(spec.Loops, rng)
	}
	if err := l.AddGates(spec.Gates, rng); err != nil {
		return nil, err
	}
	return l, nil
}

func (s Spec) check() error {
	switch {
	case !slices.Contains(Kinds, s.Kind):
		return fmt.Errorf("unknown generator %q%s: there are %s", s.Kind, text.Hint(s.Kind, Kinds), text.List(Kinds, "and"))
	case min(s.Width, s.Height) < minSide || max(s.Width, s.Height) > maxSide:
		return fmt.Errorf("a generated board is %d to %d cells each way, not %dx%d", minSide, maxSide, s.Width, s.Height)
	case s.Walls < 0:
		return fmt.Errorf("a board cannot have %d inner walls", s.Walls)
	case s.Loops < 0 || s.Loops > 100:
		return fmt.Errorf("loops is a percentage from 0 to 100, not %d", s.Loops)
	case len(s.Arenas) > maxArenas:
		return fmt.Errorf("a board has at most %d large creatures, not %d", maxArenas, len(s.Arenas))
	}
	return nil
}

// Inside returns the cell from which a gate in the edge wall is entered.
func (l *Layout) Inside(gate grid.Point) grid.Point {
	return grid.Point{Row: max(1, min(gate.Row, l.Height-2)), Col: max(1, min(gate.Col, l.Width-2))}
}

func (l *Layout) open(p grid.Point) bool { return l.Contains(p) && l.Floor[l.Index(p)] }

// exits counts the floor cells beside p.
func (l *Layout) exits(p grid.Point) (count int) {
	for _, d := range grid.Directions {
		if l.open(p.Step(d)) {
			count++
		}
	}
	return count
}

// blocks reports whether filling p would part the floor around it. It looks
// only at the eight neighbours, so false is certain and true is cautious.
func (l *Layout) blocks(p grid.Point) bool {
	groups := 0
	for _, d := range grid.Directions {
		side := p.Step(d)
		if l.open(side) && !(l.open(side.Step(d.Right())) && l.open(p.Step(d.Right()))) {
			groups++
		}
	}
	return groups > 1
}

// walk measures the way from a cell to every floor cell that it reaches.
func (l *Layout) walk(search *grid.Search, from grid.Point) {
	search.Flood(l.Size, from, 0, func(i int) bool { return l.Floor[i] }, nil)
}

// rectangle includes all four of its edges.
type rectangle struct{ top, left, bottom, right int }

func rectangleAt(corner grid.Point, size grid.Size) rectangle {
	return rectangle{corner.Row, corner.Col, corner.Row + size.Height - 1, corner.Col + size.Width - 1}
}

func between(a, b grid.Point) rectangle {
	return rectangle{min(a.Row, b.Row), min(a.Col, b.Col), max(a.Row, b.Row), max(a.Col, b.Col)}
}

func (r rectangle) grown(by int) rectangle {
	return rectangle{r.top - by, r.left - by, r.bottom + by, r.right + by}
}

func (r rectangle) within(s rectangle) rectangle {
	return rectangle{max(r.top, s.top), max(r.left, s.left), min(r.bottom, s.bottom), min(r.right, s.right)}
}

func (r rectangle) overlaps(s rectangle) bool {
	shared := r.within(s)
	return shared.top <= shared.bottom && shared.left <= shared.right
}

func (r rectangle) centre() grid.Point {
	return grid.Point{Row: (r.top + r.bottom) / 2, Col: (r.left + r.right) / 2}
}

func (r rectangle) randomCell(rng *dice.Stream) grid.Point {
	return grid.Point{Row: rng.Range(r.top, r.bottom), Col: rng.Range(r.left, r.right)}
}

func (l *Layout) interior() rectangle { return rectangleAt(grid.Point{}, l.Size).grown(-1) }

// fill sets the part of r that lies within size.
func fill[Cell any](cells []Cell, size grid.Size, r rectangle, value Cell) {
	r = r.within(rectangleAt(grid.Point{}, size))
	for row := r.top; row <= r.bottom; row++ {
		for col := r.left; col <= r.right; col++ {
			cells[row*size.Width+col] = value
		}
	}
}

// all reports whether every cell of r that lies within size has the value.
func all(cells []bool, size grid.Size, r rectangle, value bool) bool {
	r = r.within(rectangleAt(grid.Point{}, size))
	for row := r.top; row <= r.bottom; row++ {
		for col := r.left; col <= r.right; col++ {
			if cells[row*size.Width+col] != value {
				return false
			}
		}
	}
	return true
}

// dig turns r into floor, sparing the edge wall.
func (l *Layout) dig(r rectangle) { fill(l.Floor, l.Size, r.within(l.interior()), true) }

// regions is a union-find forest.
type regions []int32

func newRegions(count int) regions {
	forest := make(regions, count)
	for i := range forest {
		forest[i] = int32(i)
	}
	return forest
}

func (f regions) root(i int32) int32 {
	for f[i] != i {
		f[i] = f[f[i]]
		i = f[i]
	}
	return i
}

// join reports whether a and b were apart.
func (f regions) join(a, b int32) bool {
	a, b = f.root(a), f.root(b)
	f[a] = b
	return a != b
}
