package world

import (
	"cmp"
	"slices"

	"gloam/core/internal/state"
	"gloam/core/view"
)

// Shines reports whether a thing gives light just now.
func (s Sight) Shines(e *state.Entity) bool {
	if e.Kind != view.KindItem {
		return false
	}
	def := s.w.Item(e)
	return def.Light && (e.SwitchedOn || !def.Switchable)
}

// Unlit reports whether the party is in a dark place with no light in reach. The state's Dark holds the latest answer.
func (s Sight) Unlit() bool {
	w := s.w
	if !w.HasParty() || w.Places.enclosure() == nil && !w.Hooks.Flag(Focus{Self: state.BoardHandle(w.level.ID)}, w.level.Def.Dark) {
		return false
	}
	lit := false
	for _, outer := range slices.Concat(w.st.Inventory, w.level.Entities) {
		w.Places.EachShown(outer, func(e *state.Entity) { lit = lit || s.Shines(e) && w.Places.InReach(cmp.Or(w.Places.Casing(e), e)) })
	}
	return !lit
}

// Radius is how far the party sees on a grid.
func (s Sight) Radius() int {
	if s.w.st.Dark {
		return min(s.w.st.Display.Sight, 1)
	}
	return s.w.st.Display.Sight
}

// Blind reports whether the party can make out nothing but what it carries and what it is in or on.
func (s Sight) Blind() bool {
	return s.w.st.Dark && s.w.level.IsRoom() || s.w.st.Within != 0 && s.w.Places.enclosure() != nil
}
