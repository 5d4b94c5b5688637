package bot_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"gloam/core/internal/library"
	"gloam/core/internal/sim"
)

func TestPlaysEveryShippedStoryAndParserGameToAnEnding(t *testing.T) {
	const examples, templates = "../../../docs/examples/", "../scaffold/templates/"
	for folder, leastWins := range map[string]int{examples + "cloak": 3, templates + "parser": 3, examples + "night_train": 1, templates + "story": 0, templates + "quiz": 0} {
		report, err := sim.Run(sim.Config{Source: library.Source{Path: filepath.FromSlash(folder)}, Runs: 3, Seed: "1", Policy: sim.Careful})
		if err != nil {
			t.Fatal(err)
		} else if report.Wins < leastWins || report.Unfinished > 0 || len(report.Problems) > 0 || report.Won.Commands > 300 {
			t.Errorf("%s", strings.Join(sim.Lines(report), "\n"))
		}
	}
}

// vault is two rooms, with some things in the first. The way to the second opens once `open` is set.
func vault(contents, more string) string {
	return `campaign "c" { api = 2, start = "hall", party = "solo", vars = { open = false } }
board "hall" { contents = { ` + contents + ` }, links = { north = { "vault", when = "open" } } }
board "vault" { on_arrive = { ending = "won" } }
local opens = { "Click.", set = { open = true } }
` + more
}

func TestSolvesTheUsualPuzzles(t *testing.T) {
	for name, puzzle := range map[string]struct {
		mostCommands   float64
		contents, more string
	}{
		"a hinted verb":    {15, `"clock"`, `item "clock" { "It wants winding.", fixed = true, on = { wind = opens } }`},
		"an unhinted verb": {40, `"rope"`, `item "rope" { scenery = true, on = { pull = opens } }`},
		"a box in a bag":   {25, `"bag"`, `item "bag" { closed = true, contents = "box" } item "box" { closed = true, contents = "gem" } item "gem" { on = { examine = opens } }`},
		"a secret topic": {15, `"cook"`, `creature "cook" { topics = {
			old_times = { "Ah.", topics = "panel" }, panel = { secret = true, set = { open = true } } } }`},
		"a gift": {25, `"cook", "egg"`, `item "egg" {} creature "cook" { on = { give = opens } }`},
		"a tool": {250, `"web", "knife"`, `item "knife" {} item "web" { fixed = true, on = { cut = function(g, c) g.vars.open = c.held ~= nil end } }`},
		"a thing in its place": {250, `"altar", "idol", "cup"`, `item "idol" {} item "cup" {}
			item "altar" { fixed = true, supporter = true, on = { put = function(g, c) g.vars.open = c.held.id == "cup" end } }`},
	} {
		t.Run(name, func(t *testing.T) { wins(t, puzzle.mostCommands, vault(puzzle.contents, puzzle.more)) })
	}
}

func TestFollowsALongStoryWithoutHeadings(t *testing.T) {
	story := `campaign "c" { party = false, heading = false }`
	const scenes = 260
	for scene := range scenes {
		story += fmt.Sprintf("\nevent 's%d' { 'Mile %c%c.', choice 'on' { go = 's%d' } }", scene, 'a'+scene/26, 'a'+scene%26, scene+1)
	}
	wins(t, scenes, story+fmt.Sprintf("event 's%d' { ending = 'won' }", scenes))
}

func TestRemembersAPassword(t *testing.T) {
	wins(t, 20, `campaign "c" { party = false }
event "inn" { "The word tonight is swordfish.", choice "leave" { go = "gate" } }
event "gate" { ask = "Well?", gather = "gate", answered = { cases = { { when = "text == 'swordfish'", ending = "won" } } } }`)
}

func TestIsNotKeptFromANewVerbByWhatKeepsChanging(t *testing.T) {
	wins(t, 1000, `
local toys = {}
for i = 1, 12 do toys[i] = "toy_" .. ("x"):rep(i) item(toys[i]) {} end
`+vault(`"rope", "cook", unpack(toys)`, `
item "rope" { "Good to sit by, or play with.", scenery = true, on = { pull = opens } }
creature "cook" { talk = function(g) g:say(("la"):rep(g.turn)) end }`))
}
