package rules

import (
	"maps"
	"slices"
	"strconv"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
)

// Allows reports whether a campaign's verb is a command just now.
func (g *Game) Allows(verb *campaign.Verb) bool {
	st := g.State()
	return (st.Pause == "" || verb.Anytime && st.Open != nil) && !g.Over() && g.Hooks.Holds(verb.When)
}

// performVerb lets the first thing named that has an answer give it, and
// otherwise makes the verb's own outcome happen.
func (g *Game) performVerb(a state.Action) {
	verb := g.Campaign().Verbs.Get(a.What)
	if verb == nil || !g.Allows(verb) {
		g.Decline("verb_not_now")
	}
	focus, things := g.slotFocus(a)
	paused := g.State().Pause != ""
	if !paused {
		g.Turns, g.Deed = verb.Turns, state.Deed(verb.ID)
	}
	for _, slot := range slices.Sorted(maps.Keys(a.Slots)) {
		if way, _ := g.Travel.WayOf(a.Slots[slot]); way != nil && slot != "text" {
			g.Within(focus.With(slot, g.Words(tell.Of("the", g.Travel.Noun(way)))), func() { g.performOnWay(verb, way) })
			return
		}
	}
	for _, e := range things {
		if focus.Self = state.Handle(e.ID); g.Answers(e, verb.ID, focus) {
			return
		}
	}
	if len(things) > 0 {
		focus.Self = state.Handle(things[0].ID)
	}
	told := len(g.Result.Events)
	if g.ApplyAbout(focus, &verb.Outcome); paused && slices.ContainsFunc(g.Exits, world.Exit.Pauses) {
		g.Story.Resume()
	}
	if len(things) > 0 && len(g.Result.Events) == told && verb.Outcome.Run == nil && len(g.Exits) == 0 {
		g.Decline("nothing_comes")
	}
}

// slotFocus turns an action's slots into a context, and lists the things that
// they name, with the main one first.
func (g *Game) slotFocus(a state.Action) (focus world.Focus, things []*state.Entity) {
	for _, slot := range slices.Sorted(maps.Keys(a.Slots)) {
		given := a.Slots[slot]
		id := state.ParseRef(given)
		switch number, err := strconv.Atoi(given); {
		case slot == "number" && err == nil:
			focus = focus.With(slot, float64(number))
			continue
		case id == 0 || slot == "text":
			focus = focus.With(slot, given)
			continue
		}
		focus = focus.With(slot, state.Handle(id))
		if m := g.Member(id); m != nil {
			focus.Member = m
		} else if slot == "thing" || slot == "creature" {
			things = slices.Insert(things, 0, g.NeedEntity(id))
		} else {
			things = append(things, g.NeedEntity(id))
		}
	}
	return focus, things
}

// performOnWay is a verb that names a gate. A gate is no Thing, so the verb's own
// code is not shown it: only its answer counts, or the verb's plain text.
func (g *Game) performOnWay(verb *campaign.Verb, way *campaign.Gate) {
	if answer := way.On[verb.ID]; answer != nil {
		g.Apply(answer)
	} else if plain := verb.Outcome.Text.Plain; plain != "" && verb.Refuse {
		g.Decline("capital", tell.Text(g.Hooks.Fill(plain)))
	} else {
		g.Decline("nothing_comes")
	}
}

// Rewrite shows a line to the campaign's input hook, and returns the commands
// to play in its place, if any.
func (g *Game) Rewrite(line string) (commands []string, rewritten bool) {
	switch verdict := g.Hooks.AskAbout(world.Focus{}.With("line", line), g.Campaign().Input).(type) {
	case nil, bool:
		return nil, false
	case *state.Table:
		for _, command := range verdict.List {
			commands = append(commands, g.Hooks.Show(command))
		}
		return commands, true
	default:
		return []string{g.Hooks.Show(verdict)}, true
	}
}
