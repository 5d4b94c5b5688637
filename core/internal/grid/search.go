package grid

// Search finds shortest paths. The zero value is ready. Its buffers are reused,
// so a flood costs only as much as the cells that it visits, and does not
// allocate. The callbacks of a flood must not use the same Search.
type Search struct {
	width int
	flood uint16 // marks the cells that the latest flood looked at
	cells []visit
	queue []queued
}

type visit struct {
	steps int32 // -1 for a cell that was looked at and is blocked
	flood uint16
	last  Direction
}

// queued carries the column to save a division for each cell.
type queued struct{ index, col int32 }

// Flood spreads from a cell through passable ones, for at most limit steps (0
// for no limit), and returns the index of the nearest goal, or -1. The goal,
// which may be nil, is tested on each neighbour reached, passable or not, but
// not on from. Ties go to the path that prefers north, east, south, west.
func (s *Search) Flood(size Size, from Point, limit int, passable, goal func(index int) bool) (found int) {
	s.reset(size)
	if !size.Contains(from) {
		return -1
	}
	area, origin := size.Width*size.Height, size.Index(from)
	s.cells[origin] = visit{flood: s.flood}
	s.queue = append(s.queue, queued{int32(origin), int32(from.Col)})
	offsets, shifts := s.offsets(), [4]int{East: 1, West: -1}
	for head := 0; head < len(s.queue); head++ {
		here := s.queue[head]
		steps := s.cells[here.index].steps + 1
		if limit > 0 && int(steps) > limit {
			break
		}
		for d := range Direction(4) {
			next, col := int(here.index)+offsets[d], int(here.col)+shifts[d]
			if uint(next) >= uint(area) || uint(col) >= uint(size.Width) || s.cells[next].flood == s.flood {
				continue
			}
			s.cells[next] = visit{steps, s.flood, d}
			if goal != nil && goal(next) {
				return next
			}
			if passable(next) {
				s.queue = append(s.queue, queued{int32(next), int32(col)})
			} else {
				s.cells[next].steps = -1
			}
		}
	}
	return -1
}

func (s *Search) reset(size Size) {
	if area := size.Width * size.Height; area > len(s.cells) {
		s.cells = make([]visit, area)
	}
	if s.flood++; s.flood == 0 {
		clear(s.cells)
		s.flood = 1
	}
	s.width, s.queue = size.Width, s.queue[:0]
}

func (s *Search) offsets() [4]int { return [4]int{North: -s.width, East: 1, South: s.width, West: -1} }

// Steps is how far the latest flood went to reach a cell, or -1 if it did not.
// The goal counts as reached; other blocked cells do not.
func (s *Search) Steps(index int) int {
	if index < 0 || index >= len(s.cells) || s.cells[index].flood != s.flood {
		return -1
	}
	return int(s.cells[index].steps)
}

// Path is the way that the latest flood took to a cell, or nil if it did not
// reach it.
func (s *Search) Path(index int) []Direction {
	steps := s.Steps(index)
	if steps < 0 {
		return nil
	}
	path, offsets := make([]Direction, steps), s.offsets()
	for i := steps - 1; i >= 0; i-- {
		path[i] = s.cells[index].last
		index -= offsets[path[i]]
	}
	return path
}

// First is the first step of Path, found without allocating. It is false if
// there is none.
func (s *Search) First(index int) (Direction, bool) {
	if s.Steps(index) < 1 {
		return North, false
	}
	offsets := s.offsets()
	for s.cells[index].steps > 1 {
		index -= offsets[s.cells[index].last]
	}
	return s.cells[index].last, true
}
