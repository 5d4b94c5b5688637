package rules_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gloam/core/internal/playtest"
	"gloam/core/internal/session"
	"gloam/core/internal/state"
	"gloam/core/view"
)

const potions = `
condition "poison" { lasts = 3, on_turn = { hurt = 1 } }
item "mending" { "Knits bones.", name = "salve", aliases = "balm", type = "potion", heal = 77, price = 30, glyph = "M", color = "#123456", unknown = "cloudy" }
item "bane" { type = "potion", damage = 55, range = 2, inflicts = "poison", price = 10, unknown = "amber" }
item "runeblade" { type = "weapon", damage = 66, unknown = { "notched sword", "It hums." } }
item "lore" { type = "scroll", consumed = true, use = { identify_all = true } }
creature "dummy" { hp = 200, hostile = true }
creature "pedlar" { stock = { "mending", "bane" }, talk = { go = "stall" } }
event "stall" { "Well?", trades = true,
  choice "pick" { "{each}", each = function() return { "mending" } end },
  choice "swap" { "Swap", cost = "bane", needs = "mending", offers = "runeblade", take = "mending" } }
`

var colours = regexp.MustCompile(`#[0-9a-f]{6}`)

func potionHall(settings string) string {
	return playtest.World("#######\n#@!/.d#\n#P....#\n#######", `party = "solo", money = "gold", vars = { gold = 50 }, `+settings,
		`["!"] = { item = "mending" }, ["/"] = { item = "runeblade" }, d = { creature = "dummy" }, P = { creature = "pedlar" }`) + potions
}

func TestNothingGivesAnUnknownItemAway(t *testing.T) {
	g := playtest.Open(t, potionHall(`walker = { kit = "bane" }`), session.Config{
		Start: state.Start{Seed: "1", Quick: true}, Detail: view.Detail{ChartWidth: 20, ChartHeight: 9},
	})
	for _, line := range []string{
		"look", "map", "hint", "x cloudy", "e", "e", "i", "x sword", "x amber", "equip all on nobody", "orders", "cancel", "buy", "sell", "buy", "swap", "log",
	} {
		turn := g.Try(line).Turn
		turn.Hash = ""
		shown, _ := json.Marshal(turn)
		for _, start := range []string{"x ", "use ", "drop ", "buy ", "buy_", "sell_"} {
			shown = fmt.Append(shown, g.Complete(start))
		}
		for _, secret := range []string{"mending", "salve", "balm", "Knits", "bane", "runeblade", "77", "55", "66", "123456", "healing", "poison\"", `"M"`} {
			// Colours are in hex, and may hold any two digits.
			if at := strings.Index(colours.ReplaceAllString(string(shown), ""), secret); at >= 0 || secret == "123456" && strings.Contains(string(shown), secret) {
				t.Errorf("%s shows %s: %s", line, secret, g.Text())
			}
		}
	}
	g.Refuses("x salve", "").Refuses("x runeblade", "")
}

func TestAKindIsIdentifiedByUseByAnOutcomeAndByAScript(t *testing.T) {
	hall := potionHall(`walker = { kit = { bane = 2, mending = 2, lore = 1 } }`) +
		`verb "peer" { identify = "bane" } verb "scry" { run = function(g) g:find("bane").identified = true end }`
	playtest.Start(t, hall).Play("drink cloudy").Says("The cloudy potion is a salve.").Play("i").Says("a salve", "amber potion")
	playtest.Start(t, hall).Play("e", "e", "equip sword").Says("The notched sword is a runeblade.")
	playtest.Start(t, hall).Play("throw amber at dummy").Says("is a bane", "55")
	playtest.Start(t, hall).Play("drink amber").Says("Nothing seems to happen", "is a bane")
	playtest.Start(t, hall).Play("use lore").Says("is a bane", "is a salve").Holds(`not g:find("runeblade").identified`)
	playtest.Start(t, potionHall(`walker = { kit = "runeblade" }`)).Play("i").Says("runeblade")
	playtest.Start(t, hall).Play("scry").Says("is a bane")
	g := playtest.Saved(t, hall).Play("peer").Says("is a bane")
	if err := g.Edit(strings.ReplaceAll(strings.ReplaceAll(hall, "bane", "ruin"), `item "ruin" {`, `item "ruin" { was = "bane",`)); err != nil {
		t.Fatal(err)
	}
	g.Play("i").Says("2 ruins", "cloudy")
}

func TestLooksAreShuffledOnlyIfAsked(t *testing.T) {
	for settings, kinds := range map[string]int{"": 1, "shuffle_looks = true": 2} {
		seen := map[string]bool{}
		for seed := range 8 {
			g := playtest.Open(t, potionHall(`walker = { kit = { "bane", "mending" } }, `+settings), session.Config{Start: state.Start{Seed: fmt.Sprint(seed), Quick: true}})
			carried := g.Play("i").Turn.Inventory
			if seen[carried[0].Name] = true; carried[0].Name == carried[1].Name {
				t.Errorf("both are a %s", carried[0].Name)
			}
		}
		if len(seen) != kinds {
			t.Errorf("with %q, one kind looks like %v", settings, seen)
		}
	}
}

func trapHall(rows, trap string) string {
	return playtest.World(rows, `party = "solo", walker = { hp = 30, kit = "pole" }`,
		`["^"] = { event = "darts" }, ["*"] = { item = "gem" }, r = { creature = "rat" }, b = { creature = "bat" }, d = { creature = "dummy" }`) + `
condition "poison" { lasts = 9 }
item "gem" {} item "pole" { type = "weapon", damage = 1, aim = 50, pushes = 3 }
creature "rat" { hp = 9, damage = 1, moves = "chase" } creature "bat" { like = "rat", crosses = "darts" } creature "dummy" { hp = 50, hostile = true }
event "darts" { "Hiss.", name = "dart trap", hurt = 4, inflict = "poison", ` + trap + ` }`
}

const corridor = "#########\n#@...^.*#\n#########"

func TestATrapIsHiddenUntilItIsNoticedOrSearchedFor(t *testing.T) {
	g := playtest.Start(t, trapHall(corridor, `trap = { notice = 99 }`)).Play("search").Says("no hidden trap").Play("e", "e", "e")
	if len(g.Turn.Places) > 0 {
		t.Errorf("it shows: %v", g.Turn.Places)
	}
	g.Refuses("disarm", "no trap").Refuses("x trap", "no trap").Play("e").Says("You set off a dart trap!", "Hiss.")
	g.Holds(`g.leader.hp == 26 and g.leader:turns_of("poison") ~= nil and g:find("darts") == nil`)

	g = playtest.Start(t, trapHall(corridor, `trap = { notice = 99 }`)).Play("e", "search").Says("You spot a dart trap.").Play("x trap").Says("4 damage")
	if places := g.Turn.Places; len(places) != 1 || places[0].Type != "trap" || places[0].Glyph != "^" {
		t.Errorf("the places are %v", places)
	}
	playtest.Start(t, trapHall(corridor, `trap = { notice = 0 }`)).Play("go to gem").Says("You spot").At(1, 3)
}

func TestWalksKeepOffATrapThatIsKnown(t *testing.T) {
	playtest.Start(t, trapHall("#########\n#@.^...*#\n#.......#\n#########", `trap = { notice = 0 }`)).Play("go to gem").At(1, 7).Holds("g.leader.hp == 30")
	g := playtest.Start(t, trapHall(corridor, `trap = { notice = 0 }, stay = true`)).Play("go to gem").Try("go to gem").Says("in the way").At(1, 4)
	g.Refuses("explore", "in the way").Play("travel 1 5").Holds(`g.leader.hp == 26 and g:find("darts") ~= nil`)
}

func TestDisarming(t *testing.T) {
	playtest.Start(t, trapHall(corridor, `trap = { notice = 0, disarm = 0, disarmed = { give = "gem" } }`)).Play("e", "e", "disarm").
		Says("You disarm the dart trap.", "You get a gem").At(1, 4).Play("e").Holds("g.leader.hp == 30")
	playtest.Start(t, trapHall(corridor, `trap = { notice = 0, disarm = 99 }`)).Play("e", "e", "disarm trap").Says("fumble", "Hiss.").Holds("g.leader.hp == 26")
}

func TestTrapsActOnCreatures(t *testing.T) {
	playtest.Start(t, trapHall("#########\n#@...^r.#\n#########", "trap = true")).Play("wait").Says("The rat sets off a dart trap.").Omits("Hiss").
		Holds(`g:find("rat").hp == 5 and g:find("rat"):turns_of("poison") ~= nil and g.leader.hp == 30`)
	playtest.Start(t, trapHall("#########\n#@...^b.#\n#########", "trap = true")).Play("wait", "wait").Holds(`g:find("bat").hp == 9 and g:find("darts") ~= nil`)
	playtest.Start(t, trapHall("#########\n#@d.^...#\n#########", "trap = true")).Play("e").Says("The dummy sets off").Holds(`g:find("dummy").col == 4`)
}

func market(money, trader string) string {
	return playtest.World("##########\n#@.P....Q#\n##########", `party = "solo", walker = { kit = { gem = 3, sword = 1, relic = 1, pebble = 1 } }, `+money,
		`P = { creature = "pedlar" }, Q = { creature = "smith" }`) + `
item "coin" { weight = 0 } item "gem" { price = 10 } item "pebble" {} item "relic" { quest = true, price = 99 }
item "sword" { type = "weapon", damage = 2, price = 8 } item "rope" { price = 4 } item "nail" { price = 1 }
creature "smith" { stock = { nail = "10d10" }, buys = "weapon" }
creature "pedlar" { stock = { rope = 3 }, ` + trader + ` }`
}

const inGold = `money = "gold", vars = { gold = 9, last = "" }`

func TestBuyingAndSellingByTypedCommands(t *testing.T) {
	g := playtest.Start(t, market(inGold, `on_sell = function(g, c) g.vars.last = c.count .. c.item .. c.price end`))
	g.Refuses("buy 3 ropes", "would cost 12 gold, and you have 9 gold").Refuses("buy 4 ropes", "only 3").Refuses("buy 0 ropes", "none").Refuses("buy hat", "On sale: 3 ropes")
	g.Play("buy two ropes").Says("You pay 8 gold.").Play("sell 2 gems").Says("for 10 gold").Holds(`g.vars.gold == 11 and g.vars.last == "2gem10"`)
	g.Refuses("sell relic", "cannot part").Refuses("sell pebble", "no use").Refuses("sell sword", "in use").Refuses("sell gem to smith", "no use").At(1, 1)
	g.Play("buy gem").Holds(`g.vars.gold == 1 and g:count("gem") == 2`).Play("buy nail").At(1, 5).Holds(`g.vars.gold == 0`)
	g.Play("sell all").Holds(`g.vars.gold == 15 and g:has("relic") and g:has("sword")`)
}

func TestTheMenuWithAnItemForMoney(t *testing.T) {
	g := playtest.Saved(t, market(`money = "coin"`, `prices = { rope = 2 }, charges = 150, pays = 100`)).Play("talk to pedlar")
	offers := func(want ...string) {
		t.Helper()
		var got []string
		for _, choice := range g.Turn.Choices {
			got = append(got, choice.ID+":"+choice.Detail+choice.Disabled)
		}
		if !slices.Equal(got, want) {
			t.Errorf("the menu is %q", got)
		}
	}
	offers("buy_rope:needs 3 coins", "sell_something:", "leave:")
	turn := g.Turn.Turn
	g.Play("sell", "sell_gem")
	if err := g.Restart(); err != nil {
		t.Fatal(err)
	}
	g.Play("look")
	offers("sell_gem:fetches 10 coins", "buy_something:", "leave:")
	g.Play("buy", "buy 3 ropes", "sell 2 ropes").Holds(`g:count("coin") == 5`)
	offers("buy_rope:3 coins", "buy_gem:needs 15 coins", "sell_something:", "leave:")
	if g.Play(""); g.Turn.Pause != "" || g.Turn.Turn != turn {
		t.Errorf("after leaving, it is turn %d and the question is %q", g.Turn.Turn, g.Turn.Pause)
	}
}

func TestDiceInAStockAreRolledOnce(t *testing.T) {
	g := playtest.Start(t, market(inGold, "")).Play("e", "e", "leave", "e", "e", "e", "talk to smith")
	label := g.Turn.Choices[0].Label
	if g.Play("leave", "wait", "talk to smith"); g.Turn.Choices[0].Label != label {
		t.Errorf("%s became %s", label, g.Turn.Choices[0].Label)
	}
}

func TestAThingKeepsItsOwnAnswerToBuy(t *testing.T) {
	playtest.Start(t, `campaign "c" { start = "inn", party = "solo", money = "gold", vars = { gold = 1 } }
		board "inn" { contents = { "host", "bed" } } creature "host" { stock = "ale" } item "ale" { price = 1 }
		item "bed" { fixed = true, on = { buy = "Only for the night." } }`).Play("buy bed").Says("Only for the night.").Play("buy ale").Says("You get an ale")
}

func TestAWalkerHasSkillsPoolsAndRest(t *testing.T) {
	g := playtest.Start(t, playtest.World("#######\n#@...d#\n#######", `party = "solo", walker = { hp = 20, stats = { spirit = 14 }, skills = { "zap", "mend" }, pools = { mana = 3 } }`,
		`d = { creature = "dummy" }`)+`creature "dummy" { hp = 200, hostile = true }
		skill "zap" { stats = { "spirit", "wisdom" }, cost = { mana = 2 }, damage = 3, range = 5, radius = 1 }
		skill "mend" { stats = { "spirit", "wisdom" }, heal = 2 } verb "trip" { hurt = 9 }`)
	g.Play("skills").Says("zap", "spi 14").Play("zap dummy").Refuses("zap dummy", "enough mana").Play("trip", "mend")
	if status := g.Turn.Status; !slices.Equal(status, []string{"HP 13/20 mana 1/3"}) {
		t.Errorf("the status is %q", status)
	}
	if status := g.Play("rest").Turn.Status; !slices.Equal(status, []string{"HP 20/20 mana 3/3"}) {
		t.Errorf("after a rest, the status is %q", status)
	}
}

func TestASaleLeavesTheOtherNumbersAsTheyWere(t *testing.T) {
	g := playtest.Start(t, market(`api = 2, money = "pence", vars = { pence = 0 }`, "")).Play(`lua g:give("nail") g:give("rope")`, "talk to pedlar", "sell")
	g.Play("2").Says("a nail for 1 penny").Refuses("2", "sold").Play("3").Says("a rope for 2 pence")
}
