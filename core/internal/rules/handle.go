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

// InReach reports whether a thing is carried, or underfoot or beside the party.
func (g *Game) InReach(e *state.Entity) bool {
	if holds(g.st.Inventory, e, false) {
		return true
	}
	return g.level != nil && slices.ContainsFunc(g.level.Entities, func(outer *state.Entity) bool {
		return (!g.HasParty() || g.level.Gap(g.st.Pos, outer) <= 1) && holds([]*state.Entity{outer}, e, false)
	})
}

func (g *Game) reachFor(e *state.Entity) {
	if !g.InReach(e) {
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

// bestHolder is the first member with nothing in the slot, or else the one whose
// present item is weakest. The leader comes first among equals.
func (g *Game) bestHolder(slot string) (best *state.Member) {
	weakest := 0
	for _, m := range g.st.Party {
		held := g.Equipped(m, slot)
		if held == nil {
			return m
		}
		if power := g.Power(g.c.Items.Get(held.Def)); best == nil || power < weakest {
			best, weakest = m, power
		}
	}
	return best
}

// BestSpare is the most powerful item that nobody has equipped and somebody would
// be better off with, or nil.
func (g *Game) BestSpare() (best *state.Entity) {
	power := func(e *state.Entity) int { return g.Power(g.c.Items.Get(e.Def)) }
	for _, e := range g.st.Inventory {
		slot := g.c.Items.Get(e.Def).Slot()
		if slot == "" || e.Holder != 0 || len(g.st.Party) == 0 || best != nil && power(e) <= power(best) {
			continue
		}
		if held := g.Equipped(g.bestHolder(slot), slot); held == nil || power(held) < power(e) && !g.c.Items.Get(held.Def).Quest {
			best = e
		}
	}
	return best
}

func (g *Game) equip(e *state.Entity, def *campaign.Item, m *state.Member) {
	g.mustCarry(e)
	if def.Slot() == "" {
		g.decline("You can't wield or wear %s.", g.The(e))
	}
	if holder, _ := g.Find(e.Holder).(*state.Member); holder != nil && (m == nil || m == holder) {
		g.decline("%s is already in use by %s.", text.Capital(g.The(e)), holder.Name)
	}
	if m == nil {
		m = g.bestHolder(def.Slot())
	}
	verb, instead := "wear", ""
	if def.Type == "weapon" {
		verb = "wield"
	}
	if old := g.Equipped(m, def.Slot()); old != nil {
		instead = " instead of " + g.The(old)
	}
	g.Equip(e, m)
	g.sayf(view.Ordinary, "%s %s%s.", g.does(m, verb), g.The(e), instead)
}

// Equip puts a carried item in a member's hands or on their back.
func (g *Game) Equip(e *state.Entity, m *state.Member) {
	if old := g.Equipped(m, g.c.Items.Get(e.Def).Slot()); old != nil {
		old.Holder = 0
	}
	if !slices.Contains(g.st.Inventory, e) {
		g.stow(g.split(e, e.Count))
	}
	e.Holder = m.ID
}

func (g *Game) unequip(e *state.Entity) {
	holder, _ := g.Find(e.Holder).(*state.Member)
	if holder == nil {
		g.decline("Nobody is using %s.", g.The(e))
	}
	e.Holder = 0
	g.sayf(view.Ordinary, "%s %s away.", g.does(holder, "put"), g.The(e))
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

func (g *Game) openUp(e *state.Entity, def *campaign.Item) {
	switch {
	case !def.Closed && def.Key == "" && !e.Closed:
		g.decline("You can't open %s.", g.The(e))
	case !e.Closed:
		g.decline("%s is already open.", text.Capital(g.The(e)))
	case e.Locked && (def.Key == "" || g.Carried(def.Key) == 0):
		g.decline("%s is locked.", text.Capital(g.The(e)))
	case e.Locked:
		g.sayf(view.Good, "You unlock %s with %s, and open it.", g.The(e), text.Definite(g.c.Items.Get(def.Key).Name))
	default:
		g.sayf(view.Ordinary, "You open %s.", g.The(e))
	}
	if e.Closed, e.Locked = false, false; def.Container {
		g.Say(view.Ordinary, g.Contents(e))
	}
}

func (g *Game) shut(e *state.Entity, def *campaign.Item) {
	switch {
	case e.Closed:
		g.decline("%s is already closed.", text.Capital(g.The(e)))
	case !def.Closed && def.Key == "":
		g.decline("You can't close %s.", g.The(e))
	}
	e.Closed = true
	g.sayf(view.Ordinary, "You close %s.", g.The(e))
}

func (g *Game) put(e, container *state.Entity) {
	g.mustCarry(e)
	switch {
	case container == nil || container.Kind != view.KindItem || !g.c.Items.Get(container.Def).Container:
		g.decline("There is nowhere there to put %s.", g.The(e))
	case container.Closed:
		g.decline("%s is closed.", text.Capital(g.The(container)))
	case holds([]*state.Entity{e}, container, true):
		g.decline("%s can't go inside itself.", text.Capital(g.The(e)))
	}
	g.PutInside(e, container)
	g.sayf(view.Ordinary, "You put %s in %s.", g.The(e), g.The(container))
}

// PutInside moves an item into another, or with nil into the inventory.
func (g *Game) PutInside(e, container *state.Entity) {
	if container != nil && holds([]*state.Entity{e}, container, true) {
		g.Fail("%s cannot go inside itself", g.The(e))
	}
	if g.detach(e); container == nil {
		g.stow(e)
		return
	}
	container.Contents = append(container.Contents, e)
	around := g.st.Inventory
	if board := g.BoardOf(container); board != nil {
		around = board.Entities
	}
	if nesting(around) > maxDepth {
		g.Fail("things can be nested at most %d deep", maxDepth)
	}
}

func nesting(entities []*state.Entity) (depth int) {
	for _, e := range entities {
		depth = max(depth, 1+nesting(e.Contents))
	}
	return depth
}
