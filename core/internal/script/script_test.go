package script_test

import (
	"strings"
	"testing"

	"gloam/core/internal/playtest"
)

func TestVariablesRoundTripExactly(t *testing.T) {
	g := playtest.Saved(t, playtest.Hall+`
local function sample(g)
  return { 1, 2, [10] = "ten", [-1.5] = true, [true] = { {}, { "deep" } }, bytes = "\0\255\27", tiny = 5e-324, big = 2 ^ 63, who = g.leader, where = g.board }
end
local function same(a, b)
  if type(a) ~= "table" or type(b) ~= "table" then return a == b end
  for key, value in pairs(a) do if not same(value, b[key]) then return false end end
  for key in pairs(b) do if a[key] == nil then return false end end
  return true
end
verb "store" { run = function(g) g.vars.list = sample(g) g.leader.vars.own = sample(g) end }
verb "compare" { run = function(g) g:say(tostring(same(g.vars.list, sample(g)) and same(g.leader.vars.own, sample(g)))) end }`)
	hash := g.Play("store").Turn.Hash
	if err := g.Restart(); err != nil || g.Turn.Hash != hash {
		t.Fatalf("the hash went from %s to %s: %v", hash, g.Turn.Hash, err)
	}
	g.Play("compare").Says("true")
}

func TestStoredTablesBehaveAsTables(t *testing.T) {
	g := playtest.Start(t, playtest.Hall)
	g.Play(`lua local t = {} g.vars.list = t table.insert(t, "b") table.insert(g.vars.list, 1, "a") g:say("{list}")`).Says("a and b")
	g.Play(`lua for name, value in pairs(g.vars) do g:say(name .. " " .. type(value)) end`).Says("list table\nn number")
	g.Play("lua g.vars").Says(`{ list = { "a", "b" }, n = 0 }`)
}

func TestMistakesAreNamedAndRolledBack(t *testing.T) {
	for code, message := range map[string]string{
		`g.vars.n = 0/0`:                      "g.vars.n cannot be stored: it is NaN",
		`g.vars.list.deep = { 1, math.huge }`: "g.vars.list.deep[2] cannot be stored: it is infinite",
		`g.vars.list = { f = print }`:         "g.vars.list.f cannot be stored: it is a function",
		`g.vars.list.me = g.vars.list`:        "g.vars.list.me cannot be stored: it is a cycle",
		`g.vars.list = { [{}] = 1 }`:          "a table with a table as a key",
		`g.vars.n = g`:                        "a part of g",
		`local t = {} for i = 1, 60 do t = { t, t } end g.vars.list = t`:                                         "1 million entries",
		`local t = {} for i = 1, 17 do t = { t, t } end for i = 1, 99 do g.leader.vars["v" .. i] = t end`:        "limit",
		`g.vars.n = ("x"):rep(1e6) g:fill(("{n}"):rep(300))`:                                                     "4 MB",
		`local bag = g:give("bag") for i = 1, 200 do local outer = g:give("bag") bag:put(outer) bag = outer end`: "at most 100 deep",
		`g.vars.lsit = 1`:          `g.vars.lsit is not declared in campaign.vars (did you mean "list"?)`,
		`g:sya("x")`:               `g has no field or method "sya" (did you mean "say"?)`,
		`g.say("x")`:               "call it with a colon",
		`g.turn = 3`:               "cannot be assigned",
		`g:give("rpoe")`:           `there is no item "rpoe" (did you mean "rope"?)`,
		`pcall(g.give, g, "rpoe")`: `there is no item "rpoe"`,
		`g:give("rope", "many")`:   "give needs a number",
		`g:apply { hrut = 1 }`:     `has no field "hrut" (did you mean "hurt"?)`,
		`local o = {} o.cases = { o, o } g:apply(o)`: "does one hold itself",
		`g:go(".inside")`:                                "not inside an event",
		`g:fight { "rat", won = "Won." }`:                "must be written in a declaration",
		`g:move_to(99, 99)`:                              "off the board",
		`g:apply { spawn = { rat = 1e6 } }`:              "at most 10000",
		`local r = g:give("rope") r:remove() r:remove()`: "this thing is gone",
		`hidden = 1`:                                     "g.vars",
		`item "late" {}`:                                 "only while the campaign loads",
		`while true do pcall(g.chance, g, 5) end`:        "instructions",
		`while true do g:say("x") end`:                   "at most 2000 lines",
		`while true do g:join() end`:                     "campaign.lua:",
		`error("\27[31mred")`:                            ": red",
	} {
		t.Run(code, func(t *testing.T) {
			t.Parallel()
			g := playtest.Start(t, `item "rope" {} item "bag" { container = true, weight = 0 } creature "rat" {} verb "try" { run = function(g) g.vars.n = 1 g:roll("1d6") `+code+" end }\n"+playtest.Hall)
			g.Refuses("try", message).Says("campaign.lua:1: ")
			g.Play("e", "lua table.insert(g.vars.list, 1)").Holds("#g.vars.list == 1")
		})
	}
}

func TestTextMayChangeNothing(t *testing.T) {
	for code, message := range map[string]string{
		`g.vars.n = 1`: "may change nothing", `table.insert(g.vars.list, 1)`: "changing g.vars.list", `g:say("x")`: "may change nothing",
		`math.random()`: "cannot roll dice", `g.rng:int(1, 2)`: "cannot roll dice", `return {}`: "must return text",
	} {
		playtest.Start(t, playtest.Hall+`verb "try" { function(g) `+code+` end }`).Refuses("try", message)
	}
	g := playtest.Start(t, playtest.Hall+`verb "try" { function(g) return g:flavour({ "a", "b", "c" }, "key") end }`)
	g.Says(g.Play("try").Text()).Play("try").Says(g.Text())
}

func TestRefuseRollsBack(t *testing.T) {
	g := playtest.Start(t, playtest.Hall+`verb "try" { add = { n = 1 }, hurt = 1, run = function(g) pcall(g.refuse, g, "No, {leader}.") end }`)
	g.Refuses("try", "No, "+g.Turn.Party[0].Name+".").Omits("taken back")
}

func TestTextIsShownAsText(t *testing.T) {
	g := playtest.Start(t, playtest.Hall+`verb "try" { "100%s \27[2J{unknown} {n}\n  goes on.\n\n|  drawn" }`).Play("try")
	if got := strings.Join(g.Turn.Text, "/"); got != "100%s {unknown} 0 goes on./  drawn" {
		t.Fatalf("%q", got)
	}
}

func TestLikeCopiesAndOverrides(t *testing.T) {
	g := playtest.Start(t, playtest.Hall+`
creature "rat" { "Grey.", hp = 3, talk = "Squeak." }
creature "king_rat" { like = "rat", hp = 9, talk = false }
event "door" { "A door.", choice "a" { "First" }, choice "b" { "Second" } }
event "hatch" { like = "door", choice "a" { "Changed" }, choice "c" { "Third" } }`)
	g.Holds(`g:spawn("king_rat", 1, 2).hp == 9`).Play("x king rat").Says("Grey.").Refuses("talk", "no mood").Play("jump hatch").Says("A door.")
	if choices := g.Turn.Choices; len(choices) != 3 || choices[0].Label != "Changed" {
		t.Fatalf("%+v", choices)
	}
}

func TestTheWholeOfG(t *testing.T) {
	g := playtest.Start(t, playtest.World("#######\n#@.r.c#\n#.....#\n#######", `vars = { kept = false }, legacy_vars = { best = 1 }, records = { fast = { "Fast", rank = "low" } }`,
		`r = { item = "sword", vars = { edge = 2 } }, c = { creature = "rat" }`)+`
item "sword" { type = "weapon", damage = 1 }
item "bag" { container = true }
creature "rat" { hp = 5, type = "beast", stats = { wisdom = 3 } }
quirk "shy" { "Blushes." }
trait "old" {}
board "attic" { vars = { dust = 4 } }
puzzle "sum" { params = { size = { min = 1, max = 2, default = 1 } }, levels = { { {}, {} } }, round = function() end }`)
	for _, step := range [][2]string{
		{"", `g.row == 1 and g.col == 1 and g.turn == 0 and g.elapsed == 0 and g.quick and not g.secret and not g.own_map and not g.ending`},
		{`g.facing = "south" g.display.fog = false`, `g.facing == "south" and not g.display.fog and g.display.map and g.display.sight == 8`},
		{"", `g.legacy.runs == 0 and g.legacy.wins == 0 and #g.legacy.traits == 0 and g.legacy.vars.best == 1 and not g:has_trait("old")`},
		{`g:join { name = "Ann", race = "elf", calling = "healer", age = 99, level = 2, quirks = "shy", stats = { wisdom = 7 }, known = true }:lead()`,
			`g.leader.id == "ann" and g.leader.race == "elf" and g.leader.age == 99 and g.leader.level == 2 and g.leader:known("wisdom").low == 7`},
		{`g:apply { boost = { wisdom = 2 }, restore = { psy = -1 } }`,
			`g.leader:stat("wisdom") == 9 and g.leader:pool("psy").now == g.leader:pool("psy").max - 1 and g.leader:rank("mend") == 0`},
		{`g.leader:notice("shy") g.member = g.party[2] g:apply { hurt = 1 }`,
			`g:anyone("shy") == g.leader and g.leader.quirks[1] == "shy" and g.party[2].hp < g.party[2].max_hp and "Hi " .. g.leader == "Hi Ann"`},
		{`g:join(g.leader:record()):apply { leave = true }`, `g.gone[1].fate == "left" and not g.gone[1].in_party and g.gone[1]:stat("wisdom") == 7`},
		{`g.vars.kept = g:find("rat") g.vars.kept:step("south") g.vars.kept:step_to(2, 1) g.vars.kept:hurt(2) g.vars.kept:heal(1)`,
			`g.vars.kept.row == 2 and g.vars.kept.col == 4 and g.vars.kept.hp == 4 and g.vars.kept.stats.wisdom == 3 and g.vars.kept.type == "beast"`},
		{`g.vars.kept:approach() g.vars.kept:retreat()`, `g.vars.kept.distance == 4 and g.vars.kept.sees_party and g.vars.kept.visible and g.vars.kept.phase == 1`},
		{`g.vars.kept:move_to(1, 3)`, `#g.board:at(1, 3) == 2 and #g.board:creatures() == 1 and g.board:items("sword")[1].vars.edge == 2`},
		{`g.vars.kept:put(g:get_board("attic"))`, `g.vars.kept.board.id == "attic" and g:get_board("attic").vars.dust == 4 and not g:visited("attic")`},
		{`g.vars.kept:remove()`, `g.vars.kept.exists == false and g.vars.kept.hp == nil`},
		{`g:find("sword"):put(g:give("bag"))`, `g:find("sword").carried and g.inventory[1].contents[1].id == "sword" and g:has("sword")`},
		{`g.leader:equip(g:find("sword"))`, `g.leader:equipped("weapon").holder == g.leader and g:take("bag", 5) == 1`},
		{`g.board:set_tile(1, 2, "wall") g.board:reveal()`,
			`table.concat(g.board:path(1, 1, 1, 3), " ") == "south east east north" and not g.board:is_open(1, 2) and #g.board:cells("floor") == 9`},
		{`g:spawn("rat", 2, 5) g:spawn("rat", 2, 2) g:spawn("rat", 2, 4)`,
			`g.board:nearest("rat", 1, 5)[1].col == 5 and #g.board:nearest("rat", 1, 5) == 1 and #g.board:nearest("rat", 1, 3, 9) == 3 and
			g.board:nearest("rat", 1, 3, 2)[1].col == 2 and g.board:nearest("rat", 1, 3, 2)[2].col == 4 and #g.board:nearest("bag", 1, 1) == 0`},
		{"", `g:info("puzzle", "sum").levels[1] == 2 and g:info("item", "sword").weight == 3 and g:ids("trait")[1] == "old" and g:fill("{leader}") == "Ann"`},
		{"", `g:roll("1d1+2") == 3 and g:chance(100) and g:pick { 7 } == 7 and #g.rng:shuffle { 1, 2 } == 2 and g.leader:test("wisdom", "spirit", -50) == "success"`},
	} {
		g.Play("lua " + step[0] + " return nil").Holds(step[1])
	}
	g.Play(`lua g:record("fast", 9) g:record("fast", 5) g:record("fast", 7) g.legacy.vars.best = 2 g:finish("retired")`)
	if end := g.State().End; end.Records["fast"] != 5 || end.LegacyVars["best"] != 2.0 {
		t.Fatalf("%+v", end)
	}
}
