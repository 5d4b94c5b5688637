package rules_test

import (
	"strings"
	"testing"

	"gloam/core/internal/playtest"
)

func TestASingularMeansOne(t *testing.T) {
	source := room(`recruiting = { kit = { "key", coin = 9, water = 3 } }`, `contents = { "bob", "well" }`, servant+`item "well" { container = true, fixed = true } item "water" {}`)
	g := playtest.Start(t, source)
	g.Play("give a coin to bob", "drop a shilling and key", "put coin in well").Holds(`g:count("coin") == 6`)
	g.Play("give 2 coins to bob", "bob, give me a coin").Holds(`g:count("coin") == 5`)
	g.Play("drop money", "drop water").Holds(`g:count("coin") + g:count("water") == 0`)
	playtest.Start(t, strings.Replace(source, "api = 2", "api = 1", 1)).Play("drop a coin").Holds(`g:count("coin") == 0`)
}

func TestOfTwoThingsWithOneNameItSaysWhich(t *testing.T) {
	g := playtest.Start(t, room(`recruiting = { kit = "red" }`, `contents = { "blue", "desk" }`, `
item "red" { "FORTY", name = "note" } item "blue" { "TWO", name = "note" } item "green" { "SIX", name = "note" }
item "desk" { fixed = true, on_top = "green" }`))
	g.Play("read note").Says("(the first note, which you have)", "FORTY").Play("read other note").Says("(the second note)", "TWO")
	g.Play("read note on floor").Says("TWO").Play("x the note on the desk").Says("SIX").Play("read third note").Says("SIX").Omits("(")
	g.Play("take note from floor").Holds(`g:find("blue").carried`)
}

func TestSeveralClothesAtOnce(t *testing.T) {
	g := playtest.Start(t, room(`recruiting = { kit = { "hat", "sock", "pen" } }`, "", `
item "hat" { wearable = true, parts = "band" } item "band" { container = true } item "sock" { wearable = true } item "pen" {}`))
	for _, lines := range [][2]string{
		{"wear all", "remove all"}, {"put on hat and sock", "take off hat and sock"}, {"put hat and sock on", "take all off"}, {"put on all", "undress"},
	} {
		g.Play(lines[0]).Omits("pen").Holds(`g:find("hat").worn and g:find("sock").worn`).Refuses("wear all", "nothing more to put on")
		g.Play(lines[1]).Omits("pen").Holds(`not g:find("hat").worn and not g:find("sock").worn`)
	}
	g.Play("i").Omits("band").Play("put pen in band", "i").Says("band", "pen")
}

func TestAnOrderSpeaksOfWhoeverGetsIt(t *testing.T) {
	g := playtest.Start(t, room(`recruiting = { kit = { coin = 2 } }`, `contents = "bob", links = { north = "yard" }`, servant+`board "yard" { links = { south = "hall" } }`))
	g.Refuses("bob, give me 2 coins", "Bob is not carrying").Refuses("bob, give me the key", "Bob has no key.").Refuses("bob, take apple", "Bob already has")
	g.Play("ask bob for the apple").Says("Bob hands over the apple.").Refuses("ask bob for the apple", "Bob")
	g.Play("north").Refuses("bob, dance", `nobody here called "bob"`).Play("go back").Says("A hall.")
}

func TestMoreWaysToSayThings(t *testing.T) {
	g := playtest.Start(t, room("", `contents = { "coal", "mat", "case", "dial", "maid" }, links = { down = "pit", north = { "pit", door = "door" } }`, `
item "coal" { on = { search = "A glint." } } item "mat" { under = "key" } item "key" {} item "coat" { worn = true }
item "case" { name = "violin case", closed = true, contents = "violin" }
item "violin" { on = { play = function(g, c) g:say("A " .. c.text .. ".") end } }
item "dial" { on = { set = function(g, c) g:say("At " .. c.text .. ".") end } }
item "door" { door = true, key = "key" } board "pit" { dark = true }
creature "maid" { talk = "Morning.", topics = { wages = "Low." } }`))
	g.Refuses("take violin", "no violin").Play("hint").Says("`down`").Omits("`north`").Play("open case")
	for line, reply := range map[string]string{
		"look in coal": "A glint.", "look into coal": "A glint.", "look behind mat": "Behind the mat", "look under mat": "Under the mat",
		"hello maid": "Morning.", "say hello to maid": "Morning.", "a maid about wages": "Low.", "t maid about wages": "Low.",
		"set dial 42": "At 42.", "set dial to 7": "At 7.", "play jig on violin": "A jig.",
		"diagnose": "You are unhurt.", "version": "on Gloam 1.", "notify off": "always", "x dial. pronouns": `"It" means the dial`,
	} {
		g.Play(line).Says(reply)
	}
	g.Play("down").Refuses("x coal", "too dark")
}

func TestAParserGameSpeaksOfNoDungeon(t *testing.T) {
	g := playtest.Saved(t, room("fame = false", `contents = "bell"`, `item "bell" { on = { ring = { "Dong.", ending = "rung" } } } ending "rung" { "Over." }`))
	g.Play("help").Says("wear THING", "lock THING", "look under THING", "switch on THING", "tell NAME to").Omits("equip").Omits("tick").Omits("legacy")
	for _, line := range []string{"wait", "undo", "score", "help undo"} {
		g.Play(line).Omits("Fame")
	}
	if g.Play("take bell. ring bell"); g.Turn.Text[g.Turn.TitleAt] != "Over." {
		t.Errorf("the heading stands at %d of %q", g.Turn.TitleAt, g.Turn.Text)
	}
}
