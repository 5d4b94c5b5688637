package run

import (
	"errors"

	"gloam/core/internal/phrase"
	"gloam/core/internal/state"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// ErrNoStore means that the Run has no Slot.
var ErrNoStore error = phrase.Errorf("error_not_kept")

// Consent is what Resume and Load may do beyond the ordinary.
type Consent struct {
	// StepBack goes on from before the open event, if an edit has removed its step.
	// Without it that is a *state.StepGone: ask the player, and call again.
	StepBack bool
	// Finished lets Resume take up a run that has ended and been paid.
	Finished bool
	// ChangedMods goes on with mods that have changed since. Without it that is a *ModsChanged.
	ChangedMods bool
}

// Start begins a run, and shelves an unfinished one. It does not sync, except to
// save a run that is in play.
func (r *Run) Start(start state.Start) (state.Result, error) {
	start.Seed, start.Options = valid(start.Seed), validValues(start.Options)
	var result state.Result
	err := r.replace(func() (err error) {
		if result, err = r.engine.Begin(start); err != nil {
			return err
		}
		id, live := store.NewID(), r.engine.State()
		head, frozen := r.describe(store.Head{Run: id, Branch: id}), store.Freeze(live)
		journal := store.NewJournal(r.config.Slot, head, store.Opening{Start: start, Check: live.Check(), Notes: result.Notes})
		r.play = &play{head: head, journal: journal, recent: frozen, undo: window{{From: frozen}}}
		return nil
	})
	return result, err
}

// Resume takes up the slot's current run, or returns store.ErrNoRun. The result
// has what a migration said and, after a crash, what the last line did. Any error
// leaves the files untouched.
func (r *Run) Resume(consent Consent) (state.Result, error) {
	if r.config.Slot == nil {
		return state.Result{}, store.ErrNoRun
	}
	return r.open(consent, func() (*store.Found, error) {
		found, err := r.config.Slot.Current()
		if errors.Is(err, store.ErrDamaged) {
			r.told.Tell(view.Bad, "run_lost", tell.Why(err))
			return nil, store.ErrNoRun
		}
		if err == nil && found.Head.Finished && !consent.Finished {
			return nil, store.ErrNoRun
		}
		return found, err
	})
}

// Load takes up a named save or a shelved run, as Resume does, and shelves the
// run that it replaces. An unknown name is store.ErrNoSave.
func (r *Run) Load(name string, consent Consent) (state.Result, error) {
	if r.config.Slot == nil {
		return state.Result{}, ErrNoStore
	}
	return r.open(consent, func() (*store.Found, error) { return r.config.Slot.Find(name) })
}

// Save writes a named save, over any of that name: ask Slot.Exists first.
func (r *Run) Save(name string) error {
	if r.config.Slot == nil {
		return ErrNoStore
	}
	history, err := r.history()
	if err != nil {
		return err
	}
	r.flush()
	return r.config.Slot.WriteSave(name, r.snapshot(), history)
}

func (r *Run) open(consent Consent, find func() (*store.Found, error)) (result state.Result, err error) {
	err = r.replace(func() error {
		found, err := find()
		if err == nil {
			err = r.admitMods(found, consent)
		}
		if err == nil {
			result, err = r.takeUp(found, consent)
		}
		return err
	})
	return result, err
}

// replace saves the run in play and lets next put another in its place.
func (r *Run) replace(next func() error) error {
	left := r.play
	if left == nil {
		return next()
	}
	r.commit()
	r.settle()
	r.saveNow()
	live, unsaved := r.engine.State(), r.saver.journalErr
	if err := next(); err != nil {
		r.engine.Use(live)
		return err
	}
	if unsaved != nil {
		r.told.Tell(view.Bad, "left_run_unsaved", tell.Why(unsaved))
	}
	// Whatever could be written has been, and synced.
	_ = left.journal.Close()
	return nil
}

// SaveFile returns what Save would write.
func (r *Run) SaveFile() ([]byte, error) {
	history, err := r.history()
	if err != nil {
		return nil, err
	}
	return store.EncodeSave(r.snapshot(), history)
}
