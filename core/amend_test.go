package core_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gloam/core"
	"gloam/core/internal/campaign"
)

// inn is a campaign for mods to extend.
const inn = `local till = require "lib.till"
campaign "inn" {
  api = 2, start = "bar", party = "solo", vars = { log = "", coins = 0 },
  on_turn = function(g) g.vars.log = g.vars.log .. "inn;" end,
  status = function() return "At the inn" end,
  score = function() return 10 end,
  points = function() return 3 end,
}
board "bar" { map = "########\n#@.....#\n########", legend = { ["@"] = { start = true } }, spawn = { mug = 1 }, deck = "gossip", every = 9999 }
require "items"
creature "cat" { hp = 3, on = { pat = "It purrs." } }
verb "pat" { patterns = "pat {thing}" }
verb "retire_rich" { words = "sell up", ending = "rich" }
ending "rich" { "You sell up.", win = true }
trait "regular" { "They know your name.", cost = 1 }
event "barman" {
  "He waits.", deck = "gossip",
  choice "buy" { "Buy a mug", give = "mug", run = till.ring(1), go = ".thanks" },
  choice "hide" { "Hide", when = function() return false end },
  step "thanks" { "He nods." },
}
`

// written makes a folder of files, given as name, contents and so on.
func written(t testing.TB, folder string, files ...string) string {
	t.Helper()
	for file := range slices.Chunk(files, 2) {
		name := filepath.Join(folder, file[0])
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(file[1]), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.ToSlash(folder)
}

func writeInn(t testing.TB, folder string) string {
	return written(t, folder, "campaign.lua", inn, "items.lua", `item "mug" { aliases = "cup" }`, "sign.txt", "No credit.",
		"lib/till.lua", `return { ring = function(n) return function(g) g.vars.coins = g.vars.coins + n end end }`)
}

// modOfInn has its declaration on line 1, and the rest from line 2.
func modOfInn(t testing.TB, folder, id, lua string, more ...string) string {
	return written(t, filepath.Join(folder, id), append(more, "mod.lua", `mod "`+id+`" { extends = "inn", api = 2 }`+"\n"+lua)...)
}

// requireModded fails on an error or a failed test, and returns how many tests ran.
func requireModded(t *testing.T, game string, mods ...string) int {
	t.Helper()
	results, err := core.TestWith(game, core.TestOptions{}, mods...)
	if err != nil {
		t.Fatal(err)
	}
	for _, result := range results {
		if len(result.Failures) > 0 {
			t.Errorf("%s: %+v\n%s", result.Name, result.Failures, strings.Join(result.Played, "\n"))
		}
	}
	return len(results)
}

func TestAmending(t *testing.T) {
	const things = `local function count(g, id) return #g.board:items(id) end `
	for name, c := range map[string]struct{ lua, test string }{
		"a spawn list grows": {
			things + `item "fork" {} amend.board "bar" { spawn = { fork = 2 } }`,
			`expect = { holds = function(g) return count(g, "mug") == 1 and count(g, "fork") == 2 end }`},
		"an amount is replaced": {
			things + `amend.board "bar" { spawn = { mug = 3 } }`, `expect = { holds = function(g) return count(g, "mug") == 3 end }`},
		"false empties": {
			things + `amend.board "bar" { spawn = false }`, `expect = { holds = function(g) return count(g, "mug") == 0 end }`},
		"functions of counts all give": {
			things + `for _ = 1, 2 do amend.board "bar" { spawn = function() return "mug" end } end`,
			`expect = { holds = function(g) return count(g, "mug") == 3 end }`},
		"an outcome follows the one there": {
			`amend.campaign { on_turn = function(g) g.vars.log = g.vars.log .. "mod;" end }`, `play = { "wait" }, expect = { vars = { log = "inn;mod;" } }`},
		"status lines are listed": {
			`amend.campaign "inn" { status = function() return { "Modded" } end }`, `expect = { status = { "At the inn", "Modded" } }`},
		"a function gets the earlier answer": {
			`amend.campaign { score = function(_, _, before) return before + 32 end }`, `play = { "stats" }, expect = { text = "42" }`},
		"nil keeps the earlier answer": {`amend.campaign { score = function() end }`, `play = { "stats" }, expect = { text = "10" }`},
		"a function that takes the place of something is asked first": {
			`amend.campaign { input = function(_, c) return (c.line == "go" or c.line == "doze") and "wait" or nil end }
			 amend.campaign { input = function(_, c) return c.line == "go" and "sell up" or nil end }`,
			`play = { "doze", "go" }, expect = { vars = { log = "inn;" }, ending = "rich" }`},
		"a table in a variable grows": {
			`amend.campaign { vars = { shop = { "ale", prices = { ale = 1, pie = 2 } } } } amend.campaign { vars = { shop = { "pie", prices = { pie = 3 } } } }`,
			`expect = { vars = { shop = { "ale", "pie", prices = { ale = 1, pie = 3 } } } }`},
		"a topic is added, and another amended": {
			`amend.creature "cat" { topics = { mice = "Gone." } } amend.board "bar" { spawn = "cat" }
			 amend.creature "cat" { topics = { milk = "Yes.", mice = { words = "rodents" } } }`,
			`play = { "ask cat about rodents", "ask cat about milk" }, expect = { text = { "Gone.", "Yes." } }`},
		"a condition is amended": {
			`condition "tipsy" { lasts = 9, on_turn = { add = { coins = 1 } } } amend.condition "tipsy" { on_turn = { add = { coins = 10 } } }`,
			`before = { inflict = "tipsy" }, play = { "wait" }, expect = { vars = { coins = 11 } }`},
		"words are replaced": {
			`messages { taken = "You pocket {thing}." } vocabulary { take = "nab {thing+}" }`, `play = { "nab mug" }, expect = { text = "You pocket the mug." }`},
		"variables merge": {`amend.campaign { vars = { tab = 5 } }`, `expect = { vars = { tab = 5, coins = 0 } }`},
		"words are added": {
			`amend.item "mug" { aliases = "tankard" }`, `before = { give = "mug" }, play = { "examine cup", "drop tankard" }, expect = { inventory = { mug = 0 } }`},
		"an answer to a verb is added to": {
			`amend.creature "cat" { on = { pat = "It bites." } } amend.board "bar" { spawn = "cat" }`, `play = { "pat cat" }, expect = { text = { "It purrs.", "It bites." } }`},
		"a choice is added": {
			`amend.event "barman" { choice "tip" { "Tip him", add = { coins = 7 } } }`, `at = "barman", play = { "tip" }, expect = { vars = { coins = 7 } }`},
		"a choice is amended, and both its functions run": {
			`amend.event "barman" { choice "buy" { run = require("lib/till").ring(10) } }`,
			`at = "barman", play = { "buy" }, expect = { vars = { coins = 11 }, inventory = { mug = 1 }, text = "He nods." }`},
		"an exit takes the place of another": {
			`amend.event "barman" { choice "buy" { ending = "rich" } }`, `at = "barman", play = { "buy" }, expect = { ending = "rich", not_text = "He nods." }`},
		"both conditions must hold": {
			`amend.event "barman" { choice "hide" { when = function() return true end } }`, `at = "barman", play = { "hide" }, expect = { refused = true }`},
		"a deck grows": {
			`event "rumour" { "Psst.", deck = "gossip", weight = 1000000 }`, `before = { draw = "gossip" }, expect = { text = "Psst." }`},
		"what is like it follows": {
			`amend.item "mug" { "Chipped." } item "stein" { like = "mug" }`, `before = { give = "stein" }, play = { "examine stein" }, expect = { text = "Chipped." }`},
		"like its own id replaces a field": {
			things + `item "fork" {} board "bar" { like = "bar", spawn = "fork" }`,
			`expect = { holds = function(g) return count(g, "mug") == 0 and count(g, "fork") == 1 end }`},
		"a replaced event leaves no strays": {`event "barman" { "Closed.", deck = "gossip" }`, `at = "barman", expect = { text = "Closed." }`},
		"a standard definition is amended":  {`amend.tile "floor" { enter = "Creak." }`, `play = { "east" }, expect = { text = "Creak." }`},
		"files are the mod's, and else the campaign's": {
			`require "items" event "signs" { read "sign.txt" .. read "own.txt" }`,
			`before = { give = { "mug", "spoon" } }, at = "signs", expect = { text = "No credit.Ours." }`},
	} {
		t.Run(name, func(t *testing.T) {
			folder := t.TempDir()
			mod := modOfInn(t, folder, "extra", c.lua+"\ntest \"it\" { "+c.test+" }", "items.lua", `item "spoon" {}`, "own.txt", "Ours.")
			if ran := requireModded(t, writeInn(t, filepath.Join(folder, "inn")), mod); ran != 1 {
				t.Errorf("%d tests ran", ran)
			}
		})
	}
}

// Every field that a shipped campaign uses can be given by an amendment, to the same effect.
func TestDeclaringEmptyAndAmendingComesToTheSame(t *testing.T) {
	kinds := []string{"campaign"}
	for _, kind := range new(campaign.Campaign).Kinds() {
		kinds = append(kinds, kind.Name)
	}
	split := strings.ReplaceAll(`for kind in ("`+strings.Join(kinds, " ")+`"):gmatch("%S+") do
	  local declare = _G[kind]
	  _G[kind] = function(id) return function(fields)
	    if fields.like or fields.was then return declare(id)(fields) end
	    declare(id) { api = fields.api }
	    fields.api = nil
	    amend[kind](id)(fields)
	  end end
	end `, "\n", " ")
	examples, _ := filepath.Glob("../docs/examples/*/campaign.lua")
	for _, name := range append(everyCampaign(t), examples...) {
		t.Run(filepath.Base(strings.TrimSuffix(name, "campaign.lua")), func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			if err := core.NewCopy(folder, name); err != nil {
				t.Fatal(err)
			}
			main, _ := os.ReadFile(filepath.Join(folder, "campaign.lua"))
			if requireModded(t, written(t, folder, "campaign.lua", split+string(main))) == 0 {
				t.Error("no test ran")
			}
		})
	}
}

func TestMistakesAndClashesOfMods(t *testing.T) {
	const fine = "-- nothing"
	for _, c := range []struct{ first, second, want string }{
		{`amend.creature "cat" { hp = 4 }`, "\n" + `amend.creature "cat" { hp = 5 }`,
			cmp.Or(regexp.MustCompile(`b/mod.lua:.*`).FindString(manualPage(t, "mods")), "an example in the manual")},
		{`amend.board "bar" { spawn = { mug = 2 } }`, `amend.board "bar" { spawn = { mug = 3 } }`, `warning: spawn.mug of the board "bar" is also changed`},
		{`amend.board "bar" { spawn = "cat" }`, `amend.board "bar" { spawn = false }`, `warning: spawn of the board "bar" is also changed`},
		{`amend.campaign { on_turn = "A." }`, `amend.campaign { on_turn = false }`, `warning: on_turn of the campaign "inn" is also changed`},
		{`amend.campaign { vars = { n = 1 } }`, `amend.campaign { vars = { n = 2 } }`, `warning: vars.n of the campaign "inn" is also changed`},
		{`amend.item "mug" { weight = 2 }`, `item "mug" { like = "mug", weight = 3 }`, `warning: weight of the item "mug" is also changed`},
		{`amend.item "mug" { weight = 2 }`, `item "mug" {}`, `b/mod.lua:2: warning: the item "mug" is also changed by the mod "a", at a/mod.lua:2`},
		{`trait "x" { "A.", cost = 1 }`, `trait "x" { "B.", cost = 1 }`, `warning: the trait "x" is also changed`},
		{`amend.event "barman" { choice "tip" { "Tip" } }`, `amend.event "barman" { choice "tip" { "Pay" } }`, `of the event "barman" is also changed`},
		{`function helper() end`, "\nfunction helper() end", `b/mod.lua:3: warning: the global "helper" is also changed by the mod "a", at a/mod.lua:2`},
		{`amend.campaign { vars = { t = { n = 1 } } }`, `amend.campaign { vars = { t = { n = 2 } } }`, `warning: vars.t.n of the campaign "inn" is also changed`},
		{`amend.campaign { vars = { t = { 1, n = 1 } } }`, `amend.campaign { vars = { t = { 2, m = 2 } } }`, ""},
		{`amend.skill "heave" { stats = { "wisdom", "spirit" } }`, fine, ""},
		{`messages { taken = "A." }`, `messages { taken = "B." }`, `warning: the message "taken" is also changed`},
		{`amend.board "bar" { spawn = "cat" }`, `amend.board "bar" { spawn = { mug = 2 } }`, ""},
		{`amend.campaign { on_turn = "A." }`, `amend.campaign { on_turn = "B." }`, ""},
		{`amend.creature "cat" { hp = 4 } amend.creature "cat" { hp = 5 }`, `amend.creature "cat" { sight = 2 }`, ""},
		{`trait "x" { "A.", cost = 1 }`, `amend.trait "x" { cost = 2 }`, ""},
		{fine, `item "mug" {}`, `b/mod.lua:2: warning: this replaces the item "mug" of the campaign, at inn/items.lua:1`},
		{`amend.trait "x" { cost = 2 }`, `trait "x" { "A.", cost = 1 }`, `a/mod.lua:2: there is no trait "x" to amend`},
		{fine, `amend.board "barr" {}`, `b/mod.lua:2: there is no board "barr" to amend (did you mean "bar"?)`},
		{fine, `amend.bord "bar" {}`, `there is no kind of declaration "bord" to amend (did you mean "board"?)`},
		{fine, "amend.board \"bar\" {\n spwn = {} }", `b/mod.lua:3: this board has no field "spwn" (did you mean "spawn"?)`},
		{fine, `amend.board "bar" { spawn = "dog" }`, `b/mod.lua:2: `},
		{fine, `amend.campaign { api = 1 }`, `api cannot be amended`},
		{fine, `campaign "other" {}`, `a mod cannot declare a campaign`},
		{fine, `mod "again" { extends = "inn" }`, `there can be only one mod declaration`},
		{fine, `require "lib.til"`, `neither the mod nor its campaign has a file "lib/til.lua" (did you mean "lib/till.lua"?)`},
		{fine, `read "../a/mod.lua"`, `is outside the mod`},
		{fine, `io.open("x")`, `b/mod.lua:2: `},
		{fine, `while true do end`, `b/mod.lua:2: `},
		{fine, `for _ = 1, 10001 do amend.item "mug" {} end`, `past the limit of 10,000 amendments`},
		{fine, `local t = {} t.cases = { t } amend.event "barman" (t)`, `does one hold itself?`},
	} {
		t.Chdir(t.TempDir())
		problems, err := core.CheckWith(writeInn(t, "inn"), modOfInn(t, ".", "a", c.first), modOfInn(t, ".", "b", c.second))
		problems = slices.DeleteFunc(problems, func(p core.Problem) bool { return strings.HasPrefix(p.File, "inn/") })
		if got := fmt.Sprint(problems); err != nil || !strings.Contains(got, c.want) || c.want == "" && len(problems) > 0 {
			t.Errorf("%s, then %s: got %s and %v, want %q", c.first, c.second, got, err, c.want)
		}
	}
}

func TestAModSaysWhatItIs(t *testing.T) {
	for lua, want := range map[string]string{
		`item "fork" {}`:                        "there is no mod declaration",
		`mod "m" {}`:                            `must say which campaign it is for: extends = "inn"`,
		`mod "m" { extends = "tavern" }`:        `extends the campaign "tavern", not "inn"`,
		`mod "m" { extends = "inn", api = 99 }`: "written for api 99",
		`local ale = require "lib.ale" local n = ale.pour(1).x mod "m" { extends = "tavern" }`: `extends the campaign "tavern", not "inn"`,
	} {
		problems, err := core.CheckWith(writeInn(t, t.TempDir()), folderWith(t, "mod.lua", lua))
		if got := fmt.Sprint(problems); err != nil || !strings.Contains(got, want) {
			t.Errorf("%s: got %s and %v, want %q", lua, got, err, want)
		}
	}
}

func TestACampaignKeepsItsOwnGlobalsCalledModAndAmend(t *testing.T) {
	game := folderWith(t, "campaign.lua", `assert(mod == nil)
		function mod(a, b) return a % b end
		amend, timer = amend or "mine", (timer or 0) + 1
		campaign "inn" { start = "bar", party = "solo", status = function() return amend .. mod(7, 4) end }
		board "bar" { "Empty." }`)
	requireModded(t, game, modOfInn(t, t.TempDir(), "extra", `amend.board "bar" { "Full." } test "it" { expect = { status = "mine3", text = "Full." } }`))
}
