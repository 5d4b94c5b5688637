package script

import (
	"errors"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/campaign"
	"gloam/core/internal/sandbox"
	"gloam/core/internal/state"
)

// slot is one variable.
type slot struct {
	vars *state.Vars
	name string
}

// loan is a variable's table while Lua works on it. It behaves as any table
// does, and what was changed in it is stored when the hook returns.
type loan struct {
	slot
	owner  string
	stored *state.Table
	table  *lua.LTable
	// at is the line that assigned the variable, or else first read it. when counts as sandbox's Placements do.
	at   campaign.Pos
	when int
}

func (l *loan) path() string { return l.owner + "." + l.name }

// current is false once the variable has been given another value.
func (l *loan) current() bool { return (*l.vars)[l.name] == state.Value(l.stored) }

// mayDiffer is false where there is nothing to store or to audit, as when Lua has only read a few entries.
func (l *loan) mayDiffer() bool { return l.current() && (l.when > 0 || !sandbox.Untouched(l.table)) }

// loans holds those of the running hook, in the order made.
type loans struct {
	all    []loan
	places map[slot]int
}

// find returns the variable's current loan, or nil.
func (l *loans) find(variable slot) *loan {
	if place, known := l.places[variable]; known && l.all[place].current() {
		return &l.all[place]
	}
	return nil
}

func (l *loans) add(made loan) {
	if place, known := l.places[made.slot]; known {
		l.all[place] = made
		return
	}
	if l.places == nil {
		l.places = map[slot]int{}
	}
	l.places[made.slot], l.all = len(l.all), append(l.all, made)
}

func (l *loans) forget() {
	for _, lent := range l.all {
		delete(l.places, lent.slot)
	}
	clear(l.all)
	l.all = l.all[:0]
}

// here is the line of Lua that is running.
func (r *Runtime) here() (at campaign.Pos) {
	at.File, at.Line = r.vm.Where(r.vm.L)
	return at
}

// repay stores the lent tables, unless their variables have been replaced.
func (r *Runtime) repay() error {
	for i := range r.lent.all {
		lent := &r.lent.all[i]
		if !lent.mayDiffer() {
			continue
		}
		data, err := r.copyOver(lent.stored, lent.table, false)
		switch {
		case err != nil:
			return err.within(lent.path())
		case state.Equal(data, lent.stored):
		case r.game.Hooks.Reading():
			return errors.New(readOnly("changing " + lent.path()))
		default:
			(*lent.vars)[lent.name], lent.stored = data, data.(*state.Table)
		}
	}
	return nil
}

// lend is toLua for a stored value. A table's entries reach Lua as they are touched.
func (r *Runtime) lend(value state.Value) lua.LValue {
	if table, isTable := value.(*state.Table); isTable {
		return r.vm.NewLazy(source{r, table})
	}
	return r.toLua(value)
}

// source is a stored table as the sandbox reads it.
type source struct {
	r *Runtime
	*state.Table
}

var _ sandbox.Source = source{}

func (s source) Length() int {
	if s.IsSparse() {
		return -1
	}
	return s.Listed()
}

func (s source) Get(key lua.LValue) lua.LValue   { return s.r.lend(s.At(plain(key))) }
func (s source) After(key lua.LValue) lua.LValue { return s.r.toLua(s.Table.After(plain(key))) }

func (s source) Fill(table *lua.LTable) { fill(table, s.Table, s.r.lend) }

// plain converts a number, a string or a boolean, and is nil for anything else.
func plain(value lua.LValue) state.Value {
	switch value := value.(type) {
	case lua.LNumber:
		return float64(value)
	case lua.LString:
		return string(value)
	case lua.LBool:
		return bool(value)
	}
	return nil
}
