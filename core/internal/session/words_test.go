package session_test

import (
	"path/filepath"
	"strings"
	"testing"

	"gloam/core/internal/playtest"
	"gloam/core/internal/present"
	"gloam/core/internal/session"
	"gloam/core/internal/store"
)

func TestHelpListsOnlyTheVerbsThatWork(t *testing.T) {
	g := playtest.Start(t, playtest.Hall+`verb "hurl" { "Thud.", help = "Throws", when = function(g) return g.vars.n > 0 end }`)
	g.Play("help").Omits("hurl").Play("help hurl").Says("Throws. It is not a command just now.")
	g.Play("lua g.vars.n = 1", "help").Says("hurl").Play("help tired").Says("`rest` cures it")
}

func TestTheSecretCodeCanEndAChain(t *testing.T) {
	playtest.Start(t, playtest.World("#####\n#@..#\n#####", `secret = { "Boom.", code = "open sesame" }`, "")).Play("e. open sesame").Says("Boom.")
}

func TestAVerbGetsOnlyTheSlotsThatWereTyped(t *testing.T) {
	g := playtest.Start(t, playtest.Hall+`verb "dial" {
		patterns = { "dial", "dial {number}", "scan {terrain}" }, run = function(g, c) g:say("got " .. tostring(c.number or c.terrain) .. ".") end }`)
	g.Play("dial").Says("got nil.").Play("dial 0").Says("got 0.").Play("scan wall").Says("got wall.")
}

func TestAFailedTickIsNotAskedForAgain(t *testing.T) {
	g := playtest.Start(t, playtest.World("###\n#@#\n###", `on_tick = function() error("oops") end`, "")).Play("lua g:tick_in(50)")
	if g.Turn.TickAfter != 50 {
		t.Fatalf("a tick is wanted after %d ms", g.Turn.TickAfter)
	}
	if g.Try("tick 50").Says("oops"); g.Turn.TickAfter != 0 {
		t.Fatalf("after failing, a tick is wanted again in %d ms", g.Turn.TickAfter)
	}
}

func TestTheMapInWordsKeepsHiddenLinksHidden(t *testing.T) {
	g := playtest.Start(t, `campaign "test" { start = "hall", party = "solo", map = true }
		board "hall" { links = { north = "study", down = { "study", hidden = true } } } board "study" {}`)
	var words string
	for _, line := range present.New(g.Game()).Whereabouts() {
		words += g.Game().Words(line.Message)
	}
	if words != "Hall: north." {
		t.Fatal(words)
	}
}

func TestARefusalSpeaksOfTheCommandThatWasMeant(t *testing.T) {
	world := playtest.World("#####\n#@.a#\n#####", `without = "go"`, `a = { item = "loaf" }`) + `item "loaf" { type = "food", heal = 1 }`
	g := playtest.Start(t, world).Refuses("go to loaf", `"go to loaf" cannot be used`).Refuses("go blah", "makes no sense")
	g.Try("take").Omits("from what")
}

func TestAChainAfterAPuzzlesAnswerCostsNoTry(t *testing.T) {
	g := playtest.Start(t, playtest.Hall+`puzzle "p" { answer = "int", solved = "Open.", failed = "Shut.",
		round = function() return { text = "Six?", targets = { 6 } } end }`)
	g.Play(`lua g:pose("p")`).Refuses("6; explore", "a line of its own").Play("6").Says("Open.")
}

const riddle = `puzzle "p" { answer = "string", solved = "Open.", failed = "Shut.", round = function() return { text = "Cities, but no houses?", targets = { "map" } } end }
event "talk" { "Well?", choice "yes" { "Yes" }, choice "no" { "No" } } verb "riddle" { puzzle = "p" } verb "chat" { go = "talk" }`

func TestWhatHelpOffersAtAQuestionWorksThere(t *testing.T) {
	arguments := strings.NewReplacer("NAME", "x", "THING", "wall", "FILE", filepath.Join(t.TempDir(), "x"), "MS", "5")
	for _, question := range []string{"riddle", "chat", ""} {
		ask := func() *playtest.Game {
			if question == "" {
				return playtest.Open(t, playtest.Hall, session.Config{Home: store.Open(t.TempDir(), store.Disk{})}).Play("ready")
			}
			return playtest.Saved(t, playtest.Hall+strings.Replace(riddle, `"map"`, `"atlas"`, 1)).Play("save x", question)
		}
		page := ask().Play("help").Says("rules")
		for _, line := range page.Turn.Text {
			group, usages, listed := strings.Cut(strings.TrimSuffix(line, "."), ": ")
			for usage := range strings.SplitSeq(usages, ", ") {
				usage, _, _ = strings.Cut(strings.ReplaceAll(usage, "[", "("), " (")
				if !listed || group == "Ideas" || group == "Typing" || usage == "answer TEXT" {
					continue
				}
				g := ask().Try(arguments.Replace(usage))
				if said := g.Text(); g.Turn.Round != nil || !g.Turn.OK && strings.Contains(said, "Pick one of the choices first") || strings.Contains(said, "will lead") {
					t.Errorf("at %q, help offers %q, which gets: %s", page.Turn.Pause, usage, said)
				}
			}
		}
	}
}

func TestARightAnswerBeatsACommand(t *testing.T) {
	g := playtest.Saved(t, playtest.Hall+riddle).Play("riddle", "rules").Omits("Shut.").Play("map").Says("Open.")
	g.Play("riddle", "log cabin").Says("Shut.").Play("riddle", "answer rules").Says("Shut.")
}

func TestWithoutTakesASpaceOrAnUnderscore(t *testing.T) {
	g := playtest.Start(t, playtest.World("###\n#@#\n###", `without = { "turn right", "turn_around" }`, ""))
	g.Play("turn left").Refuses("right", "cannot be used").Refuses("turn around", "")
}
