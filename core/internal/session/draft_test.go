package session_test

import (
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gloam/core/internal/playtest"
	"gloam/core/view"
)

// arena has the leader, Gert, Flo, Percival and Ada, with a heron to the north and another to the east.
func arena(t *testing.T, replacements ...string) *playtest.Game {
	t.Helper()
	lua, err := os.ReadFile("../playtest/testdata/arena/campaign.lua")
	if err != nil {
		t.Fatal(err)
	}
	return playtest.Start(t, strings.NewReplacer(replacements...).Replace(string(lua)))
}

// insist plays a line, again if its area would catch the party.
func insist(g *playtest.Game, line string) *playtest.Game {
	if !g.Try(line).Turn.OK {
		g.Says("would catch the party").Play(line)
	}
	return g
}

func press(t *testing.T, g *playtest.Game, keys ...string) {
	t.Helper()
	for _, key := range keys {
		if g.Turn = g.Do(view.Input{Key: key}); !g.Turn.OK {
			t.Fatalf("the key %s was refused: %s", key, g.Text())
		}
	}
}

// keyOf is the key of the choice whose label starts so.
func keyOf(t *testing.T, g *playtest.Game, label string) string {
	t.Helper()
	at := slices.IndexFunc(g.Turn.Choices, func(c view.Choice) bool { return strings.HasPrefix(c.Label, label) })
	if at < 0 {
		t.Fatalf("no %q among %+v", label, g.Turn.Choices)
	}
	return g.Turn.Choices[at].Key
}

func twin(t *testing.T, g *playtest.Game, number int) view.Thing {
	t.Helper()
	at := slices.IndexFunc(g.Turn.Things, func(thing view.Thing) bool { return thing.Number == number })
	if at < 0 {
		t.Fatalf("nothing has the number %d", number)
	}
	return g.Turn.Things[at]
}

func TestKeysNamesAndOneLineGiveTheSameRound(t *testing.T) {
	wanted := arena(t).Play("gert kindle heron 2, flo guard gert, percival throw oil 2 north 1 west").Turn.Hash

	keyed := arena(t)
	before := keyed.Turn.Hash
	press(t, keyed, "2")
	press(t, keyed, keyOf(t, keyed, "kindle"), "2", "3", "2", "2", "4")
	press(t, keyed, keyOf(t, keyed, "throw"), "w", "a")
	if aim := keyed.Turn.Aim; aim == nil || aim.Cell != (view.Cell{Row: 2, Col: 5}) || len(aim.Area) != 5 {
		t.Fatalf("the aim is %+v", aim)
	}
	press(t, keyed, "enter")
	equal(t, "Gert's order", keyed.Turn.Party[1].Order, "kindle blind heron 2")
	equal(t, "the run before the round", keyed.Turn.Hash, before)
	press(t, keyed, "f")
	equal(t, "the round by keys", keyed.Turn.Hash, wanted)
	equal(t, "Gert's order afterwards", keyed.Turn.Party[1].Order, "")

	named := arena(t).Play("gert", "kindle", "heron 2", "fl", "guard gert", "4", "throw", "2 north 1 west", "attack")
	equal(t, "the round by names", named.Turn.Hash, wanted)

	mixed := arena(t).Play("gert. kindle 2", "flo guard gert, percival throw oil at 2 5")
	equal(t, "the round that a line finishes", mixed.Turn.Hash, wanted)
}

func TestTheManualsLineOfOrders(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/playing.md")
	if err != nil {
		t.Fatal(err)
	}
	line := regexp.MustCompile(`(?m)^    (gert .*)$`).FindSubmatch(manual)[1]
	arena(t).Play(string(line)).Says("Gert's kindle", "Flo covers Gert", "Percival throws", "Ada goes to the back")
}

func TestOneSkillOrderCanBeSpeltInAnyWay(t *testing.T) {
	wanted := arena(t).Play("gert kindle heron 2").Turn.Hash
	for _, line := range []string{"ge kindle 2", "gert use kindle on heron 2", "gert attack 2 with kindle"} {
		equal(t, line, arena(t).Play(line).Turn.Hash, wanted)
	}
}

func TestOrdersCanBeChangedAndTakenBack(t *testing.T) {
	g := arena(t).Play("gert", "kindle 1", "gert", "back")
	equal(t, "the later order", g.Turn.Party[1].Order, "back")
	equal(t, "the pause", g.Play("flo", "guard").Turn.Pause, view.AtTarget)
	equal(t, "the pause", g.Play("cancel").Turn.Pause, view.AtOrder)
	equal(t, "the pause", g.Play("examine toad").Turn.Pause, view.AtOrder)
	if g.Do(view.Input{Key: "a"}).OK {
		t.Error("a key moved the party while a list was open")
	}
	g.Play("cancel", "cancel").Says("Gert will fight as usual")
	g.Play("gert", "back", "west").Says("dropped").At(4, 5)
	equal(t, "Gert's rank", g.Turn.Party[1].Position, "front")
}

func TestARefusedRoundKeepsItsOrders(t *testing.T) {
	g := arena(t).Play("gert", "back", "flo", "attack adder").Refuses("attack", "cannot reach")
	equal(t, "Gert's order", g.Turn.Party[1].Order, "back")
	equal(t, "Gert's rank", g.Play("cancel", "attack").Turn.Party[1].Position, "back")
}

func TestEveryListedOrderCanBePlayed(t *testing.T) {
	played := 0
	for _, member := range []string{"1", "2", "5"} {
		g := arena(t).Play("wait")
		for _, order := range g.Play(member).Turn.Choices {
			if order.Disabled != "" {
				g.Play(member).Refuses(order.Key, order.Disabled).Play("cancel")
				continue
			}
			g.Play("orders " + g.Turn.Party[member[0]-'1'].ID).Play(order.Key)
			if g.Turn.Pause == view.AtTarget {
				g.Play("")
			}
			insist(g, "attack").Play("undo")
			played++
		}
	}
	if played < 15 {
		t.Errorf("only %d orders were open", played)
	}
}

func TestIncomingDamageIsHonestWithAGuard(t *testing.T) {
	g := arena(t).Play("flo", "guard gert")
	before := g.Turn.Party
	if before[1].Incoming != nil || before[2].Incoming == nil {
		t.Fatalf("Gert is to take %v, and Flo %v", before[1].Incoming, before[2].Incoming)
	}
	for i, m := range g.Play("attack").Turn.Party {
		bounds := view.Range{}
		if before[i].Incoming != nil {
			bounds = *before[i].Incoming
		}
		if lost := before[i].HP - m.HP; lost < bounds.Low || lost > bounds.High {
			t.Errorf("%s lost %d, not %+v", m.Name, lost, bounds)
		}
	}
}

func TestTwinsKeepTheirNumbers(t *testing.T) {
	g := arena(t, "hp = 34", "hp = 1")
	second := twin(t, g, 2).Ref
	g.Play("percival guard, gert blaze 2 north, flo guard, ada guard, " + g.Turn.Party[0].Name + " guard").Says("falls")
	equal(t, "the heron that is left", twin(t, g, 2).Ref, second)
	g.Play("examine heron 2").Says("blind heron 2").Refuses("examine heron 1", "")
}

func TestOrdersAreCompleted(t *testing.T) {
	g := arena(t)
	for typed, wanted := range map[string]string{
		"ger": "gert", "gert ki": "gert kindle blind heron 2", "gert back, flo gu": "gert back, flo guard Gert", "gert back, per": "gert back, percival",
	} {
		if got := g.Complete(typed); !slices.Contains(got, wanted) {
			t.Errorf("%q completes to %q, want %q", typed, got, wanted)
		}
	}
	for _, line := range slices.Concat(g.Complete("gert "), g.Complete("ada ")) {
		if slices.Contains(g.Complete(line[:len(line)-1]), line) {
			insist(g, line).Play("undo")
		}
	}
}

func TestFightsCanBeAskedAbout(t *testing.T) {
	g := arena(t)
	for line, wanted := range map[string]string{
		"examine poison": "1 damage a turn", "help poisoned": "lasts 5 turns", "examine kindle": "Burning: 2 damage a turn", "skills": "range 5, radius 1",
		"examine oil": "leaves spilt oil", "examine salve": "cures poison", "examine fire": "spreads over spilt oil", "examine adder": "Immune to poison",
		"examine toad": "scalds you: 3 damage, range 6, in a line", "help fights": "you act first", "help lead": "Blows go by rank", "help": "orders [NAME]",
	} {
		g.Play(line).Says(wanted)
	}
	arena(t, "every = 3", "when = function() return false end").Play("examine toad").Omits("scalds")
}

func TestOlderFightsHaveNoLists(t *testing.T) {
	g := playtest.Start(t, playtest.World("#####\n#@.r#\n#####", "", `r = { creature = "rat" }`)+`creature "rat" { damage = 1 }`)
	g.Refuses("1", "").Refuses("orders", "no fight").Play("help").Omits("orders")
	equal(t, "whether there are rows", g.Turn.Fight, false)
}

func TestBabbledOrdersBreakNothing(t *testing.T) {
	words := strings.Fields(`@1 @2 @3 @4 @5 @6 @7 @0 @1 @2 @3 @w @a @s @d @enter @enter @f @c @q @? gert flo ada 2 1_1 orders kindle blaze_2_north guard_gert back
		throw_oil_at_1_1 use_salve drop_oil take_all heron_2 3_west at_0_0 at_900_900 undo wait cancel lead_flo again look gert_back,_flo_front new yes`)
	rng := rand.New(rand.NewPCG(7, 7))
	for _, change := range [][]string{
		nil, {"intents = true,", ""}, {"ranks = true,", `party = "solo",`, "g:join(companion)", ""},
		{`start = "pit"`, `start = "cell"`, `board "pit"`, `board "cell" { links = {}, contents = { "heron", "heron", "toad" } } board "pit"`},
	} {
		for range 3 {
			lines := make([]string, 250)
			for i := range lines {
				lines[i] = strings.ReplaceAll(words[rng.IntN(len(words))], "_", " ")
			}
			playLines(t, arena(t, change...), lines)
		}
	}
}
