package things

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/folk"
	"gloam/core/internal/level"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// furnish makes the items that a thing starts with.
func (t *Things) furnish(holder *state.Entity, relation state.Relation, held campaign.Counts, rng *dice.Stream) {
	w := t.w
	fill := func() {
		var counts []folk.Count
		w.Hooks.Rolling(rng, func() { counts = w.Hooks.Counts(held) })
		for _, count := range counts {
			if world.Need(w, "item", &w.Campaign().Items, count.ID); count.N <= 0 {
				continue
			}
			for _, e := range t.MakeAll(level.Thing{Kind: view.KindItem, ID: count.ID, Count: count.N}, rng) {
				w.Places.Hold(e, holder, relation)
			}
		}
	}
	if !held.Empty() && !w.Nested(fill) {
		w.Fail("%q contains itself", holder.Def)
	}
}

// inOrOn is where an item keeps what is put there, unless the player says otherwise.
func inOrOn(def *campaign.Item) state.Relation {
	if def.Container {
		return state.In
	}
	return world.Perch(def)
}

// takes says how an item would hold what is put in, on or under it, and whether it would at all.
func takes(def *campaign.Item, wanted state.Relation) (state.Relation, bool) {
	switch {
	case wanted == state.Under:
		return wanted, def.Supporter || def.Enterable || !def.Under.Empty()
	case wanted == state.On && def.Supporter:
		return wanted, true
	}
	return inOrOn(def), def.Container || def.Supporter
}

// refuseSamePlace refuses to put an item where it is.
func (t *Things) refuseSamePlace(h handling) {
	w, e, holder := t.w, h.item, h.target
	if holder.Kind != view.KindItem || w.Places.Container(e) != holder {
		return
	}
	if relation, _ := takes(w.Item(holder), state.Relation(h.what)); relation == e.Relation {
		w.Decline("already_placed", w.Noun(e), relation.Word(), w.Noun(holder))
	}
}

// hasRoom reports whether a holder's capacity allows for an item.
func (t *Things) hasRoom(e, holder *state.Entity, relation state.Relation) bool {
	capacity, count := t.w.Item(holder).Capacity, e.Count
	for _, held := range holder.Contents {
		if held.Relation == relation && held != e {
			count += held.Count
		}
	}
	return capacity == 0 || relation == state.Under || count <= capacity
}

func (t *Things) put(h handling) {
	w, e, holder := t.w, h.item, h.target
	if t.mustCarry(e); holder == nil || holder.Kind != view.KindItem {
		w.Decline("no_container", w.Noun(e))
	}
	relation, fits := takes(w.Item(holder), state.Relation(h.what))
	switch {
	case !fits || relation == state.Under && w.Places.IsCarried(holder):
		w.Decline("no_container", w.Noun(e))
	case w.Places.Holds(e, holder):
		w.Decline("inside_itself", w.Noun(e))
	case !t.hasRoom(e, holder, relation):
		w.Decline("no_room", w.Noun(e), relation.Word(), w.Noun(holder))
	case !t.release(e):
		return
	case relation == state.In && holder.Closed && holder.ID != w.State().Within:
		if !w.Item(holder).Closable() {
			w.Decline("container_closed", w.Noun(holder))
		}
		if w.First(state.Action{Do: state.OpenUp, Thing: holder.ID}); holder.Closed || e.Removed || holder.Removed {
			return
		}
	}
	t.PutWith(e, holder, relation)
	e.Seen = e.Seen || relation == state.Under
	t.moved = append(t.moved, e)
	w.Tell(view.Ordinary, "put", t.Told(e), w.Noun(holder), relation.Word())
}

// PutInside moves an item into or onto another, or with nil into the baggage.
func (t *Things) PutInside(e, holder *state.Entity) {
	switch {
	case holder == nil:
		t.stow(e)
	case holder.Kind == view.KindItem:
		t.PutWith(e, holder, inOrOn(t.w.Item(holder)))
	default:
		t.PutWith(e, holder, state.In)
	}
}

// PutWith has an item or a creature hold an item.
func (t *Things) PutWith(e, holder *state.Entity, relation state.Relation) {
	w := t.w
	if w.Places.Holds(e, holder) {
		w.Fail("%s cannot go inside itself", w.Words(tell.Of("the", w.Noun(e))))
	}
	w.Places.Hold(e, holder, relation)
	depth := nesting(e)
	for outer := holder; outer != nil; outer = w.Places.Container(outer) {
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

// LookUnder finds what a thing hides, from under it or from behind, and reports whether there is anything.
func (t *Things) LookUnder(e *state.Entity, behind bool) bool {
	for _, held := range e.Contents {
		held.Seen = held.Seen || held.Relation == state.Under
	}
	found := t.held(e, state.Under)
	if len(found) > 0 {
		t.w.Dirty = true
		t.w.Tell(view.Good, "found_under", t.w.Noun(e), t.Listed(found), behind)
	}
	return len(found) > 0
}

// Uncover leaves what is under a thing where it lies.
func (t *Things) Uncover(e *state.Entity) {
	if t.LookUnder(e, false) {
		for _, under := range t.held(e, state.Under) {
			t.w.Places.MoveBeside(under, e)
		}
	}
}

// Spill leaves all that a creature carries and wears where it stands.
func (t *Things) Spill(creature *state.Entity) {
	for _, e := range slices.Clone(creature.Contents) {
		t.w.Places.MoveBeside(e, creature)
		t.w.Tell(view.Good, "loot_left", t.w.Noun(creature), t.w.Noun(e))
	}
}

// Preview is a thing as it would be made, for a hook that may change nothing. It is in no run's state.
func (t *Things) Preview(id string) *state.Entity {
	// Its ids are negative, and far enough apart for all that it may hold.
	const idsApart = 1 << 20
	w, st := t.w, t.w.State()
	if known := t.previews[id]; known != nil && w.Entity(known.ID) == known {
		return known
	}
	if t.previews == nil {
		t.previews = map[string]*state.Entity{}
	}
	defer func(lastID int) { st.LastID = lastID }(st.LastID)
	t.lastPreview -= idsApart
	st.LastID = t.lastPreview
	t.previews[id] = t.Make(level.Thing{Kind: w.KindOf(id), ID: id}, new(dice.Stream))
	return t.previews[id]
}
