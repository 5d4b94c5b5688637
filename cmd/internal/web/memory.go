package web

import (
	"bytes"
	"io/fs"
	"maps"
	"slices"
	"sync"
)

// memory is a core.Store that tells someone of each change.
type memory struct {
	mutex sync.Mutex
	files map[string][]byte
	// changed, if set, is given what Write is, or -1 for keep if the file is removed.
	changed func(name string, keep int, data []byte)
}

func (m *memory) Names() ([]string, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return slices.Collect(maps.Keys(m.files)), nil
}

func (m *memory) Read(name string) ([]byte, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if data, found := m.files[name]; found {
		return data, nil
	}
	return nil, fs.ErrNotExist
}

// Write tells of an addition as it is, and of anything else as the whole file.
func (m *memory) Write(name string, keep int64, data []byte) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if old := m.files[name]; int(keep) < len(old) {
		keep, data = 0, slices.Concat(old[:keep], data)
	}
	if keep == 0 {
		m.files[name] = nil
	}
	if m.files[name] = append(m.files[name], data...); m.changed != nil {
		m.changed(name, int(keep), data)
	}
	return nil
}

func (m *memory) Remove(name string) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if _, found := m.files[name]; found && m.changed != nil {
		m.changed(name, -1, nil)
	}
	delete(m.files, name)
	return nil
}

// put writes a file of the page's own, unless it is so already.
func (m *memory) put(name string, data []byte) {
	if old, _ := m.Read(name); !bytes.Equal(old, data) {
		_ = m.Write(name, 0, data)
	}
}
