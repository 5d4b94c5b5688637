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
	// warnings are those that Warn has yet to tell.
	warnings []string
	// pace is the party's speed while it walks, and otherwise 0.
	pace int
}

// Act gives each creature of the board in play its turn, unless it has had it.
func (c *Creatures) Act() {
	w, l := c.w, c.w.Level()
	if w.Deed == state.Move || w.Deed == state.Back {
		for i, m := range w.State().Party {
			if pace := condition.OfMember(m).Pace(moveCost); i == 0 || pace < c.pace {
				c.pace = pace
			}
		}
	}
	defer func() { c.pace = 0 }()
	// Hooks may add and remove creatures meanwhile.
	c.movers = append(c.movers[:0], l.Creatures()...)
	for _, e := range c.movers {
		if e != w.Acted && !e.Removed && w.Level() == l && !w.Over() {
			c.takeTurn(e)
		}
	}
}

func (c *Creatures) takeTurn(e *state.Entity) {
	switch decides := overruling(e); {
	case decides.Effects&condition.Idle != 0:
		if c.plans(e) {
			e.Signal = nil
		}
	case decides.ID != "":
		c.fights.turnOnFellows(e)
	case e.Signal == nil:
		c.spendEnergy(e)
	case e.Signal.Turn < c.w.State().Turn:
		if e.Signal.Act != "" {
			e.Energy = min(max(e.Energy+c.speed(e)-moveCost, 0), moveCost-1)
		}
		c.fights.signalFalls(e)
	}
	if !e.Removed {
		c.fights.wearOff(e)
	}
}

// speed is the energy that a creature gains in a turn. While the party walks, its slowest member sets how long that is.
func (c *Creatures) speed(e *state.Entity) int {
	speed := condition.OfCreature(e).Pace(c.w.Conduct(e).Speed)
	if c.pace != 0 {
		speed = speed * moveCost / c.pace
	}
	return speed
}

// spendEnergy makes the moves that a creature's speed buys.
func (c *Creatures) spendEnergy(e *state.Entity) {
	conduct, act := c.w.Conduct(e), c.w.Conduct(e).Act
	if c.Notices(e) {
		e.Alert = alertTurns
	} else if c.sharesAlarm(e) {
		e.Alert = max(e.Alert, alertTurns-1)
	} else if e.Alert > 0 {
		e.Alert--
	}
	if c.plans(e) {
		act = nil
	}
	struck := false
	for e.Energy += c.speed(e); e.Energy >= moveCost; e.Energy -= moveCost {
		if !e.Removed && !c.w.Over() && e.Signal == nil && !c.scripted(e, act) {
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
func (c *Creatures) IsClosing(e *state.Entity) bool { return c.w.Sight.Gap(e) == 2 && c.IsComing(e) }

// IsComing reports whether an enemy is plainly making for the party.
func (c *Creatures) IsComing(e *state.Entity) bool {
	moves, near := c.w.Conduct(e).Moves, c.w.Sight.Gap(e) <= AmbushRange
	comes := moves == "chase" || moves == "skirmish" && e.Wary == 0 || moves == "ambush" && (near || e.Engaged) ||
		moves == "guard" && (near || c.w.State().Pos.Distance(e.Home) <= guardRange) ||
		c.plans(e) && e.Engaged && (moves == "wander" || moves == "patrol")
	return comes && e.Hostile && !condition.OfCreature(e).Has(condition.Overrules|condition.Rooted) && e.Signal == nil && c.Notices(e)
}

// Stays reports whether a creature without a signal is sure not to move on its next turn.
func (c *Creatures) Stays(e *state.Entity) bool {
	return c.w.Conduct(e).Moves == "still" || c.w.Level().IsRoom() || condition.OfCreature(e).Has(condition.Idle|condition.Rooted)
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
	fights := e.Hostile && conduct.Fights() && len(st.Party) > 0
	switch {
	case conduct.Moves == "flee" && alert && c.StepAway(e):
	case conduct.Moves == "skirmish" && alert && e.Wary > 0:
		e.Wary--
		c.StepAway(e)
	case c.leavesHarm(e):
	case fights && !struck && !c.plans(e) && c.strikes(e):
		return true
	case fights && c.usualAttack(e).Harms() && c.canAim(e, c.usualAttack(e)):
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
	// A group keeps together until it is roused.
	case conduct.Moves == "chase" && c.plans(e):
	case conduct.Moves == "patrol":
		c.patrol(e)
	case !e.Hostile && w.HasParty() && gap <= world.TalkingDistance:
	case st.Dice.Chance(60):
		c.Wander(e)
	}
	return struck
}

// strikes has a creature without intents attack at once, and reports whether it could.
func (c *Creatures) strikes(e *state.Entity) bool {
	signal := c.decide(e)
	if signal != nil {
		c.carryOut(e, signal)
	}
	return signal != nil
}
