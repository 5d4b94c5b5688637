package rules_test

import (
	"slices"
	"strings"
	"testing"

	"gloam/core/internal/playtest"
)

func tale(settings, events string) string {
	return `campaign "tale" { api = 2, party = false, vars = { trust = 0, name = "" }, ` + settings + " }\n" + events + `
ending "home" { "Home.", win = true }`
}

func offered(t *testing.T, game *playtest.Game, want string) {
	t.Helper()
	var ids []string
	for _, choice := range game.Turn.Choices {
		ids = append(ids, choice.ID)
	}
	if got := strings.Join(ids, " "); got != want {
		t.Fatalf("the choices are %q, not %q", got, want)
	}
}

func TestEveryVisitCounts(t *testing.T) {
	game := playtest.Start(t, tale("", `
event "hub" { choice "linger" { go = "hub" }, choice "away" { go = ".porch" }, step "porch" { choice "back" { go = "hub" } } }`))
	game.Play("linger", "linger", "away", "back", "linger", "undo").Holds(`g:seen("hub") == 4 and g:opened("hub") == 1 and g:seen("hub.linger") == 2`)
	game.Holds(`g:seen("hub.porch") == 1 and g:seen("hub.back") == 1 and g:seen("hub.porch.back") == 1`)
	game.Try(`lua g:seen("hub.lniger")`).Says(`no step or choice "lniger" (did you mean "linger"?)`)
}

const questions = `
event "hub" {
  "{sequence: First. | Second. | Third.}", gather = "hub",
  choice "ring" { "Ask about her ring", once = true },
  choice "ask" { "Ask about {each}", once = true, each = function() return { "snow", "dogs" } end },
  choice "bribe" { cost = { trust = 1 } },
  choice "early" { "Not yet.", fallback = true, when = "trust < 0" },
  choice "leave" { "Nothing is left to say.", fallback = true, ending = "home" },
}`

func TestChoicesRunOutIntoAFallback(t *testing.T) {
	game := playtest.Start(t, tale("", questions))
	offered(t, game, "ring ask_snow ask_dogs bribe")
	offered(t, game.Play("ask_snow").Says("Second."), "ring ask_dogs bribe")
	offered(t, game.Play("ring"), "ask_dogs bribe")
	if game.Play("ask_dogs").Says("Third.\nNothing is left to say.\nHome."); game.Turn.Ending != "home" {
		t.Errorf("the story is at %q", game.Turn.Title)
	}
}

func TestCountsOutliveARestartAndARename(t *testing.T) {
	game := playtest.Saved(t, tale("", questions)).Play("ring", "look").Says("Second.")
	renamed := strings.NewReplacer(`event "hub" {`, `event "seat" { was = "hub",`, `"hub"`, `"seat"`, `choice "ring" {`, `choice "band" { was = "ring",`)
	if err := game.Edit(tale("", renamed.Replace(questions))); err != nil {
		t.Fatal(err)
	}
	offered(t, game.Says("Second."), "ask_snow ask_dogs bribe")
	game.Play("ask_snow").Says("Third.")
}

func TestAGatherHoldsForTheStepsBeforeIt(t *testing.T) {
	game := playtest.Start(t, tale(`party = "solo", start = "room"`, `
board "room" { "A room.", contents = "talk" }
event "talk" {
  gather = ".after",
  choice "plain" { "Plain" }, choice "deep" { go = ".deep" }, choice "passing" { go = ".passing" }, choice "name" { go = ".name" },
  choice "try" { check = { "luck", "luck" }, success = "Yes.", fail = "No." }, choice "riddle" { puzzle = "one" },
  choice "scripted" { run = function(g) g:go(".deep") end }, choice "leave" { stay = true },
  step "deep" { "Deep.", choice "up" {} },
  step "passing" { "Passing." },
  step "name" { ask = "Name?", answered = "Thanks." },
  step "after" { "Gathered.", choice "done" {} },
}
puzzle "one" { answer = "int", round = function() return { text = "One?", targets = { 1 } } end }`))
	for _, lines := range [][]string{{"plain"}, {"deep", "up"}, {"passing"}, {"name", "Ann"}, {"try"}, {"riddle", "1"}, {"scripted", "up"}} {
		if game.Play("jump talk").Play(lines...).Says("Gathered.").Play("done"); game.Turn.Pause != "" {
			t.Fatalf("after %v, the step that is gathered at gathers again", lines)
		}
	}
	if game.Play("jump talk", "leave").Omits("Gathered."); game.Turn.Pause != "" {
		t.Error("a choice that stays has not left")
	}
}

func TestOnlyAnActionMovesATextOn(t *testing.T) {
	game := playtest.Start(t, tale("", `
event "hub" {
  "{cycle: Tick. | Tock.}", gather = "hub",
  choice "knock" { "Knock {sequence: once | again}", "{once: Ouch.}" },
  choice "kick" { "Kick", "{once: Ouch.}" },
  choice "slip" { "Slip", "{cycle: Left. | Right.}", run = function(g) if g.vars.trust == 0 then g:refuse("No.") end end },
  choice "trust" { add = "trust" },
}`))
	label := func() string { return game.Turn.Choices[0].Label }
	if game.Play("look", "look").Says("Tick."); label() != "Knock once" {
		t.Errorf("the label is %q", label())
	}
	if game.Play("knock").Says("Ouch.\nTock."); label() != "Knock again" {
		t.Errorf("the label is %q", label())
	}
	game.Play("knock").Omits("Ouch.").Play("kick").Says("Ouch.")
	game.Refuses("slip", "No.").Play("trust", "slip").Says("Left.")
}

func TestWhatThePlayerTypesNeverVaries(t *testing.T) {
	game := playtest.Start(t, tale("", `
event "hub" { "Known as {name}.", ask = "Name?", answered = function(g, c) g.vars.name = c.text g:say("Hello " .. c.text) end }`))
	game.Play("{if trust: a | b}").Says("Hello {if trust: a | b}", "Known as {if trust: a | b}.")
}

func TestAReplyComesBeforeTheNextHeading(t *testing.T) {
	game := playtest.Start(t, tale("", `
event "hub" { "Hub.", choice "stay" { "Stay", "Stayed.", go = "aside" }, choice "go" { "Go", "One.\nTwo.", go = "porch" } }
event "aside" { "Aside.", go = "hub" }
event "porch" { "Porch.", choice "bare" { "Bare", "Three.", go = "bare" } }
event "bare" { heading = false, choice "end" { "End", "Four.", ending = "home" } }`))
	for _, want := range []struct {
		line, title string
		before      []string
	}{{"stay", "Hub", nil}, {"go", "Porch", []string{"One.", "Two."}}, {"bare", "", nil}, {"end", "Home", []string{"Four."}}} {
		if turn := game.Play(want.line).Turn; turn.Title != want.title || !slices.Equal(turn.Text[:turn.TitleAt], want.before) {
			t.Errorf("after %s, %q comes at %d of %q", want.line, turn.Title, turn.TitleAt, turn.Text)
		}
	}
}

func TestWithoutFameAnEndingIsTheLastWord(t *testing.T) {
	game := playtest.Saved(t, tale("fame = false, heading = false", `event "hub" { heading = true, choice "go" { ending = "home" } }`))
	if first := game.Turn.Title; first != "Hub" || game.Play("go").Text() != "Home." || game.Turn.Title != "" {
		t.Errorf("%q, and then %q: %s", first, game.Turn.Title, game.Text())
	}
	offered(t, game, "new title quit")
	if game.Play("stats").Omits("score"); game.Try("fame").Turn.OK || game.Try("legacy").Turn.OK {
		t.Errorf("there is fame after all: %s", game.Text())
	}
	if game.Play("new"); game.State().Start.Legacy.Runs != 0 {
		t.Error("the run left a legacy")
	}
}

func TestACheckWithTwoResults(t *testing.T) {
	game := playtest.Start(t, tale(`party = "solo", on_start = function(g) g.display.odds = true end`, `
event "wall" { gather = "wall", choice "climb" { check = { "strength", "luck" }, success = "Over.", fail = "Down." } }`))
	if odds := game.Turn.Choices[0].Odds; odds.Success == 0 || odds.Partial != 0 {
		t.Errorf("the odds are %+v", odds)
	}
	game.Play("rolls partial success", "climb").Says("Down.").Holds("g.tally.partials == 0").Play("climb").Says("Over.")
}
