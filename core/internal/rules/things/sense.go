package things

import (
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// sense knows what an action would come to with a thing. It changes nothing.
type sense struct{ w *world.World }

// Narrow is the narrower verb that a built-in action on a thing comes to, such as "read" or "wear", or else its deed.
func (t sense) Narrow(a state.Action) string {
	e := t.w.Entity(a.Thing)
	switch a.Do {
	case state.Examine, state.Use, state.OpenUp, state.Shut, state.Ask:
		if a.What != "" {
			return a.What
		}
	}
	if e == nil || e.Kind != view.KindItem {
		return string(a.Do)
	}
	switch def := t.w.Item(e); {
	case a.Do == state.Use && def.Edible && a.Target == 0:
		return "eat"
	case a.Do == state.Use && def.Drinkable && a.Target == 0:
		return "drink"
	case a.Do == state.Equip && (def.Wearable || def.On["wear"] != nil):
		return "wear"
	case a.Do == state.Unequip && (def.Wearable || def.On["take_off"] != nil):
		return "take_off"
	}
	return string(a.Do)
}

// NarrowVerbs lists all that Narrow gives besides the deeds.
func NarrowVerbs() []string {
	return []string{"read", "search", "eat", "drink", "unlock", "lock", "tell", "wear", "take_off"}
}

// Suits reports whether a verb may come to anything with a thing. It is false only where the built-in rule
// would plainly refuse, so that of several that the player's words fit, another is taken.
func (t sense) Suits(verb string, e *state.Entity) bool {
	if e.Kind != view.KindItem || t.w.Answer(e, verb) != nil {
		return true
	}
	def := t.w.Item(e)
	unlocks := def.Key != "" && t.w.Places.Count(def.Key) > 0
	switch verb {
	case "open":
		return e.Closed && (!e.Locked || unlocks)
	case "unlock":
		return e.Closed && e.Locked && unlocks || def.On["open"] != nil
	case "close":
		return !e.Closed && def.Closable()
	case "lock":
		return !e.Locked && unlocks || def.On["close"] != nil
	case "take":
		return t.Bound(e).IsZero()
	case "equip":
		return e.Holder == 0 && (def.Wearable || def.Slot() != "") || def.On["wear"] != nil
	case "unequip":
		return e.Holder != 0
	case "switch_on", "light":
		return def.Switchable && !e.SwitchedOn
	case "switch_off", "extinguish":
		return e.SwitchedOn
	case "enter", "sit", "lie", "stand":
		return def.Enterable || def.Door
	case "eat", "drink":
		return def.Edible && verb == "eat" || def.Drinkable && verb == "drink" || def.Use != nil || !def.Heal.Zero() || def.On["use"] != nil
	}
	return true
}

// Answering is the verb by which a thing is asked about an action.
func (t sense) Answering(e *state.Entity, a state.Action) string {
	return t.w.Answering(e, string(a.Do), t.Narrow(a))
}

// Bound says why an item cannot be moved from where it is, or is zero.
func (t sense) Bound(e *state.Entity) tell.Message {
	w, holder := t.w, t.w.Places.Container(e)
	switch outer := w.Places.Outermost(e); {
	case e.Relation == state.PartOf:
		return tell.Of("part_of", w.Noun(e), w.Noun(holder))
	case outer != e && outer.Creature != nil:
		return tell.Of("belongs_to", w.Noun(e), w.Noun(outer))
	case holder != nil && w.Places.Casing(e) != nil:
		return tell.Of("container_closed", w.Noun(w.Places.Casing(e)))
	case w.Item(e).Fixed:
		return tell.Of("fixed", w.Noun(e))
	}
	return tell.Message{}
}
