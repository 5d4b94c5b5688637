package bot

import (
	"gloam/core/internal/grid"
	"gloam/core/view"
)

// controls is what has been learnt of the keys, in a campaign without a party.
type controls struct {
	// moves holds the key that moved a creature each way, and pawn is the first creature that one moved.
	moves map[grid.Direction]string
	pawn  string
	// pressed is the latest key, and before where the creatures stood then.
	pressed string
	before  []view.Thing
	// tries counts the presses of each key that has moved nobody yet.
	tries map[string]int
	// steered counts the steps since an item last went.
	steered, items int
}

// steer plays a campaign in which keys move creatures: it finds out what the keys
// do, and walks one creature to the nearest item. It returns a key, or "".
func (c *Careful) steer() string {
	k := &c.controls
	if k.moves == nil {
		k.moves, k.tries = map[grid.Direction]string{}, map[string]int{}
	}
	k.learn(c.turn)
	k.before, k.pressed = c.turn.Things, ""
	if !c.turn.Show.Map || k.items == 0 || k.steered > len(c.here.cells)+largestSide {
		return ""
	}
	k.steered++
	if path := c.wayToItem(k.pawn); len(path) > 0 && k.moves[path[0]] != "" {
		k.pressed = k.moves[path[0]]
		return k.pressed
	}
	// Keys that move are usually listed first, so the first few are tried again before the rest.
	_, keys := c.seat.Verbs()
	least := 0
	for i, key := range keys {
		if cost := 8*k.tries[key] + i*i; k.pressed == "" || cost < least {
			k.pressed, least = key, cost
		}
	}
	k.tries[k.pressed]++
	return k.pressed
}

func (k *controls) learn(turn *view.Turn) {
	items := 0
	for _, thing := range turn.Things {
		if thing.Kind == view.KindItem {
			items++
		}
		for _, old := range k.before {
			if old.Ref != thing.Ref || k.pressed == "" || k.pawn != "" && k.pawn != thing.ID {
				continue
			}
			for _, direction := range grid.Directions {
				if corner(old).Step(direction) == corner(thing) {
					k.pawn, k.moves[direction] = thing.ID, k.pressed
					k.tries[k.pressed] = largestSide
				}
			}
		}
	}
	if items != k.items {
		k.items, k.steered = items, 0
	}
}

func corner(thing view.Thing) grid.Point { return grid.Point{Row: thing.Row, Col: thing.Col} }

// wayToItem is a creature's way to the nearest item, or nil.
func (c *Careful) wayToItem(pawn string) []grid.Direction {
	t, items := &c.here.terrain, map[grid.Point]bool{}
	t.readChart(c.seat.Look(view.Detail{ChartWidth: largestSide, ChartHeight: largestSide}).Chart)
	for _, thing := range c.turn.Things {
		items[corner(thing)] = items[corner(thing)] || thing.Kind == view.KindItem
	}
	for _, thing := range c.turn.Things {
		if thing.ID != pawn {
			continue
		}
		found := c.search.Flood(t.size, corner(thing), 0,
			func(index int) bool { return t.cells[index] == floor || t.cells[index] == doubtful },
			func(index int) bool { return items[t.size.At(index)] })
		if found >= 0 {
			return c.search.Path(found)
		}
	}
	return nil
}
