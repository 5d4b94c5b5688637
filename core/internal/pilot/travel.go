package pilot

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/present"
	"gloam/core/internal/route"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Explore walks to whatever has not been seen or visited.
func (p *Pilot) Explore() Report {
	g := p.g
	if enemy := g.Sight.Menace(1); enemy != nil {
		return p.refuse("no_exploring_beside", g.Noun(enemy))
	}
	for _, e := range g.Level().Creatures() {
		if g.Campaign().Intents && g.Fights.Creatures.Aims(e) {
			return p.refuse("no_exploring_aimed_at", g.Foe(e))
		} else if g.Campaign().Intents && e.Engaged && world.Threatens(e) && g.Sight.Near(e, wariness+1) && p.planner.Approaches(g, e, 2*wariness) {
			return p.refuse("enemy_close", g.Foe(e))
		}
	}
	if g.Level().IsRoom() {
		return p.followLinks(func(id string) bool { return !g.Visited(id) }, "rooms_explored")
	}
	if p.walk(journey{
		plan:    func() []grid.Direction { return p.planner.Explore(g) },
		stale:   func() bool { return p.planner.Glimpsed(g) },
		arrived: func() bool { return false },
	}) == noWay {
		_, names := p.onwardGates()
		p.report.Explored = true
		p.because(Done, view.Ordinary, tell.Of("board_explored", names))
		if len(names) == 0 && p.hasForgottenGate() {
			p.report.Events.Tell(view.Hint, "way_on_unmapped", !p.g.Campaign().Goal.Empty())
		}
	}
	return p.report
}

// followLinks walks from room to room, to the nearest one that is wanted.
func (p *Pilot) followLinks(wanted func(id string) bool, ifNoWay tell.ID) Report {
	var progress headway
	for steps := range longestWalk {
		var way *campaign.Gate
		switch {
		case p.failed(p.g.Guard(func() { way = route.RoomWay(p.g, wanted) })):
		case way == nil:
			p.report.Explored = true
			p.giveUp(steps, ifNoWay)
		case !progress.allows(p.g.State(), way.Direction):
			p.giveUp(steps, "going_in_circles")
		default:
			last := wanted(way.To)
			if p.step(state.Action{Do: state.Move, What: way.Direction}); last || p.halted() {
				break
			} else if !p.asked() && p.g.State().Board == way.To {
				continue
			}
			p.end(Interrupted)
		}
		return p.report
	}
	p.giveUp(longestWalk, "walked_enough")
	return p.report
}

// GoToRoom walks to a room that has been visited.
func (p *Pilot) GoToRoom(id string) Report {
	if id == p.g.State().Board {
		return p.refuse("already_there")
	}
	return p.followLinks(func(room string) bool { return room == id }, "no_way_to_room")
}

// GoTo walks to a thing, or through the gate or link, that a ref names.
func (p *Pilot) GoTo(ref string) Report {
	switch g, e := p.g, p.g.Entity(state.ParseRef(ref)); {
	case p.goThrough(ref):
	case e.Kind == view.KindEvent && (e.Pos == g.State().Pos || g.Level().IsRoom()):
		p.step(state.Action{Do: state.Here, Thing: e.ID})
	case g.Level().IsRoom() || e.Creature != nil && g.Sight.Gap(e) <= 1:
		p.refuse("right_here", g.Noun(e))
	case e.Creature == nil:
		p.walkTo(g.Places.Outermost(e).Pos, g.Noun(e))
	case p.approach(e, 1):
		p.report.Events.Tell(view.Ordinary, "came_up_to", g.Noun(e))
	}
	return p.report
}

// Seek walks to where a creature was last seen, and up to it if it comes into sight.
func (p *Pilot) Seek(e *state.Entity, lastSeen grid.Point) Report {
	g := p.g
	ended := p.walk(journey{
		plan:    func() []grid.Direction { return p.planner.To(g, lastSeen) },
		arrived: func() bool { return e.Removed || g.Sight.Sees(e) || g.State().Pos == lastSeen },
		quarry:  e,
	})
	switch {
	case ended == noWay:
		p.refuse("no_way_to", g.Noun(e), false)
	case ended == stopped:
	case !g.Places.Here(e) || !g.Sight.Sees(e):
		p.because(Halted, view.Ordinary, tell.Of("trail_cold", g.Noun(e)))
	case p.approach(e, 1):
		p.report.Events.Tell(view.Ordinary, "came_up_to", g.Noun(e))
	}
	return p.report
}

// Descend makes for the gate that leads on.
func (p *Pilot) Descend() Report {
	switch refs, names := p.onwardGates(); len(refs) {
	case 0:
		if p.hasForgottenGate() {
			return p.refuse("way_on_unmapped", !p.g.Campaign().Goal.Empty())
		}
		return p.refuse("no_way_on")
	case 1:
		return p.GoTo(refs[0])
	default:
		return p.refuse("several_ways_on", names)
	}
}

// onwardGates lists the known gates to boards that the party has not been on.
func (p *Pilot) onwardGates() (refs []string, names []tell.Noun) {
	for _, gate := range present.New(p.g).Gates() {
		if way, _ := p.g.Travel.WayOf(gate.Ref); !gate.Visited {
			refs, names = append(refs, gate.Ref), append(names, p.g.Travel.Noun(way))
		}
	}
	return refs, names
}

// hasForgottenGate reports whether the party has seen a way on, and has no map to find it again by.
func (p *Pilot) hasForgottenGate() bool {
	g := p.g
	return g.Campaign().Has(campaign.Exploring) && !g.State().Display.Map &&
		slices.ContainsFunc(g.Level().Gates, func(gate state.Gate) bool { return gate.Seen && !g.Visited(gate.To) })
}

// goThrough walks through the gate or link that a ref names, and reports whether it names one.
func (p *Pilot) goThrough(ref string) bool {
	switch way, at := p.g.Travel.WayOf(ref); {
	case way == nil:
		return false
	case way.Direction != "":
		p.step(state.Action{Do: state.Move, What: way.Direction})
	default:
		p.walkTo(at, p.g.Travel.Noun(way))
	}
	return true
}

// Travel walks to a cell of the map, or into the creature that stands there.
func (p *Pilot) Travel(at grid.Point) Report {
	g, l := p.g, p.g.Level()
	switch creature := l.CreatureAt(at); {
	case !l.Contains(at) || g.Sight.Known(l.Index(at)) == nil || !g.State().Display.Map:
		p.refuse("unknown_place")
	case creature == nil || !g.Sight.Sees(creature):
		p.walkTo(at, tell.Called("spot"))
	case p.approach(creature, 1):
		p.step(state.Action{Do: state.Move, What: g.Fights.Sights.Toward(creature).String()})
	}
	return p.report
}

func (p *Pilot) walkTo(at grid.Point, what tell.Noun) {
	if at == p.g.State().Pos {
		p.refuse("already_there")
		return
	}
	told := len(p.report.Events)
	ended := p.walk(journey{
		plan:    func() []grid.Direction { return p.planner.To(p.g, at) },
		arrived: func() bool { return p.g.State().Pos == at },
		fetches: &at,
	})
	if ended == noWay {
		p.refuse("no_way_to", what, false)
	} else if ended == arrived && len(p.report.Events) == told {
		p.report.Events.Tell(view.Ordinary, "reached", what)
	}
}
