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

// resumption is the way from a run's files to its live state.
type resumption struct {
	engine  Engine
	found   *store.Found
	consent Consent
	// edited is true if the files were written under other versions.
	edited bool

	// from is the state to start from, or nil for the run's opening. lines are to
	// be played on it, and undo holds what came before it.
	from  *store.Frozen
	lines [][]store.Step
	undo  window
	// changed is true if the journal notes a change among the lines.
	changed bool
	// retell is given what the lines say, but for the first few, which the snapshot remembers.
	retell     func(tell.Events)
	remembered int

	// opening is what the engine said on taking the state, and last what it said
	// for the last line.
	opening, last tell.Events
	steppedBack   bool
	// played counts the whole lines that applied, and partial the steps of the next.
	played, partial int
	drifted         bool
}

// takeUp puts a run that was found in play.
func (r *Run) takeUp(found *store.Found, consent Consent) (state.Result, error) {
	was, now := found.Head.Versions, r.versions()
	way := &resumption{engine: r.engine, found: found, consent: consent, edited: was != now, retell: r.config.Retell}
	err := way.plan()
	if err == nil && was.Campaign != now.Campaign && len(way.lines) > 0 && r.config.Former != nil {
		way.catchUp(r.config.Former(was.Campaign))
	}
	if err == nil {
		r.engine.Again(func() { err = way.travel() })
	}
	if err != nil {
		return state.Result{}, err
	}
	r.play = &play{head: found.Head, journal: found.Continue(), undo: way.undo, recent: way.from}
	if found.Snapshot != nil {
		r.memory = found.Snapshot.Memory
	}
	if found.Snapshot != nil && len(way.lines) == 0 && way.from == found.Snapshot.State && !way.steppedBack {
		r.mark = r.journal.End()
	} else {
		r.checkpoint(store.Freeze(r.engine.State()))
	}
	r.saver.urgent = found.Restored || found.Damaged()

	if was.Digest != now.Digest {
		r.told.Tell(view.Hint, "campaign_edited")
	}
	if lost := len(way.lines) - way.played; lost > 0 {
		turn := r.engine.State().Turn
		r.told.Tell(view.Bad, "commands_lost", turn, lost)
		r.branchOff()
		r.record(store.Record{Undo: &store.Undo{Lines: lost, Turn: turn, Forced: true}})
		if way.partial > 0 {
			r.record(store.Record{Line: way.lines[way.played][:way.partial]})
		}
	} else if way.drifted || way.edited && way.played > 0 {
		r.told.Tell(view.Hint, "commands_played_again", way.played)
	}
	if way.edited || way.changed || way.drifted || way.played < len(way.lines) {
		r.startAfresh()
	}
	return state.Result{Events: append(way.opening, way.last...)}, nil
}

// plan cancels the journal's undos against the lines that they took back.
func (w *resumption) plan() error {
	if snapshot := w.found.Snapshot; snapshot != nil {
		w.from, w.undo = snapshot.State, snapshot.Undo
		if len(w.undo) == 0 {
			w.undo = window{{From: w.from}}
		}
	}
	beforeSnapshot := false
	for _, record := range w.found.Tail {
		switch {
		case len(record.Line) > 0:
			w.lines = append(w.lines, record.Line)
		case record.Change != nil:
			w.changed = true
		case record.Undo != nil:
			inTail := min(max(record.Undo.Lines, 0), len(w.lines))
			w.lines = w.lines[:len(w.lines)-inTail]
			for range record.Undo.Lines - inTail {
				shorter := w.undo.back()
				if shorter == nil {
					w.drifted = true
					break
				}
				w.undo, beforeSnapshot = shorter, true
			}
		}
	}
	if !beforeSnapshot {
		return nil
	}
	last := w.undo.last()
	earlier, err := decodeLines(last.Lines)
	w.from, w.lines, last.Lines = last.From, append(earlier, w.lines...), nil
	w.remembered = len(earlier)
	return err
}

// catchUp plays the lines under the campaign that they were typed in, if they all agree with it,
// so that only the state is left to take over. former may be nil.
func (w *resumption) catchUp(former Engine) {
	if former == nil {
		return
	}
	then := resumption{engine: former, found: w.found, from: w.from, lines: w.lines, undo: window{{From: w.from}}}
	var err error
	if former.Again(func() { err = then.travel() }); err == nil && !then.drifted && then.played == len(then.lines) {
		w.from, w.lines, w.last = store.Freeze(former.State()), nil, then.last
	}
}

// travel plays the lines as far as they apply.
func (w *resumption) travel() error {
	if err := w.enter(); err != nil {
		return err
	}
	if w.steppedBack && !w.changed {
		// The lines were played from inside the event.
		return nil
	}
	if w.from == nil {
		w.tell()
	}
	for _, line := range w.lines {
		var said tell.Events
		for i, step := range line {
			result, err := w.engine.Do(step.Action)
			if err != nil {
				if w.partial = i; isDirty(err) {
					return w.retrace()
				}
				return nil
			}
			said = append(said, result.Events...)
			w.drifted = w.drifted || !step.Agrees(w.engine.State())
		}
		w.played, w.last = w.played+1, said
		if w.played > w.remembered {
			w.tell()
		}
		if w.undo.add(store.EncodeLine(line)) {
			w.undo.begin(store.Freeze(w.engine.State()))
		}
	}
	return nil
}

func (w *resumption) tell() {
	if w.retell != nil {
		w.retell(w.last)
	}
}

// retrace plays again up to the step that failed and left the state half changed.
func (w *resumption) retrace() error {
	if err := w.enter(); err != nil {
		return err
	}
	for _, step := range append(slices.Concat(w.lines[:w.played]...), w.lines[w.played][:w.partial]...) {
		if _, err := w.engine.Do(step.Action); err != nil {
			return phrase.Errorf("error_resume_drifts", tell.Why(err)).Wrapping(err)
		}
	}
	return nil
}

// enter gives the engine the state to start from.
func (w *resumption) enter() error {
	if w.from == nil {
		result, err := w.engine.Begin(w.found.Opening.Start)
		if err != nil {
			return err
		}
		live := w.engine.State()
		w.last, w.undo = result.Events, window{{From: store.Freeze(live)}}
		w.drifted = w.drifted || len(w.lines) > 0 && live.Check() != w.found.Opening.Check
		return nil
	}
	saved, err := w.from.Thaw()
	if err != nil {
		return err
	}
	if !w.edited {
		w.engine.Use(saved)
		return nil
	}
	before := saved.Before
	result, err := w.engine.Adopt(saved)
	if _, gone := errors.AsType[*state.StepGone](err); gone {
		if before == nil {
			// It must not look like something that consent would cure.
			return &phrase.Error{Message: tell.Why(err)}
		}
		if w.steppedBack = w.consent.StepBack; w.steppedBack {
			result, err = w.engine.Adopt(before)
		}
	}
	w.opening = result.Events
	return err
}
