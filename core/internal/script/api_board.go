package script

import (
	"slices"
	"sort"

	"gloam/core/internal/level"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

func (c call) board() *state.Board { return c.g.Travel.Board(c.boardID) }

// level indexes the board, which costs its whole area unless it is the one in play.
func (c call) level() *level.Level {
	if current := c.g.Level(); current != nil && current.ID == c.boardID {
		return current
	}
	board := c.board()
	c.r.vm.Charge(len(board.Cells), 0)
	return level.Open(c.g.Campaign(), board)
}

func boardMembers() []*Member {
	list := func(name string, kind view.Kind) *Member {
		return query(name, "id?: string", "Thing[]", "Its "+name+", or those with one id.", func(c call) any {
			id := c.textOr(1, "")
			if id != "" {
				c.g.KindOf(id)
			}
			c.r.vm.Walk(len(c.board().Entities) / thingsPerStep)
			var found []*state.Entity
			for _, e := range c.board().Entities {
				if e.Kind == kind && (id == "" || e.Def == id) {
					found = append(found, e)
				}
			}
			return state.ListOf(found)
		})
	}
	return []*Member{
		field("id", "string", "Its id.", func(c call) any { return c.boardID }),
		field("kind", "\"board\"", "Tells a board from a thing.", func(call) any { return "board" }),
		field("name", "string", "Its name.", func(c call) any { return world.Need(c.g.World, "board", &c.g.Campaign().Boards, c.boardID).Name }),
		field("width", "integer", "Its width; 0 for a room.", func(c call) any { return c.board().Width }),
		field("height", "integer", "Its height.", func(c call) any { return c.board().Height }),
		field("visits", "integer", "How often the party has arrived.", func(c call) any { return c.board().Visits }),
		field("vars", "table<string, any>", "Its own variables.", func(c call) any { return c.r.ownVars(&c.board().Vars) }),
		list("creatures", view.KindCreature), list("items", view.KindItem), list("events", view.KindEvent),
		query("nearest", "id: string, row: integer, col: integer, count?: integer", "Thing[]",
			"The things with this id that are nearest to a cell, were there no walls, the nearest first: one, or up to 100.", nearest),
		query("at", "row: integer, col: integer", "Thing[]", "The items and events on a cell, and then the creature.", func(c call) any {
			l := c.level()
			things := l.Lying(c.cell(1))
			if creature := l.CreatureAt(c.cell(1)); creature != nil {
				things = append(things, creature)
			}
			return state.ListOf(things)
		}),
		query("tile", "row: integer, col: integer", "string|nil", "A cell's tile; nil off the board.", func(c call) any {
			if tile := c.level().Tile(c.cell(1)); tile != nil {
				return tile.ID
			}
			return nil
		}).terrainOnly(),
		query("is_open", "row: integer, col: integer", "boolean", "Whether a cell is on the board and not solid.", func(c call) any {
			tile := c.level().Tile(c.cell(1))
			return tile != nil && !tile.Solid
		}).terrainOnly(),
		query("cells", "tile: string", "{ row: integer, col: integer }[]", "Every cell with this tile.", cellsOf),
		query("path", "row: integer, col: integer, to_row: integer, to_col: integer", "string[]|nil",
			"The directions of a shortest walk between two cells, past creatures; nil if there is none.", shortestWalk).terrainOnly(),
		command("set_tile", "row: integer, col: integer, tile: string", "Changes a cell, whoever stands there.", func(c call) {
			c.g.Cells.SetTile(c.level(), c.cell(1), c.text(3))
		}),
		command("reveal", "", "Puts all of its terrain on the party's map.", func(c call) {
			c.r.vm.Charge(len(c.board().Cells), 0)
			c.level().Reveal()
		}),
		command("rebuild", "", "Throws it away, to be made afresh and differently. If it is in play, the party starts it again.", func(c call) {
			c.r.vm.Charge(20*len(c.board().Cells), 0)
			c.g.Travel.Rebuild(c.boardID)
		}),
	}
}

func nearest(c call) any {
	const most = 100
	id, from, count := c.text(1), c.cell(2), c.intOr(4, 1)
	if c.g.KindOf(id); count < 1 || count > most {
		c.want("a count from 1 to 100", c.arg(4))
	}
	things := c.board().Entities
	c.r.vm.Walk(len(things))
	var found []*state.Entity
	for _, e := range things {
		if e.Def != id {
			continue
		}
		// Of two as near, the one that the board lists first stays first.
		place, gap := len(found), from.Distance(e.Pos)
		if place == count && gap >= from.Distance(found[place-1].Pos) {
			continue
		}
		place = sort.Search(place, func(i int) bool { return from.Distance(found[i].Pos) > gap })
		found = slices.Insert(found[:min(len(found), count-1)], place, e)
	}
	return state.ListOf(found)
}

func cellsOf(c call) any {
	l, tile := c.level(), world.Need(c.g.World, "tile", &c.g.Campaign().Tiles, c.text(1))
	c.r.vm.Charge(len(l.Cells), 0)
	var cells []state.Value
	for index := range l.Cells {
		if l.TileAt(index) == tile {
			at := l.Size().At(index)
			cells = append(cells, &state.Table{Pairs: []state.Pair{{Key: "col", Value: float64(at.Col)}, {Key: "row", Value: float64(at.Row)}}})
			c.r.vm.ChargeTable(2)
		}
	}
	// A script often picks only a few from hundreds.
	c.r.vm.ChargeTable(len(cells))
	return c.r.lend(&state.Table{List: cells})
}

func shortestWalk(c call) any {
	l, from, to := c.level(), c.cell(1), c.cell(3)
	if !l.Contains(from) || !l.Contains(to) {
		return nil
	}
	steps := []string{}
	if from == to {
		return state.ListOf(steps)
	}
	search, goal, looked := &c.r.search, l.Index(to), 0
	found := search.Flood(l.Size(), from, 0, func(index int) bool {
		looked++
		return !l.TileAt(index).Solid
	}, func(index int) bool { return index == goal })
	if c.r.vm.Charge(looked, 0); found < 0 {
		return nil
	}
	for _, direction := range search.Path(goal) {
		steps = append(steps, direction.String())
	}
	return state.ListOf(steps)
}
