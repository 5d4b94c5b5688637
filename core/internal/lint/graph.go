package lint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
)

// graph says what leads to what. A node is one of these:
//
//	"kind id", "deck id", "event id.step"
//	"past PATH"  the choice, case, verb or way with that path, once its conditions are met
//	"given id"   an item that is put in the party's hands
//	"writes id"  code that may assign a variable
//	anytime      whatever needs no place, such as a verb or a hook of the campaign
type graph struct {
	roots []string
	edges map[string][]string
	// locks holds the locks by the node that they stand in.
	locks map[string][]*lock
	// guards holds what stands before an outcome, by its path.
	guards map[string]*guard
}

const anytime = "anytime"

// placedKinds lists what takes part in a run only once something leads to it.
func placedKinds() []string {
	return strings.Fields("board event ending puzzle creature item tile timer")
}

// nodeAt is the node under which whatever has a path happens, or "" for a test's.
func (g *graph) nodeAt(path string) string {
	for g.guards[path] == nil {
		slash := strings.LastIndexByte(path, '/')
		if slash >= 0 {
			path = path[:slash]
			continue
		}
		switch kind, _, _ := strings.Cut(path, " "); {
		case slices.Contains(placedKinds(), kind):
			return path
		case kind == "test":
			return ""
		}
		return anytime
	}
	return "past " + path
}

func (g *graph) link(from, to string) { g.edges[from] = append(g.edges[from], to) }

func (g *graph) bar(at string, l *lock) { g.locks[at] = append(g.locks[at], l) }

// linker makes a graph.
type linker struct{ *checker }

// newGraph follows the declarations, and whatever the code names.
func (c linker) newGraph() *graph {
	g := &graph{edges: map[string][]string{}, locks: map[string][]*lock{}, guards: c.findGuards()}
	g.roots = []string{anytime, "ending " + c.WipedOut, "ending " + c.Retired, "event " + c.Start, "board " + c.Start}
	for _, path := range keys(g.guards) {
		before := anytime
		if slash := strings.LastIndexByte(path, '/'); slash >= 0 {
			before = g.nodeAt(path[:slash])
		}
		g.bar(before, &lock{pos: g.guards[path].pos, guard: g.guards[path], behind: []string{"past " + path}})
	}
	c.linkReferences(g)
	c.linkScenes(g)
	for _, board := range c.Boards.All() {
		for place, way := range board.Ways {
			c.linkWay(g, board, place, way)
		}
	}
	c.addMentions(g)
	return g
}

func (c linker) linkReferences(g *graph) {
	chests := map[string]*lock{}
	for _, item := range c.Items.All() {
		if node := "item " + item.ID; item.Key != "" && item.StartsLocked() && !item.Door {
			chests[node] = &lock{pos: item.Pos, key: item.Key, holder: item.ID}
			g.bar(node, chests[node])
		}
		if item.Worn {
			g.roots = append(g.roots, "item "+item.ID, "given "+item.ID)
		}
	}
	for _, timer := range c.Timers.All() {
		if timer.Running {
			g.link(anytime, "timer "+timer.ID)
		}
	}
	onlyAsks := strings.Fields("key take needs cost offers weakness crosses route stop_timer identify prices money")
	for _, ref := range c.References {
		for _, kind := range c.matches(ref.Kinds, ref.ID) {
			isWay := kind == "board" && (ref.Field == "1" || ref.Field == "gate")
			switch chest := chests[ref.From]; {
			case kind == "step" || isWay || ref.Path == "campaign" && ref.Field == "start" || slices.Contains(onlyAsks, ref.Field):
			case ref.Field == "contents" && chest != nil:
				chest.behind = append(chest.behind, "item "+ref.ID)
			case ref.Field == "give" || ref.Field == "kit":
				g.link(g.nodeAt(ref.Path), "given "+ref.ID)
				fallthrough
			default:
				g.link(g.nodeAt(ref.Path), kind+" "+ref.ID)
			}
		}
	}
}

func (c linker) linkScenes(g *graph) {
	for path, outcome := range c.Outcomes() {
		owner, _, _ := strings.Cut(path, "/")
		for _, target := range append([]string{outcome.Go}, outcome.Exits...) {
			for _, to := range c.stepsMeant(owner, target) {
				g.link(g.nodeAt(path), to)
			}
		}
	}
	for _, event := range c.Events.All() {
		for _, step := range event.StepIDs() {
			for _, to := range c.stepsMeant("event "+event.ID, event.GatherOf(step)) {
				g.link(sceneNode(event, step), to)
			}
		}
		drawn := &guard{pos: event.Def.Pos, what: fmt.Sprintf("drawing the event %q", event.ID), when: event.When, event: event.ID}
		for _, deck := range event.Deck {
			g.bar("deck "+deck, &lock{pos: drawn.pos, guard: drawn, behind: []string{"event " + event.ID}})
		}
	}
}

func sceneNode(event *campaign.Event, step string) string {
	return strings.TrimSuffix("event "+event.ID+"."+step, ".")
}

// linkWay puts a way's condition behind its key, or its door's.
func (c linker) linkWay(g *graph, board *campaign.Board, place int, way *campaign.Gate) {
	unlocked, passage := fmt.Sprint("past ", board.ID, " ", place), &lock{pos: way.Pos, to: way.To, behind: []string{"board " + way.To}}
	passage.guard = &guard{pos: way.Pos, what: passage.String(), when: way.When}
	g.bar(unlocked, passage)
	locked := &lock{pos: way.Pos, key: way.Key, to: way.To, behind: []string{unlocked}}
	if door := c.Items.Get(way.Door); door != nil && door.StartsLocked() {
		locked.key, locked.isDoor = cmp.Or(door.Key, way.Key), true
	}
	if locked.key == "" {
		g.link("board "+board.ID, unlocked)
	} else {
		g.bar("board "+board.ID, locked)
	}
}

// stepsMeant lists the nodes that a `go` may mean. Outside an event, ".step" is any event's.
func (c linker) stepsMeant(from, target string) (nodes []string) {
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
