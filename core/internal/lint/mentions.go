package lint

import (
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/script"
)

// anyVariable stands for the name of a variable that code works out.
const anyVariable = "*"

// addMentions takes whatever the Lua code names, apart from the declarations' own references, to be
// reachable once that code can run: g:go("door"), or an id in a table of a script's.
func (c linker) addMentions(g *graph) {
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
	runs, computesAmounts := map[campaign.Pos][]string{}, false
	for path, outcome := range c.Outcomes() {
		if outcome.Run != nil {
			runs[outcome.Run.Pos] = append(runs[outcome.Run.Pos], g.nodeAt(path))
		}
		computesAmounts = computesAmounts || outcome.Add.Func != nil || g.guards[path] != nil && g.guards[path].cost.Func != nil
	}
	named := map[string][]string{}
	for _, source := range c.program.Sources {
		tokens := c.tokens(source)
		owners, declaring := ownersOf(source, tokens, runs), 0
		applies := computesAmounts || slices.ContainsFunc(tokens, func(t token) bool { return t.is("apply") })
		for i, t := range tokens {
			before, next := tokenAt(tokens, i-1), tokenAt(tokens, i+1)
			assigned := next.is("=") && !tokenAt(tokens, i+2).is("=")
			isKey := !t.quoted && assigned && (before.is("{") || before.is(","))
			isArgument := before.is("(") && tokenAt(tokens, i-3).is(":")
			var nodes []string
			switch {
			case t.is("vars") && !before.is(".") && assigned && tokenAt(tokens, i+2).is("{"):
				declaring = closingBrace(tokens, i+2)
			case t.is("vars") && before.is(".") && !next.is("."), t.is("]") && assigned && applies:
				nodes = []string{"writes " + anyVariable}
			case before.is(".") && (assigned || next.is(",")):
				nodes = []string{"writes " + t.text}
			case !isArgument && explained[mention{campaign.Pos{File: source.Name, Line: t.line}, t.text}]:
			case t.is("key") && tokenAt(tokens, i+2).quoted && c.Items.Has(tokenAt(tokens, i+2).text):
				// This is a lock's field, though an item may be called key too.
			case isKey:
				if nodes = c.nodesNamed([]string{"creature", "item", "event"}, t.text); i > declaring {
					nodes = append(nodes, "writes "+t.text)
				}
			case t.quoted && !c.leadsNowhere(tokens, i):
				if named[t.text] == nil {
					named[t.text] = slices.Concat(c.stepsMeant("", t.text), c.nodesNamed(append(placedKinds(), "deck", "topic"), t.text), []string{"writes " + t.text})
				}
				nodes = named[t.text]
			}
			for _, owner := range owners[i] {
				g.edges[owner] = append(g.edges[owner], nodes...)
			}
		}
	}
}

func (c linker) nodesNamed(kinds []string, id string) (nodes []string) {
	for _, kind := range c.matches(kinds, id) {
		nodes = append(nodes, kind+" "+id, "given "+id)
	}
	return nodes
}

// ownersOf gives, for each token, the nodes from which its code can run. That is known only
// of a function that is written in its place as an outcome, and alone on its first line.
func ownersOf(source script.Source, tokens []token, runs map[campaign.Pos][]string) [][]string {
	owners, functions := slices.Repeat([][]string{{anytime}}, len(tokens)), map[int]int{}
	for _, t := range tokens {
		if t.is("function") {
			functions[t.line]++
		}
	}
	for i := 0; i < len(tokens); i++ {
		nodes, inTable := runs[campaign.Pos{File: source.Name, Line: tokens[i].line}], tokenAt(tokens, i-3).is("{") || tokenAt(tokens, i-3).is(",")
		// A helper's function is many outcomes', and linking each to all that it names would take too long.
		if !tokens[i].is("function") || len(nodes) != 1 || functions[tokens[i].line] > 1 || !tokenAt(tokens, i-1).is("=") || !inTable {
			continue
		}
		for depth := 1; depth > 0 && i+1 < len(tokens); {
			i++
			if owners[i] = nodes; tokens[i].is("end") {
				depth--
			} else if tokens[i].is("function") || tokens[i].is("if") || tokens[i].is("do") {
				depth++
			}
		}
	}
	return owners
}

func closingBrace(tokens []token, opening int) int {
	depth := 0
	for i := opening; i < len(tokens); i++ {
		if tokens[i].is("{") {
			depth++
		} else if tokens[i].is("}") {
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return len(tokens)
}

// leadsNowhere reports whether a string only declares, labels or asks about something.
func (c linker) leadsNowhere(tokens []token, index int) bool {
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
