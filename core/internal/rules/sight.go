package rules

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// CalmDistance is how far off an enemy in sight must be to be left out of account.
const CalmDistance = 6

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
	g.result.Sighted = append(g.result.Sighted, fresh...)
	sights, tone := g.newSights(fresh)
	gates, gateIsNews := g.newGates()
	if g.over() {
		return
	}
	if len(sights)+len(gates) > 0 && !g.level.IsRoom() {
		g.sayf(tone, "You see %s.", text.List(append(sights, gates...), "and"))
		if gateIsNews || slices.ContainsFunc(fresh, g.stopsWalks) {
			g.result.Novel = true
		} else {
			g.result.Lines[len(g.result.Lines)-1].Routine = true
		}
	}
	for _, e := range fresh {
		if def := g.c.Creatures.Get(e.Def); e.Kind == view.KindCreature && !def.Greet.Empty() {
			g.greet(e, def)
		}
	}
}

func (g *Game) stopsWalks(e *state.Entity) bool {
	return !g.seeks(e.Pos, e) && (Threatens(e) || !slices.Contains(g.c.WalksPast, string(e.Kind)))
}

func (g *Game) seeks(at grid.Point, e *state.Entity) bool { return g.Sought != nil && g.Sought(at, e) }

// greet speaks once for each kind of creature on a board, so that a pack doesn't chant,
// and not at all for an enemy whose blows the party knows.
func (g *Game) greet(e *state.Entity, def *campaign.Creature) {
	if e.Hostile && g.st.Fought[e.Def] > 0 {
		return
	}
	for _, other := range g.level.Entities {
		if other.Def == e.Def && other.Creature != nil && other.Greeted {
			return
		}
	}
	e.Greeted, g.result.Novel = true, g.result.Novel || !g.seeks(e.Pos, e)
	g.Say(view.Ordinary, g.TextAbout(e, def.Greet))
}

func (g *Game) newSights(fresh []*state.Entity) (sights []string, tone view.Tone) {
	var order []string
	var counts map[string]int
	for _, e := range fresh {
		if Threatens(e) {
			tone, g.result.Danger = view.Danger, g.result.Danger || !g.seeks(e.Pos, e)
		}
		name := g.Name(e)
		if increment(&counts, name) == 1 {
			order = append(order, name)
		}
		counts[name] += max(e.Count, 1) - 1
	}
	for _, name := range order {
		sights = append(sights, quantity(name, counts[name]))
	}
	return sights, tone
}

func (g *Game) newGates() (sights []string, news bool) {
	for i := range g.level.Gates {
		if gate := &g.level.Gates[i]; !gate.Seen && g.level.Visible(g.level.Index(gate.At)) {
			// The gate that the party came in by is no news.
			if gate.Seen = true; g.st.Boards[gate.To] == nil || g.st.Boards[gate.To].Visits == 0 {
				sights = append(sights, text.Indefinite(g.GateName(g.level.Def.Way(gate.To))))
				news = news || !g.seeks(gate.At, nil)
			}
		}
	}
	return sights, news
}
