package script

import (
	"errors"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/grid"
	"gloam/core/internal/rules"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/sandbox"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// Runtime runs one campaign's hooks. It implements rules.Scripts. No hook
// can leave anything in it for the next.
type Runtime struct {
	vm *sandbox.VM
	// game is that of the latest hook, and making is set while a generator or a round runs.
	game   *rules.Game
	making *dice.Stream
	// loading feeds math.random while the campaign loads.
	loading dice.Stream
	depth   int
	// copied counts the entries of tables that this action has stored.
	copied int

	metatable *lua.LTable
	// made has what each method is in Lua, and each field that is a part of g, by the Member's number.
	made []lua.LValue
	// g is what every hook is given. singles holds its parts, handles what stands for members and entities, and boards for those.
	g       *lua.LUserData
	singles map[*Class]*lua.LUserData
	handles map[state.Handle]*lua.LUserData
	boards  map[state.BoardHandle]*lua.LUserData
	// board is the last of boards that was asked for.
	board *lua.LUserData
	// own holds the variables of members, things and boards.
	own map[*state.Vars]*lua.LUserData
	// lent holds the variables' tables that Lua is working on.
	lent loans
	// slate is the context of an outermost hook that only glances at it.
	slate sandbox.Slate
	// search keeps its buffers from one path to the next.
	search grid.Search
}

func newRuntime(require func(string) (*sandbox.Chunk, error)) *Runtime {
	r := &Runtime{
		singles: map[*Class]*lua.LUserData{},
		handles: map[state.Handle]*lua.LUserData{}, boards: map[state.BoardHandle]*lua.LUserData{},
		own: map[*state.Vars]*lua.LUserData{},
	}
	r.vm = sandbox.New(sandbox.Options{Random: r.random, Print: r.print, Field: r.field, Assign: r.assignVariable, Fatal: r.fatal, Require: require})
	r.metatable, r.slate = r.newMetatable(), sandbox.NewSlate()
	return r
}

func (r *Runtime) random() (uint64, error) {
	switch {
	case r.making != nil:
		return r.making.Uint64(), nil
	case r.game == nil:
		return r.loading.Uint64(), nil
	case r.game.Hooks.Reading():
		return 0, errors.New(noDice)
	}
	return r.game.State().Dice.Uint64(), nil
}

const noDice = "this function may change nothing, so it cannot roll dice; g:flavour varies text without them"

// print shows an author's debugging only under --dev.
func (r *Runtime) print(line string) {
	if g := r.game; g != nil && g.State().Start.Dev && !g.Hooks.Reading() {
		g.Say(view.Hint, line)
	}
}

// Begin starts a fresh budget.
func (r *Runtime) Begin() {
	// Each of own may keep a whole board of an earlier state alive.
	const mostHandles, mostOwn = 4096, 32
	if r.copied = 0; len(r.own) > mostOwn {
		clear(r.own)
	}
	if r.vm.Begin(); len(r.handles) > mostHandles {
		clear(r.handles)
	}
}

// WithoutBackstops runs work under the counted limits alone. It is for playing
// again what has been played, which must go the same way on a busy machine.
func (r *Runtime) WithoutBackstops(work func()) { r.vm.WithoutBackstops(work) }

// Call runs a hook with g, and with the game's focus as its context.
func (r *Runtime) Call(g *rules.Game, hook *campaign.Func) (state.Value, error) {
	function := r.function(hook)
	return r.enter(g, hook, func() (lua.LValue, error) {
		if proto := function.Proto; proto != nil && hook.Earlier == nil && proto.NumParameters < 2 && proto.IsVarArg == 0 {
			return r.vm.Call(function, r.g)
		}
		return r.callJoined(hook, r.g, r.context(g, hook))
	})
}

func (r *Runtime) context(g *rules.Game, hook *campaign.Func) *lua.LTable {
	focus := g.Focus()
	table, set := r.slate.Table, func(name string, value lua.LValue) { r.slate.Fields[name] = value }
	if r.depth == 1 && hook.Earlier == nil && sandbox.OnlyGlances(r.function(hook)) {
		clear(r.slate.Fields)
	} else {
		table = r.vm.NewRecord(len(focus.Fields) + 2)
		set = table.RawSetString
	}
	set("self", r.toLua(focus.Self))
	set("member", r.toLua(g.Actor()))
	for _, field := range focus.Fields {
		set(field.Name, r.toLua(field.Value))
	}
	return table
}

// Make runs a generator or a round with dice of its own.
func (r *Runtime) Make(g *rules.Game, maker *campaign.Func, rng *dice.Stream, params state.Vars) (state.Value, error) {
	outer := r.making
	r.making = rng
	defer func() { r.making = outer }()
	return r.enter(g, maker, func() (lua.LValue, error) {
		return r.callJoined(maker, r.single(api().rng), r.toLua(params))
	})
}

// enter runs Lua. Leaving the outermost call stores the tables that it borrowed.
func (r *Runtime) enter(g *rules.Game, hook *campaign.Func, run func() (lua.LValue, error)) (value state.Value, err error) {
	if r.game = g; r.g == nil {
		r.g, r.made = r.single(api().game), make([]lua.LValue, api().members)
	}
	r.depth++
	// A limit can unwind through here, from making a nested call's arguments.
	defer func() {
		if r.depth--; r.depth == 0 {
			r.lent.forget()
		}
	}()
	result, err := run()
	if err == nil {
		value, err = r.fromLua(result, "what this function returns")
		if r.depth == 1 && err == nil {
			err = r.repay()
		}
		if err != nil {
			err = campaign.Problem{Pos: hook.Pos, Message: err.Error()}
		} else {
			err = r.auditHook(hook, result)
		}
	}
	if _, located := err.(*state.Failure); err != nil && !located {
		err = errors.New(text.Clean(err.Error()))
	}
	return value, err
}

// Eval runs an expression or a statement with g in scope, and shows its value.
func (r *Runtime) Eval(g *rules.Game, code string) (string, error) {
	chunk, err := sandbox.Compile("eval", "_keep(function(g) return "+code+"\nend)")
	if err != nil {
		chunk, err = sandbox.Compile("eval", "_keep(function(g) "+code+"\nend)")
	}
	if err != nil {
		return "", err
	}
	var function *lua.LFunction
	r.vm.L.SetGlobal("_keep", r.vm.L.NewFunction(func(L *lua.LState) int {
		function, _ = L.Get(1).(*lua.LFunction)
		return 0
	}))
	defer r.vm.L.SetGlobal("_keep", lua.LNil)
	if err := r.vm.Run(chunk); err != nil || function == nil {
		return "", errors.Join(errors.New("eval:1: that is not one expression or statement"), err)
	}
	shown := ""
	_, err = r.enter(g, functionOf(function), func() (lua.LValue, error) {
		result, err := r.vm.Call(function, r.g)
		if err == nil {
			shown = r.inspect(result, 0)
		}
		return lua.LNil, err
	})
	return shown, err
}

// inspect writes a value as Lua would read it, for an author.
func (r *Runtime) inspect(value lua.LValue, depth int) string {
	const deepest, widest = 4, 60
	if held := objectOf(value); held != nil && held.vars != nil {
		value = r.toLua(*held.vars(r.game))
	} else if held != nil {
		return r.nameOf(held)
	}
	table, isTable := value.(*lua.LTable)
	if !isTable || depth == deepest {
		return describe(value)
	}
	var parts []string
	sandbox.Each(table, func(key, value lua.LValue) {
		switch {
		case len(parts) > widest:
		case len(parts) == widest:
			parts = append(parts, "...")
		case key == lua.LNumber(len(parts)+1):
			parts = append(parts, r.inspect(value, depth+1))
		default:
			parts = append(parts, keyName(key)+" = "+r.inspect(value, depth+1))
		}
	})
	return "{ " + strings.Join(parts, ", ") + " }"
}

// fatal lets a failure of the rules unwind Lua too, past any pcall, since the run may be half changed.
func (r *Runtime) fatal(caught any) error {
	failure, ours := caught.(*state.Failure)
	if !ours {
		return nil
	}
	if message, unplaced := strings.CutPrefix(failure.Message, world.Mistake); unplaced && failure.Script {
		failure.Message = r.here().String() + ": " + text.Clean(message)
	}
	return failure
}
