// Package level builds boards, and indexes the one in play: its terrain, who
// stands where, and what can be seen.
package level

import (
	"fmt"
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// Level is a board with what can be worked out from it. Entities and tiles must
// be changed through it, to keep that in step.
type Level struct {
	*state.Board
	Def      *campaign.Board
	campaign *campaign.Campaign
	tiles    []*campaign.Tile
	opaque   []bool
	standing []*state.Entity
	// shared is true once two creatures have stood on one cell.
	shared bool
	// lying counts the items and events on each cell.
	lying []uint16
	// creatures is part of Entities, in its order, so that a turn need not look at the rest.
	creatures []*state.Entity
	blocks    []block
	// unseen holds what the party has yet to see, and is in no block.
	unseen []*state.Entity
	// order numbers the entities as they were added, which is their order in Entities.
	order map[*state.Entity]int
	added int
	vision
}

// Open indexes a board, all of whose ids must be declared.
func Open(c *campaign.Campaign, board *state.Board) *Level {
	cells := len(board.Cells)
	l := &Level{
		Board: board, Def: c.Boards.Get(board.ID), campaign: c,
		opaque: make([]bool, cells), standing: make([]*state.Entity, cells), lying: make([]uint16, cells),
		blocks: make([]block, blocksAlong(board.Width)*blocksAlong(board.Height)), order: make(map[*state.Entity]int, len(board.Entities)),
	}
	for _, id := range board.Tiles {
		l.tiles = append(l.tiles, c.Tiles.Get(id))
	}
	for i := range cells {
		l.opaque[i] = l.TileAt(i).Opaque
	}
	for _, entity := range board.Entities {
		l.index(entity)
	}
	l.vision = vision{flags: make([]uint8, cells), staleLight: true}
	return l
}

// IsRoom reports whether the board has no grid.
func (l *Level) IsRoom() bool { return l.Width == 0 }

// Contains reports whether a cell is on the board.
func (l *Level) Contains(p grid.Point) bool { return l.Size().Contains(p) }

// Index numbers a cell, row by row.
func (l *Level) Index(p grid.Point) int { return p.Row*l.Width + p.Col }

// TileAt returns the terrain of a cell, by index.
func (l *Level) TileAt(index int) *campaign.Tile { return l.tiles[l.Cells[index]-state.FirstTile] }

// Tile returns the terrain of a cell, or nil off the board.
func (l *Level) Tile(p grid.Point) *campaign.Tile {
	if !l.Contains(p) {
		return nil
	}
	return l.TileAt(l.Index(p))
}

// Remembered returns a cell's terrain as last seen, or nil if it never was.
func (l *Level) Remembered(index int) *campaign.Tile {
	if l.Memory[index] == state.Unseen {
		return nil
	}
	return l.tiles[l.Memory[index]-state.FirstTile]
}

// SetTile changes a cell's terrain.
func (l *Level) SetTile(p grid.Point, tile *campaign.Tile) error {
	if !l.Contains(p) {
		return fmt.Errorf("row %d, column %d is off the board", p.Row, p.Col)
	}
	code, err := tileCode(l.Board, tile.ID)
	if err != nil {
		return err
	}
	if len(l.tiles) < len(l.Tiles) {
		l.tiles = append(l.tiles, tile)
	}
	l.Cells[l.Index(p)] = code
	l.setOpaque(l.Index(p), tile.Opaque)
	return nil
}

func tileCode(board *state.Board, id string) (byte, error) {
	index := slices.Index(board.Tiles, id)
	if index < 0 {
		if index = len(board.Tiles); index == state.MaxTiles {
			return 0, fmt.Errorf("a board can have at most %d kinds of tile", state.MaxTiles)
		}
		board.Tiles = append(board.Tiles, id)
	}
	return byte(state.FirstTile + index), nil
}

// Body is the size of an entity.
func (l *Level) Body(e *state.Entity) grid.Size {
	if e.Kind == view.KindCreature {
		return l.campaign.Creatures.Of(e).Body
	}
	return oneCell
}

var oneCell = grid.Size{Width: 1, Height: 1}

// Gap is the steps from a cell to the nearest cell of an entity. In a room,
// everything is one step away.
func (l *Level) Gap(from grid.Point, e *state.Entity) int {
	if l.IsRoom() {
		return 1
	}
	return Gap(from, e.Pos, l.Body(e))
}

// Gap is the steps from a cell to the nearest cell of a body.
func Gap(from, corner grid.Point, body grid.Size) int {
	return from.Distance(Nearest(from, corner, body))
}

// Nearest is the cell of a body that is nearest to a cell.
func Nearest(from, corner grid.Point, body grid.Size) grid.Point {
	return grid.Point{
		Row: min(max(from.Row, corner.Row), corner.Row+body.Height-1),
		Col: min(max(from.Col, corner.Col), corner.Col+body.Width-1),
	}
}
