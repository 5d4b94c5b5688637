package lint_test

import (
	"strings"
	"testing"
)

const (
	attic       = `2: warning: the board "attic" cannot be reached: the way to "attic" needs the key "key"`
	lockedAttic = `item "key" {} board "hall" { contents = "chest", links = { up = { "attic", key = "key" } } }` + "\n"
	ownChest    = `item "key" {} board "hall" { contents = "chest" } item "chest" { key = "key", contents = "key" }` + "\n"
)

func TestKeysThatCannotBeHad(t *testing.T) {
	const inside = `1: the key "key" is found only inside the locked item "chest", which needs it`
	expectPlayable(t,
		has(ownChest, inside),
		has(ownChest+`verb "v" { run = function(g) if g:find("key").locked == true then g:move_to(1, 1) end end }`, inside),
		has(ownChest+`verb "v" { run = function(g) g.self:put("inventory") end }`, inside),
		has(ownChest+"item \"other\" {}\nitem \"box\" { weight = 1, key = \"other\" }", inside),
		has(strings.Replace(ownChest, `contents = "key"`, `contents = "bag"`, 1)+`item "bag" { closed = true, contents = "key" }`, inside),
		has(lockedAttic+`board "attic" { contents = "key" } item "chest" {}`, `1: the key "key" is found only beyond the locked way to "attic", which needs it`, attic),
		has(lockedAttic+`board "attic" { contents = "imp" } item "chest" {} creature "imp" { drops = "key" }`, `1: the key "key" is found only beyond`, attic),
		has(lockedAttic+`board "attic" {} item "chest" { key = "key", contents = "key" }`,
			`1: the key "key" is inside the locked item "chest", whose own key cannot be had, so the way to "attic" never opens`, attic, "2"+inside[1:]),
		has(lockedAttic+`board "attic" { contents = "pin" } item "pin" {} item "chest" { key = "pin", contents = "key" }`,
			`1: the key "key" is inside the locked item "chest", whose own`, attic, `2: the key "pin" is beyond the locked way to "attic", whose own`),
		has(`item "a" {} item "b" {} board "hall" { contents = { "red", "blue" } }
			item "red" { key = "a", contents = "b" }
			item "blue" { key = "b", contents = "a" }`,
			`2: the key "a" is inside the locked item "blue", whose own`, `3: the key "b" is inside the locked item "red", whose own`),
		has(`item "key" { scenery = true } board "hall" { contents = { "chest", "key" } } item "chest" { key = "key" }`,
			`1: the key "key" is fixed, so it cannot be taken, and the item "chest" never opens`),
		has(`item "key" {} board "hall" { contents = "chest" } item "chest" { key = "key" }`, `1: warning: nothing gives the key "key", so the item "chest" never opens`),
	)
}

func TestKeysThatCanBeHad(t *testing.T) {
	run := func(code string) example { return has(ownChest + `verb "v" { run = function(g, c) ` + code + ` end }`) }
	const fixed = `item "key" { fixed = true } board "hall" { contents = { "chest", "key" } } item "chest" { key = "key" } `
	expectPlayable(t,
		has(lockedAttic+`board "attic" {} item "chest" { closed = true, contents = "key" }`),
		has(lockedAttic+`board "attic" {} item "pin" {} item "chest" { key = "pin", contents = "key", on = { touch = { give = "pin" } } }`),
		has(ownChest+`verb "v" { give = "key" }`),
		run(`g:give("key")`),
		run(`c.thing.locked = false`),
		run(`c.thing.closed, c.x = false, 1`),
		run(`g:find("key"):put("inventory")`),
		run(`g:find "key":move_to(1, 1)`),
		run(`for _, thing in ipairs(c.thing.contents) do thing:put("inventory") end`),
		has(fixed+`verb "v" { give = "key" }`),
		has(fixed+`verb "v" { run = function(g) g:give("key") end }`),
		has(fixed+`verb "v" { run = function(g, c) c.thing:put("inventory") end }`),
	)
}

func TestKeysOnAMap(t *testing.T) {
	drawn := func(row, more string) string {
		return `item "key" {} item "chest" { key = "key" } tile "rock" { solid = true } tile "bush" { solid = true, bump = "Ow." }
			board "hall" { map = { "` + row + `" }, ` + more + ` legend = {
			["@"] = { start = true }, c = { item = "chest" }, k = { item = "key" }, r = { tile = "rock" }, b = { tile = "bush" } } }`
	}
	const walledOff = `1: warning: the key "key" is not drawn where the party can walk to it in "hall"`
	expectPlayable(t,
		has(drawn("@c", ""), walledOff),
		has(drawn("@c#k", ""), walledOff),
		has(drawn("@cr.k", ""), walledOff),
		has(drawn("@c. k", "")),
		has(drawn("@cb.k", "")),
		has(drawn("k#@c.k", "")),
		has(drawn("@c.#k", `spawn = "key",`)),
		has(drawn("@c#k", "")+`verb "dig" { run = function(g) g.board:set_tile(0, 2, "floor") end }`),
	)
}
