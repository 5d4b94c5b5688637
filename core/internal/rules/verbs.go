package rules

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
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
	for _, slot := range slices.Sorted(maps.Keys(a.Slots)) {
		if way, _ := g.WayOf(a.Slots[slot]); way != nil && slot != "text" {
			g.performOnWay(verb, way, focus.with(slot, text.Definite(g.GateName(way))))
			return
		}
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

// topicOf is what was asked about, without case, articles or punctuation.
func topicOf(asked string) string {
	words := slices.DeleteFunc(strings.Split(slug(asked), "_"), func(word string) bool { return word == "the" || word == "a" || word == "an" })
	return strings.Join(words, " ")
}

// WayRef starts the Ref of a gate or a link, which goes on with its number.
const WayRef = "#g"

// WayOf returns the gate or link that a ref names, and a gate's cell; or nil.
func (g *Game) WayOf(ref string) (*campaign.Gate, grid.Point) {
	digits, isWay := strings.CutPrefix(ref, WayRef)
	number, err := strconv.Atoi(digits)
	switch l := g.level; {
	case !isWay || err != nil || l == nil || number < 0:
	case l.IsRoom() && number < len(l.Def.Ways):
		return l.Def.Ways[number], grid.Point{}
	case number < len(l.Gates):
		return l.Def.Way(l.Gates[number].To), l.Gates[number].At
	}
	return nil, grid.Point{}
}

// performOnWay is a verb that names a gate. A gate is no Thing, so the verb's own
// code is not shown it: only its answer counts, or the verb's plain text.
func (g *Game) performOnWay(verb *campaign.Verb, way *campaign.Gate, focus Focus) {
	g.within(focus, func() {
		if answer := way.On[verb.ID]; answer != nil {
			g.Apply(answer)
		} else if plain := verb.Outcome.Text.Plain; plain != "" && verb.Refuse {
			g.decline("%s", text.Capital(g.Fill(plain)))
		} else {
			g.decline("Nothing comes of that.")
		}
	})
}

// Rehearse plays an action on a copy of the run, with the party at a cell. It
// returns the refusal, if the built-in rules alone would give one there.
func (g *Game) Rehearse(action state.Action, at grid.Point) error {
	rehearsal, st := New(g.c, g.scripts), g.st.Clone()
	st.Pos = at
	rehearsal.Use(st)
	_, err := rehearsal.Do(action)
	if failure, _ := err.(*state.Failure); failure == nil || failure.Dirty {
		return nil
	}
	return err
}
