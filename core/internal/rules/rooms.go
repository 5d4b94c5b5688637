package rules

import (
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// AppendRoom describes the room that the party is in, as a text adventure does.
func (g *Game) AppendRoom(lines []state.Line) []state.Line {
	def := g.level.Def
	lines = AppendLines(lines, view.Heading, text.Capital(def.Name))
	g.within(Focus{Self: state.BoardHandle(def.ID)}, func() { lines = AppendLines(lines, view.Ordinary, g.Text(def.Text)) })
	var things []string
	for _, e := range g.level.Entities {
		if item := g.c.Items.Get(e.Def); g.Sees(e) && (e.Kind != view.KindItem || !item.Scenery) {
			things = append(things, g.Some(e))
		}
	}
	if len(things) > 0 {
		lines = AppendLines(lines, view.Ordinary, "You can see "+text.List(things, "and")+".")
	}
	Walk(g.level.Entities, false, func(e *state.Entity) {
		if !e.Closed && len(e.Contents) > 0 {
			lines = AppendLines(lines, view.Ordinary, g.Contents(e))
		}
	})
	return AppendLines(lines, view.Hint, g.Exits())
}

// Exits lists the ways out of a room.
func (g *Game) Exits() string {
	var directions []string
	for _, way := range g.level.Def.Ways {
		if !way.Hidden {
			directions = append(directions, way.Direction)
		}
	}
	if len(directions) == 0 {
		return "There is no obvious way out."
	}
	return "Ways out: " + text.List(directions, "and") + "."
}

// Contents says what an open container holds.
func (g *Game) Contents(container *state.Entity) string {
	var things []string
	for _, e := range container.Contents {
		things = append(things, g.Some(e))
	}
	if len(things) == 0 {
		return text.Capital(g.The(container)) + " is empty."
	}
	return text.Capital(g.The(container)) + " holds " + text.List(things, "and") + "."
}
