package bot

import (
	"fmt"
	"slices"
	"strings"

	"gloam/core/internal/grid"
	"gloam/core/view"
)

// searches is the number of ways to rummage a board.
const searches = 4

// rummage is for when there is no plain way on. Each search covers every known
// board before the next, more desperate one begins.
func (c *Careful) rummage() string {
	c.desperate = true
	const triesInRun = 40
	untried := func(c *Careful) string { return c.experiment(1) }
	again := func(c *Careful) string { return c.experiment(triesInRun) }
	for i, search := range [searches]tactic{(*Careful).revisit, untried, again, (*Careful).provoke} {
		if c.here.swept[i] <= c.era {
			if line := search(c); line != "" {
				return line
			}
			c.here.swept[i] = c.era + 1
		}
		// A room is small enough to be revisited in passing, during the later searches.
		if line := c.travel(func(b *board) bool { return b.swept[i] <= c.era && (i > 0 || !b.isRoom) }); line != "" {
			return line
		}
	}
	return ""
}

// revisit looks again at whatever may have changed since it was last seen.
func (c *Careful) revisit() string {
	if !c.here.isRoom && c.may("reopen "+c.here.id, 1, 8) {
		c.spend("reopen " + c.here.id)
		c.here.explored = false
		if line := c.explore(); line != "" {
			return line
		}
	}
	for _, thing := range c.known() {
		line := ""
		switch {
		case thing.Talks || thing.Kind == view.KindEvent && !isTrap(thing):
			if c.may("visit "+thing.Ref, 2, 20) {
				line = c.visit(thing)
			}
		case thing.Hostile && c.foes[thing.Ref].rounds < mostFutileRounds:
			c.foes[thing.Ref].sought = true
			line = c.engage(thing, nil)
		case thing.Kind == view.KindItem && thing.Distance > 1 && thing.Type != "food" && !c.facts["dropped "+thing.Ref] && c.may("take "+thing.Ref, 1, 1):
			line = c.approach(thing, "take "+thing.Ref)
		}
		if line != "" {
			return line
		}
	}
	return c.tryDoors()
}

// tryDoors walks into the nearest solid thing that is out of the ordinary.
func (c *Careful) tryDoors() string {
	aim := func(at grid.Point) string { return fmt.Sprint("bump ", c.here.id, at) }
	var door grid.Point
	path := c.route(c.safe, func(at grid.Point) bool {
		door = at
		return c.here.at(at) == fixture && c.may(aim(at), 1, 3)
	})
	if len(path) == 1 {
		c.spend(aim(door))
	}
	return c.tryFor("doors "+c.here.id, 2*walkInEra, walkInRun, c.step(path))
}

// experiment tries each verb on each thing, as a player of a parser game would,
// unless it has been tried so many times.
func (c *Careful) experiment(most int) string {
	// What was put somewhere to no purpose may be needed elsewhere.
	if strings.HasPrefix(c.last, "put ") && c.turn.OK {
		return "take all"
	}
	list := &c.here.experiments
	if list.era != c.era+1 {
		list.era, list.lines = c.era+1, c.listExperiments()
	}
	for _, line := range list.lines {
		if c.tryFor(c.here.id+": "+line, 1, most, line) != "" {
			return line
		}
	}
	return ""
}

func (c *Careful) listExperiments() (lines []string) {
	words, _ := c.seat.Verbs()
	for _, verb := range []string{"examine ", "open ", "take ", "talk to "} {
		lines = append(lines, c.seat.Complete(verb)...)
	}
	lines = append(lines, c.grown(slices.Concat(words, []string{"show", "give", "use", "put"}))...)
	drops := func(line string) bool { return strings.HasPrefix(line, "put ") && strings.Contains(line, " down") }
	return append(slices.DeleteFunc(lines, drops), "wait 10")
}

// grown lists the commands that completion makes of some verbs.
func (c *Careful) grown(verbs []string) (lines []string) {
	const mostForVerb = 150
	for _, verb := range verbs {
		grown := []string{verb}
		for from, depth := 0, 0; depth < longestCommand; depth++ {
			for to := len(grown); from < to && len(grown) < mostForVerb; from++ {
				grown = append(grown, longer(c.seat, grown[from])...)
			}
		}
		lines = append(lines, grown...)
	}
	return lines
}

// provoke attacks the peaceful, who may hold what is needed.
func (c *Careful) provoke() string {
	for _, thing := range c.turn.Things {
		if thing.Kind == view.KindCreature {
			if line := c.tryFor("provoke "+thing.Ref, 10, 40, "attack "+thing.Ref); line != "" {
				return line
			}
		}
	}
	return ""
}
