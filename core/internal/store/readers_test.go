package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"hash/crc32"
	"os"
	"reflect"
	"testing"

	"gloam/core/internal/state"
)

func lineAt(turn int) []Step {
	return []Step{{Action: state.Action{Do: state.Move, What: "north"}, Turn: turn, Check: 7}}
}

func sampleReplay() *Replay {
	return &Replay{Campaign: Source{ID: "game"}, Title: "Game", Hash: "ab", History: History{
		Versions: Versions{Engine: "1"}, Opening: Opening{Start: state.Start{Seed: "1"}},
		Changes: []ChangeAt{{1, Change{Turn: 1}}}, Lines: [][]Step{lineAt(1), lineAt(2)},
	}}
}

func sampleSnapshot() Snapshot {
	frozen := Freeze(&state.State{Turn: 2, Vars: state.Vars{"list": state.ListOf([]string{"\xff"})}})
	lines := []EncodedLine{EncodeLine(lineAt(1)), EncodeLine(lineAt(2))}
	return Snapshot{Head: Head{Branch: "0123456789abcdef", Turn: 2, Moves: 2}, State: frozen, Memory: []byte("[1]"), Undo: []Stretch{{frozen, lines}, {From: frozen}}}
}

func sampleJournal(slot *Slot) *Journal {
	return sampleReplay().journal(slot, sampleSnapshot().Head)
}

// eachDamage gives data cut short at each length, and with each bit and each byte flipped.
func eachDamage(data []byte, try func(bad []byte, at int)) {
	for at := range data {
		try(data[:at], at)
		for _, flip := range []byte{1, 2, 4, 8, 16, 32, 64, 128, 0xff} {
			changed := bytes.Clone(data)
			changed[at] ^= flip
			try(changed, at)
		}
	}
}

func TestSnapshotRoundTrips(t *testing.T) {
	want := sampleSnapshot()
	data, err := want.encode("snapshot")
	must(t, err)
	if !json.Valid(data) {
		t.Fatalf("it is not JSON:\n%s", data)
	}
	fields, err := decodeDocument("snapshot", data)
	must(t, err)
	got, err := decodeSnapshot(fields)
	must(t, err)
	thawed, err := got.Undo[1].From.Thaw()
	must(t, err)
	again, err := got.encode("snapshot")
	must(t, err)
	if !bytes.Equal(again, data) || !reflect.DeepEqual(got.Undo[0].Lines, want.Undo[0].Lines) || thawed.Digest() != want.State.state.Digest() {
		t.Errorf("got\n%s\nwant\n%s", again, data)
	}
}

func TestAnyDamageToADocumentIsNoticed(t *testing.T) {
	data, err := sampleSnapshot().encode("snapshot")
	must(t, err)
	eachDamage(data, func(bad []byte, _ int) {
		if _, err := decodeDocument("snapshot", bad); !errors.Is(err, ErrDamaged) {
			t.Fatalf("%q gave %v", bad, err)
		}
	})
}

func TestAnyDamageToAJournalKeepsWhatPrecedesIt(t *testing.T) {
	slot := newSlot(t.TempDir())
	defer slot.Unlock()
	journal := sampleJournal(slot)
	good := bytes.Clone(journal.pending)
	must(t, errors.Join(journal.Flush(), journal.Close()))
	file, err := os.OpenFile(journal.path(journalFile), os.O_WRONLY, 0)
	must(t, err)
	defer file.Close()
	eachDamage(good, func(bad []byte, at int) {
		_, err := file.WriteAt(bad, 0)
		must(t, errors.Join(err, file.Truncate(int64(len(bad)))))
		found, err := slot.Current()
		whole := bytes.Count(good[:at], []byte("\n"))
		if whole == 0 {
			if !errors.Is(err, ErrDamaged) {
				t.Fatalf("%q gave %v", bad, err)
			}
			return
		}
		must(t, err)
		cutBetweenLines := len(bad) == at && good[at-1] == '\n'
		if len(found.Tail) != whole-1 || found.Damaged() == cutBetweenLines {
			t.Fatalf("%q gave %d records and %v", bad, len(found.Tail), found.notices)
		}
	})
}

func TestJournalNoticesAMissingLine(t *testing.T) {
	journal := sampleJournal(nil)
	lines := bytes.SplitAfter(journal.pending, []byte("\n"))
	journal.pending = bytes.Join(append(lines[:1:1], lines[2:]...), nil)
	history, err := journal.History()
	must(t, err)
	if len(history.Lines) != 0 || len(history.Changes) != 1 || !history.Changes[0].Gap {
		t.Errorf("got %+v", history)
	}
}

// FuzzReaders seals its input too, to get past the checksums. Nothing may panic,
// and a replay that is read must be read the same once written.
func FuzzReaders(f *testing.F) {
	snapshot, err := sampleSnapshot().encode("snapshot", field{"history", encode(sampleReplay().History)})
	must(f, err)
	f.Add(snapshot[:len(snapshot)-sealSize])
	f.Add([]byte(preamble("snapshot") + "\n\n\"\n"))
	f.Add(sampleReplay().Encode())
	for line := range bytes.Lines(sampleJournal(nil).pending) {
		f.Add(line[:len(line)-sealSize])
	}
	slot := Open(f.TempDir(), Disk{}).Profile("").Slot(Source{ID: "dice"})
	f.Fuzz(func(t *testing.T, data []byte) {
		sealed := appendSeal(bytes.Clone(data), crc32.ChecksumIEEE(data))
		_, _ = (&Journal{pending: sealed}).History()
		if fields, err := decodeDocument("snapshot", sealed); err == nil {
			_, _ = slot.decodeLegacy(fields, true)
			_, _ = decodeHall(fields, Source{})
			if snapshot, err := decodeSnapshot(fields); err == nil {
				_, _ = snapshot.State.Thaw()
			}
		}
		if replay, err := DecodeReplay(data); err == nil {
			again, err := DecodeReplay(replay.Encode())
			must(t, err)
			if !bytes.Equal(again.Encode(), replay.Encode()) {
				t.Errorf("got\n%s\nwant\n%s", again.Encode(), replay.Encode())
			}
		}
	})
}

func TestAFlippedFormatIsDamageLikeAnyOther(t *testing.T) {
	slot := newSlot(t.TempDir())
	journal, _ := play(t, slot, 2)
	must(t, slot.UpdateLegacy(func(legacy *Legacy) error { legacy.Points = 9; return nil }))
	for _, path := range []string{journal.path(journalFile), journal.path(snapshotFile), slot.pointerPath(), slot.legacyFile().path} {
		good, err := os.ReadFile(path)
		must(t, errors.Join(err, os.WriteFile(path, bytes.Replace(good, []byte(`"format":1`), []byte(`"format":3`), 1), 0o666)))
		found, err := slot.Current()
		must(t, err)
		legacy, err := slot.Legacy(false)
		must(t, errors.Join(err, os.WriteFile(path, good, 0o666)))
		if found.Head.Turn != 2 || legacy.Points != 9 {
			t.Errorf("with %s damaged, it is turn %d, with %d points", path, found.Head.Turn, legacy.Points)
		}
	}
}
