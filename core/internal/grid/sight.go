package grid

// Sight calls reveal for each cell that can be seen from origin, by symmetric
// shadowcasting: a floor cell sees exactly those that see it. The range is a
// disc; radius 0 shows only origin, and a negative one has no limit. A cell may
// be revealed twice, and away is the square of its distance. It does not allocate.
func Sight(size Size, opaque []bool, origin Point, radius int, reveal func(index, away int)) {
	SightWithin(size, opaque, origin, radius, wholeOf(size), reveal)
}

// A Box is the cells from one corner to the other.
type Box struct{ TopLeft, BottomRight Point }

func wholeOf(size Size) Box { return Box{BottomRight: Point{size.Height - 1, size.Width - 1}} }

// With is the least box that also holds the square round a cell.
func (b Box) With(centre Point, radius int) Box {
	return Box{
		Point{min(b.TopLeft.Row, centre.Row-radius), min(b.TopLeft.Col, centre.Col-radius)},
		Point{max(b.BottomRight.Row, centre.Row+radius), max(b.BottomRight.Col, centre.Col+radius)},
	}
}

// SightWithin is Sight, and looks no farther than a box that holds origin.
func SightWithin(size Size, opaque []bool, origin Point, radius int, box Box, reveal func(index, away int)) {
	if !size.Contains(origin) {
		return
	}
	if radius < 0 || radius > size.Width+size.Height {
		radius = size.Width + size.Height
	}
	reveal(size.Index(origin), 0)
	for _, q := range quadrants(size, origin, radius, box) {
		q.scan(opaque, reveal, 1, slope{-1, 1}, slope{1, 1})
	}
}

// InSight reports whether Sight would reveal one cell of the board. It looks only along the way there.
func InSight(size Size, opaque []bool, origin Point, radius int, cell Point) bool {
	seen, wanted := cell == origin, size.Index(cell)
	down, right := cell.Row-origin.Row, cell.Col-origin.Col
	places := [4]slope{{right, -down}, {right, down}, {down, -right}, {down, right}}
	for i, q := range quadrants(size, origin, radius, wholeOf(size)) {
		if across, depth := places[i].across, places[i].depth; depth > 0 && max(across, -across) <= depth {
			q.depths = min(q.depths, depth)
			start, end := slope{max(2*across-1, -2*depth), 2 * depth}, slope{min(2*across+1, 2*depth), 2 * depth}
			q.scan(opaque, func(index, _ int) { seen = seen || index == wanted }, 1, start, end)
		}
	}
	return seen
}

// quadrants are those to the north, south, west and east.
func quadrants(size Size, origin Point, radius int, box Box) [4]quadrant {
	above, below := origin.Row-max(box.TopLeft.Row, 0), min(box.BottomRight.Row, size.Height-1)-origin.Row
	left, right := origin.Col-max(box.TopLeft.Col, 0), min(box.BottomRight.Col, size.Width-1)-origin.Col
	centre, reach := size.Index(origin), radius*radius+radius // half a cell more leaves no spikes on the disc
	return [4]quadrant{
		{centre, -size.Width, 1, min(above, radius), -left, right, reach},
		{centre, size.Width, 1, min(below, radius), -left, right, reach},
		{centre, -1, size.Width, min(left, radius), -above, below, reach},
		{centre, 1, size.Width, min(right, radius), -above, below, reach},
	}
}

// quadrant is a quarter of the view, as lines at growing depths from the centre.
type quadrant struct {
	centre            int
	forward, sideways int // index offsets of one step
	depths            int // how many lines there are
	first, last       int // the board's sideways extent
	reach             int // the greatest squared distance
}

// slope is the exact fraction across/depth; depth is positive.
type slope struct{ across, depth int }

// scan reveals the wedge between two slopes, from the line at depth outward.
func (q *quadrant) scan(opaque []bool, reveal func(index, away int), depth int, start, end slope) {
	for ; depth <= q.depths; depth++ {
		first := max(q.first, floorDivide(2*depth*start.across+start.depth, 2*start.depth))
		last := min(q.last, -floorDivide(end.depth-2*depth*end.across, 2*end.depth))
		line, room := q.centre+depth*q.forward, q.reach-depth*depth
		open := false
		for across := first; across <= last; across++ {
			index := line + across*q.sideways
			wall := opaque[index]
			if across*across <= room &&
				(wall || (across*start.depth >= depth*start.across && across*end.depth <= depth*end.across)) {
				reveal(index, across*across+depth*depth)
			}
			edge := slope{2*across - 1, 2 * depth}
			if wall && open {
				q.scan(opaque, reveal, depth+1, start, edge)
			} else if !wall && !open && across > first {
				start = edge
			}
			open = !wall
		}
		if !open {
			return
		}
	}
}

func floorDivide(a, b int) int {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}
