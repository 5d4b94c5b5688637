package session

import (
	"fmt"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/parse"
	"gloam/core/internal/rules"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// longestWalk bounds the steps of one command.
const longestWalk = 2000

// wariness is how near an enemy may come before a walk stops.
const wariness = 3

// journey is a walk of many steps.
type journey struct {
	// plan returns the next stretch, or nil. stale says when to plan again early.
	plan  func() []grid.Direction
	stale func() bool
	// arrived reports whether the walk is over.
	arrived func() bool
	// quarry is a creature that is walked up to, and is no reason to stop.
	quarry *state.Entity
	// fetches is a cell where even what was left behind is picked up again.
	fetches *grid.Point
}

// How a walk ended.
const (
	walkArrived = iota
	walkStopped
	walkNoWay
)

// walk follows a journey. Unless it has arrived or found no way, it says why it stopped.
func (s *Session) walk(j journey) int {
	g, board := s.game, s.state().Board
	first := len(s.reply.lines)
	var path []grid.Direction
	for steps := 0; !j.arrived(); steps++ {
		if len(path) == 0 || j.stale != nil && j.stale() {
			if path = j.plan(); len(path) == 0 {
				return walkNoWay
			}
		}
		next := s.state().Pos.Step(path[0])
		if blocker := g.Level().CreatureAt(next); blocker != nil && rules.Threatens(blocker) {
			return s.stop(steps, text.Capital(g.The(blocker))+" is in the way.")
		}
		if g.Threatened(next) {
			return s.stop(steps, "A blow is about to land in the way. `flee` steps clear of one, and `wait` lets it fall.")
		}
		s.reply.lines = s.reply.lines[:first+len(slices.DeleteFunc(s.reply.lines[first:], isRoutine))]
		from, gap, said, carried := s.state().Pos, s.gapToEnemy(j.quarry), len(s.reply.lines), len(s.state().Inventory)
		result, done := s.step(state.Action{Do: state.Move, What: path[0].String(), Careful: j.fetches == nil || *j.fetches != next || s.wouldWasteFood(next)})
		if path = path[1:]; s.state().Pos != next {
			path = nil
		}
		switch enemy := g.Menace(wariness); {
		case !done:
			return walkStopped
		case s.state().Board != board || !result.Danger && s.state().Pause == "" && j.arrived():
			return walkArrived
		case result.Novel || result.Danger || s.state().Pause != "" || s.state().Pos == from:
			if len(s.reply.lines) == said {
				s.say(view.Ordinary, "Something makes you stop.")
			}
			if result.Danger && s.state().Pause == "" {
				s.say(view.Danger, s.presenter.Warning(result.Sighted))
			}
			return walkStopped
		case s.closedIn(gap, j.quarry):
			return s.stop(1, text.Capital(g.The(enemy))+" is close.")
		case len(s.state().Inventory) > carried && s.hasSpareGear() && g.BestSpare() != nil:
			s.say(view.Hint, "Somebody could use that: `equip all` hands out the best.")
			s.markHinted("equip")
			return walkStopped
		case steps == longestWalk:
			return s.stop(1, "You stop to get your bearings.")
		}
	}
	return walkArrived
}

// closedIn reports whether an enemy that can get at the party has just come near,
// or beside it. gap is how far off the nearest was before.
func (s *Session) closedIn(gap int, quarry *state.Entity) bool {
	enemy, now := s.game.Menace(wariness), s.gapToEnemy(quarry)
	if now >= gap || now == wariness && s.game.LiesInWait(enemy) {
		return false
	}
	return (gap > wariness || now == 1) && s.planner.Approaches(s.game, enemy, 2*wariness)
}

func isRoutine(line state.Line) bool { return line.Routine }

func (s *Session) wouldWasteFood(at grid.Point) bool {
	return slices.ContainsFunc(s.game.Level().Lying(at), func(e *state.Entity) bool { return s.game.TypeOf(e) == "food" && !s.game.Wants(e) })
}

// stop ends a walk with a reason, which is a refusal if it never began.
func (s *Session) stop(steps int, reason string) int {
	if steps == 0 {
		s.refuse(reason)
	} else {
		s.say(view.Danger, reason)
		s.reply.halted = true
	}
	return walkStopped
}

// gapToEnemy is the steps to the nearest enemy in sight, if it is near.
func (s *Session) gapToEnemy(ignored *state.Entity) int {
	if enemy := s.game.Menace(wariness); enemy != nil && enemy != ignored {
		return s.game.Level().Gap(s.state().Pos, enemy)
	}
	return wariness + 1
}

func (s *Session) explore(parse.Command) {
	g := s.game
	if enemy := g.Menace(1); enemy != nil {
		s.refuse(fmt.Sprintf("Not with %s beside you. `attack` it, or step away.", g.The(enemy)))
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
	for steps := 0; steps < longestWalk; steps++ {
		var way *campaign.Gate
		if !s.guard(func() { way = s.game.RoomWay(wanted) }) {
			return
		}
		if way == nil {
			s.reply.explored = true
			s.stop(steps, noWay)
			return
		}
		last := wanted(way.To)
		if _, done := s.step(state.Action{Do: state.Move, What: way.Direction}); !done || last || s.reply.halted || s.state().Pause != "" || s.state().Board != way.To {
			return
		}
	}
}

func (s *Session) goTo(c parse.Command) {
	g, ref := s.game, slot(c, "place")
	e := s.entityOf(ref)
	switch room, isRoom := strings.CutPrefix(ref, roomRef); {
	case isRoom && room == s.state().Board:
		s.refuse("You are there already.")
	case isRoom:
		s.followLinks(func(id string) bool { return id == room }, "You don't know a way there.")
	case s.goThrough(ref):
	case e.Kind == view.KindEvent && (e.Pos == s.state().Pos || g.Level().IsRoom()):
		s.step(state.Action{Do: state.Here, Thing: e.ID})
	case g.Level().IsRoom() || e.Creature != nil && g.Level().Gap(s.state().Pos, e) <= 1:
		s.refuse(text.Capital(g.The(e)) + " is right here.")
	case e.Creature == nil:
		s.walkTo(g.Outermost(e).Pos, g.The(e))
	case s.approach(e, 1):
		s.say(view.Ordinary, "You come up to "+g.The(e)+".")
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

// onwardGates lists the known gates to boards that the party has not been on.
func (s *Session) onwardGates() []view.Thing {
	return slices.DeleteFunc(s.presenter.Gates(), func(gate view.Thing) bool { return gate.Visited })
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
	switch way, at := s.game.WayOf(ref); {
	case way == nil:
		return false
	case way.Direction != "":
		s.step(state.Action{Do: state.Move, What: way.Direction})
	default:
		s.walkTo(at, text.Definite(s.game.GateName(way)))
	}
	return true
}

func (s *Session) travel(c parse.Command) {
	var at grid.Point
	l := s.game.Level()
	if _, err := fmt.Sscan(strings.ReplaceAll(c.Text, ",", " "), &at.Row, &at.Col); err != nil {
		s.refuse("Give a row and a column, as in `travel 3 12`, or try `go to` something.")
	} else if !l.Contains(at) || s.game.Known(l.Index(at)) == nil || !s.state().Display.Map {
		s.refuse("You don't know that place.")
	} else if creature := l.CreatureAt(at); creature != nil && s.game.Sees(creature) {
		if s.approach(creature, 1) {
			s.step(state.Action{Do: state.Move, What: s.game.Toward(creature).String()})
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

// approach walks to within some steps of a thing, and reports whether it got there.
func (s *Session) approach(e *state.Entity, steps int) bool {
	g := s.game
	if g.IsCarried(e) || g.Level().IsRoom() {
		return true
	}
	outer, board := g.Outermost(e), s.state().Board
	at := outer.Pos
	ended := s.walk(journey{
		plan: func() []grid.Direction {
			if !g.Knows(outer) {
				// What has slipped out of sight is followed to where it was last seen.
				return s.planner.To(g, at)
			}
			at = outer.Pos
			return s.planner.ToEntity(g, outer)
		},
		stale:   func() bool { return g.Knows(outer) && outer.Pos != at },
		arrived: func() bool { return outer.Removed || g.IsCarried(outer) || g.Near(outer, steps) },
		quarry:  outer,
	})
	switch {
	case ended == walkNoWay && !g.Knows(outer):
		s.stop(1, "You lose sight of "+g.The(outer)+".")
	case ended == walkNoWay && rules.Threatens(outer):
		s.refuse("You don't know a way to " + g.The(outer) + ". `wait` lets it come to you.")
	case ended == walkNoWay:
		s.refuse("You don't know a way to " + g.The(outer) + ".")
	}
	return ended == walkArrived && !outer.Removed && s.state().Board == board
}
