// Package sandbox is a correct, bounded, deterministic Lua 5.1 on gopher-lua.
//
//	chunk, err := sandbox.Compile("campaign.lua", source)
//	vm := sandbox.New(sandbox.Options{})
//	vm.L.SetGlobal("item", vm.L.NewFunction(declareItem))
//	err = vm.Run(chunk)
//	vm.Freeze()
//	vm.Begin() // once for each action
//	result, err := vm.Call(hook, g)
//
// gopher-lua supplies the values, the syntax tree and the interpreter loop. Its
// compiler, its protected calls and its libraries give wrong answers, so this
// package has its own, and looks at each instruction before it runs (step.go).
//
// Host functions call Lua through VM.Call, never LState.PCall; walk tables with
// Each; and print numbers with FormatNumber. A VM belongs to one goroutine.
package sandbox

import (
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// Options connects a VM to its host. Every field may be nil.
type Options struct {
	// Random feeds math.random; its error is raised in Lua. Without it, the
	// numbers come from a fixed seed that math.randomseed replaces.
	Random func() (uint64, error)
	// Print receives each line that print writes, without a newline.
	Print func(string)
	// Field answers object.name for a userdata, as its __index would, without the cost of a call. It may decline with nil.
	Field func(object *lua.LUserData, name lua.LValue) lua.LValue
	// Assign is the same for object.name = value, and reports whether it did that.
	Assign func(object *lua.LUserData, name, value lua.LValue) bool
	// Fatal is shown what a host function has panicked with, while Where still knows the line.
	// If it returns an error, that unwinds to the enclosing Call, past any pcall.
	Fatal func(caught any) error
	// Require finds the module of a name. It is asked once for each, and never after Freeze.
	Require func(name string) (*Chunk, error)
}

// A VM is one Lua state and its budget.
type VM struct {
	L *lua.LState

	budget
	options  Options
	state    *stateMirror
	frames   frameStack
	frozen   bool
	shared   []*lua.LTable // what Freeze protects: the globals and the libraries
	files    []string      // the chunks that have run
	modules  map[string]lua.LValue
	heap     *heap    // what Unpack gave, in place of modules
	loading  []string // the modules being required, outermost first
	origins  map[*lua.LTable]*origin
	orders   map[*lua.LTable]*keyOrder
	stream   rand.PCG // for math.random without Options.Random
	next     *lua.LFunction
	nextItem *lua.LFunction
	placed   placements
	// lazyMethods is what the metatable of every lazy table holds.
	lazyMethods map[string]lua.LValue
	// upvalues is at least the number of locals that closures share with running functions.
	upvalues int
}

// New returns a VM with the libraries open and a fresh budget.
func New(options Options) *VM {
	L := lua.NewState(lua.Options{
		SkipOpenLibs:        true,
		MinimizeStackMemory: true,
		CallStackSize:       maxCalls + lua.FramesPerSegment,
		RegistrySize:        256,
		RegistryGrowStep:    1024,
		RegistryMaxSize:     maxStackValues,
	})
	vm := &VM{L: L, options: options, state: stateOf(L)}
	vm.frames = vm.state.frames()
	L.Panic = vm.rethrow
	L.SetContext((*stepper)(vm))
	native{vm}.openLibraries()
	vm.Begin()
	return vm
}

// Run runs a chunk. See Call for its errors.
func (vm *VM) Run(c *Chunk) error {
	_, err := vm.Call(vm.instantiate(c))
	return err
}

func (vm *VM) instantiate(c *Chunk) *lua.LFunction {
	if !slices.Contains(vm.files, c.Name()) {
		vm.files = append(vm.files, c.Name())
	}
	return vm.L.NewFunctionFromProto(c.proto)
}

// Call calls fn and returns its first result, or LNil. Host functions may use
// it while Lua is running. The error is the one given to Abort, or else an *Error.
// Once a limit is passed, every Call fails with it until the next Begin.
func (vm *VM) Call(fn *lua.LFunction, args ...lua.LValue) (lua.LValue, error) {
	if vm.exceeded != nil {
		return lua.LNil, vm.exceeded
	}
	if vm.state.currentFrame == nil {
		vm.lastCheck = time.Time{} // the time between calls is not the script's
	}
	base := vm.state.reg.top
	failure := vm.protect(base, nil, func() {
		vm.L.Push(fn)
		for _, arg := range args {
			vm.L.Push(arg)
		}
		vm.L.Call(len(args), 1)
	})
	if failure != nil {
		return lua.LNil, vm.report(failure)
	}
	all := vm.state.reg
	result := all.array[base]
	all.array[base], all.top = nil, base
	if vm.exceeded != nil {
		return lua.LNil, vm.exceeded
	}
	return result, nil
}

// protect runs work, and if it throws, unwinds the stack to base. LState.PCall
// would also cut closures off from locals that are still alive.
// A catchable error goes to handle, if any, before the stack unwinds.
func (vm *VM) protect(base int, handle func(*thrown), work func()) (failure *thrown) {
	caller, height := vm.state.currentFrame, vm.frames.Sp()
	vm.state.hasErrorFunc = true // keeps gopher-lua from closing upvalues as it raises
	defer func() {
		if problem := recover(); problem != nil {
			failure = vm.classify(problem)
			if handle != nil && failure.fatal == nil {
				handle(failure)
			}
			vm.state.closeUpvalues(base)
			if vm.frames.Sp() > height { // SetSp loses frames if there are none to drop
				vm.frames.SetSp(height)
			}
			vm.state.currentFrame = caller
			all := vm.state.reg
			clear(all.array[base:max(base, all.top)])
			all.top = base
		}
	}()
	work()
	return nil
}

// NewRecord returns a table with room for some named fields.
func (vm *VM) NewRecord(fields int) *lua.LTable {
	table := vm.L.CreateTable(0, fields)
	partsOf(table).reserve(fields)
	return table
}

// Freeze ends loading. From now on Lua cannot assign a global, change a library
// or load a new module. The host still can, through L.
func (vm *VM) Freeze() { vm.frozen = true }

// Globals returns the names that are defined now, sorted.
func (vm *VM) Globals() []string {
	return slices.Sorted(maps.Keys(partsOf(vm.L.G.Global).strdict))
}

// Where returns the Lua line that called the running host function, or "" and 0 if none did.
func (vm *VM) Where(L *lua.LState) (file string, line int) {
	return vm.WhereIn(L, func(string) bool { return true })
}

// WhereIn is Where for the nearest caller in one of some files.
func (vm *VM) WhereIn(L *lua.LState, wanted func(file string) bool) (file string, line int) {
	for f := stateOf(L).currentFrame; f != nil; f = f.Parent {
		if !f.Fn.IsG && wanted(f.Fn.Proto.SourceName) {
			return f.place()
		}
	}
	return "", 0
}

func (f *frame) place() (file string, line int) {
	return f.Fn.Proto.SourceName, f.Fn.Proto.DbgSourcePositions[max(f.Pc-1, 0)]
}
