package things

import (
	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

func (t *Things) open(h handling) {
	w, e, def := t.w, h.item, t.w.Item(h.item)
	onlyUnlocks := h.what == "unlock" && (def.Door || w.Campaign().Has(campaign.UnlockOnly))
	switch {
	case !def.Closable() && !e.Closed:
		w.Decline("cannot_handle", state.OpenUp, w.Noun(e))
	case onlyUnlocks && !e.Locked:
		w.Decline("already_locked", w.Noun(e), false)
	case !e.Closed:
		w.Decline("already_open", w.Noun(e))
	case !e.Locked:
		w.Tell(view.Ordinary, "opened", w.Noun(e))
	case !t.HasKey(h.target, def.Key):
		if onlyUnlocks && def.Key != "" {
			w.Decline("key_needed", w.Noun(e))
		}
		w.Decline("locked", w.Noun(e))
	case onlyUnlocks:
		e.Locked = false
		w.Tell(view.Good, "key_turned", w.Noun(e), t.keyNoun(def.Key), false)
		return
	default:
		w.Tell(view.Good, "unlocked", w.Noun(e), t.keyNoun(def.Key))
	}
	if e.Closed, e.Locked = false, false; def.Container && w.State().Within != e.ID {
		w.Emit(tell.Event{Message: t.Contents(e)})
	}
}

func (t *Things) keyNoun(id string) tell.Noun { return tell.Named(t.w.Campaign().Items.Get(id).Name) }

// HasKey reports whether the party has a lock's key. It refuses another that was named, and first takes the right one. named may be nil.
func (t *Things) HasKey(named *state.Entity, key string) bool {
	if named != nil && named.Def != key {
		t.w.Decline("wrong_key", t.w.Noun(named).Times(1))
	}
	if named != nil && t.w.Places.Count(key) == 0 {
		t.Fetch(named)
	}
	return key != "" && t.w.Places.Count(key) > 0
}

func (t *Things) shut(h handling) {
	w, e, def := t.w, h.item, t.w.Item(h.item)
	switch {
	case h.what == "lock" && def.Key != "":
		t.lock(h)
		return
	case h.what == "lock" && (e.Closed || def.Door || !def.Closable() || h.target != nil):
		w.Decline("no_lock", w.Noun(e))
	case e.Closed:
		w.Decline("already_closed", w.Noun(e))
	case !def.Closable():
		w.Decline("cannot_handle", state.Shut, w.Noun(e))
	case def.Door && t.blocksDoorway(e):
		w.Decline("doorway_blocked", w.Noun(e))
	}
	e.Closed = true
	w.Tell(view.Ordinary, "closed", w.Noun(e))
}

func (t *Things) lock(h handling) {
	w, e, key := t.w, h.item, t.w.Item(h.item).Key
	switch {
	case e.Locked:
		w.Decline("already_locked", w.Noun(e), true)
	case !t.HasKey(h.target, key):
		w.Decline("no_key", w.Noun(e))
	case !e.Closed:
		if w.First(state.Action{Do: state.Shut, Thing: e.ID}); !e.Closed {
			return
		} else if w.Places.Count(key) == 0 {
			w.Decline("no_key", w.Noun(e))
		}
	}
	e.Locked = true
	w.Tell(view.Ordinary, "key_turned", w.Noun(e), t.keyNoun(key), true)
}

// blocksDoorway reports whether anyone stands on a door's cell.
func (t *Things) blocksDoorway(door *state.Entity) bool {
	l := t.w.Level()
	return !l.IsRoom() && (door.Pos == t.w.State().Pos || l.CreatureAt(door.Pos) != nil)
}
