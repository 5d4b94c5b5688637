package things

import (
	"cmp"

	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// Dress has the leader put on, without a word, what the run starts with them wearing. What the kit lacks is added.
func (t *Things) Dress() {
	w := t.w
	for _, id := range w.Campaign().Outset.Worn {
		if len(w.Places.Stacks(id)) == 0 {
			t.stow(t.NewItems(id, 1)[0])
		}
		if leader := w.Actor(); leader != nil {
			t.Equip(w.Places.Stacks(id)[0], leader)
		}
	}
}

// Worn reports whether a member or a creature has an item on as clothing.
func (t *Things) Worn(e *state.Entity) bool {
	return e.Relation == state.WornBy || e.Holder != 0 && t.w.Item(e).Wearable
}

func (t *Things) wear(h handling) {
	w, e, m := t.w, h.item, cmp.Or(h.focus.Member, t.w.Member(h.item.Holder), t.w.Actor())
	if e.Holder == m.ID {
		w.Decline("already_worn", w.Who(m), w.Noun(e))
	}
	t.Equip(e, m)
	w.Tell(view.Ordinary, "put_on", w.Who(m), w.Noun(e))
	w.Kinds.Identify(e.Def)
}

// Switch turns an item on or off. With flame, it is told as lighting it or putting it out.
func (t *Things) Switch(e *state.Entity, on, flame bool) {
	w := t.w
	if t.reachFor(e); e.SwitchedOn == on {
		w.Decline("already_switched", w.Noun(e), on)
	}
	e.SwitchedOn = on
	w.Tell(view.Ordinary, "switched", w.Noun(e), on, flame)
}

// Enter gets the party in or on an item. posture is the verb that asked for it.
func (t *Things) Enter(e *state.Entity, posture string) {
	w, st, relation := t.w, t.w.State(), world.Perch(t.w.Item(e))
	switch t.reachFor(e); {
	case st.Within == e.ID && posture == "enter":
		w.Decline("already_within", relation.Word(), w.Noun(e))
	case w.Places.IsCarried(e) || w.Places.Outermost(e).Creature != nil:
		w.Decline("enter_carried", w.Noun(e))
	case st.Within != e.ID && !w.Places.Holds(w.Places.Seat(), e) && !t.StandClear():
		return
	}
	if e.Closed && relation == state.In && st.Within != e.ID {
		if w.First(state.Action{Do: state.OpenUp, Thing: e.ID}); e.Closed {
			return
		}
	}
	st.Within = e.ID
	w.Tell(view.Ordinary, "got_in", posture, relation.Word(), w.Noun(e))
}

// GetOut leaves what the party is in or on, for whatever that stands in or on.
func (t *Things) GetOut() {
	w, st, seat := t.w, t.w.State(), t.w.Places.Seat()
	relation := world.Perch(w.Item(seat))
	if seat.Closed && relation == state.In {
		if w.First(state.Action{Do: state.OpenUp, Thing: seat.ID}); seat.Closed {
			return
		}
	}
	st.Within = 0
	if outer := w.Places.Container(seat); outer != nil && outer.Kind == view.KindItem && w.Item(outer).Enterable {
		st.Within = outer.ID
	}
	w.Tell(view.Ordinary, "got_out", relation.Word(), w.Noun(seat))
}

// StandClear first gets the party out of all that it is in or on, and reports whether it is out.
func (t *Things) StandClear() bool {
	for seat := t.w.Places.Seat(); seat != nil; seat = t.w.Places.Seat() {
		t.w.First(state.Action{Do: state.Verb, What: "get_out", Slots: map[string]string{"thing": state.Ref(seat.ID)}})
		if t.w.Places.Seat() == seat {
			return false
		}
	}
	return true
}

// Fetch first takes an item that lies about, or has yet to be found in something carried. It reports whether the party has it.
func (t *Things) Fetch(e *state.Entity) bool {
	if w := t.w; e.Kind == view.KindItem && (!w.Places.IsCarried(e) || !e.Owned && w.Item(e).Found != nil && t.Bound(e).IsZero() && w.Item(e).Type != "food") {
		// Such food would be eaten on being taken.
		if w.Item(e).Type == "food" || w.Item(e).Fixed {
			w.Decline("not_carried", w.Noun(e))
		}
		w.First(state.Action{Do: state.Take, Thing: e.ID})
	}
	return t.w.Places.IsCarried(e)
}

// release first takes off what is worn, and reports whether an item is free to leave the party.
func (t *Things) release(e *state.Entity) bool {
	if why := t.Bound(e); e.Relation == state.PartOf {
		t.w.Decline(why.ID, why.Args...)
	}
	if t.Worn(e) {
		t.w.First(state.Action{Do: state.Unequip, Thing: e.ID})
	}
	return !t.Worn(e) && !e.Removed
}
