package mapgen

import (
	"slices"

	"gloam/core/internal/dice"
	"gloam/core/internal/grid"
)

// lattice is every other row and column. Corridors that keep to it never run
// side by side. Its Size and points count nodes, not cells.
type lattice struct {
	grid.Size
	rows, cols []int
}

func newLattice(size grid.Size, rng *dice.Stream) lattice {
	rows, cols := latticeLines(size.Height, rng), latticeLines(size.Width, rng)
	return lattice{grid.Size{Width: len(cols), Height: len(rows)}, rows, cols}
}

// latticeLines spends the spare cell of an even side on one thicker inner wall.
func latticeLines(side int, rng *dice.Stream) []int {
	lines := make([]int, (side-1)/2)
	thick := rng.Range(1, len(lines)-1)
	for i := range lines {
		lines[i] = 2*i + 1
		if side%2 == 0 && i >= thick {
			lines[i]++
		}
	}
	return lines
}

// cells converts a rectangle of nodes.
func (t lattice) cells(nodes rectangle) rectangle {
	return rectangle{t.rows[nodes.top], t.cols[nodes.left], t.rows[nodes.bottom], t.cols[nodes.right]}
}

// cover returns the least rectangle of nodes whose cells contain r.
func (t lattice) cover(r rectangle) rectangle {
	next := func(lines []int, at int) int {
		i, _ := slices.BinarySearch(lines, at)
		return i
	}
	return rectangle{next(t.rows, r.top+1) - 1, next(t.cols, r.left+1) - 1, next(t.rows, r.bottom), next(t.cols, r.right)}
}

// carveMaze grows a maze around the arenas. With no loops and no arenas there is
// exactly one way between any two cells.
func (l *Layout) carveMaze(loops int, rng *dice.Stream) {
	nodes := newLattice(l.Size, rng)
	region := make([]int32, nodes.Width*nodes.Height) // 0 is not yet carved
	var count int32
	for i := range l.Arenas {
		count++
		hall := nodes.cover(l.arena(i))
		fill(region, nodes.Size, hall, count)
		l.dig(nodes.cells(hall))
	}
	for i, first := 0, rng.Intn(len(region)); i < len(region); i++ {
		if node := (first + i) % len(region); region[node] == 0 {
			count++
			l.growMaze(nodes, region, count, nodes.At(node), rng)
		}
	}
	if count > 1 || loops > 0 {
		l.openMaze(nodes, region, newRegions(int(count)+1), loops, rng)
	}
}

// growMaze mostly extends the newest passage, which winds, and now and then
// branches from an older one, which gives the player choices.
func (l *Layout) growMaze(nodes lattice, region []int32, id int32, root grid.Point, rng *dice.Stream) {
	region[nodes.Index(root)] = id
	l.dig(nodes.cells(between(root, root)))
	active := append(make([]grid.Point, 0, 128), root)
	for len(active) > 0 {
		last := len(active) - 1
		if rng.Chance(8) {
			older := rng.Intn(len(active))
			active[older], active[last] = active[last], active[older]
		}
		here, ways := active[last], make([]grid.Point, 0, 4)
		for _, d := range grid.Directions {
			if next := here.Step(d); nodes.Contains(next) && region[nodes.Index(next)] == 0 {
				ways = append(ways, next)
			}
		}
		if len(ways) == 0 {
			active = active[:last]
			continue
		}
		next := ways[rng.Intn(len(ways))]
		region[nodes.Index(next)] = id
		l.dig(nodes.cells(between(here, next)))
		active = append(active, next)
	}
}

// openMaze joins the regions with one door each, and adds the loops.
func (l *Layout) openMaze(nodes lattice, region []int32, joined regions, loops int, rng *dice.Stream) {
	links := make([][2]int32, 0, 2*len(region))
	for node := range int32(len(region)) {
		if int(node+1)%nodes.Width != 0 {
			links = append(links, [2]int32{node, node + 1})
		}
		if below := node + int32(nodes.Width); int(below) < len(region) {
			links = append(links, [2]int32{node, below})
		}
	}
	rng.Shuffle(len(links), func(i, j int) { links[i], links[j] = links[j], links[i] })
	for _, link := range links {
		if joined.join(region[link[0]], region[link[1]]) || rng.Chance(loops) {
			l.dig(nodes.cells(between(nodes.At(int(link[0])), nodes.At(int(link[1])))))
		}
	}
}
