package script

import (
	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/campaign"
	"gloam/core/internal/condition"
	"gloam/core/internal/rules/fight"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
)

// fighterMethods are those that members and creatures have alike.
func fighterMethods() []*Member {
	touch := func(c call, o campaign.Outcome) {
		if c.member != nil {
			c.g.Fights.Touch(&o, c.member)
		} else {
			c.g.Fights.TouchCreature(&o, c.creature())
		}
	}
	return []*Member{
		command("wound", "amount: integer|string", "Takes health, less what armour stops, and says so. It may kill.",
			func(c call) { touch(c, campaign.Outcome{Wound: campaign.Fixed(c.amount(1))}) }),
		command("inflict", "condition: string, turns?: integer", "Gives a dose of a condition, unless they are immune.",
			func(c call) {
				touch(c, campaign.Outcome{Inflict: campaign.Names{c.text(1)}, Lasts: max(c.intOr(2, 0), 0)})
			}),
		command("cure", "condition: string", "Ends a condition.", func(c call) { touch(c, campaign.Outcome{Cure: campaign.Names{c.text(1)}}) }),
		query("turns_of", "condition: string", "integer|nil", "The turns that a condition has left, which are very many if it lasts until cured; nil without it.", func(c call) any {
			id, turns := world.Need(c.g.World, "condition", &c.g.Campaign().Conditions, c.text(1)).ID, 0
			if c.member != nil {
				turns = condition.OfMember(c.member).Turns(id)
			} else if c.thing != nil && c.thing.Creature != nil {
				turns = condition.OfCreature(c.thing).Turns(id)
			}
			if turns == 0 {
				return nil
			}
			return turns
		}),
	}
}

func rankFields() []*Member {
	return []*Member{
		field("position", "\"front\"|\"back\"|nil", "Their rank, in a campaign that has ranks.", func(c call) any { return textOrNil(fight.Position(c.g.World, c.member)) }).
			setBy(func(c call, value lua.LValue) {
				rank := c.asText(value)
				if rank != fight.Front && rank != fight.Back {
					c.want(`"front" or "back"`, value)
				}
				c.member.Back = rank == fight.Back
			}),
	}
}

func creatureFighting() []*Member {
	return []*Member{
		field("winding_up", "boolean", "Whether a creature has committed itself to a blow or a trick.", func(c call) any {
			return c.thing.Creature != nil && c.thing.Signal != nil && c.thing.Signal.Act != state.ActOwn
		}),
		command("push", "cells: integer", "Drives a creature back from the party, or with a negative number pulls it.",
			func(c call) {
				c.g.Fights.Pushes.Push(c.mover(), min(max(c.int(1), -campaign.MaxBoardSide), campaign.MaxBoardSide))
			}),
	}
}

func groundMethods() []*Member {
	return []*Member{
		command("lay", "tile: string, row: integer, col: integer, radius?: integer",
			"Lays terrain on the open floor round a cell of the board in play, as a blow's leaves does.", func(c call) {
				const widest = 16
				l := c.g.NeedLevel()
				if l.ID != c.boardID {
					c.g.Fail("lay works only on the board in play, and not on %q", c.boardID)
				}
				c.g.Cells.NeedOn(l.Size(), c.cell(2))
				c.chargeForSearch()
				c.g.Fights.Ground.Lay(l.Spread(&c.g.Cells.Search, c.cell(2), min(c.intOr(4, 0), widest)), c.text(1))
			}),
	}
}
