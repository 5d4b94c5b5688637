package fight

import (
	"slices"

	"gloam/core/internal/condition"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// alarmRange is how near its fellows must be to take alarm from a creature.
const alarmRange = 4

// plans reports whether a creature must show what it will do, a turn ahead.
func (c *Creatures) plans(e *state.Entity) bool { return c.w.Campaign().Intents && e.Hostile }

// Plan has each enemy that has no intent commit to one. Their own scripts have a say only once a turn has passed.
func (c *Creatures) Plan(turnPassed bool) {
	w, l := c.w, c.w.Level()
	if !w.Campaign().Intents || l == nil || len(w.State().Party) == 0 || w.Over() {
		return
	}
	w.Sight.Look()
	c.movers = append(c.movers[:0], l.Creatures()...)
	for _, e := range c.movers {
		if !e.Hostile || e.Removed || w.Level() != l || w.Over() {
			continue
		}
		if held := condition.OfCreature(e); held.Has(condition.Overrules) {
			e.Signal = nil
		} else if e.Signal == nil && e.Energy+c.speed(e) >= moveCost {
			c.commit(e, turnPassed)
		}
	}
}

func (c *Creatures) commit(e *state.Entity, scripts bool) {
	w, conduct := c.w, c.w.Conduct(e)
	switch backsOff := conduct.Moves == "skirmish" && e.Wary > 0 || conduct.Moves == "flee"; {
	case scripts && c.scripted(e, conduct.Act):
		if e.Signal == nil {
			e.Signal = &state.Signal{Act: state.ActOwn}
		}
	case backsOff && e.Alert > 0 && c.hasWayOut(e):
	default:
		e.Signal = c.decide(e)
	}
	if e.Signal == nil {
		return
	}
	// It is shown with this action's reply, so it falls in the next turn.
	if e.Signal.Turn = w.State().Turn - 1; e.Signal.Act == state.ActOwn {
		return
	}
	w.Result.Danger, e.Alert = true, alertTurns
	if _, trick := c.AttackOf(e, e.Signal); trick != nil && !trick.Warning.Empty() && !w.State().Tricks[state.TrickKey(e.Def, trick.Name)] {
		if warning := w.Hooks.TextAbout(world.About(e).For(w.Member(e.Signal.Target)), trick.Warning); !slices.Contains(c.warnings, warning) {
			c.warnings = append(c.warnings, warning)
		}
	}
}

// Warn tells the warnings of the tricks just planned. They wait until the party has been told whom it sees.
func (c *Creatures) Warn() {
	for _, warning := range c.warnings {
		c.w.Say(view.Danger, warning)
	}
	c.warnings = nil
}

// sharesAlarm reports whether a fellow close by has seen the party, which brings a group on together.
func (c *Creatures) sharesAlarm(e *state.Entity) bool {
	return c.plans(e) && c.w.Sight.Gap(e) <= world.HuntRange && slices.ContainsFunc(c.w.Level().Creatures(), func(other *state.Entity) bool {
		return other.Alert == alertTurns && other.Pos.Distance(e.Pos) <= alarmRange && other.Hostile && c.Notices(other)
	})
}

// Aims reports whether a creature is committed to something that will touch the party where it stands.
func (c *Creatures) Aims(e *state.Entity) bool {
	signal := e.Signal
	switch {
	case signal == nil || signal.Act == state.ActOwn:
		return false
	case signal.Cells != nil:
		return slices.Contains(signal.Cells, c.w.State().Pos)
	}
	return signal.All || signal.Target != 0
}

// Bounds is the least and the most that a signalled blow takes from a member who does not
// guard. It goes by what the player knows of them.
func (c *Creatures) Bounds(e *state.Entity, m *state.Member) (low, high int) {
	attack, _ := c.AttackOf(e, e.Signal)
	force := Force(e, e.Signal)
	switch {
	case attack == nil:
		force = e.Signal.Damage
	case attack.Damage.Zero():
		return 0, 0
	case attack.Pierces:
		return max(force, 0), max(force, 0)
	}
	least, most := member(m).knownArmour(c.w)
	return max(force-max(most, 0), 1), max(force-min(least, 0), 1)
}

// DoesMore reports whether what a creature is committed to is more than a plain blow.
func (c *Creatures) DoesMore(e *state.Entity) bool {
	attack, trick := c.AttackOf(e, e.Signal)
	def := c.w.Creature(e)
	return trick != nil || attack != nil && (attack.Affects() || def.Hit != nil || def.Charms > 0)
}
