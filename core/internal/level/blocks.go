package level

import (
	"cmp"
	"slices"

	"gloam/core/internal/grid"
	"gloam/core/internal/state"
	"gloam/core/view"
)

const blockSide = 8

// block holds the items and events of one square of the grid, so that a step need not look at far ones.
type block struct{ lying, unseen []*state.Entity }

func blocksAlong(cells int) int { return (cells + blockSide - 1) / blockSide }

func (l *Level) blockAt(p grid.Point) *block {
	return &l.blocks[p.Row/blockSide*blocksAlong(l.Width)+p.Col/blockSide]
}

// unseenWith is the list in which an entity waits to be seen.
func (l *Level) unseenWith(e *state.Entity) *[]*state.Entity {
	if e.Kind == view.KindCreature || !l.Contains(e.Pos) {
		return &l.unseen
	}
	return &l.blockAt(e.Pos).unseen
}

// NewInSight lists what is in sight and not yet marked as seen, in the order of Entities.
func (l *Level) NewInSight() (found []*state.Entity) {
	search := func(unseen *[]*state.Entity) {
		*unseen = slices.DeleteFunc(*unseen, func(e *state.Entity) bool { return e.Seen })
		for _, e := range *unseen {
			if l.Sees(e) {
				found = append(found, e)
			}
		}
	}
	search(&l.unseen)
	across, down := blocksAlong(l.Width), blocksAlong(l.Height)
	for row := max(l.from.Row-l.reach, 0) / blockSide; row < min(blocksAlong(l.from.Row+l.reach+1), down); row++ {
		for col := max(l.from.Col-l.reach, 0) / blockSide; col < min(blocksAlong(l.from.Col+l.reach+1), across); col++ {
			search(&l.blocks[row*across+col].unseen)
		}
	}
	return l.inOrder(found)
}

func (l *Level) inOrder(entities []*state.Entity) []*state.Entity {
	slices.SortFunc(entities, func(a, b *state.Entity) int { return cmp.Compare(l.order[a], l.order[b]) })
	return entities
}
