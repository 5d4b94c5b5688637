package script

import (
	"reflect"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/campaign"
	"gloam/core/internal/sandbox"
	"gloam/core/internal/text"
)

// declaration is `kind "id" { ... }` as a script gave it.
type declaration struct {
	kind, id string
	table    *lua.LTable
	pos      campaign.Pos
	standard bool
	// used is true for a choice or step that stands inside an event.
	used bool
}

func (l *loader) defineKinds() {
	L := l.program.Runtime.vm.L
	names := []string{"campaign", "choice", "step"}
	for _, kind := range l.program.Campaign.Kinds() {
		names = append(names, kind.Name)
	}
	for _, name := range names {
		L.SetGlobal(name, L.NewFunction(func(L *lua.LState) int { return l.declare(L, name) }))
	}
	L.SetGlobal("read", L.NewFunction(l.readText))
}

// declare takes an id, and returns the function that takes the table.
func (l *loader) declare(L *lua.LState, kind string) int {
	vm := l.program.Runtime.vm
	id, isText := L.Get(1).(lua.LString)
	switch {
	case l.files == nil:
		vm.Raise("a %s can be declared only while the campaign loads", kind)
	case !isText:
		vm.Raise("a %s needs an id first: %[1]s \"id\" { ... }", kind)
	case !isID(string(id)) && (kind != "test" || text.OneLine(string(id)) != string(id)):
		vm.Raise("%q cannot be an id: use letters, digits, _ and -", string(id))
	}
	vm.Charge(50, 2048)
	made := &declaration{kind: kind, id: string(id), standard: l.standard}
	made.pos.File, made.pos.Line = vm.Where(L)
	isPart := kind == "choice" || kind == "step"
	if isPart {
		l.parts = append(l.parts, made)
	} else {
		l.declarations = append(l.declarations, made)
	}
	L.Push(L.NewFunction(func(L *lua.LState) int {
		if made.table, _ = L.Get(1).(*lua.LTable); made.table == nil {
			vm.Raise("a %s needs a table after its id: %[1]s %q { ... }", kind, made.id)
		}
		if !isPart {
			return 0
		}
		L.Push(&lua.LUserData{Value: made, Metatable: lua.LNil})
		return 1
	}))
	return 1
}

func isID(id string) bool {
	return id != "" && len(id) <= 100 && text.Clean(id) == id && !strings.ContainsFunc(id, func(r rune) bool {
		return r < 0x80 && r != '_' && r != '-' && (r < '0' || r > '9') && (r|0x20 < 'a' || r|0x20 > 'z')
	})
}

// key is how a declaration is known: "kind id".
func (d *declaration) key() string { return d.kind + " " + d.id }

// decodeAll turns the declarations into definitions.
func (d *decoder) decodeAll() {
	kinds := map[string]campaign.Kind{}
	for _, kind := range d.campaign.Kinds() {
		kinds[kind.Name] = kind
	}
	for _, made := range d.inForce() {
		if made.kind == "campaign" {
			d.decodeSettings(made)
			continue
		}
		def := reflect.New(kinds[made.kind].Type)
		d.decodeDeclaration(made, def, site{path: made.key()})
		kinds[made.kind].Shelf.Add(def.Interface().(campaign.Definition))
	}
	if d.campaign.Settings == nil {
		d.campaign.Settings = &campaign.Settings{}
		campaign.SetDefaults(d.campaign.Settings)
		d.campaign.Pos = campaign.Pos{File: d.loader.shown(MainFile), Line: 1}
		d.problem(d.campaign.Pos, `there is no campaign declaration: campaign "id" { start = "board" }`)
	}
	for _, part := range d.loader.parts {
		if !part.used && len(d.problems) == 0 {
			d.problem(part.pos, "the %s %q is not inside an event; is a comma or a brace astray?", part.kind, part.id)
		}
	}
	d.problems = append(d.problems, errorsAmong(d.campaign, d.losses)...)
	d.campaign.Complete()
}

func (d *decoder) decodeSettings(made *declaration) {
	if first := d.campaign.Settings; first != nil {
		d.problem(made.pos, "there can be only one campaign declaration; the first is at %s", first.Pos)
		return
	}
	d.campaign.Settings = &campaign.Settings{}
	d.decodeDeclaration(made, reflect.ValueOf(d.campaign.Settings), site{path: "campaign"})
}

// inForce lists the declarations that count: the campaign's own, after the
// standard ones that it has not replaced.
func (d *decoder) inForce() (all []*declaration) {
	d.declared, d.standard = map[string]*declaration{}, map[string]*declaration{}
	ownKinds := map[string]bool{}
	for _, made := range d.loader.declarations {
		switch first := d.declared[made.key()]; {
		case made.table == nil:
			d.problem(made.pos, "the %s %q has no table: %[1]s %[2]q { ... }", made.kind, made.id)
			continue
		case made.standard:
			d.standard[made.key()] = made
		case first != nil:
			d.problem(made.pos, "the %s %q is declared twice; the first is at %s", made.kind, made.id, first.pos)
			continue
		default:
			d.declared[made.key()], ownKinds[made.kind] = made, true
		}
		all = append(all, made)
	}
	// The standard callings need the standard skills.
	ownKinds["skill"] = ownKinds["skill"] && ownKinds["calling"]
	return slices.DeleteFunc(all, func(made *declaration) bool {
		wholesale := made.kind == "race" || made.kind == "calling" || made.kind == "skill"
		return made.standard && (d.declared[made.key()] != nil || wholesale && ownKinds[made.kind])
	})
}

// decodeDeclaration fills a definition, after the one that it is like.
func (d *decoder) decodeDeclaration(made *declaration, def reflect.Value, at site) {
	base := def.Interface().(campaign.Definition).Base()
	base.ID, base.Pos, base.Standard = made.id, made.pos, made.standard
	if made.kind != "choice" && made.kind != "step" {
		at.from = made.key()
	}
	if made.kind == "event" {
		at.event = made.id
	}
	at.pos, at.standard, at.what = made.pos, made.standard, made.kind
	at = at.renamed(made.id, d.formerIDs(made.table))
	campaign.SetDefaults(def.Interface())
	for _, source := range d.lineage(made) {
		at.pos = source.pos
		d.decodeFields(source.table, def.Elem(), at, source != made)
	}
	at.pos = made.pos
	d.register(def.Elem(), at)
	if base.Name == "" {
		base.Name = strings.ReplaceAll(made.id, "_", " ")
	}
}

func (d *decoder) formerIDs(table *lua.LTable) (ids []string) {
	switch was := table.RawGetString("was").(type) {
	case lua.LString:
		return []string{string(was)}
	case *lua.LTable:
		sandbox.Each(was, func(_, id lua.LValue) { ids = append(ids, id.String()) })
	}
	return ids
}

// lineage lists what a declaration is like, the oldest first, and then itself.
func (d *decoder) lineage(made *declaration) []*declaration {
	line := []*declaration{made}
	for {
		child := line[0]
		like, isLike := child.table.RawGetString("like").(lua.LString)
		if !isLike {
			return line
		}
		key := child.kind + " " + string(like)
		parent := d.declared[key]
		if parent == nil || parent == child {
			parent = d.standard[key]
		}
		at := d.where(child.table, lua.LString("like"), child.pos)
		switch {
		case parent == nil:
			d.problem(at, "there is no %s %q to be like%s", child.kind, string(like), text.Hint(string(like), d.idsOf(child.kind)))
			return line
		case slices.Contains(line, parent):
			d.problem(at, "the %s %q is like itself, by way of %q", made.kind, made.id, child.id)
			return line
		}
		line = slices.Insert(line, 0, parent)
	}
}

func (d *decoder) idsOf(kind string) (ids []string) {
	for _, made := range d.loader.declarations {
		if made.kind == kind {
			ids = append(ids, made.id)
		}
	}
	return ids
}

// decodePart adds a choice or a step to its event or step. One that is inherited
// by `like` gives way to a later one with its id.
func (d *decoder) decodePart(part *declaration, target reflect.Value, plan *plan, at site, own map[string]*declaration) {
	part.used = true
	field := plan.byName[part.kind]
	if field == nil || part.table == nil {
		d.problem(part.pos, "a %s cannot stand inside this %s, or lacks its table", part.kind, at.what)
		return
	}
	if first := own[part.key()]; first != nil {
		d.problem(part.pos, "the %s %q is declared twice here; the first is at %s", part.kind, part.id, first.pos)
		return
	}
	own[part.key()] = part
	separator := "/"
	if part.kind == "step" {
		separator = "."
	}
	list, def := target.FieldByIndex(field.index), reflect.New(field.Type.Elem().Elem())
	d.decodeDeclaration(part, def, at.inside(separator, part.id))
	for i := range list.Len() {
		if list.Index(i).Interface().(campaign.Definition).Base().ID == part.id {
			list.Index(i).Set(def)
			return
		}
	}
	list.Set(reflect.Append(list, def))
}
