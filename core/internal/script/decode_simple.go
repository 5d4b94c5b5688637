package script

import (
	"math"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/internal/weave"
)

// decodeSimple reads the types that have forms of their own, and reports whether
// the target is one.
func (d *decoder) decodeSimple(value lua.LValue, target any, at site) bool {
	switch target := target.(type) {
	case *string:
		*target = d.word(value, at)
	case *int:
		*target = d.integer(value, at)
	case **int:
		*target = new(d.integer(value, at))
	case *bool:
		*target = d.boolean(value, at)
	case **bool:
		*target = new(d.boolean(value, at))
	case **campaign.Func:
		if written, isText := value.(lua.LString); isText && at.field.Name == "when" {
			*target = d.condition(text.OneLine(string(written)), at)
		} else if *target = functionOf(value); *target == nil && value != lua.LFalse {
			d.wrong(at, "a function", value)
		} else if *target != nil {
			(*target).Lists = at.field.Name == "each"
		}
	case *campaign.Text:
		*target = d.text(value, at)
	case *campaign.Amount:
		*target = d.amount(value, at)
	case *campaign.Counts:
		*target = d.counts(value, at)
	case *campaign.Names:
		*target = d.names(value, at)
	case *campaign.Needs:
		if *target = (campaign.Needs{Func: functionOf(value)}); target.Func == nil {
			target.IDs = d.names(value, at)
		}
	case *campaign.Flag:
		if *target = (campaign.Flag{Always: value == lua.LTrue, Func: functionOf(value)}); target.Func == nil && value.Type() != lua.LTBool {
			d.wrong(at, "true, false or a function", value)
		}
	case *campaign.Settable:
		*target = d.assignments(value, at)
	case *campaign.Rows:
		*target = d.rows(value, at)
	case *campaign.Drawing:
		*target = d.drawing(value, at)
	case *campaign.File:
		*target = d.file(d.word(value, at), at)
	case *campaign.Glyph:
		*target = d.glyph(value, at)
	case *campaign.Color:
		*target = d.color(value, at)
	case *campaign.PartyMode:
		*target = d.partyMode(value, at)
	case *state.Vars:
		*target = d.vars(value, at)
	case *state.Value:
		*target = d.data(value, at.label(), at, new([]*holding))
	default:
		return false
	}
	return true
}

func functionOf(value lua.LValue) *campaign.Func {
	function, isFunction := value.(*lua.LFunction)
	if !isFunction {
		return nil
	}
	made := &campaign.Func{Code: function}
	if function.Proto != nil {
		made.Pos = campaign.Pos{File: function.Proto.SourceName, Line: function.Proto.LineDefined}
	}
	return made
}

// word reads a string of one line, which may name something.
func (d *decoder) word(value lua.LValue, at site) string {
	given, isText := value.(lua.LString)
	if number, isNumber := value.(lua.LNumber); isNumber && at.field != nil && (at.field.Name == "seed" || at.field.Name == "version") {
		return describe(number)
	} else if !isText {
		d.wrong(at, "text", value)
		return ""
	}
	word := text.OneLine(string(given))
	if at.field == nil {
		return word
	}
	if enum := at.field.Enum; len(enum) > 0 && !slices.Contains(enum, word) {
		d.problem(at.pos, "%s cannot be %q%s: it is one of %s", at.label(), word, text.Hint(word, enum), strings.Join(enum, ", "))
		return enum[0]
	}
	d.refer(at, word)
	return word
}

func wholeNumber(value lua.LValue) (int, bool) {
	number, isNumber := value.(lua.LNumber)
	whole := isNumber && math.Trunc(float64(number)) == float64(number) && math.Abs(float64(number)) <= world.MaxAmount
	return int(number), whole
}

func (d *decoder) integer(value lua.LValue, at site) int {
	number, whole := wholeNumber(value)
	field := at.field
	switch {
	case !whole:
		d.wrong(at, "a whole number", value)
		return field.low
	case field.bounded && (number < field.low || number > field.high):
		d.problem(at.pos, "%s must be from %d to %d, not %d", at.label(), field.low, field.high, number)
		return field.low
	}
	return number
}

func (d *decoder) boolean(value lua.LValue, at site) bool {
	if value.Type() != lua.LTBool {
		d.wrong(at, "true or false", value)
	}
	return value == lua.LTrue
}

func (d *decoder) text(value lua.LValue, at site) campaign.Text {
	given, isText := value.(lua.LString)
	made := campaign.Text{Plain: text.Clean(string(given)), Func: functionOf(value)}
	if !isText && made.Func == nil {
		d.wrong(at, "text or a function", value)
	}
	if made.Func != nil || weave.Varies(made.Plain) {
		made.Place = at.path + "#" + at.field.Name
	}
	if strings.Contains(made.Plain, "{") {
		d.noteTemplate(made.Plain, at)
	}
	return made
}

// condition reads a `when` that is written as text.
func (d *decoder) condition(written string, at site) *campaign.Func {
	if _, err := weave.ParseCondition(written); err != nil {
		d.problem(at.pos, "when: %v", err)
	}
	d.noteTemplate(written, at)
	return &campaign.Func{Pos: at.pos, Written: written, Event: at.event}
}

func (d *decoder) noteTemplate(written string, at site) {
	if d.checking() && !at.standard {
		d.campaign.Templates = append(d.campaign.Templates, campaign.Template{Pos: at.pos, Text: written, From: at.from, Field: at.field.Name})
	}
}

func (d *decoder) amount(value lua.LValue, at site) campaign.Amount {
	switch value := value.(type) {
	case *lua.LFunction:
		return campaign.Amount{Func: functionOf(value)}
	case lua.LString:
		roll, err := dice.Parse(string(value))
		if err != nil {
			d.problem(at.pos, "%s: %v", at.label(), err)
		}
		return campaign.Amount{Roll: roll}
	}
	number, whole := wholeNumber(value)
	if !whole {
		d.wrong(at, `a whole number, dice such as "1d6", or a function`, value)
		return campaign.Amount{}
	}
	return campaign.Fixed(number)
}

func (d *decoder) counts(value lua.LValue, at site) (counts campaign.Counts) {
	switch value := value.(type) {
	case *lua.LFunction:
		counts.Func = functionOf(value)
	case *lua.LTable:
		d.each(value, at, func(key, value lua.LValue, at site) { d.addCount(&counts, key, value, at) })
	case lua.LString:
		d.addCount(&counts, lua.LNumber(1), value, at)
	default:
		if value != lua.LFalse {
			d.wrong(at, "an id, a list of ids, a table of amounts or a function", value)
		}
	}
	return counts
}

func (d *decoder) addCount(counts *campaign.Counts, key, value lua.LValue, at site) {
	if key.Type() == lua.LTNumber {
		counts.Entries = append(counts.Entries, campaign.Count{ID: d.word(value, at), Amount: campaign.Fixed(1)})
	} else {
		counts.Entries = append(counts.Entries, campaign.Count{ID: d.word(key, at), Amount: d.amount(value, at)})
	}
}

func (d *decoder) names(value lua.LValue, at site) campaign.Names {
	table, isTable := value.(*lua.LTable)
	if !isTable {
		return campaign.Names{d.word(value, at)}
	}
	names := campaign.Names{}
	d.each(table, at, func(key, value lua.LValue, at site) {
		if key.Type() != lua.LTNumber {
			d.problem(at.pos, "%s must be a list, so %s cannot be a key", at.label(), describe(key))
		} else if line, isText := value.(lua.LString); isText && at.field.Name == "play" {
			names = append(names, string(line))
		} else {
			names = append(names, d.word(value, at))
		}
	})
	return names
}

// eachNamed visits a table of name = value.
func (d *decoder) eachNamed(value lua.LValue, at site, visit func(name string, value lua.LValue, at site)) {
	table, isTable := value.(*lua.LTable)
	if !isTable {
		d.wrong(at, "a table of name = value", value)
		return
	}
	d.each(table, at, func(key, value lua.LValue, at site) {
		if key.Type() == lua.LTString {
			visit(d.word(key, at), value, at)
		} else {
			d.problem(at.pos, "%s must be a table of name = value, but %s has no name", at.label(), describe(value))
		}
	})
}

func (d *decoder) assignments(value lua.LValue, at site) (all campaign.Settable) {
	var kept []*holding
	var names []string
	d.eachNamed(value, at, func(name string, value lua.LValue, at site) {
		assignment := campaign.Assignment{Name: name, Func: functionOf(value)}
		if assignment.Func == nil {
			assignment.Value = d.data(value, name, at, &kept)
		} else {
			assignment.Func.Sets = name
		}
		all, names = append(all, assignment), append(names, name)
	})
	d.audit(names, kept)
	return all
}

func (d *decoder) vars(value lua.LValue, at site) state.Vars {
	var kept []*holding
	vars := state.Vars{}
	d.eachNamed(value, at, func(name string, value lua.LValue, at site) { vars[name] = d.data(value, name, at, &kept) })
	d.audit(nil, kept)
	return vars
}

// data copies a value, and adds it to those kept for an audit if it is a table.
func (d *decoder) data(value lua.LValue, name string, at site, kept *[]*holding) state.Value {
	data, err := d.runtime.fromLua(value, name)
	if table, isTable := value.(*lua.LTable); err != nil {
		d.problem(at.pos, "%v", err)
	} else if isTable {
		*kept = append(*kept, &holding{table: table, name: name, at: at.pos})
	}
	return data
}

func (d *decoder) rows(value lua.LValue, at site) (rows []string) {
	switch value := value.(type) {
	case lua.LString:
		return dedent(text.Rows(text.Compose(text.Clean(string(value)))))
	case *lua.LTable:
		at.field = &Field{Name: at.field.Name}
		rows = d.names(value, at)
		for i, row := range rows {
			rows[i] = text.Compose(row)
		}
		return rows
	}
	d.wrong(at, "rows: one string of several lines, or a list of strings", value)
	return nil
}

// dedent drops the indentation that all rows share.
func dedent(rows []string) []string {
	shared := math.MaxInt
	for _, row := range rows {
		if row != "" {
			shared = min(shared, len(row)-len(strings.TrimLeft(row, " ")))
		}
	}
	for i, row := range rows {
		rows[i] = row[min(shared, len(row)):]
	}
	return rows
}

func (d *decoder) drawing(value lua.LValue, at site) campaign.Drawing {
	name, isText := value.(lua.LString)
	if !isText || strings.TrimSpace(string(name)) == "" || strings.ContainsAny(string(name), "\n#@") {
		return campaign.Drawing{Rows: append([]string{}, d.rows(value, at)...), Pos: at.pos}
	}
	problems := len(d.problems)
	contents := text.Decode(d.file(string(name), at))
	if len(d.problems) > problems {
		// One problem is enough: the map is not also empty.
		contents = "."
	}
	blankLines := strings.Count(contents[:len(contents)-len(strings.TrimLeft(contents, " \t\n"))], "\n")
	return campaign.Drawing{
		Rows: append([]string{}, d.rows(lua.LString(contents), at)...),
		Pos:  campaign.Pos{File: d.loader.holder(string(name), at.layer).shown(string(name)), Line: 1 + blankLines},
	}
}

func (d *decoder) file(name string, at site) []byte {
	data, err := d.loader.read(d.loader.holder(name, at.layer), name)
	if err != nil {
		d.problem(at.pos, "%v", err)
	}
	return data
}

func (d *decoder) glyph(value lua.LValue, at site) campaign.Glyph {
	glyph := text.Compose(d.word(value, at))
	if len(glyph) != 1 && value.Type() == lua.LTString && (len([]rune(glyph)) != 1 || uniseg.StringWidth(glyph) != 1) {
		d.wrong(at, "one character, one column wide", value)
		return "?"
	}
	return campaign.Glyph(glyph)
}

func (d *decoder) color(value lua.LValue, at site) campaign.Color {
	color, err := campaign.ParseColor(d.word(value, at))
	if err != nil && value.Type() == lua.LTString {
		d.problem(at.pos, "%v", err)
	}
	return campaign.Color{Value: color, Given: err == nil}
}

func (d *decoder) partyMode(value lua.LValue, at site) campaign.PartyMode {
	switch value {
	case lua.LFalse:
		return campaign.NoParty
	case lua.LString(campaign.SoloParty):
		return campaign.SoloParty
	case lua.LTrue, lua.LString(campaign.FullParty):
	default:
		d.wrong(at, `"full", "solo" or false`, value)
	}
	return campaign.FullParty
}
