package condition

import (
	"slices"

	"gloam/core/internal/state"
)

// Set is the conditions of one member or creature. It reads and writes the state in place.
type Set struct {
	list *[]state.Condition
	// Format 1 keeps these turns in fields of their own, and a run's hash covers where they stand.
	charmed, stunned *int
}

// OfMember returns a member's conditions.
func OfMember(m *state.Member) Set { return Set{list: &m.Conditions, charmed: &m.Charmed} }

// OfCreature returns a creature's conditions.
func OfCreature(e *state.Entity) Set { return Set{&e.Conditions, &e.Charmed, &e.Stunned} }

// each visits every condition that has turns left.
func (s Set) each(visit func(kind *Kind, turns *int)) {
	if *s.charmed > 0 {
		visit(Charmed, s.charmed)
	}
	if s.stunned != nil && *s.stunned > 0 {
		visit(Stunned, s.stunned)
	}
	for i := range *s.list {
		if held := &(*s.list)[i]; kinds[held.Kind] != nil {
			visit(kinds[held.Kind], &held.Turns)
		}
	}
}

// Has reports whether any of them has one of some effects.
func (s Set) Has(effects Effect) bool { return s.With(effects) != nil }

// With returns the first that has one of some effects, or nil.
func (s Set) With(effects Effect) (found *Kind) {
	s.each(func(kind *Kind, _ *int) {
		if found == nil && kind.Effects&effects != 0 {
			found = kind
		}
	})
	return found
}

// Named lists the ids of those that the player is told of.
func (s Set) Named() (ids []string) {
	s.each(func(kind *Kind, _ *int) {
		if kind != Boosted {
			ids = append(ids, kind.ID)
		}
	})
	return ids
}

// Turns is how long a kind has left.
func (s Set) Turns(wanted *Kind) (left int) {
	s.each(func(kind *Kind, turns *int) {
		if kind == wanted {
			left = max(left, *turns)
		}
	})
	return left
}

// Change is all that they add to a stat, "armour" or "damage".
func (s Set) Change(stat string) (sum int) {
	for _, held := range *s.list {
		if held.Stat == stat {
			sum += held.Amount
		}
	}
	return sum
}

// Put gives a kind so many turns, in place of what it had. With none it ends.
func (s Set) Put(kind *Kind, turns int) {
	switch {
	case kind == Charmed:
		*s.charmed = max(turns, 0)
	case kind == Stunned && s.stunned != nil:
		*s.stunned = max(turns, 0)
	default:
		s.renew(state.Condition{Kind: kind.ID, Turns: turns})
	}
}

// Boost changes a stat for some turns. The same boost again renews it, and doesn't add to it.
func (s Set) Boost(stat string, amount, turns int) {
	s.renew(state.Condition{Stat: stat, Amount: amount, Turns: turns})
}

func (s Set) renew(fresh state.Condition) {
	*s.list = slices.DeleteFunc(*s.list, func(held state.Condition) bool {
		return held.Kind == fresh.Kind && held.Stat == fresh.Stat && held.Amount == fresh.Amount
	})
	if fresh.Turns > 0 {
		*s.list = append(*s.list, fresh)
	}
}

// End ends those that have one of some effects.
func (s Set) End(effects Effect) {
	for kind := s.With(effects); kind != nil; kind = s.With(effects) {
		s.Put(kind, 0)
	}
}

// Wear takes a turn off each that it is told to, and returns the named ones that have ended.
func (s Set) Wear(wears func(*Kind) bool) (ended []*Kind) {
	s.each(func(kind *Kind, turns *int) {
		if !wears(kind) {
			return
		}
		if *turns--; *turns <= 0 && kind != Boosted {
			ended = append(ended, kind)
		}
	})
	if len(*s.list) > 0 {
		*s.list = slices.DeleteFunc(*s.list, func(held state.Condition) bool { return held.Turns <= 0 })
	}
	return ended
}
