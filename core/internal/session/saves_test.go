package session_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gloam/core/internal/playtest"
	"gloam/core/internal/session"
	"gloam/core/internal/state"
	"gloam/core/internal/store"
	"gloam/core/view"
)

func TestNamedSaves(t *testing.T) {
	g := playtest.Saved(t, playtest.Hall)
	for _, name := range []string{"day 1/2", "Zoë?", "con", "../../up", "a. then b"} {
		g.Play("e", "save "+name, "saves").Says(name)
	}
	g.Play("load Zoë?").At(1, 3).Refuses("load nothing", "nothing")
	g.Play("save con").Says("Overwrite").Play("no", "load con").At(1, 4).Play("w", "save con")
	equal(t, "the error", g.Restart(), nil)
	g.Play("yes", "e", "load con").At(1, 3)
	g.Play("delete con", "yes").Refuses("load con", "con")
}

func TestUndoTakesBackLinesAcrossARestart(t *testing.T) {
	g := playtest.Saved(t, playtest.Hall)
	start := g.Turn.Hash
	for range 25 {
		g.Play("e 3", "look", "w 3")
	}
	equal(t, "the error", g.Restart(), nil)
	g.Play("undo").At(1, 4).Says("Hall of Fame")
	equal(t, "the hash", g.Play("undo 49").Turn.Hash, start)
	g.Refuses("undo", "nothing more to undo").Play("stats").Says("marked rewound")
}

func TestTheParserRemembersAcrossARestart(t *testing.T) {
	g := playtest.Saved(t, shed).Try("x key")
	equal(t, "the error", g.Restart(), nil)
	g.Play("red").Says("Rusty.")
	equal(t, "the error", g.Restart(), nil)
	g.Play("take it").Says("red key")
}

var career = playtest.World("###\n#@#\n###",
	`points = function() return 5 end, score = function(g) return g.turn end, legacy_vars = { runs = 0 }, secret = { code = "xyzzy" },
	on_end = function(g) g.legacy.vars.runs = g.legacy.vars.runs + 1 end, status = function(g) return "after " .. g.legacy.vars.runs end`, "") + `
verb "lose" { ending = "lost" }
ending "lost" {}
verb "win" { ending = "won" }
ending "won" { win = true }
trait "eye" { "See all.", cost = 4, reveals = "party" }
trait "crown" { cost = 1, deed = "Wait a while", unlocked = function(g) return g.turn >= 9 end }`

func TestALegacyGrowsOverRuns(t *testing.T) {
	g := playtest.Open(t, career, session.Config{Home: store.Open(t.TempDir(), store.Disk{})})
	g.Play("ready", "save early", "win").Says("5 ").Play("new")
	equal(t, "the shop", len(g.Turn.Choices), 2)
	g.Play("eye").Says("Eye is yours").Play("", "ready")
	equal(t, "stats seen", len(g.Turn.Party[0].Stats), 10)
	equal(t, "the status", g.Turn.Status[1], "after 1")
	g.Play("wait 9", "lose", "legacy").Says("6 points to spend, after 2 runs and 1 win").Play("legacy").Says("Owned: eye.").Play("crown", "cancel")
	g.Play("load early", "win", "legacy").Says("5 points to spend")
	g.Play("", "ready", "xyzzy", "win").Says("secret code").Play("legacy").Says("5 points to spend").Play("fame").Says("lost", "won")
	g.Play("", "ready", "retire", "yes").Says("earns 0 legacy points")
}

func TestTheTitleScreenContinuesAnyCampaign(t *testing.T) {
	g := playtest.Saved(t, playtest.Hall).Play("e 2", "title")
	equal(t, "the pause", g.Turn.Pause, view.AtTitle)
	g.Play("credits").Says("readline").Play("help").Refuses("north", "").Play("continue").At(1, 3)
}

func TestARecordingPlaysBackDespiteIdleCommands(t *testing.T) {
	g := playtest.Saved(t, shed)
	path := filepath.Join(t.TempDir(), "run.json")
	g.Play("s", "look", "save a", "z", "undo", "save a", "no", "turn left").Try("xyz").Play("retire", "no", "explore", "record "+path)
	recorded, err := store.ReadReplay(path)
	equal(t, "the error", err, nil)
	watch := func() *session.Watcher {
		loaded, err := g.Source().Load()
		equal(t, "the error", err, nil)
		watcher, err := session.Watch(loaded, recorded)
		equal(t, "the error", err, nil)
		watcher.SetDetail(view.Detail{Hash: true})
		return watcher
	}
	watcher := watch()
	for more := true; more; {
		_, _, more = watcher.Step()
	}
	equal(t, "the drift", watcher.Drift(), nil)
	equal(t, "the hash", watcher.View().Hash, g.Turn.Hash)

	equal(t, "the error", os.WriteFile(filepath.Join(g.Folder, "campaign.lua"), []byte(shed+`stat "extra" {}`), 0o600), nil)
	if watcher = watch(); watcher.Verify() == nil || watcher.Differences() == "" {
		t.Fatal("an edit that changes the dice went unnoticed")
	}
}

func TestAShelvedRunNamesThePlayersMap(t *testing.T) {
	start := state.Start{Quick: true, Map: &state.OwnMap{Name: "mazes/mine.txt"}}
	world := playtest.World("####\n#@.#\n####", "read_map = function() return {} end", "")
	playtest.Open(t, world, session.Config{Home: store.Open(t.TempDir(), store.Disk{}), Start: start}).Play("e", "new", "saves").Says(": hall, mine.txt; seed 1")
}

func TestAPurchaseLeavesTheShopsNumbersAsTheyWere(t *testing.T) {
	const lua = `campaign "c" { api = 2, start = "r", party = "solo", points = function() return 5 end } board "r" { links = {} }
		verb "win" { words = "win", ending = "won" } ending "won" { "Done.", win = true }
		trait "a" { "A.", cost = 2 } trait "b" { "B.", cost = 4 } trait "c" { "C.", cost = 1, requires = "a" } trait "d" { "D.", cost = 1 }`
	g := playtest.Open(t, lua, session.Config{Home: store.Open(t.TempDir(), store.Disk{})}).Play("win", "new", "1")
	var lines []string
	for _, choice := range g.Turn.Choices {
		lines = append(lines, choice.Key+choice.ID+" "+choice.Disabled)
	}
	equal(t, "the shop", strings.Join(lines, ","), "1a bought,2b too dear,3d ,4begin ,5c ")
}
