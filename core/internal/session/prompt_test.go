package session_test

import (
	"fmt"
	"strings"
	"testing"

	"gloam/core/internal/playtest"
	"gloam/core/view"
)

// gallery is a corridor with a sign near its start and an apple far along, of which the party sees two steps.
func gallery(t *testing.T, settings, declarations string) *playtest.Game {
	return playtest.Start(t, playtest.World("##c###########\n#@h.......a..#\n##.###########\n##############", "sight = 2, "+settings,
		`c = { tile = "chalked" }, a = { item = "apple" }, h = { tile = "floor" },`)+signedTiles+`item "apple" {}`+declarations)
}

func TestAbridgedSurroundingsHoldOnlyNews(t *testing.T) {
	game := gallery(t, "api = 2,", "")
	game.SetDetail(view.Detail{Around: true, Brief: true})
	around := func(line string, has, lacks []string) {
		t.Helper()
		told := strings.Join(game.Play(line).Turn.Around, "\n")
		for _, words := range has {
			if !strings.Contains(told, words) {
				t.Errorf("after %q, %q is missing from %q", line, words, told)
			}
		}
		for _, words := range lacks {
			if strings.Contains(told, words) {
				t.Errorf("after %q, %q is said again in %q", line, words, told)
			}
		}
		if again := strings.Join(game.View().Around, "\n"); again != told {
			t.Errorf("after %q, a second view has %q for %q", line, again, told)
		}
	}
	around("wait", []string{"Facing", "KEEP LEFT"}, nil)
	around("wait", nil, []string{"Facing", "chalk"})
	around("e", []string{"Facing", "chalk is 1 north"}, []string{"KEEP LEFT"})
	around("look", []string{"Facing", "KEEP LEFT"}, nil)
	around("explore", []string{"apple"}, []string{"Facing"})
	around("wait", nil, []string{"apple"})
}

func TestACampaignOfTheFirstAPIIsNotAbridged(t *testing.T) {
	game := gallery(t, "", "")
	game.SetDetail(view.Detail{Around: true, Brief: true})
	if turn := game.Play("wait", "wait").Turn; turn.Abridged || len(turn.Around) != 2 {
		t.Errorf("around is %q", turn.Around)
	}
}

func TestEveryRoundHasItsForecast(t *testing.T) {
	game := gallery(t, "api = 2, intents = true,", `creature "ox" { hp = 99, damage = 1, moves = "chase" }`)
	game.SetDetail(view.Detail{Around: true, Brief: true})
	game.Play(`lua g:spawn("ox", 1, 2)`, "wait")
	for range 2 {
		if told := strings.Join(game.Play("wait").Turn.Around, " "); !strings.Contains(told, "Next: the ox (99 health, 1 east) hits") {
			t.Errorf("around is %q", told)
		}
	}
	if told := game.Play("stats").Turn.Around; len(told) > 0 {
		t.Errorf("with no turn taken, around is %q", told)
	}
}

func TestAMemberWithAStatusLineIsNotDescribedAgain(t *testing.T) {
	for size, described := range map[int]bool{4: false, 5: false, 6: false, 7: true} {
		game := playtest.Start(t, `campaign "c" { api = 2, start = "b", ranks = true, intents = true, recruiting = { points = 0 } }
			board "b" { map = "####\n#@o#\n####", legend = { ["@"] = { start = true }, o = { creature = "ox" } } }
			creature "ox" { hp = 99, hostile = true }  condition "damp" { lasts = 9 }`)
		game.SetDetail(view.Detail{Around: true})
		turn := game.Play(fmt.Sprintf(`lua while #g.party < %d do g:join() end g.party[2]:inflict("damp")`, size)).Turn
		if strings.Contains(strings.Join(turn.Around, " "), "damp") != described || (turn.PartyLines == size) == described {
			t.Errorf("a party of %d has %q and %q", size, turn.Status, turn.Around)
		}
	}
}

func TestSecretsAreExplainedOnceAndThenByKind(t *testing.T) {
	game := gallery(t, "", `quirk "lucky" { "Things fall their way.", secret = "gift" }  quirk "deaf" { "Hears little.", secret = "failing" }`)
	game.Play("guess").Says("Things fall", "Hears little")
	game.Play("guess").Says("Gift: lucky. `guess gift`", "Failing: deaf").Omits("Things fall")
	game.Play("guess gift").Says("Things fall").Omits("Hears little")
}

func TestAnAbridgedLedgerGivesEachEntryOnce(t *testing.T) {
	game := gallery(t, "api = 2, trials = true,", "")
	game.SetDetail(view.Detail{Around: true, Brief: true})
	game.State().Party[0].Evidence = []string{"Lifted the barrel."}
	game.Play("party").Says("Lifted the barrel").Play("party").Omits("Lifted").Says("1 earlier").Play("examine me").Says("Lifted the barrel")
}

func TestGoToRemembersSignsAndCreatures(t *testing.T) {
	game := gallery(t, "api = 2,", `creature "hen" { moves = "wander", speed = 1 }`)
	game.Play(`lua g:spawn("hen", 2, 2)`, "e", "e 6").At(1, 8).Play("go to chalk").At(1, 2)
	game.Play("e 6").Refuses("examine hen", "no hen").Play("go to hen").Says("come up to the hen").At(1, 2)
	game.Play("e 6", `lua g:find("hen"):move_to(1, 12)`, "go to hen").Says("where you last saw the hen").At(2, 2)
}

func TestARevealedMapGivesNoSignAway(t *testing.T) {
	game := playtest.Start(t, playtest.World("########c#\n#@.......#\n##########", "sight = 2,", `c = { tile = "chalked" },`)+signedTiles)
	game.Play("lua g.board:reveal()").Refuses("go to chalk", "no place").Play("e 7", "w 7", "lua g.board:reveal()", "go to chalk").At(1, 8)
}

func TestANameDoesNotSwallowTheChain(t *testing.T) {
	start := func() *playtest.Game {
		return gallery(t, `money = "gold", vars = { gold = 20 },`, `item "rope" { price = 2 }  item "tray" { name = "tea tray", price = 3 }
			creature "pedlar" { stock = { rope = 5, tray = 2 } }`).Play(`lua g:spawn("pedlar", 2, 2)`, "e")
	}
	start().Play("buy 2 rope. buy tray; buy rope from pedlar then e").Holds("g.vars.gold == 11").At(1, 3)
	start().Play("BUY ROPE THEN E").Holds("g.vars.gold == 18").At(1, 3)
	start().Play("buy", "buy rope, buy tea tray. 1").Holds("g.vars.gold == 13")
	start().Play("travel 1, 3. w").At(1, 2).Play("help look. w").At(1, 1)
}

func TestASkillMayStartWithACommandsWord(t *testing.T) {
	const skills = `creature "ox" { hp = 99, hostile = true }
		skill "about_turn" { name = "about turn", stats = { "spirit", "wisdom" }, damage = 1 }
		skill "help_along" { name = "help along", stats = { "spirit", "wisdom" }, damage = 1 }
		skill "drop" { stats = { "spirit", "wisdom" }, damage = 1 }
		skill "turn_on" { name = "turn on", stats = { "spirit", "wisdom" }, damage = 1 }
		skill "flare" { stats = { "spirit", "wisdom" }, damage = 1 }`
	game := gallery(t, "api = 2, intents = true,", skills).Play(`lua g:spawn("ox", 1, 2)`)
	leader := game.State().Party[0].Name
	game.Refuses("flare ox", "Nobody in the party has flare.").Refuses(leader+" about turn ox", "Nobody in the party has about turn.").Refuses("flair ox", "not a command")
	for id, name := range map[string]string{"about_turn": "about turn", "help_along": "help along", "drop": "drop", "turn_on": "turn on"} {
		game.Play(`lua g.leader:teach("` + id + `")`)
		for _, line := range []string{name + " ox", leader + " " + name + " ox", "use " + name + " on ox"} {
			game.Play(line).Says("'s " + name)
		}
	}
	game.Play("about").Says("Gloam").Play(`lua g:give("apple")`, "drop apple").Holds(`not g:has("apple")`)
}

func TestADigitOpensNoOrdersOutsideAFight(t *testing.T) {
	game := playtest.Start(t, playtest.World("####\n#@.#\n####", "api = 2, ranks = true, intents = true", "")).Try("1")
	if game.Turn.OK || len(game.Turn.Choices) > 0 {
		t.Errorf("it says %q, and offers %v", game.Text(), game.Turn.Choices)
	}
}
