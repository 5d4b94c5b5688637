package fight

import (
	"gloam/core/internal/campaign"
	"gloam/core/internal/condition"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// harm takes a blow's damage off whom it is at, and lets what follows happen.
func (f *Fights) harm(b blow, damage int) {
	if !b.at.present(f.w) {
		return
	}
	health := b.at.health()
	before := *health
	*health = max(before-damage, 0)
	switch m, e := b.at.member, b.at.creature; {
	case m != nil:
		f.w.Result.Danger, f.unharmed[m] = true, max(f.unharmed[m], before)
		if m.HP == 0 {
			f.party.Fall(m, f.unharmed[m], f.causeOf(b))
		} else if b.by.creature != nil && damage > 0 {
			f.w.ApplyAbout(world.About(b.by.creature).For(m).With("damage", float64(damage)), f.w.Campaign().OnHurt)
		}
	case e.HP == 0:
		f.defeat(e, world.About(e).For(b.by.member))
	default:
		if f.flinch(e, b.by.member, damage); b.by.member != nil && damage > 0 && !e.Removed {
			f.w.ApplyAbout(world.About(e).For(b.by.member).With("damage", float64(damage)).With("source", b.source), f.w.Campaign().OnHit)
		}
	}
}

func (f *Fights) causeOf(b blow) string {
	if b.by.creature != nil {
		return f.w.Words(tell.Of("some", f.w.Noun(b.by.creature)))
	}
	return b.cause
}

// flinch is what a creature does when it is hurt and lives. by may be nil.
func (f *Fights) flinch(e *state.Entity, by *state.Member, damage int) {
	w, def, focus := f.w, f.w.Creature(e), world.About(e).For(by)
	if by != nil {
		for _, id := range condition.OfCreature(e).End(func(held condition.Held) bool { return held.Effects&condition.Fragile != 0 }) {
			if w.Campaign().Intents {
				w.TellBlow(view.Bad, "recovered", w.Foe(e), id)
			}
		}
		w.ApplyAbout(focus.With("damage", float64(damage)), def.Struck)
	}
	for !e.Removed && e.Phase < len(def.Phases) && 100*e.HP <= def.Phases[e.Phase].Below*e.MaxHP {
		e.Phase++
		w.Result.Novel = true
		w.ApplyAbout(focus, &def.Phases[e.Phase-1].Outcome)
	}
}

func (f *Fights) defeat(e *state.Entity, focus world.Focus) {
	w, def, onBoard := f.w, f.w.Creature(e), f.w.Places.Here(e)
	if onBoard && w.Sight.Sees(e) && (def.Defeated == nil || def.Defeated.Text.Empty()) {
		w.TellBlow(view.Good, "creature_falls", w.Foe(e))
	}
	f.remove(e, focus, true)
}

// remove is the end of a creature, and what the party gets for it. One that is swallowed takes its loot with it.
func (f *Fights) remove(e *state.Entity, focus world.Focus, remains bool) {
	w, def, onBoard := f.w, f.w.Creature(e), f.w.Places.Here(e)
	if remains {
		f.things.Spill(e)
	}
	w.Places.Remove(e)
	w.State().Tally.Kills++
	w.Result.Novel = true
	if creature(e).isBoss(w) {
		w.Note("note_boss_defeated", w.Noun(e))
	}
	xp := max(e.MaxHP/3+world.Mean(def.Damage)/10, 1)
	w.Within(focus, func() {
		if !def.XP.Zero() {
			xp = w.Hooks.Amount(def.XP)
		}
		for _, drop := range w.Hooks.Counts(def.Drops) {
			for _, item := range f.things.NewItems(drop.ID, drop.N) {
				f.dropLoot(item, e, onBoard && (remains || w.Item(item).Quest))
			}
		}
	})
	w.ApplyAbout(focus, def.Defeated)
	if focus.Member != nil && w.Campaign().Has(campaign.NamedKiller) {
		focus = focus.With("killer", state.Handle(focus.Member.ID))
	}
	w.ApplyAbout(focus, w.Campaign().OnKill)
	if !w.Over() {
		f.party.GainXP(xp)
	}
}

// dropLoot leaves an item where its owner fell, or at the party's feet if it
// could not be reached there.
func (f *Fights) dropLoot(item, owner *state.Entity, onBoard bool) {
	w, l, feet := f.w, f.w.Level(), f.w.State().Pos
	if !onBoard {
		w.Places.Remove(item)
		return
	}
	item.Pos = w.Sight.Cell(owner)
	if tile := l.Tile(item.Pos); tile == nil || tile.Solid {
		item.Pos = feet
	}
	if w.Places.Move(item, world.OnBoard(l.ID)); l.IsRoom() {
		w.Tell(view.Ordinary, "loot_left", w.Noun(owner), w.Noun(item))
	}
}
