package things

import (
	"maps"
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// handling is an action on an item. target may be nil.
type handling struct {
	item, target *state.Entity
	focus        world.Focus
	// deed and what are the action's.
	deed state.Deed
	what string
}

// handlers holds what each built-in verb does to an item that has no answer of its own.
var handlers = map[state.Deed]func(*Things, handling){
	state.Take:    (*Things).take,
	state.Drop:    (*Things).drop,
	state.Equip:   (*Things).handOut,
	state.Unequip: (*Things).unequip,
	state.Use:     (*Things).use,
	state.OpenUp:  (*Things).open,
	state.Shut:    (*Things).shut,
	state.Put:     (*Things).put,
	state.Give:    (*Things).offer,
	state.Show:    (*Things).offer,
}

// Deeds lists what Handle does.
func Deeds() []state.Deed { return append(slices.Sorted(maps.Keys(handlers)), state.Examine) }

// Handle does a built-in action on a thing, unless the thing or its target has an answer.
func (t *Things) Handle(a state.Action) {
	w, e := t.w, t.w.NeedEntity(a.Thing)
	h := handling{item: e, deed: a.Do, what: a.What, focus: world.About(e).With("thing", state.Handle(e.ID))}
	if a.Target != 0 {
		h.target = w.NeedEntity(a.Target)
		h.focus = h.focus.With("target", state.Handle(a.Target))
	}
	if a.Member != 0 {
		h.focus.Member = w.NeedMember(a.Member)
	}
	if a.Do != state.Examine {
		t.reachFor(e)
	} else if a.What == "read" && w.State().Dark {
		w.Decline("too_dark")
	}
	if a.Do == state.Put && h.target != nil && w.Campaign().Has(campaign.PlainHandling) {
		t.refuseSamePlace(h)
	}
	switch t.Portion(e, a); a.Do {
	case state.Take, state.Drop:
		t.handle(a, h)
	case state.Put, state.Give, state.Show, state.Equip:
		if t.Fetch(e) {
			t.handle(a, h)
		}
	default:
		t.OneOf(e, func() { t.handle(a, h) })
	}
}

func (t *Things) handle(a state.Action, h handling) {
	w, e := t.w, h.item
	switch handler := handlers[a.Do]; {
	case h.target != nil && t.targetAnswers(a.Do, h), w.Answers(e, t.Answering(e, a), h.focus):
		if a.Do == state.Use && e.Kind == view.KindItem {
			w.Kinds.Identify(e.Def)
		}
	case a.Do == state.Examine:
		def, _, _ := w.Def(e)
		w.Hooks.MoveOn(h.focus, def.Text)
		w.Result.Proceeds = true
	case e.Kind != view.KindItem:
		w.Decline("cannot_handle", a.Do, w.Noun(e))
	case handler == nil:
		w.Decline("unknown_action", a.Do)
	default:
		handler(t, h)
	}
}

func (t *Things) targetAnswers(deed state.Deed, h handling) bool {
	w := t.w
	if h.target.Creature == nil {
		t.reachFor(h.target)
	} else if deed != state.Use && !w.Sight.Near(h.target, world.TalkingDistance) {
		w.Decline("too_far", w.Noun(h.target))
	}
	return w.Answers(h.target, string(deed), world.About(h.target).For(h.focus.Member).With("held", state.Handle(h.item.ID)))
}

func (t *Things) reachFor(e *state.Entity) {
	if t.w.Places.NeedUncased(e); !t.w.Places.InReach(e) {
		t.w.Decline("out_of_reach", t.w.Noun(e))
	}
}

func (t *Things) mustCarry(e *state.Entity) {
	if !t.w.Places.IsCarried(e) {
		t.w.Decline("not_carried", t.w.Noun(e))
	}
}

// WalkOver picks up what the party steps on.
func (t *Things) WalkOver(e *state.Entity) {
	if def := t.w.Item(e); def.Door {
		return
	} else if def.Fixed || def.On["take"] != nil {
		e.Visited = true
		t.w.Tell(view.Ordinary, "underfoot", t.w.Noun(e))
		return
	}
	t.pickUp(e, "picked_up")
}

func (t *Things) take(h handling) {
	w, e, def := t.w, h.item, t.w.Item(h.item)
	switch bound := t.Bound(e); {
	case e.Place == world.Carried:
		w.Decline("already_carried", w.Noun(e))
	case !bound.IsZero():
		w.Decline(bound.ID, bound.Args...)
	case w.Places.Holds(e, w.Places.Seat()) && !t.StandClear():
	case w.Places.IsCarried(e):
		w.Tell(view.Ordinary, "taken_out", w.Noun(e))
		unfound := !e.Owned
		if stack := t.stow(e); unfound {
			w.ApplyAbout(world.About(stack), def.Found)
		}
	case def.Type != "food" && t.canLift(e) == 0:
		w.Decline("too_heavy", w.Noun(e))
	default:
		t.pickUp(e, "taken")
	}
}

func (t *Things) drop(h handling) {
	if t.mustCarry(h.item); !t.release(h.item) {
		return
	}
	t.leaveOnFloor(h.item)
	t.moved = append(t.moved, h.item)
	t.w.Tell(view.Ordinary, "dropped", t.Told(h.item))
}

// offer is giving or showing something to a creature that has no answer.
func (t *Things) offer(h handling) {
	w, e, to := t.w, h.item, h.target
	switch t.mustCarry(e); {
	case to == nil:
		w.Decline("thing_gone")
	case h.deed != state.Give || to.Creature == nil || !w.Hooks.Flag(world.About(to).With("held", state.Handle(e.ID)), w.Creature(to).Accepts):
		w.Decline("no_interest", w.Noun(to), w.Noun(e))
	case t.release(e):
		t.PutInside(e, to)
		t.moved = append(t.moved, e)
		w.Tell(view.Ordinary, "handed_over", t.Told(e), w.Noun(to))
	}
}
