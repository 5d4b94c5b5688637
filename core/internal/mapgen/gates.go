package mapgen

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"gloam/core/internal/dice"
	"gloam/core/internal/grid"
)

// site is a cell of the edge wall where a gate could stand.
type site struct {
	gate   grid.Point
	inward grid.Direction
}

// AddGates adds n gates to the edge wall, far from each other, from the gates
// already there and from Start, and digs to each from the floor that Start
// reaches. If Start is not a floor cell it is chosen too: far from the arenas,
// and just inside the first new gate. After an error the layout is unchanged.
func (l *Layout) AddGates(n int, rng *dice.Stream) error {
	if min(l.Width, l.Height) < 3 || len(l.Floor) != l.Width*l.Height {
		return fmt.Errorf("a %dx%d board of %d cells has no place for a gate", l.Width, l.Height, len(l.Floor))
	}
	if all(l.Floor, l.Size, l.interior(), false) {
		return errors.New("the board has no floor inside its edge")
	}
	sites := l.sites()
	if room := min(l.capacity(sites), max(0, maxGates-len(l.Gates))); n < 0 || n > room {
		return fmt.Errorf("the edge wall of this %dx%d board has room for %d more gates, not %d", l.Width, l.Height, room, n)
	}
	survey := survey{Layout: l, rng: rng, steps: make([]int32, len(l.Floor))}
	if !l.open(l.Start) {
		survey.chooseStart(sites, n > 0)
		n = max(0, n-1)
	}
	if n == 0 {
		return nil
	}
	survey.restart(l.Start)
	for ; n > 0; n-- {
		for _, gate := range l.Gates {
			survey.avoid(l.Inside(gate))
		}
		sites = slices.DeleteFunc(sites, l.served)
		survey.build(survey.best(sites))
	}
	return nil
}

func (l *Layout) sites() []site {
	sites := make([]site, 0, 2*(l.Width+l.Height))
	for col := 1; col < l.Width-1; col++ {
		sites = append(sites, site{grid.Point{Col: col}, grid.South}, site{grid.Point{Row: l.Height - 1, Col: col}, grid.North})
	}
	for row := 1; row < l.Height-1; row++ {
		sites = append(sites, site{grid.Point{Row: row}, grid.East}, site{grid.Point{Row: row, Col: l.Width - 1}, grid.West})
	}
	return slices.DeleteFunc(sites, func(s site) bool { return l.open(s.gate) || l.served(s) })
}

// served reports whether a gate already opens on the cell that s would.
func (l *Layout) served(s site) bool {
	return slices.ContainsFunc(l.Gates, func(gate grid.Point) bool { return l.Inside(gate) == l.Inside(s.gate) })
}

// capacity counts the distinct cells that sites open on.
func (l *Layout) capacity(sites []site) (count int) {
	counted := make([]bool, len(l.Floor))
	for _, s := range sites {
		if inside := l.Index(l.Inside(s.gate)); !counted[inside] {
			counted[inside] = true
			count++
		}
	}
	return count
}

// survey knows how far each cell is from the places that a new gate should avoid.
type survey struct {
	*Layout
	rng     *dice.Stream
	search  grid.Search
	avoided []grid.Point // the first is on the floor that gates must reach
	steps   []int32      // to the nearest avoided place; -1 off that floor
}

func (s *survey) restart(from grid.Point) {
	s.avoided = append(s.avoided[:0], from)
	s.walk(&s.search, from)
	for i := range s.steps {
		s.steps[i] = int32(s.search.Steps(i))
	}
}

func (s *survey) avoid(p grid.Point) {
	if slices.Contains(s.avoided, p) {
		return
	}
	s.avoided = append(s.avoided, p)
	s.walk(&s.search, p)
	for i, known := range s.steps {
		if steps := int32(s.search.Steps(i)); steps >= 0 && steps < known {
			s.steps[i] = steps
		}
	}
}

func (s *survey) chooseStart(sites []site, withGate bool) {
	if len(s.Arenas) > 0 {
		s.restart(s.body(0).centre())
		for i := range s.Arenas {
			s.avoid(s.body(i).centre())
		}
	} else {
		cell := s.Index(s.interior().randomCell(s.rng))
		for !s.Floor[cell] || s.Inside(s.At(cell)) != s.At(cell) {
			cell = (cell + 1) % len(s.Floor)
		}
		s.restart(s.At(cell))
	}
	if s.Start = s.avoided[0]; len(sites) == 0 {
		return
	}
	entrance := s.best(sites)
	if withGate {
		s.build(entrance)
		s.Start = s.Inside(entrance.gate)
	} else if landing, _, found := s.probe(entrance); found {
		s.Start = landing
	}
}

// probe looks straight in from a site for the floor. The cost grows with the
// length of the tunnel, and faster where it would graze other floor.
func (s *survey) probe(at site) (landing grid.Point, cost int, found bool) {
	for p := at.gate.Step(at.inward); s.Inside(p) == p; p = p.Step(at.inward) {
		if s.steps[s.Index(p)] >= 0 {
			return p, cost, true
		}
		cost += 3
		if s.open(p) || s.open(p.Step(at.inward.Left())) || s.open(p.Step(at.inward.Right())) {
			cost += 4 * (s.Width + s.Height)
		}
	}
	return grid.Point{}, 0, false
}

// best weighs distance on foot and as the crow flies against the digging, with
// enough chance in it that gates do not always take the corners.
func (s *survey) best(sites []site) site {
	best, bestScore := sites[0], math.MinInt
	for _, candidate := range sites {
		apart := math.MaxInt
		for _, p := range s.avoided {
			apart = min(apart, p.Distance(candidate.gate))
		}
		score := 2*apart + s.avoided[0].Distance(candidate.gate)/2
		if landing, cost, found := s.probe(candidate); found {
			score += int(s.steps[s.Index(landing)])
			score += s.rng.Intn(score/2+2) - cost
		} else {
			score += math.MinInt32 / 2
		}
		if score > bestScore {
			best, bestScore = candidate, score
		}
	}
	return best
}

// build adds the gate and its tunnel, which bends if no floor lies straight ahead.
func (s *survey) build(at site) {
	inside := s.Inside(at.gate)
	landing, _, found := s.probe(at)
	if !found {
		target := s.Inside(s.avoided[0])
		landing = grid.Point{Row: inside.Row, Col: target.Col}
		if at.inward == grid.North || at.inward == grid.South {
			landing = grid.Point{Row: target.Row, Col: inside.Col}
		}
		s.dig(between(landing, target))
	}
	s.dig(between(inside, landing))
	s.Gates = append(s.Gates, at.gate)
}
