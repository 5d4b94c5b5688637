package session

import (
	"slices"

	"gloam/core/internal/grid"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// longestWalk bounds the steps of one command.
const longestWalk = 2000

// Why a walk gives up.
const (
	walkedEnough   = "You stop to get your bearings."
	goingInCircles = "You keep coming back to the same spot, so you stop."
)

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

// seeks reports whether a thing, or with nil a gate, is what the journey is for.
func (j *journey) seeks(at grid.Point, e *state.Entity) bool {
	if j.fetches != nil {
		return at == *j.fetches && (e == nil || !world.Threatens(e))
	}
	return e != nil && e == j.quarry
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
	var progress headway
	g.Travel.Sought = func(at grid.Point, e *state.Entity) bool { return !g.Sight.Foggy() && j.seeks(at, e) }
	defer func() { g.Travel.Sought = nil }()
	for steps := 0; !j.arrived(); steps++ {
		if len(path) == 0 || j.stale != nil && j.stale() {
			if path = j.plan(); len(path) == 0 {
				return walkNoWay
			}
		}
		if !progress.allows(s.state(), path[0].String()) {
			return s.stop(steps, goingInCircles)
		}
		next := s.state().Pos.Step(path[0])
		if blocker := g.Level().CreatureAt(next); blocker != nil && world.Threatens(blocker) {
			return s.stop(steps, text.Capital(g.Words(tell.Of("the", g.Noun(blocker))))+" is in the way.")
		}
		if g.Fights.Threatened(next) {
			return s.stop(steps, "A blow is about to land in the way. `flee` steps clear of one, and `wait` lets it fall.")
		}
		// Asking again is insisting, so the first step is always taken.
		if enemy := g.Sight.Menace(2); steps > 0 && enemy != nil && enemy != j.quarry && g.Level().Gap(next, enemy) == 1 && s.gapToEnemy(j.quarry) == 2 {
			return s.stop(steps, "The next step is within reach of "+g.Words(tell.Of("the", g.Noun(enemy)))+".")
		}
		s.reply.lines = s.reply.lines[:first+len(slices.DeleteFunc(s.reply.lines[first:], isRoutine))]
		from, gap, said, carried := s.state().Pos, s.gapToEnemy(j.quarry), len(s.reply.lines), len(s.state().Inventory)
		result, done := s.step(state.Action{Do: state.Move, What: path[0].String(), Careful: j.fetches == nil || *j.fetches != next || s.wouldWasteFood(next)})
		if path = path[1:]; s.state().Pos != next {
			path = nil
		}
		switch enemy := g.Sight.Menace(wariness); {
		case !done:
			return walkStopped
		case s.state().Board != board || !result.Danger && s.state().Pause == "" && j.arrived():
			return walkArrived
		case result.Novel || result.Danger || s.state().Pause != "" || s.state().Pos == from:
			if len(s.reply.lines) == said {
				s.say(view.Ordinary, "Something makes you stop.")
			}
			if result.Danger && s.state().Pause == "" {
				s.say(view.Danger, s.game.Words(s.presenter.Warning(result.Sighted)))
			}
			return walkStopped
		case s.closedIn(gap, j.quarry):
			return s.stop(1, text.Capital(g.Words(tell.Of("the", g.Noun(enemy))))+" is close.")
		case len(s.state().Inventory) > carried && s.hasSpareGear() && g.Things.BestSpare() != nil:
			s.say(view.Hint, "Somebody could use that: `equip all` hands out the best.")
			s.markHinted("equip")
			return walkStopped
		case steps == longestWalk:
			return s.stop(1, walkedEnough)
		}
	}
	return walkArrived
}

// closedIn reports whether an enemy that can get at the party has just come near,
// or beside it. gap is how far off the nearest was before.
func (s *Session) closedIn(gap int, quarry *state.Entity) bool {
	enemy, now := s.game.Sight.Menace(wariness), s.gapToEnemy(quarry)
	if now >= gap || now == wariness && s.game.Fights.Creatures.LiesInWait(enemy) {
		return false
	}
	return (gap > wariness || now == 1) && s.planner.Approaches(s.game, enemy, 2*wariness)
}

func isRoutine(line tell.Event) bool { return line.Routine }

func (s *Session) wouldWasteFood(at grid.Point) bool {
	return slices.ContainsFunc(s.game.Level().Lying(at), func(e *state.Entity) bool {
		return e.Kind == view.KindItem && s.game.Item(e).Type == "food" && !s.game.Things.Wants(e)
	})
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
	if enemy := s.game.Sight.Menace(wariness); enemy != nil && enemy != ignored {
		return s.game.Level().Gap(s.state().Pos, enemy)
	}
	return wariness + 1
}

// approach walks to within some steps of a thing, and reports whether it got there.
func (s *Session) approach(e *state.Entity, steps int) bool {
	g := s.game
	if g.Places.IsCarried(e) || g.Level().IsRoom() {
		return true
	}
	outer, board := g.Places.Outermost(e), s.state().Board
	at := outer.Pos
	ended := s.walk(journey{
		plan: func() []grid.Direction {
			if !g.Sight.Knows(outer) {
				// What has slipped out of sight is followed to where it was last seen.
				return s.planner.To(g, at)
			}
			at = outer.Pos
			return s.planner.ToEntity(g, outer)
		},
		stale:   func() bool { return g.Sight.Knows(outer) && outer.Pos != at },
		arrived: func() bool { return outer.Removed || g.Places.IsCarried(outer) || g.Sight.Near(outer, steps) },
		quarry:  outer,
	})
	switch {
	case ended == walkNoWay && !g.Sight.Knows(outer):
		s.stop(1, "You lose sight of "+g.Words(tell.Of("the", g.Noun(outer)))+".")
	case ended == walkNoWay && world.Threatens(outer):
		s.refuse("You don't know a way to " + g.Words(tell.Of("the", g.Noun(outer))) + ". `wait` lets it come to you.")
	case ended == walkNoWay:
		s.refuse("You don't know a way to " + g.Words(tell.Of("the", g.Noun(outer))) + ".")
	}
	return ended == walkArrived && !outer.Removed && s.state().Board == board
}
