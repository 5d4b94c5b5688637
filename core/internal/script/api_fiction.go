package script

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
)

// fictionFields are the game's, for the world of a parser game.
func fictionFields() []*Member {
	return []*Member{
		field("dark", "boolean", "Whether the party is in the dark, as it was last told.", func(c call) any { return c.state().Dark }),
		field("within", "Thing|nil", "What the party is in or on.", func(c call) any { return c.g.Places.Seat() }),
		field("score", "integer", "The points that outcomes' score has given.", func(c call) any { return c.state().Score() }),
		query("timer", "id: string", "integer|nil", "The turns until a timer goes off; nil unless it is running.", func(c call) any {
			if due, running := c.state().Timers[world.Need(c.g.World, "timer", &c.g.Campaign().Timers, c.text(1)).ID]; running {
				return due - c.state().Turn
			}
			return nil
		}),
	}
}

// relationFields are a thing's.
func relationFields() []*Member {
	return []*Member{
		field("parent", "Thing|nil", "The item or creature that holds it.", func(c call) any { return c.g.Places.Container(c.thing) }),
		field("relation", relationType+"|nil", "How its parent holds it. What a creature carries is in it.", func(c call) any {
			if c.g.Places.Container(c.thing) == nil {
				return nil
			}
			return c.thing.Relation.Word()
		}),
		field("worn", "boolean", "Whether a member or a creature is wearing it.", func(c call) any { return c.g.Things.Worn(c.thing) }),
		field("switched_on", "boolean", "Whether it is switched on, or alight.", func(c call) any { return c.thing.SwitchedOn }).
			setBy(func(c call, value lua.LValue) { c.thing.SwitchedOn = lua.LVAsBool(value) }),
		field("following", "boolean", "Whether a creature goes where the party goes.", func(c call) any { return c.thing.Creature != nil && c.thing.Following }).
			setBy(func(c call, value lua.LValue) { c.g.People.SetFollowing(c.creature(), lua.LVAsBool(value)) }),
	}
}

const relationType = `"in"|"on"|"under"|"worn"|"part"`

func (c call) relation(n int) state.Relation {
	all := []state.Relation{state.In, state.On, state.Under, state.WornBy, state.PartOf}
	at := slices.IndexFunc(all, func(r state.Relation) bool { return r.Word() == c.text(n) })
	if at < 0 {
		c.want("in, on, under, worn or part", c.arg(n))
	}
	return all[at]
}
