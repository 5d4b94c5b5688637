package present

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/level"
	"gloam/core/internal/rules"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// mostNamed is how many things the surroundings name before they count the rest.
const mostNamed = 8

// surroundings puts a board of cells into words.
type surroundings struct {
	g     *rules.Game
	level *level.Level
	kept  *kept
	foggy bool
	// floor and wall are the names of the tiles that go without saying.
	floor, wall string
}

func (p Presenter) surroundings() *surroundings {
	l := p.g.Level()
	return &surroundings{p.g, l, p.kept, p.g.Sight.Foggy(), p.c.Tiles.Get(l.Def.Floor).Name, p.c.Tiles.Get(l.Def.Wall).Name}
}

// describe has a message for each line.
func (s *surroundings) describe(turn *view.Turn) []tell.Message {
	if !s.g.HasParty() {
		return s.overview(turn)
	}
	lines := append(make([]tell.Message, 0, 3), s.facing())
	if things := s.inSight(turn); len(things) > 0 {
		lines = append(lines, listThings(things, s.bearing))
	}
	for _, sign := range s.signs() {
		lines = append(lines, tell.Of("sign_around", s.bearing(new(signAsThing(sign))), sign.Text))
	}
	if len(turn.Threats) > 0 {
		lines = append(lines, s.threats(turn.Threats))
	}
	return lines
}

func (s *surroundings) facing() tell.Message {
	return tell.Of("facing", s.g.State().Facing.String(), s.ways(s.g.State().Pos))
}

func (s *surroundings) inSight(turn *view.Turn) []view.Thing {
	things := slices.Clip(turn.Things)
	for _, place := range turn.Places {
		if place.InSight || !s.foggy {
			things = append(things, place)
		}
	}
	return things
}

func (s *surroundings) signs() []view.Sign {
	signs := signsInSight(s.g)
	return signs[:min(len(signs), mostNamed)]
}

func signAsThing(sign view.Sign) view.Thing {
	return view.Thing{Name: sign.Name, Row: sign.Row, Col: sign.Col, Width: 1, Height: 1}
}

func listThings(things []view.Thing, where func(*view.Thing) tell.Message) tell.Message {
	named := make([]tell.Message, min(len(things), mostNamed))
	for i := range named {
		named[i] = tell.Of("thing_around", nounOf(&things[i]), things[i].Hostile, where(&things[i]))
	}
	return tell.Of("things_around", named, len(things)-len(named))
}

// overview describes a board without a party, from each creature's place.
func (s *surroundings) overview(turn *view.Turn) (lines []tell.Message) {
	place := func(thing *view.Thing) tell.Message { return tell.Of("at_cell", thing.Row, thing.Col) }
	items := slices.DeleteFunc(slices.Clone(turn.Things), func(thing view.Thing) bool { return thing.Kind == view.KindCreature })
	for _, thing := range turn.Things {
		if thing.Kind != view.KindCreature || len(lines) >= 2*mostNamed {
			continue
		}
		at := grid.Point{Row: thing.Row, Col: thing.Col}
		lines = append(lines, tell.Of("standing_at", tell.Named(thing.Name), place(&thing), s.ways(at)))
		slices.SortStableFunc(items, func(a, b view.Thing) int {
			return at.Distance(grid.Point{Row: a.Row, Col: a.Col}) - at.Distance(grid.Point{Row: b.Row, Col: b.Col})
		})
		if len(items) > 0 {
			lines = append(lines, listThings(items, place))
		}
	}
	return lines
}

// ways says how far one can walk in each direction, and past what openings.
func (s *surroundings) ways(from grid.Point) []tell.Message {
	ways := make([]tell.Message, len(grid.Directions))
	for i, direction := range grid.Directions {
		ways[i] = remembered(&s.kept.ways, s.follow(from, direction), s.word)
	}
	return ways
}

// inView is a cell's tile, or nil if it is in the dark or off the board.
func (s *surroundings) inView(at grid.Point) *campaign.Tile {
	if l := s.level; l.Contains(at) && (!s.foggy || l.Visible(l.Index(at))) {
		return l.TileAt(l.Index(at))
	}
	return nil
}

func (s *surroundings) isOpen(at grid.Point) bool {
	tile := s.inView(at)
	return tile != nil && !tile.Solid
}

func (s *surroundings) isDark(at grid.Point) bool {
	return s.foggy && s.level.Contains(at) && !s.level.Visible(s.level.Index(at))
}

// way is what lies in one direction. Few differ, so each is worded once.
type way struct {
	direction grid.Direction
	length    int
	narrow    bool
	openings  [3]opening
	// It ends in the dark, at the board's edge, or at a tile that is worth naming.
	dark, edge bool
	tile       *campaign.Tile
}

// opening is a gap at the side of a way. There is none if steps is 0.
type opening struct {
	side  grid.Direction
	steps int
}

func (s *surroundings) follow(from grid.Point, direction grid.Direction) way {
	w, at, openings := way{direction: direction, narrow: true}, from.Step(direction), 0
	tile := s.inView(at)
	for ; tile != nil && !tile.Solid && (tile.Name == s.floor || !tile.Avoid && tile.Enter == nil); tile = s.inView(at) {
		w.length++
		for _, side := range [...]grid.Direction{direction.Left(), direction.Right()} {
			// A gap in a wall that goes on being lit is an opening, though its floor is out of sight.
			if beside := at.Step(side); w.narrow && (s.isOpen(beside) || s.isDark(beside) && !s.isDark(beside.Step(direction))) {
				if w.narrow = !s.isOpen(beside.Step(direction.Opposite())); w.narrow && openings < len(w.openings) {
					w.openings[openings] = opening{side, w.length}
					openings++
				}
			}
		}
		at = at.Step(direction)
	}
	w.dark, w.edge = s.isDark(at), tile == nil
	if tile != nil && (w.length == 0 || tile.Name != s.wall) {
		w.tile = tile
	}
	return w
}

func (s *surroundings) word(w way) tell.Message { return tell.Text(s.g.Words(w.message())) }

func (w way) message() tell.Message {
	var end tell.Noun
	switch {
	case w.dark:
		end = tell.Called("dark_name")
	case w.edge:
		end = tell.Called("edge_name")
	case w.tile != nil:
		end = tell.Named(w.tile.Name)
	}
	if w.length == 0 {
		return tell.Of("way_shut", end, w.direction.String())
	} else if !w.narrow {
		return tell.Of("way_open", w.length, w.direction.String(), end)
	}
	var openings []tell.Message
	for _, gap := range w.openings {
		if gap.steps > 0 {
			openings = append(openings, tell.Of("side_opening", gap.side.String(), gap.steps))
		}
	}
	return tell.Of("way_narrow", w.length, w.direction.String(), end, openings)
}

func (s *surroundings) threats(cells []view.Cell) tell.Message {
	here := s.g.State().Pos
	var safe, struck []string
	for _, direction := range grid.Directions {
		at := here.Step(direction)
		if slices.Contains(cells, view.Cell(at)) {
			struck = append(struck, direction.String())
		} else if s.isOpen(at) && s.level.CreatureAt(at) == nil {
			safe = append(safe, direction.String())
		}
	}
	switch {
	case slices.Contains(cells, view.Cell(here)):
		return tell.Of("blow_underfoot", safe)
	case len(struck) > 0:
		return tell.Of("blow_beside", struck)
	}
	return tell.Of("blow_far_off")
}

// bearing says where something lies from the party: "1 north and 2 east".
func (s *surroundings) bearing(thing *view.Thing) tell.Message {
	at := s.g.State().Pos
	rows, way := min(max(at.Row, thing.Row), thing.Row+thing.Height-1)-at.Row, "south"
	cols, side := min(max(at.Col, thing.Col), thing.Col+thing.Width-1)-at.Col, "east"
	if rows < 0 {
		rows, way = -rows, "north"
	}
	if cols < 0 {
		cols, side = -cols, "west"
	}
	switch {
	case rows > 0 && cols > 0:
		return tell.Of("bearing_aslant", rows, way, cols, side)
	case rows > 0:
		return tell.Of("bearing_straight", rows, way)
	case cols > 0:
		return tell.Of("bearing_straight", cols, side)
	}
	return tell.Of("bearing_here")
}

// around has the lines for a grid's surroundings, and for any fight.
func (p Presenter) around(turn *view.Turn) (lines []tell.Message) {
	if !p.g.Level().IsRoom() {
		lines = p.surroundings().describe(turn)
	}
	return append(lines, fighters{p}.describe(turn, nil)...)
}

// Look describes where the party is.
func (p Presenter) Look() (page tell.Events) {
	g, l := p.g, p.g.Level()
	if l.IsRoom() {
		return g.Travel.DescribeRoom()
	}
	page.Say(view.Ordinary, g.Hooks.Text(l.Def.Text))
	var turn view.Turn
	p.fillParty(&turn, view.Detail{})
	p.fillBoard(&turn, view.Detail{})
	for _, line := range p.around(&turn) {
		page.Add(view.Ordinary, line)
	}
	return page
}

// Whereabouts is the map in words: where everything known lies from the party.
func (p Presenter) Whereabouts() (page tell.Events) {
	l := p.g.Level()
	if l.IsRoom() {
		return mapper(p).listRooms()
	}
	var turn view.Turn
	around := p.surroundings()
	if p.fillThings(&turn); !p.g.HasParty() {
		for _, line := range around.overview(&turn) {
			page.Add(view.Ordinary, line)
		}
		return page
	}
	at := p.g.State().Pos
	page.Tell(view.Ordinary, "party_position", at.Row, at.Col, tell.Named(l.Def.Name))
	for _, thing := range slices.Concat(turn.Things, turn.Places) {
		page.Tell(view.Ordinary, "thing_position", nounOf(&thing), around.bearing(&thing))
	}
	return page
}
