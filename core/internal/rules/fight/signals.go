package fight

import (
	"slices"

	"gloam/core/internal/grid"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// Signal announces an attack that lands on a creature's next turn.
func (f *Fights) Signal(e *state.Entity, signal state.Signal) {
	signal.Turn = f.w.State().Turn
	signal.Cells = slices.DeleteFunc(signal.Cells, func(p grid.Point) bool {
		tile := f.w.NeedLevel().Tile(p)
		return tile == nil || tile.Opaque
	})
	e.Signal = &signal
	f.w.Interrupt()
}

// signalFalls is the attack that a creature had announced.
func (f *Fights) signalFalls(e *state.Entity) {
	w, st, signal := f.w, f.w.State(), e.Signal
	e.Signal = nil
	if len(st.Party) == 0 || !w.Level().IsRoom() && !slices.Contains(signal.Cells, st.Pos) {
		if w.Sight.Sees(e) {
			w.Within(world.About(e), func() { w.Say(view.Good, w.Hooks.Fill(signal.Miss)) })
		}
		return
	}
	f.engage(e)
	f.felt(e)
	victims := []*state.Member{f.victim()}
	w.Within(world.About(e).For(victims[0]), func() { w.Say(view.Bad, w.Hooks.Fill(signal.Hit)) })
	if signal.All {
		victims = slices.Clone(st.Party)
	}
	for _, m := range victims {
		f.land(blow{by: creature(e), at: member(m), force: fixed(signal.Damage), report: tellLoss(w.TellBlow, w.Who(m))})
	}
}

// Threatened reports whether a signalled attack will hit a cell.
func (f *Fights) Threatened(at grid.Point) bool {
	return slices.ContainsFunc(f.w.Level().Creatures(), func(e *state.Entity) bool {
		return e.Signal != nil && slices.Contains(e.Signal.Cells, at)
	})
}
