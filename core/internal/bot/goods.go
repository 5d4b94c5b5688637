package bot

import (
	"slices"

	"gloam/core/internal/grid"
	"gloam/core/view"
)

// experiment tries an unknown item while nothing is about, and there is health to spare for a bad one.
func experiment(c *Careful) string {
	at := slices.IndexFunc(c.turn.Inventory, func(item view.Item) bool { return item.Unknown && c.may("try "+item.ID, 1, 2) })
	if at < 0 || c.turn.Menaced || len(enemies(c.turn, largestSide)) > 0 || healthOf(c.turn.Party[0]) < 70 ||
		isAfflicted(c.turn.Party[0].ConditionDetails) {
		return ""
	}
	return c.tryFor("try "+c.turn.Inventory[at].ID, 1, 2, "use "+c.turn.Inventory[at].Ref)
}

func isTrap(thing view.Thing) bool { return thing.Kind == view.KindEvent && thing.Type == "trap" }

// creeps reports whether to go a step at a time and search: once a trap has been met, if time is free.
func creeps(c *Careful) bool { return c.wary && !c.here.isRoom && c.reserve(nil) == plenty }

// mindTraps searches ahead, and deals with a trap that there is no way round.
func mindTraps(c *Careful) string {
	c.wary = c.wary || slices.ContainsFunc(c.turn.Places, isTrap)
	if !c.wary || c.here.isRoom || c.turn.Menaced {
		return ""
	}
	for _, trap := range c.turn.Places {
		if !isTrap(trap) || trap.Distance == 0 || trap.Distance > 3 && !c.here.explored || !barsWay(c, trap) {
			continue
		}
		line := c.tryFor("disarm "+trap.Ref, 6, 6, "disarm "+trap.Ref)
		if line == "" && trap.Distance == 1 {
			line = c.tryFor("brave "+trap.Ref, 2, 8, grid.Toward(position(c.turn), corner(trap)).String())
		}
		if line != "" {
			c.note("way past " + trap.Ref)
			c.here.explored = false
			return line
		}
	}
	// A search covers three steps, so the next is due before a step could leave that.
	const covered = 2
	at := position(c.turn)
	if c.reserve(nil) < 60 || slices.ContainsFunc(c.here.searched, func(from grid.Point) bool { return from.Distance(at) <= covered }) {
		return ""
	}
	c.here.searched = append(c.here.searched, at)
	return c.try("search")
}

// barsWay reports whether any open ground beside a trap can be reached only over it.
func barsWay(c *Careful, trap view.Thing) bool {
	t := c.survey()
	return slices.ContainsFunc(grid.Directions[:], func(direction grid.Direction) bool {
		beside := corner(trap).Step(direction)
		if ground := t.at(beside); ground == wall || ground == fixture || ground == pit || beside == position(c.turn) {
			return false
		}
		return c.route(anywhere, func(at grid.Point) bool { return at == beside }) == nil
	})
}

// haggle sells what is spare before anything is bought. It returns a choice's key, or "" and the choices that are left to weigh.
func haggle(c *Careful, open []view.Choice) (key string, rest []view.Choice) {
	for _, choice := range open {
		sale := slices.IndexFunc(c.turn.Inventory, func(item view.Item) bool { return item.Ref == choice.Sells })
		switch {
		case choice.Sells != "" && sale >= 0 && isSpare(c, c.turn.Inventory[sale]), choice.ID == view.ToBuying:
			return choice.Key, nil
		case choice.ID != view.ToSelling:
			rest = append(rest, choice)
		case c.sitting.picked[choice.ID] == 0 && slices.ContainsFunc(c.turn.Inventory, func(item view.Item) bool { return isSpare(c, item) }):
			c.sitting.picked[choice.ID]++
			return choice.Key, nil
		}
	}
	if rest == nil {
		return "", open
	}
	return "", rest
}

// isSpare reports whether an item is arms that nobody would be better off with, or has shown no use at all.
func isSpare(c *Careful, item view.Item) bool {
	if item.Unknown || item.EquippedBy != "" || item.Purpose == view.ForQuest {
		return false
	}
	if _, gains := c.takerOf(item); item.Slot != "" {
		return !gains
	}
	return item.Purpose == view.ForOther && item.Blow.Range == 0 && item.Cures.Len() == 0 && !c.facts["useful "+item.ID] && !isAmmo(c, item)
}

func isAmmo(c *Careful, item view.Item) bool {
	return slices.ContainsFunc(c.turn.Inventory, func(weapon view.Item) bool { return weapon.Blow.Ammo == item.ID })
}

// shopAgain goes back to a trader with what the rest of the board has given, if time is free.
func shopAgain(c *Careful) string {
	if !c.here.explored || c.reserve(nil) != plenty {
		return ""
	}
	for _, thing := range c.known() {
		if !thing.Trades {
			continue
		}
		if visit := "shopped " + thing.Ref; !c.facts[visit] {
			if thing.Distance <= 1 {
				c.note(visit)
			}
			if line := c.visit(thing); line != "" {
				return line
			}
		}
	}
	return ""
}
