package raycast

import "math"

// hit is where a ray meets the face of a cell.
type hit struct {
	// surface is nil if the ray left the scene.
	surface *surface
	// x is the picture's column.
	x        int
	col, row int
	// depth and exit are the perpendicular distances into the cell and out of it.
	depth, exit float64
	// along is the board coordinate that runs across the face, and step how
	// much of it one column covers.
	along, step float64
	// northSouth is true for a face that looks north or south, and plane is its other coordinate.
	northSouth bool
	plane      int
}

// column is a ray's wall, and the pixel rows that it covers.
type column struct {
	hit
	top, bottom int
}

const (
	nearest = 0.02
	// nowhere is the depth of a ray that meets nothing.
	nowhere = 1e6
)

// continues reports whether two hits are on one unbroken flat surface.
func (h *hit) continues(other *hit) bool {
	return h.surface == other.surface && h.northSouth == other.northSouth && h.plane == other.plane
}

// stepper walks a ray across the grid lines of one axis.
type stepper struct {
	cell, sign int
	// next is the distance to the next line, and gap the distance between lines.
	next, gap float64
}

func newStepper(start, direction float64) stepper {
	s := stepper{cell: floorOf(start), sign: 1, gap: 1 / max(math.Abs(direction), 1e-12)}
	s.next = (float64(s.cell+1) - start) * s.gap
	if direction < 0 {
		s.sign, s.next = -1, s.gap-s.next
	}
	return s
}

// advance moves a ray into its next cell, and returns the distance at which it enters.
func advance(across, down *stepper) (depth float64, northSouth bool) {
	s := across
	if northSouth = down.next < across.next; northSouth {
		s = down
	}
	depth = s.next
	s.cell += s.sign
	s.next += s.gap
	return depth, northSouth
}

// cast follows a column's ray to its wall, and notes the screens on the way.
// Unseen cells let it through: their corners may stand before a wall that is seen.
func (r *Renderer) cast(x int) {
	l := &r.lens
	dx, dy := l.ray(x)
	across, down := newStepper(l.eyeX, dx), newStepper(l.eyeY, dy)
	var previous *surface
	for {
		depth, northSouth := advance(&across, &down)
		s := r.world.at(across.cell, down.cell)
		if s == nil && !r.world.holds(across.cell, down.cell) {
			r.columns[x] = column{hit{x: x, depth: nowhere}, int(l.horizon), int(l.horizon)}
			return
		}
		repeated := s == previous
		previous = s
		if s == nil || s.shape == flat || s.shape == lattice && repeated {
			continue
		}
		h := hit{
			surface: s, x: x, col: across.cell, row: down.cell, northSouth: northSouth,
			depth: max(depth, nearest), exit: max(min(across.next, down.next), nearest),
		}
		if northSouth {
			h.along, h.step, h.plane = l.eyeX+dx*depth, h.depth*down.gap/l.focal, down.cell
		} else {
			h.along, h.step, h.plane = l.eyeY+dy*depth, h.depth*across.gap/l.focal, across.cell
		}
		if s.shape == block {
			r.columns[x] = column{hit: h}
			return
		}
		if repeated {
			r.screens[len(r.screens)-1].exit = h.exit
		} else {
			r.screens = append(r.screens, h)
		}
	}
}

// squareness is 1 for a face that the camera looks straight at, and 0 for one seen edge on.
func (r *Renderer) squareness(h *hit) float64 {
	if h.northSouth {
		return r.lens.aheadY * r.lens.aheadY
	}
	return r.lens.aheadX * r.lens.aheadX
}

// isEdge reports whether a column is the last of its surface on the nearer side of a change.
func (r *Renderer) isEdge(x int) bool {
	h := &r.columns[x].hit
	for _, beside := range [2]int{x - 1, x + 1} {
		if beside < 0 || beside >= len(r.columns) {
			continue
		}
		other := &r.columns[beside].hit
		if h.continues(other) {
			continue
		}
		// A change of material within one flat wall shows well enough by itself.
		if other.surface != nil && h.northSouth == other.northSouth && h.plane == other.plane {
			continue
		}
		// At a corner the depths are about equal, and the line goes on the face seen edge on.
		if h.northSouth != other.northSouth && other.surface != nil && max(abs(h.col-other.col), abs(h.row-other.row)) <= 1 {
			if r.squareness(h) < r.squareness(other) {
				return true
			}
		} else if h.depth < other.depth {
			return true
		}
	}
	return false
}

func abs(n int) int { return max(n, -n) }
