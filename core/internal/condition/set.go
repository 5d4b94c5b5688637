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

// Held is one condition of a Set. A boost has no ID.
type Held struct {
	ID           string
	Effects      Effect
	Turns, Doses int
}

// OfMember returns a member's conditions.
func OfMember(m *state.Member) Set { return Set{list: &m.Conditions, charmed: &m.Charmed} }

// OfCreature returns a creature's conditions.
func OfCreature(e *state.Entity) Set { return Set{&e.Conditions, &e.Charmed, &e.Stunned} }

// each visits every condition that has turns left.
func (s Set) each(visit func(held Held, turns *int)) {
	if *s.charmed > 0 {
		visit(Held{Charmed.ID, Charmed.Effects, *s.charmed, 1}, s.charmed)
	}
	if s.stunned != nil && *s.stunned > 0 {
		visit(Held{Stunned.ID, Stunned.Effects, *s.stunned, 1}, s.stunned)
	}
	for i := range *s.list {
		stored := &(*s.list)[i]
		visit(Held{stored.Kind, Effect(stored.Effects), stored.Turns, 1 + stored.MoreDoses}, &stored.Turns)
	}
}

// Has reports whether any of them has one of some effects.
func (s Set) Has(effects Effect) bool { return s.With(effects).ID != "" }

// With returns the first that has one of some effects, or the zero one.
func (s Set) With(effects Effect) (found Held) {
	s.each(func(held Held, _ *int) {
		if found.ID == "" && held.Effects&effects != 0 {
			found = held
		}
	})
	return found
}

// Named lists those that the player is told of.
func (s Set) Named() (named []Held) {
	s.each(func(held Held, _ *int) {
		if held.ID != "" {
			named = append(named, held)
		}
	})
	return named
}

// Turns is how long a kind has left.
func (s Set) Turns(id string) (left int) {
	s.each(func(held Held, _ *int) {
		if held.ID == id {
			left = max(left, held.Turns)
		}
	})
	return left
}

// Change is all that they add to a stat, Armour, Damage or Speed.
func (s Set) Change(stat string) (sum int) {
	for i := range *s.list {
		if stored := &(*s.list)[i]; stored.Stat == stat {
			sum += stored.Amount
		} else if stored.Changes != nil {
			sum += stored.Changes[stat] * (1 + stored.MoreDoses)
		}
	}
	return sum
}

// Pace is a speed as the conditions leave it.
func (s Set) Pace(speed int) int {
	const slowest = 10
	return speed * max(100+s.Change(Speed), slowest) / 100
}

// Put gives a kind so many turns, in place of what it had. With none it ends.
func (s Set) Put(kind *Kind, turns int) { s.put(kind, turns, 0) }

func (s Set) put(kind *Kind, turns, moreDoses int) {
	switch {
	case kind == Charmed:
		*s.charmed = max(turns, 0)
	case kind == Stunned && s.stunned != nil:
		*s.stunned = max(turns, 0)
	default:
		s.renew(state.Condition{Kind: kind.ID, Turns: turns, Effects: uint8(kind.Effects), Changes: kind.Changes, MoreDoses: moreDoses})
	}
}

// Dose gives one dose of a kind, which lasts at least some turns.
func (s Set) Dose(kind *Kind, turns int) {
	var before Held
	s.each(func(held Held, _ *int) {
		if held.ID == kind.ID {
			before = held
		}
	})
	if kind.Extends {
		turns = min(turns+before.Turns, UntilCured)
	}
	s.put(kind, max(turns, before.Turns), min(before.Doses, max(kind.MostDoses, 1)-1))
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

// End ends those that it is told to, and returns the ids of the named ones.
func (s Set) End(ends func(Held) bool) []string {
	return s.shorten(func(held Held) int {
		if ends(held) {
			return held.Turns
		}
		return 0
	})
}

// Wear takes a turn off each that it is told to, and returns the ids of the named ones that have ended.
func (s Set) Wear(wears func(Held) bool) []string {
	return s.shorten(func(held Held) int {
		if held.Turns < UntilCured && wears(held) {
			return 1
		}
		return 0
	})
}

func (s Set) shorten(by func(Held) int) (ended []string) {
	s.each(func(held Held, turns *int) {
		if *turns -= by(held); *turns <= 0 && held.ID != "" {
			ended = append(ended, held.ID)
		}
	})
	if len(*s.list) > 0 {
		*s.list = slices.DeleteFunc(*s.list, func(held state.Condition) bool { return held.Turns <= 0 })
	}
	return ended
}
