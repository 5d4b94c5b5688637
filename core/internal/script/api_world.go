package script

import (
	"maps"
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
)

func worldMethods() []*Member {
	return append(fictionFields(), []*Member{
		change("give", "item: string, count?: integer", "Thing|nil", "Gives the party items, and returns the stack.",
			func(c call) any { return c.g.Things.Give(c.text(1), c.intOr(2, 1)) }),
		change("take", "item: string, count?: integer", "integer", "Takes items from the party without a word, and returns how many it had.",
			func(c call) any { return c.g.Things.TakeAway(c.text(1), c.intOr(2, 1)) }),
		query("has", "item: string, count?: integer", "boolean", "Whether the party carries an item, or so many of it.",
			func(c call) any { return c.carried() >= c.intOr(2, 1) }),
		query("count", "item: string", "integer", "How many of an item the party carries.", func(c call) any { return c.carried() }),
		query("find", "id: string", "Thing|nil", "The first creature, item or placed event with this id: carried, on this board, or on another. See Versions for a room that is not made yet.", find),
		query("anyone", "id: string", "Member|nil", "The first member with this skill, quirk, race or calling.", func(c call) any {
			party := c.state().Party
			if index := slices.IndexFunc(party, func(m *state.Member) bool { return c.memberHas(m, c.text(1)) }); index >= 0 {
				return party[index]
			}
			return nil
		}),
		change("join", "who?: Recruit", "Member", "Someone joins the party.", func(c call) any {
			m := c.g.Party.Recruit(c.recruit())
			c.g.Party.Join(m)
			return m
		}),
		change("offer", "who?: Recruit", "Member", "Adds someone to the roster, in on_roster.", func(c call) any { return c.g.Setup.Enlist(c.recruit()) }),
		change("spawn", "id: string, row?: integer, col?: integer", "Thing|nil",
			"Makes a creature, item or event on this board: at the nearest free cell to a place, or else out of sight. nil if there is no room.",
			func(c call) any {
				c.chargeForSearch()
				return c.g.Things.Spawn(c.text(1), c.cellOrNil(2))
			}),
		command("move_to", "row: integer, col: integer", "Puts the party on a cell, without setting off what is there. Leaving it inside a wall is an error.", func(c call) {
			c.chargeForSearch()
			var by campaign.Pos
			by.File, by.Line = c.r.vm.Where(c.L)
			c.g.Travel.Teleport(c.cell(1), by)
		}),
		query("get_board", "id: string", "Board", "A board by its id. Reaching into one that nobody has been on makes it.", func(c call) any {
			return state.BoardHandle(world.NeedID(c.g.World, "board", &c.g.Campaign().Boards, c.text(1)))
		}),
		query("visited", "board: string", "boolean", "Whether the party has been on a board.", func(c call) any {
			return c.g.Visited(world.NeedID(c.g.World, "board", &c.g.Campaign().Boards, c.text(1)))
		}),
		change("roll", "dice: string", "integer", "Rolls dice such as \"2d6+1\".", func(c call) any { return c.amount(1) }),
		change("chance", "percent: integer", "boolean", "true so many times in a hundred.", func(c call) any { return c.dice().Chance(c.int(1)) }),
		change("pick", "list: any[]", "any", "One of a list, at random; nil if it is empty.", pick),
	}...)
}

// chargeForSearch makes a script pay for work that may cover the whole board.
func (c call) chargeForSearch() {
	if level := c.g.Level(); level != nil {
		c.r.vm.Charge(len(level.Cells), 512)
	}
}

// thingsPerStep is how many things a search passes in one of the sandbox's steps.
const thingsPerStep = 16

func (c call) carried() int {
	return c.g.Places.Count(world.NeedID(c.g.World, "item", &c.g.Campaign().Items, c.text(1)))
}

func (c call) recruit() (who campaign.Recruit) {
	c.r.vm.Charge(2000+20*len(c.state().Party), 8192)
	if c.has(1) {
		c.decode(c.arg(1), &who)
	}
	return who
}

func find(c call) any {
	st, id := c.state(), c.text(1)
	c.g.KindOf(id)
	c.r.vm.Walk(len(st.Boards))
	lists := [][]*state.Entity{st.Inventory}
	if level := c.g.Level(); level != nil {
		lists = append(lists, level.Entities)
	}
	for _, board := range slices.Sorted(maps.Keys(st.Boards)) {
		lists = append(lists, st.Boards[board].Entities)
	}
	for _, list := range lists {
		if found := c.firstWithID(list, id); found != nil {
			return found
		}
	}
	return c.g.Travel.Unmade(id)
}

// firstWithID pays for the things that it passes.
func (c call) firstWithID(things []*state.Entity, id string) *state.Entity {
	for i, e := range things {
		if i%thingsPerStep == 0 {
			c.r.vm.Walk(1)
		}
		if e.Def == id {
			return e
		}
		if inside := c.firstWithID(e.Contents, id); inside != nil {
			return inside
		}
	}
	return nil
}
