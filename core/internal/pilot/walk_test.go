package pilot_test

import (
	"strings"
	"testing"

	"gloam/core/internal/playtest"
)

const (
	hardy    = "lua g.leader.max_hp = 99 g.leader.hp = 99"
	corridor = "##########################\n#@...........a.......b...#\n##########################"
)

func TestWalksPassOnlyTheKindsThatACampaignNames(t *testing.T) {
	const things = `item "crust" {} item "club" { type = "weapon", damage = "9d9" } creature "ox" { damage = 1 }`
	walk := func(settings, second string) *playtest.Game {
		return playtest.Start(t, playtest.World(corridor, "sight = 3, "+settings, `a = { item = "crust" }, b = `+second)+things).Play("explore")
	}
	walk("", `{ item = "crust" }`).At(1, 10).Says("You see a crust")
	walk(`walks_past = "item"`, `{ creature = "ox" }`).At(1, 18).Says("pick up a crust", "You see an ox").Omits("You see a crust")
	walk(`walks_past = "item"`, `{ item = "club" }`).At(1, 21).Says("`equip all`")
}

func TestAnEnemyBehindGlassStopsNoWalk(t *testing.T) {
	rows := "##########\n#@.......#\n#========#\n#....c...#\n##########"
	walk := func(crosses string) *playtest.Game {
		world := playtest.World(rows, "", `c = { creature = "ox" }, ["="] = { tile = "glass" }`)
		return playtest.Start(t, world+`tile "glass" { solid = true } creature "ox" { damage = 1, `+crosses+` }`).Play("travel 1 8")
	}
	walk("").At(1, 8)
	walk(`crosses = "glass"`).Says("The ox is close")
}

func TestDownMakesForTheGate(t *testing.T) {
	world := playtest.World("##########\n#@......>#\n##########", "sight = 2", `[">"] = { gate = "below" }`) + `board "below" { map = "###\n#.#\n###" }`
	g := playtest.Start(t, world).Refuses("down", "not found the way on").Play("explore", "look. down")
	g.Holds(`g.board.id == "below"`)
}

func TestHandlingAnEventStepsUpToIt(t *testing.T) {
	world := playtest.World("######\n#@..a#\n######", "", `a = { event = "page" }`) + `event "page" { "Dear all.", choice "fold" { "Fold it" } }`
	for _, line := range []string{"take page", "open page", "push page"} {
		playtest.Start(t, world).Play(line).Says("Dear all.")
	}
}

func TestAWalkGoesRoundAnEnemyThatLiesInWait(t *testing.T) {
	rows := "#############\n#@....c.....#\n" + strings.Repeat("#...........#\n", 4) + "#############"
	g := playtest.Start(t, playtest.World(rows, "sight = 20", `c = { creature = "eel" }`)+`creature "eel" { damage = 1, moves = "ambush" }`)
	g.Play("travel 1 11").At(1, 11).Holds("g.tally.fights == 0")
}

func TestDownNamesBothWaysOn(t *testing.T) {
	world := playtest.World("#####\n#a@b#\n#####", "", `a = { gate = "cellar", name = "chute" }, b = { gate = "well", name = "trap" }`)
	g := playtest.Start(t, world+`board "cellar" { map = "###\n#.#\n###" } board "well" { like = "cellar" }`)
	g.Refuses("descend", "the chute or the trap").Refuses("go to gate", "Which")
}

func TestAThingSeenAcrossTheDarkCanBeWalkedTo(t *testing.T) {
	world := playtest.World("############\n#@........a#\n############", "sight = 2", `a = { item = "pie", tile = "glow" }`)
	for _, line := range []string{"take pie", "go to pie"} {
		playtest.Start(t, world+`item "pie" {} tile "glow" { lit = 1 }`).Play(line).Holds(`g:has("pie")`)
	}
}

func TestAWalkStopsShortOfAnEnemysReach(t *testing.T) {
	world := playtest.World("###########\n#@........#\n#####c#####\n###########", "fog = false", `c = { creature = "ox" }`)
	g := playtest.Start(t, world+`creature "ox" { damage = 1 }`).Play(hardy, `lua g:move_to(1, 3)`)
	g.Play("travel 1 9").Says("within reach of the ox").At(1, 4).Play("travel 1 9").At(1, 5)
}

func TestExploreVisitsWhatIsOnlyOnTheMap(t *testing.T) {
	world := playtest.World(corridor, `api = 2, sight = 2, walks_past = "item"`, `a = { item = "crust" }, b = { item = "crust" }`) + `item "crust" {}`
	playtest.Start(t, world).Play("lua g.board:reveal()", "explore").Says("nothing more").Holds(`g:count("crust") == 2`)
}

func TestAWalkGoesOnPastWhatNeedsNoDecision(t *testing.T) {
	const things = `item "anvil" { weight = 999 } event "page" { "Dear all." } creature "cook" { greet = "Soup!", talk = { go = "stall" } }
		event "stall" { "Well?", choice "leave" { "Leave", stay = true } } condition "wax" { rooted = true, lasts = 3 }`
	start := func(first, second string) *playtest.Game {
		const settings = `api = 2, sight = 3, walks_past = { "item", "event", "creature" }`
		return playtest.Start(t, playtest.World(corridor, settings, "a = "+first+", b = "+second)+things)
	}
	start(`{ item = "anvil" }`, `{ event = "page" }`).Play("explore").Says("too heavy", "Dear all.", "nothing more")
	start(`{ event = "page" }`, `{ creature = "cook" }`).Play("explore").Says("Soup!", "Well?")
	start(`{ event = "page" }`, `{ event = "page" }`).Play(`lua g.leader:inflict("wax")`, "explore").Says("nothing more")
	game := start(`{ event = "stall" }`, `{ event = "page" }`).Play("explore", "leave", "explore", "travel 1 1").At(1, 1).Omits("Well?")
	game.Play("go to stall").Says("Well?")
}

func TestAHeadingComesAfterWhatHappenedOnTheWay(t *testing.T) {
	const more = `item "crust" {} board "below" { "Damp.", map = "###\n#.#\n###" } event "well" { "Damp.", choice "go" { "Go" } }`
	for goal, legend := range map[string]string{"gate": `{ gate = "below" }`, "well": `{ event = "well" }`} {
		world := playtest.World("######\n#@a.b#\n######", "api = 2", `a = { item = "crust" }, b = `+legend)
		turn := playtest.Start(t, world+more).Play("go to " + goal).Turn
		if turn.TitleAt != 1 || !strings.Contains(turn.Text[0], "crust") || turn.Text[1] != "Damp." {
			t.Errorf("at the %s, the heading stands at %d of %q", goal, turn.TitleAt, turn.Text)
		}
	}
}

func TestASceneThatAsksNothingLeavesTheHeadingOfAWalk(t *testing.T) {
	world := playtest.World("###########\n#@c.a.....#\n###########", `api = 2, sight = 2, walks_past = { "item", "event" }`, `c = { item = "crust" }, a = { event = "page" }`)
	if g := playtest.Start(t, world+`item "crust" {} event "page" { "Dear all." }`).Play("explore").Says("crust", "Dear all."); g.Turn.TitleAt != 0 {
		t.Errorf("the heading is at %d of %q", g.Turn.TitleAt, g.Turn.Text)
	}
}
