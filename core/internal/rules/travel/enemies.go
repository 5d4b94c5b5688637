package travel

import (
	"maps"
	"slices"

	"gloam/core/internal/state"
)

// noteEnemies keeps what the party learns by watching: the tricks of each kind, and with intents which twin is which.
func (t *Travel) noteEnemies() {
	w, st := t.w, t.w.State()
	maps.DeleteFunc(st.Twins, func(id, _ int) bool { e := w.Entity(id); return e == nil || e.Removed || !w.Places.Here(e) })
	var unnumbered []*state.Entity
	for _, e := range w.Level().Creatures() {
		if !e.Hostile || e.Signal == nil && e.Spent == nil && !w.Campaign().Intents || !w.Sight.Sees(e) {
			continue
		}
		if e.Signal != nil {
			t.noteTrick(e, e.Signal.Trick)
		}
		for trick := range e.Spent {
			t.noteTrick(e, trick)
		}
		if st.Twins[e.ID] == 0 && w.Campaign().Intents {
			unnumbered = append(unnumbered, e)
		}
	}
	for _, e := range unnumbered {
		if slices.ContainsFunc(w.Level().Creatures(), func(other *state.Entity) bool {
			return other != e && other.Hostile && !other.Removed && w.Noun(other).Name == w.Noun(e).Name && w.Sight.Sees(other)
		}) {
			t.number(e)
		}
	}
}

func (t *Travel) noteTrick(e *state.Entity, trick string) {
	if st := t.w.State(); trick != "" {
		if st.Tricks == nil {
			st.Tricks = map[string]bool{}
		}
		st.Tricks[state.TrickKey(e.Def, trick)] = true
	}
}

// number gives a creature the lowest that no other has, so that a number alone names one.
func (t *Travel) number(e *state.Entity) {
	st := t.w.State()
	if st.Twins == nil {
		st.Twins = map[int]int{}
	}
	taken := slices.Collect(maps.Values(st.Twins))
	for st.Twins[e.ID] = 1; slices.Contains(taken, st.Twins[e.ID]); {
		st.Twins[e.ID]++
	}
}
