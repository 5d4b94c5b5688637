package lint

import (
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/reference"
	"gloam/core/internal/state"
)

// variables works out how far the outcomes that a search has reached can take each variable.
type variables struct {
	*checker
	search  *search
	changes map[string][]change
	spans   map[string]span
	// rare holds the choices and scenes that happen at most once in a run, by path.
	rare func(path string) bool
}

// change is an outcome's doing to a variable: it sets a value, or adds an amount within a span.
type change struct {
	path   string
	sets   bool
	value  state.Value
	amount span
}

func (c *checker) newVariables(s *search) *variables {
	v := &variables{checker: c, search: s, changes: map[string][]change{}, spans: map[string]span{}, rare: flow{c}.findRare(s.graph)}
	adds := func(path string, counts campaign.Counts, sign float64) {
		for _, count := range counts.Entries {
			amount := spanOf(-unbounded, unbounded)
			if bonus := count.Amount.Roll.Bonus; count.Amount == campaign.Fixed(bonus) {
				amount = spanOf(sign * float64(bonus))
			}
			v.changes[count.ID] = append(v.changes[count.ID], change{path: path, amount: amount})
		}
	}
	for _, path := range keys(c.Outcomes()) {
		outcome := c.Outcome(path)
		for _, assignment := range outcome.Set {
			v.changes[assignment.Name] = append(v.changes[assignment.Name], change{path: path, sets: true, value: assignment.Value})
		}
		adds(path, outcome.Add, 1)
	}
	for path, guard := range s.guards {
		adds(path, guard.cost, -1)
	}
	return v
}

// forget drops what was worked out before the search went further.
func (v *variables) forget() { clear(v.spans) }

func (v *variables) span(name string) span {
	if _, known := v.spans[name]; !known {
		v.spans[name] = v.workOut(name)
	}
	return v.spans[name]
}

func (v *variables) workOut(name string) span {
	reached := v.search.reached
	if !v.has("var", name) || reached["writes "+name] || reached["writes "+anyVariable] ||
		slices.ContainsFunc(reference.Context(), func(field reference.ContextField) bool { return field.Name == name }) {
		return span{unknown: true}
	}
	values := []state.Value{v.Vars[name]}
	// falls and rises have the most that each scene can take and add. Of a scene that is visited once, one choice counts.
	falls, rises := tally{}, tally{}
	for _, c := range v.changes[name] {
		switch {
		case !reached[v.search.nodeAt(c.path)]:
		case c.sets:
			values = append(values, c.value)
		default:
			falls.add(c.path, -c.amount.low, v.rare)
			rises.add(c.path, c.amount.high, v.rare)
		}
	}
	whole := spanOf(values...)
	whole.low, whole.high = max(whole.low-falls.total(), -unbounded), min(whole.high+rises.total(), unbounded)
	return whole
}

// tally sums amounts by scene, and in a scene by the choices that rule each other out.
type tally map[string]map[string]float64

func (t tally) add(path string, amount float64, rare func(string) bool) {
	parts := strings.SplitN(path, "/", 3)
	scene, choice := parts[0], strings.Join(parts[:min(len(parts), 2)], "/")
	switch {
	case amount <= 0:
		return
	case !rare(scene) && !rare(choice):
		amount = unbounded
	case !rare(scene) || len(parts) == 1 || parts[1] == "cases" || parts[1] == "answered":
		scene = choice + "/"
	}
	if t[scene] == nil {
		t[scene] = map[string]float64{}
	}
	t[scene][choice] += amount
}

func (t tally) total() (sum float64) {
	for _, choices := range t {
		most := 0.0
		for _, amount := range choices {
			most = max(most, amount)
		}
		sum += most
	}
	return sum
}

// findRare knows the choices that are offered once and, in a story without boards, the scenes that lie on no loop.
func (c flow) findRare(g *graph) func(path string) bool {
	rare, closing := map[string]bool{}, map[string]bool{}
	for _, event := range c.Events.All() {
		for _, step := range event.StepIDs() {
			closing[sceneNode(event, step)] = c.mayClose(event, step) || event.Amended
			for _, choice := range event.Step(step).Choices {
				rare[choice.Path] = choice.Once && choice.Each == nil
			}
		}
	}
	outside := g.search([]string{anytime}, noKey).reached
	closers := slices.DeleteFunc(keys(closing), func(scene string) bool { return !closing[scene] })
	return func(path string) bool {
		closes, isScene := closing[path]
		if _, known := rare[path]; known || !isScene || closes || outside[path] || c.Boards.Len() > 0 {
			return rare[path]
		}
		after := slices.Clone(g.edges[path])
		for _, l := range g.locks[path] {
			after = append(after, l.behind...)
		}
		onward := g.search(after, noKey).reached
		// When an event closes, the story starts again.
		rare[path] = !onward[path] && !slices.ContainsFunc(closers, func(scene string) bool { return onward[scene] })
		return rare[path]
	}
}

// mayClose reports whether a scene can end without leading to another, or to an ending for good.
func (c flow) mayClose(event *campaign.Event, step string) bool {
	var closes func(o *campaign.Outcome) bool
	closes = func(o *campaign.Outcome) bool {
		if ending := c.Endings.Get(o.Ending); o.ExitCount() > 0 {
			return o.Go == "" && (ending == nil || ending.Continue)
		}
		open := len(o.Cases) == 0 || o.Cases[len(o.Cases)-1].When != nil || o.Cases[len(o.Cases)-1].Chance != 0
		return open && (event.GatherOf(step) == "" || o.Stay) || slices.ContainsFunc(o.Cases, func(maybe *campaign.Case) bool { return closes(&maybe.Outcome) })
	}
	scene, lasting := event.Step(step), false
	if scene.Answered != nil {
		return closes(scene.Answered)
	} else if len(scene.Choices) == 0 {
		return closes(&scene.Outcome)
	}
	for _, choice := range scene.Choices {
		lasting = lasting || isAlwaysOpen(choice)
		if choice.Check == nil && closes(&choice.Outcome) || slices.ContainsFunc(choice.Results(), closes) {
			return true
		}
	}
	return !lasting
}
