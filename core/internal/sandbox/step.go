package sandbox

import (
	"math"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// A stepper is a VM posing as a context, because gopher-lua calls its context's
// Done before every instruction. It is never done: it stops a script by panicking.
type stepper VM

func (*stepper) Deadline() (time.Time, bool) { return time.Time{}, false }
func (*stepper) Err() error                  { return nil }
func (*stepper) Value(any) any               { return nil }

// stepping is the VM as it looks at one instruction.
type stepping struct{ *VM }

// watched has a bit for each opcode that stepping.step looks at.
const watched uint64 = 1<<lua.OP_NOP | 1<<lua.OP_NEWTABLE | 1<<lua.OP_SETLIST | 1<<lua.OP_SETTABLE |
	1<<lua.OP_SETGLOBAL | 1<<lua.OP_GETTABLE | 1<<lua.OP_EQ | 1<<lua.OP_LT | 1<<lua.OP_LE |
	1<<lua.OP_CLOSURE | 1<<lua.OP_VARARG | 1<<lua.OP_FORPREP

func (s *stepper) Done() <-chan struct{} {
	vm := stepping{(*VM)(s)}
	vm.spend(1)
	f := vm.state.currentFrame
	if word := instruction(f.Fn.Proto.Code[f.Pc-1]); word == encodeABC(lua.OP_NOP, 0, noteRead, 0) {
		vm.readField(f, instruction(f.Fn.Proto.Code[f.Pc]))
	} else if watched>>(word>>26)&1 != 0 {
		vm.step(f, word)
	} else if walking>>(word>>26)&1 != 0 {
		vm.payForWalk(f, word)
	}
	return nil
}

// step checks and charges for an instruction that is about to run.
func (vm stepping) step(f *frame, word instruction) {
	switch word.op() {
	case lua.OP_EQ, lua.OP_LT, lua.OP_LE:
		if left, ok := vm.operand(f, word.b()).(lua.LString); ok && len(left) > shortString {
			if right, ok := vm.operand(f, word.c()).(lua.LString); ok {
				vm.scan(min(len(left), len(right)))
			}
		}
	case lua.OP_GETTABLE:
		key := vm.operand(f, word.c())
		vm.payForKey(key)
		vm.payForChain(vm.operand(f, word.b()), key)
	case lua.OP_SETTABLE:
		vm.beforeAssign(vm.operand(f, word.a()), vm.operand(f, word.b()), vm.operand(f, word.c()))
	case lua.OP_SETGLOBAL:
		name := f.Fn.Proto.Constants[word.wide()]
		vm.checkWritable(f.Fn.Env, name)
		vm.beforeAssign(f.Fn.Env, name, vm.operand(f, word.a()))
	case lua.OP_NEWTABLE:
		vm.spend(2)
		vm.allocate(tableBytes + word.b()*itemBytes/2 + bit(word.c() > 0)*mapBytes)
	case lua.OP_SETLIST:
		if word.b() == 0 {
			count := vm.state.reg.top - (f.LocalBase + word.a() + 1)
			vm.checkEntries(count)
			vm.allocate(count * itemBytes)
		} else {
			vm.allocate(word.b() * itemBytes / 2)
		}
	case lua.OP_CLOSURE:
		count := int(f.Fn.Proto.FunctionPrototypes[word.wide()].NumUpvalues)
		vm.spend(count)
		vm.allocate(closureBytes + count*upvalueBytes)
		vm.payForUpvalues(count)
		vm.upvalues += count
	case lua.OP_VARARG:
		vm.spend(f.NArgs / 2)
	case lua.OP_FORPREP:
		vm.prepareLoop(f, word.a())
	case lua.OP_NOP:
		switch word.b() {
		case noteTakeOver:
			vm.takeOver(f, instruction(f.Fn.Proto.Code[f.Pc]))
		case noteWrite:
			vm.writeField(f, instruction(f.Fn.Proto.Code[f.Pc]))
		case noteUnpack:
			// The function starts again, and the note costs nothing.
			vm.heap.complete(f.Fn)
			f.Pc, vm.untilCheck = 0, vm.untilCheck+1
		default:
			vm.track(f, word)
		}
	}
}

// readField runs the next instruction in gopher-lua's place, unless that takes an __index of Lua's.
// Either way, the note and the instruction count as one.
func (vm stepping) readField(f *frame, word instruction) {
	object, name := vm.operand(f, word.b()), vm.operand(f, word.c())
	var value lua.LValue
	f.Pc++
	switch object := object.(type) {
	case *lua.LUserData:
		if vm.options.Field != nil {
			value = vm.options.Field(object, name)
		}
	case *lua.LTable:
		if !mayInherit(object) || LazyOf(object) != nil {
			value = rawGet(object, name)
		}
	}
	if value == nil {
		f.Pc--
		vm.untilCheck++
		return
	}
	if vm.setRegister(f, word.a(), value); word.op() == lua.OP_SELF {
		vm.setRegister(f, word.a()+1, object)
	}
}

// writeField is readField for an assignment, which only the host may take over.
func (vm stepping) writeField(f *frame, word instruction) {
	f.Pc++
	object, isHosts := vm.operand(f, word.a()).(*lua.LUserData)
	if !isHosts || vm.options.Assign == nil || !vm.options.Assign(object, vm.operand(f, word.b()), vm.operand(f, word.c())) {
		f.Pc--
		vm.untilCheck++
	}
}

func (vm *VM) payForKey(key lua.LValue) {
	if text, ok := key.(lua.LString); ok && len(text) > shortString {
		vm.scan(len(text))
	}
}

func (vm stepping) prepareLoop(f *frame, first int) {
	for i, role := range [...]string{"initial value", "limit", "step"} {
		if value := vm.operand(f, first+i); value.Type() != lua.LTNumber {
			number, ok := vm.coerce(value)
			if !ok {
				vm.raise("'for' %s must be a number", role)
			}
			vm.setRegister(f, first+i, lua.LNumber(number))
		}
	}
}

// takeOver runs the next instruction in gopher-lua's place, unless its operands call for a metamethod.
func (vm stepping) takeOver(f *frame, word instruction) {
	var result lua.LValue
	switch op := word.op(); op {
	case lua.OP_CONCAT:
		f.Pc++
		vm.setRegister(f, word.a(), vm.concatenate(f, word.b(), word.c()))
		return
	case lua.OP_LEN:
		table, ok := vm.operand(f, word.b()).(*lua.LTable)
		if !ok {
			return
		}
		result = lua.LNumber(LazyLength(table))
	default:
		left, leftOK := vm.operand(f, word.b()).(lua.LNumber)
		right, rightOK := vm.operand(f, word.c()).(lua.LNumber)
		if !leftOK || !rightOK {
			return
		}
		result = lua.LNumber(vm.arithmetic(op, float64(left), float64(right)))
	}
	f.Pc++
	vm.setRegister(f, word.a(), result)
}

func (vm *VM) arithmetic(op int, left, right float64) float64 {
	switch op {
	case lua.OP_ADD:
		return left + right
	case lua.OP_SUB:
		return left - right
	case lua.OP_MUL:
		return left * right
	case lua.OP_DIV:
		return left / right
	case lua.OP_MOD:
		return left - float64(math.Floor(left/right)*right) // the conversion forbids a fused multiply-add
	case lua.OP_UNM:
		return -left
	}
	return vm.power(left, right)
}

// concatenate joins the temporary registers first to last, from the right as Lua does.
func (vm stepping) concatenate(f *frame, first, last int) lua.LValue {
	for last > first {
		start := last + 1
		for start > first && lua.LVCanConvToString(vm.operand(f, start-1)) {
			start--
		}
		if start < last {
			vm.setRegister(f, start, vm.join(vm.state.reg.array[f.LocalBase+start:f.LocalBase+last+1], ""))
			last = start
			continue
		}
		left, right := vm.operand(f, last-1), vm.operand(f, last)
		handler := vm.eitherMetamethod(left, right, "__concat")
		if handler == lua.LNil {
			vm.raise("%s", vm.attempt(f, "concatenate", last-bit(!lua.LVCanConvToString(left))))
		}
		last--
		vm.setRegister(f, last, vm.invoke(handler, left, right))
	}
	return vm.operand(f, first)
}

// join joins strings and numbers.
func (vm *VM) join(values []lua.LValue, separator string) lua.LValue {
	var room [8]string
	texts, length := room[:0], -len(separator)
	for _, value := range values {
		text, _ := vm.text(value)
		texts, length = append(texts, text), length+len(separator)+len(text)
		vm.checkLength(length)
	}
	vm.spend(len(values))
	vm.allocateString(max(length, 0))
	return lua.LString(strings.Join(texts, separator))
}

// invoke calls a value, unprotected, and returns its first result.
func (vm *VM) invoke(function lua.LValue, args ...lua.LValue) lua.LValue {
	vm.checkCallable(function)
	vm.spend(2)
	vm.L.Push(function)
	for _, arg := range args {
		vm.L.Push(arg)
	}
	vm.L.Call(len(args), 1)
	result := vm.L.Get(-1)
	vm.L.Pop(1)
	return result
}

func (vm *VM) checkCallable(value lua.LValue) {
	if value.Type() != lua.LTFunction && vm.metamethod(value, "__call").Type() != lua.LTFunction {
		vm.throwAt(0, "attempt to call a "+value.Type().String()+" value")
	}
}

func (vm *VM) metamethod(value lua.LValue, event string) lua.LValue {
	var metatable lua.LValue
	switch value := value.(type) {
	case *lua.LTable:
		metatable = value.Metatable
	case *lua.LUserData:
		metatable = value.Metatable
	default:
		metatable = vm.L.GetMetatable(value)
	}
	if table, ok := metatable.(*lua.LTable); ok {
		return table.RawGetString(event)
	}
	return lua.LNil
}

func (vm *VM) eitherMetamethod(left, right lua.LValue, event string) lua.LValue {
	if handler := vm.metamethod(left, event); handler != lua.LNil {
		return handler
	}
	return vm.metamethod(right, event)
}
