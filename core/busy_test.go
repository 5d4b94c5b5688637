package core_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gloam/core"
	"gloam/core/internal/sandbox"
	"gloam/core/view"
)

// ponderous thinks while it loads, as a run opens, and when it is told to.
const ponderous = `
local function think() for i = 1, 100000 do end end
think()
campaign "ponder" { "x", title = "Ponder", api = 1, start = "b", party = "solo", vars = { n = 0 }, on_start = think }
board "b" { "B" }
verb "think" { run = function(g) think() g:say("Thought.") end }
verb "count" { run = function(g) g.vars.n = g.vars.n + 1 g:say("count {n}") end }
verb "nope" { run = function(g) g.vars.n = g.vars.n + 1 g:refuse("No.") end }
`

// slowDown makes scripts see a clock that races, as on a machine with no time for them.
func slowDown(t *testing.T) {
	now, before := time.Now(), sandbox.Clock
	sandbox.Clock = func() time.Time {
		now = now.Add(200 * time.Millisecond)
		return now
	}
	t.Cleanup(func() { sandbox.Clock = before })
}

func wantSaid(t *testing.T, turn view.Turn, words string) {
	t.Helper()
	if said := strings.Join(turn.Text, "\n"); !strings.Contains(said, words) {
		t.Fatalf("expected %q in:\n%s", words, said)
	}
}

func TestABusyMachineLosesNoTurn(t *testing.T) {
	for name, attempt := range map[string]func(t *testing.T, session *core.Session, options core.Options){
		"rollback": func(t *testing.T, session *core.Session, _ core.Options) {
			session.Do(core.Input{Line: "nope"})
			wantSaid(t, session.Do(core.Input{Line: "count"}), "count 3")
		},
		"undo": func(t *testing.T, session *core.Session, _ core.Options) {
			session.Do(core.Input{Line: "undo"})
			wantSaid(t, session.Do(core.Input{Line: "count"}), "count 2")
		},
		"resume from the journal": func(t *testing.T, session *core.Session, options core.Options) {
			mustClose(t, session)
			err := filepath.WalkDir(options.Saves, func(path string, entry fs.DirEntry, err error) error {
				if err == nil && strings.HasPrefix(entry.Name(), "snapshot") {
					return os.Remove(path)
				}
				return err
			})
			if err != nil {
				t.Fatal(err)
			}
			session = mustOpen(t, options)
			defer mustClose(t, session)
			wantSaid(t, session.Do(core.Input{Line: "count"}), "count 3")
		},
		"verify": func(t *testing.T, session *core.Session, options core.Options) {
			path := filepath.Join(options.Saves, "run.replay")
			session.Do(core.Input{Line: "record " + path})
			replay, err := core.OpenReplay(path, "")
			if err == nil {
				err = replay.Verify()
			}
			if err != nil {
				t.Fatal(err)
			}
		},
		"a new action still has its backstop": func(t *testing.T, session *core.Session, _ core.Options) {
			wantSaid(t, session.Do(core.Input{Line: "think"}), "ran too long")
			wantSaid(t, session.Do(core.Input{Line: "count"}), "count 3")
			wantSaid(t, session.Do(core.Input{Line: "think"}), "ran too long")
		},
	} {
		t.Run(name, func(t *testing.T) {
			options := core.Options{Campaign: t.TempDir(), Quick: true, Storage: core.Storage{Saves: t.TempDir()}}
			if err := os.WriteFile(filepath.Join(options.Campaign, "campaign.lua"), []byte(ponderous), 0o666); err != nil {
				t.Fatal(err)
			}
			session := mustOpen(t, options)
			defer mustClose(t, session)
			for _, line := range []string{"think", "count", "count"} {
				session.Do(core.Input{Line: line})
			}
			slowDown(t)
			attempt(t, session, options)
		})
	}
}
