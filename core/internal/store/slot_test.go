package store

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"gloam/core/internal/phrase"
)

// play makes a new current run of so many turns, with a snapshot after each.
func play(t *testing.T, slot *Slot, turns int) (*Journal, Snapshot) {
	t.Helper()
	snapshot := sampleSnapshot()
	snapshot.Head = Head{Branch: NewID()}
	journal := NewJournal(slot, snapshot.Head, Opening{})
	t.Cleanup(func() { _ = errors.Join(journal.Close(), slot.Unlock()) })
	for turn := range turns {
		record := Record{Line: lineAt(turn + 1)}
		journal.Add(record)
		snapshot.Head.Follow(record)
		must(t, journal.Flush())
		must(t, journal.SnapshotWriter(snapshot)())
	}
	return journal, snapshot
}

func TestDamagedSnapshotFallsBackToTheOneBefore(t *testing.T) {
	slot := newSlot(t.TempDir())
	journal, _ := play(t, slot, 3)
	must(t, os.Truncate(journal.path(snapshotFile), 99))
	found, err := slot.Current()
	must(t, err)
	if found.Snapshot.Head.Turn != 2 || len(found.Tail) != 1 || found.Head.Turn != 3 {
		t.Fatalf("got %+v", found)
	}
	journal = found.Continue()
	must(t, errors.Join(journal.Flush(), journal.Close()))
	kept, _ := os.ReadDir(slot.store.damagedFolder())
	if notices := slot.store.Notices(); len(kept) != 1 || len(notices) != 1 || !strings.Contains(phrase.Standard().Words(notices[0]), "up to turn 3") {
		t.Errorf("kept %v, and said %q", kept, notices)
	}
}

func TestJournalChangedByAnotherIsNotWritten(t *testing.T) {
	slot := newSlot(t.TempDir())
	journal, _ := play(t, slot, 1)
	found, err := slot.Current()
	must(t, err)
	journal.AddLine(EncodeLine(lineAt(2)))
	must(t, journal.Flush())
	if err := found.Continue().Flush(); err == nil || !strings.Contains(err.Error(), "something else changed it") {
		t.Errorf("got %v", err)
	}
}

func TestListingAndDeleting(t *testing.T) {
	folder := t.TempDir()
	slot, other := newSlot(folder), newSlot(folder)
	journal, snapshot := play(t, slot, 1)
	history, err := journal.History()
	must(t, errors.Join(err, slot.WriteSave("Zoë?", snapshot, history), journal.Close()))
	play(t, slot, 2)
	shelved := "shelved-" + snapshot.Head.Branch[:6]
	want := func(names string) {
		t.Helper()
		saves, err := other.Saves()
		must(t, err)
		got := ""
		for _, save := range saves {
			got += fmt.Sprintf("%s at %d; ", save.Name, save.Turn)
		}
		if got != names {
			t.Errorf("the saves are %q, want %q", got, names)
		}
	}
	want(shelved + " at 1; Zoë? at 1; ")

	must(t, os.Remove(slot.pointerPath()))
	if head, found := slot.store.Profile("").Latest(); !found || head.Turn != 2 {
		t.Errorf("without its pointer, the latest run is %+v", head)
	}
	if err := other.Delete(shelved); !errors.Is(err, ErrBusy) {
		t.Errorf("deleting a run under another's lock gave %v", err)
	}
	must(t, errors.Join(slot.Unlock(), other.Delete(shelved)))
	want("Zoë? at 1; ")
	must(t, other.Delete("zoe?"))
	want("")
}

func TestProfilesShareAHall(t *testing.T) {
	home, game := Open(t.TempDir(), Disk{}), Source{ID: "game"}
	must(t, home.Profile("Ada").Slot(game).UpdateHall(func(hall *Hall) bool {
		hall.Tables = []Table{{Name: "Score"}}
		return true
	}))
	shared, err := home.Profile("Bo").Slot(game).Hall()
	must(t, err)
	own, err := home.Profile("Ada").Slot(Source{ID: "game", Path: "/game"}).Hall()
	must(t, err)
	all, err := home.Halls()
	must(t, err)
	if len(shared.Tables) != 1 || len(own.Tables) != 0 || len(all) != 1 || !all[0].Campaign.equal(game) {
		t.Errorf("got %+v, %+v and %+v", shared, own, all)
	}
}
