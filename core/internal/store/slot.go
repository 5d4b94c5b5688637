package store

import (
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"time"

	"gloam/core/internal/phrase"
	"gloam/core/internal/tell"
)

// ErrNoRun means that there is no run to resume.
var ErrNoRun error = phrase.Errorf("error_no_run")

// Slot is where one profile keeps one campaign: its current run, shelved runs,
// named saves and legacy. Reading needs no lock.
type Slot struct {
	store   *Store
	profile string
	source  Source
	folder  string
	lock    io.Closer
	// finished, if set, is where chronicles and replays go, in place of a folder inside its own.
	finished string
	// ShelvedWord, if set, starts the name of a shelved run. The standard name is still understood.
	ShelvedWord string
}

// Store is the store that holds the slot.
func (s *Slot) Store() *Store { return s.store }

// Source is the slot's campaign.
func (s *Slot) Source() Source { return s.source }

// Profile is the name of the slot's profile.
func (s *Slot) Profile() string { return s.profile }

// Lock claims the slot's runs for this process, until Unlock or the exit. The
// error is ErrBusy if another has them.
func (s *Slot) Lock() error {
	if s.lock != nil {
		return nil
	}
	lock, err := s.store.lock(filepath.Join(s.folder, "run.lock"))
	if errors.Is(err, ErrBusy) {
		return phrase.Errorf("error_run_busy", s.source.ID, escaped(s.profile)).Wrapping(err)
	}
	s.lock = lock
	return err
}

// Unlock gives the slot's runs up.
func (s *Slot) Unlock() error {
	lock := s.lock
	if s.lock = nil; lock == nil {
		return nil
	}
	return lock.Close()
}

// MakeFolders does ahead of time some of what a first run needs. That run reports any failure.
func (s *Slot) MakeFolders() { _ = s.store.files.MkdirAll(s.branchFolder("")) }

func (s *Slot) branchFolder(branch string) string { return filepath.Join(s.folder, "runs", branch) }

// pointer names the current run. Every other unfinished run is shelved.
type pointer struct {
	Branch   string `json:"branch"`
	Campaign Source `json:"campaign"`
}

func (s *Slot) pointerPath() string { return filepath.Join(s.folder, "current.json") }

func (s *Slot) readPointer() (current pointer, err error) {
	fields, err := s.store.readDocument("current", s.pointerPath())
	if err == nil {
		err = fields.decode("current", &current)
	}
	if err == nil && !isID(current.Branch) {
		err = ErrDamaged
	}
	return current, err
}

// Current reads the current run, finished or not, or returns ErrNoRun.
func (s *Slot) Current() (*Found, error) {
	current, err := s.readPointer()
	if err == nil {
		found, err := s.find(current.Branch)
		if errors.Is(err, ErrNoRun) {
			return nil, phrase.Errorf("error_no_journal", s.branchFolder(current.Branch)).Wrapping(ErrDamaged)
		}
		if err == nil {
			found.journal.current = current.Campaign.equal(s.source)
		}
		return found, err
	}
	if !missing(err) && !errors.Is(err, ErrDamaged) {
		return nil, err
	}
	found, findErr := s.newest()
	if findErr == nil && !missing(err) {
		found.notices = append(found.notices, tell.Of("pointer_damaged", s.pointerPath()))
	}
	return found, findErr
}

func (s *Slot) newest() (*Found, error) {
	branches, err := s.branches()
	if err != nil {
		return nil, err
	}
	newest, latest := "", time.Time{}
	for _, branch := range branches {
		info, err := s.store.stat(filepath.Join(s.branchFolder(branch), journalFile))
		if err == nil && (newest == "" || info.ModTime().After(latest)) {
			newest, latest = branch, info.ModTime()
		}
	}
	if newest == "" {
		return nil, ErrNoRun
	}
	return s.find(newest)
}

// makeCurrent shelves the run that was current or, if that is finished and so
// has its chronicle and replay, removes it. It does not sync: after a power cut
// the worst is that the new run is found on the shelf.
func (s *Slot) makeCurrent(branch string) error {
	before, err := s.readPointer()
	if errors.Is(err, ErrNewer) {
		return err
	}
	data := encodeDocument("current", field{"current", encode(pointer{branch, s.source})})
	if err := s.store.replace(s.pointerPath(), data, writing{hasty: true}); err != nil {
		return err
	}
	// Both removals only tidy up.
	_ = s.store.remove(s.lastPointPath(branch))
	if err == nil && before.Branch != branch {
		if found, err := s.find(before.Branch); err == nil && found.Head.Finished && !found.Damaged() {
			_ = s.store.removeFolder(s.branchFolder(before.Branch))
		}
	}
	return nil
}

// WriteFinished writes a finished run's chronicle or replay under a file name of
// the caller's, and returns its path.
func (s *Slot) WriteFinished(name string, data []byte) (string, error) {
	path := filepath.Join(cmp.Or(s.finished, filepath.Join(s.folder, "finished")), name)
	return path, s.store.replace(path, data, writing{})
}
