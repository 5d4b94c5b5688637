package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"time"

	"gloam/core/internal/phrase"
	"gloam/core/internal/tell"

	"github.com/gofrs/flock"
)

// MaxSize is the most bytes in a file that is read or written whole.
const MaxSize = 64 << 20

var (
	// ErrBusy means that another process holds a lock.
	ErrBusy error = phrase.Errorf("error_busy")
	// ErrTooLarge means that a file is past MaxSize.
	ErrTooLarge error = phrase.Errorf("error_too_large", MaxSize>>20)
	// ErrInUse means that a file cannot be renamed, replaced or removed while it is open.
	ErrInUse error = phrase.Errorf("error_in_use")
)

// inFile names the file that an error is about.
func inFile(path string, err error) error {
	return phrase.Errorf("error_in_file", path, tell.Why(err)).Wrapping(err)
}

// FS is all that a store asks of a file system, so that tests can make it fail.
type FS interface {
	OpenFile(path string, flag int) (File, error)
	// Rename and Remove may return ErrInUse. Remove takes a file or an empty folder.
	Rename(from, to string) error
	Remove(path string) error
	MkdirAll(path string) error
	ReadDir(path string) ([]fs.DirEntry, error)
	// Lock returns ErrBusy at once if the lock is held. A lock ends with its process.
	Lock(path string) (io.Closer, error)
}

// File is an open file. Sync may be called during a write.
type File interface {
	io.ReaderAt
	io.WriterAt
	io.Closer
	Stat() (fs.FileInfo, error)
	Sync() error
	Truncate(size int64) error
}

// Disk is the real file system.
type Disk struct{}

// OpenFile is os.OpenFile.
func (Disk) OpenFile(path string, flag int) (File, error) {
	file, err := os.OpenFile(path, flag, 0o666)
	if err != nil {
		return nil, err
	}
	return file, nil
}

// Rename is os.Rename.
func (Disk) Rename(from, to string) error { return markInUse(os.Rename(from, to)) }

// Remove is os.Remove. Under Wine that works, and os.RemoveAll does not.
func (Disk) Remove(path string) error { return markInUse(os.Remove(path)) }

// markInUse knows the two errors that Windows gives for a file that is open.
func markInUse(err error) error {
	const accessDenied, sharingViolation = syscall.Errno(5), syscall.Errno(32)
	if runtime.GOOS == "windows" && (errors.Is(err, accessDenied) || errors.Is(err, sharingViolation)) {
		return phrase.Errorf("error_maybe_in_use", tell.Why(err)).Wrapping(err, ErrInUse)
	}
	return err
}

// MkdirAll is os.MkdirAll.
func (Disk) MkdirAll(path string) error { return os.MkdirAll(path, 0o777) }

// ReadDir is os.ReadDir.
func (Disk) ReadDir(path string) ([]fs.DirEntry, error) { return os.ReadDir(path) }

// Lock takes an advisory lock on a file, which it makes if need be.
func (Disk) Lock(path string) (io.Closer, error) {
	// NFS gives an exclusive lock only on a file that is open for writing.
	lock := flock.New(path, flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(0o666))
	taken, err := lock.TryLock()
	if err != nil {
		return nil, err
	}
	if !taken {
		return nil, ErrBusy
	}
	return lock, nil
}

// missing is also true where a file stands in the place of a folder.
func missing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

func (s *Store) lock(path string) (io.Closer, error) {
	if err := s.files.MkdirAll(filepath.Dir(path)); err != nil {
		return nil, err
	}
	return s.files.Lock(path)
}

// outwait tries again for as long as an obstacle lasts, within reason.
func outwait(obstacle error, patience time.Duration, try func() error) error {
	for deadline := time.Now().Add(patience); ; time.Sleep(2 * time.Millisecond) {
		if err := try(); !errors.Is(err, obstacle) || time.Now().After(deadline) {
			return err
		}
	}
}

// awaitLock is for locks that are only ever held for a moment.
func (s *Store) awaitLock(path string) (lock io.Closer, err error) {
	err = outwait(ErrBusy, 5*time.Second, func() (err error) {
		lock, err = s.lock(path)
		return err
	})
	if errors.Is(err, ErrBusy) {
		err = inFile(path, err)
	}
	return lock, err
}

// readerPatience is how long to wait for a reader, such as a virus scanner or
// another Gloam that lists the saves, to close a file.
const readerPatience = 2 * time.Second

func (s *Store) rename(from, to string) error {
	return outwait(ErrInUse, readerPatience, func() error { return s.files.Rename(from, to) })
}

// remove removes a file or an empty folder, if it is there.
func (s *Store) remove(path string) error {
	if err := outwait(ErrInUse, readerPatience, func() error { return s.files.Remove(path) }); !missing(err) {
		return err
	}
	return nil
}

// removeFolder goes from the last name to the first, so that a branch's journal
// outlasts its snapshots, and what a failure leaves is still a whole run.
func (s *Store) removeFolder(folder string) error {
	entries, err := s.files.ReadDir(folder)
	if err != nil && !missing(err) {
		return err
	}
	for _, entry := range slices.Backward(entries) {
		remove := s.remove
		if entry.IsDir() {
			remove = s.removeFolder
		}
		if err := remove(filepath.Join(folder, entry.Name())); err != nil {
			return err
		}
	}
	return s.remove(folder)
}

func (s *Store) stat(path string) (fs.FileInfo, error) {
	file, err := s.files.OpenFile(path, os.O_RDONLY)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return file.Stat()
}

// list returns the names in a folder, and none if there is no such folder.
func (s *Store) list(folder string) ([]string, error) {
	entries, err := s.files.ReadDir(folder)
	if missing(err) {
		return nil, nil
	}
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names, err
}

func (s *Store) readFile(path string) ([]byte, error) {
	file, err := s.files.OpenFile(path, os.O_RDONLY)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	return readRange(file, path, 0, info.Size())
}

func readRange(file File, path string, from, to int64) ([]byte, error) {
	if to-from > MaxSize {
		return nil, inFile(path, ErrTooLarge)
	}
	data := make([]byte, max(to-from, 0))
	count, err := file.ReadAt(data, from)
	if err == io.EOF {
		err = nil
	}
	return data[:count], err
}

// writing says how a file is replaced.
type writing struct {
	// hasty skips syncing, for files whose loss in a power cut costs nothing.
	hasty bool
	// previous, if set, is where the file that is replaced goes.
	previous string
}

// replace writes a file atomically. The temporary file's name is fixed, so that
// crashes don't pile them up; the caller holds whatever lock guards the file.
func (s *Store) replace(path string, data []byte, how writing) error {
	if len(data) > MaxSize {
		return inFile(path, ErrTooLarge)
	}
	folder := filepath.Dir(path)
	if err := s.files.MkdirAll(folder); err != nil {
		return err
	}
	temporary := path + ".gloam-tmp"
	err := s.writeFile(temporary, data, how)
	if err == nil && how.previous != "" {
		if err = s.rename(path, how.previous); missing(err) {
			err = nil
		}
	}
	if err == nil {
		err = s.rename(temporary, path)
	}
	if err != nil {
		_ = s.remove(temporary)
		return err
	}
	if !how.hasty {
		s.syncFolder(folder)
	}
	return nil
}

func (s *Store) writeFile(path string, data []byte, how writing) error {
	file, err := s.files.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC)
	if err != nil {
		return err
	}
	if _, err = file.WriteAt(data, 0); err == nil && !how.hasty {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// syncFolder makes renames last. They have happened by now, so a failure is a
// notice and not an error.
func (s *Store) syncFolder(path string) {
	if runtime.GOOS == "windows" || !s.OnDisk() {
		return
	}
	folder, err := s.files.OpenFile(path, os.O_RDONLY)
	if err == nil {
		err = errors.Join(folder.Sync(), folder.Close())
	}
	if err != nil && !errors.Is(err, syscall.EINVAL) && !errors.Is(err, errors.ErrUnsupported) {
		s.notify("not_synced", tell.Why(err))
	}
}

func (s *Store) damagedFolder() string { return filepath.Join(s.root, "damaged") }

// keepAside copies a damaged file to where nothing overwrites it.
func (s *Store) keepAside(path string) error {
	aside := filepath.Join(s.damagedFolder(), filepath.Base(filepath.Dir(path))+"-"+NewID()[:6]+"-"+filepath.Base(path))
	data, err := s.readFile(path)
	if missing(err) {
		return nil
	}
	if err != nil {
		return err
	}
	return s.replace(aside, data, writing{})
}
