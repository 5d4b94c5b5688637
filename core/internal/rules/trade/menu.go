package trade

import (
	"maps"
	"slices"
	"strconv"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Story is the event that a trader's menu is part of.
type Story interface {
	Question() world.Question
	Offers() []world.Offer
	Pick(world.Offer)
}

// Menu is the question of a step that trades: a page of wares or of things to sell, above the step's own choices.
type Menu struct {
	Trade
	Story Story
}

// Serving returns the trader whose menu is open, or nil.
func (t Trade) Serving() *state.Entity {
	w, open := t.w, t.w.State().Open
	if w.State().Pause != view.AtChoice || open == nil || !w.Campaign().Events.Get(open.Event).Step(open.Step).Trades || !t.IsTrader(w.Entity(open.Self)) {
		return nil
	}
	return w.Entity(open.Self)
}

// Question is the step's, with the party's money.
func (m Menu) Question() world.Question {
	q := m.Story.Question()
	if m.w.State().Open.Event == campaign.Counter && q.Text == "" {
		q.Title, q.Task = tell.Of("capital", tell.Of("name", m.w.Noun(m.Serving()))), tell.Of("wares_shown", m.w.Noun(m.Serving()))
	}
	q.Prompt = tell.Of("purse", m.sum(m.purse()), m.w.State().Open.Selling)
	return q
}

// Offers lists the page that is open.
func (m Menu) Offers() []world.Offer {
	offers, own := m.sales(), m.Story.Offers()
	switch {
	case m.w.State().Open.Selling:
		offers = append(m.withSold(offers), world.Offer{Choice: view.Choice{ID: view.ToBuying}, Label: tell.Of("to_buying")})
	case offers == nil:
		offers = m.purchases()
	default:
		offers = append(m.purchases(), world.Offer{Choice: view.Choice{ID: view.ToSelling}, Label: tell.Of("to_selling")})
	}
	if last := &own[len(own)-1]; last.Def == nil {
		last.Choice.ID, last.Choice.Default, last.Label = "leave", true, tell.Of("leave_trader")
	}
	return append(offers, own...)
}

func (m Menu) purchases() (offers []world.Offer) {
	w, purse := m.w, m.purse()
	for _, ware := range m.Wares(m.Serving()) {
		o := world.Offer{
			Choice: view.Choice{ID: unique(offers, "buy_"+ware.Seeming.ID), Buys: true}, Label: tell.Of("ware", tell.Named(ware.Seeming.Name), ware.Left),
			Item: ware.Seeming, Deal: &state.Action{Do: state.Buy, What: ware.ID},
		}
		if ware.Price > 0 {
			o.Choice.Cost = map[string]int{w.Campaign().Money: ware.Price}
		}
		switch {
		case ware.Left == 0:
			o.Refusal = tell.Of("sold_out")
		case ware.Price > purse:
			o.Refusal = tell.Of("needs_price", m.sum(ware.Price))
		default:
			o.Detail(tell.Of("ware_price", m.sum(ware.Price), ware.Price == 0))
		}
		offers = append(offers, o)
	}
	return offers
}

func (m Menu) sales() (offers []world.Offer) {
	w, trader := m.w, m.Serving()
	state.Walk(w.State().Inventory, false, func(e *state.Entity) {
		if price, refusal := m.Bid(trader, e); refusal.IsZero() {
			seeming := w.Kinds.Of(e)
			offers = append(offers, world.Offer{
				Choice: view.Choice{ID: unique(offers, "sell_"+seeming.ID), Sells: state.Ref(e.ID), Fetches: price}, Label: tell.Of("ware", w.Noun(e).Times(1), e.Count),
				Details: []tell.Message{tell.Of("bid", m.sum(price))}, Deal: &state.Action{Do: state.Sell, Thing: e.ID},
			})
		}
	})
	return offers
}

// withSold puts back the lines of what has gone from the page.
func (m Menu) withSold(offers []world.Offer) []world.Offer {
	w, sold := m.w, m.w.State().Open.Sold
	for _, place := range slices.Sorted(maps.Keys(sold)) {
		if id := sold[place]; place >= 0 && place <= len(offers) && w.Campaign().Items.Has(id) {
			offers = slices.Insert(offers, place, world.Offer{
				Choice: view.Choice{ID: "sold_" + strconv.Itoa(place+1)}, Label: tell.Of("ware", w.Kinds.Noun(id), 1), Refusal: tell.Of("ware_sold"),
			})
		}
	}
	return offers
}

func unique(offers []world.Offer, id string) string {
	if slices.ContainsFunc(offers, func(o world.Offer) bool { return o.Choice.ID == id }) {
		return id + "_" + strconv.Itoa(len(offers)+1)
	}
	return id
}

// Pick takes one of those answers. Only the step's own choices end the question.
func (m Menu) Pick(o world.Offer) {
	switch w, open := m.w, m.w.State().Open; {
	case o.Deal != nil:
		deal := *o.Deal
		deal.Target = open.Self
		m.Do(deal)
	case o.Def == nil && (o.Choice.ID == view.ToSelling || o.Choice.ID == view.ToBuying):
		w.Dirty, open.Selling, open.Sold = true, !open.Selling, nil
	default:
		open.Selling, open.Sold = false, nil
		m.Story.Pick(o)
	}
}

// Do plays a deal, and turns back to the wares once there is nothing more to sell.
func (m Menu) Do(a state.Action) {
	place, sold := -1, m.w.Entity(a.Thing)
	if a.Do == state.Sell && m.Serving() != nil && m.w.State().Open.Selling {
		place = slices.IndexFunc(m.withSold(m.sales()), func(o world.Offer) bool { return o.Deal != nil && o.Deal.Thing == a.Thing })
	}
	m.Trade.Do(a)
	switch open := m.w.State().Open; {
	case m.Serving() == nil:
	case m.sales() == nil:
		open.Selling, open.Sold = false, nil
	case place >= 0 && sold.Removed:
		if open.Sold == nil {
			open.Sold = map[int]string{}
		}
		open.Sold[place] = sold.Def
	}
}

// Browse opens a trader's menu: by its talk if that goes straight to one, and otherwise at the plain counter.
func (t Trade) Browse(trader *state.Entity) {
	w := t.w
	if !t.IsTrader(trader) {
		w.Decline("no_trader")
	} else if !w.Sight.Near(trader, world.TalkingDistance) {
		w.Decline("too_far", w.Noun(trader))
	}
	trader.Visited, w.Dirty = true, true
	talk := w.Creature(trader).Talk
	id, step := campaign.SplitStep(talk.Go)
	if event := w.Campaign().Events.Get(id); event != nil && event.Step(step).Trades {
		w.ApplyAbout(world.About(trader), talk)
	} else {
		w.Exits = append(w.Exits, world.Exit{Step: campaign.Counter, Focus: world.About(trader)})
	}
}
