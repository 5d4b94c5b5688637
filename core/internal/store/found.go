package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"gloam/core/internal/phrase"
	"gloam/core/internal/tell"
)

// Found is a run as its files have it. Finding one changes no file.
type Found struct {
	// Head is the run after Tail.
	Head Head
	// The run goes on from Snapshot, or from Opening if there is no good one.
	Snapshot *Snapshot
	Opening  *Opening
	Tail     []Record
	// Restored is true if the journal is new, and made from a named save.
	Restored bool

	journal *Journal
	// notices says what is damaged.
	notices []tell.Message
}

// Damaged reports whether any of the run's files was.
func (f *Found) Damaged() bool { return len(f.notices) > 0 }

// Continue gives notice of any damage, and returns the journal to go on with.
// Its first Flush keeps damaged files aside and makes this the current run.
func (f *Found) Continue() *Journal {
	for _, notice := range f.notices {
		f.journal.slot.store.notify(notice.ID, notice.Args...)
	}
	return f.journal
}

// find reads a branch's newest good snapshot and the records after it.
func (s *Slot) find(branch string) (*Found, error) {
	found := &Found{journal: &Journal{slot: s, branch: branch}}
	if err := found.readSnapshot(); err != nil {
		return nil, err
	}
	unread, err := found.readTail()
	if err != nil {
		return nil, err
	}
	journal := found.journal
	if found.Snapshot == nil && found.Opening == nil {
		if journal.found == 0 && len(journal.damaged) == 0 {
			return nil, ErrNoRun
		}
		return nil, phrase.Errorf("error_no_snapshot", journal.path(journalFile)).Wrapping(ErrDamaged)
	}
	found.Head.Branch = branch
	turn, kept := found.Head.Turn, s.store.damagedFolder()
	for _, name := range journal.damaged {
		found.notices = append(found.notices, tell.Of("snapshot_damaged", journal.path(name), turn, kept))
	}
	var lost tell.Message
	if journal.found < journal.written {
		// Writing on at the old offset keeps every snapshot's mark true.
		journal.written, journal.pending = journal.written-1, []byte("\n")
		lost = tell.Of("journal_cut_short", journal.path(journalFile), turn, kept)
	} else if len(unread) > 0 {
		lost = tell.Of("journal_unreadable", journal.path(journalFile), turn, bytes.Count(unread[:len(unread)-1], []byte("\n"))+1, kept)
	}
	if !lost.IsZero() {
		journal.damaged, found.notices = append(journal.damaged, journalFile), append(found.notices, lost)
	}
	return found, nil
}

func (f *Found) readSnapshot() error {
	journal := f.journal
	for _, name := range []string{snapshotFile, previousFile} {
		fields, err := journal.slot.store.readDocument("snapshot", journal.path(name))
		if err == nil {
			f.Snapshot, err = decodeSnapshot(fields)
		}
		switch {
		case err == nil:
			f.Head, journal.written, journal.sum = f.Snapshot.Head, f.Snapshot.mark.Offset, f.Snapshot.mark.Sum
			return nil
		case errors.Is(err, ErrDamaged):
			journal.damaged = append(journal.damaged, name)
		case !missing(err):
			return err
		}
	}
	return nil
}

// readTail returns the bytes that follow the last good record.
func (f *Found) readTail() ([]byte, error) {
	journal := f.journal
	path := journal.path(journalFile)
	file, err := journal.slot.store.files.OpenFile(path, os.O_RDONLY)
	if missing(err) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	journal.found = info.Size()
	if err := checkJournalFormat(file, path, journal.found); err != nil {
		return nil, err
	}
	unread, err := readRange(file, path, journal.written, journal.found)
	if err != nil {
		return nil, err
	}
	for line := range bytes.Lines(unread) {
		record, sum, intact := decodeRecord(line, journal.sum)
		if !intact {
			break
		}
		if f.Snapshot != nil || f.Opening != nil {
			f.Head.Follow(record)
			f.Tail = append(f.Tail, record)
		} else if record.Head != nil && record.Opening != nil {
			f.Head, f.Opening = *record.Head, record.Opening
		} else {
			break
		}
		journal.written, journal.sum, unread = journal.written+int64(len(line)), sum, unread[len(line):]
	}
	if info.ModTime().After(f.Head.Saved) {
		f.Head.Saved = info.ModTime().UTC()
	}
	return unread, nil
}

// checkJournalFormat refuses a later format, unless the line that declares it is damaged.
func checkJournalFormat(file File, path string, size int64) error {
	beginning, err := readRange(file, path, 0, 128)
	newer := checkFormat(beginning)
	if err != nil || newer == nil {
		return err
	}
	if beginning, err = readRange(file, path, 0, min(size, MaxSize)); err != nil {
		return err
	}
	first := beginning[:bytes.IndexByte(beginning, '\n')+1]
	if _, _, intact := unseal(first, 0); !intact && isSealed(first) {
		return nil
	}
	return inFile(path, newer)
}

// branches lists the folders of the slot's runs.
func (s *Slot) branches() ([]string, error) {
	names, err := s.store.list(filepath.Join(s.folder, "runs"))
	return slices.DeleteFunc(names, func(name string) bool { return !isID(name) }), err
}

func isID(name string) bool { return len(name) == 16 && fileName(name) == name }
