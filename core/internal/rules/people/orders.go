package people

import (
	"gloam/core/internal/grid"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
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
	// An answer is written for the player, and may well be why the thing cannot be had.
	case thing == nil || thing.Kind != view.KindItem || w.Answer(thing, a.What) != nil || !p.handle(e, thing, a.What):
		return false
	}
	w.Tell(view.Ordinary, "person_does", w.Noun(e), a.What, w.Noun(thing))
	if a.What == "give" {
		p.things.Receive(thing)
	}
	return true
}

func (p *People) goOff(e *state.Entity, direction string) bool {
	l := p.w.Level()
	if way := l.Def.Links[direction]; way != nil && way.To != "" && p.walk(e, l.Board, way) {
		e.Following = false
		return true
	}
	heading, onCompass := grid.ParseDirection(direction)
	if l.IsRoom() || !onCompass || !p.steps.Step(e, heading) {
		return false
	}
	e.Following = false
	p.w.Tell(view.Ordinary, "person_leaves", p.w.Noun(e), direction)
	return true
}

// handle has a creature do something to an item, and reports whether it could.
func (p *People) handle(e, item *state.Entity, verb string) bool {
	w, def, outer := p.w, p.w.Item(item), p.w.Places.Outermost(item)
	has := outer == e && item.Relation != state.PartOf
	if !w.Places.Here(outer) || w.Level().Gap(e.Pos, outer) > 1 {
		return false
	}
	switch {
	case verb == "take" && p.things.Bound(item).IsZero() && !w.Places.Holds(item, w.Places.Seat()):
		p.things.PutInside(item, e)
	case verb == "drop" && has:
		p.things.Place(item, w.Level().Board, &e.Pos)
	case verb == "give" && has:
	case verb == "open" && item.Closed && !item.Locked, verb == "close" && !item.Closed && def.Closable() && (!def.Door || w.Level().IsRoom()):
		item.Closed = !item.Closed
	case def.Switchable && (verb == "switch_on" && !item.SwitchedOn || verb == "switch_off" && item.SwitchedOn):
		item.SwitchedOn = !item.SwitchedOn
	default:
		return false
	}
	return true
}
