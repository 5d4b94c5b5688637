package level

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// Add puts an entity on the board, at its Pos.
func (l *Level) Add(e *state.Entity) {
	l.Entities = append(l.Entities, e)
	l.index(e)
}

func (l *Level) index(e *state.Entity) {
	l.added++
	l.order[e] = l.added
	if l.mark(e, true); e.Creature != nil {
		l.creatures = append(l.creatures, e)
	}
}

// Creatures lists the creatures on the board. The list is the level's own.
func (l *Level) Creatures() []*state.Entity { return l.creatures }

// Remove takes an entity off the board, if it is there.
func (l *Level) Remove(e *state.Entity) {
	if state.Unlist(&l.Entities, e) {
		state.Unlist(&l.creatures, e)
		delete(l.order, e)
		l.mark(e, false)
	}
}

// Move puts an entity of this board somewhere else on it.
func (l *Level) Move(e *state.Entity, to grid.Point) {
	l.mark(e, false)
	e.Pos = to
	l.mark(e, true)
}

func (l *Level) mark(e *state.Entity, present bool) {
	if unseen := l.unseenWith(e); !present {
		state.Unlist(unseen, e)
	} else if !e.Seen {
		*unseen = append(*unseen, e)
	}
	if !l.Contains(e.Pos) {
		return
	}
	if e.Kind != view.KindCreature {
		if block := l.blockAt(e.Pos); present {
			block.lying = append(block.lying, e)
			l.lying[l.Index(e.Pos)]++
		} else {
			state.Unlist(&block.lying, e)
			l.lying[l.Index(e.Pos)]--
		}
		return
	}
	body := l.Body(e)
	for row := e.Pos.Row; row < min(e.Pos.Row+body.Height, l.Height); row++ {
		for col := e.Pos.Col; col < min(e.Pos.Col+body.Width, l.Width); col++ {
			l.markCreature(e, grid.Point{Row: row, Col: col}, present)
		}
	}
}

// markCreature keeps standing right even where a script has made creatures share
// a cell: it holds the one that comes last in Entities.
func (l *Level) markCreature(e *state.Entity, p grid.Point, present bool) {
	index := l.Index(p)
	switch {
	case present && l.standing[index] == nil:
		l.standing[index] = e
		return
	case present:
		l.shared = true
	case !l.shared:
		l.standing[index] = nil
		return
	}
	l.standing[index] = nil
	for _, other := range l.Entities {
		if other.Kind == view.KindCreature && (present || other != e) && l.Gap(p, other) == 0 {
			l.standing[index] = other
		}
	}
}

// Standing returns the creature on a cell, by index, or nil.
func (l *Level) Standing(index int) *state.Entity { return l.standing[index] }

// CreatureAt returns the creature on a cell, or nil.
func (l *Level) CreatureAt(p grid.Point) *state.Entity {
	if !l.Contains(p) {
		return nil
	}
	return l.standing[l.Index(p)]
}

// Lying lists the items and events on a cell, or in a room all of them.
func (l *Level) Lying(p grid.Point) []*state.Entity {
	if l.IsRoom() {
		return slices.DeleteFunc(slices.Clone(l.Entities), func(e *state.Entity) bool { return e.Kind == view.KindCreature })
	}
	if !l.Contains(p) || !l.Strewn(l.Index(p)) {
		return nil
	}
	var here []*state.Entity
	for _, e := range l.blockAt(p).lying {
		if e.Pos == p {
			here = append(here, e)
		}
	}
	return l.inOrder(here)
}

// Strewn reports whether any item or event lies on a cell, by index.
func (l *Level) Strewn(index int) bool { return l.lying[index] > 0 }

// bears reports whether a kind of creature can stand on a cell's terrain.
func (l *Level) bears(def *campaign.Creature, index int) bool {
	tile := l.TileAt(index)
	return !tile.Solid && !tile.Avoid || !tile.Opaque && slices.Contains(def.Crosses, tile.ID)
}

// HasRoom reports whether a part of a creature could be on a cell, by index. e may be nil.
func (l *Level) HasRoom(def *campaign.Creature, e *state.Entity, index int) bool {
	other := l.standing[index]
	return (other == nil || other == e) && l.bears(def, index)
}

// Fits reports whether a creature's whole body could stand with its top left at
// a cell, clear of other creatures. e may be nil.
func (l *Level) Fits(def *campaign.Creature, e *state.Entity, at grid.Point) bool {
	if !l.Contains(at) || at.Row+def.Body.Height > l.Height || at.Col+def.Body.Width > l.Width {
		return false
	}
	for row := range def.Body.Height {
		first := (at.Row+row)*l.Width + at.Col
		for index := first; index < first+def.Body.Width; index++ {
			if !l.HasRoom(def, e, index) {
				return false
			}
		}
	}
	return true
}
