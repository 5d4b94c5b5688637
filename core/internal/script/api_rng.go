package script

import (
	"gloam/core/internal/campaign"
	"gloam/core/internal/mapgen"
	"gloam/core/internal/sandbox"
	"gloam/core/internal/state"
)

func rngMethods() []*Member {
	return []*Member{
		query("int", "low: integer, high: integer", "integer", "A whole number from low to high.", func(c call) any {
			if c.int(1) > c.int(2) {
				c.g.Fail("int needs low no greater than high, not %d and %d", c.int(1), c.int(2))
			}
			return c.dice().Range(c.int(1), c.int(2))
		}),
		query("roll", "dice: string", "integer", "Rolls dice such as \"2d6+1\".", func(c call) any { return c.amount(1) }),
		query("chance", "percent: integer", "boolean", "true so many times in a hundred.", func(c call) any { return c.dice().Chance(c.int(1)) }),
		query("pick", "list: any[]", "any", "One of a list; nil if it is empty.", pick),
		query("shuffle", "list: any[]", "any[]", "Shuffles a list in place, and returns it.", func(c call) any {
			items, table := c.list(1), c.table(1)
			c.dice().Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
			for i, item := range items {
				table.RawSetInt(i+1, item)
			}
			return table
		}),
		query("generate", "generator: Generator", "string[][]",
			"A grid from a built-in generator, for a script to change and return: a list of rows, each a list of \"#\" and \".\".", generate),
	}
}

func pick(c call) any {
	list := c.lazyTable(1)
	if items := sandbox.LazyLength(list); items > 0 {
		return sandbox.Item(list, 1+c.dice().Intn(items))
	}
	return nil
}

func generate(c call) any {
	var generator campaign.Generator
	c.decode(c.arg(1), &generator)
	c.r.vm.Charge(10*generator.Width*generator.Height, 0)
	layout, err := mapgen.Generate(mapgen.Spec{
		Kind: generator.Kind.Plain, Width: generator.Width, Height: generator.Height, Walls: generator.Walls, Loops: generator.Loops,
	}, c.dice())
	if err != nil {
		c.g.Fail("%v", err)
	}
	rows := make([]*state.Table, layout.Height)
	for row := range rows {
		rows[row] = &state.Table{List: make([]state.Value, layout.Width)}
		for col := range layout.Width {
			if rows[row].List[col] = "#"; layout.Floor[row*layout.Width+col] {
				rows[row].List[col] = "."
			}
		}
	}
	return state.ListOf(rows)
}
