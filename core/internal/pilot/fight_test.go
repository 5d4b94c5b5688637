package pilot_test

import (
	"strings"
	"testing"

	"gloam/core/internal/playtest"
)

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

func TestAttackHoldsBackOnlyForThoseJustHurt(t *testing.T) {
	g := duel(t, `hp = 999, damage = 9, stats = { dexterity = 20 }`)
	g.Play(`lua g:join { name = "Esme" }.max_hp = 90 g.party[2].hp = 2`, "attack").Says("You hold back").Omits("Esme is down")
	g.Holds("g.leader.hp <= 49 and g.leader.hp > 30")
}

func TestASkillWalksIntoRange(t *testing.T) {
	g := duel(t, `hp = 99, damage = 1 } skill "zap" { stats = { "wisdom", "spirit" }, damage = 2, range = 2`)
	g.Play(`lua g.leader:teach("zap")`, "zap ox").At(1, 3).Says("zap")
}

func TestAttackFollowsAnEnemyOutOfSight(t *testing.T) {
	world := playtest.World("########\n#@...c.#\n######.#\n######.#\n######.#\n########", "", `c = { creature = "ox" }`)
	g := playtest.Start(t, world+`creature "ox" { hp = 1, damage = 1, moves = "flee", sight = 9 }`)
	g.Play(hardy, "attack").Says("The ox falls")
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
	for _, line := range []string{"big zap ox", "Big zap on the ox", "big zap", "big zap. look", g.State().Party[0].Name + ", big zap ox"} {
		g.Play(line).Says("big zap")
	}
	g.Refuses("big zapper", "not a command")
}

func TestOfLikeNamesAnAttackMeansTheEnemy(t *testing.T) {
	world := playtest.World("#####\n#w@e#\n#####", "", `w = { creature = "eel_wife" }, e = { creature = "standing_eel" }`)
	g := playtest.Start(t, world+`creature "eel_wife" { talk = "Hello." } creature "standing_eel" { hp = 1, damage = 1 }`)
	g.Play(hardy).Refuses("examine eel", "Which").Play("attack eel").Says("standing eel falls")
}

func TestAttackLetsAnEnemyThatIsComingTakeTheLastStep(t *testing.T) {
	for _, first := range []string{"look", "e"} {
		g := duel(t, `hp = 1, damage = 9, moves = "chase", stats = { dexterity = 1 }`).Play(`lua g:apply { train = { dexterity = 20 } }`)
		g.Play(first, "attack").Says("The ox falls").Omits("The ox hits").Omits("The ox misses")
	}
}

func TestABadlyHurtLeaderGivesNoChase(t *testing.T) {
	g := duel(t, `hp = 999, damage = 1, moves = "skirmish"`).Play("lua g.leader.max_hp = 999")
	for tries := 0; !strings.Contains(g.Text(), "too hurt to give chase"); tries++ {
		if g.Play("attack"); tries == 20 {
			t.Fatal(g.Text())
		}
	}
	g.Play("flee").Says("You back away.")
}
