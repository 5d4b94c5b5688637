package rules

import (
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
)

// followThrough is the order of all that follows an action's own part.
func (g *Game) followThrough() {
	g.Dirty = true
	g.Things.Restack()
	g.forgetOffers()
	g.Fights.Pushes.Settle()
	g.Traps.Spring()
	g.takeExits(func(e world.Exit) bool { return !e.Pauses() })
	turn := g.State().Turn
	for ; g.Turns > 0 && !g.Over(); g.Turns-- {
		g.passTurn()
	}
	g.fireTick()
	g.Traps.Spring()
	g.Fights.Creatures.Plan(g.State().Turn > turn)
	g.Travel.Observe()
	g.Fights.Creatures.Warn()
	taken := g.taken
	if g.settle(); g.taken > taken {
		g.Fights.Creatures.Plan(false)
		g.Fights.Creatures.Warn()
	}
	if g.Travel.CheckFooting(); !g.Over() {
		g.Traps.Notice()
	}
	g.Party.TellLessons()
	g.Places.Sweep()
	g.Story.Checks.DropVanished()
	g.Story.TellLabels()
	// Listing the choices now makes a mistake in them undo this action.
	g.Offers()
	if g.Keeping {
		g.Result.Keep = g.Story.Endings.ChangedLegacyVars()
	}
}

// passTurn lets the world answer what the party did.
func (g *Game) passTurn() {
	if g.Level() != nil && !g.Arrived {
		g.Fights.Ground.Tread()
		g.Fights.Creatures.Act()
		g.Traps.Spring()
		g.Fights.Ground.Act()
	}
	g.People.Act()
	g.State().Turn++
	g.Acted, g.Arrived = nil, false
	g.Party.WearOn(g.Fights.WearOff)
	g.runTimers()
	focus := g.AfterDeed()
	if l := g.Level(); l != nil && l.Def.OnTurn != nil && !g.Over() {
		g.ApplyAbout(world.Focus{Self: state.BoardHandle(l.ID), Fields: focus.Fields}, l.Def.OnTurn)
	}
	if !g.Over() {
		g.ApplyAbout(focus, g.Campaign().OnTurn)
	}
}

// ClockRunning reports whether elapsed time counts as play just now.
func (g *Game) ClockRunning() bool {
	st := g.State()
	return st.End == nil && st.Setup == nil && (st.Open == nil || !g.Story.Scene().Paused)
}

func (g *Game) fireTick() {
	if g.State().TickDue(0) && !g.Over() {
		g.State().TickAt = 0
		g.ApplyAbout(world.Focus{}, g.Campaign().OnTick)
	}
}
