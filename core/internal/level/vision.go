package level

import (
	"gloam/core/internal/grid"
	"gloam/core/internal/state"
)

// farSight is how far off a lit cell can be seen.
const farSight = 16

const (
	inLine uint8 = 1 << iota
	inSight
	wasInSight
)

type vision struct {
	flags []uint8
	// lined lists the cells flagged inLine, and before those flagged wasInSight.
	lined, before []int
	from          grid.Point
	// reach is the farthest that any cell in lined can be.
	radius, reach int
	looked        bool
	light         []uint8
	staleLight    bool
	// keenest is the farthest that any creature sees.
	keenest int
}

// Look works out what is seen from a cell by a light of some radius, and adds it
// to the board's memory.
func (l *Level) Look(from grid.Point, radius int) {
	if l.IsRoom() || l.looked && !l.staleLight && from == l.from && radius == l.radius {
		return
	}
	if l.staleLight {
		l.relight()
	}
	l.forget(from != l.from)
	l.from, l.radius, l.looked = from, radius, true
	l.reach = max(radius, l.keenest, 1)
	if l.light != nil {
		l.reach = max(l.reach, farSight)
	}
	near := max(radius*radius+radius, 2)
	grid.Sight(l.Size(), l.opaque, from, l.reach, func(index int) {
		if l.flags[index]&inLine != 0 {
			return
		}
		l.flags[index] |= inLine
		l.lined = append(l.lined, index)
		rows, cols := index/l.Width-from.Row, index%l.Width-from.Col
		if rows*rows+cols*cols <= near || l.Light(index) > 0 {
			l.flags[index] |= inSight
			l.Memory[index] = l.Cells[index]
		}
	})
}

// forget clears the present sight, keeping it as the last place's if moved.
func (l *Level) forget(moved bool) {
	if moved {
		for _, index := range l.before {
			l.flags[index] &^= wasInSight
		}
		l.before = l.before[:0]
	}
	for _, index := range l.lined {
		if moved && l.flags[index]&inSight != 0 {
			l.flags[index] |= wasInSight
			l.before = append(l.before, index)
		}
		l.flags[index] &^= inLine | inSight
	}
	l.lined = l.lined[:0]
}

func (l *Level) relight() {
	l.light, l.staleLight = nil, false
	for source := range l.Cells {
		radius := l.TileAt(source).Lit
		if radius == 0 {
			continue
		}
		if l.light == nil {
			l.light = make([]uint8, len(l.Cells))
		}
		at := l.Size().At(source)
		grid.Sight(l.Size(), l.opaque, at, radius, func(index int) {
			cell := l.Size().At(index)
			rows, cols := cell.Row-at.Row, cell.Col-at.Col
			strength := 9 - 8*(rows*rows+cols*cols)/(radius*radius+radius)
			l.light[index] = max(l.light[index], uint8(max(strength, 1)))
		})
	}
}

// Reveal adds every open cell, and the walls beside them, to the board's memory.
func (l *Level) Reveal() {
	for index := range l.Cells {
		at := l.Size().At(index)
		for offset := 0; offset < 9 && !l.opaque[index]; offset++ {
			if near := (grid.Point{Row: at.Row + offset/3 - 1, Col: at.Col + offset%3 - 1}); l.Contains(near) {
				l.Memory[l.Index(near)] = l.Cells[l.Index(near)]
			}
		}
	}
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
	for _, index := range l.lined {
		if l.flags[index]&(inSight|wasInSight) == inSight {
			visit(index)
		}
	}
}

// Sees reports whether any part of an entity is in sight.
func (l *Level) Sees(e *state.Entity) bool { return l.flagged(e, inSight) }

// InLine reports whether nothing stands between the party and some part of an
// entity, lit or not.
func (l *Level) InLine(e *state.Entity) bool { return l.flagged(e, inLine) }

func (l *Level) flagged(e *state.Entity, flag uint8) bool {
	if l.IsRoom() {
		return true
	}
	body := l.Body(e)
	for row := e.Pos.Row; row < min(e.Pos.Row+body.Height, l.Height); row++ {
		for col := e.Pos.Col; col < min(e.Pos.Col+body.Width, l.Width); col++ {
			if l.flags[row*l.Width+col]&flag != 0 {
				return true
			}
		}
	}
	return false
}
