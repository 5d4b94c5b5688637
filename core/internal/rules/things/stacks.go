package things

import (
	"maps"
	"slices"
	"strconv"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
)

// single reports whether each copy of an item is a thing of its own from the start.
func single(def *campaign.Item) bool {
	return def.Slot() != "" || def.Container || def.Supporter || def.Closable() || def.Wearable || def.Switchable ||
		!def.Under.Empty() || !def.Parts.Empty()
}

// stacks reports whether copies of an item are all alike.
func stacks(def *campaign.Item) bool { return !single(def) && def.Vars == nil }

// stacker splits stacks, and puts like things together again.
type stacker struct {
	w *world.World
	// moved holds the stacks that this action has moved, split or used, for Restack.
	moved []*state.Entity
	// portion is the stack that this action has counted out.
	portion *state.Entity
}

// divide leaves so many in a stack, and puts the rest beside it, in the state that they had as another.
func (t *stacker) divide(e *state.Entity, count int, as state.Entity) {
	if t.w.Dirty = true; e.Batch == 0 {
		e.Batch = e.ID
	}
	rest := &as
	rest.Count, rest.Batch, rest.Place, rest.Contents = e.Count-count, e.Batch, world.Nowhere, nil
	rest.Vars, rest.Discussed = maps.Clone(as.Vars), slices.Clone(as.Discussed)
	rest.ID, e.Count = t.w.Enrol(rest, 1), count
	t.w.Places.MoveBeside(rest, e)
	t.moved = append(t.moved, e)
}

// Portion makes a stack as many as an action's count asks for, if it has one.
func (t *stacker) Portion(e *state.Entity, a state.Action) {
	switch count, _ := strconv.Atoi(a.Slots[state.CountSlot]); {
	case count > max(e.Count, 1):
		t.w.Decline("only_so_many", t.w.Noun(e))
	case count > 0 && count < e.Count:
		t.divide(e, count, *e)
		t.portion = e
	}
}

// Told is a stack as the player is told of it: by its count, if it is only some of what there was.
func (t *stacker) Told(e *state.Entity) tell.Noun {
	if e != t.portion {
		return t.w.Noun(e)
	}
	counted := tell.Called("some", t.w.Noun(e)).Times(e.Count)
	counted.Proper = true
	return counted
}

// OneOf does something to one of a stack. If that changes it, the others stay as they were.
func (t *stacker) OneOf(e *state.Entity, do func()) {
	if e.Batch != 0 {
		t.moved = append(t.moved, e)
	}
	if e.Count < 2 {
		do()
		return
	}
	before := *e
	before.Vars = maps.Clone(e.Vars)
	if do(); !e.Removed && e.Count == before.Count && !sameState(e, &before) {
		t.divide(e, 1, before)
	}
}

func sameState(a, b *state.Entity) bool {
	return a.Name == b.Name && a.Closed == b.Closed && a.Locked == b.Locked && a.SwitchedOn == b.SwitchedOn &&
		maps.EqualFunc(a.Vars, b.Vars, state.Equal)
}

// Restack has each stack that the action moved or changed take in those beside it that are like it.
func (t *stacker) Restack() {
	w := t.w
	for _, e := range t.moved {
		if w.Entity(e.ID) != e || e.Removed || e.Batch == 0 && (!stacks(w.Item(e)) || len(e.Vars) > 0) {
			continue
		}
		for _, other := range w.Places.Beside(e) {
			if other != e && other.Def == e.Def && other.Kind == e.Kind && other.Relation == e.Relation && sameState(e, other) &&
				len(other.Contents) == 0 && (e.Relation != state.Under || other.Seen) && (other.Batch == e.Batch || stacks(w.Item(e))) {
				e.Count, e.Owned = min(e.Count+other.Count, world.MaxAmount), e.Owned && other.Owned
				w.Places.Remove(other)
			}
		}
	}
	t.moved = t.moved[:0]
}

// Begin forgets what an action that failed had moved.
func (t *stacker) Begin() { t.moved, t.portion = t.moved[:0], nil }
