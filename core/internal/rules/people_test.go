package rules_test

import (
	"testing"

	"gloam/core/internal/playtest"
)

const servant = `
creature "bob" { name = "Bob", aliases = "butler", obeys = true, accepts = true, carries = "apple" }
item "apple" {}
item "coin" { aliases = { "shilling", "money" } }
item "key" {}
`

func TestWhatIsUnderAThingStaysWhenSomebodyTakesIt(t *testing.T) {
	g := playtest.Start(t, room("", `contents = { "bob", "mat" }, links = { north = "yard" }`, servant+`item "mat" { under = "key" } board "yard" {}`))
	g.Play("bob, take mat").Says("Bob picks up the mat.", "Under the mat you find a key.")
	g.Play("bob, north", "take key").Holds(`#g:find("mat").contents == 0`)
}

func TestAnOrderThatFailsSaysWhy(t *testing.T) {
	g := playtest.Start(t, room("", `contents = { "bob", "key", "anvil", coin = 3 }, links = { north = { "yard", door = "door" } }`, servant+`
item "door" { door = true, key = "key" } item "anvil" { fixed = true } board "yard" {}`))
	for _, order := range []string{"open door", "north"} {
		g.Refuses("bob, "+order, "The door is locked, and Bob has no key to it.")
	}
	g.Refuses("unlock door", "You need a key").Refuses("bob, close door", "already closed").Refuses("bob, take anvil", "won't be moved")
	g.Play("bob, take key", "bob, open door").Says("Bob opens the door.").Refuses("bob, open door", "already open")
	g.Play("bob, take 2 coins").Says("Bob picks up 2 coins.").Play("bob, give me 1 coin").Holds(`g:count("coin") == 1`)
	g.Refuses("pet bob", "Bob puts up with it.")
}

func TestATopicGoesByTheNamesOfWhatItIsAbout(t *testing.T) {
	g := playtest.Start(t, room("", `contents = "maid"`, servant+`creature "maid" { topics = { bob = "Idle.", wages = { "Low.", words = "money" }, coin = "Round." } }`))
	g.Play("ask maid about the butler").Says("Idle.").Play("ask maid about shilling").Says("Round.").Play("ask maid about money").Says("Low.")
}
