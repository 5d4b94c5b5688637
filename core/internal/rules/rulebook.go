package rules

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// rulebooks are the campaign's rules and those of the board in play, each with its g.self.
func (g *Game) rulebooks() (books [2]campaign.Rulebook, selves [2]state.Value) {
	books[0] = g.Campaign().Rulebook
	if l := g.Level(); l != nil && l.Def.Rulebook != (campaign.Rulebook{}) {
		books[1], selves[1] = l.Def.Rulebook, state.BoardHandle(l.ID)
	}
	return books, selves
}

// Ruled reports whether any rule sees actions here before they happen, and after.
func (g *Game) Ruled() (before, after bool) {
	books, _ := g.rulebooks()
	return books[0].Before != nil || books[1].Before != nil, books[0].After != nil || books[1].After != nil
}

// attempt does an action under the before and after rules of the board where it begins. A look that
// proceeds is shown by the caller, who then plays Glanced for the after rules.
func (g *Game) attempt(a state.Action) {
	books, selves := g.rulebooks()
	if books == [2]campaign.Rulebook{} {
		g.carryOut(a)
		return
	}
	focus := g.attemptFocus(a)
	for i, book := range books {
		replaced := false
		if focus.Self = selves[i]; book.Before != nil && a.Do != state.Glanced {
			g.Within(focus, func() { replaced = state.Truthy(g.Hooks.Call(book.Before)) })
		}
		if replaced || g.Over() {
			g.Result.Proceeds = false
			return
		}
	}
	if g.carryOut(a); g.Result.Proceeds && (a.Do == state.Examine || a.Do == state.Glance) {
		return
	}
	g.Travel.Relight()
	for i, book := range slices.Backward(books[:]) {
		if focus.Self = selves[i]; !g.Over() {
			g.ApplyAbout(focus, book.After)
		}
	}
	g.Result.Proceeds = false
}

// onWay does a built-in action that names a way, and reports whether that settles it.
func (g *Game) onWay(a state.Action) bool {
	if way, _ := g.Travel.WayOf(a.Slots["other"]); way != nil {
		return g.Travel.Answers(way, a)
	}
	way, _ := g.Travel.WayOf(a.Slots["thing"])
	switch {
	case way == nil || a.Do == state.Glanced:
		return false
	case a.Do == state.Glance:
		return g.Travel.Answers(way, state.Action{Do: state.Examine, What: a.What})
	case a.Do == state.OpenUp:
		g.Deed = state.Unlock
	}
	if !g.Travel.Answers(way, a) {
		g.Travel.Handle(way, a)
	}
	return true
}

// attemptFocus is an action as the rules see it.
func (g *Game) attemptFocus(a state.Action) (focus world.Focus) {
	verb := g.Things.Narrow(a)
	switch a.Do {
	case state.Perform:
		focus = focus.With("skill", a.What)
	case state.Move, state.Face, state.Unlock:
		focus = focus.With("direction", a.What)
	case state.Back:
		verb, focus = string(state.Move), focus.With("direction", g.State().Facing.Opposite().String())
	case state.Glance, state.Glanced:
		verb, focus = a.What, g.slotsSeen(a)
	case state.Verb:
		verb, focus = g.meaning(a.What, g.Entity(state.ParseRef(a.Slots["thing"]))), g.slotsSeen(a)
	case state.Order:
	default:
		focus = g.slotsSeen(a)
	}
	if a.Thing != 0 {
		focus = focus.With("thing", state.Handle(a.Thing))
	}
	if a.Target != 0 {
		focus = focus.With("other", state.Handle(a.Target))
	}
	if a.Text != "" {
		focus = focus.With("text", a.Text)
	}
	return focus.With("verb", verb)
}

// slotsSeen is an action's slots as a context. Whatever they are called, the first two things in them are
// also thing and other. A way is no Thing, and shows as its direction.
func (g *Game) slotsSeen(a state.Action) (seen world.Focus) {
	focus, things := g.slotFocus(a)
	seen.Member = focus.Member
	for _, field := range focus.Fields {
		ref, _ := field.Value.(string)
		if way, _ := g.Travel.WayOf(ref); way == nil || field.Name == "text" {
			seen = seen.With(field.Name, field.Value)
		} else if way.Direction != "" {
			seen = seen.With("direction", way.Direction)
		}
	}
	for _, name := range [...]string{"thing", "other"} {
		things = slices.DeleteFunc(things, func(e *state.Entity) bool {
			return seen.Field("thing") == state.Handle(e.ID) || seen.Field("other") == state.Handle(e.ID)
		})
		if seen.Field(name) == nil && len(things) > 0 {
			seen = seen.With(name, state.Handle(things[0].ID))
		}
	}
	return seen
}

// first does an obvious step inside another action. That it was done goes without saying twice.
func (g *Game) first(step state.Action) {
	thing, how := g.NeedEntity(max(step.Thing, state.ParseRef(step.Slots["thing"]))), string(step.Do)
	if step.Do == state.Verb {
		how = "leave_" + world.Perch(g.Item(thing)).Word()
	}
	g.Tell(view.Hint, "first", how, g.Noun(thing))
	told, proceeds := len(g.Result.Events), g.Result.Proceeds
	if !g.Nested(func() { g.Within(world.Focus{}, func() { g.attempt(step) }) }) {
		g.Fail("first steps lead to each other more than %d deep", world.MaxDepth)
	}
	plain := func(event tell.Event) bool {
		return slices.Contains([]tell.ID{"taken", "opened", "closed", "taken_off", "got_out"}, event.ID)
	}
	g.Result.Events = g.Result.Events[:told+len(slices.DeleteFunc(g.Result.Events[told:], plain))]
	g.Dirty, g.Result.Proceeds = true, proceeds
}
