package pilot_test

import (
	"testing"

	"gloam/core/internal/playtest"
)

func TestAWalkWithoutHeadwayGivesUp(t *testing.T) {
	const things = `item "gem" {} creature "ox" { damage = 1, moves = "still" }
		tile "wind" { avoid = true, enter = { "The wind blows you back.", run = function(g) g:move_to(1, 2) end } }`
	for line, goal := range map[string]string{"go to gem": `item = "gem"`, "take gem": `item = "gem"`, "explore": `item = "gem"`, "travel 1 9": "", "e 999": "", "attack": `creature = "ox"`} {
		t.Run(line, func(t *testing.T) {
			g := playtest.Start(t, playtest.World("###########\n#@..~....g#\n###########", "sight = 12", `["~"] = { tile = "wind" }, g = { `+goal+` }`)+things)
			g.Play(line).Says("blows you back", "coming back to the same spot").Holds("g.turn < 10")
		})
	}
}

func TestAWalkThatIsBlownBackTwiceStillArrives(t *testing.T) {
	world := playtest.World("########\n#@..~..#\n########", "vars = { gusts = 2 }", `["~"] = { tile = "wind" }`)
	playtest.Start(t, world+`tile "wind" { enter = function(g)
		if g.vars.gusts > 0 then g.vars.gusts = g.vars.gusts - 1 g:move_to(1, 1) end end }`).Play("travel 1 6").At(1, 6)
}

func TestAWalkBetweenRoomsWithoutHeadwayGivesUp(t *testing.T) {
	g := playtest.Start(t, `campaign "test" { start = "a", party = "solo" }
		local function away_from(id) return function(g) return g.board.id ~= id end end
		board "a" { links = { east = "b", north = { "c", when = away_from "a" } } }
		board "b" { links = { west = "a", north = { "c", when = away_from "b" } } } board "c" {}`)
	g.Play("e", "explore").Says("coming back to the same spot").Holds("g.turn < 10")
}

func TestARestThatDoesNoGoodEnds(t *testing.T) {
	g := playtest.Start(t, playtest.World("###\n#@#\n###", "on_turn = function(g) g.leader.fatigue = 50 end", ""))
	g.Play("wait", "rest").Says("no more good").Holds("g.turn < 60")
}

func TestAWalkDoesNotHaltForItsOwnGoal(t *testing.T) {
	const rows = "#########\n#@......#\n#######.#\n#d......#\n#########"
	const things = `item "dot" {} creature "nun" { hostile = false, moves = "still", greet = "Bless you." }
		creature "ox" { damage = 1, hp = 1, moves = "still" } board "below" { map = "###\n#.#\n###" }`
	for _, walk := range []struct{ line, goal, done string }{
		{"go to dot", `item = "dot"`, `g:has("dot")`},
		{"take dot", `item = "dot"`, `g:has("dot")`},
		{"travel 3 1", `item = "dot"`, `g:has("dot")`},
		{"go to nun", `creature = "nun"`, `g.row == 3 and g.col == 2`},
		{"attack ox", `creature = "ox"`, `g.tally.fights == 1`},
		{"descend", `gate = "below"`, `g.board.id == "below"`},
	} {
		t.Run(walk.line, func(t *testing.T) {
			playtest.Start(t, playtest.World(rows, "fog = false", "d = { "+walk.goal+" }")+things).Play(hardy, walk.line).Holds(walk.done)
		})
	}
	playtest.Start(t, playtest.World(rows, "fog = false", `d = { creature = "ox" }`)+things).Play("travel 3 2").Says("You see an ox").Holds("g.col > 5")
}
