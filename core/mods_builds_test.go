package core_test

import (
	"fmt"
	"strings"
	"testing"

	"gloam/core"
	"gloam/core/internal/library"
)

const (
	buildsMod  = "../docs/examples/pond_life"
	buildsHead = `mod "more" { extends = "lamplighters" } local book, powers = require "secrets.book", require "builds.powers"` + "\n"
)

// What is promised here may be added to, and never taken from.
func TestAModsSecretsKnacksAndRelicsPlayAsTheGamesOwn(t *testing.T) {
	requireSound(t, buildsMod)
	requireModded(t, buildsMod, folderWith(t, "mod.lua", buildsHead+`
		local story, relics, traces = require "lib.story", require "builds.relics", require "lib.traces"
		local function alone(more)
		  return function(g)
		    local strangers = g.party
		    g:join { name = "Ann", race = "mudlark", calling = "porter", quirks = { "froggy", "sniffly", "gills" } }
		    for _, stranger in ipairs(strangers) do stranger:apply { leave = true } end
		    if more then more(g) end
		  end
		end
		event "pool" {
		  "A pool.",
		  choice "swim" { "Swim", check = story.try("swim", 12), success = "Done.", fail = "No." },
		  choice "creep" { "Creep", check = story.try("creep", 12), success = "Done.", fail = "No." },
		}
		test "a gift and a knack act in a check" {
		  before = alone(), at = "pool", play = "swim", expect = { text = { "Ann crouches very low", "Ann has stopped needing" } },
		}
		test "so does a failing" { before = alone(), at = "pool", play = "creep", expect = { text = "mouth open", not_text = "needing" } }
		test "both are confirmed, and the gift is called on once" {
		  before = alone(function(g) traces.light(g, g.row, g.col) end),
		  play = { "guess ann froggy", "guess ann sniffly", "confirm" },
		  expect = { text = { "ann croak", "mind ann" }, holds = function(g) return g.leader:pool("gift").now == 1 end },
		}
		test "a call is spent" {
		  before = alone(function(g) g.leader:notice("froggy") g:spawn("bailiff", g.row, g.col) end),
		  play = "ann croak", expect = { holds = function(g) return g.leader:pool("gift").now == 0 end },
		}
		test "a relic is among those that are found, and works" {
		  before = alone(function(g)
		    for _ = 1, #powers.RELICS do
		      if not g:has("jam_jar") then relics.give(g) end
		    end
		    for _, id in ipairs(powers.RELICS) do
		      if id ~= "jam_jar" and g:has(id) then g:take(id) end
		    end
		    local foe = g:spawn("bailiff", g.row, g.col)
		    foe.hp, foe.stunned = 1, 9
		  end),
		  play = "attack", expect = { text = "caught in the jam jar" },
		}
		powers.declare_knack "herald" { "Announces.", party = { on_arrive = function(_, _, it) it.say("{owner} is here.") end } }
		test "a secret shows on the way down, and a knack answers for the party" {
		  traits = "back_stairs", before = alone(function(g) g.leader:add_quirk("herald") end), play = { "wait", "backstairs" },
		  expect = { text = { "Ann is here.", "That was a tell" } },
		}
		powers.declare_relic "all_ears" {
		  "It hears everything.", worn = true,
		  on_try = print, on_check = print, on_hit = print, on_hurt = print, on_kill = print, on_arrive = print,
		}
		for id in ("porter sweep wickman copyist nurse knocker darner"):gmatch("%S+") do amend.calling(id) { knacks = "gills" } end
		for id in ("townie mudlark clinker owler tallow rat"):gmatch("%S+") do amend.race(id) { knacks = "gills" } end
		for region, board in ipairs { "guild_cellar", "cisterns", "gallery" } do
		  test("the dc of region " .. region) {
		    board = board, expect = { holds = function(g) return story.try("swim", 10).dc(g, {}) == 9 + 2 * region end },
		  }
		end`))
}

func TestAMistakeInASecretOrAKnackIsReportedInTheMod(t *testing.T) {
	const tells = `"A.", check = "a", fight = "b", road = "c", talk = "d"`
	for lua, want := range map[string]string{
		`book.failing "x" { "A." }`:                                    `the failing "x" needs a tell for check`,
		`book.failing "x" { ` + tells + `, kind = {} }`:                `has no field "kind"`,
		`book.failing "x" { ` + tells + `, kinds = { "fly" } }`:        `sways "fly", which is no kind of check`,
		`book.failing "x" { ` + tells + `, kinds = "swim" }`:           `needs a table for kinds`,
		`book.failing "x" { ` + tells + `, on_road = { harm = 1 } }`:   `has no effect "harm" in on_road`,
		`book.failing "x" { ` + tells + `, on_road = { oil = "d4" } }`: `needs a number for oil in on_road`,
		`book.failing "x" { ` + tells + `, call = "clout" }`:           `takes no call`,
		`book.gift "x" { ` + tells + ` }`:                              `needs a skill as its call`,
		`book.gift "x" { ` + tells + `, call = "nosuch" }`:             `there is no skill "nosuch"`,
		`book.failing "vain" { ` + tells + ` }`:                        `this replaces the quirk "vain"`,
		`powers.declare_knack "x" { "A.", on_hitt = print }`:           `has no field "on_hitt"`,
		`powers.declare_relic "x" { "A.", on_kil = print }`:            `has no field "on_kil"`,
	} {
		problems, err := core.CheckWith(library.Default, folderWith(t, "mod.lua", buildsHead+lua))
		if got := fmt.Sprint(problems); err != nil || !strings.Contains(got, "mod.lua:2: ") || !strings.Contains(got, want) {
			t.Errorf("%s: got %s, %v; want %s", lua, got, err, want)
		}
	}
}
