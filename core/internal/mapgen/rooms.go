package mapgen

import (
	"math"

	"gloam/core/internal/dice"
	"gloam/core/internal/grid"
)

// floorPlan lays rooms out on a lattice. Its rectangles count nodes.
type floorPlan struct {
	*Layout
	nodes lattice
	built []bool
	rng   *dice.Stream
}

// carveRooms joins rooms by the shortest tree of corridors. Arenas and closets
// hang off that tree, so that each is somewhere to go and not a thoroughfare.
func (l *Layout) carveRooms(loops int, rng *dice.Stream) {
	nodes := newLattice(l.Size, rng)
	plan := floorPlan{l, nodes, make([]bool, nodes.Width*nodes.Height), rng}
	var halls []rectangle
	for i := range l.Arenas {
		halls = append(halls, nodes.cover(l.arena(i)))
		plan.build(halls[i])
	}
	rooms := plan.scatterRooms()
	if len(rooms) == 0 {
		rooms, halls = halls, nil
	}
	plan.connect(rooms, loops)
	for _, hall := range halls {
		plan.corridor(hall, rooms[nearestRoom(rooms, hall, func(int) bool { return true })])
	}
	for range 1 + len(rooms)/3 {
		plan.addCloset()
	}
}

func (p *floorPlan) build(nodes rectangle) {
	fill(p.built, p.nodes.Size, nodes, true)
	p.dig(p.nodes.cells(nodes))
}

// scatterRooms starts with large rooms and ends with small ones to fill gaps.
func (p *floorPlan) scatterRooms() (rooms []rectangle) {
	tries := 20 + len(p.built)/2
	for try := range tries {
		size := grid.Size{Width: p.rng.Range(2, 4), Height: p.rng.Range(2, 3)}
		if try < tries/8 {
			size = grid.Size{Width: p.rng.Range(3, 6), Height: p.rng.Range(3, 4)}
		}
		size.Width, size.Height = min(size.Width, max(2, p.nodes.Width/3)), min(size.Height, max(2, p.nodes.Height/2))
		corners := rectangle{0, 0, p.nodes.Height - size.Height, p.nodes.Width - size.Width}
		room, gap := rectangleAt(corners.randomCell(p.rng), size), 1
		if try > tries/2 && (len(rooms) < 4 || p.rng.Chance(30)) {
			gap = 0 // some rooms share a wall
		}
		if all(p.built, p.nodes.Size, room.grown(gap), false) {
			p.build(room)
			p.decorate(room)
			rooms = append(rooms, room)
		}
	}
	return rooms
}

// decorate gives larger rooms shapes that a player can tell apart.
func (p *floorPlan) decorate(room rectangle) {
	r := p.nodes.cells(room)
	height, width := r.bottom-r.top+1, r.right-r.left+1
	if min(height, width) < 5 {
		return
	}
	// mirrored raises a block at the same offset from each corner.
	mirrored := func(down, across int) {
		for _, row := range [2]int{r.top + down, r.bottom - down} {
			for _, col := range [2]int{r.left + across, r.right - across} {
				p.Floor[row*p.Width+col] = false
			}
		}
	}
	switch p.rng.Intn(5) {
	case 0: // rounded
		mirrored(0, 0)
		if width >= 7 && height >= 7 {
			mirrored(0, 1)
			mirrored(1, 0)
		}
	case 1: // a colonnade
		for across := 1; across < width/2+width%2 && width%2 == 1; across += 2 {
			mirrored(1, across)
		}
	case 2: // a cross
		for across := range (width - 1) / 3 {
			mirrored(0, across)
			if height >= 7 {
				mirrored(1, across)
			}
		}
	}
}

// connect builds Prim's tree, then gives some rooms a second corridor.
func (p *floorPlan) connect(rooms []rectangle, loops int) {
	parent, cost := make([]int, len(rooms)), make([]int, len(rooms)) // cost is -1 in the tree
	for i := range cost {
		cost[i] = math.MaxInt
	}
	for newest := 0; ; {
		cost[newest] = -1
		next := -1
		for i, room := range rooms {
			if cost[i] < 0 {
				continue
			}
			if gap := roomGap(room, rooms[newest]); gap < cost[i] {
				parent[i], cost[i] = newest, gap
			}
			if next < 0 || cost[i] < cost[next] {
				next = i
			}
		}
		if next < 0 {
			break
		}
		p.corridor(rooms[next], rooms[parent[next]])
		newest = next
	}
	for i, room := range rooms {
		if !p.rng.Chance(loops) {
			continue
		}
		if other := nearestRoom(rooms, room, func(j int) bool { return j != i && parent[i] != j && parent[j] != i }); other >= 0 {
			p.corridor(room, rooms[other])
		}
	}
}

func roomGap(a, b rectangle) int {
	shared := a.within(b)
	return max(0, shared.top-shared.bottom) + max(0, shared.left-shared.right)
}

func nearestRoom(rooms []rectangle, from rectangle, eligible func(int) bool) int {
	best := -1
	for i, room := range rooms {
		if eligible(i) && (best < 0 || roomGap(from, room) < roomGap(from, rooms[best])) {
			best = i
		}
	}
	return best
}

// corridor runs straight between rooms that face each other, and otherwise bends
// once. It reaches each room's middle line, which no decoration cuts off.
func (p *floorPlan) corridor(a, b rectangle) {
	from, to := a.centre(), b.centre()
	if shared := a.within(b); shared.top <= shared.bottom {
		from.Row = p.rng.Range(shared.top, shared.bottom)
		to.Row = from.Row
	} else if shared.left <= shared.right {
		from.Col = p.rng.Range(shared.left, shared.right)
		to.Col = from.Col
	} else if p.rng.Chance(50) {
		from, to = to, from
	}
	bend := grid.Point{Row: from.Row, Col: to.Col}
	p.build(between(from, bend))
	p.build(between(bend, to))
}

// addCloset digs a short dead end from a room or corridor, if it finds a place.
func (p *floorPlan) addCloset() {
	everywhere := rectangleAt(grid.Point{}, p.nodes.Size)
	for range 12 {
		mouth, heading := everywhere.randomCell(p.rng), grid.Directions[p.rng.Intn(4)]
		end, cell := mouth.Step(heading), p.nodes.cells(between(mouth, mouth))
		if p.nodes.Contains(end) && !p.built[p.nodes.Index(end)] && p.open(cell.centre()) && !p.touchesArena(cell) {
			p.build(between(mouth, end))
			return
		}
	}
}
