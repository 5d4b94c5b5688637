package script

import (
	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// goodsMembers are for unknown items and traders.
func goodsMembers() []*Member {
	trader := func(c call) *state.Entity {
		if e := c.creature(); !c.g.Creature(e).Trades() {
			c.g.Fail("the creature %q is no trader: it needs stock or buys", e.Def)
		}
		world.Need(c.g.World, "item", &c.g.Campaign().Items, c.text(1))
		return c.thing
	}
	return []*Member{
		field("identified", "boolean", "false for an item of a kind that is still unknown. Assigning true identifies the kind, and says so.", func(c call) any {
			return c.thing.Kind != view.KindItem || !c.g.Kinds.Unknown(c.g.Item(c.thing))
		}).setBy(func(c call, value lua.LValue) {
			if value != lua.LTrue {
				c.want("true", value)
			} else if c.thing.Kind == view.KindItem {
				c.g.Kinds.Identify(c.thing.Def)
			}
		}),
		field("price", "integer|nil", "An item's price, if it has one.", func(c call) any {
			if c.thing.Kind != view.KindItem || c.g.Item(c.thing).Price == 0 {
				return nil
			}
			return c.g.Item(c.thing).Price
		}),
		command("restock", "item: string, change: integer", "Gives a trader more of an item to sell, or with a negative number fewer.", func(c call) {
			c.g.Trade.Restock(trader(c), c.text(1), c.int(2))
		}),
	}
}
