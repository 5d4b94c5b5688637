package level

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/state"
)

// Terrains lists the kinds of tile that the board has had. The list is the level's own.
func (l *Level) Terrains() []*campaign.Tile { return l.tiles }

// Stops reports whether a cell stops whatever flies.
func (l *Level) Stops(at grid.Point) bool {
	tile := l.Tile(at)
	return tile == nil || tile.Opaque && tile.Solid || tile.Cover
}

// Ray lists the cells on the way from one cell through another, for some steps or until
// something stops it. early is as for grid.Along.
func (l *Level) Ray(from, through grid.Point, steps int, early bool) (cells []grid.Point) {
	for from != through {
		at := grid.Along(from, through, len(cells)+1, early)
		if from.Distance(at) > steps || l.Stops(at) {
			break
		}
		cells = append(cells, at)
	}
	return cells
}

// Spread lists the cells within some steps of one, going round what stops a blast.
func (l *Level) Spread(search *grid.Search, centre grid.Point, radius int) []grid.Point {
	cells := []grid.Point{centre}
	if radius > 0 {
		search.Flood(l.Size(), centre, radius, func(index int) bool {
			at := l.Size().At(index)
			if l.Stops(at) {
				return false
			}
			cells = append(cells, at)
			return true
		}, nil)
	}
	return cells
}

// CellsOf lists the cells that have a tile.
func (l *Level) CellsOf(tile string) (cells []grid.Point) {
	code := slices.Index(l.Tiles, tile)
	for index := 0; code >= 0 && index < len(l.Cells); index++ {
		if int(l.Cells[index]-state.FirstTile) == code {
			cells = append(cells, l.Size().At(index))
		}
	}
	return cells
}
