package rules_test

import (
	"testing"

	"gloam/core/internal/playtest"
	"gloam/core/view"
)

func TestGlassShowsButKeeps(t *testing.T) {
	g := playtest.Start(t, room(`recruiting = { kit = "jar" }`, `dark = true, contents = { "case", "bob" }`, `
item "jar" { transparent = true, closed = true, contents = "glowworm" } item "glowworm" { light = true }
item "case" { fixed = true, transparent = true, closed = true, contents = { "medal", "button" } }
item "medal" { "Gold." } item "button" { fixed = true, on = { push = "Click." } }
creature "bob" { obeys = true }`))
	g.Says("A hall.", "The case holds a medal and a button.").Play("i").Says("glowworm").Play("x medal").Says("Gold.")
	for _, line := range []string{"take medal", "push button", "bob, take medal", "give medal to bob", "put medal in jar"} {
		g.Refuses(line, "The case is closed.")
	}
	g.Refuses("drop glowworm", "The jar is closed.").Refuses("take all", "nothing to take")
	g.Play("open case", "push button").Says("Click.").Play("take all").Holds(`g:count("medal") == 1`)
	g.Play("put jar in case", "close case").Holds("not g.dark")
}

func TestCapacityCountsCopies(t *testing.T) {
	g := playtest.Start(t, room(`recruiting = { kit = { "pen", coin = 3 } }`, `contents = "box"`, `
item "box" { container = true, supporter = true, capacity = 2 } item "pen" {} item "coin" {}`))
	g.Refuses("put coins in box", "no room in the box for the coins").Play("put 2 coins in box").Refuses("put pen in box", "no room")
	g.Play("put pen on box", "put coin under box").Refuses("put pen on box", "The pen is on the box already.")
}

func TestTheFloorAndStairsNeedNoDeclaring(t *testing.T) {
	g := playtest.Start(t, room(`recruiting = { kit = "hat" }`, `contents = "aunt", links = { up = "loft" }`, `
creature "aunt" { name = "Aunt Maud", obeys = true }
item "hat" { wearable = true } board "loft" { "A loft.", contents = { "floor", "ladder" }, links = { down = "hall" } }
item "floor" { name = "plank floor", scenery = true, supporter = true } item "ladder" { fixed = true, on = { climb = "It sways." } }`))
	for _, line := range []string{"put hat on floor", "put the hat down on the ground", "throw hat to the ground", "set hat down"} {
		g.Play(line).Says("You drop the hat.").Refuses("put hat on floor", "not carrying the hat").Play("take hat")
	}
	g.Play("put hat on me").Holds(`g:find("hat").worn`)
	for _, there := range [][2]string{{"upstairs", "downstairs"}, {"go upstairs", "go down the stairs"}, {"climb stairs", "take the stairs"}} {
		g.Play(there[0]).Says("A loft.").Play(there[1]).Says("A hall.")
	}
	g.Play("aunt, go upstairs").Says("Aunt Maud goes up.").Refuses("aunt, wait", `nobody here called "aunt"`)
	g.Play("up", "climb ladder").Says("It sways.").Play("lay hat on floor").Says("on the plank floor")
	g.Play("take hat", "put it back on the floor").Says("on the plank floor")
}

func TestSeveralThingsAtOnce(t *testing.T) {
	g := playtest.Start(t, room(`recruiting = { kit = "hat" }`, `contents = "sack"`, `
item "hat" {} item "sack" { contents = { "iron_key", "brass_key" } } item "iron_key" {} item "brass_key" {}`))
	g.Play("take all but hat").Says("You take the sack.").Omits("key")
	for _, line := range []string{"take keys", "take all from sack"} {
		g.Play(line).Says("take out the iron key", "take out the brass key").Play("put keys in sack")
	}
}

func TestWrongGuessesGetTrueReasons(t *testing.T) {
	g := playtest.Start(t, `campaign "test" { api = 2, start = "shed", party = "solo", without = "attack" }
board "shed" { "Old cobwebs, and a mark where the clock was.", contents = { "maid", "coal", "atlas", "pail" }, links = { out = "yard" } }
board "yard" { "A yard.", contents = "clock" } item "clock" {} item "pail" {}
item "coal" { name = "some coal", fixed = true } item "atlas" { topics = { peru = "Far." } }
creature "maid" { topics = { wages = "Low." } }
verb "sulk" { "No.", when = function() return false end }`)
	for line, reason := range map[string]string{
		"x old cobwebs": "need not concern yourself with the old cobwebs", "sit on floor": "need not concern", "x clock": "You see no clock", "x new cobwebs": "You see no",
		"kill maid": `no use for "kill"`, "sulk": "just now", "who is the maid": "answers no questions", "have bob use pail": "You see no bob",
		"x a": "You see no", "take coal": "The coal won't", "look up peru in book": "You see no book",
	} {
		g.Refuses(line, reason)
	}
	g.Play("look").Says("some coal").Play("look up peru").Says("Far.").Play("a wages").Says("Low.")
	for _, step := range [][2]string{{"bye", "leave of the maid"}, {"exit", "A yard."}} {
		if g.Play(step[0]).Says(step[1]); g.Turn.Request == view.Quit {
			t.Errorf("%s quits", step[0])
		}
	}
	if g.Play("bye"); g.Turn.Request != view.Quit {
		t.Error("bye does not quit where there is nobody")
	}
}
