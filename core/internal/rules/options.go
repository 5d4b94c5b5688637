package rules

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// parseOption reads a value that the player gave for an option.
func parseOption(c *campaign.Campaign, name, given string) (state.Value, error) {
	option := c.Options.Get(name)
	if option == nil {
		var ids []string
		for _, def := range c.Options.Defs() {
			ids = append(ids, def.ID)
		}
		if len(ids) == 0 {
			return nil, fmt.Errorf("%s has no options, so %q cannot be set", c.ID, name)
		}
		return nil, fmt.Errorf("%s has no option %q%s; it has %s", c.ID, name, text.Hint(name, ids), text.List(ids, "and"))
	}
	switch {
	case option.Numeric():
		number, err := strconv.Atoi(strings.TrimSpace(given))
		if err != nil || number < -MaxAmount || number > MaxAmount || !option.Loose && (number < option.Min || number > option.Max) {
			return nil, fmt.Errorf("%s must be a whole number from %d to %d, not %q", name, option.Min, option.Max, given)
		}
		return float64(number), nil
	case len(option.Values) == 0:
		return given, nil
	}
	for _, value := range option.Values {
		if text.Fold(value) == text.Fold(given) {
			return value, nil
		}
	}
	return nil, fmt.Errorf("%s must be %s, not %q", name, text.List(option.Values, "or"), given)
}

// settleOptions gives each option its value: given, rolled or default.
func (g *Game) settleOptions() {
	st := g.st
	for _, name := range slices.Sorted(maps.Keys(st.Start.Options)) {
		value, err := parseOption(g.c, name, st.Start.Options[name])
		if err != nil {
			g.decline("%v", err)
		}
		if trait := g.c.Options.Get(name).Trait; trait != "" && !g.HasTrait(trait) && !st.Start.Dev {
			g.decline("%s is rolled for each run until you own the legacy trait %q", name, g.c.Traits.Get(trait).Name)
		}
		SetVar(&st.Options, name, value)
	}
	for _, option := range g.c.Options.All() {
		_, given := st.Options[option.ID]
		switch {
		case given:
		case option.Trait != "" && !g.HasTrait(option.Trait):
			SetVar(&st.Options, option.ID, option.Values[st.Dice.Intn(len(option.Values))])
		default:
			if option.Default != nil {
				SetVar(&st.Options, option.ID, option.Default)
			}
			if (option.Ask || option.Trait != "") && !st.Start.Quick {
				st.Setup.Asking = append(st.Setup.Asking, option.ID)
			}
		}
	}
}

// SetOption changes an option, which is then not asked for. nil clears it.
func (g *Game) SetOption(name string, value state.Value) {
	Need(g, "option", &g.c.Options, name)
	if setup := g.st.Setup; setup != nil {
		setup.Asking = slices.DeleteFunc(setup.Asking, func(id string) bool { return id == name })
	}
	if value == nil {
		delete(g.st.Options, name)
		return
	}
	parsed, err := parseOption(g.c, name, g.show(value))
	if err != nil {
		g.Fail("%v", err)
	}
	SetVar(&g.st.Options, name, parsed)
}

// readOwnMap has the campaign read the player's map, and returns its rows or nil.
func (g *Game) readOwnMap(tellWarnings bool) state.Value {
	own := g.st.Start.Map
	if own == nil || g.ownRows != nil {
		return g.ownRows
	}
	if g.c.ReadMap == nil {
		g.decline("%s: %s takes no map of your own", own.Name, g.c.ID)
	}
	focus := Focus{}.with("name", own.Name).with("lines", state.ListOf(strings.Split(own.Text, "\n")))
	report, isTable := g.AskAbout(focus, g.c.ReadMap).(*state.Table)
	if !isTable {
		g.failIn(g.c.ReadMap, "read_map must return a table")
	}
	if errors := g.mapProblems(report.Get("errors"), ""); len(errors) > 0 {
		g.decline("%s", strings.Join(errors, "\n"))
	}
	if tellWarnings {
		g.Say(view.Hint, strings.Join(g.mapProblems(report.Get("warnings"), "warning: "), "\n"))
	}
	g.ownRows = report.Get("rows")
	return g.ownRows
}

func (g *Game) mapProblems(list state.Value, prefix string) (messages []string) {
	problems, _ := list.(*state.Table)
	if problems == nil {
		return nil
	}
	for _, entry := range problems.List {
		problem, isTable := entry.(*state.Table)
		if !isTable {
			g.failIn(g.c.ReadMap, "each problem must be a table: { line = ..., text = ... }")
		}
		line := max(g.number(g.c.ReadMap, problem.Get("line")), 1)
		messages = append(messages, fmt.Sprintf("%s:%d: %s%s", g.st.Start.Map.Name, line, prefix, OneLine(g.show(problem.Get("text")))))
	}
	return messages
}

// startingLegacyVars is the declared defaults, overlaid with what earlier runs left.
func (g *Game) startingLegacyVars(start state.Start) state.Vars {
	vars := maps.Clone(g.c.LegacyVars)
	for name := range vars {
		if value, kept := start.Legacy.Vars[name]; kept {
			vars[name] = value
		} else if value, kept := start.Legacy.Vars[g.c.RenamedVars[name]]; kept {
			vars[name] = value
		}
	}
	return vars
}
