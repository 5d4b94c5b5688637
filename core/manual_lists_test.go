package core_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gloam/core/internal/playtest"
	"gloam/core/internal/rules"
)

// quotedIn lists the words in backquotes on the lines of a page that start in some way.
func quotedIn(t *testing.T, page, start string) (words []string) {
	data, err := os.ReadFile("../docs/" + page + ".md")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		if rest, found := strings.CutPrefix(line, start); found {
			for _, match := range regexp.MustCompile("`[[\"]*(\\w+)[\"\\]]*`").FindAllStringSubmatch(rest, -1) {
				words = append(words, match[1])
			}
		}
	}
	return words
}

func TestTheLuaPageListsTheLibraries(t *testing.T) {
	g := playtest.Start(t, `campaign "c" { api = 2, start = "hall", party = "solo" } board "hall" {}`)
	for _, library := range []string{"string", "table", "math"} {
		listed := quotedIn(t, "lua", "| `"+library+"` |")
		slices.Sort(listed)
		g.Holds(`(function() local names = {} for name in pairs(` + library + `) do names[#names + 1] = name end
			return table.concat(names, " ") == "` + strings.Join(listed, " ") + `" end)()`)
	}
	g.Holds(strings.Join(quotedIn(t, "lua", "| basic |"), " and ") + " ~= nil")
}

func TestTheWorldPageListsTheStockVerbs(t *testing.T) {
	listed := quotedIn(t, "world", "| ")
	for _, verb := range rules.StockVerbs {
		if !slices.Contains(listed, verb) {
			t.Errorf("docs/world.md lacks the verb %s", verb)
		}
	}
}
