package sandbox

import (
	"context"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// This file is the only one that reaches into gopher-lua. Each type mirrors one
// of its structs field for field; TestMirrorsMatchGopherLua fails if one drifts.

type stateMirror struct {
	G            *lua.Global
	Parent       *lua.LState
	Env          *lua.LTable
	Panic        func(*lua.LState)
	Dead         bool
	Options      lua.Options
	stop         int32
	reg          *registers
	stack        interface{ unknownMethods() } // only ever converted to another interface
	alloc        unsafe.Pointer
	currentFrame *frame
	wrapped      bool
	uvcache      *lua.Upvalue
	hasErrorFunc bool
	mainLoop     func()
	ctx          context.Context
	ctxCancelFn  context.CancelFunc
}

type registers struct {
	array  []lua.LValue
	top    int
	growBy int
	_      int
	_      unsafe.Pointer
	_      any
}

type frame struct {
	Idx        int
	Fn         *lua.LFunction
	Parent     *frame
	Pc         int
	Base       int
	LocalBase  int
	ReturnBase int
	NArgs      int
	NRet       int
	TailCall   int
}

type frameStack interface {
	Sp() int
	SetSp(int)
}

type upvalueMirror struct {
	next   *lua.Upvalue
	reg    *registers
	index  int
	value  lua.LValue
	closed bool
}

type tableMirror struct {
	Metatable lua.LValue
	array     []lua.LValue
	dict      map[lua.LValue]lua.LValue
	strdict   map[string]lua.LValue
	keys      []lua.LValue // every key that dict or strdict has ever held, oldest first
	k2i       map[lua.LValue]int
}

type protoMirror struct {
	SourceName         string
	LineDefined        int
	LastLineDefined    int
	NumUpvalues        uint8
	NumParameters      uint8
	IsVarArg           uint8
	NumUsedRegisters   uint8
	Code               []uint32
	Constants          []lua.LValue
	FunctionPrototypes []*lua.FunctionProto
	DbgSourcePositions []int
	DbgLocals          []*lua.DbgLocalInfo
	DbgCalls           []lua.DbgCall
	DbgUpvalues        []string
	stringConstants    []string
}

func stateOf(L *lua.LState) *stateMirror { return (*stateMirror)(unsafe.Pointer(L)) }

func partsOf(t *lua.LTable) *tableMirror { return (*tableMirror)(unsafe.Pointer(t)) }

// reserve makes room for the order of some keys, in a table that has none yet.
func (t *tableMirror) reserve(keys int) {
	t.keys, t.k2i = make([]lua.LValue, 0, keys), make(map[lua.LValue]int, keys)
}

func (s *stateMirror) frames() frameStack { return any(s.stack).(frameStack) }

// openUpvalues counts the registers that closures share.
func (s *stateMirror) openUpvalues() (count int) {
	for open := s.uvcache; open != nil; open = (*upvalueMirror)(unsafe.Pointer(open)).next {
		count++
	}
	return count
}

// closeUpvalues detaches the closures that share registers from base upward, and no others.
func (s *stateMirror) closeUpvalues(base int) {
	link := &s.uvcache
	for *link != nil {
		open := (*upvalueMirror)(unsafe.Pointer(*link))
		if open.index < base {
			link = &open.next
			continue
		}
		(*link).Close()
		*link, open.next = open.next, nil
	}
}

// indexStrings fills the private copy of a function's string constants that the interpreter reads.
func indexStrings(proto *lua.FunctionProto) {
	texts := make([]string, len(proto.Constants))
	for i, constant := range proto.Constants {
		if text, ok := constant.(lua.LString); ok {
			texts[i] = string(text)
		}
	}
	(*protoMirror)(unsafe.Pointer(proto)).stringConstants = texts
}
