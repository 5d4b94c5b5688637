package script

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"gloam/core/internal/campaign"
)

// Field is a field of a declaration, or of a table inside one.
type Field struct {
	// Name is "1" or "2" for a leading value, and "..." for all the other keys.
	Name string
	Type reflect.Type
	// Refs is the kinds that its ids name, and Enum the words that it may hold.
	Refs, Enum []string
	// Owner is the struct that declares it, which may be an embedded one.
	Owner reflect.Type

	tag       reflect.StructTag
	bounded   bool
	low, high int
	index     []int
}

// Doc says what the field means.
func (f *Field) Doc() string { return f.tag.Get("doc") }

// Range returns the field's least and greatest number, if it has them.
func (f *Field) Range() (low, high int, bounded bool) { return f.low, f.high, f.bounded }

// plan is how a struct is read from a table.
type plan struct {
	fields []*Field
	byName map[string]*Field
	// alsoFirst is an outcome's text, where it shares the first place with a definition's.
	alsoFirst *Field
	// outcome and pos locate an embedded Outcome and a Pos field.
	outcome, pos []int
}

var plans sync.Map

// Fields lists the fields that a struct has in Lua, in order.
func Fields(t reflect.Type) []*Field { return planOf(t).fields }

func planOf(t reflect.Type) *plan {
	if cached, found := plans.Load(t); found {
		return cached.(*plan)
	}
	p := &plan{byName: map[string]*Field{}}
	p.add(t, nil)
	// A choice's first text is its label, so its outcome's comes second.
	if t == reflect.TypeFor[campaign.Choice]() {
		p.alsoFirst.Name = "2"
		p.byName["2"], p.fields, p.alsoFirst = p.alsoFirst, slices.Insert(p.fields, 1, p.alsoFirst), nil
	}
	plans.Store(t, p)
	return p
}

func (p *plan) add(t reflect.Type, index []int) {
	if t == reflect.TypeFor[campaign.Outcome]() {
		p.outcome = append([]int{}, index...)
	}
	for i := range t.NumField() {
		declared, at := t.Field(i), append(index[:len(index):len(index)], i)
		if declared.Anonymous {
			p.add(declared.Type, at)
			continue
		}
		name := declared.Tag.Get("lua")
		if name == "" {
			if declared.Name == "Pos" && index == nil {
				p.pos = at
			}
			continue
		}
		field := &Field{
			Name: name, Type: declared.Type, Owner: t, tag: declared.Tag, index: at,
			Refs: strings.Fields(declared.Tag.Get("ref")), Enum: strings.Fields(declared.Tag.Get("enum")),
		}
		if low, high, bounded := strings.Cut(declared.Tag.Get("range"), " "); bounded {
			field.low, _ = strconv.Atoi(low)
			field.high, _ = strconv.Atoi(high)
			field.bounded = true
		}
		if name == "1" && p.byName[name] != nil {
			p.alsoFirst = field
			continue
		}
		p.fields, p.byName[name] = append(p.fields, field), field
	}
}

// names lists the fields that are given by name.
func (p *plan) names() (names []string) {
	for _, field := range p.fields {
		if field.Name[0] >= 'a' && field.Name != "choice" && field.Name != "step" {
			names = append(names, field.Name)
		}
	}
	return names
}
