package fight

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// fleeDistance is how far the party must get from a fight, out of sight, to have fled.
const fleeDistance = 8

// StartEncounter is an outcome's `fight` exit: it sets creatures beside the party.
func (f *Fights) StartEncounter(o *campaign.Outcome) {
	w, st := f.w, f.w.State()
	fight := state.Fight{By: o.Path, Event: w.Focus().Event, Board: w.NeedLevel().ID}
	var foes []tell.Noun
	for _, wanted := range w.Hooks.Counts(o.Fight.Foes) {
		def, placed := world.Need(w, "creature", &w.Campaign().Creatures, wanted.ID), 0
		for range w.Bounded(wanted.N) {
			if e := f.things.Spawn(def.ID, &st.Pos); e != nil {
				rouse(e)
				fight.Foes, placed, st.Facing = append(fight.Foes, e.ID), placed+1, f.Sights.Toward(e)
			}
		}
		if placed > 0 {
			foes = append(foes, tell.Named(def.Name).Times(placed))
		}
	}
	if len(foes) > 0 {
		w.Tell(view.Danger, "foes_appear", foes)
		w.Result.Danger = true
	}
	if o.Fight.Won != nil || o.Fight.Fled != nil {
		st.Fights = append(st.Fights, fight)
	}
}

// EndEncounter lets the outcome of one that is won or fled happen, and reports whether there was one.
func (f *Fights) EndEncounter() bool {
	w, st := f.w, f.w.State()
	for i, fight := range st.Fights {
		standing, near := false, false
		for _, id := range fight.Foes {
			if e := w.Entity(id); e != nil && !e.Removed && e.Hostile {
				standing = true
				near = near || fight.Board == st.Board && (w.Sight.Sees(e) || w.Sight.Gap(e) < fleeDistance)
			}
		}
		if near {
			continue
		}
		st.Fights = slices.Delete(st.Fights, i, i+1)
		ends := w.Campaign().Outcome(fight.By).Fight
		outcome := ends.Won
		if standing {
			outcome = ends.Fled
		}
		w.ApplyAbout(world.Focus{Event: fight.Event}, outcome)
		return true
	}
	return false
}
