package level

import (
	"errors"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/state"
)

func gateTile(way *campaign.Gate) string {
	if way.Key != "" {
		return "locked_gate"
	}
	return "gate"
}

// AddGate puts a gate in the wall of a board that was made without it: where the
// map now draws it if that can be, and otherwise as far from the start as can be.
func (l *Level) AddGate(way *campaign.Gate) error {
	best, farthest := grid.Point{}, -1
	for index := range l.Cells {
		at := l.Size().At(index)
		if _, _, reachable := l.Inside(at); !reachable || l.TileAt(index).ID != l.Def.Wall {
			continue
		}
		if l.draws(at, way) {
			best, farthest = at, 0
			break
		}
		if distance := at.Distance(l.Start); distance > farthest {
			best, farthest = at, distance
		}
	}
	if farthest < 0 {
		return errors.New("there is no wall for the new gate to " + way.To)
	}
	l.Gates = append(l.Gates, state.Gate{At: best, To: way.To})
	if index := l.Index(best); l.Memory[index] != state.Unseen {
		defer func() { l.Memory[index] = l.Cells[index] }()
	}
	return l.SetTile(best, l.campaign.Tiles.Get(gateTile(way)))
}

// draws reports whether the board's map has a gate's glyph at a cell.
func (l *Level) draws(at grid.Point, way *campaign.Gate) bool {
	rows := l.Def.Map.Rows
	if at.Row >= len(rows) || at.Col >= len([]rune(rows[at.Row])) {
		return false
	}
	entry := l.Def.Legend[string([]rune(rows[at.Row])[at.Col])]
	return entry != nil && entry.Gate == way.To
}

// GateAt returns the gate in a cell, or nil.
func (l *Level) GateAt(p grid.Point) *state.Gate {
	for i := range l.Gates {
		if l.Gates[i].At == p {
			return &l.Gates[i]
		}
	}
	return nil
}

// Inside returns the open cell beside a gate, and the way that leads to it.
func (l *Level) Inside(gate grid.Point) (grid.Point, grid.Direction, bool) {
	for _, direction := range grid.Directions {
		if tile := l.Tile(gate.Step(direction)); tile != nil && !tile.Solid {
			return gate.Step(direction), direction, true
		}
	}
	return gate, grid.North, false
}
