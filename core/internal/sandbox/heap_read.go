package sandbox

import (
	"errors"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/pack"
)

// A heap is what a Packer wrote. Each of its objects is made when it is first
// needed, which costs a script nothing.
type heap struct {
	vm      *VM
	data    *pack.Reader
	offsets string
	given   []any
	made    map[Ref]any
	// modules has the offset of each module's value.
	modules map[string]int
}

// Unpack gives a VM what a Packer wrote, and freezes it. The host must have set
// the same globals as then, and run no script.
func (vm *VM) Unpack(r *pack.Reader) error {
	given, names := vm.given()
	if r.Text() != names {
		return errors.New("the heap was packed with other globals or libraries")
	}
	h := &heap{vm: vm, given: given, offsets: r.Text(), data: pack.NewReader(r.Text()), made: map[Ref]any{}}
	in := h.data.At(0)
	for _, object := range given {
		if table, isTable := object.(*lua.LTable); isTable {
			h.fill(table, in)
		}
	}
	vm.files = make([]string, in.Count())
	for i := range vm.files {
		vm.files[i] = in.Text()
	}
	modules := in.Count()
	h.modules = make(map[string]int, modules)
	for range modules {
		name := in.Text()
		h.modules[name] = in.Offset()
		if start := in.Count(); start < firstRef {
			readPlain(start, in)
		}
	}
	vm.heap = h
	vm.Freeze()
	return nil
}

// Function returns a function that the Packer kept.
func (vm *VM) Function(ref Ref) *lua.LFunction { return vm.heap.object(ref).(*lua.LFunction) }

// module returns the value of a module that has been required.
func (vm *VM) module(name string) (value lua.LValue, loaded bool) {
	if vm.heap == nil {
		value, loaded = vm.modules[name]
	} else if offset, packed := vm.heap.modules[name]; packed {
		return vm.heap.value(vm.heap.data.At(offset)), true
	}
	return value, loaded
}

func (h *heap) value(in *pack.Reader) lua.LValue {
	start := in.Count()
	if start >= firstRef {
		return h.object(Ref(start - firstRef)).(lua.LValue)
	}
	return readPlain(start, in)
}

func readPlain(start int, in *pack.Reader) lua.LValue {
	switch start {
	case packedNil:
		return lua.LNil
	case packedNumber:
		return lua.LNumber(in.Float())
	case packedString:
		return lua.LString(in.Text())
	}
	return lua.LBool(start == packedTrue)
}

// object notes each object as made before it fills it, since it may lead back to itself.
func (h *heap) object(ref Ref) any {
	if int(ref) < len(h.given) {
		return h.given[ref]
	} else if object := h.made[ref]; object != nil {
		return object
	}
	switch in := h.data.At(h.offsetOf(ref)); in.Count() {
	case packedTable:
		made := &unread{heap: h, offset: in.Offset()}
		made.table.Metatable, h.made[ref] = made, &made.table
		// The interpreter looks for metamethods unwatched, so a table that has some cannot wait.
		if in.Count() != packedNil {
			readIn(&made.table)
		}
	case packedUpvalue:
		upvalue := &lua.Upvalue{}
		h.made[ref] = upvalue
		upvalue.SetValue(h.value(in))
	case packedCode:
		h.made[ref] = readCode(in)
	case packedClosure:
		h.made[ref] = h.vm.L.NewFunctionFromProto(readCode(in))
	}
	return h.made[ref]
}

func (h *heap) offsetOf(ref Ref) int {
	at := h.offsets[4*(int(ref)-len(h.given)):]
	return int(at[0]) | int(at[1])<<8 | int(at[2])<<16 | int(at[3])<<24
}

// complete gives a stub its body.
func (h *heap) complete(function *lua.LFunction) {
	in := h.data.At(h.offsetOf(Ref(function.Proto.Code[1])))
	function.Proto = h.object(Ref(in.Count())).(*lua.FunctionProto)
	function.Upvalues = make([]*lua.Upvalue, function.Proto.NumUpvalues)
	for i := range function.Upvalues {
		function.Upvalues[i] = h.object(Ref(in.Count())).(*lua.Upvalue)
	}
}

// An unread table is empty until it is first used, or else a module would bring in all its data. It poses as its
// own metatable meanwhile. Whatever is ready for a Lazy is ready for this too, since LazyOf reads it in.
type unread struct {
	table  lua.LTable
	heap   *heap
	offset int
}

func (*unread) String() string       { return "unread" }
func (*unread) Type() lua.LValueType { return lua.LTUserData }

// readIn gives a table its contents, if it is unread.
func readIn(t *lua.LTable) {
	if waiting, isUnread := t.Metatable.(*unread); isUnread {
		waiting.fill()
	}
}

func (u *unread) fill() {
	u.table.Metatable = lua.LNil
	u.heap.fill(&u.table, u.heap.data.At(u.offset))
}

func (h *heap) fill(table *lua.LTable, in *pack.Reader) {
	parts := partsOf(table)
	parts.Metatable = h.value(in)
	if metatable, isTable := parts.Metatable.(*lua.LTable); isTable {
		readIn(metatable)
	}
	if length := in.Count(); length > 0 {
		parts.array = make([]lua.LValue, length)
		for i := range parts.array {
			parts.array[i] = h.value(in)
		}
	}
	count := in.Count()
	if count > 0 && parts.keys == nil {
		parts.strdict = make(map[string]lua.LValue, count)
		parts.reserve(count)
	}
	for range count {
		table.RawSetH(h.value(in), h.value(in))
	}
}

func readCode(in *pack.Reader) *lua.FunctionProto {
	code := &lua.FunctionProto{
		SourceName: in.Text(), LineDefined: in.Count(), LastLineDefined: in.Count(),
		NumParameters: uint8(in.Count()), IsVarArg: uint8(in.Count()), NumUsedRegisters: uint8(in.Count()),
		Code: make([]uint32, in.Count()),
	}
	code.DbgSourcePositions = make([]int, len(code.Code))
	for i := range code.Code {
		code.Code[i], code.DbgSourcePositions[i] = uint32(in.Bits()), in.Count()
	}
	code.Constants = make([]lua.LValue, in.Count())
	for i := range code.Constants {
		code.Constants[i] = readPlain(in.Count(), in)
	}
	indexStrings(code)
	locals := make([]lua.DbgLocalInfo, in.Count())
	code.DbgLocals = make([]*lua.DbgLocalInfo, len(locals))
	for i := range locals {
		locals[i] = lua.DbgLocalInfo{Name: in.Text(), StartPc: in.Count(), EndPc: in.Count()}
		code.DbgLocals[i] = &locals[i]
	}
	code.DbgUpvalues = make([]string, in.Count())
	code.NumUpvalues = uint8(len(code.DbgUpvalues))
	for i := range code.DbgUpvalues {
		code.DbgUpvalues[i] = in.Text()
	}
	code.FunctionPrototypes = make([]*lua.FunctionProto, in.Count())
	for i := range code.FunctionPrototypes {
		code.FunctionPrototypes[i] = readCode(in)
	}
	return code
}
