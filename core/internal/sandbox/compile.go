package sandbox

import (
	"fmt"
	"math"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// A Chunk is a compiled file. It never changes, so any number of VMs may share it.
type Chunk struct{ proto *lua.FunctionProto }

// Name returns the name that the chunk was compiled under.
func (c *Chunk) Name() string { return c.proto.SourceName }

// Compile compiles Lua 5.1 source. Its error is an *Error.
func Compile(name, source string) (*Chunk, error) { return compile(name, source, false) }

// CompileTracked is Compile, but tables that its constructors build before
// VM.Freeze remember where they and their fields were written: see VM.Origin.
func CompileTracked(name, source string) (*Chunk, error) { return compile(name, source, true) }

func compile(name, source string, tracked bool) (chunk *Chunk, err error) {
	defer catchSourceError(&err)
	main := &ast.FunctionExpr{ParList: &ast.ParList{HasVargs: true}, Stmts: parseFile(name, source)}
	file := &generator{file: name, tracked: tracked}
	return &Chunk{file.function(main).proto}, nil
}

// catchSourceError ends a panic with an *Error, which is how the parser and the generator give up.
func catchSourceError(err *error) {
	switch problem := recover().(type) {
	case nil:
	case *Error:
		*err = problem
	default:
		panic(problem)
	}
}

// What one function may hold: Lua 5.1's own bounds, but for upvalues, where it allows 60.
const (
	maxLocals    = 200
	maxRegisters = 250
	maxUpvalues  = 255
)

// A generator turns one function into bytecode. It stands in for lua.Compile,
// which miscompiles multiple assignments, breaks out of closures' scopes and more.
type generator struct {
	file     string
	tracked  bool
	parent   *generator
	proto    *lua.FunctionProto
	line     int
	locals   []local // those in scope; the index is the register
	free     int     // the first unused register
	captures []instruction
	loop     *loop
	strings  map[string]int
	numbers  map[uint64]int
}

type local struct {
	*lua.DbgLocalInfo
	captured bool
	// handled is true once it is used for anything but reading a field of it.
	handled bool
}

type loop struct {
	firstLocal int
	breaks     []int
}

// function compiles a function nested in g.
func (g *generator) function(source *ast.FunctionExpr) *generator {
	inner := &generator{file: g.file, tracked: g.tracked, parent: g, line: max(source.Line(), 1), strings: map[string]int{}}
	inner.proto = &lua.FunctionProto{SourceName: g.file, LineDefined: source.Line(), LastLineDefined: source.LastLine()}
	inner.reserve(len(source.ParList.Names))
	inner.declare(source.ParList.Names...)
	inner.proto.NumParameters = uint8(len(inner.locals))
	if source.ParList.HasVargs {
		inner.proto.IsVarArg = lua.VarArgIsVarArg
	}
	inner.statements(source.Stmts)
	inner.line = max(inner.line, source.LastLine())
	inner.emit(lua.OP_RETURN, 0, 1, 0)
	if inner.proto.NumParameters >= 2 && !inner.locals[1].handled {
		inner.add(encodeABC(lua.OP_NOP, 0, noteGlances, 0))
	}
	inner.forget(0)
	inner.proto.NumUpvalues = uint8(len(inner.captures))
	indexStrings(inner.proto)
	return inner
}

func (g *generator) fail(format string, args ...any) {
	panic(&Error{File: g.file, Line: g.line, Message: fmt.Sprintf(format, args...), Limit: true})
}

func (g *generator) here() int { return len(g.proto.Code) }

func (g *generator) add(word instruction) {
	g.proto.Code = append(g.proto.Code, uint32(word))
	g.proto.DbgSourcePositions = append(g.proto.DbgSourcePositions, g.line)
}

func (g *generator) emit(op, a, b, c int) {
	switch op {
	case lua.OP_MOD, lua.OP_POW, lua.OP_LEN, lua.OP_CONCAT:
		g.add(encodeABC(lua.OP_NOP, 0, noteTakeOver, 0))
	case lua.OP_GETTABLEKS, lua.OP_SELF:
		if c&constantBit != 0 && g.isShortString(c) {
			g.add(encodeABC(lua.OP_NOP, 0, noteRead, 0))
		}
	}
	g.add(encodeABC(op, a, b, c))
}

// jump emits a jumping instruction and returns its place, for aim.
func (g *generator) jump(op, a int) int {
	g.add(encodeWide(op, a, 0))
	return g.here() - 1
}

func (g *generator) aim(target int, jumps ...int) {
	for _, from := range jumps {
		distance := target - from - 1
		if distance > jumpBias || distance < -jumpBias {
			g.fail("this block is too long to jump over: split it into functions")
		}
		g.proto.Code[from] |= uint32(distance + jumpBias)
	}
}

// reserve takes count registers and returns the first.
func (g *generator) reserve(count int) int {
	g.free += count
	if g.free > maxRegisters {
		g.fail("this expression needs too many values at once (the limit is %d)", maxRegisters)
	}
	// One spare, because gopher-lua's tail call drops a frame's last register.
	g.proto.NumUsedRegisters = max(g.proto.NumUsedRegisters, uint8(g.free+1))
	return g.free - count
}

// declare names the registers that follow the locals in scope.
func (g *generator) declare(names ...string) {
	for _, name := range names {
		info := &lua.DbgLocalInfo{Name: name, StartPc: g.here()}
		g.proto.DbgLocals = append(g.proto.DbgLocals, info)
		g.locals = append(g.locals, local{DbgLocalInfo: info})
	}
	if len(g.locals) > maxLocals {
		g.fail("too many local variables in one function (the limit is %d)", maxLocals)
	}
}

// forget ends the scope of the locals from first on.
func (g *generator) forget(first int) {
	for _, variable := range g.locals[first:] {
		variable.EndPc = g.here()
	}
	g.locals, g.free = g.locals[:first], first
}

// release lets closures keep the locals from first on, whose registers are about to be reused.
func (g *generator) release(first int) {
	for _, variable := range g.locals[first:] {
		if variable.captured {
			g.emit(lua.OP_CLOSE, first, 0, 0)
			return
		}
	}
}

// findLocal returns the register of a name that is about to be used, or -1.
func (g *generator) findLocal(name string) int {
	register := g.registerOf(name)
	if register >= 0 {
		g.locals[register].handled = true
	}
	return register
}

func (g *generator) registerOf(name string) int {
	for register := len(g.locals) - 1; register >= 0; register-- {
		if g.locals[register].Name == name {
			return register
		}
	}
	return -1
}

// findUpvalue returns the index of an enclosing function's local, or -1.
func (g *generator) findUpvalue(name string) int {
	if g.parent == nil {
		return -1
	}
	for index, known := range g.proto.DbgUpvalues {
		if known == name {
			return index
		}
	}
	if register := g.parent.findLocal(name); register >= 0 {
		g.parent.locals[register].captured = true
		g.captures = append(g.captures, encodeABC(lua.OP_MOVE, 0, register, 0))
	} else if index := g.parent.findUpvalue(name); index >= 0 {
		g.captures = append(g.captures, encodeABC(lua.OP_GETUPVAL, 0, index, 0))
	} else {
		return -1
	}
	if len(g.captures) > maxUpvalues {
		g.fail("this function uses too many outer locals (the limit is %d)", maxUpvalues)
	}
	g.proto.DbgUpvalues = append(g.proto.DbgUpvalues, name)
	return len(g.captures) - 1
}

func (g *generator) stringConstant(text string) int {
	index, known := g.strings[text]
	if !known {
		index = len(g.proto.Constants)
		g.strings[text] = index
		g.proto.Constants = append(g.proto.Constants, lua.LString(text))
	}
	return index
}

func (g *generator) numberConstant(number float64) int {
	index, known := g.numbers[math.Float64bits(number)]
	if !known {
		if g.numbers == nil {
			g.numbers = map[uint64]int{}
		}
		index = len(g.proto.Constants)
		g.numbers[math.Float64bits(number)] = index
		g.proto.Constants = append(g.proto.Constants, lua.LNumber(number))
	}
	return index
}
