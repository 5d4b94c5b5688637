// Package route finds ways over what the party knows of its board or its rooms. It changes nothing.
package route

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/level"
	"gloam/core/internal/rules"
	"gloam/core/internal/rules/fight"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// Planner finds routes over a grid.
type Planner struct {
	search grid.Search
	// shunned marks the cells that creatures make worth walking round, and lures those that they make worth a visit.
	shunned, lures map[int]bool
	// unseen is the cell that Explore made for, or -1 if it made for a thing.
	unseen int
}

// survey gives a wide berth to enemies that lie in wait, but for the quarry, which may be nil.
func (p *Planner) survey(g *rules.Game, quarry *state.Entity) {
	if p.shunned == nil {
		p.shunned, p.lures = map[int]bool{}, map[int]bool{}
	}
	clear(p.shunned)
	clear(p.lures)
	l := g.Level()
	for _, e := range l.Creatures() {
		// This must not depend on what is in sight, or a walk could swing between two routes.
		if e.Seen && g.Fights.Creatures.LiesInWait(e) && e != quarry {
			p.shunAround(l, e.Pos)
		}
		if !g.Sight.Knows(e) {
			continue
		}
		index := l.Index(e.Pos)
		if p.shunned[index] = true; !l.TileAt(index).Solid && !e.Hostile && !e.Visited && g.Creature(e).Talk != nil {
			p.lures[index] = true
		}
	}
}

// knownLying reports whether the party knows of a thing of some sort that lies on a cell.
func knownLying(g *rules.Game, index int, sort func(*state.Entity) bool) bool {
	l := g.Level()
	return l.Strewn(index) && slices.ContainsFunc(l.Lying(l.Size().At(index)), func(e *state.Entity) bool { return g.Sight.Knows(e) && sort(e) })
}

func isEvent(e *state.Entity) bool { return e.Kind == view.KindEvent }

func (p *Planner) shunAround(l *level.Level, centre grid.Point) {
	const berth = fight.AmbushRange
	for row := centre.Row - berth; row <= centre.Row+berth; row++ {
		for col := centre.Col - berth; col <= centre.Col+berth; col++ {
			if at := (grid.Point{Row: row, Col: col}); l.Contains(at) && at.Distance(centre) <= berth {
				p.shunned[l.Index(at)] = true
			}
		}
	}
}

// route floods round everything doubtful, then only round what is solid or a trap, and last of all over traps.
func (p *Planner) route(g *rules.Game, goal func(index int) bool) []grid.Direction {
	l, traps := g.Level(), g.Campaign().Goods.Traps
	for attempt := 0; attempt < 2 || attempt == 2 && traps; attempt++ {
		choosy, wary := attempt == 0, attempt < 2 && traps
		found := p.search.Flood(l.Size(), g.State().Pos, 0, func(index int) bool {
			tile := g.Sight.Known(index)
			if tile == nil || tile.Solid && !opens(g, tile, index) || wary && g.Cells.KnownTrapAt(l.Size().At(index)) != nil {
				return false
			}
			if e := l.Standing(index); e != nil && g.Sight.Sees(e) && (choosy || l.Body(e).Width > 1) {
				return false
			}
			return !choosy || !tile.Avoid && !p.shunned[index] && !knownLying(g, index, isEvent)
		}, goal)
		if found >= 0 {
			return p.search.Path(found)
		}
	}
	return nil
}

// opens reports whether a solid tile is a door that the party could open.
func opens(g *rules.Game, tile *campaign.Tile, index int) bool {
	if tile.ID != campaign.ShutDoor {
		return false
	}
	door := g.Travel.DoorAt(g.Level().Size().At(index))
	return door == nil || !g.Travel.Bars(door)
}

// Explore is the way to the nearest unseen cell or unvisited thing, or nil.
func (p *Planner) Explore(g *rules.Game) []grid.Direction {
	p.survey(g, nil)
	wanted := func(e *state.Entity) bool {
		return e.Kind == view.KindItem && g.Things.Wants(e) || isEvent(e) && !e.Visited
	}
	return p.route(g, func(index int) bool {
		if p.unseen = -1; isUnseen(g, index) {
			p.unseen = index
		}
		return p.unseen >= 0 || p.lures[index] || knownLying(g, index, wanted) && !g.Level().TileAt(index).Solid
	})
}

// Glimpsed reports whether the unseen cell that Explore made for has been seen.
func (p *Planner) Glimpsed(g *rules.Game) bool {
	return p.unseen >= 0 && !isUnseen(g, p.unseen)
}

// isUnseen is true too of a cell that is only on the map, which does not show what lies there.
func isUnseen(g *rules.Game, index int) bool {
	return g.Sight.Known(index) == nil || g.Sight.Foggy() && g.Level().OnlyMapped(index)
}

// To is the way to a cell, or nil.
func (p *Planner) To(g *rules.Game, at grid.Point) []grid.Direction {
	p.survey(g, nil)
	goal := g.Level().Index(at)
	return p.routeOrGuess(g, func(index int) bool { return index == goal })
}

// ToEntity is the way onto any cell of an entity, or nil.
func (p *Planner) ToEntity(g *rules.Game, e *state.Entity) []grid.Direction {
	p.survey(g, e)
	return p.routeOrGuess(g, func(index int) bool { return g.Level().Gap(g.Level().Size().At(index), e) == 0 })
}

// routeOrGuess falls back on one step of a short way through the unknown, since a
// thing can be seen across floor that is not.
func (p *Planner) routeOrGuess(g *rules.Game, goal func(index int) bool) []grid.Direction {
	const farthestGuess = 16
	if path := p.route(g, goal); path != nil {
		return path
	}
	found := p.search.Flood(g.Level().Size(), g.State().Pos, farthestGuess, func(index int) bool { return g.Sight.Known(index) == nil || !g.Sight.Known(index).Solid }, goal)
	if found < 0 {
		return nil
	}
	return p.search.Path(found)[:1]
}

// Approaches reports whether a creature may reach the party in some steps, for all
// that the party knows: one behind glass or across a chasm cannot, unless it crosses them.
func (p *Planner) Approaches(g *rules.Game, e *state.Entity, steps int) bool {
	l, crosses := g.Level(), g.Creature(e).Crosses
	return p.search.Flood(l.Size(), g.State().Pos, steps, func(index int) bool {
		tile := g.Sight.Known(index)
		return tile == nil || !tile.Solid || slices.Contains(crosses, tile.ID)
	}, func(index int) bool { return l.Gap(l.Size().At(index), e) == 0 && l.Standing(index) == e }) >= 0
}

// RoomWay is the first link on the way to the nearest room that is wanted,
// through rooms already visited, or nil.
func RoomWay(g *rules.Game, wanted func(id string) bool) *campaign.Gate {
	return g.Campaign().FirstLink(g.State().Board, wanted, func(room string, way *campaign.Gate) bool {
		return !way.Hidden && g.Visited(room) && g.Travel.Passable(room, way)
	})
}

// ToAny is the way to the nearest open cell of those that are wanted, or nil.
func (p *Planner) ToAny(g *rules.Game, wanted func(grid.Point) bool) []grid.Direction {
	p.survey(g, nil)
	return p.routeOrGuess(g, func(index int) bool {
		tile := g.Sight.Known(index)
		return tile != nil && !tile.Solid && wanted(g.Level().Size().At(index))
	})
}
