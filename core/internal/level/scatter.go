package level

import (
	"slices"

	"gloam/core/internal/grid"
	"gloam/core/internal/mapgen"
	"gloam/core/view"
)

func (b *builder) body(thing Thing) grid.Size {
	if thing.Kind == view.KindCreature {
		return b.campaign.Creatures.Get(thing.ID).Body
	}
	return grid.Size{Width: 1, Height: 1}
}

// scatter places the large creatures first, since they have the least choice.
func (b *builder) scatter(wanted []Thing) {
	if len(wanted) == 0 {
		return
	}
	for _, drawn := range b.things {
		b.reserve(drawn)
	}
	var small []Thing
	arenas := b.layout.Arenas
	for _, thing := range wanted {
		switch body := b.body(thing); {
		case body.Width*body.Height == 1:
			small = append(small, thing)
			continue
		case len(arenas) > 0:
			thing.Pos, arenas = arenas[0], arenas[1:]
		default:
			thing.Pos = b.farthestSpace(thing)
		}
		b.reserve(thing)
		b.things = append(b.things, thing)
		b.surround(thing.Pos, thing.With)
	}
	placer := mapgen.NewPlacer(b.layout, b.taken, b.rng)
	for _, thing := range small {
		b.place(placer, thing)
	}
}

func (b *builder) place(placer *mapgen.Placer, thing Thing) {
	solid := thing.Kind == view.KindTile && b.campaign.Tiles.Get(thing.ID).Solid
	for {
		at, found := placer.Pick(thing.Where)
		if !found && !solid {
			at, found = b.takeSpurned()
		}
		switch {
		case !found && solid:
			return
		case !found:
			b.fail("there is no room left for %q", thing.ID)
			return
		case solid && !b.canBlock(at):
			b.spurned = append(b.spurned, at)
			continue
		case thing.Kind == view.KindTile:
			b.set(at, thing.ID)
		default:
			thing.Pos = at
			b.things = append(b.things, thing)
		}
		b.surround(at, thing.With)
		return
	}
}

// surround puts small things on the free cells nearest to one. What finds no room is left out.
func (b *builder) surround(centre grid.Point, things []Thing) {
	var search grid.Search
	open := func(index int) bool { return b.isOpen(b.layout.At(index)) }
	for _, thing := range things {
		solid := thing.Kind == view.KindTile && b.campaign.Tiles.Get(thing.ID).Solid
		found := search.Flood(b.board.Size(), centre, 0, open, func(index int) bool {
			at := b.layout.At(index)
			free := !slices.ContainsFunc(b.things, func(other Thing) bool { return other.Pos == at })
			return free && b.isClear(at, b.body(thing)) && at != b.board.Start && (!solid || b.canBlock(at))
		})
		if found < 0 {
			continue
		}
		thing.Pos = b.layout.At(found)
		if b.reserve(thing); thing.Kind == view.KindTile {
			b.set(thing.Pos, thing.ID)
		} else {
			b.things = append(b.things, thing)
		}
	}
}

// takeSpurned hands out the farthest cell that would not do for a solid tile.
func (b *builder) takeSpurned() (at grid.Point, found bool) {
	if len(b.spurned) == 0 {
		return at, false
	}
	at = slices.MaxFunc(b.spurned, func(one, other grid.Point) int { return one.Distance(b.layout.Start) - other.Distance(b.layout.Start) })
	b.spurned = slices.DeleteFunc(b.spurned, func(cell grid.Point) bool { return cell == at })
	return at, true
}

// canBlock reports whether the open cells round a cell form one unbroken arc, so
// that making it solid cuts nothing off, and no large creature needs the room.
func (b *builder) canBlock(at grid.Point) bool {
	const elbowRoom = 3
	for _, thing := range b.things {
		if body := b.body(thing); body.Width*body.Height > 1 && Gap(at, thing.Pos, body) <= elbowRoom {
			return false
		}
	}
	ring := [8][2]int{{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}
	open := func(i int) bool {
		return b.isOpen(grid.Point{Row: at.Row + ring[i%8][0], Col: at.Col + ring[i%8][1]})
	}
	arcs := 0
	for i := range ring {
		if !open(i) && open(i+1) {
			arcs++
		}
	}
	return arcs <= 1
}

func (b *builder) reserve(thing Thing) {
	body := b.body(thing)
	for offset := range body.Width * body.Height {
		cell := body.At(offset)
		if cell = (grid.Point{Row: thing.Pos.Row + cell.Row, Col: thing.Pos.Col + cell.Col}); b.layout.Contains(cell) {
			b.taken[b.layout.Index(cell)] = true
		}
	}
}

// farthestSpace finds room for a large creature on a board that was not made for it.
func (b *builder) farthestSpace(thing Thing) grid.Point {
	body := b.body(thing)
	best, farthest := grid.Point{}, 0
	for index := range b.layout.Floor {
		corner := b.layout.At(index)
		if gap := Gap(b.board.Start, corner, body); gap > farthest && b.isClear(corner, body) {
			best, farthest = corner, gap
		}
	}
	if farthest == 0 {
		b.fail("there is no clear space of %d x %d for %q", body.Width, body.Height, thing.ID)
	}
	return best
}

func (b *builder) isClear(corner grid.Point, body grid.Size) bool {
	for offset := range body.Width * body.Height {
		cell := body.At(offset)
		cell = grid.Point{Row: corner.Row + cell.Row, Col: corner.Col + cell.Col}
		if !b.isOpen(cell) || b.taken[b.layout.Index(cell)] {
			return false
		}
	}
	return true
}
