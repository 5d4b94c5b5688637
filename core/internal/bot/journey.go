package bot

import (
	"slices"
	"strings"

	"gloam/core/internal/grid"
	"gloam/core/view"
)

// The most commands for walking to one place: in an era, and in a run.
const walkInEra, walkInRun = 150, 1500

// press does the next plain thing toward the goal: what is at hand, then what was
// left behind, and last of all the fights that were put off.
func (c *Careful) press() string {
	return c.first(
		(*Careful).followLeads, lookAround, (*Careful).gather, (*Careful).hurry, (*Careful).explore, shopAgain, (*Careful).goOnward,
		func(c *Careful) string { return c.confront(false) },
		func(c *Careful) string { return c.travel(c.hasWork) },
		puzzleOut,
		func(c *Careful) string { return c.confront(true) },
		func(c *Careful) string { return c.travel(func(b *board) bool { return c.quarry(b, true) >= 0 }) },
		returnToBoss,
	)
}

// returnToBoss goes to where a boss was last seen. One that guards its place does not come looking for the party.
func returnToBoss(c *Careful) string {
	boss := c.here.boss
	if boss == nil {
		return c.travel(func(b *board) bool { return b.boss != nil })
	}
	path := c.route(anywhere, func(at grid.Point) bool { return gap(at, boss) <= 1 && c.free(at) })
	line := c.tryFor("walk "+boss.Ref, walkInEra, walkInRun, c.step(path))
	if line == "" {
		c.here.boss = nil
	}
	return line
}

// safe reports whether a cell is clear of the shunned creatures, or at least no
// nearer to them than the party is.
func (c *Careful) safe(at grid.Point) bool {
	return clearance(at, c.here.shunned) >= min(berth, clearance(position(c.turn), c.here.shunned))
}

// walksByHand reports whether the game's own walking commands won't do here.
func (c *Careful) walksByHand() bool {
	return !c.here.isRoom && (len(c.here.shunned) > 0 || !c.turn.Show.Map || creeps(c))
}

// approach is the next command on the way to a thing, or "".
func (c *Careful) approach(thing view.Thing, line string) string {
	if thing.Distance > 1 && (c.walksByHand() || c.futile[line] && thing.Kind == view.KindGate) {
		line = c.approachFor(thing.Ref, c.route(c.safe, func(at grid.Point) bool { return gap(at, &thing) == 0 && c.safe(at) }))
	}
	return c.tryFor("walk "+c.here.id+thing.Ref, walkInEra, walkInRun, line)
}

// visit opens an event, or talks to a creature.
func (c *Careful) visit(thing view.Thing) string {
	switch {
	case thing.Talks && thing.InSight && thing.Distance <= 1:
		return c.tryFor("talk "+thing.Ref, 1, 12, "talk to "+thing.Ref)
	case thing.Kind == view.KindEvent && (thing.Distance == 0 || c.here.isRoom):
		return c.tryFor("reopen "+thing.Ref, 1, 12, "here")
	case c.may("talk "+thing.Ref, 1, 12) && c.may("reopen "+thing.Ref, 1, 12) && c.may("reach "+thing.Ref, 12, 60):
		if thing.Distance <= 1 {
			c.spend("reach " + thing.Ref)
		}
		return c.approach(thing, wayTo(thing))
	}
	return ""
}

func (c *Careful) known() []view.Thing { return slices.Concat(c.turn.Things, c.turn.Places) }

// isLead reports whether a quest choice of an event or a talker may be worth another try.
func (c *Careful) isLead(b *board, ref string) bool {
	const mostVisits = 6
	finds, pending := b.leads[ref]
	return pending && finds < c.finds && c.may("visit "+ref, mostVisits, mostVisits)
}

func (c *Careful) followLeads() string {
	if len(c.here.leads) == 0 {
		return ""
	}
	for _, thing := range c.known() {
		// A lead that waits for a find is left until the board has given all that it has.
		if !c.isLead(c.here, thing.Ref) || c.here.leads[thing.Ref] >= 0 && !c.here.explored && !c.here.isRoom {
			continue
		}
		if c.here.leads[thing.Ref] < 0 {
			delete(c.rations, "talk "+thing.Ref)
			delete(c.rations, "reopen "+thing.Ref)
		}
		line := c.visit(thing)
		if line == "" || thing.Distance == 0 || thing.Talks && thing.Distance <= 1 {
			c.here.leads[thing.Ref] = c.finds
		}
		if line != "" {
			return line
		}
	}
	return ""
}

// gather takes what lies about, opens what may hold more, and meets whoever talks.
func (c *Careful) gather() string {
	// While it is in use, `explore` goes to all of these by itself.
	byHand := c.here.isRoom || c.here.explored || c.here.hurried || c.walksByHand()
	for _, thing := range c.known() {
		line := ""
		switch {
		case thing.Kind == view.KindItem && c.here.isRoom:
		case thing.Kind == view.KindItem && thing.Distance <= 1 && thing.Visited && thing.Type != "food" && !c.facts["dropped "+thing.Ref]:
			line = c.handle(thing)
		case thing.Kind == view.KindItem && !thing.Visited && (thing.Type != "food" || health(c.turn.Party) < 85):
			if thing.Distance > 0 && (byHand || thing.Distance <= 2) {
				line = c.approach(thing, wayTo(thing))
			}
		case (thing.Talks || thing.Kind == view.KindEvent) && !thing.Visited && byHand:
			line = c.visit(thing)
		}
		if line != "" {
			return line
		}
	}
	return ""
}

// handle does the obvious things to an item in reach, once each.
func (c *Careful) handle(thing view.Thing) string {
	for _, verb := range []string{"take ", "examine ", "open "} {
		if line := c.tryFor(verb+thing.Ref, 1, 1, verb+thing.Ref); line != "" {
			return line
		}
	}
	return ""
}

func (c *Careful) explore() string {
	if c.here.isRoom {
		c.here.explored = true
	}
	if c.here.explored {
		return ""
	}
	line := ""
	if !c.walksByHand() {
		line = c.tryFor("explore "+c.here.id, walkInEra, walkInRun, "explore")
	}
	if line == "" {
		line = c.grope()
	}
	if line == "" && creeps(c) && len(c.here.shunned) == 0 {
		line = c.tryFor("explore "+c.here.id, walkInEra, walkInRun, "explore")
	}
	c.here.explored = line == ""
	return line
}

// grope explores by hand. Without a map, a door in sight is the likeliest way on.
func (c *Careful) grope() string {
	if !c.turn.Show.Map {
		if line := c.tryDoors(); line != "" {
			return line
		}
	}
	if seen := c.survey().seen(); seen != c.here.lastSeen {
		c.here.lastSeen = seen
		delete(c.walks, "grope")
	}
	path := c.route(c.safe, func(at grid.Point) bool { return c.here.at(at) == unknown && c.safe(at) })
	return c.tryFor("grope "+c.here.id, 10*walkInRun, 10*walkInRun, c.approachFor("grope", path))
}

// passable reports whether a gate may let the party through. A locked one on
// another board may have had its key found since.
func (c *Careful) passable(b *board, gate view.Thing) bool {
	era, barred := b.barred[gate.Ref]
	if barred && (era == c.era || !c.may("force "+b.id+gate.Ref, walkInEra, 12)) {
		return false
	}
	if gate.Locked && b != c.here {
		return b.keys < c.keys
	}
	return !gate.Locked
}

func (c *Careful) isOnward(b *board, gate view.Thing) bool {
	return gate.Kind == view.KindGate && !gate.Visited && (gate.ID == "" || c.boards[gate.ID] == nil) && c.passable(b, gate)
}

// goOnward rests, and takes a gate to somewhere new. Which comes first is drawn once for each board.
func (c *Careful) goOnward() string {
	onward := slices.DeleteFunc(slices.Clone(c.turn.Places), func(gate view.Thing) bool { return !c.isOnward(c.here, gate) })
	if len(onward) == 0 {
		return ""
	}
	if line := c.restBelow(85); line != "" {
		return line
	}
	if c.here.whim == 0 {
		c.here.whim = 1 + c.rng.Intn(1000)
	}
	slices.SortFunc(onward, func(a, b view.Thing) int { return strings.Compare(a.Ref, b.Ref) })
	for i := range onward {
		if line := c.pass(onward[(i+c.here.whim)%len(onward)]); line != "" {
			return line
		}
	}
	return ""
}

// hurry leaves the rest of a board unseen when time is short, once nothing that is
// known there is left to visit.
func (c *Careful) hurry() string {
	if c.reserve(nil) >= 45 {
		return ""
	}
	if !slices.ContainsFunc(c.turn.Places, func(gate view.Thing) bool { return c.isOnward(c.here, gate) }) {
		return ""
	}
	c.here.hurried = true
	return c.first((*Careful).gather, (*Careful).goOnward)
}

// pass is the next command on the way through a gate. One that cannot be reached counts as barred.
func (c *Careful) pass(gate view.Thing) string {
	line := c.approach(gate, wayTo(gate))
	if _, barred := c.here.barred[gate.Ref]; barred && gate.Distance <= 1 {
		c.spend("force " + c.here.id + gate.Ref)
	}
	if line == "" {
		c.here.barred[gate.Ref] = c.era
	}
	return line
}

// hasWork reports whether a board is worth going back to.
func (c *Careful) hasWork(b *board) bool {
	return !b.explored || c.quarry(b, false) >= 0 || slices.ContainsFunc(b.places, func(place view.Thing) bool {
		return c.isOnward(b, place) || c.isLead(b, place.Ref)
	})
}

// travel makes for the nearest other board that is wanted, through known gates.
func (c *Careful) travel(wanted func(*board) bool) string {
	firstGate := map[*board]view.Thing{c.here: {}}
	for queue := []*board{c.here}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, gate := range from.places {
			to := c.boards[gate.ID]
			if _, met := firstGate[to]; met || gate.Kind != view.KindGate || to == nil || !c.passable(from, gate) {
				continue
			}
			if firstGate[to] = firstGate[from]; from == c.here {
				firstGate[to] = gate
			}
			if wanted(to) {
				if line := c.pass(firstGate[to]); line != "" {
					return line
				}
			}
			queue = append(queue, to)
		}
	}
	return ""
}

// quarry is the index of the weakest shunned creature on a board that can still
// be fought, or -1. A boss counts only if asked for.
func (c *Careful) quarry(b *board, boss bool) int {
	found := -1
	for i, enemy := range b.shunned {
		if (boss || !isBoss(enemy)) && c.may("seek "+enemy.Ref, 1, 4) && (found < 0 || enemy.Danger < b.shunned[found].Danger) {
			found = i
		}
	}
	return found
}

// confront rests, and stops shunning a creature, since it may hold or bar the way on.
func (c *Careful) confront(boss bool) string {
	at := c.quarry(c.here, boss)
	if at < 0 {
		return ""
	}
	if line := c.restBelow(90); line != "" {
		return line
	}
	enemy := c.here.shunned[at]
	inSight := slices.ContainsFunc(c.turn.Things, func(thing view.Thing) bool { return thing.Ref == enemy.Ref })
	if !inSight {
		path := c.route(anywhere, func(at grid.Point) bool { return gap(at, &enemy) <= 1 && c.free(at) })
		if line := c.tryFor("walk "+enemy.Ref, walkInEra, walkInRun, c.step(path)); line != "" {
			return line
		}
	}
	c.spend("seek " + enemy.Ref)
	c.foes[enemy.Ref].sought = true
	c.here.shunned, c.here.explored = slices.Delete(c.here.shunned, at, at+1), false
	c.note("sought " + enemy.Ref)
	return c.first((*Careful).hunt, (*Careful).press)
}
