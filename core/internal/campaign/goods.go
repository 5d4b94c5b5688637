package campaign

import (
	"cmp"
	"slices"
)

// Disguise is how an item seems until its kind is identified. A string is its first field alone.
type Disguise struct {
	Name   string            `lua:"1" doc:"One word goes before the item's type: \"cloudy\" makes a cloudy potion. More words, or one with a gender, are the whole name."`
	Text   Text              `lua:"2" doc:"Its description."`
	Gender string            `lua:"gender" doc:"That name's gender, as for any name."`
	Forms  map[string]string `lua:"forms" doc:"That name's forms."`
	Look
}

// Trader is what a creature buys and sells.
type Trader struct {
	Stock   Counts         `lua:"stock" ref:"item" doc:"What it has for sale. This or buys makes it a trader, who is peaceful."`
	Prices  map[string]int `lua:"prices" ref:"item" doc:"What it asks for some items, in place of their own price."`
	Charges Amount         `lua:"charges" doc:"The percentage of a price that it asks. Default 100."`
	Buys    Names          `lua:"buys" doc:"The types and ids of the items that it buys. By default it buys whatever has a price."`
	Pays    Amount         `lua:"pays" doc:"The percentage of an item's price that it pays. Default 50; with 0 it buys nothing."`
	OnBuy   *Outcome       `lua:"on_buy" doc:"When the party has bought from it. Gets c.item, which is an id, c.count and c.price."`
	OnSell  *Outcome       `lua:"on_sell" doc:"When the party has sold to it, with the same context."`
}

// Trades reports whether the creature is a trader.
func (t *Trader) Trades() bool { return !t.Stock.Empty() || len(t.Buys) > 0 }

// Trap is what makes a placed event a trap. true is one with the defaults.
type Trap struct {
	Stat     string   `lua:"stat" ref:"stat" doc:"The stat that notices it. Default wisdom."`
	Notice   int      `lua:"notice" range:"0 100" doc:"The total that notices it from two steps off, as for a check. Default 12."`
	Disarm   int      `lua:"disarm" range:"0 100" doc:"The total that disarms it, by dexterity and that stat. Default 12. More than 4 below sets it off."`
	Disarmed *Outcome `lua:"disarmed" doc:"When it has been disarmed."`
}

// Walker is who walks alone.
type Walker struct {
	HP     int            `lua:"hp" range:"1 1000000" doc:"Their health. Default 10."`
	Stats  map[string]int `lua:"stats" ref:"stat" doc:"Their stats. One that is left out is 10."`
	Skills Names          `lua:"skills" ref:"skill" doc:"Their skills."`
	Pools  Counts         `lua:"pools" ref:"pool" doc:"Their capacity for pools."`
	Kit    Counts         `lua:"kit" ref:"item" doc:"What they bring, equipped where it can be."`
}

// Goods is what play needs to know of unknown items, traps and traders, so that it need not look at every definition.
type Goods struct {
	// Unknown lists the items that have a disguise.
	Unknown        []string
	Traps, Traders bool
}

// Counter is the event in which a trader trades, if its talk leads to none. A campaign with a trader has it.
const Counter = "trading_counter"

// TrapType is the type that views and scripts see of a trap.
const TrapType = "trap"

// completeGoods comes before the default looks, since a trap's and a trader's differ.
func (c *Campaign) completeGoods() {
	for _, item := range c.Items.All() {
		if item.Unknown != nil {
			c.Goods.Unknown = append(c.Goods.Unknown, item.ID)
		}
	}
	for _, event := range c.Events.All() {
		if event.Trap != nil {
			c.Goods.Traps, event.Hidden, event.Forced = true, true, true
			if !c.Sprites.Has(TrapType) {
				// In scripts/std it would change the digest of every campaign, and so unsettle their saves.
				c.Sprites.Add(&Sprite{Def: Def{ID: TrapType, Standard: true}, Pixels: Rows{".*..*..*.", ".*..*..*.", "+++++++++"}, Art: Rows{"^^^^^"}, Size: 20})
			}
			c.completeLook(&event.Look, cmp.Or(c.Glyphs[TrapType], "^"), 0xe07058, event.ID, TrapType)
		}
	}
	for _, creature := range c.Creatures.All() {
		if creature.Trades() {
			c.Goods.Traders, creature.Talk = true, cmp.Or(creature.Talk, &Outcome{})
		}
	}
	if c.Goods.Traders && !c.Events.Has(Counter) {
		c.Events.Add(&Event{Def: Def{ID: Counter, Standard: true}, Scene: Scene{Outcome: Outcome{Path: "event " + Counter}, Trades: true}, Weight: 1})
	}
}

// Disguise is all that can be told of an item by a look, under the id and name that go with the look.
func (c *Campaign) Disguise(item *Item, look *Disguise, id, name string) *Item {
	seeming := &Item{
		Def: Def{ID: id, Name: name, Text: look.Text}, Look: look.Look, Disguised: true,
		Type: item.Type, Weight: item.Weight, Fixed: item.Fixed, Scenery: item.Scenery, Container: item.Container, Physics: item.Physics,
	}
	c.completeItem(seeming)
	return seeming
}

// Lookalikes lists the items of a type that have a disguise.
func (c *Campaign) Lookalikes(typeOf string) (items []*Item) {
	for _, id := range c.Goods.Unknown {
		items = append(items, c.Items.Get(id))
	}
	return slices.DeleteFunc(items, func(item *Item) bool { return item.Type != typeOf })
}
