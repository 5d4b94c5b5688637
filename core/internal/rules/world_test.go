package rules_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gloam/core/internal/playtest"
	"gloam/core/internal/rules"
	"gloam/core/internal/session"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// room is a solo campaign that starts in a room with some fields.
func room(settings, fields, rest string) string {
	return `campaign "test" { api = 2, start = "hall", party = "solo", ` + settings + ` }
board "hall" { "A hall.", ` + fields + ` }
` + rest
}

func TestThingsHoldEachOtherInFiveWays(t *testing.T) {
	g := playtest.Start(t, room("", `contents = { "desk", "rug", "maid", "pen" }`, `
item "desk" { fixed = true, container = true, closed = true, contents = "ink", on_top = "vase", parts = "knob" }
item "rug" { under = "letter", in_place = "A rug lies askew." }
creature "maid" { carries = "broom", wears = "apron" }
for _, id in ipairs { "ink", "vase", "knob", "letter", "broom", "apron", "pen" } do item(id) {} end`))
	g.Says("A rug lies askew.", "You can see a desk, a maid and a pen.", "On the desk you can see a vase.").Omits("letter").Omits("ink")
	var nested []string
	for _, thing := range g.Turn.Nested {
		nested = append(nested, thing.Relation+" "+thing.ID)
	}
	if want := []string{"on vase", "part knob", "in broom", "worn apron"}; !slices.Equal(nested, want) {
		t.Errorf("the view has %q, want %q", nested, want)
	}
	g.Refuses("take knob", "part of the desk").Refuses("take broom", "keeps hold").Refuses("take letter", "no letter").Refuses("take ink", "no ink")
	g.Play("x maid").Says("carrying a broom", "wearing an apron")
	g.Play("put pen on desk").Says("(first taking the pen)", "You put the pen on the desk.")
	g.Play("put vase in desk").Says("(first opening the desk)", "You put the vase in the desk.")
	g.Play("take rug").Says("Under the rug you find a letter.").Play("drop rug", "look").Says("a letter and a rug").Omits("askew")
	g.Play("put letter under desk").Holds(`g:find("letter").relation == "under" and g:find("letter").parent.id == "desk"`)
}

func TestClothesAndSeats(t *testing.T) {
	g := playtest.Start(t, room("", `contents = { "bed", "wardrobe", "hat", "officer" }, links = { east = "hall" }`, `
item "coat" { worn = true }
item "hat" { wearable = true }
item "bed" { fixed = true, supporter = true, enterable = true }
item "wardrobe" { fixed = true, enterable = true, closed = true }
creature "officer" {}`))
	g.Play("wear hat").Holds(`g:find("coat").worn and g:find("hat").worn`).Refuses("wear coat", "already")
	g.Play("drop hat").Says("(first taking off the hat)").Refuses("drop all", "nothing to drop")
	for _, leave := range []string{"exit", "get off", "stand up", "out", "get off bed"} {
		g.Play("lie on bed").Says("You lie down on the bed.").Holds(`g.within.id == "bed"`)
		if g.Play(leave).Says("You get off the bed."); g.Turn.Request == view.Quit {
			t.Fatalf("%s quits", leave)
		}
	}
	g.Play("sit on bed", "east").Says("(first getting off the bed)").Holds("g.within == nil")
	g.Play("enter wardrobe", "close wardrobe").Holds("g.dark").Refuses("take hat", "too dark")
	g.Play("exit").Says("(first opening the wardrobe)", "A hall.")
	if g.Play("exit"); g.Turn.Request != view.Quit {
		t.Error("exit outside anything does not quit")
	}
}

func TestLightIsWhatIsLitAndInReach(t *testing.T) {
	g := playtest.Start(t, room(`recruiting = { kit = { "torch", "tin", "note" } }`, `dark = true, contents = "gem"`, `
item "torch" { switchable = true, light = true }
item "tin" { container = true, closed = true }
item "note" { on = { read = "Hello." } }
item "gem" {}`))
	if g.Says("pitch dark").Omits("gem").Omits("A hall"); !g.Turn.Dark || len(g.Turn.Things) > 0 {
		t.Errorf("the view in the dark is %+v", g.Turn)
	}
	g.Refuses("take gem", "too dark").Refuses("read note", "too dark")
	g.Play("light torch").Says("A hall.", "a gem").Play("read note").Says("Hello.")
	g.Play("put torch in tin", "close tin").Says("The dark closes in.").Play("open tin").Says("a gem")
	g.Play("drop torch", "turn torch off").Holds("g.dark").Play("switch on torch").Holds("not g.dark")
}

const twoSides = `
board "study" { links = { east = { "hall", door = "oak" } }, contents = "sky" }
item "oak" { name = "oak door", door = true, key = "key" }
item "sky" { shared = true, vars = { seen = 0 }, on = { examine = function(g) g.self.vars.seen = g.self.vars.seen + 1; g:say(g.self.vars.seen) end } }
item "key" {}`

func TestADoorIsOneThingFromBothSides(t *testing.T) {
	lua := room("", `contents = { "key", "sky" }, links = { west = { "study", door = "oak" }, north = { blocked = "Rain." } }`, twoSides)
	g := playtest.Saved(t, lua)
	g.Says("Ways out: west (oak door, closed).").Refuses("west", "The oak door is locked.").Refuses("north", "Rain.")
	g.Play("unlock door with key").Says("(first taking the key)").Play("open door", "x sky").Says("1").Play("west").Says("east (oak door, open)")
	g.Play("x sky").Says("2").Play("lock door").Says("(first closing the oak door)").Play("drop key")
	if err := g.Restart(); err != nil {
		t.Fatal(err)
	}
	g.Refuses("east", "locked").Play("take key", "go through door").Says("You unlock the oak door with the key, and open it.", "A hall.")
}

func TestANamedLinkAnswersClosesAndLocks(t *testing.T) {
	g := playtest.Start(t, room(`recruiting = { kit = "key" }`, `links = {
  north = { "hall", name = "arch", on = { open = "No leaf.", close = "No hinge.", examine = "Norman.", put = "Not {held}.", cut = "Too hard." } },
  west = { "study", name = "gate", key = "key" } }`, `board "study" {} item "key" {}`))
	for line, answer := range map[string]string{"open arch": "No leaf.", "shut arch": "No hinge.", "x arch": "Norman.", "put key in arch": "Not the key.", "cut arch": "Too hard."} {
		g.Play(line).Says(answer)
	}
	g.Play("open gate", "close gate", "open gate").Says("You open the gate.").Play("lock gate", "drop key").Refuses("west", "locked")
}

func TestLockingLocks(t *testing.T) {
	g := playtest.Start(t, room(`recruiting = { kit = "key" }`, `contents = "box"`, `item "box" { key = "key" } item "key" {}`))
	g.Play("open box", "lock box", "drop key").Refuses("open box", "is locked")
	g.Play("take key", "unlock box", "open box", "drop key").Refuses("lock box", "nothing that locks")
}

func TestRulesSeeEveryAction(t *testing.T) {
	g := playtest.Start(t, room(`vars = { seen = "", stop = false },
  before = function(g, c)
    g.vars.seen = g.vars.seen .. "<" .. table.concat({ c.verb, c.thing and c.thing.id or c.direction, c.other and c.other.id }, " ")
    return g.vars.stop
  end`, `contents = { "pen", "box" }, after = function(g, c) g.vars.seen = g.vars.seen .. ">"; g:say("After " .. c.verb) end`, `
item "pen" { "Blue." } item "box" { container = true }`))
	g.Play("look. i. put pen in box. read pen")
	if text := g.Text(); strings.Index(text, "Blue.") > strings.Index(text, "After read") {
		t.Errorf("after came before the description:\n%s", text)
	}
	g.Holds(`g.vars.seen == "<look><inventory><put pen box<take pen>><read pen>"`).Holds("g.turn == 1")
	g.Refuses("north", "can't go north").Play(`lua g.vars.seen, g.vars.stop = "", true`)
	g.Play("north. take box. x pen. tie pen to box").Omits("Blue").Omits("After")
	g.Holds(`g.vars.seen == "<move north<take box<examine pen<tie box pen"`).Holds(`not g:has("box") and g.turn == 4`)
}

func TestTopicsAreListedLearntAndUsedUp(t *testing.T) {
	g := playtest.Start(t, room("", `contents = "usher"`, `creature "usher" { topics = {
  opera = { "Tosca.", words = { "the show" }, topics = "diva" }, opera_house = "Old.",
  diva = { "Late.", secret = true, once = true }, rain = { "Wet.", hidden = true } } }`))
	g.Play("talk to usher").Says("about opera or opera house.").Refuses("ask usher about diva", "nothing to say").Refuses("ask usher about showers", "nothing to say")
	g.Play("tell usher about the rain").Says("Wet.").Play("ask about the opera house").Says("Old.")
	g.Play("ask usher about tonight's show").Says("Tosca.", "You could ask about diva.").Play("topics").Says("diva, opera or")
	g.Play("ask usher about diva").Says("Late.").Refuses("again", "no more").Play("topics").Omits("diva")
}

func TestPeopleObeyWalkAndFollow(t *testing.T) {
	g := playtest.Start(t, room("", `contents = { "usher", "dog", "parrot", "cup" }, links = { north = "bar" }`, `
board "bar" { links = { south = "hall", up = "loft" } }
board "loft" { links = { down = "bar" }, contents = "maid" }
creature "usher" { obeys = true, accepts = true, carries = "ticket" }
creature "parrot" { on = { order = function(g, c) g:say(tostring(c.verb) .. ": " .. c.text) end } }
creature "dog" { follows = true }
creature "maid" { route = { "loft", "hall" } }
item "cup" {} item "ticket" {}`))
	g.Play("wait").Omits("maid").Play("wait").Says("The maid arrives from the north.").Play("wait").Says("The maid goes north.")
	g.Refuses("dog, go north", "other ideas").Refuses("usher, go west", "can't do that").Refuses("usher, take spoon", "no spoon")
	g.Play("parrot, take cup").Says("take: take cup").Play("tell parrot to squawk").Says("nil: squawk")
	g.Play("usher, take the cup", "usher, give me the ticket").Holds(`g:has("ticket") and g:find("cup").parent.id == "usher"`)
	g.Play("give ticket to usher").Play("usher, go north. north").Says("The usher goes north.", "The dog follows you.")
	g.Play("usher, follow me", "south").Says("The usher follows you.").Play("usher, wait", "north").Omits("usher")
}

func TestTimersAndScore(t *testing.T) {
	g := playtest.Start(t, room("max_score = 5", `contents = "fuse"`, `
item "fuse" { on = { light = { start_timer = "bang", score = { 2, "daring" } }, cut = { stop_timer = "bang" } } }
timer "bang" { turns = 3, score = { 3, "noise" }, ending = "done" }
timer "drip" { "Drip.", turns = 2, running = true, repeats = true }
ending "done" {}`))
	g.Play("light fuse").Says("You score 2 points for daring.").Omits("Drip").Holds(`g:timer("bang") == 2`)
	g.Play("cut fuse").Says("Drip.").Holds(`g:timer("bang") == nil`).Play("light fuse").Omits("score")
	g.Play("score").Says("2 of 5 points, after 3 turns", "for daring").Play("wait").Says("Drip.").Play("wait")
	if end := g.State().End; end == nil || end.Score != 5 {
		t.Errorf("the run ends with %+v", end)
	}
}

func TestCountsAndTwins(t *testing.T) {
	g := playtest.Start(t, room("", `contents = { coin = 5, chest = 2, wand = 2 }`, `
item "coin" {} item "chest" { closed = true, contents = "gem" } item "gem" {}
item "wand" { vars = { charges = 3 }, use = function(g) g.self.vars.charges = g.self.vars.charges - 1; g:say("Left: " .. g.self.vars.charges) end }`))
	g.Says("2 chests, 5 coins and 2 wands").Play("take coins", "drop 2 coins").Says("You drop 2 coins.").Holds(`g:count("coin") == 3`)
	g.Refuses("drop wand", "not carrying").Refuses("drop 4 coins", "only 3 coins").Play("drop one coin").Holds(`#g.board:items("coin") == 1 and g.board:items("coin")[1].count == 3`)
	g.Play("open chest", "open chest").Refuses("open chest", "already open").Play("close second chest", "close the other chest").Refuses("x third chest", "only 2 chests")
	g.Holds(`#g.board:items("chest")[1].contents == 1 and #g.board:items("chest")[2].contents == 1`)
	g.Play("take wands", "use wand").Says("Left: 2").Play("use other wand").Says("Left: 2").Play("i").Says("2 wands")
}

func TestTakingFromLooksThereFirst(t *testing.T) {
	g := playtest.Start(t, room(`recruiting = { kit = "tin" }`, `contents = { "shelf", "coin", "rope" }`, `
item "tin" { contents = "deed" } item "shelf" { fixed = true, supporter = true, contents = { "cup", coin = 2 } }
item "deed" { found = "At last." } item "cup" {} item "coin" {} item "rope" {}`))
	g.Play("take all from tin").Says("You take out the deed.", "At last.").Refuses("take all from tin", "nothing to take")
	g.Play("take coins from shelf").Holds(`g:count("coin") == 2`).Play("take everything off shelf").Holds(`g:has("cup") and not g:has("rope")`)
}

func TestANameMayHoldTheParsersWords(t *testing.T) {
	for _, name := range []string{
		"now and then book", "then", "what? sign", "salt and pepper", "first aid kit", "other half", "2 pence piece", "all", "it", "jack in the box",
		"nothing but trouble", "ready, steady cake", "north star", "off switch", "again stone",
	} {
		g := playtest.Start(t, room("", `contents = { "thing", "box" }`, fmt.Sprintf(`item "thing" { name = %q } item "box" { container = true, fixed = true }`, name)))
		g.Play("take " + name + " then put " + name + " in box").Holds(`g:find("thing").parent.id == "box"`)
	}
}

func TestEveryStockVerbHasAReplyAndCanBeAnswered(t *testing.T) {
	typed := map[string]string{
		"get_out": "get off", "enter": "get in", "sit": "sit on", "lie": "lie on", "stand": "stand on", "switch_on": "switch on", "switch_off": "turn off",
		"look_through": "look through", "sleep": "sleep on", "hide": "hide behind", "write": "write on", "jump": "jump over", "swim": "swim in",
		"sing": "sing to", "dance": "dance with", "pray": "pray to", "shout": "call", "apologise": "apologise to", "point": "point at",
		"consult": "look up yeast in", "sell": "sell", "follow": "", "think": "", "curse": "", "type": "type hello on", "gesture": "nod at", "gaze": "", "make": "make",
	}
	var answers strings.Builder
	for _, verb := range rules.StockVerbs {
		fmt.Fprintf(&answers, `[%q] = "Answered %[1]s.", `, verb)
	}
	g := playtest.Open(t, room(`recruiting = { kit = { "log", "idol" } }`, "", `item "log" {} item "idol" { on = { `+answers.String()+` } }`), session.Config{Start: state.Start{Quick: true}})
	for _, verb := range rules.StockVerbs {
		words, listed := typed[verb]
		if !listed {
			words = verb
		}
		line := words + " log"
		if words == "" {
			line = strings.Replace(verb, "gaze", "look up", 1)
		} else {
			g.Play(words + " idol").Says("Answered " + verb + ".")
		}
		if g.Refuses(line, ""); misread.MatchString(g.Text()) {
			t.Errorf("%s: %s", line, g.Text())
		}
	}
}

var misread = regexp.MustCompile(`not a command|makes no sense|cannot be used|You see no |what\?|error`)

func TestStockVerbsTakeNothingFromACampaign(t *testing.T) {
	g := playtest.Start(t, room(`on_start = function(g) g.leader:teach("mend"); g.leader:hurt(1) end`, `contents = { "hole", "sand" }`, `
item "hole" {} item "sand" {}
skill "mend" { stats = { "wisdom", "spirit" }, heal = 1 }
verb "excavate" { "Dug {thing}.", patterns = "dig {thing}" }
verb "salute" { "Saluted.", words = "wave", when = function() return false end }
verb "order" { "Ordered {number}.", patterns = { "buy {thing}", "buy {number} {thing}" } }`))
	g.Try("dig").Says("Dig what?").Play("hole").Says("Dug the hole.").Refuses("wave", "cannot be used").Play("buy 2 holes").Says("Ordered 2.")
	g.Play("mend me").Says("regain")
}

func TestTheSampleCommandsGetAReply(t *testing.T) {
	folder := filepath.Join("..", "..", "..", "..", "shared", "samples", "authors")
	lua, err := os.ReadFile(filepath.Join(folder, "bare.lua"))
	lines, _ := os.ReadFile(filepath.Join(folder, "bare_commands.txt"))
	if err != nil {
		t.Skip("the samples are absent")
	}
	g := playtest.Saved(t, string(lua))
	for line := range strings.Lines(string(lines)) {
		if g.Try(line); line != "take lmap\n" && (g.Text() == "" || misread.MatchString(g.Text())) {
			t.Errorf("%s: %s", strings.TrimSpace(line), g.Text())
		}
	}
}

func TestBriefAndScript(t *testing.T) {
	g := playtest.Saved(t, room("", `links = { east = "yard" }`, `board "yard" { "A yard.", links = { west = "hall" } }`))
	path := regexp.MustCompile(`to (.*\.txt)`).FindStringSubmatch(g.Play("script").Text())[1]
	g.Play("brief", "east").Says("A yard.").Play("west").Omits("A hall.").Play("look").Says("A hall.").Play("unscript", "verbose", "east").Says("A yard.")
	if written, err := os.ReadFile(path); err != nil || !strings.Contains(string(written), "> east\nYard\nA yard.\n") || strings.Contains(string(written), "verbose\n") {
		t.Errorf("the transcript is %q: %v", written, err)
	}
}

func TestFindReachesARoomThatIsNotMade(t *testing.T) {
	lua := room(`status = function(g) return g:find("lever") and "Lever " .. g:find("lever").vars.at end`, "", `
board "attic" { contents = "desk" } item "desk" { parts = "lever" } item "lever" { vars = { at = 1 } }`)
	g := playtest.Start(t, lua)
	if g.Play("look"); !slices.Contains(g.Turn.Status, "Lever 1") || len(g.State().Boards) != 1 {
		t.Errorf("a status line saw %q, and made %d boards", g.Turn.Status, len(g.State().Boards))
	}
	if g.Play(`lua g:find("lever").vars.at = 2`, "look"); !slices.Contains(g.Turn.Status, "Lever 2") {
		t.Errorf("the status is %q", g.Turn.Status)
	}
	playtest.Start(t, strings.Replace(lua, "api = 2", "api = 1", 1)).Holds(`g:find("lever") == nil`)
}

func TestDoorsDarkAndSeatsOnAGrid(t *testing.T) {
	g := playtest.Start(t, `campaign "test" { start = "hall", party = "solo", recruiting = { kit = "torch" } }
board "hall" { map = { "########", "#@c+.k.1", "#d######", "########" }, legend = { ["@"] = { start = true }, c = { item = "chair" },
  ["+"] = { item = "oak" }, k = { item = "key" }, d = { creature = "dog" }, ["1"] = { gate = "cave", door = "hatch" } } }
board "cave" { dark = true, map = { "######", "1@..g#", "######" }, legend = { ["@"] = { start = true }, g = { item = "gem" }, ["1"] = { gate = "hall", door = "hatch" } } }
item "oak" { door = true } item "hatch" { door = true, key = "key" } item "chair" { fixed = true, supporter = true, enterable = true }
item "torch" { switchable = true, light = true } item "key" {} item "gem" {}
creature "dog" { follows = true }`)
	g.Omits("key").Play("sit on chair", "east").Says("(first getting off the chair)").Play("open oak").Says("a key").Play("close oak")
	g.Play("explore").Says("(first opening the oak)").Play("go to gate").Says("You unlock the hatch", "pitch dark", "The dog follows you.").Omits("gem")
	g.Play("turn on torch").Says("a gem").Play("lock hatch", "drop key").Refuses("west", "The hatch is locked.")
}

func TestEnglishForOneAndForMany(t *testing.T) {
	g := playtest.Start(t, `campaign "test" { start = "hall", party = "solo",
  on_start = function(g) g.leader:teach("sling"); g.leader:teach("zap"); g.leader:hurt(5) end }
board "hall" { map = { "#######", "#@.$bw#", "#..r..#", "#######" }, legend = { ["@"] = { start = true },
  r = { creature = "rat" }, ["$"] = { item = "coins" }, b = { item = "boots" }, w = { item = "water" } } }
creature "rat" { damage = 1, hp = 50 }
item "coins" { name = "some coins" } item "boots" {} item "water" {}
skill "zap" { stats = { "intelligence", "spirit" }, damage = 1, range = 6 }`)
	g.Play("look").Says("Some coins are 2 east", "some boots are 3 east", "some water is 4 east")
	g.Refuses("sling rat", "You haven't enough").Play("rest").Says("and are fit").Play("zap rat").Says("Your zap")
}
