package script

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/campaign"
	"gloam/core/internal/text"
)

// ModFile is the file of a mod that is run first.
const ModFile = "mod.lua"

// modding is what a loader needs only when it has mods.
type modding struct {
	// pristine is the globals before any script has run.
	pristine map[string]lua.LValue
	// modules has, for each name under which the sandbox keeps a module, whose it is.
	modules map[string]module
	// spellings has the name by which each of the campaign's modules was first required.
	spellings map[string]string
}

type module struct {
	layer *layer
	file  string
}

// prepareForMods makes `require` look beside the file that calls it, so that a mod's
// items.lua and the campaign's are two modules.
func (l *loader) prepareForMods() {
	vm := l.program.Runtime.vm
	l.modding = modding{nil, map[string]module{}, map[string]string{}}
	plain := vm.L.GetGlobal("require").(*lua.LFunction).GFunction
	vm.L.SetGlobal("require", vm.L.NewFunction(func(L *lua.LState) int {
		if name, isName := L.Get(1).(lua.LString); isName {
			vm.Walk(len(name))
			L.Replace(1, lua.LString(l.moduleName(l.caller(L), string(name))))
		}
		return plain(L)
	}))
	l.pristine = l.globals()
	l.pristine["mod"] = l.declarer("mod")
}

func (l *loader) globals() map[string]lua.LValue {
	vm, globals := l.program.Runtime.vm, map[string]lua.LValue{}
	for _, name := range vm.Globals() {
		globals[name] = vm.L.GetGlobal(name)
	}
	return globals
}

// moduleName is the name under which the sandbox keeps what a layer's `require` means.
func (l *loader) moduleName(caller *layer, name string) string {
	nameIn := func(y *layer) string { return fmt.Sprintf("%s:%s", y.Shown, name) }
	// A module gets its own name as `...`, and may build another from it.
	name = strings.TrimPrefix(name, caller.Shown+":")
	file := moduleFile(name)
	if _, known := l.modules[nameIn(caller)]; known {
		return nameIn(caller)
	}
	if l.layer != nil {
		if holder := l.holder(file, caller, l.layer); holder.isMod() {
			l.modules[nameIn(holder)] = module{holder, file}
			return nameIn(holder)
		}
		l.spellings[file] = cmp.Or(l.spellings[file], name)
	}
	if caller.isMod() {
		return cmp.Or(l.spellings[file], name)
	}
	return name
}

// runMod lends a mod the declarations whose names the campaign has taken for globals of its own.
func (l *loader) runMod(y *layer) error {
	L := l.program.Runtime.vm.L
	for name, pristine := range l.pristine {
		if taken := L.GetGlobal(name); taken != pristine {
			L.SetGlobal(name, pristine)
			defer L.SetGlobal(name, taken)
		}
	}
	before := l.globals()
	err := l.runMain(y)
	y.globals = l.globals()
	maps.DeleteFunc(y.globals, func(name string, value lua.LValue) bool { return before[name] == value })
	if y.header != nil && y.header.table != nil {
		return err
	}
	if err == nil {
		return campaign.Problem{Pos: campaign.Pos{File: y.shown(y.main), Line: 1}, Message: `there is no mod declaration: mod "id" { extends = "campaign" }`}
	}
	// A mod for another campaign may fail at its first `require`, before it has said so.
	if header, unread := Peek(y.Folder, ModFile); unread == nil && l.misfit(header) != "" {
		return campaign.Problem{Pos: header.Pos, Message: l.misfit(header)}
	}
	return err
}

// admit takes a mod's own declaration.
func (l *loader) admit(made *declaration) {
	vm, y := l.program.Runtime.vm, l.layer
	if y.header != nil {
		vm.Raise("there can be only one mod declaration; the first is at %s", y.header.pos)
	}
	for _, other := range l.layers {
		if other.header != nil && other.header.id == made.id {
			vm.Raise("the mod %q is given twice; the first is at %s", made.id, other.header.pos)
		}
	}
	if y.header = made; l.misfit(made.summary()) != "" {
		vm.Abort(campaign.Problem{Pos: made.pos, Message: l.misfit(made.summary())})
	}
}

// misfit says why a mod cannot go with the campaign, or is "".
func (l *loader) misfit(mod Header) string {
	at := slices.IndexFunc(l.declarations, func(made *declaration) bool { return made.kind == "campaign" })
	switch {
	case at < 0:
	case mod.Extends == "":
		return fmt.Sprintf("the mod %q must say which campaign it is for: extends = %q", mod.ID, l.declarations[at].id)
	case mod.Extends != l.declarations[at].id:
		return fmt.Sprintf("the mod %q extends the campaign %q, not %q", mod.ID, mod.Extends, l.declarations[at].id)
	}
	return ""
}

func (d *decoder) decodeMods() {
	for _, y := range d.loader.layers {
		if !y.isMod() {
			continue
		}
		mod := &campaign.Mod{API: campaign.FirstAPI, Digest: digestOf(y.digest)}
		d.decodeDeclaration(y.header, reflect.ValueOf(mod), site{})
		if mod.Title = cmp.Or(mod.Title, mod.Name); mod.API > campaign.API || mod.API < campaign.FirstAPI {
			d.problem(mod.Pos, "the mod is written for api %d, and this Gloam has api %d", mod.API, campaign.API)
		}
		for _, name := range slices.Sorted(maps.Keys(y.globals)) {
			at := mod.Pos
			if function := functionOf(y.globals[name]); function != nil && function.Pos.File != "" {
				at = function.Pos
			}
			if d.loader.pristine[name] == nil {
				d.noteChangeTo([]string{fmt.Sprintf("the global %q", name)}, y, at, replaces)
			}
		}
		d.campaign.Mods = append(d.campaign.Mods, mod)
		d.campaign.Title = cmp.Or(d.campaign.Title, d.campaign.Name) + " + " + mod.Title
	}
}

// Header is what a campaign or a mod says of itself.
type Header struct {
	Pos                       campaign.Pos
	ID, Title, Blurb, Extends string
}

func (d *declaration) summary() Header {
	field := func(name string) string {
		given, _ := d.table.RawGetString(name).(lua.LString)
		return text.OneLine(string(given))
	}
	return Header{d.pos, d.id, cmp.Or(field("title"), field("name"), strings.ReplaceAll(d.id, "_", " ")), field("blurb"), field("extends")}
}

// peeked ends a Peek.
type peeked struct{ Header }

func (peeked) Error() string { return "peeked" }

// standIn is a module that answers anything with itself.
const standIn = `local any = {}
local function itself() return any end
return setmetatable(any, { __index = itself, __call = itself })`

// Peek runs main, which is MainFile or ModFile, only as far as its campaign or mod declaration.
// A mod's campaign is not at hand, so stand-ins take the place of its modules.
func Peek(folder Folder, main string) (Header, error) {
	y, l := &layer{Folder: folder, main: main, role: ofCampaign}, newLoader(Options{})
	if l.layer, l.own, l.later, l.peeking = y, y, l.laterGlobals(), true; main == ModFile {
		y.role = ofMod
		l.program.Runtime.vm.L.SetGlobal("mod", l.declarer("mod"))
	}
	err := l.runMain(y)
	if found, isFound := errors.AsType[peeked](err); isFound {
		return found.Header, nil
	} else if err == nil {
		err = fmt.Errorf("there is no %s declaration", y.name())
	}
	return Header{}, l.problemOf(err)
}
