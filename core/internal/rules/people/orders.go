package people

import (
	"slices"

	"gloam/core/internal/grid"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Order tells a creature to do something. The action's What is the verb, which is empty if the words made
// no command, and focus has the rest of the order.
func (p *People) Order(a state.Action, focus world.Focus) {
	w, e := p.w, p.w.NeedEntity(a.Thing)
	if e.Creature == nil || !w.Sight.Near(e, world.TalkingDistance) {
		w.Decline("too_far_to_talk", w.Noun(e))
	}
	if focus.Self = state.Handle(e.ID); w.Answers(e, string(state.Order), focus) {
		return
	}
	if world.Threatens(e) || !w.Hooks.Flag(focus, w.Creature(e).Obeys) {
		w.Decline("order_ignored", w.Noun(e))
	}
	if !p.obey(e, a) {
		w.Decline("order_failed", w.Noun(e))
	}
	w.Acted = e
}

// obey carries out an order, and reports whether the creature could.
func (p *People) obey(e *state.Entity, a state.Action) bool {
	w, thing := p.w, p.w.Entity(state.ParseRef(a.Slots["thing"]))
	switch {
	case a.What == "move":
		return p.goOff(e, a.Slots["direction"])
	case a.What == "wait" || a.What == "follow" && thing == nil:
		p.SetFollowing(e, a.What == "follow")
		w.Tell(view.Ordinary, "person_follows", w.Noun(e), e.Following)
		return true
	}
	// An answer is written for the player, and may well be why the thing cannot be had.
	return thing != nil && thing.Kind == view.KindItem && w.Answer(thing, a.What) == nil && p.handle(e, thing, a)
}

func (p *People) goOff(e *state.Entity, direction string) bool {
	l := p.w.Level()
	if way := l.Def.Links[direction]; way != nil && way.To != "" && p.walk(e, l.Board, way) {
		e.Following = false
		return true
	} else if way != nil && p.travel.Door(way) != nil && p.travel.Door(way).Closed {
		p.mustOpen(e, p.travel.Door(way))
	}
	heading, onCompass := grid.ParseDirection(direction)
	if l.IsRoom() || !onCompass || !p.steps.Step(e, heading) {
		return false
	}
	e.Following = false
	p.w.Tell(view.Ordinary, "person_leaves", p.w.Noun(e), direction)
	return true
}

// handle has a creature do something to an item, and reports whether it could. Where there is a plain reason why not, it refuses with that.
func (p *People) handle(e, item *state.Entity, a state.Action) bool {
	w, def, outer, verb := p.w, p.w.Item(item), p.w.Places.Outermost(item), a.What
	has := outer == e && item.Relation != state.PartOf
	if (verb == "drop" || verb == "give") && !has {
		w.Decline("person_lacks", w.Noun(e), w.Noun(item))
	} else if !w.Places.Here(outer) || w.Level().Gap(e.Pos, outer) > 1 {
		return false
	}
	w.Places.NeedUncased(item)
	p.things.Portion(item, a)
	tellOfIt := func() { w.Tell(view.Ordinary, "person_does."+tell.ID(verb), w.Noun(e), p.things.Told(item)) }
	switch bound := p.things.Bound(item); {
	case verb == "take" && has:
		w.Decline("person_has_already", w.Noun(e), w.Noun(item))
	case verb == "take" && !bound.IsZero():
		w.Decline(bound.ID, bound.Args...)
	case verb == "take" && !w.Places.Holds(item, w.Places.Seat()):
		tellOfIt()
		p.things.Uncover(item)
		p.things.PutInside(item, e)
	case verb == "drop":
		tellOfIt()
		p.things.Place(item, w.Level().Board, &e.Pos)
	case verb == "give":
		tellOfIt()
		p.things.Receive(item)
	case verb == "open" && (item.Closed || def.Closable()):
		p.mustOpen(e, item)
		item.Closed, item.Locked = false, false
		tellOfIt()
	case verb == "close" && def.Closable() && (!def.Door || w.Level().IsRoom()):
		if item.Closed {
			w.Decline("already_closed", w.Noun(item))
		}
		item.Closed = true
		tellOfIt()
	case def.Switchable && (verb == "switch_on" || verb == "switch_off"):
		if item.SwitchedOn == (verb == "switch_on") {
			w.Decline("already_switched", w.Noun(item), item.SwitchedOn)
		}
		item.SwitchedOn = !item.SwitchedOn
		tellOfIt()
	default:
		return false
	}
	return true
}

// mustOpen refuses what is open already, or locked against a creature.
func (p *People) mustOpen(e, item *state.Entity) {
	isKey := func(held *state.Entity) bool { return held.Def == p.w.Item(item).Key }
	if !item.Closed {
		p.w.Decline("already_open", p.w.Noun(item))
	} else if item.Locked && !slices.ContainsFunc(e.Contents, isKey) {
		p.w.Decline("person_locked_out", p.w.Noun(e), p.w.Noun(item))
	}
}
