package run

import (
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"testing"

	"gloam/core/internal/store"
)

// faulty is the real disk without the wait for syncs, and with failures to order.
type faulty struct {
	store.Disk
	mutex sync.Mutex
	// The changes numbered from to until, counting from 1, fail.
	from, until   int
	count, synced int
}

func (f *faulty) fail(from, until int) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.from, f.until, f.count = from, until, 0
}

func (f *faulty) change(name, path string) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if name == "sync" {
		f.synced++
	}
	if f.count++; f.count >= f.from && f.count <= f.until {
		return &fs.PathError{Op: name, Path: path, Err: syscall.ENOSPC}
	}
	return nil
}

func (f *faulty) OpenFile(path string, flag int) (store.File, error) {
	if flag&os.O_CREATE != 0 {
		if err := f.change("open", path); err != nil {
			return nil, err
		}
	}
	file, err := f.Disk.OpenFile(path, flag)
	if err != nil {
		return nil, err
	}
	return faultyFile{file, f, path}, nil
}

func (f *faulty) Rename(from, to string) error {
	if err := f.change("rename", from); err != nil {
		return err
	}
	return f.Disk.Rename(from, to)
}

func (f *faulty) MkdirAll(path string) error {
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	if err := f.change("mkdir", path); err != nil {
		return err
	}
	return f.Disk.MkdirAll(path)
}

type faultyFile struct {
	store.File
	disk *faulty
	path string
}

// WriteAt fails half way, as a full disk does.
func (f faultyFile) WriteAt(data []byte, offset int64) (int, error) {
	if err := f.disk.change("write", f.path); err != nil {
		count, _ := f.File.WriteAt(data[:len(data)/2], offset)
		return count, err
	}
	return f.File.WriteAt(data, offset)
}

func (f faultyFile) Sync() error { return f.disk.change("sync", f.path) }

// contents maps each file under a folder to what it holds.
func contents(t testing.TB, folder string) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(folder, path))
		files[path] = string(data)
		return err
	}))
	return files
}

// restore makes a folder hold these files, and no others.
func restore(t testing.TB, folder string, files map[string]string) {
	t.Helper()
	present := contents(t, folder)
	for path := range present {
		if _, wanted := files[path]; !wanted {
			must(t, os.Remove(filepath.Join(folder, path)))
		}
	}
	for path, data := range files {
		if old, exists := present[path]; !exists || old != data {
			path = filepath.Join(folder, path)
			must(t, os.MkdirAll(filepath.Dir(path), 0o777))
			_ = os.Remove(path) // Some file systems sync a file that is truncated.
			must(t, os.WriteFile(path, []byte(data), 0o666))
		}
	}
}

func only(t testing.TB, folder, pattern string) string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(folder, "profiles/default/campaigns/dice", pattern))
	if len(paths) != 1 {
		t.Fatalf("%s matches %v", pattern, paths)
	}
	return paths[0]
}
