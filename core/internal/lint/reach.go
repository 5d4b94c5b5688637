package lint

import (
	"slices"
	"strings"

	"gloam/core/internal/campaign"
)

// graph says what leads to what. A node is "kind id", "deck id" or "event id.step",
// or "given id" for an item that is put in the party's hands.
type graph struct {
	roots []string
	edges map[string][]string
	// locks holds the locks by their board or item.
	locks map[string][]*lock
}

// placedKinds lists what takes part in a run only once something leads to it.
func placedKinds() []string { return strings.Fields("board event ending puzzle creature item tile") }

func isPlaced(node string) bool {
	kind, _, _ := strings.Cut(node, " ")
	return slices.Contains(placedKinds(), kind)
}

func (g *graph) link(from, to string) {
	if isPlaced(from) || strings.HasPrefix(from, "deck ") {
		g.edges[from] = append(g.edges[from], to)
	} else if !strings.HasPrefix(from, "test ") {
		g.roots = append(g.roots, to)
	}
}

// newGraph follows the declarations alone.
func (c *checker) newGraph() *graph {
	g := &graph{edges: map[string][]string{}, locks: map[string][]*lock{}}
	g.roots = []string{"ending " + c.WipedOut, "ending " + c.Retired, "event " + c.Start}
	onlyAsks := strings.Fields("key take needs cost offers weakness crosses")
	for _, item := range c.Items.All() {
		if item.Key != "" {
			g.locks["item "+item.ID] = []*lock{{pos: item.Pos, key: item.Key, holder: item.ID}}
		}
	}
	for _, ref := range c.References {
		for _, kind := range c.matches(ref.Kinds, ref.ID) {
			isWay := kind == "board" && (ref.Field == "1" || ref.Field == "gate")
			switch locks := g.locks[ref.From]; {
			case kind == "step" || isWay || slices.Contains(onlyAsks, ref.Field):
			case ref.Field == "contents" && locks != nil:
				locks[0].behind = append(locks[0].behind, "item "+ref.ID)
			case ref.Field == "give" || ref.Field == "kit":
				g.link(ref.From, "given "+ref.ID)
				fallthrough
			default:
				g.link(ref.From, kind+" "+ref.ID)
			}
		}
	}
	for path, outcome := range c.Outcomes() {
		from, _, _ := strings.Cut(path, "/")
		for _, target := range append([]string{outcome.Go}, outcome.Exits...) {
			for _, to := range c.stepsMeant(from, target) {
				g.link(from, to)
			}
		}
	}
	for _, event := range c.Events.All() {
		for _, step := range append([]*campaign.Step{{}}, event.Steps...) {
			from := strings.TrimSuffix("event "+event.ID+"."+step.ID, ".")
			for _, to := range c.stepsMeant(from, event.GatherOf(step.ID)) {
				g.link(from, to)
			}
		}
		for _, deck := range event.Deck {
			g.link("deck "+deck, "event "+event.ID)
		}
		// The references of a step are known only by its event.
		for _, step := range event.Steps {
			g.link("event "+event.ID+"."+step.ID, "inside "+event.ID)
		}
	}
	for _, board := range c.Boards.All() {
		for _, way := range board.Ways {
			if way.Key != "" {
				locked := &lock{pos: way.Pos, key: way.Key, to: way.To, behind: []string{"board " + way.To}}
				g.locks["board "+board.ID] = append(g.locks["board "+board.ID], locked)
			} else {
				g.link("board "+board.ID, "board "+way.To)
			}
		}
	}
	for _, event := range c.Events.All() {
		g.edges["inside "+event.ID] = slices.DeleteFunc(slices.Clone(g.edges["event "+event.ID]), func(to string) bool {
			return strings.HasPrefix(to, "event "+event.ID+".")
		})
	}
	return g
}

// stepsMeant lists the nodes that a `go` may mean. Outside an event, ".step" is any event's.
func (c *checker) stepsMeant(from, target string) (nodes []string) {
	event, inEvent := strings.CutPrefix(from, "event ")
	switch {
	case target == "":
	case target[0] != '.':
		nodes = append(nodes, "event "+strings.TrimSuffix(target, "."))
	case inEvent:
		event, _ = campaign.SplitStep(event)
		nodes = append(nodes, "event "+event+strings.TrimSuffix(target, "."))
	default:
		for _, event := range c.Events.All() {
			if target != "." && event.Step(target[1:]) != nil {
				nodes = append(nodes, "event "+event.ID+target)
			}
		}
	}
	return nodes
}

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

func (g *graph) search(needs func(*lock) string) *search {
	s := &search{g, needs, map[string]bool{}, map[string][]*lock{}, map[string]*lock{}}
	s.spread(g.roots, nil)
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

func (c *checker) checkReach() {
	if !c.Boards.Has(c.Start) && !c.Events.Has(c.Start) {
		return
	}
	g := c.newGraph()
	c.addMentions(g)
	reached := g.search(noKey).reached
	lost := func(kind string, def *campaign.Def) bool {
		if def.Standard || reached[kind+" "+def.ID] || reached["inside "+def.ID] && kind == "event" {
			return false
		}
		c.warn(def.Pos, "nothing that play can reach leads to the %s %q; if a function does, name it in exits", kind, def.ID)
		return true
	}
	for _, kind := range []string{"board", "ending"} {
		for _, def := range c.shelves[kind].Defs() {
			lost(kind, def)
		}
	}
	for _, event := range c.Events.All() {
		if lost("event", &event.Def) {
			continue
		}
		for _, step := range event.Steps {
			if !reached["event "+event.ID+"."+step.ID] {
				c.warn(step.Def.Pos, "nothing that play can reach leads to the step %q of %q; if a function does, name it in exits", step.ID, event.ID)
			}
		}
	}
}
