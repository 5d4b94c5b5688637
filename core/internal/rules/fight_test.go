package rules_test

import (
	"strings"
	"testing"

	"gloam/core/internal/playtest"
	"gloam/core/internal/rules"
	"gloam/core/internal/state"
)

const sturdy = "lua g.leader.max_hp = 999 g.leader.hp = 999"

func arena(creature string) string {
	return playtest.World("############\n#@.......c.#\n#..........#\n############", "", `c = { creature = "it" }`) + `creature "it" { ` + creature + ` }`
}

func TestWaysOfMoving(t *testing.T) {
	for moves, holds := range map[string]string{
		"still": "it.col == 9", "chase": "it.distance == 1", "guard": "it.col == 9", "ambush": "it.col == 9",
		"flee": "it.col == 10", "skirmish": "it.distance <= 3", "patrol": "it.col ~= 9 or it.row ~= 1", "wander": "it.col ~= 9 or it.row ~= 1",
	} {
		t.Run(moves, func(t *testing.T) {
			g := playtest.Start(t, arena(`damage = 1, sight = 12, moves = "`+moves+`"`)).Play(sturdy, "look", "turn left").Holds(`g:find("it").col == 9`)
			for range 11 {
				g.Play("wait")
			}
			g.Holds(strings.ReplaceAll(holds, "it.", `g:find("it").`))
		})
	}
}

func TestSpeedBuysStepsAndWallsStopThem(t *testing.T) {
	playtest.Start(t, arena(`damage = 1, sight = 12, moves = "chase", speed = 200`)).Play("wait 2").Holds(`g:find("it").col == 5`)
	playtest.Start(t, arena(`damage = 1, sight = 12, moves = "chase", speed = 50`)).Play("wait 4").Holds(`g:find("it").col == 7`)
	pit := playtest.World("#######\n#@.~.c#\n#######", "", `c = { creature = "it" }, ["~"] = { tile = "pit" }`) + `tile "pit" { solid = true }`
	playtest.Start(t, pit+`creature "it" { damage = 1, moves = "chase" }`).Play("wait 9").Holds(`g:find("it").col > 3`)
	playtest.Start(t, pit+`creature "it" { damage = 1, moves = "chase", crosses = "pit" }`).Play("wait 3").Holds(`g:find("it").col == 2`)
}

func TestTheLeaderTakesMostBlowsAndTheQuickStrikeFirst(t *testing.T) {
	g := playtest.Start(t, playtest.Hall+`creature "ox" { hp = 9999, damage = 1, stats = { dexterity = 20 } }`)
	g.Play(`lua g.leader.name = "Lea" for i = 1, 2 do g:join() end for _, m in ipairs(g.party) do m.max_hp = 999 m.hp = 999 end g:fight("ox")`)
	first, atLeader := 0, 0
	for range 200 {
		text := g.Play("e").Text()
		if strings.HasPrefix(text, "The ox") {
			first++
		}
		if strings.Contains(text, "ox hits Lea") || strings.Contains(text, "ox misses Lea") {
			atLeader++
		}
	}
	if first < 170 || atLeader < 105 || atLeader > 140 {
		t.Fatalf("in 200 rounds the ox struck first %d times, and at the leader %d", first, atLeader)
	}
	g.Holds("g.tally.fights == 1 and g.leader.fatigue > 40")
}

func TestWillpowerResistsCharm(t *testing.T) {
	charmed := func(willpower int) (times int) {
		eachSeed(t, playtest.World("####\n#@c#\n####", "", `c = { creature = "siren" }`)+`creature "siren" { damage = 1, charms = 12 }`, 100,
			func(g *rules.Game) {
				leader := g.State().Party[0]
				leader.Stats["willpower"] = willpower
				_, err := g.Do(state.Action{Do: state.Wait})
				equal(t, "the error", err, nil)
				times += min(leader.Charmed, 1)
			})
		return times
	}
	if weak, strong := charmed(3), charmed(19); weak < 50 || strong > 10 {
		t.Fatalf("the weak were charmed %d times, and the strong %d", weak, strong)
	}
	g := playtest.Start(t, arena(`hp = 50, hostile = true`)).Play(`lua g:move_to(1, 8) g:apply { charm = 2 }`, "attack")
	g.Play("log").Says("is charmed", "shakes off the charm")
}

func TestSkillsInAFight(t *testing.T) {
	g := playtest.Start(t, arena(`hp = 99, damage = 1, stats = { dexterity = 1, willpower = 1 }`)+`
skill "bolt" { stats = { "strength", "spirit" }, damage = 5, range = 4 }
skill "daze" { stats = { "strength", "spirit" }, stuns = 9 }
skill "coax" { stats = { "strength", "spirit" }, charms = 9, range = 2 }
skill "patch" { stats = { "strength", "spirit" }, heal = 3 }`)
	g.Play(sturdy, `lua for _, id in ipairs { "bolt", "daze", "coax", "patch", "recall" } do g.leader:teach(id) end g:apply { train = { strength = 20, spirit = 20 } }`)
	g.Play("e").Refuses("use bolt", "within 4 steps").Refuses("use recall", "for checks").Refuses("use patch", "no wound")
	g.Play("e 3", "use bolt").Says("bolt hits the it for 8")
	g.Play("e 2", "use coax").Says("charms").Play("e", "wait").Omits("the it").Play("attack it with daze").Says("stuns")
	g.Play("lua g.leader.hp = 1", "use patch on me").Says("regains 6")
}

const giant = `
item "stake" { type = "weapon", damage = 10, aim = 20 }
item "club" { type = "weapon", damage = 10, aim = 20 }
item "crown" {}
ending "won" { win = true }
creature "giant" {
  type = "boss", hp = 60, damage = 1, moves = "chase", sight = 20, resists = 100, weakness = "stake", drops = "crown",
  shape = "ABBBB\nB   B\nB   B\nB   B\nBBBBB", greet = "It wakes.",
  phases = { { "It rages.", below = 50, act = function(g)
    g.self:signal { cells = { { g.row, g.col } }, damage = 7, hit = "Crushed.", miss = "It misses." }
  end } },
  defeated = { ending = "won" },
}`

func TestTheBoss(t *testing.T) {
	g := playtest.Start(t, playtest.World("############\n#@....G....#"+strings.Repeat("\n#..........#", 5)+"\n############", "", `G = { creature = "giant" }`)+giant)
	g.Says("It wakes.").Play(sturdy, "wait 2")
	equal(t, "its top row", g.Turn.Map[1][:9], "#@..ABBBB")
	g.Play(`lua g:apply { give = { "club", "stake" } }`, "equip club", "attack").Says("getting nowhere").Play("x giant").Says("unhurt", "deadly")
	g.Play("equip stake", "attack").Says("It rages.")
	for len(g.Turn.Threats) == 0 {
		g.Play("wait")
	}
	if around := strings.Join(g.Turn.Around, " "); !strings.Contains(around, "It is safe to step south") {
		t.Fatal(around)
	}
	g.Play("s").Says("It misses.").Play("wait", "wait").Says("Crushed.")
	for g.Turn.Ending == "" {
		g.Play("attack")
	}
	equal(t, "won", g.Turn.Won, true)
}

func TestTalkersSpeakThenLetThePartyPass(t *testing.T) {
	g := playtest.Start(t, playtest.World("#####\n#@c.#\n#####", "", `c = { creature = "monk" }`)+`creature "monk" { greet = '"Hello."', talk = '"Peace."' }`)
	g.Says(`"Hello."`).Play("e").Says(`"Peace."`).At(1, 1).Play("e").Says("edge past").At(1, 2).Play("talk").Says(`"Peace."`)
}

func TestTheSecretCodeMarksTheRun(t *testing.T) {
	g := playtest.Start(t, playtest.World("###\n#@#\n###", `secret = { "Warmth.", code = "open up" }`, ""))
	g.Play("Open Up!").Says("Warmth.", "marked").Holds("g.secret").Refuses("open up", "only once")
}

func TestAPhaseCanTakeArmourAndDamageAway(t *testing.T) {
	g := playtest.Start(t, arena(`damage = 7, armour = 5, phases = { { below = 80, speed = 50 }, { below = 50, armour = 0, damage = 0 } }`))
	phases := g.Game().Campaign().Creatures.Get("it").Phases
	equal(t, "the armour that the first phase leaves be", phases[0].Armour, 5)
	equal(t, "its damage", phases[0].Damage.Roll.Max(), 7)
	equal(t, "the second phase's armour", phases[1].Armour, 0)
	equal(t, "whether it has no damage", phases[1].Damage.Zero(), true)
}

func TestOnDyingIsToldTheHealthBeforeTheBlow(t *testing.T) {
	g := playtest.Start(t, playtest.World("###\n#@#\n###", `on_dying = function(g, c) g:say("had " .. c.health) c.member.hp = 1 end`, ""))
	g.Play("lua g.leader.hp = 4 g.leader:hurt(3) g.leader:hurt(9)").Says("had 4").Play("lua g:apply { die = true }").Says("had 0")
}
