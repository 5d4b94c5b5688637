package rules

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/level"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// Planner finds routes over what the party knows of its board. It changes nothing.
type Planner struct {
	search grid.Search
	// shunned marks cells to walk round where possible, and lures those worth a visit.
	shunned, lures map[int]bool
	// unseen is the cell that Explore made for, or -1 if it made for a thing.
	unseen int
}

// Known is a cell's terrain as the party knows it, or nil.
func (g *Game) Known(index int) *campaign.Tile {
	if !g.Foggy() {
		return g.level.TileAt(index)
	}
	return g.level.Remembered(index)
}

// Knows reports whether the party can place an entity: it sees it, or remembers
// something that stays put.
func (g *Game) Knows(e *state.Entity) bool {
	if e.Creature != nil {
		return g.Sees(e) || e.Seen && !e.Hostile && g.conduct(e).Moves == "still" && e.Pos == e.Home
	}
	return e.Seen || g.Sees(e)
}

// survey gives a wide berth to enemies that lie in wait, but for the quarry, which may be nil.
func (p *Planner) survey(g *Game, quarry *state.Entity) {
	if p.shunned == nil {
		p.shunned, p.lures = map[int]bool{}, map[int]bool{}
	}
	clear(p.shunned)
	clear(p.lures)
	l := g.level
	for _, e := range l.Entities {
		// This must not depend on what is in sight, or a walk could swing between two routes.
		if e.Seen && g.LiesInWait(e) && e != quarry {
			p.shunAround(l, e.Pos)
		}
		if !g.Knows(e) {
			continue
		}
		index := l.Index(e.Pos)
		switch {
		case l.TileAt(index).Solid:
		case e.Kind == view.KindItem && g.Wants(e), e.Kind == view.KindEvent && !e.Visited:
			p.lures[index] = true
		case e.Kind == view.KindCreature && !e.Hostile && !e.Visited && g.c.Creatures.Get(e.Def).Talk != nil:
			p.lures[index] = true
		}
		if e.Kind == view.KindEvent || e.Creature != nil {
			p.shunned[index] = true
		}
	}
}

// LiesInWait reports whether an enemy will stay where it is unless the party comes very near.
func (g *Game) LiesInWait(e *state.Entity) bool {
	return Threatens(e) && !e.Engaged && e.Pos == e.Home && g.conduct(e).Moves == "ambush"
}

func (p *Planner) shunAround(l *level.Level, centre grid.Point) {
	const berth = ambushRange
	for row := centre.Row - berth; row <= centre.Row+berth; row++ {
		for col := centre.Col - berth; col <= centre.Col+berth; col++ {
			if at := (grid.Point{Row: row, Col: col}); l.Contains(at) && at.Distance(centre) <= berth {
				p.shunned[l.Index(at)] = true
			}
		}
	}
}

// route floods twice: round everything doubtful, and then only round what is solid.
func (p *Planner) route(g *Game, goal func(index int) bool) []grid.Direction {
	l := g.level
	for _, choosy := range []bool{true, false} {
		found := p.search.Flood(l.Size(), g.st.Pos, 0, func(index int) bool {
			tile := g.Known(index)
			if tile == nil || tile.Solid {
				return false
			}
			if e := l.Standing(index); e != nil && g.Sees(e) && (choosy || l.Body(e).Width > 1) {
				return false
			}
			return !choosy || !tile.Avoid && !p.shunned[index]
		}, goal)
		if found >= 0 {
			return p.search.Path(found)
		}
	}
	return nil
}

// Explore is the way to the nearest unseen cell or unvisited thing, or nil.
func (p *Planner) Explore(g *Game) []grid.Direction {
	p.survey(g, nil)
	return p.route(g, func(index int) bool {
		if p.unseen = -1; g.Known(index) == nil {
			p.unseen = index
		}
		return p.unseen >= 0 || p.lures[index]
	})
}

// Glimpsed reports whether the unseen cell that Explore made for has been seen.
func (p *Planner) Glimpsed(g *Game) bool { return p.unseen >= 0 && g.Known(p.unseen) != nil }

// To is the way to a cell, or nil.
func (p *Planner) To(g *Game, at grid.Point) []grid.Direction {
	p.survey(g, nil)
	goal := g.level.Index(at)
	return p.routeOrGuess(g, func(index int) bool { return index == goal })
}

// ToEntity is the way onto any cell of an entity, or nil.
func (p *Planner) ToEntity(g *Game, e *state.Entity) []grid.Direction {
	p.survey(g, e)
	return p.routeOrGuess(g, func(index int) bool { return g.level.Gap(g.level.Size().At(index), e) == 0 })
}

// routeOrGuess falls back on one step of a short way through the unknown, since a
// thing can be seen across floor that is not.
func (p *Planner) routeOrGuess(g *Game, goal func(index int) bool) []grid.Direction {
	const farthestGuess = 16
	if path := p.route(g, goal); path != nil {
		return path
	}
	found := p.search.Flood(g.level.Size(), g.st.Pos, farthestGuess, func(index int) bool { return g.Known(index) == nil || !g.Known(index).Solid }, goal)
	if found < 0 {
		return nil
	}
	return p.search.Path(found)[:1]
}

// Approaches reports whether a creature may reach the party in some steps, for all
// that the party knows: one behind glass or across a chasm cannot, unless it crosses them.
func (p *Planner) Approaches(g *Game, e *state.Entity, steps int) bool {
	l, crosses := g.level, g.c.Creatures.Get(e.Def).Crosses
	return p.search.Flood(l.Size(), g.st.Pos, steps, func(index int) bool {
		tile := g.Known(index)
		return tile == nil || !tile.Solid || slices.Contains(crosses, tile.ID)
	}, func(index int) bool { return l.Gap(l.Size().At(index), e) == 0 && l.Standing(index) == e }) >= 0
}

// RoomWay is the first link on the way to the nearest room that is wanted,
// through rooms already visited, or nil.
func (g *Game) RoomWay(wanted func(id string) bool) *campaign.Gate {
	first := map[string]*campaign.Gate{g.st.Board: nil}
	for queue := []string{g.st.Board}; len(queue) > 0; queue = queue[1:] {
		for _, way := range g.c.Boards.Get(queue[0]).Ways {
			if _, reached := first[way.To]; reached || way.Direction == "" || way.Hidden || !g.passable(queue[0], way) {
				continue
			}
			if first[way.To] = first[queue[0]]; queue[0] == g.st.Board {
				first[way.To] = way
			}
			if wanted(way.To) {
				return first[way.To]
			}
			if g.Visited(way.To) {
				queue = append(queue, way.To)
			}
		}
	}
	return nil
}

func (g *Game) passable(from string, way *campaign.Gate) bool {
	unlocked := way.Key == "" || g.Carried(way.Key) > 0 || slices.Contains(g.st.Boards[from].Unlocked, way.To)
	return unlocked && g.Holds(way.When)
}

// Visited reports whether the party has been on a board.
func (g *Game) Visited(id string) bool {
	board := g.st.Boards[id]
	return board != nil && board.Visits > 0
}

// WayOfEscape is the step that best avoids enemies and signalled blows, or why there is none.
func (g *Game) WayOfEscape() (best grid.Direction, reason string) {
	const threatPenalty = 100
	enemy := g.Menace(MaxAmount)
	if enemy == nil {
		return best, "There is nothing to run from."
	}
	safety := func(at grid.Point) int {
		if g.Threatened(at) {
			return g.level.Gap(at, enemy) - threatPenalty
		}
		return g.level.Gap(at, enemy)
	}
	safest, reason := safety(g.st.Pos), "You are cornered."
	for _, direction := range grid.Directions {
		at := g.st.Pos.Step(direction)
		if tile := g.level.Tile(at); tile != nil && !tile.Solid && g.level.CreatureAt(at) == nil && safety(at) > safest {
			best, safest, reason = direction, safety(at), ""
		}
	}
	return best, reason
}
