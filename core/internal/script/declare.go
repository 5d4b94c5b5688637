package script

import (
	"fmt"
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
	layer    *layer
	// replaced is an earlier layer's declaration of the same id, and amendments are this one's own.
	replaced   *declaration
	amendments []*declaration
	// used is true for a choice or step that stands inside an event, and dropped for what is not in force.
	used, dropped bool
	// labelled is true for a choice whose id was made from its label.
	labelled bool
}

func (l *loader) defineKinds() {
	L := l.program.Runtime.vm.L
	names := []string{"campaign"}
	for _, kind := range l.program.Campaign.Kinds() {
		names = append(names, kind.Name)
	}
	l.defineAmend(names)
	for _, name := range append(names, "choice", "step") {
		L.SetGlobal(name, l.declarer(name))
	}
	L.SetGlobal("read", L.NewFunction(l.readText))
}

func (l *loader) declarer(kind string) *lua.LFunction {
	list := &l.declarations
	switch kind {
	case "choice", "step":
		list = &l.parts
	case "mod":
		list = new([]*declaration)
	}
	return l.program.Runtime.vm.L.NewFunction(func(L *lua.LState) int { return l.declare(L, kind, list) })
}

// begin adds a declaration to a list, as yet without its table.
func (l *loader) begin(L *lua.LState, kind, id string, list *[]*declaration) *declaration {
	vm := l.program.Runtime.vm
	if l.layer == nil {
		vm.Raise("a %s can be declared only while the campaign loads", kind)
	}
	vm.Charge(50, 2048)
	made := &declaration{kind: kind, id: id, layer: l.layer}
	// What a mod declares through one of its campaign's helpers is reported at the mod's own line.
	if made.pos.File, made.pos.Line = vm.WhereIn(L, func(file string) bool { return !l.layer.isMod() || l.layerOf[file] == l.layer }); made.pos.File == "" {
		made.pos.File, made.pos.Line = vm.Where(L)
	}
	*list = append(*list, made)
	return made
}

// declare takes an id, and returns the function that takes the table.
func (l *loader) declare(L *lua.LState, kind string, list *[]*declaration) int {
	vm := l.program.Runtime.vm
	id, isText := L.Get(1).(lua.LString)
	if table, isTable := L.Get(1).(*lua.LTable); isTable && kind == "choice" {
		made := l.begin(L, kind, l.idFromLabel(table), list)
		made.table, made.labelled = table, true
		L.Push(&lua.LUserData{Value: made, Metatable: lua.LNil})
		return 1
	}
	switch {
	case l.layer == nil:
	case !isText:
		vm.Raise("a %s needs an id first: %[1]s \"id\" { ... }", kind)
	case !isID(string(id)) && (kind != "test" || text.OneLine(string(id)) != string(id)):
		vm.Raise("%q cannot be an id: use letters, digits, _ and -", string(id))
	case kind == "campaign" && list == &l.declarations && l.layer.isMod():
		vm.Raise("a mod cannot declare a campaign; amend.campaign { ... } changes the one that it extends")
	}
	made := l.begin(L, kind, string(id), list)
	L.Push(L.NewFunction(func(L *lua.LState) int {
		if made.table, _ = L.Get(1).(*lua.LTable); made.table == nil {
			vm.Raise("a %s needs a table after its id: %[1]s %q { ... }", kind, made.id)
		}
		switch {
		case list == &l.parts:
			L.Push(&lua.LUserData{Value: made, Metatable: lua.LNil})
			return 1
		case l.peeking && kind == l.layer.name() && list != &l.amendments:
			vm.Abort(peeked{made.summary()})
		case kind == "mod" && l.layer != nil:
			l.admit(made)
		}
		return 0
	}))
	return 1
}

// idFromLabel names a choice that is declared without an id.
func (l *loader) idFromLabel(table *lua.LTable) string {
	const longest = 80
	label, _ := sandbox.Item(table, 1).(lua.LString)
	id := text.Slug(strings.ToValidUTF8(string(label[:min(len(label), longest)]), ""))
	if id == "" && table.RawGetString("fallback") == lua.LTrue {
		return "fallback"
	} else if !isID(id) {
		l.program.Runtime.vm.Raise("this choice has no label to be named after, so it needs an id: choice \"id\" { ... }")
	}
	return id
}

// partOf is the choice or step that an entry of a table holds, or nil.
func partOf(key, value lua.LValue) *declaration {
	if data, isData := value.(*lua.LUserData); isData && key.Type() == lua.LTNumber {
		part, _ := data.Value.(*declaration)
		return part
	}
	return nil
}

func isID(id string) bool {
	return id != "" && len(id) <= 100 && text.Clean(id) == id && !strings.ContainsFunc(id, func(r rune) bool {
		return r < 0x80 && r != '_' && r != '-' && (r < '0' || r > '9') && (r|0x20 < 'a' || r|0x20 > 'z')
	})
}

// key is how a declaration is known: "kind id".
func (d *declaration) key() string { return d.kind + " " + d.id }

// label is how messages name it.
func (d *declaration) label() string { return fmt.Sprintf("the %s %q", d.kind, d.id) }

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
		d.campaign.Pos = campaign.Pos{File: d.loader.own.shown(MainFile), Line: 1}
		d.problem(d.campaign.Pos, `there is no campaign declaration: campaign "id" { start = "board" }`)
	}
	d.decodeMods()
	d.decodeWording()
	d.warnOfClashes()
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

// decodeDeclaration fills a definition, after the one that it is like.
func (d *decoder) decodeDeclaration(made *declaration, def reflect.Value, at site) {
	base := def.Interface().(campaign.Definition).Base()
	base.ID, base.Pos, base.Standard = made.id, made.pos, made.layer.isStandard()
	if made.kind != "choice" && made.kind != "step" {
		at.from = made.key()
	}
	if made.kind == "event" {
		at.event = made.id
	}
	at.pos, at.standard, at.what, at.amending = made.pos, base.Standard, made.kind, nil
	at = at.renamed(made.id, d.formerIDs(made.table))
	campaign.SetDefaults(def.Interface())
	for _, source := range d.lineage(made) {
		// What a mod declares like its own id keeps even the name.
		same := source == made || made.layer.isMod() && source.id == made.id
		at.pos, at.layer = source.pos, source.layer
		if d.decodeFields(source.table, def.Elem(), at, !same); same && source.keepsReplaced() {
			d.noteOverrides(source)
		}
		d.applyAmendments(source, def, at, !same)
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
		parent := d.declared[child.kind+" "+string(like)]
		if string(like) == child.id && child.kind != "choice" && child.kind != "step" {
			parent = child.replaced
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
	if field == nil && part.kind == "choice" && at.what == "choice" {
		d.problem(part.pos, `a choice cannot stand inside a choice: put it in a step "id" { ... } of the event, and lead there with go = ".id"`)
		return
	} else if field == nil || part.table == nil {
		d.problem(part.pos, "a %s cannot stand inside this %s, or lacks its table", part.kind, at.what)
		return
	}
	if first := own[part.key()]; first != nil {
		hint := ""
		if part.labelled || first.labelled {
			hint = ` (a choice without an id is named after its label, so give one its own: choice "id" { ... })`
		}
		d.problem(part.pos, "the %s %q is declared twice here; the first is at %s%s", part.kind, part.id, first.pos, hint)
		return
	}
	own[part.key()] = part
	separator := "/"
	if part.kind == "step" {
		separator = "."
	}
	list, def := target.FieldByIndex(field.index), reflect.New(field.Type.Elem().Elem())
	if at = at.inside(separator, part.id); at.amending != nil && d.amendPart(part, list, at) {
		return
	}
	d.decodeDeclaration(part, def, at)
	for i := range list.Len() {
		if list.Index(i).Interface().(campaign.Definition).Base().ID == part.id {
			list.Index(i).Set(def)
			return
		}
	}
	list.Set(reflect.Append(list, def))
}
