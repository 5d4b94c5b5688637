package lint

import (
	"fmt"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/weave"
)

// means is all that can be had: the items, the visits and the variables' values that play can come by.
// It never takes away, and takes what it cannot read to be possible, so what it cannot reach is out of reach.
type means struct {
	*checker
	*search
	hindrances
	variables  *variables
	conditions *conditions
}

// guarded is the node that every guard waits for. It is never reached: guards are let through one by one.
const guarded = "guarded"

// checkMeans finds the boards and endings that something leads to, but only by way of what cannot be had.
func (c *checker) checkMeans(g *graph, h hindrances) {
	s := g.search(g.roots, func(l *lock) string {
		if l.guard != nil {
			return guarded
		}
		return h.needs(l)
	})
	m := means{c, s, h, c.newVariables(s), &conditions{checker: c}}
	m.openGuards()
	for _, event := range c.Events.All() {
		for _, step := range event.StepIDs() {
			c.unreached[sceneNode(event, step)] = !s.reached[sceneNode(event, step)]
		}
	}
	stuck := s.stuck()
	reasons := map[*lock]string{}
	for _, l := range stuck {
		if reasons[l] = fmt.Sprintf("%s needs the key %q, which cannot be had", l, l.key); l.guard != nil {
			reasons[l] = fmt.Sprintf("%s at %s %s", l.guard.what, l.pos, m.lack(l.guard))
		}
	}
	for _, l := range stuck {
		s.force(l)
	}
	for _, kind := range []string{"board", "ending"} {
		for _, def := range c.shelves[kind].Defs() {
			node := kind + " " + def.ID
			c.unreached[node] = !s.reached[node] || s.hiddenBy[node] != nil
			if hider := s.hiddenBy[node]; hider != nil && !def.Standard {
				c.warn(def.Pos, "the %s %q cannot be reached: %s", kind, def.ID, reasons[hider])
			}
		}
	}
}

// openGuards lets play past each guard that can be met, until none is left that can.
func (m means) openGuards() {
	// Past this many looks, the rest are taken to be met.
	const mostLooks = 2_000_000
	for looks, opened := 0, true; opened; {
		pending := m.waiting[guarded]
		m.waiting[guarded], opened = nil, false
		m.variables.forget()
		for _, l := range pending {
			if looks++; looks > mostLooks || m.lack(l.guard) == "" {
				m.spread(l.behind, nil)
				opened = true
			} else {
				m.waiting[guarded] = append(m.waiting[guarded], l)
			}
		}
	}
}

// lack says what keeps a guard shut, or is "".
func (m means) lack(g *guard) string {
	if g.secret != "" && !m.reached["topic "+g.secret] {
		return "is secret, and nothing that can be reached teaches it"
	}
	for _, id := range g.needs {
		if m.Items.Has(id) && !m.reached[m.holding(id)] {
			return fmt.Sprintf("needs the item %q, which cannot be had", id)
		}
	}
	for _, cost := range g.cost.Entries {
		price := cost.Amount.Roll.Bonus
		switch {
		case cost.Amount != campaign.Fixed(price) || price <= 0:
		case m.Items.Has(cost.ID) && !m.reached[m.holding(cost.ID)]:
			return fmt.Sprintf("costs the item %q, which cannot be had", cost.ID)
		case m.has("var", cost.ID) && !m.variables.span(cost.ID).compares(">=", spanOf(float64(price))).may:
			return fmt.Sprintf("costs %d %s, and %s %s", price, cost.ID, cost.ID, m.variables.span(cost.ID))
		}
	}
	if condition, written := m.conditions.condition(g.when); condition != nil && !m.verdict(condition, g.event).may {
		return fmt.Sprintf("needs `%s`%s", written, m.explain(condition, g.event))
	}
	for _, earlier := range g.unless {
		if condition, written := m.conditions.condition(earlier); condition != nil && earlier.Earlier == nil && !m.verdict(condition, g.event).mayNot {
			return fmt.Sprintf("comes after one for `%s`%s", written, m.explain(condition, g.event))
		}
	}
	return ""
}

// explain says what is known of the names in a condition.
func (m means) explain(condition *weave.Condition, event string) string {
	var facts []string
	condition.Each(func(part *weave.Condition) {
		switch span := m.span(part, event); {
		case part.Name == "" || span.unknown:
		case part.Operator == weave.Variable:
			facts = append(facts, fmt.Sprint(part.Name, " ", span))
		case span.high == 0 && part.Operator == weave.Has:
			facts = append(facts, fmt.Sprintf("the item %q cannot be had", part.Name))
		case span.high == 0:
			facts = append(facts, fmt.Sprintf("%q is never come to", part.Name))
		}
	})
	if facts == nil {
		return ""
	}
	return ", and " + strings.Join(slices.Compact(facts), ", and ")
}

// span is all the values that a part of a condition may have.
func (m means) span(part *weave.Condition, event string) span {
	counted := func(possible bool) span {
		if possible {
			return spanOf(0.0, unbounded)
		}
		return spanOf(0.0)
	}
	switch part.Operator {
	case weave.Value:
		return spanOf(part.Value)
	case weave.Variable:
		return m.variables.span(part.Name)
	case weave.Has:
		return counted(m.reached[m.holding(part.Name)] || !m.Items.Has(part.Name))
	case weave.Seen:
		visited, err := m.Visitable(event, part.Name)
		return counted(err != nil || m.reached[m.nodeAt(visited.Path)])
	}
	return span{unknown: true}
}

func (m means) verdict(condition *weave.Condition, event string) (whole verdict) {
	switch operands := condition.Operands; condition.Operator {
	case weave.Not:
		inner := m.verdict(operands[0], event)
		return verdict{inner.mayNot, inner.may}
	case weave.And, weave.Or:
		whole = m.verdict(operands[0], event)
		for _, operand := range operands[1:] {
			if next := m.verdict(operand, event); condition.Operator == weave.And {
				whole = verdict{whole.may && next.may, whole.mayNot || next.mayNot}
			} else {
				whole = verdict{whole.may || next.may, whole.mayNot && next.mayNot}
			}
		}
		return whole
	case weave.Value, weave.Variable, weave.Has, weave.Seen:
		return m.span(condition, event).holds()
	default:
		return m.span(operands[0], event).compares(condition.Operator, m.span(operands[1], event))
	}
}
