package sandbox

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/pack"
)

// A Ref stands for a table or a function of a packed heap.
type Ref int

// What a packed value starts with. A greater number is a Ref.
const (
	packedNil = iota
	packedFalse
	packedTrue
	packedNumber
	packedString
	firstRef
)

// What a packed object starts with.
const (
	packedTable = iota
	packedClosure
	packedUpvalue
	packedCode
)

// given lists the tables and functions that the host has given a VM, in an order
// that every such VM shares, with the names that they go by.
func (vm *VM) given() (objects []any, names string) {
	var spelt strings.Builder
	objects = []any{vm.L.G.Global, vm.L.GetMetatable(lua.LString("")), vm.nextItem}
	for i := 0; i < len(objects); i++ {
		table, isTable := objects[i].(*lua.LTable)
		if !isTable {
			continue
		}
		for _, key := range partsOf(table).keys {
			value := table.RawGetH(key)
			if value.Type() == lua.LTFunction || value.Type() == lua.LTTable && !slices.Contains(objects, any(value)) {
				objects = append(objects, value)
				spelt.WriteString(key.String())
			}
		}
	}
	return objects, spelt.String()
}

// A Packer writes down what scripts have left in a VM, so that another VM can
// have it without running them.
type Packer struct {
	vm  *VM
	out pack.Writer
	// objects starts with the given ones, and refs is its index.
	objects []any
	refs    map[any]Ref
	given   int
	names   string
	err     error
}

// NewPacker must be called when the host has set its globals, and before any script has run.
func (vm *VM) NewPacker() *Packer {
	given, names := vm.given()
	p := &Packer{vm: vm, objects: given, refs: map[any]Ref{}, given: len(given), names: names}
	for i, object := range given {
		p.refs[object] = Ref(i)
	}
	return p
}

// Keep has a function packed, with all that it can reach. VM.Function finds it again.
func (p *Packer) Keep(function *lua.LFunction) Ref { return p.ref(function) }

func (p *Packer) ref(object any) Ref {
	ref, known := p.refs[object]
	if !known {
		ref = Ref(len(p.objects))
		p.refs[object], p.objects = ref, append(p.objects, object)
	}
	return ref
}

// Pack writes the globals, the libraries, the modules and what was kept. It fails
// if they reach a userdata, or a host function that was not given at the start.
func (p *Packer) Pack(w *pack.Writer) error {
	for _, object := range p.objects[:p.given] {
		if table, isTable := object.(*lua.LTable); isTable {
			p.table(table)
		}
	}
	p.out.Count(len(p.vm.files))
	for _, file := range p.vm.files {
		p.out.Text(file)
	}
	p.out.Count(len(p.vm.modules))
	for _, name := range slices.Sorted(maps.Keys(p.vm.modules)) {
		p.out.Text(name)
		p.value(p.vm.modules[name])
	}
	// Offsets have a fixed width, so that one is found without reading the others.
	var offsets []byte
	for i := p.given; i < len(p.objects); i++ {
		at := p.out.Offset()
		offsets = append(offsets, byte(at), byte(at>>8), byte(at>>16), byte(at>>24))
		p.object(p.objects[i])
	}
	w.Text(p.names)
	w.Text(string(offsets))
	w.Text(p.out.String())
	return p.err
}

func (p *Packer) value(value lua.LValue) {
	switch value := value.(type) {
	case nil, *lua.LNilType:
		p.out.Count(packedNil)
	case lua.LBool:
		p.out.Count(packedFalse + bit(bool(value)))
	case lua.LNumber:
		p.out.Count(packedNumber)
		p.out.Float(float64(value))
	case lua.LString:
		p.out.Count(packedString)
		p.out.Text(string(value))
	default:
		p.out.Count(firstRef + int(p.ref(value)))
	}
}

func (p *Packer) object(object any) {
	switch object := object.(type) {
	case *lua.LTable:
		p.out.Count(packedTable)
		p.table(object)
	case *lua.Upvalue:
		p.out.Count(packedUpvalue)
		p.value(object.Value())
	case *lua.FunctionProto:
		p.out.Count(packedCode)
		writeCode(&p.out, object)
	case *lua.LFunction:
		if object.IsG {
			p.err = cmp.Or(p.err, fmt.Errorf("cannot pack a function that the host made while a script ran"))
			return
		}
		p.out.Count(packedClosure)
		writeCode(&p.out, stubOf(object.Proto, p.ref(body{object})))
	case body:
		p.out.Count(int(p.ref(object.Proto)))
		for _, upvalue := range object.Upvalues {
			p.out.Count(int(p.ref(upvalue)))
		}
	default:
		p.err = cmp.Or(p.err, fmt.Errorf("cannot pack a %T", object))
	}
}

// body is a closure's code and upvalues. It is unpacked at the first call, or else one hook
// would bring in every module that it might use.
type body struct{ *lua.LFunction }

// stubOf has all that is read of a function before it runs: its place, the shape of its frame, and its last note.
func stubOf(code *lua.FunctionProto, body Ref) *lua.FunctionProto {
	line := code.DbgSourcePositions[0]
	return &lua.FunctionProto{
		SourceName: code.SourceName, LineDefined: code.LineDefined, LastLineDefined: code.LastLineDefined,
		NumParameters: code.NumParameters, IsVarArg: code.IsVarArg, NumUsedRegisters: code.NumUsedRegisters,
		Code:               []uint32{uint32(encodeABC(lua.OP_NOP, 0, noteUnpack, 0)), uint32(body), code.Code[len(code.Code)-1]},
		DbgSourcePositions: []int{line, line, line},
	}
}

// table keeps the holes of the array, and the order of the other keys.
func (p *Packer) table(table *lua.LTable) {
	parts := partsOf(table)
	p.value(parts.Metatable)
	p.out.Count(len(parts.array))
	for _, value := range parts.array {
		p.value(value)
	}
	p.out.Count(len(parts.keys))
	for _, key := range parts.keys {
		p.value(key)
		p.value(table.RawGetH(key))
	}
}

func writeCode(w *pack.Writer, code *lua.FunctionProto) {
	w.Text(code.SourceName)
	for _, n := range []int{code.LineDefined, code.LastLineDefined, int(code.NumParameters), int(code.IsVarArg), int(code.NumUsedRegisters), len(code.Code)} {
		w.Count(n)
	}
	for i, word := range code.Code {
		w.Bits(uint64(word))
		w.Count(code.DbgSourcePositions[i])
	}
	w.Count(len(code.Constants))
	for _, constant := range code.Constants {
		if number, isNumber := constant.(lua.LNumber); isNumber {
			w.Count(packedNumber)
			w.Float(float64(number))
		} else {
			w.Count(packedString)
			w.Text(constant.String())
		}
	}
	w.Count(len(code.DbgLocals))
	for _, variable := range code.DbgLocals {
		w.Text(variable.Name)
		w.Count(variable.StartPc)
		w.Count(variable.EndPc)
	}
	w.Count(len(code.DbgUpvalues))
	for _, name := range code.DbgUpvalues {
		w.Text(name)
	}
	w.Count(len(code.FunctionPrototypes))
	for _, inner := range code.FunctionPrototypes {
		writeCode(w, inner)
	}
}
