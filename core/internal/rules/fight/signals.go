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
	if f.w.Campaign().Intents && !signal.All && len(f.w.State().Party) > 0 {
		signal.Target = f.victim(Front).ID
	}
	e.Signal = &signal
	f.w.Interrupt()
}

// signalFalls is the attack that a creature had announced.
func (f *Fights) signalFalls(e *state.Entity) {
	w, st, signal := f.w, f.w.State(), e.Signal
	if e.Signal = nil; signal.Act != "" {
		f.Creatures.carryOut(e, signal)
		return
	}
	if len(st.Party) == 0 || !w.Level().IsRoom() && !slices.Contains(signal.Cells, st.Pos) {
		if w.Sight.Sees(e) {
			w.Within(world.About(e), func() { w.Say(view.Good, w.Hooks.Fill(signal.Miss)) })
		}
		return
	}
	f.engage(e)
	f.felt(e)
	victims := []*state.Member{w.Member(signal.Target)}
	if signal.Target == 0 {
		victims[0] = f.victim(Front)
	} else if !w.InParty(victims[0]) {
		return
	}
	w.Within(world.About(e).For(victims[0]), func() { w.Say(view.Bad, w.Hooks.Fill(signal.Hit)) })
	if signal.All {
		victims = slices.Clone(st.Party)
	}
	for _, m := range victims {
		at, guarded := f.intercept(member(m))
		f.land(blow{by: creature(e), at: at, force: fixed(signal.Damage), halved: guarded, report: func(_ bool, damage int) {
			if w.Campaign().Intents {
				f.tellBlast(at, damage, e)
			} else {
				w.TellBlow(view.Bad, "loses_health", at.noun(w), damage)
			}
		}})
	}
}

// Threatened reports whether a signalled attack will hit a cell.
func (f *Fights) Threatened(at grid.Point) bool {
	return slices.ContainsFunc(f.w.Level().Creatures(), func(e *state.Entity) bool {
		return e.Signal != nil && slices.Contains(e.Signal.Cells, at)
	})
}
