package script

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/campaign"
	"gloam/core/internal/text"
)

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
	outcome.Bare = false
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
