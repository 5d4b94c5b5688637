package lint

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules"
	"gloam/core/internal/text"
	"gloam/core/internal/vocabulary"
)

// has reports whether an id names something of a kind, as the ref tags have kinds.
func (c *checker) has(kind, id string) bool {
	switch kind {
	case "var":
		_, declared := c.Vars[id]
		return declared
	case "deck":
		return c.decks[id]
	case "step":
		event, step := campaign.SplitStep(id)
		return c.Events.Has(event) && c.Events.Get(event).Step(step) != nil
	case "verb":
		return c.Verbs.Has(id) || slices.Contains(rules.Answerable(), id)
	case "boost", "record", "topic":
		return slices.Contains(c.ids(kind), id)
	}
	return c.shelves[kind] != nil && c.shelves[kind].Has(id)
}

func (c *checker) ids(kind string) (ids []string) {
	switch kind {
	case "var":
		return keys(c.Vars)
	case "deck":
		return keys(c.decks)
	case "record":
		return keys(c.Records)
	case "topic":
		return keys(c.Outset.Topics)
	case "boost":
		return []string{"armour", "damage"}
	case "step":
		kind = "event"
	case "verb":
		ids = rules.Answerable()
	}
	if shelf := c.shelves[kind]; shelf != nil {
		ids = append(ids, shelf.IDs()...)
	}
	return ids
}

// matches lists the kinds of which an id names something.
func (c *checker) matches(kinds []string, id string) (found []string) {
	for _, kind := range kinds {
		if c.has(kind, id) {
			found = append(found, kind)
		}
	}
	return found
}

// anyEventHas reports whether ".step" is a step of some event.
func (c *checker) anyEventHas(relative string) bool {
	return slices.ContainsFunc(c.Events.All(), func(event *campaign.Event) bool { return event.Step(relative[1:]) != nil })
}

func (c *checker) checkReferences() {
	for _, ref := range c.References {
		owner, _, _ := strings.Cut(ref.From, " ")
		found := c.matches(ref.Kinds, ref.ID)
		switch {
		case owner == "migration" && slices.Contains(ref.Kinds, "var"):
			// A migration reaches variables that are no longer declared.
		case owner == "puzzle" && strings.HasPrefix(ref.ID, ".") && slices.Contains(ref.Kinds, "step") && c.anyEventHas(ref.ID):
			// A puzzle ends inside whichever event posed it.
		case len(found) == 0:
			c.broken[ref.From] = true
			c.fail(ref.Pos, "%s", c.unknown(ref.Kinds, ref.ID))
		case len(found) > 1 && (slices.Contains(ref.Kinds, "creature") && ref.Field != "exits" || ref.Field == "cost"):
			c.fail(ref.Pos, "%q is both %s and %s, and either could be meant here; rename one",
				ref.ID, text.Indefinite(kindWord(found[0])), text.Indefinite(kindWord(found[1])))
		case found[0] == "var" && (ref.Field == "add" || ref.Field == "cost"):
			if _, isNumber := c.Vars[ref.ID].(float64); !isNumber {
				c.warn(ref.Pos, "%s needs a number, and the variable %q doesn't start as one", ref.Field, ref.ID)
			}
		}
	}
}

func kindWord(kind string) string {
	switch kind {
	case "var":
		return "variable"
	case "step":
		return "event"
	case "boost":
		return "other boost"
	}
	return kind
}

// unknown says that an id names nothing, and what may have been meant.
func (c *checker) unknown(kinds []string, id string) string {
	if message := c.unknownStep(id); message != "" && slices.Contains(kinds, "step") {
		return message
	}
	hint := c.hint(id, func() (all []string) {
		for _, kind := range kinds {
			all = append(all, c.ids(kind)...)
		}
		return all
	})
	if slices.Contains(kinds, "verb") {
		if verbs := c.verbsTypedAs(id); verbs != nil {
			hint = fmt.Sprintf(" (what the player types as %q is answered by %s)", id, text.List(verbs, "or"))
		}
	}
	switch {
	case len(kinds) == 1 && kinds[0] == "var":
		return fmt.Sprintf("the variable %q is not declared in campaign.vars%s", id, hint)
	case len(kinds) == 1 && kinds[0] == "deck":
		return fmt.Sprintf("no event is in the deck %q%s", id, hint)
	case hint == "" && slices.Contains(kinds, "step") && id != "" && c.anyEventHas("."+id):
		hint = fmt.Sprintf(" (a step of this event is written %q)", "."+id)
	case slices.Equal(kinds, []string{"step"}) && c.Endings.Has(id):
		hint = fmt.Sprintf(" (it is an ending: write ending = %q)", id)
	case slices.Equal(kinds, []string{"step"}) && (id == "END" || id == "DONE"):
		hint = ` (a story stops at an ending: write ending = "id", and declare it)`
	case hint == "":
		if others := c.matches(keys(c.shelves), id); len(others) > 0 {
			hint = fmt.Sprintf(" (it is %s)", text.Indefinite(others[0]))
		}
	}
	words := make([]string, len(kinds))
	for i, kind := range kinds {
		words[i] = kindWord(kind)
	}
	return fmt.Sprintf("there is no %s %q%s", text.List(words, "or"), id, hint)
}

// verbsTypedAs lists, in quotes, the verbs that a thing can answer and that a word begins.
func (c *checker) verbsTypedAs(word string) (quoted []string) {
	v := vocabulary.Standard()
	for _, id := range c.ids("verb") {
		patterns := v.Patterns(rules.CommandOf(id))
		if verb := c.Verbs.Get(id); verb != nil {
			patterns = slices.Concat(patterns, verb.Patterns, verb.Words)
		}
		if v.FirstWords(patterns).Has(word) && !slices.Contains(quoted, strconv.Quote(id)) {
			quoted = append(quoted, strconv.Quote(id))
		}
	}
	return quoted
}

// unknownStep is "" unless it is the step of "event.step" that is wrong.
func (c *checker) unknownStep(target string) string {
	id, step := campaign.SplitStep(target)
	event := c.Events.Get(id)
	switch {
	case id == "" && step != "":
		return fmt.Sprintf("%q is a step, but this is not inside an event that has it; write \"event%s\"", target, target)
	case event == nil:
		return ""
	}
	return fmt.Sprintf("the event %q has no step %q%s", id, step, c.hint(step, func() []string { return event.StepIDs()[1:] }))
}
