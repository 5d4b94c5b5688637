package level

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/state"
)

// farSight is how far off a lit cell can be seen.
const farSight = 16

const (
	inSight uint8 = 1 << iota
	wasInSight
)

type vision struct {
	flags []uint8
	// seen lists the cells flagged inSight, and before those flagged wasInSight.
	seen, before []int
	from         grid.Point
	// reach is the farthest that any cell in seen can be, and far the farthest that any is in line.
	radius, reach, far int
	// through is which cells were opaque at the latest look, and nil before the first.
	through    []bool
	light      []uint8
	lamps      []lamp
	staleLight bool
}

// lamp is a cell that gives light.
type lamp struct {
	at     grid.Point
	radius int
}

// Look works out what is seen from a cell by a light of some radius, and adds it
// to the board's memory.
func (l *Level) Look(from grid.Point, radius int) {
	if l.IsRoom() || !l.staleLight && from == l.from && radius == l.radius {
		return
	}
	if l.staleLight {
		l.relight()
	}
	l.forget(from != l.from)
	l.from, l.radius, l.through = from, radius, l.opaque
	l.reach, l.far = max(radius, 1), max(radius, l.campaign.KeenestSight, 1)
	if l.light != nil {
		l.far = max(l.far, farSight)
	}
	near := l.reach
	lighted := grid.Box{TopLeft: from, BottomRight: from}.With(from, near)
	for _, lit := range l.lamps {
		if rows, cols := lit.at.Row-from.Row, lit.at.Col-from.Col; max(rows, -rows, cols, -cols)-lit.radius <= l.far {
			l.reach, lighted = max(l.reach, min(from.Distance(lit.at)+lit.radius+1, l.far)), lighted.With(lit.at, lit.radius)
		}
	}
	grid.SightWithin(l.Size(), l.opaque, from, l.reach, lighted, func(index, away int) {
		if l.flags[index]&inSight == 0 && (away <= near*near+near || l.light[index] > 0) {
			l.flags[index] |= inSight
			l.seen, l.Memory[index] = append(l.seen, index), l.Cells[index]
			if index < len(l.FirstHand) {
				l.FirstHand[index] = l.Cells[index]
			}
		}
	})
}

// forget clears the present sight, keeping it as the last place's if moved.
func (l *Level) forget(moved bool) {
	if moved {
		for _, index := range l.before {
			l.flags[index] &^= wasInSight
		}
		for _, index := range l.seen {
			l.flags[index] = wasInSight
		}
		l.before, l.seen = l.seen, l.before[:0]
		return
	}
	for _, index := range l.seen {
		l.flags[index] &^= inSight
	}
	l.seen = l.seen[:0]
}

// setOpaque leaves what is in line as it is until the next look.
func (l *Level) setOpaque(index int, opaque bool) {
	if l.opaque[index] != opaque && l.through != nil && &l.through[0] == &l.opaque[0] {
		l.opaque = slices.Clone(l.opaque)
	}
	l.opaque[index], l.staleLight = opaque, true
}

func (l *Level) relight() {
	l.light, l.lamps, l.staleLight = nil, l.lamps[:0], false
	for source := range l.Cells {
		radius := l.TileAt(source).Lit
		if radius == 0 {
			continue
		}
		if l.light == nil {
			l.light = make([]uint8, len(l.Cells))
		}
		at := l.Size().At(source)
		l.lamps = append(l.lamps, lamp{at, radius})
		grid.Sight(l.Size(), l.opaque, at, radius, func(index, away int) {
			strength := 9 - 8*away/(radius*radius+radius)
			l.light[index] = max(l.light[index], uint8(max(strength, 1)))
		})
	}
}

// Reveal adds every open cell, and the walls beside them, to the board's memory.
func (l *Level) Reveal() {
	if len(l.FirstHand) == 0 && l.campaign.Has(campaign.Exploring) {
		l.FirstHand = slices.Clone(l.Memory)
	}
	for index := range l.Cells {
		at := l.Size().At(index)
		for offset := 0; offset < 9 && !l.opaque[index]; offset++ {
			if near := (grid.Point{Row: at.Row + offset/3 - 1, Col: at.Col + offset%3 - 1}); l.Contains(near) {
				l.reveal(l.Index(near))
			}
		}
	}
}

// OnlyMapped reports whether the map has been revealed, and a cell has never been in sight.
func (l *Level) OnlyMapped(index int) bool {
	return index < len(l.FirstHand) && l.FirstHand[index] == state.Unseen
}

// reveal leaves out a sign that has not been seen, where its tile passes for plain wall or floor.
func (l *Level) reveal(index int) {
	code := l.Cells[index]
	if tile := l.TileAt(index); tile.Sign != nil && l.Memory[index] != code {
		for i, plain := range l.tiles {
			if (plain.ID == l.Def.Wall || plain.ID == l.Def.Floor) && plain.Glyph == tile.Glyph && plain.Solid == tile.Solid {
				code = byte(state.FirstTile + i)
			}
		}
	}
	l.Memory[index] = code
}

// Light is how brightly tiles light a cell, from 0 to 9.
func (l *Level) Light(index int) uint8 {
	if l.light == nil {
		return 0
	}
	return l.light[index]
}

// Visible reports whether a cell is in sight.
func (l *Level) Visible(index int) bool { return l.flags[index]&inSight != 0 }

// EachInView visits the cells in sight from this place or the last.
func (l *Level) EachInView(visit func(index int)) {
	for _, index := range l.before {
		visit(index)
	}
	for _, index := range l.seen {
		if l.flags[index]&wasInSight == 0 {
			visit(index)
		}
	}
}

// Sees reports whether any part of an entity is in sight.
func (l *Level) Sees(e *state.Entity) bool {
	if l.IsRoom() {
		return true
	} else if l.Body(e) == oneCell {
		return l.Contains(e.Pos) && l.Visible(l.Index(e.Pos))
	}
	return l.anyCell(e, func(at grid.Point) bool { return l.Visible(l.Index(at)) })
}

// InLine reports whether nothing stands between the party and some part of an
// entity, lit or not.
func (l *Level) InLine(e *state.Entity) bool {
	return l.Sees(e) || l.through != nil && l.anyCell(e, func(at grid.Point) bool { return grid.InSight(l.Size(), l.through, l.from, l.far, at) })
}

func (l *Level) anyCell(e *state.Entity, holds func(grid.Point) bool) bool {
	body := l.Body(e)
	for row := e.Pos.Row; row < min(e.Pos.Row+body.Height, l.Height); row++ {
		for col := e.Pos.Col; col < min(e.Pos.Col+body.Width, l.Width); col++ {
			if holds(grid.Point{Row: row, Col: col}) {
				return true
			}
		}
	}
	return false
}
