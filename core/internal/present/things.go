package present

import (
	"cmp"
	"slices"
	"strconv"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/travel"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

func (p Presenter) fillThings(turn *view.Turn) {
	g, l := p.g, p.g.Level()
	// A board may be full of things, and these are much lighter to sort than their views.
	type sighting struct{ distance, place int }
	sighted, known := make([]sighting, 0, 16), make([]sighting, 0, 16)
	for place, e := range l.Entities {
		if e.Creature != nil && e.Signal != nil {
			for _, cell := range e.Signal.Cells {
				if !g.Sight.Foggy() || l.Visible(l.Index(cell)) {
					turn.Threats = append(turn.Threats, view.Cell(cell))
				}
			}
		}
		switch inSight := g.Sight.Sees(e); {
		case inSight && e.Kind != view.KindEvent:
			sighted = append(sighted, sighting{l.Gap(g.State().Pos, e), place})
		case inSight || g.Sight.Knows(e) && g.State().Display.Map:
			known = append(known, sighting{l.Gap(g.State().Pos, e), place})
		}
	}
	nearestFirst := func(a, b sighting) int { return cmp.Or(a.distance-b.distance, a.place-b.place) }
	slices.SortFunc(sighted, nearestFirst)
	turn.Things = slices.Grow(turn.Things, len(sighted))
	for _, one := range sighted {
		turn.Things = append(turn.Things, p.thing(l.Entities[one.place], true))
		p.fillNested(turn, l.Entities[one.place], &turn.Things[len(turn.Things)-1])
	}
	party := view.Thing{Row: g.State().Pos.Row, Col: g.State().Pos.Col}
	for _, e := range g.State().Inventory {
		p.fillNested(turn, e, &party)
	}
	turn.Dark = g.State().Dark
	gates := p.Gates()
	for i := range gates {
		known = append(known, sighting{gates[i].Distance, len(l.Entities) + i})
	}
	slices.SortFunc(known, nearestFirst)
	turn.Places = slices.Grow(turn.Places, len(known))
	for _, one := range known {
		if gate := one.place - len(l.Entities); gate >= 0 {
			turn.Places = append(turn.Places, gates[gate])
		} else {
			turn.Places = append(turn.Places, p.thing(l.Entities[one.place], g.Sight.Sees(l.Entities[one.place])))
		}
	}
}

// fillNested adds what a thing shows of what it holds, at the place of the outermost.
func (p Presenter) fillNested(turn *view.Turn, holder *state.Entity, outer *view.Thing) {
	for _, e := range holder.Contents {
		if p.g.Places.Shows(holder, e) {
			shown := p.thing(e, true)
			shown.Row, shown.Col, shown.Distance, shown.Fixed = outer.Row, outer.Col, outer.Distance, !p.g.Things.Bound(e).IsZero()
			shown.Within, shown.Relation = state.Ref(holder.ID), e.Relation.Word()
			turn.Nested = append(turn.Nested, shown)
			p.fillNested(turn, e, outer)
		}
	}
}

func (p Presenter) thing(e *state.Entity, inSight bool) view.Thing {
	g, l := p.g, p.g.Level()
	def, look, typeOf := g.Def(e)
	body := l.Body(e)
	shown := view.Thing{
		ID: def.ID, Name: cmp.Or(e.Name, def.Name), Kind: e.Kind, Type: typeOf, Ref: state.Ref(e.ID),
		Row: e.Pos.Row, Col: e.Pos.Col, Width: body.Width, Height: body.Height, Distance: l.Gap(g.State().Pos, e),
		InSight: inSight, Glyph: string(look.Glyph), Color: look.Color.Value, Sprite: look.Sprite, Visited: e.Visited,
	}
	if e.Kind == view.KindItem {
		shown.Scenery, shown.Fixed, shown.Closed = g.Item(e).Scenery, g.Item(e).Fixed, e.Closed
	}
	if e.Creature != nil {
		shown.Hostile, shown.Talks = world.Threatens(e), !e.Hostile && (g.Creature(e).Talk != nil || g.Creature(e).Topics != nil)
		shown.Health, shown.Danger = 10*((10*e.HP+e.MaxHP-1)/e.MaxHP), p.danger(e)
		shown.Trades = g.Trade.IsTrader(e)
		p.fillFighter(&shown, e)
	}
	return shown
}

// Gates lists the known gates of a board, or the ways out of a room.
func (p Presenter) Gates() (gates []view.Thing) {
	g, l := p.g, p.g.Level()
	describe := func(number int, way *campaign.Gate) view.Thing {
		return view.Thing{
			ID: way.To, Kind: view.KindGate, Ref: travel.WayRef + strconv.Itoa(number), Width: 1, Height: 1,
			Visited: g.Visited(way.To), Locked: g.Travel.Locked(way) && g.Places.Count(way.Key) == 0 || g.Travel.DoorBars(way),
		}
	}
	if l.IsRoom() {
		for i, way := range l.Def.Ways {
			link := describe(i, way)
			if link.Name, link.Type, link.Distance, link.InSight = p.words("link_name", way.Direction), way.Direction, 1, true; !link.Visited {
				link.ID = ""
			}
			if !way.Hidden {
				gates = append(gates, link)
			}
		}
		return gates
	}
	for i, gate := range l.Gates {
		index, way := l.Index(gate.At), l.Def.Way(gate.To)
		inSight := !g.Sight.Foggy() || l.Visible(index)
		if tile := g.Sight.Known(index); tile != nil && (inSight || g.State().Display.Map) {
			shown := describe(i, way)
			shown.Name, shown.Row, shown.Col, shown.Distance = p.words("name", g.Travel.Noun(way)), gate.At.Row, gate.At.Col, gate.At.Distance(g.State().Pos)
			shown.InSight, shown.Glyph, shown.Color = inSight, string(tile.Glyph), tile.Color.Value
			gates = append(gates, shown)
		}
	}
	return gates
}

// HealthWords says how hurt someone looks.
func HealthWords(health, most int) tell.Message {
	return tell.Of("health", [...]string{"nearly_dead", "badly_hurt", "hurt", "scratched", "unhurt"}[4*health/most])
}

// Warning speaks of the first of some creatures that looks dangerous, if any does.
func (p Presenter) Warning(sighted []*state.Entity) tell.Message {
	for _, e := range sighted {
		if world.Threatens(e) && !e.Engaged && p.g.Sight.Sees(e) && p.danger(e) >= dangerous {
			return tell.Of("looks_dangerous", p.g.Noun(e), dangers[p.danger(e)])
		}
	}
	return tell.Message{}
}
