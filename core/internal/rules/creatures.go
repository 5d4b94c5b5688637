package rules

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// alertTurns is how long a creature hunts a party that it no longer sees.
const alertTurns = 10

// ambushRange is how near the party must come for an ambush to be sprung.
const ambushRange = 2

// moveCost is the energy that buys a creature one move.
const moveCost = 100

func (g *Game) moveCreatures() {
	l := g.level
	// Hooks may add and remove creatures meanwhile.
	g.movers = append(g.movers[:0], l.Entities...)
	for _, e := range g.movers {
		if e.Creature != nil && e != g.acted && !e.Removed && g.level == l && !g.over() {
			g.creatureTurn(e)
		}
	}
}

// conduct is how a creature behaves in its present phase.
func (g *Game) conduct(e *state.Entity) campaign.Conduct {
	def := g.c.Creatures.Get(e.Def)
	if phase := min(e.Phase, len(def.Phases)); phase > 0 {
		return def.Phases[phase-1].Conduct
	}
	return def.Conduct
}

func (g *Game) creatureTurn(e *state.Entity) {
	switch {
	case e.Stunned > 0:
		e.Stunned--
		return
	case e.Signal != nil:
		if e.Signal.Turn < g.st.Turn {
			g.unleash(e)
		}
		return
	case e.Charmed > 0:
		e.Charmed--
		g.turnOnFellows(e)
		return
	}
	conduct := g.conduct(e)
	if g.Notices(e) {
		e.Alert = alertTurns
	} else if e.Alert > 0 {
		e.Alert--
	}
	struck := false
	for e.Energy += conduct.Speed; e.Energy >= moveCost; e.Energy -= moveCost {
		if !e.Removed && !g.over() && e.Signal == nil && !g.scripted(e, conduct.Act) {
			struck = g.behave(e, conduct, struck)
		}
	}
}

// Notices reports whether a creature can see the party.
func (g *Game) Notices(e *state.Entity) bool {
	return len(g.st.Party) > 0 && g.level.Gap(g.st.Pos, e) <= g.c.Creatures.Get(e.Def).Sight && g.level.InLine(e)
}

// IsClosing reports whether an enemy two steps off is plainly about to step up to the party.
func (g *Game) IsClosing(e *state.Entity) bool {
	moves := g.conduct(e).Moves
	comes := moves == "chase" || moves == "ambush" || moves == "guard" || moves == "skirmish" && e.Wary == 0
	return comes && Threatens(e) && e.Stunned == 0 && e.Charmed == 0 && e.Signal == nil && g.level.Gap(g.st.Pos, e) == 2 && g.Notices(e)
}

// scripted runs a creature's own behaviour, and reports whether that was its move.
func (g *Game) scripted(e *state.Entity, act *campaign.Func) (acted bool) {
	if act != nil {
		g.within(about(e), func() { acted = state.Truthy(g.call(act)) || e.Signal != nil || e.Removed || g.over() })
	}
	return acted
}

// behave is a creature's usual move, and reports whether it has struck this turn.
// Speed buys more steps, but never a second blow.
func (g *Game) behave(e *state.Entity, conduct campaign.Conduct, struck bool) bool {
	const guardRange = 5
	gap, alert := g.level.Gap(g.st.Pos, e), e.Alert > 0
	fights := e.Hostile && !conduct.Damage.Zero() && len(g.st.Party) > 0
	switch {
	case conduct.Moves == "flee" && alert && g.StepAway(e):
	case conduct.Moves == "skirmish" && alert && e.Wary > 0:
		e.Wary--
		g.StepAway(e)
	case fights && gap <= 1:
		if !struck {
			g.assail(e, conduct)
			e.Wary = 2
		}
		return true
	case g.level.IsRoom() || conduct.Moves == "still":
	case conduct.Moves == "guard":
		if e.Hostile && alert && g.st.Pos.Distance(e.Home) <= guardRange {
			g.StepTowardParty(e)
		} else if e.Pos != e.Home {
			g.StepToward(e, e.Home, 0)
		}
	case conduct.Moves == "ambush":
		if e.Hostile && alert && (gap <= ambushRange || e.Engaged) {
			g.StepTowardParty(e)
		}
	case e.Hostile && alert && (e.Engaged && conduct.Moves != "flee" || conduct.Moves == "chase" || conduct.Moves == "skirmish"):
		g.StepTowardParty(e)
	case conduct.Moves == "patrol":
		g.patrol(e)
	case !e.Hostile && g.HasParty() && gap <= TalkingDistance:
	case g.st.Dice.Chance(60):
		g.Wander(e)
	}
	return struck
}

// Assail lets a script have a creature strike, and reports whether it was in reach.
func (g *Game) Assail(e *state.Entity) bool {
	inReach := len(g.st.Party) > 0 && g.level.Gap(g.st.Pos, e) <= 1
	if inReach {
		g.assail(e, g.conduct(e))
	}
	return inReach
}

// turnOnFellows has a charmed creature strike an enemy beside it.
func (g *Game) turnOnFellows(e *state.Entity) {
	for _, direction := range grid.Directions {
		if other := g.level.CreatureAt(e.Pos.Step(direction)); other != nil && other != e && Threatens(other) {
			damage := g.getsThrough(other, g.Amount(g.conduct(e).Damage), "")
			if g.Sees(e) {
				g.blow(view.Good, "%s turns on %s, for %d.", g.The(e), g.The(other), damage)
			}
			g.Damage(other, damage, nil)
			return
		}
	}
}

// Signal announces an attack that lands on a creature's next turn.
func (g *Game) Signal(e *state.Entity, signal state.Signal) {
	signal.Turn = g.st.Turn
	signal.Cells = slices.DeleteFunc(signal.Cells, func(p grid.Point) bool {
		tile := g.NeedLevel().Tile(p)
		return tile == nil || tile.Opaque
	})
	e.Signal = &signal
	g.result.Danger, g.result.Novel = true, true
}

func (g *Game) unleash(e *state.Entity) {
	signal := e.Signal
	e.Signal = nil
	if len(g.st.Party) == 0 || !g.level.IsRoom() && !slices.Contains(signal.Cells, g.st.Pos) {
		if g.Sees(e) {
			g.Say(view.Good, g.TextAbout(e, campaign.Text{Plain: signal.Miss}))
		}
		return
	}
	g.engage(e)
	increment(&g.st.Fought, e.Def)
	victims := []*state.Member{g.victim()}
	g.within(Focus{Self: state.Handle(e.ID), Member: victims[0]}, func() { g.Say(view.Bad, g.Fill(signal.Hit)) })
	if signal.All {
		victims = slices.Clone(g.st.Party)
	}
	for _, m := range victims {
		damage := g.softened(m, signal.Damage)
		g.blow(view.Bad, "%s %d health.", g.does(m, "lose"), damage)
		g.wound(m, damage, text.Indefinite(g.Name(e)))
	}
}

// Threatened reports whether a signalled attack will hit a cell.
func (g *Game) Threatened(at grid.Point) bool {
	return slices.ContainsFunc(g.level.Entities, func(e *state.Entity) bool {
		return e.Creature != nil && e.Signal != nil && slices.Contains(e.Signal.Cells, at)
	})
}
