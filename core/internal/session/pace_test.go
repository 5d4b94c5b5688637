package session_test

import (
	"strings"
	"testing"

	"gloam/core/internal/playtest"
	"gloam/core/internal/present"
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

func duel(t *testing.T, creature string) *playtest.Game {
	world := playtest.World("#########\n#@...c..#\n#########", "", `c = { creature = "ox" }`)
	return playtest.Start(t, world+`creature "ox" { `+creature+` }`).Play(hardy)
}

func TestAttackFollowsAnEnemyThatStepsBack(t *testing.T) {
	duel(t, `hp = 12, damage = 1, moves = "skirmish"`).Play("attack").Says("The ox falls")
}

func TestAttackStopsAfterAHeavyBlowOnTheWayIn(t *testing.T) {
	g := duel(t, `hp = 99, damage = 70, stats = { dexterity = 20 }`).Play("attack")
	g.Says("You hold back").Holds(`g.leader.hp < 40 and g:find("ox").hp == 99`)
}

func TestHoldingBackNamesTheWeakest(t *testing.T) {
	g := duel(t, `hp = 999, damage = 1, stats = { dexterity = 20 }`)
	g.Play(`lua g.leader.hp = 40 g:join { name = "Esme" }.max_hp = 90 g.party[2].hp = 20`, "attack").Says("Esme is down to 20")
}

func TestABadlyHurtCompanionKeepsToTheBack(t *testing.T) {
	g := duel(t, `hp = 999, damage = 1`).Play(`lua g:join { name = "Esme" }.max_hp = 90 g.party[2].hp = 30`, "e 3")
	for range 40 {
		g.Play("wait").Omits("Esme for")
	}
	g.Play("lua g.leader.max_hp = 999")
	struck := false
	for range 40 {
		struck = struck || strings.Contains(g.Play("wait").Text(), "Esme for")
	}
	if !struck {
		t.Fatal("she was still spared when the leader was as badly off")
	}
}

func TestASkillsNameUsesIt(t *testing.T) {
	world := playtest.World("####\n#@c#\n####", "", `c = { creature = "ox" }`) + `creature "ox" { hp = 99, damage = 1 }
		skill "zap" { name = "big zap", stats = { "wisdom", "spirit" }, damage = 2 }`
	g := playtest.Start(t, world).Play(hardy, `lua g.leader:teach("zap")`)
	for _, line := range []string{"big zap ox", "Big zap on the ox", "big zap", "big zap. look"} {
		g.Play(line).Says("big zap")
	}
	g.Refuses("big zapper", "not a command")
}

func TestHelpListsOnlyTheVerbsThatWork(t *testing.T) {
	g := playtest.Start(t, playtest.Hall+`verb "hurl" { "Thud.", help = "Throws", when = function(g) return g.vars.n > 0 end }`)
	g.Play("help").Omits("hurl").Play("help hurl").Says("Throws. It is not a command just now.")
	g.Play("lua g.vars.n = 1", "help").Says("hurl").Play("help tired").Says("`rest` cures it")
}

func TestTheSecretCodeCanEndAChain(t *testing.T) {
	playtest.Start(t, playtest.World(corridor, `secret = { "Boom.", code = "open sesame" }`, `a = {}, b = {}`)).Play("e. open sesame").Says("Boom.")
}

func TestTakingAnEventStepsUpToIt(t *testing.T) {
	world := playtest.World("######\n#@..a#\n######", "", `a = { event = "page" }`) + `event "page" { "Dear all.", choice "fold" { "Fold it" } }`
	playtest.Start(t, world).Play("take page").Says("Dear all.")
}

func TestAVerbGetsOnlyTheSlotsThatWereTyped(t *testing.T) {
	g := playtest.Start(t, playtest.Hall+`verb "dial" {
		patterns = { "dial", "dial {number}", "scan {terrain}" }, run = function(g, c) g:say("got " .. tostring(c.number or c.terrain) .. ".") end }`)
	g.Play("dial").Says("got nil.").Play("dial 0").Says("got 0.").Play("scan wall").Says("got wall.")
}

func TestAFailedTickIsNotAskedForAgain(t *testing.T) {
	g := playtest.Start(t, playtest.World("###\n#@#\n###", `on_tick = function() error("oops") end`, "")).Play("lua g:tick_in(50)")
	if g.Turn.TickAfter != 50 {
		t.Fatalf("a tick is wanted after %d ms", g.Turn.TickAfter)
	}
	if g.Try("tick 50").Says("oops"); g.Turn.TickAfter != 0 {
		t.Fatalf("after failing, a tick is wanted again in %d ms", g.Turn.TickAfter)
	}
}

func TestTheMapInWordsKeepsHiddenLinksHidden(t *testing.T) {
	g := playtest.Start(t, `campaign "test" { start = "hall", party = "solo", map = true }
		board "hall" { links = { north = "study", down = { "study", hidden = true } } } board "study" {}`)
	var words string
	for _, line := range present.New(g.Game()).Whereabouts() {
		words += line.Text
	}
	if words != "Hall: north." {
		t.Fatal(words)
	}
}
