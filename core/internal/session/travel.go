package session

import (
	"fmt"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/parse"
	"gloam/core/internal/route"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

func (s *Session) explore(parse.Command) {
	g := s.game
	if enemy := g.Sight.Menace(1); enemy != nil {
		s.refuse(fmt.Sprintf("Not with %s beside you. `attack` it, or step away.", g.Words(tell.Of("the", g.Noun(enemy)))))
		return
	}
	if g.Level().IsRoom() {
		s.followLinks(func(id string) bool { return !g.Visited(id) }, "You have been everywhere that you know a way to.")
		return
	}
	ended := s.walk(journey{
		plan:    func() []grid.Direction { return s.planner.Explore(g) },
		stale:   func() bool { return s.planner.Glimpsed(g) },
		arrived: func() bool { return false },
	})
	if ended != walkNoWay {
		return
	}
	s.reply.explored = true
	message := "There is nothing more to explore here."
	if onward := s.onwardGates(); len(onward) > 0 {
		message += " You could `go to` " + gateNames(onward) + "."
	}
	s.say(view.Ordinary, message)
}

// followLinks walks from room to room, to the nearest one that is wanted.
func (s *Session) followLinks(wanted func(id string) bool, noWay string) {
	var progress headway
	for steps := range longestWalk {
		var way *campaign.Gate
		if !s.guard(func() { way = route.RoomWay(s.game, wanted) }) {
			return
		}
		if way == nil {
			s.reply.explored = true
			s.stop(steps, noWay)
			return
		}
		if !progress.allows(s.state(), way.Direction) {
			s.stop(steps, goingInCircles)
			return
		}
		last := wanted(way.To)
		if _, done := s.step(state.Action{Do: state.Move, What: way.Direction}); !done || last || s.reply.halted || s.state().Pause != "" || s.state().Board != way.To {
			return
		}
	}
	s.stop(longestWalk, walkedEnough)
}

func (s *Session) goTo(c parse.Command) { s.goToRef(slot(c, "place")) }

func (s *Session) goToRef(ref string) {
	g, e := s.game, s.entityOf(ref)
	switch room, isRoom := strings.CutPrefix(ref, roomRef); {
	case isRoom && room == s.state().Board:
		s.refuse("You are there already.")
	case isRoom:
		s.followLinks(func(id string) bool { return id == room }, "You don't know a way there.")
	case s.goThrough(ref):
	case e.Kind == view.KindEvent && (e.Pos == s.state().Pos || g.Level().IsRoom()):
		s.step(state.Action{Do: state.Here, Thing: e.ID})
	case g.Level().IsRoom() || e.Creature != nil && g.Level().Gap(s.state().Pos, e) <= 1:
		s.refuse(text.Capital(g.Words(tell.Of("the", g.Noun(e)))) + " is right here.")
	case e.Creature == nil:
		s.walkTo(g.Places.Outermost(e).Pos, g.Words(tell.Of("the", g.Noun(e))))
	case s.approach(e, 1):
		s.say(view.Ordinary, "You come up to "+g.Words(tell.Of("the", g.Noun(e)))+".")
	}
}

// goDown makes for a gate, which is what "down" means on a grid.
func (s *Session) goDown(parse.Command) {
	switch onward := s.onwardGates(); len(onward) {
	case 0:
		s.refuse("You have not found the way on yet. `explore` looks for it.")
	case 1:
		s.goThrough(onward[0].Ref)
	default:
		s.refuse("There is more than one way on. You could `go to` " + gateNames(onward) + ".")
	}
}

// leadsOn reports whether a gate leads to a board that the party has not been on.
func leadsOn(gate view.Thing) bool { return !gate.Visited }

func (s *Session) onwardGates() []view.Thing {
	return slices.DeleteFunc(s.presenter.Gates(), func(gate view.Thing) bool { return !leadsOn(gate) })
}

func gateNames(gates []view.Thing) string {
	names := make([]string, len(gates))
	for i, gate := range gates {
		names[i] = text.Definite(gate.Name)
	}
	return text.List(names, "or")
}

// goThrough walks through the gate or link that a ref names, and reports whether it names one.
func (s *Session) goThrough(ref string) bool {
	switch way, at := s.game.Travel.WayOf(ref); {
	case way == nil:
		return false
	case way.Direction != "":
		s.step(state.Action{Do: state.Move, What: way.Direction})
	default:
		s.walkTo(at, text.Definite(s.game.Words(tell.Of("name", s.game.Travel.Noun(way)))))
	}
	return true
}

func (s *Session) travel(c parse.Command) {
	var at grid.Point
	l := s.game.Level()
	if _, err := fmt.Sscan(strings.ReplaceAll(c.Text, ",", " "), &at.Row, &at.Col); err != nil {
		s.refuse("Give a row and a column, as in `travel 3 12`, or try `go to` something.")
	} else if !l.Contains(at) || s.game.Sight.Known(l.Index(at)) == nil || !s.state().Display.Map {
		s.refuse("You don't know that place.")
	} else if creature := l.CreatureAt(at); creature != nil && s.game.Sight.Sees(creature) {
		if s.approach(creature, 1) {
			s.step(state.Action{Do: state.Move, What: s.game.Fights.Toward(creature).String()})
		}
	} else {
		s.walkTo(at, "the spot")
	}
}

func (s *Session) walkTo(at grid.Point, what string) {
	if at == s.state().Pos {
		s.refuse("You are there already.")
		return
	}
	said := len(s.reply.lines)
	switch s.walk(journey{
		plan:    func() []grid.Direction { return s.planner.To(s.game, at) },
		arrived: func() bool { return s.state().Pos == at },
		fetches: &at,
	}) {
	case walkNoWay:
		s.refuse("You don't know a way to " + what + ".")
	case walkArrived:
		if len(s.reply.lines) == said {
			s.say(view.Ordinary, "You reach "+what+".")
		}
	}
}
