package atlas

import (
	"cmp"
	"math"
	"slices"
)

// slot is a place for one room, in a grid of them.
type slot struct{ col, row int }

func (s slot) plus(step slot, times int) slot {
	return slot{s.col + step.col*times, s.row + step.row*times}
}

// bearing is the step that a direction takes on the page, and whether it is a point of the compass.
func bearing(direction string) (step slot, level bool) {
	compass := map[string]slot{
		"north": {0, -1}, "northeast": {1, -1}, "east": {1, 0}, "southeast": {1, 1}, "south": {0, 1}, "southwest": {-1, 1}, "west": {-1, 0}, "northwest": {-1, -1},
	}
	if step, level = compass[direction]; level {
		return step, true
	}
	return cmp.Or(map[string]slot{"up": {0, -1}, "down": {0, 1}, "out": {-1, 0}}[direction], slot{1, 0}), false
}

// step is where a link would have its far end, seen from one of its boxes.
func (l *link) step(from *box) (step slot, level bool) {
	step, level = bearing(l.out)
	if back, backLevel := bearing(l.back); !level && backLevel {
		step, level = slot{}.plus(back, -1), true
	}
	if from == l.to {
		step = slot{}.plus(step, -1)
	}
	return step, level
}

func (l *link) beyond(from *box) *box {
	if from == l.to {
		return l.from
	}
	return l.to
}

// plan is rooms in their slots.
type plan struct {
	rooms []*box
	slots map[*box]slot
	taken map[slot]bool
	// detours counts the ways that have been drawn round other rooms.
	detours int
}

func newPlan() *plan { return &plan{slots: map[*box]slot{}, taken: map[slot]bool{}} }

func (p *plan) put(room *box, at slot) {
	p.rooms, p.slots[room], p.taken[at] = append(p.rooms, room), at, true
}

func (p *plan) has(room *box) bool {
	_, has := p.slots[room]
	return has
}

// nearest is the slot nearest to one that fits. Of those in one ring round it, one that lies toward a step is best.
func nearest(wanted, toward slot, fits func(slot) bool) slot {
	for radius := 0; ; radius++ {
		var ring []slot
		for along := -radius; along <= radius; along++ {
			ring = append(ring, slot{along, -radius}, slot{along, radius}, slot{-radius, along}, slot{radius, along})
		}
		cost := func(s slot) int { return 2*(s.col*s.col+s.row*s.row) - s.col*toward.col - s.row*toward.row }
		// What lies straight ahead would put a room between the two.
		ring = slices.DeleteFunc(ring, func(s slot) bool { return radius > 0 && s == slot{}.plus(toward, radius) })
		slices.SortStableFunc(ring, func(a, b slot) int { return cost(a) - cost(b) })
		if at := slices.IndexFunc(ring, func(s slot) bool { return fits(wanted.plus(s, 1)) }); at >= 0 {
			return wanted.plus(ring[at], 1)
		}
	}
}

// layByCompass puts each room where the compass says. What only stairs and the like lead to is laid
// out by itself, and then set down whole, as near to them as it fits.
func (d *drawing) layByCompass() {
	touching, whole := map[*box][]*link{}, newPlan()
	for _, l := range d.links {
		touching[l.from], touching[l.to] = append(touching[l.from], l), append(touching[l.to], l)
	}
	settle := func(first *box, wanted, toward slot) {
		floor := layFloor(first, touching)
		origin := nearest(wanted, toward, func(origin slot) bool {
			return !slices.ContainsFunc(floor.rooms, func(room *box) bool { return whole.taken[origin.plus(floor.slots[room], 1)] })
		})
		for _, room := range floor.rooms {
			whole.put(room, origin.plus(floor.slots[room], 1))
		}
	}
	next := 0
	for _, first := range d.boxes {
		if whole.has(first) {
			continue
		}
		below := slot{}
		for at := range whole.taken {
			below.row = max(below.row, at.row+1)
		}
		for settle(first, below, slot{0, 1}); next < len(whole.rooms); next++ {
			room := whole.rooms[next]
			for _, l := range touching[room] {
				if step, _ := l.step(room); !whole.has(l.beyond(room)) {
					settle(l.beyond(room), whole.slots[room].plus(step, 1), step)
				}
			}
		}
	}
	d.drawPlan(whole)
}

// layFloor lays out the rooms that points of the compass join to one, both ways.
func layFloor(first *box, touching map[*box][]*link) *plan {
	floor := newPlan()
	floor.put(first, slot{})
	for i := 0; i < len(floor.rooms); i++ {
		room := floor.rooms[i]
		for _, l := range touching[room] {
			if step, level := l.step(room); level && l.bothWays && !floor.has(l.beyond(room)) {
				floor.put(l.beyond(room), nearest(floor.slots[room].plus(step, 1), step, func(at slot) bool { return !floor.taken[at] }))
			}
		}
	}
	return floor
}

// drawPlan makes all rooms one size, with room between them for any label.
func (d *drawing) drawPlan(whole *plan) {
	size, gap := point{110, 46}, point{70, 60}
	for _, room := range whole.rooms {
		size = point{max(size.x, room.width), max(size.y, room.height)}
	}
	for _, l := range d.links {
		if _, level := l.step(l.from); !level && l.out != "" {
			l.label.write("choice", l.out+" to "+l.to.rows[0].words, 1)
		}
		gap = point{max(gap.x, l.label.width+40), max(gap.y, l.label.height+40)}
	}
	for room, at := range whole.slots {
		room.point, room.width, room.height = point{float64(at.col) * (size.x + gap.x), float64(at.row) * (size.y + gap.y)}, size.x, size.y
	}
	for _, l := range d.links {
		d.drawWay(l, whole, gap)
	}
}

// drawWay leaves each room on the side that its direction says, and so bends where the rooms do not lie that way.
func (d *drawing) drawWay(l *link, whole *plan, gap point) {
	apart := whole.slots[l.to].plus(whole.slots[l.from], -1)
	facing := slot{cmp.Compare(apart.col, 0), cmp.Compare(apart.row, 0)}
	end := func(room *box, direction string, otherwise slot) (at, control point, step slot) {
		step, level := bearing(direction)
		if !level {
			step = otherwise
		}
		at = room.plus(point{float64(step.col) * (room.width/2 - 2*math.Abs(float64(step.row))), float64(step.row) * room.height / 2}, 1)
		return at, at.plus(point{float64(step.col) * gap.x, float64(step.row) * gap.y}, 0.4), step
	}
	from, leaving, out := end(l.from, l.out, facing)
	to, arriving, back := end(l.to, l.back, slot{}.plus(facing, -1))
	p := path{points: []point{from, leaving, arriving, to}, head: !l.bothWays}
	if _, level := l.step(l.from); !level {
		p.class = "stairs"
	}
	if l.label.point = from.plus(to.plus(from, -1), 0.5); apart != out || apart != (slot{}).plus(back, -1) {
		// Each keeps a little to one side, so that two in a lane stay two.
		aside := [...]float64{-12, 12, -6, 6, -18, 18}[whole.detours%6]
		corners := detour(from, to, whole.slots[l.from], whole.slots[l.to], out, back, gap.plus(point{l.from.width, l.from.height}, 1), aside)
		middle := corners[(len(corners)-1)/2]
		p.points, l.label.point = rounded(corners), middle.plus(corners[len(corners)/2].plus(middle, -1), 0.5)
		whole.detours++
	}
	d.paths, d.notes = append(d.paths, p), append(d.notes, &l.label)
}

// detour lists the corners of a way along the lanes between the rooms, whose centres are a pitch apart.
func detour(from, to point, first, last, out, back slot, pitch point, aside float64) []point {
	along := func(end point, side slot) point {
		return end.plus(point{1 - math.Abs(float64(side.col)), 1 - math.Abs(float64(side.row))}, aside)
	}
	from, to = along(from, out), along(to, back)
	// junction is the crossing of lanes beside a room's side that lies toward the other room.
	junction := func(at, side, other slot) (mouth, crossing point) {
		lean := slot{cmp.Or(side.col, cmp.Compare(other.col, at.col), 1), cmp.Or(side.row, cmp.Compare(other.row, at.row), 1)}
		place := func(offset slot) point {
			return point{(float64(at.col)+float64(offset.col)/2)*pitch.x + aside, (float64(at.row)+float64(offset.row)/2)*pitch.y + aside}
		}
		return place(side), place(lean)
	}
	leaving, nearCrossing := junction(first, out, last)
	arriving, farCrossing := junction(last, back, first)
	corners := []point{from, leaving, nearCrossing, {farCrossing.x, nearCrossing.y}, farCrossing, arriving, to}
	if out.col == 0 && leaving.y == arriving.y || out.row == 0 && leaving.x == arriving.x {
		corners = []point{from, leaving, arriving, to}
	}
	return slices.Compact(corners)
}

func rounded(corners []point) []point {
	const radius = 16
	toward := func(from, to point) point {
		span := to.plus(from, -1)
		return from.plus(span, min(radius/math.Hypot(span.x, span.y), 0.5))
	}
	curves := corners[:1:1]
	straight := func(to point) { curves = append(curves, curves[len(curves)-1], curves[len(curves)-1], to) }
	for i := 1; i < len(corners)-1; i++ {
		straight(toward(corners[i], corners[i-1]))
		curves = append(curves, corners[i], corners[i], toward(corners[i], corners[i+1]))
	}
	straight(corners[len(corners)-1])
	return curves
}
