package rules_test

import (
	"strings"
	"testing"

	"gloam/core/internal/folk"
	"gloam/core/internal/playtest"
	"gloam/core/internal/rules"
	"gloam/core/internal/session"
	"gloam/core/internal/state"
	"gloam/core/view"
)

const plainHall = `campaign "test" { "It begins.", start = "hall" } board "hall" { map = "#####\n#...#\n#####" }`

func TestRecruiting(t *testing.T) {
	g := playtest.Open(t, plainHall, session.Config{}).Says("It begins.")
	g.Play("how to play").Says("ledger").Play("credits").Says("gopher-lua").Play("")
	g.Refuses(strings.Repeat("x", 25), "at most 24").Play("Zoë. then 李雷", "dwarf", "cancel", "elf", "scholar")
	equal(t, "the pause", g.Turn.Pause, view.AtRecruit)
	first := g.Turn.Choices[0].Recruit
	if first.Age == 0 || first.Rumour == "" || len(first.Skills) == 0 || len(first.Stats) > 0 {
		t.Fatalf("a recruit shows %+v", first)
	}
	g.Play("1").Says("signs on").Play("1").Says("stays behind").Play("1", "")
	equal(t, "the party", len(g.Turn.Party), 2)
	leader := g.Turn.Party[0]
	equal(t, "the leader", leader.Name+"/"+leader.Race+"/"+leader.Calling, "Zoë. then 李雷/elf/scholar")
	equal(t, "the mode", g.Turn.Mode, view.Explore)
}

func TestEnterAloneMakesAReadyParty(t *testing.T) {
	g := playtest.Open(t, plainHall, session.Config{}).Play("", "", "", "", "")
	if g.Turn.Mode != view.Explore || len(g.Turn.Party) < 2 {
		t.Fatalf("mode %s with a party of %d", g.Turn.Mode, len(g.Turn.Party))
	}
}

func TestALargePartyIsSummedUp(t *testing.T) {
	g := playtest.Start(t, playtest.Hall+`creature "ox" { hp = 500, damage = 1 }`).Play("lua for i = 1, 60 do g:join() end")
	equal(t, "status lines", len(g.Turn.Status), 2)
	if !strings.HasPrefix(g.Turn.Status[1], "and 60 more: HP ") {
		t.Fatal(g.Turn.Status)
	}
	g.Play(`lua g:fight("ox")`, "e").Says("blows on the ox").Says("something of")
}

func TestAgeAndRarityShapeStats(t *testing.T) {
	sums := map[string]int{}
	eachSeed(t, playtest.Hall, 300, func(g *rules.Game) {
		for _, age := range []string{"16", "66"} {
			_, err := g.Do(state.Action{Do: state.Dev, What: rules.DevEval, Text: `g:join { race = "human", calling = "scout", age = ` + age + ` }`})
			equal(t, "the error", err, nil)
			stats := g.State().Party[len(g.State().Party)-1].Stats
			sums["vitality"+age] += stats["vitality"]
			sums["wisdom"+age] += stats["wisdom"]
			sums["high spirit"] += stats["spirit"] / 15
			sums["high willpower"] += stats["willpower"] / 15
		}
	})
	if sums["vitality16"]-sums["vitality66"] < 900 || sums["wisdom66"]-sums["wisdom16"] < 900 || 2*sums["high spirit"] > sums["high willpower"] {
		t.Fatal(sums)
	}
}

func TestWhatIsTooHeavyStaysOnTheFloor(t *testing.T) {
	g := playtest.Start(t, playtest.World("######\n#@ab.#\n######", "", `a = { item = "anvil" }, b = { item = "brick", count = 99 }`)+
		`item "anvil" { weight = 31 } item "brick" { weight = 2 }`)
	g.Play("e").Says("The anvil is too heavy").Refuses("take anvil", "too heavy")
	g.Play("e").Says("The rest of the bricks are too heavy")
	equal(t, "bricks carried", g.Turn.Inventory[0].Count, folk.Capacity(g.State().Party[0])/2)
	g.Play("i").Says("heavy enough to be tiring")
}

func TestFoodIsEatenAndTheRestIsKept(t *testing.T) {
	g := playtest.Start(t, playtest.World("######\n#@fpp#\n######", "", `f = { item = "bun" }, p = { item = "tonic" }`)+
		`item "bun" { type = "food", heal = 2 } item "tonic" { type = "potion", heal = 50 }`)
	g.Play("lua g.leader.hp = 1", "e").Says("eats the bun", "regains 2 health").Play("e 2")
	equal(t, "the inventory", len(g.Turn.Inventory), 1)
	equal(t, "useful", g.Turn.Inventory[0].Useful, true)
	g.Play("drink tonic").Holds(`g.leader.hp == g.leader.max_hp and g:count("tonic") == 1`).Refuses("use tonic", "waste")
}

func TestEquipping(t *testing.T) {
	g := playtest.Start(t, playtest.Hall+`item "club" { type = "weapon", damage = 2 } item "axe" { type = "weapon", damage = 5 } item "pebble" {}`)
	g.Play(`lua g:join { name = "Ann" } g:apply { give = { "club", "axe", "pebble" } }`)
	g.Play("wield club", "equip axe").Says("Ann wields the axe.").Refuses("equip axe", "already in use").Refuses("wear pebble", "can't wield or wear")
	g.Play("give club to ann").Says("instead of the axe").Play("unequip club").Refuses("unequip club", "Nobody")
	g.Play("use axe").Says("wields").Refuses("use pebble", "can't think how").Play("drop all")
	equal(t, "the inventory", len(g.Turn.Inventory), 0)
}

func TestRestingGoesByEndurance(t *testing.T) {
	turns := func(endurance string) int {
		g := playtest.Start(t, playtest.Hall).Refuses("rest", "Nobody needs")
		g.Play(`lua local m = g:join { quirks = {}, stats = { vitality = 10, endurance = ` + endurance + ` } } m.hp = m.max_hp - 5 m:apply { tire = 45 }`).Says("is tired")
		return g.Play("rest").Says("everyone is fit").Turn.Turn
	}
	if frail, hardy := turns("4"), turns("18"); frail < 2*hardy {
		t.Fatalf("the frail rested %d turns, and the hardy %d", frail, hardy)
	}
}

func TestMembersJoinLeaveAndDie(t *testing.T) {
	g := playtest.Start(t, playtest.World("###\n#@#\n###", `on_death = "{member} fell to {cause}."`, ""))
	g.Play(`lua g:apply { leave = true }`).Omits("leaves")
	g.Play(`lua g:apply { join = { name = "Ann" } } g:join { name = "Bob" }`).Says("Ann, ", "joins the party")
	g.Play("lead ann").Refuses("lead ann", "already leads").Play(`lua g:apply { leave = true }`).Says("Ann leaves", "takes the lead")
	g.Play(`lua g.party[2]:hurt(99, "a piano")`).Says("Bob dies.", "Bob fell to a piano.")
	g.Play(`lua g.leader:hurt(99, "grief")`)
	equal(t, "the ending", g.Turn.Ending, "wiped_out")
	equal(t, "the cause", g.State().End.Cause, "grief")
	g.Refuses("wait", "This run is over")
}

func TestAHookCanSaveTheDying(t *testing.T) {
	g := playtest.Start(t, playtest.World("###\n#@#\n###", `on_dying = { "Not yet.", heal = 1 }`, ""))
	g.Play("lua g.leader:hurt(99)").Says("Not yet.").Holds("g.leader.hp == 1")
}

func TestLevelsAndSpirit(t *testing.T) {
	g := playtest.Start(t, playtest.Hall)
	before := g.Turn.Party[0].MaxHP
	if g.Play("lua g:apply { xp = 60 }").Says("reaches level 3").Turn.Party[0].MaxHP <= before {
		t.Fatal("levels brought no health")
	}
	learnt := map[string]int{}
	eachSeed(t, playtest.Hall, 100, func(g *rules.Game) {
		for _, spirit := range []string{"2", "15"} {
			_, err := g.Do(state.Action{Do: state.Dev, What: rules.DevEval,
				Text: `g:join { calling = "fighter", stats = { spirit = ` + spirit + ` } }:apply { learn = "recall" }`})
			equal(t, "the error", err, nil)
			if party := g.State().Party; party[len(party)-1].Skill("recall") != nil {
				learnt[spirit]++
			}
		}
	})
	if learnt["15"] != 100 || learnt["2"] < 20 || learnt["2"] > 50 {
		t.Fatal(learnt)
	}
	usesForRank := func(spirit int) (uses int) {
		m, skill := &state.Member{Stats: map[string]int{"spirit": spirit}}, &state.Skill{}
		for uses = 1; !folk.Practise(m, skill, 1); uses++ {
		}
		return uses
	}
	equal(t, "uses at spirit 1", usesForRank(1), 20)
	equal(t, "uses at spirit 16", usesForRank(16), 5)
}

func TestSkillsSpendPoolsWithinCapacity(t *testing.T) {
	g := playtest.Start(t, playtest.Hall+`creature "post" { hp = 999, hostile = true }
skill "zap" { stats = { "spirit", "luck" }, cost = { charge = 2 }, damage = 1, range = 5 }
pool "charge" {}
quirk "wired" { pools = { charge = 3 } }`)
	g.Play(`lua g.leader:teach("zap") g.leader:teach("blood_price") g.leader.max_hp = 30 g.leader.hp = 30 g:spawn("post", 1, 4)`)
	g.Refuses("use zap on post", "hasn't enough charge").Play(`lua g.leader:add_quirk("wired")`, "use zap on post").Refuses("use zap on post", "charge")
	g.Play("use blood price on post", "use blood price on post").Holds("g.leader.hp == 26").Refuses("use blood price on post", "hasn't enough blood")
}

func TestHiddenAndZeroStatsAreNeverShown(t *testing.T) {
	g := playtest.Open(t, playtest.Hall+`stat "gills" { chance = 0 } trait "eye" { reveals = "party" }`,
		session.Config{Start: state.Start{Quick: true, Legacy: state.Legacy{Traits: []string{"eye"}}}})
	equal(t, "stats shown", len(g.Turn.Party[0].Stats), 10)
	g.Play("party").Says("spirit").Omits("luck").Omits("gills").Omits("?")
}

func TestEquipAllHandsOutTheBest(t *testing.T) {
	g := playtest.Start(t, playtest.Hall+`item "twig" { type = "weapon", damage = 1 } item "club" { type = "weapon", damage = 2 } item "axe" { type = "weapon", damage = 5 }`)
	g.Play(`lua g:join { name = "Ann" } g:apply { give = { "twig", "club", "axe" } }`, "equip twig", "equip all")
	g.Says("Ann wields the axe.", "the club instead of the twig").Refuses("equip", "Nothing that you carry is better")
}

func TestARecordMakesTheSameStatsAgain(t *testing.T) {
	g := playtest.Start(t, playtest.Hall+`quirk "burly" { stats = { strength = 3 } }`)
	g.Play(`lua g:join(g:join { stats = { strength = 10 }, quirks = "burly" }:record())`)
	equal(t, "the first one's strength", g.State().Party[1].Stats["strength"], 13)
	equal(t, "the copy's", g.State().Party[2].Stats["strength"], 13)
}
