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

func (g *Game) allowedVerb(id string) *campaign.Verb {
	verb := g.Verb(id)
	if verb == nil || !g.Allows(verb) || verb == stockVerb && (g.Level() == nil || len(g.State().Party) == 0) {
		g.Decline("verb_not_now")
	}
	return verb
}

// performVerb does a declared or a stock verb.
func (g *Game) performVerb(a state.Action) {
	verb := g.Verb(a.What)
	focus, things := g.slotFocus(a)
	if verb.Order && a.Member != 0 {
		focus.Member = g.NeedMember(a.Member)
	}
	for _, e := range things {
		if verb.Reach > 0 {
			g.Places.NeedUncased(e)
		}
	}
	if e := g.Entity(state.ParseRef(a.Slots[state.FetchSlot])); e != nil && !g.Things.Fetch(e) {
		return
	}
	for _, slot := range slices.Sorted(maps.Keys(a.Slots)) {
		if way, _ := g.Travel.WayOf(a.Slots[slot]); way != nil && slot != "text" {
			g.Within(focus.With(slot, g.Words(tell.Of("the", g.Travel.Noun(way)))), func() { g.performOnWay(a.What, way) })
			return
		}
	}
	perform := func() { g.answerVerb(a, verb, focus, things) }
	for _, e := range things[:min(len(things), 2)] {
		inner := perform
		perform = func() { g.Things.OneOf(e, inner) }
	}
	// A count is for the stack that is named, or else the first.
	if counted := slices.IndexFunc(things, func(e *state.Entity) bool { return e.Count > 1 }); counted >= 0 {
		g.Things.Portion(things[counted], a)
	}
	perform()
}

// answerVerb lets the first thing named that has an answer give it. Otherwise a thing plays its part in the
// verb, or the verb's own outcome happens.
func (g *Game) answerVerb(a state.Action, verb *campaign.Verb, focus world.Focus, things []*state.Entity) {
	paused := g.State().Pause != ""
	for _, e := range things {
		if focus.Self = state.Handle(e.ID); g.Answers(e, g.answering(e, a.What), focus) {
			return
		}
	}
	if len(things) > 0 {
		focus.Self = state.Handle(things[0].ID)
		if rule := g.stockRule(a.What, things[0], a.Slots); rule != nil && rule() {
			return
		}
	}
	if verb == stockVerb {
		g.stockReply(a.What, things)
	} else if a.What == "touch" && verb.Standard && !verb.Amended && len(things) > 0 && things[0].Creature != nil && g.Campaign().Has(campaign.ParserManners) {
		g.Decline("creature_touched", g.Noun(things[0]), things[0].Hostile)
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
		case slot == state.CountSlot || slot == state.FetchSlot || slot == state.BehindSlot:
			continue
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
func (g *Game) performOnWay(id string, way *campaign.Gate) {
	if verb := g.Verb(id); way.On[id] != nil {
		g.Apply(way.On[id])
	} else if kin := way.On[kindred[id]]; verb == stockVerb && kin != nil {
		g.Apply(kin)
	} else if verb == stockVerb {
		g.Decline("reply."+tell.ID(id), g.Travel.Noun(way))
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
