package pilot

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/present"
	"gloam/core/internal/rules/fight"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

const (
	// longestWalk bounds the steps of one command.
	longestWalk = 2000
	// wariness is how near an enemy may come before a walk stops.
	wariness = 3
)

// FoundGear is why a walk stops that has picked up something worth equipping.
const FoundGear tell.ID = "gear_found"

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

// walked is how a walk ended.
type walked uint8

const (
	arrived walked = iota
	stopped
	noWay
)

// walk follows a journey. Unless it has arrived or found no way, it says why it stopped.
func (p *Pilot) walk(j journey) walked {
	g, board, first := p.g, p.g.State().Board, len(p.report.Events)
	var path []grid.Direction
	var progress headway
	g.Travel.Sought = func(at grid.Point, e *state.Entity) bool { return !g.Sight.Foggy() && j.seeks(at, e) }
	defer func() { g.Travel.Sought = nil }()
	for steps := 0; !j.arrived(); steps++ {
		if !p.waitOutRoots() {
			return stopped
		}
		if len(path) == 0 || j.stale != nil && j.stale() {
			if path = j.plan(); len(path) == 0 {
				return noWay
			}
		}
		from, next := g.State().Pos, g.State().Pos.Step(path[0])
		if !progress.allows(g.State(), path[0].String()) {
			p.giveUp(steps, "going_in_circles")
			return stopped
		} else if p.balks(steps, next, j.quarry) || !(steps == 0 && j.fetches != nil && *j.fetches == next) && p.balksAtTrap(steps, path[0]) {
			return stopped
		}
		p.report.Events = p.report.Events[:first+len(slices.DeleteFunc(p.report.Events[first:], isRoutine))]
		gap, carried := p.gapToEnemy(j.quarry), len(g.State().Inventory)
		result, done := p.step(state.Action{Do: state.Move, What: path[0].String(), Careful: j.fetches == nil || *j.fetches != next || p.wouldWasteFood(next)})
		if path = path[1:]; g.State().Pos != next {
			path = nil
		}
		switch {
		case !done:
		case g.State().Board != board || !result.Danger && !p.asked() && j.arrived():
			return arrived
		case result.Novel || result.Danger || p.asked() || g.State().Pos == from:
			p.stopFor(result)
		case p.closedIn(gap, j.quarry):
			p.giveUp(steps+1, "enemy_close", g.Noun(g.Sight.Menace(wariness)))
		case len(g.State().Inventory) > carried && g.Things.NewestIsWanted():
			p.because(Interrupted, view.Hint, tell.Of(FoundGear))
		case steps == longestWalk:
			p.giveUp(steps, "walked_enough")
		default:
			continue
		}
		return stopped
	}
	return arrived
}

// waitOutRoots passes the turns for which the party is held fast with no enemy near, and reports whether the walk can go on.
func (p *Pilot) waitOutRoots() bool {
	const longestWait = 10
	g := p.g
	for range longestWait {
		if !g.Campaign().Has(campaign.Exploring) || g.Fights.Foresight().Rooted() == nil || g.Sight.Menace(world.CalmDistance) != nil {
			break
		}
		result, done := p.step(state.Action{Do: state.Wait})
		if !done {
			return false
		} else if result.Novel || result.Danger || p.asked() || g.Over() {
			p.stopFor(result)
			return false
		}
	}
	return true
}

// balks gives up before a step that is plainly unwise, and reports whether it did.
func (p *Pilot) balks(steps int, next grid.Point, quarry *state.Entity) bool {
	g := p.g
	switch blocker, enemy := g.Level().CreatureAt(next), g.Sight.Menace(2); {
	case blocker != nil && world.Threatens(blocker):
		p.giveUp(steps, "in_the_way", g.Noun(blocker))
	case g.Fights.Threatened(next):
		p.giveUp(steps, "blow_in_the_way")
	case p.isHarmful(next) && !p.isHarmful(g.State().Pos):
		p.giveUp(steps, "bad_footing", tell.Named(g.Level().Tile(next).Name))
	// Asking again is insisting, so the first step is always taken.
	case steps > 0 && enemy != nil && enemy != quarry && g.Level().Gap(next, enemy) == 1 && p.gapToEnemy(quarry) == 2:
		p.giveUp(steps, "step_within_reach", g.Noun(enemy))
	default:
		return false
	}
	return true
}

func (p *Pilot) isHarmful(at grid.Point) bool {
	tile := p.g.Level().Tile(at)
	return tile != nil && fight.Harms(p.g.Campaign(), tile)
}

// balksAtTrap gives up before a trap that is known. Only a single step that the player asks for goes onto one.
func (p *Pilot) balksAtTrap(steps int, way grid.Direction) bool {
	trap := p.g.Cells.KnownTrapAt(p.g.State().Pos.Step(way))
	if trap != nil {
		p.giveUp(steps, "trap_in_the_way", p.g.Noun(trap), way.String())
	}
	return trap != nil
}

// stopFor ends a walk at something that has happened, which mostly speaks for itself.
func (p *Pilot) stopFor(result state.Result) {
	if p.end(Interrupted); len(result.Events) == 0 && p.g.Trade.Serving() == nil {
		why := tell.Of("stopped_by_something")
		if enemy := p.g.Sight.Menace(world.CalmDistance); enemy != nil && enemy.Signal != nil && p.g.Campaign().Intents {
			why = tell.Of("up_to_something", p.g.Foe(enemy))
		}
		p.because(Interrupted, view.Ordinary, why)
	}
	if result.Danger && !p.asked() {
		p.report.Events.Add(view.Danger, present.New(p.g).Warning(result.Sighted))
	}
}

// closedIn reports whether an enemy that can get at the party has just come near,
// or beside it. gap is how far off the nearest was before.
func (p *Pilot) closedIn(gap int, quarry *state.Entity) bool {
	enemy, now := p.g.Sight.Menace(wariness), p.gapToEnemy(quarry)
	if now >= gap || now == wariness && p.g.Fights.Creatures.LiesInWait(enemy) {
		return false
	}
	return (gap > wariness || now == 1) && p.planner.Approaches(p.g, enemy, 2*wariness)
}

func (p *Pilot) wouldWasteFood(at grid.Point) bool {
	return slices.ContainsFunc(p.g.Level().Lying(at), func(e *state.Entity) bool {
		return e.Kind == view.KindItem && p.g.Item(e).Type == "food" && !p.g.Things.Wants(e)
	})
}

// gapToEnemy is the steps to the nearest enemy in sight, if it is near.
func (p *Pilot) gapToEnemy(ignored *state.Entity) int {
	if enemy := p.g.Sight.Menace(wariness); enemy != nil && enemy != ignored {
		return p.g.Sight.Gap(enemy)
	}
	return wariness + 1
}

// approach walks to within some steps of a thing, and reports whether it got there.
func (p *Pilot) approach(e *state.Entity, steps int) bool {
	g := p.g
	if g.Places.IsCarried(e) || g.Level().IsRoom() {
		return true
	}
	outer, board := g.Places.Outermost(e), g.State().Board
	at := outer.Pos
	ended := p.walk(journey{
		plan: func() []grid.Direction {
			if !g.Sight.Knows(outer) {
				// What has slipped out of sight is followed to where it was last seen.
				return p.planner.To(g, at)
			}
			at = outer.Pos
			return p.planner.ToEntity(g, outer)
		},
		stale:   func() bool { return g.Sight.Knows(outer) && outer.Pos != at },
		arrived: func() bool { return outer.Removed || g.Places.IsCarried(outer) || g.Sight.Near(outer, steps) },
		quarry:  outer,
	})
	if ended == noWay && !g.Sight.Knows(outer) {
		p.because(Halted, view.Danger, tell.Of("sight_lost", g.Noun(outer)))
	} else if ended == noWay {
		p.refuse("no_way_to", g.Noun(outer), world.Threatens(outer))
	}
	return ended == arrived && !outer.Removed && g.State().Board == board
}
