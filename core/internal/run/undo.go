package run

import (
	"errors"
	"slices"

	"gloam/core/internal/phrase"
	"gloam/core/internal/state"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// UndoDepth is the fewest lines that can be taken back from a run's furthest point.
const UndoDepth = 50

// ErrNoUndo means that Undo has gone as far back as it can.
var ErrNoUndo error = phrase.Errorf("error_no_undo")

// window is the one or two stretches that undo can reach. It is never empty.
// Stored lines are not changed in place, so a snapshot can share them.
type window []store.Stretch

func (w window) last() *store.Stretch { return &w[len(w)-1] }

// add reports whether it is time to begin a new stretch.
func (w window) add(line store.EncodedLine) bool {
	last := w.last()
	last.Lines = append(last.Lines, line)
	return len(last.Lines) >= UndoDepth
}

func (w *window) begin(from *store.Frozen) {
	*w = window{*w.last(), {From: from, Lines: make([]store.EncodedLine, 0, UndoDepth)}}
}

// back returns the window without its last line, or nil if it has none.
func (w window) back() window {
	for len(w) > 0 && len(w.last().Lines) == 0 {
		w = w[:len(w)-1]
	}
	if len(w) == 0 {
		return nil
	}
	w = slices.Clone(w)
	last := w.last()
	last.Lines = slices.Clip(last.Lines[:len(last.Lines)-1])
	return w
}

func decodeLines(encoded []store.EncodedLine) ([][]store.Step, error) {
	lines := make([][]store.Step, len(encoded))
	for i, line := range encoded {
		var err error
		if lines[i], err = line.Decode(); err != nil {
			return nil, err
		}
	}
	return lines, nil
}

// Undo takes back the latest line that held an action, and marks the run as
// rewound. It reopens a run that had ended.
func (r *Run) Undo() error {
	if r.play == nil {
		return errNoPlay
	}
	r.commit()
	r.settle()
	shorter := r.undo.back()
	if shorter == nil {
		return ErrNoUndo
	}
	lines, err := decodeLines(shorter.last().Lines)
	if err != nil {
		return phrase.Errorf("error_undo", tell.Why(err)).Wrapping(err)
	}
	live := r.engine.State()
	if r.rebuild(shorter.last().From, slices.Concat(lines...)) != exact {
		r.engine.Use(live)
		return phrase.Errorf("error_undo_drifts")
	}
	live = r.engine.State()
	r.undo = shorter
	r.checkpoint(store.Freeze(live))
	r.reopen()
	r.record(store.Record{Undo: &store.Undo{Lines: 1, Turn: live.Turn}})
	return nil
}

// likeness is how well steps went when they were played again.
type likeness int

const (
	exact likeness = iota
	// drifted means that all applied, but not all had the same result.
	drifted
	// short means that one failed, and the rest were not played.
	short
)

// rebuild plays steps again from a state. However that goes, it leaves the engine
// between actions.
func (r *Run) rebuild(from *store.Frozen, steps []store.Step) (outcome likeness) {
	thawed, err := from.Thaw()
	if err != nil {
		return short
	}
	r.engine.Use(thawed)
	for i, step := range steps {
		if _, err := doAgain(r.engine, step); err != nil {
			if isDirty(err) {
				r.rebuild(from, steps[:i])
			}
			return short
		}
		if !step.Agrees(r.engine.State()) {
			outcome = drifted
		}
	}
	return outcome
}

// mend rebuilds the live state if an action left it half changed.
func (r *Run) mend() {
	if !r.torn {
		return
	}
	outcome := r.rebuild(r.recent, r.since)
	r.torn = false
	if outcome != exact {
		r.told.Tell(view.Bad, "run_drifted")
		if len(r.line) > 0 {
			r.journalLine()
		}
		if outcome == short {
			r.branchOff()
		}
		r.startAfresh()
	} else if len(r.since) > 0 {
		// Failures come in bunches, and the next one then has nothing to play again.
		r.checkpoint(store.Freeze(r.engine.State()))
	}
}

// branchOff is for a live state that stops short of the journal's end. It leaves
// that journal as it is, and goes on in a branch that is written only if it is played.
func (r *Run) branchOff() {
	if r.config.Slot == nil {
		return
	}
	r.collect(true)
	r.head.Branch = store.NewID()
	r.journal = r.journal.Fork(r.head.Branch)
	r.told.Tell(view.Hint, "later_turns_kept")
}

// startAfresh notes that the live state may not follow from the journal, and so
// takes a snapshot at the end of the line.
func (r *Run) startAfresh() {
	live := r.engine.State()
	r.checkpoint(store.Freeze(live))
	r.undo = window{{From: r.recent}}
	r.record(store.Record{Change: &store.Change{Turn: live.Turn, Versions: r.versions()}})
	r.saver.urgent = true
}

func isDirty(err error) bool {
	failure, known := errors.AsType[*state.Failure](err)
	return !known || failure.Dirty
}
