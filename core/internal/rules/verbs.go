package rules

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
)

// Ref is how an action's slots and the parser name a member or an entity.
func Ref(id int) string { return "#" + strconv.Itoa(id) }

// ParseRef returns the id in a Ref, or 0.
func ParseRef(ref string) int {
	if digits, isRef := strings.CutPrefix(ref, "#"); isRef {
		id, _ := strconv.Atoi(digits)
		return id
	}
	return 0
}

// Allows reports whether a campaign's verb is a command just now.
func (g *Game) Allows(verb *campaign.Verb) bool {
	st := g.st
	free := st.Pause == "" || verb.Anytime && st.Open != nil
	return free && !g.over() && g.Holds(verb.When)
}

// performVerb lets the first thing named that has an answer give it, and
// otherwise makes the verb's own outcome happen.
func (g *Game) performVerb(a state.Action) {
	verb := g.c.Verbs.Get(a.What)
	if verb == nil || !g.Allows(verb) {
		g.decline("You can't do that just now.")
	}
	focus, things := g.slotFocus(a)
	if g.st.Pause == "" {
		g.turns, g.deed = verb.Turns, state.Deed(verb.ID)
	}
	if len(things) > 0 {
		focus.Self = state.Handle(things[0].ID)
	}
	for _, e := range things {
		own := focus
		if own.Self = state.Handle(e.ID); g.answers(e, verb.ID, own) {
			return
		}
	}
	lines := len(g.result.Lines)
	paused := g.st.Pause != ""
	g.applyAbout(focus, &verb.Outcome)
	if paused && slices.ContainsFunc(g.exits, func(e exit) bool { return e.pauses() }) {
		g.resume()
	}
	if len(things) > 0 && len(g.result.Lines) == lines && verb.Outcome.Run == nil && len(g.exits) == 0 {
		g.Refuse("Nothing comes of that.")
	}
}

// slotFocus turns an action's slots into a context, and lists the things that
// they name, with the main one first.
func (g *Game) slotFocus(a state.Action) (focus Focus, things []*state.Entity) {
	for _, slot := range slices.Sorted(maps.Keys(a.Slots)) {
		given := a.Slots[slot]
		id := ParseRef(given)
		switch number, err := strconv.Atoi(given); {
		case slot == "number" && err == nil:
			focus = focus.with(slot, float64(number))
			continue
		case id == 0 || slot == "text":
			focus = focus.with(slot, given)
			continue
		}
		focus = focus.with(slot, state.Handle(id))
		if m, isMember := g.Find(id).(*state.Member); isMember {
			focus.Member = m
		} else if slot == "thing" || slot == "creature" {
			things = slices.Insert(things, 0, g.entity(id))
		} else {
			things = append(things, g.entity(id))
		}
	}
	return focus, things
}

// Rewrite shows a line to the campaign's input hook, and returns the commands
// to play in its place, if any.
func (g *Game) Rewrite(line string) (commands []string, rewritten bool) {
	switch verdict := g.AskAbout(Focus{}.with("line", line), g.c.Input).(type) {
	case nil, bool:
		return nil, false
	case *state.Table:
		for _, command := range verdict.List {
			commands = append(commands, g.show(command))
		}
		return commands, true
	default:
		return []string{g.show(verdict)}, true
	}
}
