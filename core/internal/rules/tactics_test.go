package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"gloam/core/internal/dice"
	"gloam/core/internal/playtest"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// field is a campaign of one board, whose party is Ada, Bo and Cy, all ordinary but for their aim and their health.
func field(rows, settings, declarations string) string {
	return fmt.Sprintf(`campaign "c" { api = 2, start = "field", recruiting = { points = 0 }, %s, on_start = function(g)
	  for _, name in ipairs { "Ada", "Bo", "Cy" } do
	    local m = g:join { name = name, race = "human", calling = "hand", quirks = {}, known = true,
	      stats = { strength = 10, dexterity = 20, constitution = 10, luck = 20, spirit = 20, wisdom = 20, endurance = 20 } }
	    m.max_hp = 100 m.hp = 100
	  end
	  g.leader:apply { leave = true }
	end }
	calling "hand" { skills = { "blaze", "butt" } }
	skill "blaze" { stats = { "spirit", "wisdom" }, range = 5, radius = 1, inflicts = "burning" }
	skill "butt" { stats = { "spirit", "wisdom" }, pushes = 2 }
	condition "burning" { lasts = 3, adjective = "alight", on_turn = { hurt = 2 } }
	tile "oil" { reacts = { burning = "fire" } }
	tile "fire" { lasts = 2, spreads = "oil", on_turn = { hurt = 3 } }
	tile "pit" { solid = true, swallows = true }
	tile "glass" { solid = true, cover = true }
	board "field" { map = %q, legend = { ["@"] = { start = true }, c = { creature = "it" }, d = { creature = "dummy" },
	  o = { tile = "oil" }, ["^"] = { tile = "fire" }, _ = { tile = "pit" }, ["="] = { tile = "glass" } } }
	creature "dummy" { hp = 50, hostile = true, stats = { constitution = 1, dexterity = 1 } }
	%s`, "sight = 12, "+settings+` blurb = ""`, strings.ReplaceAll(rows, " ", "\n"), declarations)
}

const (
	tactical = "intents = true, ranks = true,"
	lane     = "######### #@....c.# #.......# #########"
	closeBy  = "######### #.@c....# #.......# #########"
	brute    = `creature "it" { hp = 50, damage = 6, moves = "chase", stats = { strength = 10, constitution = 1, dexterity = 1 } %s }`
)

func beast(fields string) string { return fmt.Sprintf(brute, fields) }

func enemy(g *playtest.Game, id string) view.Thing {
	for _, thing := range g.Turn.Things {
		if thing.ID == id {
			return thing
		}
	}
	return view.Thing{}
}

func health(g *playtest.Game) (each map[string]int, sum int) {
	each = map[string]int{}
	for _, m := range g.State().Party {
		each[m.Tag], sum = m.HP, sum+m.HP
	}
	return each, sum
}

func TestConditionsWorkAlikeOnMembersAndCreatures(t *testing.T) {
	for _, who := range []string{"g.leader", `g:find("dummy")`} {
		g := playtest.Start(t, field("##### #@.d# #####", "", `creature "it" {}
			condition "poison" { lasts = 3, stacks = 2, on_turn = { hurt = 1 } }
			condition "curse" { extends = true, lasts = 2 }
			condition "balm" { lasts = 2, cures = "poison" }
			condition "mark" {}`))
		run := func(code string) *playtest.Game { return g.Play("lua " + strings.ReplaceAll(code, "X", who)) }
		holds := func(code string) { t.Helper(); g.Holds(strings.ReplaceAll(code, "X", who)) }
		run(`for _ = 1, 3 do X:inflict("poison") X:inflict("curse") end X:inflict("mark")`).Says("Poison takes hold")
		holds(`X:turns_of("poison") == 3 and X:turns_of("curse") == 6`)
		g.Play("wait", "wait", "wait", "wait")
		holds(`X.hp == X.max_hp - 6 and not X:turns_of("poison") and X:turns_of("mark") ~= nil`)
		run(`X:inflict("poison") X:inflict("balm") X:inflict("poison") X:cure("mark")`)
		holds(`not X:turns_of("poison") and not X:turns_of("mark")`)
	}
}

func TestConditionsChangeStatsArmourAndSpeed(t *testing.T) {
	const conditions = `condition "slow" { speed = -50 } condition "haste" { speed = 100 } condition "weak" { stats = { strength = -4 } }
		condition "stone" { armour = 1000 } condition "web" { rooted = true } item "ring" { type = "charm", immune = "weak" } item "rod" { type = "weapon", damage = 4, aim = 99 }`
	start := func(rows string) *playtest.Game {
		return playtest.Start(t, field(rows, "", beast(`, immune = "weak", sight = 12`)+conditions))
	}
	start(lane).Play(`lua g:find("it"):inflict("slow")`, "wait", "wait").Holds(`g:find("it").col == 5`)
	start(lane).Play(`lua g.leader:inflict("slow")`, "south").Holds(`g:find("it").distance == 4`)
	start(lane).Play(`lua g.leader:inflict("weak") g:find("it"):inflict("weak")`).Holds(`g.leader:stat("strength") == 6 and not g:find("it"):turns_of("weak")`)
	start(lane).Play(`lua g.leader:equip(g:give("ring")) g.leader:inflict("weak")`).Holds(`not g.leader:turns_of("weak")`)
	start(lane).Play(`lua g.leader:inflict("stone") g.leader:wound(5) g.leader:hurt(5)`).Holds(`g.leader.hp == 94`)
	start(lane).Play(`lua g.party[2]:inflict("web")`).Refuses("east", "Web holds Bo fast")
	start(closeBy).Play(`lua g.leader:equip(g:give("rod")) g.leader:inflict("haste")`, "bo guard, cy guard").Holds(`g:find("it").hp == 42`)
}

func TestABowNeedsArrowsAndALineOfFire(t *testing.T) {
	const bow = `item "bow" { type = "weapon", damage = 5, aim = 99, range = 6, ammo = "arrow" } item "arrow" {} creature "it" { hp = 50, hostile = true, stats = { constitution = 1 } }`
	start := func(rows string) *playtest.Game {
		return playtest.Start(t, field(rows, "", bow)).Play(`lua g.leader:equip(g:give("bow")) g:give("arrow", 2)`)
	}
	start(lane).Play("ada attack it", "ada it").At(1, 1).Says("last arrow").
		Holds(`g:find("it").hp == 40 and g:count("arrow") == 0 and #g.board:items("arrow") == 2`).Refuses("ada attack it", "cannot reach")
	start("######### #@.d..c.# #########").Refuses("ada attack #"+fmt.Sprint(state.ParseRef(enemy(start("######### #@.d..c.# #########"), "it").Ref)), "cannot reach")
	start("######### #@.=..c.# #########").Refuses("blaze dummy", "").Refuses("ada blaze at 1 6", "glass is in the way")
}

func TestACreatureShootsUntilItRunsOut(t *testing.T) {
	g := playtest.Start(t, field(lane, tactical, beast(`, range = 5, ammo = 2, sight = 12`)))
	if intent := enemy(g, "it").Intent; intent.Do != view.Shoot || intent.Target == "" {
		t.Fatalf("%+v", intent)
	}
	g.Play("wait", "wait").Holds(`g:find("it").col == 6`).Play("wait").Holds(`g:find("it").col == 5`)
	if _, left := health(g); left > 290 {
		t.Errorf("two shots left %d", left)
	}
}

func TestAreasCatchEveryoneAndFireSpreads(t *testing.T) {
	g := playtest.Start(t, field("########### #@.oooooo.# #..d......# ###########", "", beast("")))
	g.Play("ada blaze 2 east").Says("The dummy is alight").Holds(`g.board:tile(1, 5) == "fire" and g.board:tile(1, 6) == "oil"`)
	g.Play("wait", "wait", "wait", "wait", "wait", "wait").Holds(`#g.board:cells("fire") + #g.board:cells("oil") == 0 and g:find("dummy").hp == 44`)
	g.Refuses("ada blaze 1 east", "would catch the party").Play("ada blaze 1 east").Says("Ada, Bo and Cy are alight").Refuses("ada blaze 7 east", "out of range").Refuses("ada blaze at 40 40", "no open place")
}

func TestTerrainActsOnWhateverStandsInIt(t *testing.T) {
	const embers = `tile "embers" { on_turn = { hurt = 3 } }`
	lay := `lua for col = 3, 4 do g.board:set_tile(1, col, "embers") end`
	playtest.Start(t, field("######## #@....c# ########", "", beast(", sight = 12")+embers)).Play(lay, "wait", "wait", "wait", "wait").Holds(`g:find("it").hp == 44`)
	playtest.Start(t, field("######## #@....c# ########", "", beast(`, sight = 12, crosses = "embers"`)+embers)).Play(lay, "wait", "wait", "wait").Holds(`g:find("it").hp == 50`)
	g := playtest.Start(t, field("######## #.@....# ########", "", beast("")+embers)).Play(lay, "east").Says("From the embers, Ada takes 3, Bo takes 3 and Cy takes 3")
	if g.Turn.Hazard != "embers" {
		t.Errorf("the hazard is %q", g.Turn.Hazard)
	}
}

func TestNothingWalksThePartyIntoHarm(t *testing.T) {
	const embers = `tile "embers" { on_turn = { hurt = 3 } }`
	playtest.Start(t, field("######## #@.....# ########", "", beast("")+embers)).Play(`lua g.board:set_tile(1, 3, "embers")`, "travel 1 6").Says("through the embers").At(1, 2)
	playtest.Start(t, field(lane, tactical, beast(""))).Refuses("ada butt it", "out of range").At(1, 1)
}

func TestOnlyCoverEscapesAShot(t *testing.T) {
	for rows, struck := range map[string]bool{"######## #.@...c# #......# ########": true, "######## #.@...c# #..====# #......# ########": false} {
		step := map[bool]string{true: "west", false: "south"}[struck]
		if _, left := health(playtest.Start(t, field(rows, tactical, beast(", range = 4"))).Play(step)); left < 300 != struck {
			t.Errorf("a step %s left %d", step, left)
		}
	}
}

func TestThrowing(t *testing.T) {
	const kit = `item "knife" { type = "weapon", damage = 7 } item "bomb" { damage = 4, radius = 1, leaves = "oil", consumed = true } creature "it" { hp = 50, hostile = true, stats = { constitution = 1 } }`
	g := playtest.Start(t, field(lane, "", kit)).Play(`lua g:give("knife") g:give("bomb", 2)`, "look")
	g.Play("throw knife east").Holds(`g:find("it").hp == 43 and g.board:items("knife")[1].col == 6`)
	g.Play("use bomb").Holds(`g:find("it").hp == 39 and g:count("bomb") == 1 and #g.board:cells("oil") == 4 and #g.board:items("bomb") == 0`)
}

func TestAThrowAtTheFallenIsPassedOver(t *testing.T) {
	const kit = `item "rock" { damage = 9 } creature "it" { hp = 1, hostile = true }`
	playtest.Start(t, field(lane, tactical, kit)).Play(`lua g:give("rock", 2)`, "look", "ada throw rock at it, bo throw rock at it").
		Holds(`g.tally.kills == 1 and g:count("rock") == 1`)
}

func TestTerrainIsLaidOnlyOnTheBoardInPlay(t *testing.T) {
	playtest.Start(t, field(lane, "", beast("")+` board "yard" { generate = "plain" }`)).
		Play(`lua g.board:lay("oil", 2, 2)`).Holds(`g.board:tile(2, 2) == "oil"`).
		Refuses(`lua g:get_board("yard"):lay("oil", 2, 3)`, "only on the board in play")
}

func TestPushing(t *testing.T) {
	start := func(rows, fields string) *playtest.Game {
		return playtest.Start(t, field(rows, tactical, beast(fields)))
	}
	g := start(closeBy, "").Play("ada butt, bo guard, cy guard").Says("goes 2 east")
	if _, left := health(g); left != 300 {
		t.Errorf("it struck all the same, leaving %d", left)
	}
	start("###### #@c._# ######", "").Play("ada butt").Says("goes into the pit").Holds(`g.tally.kills == 1`)
	start("##### #@cd# #####", "").Play("ada butt #" + enemy(start("##### #@cd# #####", ""), "it").Ref[1:] + ", bo guard, cy guard").Holds(`g:find("it").hp == 44 and g:find("dummy").hp == 44`)
	if _, left := health(start("#### #@c# ####", "").Play("ada butt, bo guard, cy guard").Says("slammed into the wall")); left != 300 {
		t.Errorf("it struck from against the wall, leaving %d", left)
	}
	start(closeBy, ", heavy = true").Refuses("ada butt", "would do nothing")
	start(closeBy, ", pushes = 3").Play("wait").At(1, 1)
}

func TestAnyoneCanStepBackWhenTheBackHasBecomeTheFront(t *testing.T) {
	g := playtest.Start(t, field(lane, tactical, beast(", sight = 0"))).Play(`lua g:find("it"):remove() for _, m in ipairs(g.party) do m.position = "back" end`, "bo back")
	g.Holds(`g.party[1].position == "front" and g.party[2].position == "back" and g.party[3].position == "front"`)
}

func TestAGuardCoversOneWhoGuardsToo(t *testing.T) {
	for _, orders := range []string{"bo guard ada, ada guard", "ada guard, bo guard ada"} {
		g := playtest.Start(t, field(lane, tactical, beast(", sight = 0"))).Play(`lua g:find("it").hostile = false`, "bo back, cy back")
		g.Play(`lua local it = g:find("it") it:move_to(1, 2) it.hostile = true`, orders)
		if each, _ := health(g); each["ada"] != 100 || each["bo"] == 100 {
			t.Errorf("after %q they have %v", orders, each)
		}
	}
}

func TestAWalkCanPassAGateAndAHarmlessSlip(t *testing.T) {
	playtest.Start(t, playtest.World("##############\n#@.~.........#\n###########>##", `sight = 3, walks_past = "gate"`, `["~"] = { tile = "ice" }, [">"] = { gate = "yard" }`)+
		`board "yard" {} tile "ice" { on_turn = { inflict = "sliding" } } condition "sliding" { lasts = 2, exposed = true }`).Play("e 11").At(1, 12)
}

func TestRanksAndGuards(t *testing.T) {
	start := func(fields string) *playtest.Game {
		return playtest.Start(t, field(lane, tactical, beast(", sight = 0"+fields))).Play(`lua g:find("it").hostile = false`, "bo back, cy back").Holds("g.turn == 0").
			Refuses("ada back", "must come to the front").Play(`lua local it = g:find("it") it:move_to(1, 2) it.hostile = true`)
	}
	for fields, hurt := range map[string]bool{"": true, `, targets = "back"`: false} {
		g := start(fields).Play("wait", "wait", "wait", "wait", "wait", "wait")
		if each, sum := health(g); each["ada"] < 100 != hurt || sum == 300 || hurt && each["bo"]+each["cy"] < 200 {
			t.Errorf("with %q they have %v", fields, each)
		}
	}
	g := start(`, inflicts = "burning"`)
	blow := enemy(g, "it").Intent.High
	if each, _ := health(g.Play("bo guard ada")); each["ada"] != 100 || each["bo"] != 100-(blow+1)/2 || strings.Contains(g.Text(), "alight") {
		t.Errorf("a guarded blow of %d left %v: %s", blow, each, g.Text())
	}
	before := g.State().Digest()
	if g.Refuses("bo guard, bo attack", "only one thing"); g.State().Digest() != before {
		t.Error("a refused round changed the run")
	}
}

func TestOrdersSurviveARestart(t *testing.T) {
	g := playtest.Saved(t, field(closeBy, tactical, beast(""))).Play("ad blaze 3 east and bo guard cy", "cy butt")
	before := g.State().Digest()
	if err := g.Restart(); err != nil || g.State().Digest() != before || g.State().Turn != 2 {
		t.Errorf("%v, at turn %d", err, g.State().Turn)
	}
}

// Whatever the party does short of guarding, nobody loses more than was shown; and if it only waits, nobody loses less.
func TestIntentsAreHonest(t *testing.T) {
	const crowd = `creature "it" { hp = 900, damage = "2d6", moves = "chase", speed = 150, sight = 12, tricks = {
		  { "sweeps", damage = "1d4", radius = 1, every = 3 }, { "rages", every = 4, does = { inflict = "rage" } },
		  { "spits at", damage = "1d8", range = 4, targets = "weakest", every = 5 }, { "lobs at", damage = 3, range = 5, radius = 1, every = 7 } } }
		condition "rage" { lasts = 3, damage = 4 } item "mail" { type = "armour", armour = 3 }`
	g := playtest.Start(t, field("########## #c.....c.# #...@....# #.c......# ##########", tactical, crowd))
	g.Play(`lua g.leader:equip(g:give("mail")) for _, m in ipairs(g.party) do m.max_hp = 9000 m.hp = 9000 end`)
	rng, struck := dice.Stream(1), 0
	for range 300 {
		low, high := map[string]int{}, map[string]int{}
		for _, thing := range g.Turn.Things {
			for _, m := range g.Turn.Party {
				if intent := thing.Intent; intent.All || intent.Target == m.ID {
					if high[m.ID] += intent.High; intent.Do != view.Blast || intent.Underfoot {
						low[m.ID] += intent.Low
					}
				}
			}
		}
		before, _ := health(g)
		line := []string{"wait", "wait", "north", "east", "south", "west"}[rng.Intn(6)]
		after, _ := health(g.Try(line))
		for id := range before {
			if lost := before[id] - after[id]; lost > high[id] || line == "wait" && lost < low[id] {
				t.Fatalf("after %q %s lost %d, not %d to %d: %s", line, id, lost, low[id], high[id], g.Text())
			} else if lost > 0 {
				struck++
			}
		}
	}
	if struck < 200 {
		t.Errorf("only %d blows fell", struck)
	}
}

func TestAttackFinishesAHarmlessFightAndStopsForADecision(t *testing.T) {
	const pair = "########### #@.....c.c# #.........# ###########"
	g := playtest.Start(t, field(pair, tactical, `creature "it" { hp = 12, damage = 1, moves = "chase", sight = 12 }`)).Play("attack").Holds("g.tally.kills == 2")
	if len(g.Turn.Text) > 5 {
		t.Errorf("a long log: %q", g.Turn.Text)
	}
	for fields, why := range map[string]string{
		`damage = 70`: "stands to lose", `damage = 1, inflicts = "burning"`: "up to something", `tricks = { { "stamps on", damage = 1, radius = 1 } }`: "",
	} {
		g := playtest.Start(t, field(lane, tactical, `creature "it" { hp = 500, moves = "chase", sight = 12, `+fields+` }`)).Play("attack").Says(why)
		if _, left := health(g); left != 300 || !enemy(g, "it").Intent.WindsUp() {
			t.Errorf("with %s it went on, leaving %d", fields, left)
		}
	}
	playtest.Start(t, field(lane, tactical, beast(`, range = 5, radius = 1, sight = 12`))).Refuses("explore", "about to strike")
}

func TestAttackGoesOnThroughWhatThePlayerHasAccepted(t *testing.T) {
	const alone = `lua for i = 3, 2, -1 do g.party[i]:apply { leave = true } end`
	g := playtest.Start(t, field(closeBy, tactical, `creature "it" { hp = 500, damage = 10, pierces = true, stats = { strength = 10, constitution = 1, dexterity = 1 } }`))
	g.Play(alone, "attack").Says("stands to lose 10 health, with 40 in hand")
	g.Play("attack").Says("stands to lose 10 health, with 10 in hand")

	const trickster = `creature "it" { hp = 60, damage = 1, moves = "chase", sight = 12, stats = { constitution = 1, dexterity = 1 },
	  tricks = { { "pinches", damage = 1, every = 4 }, { "pokes", damage = 1, every = 4 } } }`
	playtest.Start(t, field(lane, tactical, trickster)).Play("attack").Says("up to something").Play("attack").Says("up to something").
		Play("attack").Holds("g.tally.kills == 1")
}

func TestAttackStopsForANewEnemyAndForALastDose(t *testing.T) {
	const calls = `, struck = function(g) if g.turn == 3 and not g.self.vars.called then g.self.vars.called = true g:spawn("it", 2, 6) end end`
	playtest.Start(t, field(closeBy, tactical, beast(calls))).Play("attack").Says("You see").Holds("g.turn == 4")
	playtest.Start(t, field(closeBy, tactical, `creature "it" { hp = 500, hostile = true }`)).
		Play(`lua g.leader.hp = 5 g.leader:inflict("burning")`, "attack").Says("Ada is down to 1")
}

func TestAttackWarnsOnceOfAHeavyMarkedBlow(t *testing.T) {
	stamper := field(closeBy, tactical, `creature "it" { hp = 500, hostile = true, tricks = { { "stamps on", damage = 30, radius = 1, every = 3 } } }`)
	g := playtest.Start(t, stamper).Refuses("attack", "about to land where you stand").Holds("g.turn == 0")
	// The stop for the next one is warning enough.
	g.Play("attack").Says("about to land where you stand").Holds("g.leader.hp == 70").Play("attack").Holds("g.leader.hp == 40")
}

func TestAnAreaThatWouldCatchThePartyIsRefusedOnce(t *testing.T) {
	const kit = `item "bomb" { damage = 4, radius = 1, consumed = true } item "can" { radius = 1, leaves = "oil", consumed = true }
	  creature "it" { hp = 500, hostile = true }`
	for _, line := range []string{"throw bomb", "use bomb", "throw bomb at it", "throw bomb east", "bo guard, ada throw bomb at it", "blaze it"} {
		g := playtest.Start(t, field(closeBy, tactical, kit)).Play(`lua g:give("bomb", 2) g:give("can")`, "look")
		g.Refuses(line, "would catch the party too").Holds("g.turn == 0").Play(line).Holds("g.leader.hp < 100")
		g.Refuses(line, "would catch the party too").Play("throw can at it", "throw bomb 2 east")
	}
}

func TestFleeWarnsOnceOfABlowThatCouldKill(t *testing.T) {
	const corridor = "############ #......@c..# ############"
	g := playtest.Start(t, field(corridor, tactical, beast(`, targets = "weakest"`))).Play("flee").At(1, 6)
	g.Play(`lua for _, m in ipairs(g.party) do m.hp = 2 end`, "flee 3", "wait")
	g.Refuses("flee", "Ada could lose 6 health, with 2 in hand").Play("flee").Says("Ada dies")
}

func TestNoEnemyLeavesAFightWithoutAWord(t *testing.T) {
	const pair = "######### #@..c...# #...c...# #########"
	for deed, told := range map[string]string{
		`g.display.sight = 1`: "It 1 and it 2 are still there, somewhere in the dark",
		`for row = 1, 2 do g.board:set_tile(row, 2, "smoke") end`:      "You lose sight of it 1 and it 2, to the east",
		`g:find("it"):inflict("stunned") g:find("it").hostile = false`: "It 1 no longer means you harm",
	} {
		trick := `tile "smoke" { opaque = true } verb "conjure" { run = function(g) ` + deed + ` end }`
		playtest.Start(t, field(pair, tactical, `creature "it" { hp = 50, damage = 1, range = 6, sight = 12 }`+trick)).Play("conjure").Says(told)
	}
}

func TestARoundIsToldOnceAndInOrder(t *testing.T) {
	const between = "####### #.c@c.# #######"
	const twins = `creature "it" { hp = 500, damage = 3, pierces = true, targets = "weakest", strikes = "nips", stats = { strength = 10 }, %s }`
	playtest.Start(t, field(between, tactical, fmt.Sprintf(twins, `act = function(g) g:say("It hisses.") end`))).
		Play("wait").Says("It 1 nips Ada for 3, and it 2 for 3.").Says("It hisses. (x2)")

	playtest.Start(t, field(closeBy, tactical, fmt.Sprintf(twins, `radius = 1, inflicts = "burning"`))).
		Play("wait").Says("Ada takes 3, Bo takes 3 and Cy takes 3. Ada, Bo and Cy are alight.")

	inOrder := func(g *playtest.Game, cause, effect string) {
		t.Helper()
		if _, after, _ := strings.Cut(g.Text(), cause); strings.Count(after, effect) != 1 {
			t.Errorf("want %q and then %q once, in:\n%s", cause, effect, g.Text())
		}
	}
	spitters := fmt.Sprintf(twins, `sight = 12, tricks = { { "spits at", damage = 1, range = 9, warning = "It hawks." } }`) +
		`verb "call" { run = function(g) g:spawn("it", 1, 4) g:spawn("it", 2, 4) end }`
	inOrder(playtest.Start(t, field("###### #@...# #....# ######", tactical, spitters)).Play("call"), "You see", "It hawks.")

	g := playtest.Start(t, field(closeBy, tactical, `creature "it" { hp = 5000, hostile = true }`))
	for range 100 {
		if strings.Contains(g.Play("east").Text(), "Ada is tired") {
			break
		}
	}
	inOrder(g, "the it", "Ada is tired")
}

func TestHarmNamesItsSource(t *testing.T) {
	playtest.Start(t, field(closeBy, tactical, `creature "it" { hp = 30, hostile = true, stats = { constitution = 1, dexterity = 1 } }`)).
		Play(`lua g.leader:inflict("burning")`, "attack").Says("That includes harm from the burning")
	playtest.Start(t, field("####### #@cd..# #######", tactical, `creature "it" { hp = 9, hostile = true, tricks = { { "stamps on", damage = 3, radius = 1 } } }`)).
		Play("wait").Says("The dummy takes 3 from the it")
}

func TestARefusalSaysWhichOrder(t *testing.T) {
	g := playtest.Start(t, field(lane, tactical, beast("")))
	g.Refuses("ada guard, bo butt it, cy guard", `because of Bo's order "butt it"`).Says("out of range")
	g.Refuses("ada guard, cy throw moon", `because of Cy's order "throw moon"`)
	if g.Refuses("bo butt it", "out of range"); strings.Contains(g.Text(), "because of") {
		t.Errorf("a lone order was singled out: %s", g.Text())
	}
}

func TestOfLikeNamesExamineMeansTheEnemy(t *testing.T) {
	const eels = `creature "it" { "It stands.", name = "standing eel", hp = 9, damage = 1 } item "kipper" { "Sold by the yard.", name = "smoked eel" }`
	playtest.Start(t, field(lane, tactical, eels)).Play(`lua g:give("kipper")`, "x eel").Says("It stands.").Play("x smoked eel").Says("by the yard")
}

func BenchmarkRoundAmongFifty(b *testing.B) {
	rows := "############ #@.........# " + strings.Repeat("#cccccccccc# ", 5) + "############"
	g := playtest.Start(b, field(rows, tactical, `creature "it" { hp = 100000000, damage = 1, moves = "chase", sight = 20, range = 3, inflicts = "itch" }
		condition "itch" { stacks = 3, armour = -1, on_turn = { hurt = 1 } }`))
	g.Play(`lua for _, m in ipairs(g.party) do m.max_hp = 1000000000 m.hp = m.max_hp end for _, c in ipairs(g.board:creatures()) do c:inflict("itch") end`)
	for b.Loop() {
		if _, err := g.Game().Do(state.Action{Do: state.Round, Orders: []state.Action{{Do: state.Guard}}}); err != nil {
			b.Fatal(err)
		}
	}
}

func TestABackfireWarningNamesEveryOrder(t *testing.T) {
	const kit = `item "bomb" { damage = 4, radius = 1, consumed = true } item "keg" { damage = 90, radius = 1, consumed = true }
	  creature "it" { hp = 500, hostile = true }`
	playtest.Start(t, field(closeBy, tactical, kit)).Play(`lua g:give("bomb") g:give("keg")`, "look").
		Refuses("ada throw bomb at it, bo throw keg at it", "The bomb and the keg would catch")
}

func TestATricksHookComesAfterItsConditionsHoweverManyItHits(t *testing.T) {
	const stamper = `creature "it" { hp = 500, hostile = true, tricks = { { "stamps on", damage = 1, radius = 1, inflicts = "burning",
	  hit = function(g) g:say(g.member.name .. (g.member:turns_of("burning") and " smokes." or " does not.")) end } } }`
	playtest.Start(t, field(closeBy, tactical, stamper)).Play("wait").Says("Ada smokes.", "Cy smokes.")
	playtest.Start(t, field(closeBy, tactical, stamper)).Play(`lua for i = 3, 2, -1 do g.party[i]:apply { leave = true } end`, "wait").Says("Ada smokes.")
}

func TestFleeWarnsOnceOfHarmfulGround(t *testing.T) {
	const stamper = `creature "it" { hp = 50, hostile = true, tricks = { { "stamps on", damage = 3, radius = 1 } } }`
	playtest.Start(t, field("####### #c@^..# #######", tactical, stamper)).Play(`lua g.party[2].hp = 30`).
		Refuses("flee", "will hurt: Bo has 30 health").Play("flee").At(1, 3)
}

func TestALineThatIsRepeatedOverRoundsIsToldOnce(t *testing.T) {
	const twins = `creature "it" { hp = 30, hostile = true, act = function(g) g:say("It hisses.") end }`
	if g := playtest.Start(t, field("####### #.c@c.# #######", tactical, twins)).Play("attack"); strings.Count(g.Text(), "It hisses.") > 2 {
		t.Error(g.Text())
	}
}

func TestNobodyHoldsBackFromAFightThatIsWon(t *testing.T) {
	playtest.Start(t, field(closeBy, tactical, `creature "it" { hp = 1, hostile = true, stats = { dexterity = 1 } }`)).
		Play(`lua g.leader.hp = 4 g.leader:inflict("burning")`, "attack").Omits("hold back").Holds(`not g:find("it")`)
}

func TestEquipAllLeavesWhatHarmsOrCannotShoot(t *testing.T) {
	const kit = `item "club" { type = "weapon", damage = 4 } item "bow" { type = "weapon", damage = 8, range = 5, ammo = "arrow" } item "arrow" {}
	  item "hex" { type = "charm", bonus = { strength = -5 } } creature "it" {}`
	playtest.Start(t, field("##### #@..# #####", tactical, kit)).Play(`lua g:give("club") g:give("hex") g:give("bow")`, "equip all").
		Says("club").Omits("hex").Omits("bow")
}
