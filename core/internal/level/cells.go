package level

import (
	"slices"

	"gloam/core/internal/grid"
	"gloam/core/internal/state"
)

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
