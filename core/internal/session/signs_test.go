package session_test

import (
	"strings"
	"testing"

	"gloam/core/internal/playtest"
	"gloam/core/view"
)

const signedTiles = `
tile "chalked" { like = "wall", name = "wall", sign = { "KEEP LEFT, in chalk.", name = "chalk", blinks = true } }
tile "lamp" { name = "lit lamp", glyph = "Y" }
`

func signedHall(t *testing.T) *playtest.Game {
	return playtest.Start(t, playtest.World("####c###\n#@....Y#\n########", "", `c = { tile = "chalked" }, Y = { tile = "lamp" },`)+signedTiles)
}

func TestASignIsSeenAndToldButNotMapped(t *testing.T) {
	game := signedHall(t)
	game.SetDetail(view.Detail{Around: true, Map: true, Scene: true})
	dim := func() bool {
		for _, material := range game.Turn.Scene.Materials {
			if material.Sign.Glyph != "" {
				return material.Sign.Dim
			}
		}
		t.Fatal("the scene has no sign")
		return false
	}
	const told = "1 north and 2 east: KEEP LEFT, in chalk."
	turn := game.Play("e").Turn
	if want := (view.Sign{Cell: view.Cell{Row: 0, Col: 4}, Name: "chalk", Text: "KEEP LEFT, in chalk."}); len(turn.Signs) != 1 || turn.Signs[0] != want {
		t.Errorf("the signs are %v", turn.Signs)
	}
	if !strings.Contains(strings.Join(turn.Around, " "), told) || strings.Trim(turn.Map[0], "# ") != "" {
		t.Errorf("around is %q, and the map %q", turn.Around, turn.Map)
	}
	before := dim()
	if game.Play("wait"); dim() == before {
		t.Error("it does not blink")
	}
	game.Play("look").Says(told).Play("examine chalk").Says("KEEP LEFT").Play("go to chalk").At(1, 4)
}

func TestGoToTakesTerrain(t *testing.T) {
	signedHall(t).Play("go to lit lamp").At(1, 6).Refuses("go to lit lamp", "already").Refuses("go to wall", "no place")
}

func TestHintOffersNoPlaceThatIsCutOff(t *testing.T) {
	game := playtest.Start(t, playtest.World("#######\n#a@.=b#\n#######", "", `a = { item = "apple" }, b = { item = "bell" }, ["="] = { tile = "pane" },`)+`
		tile "pane" { solid = true }  item "apple" {}  item "bell" {}`)
	game.Play("hint").Says("go to apple").Omits("go to bell")
}

func TestTalkKeepsItsPreposition(t *testing.T) {
	playtest.Start(t, playtest.Hall).Refuses("talk", "There is no one to talk to.").Refuses("trade", "There is no one to trade with.")
	playtest.Start(t, playtest.World("#####\n#a@b#\n#####", "", `a = { creature = "cook" }, b = { creature = "maid" },`)+`
		creature "cook" { talk = "Soup." }  creature "maid" { talk = "Dust." }`).Try("talk").Says("Talk to whom?").Play("maid").Says("Dust.")
}

func TestAnItemsWordIsNotTheStartOfAnother(t *testing.T) {
	game := playtest.Start(t, playtest.World("####\n#@a#\n####", "", `a = { item = "oilskin" },`)+`
		item "oilskin" { type = "armour" }  item "flask" { name = "flask of oil" }`)
	game.Play("e").Refuses("use oil", "no oil").Play("drop oilsk").Says("oilskin")
}

func TestGoToWalksIntoASignThatAnswers(t *testing.T) {
	world := playtest.World("####c###\n#@.....#\n########", "api = 2", `c = { tile = "loose" },`) +
		`tile "loose" { like = "wall", sign = { "A draught.", name = "draught" }, bump = "It gives." }`
	playtest.Start(t, world).Play("go to draught").At(1, 4).Says("It gives.").Play("go to draught").Says("It gives.")
}

func TestGoToFollowsATrailOfSigns(t *testing.T) {
	world := playtest.World("#########\n#@d.d..d#\n#########", "api = 2", `d = { tile = "drip" },`) + `tile "drip" { sign = { "Red.", name = "drip" } }`
	playtest.Start(t, world).Play("go to drip").At(1, 2).Play("go to drip").At(1, 4).Play("go to drip").At(1, 7).Refuses("go to drip", "already")
}

func TestGoToSaysWhatHasNotBeenFound(t *testing.T) {
	world := playtest.World("########\n#@....h#\n########", "api = 2, sight = 2", `h = { event = "hoist" },`) + `event "hoist" { "Up.", name = "goods hoist" }`
	playtest.Start(t, world).Refuses("go to hoist", "You have not found any hoist here").Refuses("go to paris", "no place called")
}

func TestWithoutAMapExploreSendsThePlayerToAGoal(t *testing.T) {
	world := playtest.World("###########\n#>@.......#\n###########", "api = 2, sight = 2", `[">"] = { gate = "below", name = "red door" },`) + `board "below" { map = "###\n#.#\n###" }`
	playtest.Start(t, world).Play("lua g.display.map = false", "explore").Omits("hint").Refuses("down", "no map").Refuses("go to red door", "no map")
	playtest.Start(t, strings.Replace(world, "api = 2", `api = 2, goal = "Go down."`, 1)).Play("lua g.display.map = false", "explore").Says("by. Try `hint`.")
}
