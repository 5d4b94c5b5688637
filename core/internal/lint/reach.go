package lint

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/script"
)

// search finds every node that play can come to.
type search struct {
	*graph
	// needs names the node that must be reached before a lock is passed, or is "".
	needs   func(*lock) string
	reached map[string]bool
	// waiting holds the locks that have been come to, by the node that they still need.
	waiting map[string][]*lock
	// hiddenBy holds the nodes that were reached only by forcing a lock.
	hiddenBy map[string]*lock
}

func (g *graph) search(from []string, needs func(*lock) string) *search {
	s := &search{g, needs, map[string]bool{}, map[string][]*lock{}, map[string]*lock{}}
	s.spread(from, nil)
	return s
}

// force goes on behind a lock, and behind every further one, without keys. It opens no lock
// that was waiting, so each is blamed only for what it hides itself.
func (s *search) force(l *lock) {
	s.needs, s.waiting = noKey, nil
	s.spread(l.behind, l)
}

func noKey(*lock) string { return "" }

func (s *search) spread(from []string, forced *lock) {
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		node := queue[0]
		if s.reached[node] {
			continue
		}
		s.reached[node], s.hiddenBy[node], queue = true, forced, append(queue, s.edges[node]...)
		for _, l := range s.waiting[node] {
			queue = append(queue, l.behind...)
		}
		delete(s.waiting, node)
		for _, l := range s.locks[node] {
			if key := s.needs(l); key != "" && !s.reached[key] {
				s.waiting[key] = append(s.waiting[key], l)
			} else {
				queue = append(queue, l.behind...)
			}
		}
	}
}

// Unreached lists the boards, endings and scenes that play cannot come to, as "board id" or "event id.step".
func Unreached(program *script.Program) map[string]bool {
	c := checkDefinitions(program)
	c.checkReach()
	return c.unreached
}

// checkReach finds what nothing leads to, the keys that cannot be had, and what is shut off for want of something.
func (c *checker) checkReach() {
	if !c.Boards.Has(c.Start) && !c.Events.Has(c.Start) {
		return
	}
	g := linker{c}.newGraph()
	c.unreached = map[string]bool{}
	c.checkLeads(g.search(g.roots, noKey).reached)
	hindrances := c.findHindrances(g)
	c.checkLocks(g, hindrances)
	c.checkMeans(g, hindrances)
}

func (c *checker) checkLeads(reached map[string]bool) {
	lost := func(kind string, def *campaign.Def) {
		if !def.Standard && !reached[kind+" "+def.ID] {
			c.warn(def.Pos, "nothing that play can reach leads to the %s %q; if a function does, name it in exits", kind, def.ID)
		}
	}
	for _, kind := range []string{"board", "ending"} {
		for _, def := range c.shelves[kind].Defs() {
			lost(kind, def)
		}
	}
	for _, event := range c.Events.All() {
		if !slices.ContainsFunc(event.StepIDs(), func(step string) bool { return reached[sceneNode(event, step)] }) {
			lost("event", &event.Def)
			continue
		}
		for _, step := range event.Steps {
			if !reached[sceneNode(event, step.ID)] {
				c.warn(step.Def.Pos, "nothing that play can reach leads to the step %q of %q; if a function does, name it in exits", step.ID, event.ID)
			}
		}
	}
}
