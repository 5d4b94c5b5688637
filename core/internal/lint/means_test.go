package lint_test

import (
	"strings"
	"testing"
)

// vault is a room on line 2 behind a condition, and more declarations from line 3.
func vault(when, more string) string {
	return `campaign "c" { start = "hall", vars = { lit = false, n = 0 } } item "lamp" {} board "hall" { links = { up = { "vault", when = ` + when + ` } } }
board "vault" { contents = "lever" }
` + more
}

func TestARoomBehindACondition(t *testing.T) {
	const shut = `2: warning: the board "vault" cannot be reached: the way to "vault" at campaign.lua:1 needs `
	const lever, hasLamp = `item "lever" {} `, `function(g) return g:has("lamp") end`
	run := func(code string) string { return lever + `verb "v" { run = function(g, c) ` + code + ` end }` }
	expectPlayable(t,
		has(vault(`"has lamp"`, `item "lever" { contents = "lamp" }`), shut+"`has lamp`, and the item \"lamp\" cannot be had"),
		has(vault(hasLamp, `item "lever" { use = { give = "lamp" } }`), shut+"`has lamp`"),
		has(vault(hasLamp, `item "lever" { use = function(g) if g.turn > 1 then g:give("lamp") end end }`), shut+"`has lamp`"),
		has(vault(`"lit"`, `item "lever" { use = { set = { lit = true } } }`), shut+"`lit`, and lit is always false"),
		has(vault(`function(g) return g.vars.lit and g.vars.n >= 0 end`, `item "lever" { use = function(g) g.vars.lit = true end }`), shut+"`lit and n >= 0`"),
		has(vault(`"n == 2"`, lever+`verb "v" { add = { n = -1 } }`), shut+"`n == 2`, and n is always at most 0"),
		has(vault(`"lit"`, lever+`verb "v" { when = "has lamp", set = { lit = true } }`), shut),
		has(vault(`"lit"`, lever+`test "t" { before = { set = { lit = true } } }`), shut),
		has(vault(`"has lamp"`, `item "lever" { on = { push = function(g) g:finish("won") end } }`+"\nending 'won' {}"), shut, `4: warning: the ending "won" cannot be reached`),

		has(vault(`"not lit"`, lever)),
		has(vault(`"has lamp or n < 1"`, lever)),
		has(vault(`function(g) return g.vars.n end`, lever)),
		has(vault(`function(g) return g.vars.n + 1 > 0 end`, lever)),
		has(vault(`function(g) return g:has("lamp") or g.turn > 5 end`, lever)),
		has(vault(`"n == 50"`, lever+`verb "v" { add = "n" }`)),
		has(vault(`"n > 0"`, lever+`verb "v" { set = { n = function() return 1 end } }`)),
		has(vault(`"n > 0"`, lever+`verb "v" { add = function() return { n = 1 } end }`)),
		has(vault(`"lit"`, lever+`verb "w" { when = "has lamp", set = { lit = true } } verb "v" { give = "lamp" }`)),
		has(vault(hasLamp, run(`g:give("lamp")`))),
		has(vault(`"lit"`, run(`g.vars.lit = true`))),
		has(vault(`"lit"`, run(`g.vars.lit, g.vars.n = true, 1`))),
		has(vault(`"lit"`, run(`g.vars["l" .. "it"] = true`))),
		has(vault(`"lit"`, run(`local v = g.vars v[c.text] = true`))),
		has(vault(`"lit"`, run(`g:apply { set = { lit = true } }`))),
	)
}

func TestTheWorldOfAParserGame(t *testing.T) {
	house := func(more string) string {
		return `item "key" {} board "hall" { contents = "cook", links = { up = { "attic", door = "hatch" } } }
board "attic" { links = { down = { "hall", door = "hatch" } } } item "hatch" { door = true, key = "key" }
` + more
	}
	const keyless = `1: warning: nothing gives the key "key"`
	expectPlayable(t,
		has(house(`creature "cook" {}`), keyless, attic),
		has(house(`creature "cook" { route = { "hall", "attic" } } timer "bell" { turns = 2, give = "key" }`), keyless, attic),
		has(house(`creature "cook" { topics = { key = { secret = true, give = "key" } } }`), attic),

		has(house(`creature "cook" { topics = { key = { secret = true, give = "key" }, attic = { topics = "key" } } }`)),
		has(house(`creature "cook" { carries = "key" }`)),
		has(house(`creature "cook" { talk = { start_timer = "bell" } } timer "bell" { turns = 2, give = "key" }`)),
		has(house(`creature "cook" { talk = function(g) g:find("hatch").locked = false end }`)),
		has(strings.Replace(house(`creature "cook" {}`), `key = "key"`, `key = "key", locked = false`, 1)),
		has(strings.Replace(house(`creature "cook" {}`), `"key" {}`, `"key" { worn = true }`, 1)),
	)
}

func TestAnEndingThatAStoryCannotEarn(t *testing.T) {
	story := func(test, first string) string {
		return `campaign "c" { start = "a", vars = { trust = 0 } } item "ring" {} ending "cell" {} -- There is no board "hall".
event "a" { gather = "b", choice "smile" { add = "trust" }, choice "bow" { add = { trust = 2 } }, ` + first + ` }
event "b" { gather = "b", choice "ask" { once = true, add = "trust" }, choice "tell" { ` + test + `, ending = "ally" }, choice "go" { ending = "cell" } }
ending "ally" {}`
	}
	const shut = `4: warning: the ending "ally" cannot be reached: the choice "tell" at campaign.lua:3 `
	expectPlayable(t,
		has(story(`when = "trust > 3"`, ""), shut+"needs `trust > 3`, and trust is always from 0 to 3"),
		has(story(`cost = { trust = 4 }`, ""), shut+"costs 4 trust"),
		has(story(`needs = "ring"`, ""), shut+`needs the item "ring", which cannot be had`),
		has(story(`cost = "ring"`, ""), shut+`costs the item "ring"`),
		has(story(`when = "seen a.beg"`, `choice "beg" { when = "trust < 0" }`), shut+"needs `seen a.beg`, and \"a.beg\" is never come to"),

		has(story(`when = "trust > 2"`, "")),
		has(story(`when = "trust > 3"`, `add = "trust"`)),
		has(story(`when = "trust > 9"`, `choice "linger" { add = "trust", go = "a" }`)),
		has(story(`when = "trust > 9"`, `choice "leave" { add = "trust", stay = true }`)),
		has(story(`needs = "ring"`, `give = "ring"`)),
		has(story(`needs = "sneak"`, "")),
	)
	expectPlayable(t, has(`campaign "c" { start = "hall", vars = { coins = 3 } } ending "rich" {}
ending "poor" {} verb "count" { cases = { { when = "coins > 1", ending = "rich" }, { ending = "poor" } } }`,
		"2: warning: the ending \"poor\" cannot be reached: the case at campaign.lua:2 comes after one for `coins > 1`, and coins is always 3"))
}
