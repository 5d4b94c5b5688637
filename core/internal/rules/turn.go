package rules

import (
	"slices"

	"gloam/core/internal/folk"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// passTurn lets the world answer what the party did.
func (g *Game) passTurn() {
	st := g.st
	if g.level != nil && !g.arrived {
		g.moveCreatures()
	}
	st.Turn++
	g.acted, g.arrived = nil, false
	g.wearOn()
	focus := Focus{Fields: []Field{{"action", string(g.deed)}}}
	if g.level != nil && g.level.Def.OnTurn != nil && !g.over() {
		g.applyAbout(Focus{Self: state.BoardHandle(st.Board), Fields: focus.Fields}, g.level.Def.OnTurn)
	}
	if !g.over() {
		g.applyAbout(focus, g.c.OnTurn)
	}
}

// wearOn is what a turn does to each member.
func (g *Game) wearOn() {
	const stepsPerFatigue, stepsPerFatigueLaden, turnsPerPoolPoint = 12, 4, 40
	turn := g.st.Turn
	tiring := g.deed == state.Move && (turn%stepsPerFatigue == 0 || turn%stepsPerFatigueLaden == 0 && g.Laden())
	for _, m := range g.st.Party {
		if tiring {
			g.tire(m, 1)
		}
		if turn%turnsPerPoolPoint == 0 {
			for i := range m.Pools {
				m.Pools[i].Now = min(m.Pools[i].Now+1, m.Pools[i].Max)
			}
		}
		if m.Charmed > 0 {
			if m.Charmed--; m.Charmed == 0 {
				g.sayf(view.Good, "%s shakes off the charm.", m.Name)
			}
		}
		for i := range m.Boosts {
			m.Boosts[i].Turns--
		}
		m.Boosts = slices.DeleteFunc(m.Boosts, func(b state.Boost) bool { return b.Turns <= 0 })
		for _, id := range m.Quirks {
			if hook := g.c.Quirks.Get(id).OnTurn; hook != nil && g.InParty(m) {
				g.applyAbout(Focus{Member: m}.with("action", string(g.deed)), hook)
			}
		}
	}
}

// NeedsRest reports whether resting would do anyone good.
func (g *Game) NeedsRest() bool { return slices.ContainsFunc(g.st.Party, folk.NeedsRest) }

func (g *Game) rest() {
	if enemy := g.Menace(CalmDistance); enemy != nil {
		g.decline("You can't rest with %s so near.", g.The(enemy))
	}
	if !g.NeedsRest() {
		g.decline("Nobody needs a rest.")
	}
	for _, m := range g.st.Party {
		hurt := m.HP < m.MaxHP
		if folk.Rest(g.c, m, g.st.Turn); hurt && m.HP == m.MaxHP {
			g.learnOf(m, folk.Endurance, "rest in "+g.st.Board)
		}
	}
}
