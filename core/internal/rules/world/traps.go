package world

import (
	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// Footfall is a trap that has been trodden on, by a creature or, with nil, by the party.
type Footfall struct{ Trap, By *state.Entity }

// Trap is what makes an entity a trap, or nil. One that has been found is Visited.
func (w *World) Trap(e *state.Entity) *campaign.Trap {
	if e.Kind != view.KindEvent || !w.defs.Goods.Traps {
		return nil
	}
	return w.defs.Events.Of(e).Trap
}

// TrapAt returns the trap on a cell, or nil.
func (c *Cells) TrapAt(at grid.Point) *state.Entity {
	if l := c.w.level; c.w.defs.Goods.Traps && l.Contains(at) && l.Strewn(l.Index(at)) {
		for _, e := range l.Lying(at) {
			if c.w.Trap(e) != nil {
				return e
			}
		}
	}
	return nil
}

// KnownTrapAt is TrapAt for one that the party has found.
func (c *Cells) KnownTrapAt(at grid.Point) *state.Entity {
	if trap := c.TrapAt(at); trap != nil && trap.Visited {
		return trap
	}
	return nil
}

// Tread notes that a creature, or with nil the party, has come onto a cell, and reports whether a trap
// is there. The trap waits for the move to be over, since it may be the end of the mover.
func (c *Cells) Tread(at grid.Point, by *state.Entity) bool {
	trap := c.TrapAt(at)
	if trap != nil {
		c.w.Footfalls = append(c.w.Footfalls, Footfall{trap, by})
	}
	return trap != nil
}
