package rules

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

func (g *Game) move(where string, careful bool) {
	if g.level.IsRoom() {
		g.followLink(where)
		return
	}
	direction, onCompass := grid.ParseDirection(where)
	if !onCompass {
		g.decline("You can go only north, east, south or west here.")
	}
	g.step(direction, direction, careful)
}

func (g *Game) stepBack() {
	if g.level.IsRoom() {
		g.decline("Which way? Name a direction.")
	}
	g.step(g.st.Facing.Opposite(), g.st.Facing, false)
}

func (g *Game) face(way string) {
	direction, onCompass := grid.ParseDirection(way)
	switch {
	case g.level.IsRoom():
		g.decline("You can see all of the room from here.")
	case way == "left":
		direction = g.st.Facing.Left()
	case way == "right":
		direction = g.st.Facing.Right()
	case way == "around":
		direction = g.st.Facing.Opposite()
	case !onCompass:
		g.decline("You can face only north, east, south or west.")
	}
	g.st.Facing, g.turns = direction, 0
	g.applyAbout(Focus{}, g.c.OnFace)
}

// step walks one cell, or into whatever stands there.
func (g *Game) step(direction, facing grid.Direction, careful bool) {
	st, l := g.st, g.level
	to := st.Pos.Step(direction)
	tile := l.Tile(to)
	if tile == nil {
		g.decline("There is no way %s from here.", direction)
	}
	if gate := l.GateAt(to); gate != nil {
		if way := l.Def.Way(gate.To); g.open(way) && tile.ID == "locked_gate" {
			g.SetTileOn(l, to, "gate")
		}
		g.enter(gate.To, gate)
		return
	}
	if creature := l.CreatureAt(to); creature != nil && !g.walkInto(creature, facing) {
		return
	}
	if tile.Solid && tile.Bump == nil {
		g.decline("%s blocks the way %s.", text.Capital(text.Definite(tile.Name)), direction)
	}
	st.Facing = facing
	if tile.Solid {
		g.applyAbout(tileFocus(tile, to), tile.Bump)
		return
	}
	g.Stand(to)
	if tile.Enter != nil {
		g.applyAbout(tileFocus(tile, to), tile.Enter)
	}
	if st.Pos == to && g.level == l && !g.over() {
		g.tread(careful)
	}
}

func tileFocus(tile *campaign.Tile, at grid.Point) Focus {
	return Focus{Fields: []Field{{"row", float64(at.Row)}, {"col", float64(at.Col)}, {"cause", tile.Name}}}
}

// Stand puts the party on a cell, without setting off what is there.
func (g *Game) Stand(at grid.Point) {
	if !g.NeedLevel().Contains(at) {
		g.Fail("row %d, column %d is off the board", at.Row, at.Col)
	}
	g.st.Pos, g.flooded = at, false
	g.look()
}

// tread meets what lies where the party has stepped.
func (g *Game) tread(careful bool) {
	for _, e := range g.level.Lying(g.st.Pos) {
		switch {
		case e.Removed:
		case e.Kind == view.KindEvent:
			g.meet(e)
		case careful && !g.Wants(e):
		default:
			g.walkOver(e)
		}
	}
	g.maybeDraw()
}

// walkInto fights or talks to a creature, or else changes places with it and
// reports that the step goes on.
func (g *Game) walkInto(e *state.Entity, facing grid.Direction) bool {
	def := g.c.Creatures.Get(e.Def)
	switch {
	case Threatens(e):
		g.st.Facing, g.dirty = facing, true
		g.attack(e)
	case def.Talk != nil && !e.Visited:
		g.st.Facing, g.dirty = facing, true
		g.talk(e)
	case def.Body.Width*def.Body.Height > 1 || g.level.Tile(e.Pos).Solid:
		if e.Hostile {
			g.attack(e)
			return false
		}
		g.decline("%s is in the way.", text.Capital(g.The(e)))
	default:
		g.level.Move(e, g.st.Pos)
		g.sayf(view.Ordinary, "You edge past %s.", g.The(e))
		g.acted = e
		return true
	}
	return false
}

// Threatens reports whether a creature means the party harm just now.
func Threatens(e *state.Entity) bool { return e.Creature != nil && e.Hostile && e.Charmed == 0 }

// GateName is what the player calls a gate of this board.
func (g *Game) GateName(way *campaign.Gate) string {
	if way.Name != "" {
		return way.Name
	}
	return "gate to " + text.Definite(g.c.Boards.Get(way.To).Name)
}

// Locked reports whether a way is still locked, key or no key.
func (g *Game) Locked(way *campaign.Gate) bool {
	return way.Key != "" && !slices.Contains(g.level.Unlocked, way.To)
}

// open refuses unless a way can be passed, and reports whether it was unlocked just now.
func (g *Game) open(way *campaign.Gate) bool {
	what := g.GateName(way)
	if way.Direction != "" && way.Name == "" {
		what = "way " + way.Direction
	}
	reason := ""
	switch {
	case g.Locked(way) && g.Carried(way.Key) == 0:
		if reason = text.Capital(text.Definite(what)) + " is locked."; way.Direction == "" {
			reason += " It needs " + text.Indefinite(g.c.Items.Get(way.Key).Name) + "."
		}
	case !g.Holds(way.When):
		reason = text.Capital(text.Definite(what)) + " is barred."
	case g.Locked(way):
		g.level.Unlocked = append(g.level.Unlocked, way.To)
		g.sayf(view.Good, "%s opens %s.", text.Definite(g.c.Items.Get(way.Key).Name), text.Definite(what))
		return true
	default:
		return false
	}
	if !way.Blocked.Empty() {
		reason = g.Text(way.Blocked)
	}
	g.decline("%s", reason)
	return false
}

// unlockLink opens a room's door without going through it.
func (g *Game) unlockLink(direction string, key int) {
	way := g.level.Def.Links[direction]
	if way == nil {
		g.decline("There is no door there.")
	}
	if g.Locked(way) {
		g.mustFit(key, way.Key)
	}
	if !g.open(way) {
		g.decline("It is not locked. Just go %s.", direction)
	}
}

// mustFit refuses a key that was named, and is not the right one.
func (g *Game) mustFit(named int, key string) {
	if named != 0 && g.entity(named).Def != key {
		g.decline("%s doesn't fit.", text.Capital(text.Definite(g.Name(g.entity(named)))))
	}
}

func (g *Game) followLink(direction string) {
	way := g.level.Def.Links[direction]
	if way == nil {
		g.decline("You can't go %s from here. %s", direction, g.Exits())
	}
	g.open(way)
	if facing, onCompass := grid.ParseDirection(direction); onCompass {
		g.st.Facing = facing
	}
	g.enter(way.To, nil)
}

func (g *Game) talk(e *state.Entity) {
	if g.answers(e, "talk", about(e)) {
		return
	}
	def := g.c.Creatures.Get(e.Def)
	switch {
	case e.Kind != view.KindCreature:
		g.decline("%s has nothing to say.", text.Capital(g.The(e)))
	case !g.Near(e, TalkingDistance):
		g.decline("%s is too far off to talk to.", text.Capital(g.The(e)))
	case def.Talk != nil && (!e.Hostile || def.Hostile != nil):
		e.Visited, g.result.Novel = true, true
		g.applyAbout(about(e), def.Talk)
	case !def.Greet.Empty() && !e.Hostile:
		g.Say(view.Ordinary, g.TextAbout(e, def.Greet))
	case def.On["ask"] != nil:
		g.decline("Ask %s about something.", g.The(e))
	default:
		g.decline("%s is in no mood to talk.", text.Capital(g.The(e)))
	}
}

// TalkingDistance is how many steps away a creature can be talked to.
const TalkingDistance = 3

// Near reports whether an entity of this board is in sight within some steps.
func (g *Game) Near(e *state.Entity, steps int) bool {
	return slices.Contains(g.level.Entities, e) && g.Sees(e) && g.level.Gap(g.st.Pos, e) <= steps
}
