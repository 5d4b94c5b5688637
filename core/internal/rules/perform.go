package rules

import (
	"cmp"
	"slices"

	"gloam/core/internal/grid"
	"gloam/core/internal/rules/things"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// perform does an action's own part. The turn and the exits follow.
func (g *Game) perform(a state.Action) {
	a = g.meant(a)
	switch st := g.State(); {
	case a.Do == state.Dev:
		g.develop(a)
	case a.Do == state.Tick:
		if a.What == state.DropTimer {
			st.TickAt = 0
		}
	case g.Over():
		g.Decline("run_over")
	case a.Do == state.Choose:
		g.choose(a.What)
	case a.Do == state.Answer && st.Pause == view.AtName:
		g.Setup.NameLeader(a.Text)
	case a.Do == state.Answer:
		g.Story.Answer(a.Text)
	case a.Do == state.Cancel:
		g.cancel()
	case a.Do == state.Retire && st.End == nil:
		g.Finish(g.Campaign().Retired)
	case a.Do == state.Describe:
		st.Brief = a.What == "brief"
		g.Tell(view.Ordinary, "describing", st.Brief)
	case a.Do == state.Verb:
		if verb := g.allowedVerb(a.What); st.Pause == "" {
			g.Turns, g.Deed = verb.Turns, state.Deed(a.What)
		}
		g.attempt(a)
	case a.Do == state.Guess:
		g.Party.Guess(g.NeedMember(a.Member), a.What)
	case a.Do == state.Secret:
		g.useSecret()
	case (a.Do == state.Buy || a.Do == state.Sell) && g.Trade.Serving() != nil:
		g.Trade.Do(a)
	case st.Pause != "":
		g.Decline("answer_first")
	case g.Level() == nil || len(st.Party) == 0:
		g.Decline("nobody_to_act")
	default:
		if g.Deed = a.Do; !slices.Contains(timeless, a.Do) {
			g.Turns = 1
		}
		g.attempt(a)
	}
}

// timeless lists the deeds that take no turn, even where a rule takes their place.
var timeless = []state.Deed{state.Examine, state.Glance, state.Glanced, state.Face, state.Lead}

// carryOut hands an action to its subsystem.
func (g *Game) carryOut(a state.Action) {
	if order, isOrder := g.asOrder(a); isOrder {
		g.Deed = a.Do
		g.performRound(order)
		return
	} else if a.Do != state.Verb && a.Do != state.Order && len(a.Slots) > 0 && g.onWay(a) {
		return
	}
	g.People.Detain(g.Entity(cmp.Or(a.Target, a.Thing)))
	switch a.Do {
	case state.Verb:
		g.performVerb(a)
	case state.Glance:
		g.Result.Proceeds = true
	case state.Glanced:
	case state.Order:
		g.People.Order(a, g.orderFocus(a))
	case state.Round:
		orders := make([]state.Action, len(a.Orders))
		for i, order := range a.Orders {
			orders[i] = g.asThrow(order)
		}
		g.performRound(orders...)
	case state.Move:
		g.mustWalk(a.What)
		g.Travel.Move(a.What, a.Careful)
	case state.Back:
		g.mustWalk(g.State().Facing.Opposite().String())
		g.Travel.Back()
	case state.Face:
		g.Travel.Face(a.What)
	case state.Unlock:
		g.Travel.Unlock(a.What, a.Target)
	case state.Wait:
	case state.Rest:
		g.Party.Rest()
	case state.Lead:
		g.Party.PassLead(g.NeedMember(a.Member))
	case state.Attack:
		g.Fights.Attack(g.NeedEntity(a.Thing))
	case state.Perform:
		g.Fights.UseSkill(a)
	case state.Talk:
		if a.Thing == 0 && a.Member != 0 {
			g.Party.Talk(g.NeedMember(a.Member))
		} else {
			g.Story.Greet(g.NeedEntity(a.Thing))
		}
	case state.Ask:
		g.Story.Discuss(g.NeedEntity(a.Thing), g.Things.Narrow(a), a.Text)
	case state.Search:
		g.Traps.Search()
	case state.Disarm:
		g.Traps.Disarm(g.NeedEntity(a.Thing))
	case state.Browse:
		g.Trade.Browse(g.NeedEntity(a.Target))
	case state.Buy, state.Sell:
		g.Trade.Do(a)
	case state.Here:
		g.Story.Reopen(a.Thing)
	default:
		g.Things.Handle(a)
	}
}

// mustWalk refuses a step that a condition prevents. Walking into an enemy is an attack, and no step.
func (g *Game) mustWalk(way string) {
	direction, onCompass := grid.ParseDirection(way)
	if e := g.Level().CreatureAt(g.State().Pos.Step(direction)); !onCompass || e == nil || !world.Threatens(e) {
		g.Fights.MustWalk()
	}
}

func (g *Game) useSecret() {
	st, secret := g.State(), g.Campaign().Secret
	switch {
	case secret == nil || st.Setup != nil || st.End != nil:
		g.Decline("secret_not_now")
	case st.Secret:
		g.Decline("secret_spent")
	}
	st.Secret = true
	if g.Apply(&secret.Outcome); g.Campaign().Fame {
		g.Tell(view.Hint, "secret_marks")
	}
	g.Note("note_secret")
}

// Answerable lists the built-in verbs that a thing can answer in its `on`.
func Answerable() (ids []string) {
	for _, deed := range append(things.Deeds(), state.Talk, state.Ask, state.Attack, state.Order) {
		ids = append(ids, string(deed))
	}
	return slices.Concat(ids, things.NarrowVerbs(), StockVerbs)
}
