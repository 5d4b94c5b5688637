package fight

import (
	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// befall makes the outcome of a condition, a tile or a trick happen to someone. Its harm is told as part of the round.
func (f *Fights) befall(c combatant, o *campaign.Outcome, focus world.Focus) {
	if c.present(f.w) && !f.w.Over() {
		outer := f.befalling
		f.befalling = true
		f.w.ApplyAbout(focus, o)
		f.befalling = outer
	}
}

// Touch is an outcome's wound and conditions, for a member.
func (f *Fights) Touch(o *campaign.Outcome, m *state.Member) { f.touch(o, member(m)) }

// TouchCreature is all that an outcome can do to a creature.
func (f *Fights) TouchCreature(o *campaign.Outcome, e *state.Entity) {
	f.suffer(creature(e), f.w.Hooks.Amount(o.Hurt), true, f.w.Cause())
	if gain := f.w.Hooks.Amount(o.Heal); gain > 0 && !e.Removed {
		e.HP = min(e.HP+gain, e.MaxHP)
	}
	f.touch(o, creature(e))
}

func (f *Fights) touch(o *campaign.Outcome, c combatant) {
	if !o.Wound.Zero() {
		f.suffer(c, f.w.Hooks.Amount(o.Wound), false, f.w.Cause())
	}
	if len(o.Cure) > 0 {
		f.cure(c, o.Cure...)
	}
	for _, id := range o.Inflict {
		f.inflict(c, id, o.Lasts)
	}
}

// Hurt takes health from a member, past any armour, and says so.
func (f *Fights) Hurt(m *state.Member, damage int, cause string) {
	f.suffer(member(m), damage, true, cause)
}

func (f *Fights) suffer(c combatant, damage int, pierces bool, cause string) {
	w := f.w
	if damage <= 0 || !c.present(w) {
		return
	}
	f.land(blow{at: c, force: fixed(damage), pierces: pierces, cause: cause, report: func(_ bool, damage int) {
		switch e := c.creature; {
		case e != nil && !(w.Places.Here(e) && w.Sight.Sees(e)):
		case f.befalling && w.Focus().Field("cause") != nil:
			f.tellLoss(c, damage, cause)
		default:
			w.Tell(view.Bad, "loses_health", c.noun(w), damage)
		}
	}})
}

// hurts reports whether an outcome, which may be nil, plainly takes health.
func hurts(o *campaign.Outcome) bool { return o != nil && !(o.Hurt.Zero() && o.Wound.Zero()) }
