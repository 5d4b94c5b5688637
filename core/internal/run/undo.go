package run

import (
	"errors"
	"fmt"
	"slices"

	"gloam/core/internal/state"
	"gloam/core/internal/store"
	"gloam/core/view"
)

// UndoDepth is the fewest lines that can be taken back from a run's furthest point.
const UndoDepth = 50

// ErrNoUndo means that Undo has gone as far back as it can.
var ErrNoUndo = errors.New("there is nothing more to undo")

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
		return fmt.Errorf("cannot undo: %w", err)
	}
	live := r.engine.State()
	if !r.rebuild(shorter.last().From, slices.Concat(lines...)) {
		r.engine.Use(live)
		return errors.New("cannot undo: the run does not play out the same way twice, so a script must keep something outside its variables")
	}
	live = r.engine.State()
	r.undo = shorter
	r.checkpoint(store.Freeze(live))
	r.reopen()
	r.record(store.Record{Undo: &store.Undo{Lines: 1, Turn: live.Turn}})
	return nil
}

// rebuild plays steps again from a state, and reports whether all went as before.
// Either way it leaves the engine between actions.
func (r *Run) rebuild(from *store.Frozen, steps []store.Step) (exact bool) {
	thawed, err := from.Thaw()
	if err != nil {
		return false
	}
	r.engine.Use(thawed)
	exact = true
	for i, step := range steps {
		if _, err := r.engine.Do(step.Action); err != nil {
			if isDirty(err) {
				r.rebuild(from, steps[:i])
			}
			return false
		}
		exact = exact && r.engine.State().Check() == step.Check
	}
	return exact
}

// mend rebuilds the live state if an action left it half changed.
func (r *Run) mend() {
	if !r.torn {
		return
	}
	exact := r.rebuild(r.recent, r.since)
	r.torn = false
	if !exact {
		r.tell(view.Bad, "The last few turns did not play out the same way twice, so the run may differ from what you saw. A script must keep something outside its variables.")
		if len(r.line) > 0 {
			r.journalLine()
		}
		r.startAfresh()
	} else if len(r.since) > 0 {
		// Failures come in bunches, and the next one then has nothing to play again.
		r.checkpoint(store.Freeze(r.engine.State()))
	}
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
