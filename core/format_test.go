package core_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gloam/core"
)

// The files in testdata/format1 were written by version 1.0.0, and are never to be
// rewritten: every later version must open them.
const (
	format1  = "testdata/format1"
	keepsake = format1 + "/keepsake"
)

func format1Storage(t *testing.T) core.Storage {
	storage := core.Storage{Saves: t.TempDir(), Profile: "Zoë"}
	if err := os.CopyFS(storage.Saves, os.DirFS(filepath.Join(format1, "saves"))); err != nil {
		t.Fatal(err)
	}
	return storage
}

func TestFormat1RunsOpenAndPlayOn(t *testing.T) {
	// Each is lines to type after resuming, and words that their answers must hold.
	for lines, words := range map[string]string{
		"look":                           "turn 11",
		"recite":                         "list sparse 0.1 255 Ann stair Old",
		"load recruiting|done|i":         "turn 0",
		"load picking|1|1":               "Ann tries",
		"load half a puzzle?|look|7":     "1 try left",
		"load half a puzzle?|42":         "It opens.",
		"load fight 1/2|k|k|k|k|k|k|log": "The mouse gives up.",
		"open tin|i":                     "3 buttons",
	} {
		session := mustOpen(t, core.Options{Campaign: keepsake, Storage: format1Storage(t)})
		said := session.View().Text
		for line := range strings.SplitSeq(lines, "|") {
			said = append(said, session.Do(core.Input{Line: line}).Text...)
		}
		if mustClose(t, session); !strings.Contains(strings.Join(said, "\n"), words) {
			t.Errorf("%s: expected %q in %q", lines, words, said)
		}
	}
}

func TestFormat1RecordsOpen(t *testing.T) {
	storage := format1Storage(t)
	legacy, err := storage.Legacy(keepsake)
	if got := legacy.Data; err != nil || got.Points != 2 || !got.Traits[0].Owned || got.Wins != 1 || got.Past[0].Leader != "Old" {
		t.Errorf("the legacy is %+v: %v", got, err)
	}
	fame, err := storage.Fame(keepsake)
	if got := fame.Data; err != nil || len(got) != 2 || got[1].Record != "quick" || got[1].Entries[0].Value != 2 {
		t.Errorf("the Hall of Fame is %+v: %v", got, err)
	}
	saves, err := storage.List(keepsake)
	if err != nil || len(saves.Data) != 5 || len(saves.Notices) > 0 {
		t.Errorf("the saves are %+v: %v", saves, err)
	}
	replay, err := core.OpenReplay(filepath.Join(format1, "run.replay"), keepsake)
	if err != nil {
		t.Fatal(err)
	}
	// A replay from another version must open and say so; it need not verify.
	if err := replay.Verify(); err != nil && replay.Differences() == "" {
		t.Error(err)
	}
}
