package rules_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gloam/core/internal/grid"
	"gloam/core/internal/playtest"
	"gloam/core/internal/rules"
	"gloam/core/internal/state"
	"gloam/core/view"
)

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s is %v, want %v", what, got, want)
	}
}

// eachSeed begins many runs of one campaign, without loading it again.
func eachSeed(t *testing.T, lua string, seeds int, visit func(*rules.Game)) {
	t.Helper()
	game := playtest.Start(t, lua).Game()
	for seed := range seeds {
		if _, err := game.Begin(state.Start{Seed: strconv.Itoa(seed), Quick: true}); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if visit(game); t.Failed() {
			t.Fatalf("seed %d", seed)
		}
	}
}

func TestMovingSetsFacingAndWallsCostNoTurn(t *testing.T) {
	g := playtest.Start(t, playtest.World("#####\n#@..#\n#...#\n#####", "", ""))
	g.Refuses("north", "The wall blocks the way north.").Refuses("up", "only north, east, south or west")
	equal(t, "facing", g.Play("s").At(2, 1).Turn.Pos.Facing, "south")
	equal(t, "facing", g.Play("turn left", "forward").At(2, 2).Turn.Pos.Facing, "east")
	equal(t, "facing", g.Play("back").At(2, 1).Turn.Pos.Facing, "east")
	equal(t, "facing", g.Play("turn around", "turn right").Turn.Pos.Facing, "north")
	equal(t, "turn", g.Turn.Turn, 3)
}

func TestOnlyWhatWasSeenIsOnTheMap(t *testing.T) {
	g := playtest.Start(t, playtest.World("#######\n#@..#r#\n###...#\n#######", "", `r = { item = "rope" }`)+`item "rope" {}`)
	if joined := strings.Join(g.Turn.Map, "\n"); strings.Contains(joined, "*") || len(g.Turn.Things) > 0 || g.Turn.Map[1][5] != ' ' {
		t.Fatalf("the rope's cell has leaked:\n%s", joined)
	}
	g.Play("e 2. s. e 2").Says("You see a rope.")
	g.Play("w 2", "n", "w 2")
	equal(t, "the remembered row", g.Turn.Map[1], "#@..#*#")
	equal(t, "things in sight", len(g.Turn.Things), 0)
}

func TestLitCellsAreSeenBeyondTheLantern(t *testing.T) {
	g := playtest.Start(t, playtest.World("############\n#@........L#\n############", "sight = 2", `L = { tile = "lamp" }`)+
		`tile "lamp" { glyph = "L", lit = 1 }`)
	equal(t, "the row", g.Turn.Map[1], "#@..     .L#")
	equal(t, "the row", g.Play("lua g.display.sight = 4").Turn.Map[1], "#@....   .L#")
}

const gated = `
campaign "test" { start = "hall", recruiting = { points = 0 } }
board "hall" { map = "#####\n#k@r>\n#####", legend = {
  ["@"] = { start = true }, k = { item = "key" }, r = { item = "rope" }, [">"] = { gate = "cave", key = "key" } } }
board "cave" { generate = { "cave", width = 31, height = 15 }, spawn = { rope = 3 } }
item "key" { type = "key" }
item "rope" {}
`

func TestGatesNeedKeysAndBoardsStayAsLeft(t *testing.T) {
	g := playtest.Start(t, gated)
	g.Play("e").Refuses("e", "is locked. It needs a key.")
	g.Play("w 2", "e 3").Says("The key opens the gate to the cave.")
	equal(t, "the board", g.Turn.Board, "cave")
	arrival := *g.Turn.Pos
	g.Play("drop key", "back").At(1, 3)
	equal(t, "the hall's row", g.Turn.Map[1], "#..@O")
	equal(t, "the second arrival", *g.Play("e").Turn.Pos, arrival)
}

func TestABoardDoesNotDependOnTheWayThere(t *testing.T) {
	layout := func(lines ...string) string {
		board := playtest.Start(t, gated).Play(lines...).State().Boards["cave"]
		places := ""
		for _, e := range board.Entities {
			places += fmt.Sprint(e.Pos)
		}
		return string(board.Cells) + places
	}
	equal(t, "the cave", layout("w", "e 3"), layout("lua g:roll('9d9')", "wait 7", "w", "e 3"))
}

func TestGeneratedBoardsKeepTheirInvariants(t *testing.T) {
	for _, kind := range []string{"plain", "rooms", "cave", "maze"} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			eachSeed(t, `
campaign "test" { start = "one", recruiting = { points = 0, roster = 0 } }
board "one" {
  generate = { "`+kind+`", width = 41, height = 21, walls = 4 }, terrain = { pit = 10 }, gates = { { "two", key = "key" } },
  spawn = { post = 4, giant = 1 }, place = { { "key", at = "dead_end" }, "post" },
}
board "two" { generate = "plain" }
tile "pit" { solid = true }
tile "post" { solid = true, opaque = true }
item "key" { type = "key" }
creature "giant" { shape = "XXXXX\nXXXXX\nXXXXX\nXXXXX\nXXXXX" }`, 1000, func(g *rules.Game) { checkInvariants(t, g) })
		})
	}
}

func checkInvariants(t *testing.T, g *rules.Game) {
	l := g.Level()
	var search grid.Search
	search.Flood(l.Size(), g.State().Pos, 0, func(index int) bool { return !l.TileAt(index).Solid }, nil)
	for index := range l.Cells {
		at := l.Size().At(index)
		edge := at.Row == 0 || at.Col == 0 || at.Row == l.Height-1 || at.Col == l.Width-1
		if !l.TileAt(index).Solid && (edge || search.Steps(index) < 0) {
			t.Errorf("%v is open, but on the edge or cut off", at)
		}
		if _, _, open := l.Inside(at); l.GateAt(at) != nil && (!edge || !open) {
			t.Errorf("the gate at %v is not a way through the edge wall", at)
		}
	}
	for _, e := range l.Entities {
		if e.Kind == view.KindItem && search.Steps(l.Index(e.Pos)) < 0 {
			t.Errorf("the key at %v cannot be reached", e.Pos)
		}
		def := g.Campaign().Creatures.Get(e.Def)
		if def != nil && slices.ContainsFunc(grid.Directions[:], func(d grid.Direction) bool { return !l.Fits(def, e, e.Pos.Step(d)) }) {
			t.Errorf("the giant at %v has no room to move", e.Pos)
		}
	}
	if len(l.Gates) != 1 || len(l.Entities) != 2 {
		t.Errorf("there are %d gates and %d things", len(l.Gates), len(l.Entities))
	}
}

func TestScriptedGeneratorsGetTheirGates(t *testing.T) {
	g := playtest.Start(t, `
campaign "test" { start = "one", recruiting = { points = 0 } }
board "one" {
  generate = { function(rng, params) return rng:generate { "plain", width = params.width, height = params.tall } end, width = 9, params = { tall = 7 } },
  gates = { "two" },
}
board "two" { generate = "plain" }`)
	g.Holds("g.board.width == 9 and g.board.height == 7").Play("go to gate")
	equal(t, "the board", g.Turn.Board, "two")
	before := string(g.State().Boards["two"].Cells)
	g.Play("lua g.board:rebuild()").Holds("g.board.visits == 1")
	if string(g.State().Boards["two"].Cells) == before {
		t.Fatal("the board was rebuilt exactly as it was")
	}
}

func TestTilesAnswerStepsAndBumps(t *testing.T) {
	g := playtest.Start(t, playtest.World("#####\n#@~D#\n#####", "", `["~"] = { tile = "water" }, D = { tile = "door" }`)+`
tile "water" { enter = { "Cold.", hurt = 1 } }
tile "door" { solid = true, bump = function(g, c) g.board:set_tile(c.row, c.col, "floor") g:say("It opens.") end }`)
	g.Play("e").Says("Cold.", "loses 1 health").Play("e").Says("It opens.").At(1, 2).Play("e").At(1, 3)
}

const house = `
campaign "house" { start = "hall", party = "solo" }
board "hall" { "A cold hall.", links = { north = "study", down = { "cellar", key = "iron_key", name = "hatch", description = "Oak." } }, contents = { "cat", "mat" } }
board "study" { "Books.", links = { south = "hall" }, contents = { "chest", "brass_key", "lamp" } }
board "cellar" { "Damp.", links = { up = "hall" }, on_arrive = { ending = "found" } }
item "mat" { "Worn.", scenery = true, on = { take = { "It is nailed down.", refuse = true } } }
item "lamp" { "Brass.", vars = { lit = false }, on = { take = { "It is warm.", proceed = true }, rub = { "It glows.", run = function(g) g.self.vars.lit = true end } } }
item "chest" { fixed = true, key = "brass_key", contents = "iron_key" }
item "brass_key" { type = "key" }
item "iron_key" { type = "key" }
creature "cat" { talk = "It yawns.", on = { ask = "It has no view on {text}", show = "It sniffs {held}." } }
verb "rub" { "Nothing rubs off {thing}.", patterns = "rub|polish {thing}" }
ending "found" { "There it is.", win = true }
`

func TestAParserAdventure(t *testing.T) {
	g := playtest.Start(t, house).Says("A cold hall.", "You can see a cat.", "Ways out: north and down.")
	g.Refuses("take mat", "It is nailed down.").Refuses("west", "You can't go west").Refuses("down", "The hatch is locked")
	g.Play("x hatch").Says("Oak. It is locked.").Refuses("open hatch", "The hatch is locked").Refuses("attack cat", "Violence").Refuses("forward", "")
	g.Play("ask cat about Mice?").Says("It has no view on Mice?").Play("exits").Says("Ways out")
	g.Play("talk to cat").Says("It yawns.").Play("rub mat").Says("Nothing rubs off the mat.")
	g.Play("n").Refuses("open chest", "The chest is locked.").Refuses("take iron key", "iron")
	g.Play("take all").Says("It is warm.\nYou take the lamp.").Play("polish lamp").Says("It glows.").Holds(`g:find("lamp").vars.lit`)
	g.Play("open chest").Says("You unlock the chest with the brass key", "holds an iron key")
	g.Play("put lamp in chest", "close chest").Refuses("take lamp", "lamp").Refuses("close chest", "already closed")
	g.Play("open chest", "take iron key from chest", "x chest").Says("holds a lamp")
	if drawn := strings.Join(g.Turn.Map, "\n"); !strings.Contains(drawn, ">  study   <") || !strings.Contains(drawn, "[   hall   ]") || strings.Contains(drawn, "cellar") {
		t.Fatalf("the map is\n%s", drawn)
	}
	g.Play("go to hall", "show brass key to cat").Says("It sniffs the brass key.").Refuses("give brass key to cat", "no interest").Play("explore").Says("There it is.")
	equal(t, "the ending", g.Turn.Ending, "found")
}

func TestSolidTilesThatFindNoPlaceLeaveRoomForTheRest(t *testing.T) {
	eachSeed(t, `campaign "test" { start = "maze" } tile "barrel" { solid = true } item "crust" {}
		board "maze" { generate = { "maze", width = 9, height = 9, loops = 100 }, spawn = { barrel = 40, crust = 3 } }`, 20,
		func(g *rules.Game) { equal(t, "the crusts", len(g.Level().Entities), 3) })
}

func TestAScriptCannotLeaveThePartyInAWall(t *testing.T) {
	g := playtest.Start(t, playtest.World("#####\n#@.=#\n#####", "", `["="] = { tile = "table" }`)+`tile "table" { solid = true }
verb "blink" { run = function(g)
  g:move_to(0, 2)
end }
verb "burrow" { run = function(g) g:move_to(0, 2) g.board:set_tile(0, 2, "floor") end }
verb "flit" { run = function(g) g:move_to(2, 2) g:move_to(1, 3) end }`)
	g.Refuses("blink", `campaign.lua:9: the party cannot stand at row 0, column 2: the tile "wall" there is a wall`).At(1, 1)
	g.Play("burrow").At(0, 2).Play("flit").At(1, 3)
}

func TestAFailedActionLeavesNoEndingWaiting(t *testing.T) {
	g := playtest.Start(t, playtest.Hall+`ending "out" {} verb "leap" { run = function(g) g:finish("out") g:refuse("No.") end } verb "hum" { "Mm." }`)
	g.Refuses("leap", "No.").Play("hum").Says("Mm.")
}
