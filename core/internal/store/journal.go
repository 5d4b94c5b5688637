package store

import (
	"bytes"
	"errors"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"

	"gloam/core/internal/phrase"
)

// The files in a branch's folder.
const (
	journalFile  = "journal.jsonl"
	snapshotFile = "snapshot.json"
	previousFile = "snapshot-before.json"
)

// Mark is a place in a journal, and the checksum of everything before it.
type Mark struct {
	Offset int64  `json:"offset"`
	Sum    uint32 `json:"crc32"`
}

// Journal is a branch's history, open for adding to. Records wait in memory
// until Flush succeeds, so a failing disk loses nothing while the process lives.
type Journal struct {
	// slot is nil for a journal that stays in memory.
	slot   *Slot
	branch string
	file   File

	written int64
	pending []byte
	sum     uint32

	// found is the file's size when it was read, and damaged the files to keep
	// aside before anything is written.
	found   int64
	damaged []string
	// current is true once the slot points at this branch, and rooted once the
	// folders above it have been synced.
	current, rooted bool

	// origin is the journal that this one goes on from, until it has been copied.
	origin  *Journal
	dormant bool
}

// NewJournal begins the journal of head's branch, which becomes the slot's
// current run on the first Flush. With a nil slot it stays in memory.
func NewJournal(slot *Slot, head Head, opening Opening) *Journal {
	journal := &Journal{slot: slot, branch: head.Branch, pending: []byte(preamble("journal"))}
	journal.add(0, Record{Head: &head, Opening: &opening})
	return journal
}

// Fork returns a journal for another branch, to use in place of j. It is dormant
// until AddLine: it writes nothing of its own, and j's branch stays the current run.
func (j *Journal) Fork(branch string) *Journal {
	if j.dormant {
		j.branch = branch
		return j
	}
	return &Journal{slot: j.slot, branch: branch, written: j.End().Offset, sum: j.sum, origin: j, dormant: true}
}

// Dormant reports whether the journal is a fork that has no files yet, and wants none.
func (j *Journal) Dormant() bool { return j.dormant }

// Add appends a record.
func (j *Journal) Add(record Record) { j.add(len(j.pending), record) }

func (j *Journal) add(from int, record Record) {
	object := encode(record)
	if from < len(j.pending) {
		object = object[1:]
	}
	j.pending = append(j.pending, object[:len(object)-1]...)
	j.seal(from)
}

// AddLine appends the record of a typed line.
func (j *Journal) AddLine(line EncodedLine) {
	from := len(j.pending)
	j.dormant = false
	j.pending = append(append(j.pending, `{"line":`...), line...)
	j.seal(from)
}

func (j *Journal) seal(from int) {
	j.pending = append(j.pending, ',')
	j.sum = crc32.Update(j.sum, crc32.IEEETable, j.pending[from:])
	j.pending = appendSeal(j.pending, j.sum)
}

// End is the mark after the latest record.
func (j *Journal) End() Mark { return Mark{j.written + int64(len(j.pending)), j.sum} }

func (j *Journal) path(name string) string { return filepath.Join(j.slot.branchFolder(j.branch), name) }

// Flush hands the waiting records to the system in one write, without syncing.
// After a failure it may be called again.
func (j *Journal) Flush() error {
	if j.slot == nil {
		return nil
	}
	if j.origin != nil {
		if err := j.origin.Flush(); err != nil || j.dormant {
			return err
		}
	}
	if j.file == nil {
		if err := j.open(); err != nil {
			return err
		}
	}
	if len(j.pending) > 0 {
		count, err := j.file.WriteAt(j.pending, j.written)
		j.written += int64(count)
		if err != nil {
			j.pending = j.pending[count:]
			return err
		}
		j.pending = j.pending[:0]
	}
	if !j.current {
		if err := j.slot.makeCurrent(j.branch); err != nil {
			return err
		}
		j.current = true
	}
	return nil
}

func (j *Journal) open() error {
	store := j.slot.store
	if err := j.slot.Lock(); err != nil {
		return err
	}
	if err := store.files.MkdirAll(j.slot.branchFolder(j.branch)); err != nil {
		return err
	}
	file, err := store.files.OpenFile(j.path(journalFile), os.O_RDWR|os.O_CREATE)
	if err != nil {
		return err
	}
	prepare := j.repair
	if j.origin != nil {
		prepare = j.copyOrigin
	}
	if err := prepare(file); err != nil {
		return errors.Join(err, file.Close())
	}
	j.file = file
	return nil
}

// copyOrigin begins a fork with all of its origin's files, and lets go of that. It needs
// the snapshots too, since an edited campaign may not play the journal from its opening.
func (j *Journal) copyOrigin(file File) error {
	if _, err := io.Copy(io.NewOffsetWriter(file, 0), io.NewSectionReader(j.origin.file, 0, j.written)); err != nil {
		return err
	}
	if err := errors.Join(j.origin.file.Sync(), file.Sync()); err != nil {
		return err
	}
	for _, name := range []string{previousFile, snapshotFile} {
		data, err := j.slot.store.readFile(j.origin.path(name))
		if err == nil {
			err = j.slot.store.replace(j.path(name), data, writing{})
		}
		if err != nil && !missing(err) {
			return err
		}
	}
	if err := j.origin.Close(); err != nil {
		return err
	}
	j.origin = nil
	return nil
}

// repair keeps damaged files aside, and cuts off what follows the last good record.
func (j *Journal) repair(file File) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if info.Size() != j.found {
		return phrase.Errorf("error_changed_meanwhile", j.path(journalFile))
	}
	for ; len(j.damaged) > 0; j.damaged = j.damaged[1:] {
		name := j.damaged[0]
		err := j.slot.store.keepAside(j.path(name))
		if err == nil && name != journalFile {
			err = j.slot.store.remove(j.path(name))
		}
		if err != nil {
			return err
		}
	}
	if j.found > j.written {
		return file.Truncate(j.written)
	}
	return nil
}

// SnapshotWriter returns a function that syncs the journal, which must have been
// flushed, and writes the snapshot as of its present end. The function may run
// beside further records, but not beside another like it, or Close.
func (j *Journal) SnapshotWriter(snapshot Snapshot) func() error {
	snapshot.mark = j.End()
	file, slot := j.file, j.slot
	return func() error {
		synced := file.Sync()
		data, err := snapshot.encode("snapshot")
		if err == nil {
			err = slot.store.replace(j.path(snapshotFile), data, writing{previous: j.path(previousFile)})
		}
		if err == nil && !j.rooted {
			slot.store.syncFolder(filepath.Dir(slot.branchFolder(j.branch)))
			slot.store.syncFolder(slot.folder)
			j.rooted = true
		}
		if err == nil {
			return synced
		}
		return err
	}
}

// Close closes the file. It does not flush.
func (j *Journal) Close() error {
	if j.origin != nil {
		return j.origin.Close()
	}
	if j.file == nil {
		return nil
	}
	file := j.file
	j.file, j.found = nil, j.written
	return file.Close()
}

// contents is all of the journal, written or not.
func (j *Journal) contents() (data []byte, err error) {
	if j.origin != nil {
		data, err = j.origin.contents()
	} else if j.written > 0 {
		if data, err = j.slot.store.readFile(j.path(journalFile)); missing(err) {
			err = nil
		}
		data = data[:min(int64(len(data)), j.written)]
	}
	return append(data, j.pending...), err
}

// History reads the whole journal, and returns the lines that still stand. At
// damage it stops, and says so in a last Change and in a notice.
func (j *Journal) History() (*History, error) {
	data, err := j.contents()
	if err != nil {
		return nil, err
	}
	history, reached := &History{Lines: [][]Step{}}, Mark{}
	var head Head
	for line := range bytes.Lines(data) {
		record, sum, intact := decodeRecord(line, reached.Sum)
		if !intact {
			break
		}
		reached = Mark{reached.Offset + int64(len(line)), sum}
		head.Follow(record)
		history.follow(record)
	}
	if reached != j.End() {
		history.follow(Record{Change: &Change{Turn: head.Turn, Gap: true}})
		if j.slot != nil {
			j.slot.store.notify("history_damaged", j.path(journalFile), head.Turn)
		}
	}
	return history, nil
}
