package fight

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Throw has a member throw one of a carried stack. It is sure to land, and then lies there unless it is consumed.
func (f *Fights) Throw(m *state.Member, a state.Action) {
	w, e := f.w, f.w.NeedEntity(a.Thing)
	if e.Kind != view.KindItem || !w.Places.IsCarried(e) {
		w.Decline("not_carried", w.Noun(e))
	}
	w.Places.NeedUncased(e)
	def, noun := w.Item(e), w.Noun(e).Times(1)
	if def.Quest {
		w.Decline("too_precious", noun)
	}
	aimed, steps := f.Sights.throwMark(e, a), w.Kinds.Of(e).ThrowingRange()
	thrown, strike := f.things.TakeOne(e), &def.Strike
	if def.Ammo != "" {
		strike = &campaign.Strike{}
	}
	if aimed.creature != nil && f.Sights.fightable(aimed.creature) {
		f.turnTo(aimed.creature)
	}
	w.TellBlow(view.Ordinary, "thrown", w.Who(m), noun)
	if def.IsMissile() {
		w.Kinds.Identify(def.ID)
	}
	f.deliver(f.aimedAt(assault{
		by: member(m), strike: strike,
		focus: func(combatant) world.Focus { return world.About(thrown).For(m) },
		blow: func(at combatant) blow {
			b := blow{by: member(m), at: at, source: def.ID, cause: def.Name}
			if !def.Damage.Zero() && def.Ammo == "" {
				b.force = func() int { return w.Hooks.Amount(def.Damage) }
				b.report = func(_ bool, damage int) { f.tellLoss(at, damage, "") }
			}
			return b
		},
	}, aimed, steps))
	f.fall(thrown, aimed.cell)
}

// throwMark is what an item is thrown at. It refuses one that the item, as the player knows it, cannot reach.
func (s Sights) throwMark(e *state.Entity, a state.Action) mark {
	w, seeming := s.w, s.w.Kinds.Of(e)
	aimed, found := s.markOf(a, seeming.ThrowingRange())
	if !found {
		w.Decline("throw_needs_mark", w.Noun(e).Times(1), seeming.ThrowingRange())
	}
	// What bursts is lobbed over whoever is in the way.
	s.mustReach(aimed, w.Words(tell.Of("a_throw")), seeming.ThrowingRange(), !seeming.Covers())
	return aimed
}

// spendAmmo is one shot's missile leaving the party.
func (f *Fights) spendAmmo(weapon *campaign.Item, at grid.Point) {
	w := f.w
	if stacks := w.Places.ToHand(weapon.Ammo); len(stacks) > 0 {
		f.fall(f.things.TakeOne(stacks[0]), at)
	}
	if w.Places.Count(weapon.Ammo) == 0 {
		f.tellVolley()
		w.Tell(view.Danger, "out_of_ammo", w.Kinds.Noun(weapon.Ammo))
		w.Result.Novel = true
	}
}

// fall is where a missile comes to rest.
func (f *Fights) fall(item *state.Entity, at grid.Point) {
	w, l := f.w, f.w.Level()
	tile := l.Tile(at)
	if item.Removed || w.Item(item).Consumed || tile != nil && tile.Swallows {
		w.Places.Remove(item)
		return
	}
	if way := grid.Between(w.State().Pos, at, true); tile == nil || tile.Solid {
		at = w.State().Pos
		for _, cell := range slices.Backward(way) {
			if !l.Tile(cell).Solid {
				at = cell
				break
			}
		}
	}
	item.Pos, item.Seen, item.Visited = at, true, false
	w.Places.Move(item, world.OnBoard(l.ID))
}
