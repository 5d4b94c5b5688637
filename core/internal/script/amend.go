package script

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
)

// An amendment is merged into a definition by the Go types of its fields, so a new field
// needs nothing here: lists grow, tables merge by key, hooks join, and any other value is
// replaced. A list whose length has a meaning is tagged `amend:"replaces"`.

// mostAmendments bounds the work of merging, which the Lua budget does not see.
const mostAmendments = 10_000

// defineAmend makes `amend.KIND "id" { ... }`. The campaign's id may be left out.
func (l *loader) defineAmend(kinds []string) {
	vm := l.program.Runtime.vm
	amend := vm.NewRecord(2)
	amend.RawSetString("__index", vm.L.NewFunction(func(L *lua.LState) int {
		kind := keyName(L.Get(2))
		if kind == "deck" {
			vm.Raise(`a deck is not declared: an event joins one by deck = "id"`)
		} else if !slices.Contains(kinds, kind) {
			vm.Raise("there is no kind of declaration %q to amend%s", kind, text.Hint(kind, kinds))
		}
		vm.Charge(10, 128)
		L.Push(L.NewFunction(func(L *lua.LState) int { return l.amend(L, kind) }))
		return 1
	}))
	amend.RawSetString("__call", vm.L.NewFunction(func(*lua.LState) int {
		vm.Raise(`amend needs a kind of declaration: amend.board "id" { ... }`)
		return 0
	}))
	// An image can name only those host functions that a global holds.
	amend.Metatable = amend
	vm.L.SetGlobal("amend", amend)
}

func (l *loader) amend(L *lua.LState, kind string) int {
	if len(l.amendments) == mostAmendments {
		l.program.Runtime.vm.Raise("this is past the limit of 10,000 amendments")
	}
	table, isTable := L.Get(1).(*lua.LTable)
	if !isTable || kind != "campaign" {
		return l.declare(L, kind, &l.amendments)
	}
	l.begin(L, kind, "", &l.amendments).table = table
	return 0
}

// amending is where a value stands in an amendment.
type amending struct {
	// tag sets the paths of its outcomes apart from those that are there already.
	tag string
	// subject is what it changes, from the declaration inward. It is nil where
	// the amendment is only inherited, so that a clash is found once.
	subject []string
}

func (s site) about(name string) site {
	if inner := *s.amending; inner.subject != nil {
		inner.subject = append(slices.Clip(inner.subject), name)
		s.amending = &inner
	}
	return s
}

// fresh is the site of something that an amendment brings whole.
func (s site) fresh() site {
	s = s.inside("/", s.amending.tag)
	s.amending = nil
	return s
}

// applyAmendments merges a declaration's amendments into its own definition, or into one that is like it.
func (d *decoder) applyAmendments(amended *declaration, def reflect.Value, at site, inherited bool) {
	counts := map[*layer]int{}
	for _, made := range amended.amendments {
		at.amending = &amending{tag: "+" + made.layer.name()}
		if counts[made.layer]++; counts[made.layer] > 1 {
			at.amending.tag += fmt.Sprint("+", counts[made.layer])
		}
		if !inherited {
			at.amending.subject = []string{amended.label()}
		}
		at.pos, at.layer, at.standard = made.pos, made.layer, false
		def.Interface().(campaign.Definition).Base().Amended = true
		d.amendFields(made.table, def.Elem(), at, inherited)
	}
}

// amendFields merges a table into a struct. An exit takes the place of the one that was there.
func (d *decoder) amendFields(table *lua.LTable, target reflect.Value, at site, inherited bool) {
	d.decodeFields(table, target, at, inherited)
	plan := planOf(target.Type())
	if plan.outcome == nil {
		return
	}
	outcome := target.FieldByIndex(plan.outcome).Addr().Interface().(*campaign.Outcome)
	for _, field := range plan.fields {
		if outcome.ExitCount() < 2 {
			return
		}
		if exit := target.FieldByIndex(field.index); field.isExit() && table.RawGetString(field.Name) == lua.LNil && !exit.IsZero() {
			exit.SetZero()
			d.noteChange(at.about(field.Name), replaces)
		}
	}
	d.problem(at.pos, oneExit)
}

func (f *Field) isExit() bool { return strings.HasPrefix(f.Doc(), "Exit:") }

// amendField merges one field of an amendment.
func (d *decoder) amendField(value lua.LValue, target reflect.Value, at site) {
	name := at.field.Name
	switch name {
	case "like", "was", "api":
		d.problem(at.pos, "%s cannot be amended", name)
		return
	case "1", "2":
		name = "[" + name + "]"
	}
	at = at.about(name)
	if at.field.tag.Get("amend") == "replaces" {
		d.replace(value, target, at)
	} else {
		d.amendValue(value, target, at)
	}
}

func (d *decoder) replace(value lua.LValue, target reflect.Value, at site) {
	target.SetZero()
	d.decodeValue(value, target, at.fresh())
	if d.noteChange(at, replaces); value != lua.LFalse {
		d.noteChange(at, brings)
	}
}

func (d *decoder) amendValue(value lua.LValue, target reflect.Value, at site) {
	kind, given := target.Kind(), reflect.New(target.Type()).Elem()
	table, isTable := value.(*lua.LTable)
	switch held := target.Addr().Interface().(type) {
	case *campaign.Rows, *campaign.File, *[]int, **bool, *state.Value:
		d.replace(value, target, at)
		return
	case **campaign.Func, **campaign.Outcome, *campaign.Counts, *campaign.Needs:
		if value == lua.LFalse {
			target.SetZero()
			d.noteChange(at, replaces)
		} else {
			d.decodeValue(value, given, at.fresh())
			d.join(held, given.Interface(), at)
		}
		return
	}
	switch {
	case value == lua.LFalse && (kind == reflect.Slice || kind == reflect.Map):
		target.SetZero()
		d.noteChange(at, replaces)
	case kind == reflect.Slice:
		d.decodeValue(value, given, at.fresh())
		d.extend(target, given, at)
	case kind == reflect.Map:
		d.amendMap(value, target, at)
	case isTable && hasFields(target):
		if at.field.Type == target.Type() {
			at = at.inside("/", at.field.Name)
		}
		if at.field.Name[0] >= 'a' {
			at.what = at.field.Name
		}
		d.amendFields(table, reflect.Indirect(target), at, false)
	default:
		d.replace(value, target, at)
	}
}

// hasFields reports whether a value is there, and is written as a table of fields.
func hasFields(value reflect.Value) bool {
	value = reflect.Indirect(value)
	return value.Kind() == reflect.Struct && len(planOf(value.Type()).fields) > 0
}

// join adds to a hook, or to what may hold one.
func (d *decoder) join(held, given any, at site) {
	switch held := held.(type) {
	case **campaign.Func:
		*held = joined(*held, given.(*campaign.Func), at.field.Name)
	case **campaign.Outcome:
		if outcome := given.(*campaign.Outcome); *held == nil {
			*held = outcome
		} else {
			(*held).Then = append((*held).Then, outcome)
		}
	case *campaign.Counts:
		d.mergeCounts(held, given.(campaign.Counts), at)
	case *campaign.Needs:
		needs := given.(campaign.Needs)
		if held.Func != nil || needs.Func != nil {
			*held = needs
			d.noteChange(at, replaces)
			return
		}
		held.IDs = append(held.IDs, needs.IDs...)
	}
	d.noteChange(at, adds)
}

func joined(earlier, later *campaign.Func, field string) *campaign.Func {
	if later == nil {
		return earlier
	}
	switch later.Earlier = earlier; field {
	case "when":
		later.Joining = campaign.BothHold
	case "before", "input", "act":
		later.Joining = campaign.LaterFirst
	case "status", "each":
		later.Joining = campaign.BothListed
	}
	return later
}

// mergeCounts gives an id that is there already its new amount.
func (d *decoder) mergeCounts(held *campaign.Counts, given campaign.Counts, at site) {
	named := map[string]bool{}
	for _, count := range given.Entries {
		named[count.ID] = true
		d.noteChange(at.about(count.ID), replaces)
	}
	held.Entries = append(slices.DeleteFunc(held.Entries, func(count campaign.Count) bool { return named[count.ID] }), given.Entries...)
	if held.Func == nil {
		held.Func = given.Func
	} else if given.Func != nil {
		held.More = append(held.More, given.Func)
	}
}

// extend appends to a list. A word is not listed twice, and a variable is set once.
func (d *decoder) extend(list, given reflect.Value, at site) {
	switch held := list.Addr().Interface().(type) {
	case *campaign.Names:
		listed := map[string]bool{}
		for _, name := range *held {
			listed[name] = true
		}
		*held = append(*held, slices.DeleteFunc(given.Interface().(campaign.Names), func(name string) bool { return listed[name] })...)
	case *campaign.Settable:
		named := map[string]bool{}
		for _, assignment := range given.Interface().(campaign.Settable) {
			named[assignment.Name] = true
			d.noteChange(at.about(assignment.Name), replaces)
		}
		*held = append(slices.DeleteFunc(*held, func(a campaign.Assignment) bool { return named[a.Name] }), given.Interface().(campaign.Settable)...)
	default:
		list.Set(reflect.AppendSlice(list, given))
	}
	d.noteChange(at, adds)
}

// amendMap merges by key. false takes a key out, unless it is a value that the map can hold.
func (d *decoder) amendMap(value lua.LValue, target reflect.Value, at site) {
	if target.IsNil() {
		target.Set(reflect.MakeMap(target.Type()))
	}
	table, isTable := value.(*lua.LTable)
	given := reflect.New(target.Type())
	if d.decodeSimple(value, given.Interface(), at.fresh()) {
		for entry := given.Elem().MapRange(); entry.Next(); {
			target.SetMapIndex(entry.Key(), entry.Value())
			if isTable {
				at.pos = d.where(table, lua.LString(entry.Key().String()), at.pos)
			}
			d.noteChange(at.about(entry.Key().String()), replaces)
		}
		return
	}
	if !isTable {
		d.wrong(at, "a table", value)
		return
	}
	d.eachEntry(table, target.Type(), at.inside("/", at.field.Name), func(name string, value lua.LValue, at site) {
		key, element := reflect.ValueOf(name), reflect.New(target.Type().Elem()).Elem()
		if at = at.about(name); value == lua.LFalse {
			target.SetMapIndex(key, reflect.Value{})
			d.noteChange(at, replaces)
			return
		}
		if held := target.MapIndex(key); held.IsValid() {
			element.Set(held)
		}
		d.amendValue(value, element, at)
		target.SetMapIndex(key, element)
	})
}

// amendPart amends the choice or step that has a part's id, and reports whether there is one.
func (d *decoder) amendPart(part *declaration, list reflect.Value, at site) bool {
	for i := range list.Len() {
		if def := list.Index(i); def.Interface().(campaign.Definition).Base().ID == part.id {
			at.pos, at.what = part.pos, part.kind
			d.amendFields(part.table, def.Elem(), at.about(part.label()), false)
			return true
		}
	}
	d.noteChange(at.about(part.label()), brings)
	return false
}
