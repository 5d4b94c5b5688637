package lint

import (
	"slices"
	"strings"

	"gloam/core/internal/campaign"
)

// graph says what leads to what. A node is "kind id", "deck id" or "event id.step".
type graph struct {
	roots []string
	edges map[string][]string
	// locked holds the ways that need a key, by the board that they leave.
	locked map[string][]*campaign.Gate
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
	g := &graph{edges: map[string][]string{}, locked: map[string][]*campaign.Gate{}}
	g.roots = []string{"ending " + c.WipedOut, "ending " + c.Retired}
	onlyAsks := strings.Fields("key take needs cost offers weakness crosses")
	for _, ref := range c.References {
		for _, kind := range c.matches(ref.Kinds, ref.ID) {
			isWay := kind == "board" && (ref.Field == "1" || ref.Field == "gate")
			if kind != "step" && !isWay && !slices.Contains(onlyAsks, ref.Field) {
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
				g.locked["board "+board.ID] = append(g.locked["board "+board.ID], way)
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

// reach finds every node that play can come to. With keys, a locked way is
// passed only once its key has been reached.
func (g *graph) reach(withKeys bool) map[string]bool {
	reached, waiting := map[string]bool{}, map[string][]string{}
	for queue := slices.Clone(g.roots); len(queue) > 0; queue = queue[1:] {
		node := queue[0]
		if reached[node] {
			continue
		}
		reached[node], queue = true, append(append(queue, g.edges[node]...), waiting[node]...)
		for _, way := range g.locked[node] {
			if key := "item " + way.Key; withKeys && !reached[key] {
				waiting[key] = append(waiting[key], "board "+way.To)
			} else {
				queue = append(queue, "board "+way.To)
			}
		}
	}
	return reached
}

// checkLocks finds the ways whose key cannot be had before them.
func (c *checker) checkLocks() {
	if !slices.ContainsFunc(c.References, func(ref campaign.Reference) bool { return ref.Field == "key" }) {
		return
	}
	g := c.newGraph()
	if len(g.lockedOut()) == 0 {
		return
	}
	c.addMentions(g)
	anyhow := g.reach(false)
	for _, way := range g.lockedOut() {
		if anyhow["item "+way.Key] {
			c.fail(way.Pos, "the key %q is found only beyond the locked way to %q, which needs it", way.Key, way.To)
		} else if c.Items.Has(way.Key) {
			c.warn(way.Pos, "nothing gives the key %q, so the way to %q never opens", way.Key, way.To)
		}
	}
}

// lockedOut lists the locked ways that play comes to, but never gets beyond.
func (g *graph) lockedOut() (ways []*campaign.Gate) {
	reached := g.reach(true)
	for _, board := range keys(g.locked) {
		for _, way := range g.locked[board] {
			if reached[board] && !reached["board "+way.To] {
				ways = append(ways, way)
			}
		}
	}
	return ways
}

func (c *checker) checkReach() {
	if !c.Boards.Has(c.Start) && !c.Events.Has(c.Start) {
		return
	}
	g := c.newGraph()
	c.addMentions(g)
	reached := g.reach(false)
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
