package grid

// Sight calls reveal for each cell that can be seen from origin, by symmetric
// shadowcasting: a floor cell sees exactly those that see it. The range is a
// disc; radius 0 shows only origin, and a negative one has no limit. A cell may
// be revealed twice. It does not allocate.
func Sight(size Size, opaque []bool, origin Point, radius int, reveal func(index int)) {
	if !size.Contains(origin) {
		return
	}
	if radius < 0 || radius > size.Width+size.Height {
		radius = size.Width + size.Height
	}
	centre := size.Index(origin)
	reveal(centre)
	above, below := origin.Row, size.Height-1-origin.Row
	left, right := origin.Col, size.Width-1-origin.Col
	for _, q := range [4]quadrant{
		{forward: -size.Width, sideways: 1, depths: above, first: -left, last: right},
		{forward: size.Width, sideways: 1, depths: below, first: -left, last: right},
		{forward: -1, sideways: size.Width, depths: left, first: -above, last: below},
		{forward: 1, sideways: size.Width, depths: right, first: -above, last: below},
	} {
		q.centre, q.depths = centre, min(q.depths, radius)
		q.reach = radius*radius + radius // half a cell more leaves no spikes on the disc
		q.scan(opaque, reveal, 1, slope{-1, 1}, slope{1, 1})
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
func (q *quadrant) scan(opaque []bool, reveal func(int), depth int, start, end slope) {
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
				reveal(index)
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
