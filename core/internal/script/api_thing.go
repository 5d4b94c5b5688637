package script

import (
	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/condition"
	"gloam/core/internal/grid"
	"gloam/core/internal/sandbox"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

func thingFields() []*Member {
	flag := func(name, doc string, of func(*state.Entity) *bool) *Member {
		return field(name, "boolean", doc, func(c call) any { return *of(c.thing) }).
			setBy(func(c call, value lua.LValue) { *of(c.thing) = lua.LVAsBool(value) })
	}
	return append([]*Member{
		field("exists", "boolean", "false once it is gone.", func(c call) any { return c.thing != nil && !c.thing.Removed }),
		field("id", "string", "Its definition's id.", func(c call) any { return c.thing.Def }),
		field("kind", "\"creature\"|\"item\"|\"event\"", "What it is.", func(c call) any { return string(c.thing.Kind) }),
		field("type", "string|nil", "A creature's or an item's type.", func(c call) any {
			_, _, typeOf := c.g.Def(c.thing)
			return textOrNil(typeOf)
		}),
		field("name", "string", "What the player calls it.", func(c call) any { return c.g.Noun(c.thing).Name }).
			setBy(func(c call, value lua.LValue) { c.thing.Name = text.OneLine(c.asText(value)) }),
		field("the", "string", "Its name with \"the\", unless it is a proper name.", func(c call) any { return c.g.Words(tell.Of("the", c.g.Noun(c.thing))) }),
		field("a", "string", "Its name with \"a\" or \"an\", or with its count.", func(c call) any { return c.g.Words(tell.Of("some", c.g.Noun(c.thing))) }),
		field("vars", "table<string, any>", "Its own variables.", func(c call) any { return c.r.ownVars(&c.thing.Vars) }),
		field("board", "Board|nil", "The board that it is on; nil if it is carried.", func(c call) any {
			if board := c.g.Places.BoardOf(c.thing); board != nil {
				return state.BoardHandle(board.ID)
			}
			return nil
		}),
		field("row", "integer", "Its row; for a large creature, that of its top left.", func(c call) any { return c.thing.Pos.Row }),
		field("col", "integer", "Its column.", func(c call) any { return c.thing.Pos.Col }),
		field("width", "integer", "Its width in cells.", func(c call) any { return c.g.NeedLevel().Body(c.thing).Width }),
		field("height", "integer", "Its height in cells.", func(c call) any { return c.g.NeedLevel().Body(c.thing).Height }),
		field("distance", "integer", "Steps from the party to its nearest cell, were nothing in the way.",
			func(c call) any { return c.g.NeedLevel().Gap(c.state().Pos, c.thing) }),
		field("visible", "boolean", "Whether the party can see it.", func(c call) any { return c.g.Places.Here(c.thing) && c.g.Sight.Sees(c.thing) }),
		field("count", "integer", "How many are in an item's stack.", func(c call) any { return max(c.thing.Count, 1) }),
		field("carried", "boolean", "Whether the party has it.", func(c call) any { return c.g.Places.IsCarried(c.thing) }),
		field("holder", "Member|nil", "Who has it equipped.", func(c call) any { return c.g.Find(c.thing.Holder) }),
		field("contents", "Thing[]", "What it holds.", func(c call) any { return state.ListOf(c.thing.Contents) }),
		flag("closed", "Whether it is closed.", func(e *state.Entity) *bool { return &e.Closed }),
		flag("locked", "Whether it is locked.", func(e *state.Entity) *bool { return &e.Locked }),
		flag("visited", "Whether an event has been opened, or a creature talked to.", func(e *state.Entity) *bool { return &e.Visited }),
	}, append(relationFields(), creatureFields()...)...)
}

// creatureFields are nil for what is not a creature.
func creatureFields() []*Member {
	of := func(name, kind, doc string, get func(call, *state.Creature) any) *Member {
		return field(name, kind, doc, func(c call) any {
			if c.thing.Creature == nil {
				return nil
			}
			return get(c, c.thing.Creature)
		})
	}
	turns := func(kind *condition.Kind, doc string) *Member {
		return of(kind.ID, "integer", doc, func(c call, _ *state.Creature) any { return condition.OfCreature(c.thing).Turns(kind.ID) }).
			setBy(func(c call, value lua.LValue) { condition.OfCreature(c.creature()).Put(kind, c.asInt(value)) })
	}
	return []*Member{
		of("hp", "integer", "A creature's health. Assigning it never kills.", func(_ call, e *state.Creature) any { return e.HP }).
			setBy(func(c call, value lua.LValue) { c.creature().HP = min(max(c.asInt(value), 1), c.creature().MaxHP) }),
		of("max_hp", "integer", "Its full health.", func(_ call, e *state.Creature) any { return e.MaxHP }).
			setBy(func(c call, value lua.LValue) {
				e := c.creature()
				e.MaxHP = max(c.asInt(value), 1)
				e.HP = min(e.HP, e.MaxHP)
			}),
		of("hostile", "boolean", "Whether it fights the party.", func(_ call, e *state.Creature) any { return e.Hostile }).
			setBy(func(c call, value lua.LValue) { c.creature().Hostile = lua.LVAsBool(value) }),
		of("phase", "integer", "1 at first, and one more for each of its phases that has begun.", func(_ call, e *state.Creature) any { return e.Phase + 1 }),
		of("sees_party", "boolean", "Whether it can see the party.", func(c call, _ *state.Creature) any {
			return c.g.Places.Here(c.thing) && c.g.Fights.Creatures.Notices(c.thing)
		}),
		of("stats", "table<string, integer>", "A copy of its stats.", func(_ call, e *state.Creature) any { return numbersOf(e.Stats) }),
		of("alert", "integer", "Turns for which it will go on hunting unseen.", func(_ call, e *state.Creature) any { return e.Alert }).
			setBy(func(c call, value lua.LValue) { c.creature().Alert = max(c.asInt(value), 0) }),
		turns(condition.Stunned, "Turns for which it does nothing."),
		turns(condition.Charmed, "Turns for which it is on the party's side."),
	}
}

func (c call) creature() *state.Entity {
	if c.thing.Creature == nil {
		c.g.Fail("%s is for creatures, and %q is not one", c.name, c.thing.Def)
	}
	return c.thing
}

// mover is a creature of the board in play.
func (c call) mover() *state.Entity {
	if c.creature(); !c.g.Places.Here(c.thing) {
		c.g.Fail("%s works only on the board in play, and %q is elsewhere", c.name, c.thing.Def)
	}
	return c.thing
}

func thingMethods() []*Member {
	move := func(name, params, doc string, do func(call, *state.Entity) bool) *Member {
		return change(name, params, "boolean", doc+" Returns whether it could.", func(c call) any {
			c.chargeForSearch()
			return do(c, c.mover())
		})
	}
	return []*Member{
		move("step", "direction: string", "Moves a creature one cell, never through a wall or another.",
			func(c call, e *state.Entity) bool { return c.g.Fights.Creatures.Step(e, c.asDirection(c.arg(1))) }),
		move("step_to", "row: integer, col: integer", "Moves it one cell on the way to a place.",
			func(c call, e *state.Entity) bool { return c.g.Fights.Creatures.StepToward(e, c.cell(1), 0) }),
		move("approach", "", "Moves it one cell toward the party.", func(c call, e *state.Entity) bool { return c.g.Fights.Creatures.StepTowardParty(e) }),
		move("retreat", "", "Moves it one cell away from the party.", func(c call, e *state.Entity) bool { return c.g.Fights.Creatures.StepAway(e) }),
		move("wander", "", "Moves it one cell at random.", func(c call, e *state.Entity) bool { return c.g.Fights.Creatures.Wander(e) }),
		move("attack", "", "Has it strike the party at once, if in range.", func(c call, e *state.Entity) bool { return c.g.Fights.Creatures.Provoke(e) }),
		command("signal", "attack: { cells: integer[][], damage: integer|string, all?: boolean, hit?: string, miss?: string }",
			"Announces an attack on cells, each { row, col }, which lands in place of its next turn. With all, it strikes every member.", signal),
		command("hurt", "amount: integer|string", "Takes a creature's health, without a word. It may be defeated.",
			func(c call) { c.g.Fights.Damage(c.creature(), max(c.amount(1), 0)) }),
		command("heal", "amount: integer|string", "Gives a creature health, without a word.", func(c call) {
			e := c.creature()
			e.HP = min(e.HP+max(c.amount(1), 0), e.MaxHP)
		}),
		command("remove", "", "Takes it out of the game.", func(c call) { c.g.Places.Remove(c.thing) }),
		command("move_to", "row: integer, col: integer", "Puts it on a cell of the board in play, even a wall, or one that another holds.",
			func(c call) { c.g.Things.Place(c.thing, c.g.NeedLevel().Board, new(c.cell(1))) }),
		command("put", "where: Board|Thing|\"inventory\", relation?: "+relationType,
			"Puts it on a board or in a room (by the party, if there), in or on an item, in a creature's hands, or in the inventory.", put),
	}
}

func put(c call) {
	where := c.bound(1)
	switch {
	case where.boardID != "":
		c.g.Things.Place(c.thing, c.g.Travel.Board(where.boardID), nil)
	case c.thing.Kind != view.KindItem:
		c.want("a board, for what is not an item", c.arg(1))
	case (where.thing == nil || where.thing.Kind == view.KindEvent || where.thing.Removed) && c.arg(1) != lua.LString("inventory"):
		c.want(`a board, an item, a creature or "inventory"`, c.arg(1))
	case where.thing != nil && c.has(2):
		c.g.Things.PutWith(c.thing, where.thing, c.relation(2))
	default:
		c.g.Things.PutInside(c.thing, where.thing)
	}
}

func signal(c call) {
	attack := c.table(1)
	cells, isList := attack.RawGetString("cells").(*lua.LTable)
	if !isList {
		c.want("cells, a list of { row, col }", attack.RawGetString("cells"))
	}
	made := state.Signal{Damage: c.asAmount(attack.RawGetString("damage")), All: lua.LVAsBool(attack.RawGetString("all"))}
	c.r.vm.Charge(10*sandbox.Length(cells), 0)
	sandbox.Each(cells, func(_, value lua.LValue) {
		cell, isPair := value.(*lua.LTable)
		if !isPair {
			c.want("each cell as { row, col }", value)
		}
		row, col := sandbox.Fill(cell).RawGetInt(1), cell.RawGetInt(2)
		if row == lua.LNil {
			row, col = cell.RawGetString("row"), cell.RawGetString("col")
		}
		made.Cells = append(made.Cells, grid.Point{Row: c.asInt(row), Col: c.asInt(col)})
	})
	for name, words := range map[string]*string{"hit": &made.Hit, "miss": &made.Miss} {
		if given, isText := attack.RawGetString(name).(lua.LString); isText {
			*words = text.OneLine(string(given))
		}
	}
	c.g.Fights.Signal(c.mover(), made)
}
