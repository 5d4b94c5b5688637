package present

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/fight"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// fighters shows both sides of a fight as a whole.
type fighters struct{ Presenter }

// Given returns a presenter that shows the orders for the next round too.
func (p Presenter) Given(orders []state.Action) Presenter {
	p.orders = orders
	return p
}

// fill needs the turn's party and things.
func (p fighters) fill(turn *view.Turn) {
	st := p.g.State()
	if st.Pause != "" || st.End != nil || len(turn.Party) == 0 {
		return
	}
	turn.Fight = len(p.orders) > 0 || p.c.Party != campaign.FullParty && p.noteworthy(turn.Party[0].ConditionDetails) != nil ||
		slices.ContainsFunc(turn.Things, func(thing view.Thing) bool {
			return thing.MaxHP > 0 || thing.Hostile && p.c.Ranks || p.noteworthy(thing.Conditions) != nil
		})
	if !turn.Fight {
		return
	}
	var coming map[int][2]int
	if p.c.Intents {
		coming = p.g.Fights.Foresight().Incoming(p.orders)
	}
	for i, m := range st.Party {
		if bounds, any := coming[m.ID]; any {
			turn.Party[i].Incoming = &view.Range{Low: bounds[0], High: bounds[1]}
		}
		if at := slices.IndexFunc(p.orders, func(order state.Action) bool { return order.Member == m.ID }); at >= 0 {
			turn.Party[i].Order = p.g.Words(p.Orders().Name(p.orders[at]))
		}
	}
}

// noteworthy words the conditions that get a line. Without intents the built-in ones do not.
func (p fighters) noteworthy(conditions view.List[view.Condition]) (words []tell.Message) {
	for c := range conditions.All() {
		if p.c.Intents || p.declares(c.ID) {
			words = append(words, tell.Of("condition_left", conditionWord(p.c, c.ID), c.Doses, c.Turns))
		}
	}
	return words
}

// line says how a creature stands, and what it is about to do.
func (p fighters) line(thing *view.Thing) tell.Message {
	if thing.Intent.Do != "" {
		return tell.Of("fighter_intends", nounOf(thing), thing.HP, p.noteworthy(thing.Conditions), thing.Intent.Text)
	}
	return tell.Of("fighter_is", nounOf(thing), p.noteworthy(thing.Conditions))
}

// describe has a line for each creature that has an intent or a condition, and then what the status lines don't say of the party.
// With where, which may be nil, an intent's line places its creature too.
func (p fighters) describe(turn *view.Turn, where func(*view.Thing) tell.Message) (lines []tell.Message) {
	for i := range turn.Things {
		switch thing := &turn.Things[i]; {
		case len(lines) == mostNamed:
		case thing.Intent.Do != "" && where != nil:
			lines = append(lines, tell.Of("fighter_placed", nounOf(thing), thing.HP, p.noteworthy(thing.Conditions), thing.Intent.Text, where(thing)))
		case thing.MaxHP > 0 || p.noteworthy(thing.Conditions) != nil:
			lines = append(lines, p.line(thing))
		}
	}
	if turn.Hazard != "" {
		lines = append(lines, tell.Of("standing_in", tell.Named(turn.Hazard)))
	}
	if !turn.Fight {
		return lines
	}
	var blows, orders messages
	var behind []tell.Noun
	unlisted := !p.listsAll(len(turn.Party))
	for i, m := range turn.Party {
		who := p.g.Who(p.g.State().Party[i])
		if words := p.noteworthy(m.ConditionDetails); unlisted && words != nil {
			lines = append(lines, tell.Of("fighter_is", who, words))
		}
		if unlisted && m.Position == fight.Back {
			behind = append(behind, who)
		}
		if coming := m.Incoming; coming != nil && coming.High > 0 {
			blows.add(true, "blow_for", who, coming.Low, coming.High, coming.Low < coming.High, m.HP)
		}
		orders.add(m.Order != "", "order_for", who, m.Order)
	}
	all := messages(lines)
	all.add(behind != nil, "back_rank", behind)
	all.add(blows != nil, "blows_coming", []tell.Message(blows))
	all.add(orders != nil, "orders_so_far", []tell.Message(orders))
	return all
}

// nounOf is a thing's name, with the number that tells it from its twins.
func nounOf(thing *view.Thing) tell.Noun { return world.Numbered(tell.Named(thing.Name), thing.Number) }

// declares reports whether a condition is the campaign's own.
func (p Presenter) declares(condition string) bool {
	def := p.c.Conditions.Get(condition)
	return def != nil && !def.Standard
}
