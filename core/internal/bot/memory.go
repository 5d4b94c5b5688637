package bot

import (
	"slices"
	"strings"

	"gloam/core/internal/grid"
	"gloam/core/view"
)

// memory is what the careful player has seen and tried in this run.
type memory struct {
	// era counts the facts: things that have happened for the first time.
	era   int
	facts map[string]bool
	// finds counts the facts that may open a way: new items and new goals.
	finds int
	// keys counts the new items that might open a gate.
	keys    int
	rations map[string]*ration
	walks   map[string]*progress
	// picks counts how often each choice was made.
	picks map[string]int

	wits   wits
	clock  clock
	boards map[string]*board
	here   *board
	foes   map[string]*foe
	melee  melee
	// sluggish holds the kinds of creature that didn't come when waited for, and
	// dogged those that could not be shaken off.
	sluggish, dogged map[string]bool

	// last is the latest command, and futile those that did nothing at this moment.
	last   string
	futile map[string]bool
	moment moment
}

// moment tells apart the points between which something has happened.
type moment struct {
	turn         int
	board, title string
	at           view.Pos
	pause        view.Pause
}

// board is what is remembered of a board or a room.
type board struct {
	id     string
	isRoom bool
	places []view.Thing
	terrain
	// explored is true once there is nothing more to see from safe ground.
	explored bool
	// hurried is true once exploring has been cut short.
	hurried bool
	// lastSeen is how many cells were known at the latest step of exploring by hand.
	lastSeen int
	// searched lists the cells from which traps were looked for.
	searched []grid.Point
	// shunned lists the creatures to keep away from, as last seen.
	shunned []view.Thing
	// boss is the latest one to be seen here, until the party has stood there without seeing it.
	boss *view.Thing
	// barred holds, for each gate that would not open, the era when it was tried.
	barred map[string]int
	// leads holds, for each event or talker with a quest choice still to make,
	// the number of finds when it was last seen.
	leads map[string]int
	// swept holds, for each kind of search, one more than the era when it last found nothing.
	swept [searches]int
	// exhausted holds, for each tier of commands, its stamp when none was left to try in this room.
	exhausted [tierCount]int
	// experiments lists the commands to try here, as of one less than its era.
	experiments struct {
		era   int
		lines []string
	}
	// keys is the memory's count when the party was last here.
	keys int
	// whim decides which gate is taken first.
	whim int
}

// ration counts the commands spent on one aim.
type ration struct{ era, inEra, total int }

func newMemory() memory {
	return memory{
		facts: map[string]bool{}, rations: map[string]*ration{}, walks: map[string]*progress{}, picks: map[string]int{}, boards: map[string]*board{},
		foes: map[string]*foe{}, sluggish: map[string]bool{}, dogged: map[string]bool{}, futile: map[string]bool{}, here: &board{},
		clock: clock{refills: map[string]int{}}, wits: newWits(),
	}
}

// note records a fact, and reports whether it is new.
func (m *memory) note(fact string) bool {
	if m.facts[fact] {
		return false
	}
	m.facts[fact] = true
	m.era++
	return true
}

// may reports whether an aim has any ration left: so many commands in an era, and
// so many in the run.
func (m *memory) may(aim string, inEra, inRun int) bool {
	spent := m.rations[aim]
	return spent == nil || spent.total < inRun && (spent.era != m.era || spent.inEra < inEra)
}

func (m *memory) spend(aim string) {
	spent := m.rations[aim]
	if spent == nil {
		spent = &ration{}
		m.rations[aim] = spent
	}
	if spent.era != m.era {
		spent.era, spent.inEra = m.era, 0
	}
	spent.inEra++
	spent.total++
}

// try returns a command, or "" if it has just proved futile.
func (m *memory) try(line string) string {
	if m.futile[line] {
		return ""
	}
	return line
}

// tryFor is try, out of an aim's ration.
func (m *memory) tryFor(aim string, inEra, inRun int, line string) string {
	if line == "" || m.futile[line] || !m.may(aim, inEra, inRun) {
		return ""
	}
	m.spend(aim)
	return line
}

// observe learns what it can from the answer to the last command.
func (m *memory) observe(turn *view.Turn) {
	now := moment{turn: turn.Turn, board: turn.Board, title: turn.Title, pause: turn.Pause}
	if turn.Pos != nil {
		now.at = *turn.Pos
	}
	if now != m.moment || turn.OK && turn.Pause != "" {
		clear(m.futile)
	} else {
		m.futile[m.last] = true
	}
	if turn.Board != m.here.id {
		m.arrive(turn.Board)
	}
	if !turn.OK && turn.Pause == "" {
		m.refused(turn)
	}
	m.clock.read(turn, m.moment.pause == "")
	m.moment, m.here.places = now, turn.Places
	m.here.explored = m.here.explored || turn.Explored
	m.here.isRoom = turn.Room
	m.read(turn)
	m.takeStock(turn)
	m.here.keys = m.keys
	m.watch(turn)
}

func (m *memory) arrive(id string) {
	if m.boards[id] == nil {
		m.boards[id] = &board{id: id, barred: map[string]int{}, leads: map[string]int{}}
		m.note("board " + id)
	}
	// A way out of a room shows where it leads only afterwards.
	for i, way := range m.here.places {
		if isLink(way) && m.last == wayTo(way) {
			m.here.places = slices.Clone(m.here.places)
			m.here.places[i].ID, m.here.places[i].Visited = id, true
		}
	}
	m.here = m.boards[id]
}

// refused remembers a gate that would not open, and a cell that could not be entered.
func (m *memory) refused(turn *view.Turn) {
	for _, place := range turn.Places {
		if place.Kind == view.KindGate && m.last == wayTo(place) && (place.Distance <= 1 || !turn.Menaced) {
			m.here.barred[place.Ref] = m.era
		}
	}
	if direction, isStep := grid.ParseDirection(m.last); isStep && turn.Pos != nil {
		m.here.block(position(turn).Step(direction), m.era)
	}
}

func (m *memory) takeStock(turn *view.Turn) {
	for _, item := range turn.Inventory {
		if m.note(item.ID) {
			m.finds++
			if m.here.isRoom || item.Purpose == view.ForGates || item.Purpose == view.ForQuest {
				m.keys++
			}
		}
		if item.Useful {
			m.facts["useful "+item.ID] = true
		}
	}
	if m.note(withoutNumbers(turn.Goal)) {
		m.finds++
	}
	// In a room, words are often the only sign that something has changed.
	if m.here.isRoom && turn.OK {
		for _, line := range turn.Text {
			m.note(withoutNumbers(line))
		}
	}
}

// withoutNumbers keeps a counter in a text from passing for endless news.
func withoutNumbers(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= '0' && r <= '9' {
			return -1
		}
		return r
	}, text)
}

func position(turn *view.Turn) grid.Point { return grid.Point{Row: turn.Pos.Row, Col: turn.Pos.Col} }

// gap is the steps from a cell to the nearest cell of a thing.
func gap(at grid.Point, thing *view.Thing) int { return at.Distance(nearestCell(at, thing)) }

func nearestCell(from grid.Point, thing *view.Thing) grid.Point {
	return grid.Point{
		Row: min(max(from.Row, thing.Row), thing.Row+thing.Height-1),
		Col: min(max(from.Col, thing.Col), thing.Col+thing.Width-1),
	}
}
