package rules

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// CalmDistance is how far off an enemy in sight must be to be left out of account.
const CalmDistance = 6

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
			g.Tire(m, 1)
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

// Menace returns the nearest enemy in sight within some steps, or nil.
func (g *Game) Menace(steps int) (nearest *state.Entity) {
	if g.level == nil {
		return nil
	}
	for _, e := range g.level.Entities {
		if Threatens(e) && g.Sees(e) {
			if gap := g.level.Gap(g.st.Pos, e); gap <= steps {
				nearest, steps = e, gap-1
			}
		}
	}
	return nearest
}

func (g *Game) look() {
	if g.HasParty() {
		g.level.Look(g.st.Pos, g.st.Display.Sight)
	}
}

// Foggy reports whether the party sees only what is in its sight.
func (g *Game) Foggy() bool { return g.st.Display.Fog && g.HasParty() }

// Sees reports whether an entity of this board is in sight.
func (g *Game) Sees(e *state.Entity) bool {
	if e.Kind == view.KindEvent && !e.Visited && g.c.Events.Get(e.Def).Hidden {
		return false
	}
	return !g.Foggy() || g.level.Sees(e)
}

// observe tells the player what has come into sight for the first time.
func (g *Game) observe() {
	if g.level == nil || !g.HasParty() {
		return
	}
	g.look()
	var fresh []*state.Entity
	for _, e := range g.level.Entities {
		if !e.Seen && g.level.Sees(e) && g.Sees(e) {
			e.Seen, fresh = true, append(fresh, e)
		}
	}
	sights, tone := g.newSights(fresh)
	if g.over() {
		return
	}
	if len(sights) > 0 && !g.level.IsRoom() {
		g.sayf(tone, "You see %s.", text.List(sights, "and"))
		g.result.Novel = true
	}
	for _, e := range fresh {
		if def := g.c.Creatures.Get(e.Def); e.Kind == view.KindCreature && !def.Greet.Empty() {
			g.greet(e, def)
		}
	}
}

// greet speaks once for each kind of creature on a board, so that a pack doesn't chant.
func (g *Game) greet(e *state.Entity, def *campaign.Creature) {
	for _, other := range g.level.Entities {
		if other.Def == e.Def && other.Creature != nil && other.Greeted {
			return
		}
	}
	e.Greeted = true
	g.Say(view.Ordinary, g.TextAbout(e, def.Greet))
}

func (g *Game) newSights(fresh []*state.Entity) (sights []string, tone view.Tone) {
	var order []string
	var counts map[string]int
	for _, e := range fresh {
		if Threatens(e) {
			tone, g.result.Danger = view.Danger, true
		}
		name := g.Name(e)
		if increment(&counts, name) == 1 {
			order = append(order, name)
		}
		counts[name] += max(e.Count, 1) - 1
	}
	for _, name := range order {
		sights = append(sights, Quantity(name, counts[name]))
	}
	for i := range g.level.Gates {
		if gate := &g.level.Gates[i]; !gate.Seen && g.level.Visible(g.level.Index(gate.At)) {
			// The gate that the party came in by is no news.
			if gate.Seen = true; g.st.Boards[gate.To] == nil || g.st.Boards[gate.To].Visits == 0 {
				sights = append(sights, text.Indefinite(g.GateName(g.level.Def.Way(gate.To))))
			}
		}
	}
	return sights, tone
}
