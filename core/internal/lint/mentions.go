package lint

import (
	"slices"
	"strings"

	"gloam/core/internal/campaign"
)

// addMentions takes whatever the Lua code names, apart from the declarations'
// own references, to be reachable: g:go("door"), or an id in a table of a script's.
func (c *checker) addMentions(g *graph) {
	type mention struct {
		campaign.Pos
		id string
	}
	explained := map[mention]bool{}
	for _, ref := range c.References {
		explained[mention{ref.Pos, ref.ID}] = true
		if _, step := campaign.SplitStep(ref.ID); step != "" {
			explained[mention{ref.Pos, "." + step}] = true
		}
	}
	mentioned := func(kinds []string, id string) {
		for _, kind := range c.matches(kinds, id) {
			g.roots = append(g.roots, kind+" "+id, "given "+id)
		}
	}
	kinds, seen := append(placedKinds(), "deck"), map[string]bool{}
	for _, source := range c.program.Sources {
		tokens := c.tokens(source)
		for i, t := range tokens {
			isKey := !t.quoted && tokenAt(tokens, i+1).is("=") && (tokenAt(tokens, i-1).is("{") || tokenAt(tokens, i-1).is(","))
			isArgument := tokenAt(tokens, i-1).is("(") && tokenAt(tokens, i-3).is(":")
			switch {
			case !isArgument && explained[mention{campaign.Pos{File: source.Name, Line: t.line}, t.text}]:
			case t.is("key") && tokenAt(tokens, i+2).quoted && c.Items.Has(tokenAt(tokens, i+2).text):
				// This is a lock's field, though an item may be called key too.
			case isKey:
				mentioned([]string{"creature", "item", "event"}, t.text)
			case t.quoted && !seen[t.text] && !c.leadsNowhere(tokens, i):
				seen[t.text] = true
				g.roots = append(g.roots, c.stepsMeant("", t.text)...)
				mentioned(kinds, t.text)
			}
		}
	}
}

// leadsNowhere reports whether a string only declares, labels or asks about something.
func (c *checker) leadsNowhere(tokens []token, index int) bool {
	before, earlier := tokenAt(tokens, index-1), tokenAt(tokens, index-2)
	declares := func(t token) bool {
		return !t.quoted && (c.shelves[t.text] != nil || t.text == "campaign" || t.text == "choice" || t.text == "step")
	}
	switch {
	case before.is("="):
		return slices.Contains(strings.Fields("name title type was deck text when aliases = ~"), earlier.text)
	case before.is("("):
		return declares(earlier) || slices.Contains(strings.Fields("has count take visited opened seen find"), earlier.text)
	}
	return declares(before) || before.is("require")
}
