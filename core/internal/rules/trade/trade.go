// Package trade is buying from creatures and selling to them.
package trade

import (
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/folk"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Things is how goods and coins change hands.
type Things interface {
	Give(id string, count int) *state.Entity
	Issue(kit campaign.Counts, m *state.Member)
	TakeAway(id string, count int) int
	UseUp(e *state.Entity, count int)
}

// Trade is the trading in one run.
type Trade struct {
	w      *world.World
	things Things
}

// New returns the trading in a world.
func New(w *world.World, things Things) Trade { return Trade{w, things} }

// Ware is a kind of item that a trader has, or has had.
type Ware struct {
	// Seeming is what the player knows of the item with this ID.
	ID          string
	Seeming     *campaign.Item
	Left, Price int
}

// IsTrader reports whether an entity, which may be nil, would trade just now.
func (t Trade) IsTrader(e *state.Entity) bool {
	return e != nil && e.Creature != nil && !e.Removed && !e.Hostile && t.w.Creature(e).Trades()
}

// Wares lists a trader's stock by name, and then what it has only been sold. A save holds just
// the changes to a stock, so that an edit or a mod can add to it.
func (t Trade) Wares(trader *state.Entity) (wares []Ware) {
	w, def := t.w, t.w.Creature(trader)
	add := func(id string, count int) {
		at := slices.IndexFunc(wares, func(ware Ware) bool { return ware.ID == id })
		if at < 0 {
			at, wares = len(wares), append(wares, Ware{ID: id, Seeming: w.Kinds.Seeming(world.Need(w, "item", &w.Campaign().Items, id).ID)})
		}
		wares[at].Left = max(wares[at].Left+count, 0)
	}
	charges := 0
	t.ask(trader, func() {
		charges = w.Hooks.Amount(def.Charges)
		for _, entry := range t.stock(trader) {
			if entry.N > 0 {
				add(entry.ID, entry.N)
			}
		}
	})
	// The order in which they are declared could tell unknown ones apart.
	slices.SortStableFunc(wares, func(a, b Ware) int { return strings.Compare(a.Seeming.Name, b.Seeming.Name) })
	for _, change := range w.State().Traded {
		if change.Trader == trader.ID && w.Campaign().Items.Has(change.Item) && (change.Count > 0 || slices.ContainsFunc(wares, func(ware Ware) bool { return ware.ID == change.Item })) {
			add(change.Item, change.Count)
		}
	}
	for i, ware := range wares {
		wares[i].Price = share(t.listPrice(def, ware.ID), charges)
	}
	return wares
}

// ask runs a trader's hooks, which may change nothing.
func (t Trade) ask(trader *state.Entity, do func()) {
	t.w.Within(world.About(trader), func() { t.w.Hooks.Peek(do) })
}

// stock rolls any dice the same way each time.
func (t Trade) stock(trader *state.Entity) []folk.Count {
	declared := t.w.Creature(trader).Stock
	stock := t.w.Hooks.Counts(declared)
	for i, entry := range declared.Entries {
		if entry.Amount.Roll.Count > 0 {
			rng := dice.Derive(dice.Seed(t.w.State().Start.Seed), "stock "+strconv.Itoa(trader.ID)+" "+entry.ID)
			stock[i].N = entry.Amount.Roll.Throw(&rng)
		}
	}
	return stock
}

func (t Trade) listPrice(trader *campaign.Creature, id string) int {
	if price, listed := trader.Prices[id]; listed {
		return price
	}
	return t.w.Kinds.Seeming(id).Price
}

// share is a percentage of a price, to the nearest coin. Only 0% is nothing.
func share(price, percent int) int {
	if price <= 0 || percent <= 0 {
		return 0
	}
	return int(min(max((int64(price)*int64(percent)+50)/100, 1), world.MaxAmount))
}

// Restock changes how many of an item a trader has.
func (t Trade) Restock(trader *state.Entity, id string, change int) {
	st := t.w.State()
	at := slices.IndexFunc(st.Traded, func(c state.StockChange) bool { return c.Trader == trader.ID && c.Item == id })
	if at < 0 {
		at, st.Traded = len(st.Traded), append(st.Traded, state.StockChange{Trader: trader.ID, Item: id})
	}
	st.Traded[at].Count = min(max(st.Traded[at].Count+change, -world.MaxAmount), world.MaxAmount)
}

// Bid is what a trader would pay for one of a carried stack, or why it cannot be sold.
func (t Trade) Bid(trader, e *state.Entity) (price int, refusal tell.Message) {
	w, def := t.w, t.w.Creature(trader)
	if e.Kind != view.KindItem || !w.Places.IsCarried(e) || !w.Places.InReach(e) {
		return 0, tell.Of("not_carried", w.Noun(e))
	}
	seeming := w.Kinds.Of(e)
	if len(def.Buys) == 0 || slices.Contains(def.Buys, seeming.Type) || slices.Contains(def.Buys, seeming.ID) {
		t.ask(trader, func() { price = share(min(seeming.Price, t.listPrice(def, e.Def)), w.Hooks.Amount(def.Pays)) })
	}
	switch {
	case w.Item(e).Quest || e.Relation == state.PartOf:
		return 0, tell.Of("not_for_selling", w.Noun(e))
	case price == 0 || e.Def == w.Campaign().Money:
		return 0, tell.Of("not_wanted", w.Noun(trader), w.Noun(e))
	case e.Holder != 0:
		return 0, tell.Of("sale_in_use", w.Noun(e))
	case slices.ContainsFunc(e.Contents, func(held *state.Entity) bool { return held.Relation != state.PartOf }):
		return 0, tell.Of("sale_not_empty", w.Noun(e))
	}
	return price, tell.Message{}
}

// purse is how much money the party has.
func (t Trade) purse() int {
	money := t.w.Campaign().Money
	if t.w.Campaign().Items.Has(money) {
		return t.w.Places.Count(money)
	}
	return int(min(t.w.Hooks.NumberVar(money), world.MaxAmount))
}

// sum is an amount of money in words.
func (t Trade) sum(amount int) tell.Message {
	money := t.w.Campaign().Money
	if t.w.Campaign().Items.Has(money) {
		return tell.Of("coins", amount, t.w.Kinds.Noun(money).Times(amount))
	}
	return tell.Of("amount", amount, t.w.Campaign().Counted(money, amount))
}

func (t Trade) changePurse(change int) {
	switch money := t.w.Campaign().Money; {
	case !t.w.Campaign().Items.Has(money):
		t.w.State().Vars[money] = t.w.Hooks.NumberVar(money) + float64(change)
	case change < 0:
		t.things.TakeAway(money, -change)
	default:
		t.things.Issue(campaign.Counts{Entries: []campaign.Count{{ID: money, Amount: campaign.Fixed(change)}}}, nil)
	}
}

// Do plays a Buy or a Sell.
func (t Trade) Do(a state.Action) {
	w, trader := t.w, t.w.NeedEntity(a.Target)
	if !t.IsTrader(trader) {
		w.Decline("no_trader")
	} else if trader != t.Serving() && !w.Sight.Near(trader, world.TalkingDistance) {
		w.Decline("too_far", w.Noun(trader))
	}
	if count, _ := strconv.Atoi(a.Slots[state.CountSlot]); a.Do == state.Buy {
		t.buy(trader, a.What, max(count, 1))
	} else {
		t.sell(trader, w.NeedEntity(a.Thing), max(count, 1))
	}
	trader.Visited = true
}

func (t Trade) buy(trader *state.Entity, id string, count int) {
	w, wares := t.w, t.Wares(trader)
	at := slices.IndexFunc(wares, func(ware Ware) bool { return ware.ID == id })
	if at < 0 {
		w.Decline("thing_gone")
	}
	ware, noun := wares[at], w.Kinds.Noun(id)
	if ware.Left == 0 {
		w.Decline("none_left", w.Noun(trader), noun)
	} else if ware.Left < count {
		w.Decline("only_so_many", noun.Times(ware.Left))
	}
	if count > 1 && w.Creature(trader).Charges.Func != nil {
		// Each purchase may change what the next one costs.
		for range w.Bounded(count) {
			t.buy(trader, id, 1)
		}
		return
	}
	price := int(min(int64(ware.Price)*int64(count), world.MaxAmount+1))
	if price > t.purse() {
		w.Decline("cannot_afford", noun.Times(count), t.sum(price), t.sum(t.purse()))
	}
	if w.Dirty = true; price > 0 {
		t.changePurse(-price)
		w.Tell(view.Ordinary, "paid", t.sum(price))
	}
	t.Restock(trader, id, -count)
	t.things.Give(id, count)
	w.ApplyAbout(deal(trader, id, count, price), w.Creature(trader).OnBuy)
}

func (t Trade) sell(trader, e *state.Entity, count int) {
	w := t.w
	each, refusal := t.Bid(trader, e)
	if !refusal.IsZero() {
		w.Decline(refusal.ID, refusal.Args...)
	} else if count > e.Count {
		w.Decline("only_so_many", w.Noun(e))
	}
	price := int(min(int64(each)*int64(count), world.MaxAmount))
	w.Dirty = true
	w.Tell(view.Good, "sold", w.Noun(e).Times(count), t.sum(price))
	t.things.UseUp(e, count)
	t.Restock(trader, e.Def, count)
	t.changePurse(price)
	w.ApplyAbout(deal(trader, e.Def, count, price), w.Creature(trader).OnSell)
}

func deal(trader *state.Entity, item string, count, price int) world.Focus {
	return world.About(trader).With("item", item).With("count", float64(count)).With("price", float64(price))
}
