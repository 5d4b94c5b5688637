package things

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Power ranks an item among those of its slot or purpose.
func Power(def *campaign.Item) int {
	power := world.Mean(def.Damage) + 3*def.Aim + 10*def.Armour + world.Mean(def.Heal)
	for _, bonus := range def.Bonus {
		power += 2 * bonus
	}
	return power
}

func (t *Things) power(e *state.Entity) int { return Power(t.w.Kinds.Of(e)) }

// bestHolder is the first member with nothing in the slot, or else the one whose
// present item is weakest. The leader comes first among equals, and for any better armour.
func (t *Things) bestHolder(e *state.Entity) (best *state.Member) {
	if t.w.Campaign().Ranks {
		return t.neediest(e)
	}
	party, slot, weakest := t.w.State().Party, t.w.Item(e).Slot(), 0
	if worn := t.w.Places.Equipped(party[0], slot); slot == "armour" && worn != nil && t.power(worn) < t.power(e) {
		return party[0]
	}
	for _, m := range party {
		held := t.w.Places.Equipped(m, slot)
		if held == nil {
			return m
		}
		if best == nil || t.power(held) < weakest {
			best, weakest = m, t.power(held)
		}
	}
	return best
}

// BestSpare is the most powerful item that nobody has equipped and somebody would
// be better off with, or nil.
func (t *Things) BestSpare() (best *state.Entity) {
	w := t.w
	if w.Campaign().Ranks {
		for _, handout := range t.Handouts() {
			if e := handout.Item; e.Holder == 0 && (best == nil || t.power(e) > t.power(best)) {
				best = e
			}
		}
		return best
	}
	for _, e := range w.State().Inventory {
		slot := w.Item(e).Slot()
		if slot == "" || e.Holder != 0 || len(w.State().Party) == 0 || best != nil && t.power(e) <= t.power(best) {
			continue
		}
		if held := w.Places.Equipped(t.bestHolder(e), slot); held == nil || t.power(held) < t.power(e) && !w.Item(held).Quest {
			best = e
		}
	}
	return best
}

// handOut equips the member who was named, or else whoever needs it most.
func (t *Things) handOut(h handling) {
	w, e, m, slot := t.w, h.item, h.focus.Member, t.w.Item(h.item).Slot()
	if t.mustCarry(e); slot == "" && w.Item(e).Wearable {
		t.wear(h)
		return
	} else if slot == "" {
		w.Decline("not_equipment", w.Noun(e))
	}
	if holder := w.Member(e.Holder); holder != nil && (m == nil || m == holder) {
		w.Decline("already_equipped", w.Noun(e), w.Who(holder))
	}
	if m == nil {
		m = t.bestHolder(e)
	}
	var replaced tell.Noun
	if old := w.Places.Equipped(m, slot); old != nil {
		replaced = w.Noun(old)
	}
	t.Equip(e, m)
	w.Tell(view.Ordinary, "equipped", w.Who(m), w.Noun(e), slot, replaced)
	w.Kinds.Identify(e.Def)
}

// Equip puts a carried item in a member's hands or on their back.
func (t *Things) Equip(e *state.Entity, m *state.Member) {
	if old := t.w.Places.Equipped(m, t.w.Item(e).Slot()); old != nil && t.w.Item(e).Slot() != "" {
		old.Holder = 0
	}
	if e.Place != world.Carried {
		t.stow(e)
	}
	e.Holder = m.ID
}

func (t *Things) unequip(h handling) {
	w, holder := t.w, t.w.Member(h.item.Holder)
	if holder == nil && w.Item(h.item).Wearable && w.Solo() {
		w.Decline("not_worn", w.Noun(h.item))
	} else if holder == nil {
		w.Decline("not_equipped", w.Noun(h.item))
	}
	if h.item.Holder = 0; w.Item(h.item).Wearable {
		w.Tell(view.Ordinary, "taken_off", w.Who(holder), w.Noun(h.item))
	} else {
		w.Tell(view.Ordinary, "unequipped", w.Who(holder), w.Noun(h.item))
	}
}

// Gear is the best bonus to each of two stats among the items that a member can use.
func (t *Things) Gear(m *state.Member, primary, secondary string) int {
	first, second, hindrance := 0, 0, 0
	for _, e := range t.w.State().Inventory {
		def := t.w.Item(e)
		if def.Bonus == nil || e.Holder != m.ID && (e.Holder != 0 || def.Type == "armour" || def.Type == "charm" || def.Wearable) {
			continue
		}
		first, second = max(first, def.Bonus[primary]), max(second, def.Bonus[secondary])
		if e.Holder == m.ID {
			hindrance = min(hindrance, def.Bonus[primary], def.Bonus[secondary])
		}
	}
	if primary == secondary {
		second = 0
	}
	return first + second + hindrance
}

// NewestIsSpare reports whether the latest thing that the party has found could be equipped, and is not.
func (t *Things) NewestIsSpare() bool {
	st := t.w.State()
	if len(st.Inventory) == 0 || st.Tally.Items == 0 {
		return false
	}
	newest := st.Inventory[len(st.Inventory)-1]
	return newest.Holder == 0 && t.w.Item(newest).Slot() != ""
}

// NewestIsWanted reports whether the latest find is spare, and `equip all` has something to hand out: with ranks, that very thing.
func (t *Things) NewestIsWanted() bool {
	if !t.NewestIsSpare() {
		return false
	} else if !t.w.Campaign().Ranks {
		return t.BestSpare() != nil
	}
	carried := t.w.State().Inventory
	return slices.ContainsFunc(t.Handouts(), func(h Handout) bool { return h.Item == carried[len(carried)-1] })
}
