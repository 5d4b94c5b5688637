package core_test

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"gloam/core"
	"gloam/core/view"
)

// memoryStore holds Gloam to the contract of core.Store.
type memoryStore struct {
	mutex   sync.Mutex
	files   map[string][]byte
	full    bool
	written int
}

func newMemoryStore() *memoryStore { return &memoryStore{files: map[string][]byte{}} }

func (m *memoryStore) Names() ([]string, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return slices.Collect(maps.Keys(m.files)), nil
}

func (m *memoryStore) Read(name string) ([]byte, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if data, found := m.files[name]; found {
		return data, nil
	}
	return nil, fs.ErrNotExist
}

func (m *memoryStore) Write(name string, keep int64, data []byte) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if !fs.ValidPath(name) || keep > int64(len(m.files[name])) {
		panic("a write outside the contract, to " + name)
	}
	if m.full {
		return errors.New("the quota is used up")
	}
	m.files[name], m.written = slices.Concat(m.files[name][:keep], data), m.written+len(data)
	return nil
}

func (m *memoryStore) Remove(name string) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	delete(m.files, name)
	return nil
}

// copied is the store as the death of its program would leave it.
func (m *memoryStore) copied() *memoryStore {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return &memoryStore{files: maps.Clone(m.files)}
}

func (m *memoryStore) matching(pattern string) []string {
	names, _ := m.Names()
	return slices.DeleteFunc(names, func(name string) bool {
		matches, _ := filepath.Match(pattern, name)
		return !matches
	})
}

const tallySlot = "profiles/default/campaigns/own.tally/"

var tally = fstest.MapFS{
	"campaign.lua": {Data: []byte(`
		campaign "tally" { "x", title = "Tally", api = 1, start = "b", party = "solo", vars = { n = 0 }, score = function(g) return g.vars.n end }
		board "b" { read "words/room.txt" }
		ending "done" { "All counted.", win = true }
		require "verbs"`)},
	"verbs.lua": {Data: []byte(`
		verb "count" { run = function(g) g.vars.n = g.vars.n + 1 g:say("count {n}") end }
		verb "enough" { ending = "done" }`)},
	"words/room.txt": {Data: []byte("A counting house.")},
}

func inMemory(store core.Store) core.Options {
	return core.Options{Files: tally, Quick: true, Storage: core.Storage{Store: store}}
}

func typeLines(t *testing.T, session *core.Session, lines ...string) (turn view.Turn) {
	t.Helper()
	for _, line := range lines {
		if turn = session.Do(core.Input{Line: line}); !turn.OK {
			t.Fatalf("%q was refused: %q", line, turn.Text)
		}
	}
	return turn
}

// TestARunNeedsNoDisk runs itself again, in a process whose every folder is one that must stay empty.
func TestARunNeedsNoDisk(t *testing.T) {
	if os.Getenv("GLOAM_TEST_DISKLESS") != "" {
		playWithoutADisk(t)
		return
	}
	folder := t.TempDir()
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	again := exec.Command(program, "-test.run=^TestARunNeedsNoDisk$", "-test.v")
	again.Dir, again.Env = folder, os.Environ()
	for _, name := range []string{"GLOAM_TEST_DISKLESS", "GLOAM_SAVES", "GLOAM_CACHE", "HOME", "XDG_DATA_HOME", "TMPDIR"} {
		again.Env = append(again.Env, name+"="+folder)
	}
	if output, err := again.CombinedOutput(); err != nil || !strings.Contains(string(output), "--- PASS") {
		t.Fatalf("%v\n%s", err, output)
	}
	if left, err := os.ReadDir(folder); err != nil || len(left) > 0 {
		t.Errorf("the disk has %v, %v", left, err)
	}
}

func playWithoutADisk(t *testing.T) {
	store := newMemoryStore()
	session := mustOpen(t, inMemory(store))
	wantSaid(t, typeLines(t, session, "look"), "A counting house.")
	typeLines(t, session, "count", "count", "save two", "count")
	wantSaid(t, typeLines(t, session, "record best.replay"), "recorded/best.replay")
	killed := store.copied()
	mustClose(t, session)

	for _, store := range []*memoryStore{store, killed} {
		options := inMemory(store)
		options.Title, options.Quick = true, false
		session = mustOpen(t, options)
		wantSaid(t, typeLines(t, session, "continue", "count"), "count 4")
		wantSaid(t, typeLines(t, session, "enough"), "number 1 for Score (4)")
		wantSaid(t, typeLines(t, session, "load two", "count", "count", "undo", "count"), "count 4")
		mustClose(t, session)

		saves, err := options.List("tally")
		if err != nil || len(saves.Data) != 2 || len(saves.Notices) > 0 {
			t.Errorf("the saves are %+v, %v", saves, err)
		}
		fame, err := options.Fame("")
		if err != nil || len(fame.Data) != 1 || fame.Data[0].Entries[0].Value != 4 {
			t.Errorf("the Hall of Fame is %+v, %v", fame, err)
		}
		if err := options.Delete("", "two"); err != nil {
			t.Error(err)
		}
		for pattern, count := range map[string]int{"runs/*/journal.jsonl": 1, "finished/*": 2, "saves/*": 0, "legacy.json*": 2} {
			if names := store.matching(tallySlot + pattern); len(names) != count {
				t.Errorf("%s matches %v", pattern, names)
			}
		}
	}

	builtIn := core.Options{Quick: true, Dev: true, Storage: core.Storage{Store: store}}
	session = mustOpen(t, builtIn)
	turn := typeLines(t, session, "wait")
	wantSaid(t, session.Do(core.Input{Line: "test first"}), "not played from a disk")
	mustClose(t, session)
	session = mustOpen(t, builtIn)
	defer mustClose(t, session)
	if session.View().Hash != turn.Hash {
		t.Error("a built-in campaign's run was not resumed")
	}
}

func TestAStoreIsWrittenALineAtATimeAndCatchesUp(t *testing.T) {
	store := newMemoryStore()
	session := mustOpen(t, inMemory(store))
	defer mustClose(t, session)
	typeLines(t, session, slices.Repeat([]string{"count"}, 1000)...)
	store.mutex.Lock()
	if store.full = true; store.written > 4<<20 {
		t.Errorf("a thousand lines wrote %d bytes", store.written)
	}
	store.mutex.Unlock()
	wantSaid(t, typeLines(t, session, "count"), "the quota is used up")
	store.mutex.Lock()
	store.full = false
	store.mutex.Unlock()
	wantSaid(t, typeLines(t, session, "count"), "caught up")
	resumed := mustOpen(t, inMemory(store.copied()))
	defer mustClose(t, resumed)
	wantSaid(t, typeLines(t, resumed, "count"), "count 1003")
}

func TestDamageInAStoreIsWorkedAround(t *testing.T) {
	good := newMemoryStore()
	session := mustOpen(t, inMemory(good))
	typeLines(t, session, "count", "count")
	mustClose(t, session)
	for name, data := range good.files {
		for _, bad := range [][]byte{data[:len(data)-9], append(slices.Clone(data), "{"...)} {
			store := good.copied()
			store.files[name] = bad
			for _, said := range []string{"count 3", "count 4"} {
				session := mustOpen(t, inMemory(store))
				wantSaid(t, typeLines(t, session, "count"), said)
				mustClose(t, session)
			}
		}
	}
}

func TestWhatACallerHandsInIsChecked(t *testing.T) {
	store := newMemoryStore()
	defer mustClose(t, mustOpen(t, inMemory(store)))
	other := core.Storage{Store: newMemoryStore()}
	for reason, options := range map[string]core.Options{
		"another Gloam is using it": inMemory(store),
		"Saves or in a Store":       {Storage: core.Storage{Store: store, Saves: t.TempDir()}},
		"Campaign or handed in":     {Storage: other, Files: tally, Campaign: "ratrace"},
		"there is no campaign.lua":  {Storage: other, Files: fstest.MapFS{}},
		"campaign.lua:1:":           {Storage: other, Files: fstest.MapFS{"campaign.lua": {Data: []byte("what?")}}},
	} {
		if _, err := core.Open(options); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("expected %q, got %v", reason, err)
		}
	}
}
