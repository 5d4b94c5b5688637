package script

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/rules"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
)

// variables is a set of variables as an object sees it.
type variables struct {
	name string
	vars func(*rules.Game) *state.Vars
	// declared, if set, holds the only names allowed, and declaredIn says where.
	declared   func(*rules.Game) state.Vars
	declaredIn string
	// options are changed through the rules, which check them.
	options bool
}

// sharedVars stands for a set of variables. Whoever asks keeps it, so that it compares equal.
func (r *Runtime) sharedVars(v variables) *lua.LUserData { return r.wrap(object{variables: v}) }

// ownVars is the variables of a member, a thing or a board.
func (r *Runtime) ownVars(vars *state.Vars) *lua.LUserData {
	data := r.own[vars]
	if data == nil {
		data = r.sharedVars(variables{name: "vars", vars: func(*rules.Game) *state.Vars { return vars }})
		r.own[vars] = data
	}
	return data
}

func (r *Runtime) varName(held *object, key lua.LValue) string {
	g := r.game
	name, isName := key.(lua.LString)
	switch {
	case !isName || text.Clean(string(name)) != string(name):
		g.Fail("a variable's name must be plain text, not %s", describe(key))
	case held.options:
		world.Need(g.World, "option", &g.Campaign().Options, string(name))
	case held.declared != nil && !g.Migrating:
		if _, known := held.declared(g)[string(name)]; !known {
			names := slices.Sorted(maps.Keys(held.declared(g)))
			g.Fail("%s.%s is not declared in %s%s", held.name, name, held.declaredIn, text.Hint(string(name), names))
		}
	}
	return string(name)
}

func (r *Runtime) getVar(held *object, key lua.LValue) any {
	text, isText := key.(lua.LString)
	vars, name := held.vars(r.game), string(text)
	value, present := (*vars)[name]
	if !present || !isText {
		// What is stored has a good name already.
		r.varName(held, key)
	}
	stored, isTable := value.(*state.Table)
	if !isTable {
		return value
	}
	if lent := r.lent.find(slot{vars, name}); lent != nil {
		return lent.table
	}
	table := r.lend(stored).(*lua.LTable)
	r.lent.add(loan{slot{vars, name}, held.name, stored, table, r.here(), 0})
	return table
}

func (r *Runtime) setVar(held *object, key, value lua.LValue) {
	g, name := r.game, r.varName(held, key)
	if g.Hooks.Reading() {
		g.Fail("%s", readOnly("setting "+held.name+"."+name))
	}
	variable := slot{held.vars(g), name}
	// Putting a variable's own table back is no new store, and costs only what was changed.
	var old *state.Table
	var lent *loan
	if table, isTable := value.(*lua.LTable); isTable {
		if lent = r.lent.find(variable); lent != nil && lent.table == table {
			old = lent.stored
		}
	}
	data, err := r.copyOver(old, value, false)
	if err != nil {
		g.Fail("%v", err.within(held.name+"."+name))
	}
	switch stored, isTable := data.(*state.Table); {
	case held.options:
		g.Options.Set(name, data)
		return
	case old != nil:
		lent.stored = stored
	case isTable:
		r.vm.Charge(10*stored.Count(), 0)
		r.lent.add(loan{variable, held.name, stored, value.(*lua.LTable), r.here(), r.vm.Placements() + 1})
	}
	variable.vars.Set(name, data)
}

// pairs walks a set of variables in the order of their names.
func (r *Runtime) pairs(L *lua.LState) int {
	held := objectOf(L.Get(1))
	if held.vars == nil {
		r.game.Fail("pairs cannot walk %s: it is not a table", r.nameOf(held))
	}
	r.vm.Walk(10 * len(*held.vars(r.game)))
	var names []string
	for _, pair := range state.TableOf(*held.vars(r.game)).Pairs {
		names = append(names, pair.Key.(string))
	}
	L.Push(L.NewFunction(func(L *lua.LState) int {
		if len(names) == 0 {
			return 0
		}
		name := lua.LString(names[0])
		names = names[1:]
		L.Push(name)
		L.Push(r.toLua(r.getVar(held, name)))
		return 2
	}))
	return 1
}
