package rules

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// fleeDistance is how far the party must get from a fight, out of sight, to have fled.
const fleeDistance = 8

// startFight sets creatures beside the party.
func (g *Game) startFight(o *campaign.Outcome) {
	fight := state.Fight{By: o.Path, Event: g.focus.event, Board: g.NeedLevel().ID}
	var foes []string
	for _, wanted := range g.Counts(o.Fight.Foes) {
		def, placed := Need(g, "creature", &g.c.Creatures, wanted.ID), 0
		for range g.bounded(wanted.N) {
			if e := g.Spawn(def.ID, &g.st.Pos); e != nil {
				e.Hostile, e.Seen, e.Alert = true, true, alertTurns
				fight.Foes, placed = append(fight.Foes, e.ID), placed+1
				g.st.Facing = g.Toward(e)
			}
		}
		if placed > 0 {
			foes = append(foes, quantity(def.Name, placed))
		}
	}
	if len(foes) > 0 {
		g.sayf(view.Danger, "You face %s.", text.List(foes, "and"))
		g.result.Danger = true
	}
	if o.Fight.Won != nil || o.Fight.Fled != nil {
		g.st.Fights = append(g.st.Fights, fight)
	}
}

// endFights lets the outcome of one finished fight happen, and reports whether
// there was one.
func (g *Game) endFights() bool {
	for i, fight := range g.st.Fights {
		standing, near := false, false
		for _, id := range fight.Foes {
			if e, _ := g.Find(id).(*state.Entity); e != nil && !e.Removed && e.Hostile {
				standing = true
				near = near || fight.Board == g.st.Board && (g.Sees(e) || g.level.Gap(g.st.Pos, e) < fleeDistance)
			}
		}
		if near {
			continue
		}
		g.st.Fights = slices.Delete(g.st.Fights, i, i+1)
		ends := g.c.Outcome(fight.By).Fight
		if outcome := ends.Won; !standing {
			g.applyAbout(Focus{event: fight.Event}, outcome)
		} else {
			g.applyAbout(Focus{event: fight.Event}, ends.Fled)
		}
		g.observe()
		return true
	}
	return false
}
