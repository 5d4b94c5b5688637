package session_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"gloam/core/internal/playtest"
	"gloam/core/internal/session"
	"gloam/core/internal/state"
	"gloam/core/internal/vocabulary"
	"gloam/core/view"
)

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s is %v, want %v", what, got, want)
	}
}

var shed = playtest.World("#########\n#@.....?#\n#rbk....#\n#########", "",
	`r = { item = "red_key" }, b = { item = "blue_key" }, k = { item = "knife" }, ["?"] = { event = "nook" }`) + `
item "red_key" { "Rusty." }
item "blue_key" { "Bright." }
item "knife" { name = "café knife" }
event "nook" { "A nook.", choice "nod" { "Nod politely", "You nod.", stay = true }, choice "look" { "Look inside", "Empty." } }`

func TestThePromptIsForgiving(t *testing.T) {
	g := playtest.Start(t, shed)
	g.Play("  X  the  CAFE knife!").Says("nothing special about the café knife")
	g.Refuses("x key", "red key").Play("blue").Says("Bright.").Play("take it").Says("You take the blue key.")
	g.Refuses("examin red", `"examine"`).Play("oops examine").Says("Rusty.")
	g.Play("take all except knife", "drop keys", "take them", "i").Says("red key", "blue key").Omits("knife")
	g.Play("travel 1 1", "e 2", "again").At(1, 5).Play("w; w then w. z").At(1, 2)
}

func TestChainsStopAtARefusalOrAQuestion(t *testing.T) {
	g := playtest.Start(t, shed)
	equal(t, "ok", g.Try("e. n. e").At(1, 2).Turn.OK, false)
	g.Play("e 9. n. n").At(1, 7).Says("A nook.", "You leave the rest").Omits("You nod.")
	g.Refuses("n", "Pick one of the choices").Refuses("explore", "`cancel`").Refuses("get lamp", "").Refuses("9", "")
	g.Play("inventory", "party", "help").Play("politely").Says("You nod.").Play("w. e. look inside").Says("Empty.")
}

func TestBadInputGetsAPlainMessage(t *testing.T) {
	g := playtest.Start(t, shed)
	for line, reason := range map[string]string{
		"e 99999999999999999999": "999", "e -1": "", "e\x1b[A": "control characters", "\xff\xfe": "not UTF-8",
		strings.Repeat("e", 8193): "8 KB", "a": "`keys`", "wasd": "`keys`", "travel north": "row and a column", "travel 99 99": "don't know",
		"attack": "no enemy", "help nonsense": "no help on", "cancel": "nothing to step out of", "save": "not being saved",
	} {
		g.Refuses(line, reason)
	}
}

func TestHelpCoversEveryCommand(t *testing.T) {
	g := playtest.Start(t, playtest.World("###\n#@#\n###", `daily = {}, money = "coin", on_talk = "Hm."`, "")+`item "coin" {} creature "pedlar" { stock = "coin", topics = { rain = "Wet." } } event "pit" { trap = true }
		quirk "vain" { secret = "failing" }
		verb "pry" { patterns = "pry|lever {thing} with {held}", help = "Levers it." }`)
	for _, id := range vocabulary.Standard().Commands {
		// A command has an entry by its id, or else is known by its first word.
		if !g.Try("help " + strings.ReplaceAll(id, "_", " ")).Turn.OK {
			g.Play("help " + vocabulary.Standard().Name(id))
		}
	}
	g.Play("help dig").Says("is understood").Play("help lever").Says("pry THING with THING: Levers it.").Play("help").Says("pry THING", "explore").Play("help x").Says("examine")
}

func TestCompletion(t *testing.T) {
	g := playtest.Saved(t, shed).Play("save day 1/2")
	name := strings.ToLower(g.Turn.Party[0].Name)
	for typed, wanted := range map[string]string{
		"expl": "explore", "take bl": "take blue key", "load d": "load day 1/2", "help ch": "help chains", "x " + name[:2]: "x " + name,
	} {
		if got := g.Complete(typed); !slices.ContainsFunc(got, func(line string) bool { return strings.EqualFold(strings.TrimSpace(line), wanted) }) {
			t.Errorf("%q completes to %q, want %q", typed, got, wanted)
		}
	}
}

func TestCampaignVerbsWinExceptOverSaving(t *testing.T) {
	g := playtest.Saved(t, playtest.World("####\n#@.#\n####",
		`without = "explore", bindings = { x = "east" }, input = function(g, c) if c.line:find("^[sq]") then return { "look", "look" } end end`, "")+`
verb "look" { "Mine.", turns = 0, keys = "l" }
verb "save" { "Stolen." }
verb "say" { "{member} says {text}.", patterns = "tell {member} {text}" }
verb "count" { "{number} {direction}", patterns = "count {number} {direction}", turns = 3 }`)
	g.Play("look").Says("Mine.").Play("save").Says("Saved").Play("something").Says("Mine.\nMine.").Refuses("explore", "")
	g.Play("tell me N. then W").Says("says N. then W.").Play("count 7 ne").Says("7 northeast")
	equal(t, "the turn", g.Turn.Turn, 4)
	equal(t, "a key's text", g.Do(view.Input{Key: "l"}).Text[0], "Mine.")
	equal(t, "a bound key's column", g.Do(view.Input{Key: "x"}).Pos.Col, 2)
}

func TestKeys(t *testing.T) {
	g := playtest.Start(t, shed)
	press := func(keys ...string) *playtest.Game {
		for _, key := range keys {
			g.Turn = g.Do(view.Input{Key: key})
		}
		return g
	}
	press("s", "right", "w", "a").At(1, 1)
	press("I").Says("red key")
	press("P").Says("turns")
	press("?").Says("w up", "Esc")
	press("~").Says("does nothing")
	press("d", "d", "d", "d", "d", "d", "d").Says("Pick one of the choices")
	press("1").Says("You nod.")
	equal(t, "the request", press("Q").Turn.Request, view.Quit)
}

func TestExploreLeavesFoodAndSaysWhyItStops(t *testing.T) {
	g := playtest.Start(t, playtest.World("##########\n#@.%....r#\n##########", "sight = 3", `["%"] = { item = "bun" }, r = { item = "rope" }`)+
		`item "bun" { type = "food", heal = 1 } item "rope" {}`)
	g.Play("explore").Says("You see a rope.").Omits("eats").Play("explore").Says("You pick up a rope.", "nothing more to explore")
	equal(t, "explored", g.Turn.Explored, true)
	g.Play("drop rope", "go to bun").Says("You reach the bun.").Play("explore").At(1, 3).Play("take bun").Says("eats")
	g.Play("hint").Says("`help`")
}

func TestExploreEndsWithoutOscillating(t *testing.T) {
	for seed := range 24 {
		kind := []string{"plain", "rooms", "cave", "maze"}[seed%4]
		g := playtest.Open(t, `
campaign "test" { start = "hall", sight = 3 }
board "hall" { generate = "`+kind+`", terrain = { bog = 10 }, spawn = { statue = 3, sheep = 3, bun = 3, anvil = 2, sign = 3 } }
tile "bog" { avoid = true }
creature "statue" { hp = 1, hostile = true }
creature "sheep" { moves = "wander", talk = "Baa." }
item "bun" { type = "food", heal = 1 }
item "anvil" { weight = 999 }
event "sign" { "A sign.", stay = true }`, session.Config{Start: state.Start{Quick: true, Seed: strconv.Itoa(seed)}})
		for commands := 0; !g.Turn.Explored; commands++ {
			if !g.Try("explore").Turn.OK {
				g.Play("attack")
			}
			if len(g.Turn.Text) == 0 || commands > 150 || g.Turn.Turn > 2500 {
				t.Fatalf("seed %d, command %d, turn %d: %q", seed, commands, g.Turn.Turn, g.Turn.Text)
			}
		}
	}
}

func TestAttackRepeatsUntilSomethingChanges(t *testing.T) {
	g := playtest.Start(t, playtest.Hall+`creature "post" { hp = 30, hostile = true } creature "ox" { hp = 999, damage = 1 }`)
	g.Play(`lua g:spawn("post", 1, 5)`, "attack").At(1, 4).Says("rounds the party deals", "The post falls.")
	equal(t, "lines of lessons", strings.Count(g.Text(), "You learn:"), 1)
	g.Play(`lua g:spawn("ox", 1, 5)`).Refuses("explore", "beside you").Refuses("rest", "so near").Play("attack").Says("You hold back")
}

func TestTheLogFoldsRepeats(t *testing.T) {
	playtest.Start(t, playtest.Hall).Play("z", "z", "z", "log").Says("Time passes. (x3)")
}

func TestSurroundingsInWords(t *testing.T) {
	g := playtest.Start(t, playtest.World("#####\n#.###\n#...#\n#.###\n#.###\n#@.m#\n#####", "", `m = { creature = "moth" }`)+`creature "moth" {}`)
	equal(t, "the words", strings.Join(g.Turn.Around, "\n"),
		"Facing north. A passage runs 4 north, opening east at 3; a passage runs 2 east; wall to the south; wall to the west.\nA moth is 2 east.")
	g.Play("map").Says("row 5, column 1", "A moth is 2 east.")
}

func TestKeysReachChoicesPastNine(t *testing.T) {
	g := playtest.Start(t, playtest.Hall+`
event "many" { choice "pick" { "No. {each}", "Took {each}.", go = "many", each = function() return { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 } end } }`)
	g.Play("jump many")
	for keys, said := range map[string]string{"2": "Took 2.", "1 2": "Took 12.", "1 enter": "Took 1."} {
		for key := range strings.FieldsSeq(keys) {
			g.Turn = g.Do(view.Input{Key: key})
		}
		g.Says(said)
	}
}

func TestWhatWouldBeRefusedIsRefusedBeforeTheWalk(t *testing.T) {
	g := playtest.Start(t, playtest.World("########\n#@...%c#\n########", "", `["%"] = { item = "bun" }, c = { creature = "cat" }`)+
		`item "bun" { type = "food", heal = 1 } creature "cat" {}`)
	for line, reason := range map[string]string{
		"attack bun": "Violence", "attack cat": "Violence", "eat bun": "waste", "take cat": "can't take", "talk to cat": "no mood", "open bun": "can't open",
		"push bun": "Nothing comes of pushing the bun.", "take all": "nothing", "flee": "nothing to run from",
	} {
		g.Refuses(line, reason)
	}
	g.Play("x wall").Says("nothing special about the wall")
}

func TestMistakesInEventsAreNamed(t *testing.T) {
	g := playtest.Start(t, playtest.Hall+`event "jar" { choice "twist" { "Twist it", check = { "strength", "wisdom" }, success = "A.", partial = "B.", fail = "C." } }`)
	g.Play(`lua g:join { name = "Dorcas", calling = "fighter" }`, "jump jar")
	g.Refuses("invetory", `"inventory"`).Play("oops inventory").Says("carrying")
	g.Refuses("twist dorcaz", `did you mean "dorcas"`).Play("twist with dorcas using heave").Says("Dorcas tries heave")
}

func TestDoorsPronounsAndLists(t *testing.T) {
	g := playtest.Start(t, `
campaign "house" { start = "hall", party = "solo" }
board "hall" {
  links = { north = { "study", name = "front door", key = "door_key", on = { knock = "Hollow." } }, ["in"] = { "study", hidden = true } },
  contents = { "door_key", "hook", "eel", "maid" },
}
board "study" { "Books.", links = { south = "hall" } }
item "door_key" { name = "iron key" }
item "hook" {}
item "eel" { on = { take = { "Too quick.", refuse = true } } }
creature "maid" { on = { give = "She keeps {held}.", ask = "So much for {topic}." } }`).Says("Ways out: north.")
	g.Play("take all").Says("Eel: Too quick.", "You take the hook.").Refuses("drop all except", "Except what?").Play("x door_key").Says("iron key")
	g.Play("knock on door").Says("Hollow.").Refuses("push door", "Nothing comes of pushing the front door.")
	g.Play("x hook", "give it to her").Says("She keeps the hook.").Play("ask her about The Eel!").Says("So much for eel.")
	g.Refuses("unlock door with hook", "doesn't fit").Play("unlock door").Says("opens the front door").Omits("Books.").Play("n", "s", "n").Says("Books.")
}

func TestFleeing(t *testing.T) {
	g := playtest.Start(t, playtest.Hall+`creature "ox" { damage = 1 }`).Play(`lua g:move_to(1, 3) g:spawn("ox", 1, 4)`)
	g.Play("flee 2").At(1, 1).Refuses("run away", "cornered")
}
