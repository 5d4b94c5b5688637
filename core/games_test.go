package core_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"gloam/core"
	"gloam/core/view"
)

// sitting is a player at a built-in game, with a saves folder of their own.
type sitting struct {
	t       *testing.T
	options core.Options
	session *core.Session
	turn    view.Turn
	// pace is the real time that each line takes. Without it, play is as through a pipe.
	pace time.Duration
}

func sitAt(t *testing.T, options core.Options) *sitting {
	t.Helper()
	if options.Saves == "" {
		options.Saves = t.TempDir()
	}
	s := &sitting{t: t, options: options, session: mustOpen(t, options)}
	s.turn = s.session.View()
	t.Cleanup(func() { mustClose(t, s.session) })
	return s
}

// play types lines, none of which may be refused.
func (s *sitting) play(lines ...string) view.Turn {
	s.t.Helper()
	for _, line := range lines {
		if s.turn = s.session.Do(core.Input{Line: line, Elapsed: s.pace}); !s.turn.OK {
			s.t.Fatalf("%q was refused: %q", line, s.turn.Text)
		}
	}
	return s.turn
}

// wait lets real time pass.
func (s *sitting) wait(elapsed time.Duration) {
	s.session.Do(core.Input{Line: "tick", Elapsed: elapsed})
}

// press presses keys, none of which may be refused.
func (s *sitting) press(keys ...string) view.Turn {
	s.t.Helper()
	for _, key := range keys {
		if s.turn = s.session.Do(core.Input{Key: key}); !s.turn.OK {
			s.t.Fatalf("the key %q was refused: %q", key, s.turn.Text)
		}
	}
	return s.turn
}

// reopen leaves, and comes back to the same saves with other options.
func (s *sitting) reopen(options core.Options) view.Turn {
	s.t.Helper()
	mustClose(s.t, s.session)
	options.Storage, options.Campaign = s.options.Storage, s.options.Campaign
	s.session = mustOpen(s.t, options)
	s.turn = s.session.View()
	return s.turn
}

// saveAndResume checks that neither a named save nor a restart changes the run.
func (s *sitting) saveAndResume() {
	s.t.Helper()
	before := s.play("save halfway").Hash
	if resumed := s.reopen(core.Options{}).Hash; resumed != before {
		s.t.Fatalf("resuming changed the hash from %s to %s", before, resumed)
	}
	if loaded := s.play("load halfway").Hash; loaded != before {
		s.t.Fatalf("loading changed the hash from %s to %s", before, loaded)
	}
}

// verifyReplay plays back the recording that the last turn's ending wrote.
func (s *sitting) verifyReplay() {
	s.t.Helper()
	index := slices.IndexFunc(s.turn.Text, func(line string) bool { return strings.HasPrefix(line, "Replay: ") })
	if index < 0 {
		s.t.Fatalf("no replay is named in %q", s.turn.Text)
	}
	replay, err := core.OpenReplay(strings.TrimPrefix(s.turn.Text[index], "Replay: "), "")
	if err == nil {
		err = replay.Verify()
	}
	if err != nil {
		s.t.Fatal(err)
	}
}

func wantWords(t *testing.T, lines []string, words string) {
	t.Helper()
	if !strings.Contains(strings.Join(lines, "\n"), words) {
		t.Errorf("%q is not in %q", words, lines)
	}
}

func wantLines(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestTheGamesPassTheirOwnChecksAndTests(t *testing.T) {
	for _, game := range []string{"ratrace", "labyrinth", "puzzles"} {
		if problems, err := core.Check(game); err != nil || len(problems) > 0 {
			t.Errorf("%s: %v %v", game, problems, err)
		}
		results, err := core.Test(game, core.TestOptions{})
		if err != nil || len(results) == 0 {
			t.Errorf("%s ran %d tests: %v", game, len(results), err)
		}
		for _, result := range results {
			if len(result.Failures) > 0 {
				t.Errorf("%s: %+v", game, result)
			}
		}
	}
}

func TestBeginTakesOptionsAsOpenDoes(t *testing.T) {
	options := map[string]string{"maze": "\x1b[1mgarden"}
	s := sitAt(t, core.Options{Campaign: "ratrace", Set: options})
	if turn := s.session.Begin(options); !turn.OK || !slices.Equal(turn.Map, s.turn.Map) {
		t.Errorf("the new run says %q, on the map %q", turn.Text, turn.Map)
	}
}

func TestAGamesOptionsDoNotFollowThePlayerIntoTheNext(t *testing.T) {
	session, err := core.Open(core.Options{Campaign: "ratrace", Set: map[string]string{"maze": "garden"}, Storage: core.Storage{Saves: t.TempDir()}})
	if err != nil {
		t.Fatal(err)
	}
	defer session.Close()
	session.Do(core.Input{Line: "title"})
	if turn := session.Do(core.Input{Line: "puzzles"}); !turn.OK || turn.Campaign != "puzzles" {
		t.Fatal(turn.Text)
	}
}
