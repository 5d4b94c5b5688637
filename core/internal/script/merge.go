package script

import (
	"fmt"
	"reflect"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
)

// An amendment is merged into a definition by the Go types of its fields, so a new field
// needs nothing here: lists grow, tables merge by key, hooks join, and any other value is
// replaced. A list whose length has a meaning is tagged `amend:"replaces"`.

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
	case *campaign.Rows, *campaign.File, *[]int, **bool, **int, *state.Value:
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
			name := entry.Key().String()
			inner := at.about(name)
			inner.pos = d.where(table, lua.LString(name), at.pos)
			if vars, isVars := target.Interface().(state.Vars); isVars {
				vars[name] = d.mergeData(vars[name], entry.Value().Interface(), inner)
			} else {
				target.SetMapIndex(entry.Key(), entry.Value())
				d.noteChange(inner, replaces)
			}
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

// mergeData treats a table in a variable as it does a field: its list grows, and its keys merge.
func (d *decoder) mergeData(held, given state.Value, at site) state.Value {
	old, _ := held.(*state.Table)
	added, _ := given.(*state.Table)
	if old == nil || added == nil {
		if held != nil {
			d.noteChange(at, replaces)
		}
		d.noteChange(at, brings)
		return given
	}
	d.noteChange(at, adds)
	var items, pairs []state.Pair
	for i, item := range added.List {
		items = append(items, state.Pair{Key: float64(old.Listed() + i + 1), Value: item})
	}
	for _, pair := range added.Pairs {
		pairs = append(pairs, state.Pair{Key: pair.Key, Value: d.mergeData(old.At(pair.Key), pair.Value, at.about(fmt.Sprint(pair.Key)))})
	}
	return state.Flatten(old.Patch(items).Patch(pairs))
}
