package store

import (
	"errors"
	"strings"

	"gloam/core/internal/phrase"
	"gloam/core/internal/tell"
)

// mirrored is a document that changes seldom and cannot be rebuilt, and so is
// written twice.
type mirrored struct {
	store      *Store
	kind, path string
}

func (m mirrored) copyPath() string { return m.path + ".copy" }

// read changes nothing. It returns no fields if the document was never written,
// and the paths of the damaged files that it met.
func (m mirrored) read() (fields document, damaged []string, err error) {
	for _, path := range []string{m.path, m.copyPath()} {
		fields, err = m.store.readDocument(m.kind, path)
		if errors.Is(err, ErrDamaged) {
			damaged = append(damaged, path)
		} else if !missing(err) {
			return fields, damaged, err
		}
	}
	return nil, damaged, nil
}

// write commits with the first file. A stale copy is worse than none.
func (m mirrored) write(data []byte) error {
	if err := m.store.replace(m.path, data, writing{}); err != nil {
		return err
	}
	if err := m.store.replace(m.copyPath(), data, writing{}); err != nil {
		_ = m.store.remove(m.copyPath())
		m.store.notify("spare_copy_failed", m.path, tell.Why(err))
	}
	return nil
}

// repair keeps the damaged files aside, and restores the document if it can.
func (m mirrored) repair(damaged []string, restorable bool) error {
	if len(damaged) == 0 {
		return nil
	}
	outcome := tell.ID("file_lost")
	if restorable {
		outcome = "file_restored"
	}
	m.store.notify(outcome, m.path, m.store.damagedFolder())
	for _, path := range damaged {
		if err := m.store.keepAside(path); err != nil {
			return err
		}
	}
	if !restorable {
		return m.remove()
	}
	data, err := m.store.readFile(m.copyPath())
	if err != nil {
		return err
	}
	return m.store.replace(m.path, data, writing{})
}

func (m mirrored) remove() error {
	if err := m.store.remove(m.copyPath()); err != nil {
		return err
	}
	return m.store.remove(m.path)
}

// update changes the document under a lock. If change returns no data, nothing
// is written.
func (m mirrored) update(change func(document) ([]byte, error)) error {
	lock, err := m.store.awaitLock(strings.TrimSuffix(m.path, ".json") + ".lock")
	if err != nil {
		return err
	}
	defer lock.Close()
	fields, damaged, err := m.read()
	if err != nil {
		return err
	}
	if err := m.repair(damaged, fields != nil); err != nil {
		return err
	}
	data, err := change(fields)
	if err != nil || data == nil {
		return err
	}
	return m.write(data)
}

// load reads the document, and repairs it if need be.
func (m mirrored) load() (document, error) {
	fields, damaged, err := m.read()
	if err != nil || len(damaged) == 0 {
		return fields, err
	}
	if err := m.update(func(document) ([]byte, error) { return nil, nil }); err != nil {
		if fields == nil {
			return nil, phrase.Errorf("error_not_set_aside", m.path, tell.Why(err)).Wrapping(ErrDamaged)
		}
		m.store.notify("file_not_restored", m.path, tell.Why(err))
	}
	return fields, nil
}
