package things

import (
	"cmp"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

func (t *Things) use(h handling) {
	w, e, def := t.w, h.item, t.w.Item(h.item)
	switch {
	case (def.Edible || def.Drinkable) && h.target == nil:
		t.consume(h)
		return
	case def.Use == nil && def.Heal.Zero() && def.Slot() == "" && h.target == nil && w.Kinds.Unknown(def):
		// A refusal would tell something of it for nothing.
		w.Tell(view.Ordinary, "nothing_seems_to_happen")
		w.Kinds.Identify(e.Def)
		return
	case def.Use == nil && def.Heal.Zero():
		t.usePlainly(h)
		return
	case def.Fixed || def.Type == "food":
	case !w.Level().IsRoom():
		// In a dungeon, a slip of the name should not cost a walk across the board.
		t.mustCarry(e)
	case !t.Fetch(e):
		return
	}
	if h.focus.Member == nil && !def.Heal.Zero() {
		h.focus.Member = w.MostHurt()
	}
	m := cmp.Or(h.focus.Member, w.State().Party[0])
	if def.Use == nil && m.HP == m.MaxHP && !w.Kinds.Unknown(def) {
		w.Decline("no_wound_for_item")
	}
	if isSilent(def.Use) {
		w.Tell(view.Ordinary, "used", w.Who(m), w.Noun(e).Times(1))
	}
	if t.takeEffect(e, h.focus.For(m)); def.Consumed {
		t.UseUp(e, 1)
	}
}

// consume eats or drinks what is made for that, hungry or not.
func (t *Things) consume(h handling) {
	w, e, def := t.w, h.item, t.w.Item(h.item)
	drink := h.what == "drink" || h.what == "" && !def.Edible
	if drink && !def.Drinkable || !drink && !def.Edible {
		w.Decline("not_consumable", w.Noun(e), drink)
	}
	if !def.Fixed && def.Type != "food" && (!t.Fetch(e) || !t.release(e)) {
		return
	}
	m := cmp.Or(h.focus.Member, w.MostHurt(), w.Actor())
	if isSilent(def.Use) {
		w.Tell(view.Ordinary, "consumed", w.Who(m), w.Noun(e).Times(1), drink, def.Fixed)
	}
	if t.takeEffect(e, h.focus.For(m)); def.Consumed {
		t.UseUp(e, 1)
	}
}

// isSilent reports whether a use, which may be nil, is sure to have no words of its own.
func isSilent(use *campaign.Outcome) bool {
	return use == nil || use.Text.Empty() && use.Run == nil && use.Cases == nil
}

// usePlainly does the obvious with an item that has no use of its own.
func (t *Things) usePlainly(h handling) {
	w, e, def := t.w, h.item, t.w.Item(h.item)
	switch {
	case h.target != nil && h.target.Kind == view.KindItem && h.target.Locked && w.Item(h.target).Key == def.ID:
		t.open(handling{item: h.target})
	case h.target != nil:
		w.Decline("no_effect_on", w.Noun(e), w.Noun(h.target))
	case def.Slot() != "":
		t.handOut(h)
	case h.what != "":
		w.Decline("not_consumable", w.Noun(e), h.what == "drink")
	case def.Type == "key":
		w.Decline("key_needs_lock")
	case def.Bonus != nil:
		w.Decline("helps_by_itself", w.Noun(e))
	default:
		w.Decline("no_use", w.Noun(e))
	}
}

// eat gives one piece of food to whoever needs it most.
func (t *Things) eat(e *state.Entity) {
	w := t.w
	if m := cmp.Or(w.MostHurt(), w.Actor()); m != nil {
		w.Tell(view.Good, "eaten", w.Who(m), w.Noun(e).Times(1))
		t.takeEffect(e, world.About(e).For(m))
		w.ApplyAbout(world.About(e), w.Item(e).Found)
	}
}

func (t *Things) takeEffect(e *state.Entity, focus world.Focus) {
	w, def := t.w, t.w.Item(e)
	w.Within(focus, func() {
		if !def.Heal.Zero() {
			t.party.Heal(focus.Member, w.Hooks.Amount(def.Heal))
		}
		w.Apply(def.Use)
	})
	w.Kinds.Identify(def.ID)
}
