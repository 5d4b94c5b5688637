package fight

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/condition"
	"gloam/core/internal/folk"
	"gloam/core/internal/grid"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// usualAttack is a creature's usual blow, as its ammunition leaves it.
func (c *Creatures) usualAttack(e *state.Entity) *campaign.Attack {
	conduct := c.w.Conduct(e)
	if conduct.Ammo > 0 && e.Spent[""].Times >= conduct.Ammo {
		return &campaign.Attack{Damage: conduct.Damage}
	}
	return &conduct.Attack
}

// AttackOf is what a signal has committed a creature to. The trick is nil for its usual blow,
// and both are for a script's doing, or a trick that an edit has removed.
func (c *Creatures) AttackOf(e *state.Entity, signal *state.Signal) (*campaign.Attack, *campaign.Trick) {
	if signal.Act == state.ActBlow {
		return c.usualAttack(e), nil
	}
	// A new phase may have begun since.
	def := c.w.Creature(e)
	tricks := slices.Concat(c.w.Conduct(e).Tricks, def.Tricks)
	for _, phase := range def.Phases {
		tricks = append(tricks, phase.Tricks...)
	}
	for _, trick := range tricks {
		if signal.Act == state.ActTrick && trick.Name == signal.Trick {
			return &trick.Attack, trick
		}
	}
	return nil, nil
}

// centredOnItself reports whether a creature's attack goes off all round it.
func centredOnItself(attack *campaign.Attack) bool { return attack.Radius > 0 && attack.Range == 0 }

// canAim reports whether a creature could make an attack from where it stands. With
// intents the party must be able to see it, or there would be no warning.
func (c *Creatures) canAim(e *state.Entity, attack *campaign.Attack) bool {
	strike := attack.Strike
	if centredOnItself(attack) {
		strike.Range = strike.Radius
	}
	own, party := c.w.Sight.Cell(e), c.w.State().Pos
	if askew := own.Row != party.Row && own.Col != party.Col; attack.Line && askew && !c.w.Level().IsRoom() || !c.fights.Sights.inRange(e, &strike) {
		return false
	} else if c.w.Campaign().Intents && !c.w.Sight.Sees(e) {
		return false
	}
	return c.w.Sight.Gap(e) <= 1 || c.Notices(e)
}

func (c *Creatures) isReady(e *state.Entity, trick *campaign.Trick) (ready bool) {
	w, spent := c.w, e.Spent[trick.Name]
	switch {
	case spent.Times > 0 && (spent.Times == trick.Times || w.State().Turn < spent.Turn+trick.Every):
	case trick.Aimed() && !c.canAim(e, &trick.Attack):
	case !trick.Aimed() && (!c.Notices(e) || trick.Range > 0 && w.Sight.Gap(e) > trick.Range || w.Campaign().Intents && !w.Sight.Sees(e)):
	default:
		w.Within(world.About(e), func() { ready = w.Hooks.Holds(trick.When) })
	}
	return ready
}

// decide settles what an enemy does from where it stands, or is nil if it can only move.
func (c *Creatures) decide(e *state.Entity) *state.Signal {
	for _, trick := range c.w.Conduct(e).Tricks {
		if !c.isReady(e, trick) {
			continue
		}
		if signal := (&state.Signal{Act: state.ActTrick, Trick: trick.Name}); trick.Aimed() {
			return c.aim(e, &trick.Attack, signal)
		} else {
			return signal
		}
	}
	if attack := c.usualAttack(e); attack.Harms() && c.canAim(e, attack) {
		return c.aim(e, attack, &state.Signal{Act: state.ActBlow})
	}
	return nil
}

// aim settles whom or what cells an attack is for, and with intents how hard it is.
func (c *Creatures) aim(e *state.Entity, attack *campaign.Attack, signal *state.Signal) *state.Signal {
	w, f := c.w, c.fights
	switch targets := attack.Targets; {
	case attack.Covers():
		signal.All, signal.Cells = true, f.Sights.area(&attack.Strike, w.Sight.Cell(e), c.centre(e, attack), attack.Reach())
	case targets == all:
		signal.All = true
	case targets == "" && w.Sight.Gap(e) <= 1:
		signal.Target = f.victim(Front).ID
	default:
		signal.Target = f.victim(targets).ID
	}
	if w.Campaign().Intents && !attack.Damage.Zero() {
		w.Within(world.About(e), func() { signal.Damage = max(f.might(creature(e), attack.Damage), 1) })
		signal.Edge = condition.OfCreature(e).Change(condition.Damage)
	}
	return signal
}

// centre is where a creature's area lands: with intents, short of the party, so that one step can escape it.
func (c *Creatures) centre(e *state.Entity, attack *campaign.Attack) grid.Point {
	party, own := c.w.State().Pos, c.w.Sight.Cell(e)
	if centredOnItself(attack) {
		return own
	}
	if c.w.Campaign().Intents && !attack.Line {
		for _, at := range append([]grid.Point{own}, grid.Between(own, party, true)...) {
			if at.Distance(party) <= attack.Radius && !c.w.Level().Stops(at) {
				return at
			}
		}
	}
	return party
}

// carryOut does what a creature has decided on.
func (c *Creatures) carryOut(e *state.Entity, signal *state.Signal) {
	w, f := c.w, c.fights
	attack, trick := c.AttackOf(e, signal)
	if attack == nil {
		return
	}
	if trick != nil || w.Conduct(e).Ammo > 0 && w.Sight.Gap(e) > 1 {
		if e.Spent == nil {
			e.Spent = map[string]state.Spent{}
		}
		e.Spent[signal.Trick] = state.Spent{Times: e.Spent[signal.Trick].Times + 1, Turn: w.State().Turn}
	}
	if trick == nil || trick.Aimed() {
		c.assail(e, signal, attack, trick)
	} else if w.Sight.Sees(e) && (trick.Does == nil || trick.Does.Text.Empty()) {
		w.TellBlow(view.Ordinary, "trick_done", w.Foe(e), trick.Name)
	}
	if trick != nil && trick.Does != nil && !e.Removed && !w.Over() {
		f.befall(creature(e), trick.Does, creature(e).focus(""))
	}
}

// stillReaches reports whether a blow that was aimed a turn ago lands. A step does not escape it, but cover and darkness do.
func (c *Creatures) stillReaches(e *state.Entity, attack *campaign.Attack) bool {
	if attack.Reach() == 1 {
		return c.w.Sight.Gap(e) <= 2
	}
	inRange := c.fights.Sights.inRange(e, &campaign.Strike{Range: attack.Reach() + 1})
	if !c.w.Campaign().Intents || c.w.Deed == state.Move {
		return inRange
	}
	// The party's own part of this turn may have put its light out.
	c.w.Sight.Look()
	return inRange && c.w.Sight.Sees(e)
}

// assail is a creature's blow or aimed trick, with what follows a hit.
func (c *Creatures) assail(e *state.Entity, signal *state.Signal, attack *campaign.Attack, trick *campaign.Trick) {
	w, f, verb := c.w, c.fights, c.w.Creature(e).Strikes
	if trick != nil {
		verb = trick.Name
	}
	f.engage(e)
	w.Result.Danger, e.Wary = true, 2
	a := assault{
		by: creature(e), strike: &attack.Strike, cells: signal.Cells,
		focus: func(at combatant) world.Focus { return world.About(e).For(at.member) },
		blow:  func(at combatant) blow { return c.blowOf(e, at, signal, attack, verb) },
		after: func(at combatant) { c.afterHit(e, at.member, trick) },
	}
	switch {
	case attack.Covers():
		a.victims = f.Sights.caught(signal.Cells, a.by)
	case !c.stillReaches(e, attack):
	case signal.All:
		a.victims = f.Sights.everyone()
	case w.InParty(w.Member(signal.Target)):
		a.victims = []combatant{member(w.Member(signal.Target))}
	}
	lands := len(a.victims) > 0 && a.victims[0].member != nil
	if lands && !attack.Covers() && attack.Affects() {
		a.cells = f.Sights.area(&attack.Strike, w.Sight.Cell(e), w.State().Pos, 0)
	}
	if lands && signal.All {
		w.TellBlow(view.Bad, "strikes_all", w.Foe(e), verb, w.Solo())
	} else if !lands && w.Sight.Sees(e) && (trick == nil || trick.Miss == nil || trick.Miss.Text.Empty()) {
		w.TellBlow(view.Good, "strikes_nothing", w.Foe(e))
	} else if !lands && !w.Sight.Sees(e) && w.Campaign().Intents && !attack.Covers() {
		w.TellBlow(view.Good, "aim_spoiled", w.Foe(e))
	}
	if !lands && trick != nil && trick.Miss != nil {
		f.befall(creature(e), trick.Miss, creature(e).focus(""))
	}
	f.deliver(a)
	f.Pushes.Settle()
}

// blowOf is sure to land and as hard as was shown, with intents; and otherwise is aimed and rolled.
func (c *Creatures) blowOf(e *state.Entity, at combatant, signal *state.Signal, attack *campaign.Attack, verb string) blow {
	w, f := c.w, c.fights
	b := f.swing(creature(e), at, attack.Damage, 0, e)
	if w.Campaign().Intents {
		b.defence, b.force = "", fixed(Force(e, signal))
		f.felt(e)
	}
	guarded := f.guards[at.member] != nil
	b.report = func(hit bool, damage int) {
		switch {
		case !hit:
			w.TellBlow(view.Ordinary, "creature_misses", w.Foe(e), at.noun(w))
		case signal.All:
			f.tellBlast(at, damage, e)
		case guarded:
			w.TellBlow(view.Bad, "creature_hits_guard", w.Foe(e), verb, at.noun(w), damage)
		default:
			w.TellBlow(view.Bad, "creature_hits", w.Foe(e), verb, at.noun(w), damage)
		}
	}
	if attack.Damage.Zero() {
		if b.force = nil; !signal.All {
			w.TellBlow(view.Bad, "creature_tries", w.Foe(e), verb, at.noun(w), guarded)
		}
	}
	return b
}

// Force is how hard a signalled blow falls, before armour.
func Force(e *state.Entity, signal *state.Signal) int {
	return signal.Damage + min(signal.Edge, condition.OfCreature(e).Change(condition.Damage))
}

func (c *Creatures) afterHit(e *state.Entity, m *state.Member, trick *campaign.Trick) {
	w, def, charm := c.w, c.w.Creature(e), condition.Charmed
	if !w.InParty(m) {
		return
	}
	if trick == nil && def.Charms > 0 && condition.OfMember(m).Turns(charm.ID) == 0 &&
		c.fights.party.Test(m, charm.Resisted, charm.Resisted, def.Charms, e.Def) != folk.Success {
		c.fights.Afflict(m, charm, w.State().Dice.Range(3, 5))
	}
	if trick != nil {
		w.Apply(trick.Hit)
	} else {
		w.Apply(def.Hit)
	}
}

// Provoke lets a script have a creature strike, and reports whether it was in reach.
func (c *Creatures) Provoke(e *state.Entity) bool {
	attack := c.usualAttack(e)
	inReach := len(c.w.State().Party) > 0 && c.fights.Sights.inRange(e, &attack.Strike)
	if inReach {
		wary := e.Wary
		c.carryOut(e, c.aim(e, attack, &state.Signal{Act: state.ActBlow}))
		e.Wary = wary
	}
	return inReach
}

// felt makes the party know the blows of a kind of creature.
func (f *Fights) felt(e *state.Entity) { world.Increment(&f.w.State().Fought, e.Def) }

// WorstBlow is the most that a creature's usual blow does, once one has been felt.
func (f *Fights) WorstBlow(e *state.Entity) int {
	if f.w.State().Fought[e.Def] == 0 {
		return 0
	}
	return f.w.Conduct(e).Damage.Roll.Max()
}
