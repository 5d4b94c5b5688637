package lint

import (
	"slices"
	"unicode/utf8"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/level"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// Bounds on trying boards out, so that checking stays quick. The rules refuse a
// board that cannot be made in any case.
const (
	mostCellsBuilt = 1 << 20
	mostCellsRead  = 1 << 24
	mostOfAKind    = 10_000
)

func (c *checker) checkBoard(board *campaign.Board) {
	before := len(c.problems)
	c.checkShape(board)
	c.checkLegend(board)
	for _, place := range board.Place {
		if place.ID == "" {
			c.fail(place.Pos, `this place names nothing: { "id", at = "far" }`)
		}
	}
	for _, tile := range keys(board.Terrain) {
		if share := board.Terrain[tile]; share < 0 || share > 100 {
			c.fail(c.near(board.Pos, "terrain"), "terrain is a percentage from 0 to 100, so %s cannot be %d", tile, share)
		}
	}
	if floor := c.Tiles.Get(board.Floor); floor != nil && floor.Solid && !board.IsRoom() {
		c.fail(board.Pos, "the floor of %q is the solid tile %q, so the party would start in a wall", board.ID, floor.ID)
	}
	if board.Map.Rows != nil && c.cellsRead <= mostCellsRead {
		c.checkDrawing(board)
	}
	wanted := c.wanted(board)
	if !slices.ContainsFunc(c.problems[before:], func(p campaign.Problem) bool { return !p.Warning }) {
		c.tryBuilding(board, wanted)
	}
}

// checkShape finds fields that belong to another sort of board.
func (c *checker) checkShape(board *campaign.Board) {
	at := board.Pos
	switch {
	case board.Map.Rows != nil && board.Generate != nil:
		c.fail(at, "the board %q can have map or generate, but not both", board.ID)
	case board.IsRoom() && len(board.Legend)+len(board.Gates)+len(board.Terrain) > 0:
		c.fail(at, "the board %q has no map or generate, so it is a room, and can have links but no legend, gates or terrain", board.ID)
	case !board.IsRoom() && len(board.Links) > 0:
		c.fail(at, "the board %q has a grid, so it can have gates but no links", board.ID)
	case board.Map.Rows != nil && len(board.Gates) > 0:
		c.fail(at, `gates are for a generated board; draw one in the map of %q, with [">"] = { gate = "id" } in its legend`, board.ID)
	}
	for _, direction := range keys(board.Links) {
		if !slices.Contains(campaign.Directions(), direction) {
			c.fail(board.Links[direction].Pos, "%q is not a direction%s: there are %s",
				direction, c.hint(direction, campaign.Directions), text.List(campaign.Directions(), "and"))
		}
	}
	for _, way := range board.Ways {
		if way.To == "" {
			c.fail(way.Pos, `this way out names no board: { "id", key = "item" }`)
		}
	}
}

func (c *checker) checkLegend(board *campaign.Board) {
	for _, glyph := range keys(board.Legend) {
		entry := board.Legend[glyph]
		if entry.Gate != "" && entry.Key != board.Way(entry.Gate).Key {
			c.fail(entry.Pos, "the gates from %q to %q share one lock, so they need the same key", board.ID, entry.Gate)
		}
		tile := c.Tiles.Get(entry.Tile)
		switch {
		case utf8.RuneCountInString(glyph) != 1:
			c.fail(entry.Pos, "a legend's key must be one character, not %q", glyph)
		case entry.Gate != "" && (entry.Start || entry.Item+entry.Creature+entry.Event != ""):
			c.fail(entry.Pos, "a gate stands in the wall, so %q cannot also be the start or hold anything", glyph)
		case entry.Start && (tile != nil && tile.Solid || glyph == "#"):
			c.fail(entry.Pos, "the start is in a wall: %q is solid", glyph)
		case entry.Gate == "" && (entry.Key != "" || entry.When != nil || entry.OneWay || !entry.Blocked.Empty()):
			c.fail(entry.Pos, "key, when, blocked and one_way are for a gate, and %q has none", glyph)
		}
	}
}

// wanted lists what a board scatters, with dice at their mean and functions left out.
func (c *checker) wanted(board *campaign.Board) (things []level.Thing) {
	add := func(id, where string, count int) {
		kinds := c.matches([]string{"creature", "item", "event", "tile"}, id)
		switch {
		case len(kinds) == 0 || board.IsRoom() && kinds[0] == "item":
		case board.IsRoom() && kinds[0] == "tile":
			c.fail(board.Pos, "the room %q has no grid to put the tile %q on", board.ID, id)
		case count > mostOfAKind:
			c.fail(board.Pos, "at most %d of %q can be made at once, not %d", mostOfAKind, id, count)
		case len(things) < campaign.MaxBoardSide*campaign.MaxBoardSide:
			things = append(things, slices.Repeat([]level.Thing{{Kind: view.Kind(kinds[0]), ID: id, Where: where}}, max(count, 0))...)
		}
	}
	for _, place := range board.Place {
		add(place.ID, place.At, 1)
	}
	for _, scattered := range slices.Concat(board.Spawn.Entries, board.Contents.Entries) {
		add(scattered.ID, "anywhere", scattered.Amount.Roll.MeanTenths()/10)
	}
	return things
}

// tryBuilding makes the board once, which shows whether everything fits on it.
func (c *checker) tryBuilding(board *campaign.Board, wanted []level.Thing) {
	scripted := board.Generate != nil && board.Generate.Kind.Func != nil
	if board.IsRoom() || scripted || c.broken["board "+board.ID] || !c.Tiles.Has(board.Wall) || !c.Tiles.Has(board.Floor) || c.cellsBuilt > mostCellsBuilt {
		return
	}
	rng := dice.Derive(dice.Seed("1"), "board", board.ID)
	built, things, err := level.Build(c.Campaign, board, board.Map.Rows, wanted, &rng)
	if c.cellsBuilt += len(built.Cells) + len(wanted); err != nil {
		c.fail(board.Pos, "the board %q cannot be made: %v", board.ID, err)
	} else if board.Map.Rows != nil {
		c.checkFit(board, level.Open(c.Campaign, built), things)
	}
}
