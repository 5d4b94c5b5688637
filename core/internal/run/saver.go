package run

import (
	"bytes"
	"errors"
	"slices"
	"time"

	"gloam/core/internal/phrase"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// snapshotEvery bounds the actions that resuming plays again after a crash in a
// run that never idled.
const snapshotEvery = 2000

// saver is the state of saving. Like all of a Run it is guarded by the caller's
// lock, which the goroutine that writes a snapshot never takes.
type saver struct {
	// writing has the result of the snapshot that is under way, if one is.
	writing chan error
	// urgent asks for a snapshot before the line's result is shown.
	urgent bool

	timer  *time.Timer
	armed  bool
	active time.Time

	journalErr, snapshotErr error
}

// Unsaved reports whether turns are being held in memory, for lack of a disk to
// write them to.
func (r *Run) Unsaved() bool { return r.saver.journalErr != nil }

// Close saves and syncs the run, and gives up the slot.
func (r *Run) Close() error {
	if r.config.Slot == nil {
		return nil
	}
	if r.saver.timer != nil {
		r.saver.timer.Stop()
	}
	var err error
	if r.play != nil {
		if !r.torn {
			r.commit()
			r.settle()
		}
		r.saveNow()
		if r.saver.journalErr != nil {
			err = phrase.Errorf("error_closed_unsaved", tell.Why(r.saver.journalErr)).Wrapping(r.saver.journalErr)
		} else if r.saver.snapshotErr != nil {
			err = phrase.Errorf("error_closed_without_snapshot", tell.Why(r.saver.snapshotErr)).Wrapping(r.saver.snapshotErr)
		} else if r.unpaid {
			err = phrase.Errorf("error_closed_unpaid")
		}
		err = errors.Join(err, r.journal.Close())
		r.play = nil
	}
	return errors.Join(err, r.config.Slot.Unlock())
}

// keepUp does the saving that is due at the end of a line.
func (r *Run) keepUp() {
	if r.config.Slot == nil {
		return
	}
	r.flush()
	if r.saver.urgent {
		r.saveNow()
	} else if r.collect(false) && r.actions >= snapshotEvery {
		r.beginSnapshot()
	}
	if r.config.Lock != nil {
		r.saver.active = time.Now()
		r.arm(r.config.Idle)
	}
}

func (r *Run) flush() {
	err := r.journal.Flush()
	if err != nil && r.saver.journalErr == nil {
		r.told.Tell(view.Bad, "saving_fails", tell.Why(err))
	} else if err == nil && r.saver.journalErr != nil {
		r.told.Tell(view.Good, "saving_recovered")
	}
	r.saver.journalErr = err
}

// arm leaves a running timer alone, which is cheaper than moving it on each line.
func (r *Run) arm(delay time.Duration) {
	if !r.saver.armed {
		r.saver.armed, r.saver.timer = true, time.AfterFunc(delay, r.idle)
	}
}

func (r *Run) idle() {
	r.config.Lock.Lock()
	defer r.config.Lock.Unlock()
	if r.saver.armed = false; r.play == nil || r.torn || len(r.line) > 0 {
		return
	}
	if left := r.config.Idle - time.Since(r.saver.active); left > 0 {
		r.arm(left)
		return
	}
	if r.flush(); r.collect(false) {
		r.beginSnapshot()
	}
	if r.saver.writing != nil || r.saver.journalErr != nil {
		r.arm(r.config.Idle)
	}
}

func (r *Run) saveNow() {
	if r.config.Slot == nil {
		return
	}
	r.flush()
	if r.collect(true); !r.torn {
		r.beginSnapshot()
		r.collect(true)
	}
	r.saver.urgent = r.saver.urgent && r.journal.Dormant()
}

// beginSnapshot copies the run, if it has changed, for a goroutine to write.
func (r *Run) beginSnapshot() {
	if r.saver.journalErr != nil || r.journal.Dormant() {
		return
	}
	snapshot, end := r.snapshot(), r.journal.End()
	if end == r.mark && bytes.Equal(snapshot.Memory, r.memory) && !r.saver.urgent && r.saver.snapshotErr == nil {
		return
	}
	r.memory, r.mark, r.actions = snapshot.Memory, end, 0
	write, done := r.journal.SnapshotWriter(snapshot), make(chan error, 1)
	r.saver.writing = done
	go func() { done <- write() }()
}

func (r *Run) snapshot() store.Snapshot {
	snapshot := store.Snapshot{Head: r.describe(r.head), State: store.Freeze(r.engine.State()), Undo: slices.Clone(r.undo)}
	if r.config.Memory != nil {
		snapshot.Memory = r.config.Memory()
	}
	return snapshot
}

// collect takes the result of the snapshot under way, and reports whether none is now.
func (r *Run) collect(wait bool) bool {
	if r.saver.writing == nil {
		return true
	}
	if !wait && len(r.saver.writing) == 0 {
		return false
	}
	err := <-r.saver.writing
	if err != nil && r.saver.snapshotErr == nil {
		r.told.Tell(view.Bad, "snapshot_failed", tell.Why(err))
	}
	r.saver.writing, r.saver.snapshotErr = nil, err
	return true
}
