// Package lint finds what is wrong with a campaign that has loaded.
//
// Most errors are things that the rules take for granted, so a campaign with one
// is not played. A key that cannot be had or a damaged picture is as surely wrong,
// but only fails the check. A warning is a likely mistake.
package lint

import (
	"fmt"
	"maps"
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/script"
	"gloam/core/internal/text"
)

// mostProblems bounds the work of suggesting spellings for a flood of mistakes.
const mostProblems = 1000

type checker struct {
	*campaign.Campaign
	program  *script.Program
	shelves  map[string]campaign.Shelf
	problems []campaign.Problem
	// broken holds the declarations that name something unknown, as "kind id".
	broken map[string]bool
	// hooks holds where each function that a definition keeps was written.
	hooks map[campaign.Pos]bool
	// decks holds the decks that some event is in.
	decks map[string]bool
	// refusals holds the texts of the outcomes that refuse, each after its declaration.
	refusals map[string]bool
	// unreached holds the boards, events, steps and endings that play cannot come to, as "kind id".
	unreached map[string]bool
	// cellsRead and cellsBuilt are the areas of the maps that have been read, and the boards that have been tried.
	cellsRead, cellsBuilt int
	// scanned caches each source's tokens.
	scanned map[string][]token
}

// Check lists a program's errors and warnings. It must have been loaded with Checking.
func Check(program *script.Program) []campaign.Problem {
	c := checkDefinitions(program)
	c.checkPictures()
	c.checkFiles()
	c.checkWording()
	c.checkReach()
	c.checkLooseEnds()
	c.checkPlaceholders()
	worldChecker{c}.checkWalker()
	c.checkCode()
	return c.sorted()
}

// Errors is those errors of Check that stop play, found without reading the Lua code again.
func Errors(program *script.Program) []campaign.Problem {
	return slices.DeleteFunc(checkDefinitions(program).sorted(), func(p campaign.Problem) bool { return p.Warning })
}

func checkDefinitions(program *script.Program) *checker {
	c := &checker{
		Campaign: program.Campaign, program: program, shelves: map[string]campaign.Shelf{}, broken: map[string]bool{},
		hooks: map[campaign.Pos]bool{}, decks: map[string]bool{}, scanned: map[string][]token{},
	}
	for _, kind := range c.Kinds() {
		c.shelves[kind.Name] = kind.Shelf
	}
	for _, event := range c.Events.All() {
		for _, deck := range event.Deck {
			c.decks[deck] = true
		}
	}
	c.checkReferences()
	prose{c}.checkWrittenConditions()
	c.walkAll()
	return c
}

// sorted also drops repeats, which `like` and helper functions make.
func (c *checker) sorted() []campaign.Problem {
	script.SortProblems(c.problems)
	return slices.Compact(c.problems)
}

func (c *checker) fail(at campaign.Pos, format string, args ...any) {
	c.problems = append(c.problems, campaign.Problem{Pos: at, Message: text.Clean(fmt.Sprintf(format, args...))})
}

func (c *checker) warn(at campaign.Pos, format string, args ...any) {
	c.fail(at, format, args...)
	c.problems[len(c.problems)-1].Warning = true
}

// hint suggests a spelling, until there are too many problems to read.
func (c *checker) hint(word string, candidates func() []string) string {
	if len(c.problems) >= mostProblems {
		return ""
	}
	return text.Hint(word, candidates())
}

func keys[V any](table map[string]V) []string { return slices.Sorted(maps.Keys(table)) }
