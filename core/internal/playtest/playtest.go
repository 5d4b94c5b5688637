// Package playtest plays small campaigns in tests, as a player would.
//
//	game := playtest.Start(t, playtest.Hall)
//	game.Play("e 2").At(1, 3)
package playtest

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"
	"time"

	_ "gloam/core/fixedseed"
	"gloam/core/internal/library"
	"gloam/core/internal/sandbox"
	"gloam/core/internal/session"
	"gloam/core/internal/state"
	"gloam/core/internal/store"
	"gloam/core/view"
)

func init() {
	// A stopped clock leaves scripts to the counted limits, however busy the machine is.
	sandbox.Clock = func() time.Time { return time.Unix(1, 0) }
	// Tests load campaigns by the thousand, and memory is cheaper than their time.
	debug.SetGCPercent(400)
}

// Game is a session under test. Its methods fail the test when what they expect is not so.
type Game struct {
	*session.Session
	// Turn is the latest answer.
	Turn view.Turn
	// Folder holds the campaign.
	Folder string

	t      testing.TB
	config session.Config
}

// Start begins a quick run of a campaign, in memory, with the author's commands.
func Start(t testing.TB, lua string) *Game {
	t.Helper()
	return Open(t, lua, session.Config{Start: state.Start{Quick: true, Dev: true}})
}

// Saved begins a quick run that is kept in a folder.
func Saved(t testing.TB, lua string) *Game {
	t.Helper()
	return Open(t, lua, session.Config{Home: store.Open(t.TempDir(), store.Disk{}), Start: state.Start{Quick: true}})
}

// Open begins a run. The seed is 1 unless given.
func Open(t testing.TB, lua string, config session.Config) *Game {
	t.Helper()
	config.Start.Seed = cmp.Or(config.Start.Seed, "1")
	config.Detail = view.Detail{Map: true, Scene: true, Hash: true, Around: true, ChartWidth: config.Detail.ChartWidth, ChartHeight: config.Detail.ChartHeight}
	g := &Game{Folder: t.TempDir(), t: t, config: config}
	t.Cleanup(g.close)
	if err := g.Edit(lua); err != nil {
		t.Fatal(err)
	}
	return g
}

func (g *Game) close() {
	if g.Session != nil {
		if err := g.Close(); err != nil {
			g.t.Error(err)
		}
		g.Session = nil
	}
}

// Edit quits, replaces the campaign's script, and starts the program again.
func (g *Game) Edit(lua string) error {
	if err := os.WriteFile(filepath.Join(g.Folder, "campaign.lua"), []byte(lua), 0o600); err != nil {
		return err
	}
	return g.Restart()
}

// Restart quits, and starts the program again.
func (g *Game) Restart() (err error) {
	g.close()
	if g.config.Campaign, err = g.Source().Load(); err != nil {
		return err
	}
	if g.Session, err = session.Open(g.config); err == nil {
		g.Turn = g.View()
	}
	return err
}

// Source is where the campaign is.
func (g *Game) Source() library.Source { return library.Source{Path: g.Folder} }

// Try types a line, whatever comes of it.
func (g *Game) Try(line string) *Game {
	g.Turn = g.Do(view.Input{Line: line})
	return g
}

// Play types lines, none of which may be refused.
func (g *Game) Play(lines ...string) *Game {
	g.t.Helper()
	for _, line := range lines {
		if !g.Try(line).Turn.OK {
			g.t.Fatalf("%q was refused: %s", line, g.Text())
		}
	}
	return g
}

// Refuses types a line that must be refused for a reason, and change nothing.
func (g *Game) Refuses(line, reason string) *Game {
	g.t.Helper()
	before := g.View().Hash
	if g.Try(line).Turn.OK {
		g.t.Fatalf("%q was not refused: %s", line, g.Text())
	}
	if g.Turn.Hash != before && g.Turn.Pause != view.AtLegacy {
		g.t.Fatalf("%q was refused, but changed the run", line)
	}
	return g.Says(reason)
}

// Text is all that the latest answer said.
func (g *Game) Text() string { return strings.Join(g.Turn.Text, "\n") }

// Says expects words in the latest answer.
func (g *Game) Says(words ...string) *Game {
	g.t.Helper()
	for _, wanted := range words {
		if !strings.Contains(g.Text(), wanted) {
			g.t.Fatalf("expected %q in:\n%s", wanted, g.Text())
		}
	}
	return g
}

// Omits expects words to be missing from the latest answer.
func (g *Game) Omits(words string) *Game {
	g.t.Helper()
	if strings.Contains(g.Text(), words) {
		g.t.Fatalf("did not expect %q in:\n%s", words, g.Text())
	}
	return g
}

// At expects the party on a cell.
func (g *Game) At(row, col int) *Game {
	g.t.Helper()
	if pos := g.Turn.Pos; pos == nil || pos.Row != row || pos.Col != col {
		g.t.Fatalf("the party is at %+v, not (%d, %d), after: %s", pos, row, col, g.Text())
	}
	return g
}

// Holds expects a Lua expression of g to be true.
func (g *Game) Holds(expression string) *Game {
	g.t.Helper()
	turn := g.Act(state.Action{Do: state.Dev, What: "eval", Text: expression})
	if len(turn.Text) == 0 || turn.Text[0] != "true" {
		g.t.Fatalf("%s is %v", expression, turn.Text)
	}
	return g
}

// State is the run's state.
func (g *Game) State() *state.State { return g.Game().State() }

// World is a campaign of one drawn board, with @ as the start. settings and
// legend are more fields for the campaign and for the legend.
func World(rows, settings, legend string) string {
	return `campaign "test" { start = "hall", recruiting = { points = 0, roster = 0 }, ` + settings + ` }
board "hall" { map = [[
` + rows + `
]], legend = { ["@"] = { start = true }, ` + legend + ` } }
`
}

// Hall is an empty corridor with a party of one.
var Hall = World("#########\n#@......#\n#########", "vars = { n = 0, list = {} }", "")
