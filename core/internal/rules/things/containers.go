package things

import (
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

func (t *Things) open(h handling) {
	w, e, def := t.w, h.item, t.w.Item(h.item)
	if e.Locked {
		t.MustFit(h.target, def.Key)
	}
	switch {
	case !def.Closed && def.Key == "" && !e.Closed:
		w.Decline("cannot_handle", state.OpenUp, w.Noun(e))
	case !e.Closed:
		w.Decline("already_open", w.Noun(e))
	case e.Locked && (def.Key == "" || w.Places.Count(def.Key) == 0):
		w.Decline("locked", w.Noun(e))
	case e.Locked:
		w.Tell(view.Good, "unlocked", w.Noun(e), tell.Named(w.Campaign().Items.Get(def.Key).Name))
	default:
		w.Tell(view.Ordinary, "opened", w.Noun(e))
	}
	if e.Closed, e.Locked = false, false; def.Container {
		w.Emit(tell.Event{Message: t.Contents(e)})
	}
}

// MustFit refuses a key that was named, and is not the right one. named may be nil.
func (t *Things) MustFit(named *state.Entity, key string) {
	if named != nil && named.Def != key {
		t.w.Decline("wrong_key", t.w.Noun(named).Times(1))
	}
}

func (t *Things) shut(h handling) {
	w, e, def := t.w, h.item, t.w.Item(h.item)
	switch {
	case e.Closed:
		w.Decline("already_closed", w.Noun(e))
	case !def.Closed && def.Key == "":
		w.Decline("cannot_handle", state.Shut, w.Noun(e))
	}
	e.Closed = true
	w.Tell(view.Ordinary, "closed", w.Noun(e))
}

func (t *Things) put(h handling) {
	w, e, container := t.w, h.item, h.target
	switch t.mustCarry(e); {
	case container == nil || container.Kind != view.KindItem || !w.Item(container).Container:
		w.Decline("no_container", w.Noun(e))
	case container.Closed:
		w.Decline("container_closed", w.Noun(container))
	case w.Places.Holds(e, container):
		w.Decline("inside_itself", w.Noun(e))
	}
	t.PutInside(e, container)
	w.Tell(view.Ordinary, "put", w.Noun(e), w.Noun(container))
}

// PutInside moves an item into another, or with nil into the baggage.
func (t *Things) PutInside(e, container *state.Entity) {
	w := t.w
	if container == nil {
		t.stow(e)
		return
	}
	if w.Places.Holds(e, container) {
		w.Fail("%s cannot go inside itself", w.Words(tell.Of("the", w.Noun(e))))
	}
	w.Places.Move(e, world.Inside(container))
	depth := nesting(e)
	for outer := container; outer != nil; outer = w.Places.Container(outer) {
		depth++
	}
	if depth > world.MaxDepth {
		w.Fail("things can be nested at most %d deep", world.MaxDepth)
	}
}

// nesting counts a thing and the deepest of what it holds.
func nesting(e *state.Entity) (depth int) {
	for _, inside := range e.Contents {
		depth = max(depth, nesting(inside))
	}
	return depth + 1
}

// Contents says what an open container holds.
func (t *Things) Contents(container *state.Entity) tell.Message {
	held := make([]tell.Noun, len(container.Contents))
	for i, e := range container.Contents {
		held[i] = t.w.Noun(e)
	}
	return tell.Of("contents", t.w.Noun(container), held)
}
