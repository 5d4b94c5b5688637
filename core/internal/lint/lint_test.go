package lint_test

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"gloam/core/internal/campaign"
	"gloam/core/internal/library"
	"gloam/core/internal/lint"
	"gloam/core/internal/script"
	"gloam/scripts"
)

// besides holds the files that lie beside campaign.lua.
var besides = fstest.MapFS{
	"map.txt":     {Data: []byte("\n####\n#..#\n#.x#\n####\n")},
	"helpers.lua": {Data: []byte("local M, seen = {}, {}\nfunction M.mark(id)\n  seen[id] = true\nend\nreturn M")},
}

func load(source string) (*script.Program, []campaign.Problem) {
	standard, _ := fs.Sub(scripts.Files, "std")
	files := maps.Clone(besides)
	files["campaign.lua"] = &fstest.MapFile{Data: []byte(source)}
	return script.Load(files, script.Options{Standard: standard, Checking: true})
}

// example is a campaign with the problems that it must have, each as the start of
// "line: message". Unless it declares them, it gets a campaign and the board "hall".
type example struct {
	source string
	want   []string
}

func has(source string, want ...string) example { return example{source, want} }

func expect(t *testing.T, examples ...example) {
	t.Helper()
	expectProblems(t, false, examples)
}

// expectPlayable is for errors that fail a check, but do not keep a campaign from being played.
func expectPlayable(t *testing.T, examples ...example) {
	t.Helper()
	expectProblems(t, true, examples)
}

func expectProblems(t *testing.T, playable bool, examples []example) {
	t.Helper()
	for _, e := range examples {
		source := e.source
		if !strings.Contains(source, `campaign "`) {
			source += "\n" + `campaign "c" { start = "hall", vars = { noise = 0, name = "" } }`
		}
		if !strings.Contains(source, `board "hall"`) {
			source += "\n" + `board "hall" {}`
		}
		program, problems := load(source)
		if len(problems) > 0 {
			t.Errorf("%s\ndoes not load: %v", e.source, problems)
			continue
		}
		problems = lint.Check(program)
		var got []string
		for _, problem := range problems {
			got = append(got, strings.TrimPrefix(problem.Error(), "campaign.lua:"))
		}
		if !slices.EqualFunc(got, e.want, strings.HasPrefix) {
			t.Errorf("%s\n got: %s\nwant: %s", e.source, strings.Join(got, "\n      "), strings.Join(e.want, "\n      "))
		}
		if errors := slices.DeleteFunc(problems, func(p campaign.Problem) bool { return p.Warning || playable }); !slices.Equal(errors, lint.Errors(program)) {
			t.Errorf("%s\nErrors gives %v, and Check %v", e.source, lint.Errors(program), errors)
		}
	}
}

func settings(fields string) string { return `campaign "c" { start = "hall", ` + fields + ` }` }

// inEvent is an event that the first board holds.
func inEvent(fields string) string {
	return `event "door" { ` + fields + " }\n" + `board "hall" { contents = "door" }`
}

func TestIDs(t *testing.T) {
	expect(t,
		has("item \"rope\" {}\nverb \"v\" {\n give = \"rpoe\" }", `3: there is no item "rpoe" (did you mean "rope"?)`),
		has(`verb "v" { give = "human" }`, `1: there is no item "human" (it is a race)`),
		has(`verb "v" { spawn = "x" }`, `1: there is no creature, item or event "x"`),
		has(`verb "v" { set = { nosie = 1 } }`, `1: the variable "nosie" is not declared in campaign.vars (did you mean "noise"?)`),
		has(`verb "v" { add = { name = 1 } }`, `1: warning: add needs a number`),
		has(`verb "v" { train = { strenght = 1 } }`, `1: there is no stat "strenght" (did you mean "strength"?)`),
		has(`verb "v" { boost = { armour = 1, luck = 1, armor = 1 } }`, `1: there is no stat or other boost "armor" (did you mean "armour"?)`),
		has(`verb "v" { draw = "night" }`, `1: no event is in the deck "night"`),
		has(`verb "v" { go = ".in" }`, `1: ".in" is a step, but this is not inside an event`),
		has(`verb "pull" {} item "i" { on = { pull = "", take = "", tkae = "" } }`, `1: there is no verb "tkae" (did you mean "take"?)`),
		has(inEvent(`choice "a" { go = ".insde" }, choice "b" { go = ".inside" }, step "inside" {}`), `1: the event "door" has no step "insde" (did you mean "inside"?)`),
		has(inEvent(`choice "a" { go = "inside" }, choice "b" { go = ".inside" }, step "inside" {}`), `1: there is no event "inside" (a step of this event is written ".inside")`),
		has(`item "bat" {} creature "bat" {} verb "v" { spawn = "bat" }`, `1: "bat" is both a creature and an item`),
		has(`item "bat" {} creature "bat" {} verb "v" { give = "bat", fight = "bat" }`),
		has(`item "noise" {} `+inEvent(`choice "a" { cost = "noise" }`), `1: "noise" is both an item and a variable`),
		has(`migration "m" { set = { old = false }, run = function(g) g.vars.old = nil end }`),
		has(`item "a" { was = "b" } item "b" {}`, `1: warning: the item "a" was "b", which is still declared`),
	)
}

func TestSettings(t *testing.T) {
	expect(t,
		has(`campaign "c" {}`, `1: the campaign needs a start`),
		has(`campaign "c" { start = "hal" }`, `1: there is no board or event "hal" (did you mean "hall"?)`),
		has(`campaign "c" { start = "e", on_start = { travel = "hall" } } event "e" {}`, `1: the start event "e" neither asks`),
		has(settings(`api = 3`), `1: the campaign is written for api 3`),
		has(settings("\nwithout = { 'explor', 'save', 'undo' }"), `2: save cannot be`, `2: there is no built-in command "explor" to switch off (did you mean "explore"?)`),
		has(settings(`glyphs = { food = "ab", key = "塔", wall = "█" }`), `1: the glyph for food`, `1: the glyph for key`),
		has(settings(`bindings = { spcae = "wait", x = "" }`), `1: "spcae" is not a key (did you mean "space"?)`),
		has(settings(`vars = { new = 1 }, renamed_vars = { old = "new" }`), `1: renamed_vars is { new = "old" }`),
		has(settings(`secret = { "Ta-da." }`), `1: the secret needs a code`),
		has(`race "r" { weight = 0 } calling "k" { weight = 0 } `+settings(""), `1: a party needs at least one calling`, `1: a party needs at least one race`),
		has(`race "r" { young = 80 }`, `1: warning: the race "r" is young at 80 but old at 66`),
		has(`verb "v" { keys = "F1" }`, `1: "F1" is not a key`),
		has("verb \"v\" {\npatterns = \"pull {thnig}\" }", `2: pattern "pull {thnig}": unknown slot`),
		has(`verb "save" {}`, `1: warning: "save" always means the built-in command`),
		has(`option "o" { ask = true }`, `1: the option "o" needs values`),
		has(`trait "t" {} option "o" { trait = "t", min = 1, max = 2 }`, `1: the option "o" needs values`),
		has(`option "o" { values = "a", max = 3 }`, `1: the option "o" can have values, or min and max`),
		has(`option "o" { min = 3, max = 1 }`, `1: the option "o" has a min of 3`),
		has(`option "o" { min = 1, max = 3, default = 1.5 }`, `1: the default of the option "o" must be a whole number from 1 to 3`),
		has(`option "o" { values = { "a", "b" }, default = "c" }`, `1: the default of the option "o" must be a or b`),
		has(`option "o" { default = true }`, `1: the option "o" is free text`),
		has(`trait "a" { requires = "b" } trait "b" { requires = "a" }`, `1: warning: the trait "a" requires itself`, `1: warning: the trait "b"`),
	)
}

func TestStory(t *testing.T) {
	const results, round = `success = "", partial = "", fail = ""`, `round = function() end`
	expect(t,
		has(inEvent(`choice "a" { check = { "strength", "luck" }, success = "" }`), `1: the choice "a" has a check, so it needs fail`),
		has(inEvent(`choice "a" { check = "strength", `+results+` }`), `1: a check needs two stats`),
		has(inEvent(`choice "a" { success = "" }`), `1: the choice "a" has results but no check`),
		has(settings(`party = false`)+inEvent(`choice "a" { check = { "luck", "luck" }, `+results+` }`), `1: a check needs a party`),
		has(inEvent(`ask = "?"`), `1: this step has ask, so it needs answered`),
		has(inEvent(`go = ".s", step "s" { answered = "" }`), `1: this step has answered, so it needs ask`),
		has(inEvent(`ask = "?", answered = "", choice "a" {}`), `1: this step can have ask or choices`),
		has(inEvent(`travel = "hall", choice "a" {}`), `1: warning: this step has an exit of its own`),
		has(`verb "v" { fight = { won = "" } }`, `1: this fight names no creatures`),
		has(`puzzle "p" {}`, `1: the puzzle "p" needs round`),
		has(`puzzle "p" { params = { n = { min = 1, max = 3 } }, `+round+` }`, `1: the parameter "n" needs min <= default <= max`),
		has(`puzzle "p" { params = { size = { max = 3 } }, levels = { {}, { { size = 4, szie = 1 } } }, `+round+` }`,
			`1: at level 2.1, size must be`, `1: level 1 of the puzzle "p" has no sublevels`, `1: the puzzle "p" has no parameter "szie" (did you mean "size"?)`),
		has(`verb "v" { puzzle = { level = 1 } }`, `1: this exit names no puzzle`),
		has(`puzzle "p" { params = { n = {} }, `+round+` } verb "v" { puzzle = { "p", level = 2, params = { n = "x" } } }`,
			`1: the parameter "n" must be a number`, `1: warning: the puzzle "p" has no levels`),
		has(`puzzle "p" { solved = { go = ".after" }, `+round+` } `+inEvent(`puzzle = "p", step "after" {}`)),
	)
}

func TestThings(t *testing.T) {
	expect(t,
		has(`item "a" { contents = "b" } item "b" { contents = "a" }`, `1: the item "a" contains itself`, `1: the item "b"`),
		has(`item "a" { on = { rub = "x", pet = "y" } }`, `1: there is no verb "pet" (what the player types as "pet" is answered by "touch")`, `1: there is no verb "rub" (what the player types as "rub" is answered by "touch")`),
		has(`board "a" { links = { up = "b" } } board "b" {} creature "c" { route = { "a", "b" } }`, `1: warning: no links lead from "b" to "a"`, `1: warning: nothing that play`, `1: warning: nothing that play`),
		has(`creature "c" { stats = { strength = 21 } }`, `1: a stat runs from 0 to 20`),
		has(`verb "v" { join = { stats = { luck = -1 } } }`, `1: a stat runs from 0 to 20`),
		has(`creature "c" { shape = { ("x"):rep(513) } }`, `1: the shape of "c" is larger than any board`),
		has(`creature "c" { shape = "x塔" }`, `1: each character of a shape must be one column wide`),
		has("creature \"c\" { phases = {\n{ below = 20 },\n{ below = 50 },\n{} } }", `3: warning: phases begin in order`, `4: a phase needs below`),
		has(`skill "s" { stats = "luck", cost = { mana = -1 } }`, `1: the skill "s" cannot cost -1 mana`, `1: the skill "s" needs two stats`),
		has(`quirk "q" { constitution = { 5 } }`, `1: a quirk's constitution must be { low, high }`),
		has(`sprite "s" { pixels = "*e+e.", palette = { eye = "red" } }`, `1: a palette's key must be one ASCII character`, `1: the pixel "e" is not in the palette`),
		has(`sprite "s" { pixels = "█", palette = { ["█"] = "red" } }`, `1: a palette's key must be one ASCII character, not "█"`),
		has(`sprite "s" { png = "map.txt" }`, `1: the png of the sprite "s" is not a PNG file`),
		has(`sprite "s" {}`, `1: warning: the sprite "s" has no pixels`),
	)
}

func TestBoards(t *testing.T) {
	hall := func(fields string) string { return `board "hall" { ` + fields + ` }` }
	drawn := func(legend string, rows ...string) string {
		return hall("legend = { ['@'] = { start = true }, " + legend + " }, map = [[\n  " + strings.Join(rows, "\n  ") + "\n]]")
	}
	const giant = `creature "giant" { shape = { "xxxx", "xxxx" } } `
	expect(t,
		has(drawn("", "####", "#@.#", "#xx#"), `4: "x" is not in the legend of the board "hall"`),
		has(hall(`map = "map.txt"`), `1: warning: the map of "hall" has no start`, `map.txt:4: "x" is not in the legend`),
		has(hall(`map = { "@.", ".?" }, legend = { ["@"] = { start = true } }`), `1: "?" is not in the legend`),
		has(drawn("", "@.", ".@"), `3: warning: the board "hall" has more than one start`),
		has(drawn("", "###.", "#@#.", "###."), `3: warning: the start of "hall" has walls all round it`),
		has(hall(`map = { "s." }, legend = { s = { start = true, tile = "wall" } }`), `1: the start is in a wall`),
		has(hall(`generate = "cave", floor = "wall"`), `1: the floor of "hall" is the solid tile "wall"`),
		has(drawn(`ab = {}`, "@."), `1: a legend's key must be one character`),
		has(drawn(`g = { gate = "hall", start = true }`, ".g"), `1: a gate stands in the wall`),
		has(drawn(`g = { one_way = true }`, "@g"), `1: key, when, blocked and one_way are for a gate`),
		has(drawn(`g = { gate = "hall" }`, "@."), `1: warning: the gate "g" is in the legend of "hall", but not in its map`),
		has(hall(`map = ""`), `1: the map of "hall" has no rows`),
		has(hall(`map = {}`), `1: the map of "hall" has no rows`),
		has(hall(`map = { ("."):rep(513) }`), `1: the map is 513 x 1, past the limit`),
		has(giant+drawn(`G = { creature = "giant" }`, "@.....", "..G...", "....#."), `3: "giant" needs 4 x 2 cells of floor`),
		has(giant+drawn(`G = { creature = "giant" }`, "@.....", "..G...", "......")),
		has(giant+hall(`generate = { "cave", width = 5, height = 5 }, spawn = "giant"`), `1: the board "hall" cannot be made`),
		has(`item "i" {} `+hall(`generate = { "plain", width = 5, height = 5 }, spawn = { i = 50 }`), `1: the board "hall" cannot be made: there is no room left for "i"`),
		has(`item "i" {} `+hall(`generate = "plain", spawn = { i = 10001 }`), `1: at most 10000 of "i"`),
		has(`item "i" {} `+hall(`generate = "plain", place = { "i" }`)),
		has(hall(`generate = "caev"`), `1: the board "hall" cannot be made: unknown generator "caev" (did you mean "cave"?)`),
		has(hall(`generate = "cave", map = { "@." }, legend = { ["@"] = { start = true } }`), `1: the board "hall" can have map or generate`),
		has(hall(`generate = "cave", terrain = { floor = 101 }`), `1: terrain is a percentage`),
		has(hall(`generate = "cave", place = { { at = "far" } }`), `1: this place names nothing`),
		has(hall(`generate = "cave", links = { up = "hall" }`), `1: the board "hall" has a grid`),
		has(hall(`map = { "@." }, legend = { ["@"] = { start = true } }, gates = { "hall" }`), `1: gates are for a generated board`),
		has(hall(`gates = { "hall" }`), `1: the board "hall" has no map or generate, so it is a room`),
		has(hall(`spawn = "wall"`), `1: the room "hall" has no grid`),
		has(hall("links = {\nnoth = \"hall\" }"), `2: "noth" is not a direction (did you mean "north"?)`),
		has(hall(`links = { up = { name = "stair" } }`), `1: this way out names no board`),
	)
}

func TestReach(t *testing.T) {
	const lost = ": warning: nothing that play can reach leads to the "
	const locked = `item "key" {} board "hall" { links = { up = { "attic", key = "key" } } }` + "\n"
	expect(t,
		has("board \"attic\" { name = \"attic\", on_arrive = { ending = \"won\" } }\nending \"won\" {}", "1"+lost+`board "attic"`, "2"+lost+`ending "won"`),
		has(`creature "boss" { defeated = { ending = "won" } } ending "won" {}`, "1"+lost+`ending "won"`),
		has(`event "e" { step "s" {} } test "t" { at = "e" } verb "v" { when = function(g) return g:opened("e") > 0 end }`, "1"+lost+`event "e"`),
		has(inEvent("choice \"a\" {},\nstep \"s\" { go = \".t\" },\nstep \"t\" { go = \".s\" }"), "2"+lost+`step "s" of "door"`, "3"+lost+`step "t"`),
		has(inEvent(`run = function(g) g:go(".s") end, step "s" {}`)),
		has(inEvent(`exits = { ".s1" }, run = function(g) g:go(".s" .. 1) end, step "s1" {}`)),
		has(`ending "won" {} verb "v" { run = function(g) g:finish("won") end }`),
		has("ending \"won\" {} -- g:finish(\"won\")\n--[[ \n\"won\" ]]", "1"+lost+`ending "won"`),
		has(`board "b1" {} verb "v" { exits = "b1", run = function(g) g:travel("b" .. 1) end }`),
		has("event \"e\" { deck = \"night\" }\nboard \"hall\" { deck = \"night\" }"),
		has(`event "e" { deck = "night" }`, "1"+lost+`event "e"`),
		has("event \"e\" {}\nverb \"v\" { spawn = function() return { e = 2 } end }"),
		has(`event "e" { step "s" { ending = "won" } } ending "won" {}`+"\n"+`verb "v" { go = "e.s" }`),
		has(locked+`board "attic" {} verb "v" { take = "key" }`, `1: warning: nothing gives the key "key"`, attic),
		has(locked+`board "attic" { contents = "key" } verb "v" { travel = "attic" }`),
		has(locked+"board \"attic\" { contents = \"key\" }\nverb \"v\" { run = function(g) g:give(\"key\") end }"),
	)
}

func TestPlaceholders(t *testing.T) {
	expect(t,
		has("verb \"v\" { [[{member} {noise} {1, 2} { a } {}\n| {drawn}\n{nosie}]] }", `3: warning: {nosie} is no variable, option or context field, so it is shown as it stands (did you mean "noise"?)`),
		has(`verb "v" { "{g.vars.noise}" }`, `1: warning: {g.vars.noise} is no variable, option or context field, so it is shown as it stands (did you mean "noise"?)`),
		has(`verb "v" { "{tool} {creature}", patterns = "hit {creature} with {tool:held}" }`),
		has(`verb "v" { run = function(g) g:say("{laeder}") end }`, `1: warning: {laeder}`),
	)
}

func TestCode(t *testing.T) {
	run := func(code string) string { return `verb "v" { run = function(g, c) ` + code + ` end }` }
	expect(t,
		has(run(`g:sya("x")`), `1: warning: g has no field or method "sya" (did you mean "say"?)`),
		has(run(`return g.noise`), `1: warning: g has no field or method "noise" (did you mean "g.vars.noise"?)`),
		has(run(`return g.leader.hpp, g.self.hp, g.self.visits, g.party.n`), `1: warning: g.leader has no field or method "hpp"`),
		has(run(`g.say("x") g.say(g, "x")`), `1: warning: say is a method: call it with a colon`),
		has(run(`g.turn = 1 g.display.sight = 1`), `1: warning: g.turn cannot be assigned`),
		has(run(`g:turn()`), `1: warning: g.turn is a field`),
		has(run(`g.vars.nosie = g.vars.noise`), `1: warning: the variable "nosie" is not declared in campaign.vars (did you mean "noise"?)`),
		has(run(`return g.options.size`), `1: warning: there is no option "size"`),
		has(run(`return g.legacy.vars.best`), `1: warning: the variable "best" is not declared in campaign.legacy_vars`),
		has(run(`g:give("rope") g:travel("hall")`), `1: warning: there is no item "rope"`),
		has(run(`g.member:test("luck", "wit", 1) g.member:has("elf")`), `1: warning: there is no stat "wit"`),
		has(run(`g:spawn("imp")`), `1: warning: there is no creature, item or event "imp"`),
		has(run(`g:record("best", 1)`), `1: warning: there is no record "best"`),
		has(run(`g:go(".x")`), `1: warning: no event has a step "x"`),
		has(run(`g:roll("2x6")`), `1: warning: roll: `),
		has(`puzzle "p" { round = function(rng) rng:itn(1, 2) end }`, `1: warning: rng has no field or method "itn"`),
		has(run(`return tostrnig(1)`), `1: warning: there is no global "tostrnig" (did you mean "tostring"?)`),
		has(run(`return noise`), `1: warning: there is no global "noise" (did you mean "g.vars.noise"?)`),
		has(`item "i" { type = weapon }`, `1: warning: there is no global "weapon"`),
		has(`verb "v" { run = function() g.vars.noise = 1 end }`, `1: warning: g is not a global`),
	)
}

func TestHiddenState(t *testing.T) {
	const hidden = `: warning: this changes the file-level local `
	expect(t,
		has(`count = 0 verb "v" { run = function() count = count + 1 end }`, `1: warning: assigning the global "count"`),
		has(`seen = {} verb "v" { run = function() seen.x = true end }`, `1: warning: this changes the global "seen"`),
		has("local n = 0\nverb \"v\" { run = function()\n if n then n = n + 1 end\nend }", "3"+hidden+`"n"`),
		has("local log = {}\nlocal function add(x)\n table.insert(log, x)\nend\nlocal outer = function() add(1) end\nverb \"v\" { run = function() outer() end }", "3"+hidden+`"log"`),
		has("local helpers = require 'helpers'\nverb \"v\" { run = function() helpers.mark('x') end }", "helpers.lua:3"+hidden+`"seen"`),
		has("local helpers = require 'helpers'\nhelpers.mark('x')"),
		has("local all = {}\nlocal function keep(id) all[#all + 1] = id end\nlocal function make(id)\n keep(id)\n verb(id) { run = function() return #all end }\nend\nmake('v')"),
		has("local t = {}\nverb \"v\" { run = function()\n local t = {}\n t.x = [[end]]\nend }\nlocal function fill() t.y = 1 end\nfill()"),
	)
}

func BenchmarkLargestBuiltIn(b *testing.B) {
	loaded, _, err := library.Source{BuiltIn: library.Default}.Check()
	if loaded == nil {
		b.Fatal(err)
	}
	for name, check := range map[string]func(*script.Program) []campaign.Problem{"Check": lint.Check, "Errors": lint.Errors} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				check(loaded.Program)
			}
		})
	}
}

func TestAFieldOfAnotherSystemPointsToGloams(t *testing.T) {
	for fields, want := range map[string]string{
		`description = "x"`: "the first value", "openable = true": "closed = true", "lit = true": "light = true",
		"on = { push = { once = true } }": `this answer has no field "once"`,
	} {
		if _, problems := load(`item "a" { ` + fields + ` }`); !strings.Contains(fmt.Sprint(problems), want) {
			t.Errorf("%s gives %v, want %q", fields, problems, want)
		}
	}
}
