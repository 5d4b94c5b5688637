package present

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/grid"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// mostNamed is how many things the surroundings name before they count the rest.
const mostNamed = 8

// around puts the surroundings into words.
func (p Presenter) around(turn *view.Turn) []string {
	if !p.g.HasParty() {
		return p.overview(turn)
	}
	st := p.g.State()
	lines := append(make([]string, 0, 3), "Facing "+st.Facing.String()+". "+p.ways(st.Pos))
	things := turn.Things
	for _, place := range turn.Places {
		if place.InSight || !p.g.Sight.Foggy() {
			things = append(things[:len(things):len(things)], place)
		}
	}
	if len(things) > 0 {
		lines = append(lines, listThings(things, p.bearing))
	}
	if len(turn.Threats) > 0 {
		lines = append(lines, p.threatWords(turn.Threats))
	}
	return lines
}

func listThings(things []view.Thing, where func(*view.Thing) string) string {
	var line strings.Builder
	for i := range things[:min(len(things), mostNamed)] {
		if i > 0 {
			line.WriteString("; ")
		}
		line.WriteString(text.Indefinite(things[i].Name))
		if things[i].Hostile {
			line.WriteString(", hostile,")
		}
		line.WriteString(" is " + where(&things[i]))
	}
	if len(things) > mostNamed {
		fmt.Fprintf(&line, "; and %d more", len(things)-mostNamed)
	}
	return text.Capital(line.String()) + "."
}

// overview describes a board without a party, from each creature's place.
func (p Presenter) overview(turn *view.Turn) (lines []string) {
	place := func(thing *view.Thing) string { return fmt.Sprintf("at (%d, %d)", thing.Row, thing.Col) }
	items := slices.DeleteFunc(slices.Clone(turn.Things), func(thing view.Thing) bool { return thing.Kind == view.KindCreature })
	for _, thing := range turn.Things {
		if thing.Kind != view.KindCreature || len(lines) >= 2*mostNamed {
			continue
		}
		at := grid.Point{Row: thing.Row, Col: thing.Col}
		lines = append(lines, text.Capital(text.Definite(thing.Name))+" is "+place(&thing)+". "+p.ways(at))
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
func (p Presenter) ways(from grid.Point) string {
	var line strings.Builder
	line.Grow(128)
	for _, direction := range grid.Directions {
		if line.Len() > 0 {
			line.WriteString("; ")
		}
		p.writeWay(&line, from, direction)
	}
	return text.Capital(line.String()) + "."
}

// inView is a cell's tile's name and solidity, if the player can tell them now.
func (p Presenter) inView(at grid.Point) (name string, open, known bool) {
	l := p.g.Level()
	if !l.Contains(at) {
		return "the edge", false, true
	}
	if p.g.Sight.Foggy() && !l.Visible(l.Index(at)) {
		return "the dark", false, false
	}
	tile := l.TileAt(l.Index(at))
	return tile.Name, !tile.Solid, true
}

func (p Presenter) writeWay(line *strings.Builder, from grid.Point, direction grid.Direction) {
	const mostOpenings = 3
	var openings []string
	floor := p.c.Tiles.Get(p.g.Level().Def.Floor).Name
	length, at, narrow := 0, from.Step(direction), true
	name, open, _ := p.inView(at)
	for ; open && (name == floor || !p.g.Level().Tile(at).Avoid && p.g.Level().Tile(at).Enter == nil); name, open, _ = p.inView(at) {
		length++
		for _, side := range [...]grid.Direction{direction.Left(), direction.Right()} {
			// A gap in a wall that goes on being lit is an opening, though its floor is out of sight.
			_, _, litBeyond := p.inView(at.Step(direction).Step(side))
			if _, sideOpen, seen := p.inView(at.Step(side)); sideOpen || !seen && litBeyond {
				_, besideBefore, _ := p.inView(at.Step(side).Step(direction.Opposite()))
				if narrow = narrow && !besideBefore; narrow && len(openings) < mostOpenings {
					openings = append(openings, side.String()+" at "+strconv.Itoa(length))
				}
			}
		}
		at = at.Step(direction)
	}
	switch {
	case length == 0:
		line.WriteString(name + " to the " + direction.String())
		return
	case narrow:
		line.WriteString("a passage runs ")
	default:
		line.WriteString("open floor runs ")
	}
	line.WriteString(strconv.Itoa(length) + " " + direction.String())
	if name != p.c.Tiles.Get(p.g.Level().Def.Wall).Name {
		line.WriteString(" to " + text.Definite(name))
	}
	if narrow && len(openings) > 0 {
		line.WriteString(", opening " + text.List(openings, "and"))
	}
}

func (p Presenter) threatWords(threats []view.Cell) string {
	here := p.g.State().Pos
	var safe, struck []string
	for _, direction := range grid.Directions {
		at := here.Step(direction)
		if slices.Contains(threats, view.Cell(at)) {
			struck = append(struck, direction.String())
		} else if _, open, _ := p.inView(at); open && p.g.Level().CreatureAt(at) == nil {
			safe = append(safe, direction.String())
		}
	}
	switch underfoot := slices.Contains(threats, view.Cell(here)); {
	case underfoot && len(safe) == 0:
		return "A blow will land where you stand, and no single step is safe."
	case underfoot:
		return "A blow will land where you stand. It is safe to step " + text.List(safe, "or") + "."
	case len(struck) > 0:
		return "A blow will land to the " + text.List(struck, "and") + ", but not where you stand."
	}
	return "A blow will land, but not near you."
}

// Whereabouts is the map in words: where everything known lies from the party.
func (p Presenter) Whereabouts() (page tell.Events) {
	l := p.g.Level()
	if l.IsRoom() {
		rooms, _ := p.layRooms()
		for _, room := range rooms {
			var ways []string
			for _, way := range room.Ways {
				if way.Hidden {
					continue
				}
				if ways = append(ways, way.Direction); p.g.Visited(way.To) {
					ways[len(ways)-1] += " to " + text.Definite(p.c.Boards.Get(way.To).Name)
				}
			}
			page.Say(view.Ordinary, fmt.Sprintf("%s: %s.", text.Capital(room.Name), text.List(ways, "and")))
		}
		return page
	}
	var turn view.Turn
	if p.fillThings(&turn); !p.g.HasParty() {
		page.Say(view.Ordinary, strings.Join(p.overview(&turn), "\n"))
		return page
	}
	at := p.g.State().Pos
	page.Say(view.Ordinary, fmt.Sprintf("You are at row %d, column %d of %s.", at.Row, at.Col, text.Definite(l.Def.Name)))
	for _, thing := range slices.Concat(turn.Things, turn.Places) {
		page.Say(view.Ordinary, fmt.Sprintf("%s is %s.", text.Capital(text.Indefinite(thing.Name)), p.bearing(&thing)))
	}
	return page
}
