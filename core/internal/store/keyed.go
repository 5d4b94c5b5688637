package store

import (
	"bytes"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"
)

// Keyed is storage that a program supplies in place of a folder. core.Store has its contract.
type Keyed interface {
	Names() ([]string, error)
	Read(name string) ([]byte, error)
	Write(name string, keep int64, data []byte) error
	Remove(name string) error
}

// OpenKeyed returns a store that touches no disk. Its paths are the names of its files.
func OpenKeyed(keyed Keyed) *Store { return Open("", &keyedFS{keyed}) }

// OnDisk is false for a store from OpenKeyed.
func (s *Store) OnDisk() bool {
	_, keyed := s.files.(*keyedFS)
	return !keyed
}

// keyedFS has a folder wherever a name has a slash.
type keyedFS struct{ keyed Keyed }

func failure(operation, path string, err error) error {
	if err == nil {
		return nil
	}
	return &fs.PathError{Op: operation, Path: path, Err: err}
}

func (k *keyedFS) OpenFile(path string, flag int) (File, error) {
	file := &keyedFile{keyed: k.keyed, name: filepath.ToSlash(path)}
	if flag&os.O_TRUNC == 0 {
		if err := file.read(); err != nil && (flag&os.O_CREATE == 0 || !missing(err)) {
			return nil, err
		}
	}
	return file, nil
}

// Rename leaves both files if it is cut short, which loses nothing.
func (k *keyedFS) Rename(from, to string) error {
	data, err := k.keyed.Read(filepath.ToSlash(from))
	if err != nil {
		return failure("read", from, err)
	}
	if err := k.keyed.Write(filepath.ToSlash(to), 0, bytes.Clone(data)); err != nil {
		return failure("write", to, err)
	}
	return k.Remove(from)
}

func (k *keyedFS) Remove(path string) error {
	return failure("remove", path, k.keyed.Remove(filepath.ToSlash(path)))
}

func (k *keyedFS) MkdirAll(string) error { return nil }

func (k *keyedFS) ReadDir(path string) ([]fs.DirEntry, error) {
	names, err := k.keyed.Names()
	var entries []fs.DirEntry
	for _, name := range names {
		if inside, found := strings.CutPrefix(name, filepath.ToSlash(path)+"/"); found {
			first, _, deeper := strings.Cut(inside, "/")
			entries = append(entries, fs.FileInfoToDirEntry(keyedInfo{name: first, folder: deeper}))
		}
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.CompactFunc(entries, func(a, b fs.DirEntry) bool { return a.Name() == b.Name() }), failure("list", path, err)
}

// keyedLock is held within this process, by being in keyedLocks.
type keyedLock struct {
	storage any
	path    string
}

var keyedLocks sync.Map

func (k *keyedFS) Lock(path string) (io.Closer, error) {
	lock := keyedLock{k, path}
	if value := reflect.ValueOf(k.keyed); value.Comparable() {
		lock.storage = k.keyed
	} else if value.Kind() == reflect.Map {
		lock.storage = value.UnsafePointer()
	}
	if _, held := keyedLocks.LoadOrStore(lock, nil); held {
		return nil, ErrBusy
	}
	return lock, nil
}

func (l keyedLock) Close() error {
	keyedLocks.Delete(l)
	return nil
}

// keyedFile takes writes at its end only, which is where a store makes them.
type keyedFile struct {
	keyed Keyed
	name  string
	size  int64
	// data is nil after a write, until it is needed.
	data []byte
}

func (f *keyedFile) read() error {
	data, err := f.keyed.Read(f.name)
	if err == nil {
		f.data, f.size = data, int64(len(data))
	}
	return failure("read", f.name, err)
}

func (f *keyedFile) ReadAt(into []byte, offset int64) (int, error) {
	if f.data == nil && f.size > 0 {
		if err := f.read(); err != nil {
			return 0, err
		}
	}
	return bytes.NewReader(f.data).ReadAt(into, offset)
}

// WriteAt fills a gap with zeros, as a disk does.
func (f *keyedFile) WriteAt(data []byte, offset int64) (int, error) {
	keep := min(offset, f.size)
	if offset-keep > MaxSize {
		return 0, failure("write", f.name, ErrTooLarge)
	}
	if err := f.keyed.Write(f.name, keep, slices.Concat(make([]byte, offset-keep), data)); err != nil {
		return 0, failure("write", f.name, err)
	}
	f.data, f.size = nil, offset+int64(len(data))
	return len(data), nil
}

func (f *keyedFile) Truncate(size int64) error {
	_, err := f.WriteAt(nil, size)
	return err
}

func (f *keyedFile) Stat() (fs.FileInfo, error) { return keyedInfo{name: f.name, size: f.size}, nil }
func (f *keyedFile) Sync() error                { return nil }
func (f *keyedFile) Close() error               { return nil }

type keyedInfo struct {
	name   string
	size   int64
	folder bool
}

func (i keyedInfo) Name() string       { return filepath.Base(i.name) }
func (i keyedInfo) Size() int64        { return i.size }
func (i keyedInfo) IsDir() bool        { return i.folder }
func (i keyedInfo) ModTime() time.Time { return time.Time{} }
func (i keyedInfo) Sys() any           { return nil }

func (i keyedInfo) Mode() fs.FileMode {
	if i.folder {
		return fs.ModeDir
	}
	return 0
}
