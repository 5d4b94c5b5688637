package lint

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/text"
)

// goodsChecker checks unknown items, traps, traders and the walker.
type goodsChecker struct{ *checker }

func (c goodsChecker) checkRoomTraps(board *campaign.Board) {
	for _, entry := range board.Contents.Entries {
		if event := c.Events.Get(entry.ID); event != nil && event.Trap != nil && board.IsRoom() {
			c.warn(c.near(board.Pos, entry.ID), "the trap %q is in a room, where it goes off on arrival and cannot be found first", entry.ID)
		}
	}
}

func (c goodsChecker) checkSettings() {
	if c.ShuffleLooks && c.Goods.Unknown == nil {
		c.warn(c.near(c.Pos, "shuffle_looks"), `shuffle_looks does nothing, since no item has unknown = "cloudy" or the like`)
	}
	at, coin := c.near(c.Pos, "money"), c.Items.Get(c.Money)
	value, isVariable := c.Vars[c.Money]
	switch _, isNumber := value.(float64); {
	case c.Money == "":
	case coin != nil && isVariable:
		c.fail(at, "the money %q is both an item and a variable; rename one", c.Money)
	case isVariable && !isNumber:
		c.fail(at, "the money %q must start as a number", c.Money)
	case coin != nil && (coin.Type == "food" || coin.Fixed):
		c.fail(at, "the money %q is food or is fixed, so it cannot be carried", c.Money)
	case coin != nil && coin.Weight > 0 && c.Party == campaign.FullParty:
		c.warn(coin.Pos, "the money %q has weight, so a party can carry little of it; give it weight = 0", c.Money)
	}
}

func (c goodsChecker) checkWalker(walker *campaign.Walker, at campaign.Pos) {
	if c.Party != campaign.SoloParty {
		c.fail(at, `walker is for a campaign with party = "solo"`)
	}
	c.checkStats(walker.Stats, at)
	has := func(pool string) bool {
		gives := func(counts campaign.Counts) bool {
			return counts.Func != nil || slices.ContainsFunc(counts.Entries, func(entry campaign.Count) bool { return entry.ID == pool })
		}
		return pool == campaign.Health || gives(walker.Pools) ||
			slices.ContainsFunc(walker.Skills, func(id string) bool { return c.Skills.Has(id) && gives(c.Skills.Get(id).Grants) })
	}
	for _, id := range walker.Skills {
		if !c.Skills.Has(id) {
			continue
		}
		for _, pool := range keys(c.Skills.Get(id).Cost) {
			if !has(pool) {
				c.warn(at, "the walker can never pay for the skill %q: add pools = { %s = 5 }", id, pool)
			}
		}
	}
}

func (c goodsChecker) checkDisguise(item *campaign.Item) {
	if item.Unknown == nil {
		return
	}
	at := c.near(item.Pos, "unknown")
	if text.Slug(item.Unknown.Name) == "" {
		c.fail(at, `unknown needs a word for how the item %q looks: unknown = "cloudy"`, item.ID)
	}
	for _, other := range c.Lookalikes(item.Type) {
		switch {
		case other == item:
			return
		case other.Unknown.Name == item.Unknown.Name:
			c.warn(at, "the items %q and %q both look %q, so the player cannot name one of them", other.ID, item.ID, item.Unknown.Name)
			return
		case other.Weight != item.Weight && c.ShuffleLooks && c.Party == campaign.FullParty:
			c.warn(at, "the items %q and %q differ in weight, which tells them apart however their looks are shuffled", other.ID, item.ID)
			return
		}
	}
}

func (c goodsChecker) checkTrader(trader *campaign.Creature) {
	at := trader.Pos
	if !trader.Trades() {
		if trader.Prices != nil || trader.OnBuy != nil || trader.OnSell != nil {
			c.warn(at, "the creature %q needs stock or buys to be a trader", trader.ID)
		}
		return
	}
	if c.Money == "" {
		c.fail(at, `the creature %q trades, so the campaign needs money = "gold", naming a variable or an item`, trader.ID)
	}
	for _, id := range keys(trader.Prices) {
		if trader.Prices[id] < 0 {
			c.fail(c.near(at, "prices"), "the price of %q cannot be %d", id, trader.Prices[id])
		}
	}
	for _, entry := range trader.Stock.Entries {
		item := c.Items.Get(entry.ID)
		switch _, listed := trader.Prices[entry.ID]; {
		case item == nil:
		case item.Fixed:
			c.fail(c.near(at, entry.ID), "%q sells %q, which is fixed", trader.ID, item.ID)
		case item.Price == 0 && !listed:
			c.warn(item.Pos, "the item %q has no price, so %q gives it away; to mean that, add prices = { %[1]s = 0 } there", item.ID, trader.ID)
		}
	}
	var kinds []string
	for _, item := range c.Items.All() {
		kinds = append(kinds, item.Type, item.ID)
	}
	for _, kind := range trader.Buys {
		if !slices.Contains(kinds, kind) {
			c.warn(c.near(at, "buys"), "%q buys %q, which is no item's type or id%s", trader.ID, kind, c.hint(kind, func() []string { return kinds }))
		}
	}
	if pays, charges := trader.Pays, trader.Charges; pays.Func == nil && charges.Func == nil && pays.Roll.MeanTenths() > charges.Roll.MeanTenths() {
		c.warn(at, "%q pays more than it charges, so buying and selling one thing makes money without end", trader.ID)
	}
}

func (c goodsChecker) checkCounter(scene *campaign.Scene, at campaign.Pos) {
	switch {
	case !scene.Trades:
	case !c.Goods.Traders:
		c.warn(at, "this step trades, but no creature has stock or buys")
	case !scene.Ask.Empty() || scene.ExitCount() > 0:
		c.fail(at, "this step trades, so it can have neither ask nor an exit of its own")
	}
}
