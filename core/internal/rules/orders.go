package rules

import (
	"errors"
	"slices"

	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// mostOrders bounds the orders of one round.
const mostOrders = 100

// performRound carries out some members' orders, in the order given. The rest fight as usual.
func (g *Game) performRound(orders ...state.Action) {
	if len(orders) > mostOrders {
		g.Decline("too_many_orders", mostOrders)
	}
	// The enemy whom the rest go for may be named last.
	for _, order := range orders {
		if order.Do == state.Attack && order.Member == 0 && order.Thing != 0 {
			g.Dirty = true
			g.Fights.Single(g.NeedEntity(order.Thing))
		}
	}
	takesTime := g.Sight.Menace(world.CalmDistance) != nil
	for i, order := range orders {
		takesTime = takesTime || order.Do != state.Position
		// An order that an earlier one has made needless leaves its member to fight as usual.
		if needless := i > 0 && g.isGone(order.Target) || order.Do == state.Attack && (order.Member == 0 || i > 0 && g.isGone(order.Thing)); !needless && !g.Over() {
			if failure, failed := errors.AsType[*state.Failure](g.Catch(func() { g.obey(order) })); failed {
				failure.Order = i + 1
				panic(failure)
			}
			g.Dirty = true
		}
	}
	if g.Turns = 0; takesTime {
		g.Turns = 1
		g.Fights.RestFight()
	}
}

func (g *Game) isGone(id int) bool {
	e := g.Entity(id)
	return e != nil && e.Removed
}

// obey carries out one order. Its Member is who does it, or 0 for whoever suits.
func (g *Game) obey(order state.Action) {
	if order.Do == state.Perform {
		g.Fights.Perform(order)
		return
	}
	switch m := g.Fights.Occupy(order.Member); order.Do {
	case state.Attack:
		g.Fights.Strike(m, order.Thing)
	case state.Guard:
		ward := m
		if order.Target != 0 {
			ward = g.NeedMember(order.Target)
		}
		g.Fights.Guard(m, ward)
	case state.Position:
		g.Fights.Reposition(m, order.What)
	case state.Hurl:
		g.Fights.Throw(m, order)
	case state.Use:
		// Whoever is told to take something takes it themselves.
		if g.Member(order.Target) != nil {
			order.Member, order.Target = order.Target, 0
		}
		g.Things.Handle(order)
	case state.Verb:
		if verb := g.Campaign().Verbs.Get(order.What); verb == nil || !verb.Order && !verb.Refuse {
			g.Decline("not_an_order")
		}
		g.allowedVerb(order.What)
		order.Member = m.ID
		g.performVerb(order)
	case state.Wait:
	default:
		g.Decline("not_an_order")
	}
}

// asOrder makes an action one member's part in a round, if it is one.
func (g *Game) asOrder(a state.Action) (order state.Action, is bool) {
	intents := g.Campaign().Intents
	if g.State().Pause != "" || g.Level() == nil || len(g.State().Party) == 0 {
		return a, false
	}
	switch a = g.asThrow(a); a.Do {
	case state.Guard, state.Position, state.Hurl:
		return a, true
	case state.Perform:
		return a, intents
	case state.Use:
		if a.Member != 0 {
			a.Member, a.Target = 0, a.Member
		}
		return a, intents && g.Sight.Menace(world.CalmDistance) != nil
	case state.Verb:
		verb := g.Campaign().Verbs.Get(a.What)
		return a, verb != nil && verb.Order
	}
	return a, false
}

// Backfire is the warning that an action's skills or missiles would catch the party too, or zero.
func (g *Game) Backfire(a state.Action) tell.Message {
	if g.State().Pause != "" || g.Level() == nil {
		return tell.Message{}
	}
	orders := a.Orders
	if a.Do != state.Round {
		orders = []state.Action{a}
	}
	var culprits []tell.Noun
	for _, order := range orders {
		if what := g.Fights.Foresight().Backfire(g.asThrow(order)); what.Name != "" && !slices.Contains(culprits, what) {
			culprits = append(culprits, what)
		}
	}
	if culprits == nil {
		return tell.Message{}
	}
	return tell.Of("would_backfire", culprits, g.Solo())
}

// asThrow turns `use` of a missile, and the standard verb `throw`, into a throw, unless a thing has its own answer.
func (g *Game) asThrow(a state.Action) state.Action {
	throw := a.AsHurl()
	answered := string(throw.Do)
	switch verb := g.Campaign().Verbs.Get(a.What); {
	case a.Do == state.Use:
		throw = state.Action{Do: state.Hurl, Thing: a.Thing, Target: a.Target, At: a.At, Member: a.Member}
	case throw.Do == a.Do || verb == nil || !verb.Standard || a.Slots["other"] != "" && throw.Target == 0:
		return a
	}
	item, target := g.Entity(throw.Thing), g.Entity(throw.Target)
	if item == nil || item.Kind != view.KindItem || g.Answer(item, answered) != nil || target != nil && g.Answer(target, answered) != nil {
		return a
	}
	def := g.Kinds.Seeming(item.Def)
	switch {
	case a.Do == state.Use && (!def.IsMissile() || def.Use != nil || !def.Heal.Zero()):
	case def.IsMissile() || a.At != nil, target != nil && world.Threatens(target), throw.Target == 0 && (def.Type == "weapon" || g.Kinds.Unknown(g.Item(item))) && g.Sight.Menace(def.ThrowingRange()) != nil:
		return throw
	}
	return a
}
