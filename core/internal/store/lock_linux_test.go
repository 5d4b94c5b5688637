package store

import (
	"os"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
)

// NFS turns flock into a POSIX lock, so one of those shows what it would say.
func TestALockCanBeHadOnNFS(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.lock")
	lock, err := Disk{}.Lock(path)
	must(t, err)
	defer lock.Close()
	locked, err := os.Stat(path)
	must(t, err)
	descriptors, _ := filepath.Glob("/proc/self/fd/*")
	for _, descriptor := range descriptors {
		if info, err := os.Stat(descriptor); err == nil && os.SameFile(info, locked) {
			number, _ := strconv.Atoi(filepath.Base(descriptor))
			must(t, syscall.FcntlFlock(uintptr(number), syscall.F_SETLK, &syscall.Flock_t{Type: syscall.F_WRLCK}))
			return
		}
	}
	t.Fatal("the lock's file is not open")
}
