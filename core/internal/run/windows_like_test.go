package run

import (
	"io/fs"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"gloam/core/internal/store"
)

// windowsLike is a disk on which an open file cannot be renamed, replaced or removed.
type windowsLike struct {
	faulty
	mutex sync.Mutex
	open  map[string]int
	// A scanner holds each file that is written until it has been in the way so many times.
	scanTries int
	scanning  map[string]int
	// ownFaults lists the files that were in the way because the store had them open.
	ownFaults []string
}

func newWindowsLike(scanTries int) *windowsLike {
	return &windowsLike{open: map[string]int{}, scanning: map[string]int{}, scanTries: scanTries}
}

func (w *windowsLike) OpenFile(path string, flag int) (store.File, error) {
	file, err := w.faulty.OpenFile(path, flag)
	if err != nil {
		return nil, err
	}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.open[path]++; flag != os.O_RDONLY {
		w.scanning[path] = w.scanTries
	}
	return heldFile{file, w, path}, nil
}

func (w *windowsLike) unlessOpen(change func() error, paths ...string) error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for _, path := range paths {
		if w.open[path] > 0 {
			w.ownFaults = append(w.ownFaults, path)
		} else if w.scanning[path]--; w.scanning[path] < 0 {
			continue
		}
		return &fs.PathError{Op: "change", Path: path, Err: store.ErrInUse}
	}
	w.scanning[paths[len(paths)-1]] = w.scanTries * (len(paths) - 1)
	return change()
}

func (w *windowsLike) Rename(from, to string) error {
	return w.unlessOpen(func() error { return os.Rename(from, to) }, from, to)
}

func (w *windowsLike) Remove(path string) error {
	return w.unlessOpen(func() error { return os.Remove(path) }, path)
}

type heldFile struct {
	store.File
	disk *windowsLike
	path string
}

func (f heldFile) Close() error {
	f.disk.mutex.Lock()
	defer f.disk.mutex.Unlock()
	f.disk.open[f.path]--
	return f.File.Close()
}

func TestOpenFilesAreNeverInTheWayForLong(t *testing.T) {
	for _, scanTries := range []int{0, 20} {
		synctest.Test(t, func(t *testing.T) {
			folder, disk := t.TempDir(), newWindowsLike(scanTries)
			g := openWith(t, newFake(), Config{Slot: slotIn(folder, disk)}).start().roll(1)
			for range 3 {
				must(t, g.roll(1).Save("camp"))
				g.saveNow()
			}
			g.load("camp").enter("win").start().enter("note")
			g.engine.banned = "note"
			g.enter("break", "roll").load("camp")
			for _, save := range g.shelved() {
				must(t, g.slot.Delete(save.Name))
			}
			must(t, g.slot.Delete("camp"))
			g.enter("win").start().quit()

			only(t, folder, "runs/????????????????")
			same(t, "the files that the store had open", strings.Join(disk.ownFaults, " "), "")
			same(t, "a complaint was heard", strings.Contains(g.heard, store.ErrInUse.Error()), false)
			for path, count := range disk.open {
				same(t, "the handles left on "+path, count, 0)
			}
		})
	}
}

func TestAReaderThatNeverLetsGoIsReported(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder, disk := t.TempDir(), newWindowsLike(0)
		g := openWith(t, newFake(), Config{Slot: slotIn(folder, disk)}).start().roll(1)
		must(t, g.Save("camp"))
		reader, err := disk.OpenFile(only(t, folder, "saves/camp.json"), os.O_RDONLY)
		must(t, err)
		defer reader.Close()
		if err := g.roll(1).Save("camp"); err == nil || !strings.Contains(err.Error(), "may have it open") {
			t.Errorf("saving gave %v", err)
		}
		same(t, "the earlier save's turn", g.load("camp").engine.live.Turn, 1)
	})
}
