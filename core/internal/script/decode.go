package script

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/campaign"
	"gloam/core/internal/sandbox"
	"gloam/core/internal/text"
)

// Bounds on what tables can make the decoder do, by holding themselves or each other.
const (
	maxTableDepth = 50
	maxTables     = 1_000_000
)

// decoder reads Lua tables into the structs of package campaign.
type decoder struct {
	runtime *Runtime
	// loader and campaign are nil for a table that a hook hands over during play.
	loader   *loader
	campaign *campaign.Campaign
	problems []campaign.Problem
	tables   int
	// losses wait until the campaign's api is known.
	losses []loss
	// declared finds the last declaration of a key.
	declared map[string]*declaration
	changes  changes
}

// site is where a value stands.
type site struct {
	pos   campaign.Pos
	field *Field
	// what names the table that holds it, for messages.
	what string
	// path is an outcome's here, and former what it was before renames.
	path   string
	former []string
	// from and event are the declaration that holds it.
	from, event string
	standard    bool
	depth       int
	// layer is where it was written, and amending is nil outside an amendment.
	layer    *layer
	amending *amending
}

// inside is the site of a part.
func (s site) inside(separator, name string) site {
	if s.path == "" {
		return s
	}
	s.path += separator + name
	former := make([]string, len(s.former))
	for i, path := range s.former {
		former[i] = path + separator + name
	}
	s.former = former
	return s
}

// renamed adds the paths that a site had under its last part's earlier ids.
func (s site) renamed(id string, was []string) site {
	const mostFormer = 64
	if len(was) == 0 {
		return s
	}
	paths := append(slices.Clone(s.former), s.path)
	s.former = slices.Clone(s.former)
	for _, old := range was {
		for _, path := range paths[:min(len(paths), mostFormer-len(s.former))] {
			s.former = append(s.former, strings.TrimSuffix(path, id)+old)
		}
	}
	return s
}

// label names the value at a site.
func (s site) label() string {
	switch {
	case s.field == nil || s.field.Name == "...":
		return s.what
	case s.field.Name == "1":
		return "the first value of this " + s.what
	case s.field.Name == "2":
		return "the second value of this " + s.what
	}
	return s.field.Name
}

func (d *decoder) problem(pos campaign.Pos, format string, args ...any) {
	const mostProblems = 1000
	if len(d.problems) < mostProblems {
		d.problems = append(d.problems, campaign.Problem{Pos: pos, Message: text.Clean(fmt.Sprintf(format, args...))})
	}
}

func (d *decoder) wrong(at site, wanted string, got lua.LValue) {
	d.problem(at.pos, "%s must be %s, not %s", at.label(), wanted, describe(got))
}

func describe(value lua.LValue) string {
	switch value := value.(type) {
	case lua.LString:
		return fmt.Sprintf("%.40q", string(value))
	case lua.LNumber:
		return sandbox.FormatNumber(float64(value))
	case lua.LBool, *lua.LNilType:
		return value.String()
	case *lua.LUserData:
		if part, isPart := value.Value.(*declaration); isPart {
			return "a " + part.kind
		}
		return "a handle"
	}
	return "a " + value.Type().String()
}

func (d *decoder) checking() bool { return d.loader != nil && d.loader.Checking }

// where is the line of a table's field, if that is known.
func (d *decoder) where(table *lua.LTable, key lua.LValue, fallback campaign.Pos) campaign.Pos {
	if d.checking() {
		if file, line, known := d.runtime.vm.Origin(table, key); known {
			return campaign.Pos{File: file, Line: line}
		}
	}
	return fallback
}

// refer notes that a site names an id, for `gloam check`.
func (d *decoder) refer(at site, id string) {
	if !d.checking() || at.field == nil || len(at.field.Refs) == 0 {
		return
	}
	if strings.HasPrefix(id, ".") && at.event != "" {
		id = at.event + id
	}
	d.campaign.References = append(d.campaign.References, campaign.Reference{
		Pos: at.pos, Kinds: at.field.Refs, ID: id, From: at.from, Field: at.field.Name, Path: at.path,
	})
}

// each visits a table's entries with their sites, unless it has been read too often.
func (d *decoder) each(table *lua.LTable, at site, visit func(key, value lua.LValue, at site)) {
	if d.tables++; d.tables > maxTables || at.depth > maxTableDepth {
		if d.tables <= maxTables+1 {
			d.problem(at.pos, "tables nest more than %d deep or repeat without end; does one hold itself?", maxTableDepth)
		}
		d.tables = maxTables + 1
		return
	}
	at.depth++
	fallback := at.pos
	sandbox.Each(table, func(key, value lua.LValue) {
		at.pos = d.where(table, key, fallback)
		visit(key, value, at)
	})
}

// decodeFields reads a table into a struct. What is inherited keeps no name.
func (d *decoder) decodeFields(table *lua.LTable, target reflect.Value, at site, inherited bool) {
	plan := planOf(target.Type())
	var parts map[string]*declaration
	d.each(table, at, func(key, value lua.LValue, at site) {
		if part := partOf(key, value); part != nil {
			if parts == nil {
				parts = map[string]*declaration{}
			}
			d.decodePart(part, target, plan, at, parts)
			return
		}
		name := keyName(key)
		at.field = plan.byName[name]
		rest := plan.byName["..."]
		switch {
		case inherited && (name == "was" || name == "name" || name == "gender" || name == "forms"):
		case at.field == nil && rest != nil:
			at.field = rest
			if counts := target.FieldByIndex(rest.index).Addr().Interface().(*campaign.Counts); at.amending == nil {
				d.addCount(counts, key, value, at)
			} else {
				var given campaign.Counts
				d.addCount(&given, key, value, at)
				d.mergeCounts(counts, given, at)
			}
		case key.Type() == lua.LTNumber && at.field == nil:
			d.problem(at.pos, "this %s has a stray value, %s: a field needs a name%s", at.what, describe(value), strayHint(value, plan))
		case at.field == nil || name == "choice" || name == "step":
			d.problem(at.pos, "this %s has no field %q%s", at.what, name, fieldHint(name, plan))
		default:
			if at.amending == nil {
				d.decodeValue(value, target.FieldByIndex(at.field.index), at)
			} else {
				d.amendField(value, target.FieldByIndex(at.field.index), at)
			}
			if name == "1" && plan.alsoFirst != nil {
				target.FieldByIndex(plan.alsoFirst.index).Set(target.FieldByIndex(at.field.index))
			}
		}
	})
}

// foreignFields has what other systems call a field, and Gloam's fields that do its work.
var foreignFields = map[string][]string{
	"description": {"1"}, "desc": {"1"}, "openable": {"closed"}, "open": {"closed"}, "lockable": {"key"}, "lit": {"light", "dark"},
	"portable": {"fixed"}, "takeable": {"fixed"}, "static": {"fixed"}, "synonyms": {"aliases"}, "initial": {"in_place"},
	"divert": {"go"}, "goto": {"go"}, "next": {"go"}, "sticky": {"fallback"}, "condition": {"when"},
}

func fieldHint(name string, plan *plan) string {
	for _, own := range foreignFields[name] {
		if plan.byName[own] != nil {
			return " (" + fieldUses[own] + ")"
		}
	}
	return text.Hint(name, plan.names())
}

var fieldUses = map[string]string{
	"1": "the description is the first value, a text with no field name", "closed": "closed = true makes it something to open and close",
	"key": "key names the item that locks it", "light": "light = true makes it give light", "dark": "a room is lit unless dark = true",
	"fixed": "it can be taken unless fixed = true", "aliases": "its other names are aliases", "in_place": "in_place tells of it until it is taken",
	"go": "go names the event or step that follows", "when": "when holds the condition", "fallback": "a choice stays on offer unless once = true",
}

// strayHint is for whoever writes each paragraph as a text of its own.
func strayHint(value lua.LValue, plan *plan) string {
	if value.Type() == lua.LTString && (plan.byName["go"] != nil || plan.byName["win"] != nil) {
		return " (several paragraphs go in one [[long string]], with blank lines between)"
	}
	return ""
}

func keyName(key lua.LValue) string {
	switch key := key.(type) {
	case lua.LString:
		return string(key)
	case lua.LNumber:
		return strconv.Itoa(int(key))
	}
	return describe(key)
}

const oneExit = "an outcome can have only one exit among go, draw, fight, puzzle, travel and ending"

// register gives a struct its place, and its outcome a path.
func (d *decoder) register(target reflect.Value, at site) {
	plan := planOf(target.Type())
	if plan.pos != nil {
		*target.FieldByIndex(plan.pos).Addr().Interface().(*campaign.Pos) = at.pos
	}
	if plan.outcome == nil {
		return
	}
	outcome := target.FieldByIndex(plan.outcome).Addr().Interface().(*campaign.Outcome)
	if outcome.ExitCount() > 1 {
		d.problem(at.pos, oneExit)
	}
	if outcome.Path, outcome.Pos = at.path, at.pos; d.campaign != nil {
		d.campaign.AddOutcome(outcome)
		for _, path := range at.former {
			d.campaign.FormerPaths[path] = at.path
		}
	}
}

// decodeValue reads any value by its Go type.
func (d *decoder) decodeValue(value lua.LValue, target reflect.Value, at site) {
	if d.decodeSimple(value, target.Addr().Interface(), at) {
		return
	}
	if at.field != nil && at.field.Type == target.Type() {
		at = at.inside("/", at.field.Name)
	}
	table, isTable := value.(*lua.LTable)
	switch target.Kind() {
	case reflect.Pointer:
		// false takes back what `like` has copied.
		if target.SetZero(); value != lua.LFalse {
			target.Set(reflect.New(target.Type().Elem()))
			campaign.SetDefaults(target.Interface())
			d.decodeStruct(value, target.Elem(), at)
		}
	case reflect.Struct:
		d.decodeStruct(value, target, at)
	case reflect.String:
		target.SetString(d.word(value, at))
	case reflect.Slice:
		if target.SetZero(); !isTable {
			d.wrong(at, "a list", value)
			return
		}
		d.decodeList(table, target, at)
	case reflect.Map:
		if target.Set(reflect.MakeMap(target.Type())); !isTable {
			d.wrong(at, "a table", value)
			return
		}
		d.decodeMap(table, target, at)
	}
}

var entryNames = map[string]string{"on": "answer", "topics": "topic", "links": "link", "cases": "case"}

// decodeStruct also takes the short forms: one value for the first field, a
// function for an outcome's run, and true for a recruit.
func (d *decoder) decodeStruct(value lua.LValue, target reflect.Value, at site) {
	plan := planOf(target.Type())
	if at.field != nil && at.field.Name[0] >= 'a' {
		at.what = at.field.Name
	}
	// An entry of `on` or `topics` is not the whole of it.
	if entry := entryNames[at.what]; entry != "" {
		at.what = entry
	}
	field := plan.byName["1"]
	switch value := value.(type) {
	case *lua.LTable:
		at.pos = d.where(value, lua.LNil, at.pos)
		d.decodeFields(value, target, at, false)
		d.register(target, at)
		return
	case *lua.LFunction:
		if plan.outcome != nil {
			field = plan.byName["run"]
		}
		if outcome, isOutcome := target.Addr().Interface().(*campaign.Outcome); isOutcome {
			outcome.Bare = true
		}
	case lua.LString:
	default:
		if field = nil; value == lua.LTrue && (target.Type() == reflect.TypeFor[campaign.Recruit]() || target.Type() == reflect.TypeFor[campaign.Trap]()) {
			return
		}
	}
	if rest := plan.byName["..."]; rest != nil {
		field = rest
	}
	if field == nil {
		d.wrong(at, "a table", value)
		return
	}
	inner := at
	inner.field = field
	d.decodeValue(value, target.FieldByIndex(field.index), inner)
	d.register(target, at)
}

func (d *decoder) decodeList(table *lua.LTable, target reflect.Value, at site) {
	d.each(table, at, func(key, value lua.LValue, at site) {
		if key.Type() != lua.LTNumber {
			d.problem(at.pos, "%s must be a list, so %s cannot be a key; is a pair of braces missing?", at.label(), describe(key))
			return
		}
		element := reflect.New(target.Type().Elem()).Elem()
		if d.decodeValue(value, element, at.inside("/", keyName(key))); value != lua.LFalse {
			target.Set(reflect.Append(target, element))
		}
	})
}

func (d *decoder) decodeMap(table *lua.LTable, target reflect.Value, at site) {
	d.eachEntry(table, target.Type(), at, func(name string, value lua.LValue, at site) {
		element := reflect.New(target.Type().Elem()).Elem()
		if d.decodeValue(value, element, at); value != lua.LFalse {
			target.SetMapIndex(reflect.ValueOf(name), element)
		}
	})
}

// eachEntry visits what a table has for a map of some type.
func (d *decoder) eachEntry(table *lua.LTable, of reflect.Type, at site, visit func(name string, value lua.LValue, at site)) {
	d.each(table, at, func(key, value lua.LValue, at site) {
		name, isName := key.(lua.LString)
		if !isName {
			d.problem(at.pos, "%s must be a table of name = value, but %s has no name", at.label(), describe(value))
			return
		}
		if of == reflect.TypeFor[map[string]*campaign.Entry]() {
			name = lua.LString(text.Compose(string(name)))
		}
		d.refer(at, string(name))
		visit(string(name), value, at.inside("/", string(name)))
	})
}
