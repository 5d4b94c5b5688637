package bot

import (
	"cmp"
	"fmt"
	"slices"

	"gloam/core/internal/grid"
	"gloam/core/view"
)

// ground is what a cell is like, as far as can be seen.
type ground uint8

const (
	unknown ground = iota
	floor
	// doubtful is walkable but out of the ordinary: water, or an event.
	doubtful
	wall
	// fixture is solid but out of the ordinary, such as a door or a lever.
	fixture
	gateway
	// harmful hurts whatever stands on it, and a pit is the end of what is pushed into it.
	harmful
	pit
)

// largestSide is the most cells along a board.
const largestSide = 512

// terrain is the player's own map of a board, for when `explore` and `go to`
// won't do: near enemies, and in campaigns without them.
type terrain struct {
	size  grid.Size
	cells []ground
	// blocked holds, for each cell that could not be entered, the era when it was tried.
	blocked map[grid.Point]int
}

func (t *terrain) at(p grid.Point) ground {
	if !t.size.Contains(p) {
		return wall
	}
	return t.cells[t.size.Index(p)]
}

func (t *terrain) block(p grid.Point, era int) {
	if t.blocked == nil {
		t.blocked = map[grid.Point]int{}
	}
	t.blocked[p] = era
}

// widen makes room for a board of at least some size.
func (t *terrain) widen(width, height int) {
	size := grid.Size{Width: max(width, t.size.Width), Height: max(height, t.size.Height)}
	if size == t.size {
		return
	}
	cells := make([]ground, size.Width*size.Height)
	for row := range t.size.Height {
		copy(cells[row*size.Width:], t.cells[row*t.size.Width:][:t.size.Width])
	}
	t.size, t.cells = size, cells
}

func (t *terrain) readChart(chart *view.Chart) {
	t.widen(chart.Left+chart.Width, chart.Top+chart.Height)
	grounds := make([]ground, len(chart.Marks))
	for i, mark := range chart.Marks[1:] {
		switch {
		case mark.Kind == view.KindGate:
			grounds[i+1] = gateway
		case mark.Swallows:
			grounds[i+1] = pit
		case mark.Harmful && !mark.Solid:
			grounds[i+1] = harmful
		case mark.Solid && mark.Notable:
			grounds[i+1] = fixture
		case mark.Solid:
			grounds[i+1] = wall
		case mark.Kind == view.KindEvent, mark.Kind == view.KindTile && mark.Notable:
			grounds[i+1] = doubtful
		default:
			grounds[i+1] = floor
		}
	}
	for row := range chart.Height {
		cells := t.cells[(chart.Top+row)*t.size.Width+chart.Left:]
		for col, mark := range chart.Cells[row*chart.Width:][:chart.Width] {
			cells[col] = grounds[mark]
		}
	}
}

func (t *terrain) readScene(scene *view.Scene) {
	for row, line := range scene.Rows {
		// One cell more stays unknown, since a scene doesn't say where the board ends.
		t.widen(scene.Left+len(line)+1, scene.Top+len(scene.Rows)+1)
		for col := range len(line) {
			at := grid.Point{Row: scene.Top + row, Col: scene.Left + col}
			if line[col] != ' ' && t.size.Contains(at) {
				t.cells[t.size.Index(at)] = groundOf(scene.Materials[line[col]-'0'])
			}
		}
	}
}

func groundOf(material view.Material) ground {
	switch {
	case !material.Solid && material.Pattern != view.Door:
		return floor
	case material.Pattern == view.Door, material.Pattern == view.Gate, material.Pattern == view.Bars, material.Sprite != "":
		return fixture
	}
	return wall
}

// survey brings the map of this board up to date, from whichever picture there is.
func (c *Careful) survey() *terrain {
	t, at := &c.here.terrain, position(c.turn)
	if c.mapped {
		return t
	}
	c.mapped = true
	if c.turn.Show.Map {
		t.readChart(c.seat.Look(view.Detail{ChartWidth: largestSide, ChartHeight: largestSide}).Chart)
		return t
	}
	if c.turn.Show.View {
		t.readScene(c.seat.Look(view.Detail{Scene: true}).Scene)
	}
	t.widen(at.Col+2, at.Row+2)
	t.cells[t.size.Index(at)] = floor
	return t
}

// free reports whether a step onto a cell would be just a step, and a safe one.
func (c *Careful) free(at grid.Point) bool {
	if ground := c.here.at(at); ground != floor && ground != doubtful || c.isBlocked(at) || c.threatened(at) {
		return false
	}
	for i := range c.turn.Things {
		if thing := &c.turn.Things[i]; thing.Kind == view.KindCreature && (thing.Hostile || thing.Width*thing.Height > 1) && gap(at, thing) == 0 {
			return false
		}
	}
	return true
}

func (c *Careful) isBlocked(at grid.Point) bool {
	era, tried := c.here.blocked[at]
	return tried && era == c.era
}

func (c *Careful) threatened(at grid.Point) bool {
	return slices.Contains(c.turn.Threats, view.Cell(at))
}

// route is the way to the nearest goal over cells that are free and allowed, round
// doubtful ground if it can be. It is nil if there is none.
func (c *Careful) route(allowed, goal func(grid.Point) bool) []grid.Direction {
	if c.here.isRoom {
		return nil
	}
	t := c.survey()
	// It is looked for again only if doubtful ground was in the way.
	for choosy, doubted := true, true; doubted; choosy = false {
		doubted = false
		found := c.search.Flood(t.size, position(c.turn), 0, func(index int) bool {
			at := t.size.At(index)
			doubted = doubted || choosy && t.cells[index] == doubtful
			return (!choosy || t.cells[index] == floor) && c.free(at) && allowed(at)
		}, func(index int) bool {
			at := t.size.At(index)
			return goal(at) && !c.isBlocked(at) && !c.threatened(at)
		})
		if found >= 0 {
			return c.search.Path(found)
		}
	}
	return nil
}

// step is the command for the first step of a route, or "".
func (c *Careful) step(path []grid.Direction) string {
	if len(path) == 0 {
		return ""
	}
	return c.try(path[0].String())
}

// approachFor is the first step of a route, unless following such routes has
// stopped bringing an aim nearer, as when a moving enemy keeps changing them.
func (c *Careful) approachFor(aim string, path []grid.Direction) string {
	const patience, pauseThatRenews = 12, 25
	walk := c.walks[aim]
	if walk == nil || walk.era != c.era || walk.board != c.here || c.turn.Turn > walk.turn+pauseThatRenews && walk.stale < patience {
		walk = &progress{era: c.era, board: c.here, shortest: largestSide * largestSide}
		c.walks[aim] = walk
	}
	if walk.turn, walk.stale = c.turn.Turn, walk.stale+1; len(path) > 0 && len(path) < walk.shortest {
		walk.shortest, walk.stale = len(path), 0
	}
	if walk.stale > patience {
		return ""
	}
	return cmp.Or(c.stride(path), c.step(path))
}

// stride is the command for the first few steps of a long route, while no enemy is
// in sight, or "". The last few are left, since the end may come into sight before.
func (c *Careful) stride(path []grid.Direction) string {
	const longest, left = 5, 3
	steps := min(len(path)-left, longest)
	if steps < 2 || creeps(c) || !c.turn.Show.Map || len(enemies(c.turn, largestSide)) > 0 {
		return ""
	}
	to := position(c.turn)
	for _, direction := range path[:steps] {
		to = to.Step(direction)
	}
	return c.try(fmt.Sprintf("travel %d %d", to.Row, to.Col))
}

// progress is how a walk by hand is going.
type progress struct {
	board     *board
	era, turn int
	// shortest is the least that has been left to go, and stale the steps since.
	shortest, stale int
}

// seen counts the cells that are known.
func (t *terrain) seen() (count int) {
	for _, cell := range t.cells {
		if cell != unknown {
			count++
		}
	}
	return count
}

func anywhere(grid.Point) bool { return true }
