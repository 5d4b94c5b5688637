package bot_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gloam/core/internal/library"
	"gloam/core/internal/sim"
	"gloam/core/view"
)

// play has the careful bot play a few runs, and returns the report and all that was typed and said.
func play(t *testing.T, runs int, lua string) (*sim.Report, string) {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "campaign.lua"), []byte(lua+"\nending 'won' { win = true }"), 0o600); err != nil {
		t.Fatal(err)
	}
	var trace strings.Builder
	report, err := sim.Run(sim.Config{
		Source: library.Source{Path: folder}, Runs: runs, Seed: "1", Policy: sim.Careful,
		Watch: func(seed string, input *view.Input, turn *view.Turn) { sim.Trace(&trace, seed, input, turn) },
	})
	if err != nil {
		t.Fatal(err)
	}
	if len(report.Problems) > 0 {
		t.Fatalf("%+v\n%.6000s", report.Problems[0], trace.String())
	}
	return report, trace.String()
}

// wins expects every run to be won, in so many commands on average.
func wins(t *testing.T, mostCommands float64, lua string) string {
	t.Helper()
	report, trace := play(t, 6, lua)
	if report.Wins != report.Runs || report.Won.Commands > mostCommands {
		t.Fatalf("%s\n%.6000s", strings.Join(sim.Lines(report), "\n"), trace)
	}
	return trace
}

func TestFetchesAKeyFromAnotherBranch(t *testing.T) {
	wins(t, 40, `campaign "c" { start = "hub", party = "solo" }
board "hub" { generate = { "rooms", width = 25, height = 13 }, gates = { { "east" }, { "west" } } }
board "east" { generate = { "plain", width = 11, height = 9 }, gates = { { "vault", key = "key" } } }
board "west" { generate = { "cave", width = 21, height = 13 }, spawn = { key = 1 } }
board "vault" { generate = { "plain", width = 9, height = 9 }, on_arrive = { ending = "won" } }
item "key" { type = "key" }`)
}

func TestReturnsToAQuestChoiceWithWhatItNeeds(t *testing.T) {
	wins(t, 25, `campaign "c" { start = "forge", party = "solo" }
board "forge" { generate = { "plain", width = 11, height = 9 }, gates = { { "mine" } }, spawn = { smith = 1 } }
board "mine" { generate = { "plain", width = 11, height = 9 }, spawn = { ore = 1 } }
item "ore" { quest = true }
creature "smith" { talk = { go = "smithy" } }
event "smithy" { choice "forge" { quest = true, cost = { ore = 1 }, ending = "won" }, choice "leave" {} }`)
}

func TestPlaysAParserAdventure(t *testing.T) {
	wins(t, 300, `campaign "c" { start = "porch", party = "solo", vars = { oiled = false, rung = false } }
board "porch" { links = { north = { "hall", key = "key" }, east = "shed" }, contents = { mat = 1 } }
board "shed" { links = { west = "porch" }, contents = { chest = 1 } }
board "hall" { links = { south = "porch", up = { "tower", when = function(g) return g.vars.oiled end } }, contents = { hatch = 1 } }
board "tower" { links = { down = "hall" }, contents = { bell = 1 } }
item "mat" { fixed = true, on = { lift = { "A key!", give = "key", remove = true } } }
item "chest" { fixed = true, container = true, closed = true, contents = { can = 1 } }
item "key" { type = "key" } item "can" {}
item "hatch" { fixed = true, on = { oil = { "It loosens.", set = { oiled = true } } } }
item "bell" { fixed = true, on = { ring = { ending = "won" } } }
verb "lift" { patterns = { "lift {thing}" } }
verb "ring" { patterns = { "ring {thing}" } }
verb "oil" { patterns = { "oil {thing} with {held}" } }`)
}

func TestFindsADoorWithNeitherPicture(t *testing.T) {
	for _, pictures := range []string{"map = false", "map = false, view = false", "view = false"} {
		wins(t, 250, `campaign "c" { start = "maze", party = "solo", without = { "explore", "go" }, `+pictures+` }
board "maze" { map = "#######\n#@#...#\n#.#.#.#\n#...#.D\n#######", legend = { ["@"] = { start = true }, D = { tile = "door" } } }
tile "door" { solid = true, opaque = true, glyph = "+", pattern = "door", bump = { ending = "won" } }`)
	}
}

func TestWieldsTheQuestWeaponAndDodges(t *testing.T) {
	trace := wins(t, 150, `campaign "c" { start = "pit" }
board "pit" { generate = { "plain", width = 17, height = 11, walls = 0 }, place = { { "spike", at = "near" }, { "axe", at = "near" }, { "giant", at = "far" } } }
item "spike" { type = "weapon", damage = "1d4+2", quest = true } item "axe" { type = "weapon", damage = "3d6" }
creature "giant" { type = "boss", hp = 40, hostile = true, resists = 100, weakness = "spike", defeated = { ending = "won" },
  act = function(g)
    if g.turn % 3 == 0 then g.self:signal { cells = { { g.row, g.col } }, damage = 99, all = true, miss = "It misses." } end
  end }`)
	if !strings.Contains(trace, "It misses.") {
		t.Errorf("nothing was dodged:\n%s", trace)
	}
}

func TestLeavesADeadlyGuardAlone(t *testing.T) {
	wins(t, 120, `campaign "c" { start = "hall" }
board "hall" { map = [[
#####################
#@..................>
#...................#
#...................#
#...................#
#...................#
#...................#
#...................#
#.........T.........#
#####################]], legend = { ["@"] = { start = true }, T = { creature = "troll" }, [">"] = { gate = "out" } } }
board "out" { generate = { "plain", width = 9, height = 9 }, on_arrive = { ending = "won" } }
creature "troll" { hp = 300, damage = 50, moves = "ambush" }`)
}

func TestGoesBackToABossThatItLostSightOf(t *testing.T) {
	dungeon, err := os.ReadFile("../scaffold/templates/dungeon/campaign.lua")
	if err != nil {
		t.Fatal(err)
	}
	// In one of these runs, a rat draws the party away from the only glimpse of the ringer.
	if report, _ := play(t, 100, string(dungeon)); report.Unfinished > 0 {
		t.Errorf("%s", strings.Join(sim.Lines(report), "\n"))
	}
}

func TestFightsWhatItShunnedWhenNothingElseIsLeft(t *testing.T) {
	wins(t, 150, `campaign "c" { start = "hall" }
board "hall" { map = "###########\n#@.......T#\n###########", legend = { ["@"] = { start = true }, T = { creature = "scarecrow" } } }
creature "scarecrow" { hp = 70, hostile = true, defeated = { ending = "won" } }`)
}

func TestLooksAfterTheParty(t *testing.T) {
	_, trace := play(t, 12, `campaign "c" { start = "den", recruiting = { kit = { tonic = 2, mail = 9, flask = 1 } }, vars = { dry = true } }
board "den" { generate = { "rooms", width = 41, height = 21 }, spawn = { wolf = 9, pedlar = 1 }, gates = { { "out" } } }
board "out" { generate = { "plain", width = 9, height = 9 }, on_arrive = { ending = "won" } }
creature "wolf" { hp = 10, damage = "1d5", moves = "chase" }
creature "pedlar" { talk = { go = "shop" } }
event "shop" { choice "buy" { offers = "sword", give = "sword" }, choice "brawl" { risky = true, die = true }, choice "leave" {} }
item "tonic" { type = "potion", heal = 6 } item "mail" { type = "armour", armour = 1, weight = 6 } item "sword" { type = "weapon", damage = "1d6" }
item "flask" { type = "potion", useful = function(g) return g.vars.dry end, use = { "Filled.", set = { dry = false } } }`)
	for _, deed := range []string{"signs on", "> lead ", "> rest", "uses the tonic", "Filled.", "wears the mail", "You drop the mail", "wields the sword", "> have ", "> wait"} {
		if !strings.Contains(trace, deed) {
			t.Errorf("no run had %q", deed)
		}
	}
}

func TestSteersACreatureByItsKeys(t *testing.T) {
	wins(t, 60, `campaign "c" { start = "pen", party = false, fog = false }
board "pen" { map = "#######\n#h....#\n#.###.#\n#...#g#\n#######", legend = { h = { creature = "hen" }, g = { item = "grain" } } }
creature "hen" {} item "grain" {}
for key, way in pairs { w = "north", a = "west", s = "south", d = "east" } do
  verb("hen_" .. way) { keys = key, exits = "won", run = function(g)
    local hen = g:find("hen")
    hen:step(way)
    if hen.row == 3 and hen.col == 5 then g:finish("won") end
  end }
end`)
}

func TestWinsTheExampleAdventure(t *testing.T) {
	source := library.Source{Path: filepath.Join("..", "..", "..", "docs", "examples", "lighthouse_post")}
	report, err := sim.Run(sim.Config{Source: source, Runs: 1, Seed: "1", Policy: sim.Careful})
	if err != nil || report.Wins != 1 {
		t.Fatalf("%v: %+v", err, report)
	}
}

func TestSparesASupplyThatRunsDown(t *testing.T) {
	const lua = `campaign "c" { start = "one", party = "solo", sight = 2, vars = { air = AIR },
  status = function(g) return "Air " .. g.vars.air end, on_turn = { add = { air = -1 } } }
board "one" { map = [[
#################>###################
#@..............?...................#
#################################...#
#####################################]], legend = { ["@"] = { start = true }, ["?"] = { event = "toll" }, [">"] = { gate = "out" } } }
board "out" { generate = { "plain", width = 9, height = 9 }, on_arrive = { ending = "won" } }
event "toll" { choice "blow" { "Blow", "Puff.", cost = { air = 5 }, quest = true }, choice "pass" {} }`
	short, shortTrace := play(t, 8, strings.Replace(lua, "AIR", "24", 1))
	ample, ampleTrace := play(t, 8, strings.Replace(lua, "AIR", "2000", 1))
	if short.Won.Turns > 20 || ample.Won.Turns < 40 || strings.Contains(shortTrace, "Puff.") || !strings.Contains(ampleTrace, "Puff.") {
		t.Errorf("short of air:\n%.1500s\nwith plenty:\n%.1500s", shortTrace, ampleTrace)
	}
}

func TestRunsFromADeadlyHunter(t *testing.T) {
	wins(t, 60, `campaign "c" { start = "hall", sight = 30 }
board "hall" { map = "####################\n#W....@............>\n####################",
  legend = { ["@"] = { start = true }, W = { creature = "wolf" }, [">"] = { gate = "out" } } }
board "out" { generate = { "plain", width = 9, height = 9 }, on_arrive = { ending = "won" } }
creature "wolf" { hp = 300, damage = 50, moves = "chase", speed = 110 }`)
}
