package rules_test

import (
	"fmt"
	"testing"

	"gloam/core/internal/dice"
	"gloam/core/internal/folk"
	"gloam/core/internal/playtest"
	"gloam/core/internal/rules"
	"gloam/core/internal/rules/story"
	"gloam/core/internal/session"
	"gloam/core/internal/state"
	"gloam/core/view"
)

var locker = playtest.World("######\n#@?..#\n######", "vars = { n = 0, said = '' }", `["?"] = { event = "locker" }`) + `
item "coin" { weight = 0 }
item "rope" {}
item "hat" {}
creature "rat" { hp = 1, damage = 1 }
event "locker" {
  "A locker.",
  choice "force" {
    "Force it", check = { "strength", "dexterity", dc = 12, bars = "endure" },
    success = { "{member} does it.", add = { n = 1 }, stay = true }, partial = { "Nearly.", stay = true }, fail = { "No.", stay = true },
  },
  choice "tie" { "Tie it shut", "Tied.", needs = "rope" },
  choice "secret" { "A secret", when = function(g) return g.vars.n == 99 end },
  choice "buy" {
    "Buy {each}", each = function() return { "rope", "hat" } end, cost = { coin = 2 },
    give = function(g, c) return c.each end, go = ".thanks",
  },
  choice "speak" { "Speak", go = ".speak" },
  choice "kick" { "Kick it", fight = { rat = 2, won = { "Quiet again.", add = { n = 5 } }, fled = "You got away." } },
  step "thanks" { "Thanks.", stay = true },
  step "speak" { ask = "What do you say?", answered = { "You said {text}.", set = { said = function(g, c) return c.text end } } },
}`

func choiceIDs(turn view.Turn) (ids string) {
	for _, choice := range turn.Choices {
		if ids += choice.ID; choice.Disabled != "" {
			ids += "(" + choice.Disabled + ")"
		}
		ids += " "
	}
	return ids
}

func TestChoicesAreHiddenDisabledAndMultiplied(t *testing.T) {
	g := playtest.Start(t, locker).Play("e").Says("A locker.")
	equal(t, "the choices", choiceIDs(g.Turn), "force tie(needs a rope) buy_rope(needs 2 coins) buy_hat(needs 2 coins) speak kick ")
	g.Refuses("tie", "needs a rope").Play(`lua g:give("coin", 3)`, "buy rope").Says("You get a rope.", "Thanks.").Holds(`g:count("coin") == 1`)
	g.Play("here", "tie").Says("Tied.").Refuses("here", "nothing here")
}

func TestFreeTextIsTakenAsTyped(t *testing.T) {
	g := playtest.Start(t, locker).Play("e", "speak")
	equal(t, "typing", g.Turn.Typing, true)
	g.Play("party", "n. then quit; 100% {n} {leader}").Says("You said n. then quit; 100% {n} {leader}.")
	equal(t, "the mode", g.Turn.Mode, view.Explore)
}

func TestCancelStepsOutBeforeTheRoll(t *testing.T) {
	g := playtest.Start(t, locker).Play(`lua g:join { name = "Ann", calling = "fighter", skills = "endure" }`, "e", "force")
	equal(t, "the pause", g.Turn.Pause, view.AtMember)
	g.Play("ann").Refuses("endure", "no use here").Play("cancel", "cancel", "cancel").Says("You step back.").Holds("g.tally.checks == 0")
	g.Play("here", "force ann heave").Says("Ann tries heave", "You learn: Ann's strength")
	g.Play("here", "speak").Refuses("cancel", "no stepping out")
}

func TestALoneOptionIsTakenWithoutAsking(t *testing.T) {
	g := playtest.Start(t, locker+`calling "dolt" { skills = "heave" } race "plain" {}`).Play("e", "force")
	g.Says("tries heave").Play("here", "force heave").Says("tries heave")
}

func TestFitDecidesChecks(t *testing.T) {
	for skill, want := range map[string]int{"climb": 64, "heave": 28, "recall": 1} {
		successes := 0
		eachSeed(t, locker+`calling "plain" { skills = "`+skill+`" } race "plain" {}`, 1000, func(g *rules.Game) {
			for stat := range g.State().Party[0].Stats {
				g.State().Party[0].Stats[stat] = folk.Ordinary
			}
			for _, action := range []state.Action{{Do: state.Move, What: "east"}, {Do: state.Choose, What: "force"}} {
				_, err := g.Do(action)
				equal(t, "the error", err, nil)
			}
			successes += g.State().Tally.Successes
		})
		if got := successes / 10; got < want-4 || got > want+4 {
			t.Errorf("%s succeeds %d%% of the time, want about %d%%", skill, got, want)
		}
	}
}

func TestTheLedgerIsTrueOffCentreAndLearnsOncePerCheck(t *testing.T) {
	g := playtest.Start(t, locker+`calling "dolt" { skills = "heave" } race "plain" {}`)
	known := g.Play("e", "force").Turn.Party[0].Stats["strength"]
	equal(t, "the range after a repeat", g.Play("here", "force").Omits("You learn").Turn.Party[0].Stats["strength"], known)

	stat, rng, offsets := g.Game().Campaign().Stats.Get("strength"), dice.Stream(1), map[int]int{}
	for i := range 2000 {
		value := 1 + i%folk.MaxStat
		m := &state.Member{Stats: map[string]int{"strength": value}}
		for trial := 0; folk.Narrow(stat, m, fmt.Sprint(trial), &rng); trial++ {
			bounds := m.Known["strength"]
			if bounds.Low > value || bounds.High < value || trial > 3 {
				t.Fatalf("trial %d puts %d in %v", trial, value, bounds)
			}
			if trial == 0 && value > 7 {
				offsets[value-bounds.Low]++
			}
		}
		equal(t, "the last range", m.Known["strength"], view.Range{Low: value, High: value})
	}
	for offset := range 8 {
		if offsets[offset] < 120 {
			t.Fatalf("the value lies unevenly in its range: %v", offsets)
		}
	}
}

func TestOddsAreEarnedAndReadOnlyTheLedger(t *testing.T) {
	lua := locker + `calling "plain" { skills = "climb" } race "plain" {} trait "seer" { predicts = true }`
	if odds := playtest.Start(t, lua).Play("e").Turn.Choices[0].Odds; odds != nil {
		t.Fatalf("unearned odds: %v", odds)
	}
	odds := func(strength int, reveal string) view.Odds {
		g := playtest.Open(t, lua, session.Config{Start: state.Start{Quick: true, Dev: true, Legacy: state.Legacy{Traits: []string{"seer"}}}})
		stats := g.State().Party[0].Stats
		stats["strength"], stats["dexterity"] = strength, strength
		return *g.Play("lua g:apply { reveal = {"+reveal+"} }", "e").Turn.Choices[0].Odds
	}
	equal(t, "odds of the unknown", odds(3, ""), odds(18, ""))
	equal(t, "odds of the known", odds(10, `"strength", "dexterity"`), view.Odds{Success: 64, Partial: 26})
}

func TestFightsEndWonOrFled(t *testing.T) {
	g := playtest.Start(t, locker).Play("lua g.leader.max_hp = 99 g.leader.hp = 99", "e", "kick").Says("You face 2 rats.")
	for len(g.Turn.Things) > 0 {
		g.Play("attack")
	}
	g.Says("Quiet again.").Holds("g.vars.n == 5")
	playtest.Start(t, locker+`board "far" { generate = "plain" }`).Play("e", "kick", "jump far").Says("You got away.")
}

func TestDecksRespectWhenAndOnce(t *testing.T) {
	g := playtest.Start(t, `
campaign "test" { start = "hall", party = "solo", vars = { seen = {} } }
board "hall" { map = "####\n#..#\n####", deck = "air", every = 2 }
event "once" { deck = "air", once = true }
event "often" { deck = "air" }
event "never" { deck = "air", when = function() return false end }`)
	for range 20 {
		g.Play("e", "w")
	}
	g.Holds(`g:opened("once") == 1 and g:opened("often") > 20 and g:opened("never") == 0`)
}

func TestEventsWaitTheirTurn(t *testing.T) {
	g := playtest.Start(t, playtest.Hall+`
event "first" { "One.", choice "on" { "On" } }
event "second" { "Two.", choice "on" { "On", go = "loop" } }
event "loop" { go = "loop" }
event "dead_end" { choice "never" { needs = function() return "never" end } }`)
	g.Play(`lua g:go("first") g:go("second")`).Says("One.").Omits("Two.").Play("on").Says("Two.")
	g.Refuses("on", "more than 1000 times").Play("jump dead_end", "move on")
	equal(t, "the mode", g.Turn.Mode, view.Explore)
}

const sums = `
puzzle "sum" {
  "Add them.", answer = "int", tries = 2, params = { size = { min = 1, max = 5, default = 2 } }, levels = { { { size = 1 }, { size = 3 } } },
  round = function(rng, params) local n = rng:int(10, 99) return { text = n .. " + " .. params.size, targets = { n + params.size }, hint = "Count." } end,
  solved = { "Worth {score}.", add = { n = 1 } }, failed = "It was {solution}.",
}
puzzle "steps" {
  answer = "natural_max",
  round = function() return { text = "Walk.", targets = { 5 }, goal = 3, custom = { word = "abc" }, solution = "abc" } end,
  judge = function(g, c)
    if c.text:find("%d") then return { refuse = "Letters only." } end
    return { value = #c.text, goal = c.text == c.custom.word, text = "Judged." }
  end,
}
puzzle "shape" {
  answer = "image_mcq",
  round = function() return { text = "Which?", targets = { "dot" }, options = { { text = "dot", pixels = "r", palette = { r = "red" } }, { text = "bar", art = "--" } } } end,
}`

func TestPuzzles(t *testing.T) {
	g := playtest.Start(t, playtest.Hall+sums).Play(`lua g:pose { "sum", params = { size = 9 } }`).Says("9 becomes 5", "Add them.", " + 5")
	answer := story.Solution(g.State().Posed)
	g.Refuses("north", "not a whole number").Play("hint").Says("Count.").Play("1").Says("1 try left")
	equal(t, "the round", *g.Turn.Round, view.Round{})
	g.Play("cancel", `lua g:pose { "sum", params = { size = 5 } }`, "answer "+answer).Says("Worth 10.")
	g.Play(`lua g:pose { "sum", level = 1, sublevel = 2 }`).Says(" + 3").Play("1", "2").Says("It was ")

	g.Play(`lua g:pose "steps"`).Refuses("3", "Letters only.").Play("abc").Says("Judged.")
	equal(t, "the round", *g.Turn.Round, view.Round{Correct: true, Mark: 4, Score: 14})

	g.Play(`lua g:pose "shape"`)
	for _, choice := range g.Turn.Choices {
		equal(t, "the picture", choice.Picture.Words, choice.Label)
	}
	equal(t, "correct", g.Play(story.Solution(g.State().Posed)).Turn.Round.Correct, true)
}

func TestOptions(t *testing.T) {
	lua := playtest.Hall + `
option "mood" { "How so?", values = { "calm", "grim" }, default = "calm", ask = true }
option "luck" { values = { "good", "bad" }, trait = "choose" }
option "size" { min = 1, max = 3, default = 2 }
trait "choose" {}`
	g := playtest.Open(t, lua, session.Config{}).Play("ready").Says("How so?").Play("grim")
	g.Holds(`g.options.mood == "grim" and g.options.size == 2 and g.options.luck ~= nil`)
	for given, reason := range map[[2]string]string{
		{"size", "4"}: "from 1 to 3", {"mood", "x"}: "calm or grim", {"sise", "1"}: `did you mean "size"`, {"luck", "good"}: "until you own",
	} {
		if g.Turn = g.Begin(map[string]string{given[0]: given[1]}); g.Says(reason).Turn.OK {
			t.Errorf("%v was accepted", given)
		}
	}
}

func TestTimeMovesOnlyInPlay(t *testing.T) {
	g := playtest.Start(t, playtest.World("###\n#@#\n###", `on_tick = "Ding."`, "")+`event "pause" { paused = true, choice "on" { "On" } }`)
	g.Play("lua g.display.clock = true g:tick_in(500)", "tick 300").Omits("Ding.")
	equal(t, "the delay", g.Turn.TickAfter, 200)
	hash := g.Turn.Hash
	equal(t, "the hash", g.Play("tick 1").Turn.Hash, hash)
	g.Play("jump pause", "tick 9000", "on", "tick 199").Says("Ding.")
	equal(t, "the clock", *g.Turn.Clock, view.Clock{Milliseconds: 500, Running: true})
}

func TestACheckCanExcludeTheMemberItIsAbout(t *testing.T) {
	g := playtest.Start(t, playtest.Hall+`event "well" { choice "haul" {
  "Haul", check = { "strength", "wisdom", without = function(g) return g.leader end }, success = "A.", partial = "B.", fail = "C." } }`)
	g.Play(`lua g:join { name = "Ann" } g:join { name = "Bob" }`, "jump well", "haul").Refuses("1", "in no position").Play("bob")
}

func TestWeighChangesWhichEventIsDrawn(t *testing.T) {
	g := playtest.Start(t, playtest.World("###\n#@#\n###", `weigh = function(_, c) return c.event == "rare" and c.weight * 1000000 or 0 end`, "")+`
		event "rare" { deck = "d", weight = 1, run = function(g) g:say("drew " .. g.event) end } event "usual" { deck = "d", weight = 1000 }`)
	g.Play(`lua g:draw("d")`).Says("drew rare").Holds("g.event == nil")
}
