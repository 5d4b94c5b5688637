package world

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// Options is what the player has chosen for a run: the campaign's options, and a map of their own.
type Options struct{ w *World }

// ParseOption reads a value that was given for an option, or says why it cannot.
func ParseOption(c *campaign.Campaign, name, given string) (value state.Value, why tell.Message) {
	option, quoted := c.Options.Get(name), strconv.Quote(given)
	switch {
	case c.Options.Len() == 0:
		return nil, tell.Of("no_options", c.ID, name)
	case option == nil:
		ids := c.Options.IDs()
		return nil, tell.Of("no_such_option", c.ID, name, text.Nearest(name, ids), ids)
	case option.Numeric():
		number, err := strconv.Atoi(strings.TrimSpace(given))
		if err != nil || number < -MaxAmount || number > MaxAmount || !option.Loose && (number < option.Min || number > option.Max) {
			return nil, tell.Of("option_out_of_range", name, option.Min, option.Max, quoted)
		}
		return float64(number), why
	case len(option.Values) == 0:
		return given, why
	}
	for _, value := range option.Values {
		if text.Fold(value) == text.Fold(given) {
			return value, why
		}
	}
	return nil, tell.Of("option_not_listed", name, option.Values, quoted)
}

// Parse reads a value that a script has given for an option.
func (o Options) Parse(name string, given state.Value) state.Value {
	value, why := ParseOption(o.w.defs, name, o.w.Hooks.Show(given))
	if !why.IsZero() {
		o.w.Fail("%s", o.w.Words(why))
	}
	return value
}

// Settle gives each option its value: given, rolled or default.
func (o Options) Settle() {
	w, st := o.w, o.w.st
	for _, name := range slices.Sorted(maps.Keys(st.Start.Options)) {
		value, why := ParseOption(w.defs, name, st.Start.Options[name])
		if !why.IsZero() {
			w.Decline(why.ID, why.Args...)
		}
		if trait := w.defs.Options.Get(name).Trait; trait != "" && !w.HasTrait(trait) && !st.Start.Dev {
			w.Decline("option_not_earned", name, w.defs.Traits.Get(trait).Name)
		}
		st.Options.Set(name, value)
	}
	for _, option := range w.defs.Options.All() {
		_, given := st.Options[option.ID]
		switch {
		case given:
		case option.Trait != "" && !w.HasTrait(option.Trait):
			st.Options.Set(option.ID, option.Values[st.Dice.Intn(len(option.Values))])
		default:
			if option.Default != nil {
				st.Options.Set(option.ID, option.Default)
			}
			if (option.Ask || option.Trait != "") && !st.Start.Quick {
				st.Setup.Asking = append(st.Setup.Asking, option.ID)
			}
		}
	}
}

// Set changes an option, which is then not asked for. nil clears it.
func (o Options) Set(name string, value state.Value) {
	st := o.w.st
	Need(o.w, "option", &o.w.defs.Options, name)
	if st.Setup != nil {
		st.Setup.Asking = slices.DeleteFunc(st.Setup.Asking, func(id string) bool { return id == name })
	}
	if value == nil {
		delete(st.Options, name)
		return
	}
	st.Options.Set(name, o.Parse(name, value))
}

// OwnMap has the campaign read the player's map, and returns its rows or nil.
func (o Options) OwnMap(tellWarnings bool) state.Value {
	w, own, reader := o.w, o.w.st.Start.Map, o.w.defs.ReadMap
	if own == nil || w.ownRows != nil {
		return w.ownRows
	}
	if reader == nil {
		w.Decline("takes_no_map", own.Name, w.defs.ID)
	}
	focus := Focus{}.With("name", own.Name).With("lines", state.ListOf(strings.Split(own.Text, "\n")))
	report, isTable := w.Hooks.AskAbout(focus, reader).(*state.Table)
	if !isTable {
		w.FailAt(reader.Pos, "read_map must return a table")
	}
	if errors := o.mapProblems(report.Get("errors"), ""); errors != "" {
		w.Decline("text", errors)
	}
	if tellWarnings {
		w.Say(view.Hint, o.mapProblems(report.Get("warnings"), "warning: "))
	}
	w.ownRows = report.Get("rows")
	return w.ownRows
}

// mapProblems writes a line for each, as the tools write a mistake in a file.
func (o Options) mapProblems(list state.Value, prefix string) string {
	w, reader := o.w, o.w.defs.ReadMap
	problems, _ := list.(*state.Table)
	if problems == nil {
		return ""
	}
	var lines []string
	for _, entry := range problems.List {
		problem, isTable := entry.(*state.Table)
		if !isTable {
			w.FailAt(reader.Pos, "each problem must be a table: { line = ..., text = ... }")
		}
		line := max(w.Hooks.Number(reader, problem.Get("line")), 1)
		lines = append(lines, fmt.Sprintf("%s:%d: %s%s", w.st.Start.Map.Name, line, prefix, text.OneLine(w.Hooks.Show(problem.Get("text")))))
	}
	return strings.Join(lines, "\n")
}
