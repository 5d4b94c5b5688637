package atlas

import (
	"cmp"
	"errors"
	"slices"
)

// stop is a place in a layer: a box, a link's label, or a point that a link passes through.
// Boxes stand in the even layers, and labels in the odd ones.
type stop struct {
	*box
	above, below []*stop
	// pull is where its neighbours would have it.
	pull float64
}

// course is a link's stops from the top down. With upward it runs against them.
type course struct {
	*link
	upper, lower *box
	upward       bool
	stops        []*stop
}

// layInLayers has play run down the page. A link that closes a loop runs back up.
func (d *drawing) layInLayers() error {
	const mostStops = 200_000
	courses, depths := d.findDepths()
	var layers [][]*stop
	stopOf, stops := map[*box]*stop{}, 0
	add := func(b *box, depth int) *stop {
		if stopOf[b] == nil {
			for len(layers) <= depth {
				layers = append(layers, nil)
			}
			stopOf[b] = &stop{box: b}
			layers[depth], stops = append(layers[depth], stopOf[b]), stops+1
		}
		return stopOf[b]
	}
	for _, c := range courses {
		c.stops = []*stop{add(c.upper, depths[c.upper])}
		for depth := depths[c.upper] + 1; depth <= depths[c.lower]; depth++ {
			next := new(box)
			if depth == depths[c.lower] {
				next = c.lower
			} else if depth == depths[c.upper]+1 && !c.upward || depth == depths[c.lower]-1 && c.upward {
				next, d.notes = &c.label, append(d.notes, &c.label)
			}
			last, here := c.stops[len(c.stops)-1], add(next, depth)
			last.below, here.above, c.stops = append(last.below, here), append(here.above, last), append(c.stops, here)
		}
		if stops > mostStops {
			return errors.New("the branches are too many and too long to draw")
		}
	}
	for _, b := range d.boxes {
		add(b, depths[b])
	}
	arrange(layers)
	halves, top := map[*stop]float64{}, 0.0
	for _, layer := range layers {
		const gap = 30
		height := 0.0
		for _, s := range layer {
			height = max(height, s.height)
		}
		for _, s := range layer {
			s.y, halves[s] = top+height/2, height/2
		}
		top += height + gap
	}
	for _, c := range courses {
		d.paths = append(d.paths, c.path(halves))
	}
	return nil
}

// findDepths turns round the links that close loops, and puts each box two layers below all that lead to it.
func (d *drawing) findDepths() (courses []*course, depths map[*box]int) {
	const unmet, open, done = 0, 1, 2
	leaving, progress := map[*box][]*link{}, map[*box]int{}
	for _, l := range d.links {
		leaving[l.from] = append(leaving[l.from], l)
	}
	var finished []*box
	downward := map[*box][]*box{}
	var visit func(b *box)
	visit = func(b *box) {
		progress[b] = open
		for _, l := range leaving[b] {
			c := &course{link: l, upper: b, lower: l.to}
			if progress[l.to] == open {
				c.upper, c.lower, c.upward = l.to, b, true
			}
			if courses, downward[c.upper] = append(courses, c), append(downward[c.upper], c.lower); progress[l.to] == unmet {
				visit(l.to)
			}
		}
		progress[b], finished = done, append(finished, b)
	}
	for _, b := range d.boxes {
		if progress[b] == unmet {
			visit(b)
		}
	}
	depths = map[*box]int{}
	for _, b := range slices.Backward(finished) {
		for _, lower := range downward[b] {
			depths[lower] = max(depths[lower], depths[b]+2)
		}
	}
	return courses, depths
}

// arrange draws each stop toward its neighbours. The first sweeps may reorder a layer, which undoes crossings.
func arrange(layers [][]*stop) {
	const ordering, sweeps = 7, 40
	for sweep := range sweeps {
		for i := range layers {
			layer := layers[i]
			if sweep%2 == 1 {
				layer = layers[len(layers)-1-i]
			}
			for _, s := range layer {
				neighbours := [2][]*stop{s.above, s.below}[sweep%2]
				if sweep >= ordering {
					neighbours = slices.Concat(s.above, s.below)
				}
				if s.pull = s.x; len(neighbours) > 0 {
					s.pull = 0
					for _, neighbour := range neighbours {
						s.pull += neighbour.x / float64(len(neighbours))
					}
				}
			}
			if sweep < ordering {
				slices.SortStableFunc(layer, func(a, b *stop) int { return cmp.Compare(a.pull, b.pull) })
			}
			pack(layer)
		}
	}
}

// pack sets a layer's stops as near to their pulls as they can be without touching: those that would, move as one.
func pack(layer []*stop) {
	const gap = 22
	type run struct{ count, sum float64 }
	var runs []run
	offsets, edge := make([]float64, len(layer)), 0.0
	for i, s := range layer {
		offsets[i], edge = edge+s.width/2, edge+s.width+gap
		joined := run{1, s.pull - offsets[i]}
		for ; len(runs) > 0 && runs[len(runs)-1].sum/runs[len(runs)-1].count > joined.sum/joined.count; runs = runs[:len(runs)-1] {
			joined = run{joined.count + runs[len(runs)-1].count, joined.sum + runs[len(runs)-1].sum}
		}
		runs = append(runs, joined)
	}
	i := 0
	for _, r := range runs {
		for range int(r.count) {
			layer[i].x = r.sum/r.count + offsets[i]
			i++
		}
	}
}

// path runs straight down through each layer, and bends only in the gaps between them.
func (c *course) path(halves map[*stop]float64) path {
	last := len(c.stops) - 1
	first, final := c.stops[0], c.stops[last]
	at := point{port(first, c.stops[1], first.below), first.y + first.height/2}
	p := path{points: []point{at}, head: !c.upward || c.bothWays, tail: c.upward || c.bothWays}
	to := func(next point) {
		middle := (at.y + next.y) / 2
		p.points, at = append(p.points, point{at.x, middle}, point{next.x, middle}, next), next
	}
	for i, s := range c.stops[1:] {
		x := s.x
		if s == final {
			x = port(final, c.stops[i], final.above)
		}
		to(point{at.x, c.stops[i].y + halves[c.stops[i]]})
		to(point{x, s.y - halves[s] - 6})
	}
	to(point{at.x, final.y - final.height/2})
	if c.upward && !c.bothWays {
		p.class = "back"
	}
	return p
}

// port spreads the links along a box's edge, in the order of where they go.
func port(s, toward *stop, all []*stop) float64 {
	before := 0
	for _, other := range all {
		if other.x < toward.x {
			before++
		}
	}
	return s.x + s.width*(float64(before+1)/float64(len(all)+1)-0.5)
}
