package fight

import (
	"gloam/core/internal/campaign"
	"gloam/core/internal/condition"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
)

const (
	// alertTurns is how long a creature hunts a party that it no longer sees.
	alertTurns = 10
	// AmbushRange is how near the party must come for an ambush to be sprung.
	AmbushRange = 2
	// guardRange is how near its post the party must come for a guard to leave it.
	guardRange = 5
	// moveCost is the energy that buys a creature one move.
	moveCost = 100
)

// Creatures is how creatures behave, and how they get about.
type Creatures struct {
	w      *world.World
	fights *Fights
	// movers is a buffer.
	movers []*state.Entity
}

// Act gives each creature of the board in play its turn, unless it has had it.
func (c *Creatures) Act() {
	w, l := c.w, c.w.Level()
	// Hooks may add and remove creatures meanwhile.
	c.movers = append(c.movers[:0], l.Creatures()...)
	for _, e := range c.movers {
		if e != w.Acted && !e.Removed && w.Level() == l && !w.Over() {
			c.takeTurn(e)
		}
	}
}

func (c *Creatures) takeTurn(e *state.Entity) {
	switch decides := wearOff(e); {
	case decides != nil && decides.Effects&condition.Idle != 0:
	case decides != nil:
		c.fights.turnOnFellows(e)
	case e.Signal == nil:
		c.spendEnergy(e)
	case e.Signal.Turn < c.w.State().Turn:
		c.fights.signalFalls(e)
	}
}

// spendEnergy makes the moves that a creature's speed buys.
func (c *Creatures) spendEnergy(e *state.Entity) {
	conduct := c.w.Conduct(e)
	if c.Notices(e) {
		e.Alert = alertTurns
	} else if e.Alert > 0 {
		e.Alert--
	}
	struck := false
	for e.Energy += conduct.Speed; e.Energy >= moveCost; e.Energy -= moveCost {
		if !e.Removed && !c.w.Over() && e.Signal == nil && !c.scripted(e, conduct.Act) {
			struck = c.behave(e, conduct, struck)
		}
	}
}

// Notices reports whether a creature can see the party.
func (c *Creatures) Notices(e *state.Entity) bool {
	w := c.w
	return len(w.State().Party) > 0 && w.Sight.Gap(e) <= w.Creature(e).Sight && w.Level().InLine(e)
}

// IsClosing reports whether an enemy two steps off is plainly about to step up to the party.
func (c *Creatures) IsClosing(e *state.Entity) bool {
	moves := c.w.Conduct(e).Moves
	comes := moves == "chase" || moves == "ambush" || moves == "guard" || moves == "skirmish" && e.Wary == 0
	return comes && e.Hostile && !condition.OfCreature(e).Has(condition.Overrules) && e.Signal == nil && c.w.Sight.Gap(e) == 2 && c.Notices(e)
}

// LiesInWait reports whether an enemy will stay where it is unless the party comes very near.
func (c *Creatures) LiesInWait(e *state.Entity) bool {
	return world.Threatens(e) && !e.Engaged && e.Pos == e.Home && c.w.Conduct(e).Moves == "ambush"
}

// scripted runs a creature's own behaviour, and reports whether that was its move.
func (c *Creatures) scripted(e *state.Entity, act *campaign.Func) (acted bool) {
	if w := c.w; act != nil {
		w.Within(world.About(e), func() { acted = state.Truthy(w.Hooks.Call(act)) || e.Signal != nil || e.Removed || w.Over() })
	}
	return acted
}

// behave is a creature's usual move, and reports whether it has struck this turn.
// Speed buys more steps, but never a second blow.
func (c *Creatures) behave(e *state.Entity, conduct *campaign.Conduct, struck bool) bool {
	w, st := c.w, c.w.State()
	gap, alert := w.Sight.Gap(e), e.Alert > 0
	fights := e.Hostile && !conduct.Damage.Zero() && len(st.Party) > 0
	switch {
	case conduct.Moves == "flee" && alert && c.StepAway(e):
	case conduct.Moves == "skirmish" && alert && e.Wary > 0:
		e.Wary--
		c.StepAway(e)
	case fights && gap <= 1:
		if !struck {
			c.fights.creatureAttacks(e)
			e.Wary = 2
		}
		return true
	case w.Level().IsRoom() || conduct.Moves == "still":
	case conduct.Moves == "guard":
		if e.Hostile && alert && st.Pos.Distance(e.Home) <= guardRange {
			c.StepTowardParty(e)
		} else if e.Pos != e.Home {
			c.StepToward(e, e.Home, 0)
		}
	case conduct.Moves == "ambush":
		if e.Hostile && alert && (gap <= AmbushRange || e.Engaged) {
			c.StepTowardParty(e)
		}
	case e.Hostile && alert && (e.Engaged && conduct.Moves != "flee" || conduct.Moves == "chase" || conduct.Moves == "skirmish"):
		c.StepTowardParty(e)
	case conduct.Moves == "patrol":
		c.patrol(e)
	case !e.Hostile && w.HasParty() && gap <= world.TalkingDistance:
	case st.Dice.Chance(60):
		c.Wander(e)
	}
	return struck
}
