package run

import (
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gloam/core/internal/state"
	"gloam/core/internal/store"
)

// Each change to the disk fails in turn: once, and then for good, which is also
// what a crash at that point leaves behind.
func TestEveryWriteSyncAndRenameMayFail(t *testing.T) {
	folder := t.TempDir()
	g := started(t, folder).roll(2)
	must(t, g.Save("camp"))
	g.quit()
	files := contents(t, folder)
	for _, lasting := range []bool{false, true} {
		for point := 1; ; point++ {
			restore(t, folder, files)
			disk := &faulty{from: point, until: point}
			if lasting {
				disk.until = math.MaxInt
			}
			g := openWith(t, newFake(), Config{Slot: slotIn(folder, disk)})
			must(t, g.hear(g.Resume(Consent{})))
			safeTurn, saveErr := 2, error(nil)
			for _, line := range []string{"roll", "note", "win"} {
				if g.enter(line); !g.Unsaved() {
					safeTurn = g.engine.live.Turn
				}
				if line == "note" {
					saveErr = g.Save("camp")
					g.saveNow()
				}
			}
			g.enter("")
			closeErr := g.Close()
			_ = g.hear(state.Result{}, nil)
			if disk.count < point {
				same(t, "many points were tried", point > 50, true)
				break
			}
			where := fmt.Sprintf("with change %d failing (lasting: %v), ", point, lasting)
			same(t, where+"reported", strings.Contains(fmt.Sprint(g.heard, saveErr, closeErr), "no space left"), true)

			g = resumed(t, folder)
			if turn := g.engine.live.Turn; turn < safeTurn || !lasting && turn != 5 {
				t.Fatalf("%sthe run is at turn %d, but turn %d was safe", where, turn, safeTurn)
			}
			g.enter([]string{"roll", "note", "win"}[g.engine.live.Turn-2:]...)
			same(t, where+"hash", g.hash(), hashAfter(t, "roll roll roll note win"))
			must(t, g.verify())
			legacy := g.legacy()
			same(t, where+"points, runs and wins", [3]int{legacy.Points, legacy.Runs, legacy.Wins}, [3]int{5, 1, 1})
			hall, err := g.slot.Hall()
			must(t, err)
			same(t, where+"entries", len(hall.Tables[0].Entries), 1)
			same(t, where+"the save's turn", g.load("camp").engine.live.Turn, map[bool]int{true: 4, false: 2}[saveErr == nil])
			g.crash()
		}
	}
}

func TestStartingAndLoadingMayFailAnywhere(t *testing.T) {
	folder := t.TempDir()
	g := started(t, folder).roll(2)
	must(t, g.Save("camp"))
	g.roll(1).quit()
	files := contents(t, folder)
	for point := 1; ; point++ {
		restore(t, folder, files)
		disk := &faulty{from: point, until: math.MaxInt}
		g := openWith(t, newFake(), Config{Slot: slotIn(folder, disk)}).start().load("camp").roll(4)
		if disk.count < point {
			break
		}
		g.wantHeard("no space left")
		disk.fail(0, 0)
		g.enter("").quit()
		g = resumed(t, folder)
		same(t, "turn", g.engine.live.Turn, 6)
		must(t, g.verify())
		same(t, "the first run is shelved", slices.ContainsFunc(g.shelved(), func(save store.Save) bool { return save.Turn == 3 }), true)
		g.crash()
	}
}

func TestUnwritableFolderIsReportedAndCaughtUp(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "saves")
	must(t, os.WriteFile(folder, nil, 0o666))
	g := open(t, folder)
	same(t, "resuming", g.hear(g.Resume(Consent{})), store.ErrNoRun)
	g.start().wantHeard("cannot be saved", folder)
	same(t, "notices", strings.Count(g.roll(3).heard, "cannot be saved"), 1)
	must(t, g.verify())
	must(t, os.Remove(folder))
	g.roll(1).wantHeard("Saving works again")
	g.crash()
	same(t, "turn", resumed(t, folder).engine.live.Turn, 4)
}

// everything fills a folder with each kind of file, and leaves a run at turn 5
// whose snapshots are of turns 2 and 3.
func everything(t *testing.T, folder string) map[string]string {
	g := started(t, folder).enter("roll", "win").start().roll(2)
	must(t, g.Save("camp"))
	g.saveNow()
	g.roll(1).saveNow()
	g.roll(2).crash()
	return contents(t, folder)
}

func TestEveryFileMayBeDamaged(t *testing.T) {
	folder := t.TempDir()
	files := everything(t, folder)
	for path, good := range files {
		if good == "" || strings.Contains(path, "finished/") {
			continue
		}
		// Package store tries every byte. Here a sample goes through the whole game.
		for at := 0; at < len(good); at += 1 + len(good)/11 {
			changed := []byte(good)
			changed[at] ^= 0x10
			for _, bad := range []string{good[:at], string(changed)} {
				damaged := maps.Clone(files)
				damaged[path] = bad
				restore(t, folder, damaged)
				survive(t, folder, path, bad)
			}
		}
	}
}

func survive(t *testing.T, folder, path, bad string) {
	where := fmt.Sprintf("with %s as %q, ", path, bad)
	g := resumed(t, folder)
	turn := g.engine.live.Turn
	same(t, where+"hash", g.hash(), hashAfter(t, strings.Repeat("roll ", turn)))
	isJournal := strings.HasSuffix(path, ".jsonl")
	// A journal that is cut between two lines of its tail is a journal of fewer lines.
	if turn != 5 && (!isJournal || !strings.HasSuffix(bad, "\n") || strings.Count(bad, "\n") == 6) {
		same(t, where+"only the journal loses turns", isJournal && turn >= 3, true)
		g.wantHeard(fmt.Sprintf("goes on from turn %d", turn))
	}
	if g.verify() != nil {
		g.enter("").wantHeard("replay and timeline stop there")
	}
	same(t, where+"points", g.legacy().Points, 2)
	hall, err := g.slot.Hall()
	must(t, err)
	same(t, where+"tables", len(hall.Tables), 2)
	g.roll(1).crash()

	heard := g.heard
	g = resumed(t, folder)
	same(t, where+"the turn on the next start", g.engine.live.Turn, turn+1)
	same(t, where+"what the next start says", strings.Contains(g.heard, "damaged"), false)
	same(t, where+"the save's turn", g.load("camp").engine.live.Turn, 2)
	if strings.Contains(heard+g.heard, "is kept in") {
		kept := slices.Collect(maps.Values(contents(t, filepath.Join(folder, "damaged"))))
		same(t, where+"kept aside", slices.Contains(kept, bad), true)
	}
	g.crash()
}

func TestJournalAloneRebuildsTheRun(t *testing.T) {
	folder := t.TempDir()
	everything(t, folder)
	for _, pattern := range []string{"runs/*/snapshot.json", "runs/*/snapshot-before.json"} {
		must(t, os.Truncate(only(t, folder, pattern), 40))
	}
	g := resumed(t, folder)
	g.wantHeard("rebuilt from its journal, up to turn 5")
	same(t, "hash", g.hash(), hashAfter(t, "roll roll roll roll roll"))
}

func TestRunWithNothingGoodIsReported(t *testing.T) {
	folder := t.TempDir()
	started(t, folder).roll(1).crash()
	must(t, os.Truncate(only(t, folder, "runs/*/journal.jsonl"), 40))
	g := open(t, folder)
	same(t, "resuming", g.hear(g.Resume(Consent{})), store.ErrNoRun)
	g.wantHeard("is lost", "journal.jsonl")
	same(t, "listed as damaged", strings.Contains(g.start().shelved()[0].Problem, "damaged"), true)
}

// resealed gives a document or a journal's first line a later format, and a checksum that agrees.
func resealed(file string) string {
	file = strings.Replace(file, `"format":1,`, `"format":2,`, 1)
	const seal = `"crc32":"`
	body, rest, _ := strings.Cut(file, seal)
	return fmt.Sprintf("%s%s%08x%s", body, seal, crc32.ChecksumIEEE([]byte(body)), rest[8:])
}

func TestNewerFormatIsRefusedUntouched(t *testing.T) {
	t.Run("with a checksum", func(t *testing.T) { refusesNewer(t, resealed) })
	t.Run("laid out otherwise", func(t *testing.T) {
		refusesNewer(t, func(string) string { return "{\n  \"format\": 2\n}\n" })
	})
}

func refusesNewer(t *testing.T, rewrite func(file string) string) {
	folder := t.TempDir()
	files := everything(t, folder)
	resume := func(g *game) error { return g.hear(g.Resume(Consent{})) }
	for name, attempts := range map[string][]func(*game) error{
		"snapshot.json": {resume}, "journal.jsonl": {resume}, "current.json": {resume},
		"camp.json":   {func(g *game) error { return g.hear(g.Load("camp", Consent{})) }, func(g *game) error { must(t, resume(g)); return g.Save("camp") }},
		"legacy.json": {func(g *game) error { return g.slot.UpdateLegacy(func(*store.Legacy) error { return nil }) }},
		"dice.json":   {func(g *game) error { return g.slot.UpdateHall(func(*store.Hall) bool { return true }) }},
	} {
		newer := maps.Clone(files)
		for path, data := range files {
			if filepath.Base(path) == name {
				newer[path] = rewrite(data)
			}
		}
		restore(t, folder, newer)
		for _, attempt := range attempts {
			g := open(t, folder)
			if err := attempt(g); !errors.Is(err, store.ErrNewer) || !strings.Contains(err.Error(), name) {
				t.Errorf("%s gave %v", name, err)
			}
			g.crash()
			same(t, name+" is untouched", maps.Equal(contents(t, folder), newer), true)
		}
	}
}
