package rules

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// handle does the built-in actions on a thing, unless the thing has its own answer.
func (g *Game) handle(a state.Action) {
	e := g.entity(a.Thing)
	focus := about(e).with("thing", state.Handle(e.ID))
	var target *state.Entity
	if a.Target != 0 {
		target = g.entity(a.Target)
		focus = focus.with("target", state.Handle(target.ID))
	}
	if a.Member != 0 {
		focus.Member = g.member(a.Member)
	}
	if a.Do == state.Examine {
		g.turns = 0
	} else {
		g.reachFor(e)
	}
	if target != nil {
		if target.Creature == nil {
			g.reachFor(target)
		} else if a.Do != state.Use && !g.Near(target, TalkingDistance) {
			g.decline("%s is too far off.", text.Capital(g.The(target)))
		}
		toTarget := Focus{Self: state.Handle(target.ID), Member: focus.Member}.with("held", state.Handle(e.ID))
		if g.answers(target, string(a.Do), toTarget) {
			return
		}
	}
	if g.answers(e, string(a.Do), focus) {
		return
	}
	def := g.c.Items.Get(e.Def)
	if a.Do == state.Examine {
		return
	} else if e.Kind != view.KindItem {
		g.decline("You can't %s %s.", a.Do, g.The(e))
	}
	switch a.Do {
	case state.Take:
		g.take(e, def)
	case state.Drop:
		g.drop(e)
	case state.Equip:
		g.equip(e, def, focus.Member)
	case state.Unequip:
		g.unequip(e)
	case state.Use:
		g.use(e, def, focus)
	case state.OpenUp:
		if e.Locked {
			g.mustFit(a.Target, def.Key)
		}
		g.openUp(e, def)
	case state.Shut:
		g.shut(e, def)
	case state.Give, state.Show:
		g.mustCarry(e)
		g.decline("%s shows no interest in %s.", text.Capital(g.The(g.entity(a.Target))), g.The(e))
	case state.Put:
		g.put(e, target)
	default:
		g.decline("%q is not an action that this version knows.", a.Do)
	}
}

// Answer returns a thing's own outcome for a verb, or nil.
func (g *Game) Answer(e *state.Entity, verb string) *campaign.Outcome {
	switch e.Kind {
	case view.KindItem:
		return g.c.Items.Get(e.Def).On[verb]
	case view.KindCreature:
		return g.c.Creatures.Get(e.Def).On[verb]
	}
	return nil
}

// answers lets a thing answer a verb, and reports whether that settles it.
func (g *Game) answers(e *state.Entity, verb string, focus Focus) bool {
	outcome := g.Answer(e, verb)
	g.result.Proceeds = false
	g.applyAbout(focus, outcome)
	return outcome != nil && (!g.result.Proceeds || e.Removed || g.over())
}

// inReach reports whether a thing is carried, or underfoot or beside the party.
func (g *Game) inReach(e *state.Entity) bool {
	if holds(g.st.Inventory, e, false) {
		return true
	}
	return g.level != nil && slices.ContainsFunc(g.level.Entities, func(outer *state.Entity) bool {
		return (!g.HasParty() || g.level.Gap(g.st.Pos, outer) <= 1) && holds([]*state.Entity{outer}, e, false)
	})
}

func (g *Game) reachFor(e *state.Entity) {
	if !g.inReach(e) {
		g.decline("%s is out of reach.", text.Capital(g.The(e)))
	}
}

func (g *Game) mustCarry(e *state.Entity) {
	if !g.IsCarried(e) {
		g.decline("You are not carrying %s.", g.The(e))
	}
}

// walkOver picks up what the party steps on.
func (g *Game) walkOver(e *state.Entity) {
	switch def := g.c.Items.Get(e.Def); {
	case def.Fixed || def.On["take"] != nil:
		e.Visited = true
		g.sayf(view.Ordinary, "There is %s here.", g.Some(e))
	default:
		g.pickUp(e, "You pick up %s.", g.Some)
	}
}

func (g *Game) take(e *state.Entity, def *campaign.Item) {
	switch {
	case slices.Contains(g.st.Inventory, e):
		g.decline("You already have %s.", g.The(e))
	case def.Fixed:
		g.decline("%s won't be moved.", text.Capital(g.The(e)))
	case g.IsCarried(e):
		g.sayf(view.Ordinary, "You take out %s.", g.The(e))
		g.stow(g.split(e, e.Count))
	case def.Type != "food" && g.canLift(e) == 0:
		g.decline("%s is too heavy to carry with the rest. Drop something first.", text.Capital(g.The(e)))
	default:
		g.pickUp(e, "You take %s.", g.The)
	}
}

func (g *Game) drop(e *state.Entity) {
	g.mustCarry(e)
	g.detach(e)
	g.leaveOnFloor(e)
	g.sayf(view.Ordinary, "You drop %s.", g.The(e))
}

func (g *Game) use(e *state.Entity, def *campaign.Item, focus Focus) {
	switch {
	case def.Use == nil && def.Heal.Zero():
		g.usePlainly(e, def, focus)
		return
	case !def.Fixed && def.Type != "food":
		g.mustCarry(e)
	}
	if focus.Member == nil {
		if focus.Member = g.MostHurt(); focus.Member == nil || def.Heal.Zero() {
			focus.Member = g.st.Party[0]
		}
	}
	if m := focus.Member; def.Use == nil && m.HP == m.MaxHP {
		g.decline("That would be a waste: there is no wound for it to mend.")
	}
	if def.Use == nil || def.Use.Text.Empty() && def.Use.Run == nil && def.Use.Cases == nil {
		g.sayf(view.Ordinary, "%s %s.", g.does(focus.Member, "use"), text.Definite(g.Name(e)))
	}
	g.takeEffect(e, def, focus)
	if def.Consumed {
		g.useUp(e, 1)
	}
}

// usePlainly does the obvious with an item that has no use of its own.
func (g *Game) usePlainly(e *state.Entity, def *campaign.Item, focus Focus) {
	handle, _ := focus.field("target").(state.Handle)
	target, _ := g.Find(int(handle)).(*state.Entity)
	switch {
	case target != nil && target.Locked && g.c.Items.Get(target.Def).Key == def.ID:
		g.openUp(target, g.c.Items.Get(target.Def))
	case target != nil:
		g.decline("%s does nothing to %s.", text.Capital(g.The(e)), g.The(target))
	case def.Slot() != "":
		g.equip(e, def, focus.Member)
	case def.Type == "key":
		g.decline("Carry it to the lock that it fits, and it will be used there.")
	case def.Bonus != nil:
		g.decline("Carrying %s is enough to help in checks.", g.The(e))
	default:
		g.decline("You can't think how to use %s here.", g.The(e))
	}
}
