package sandbox

import lua "github.com/yuin/gopher-lua"

// These pay, with VM.Walk, for the loops inside single instructions of gopher-lua.

const (
	movesPerStep = 16  // values copied, or links of a list followed
	bytesPerStep = 512 // hashed or compared
)

// payForChain pays for the tables that reading object[key] goes through by __index.
func (vm *VM) payForChain(object, key lua.LValue) {
	if table, isTable := object.(*lua.LTable); isTable && table.Metatable == lua.LNil {
		return
	}
	for links := range lua.MaxTableGetLoop {
		next := vm.metamethod(object, "__index")
		if next == lua.LNil || next.Type() == lua.LTFunction {
			return
		}
		if table, isTable := object.(*lua.LTable); isTable && table.RawGet(key) != lua.LNil {
			return
		}
		text, _ := key.(lua.LString)
		vm.Walk(min(links, 1) + len(text)/bytesPerStep) // an object's own class is free
		object = next
	}
}

// payForName pays for reading a global or a method, whose name may be as long as a file.
func (vm *VM) payForName(object, name lua.LValue) {
	if text, _ := name.(lua.LString); len(text) >= bytesPerStep {
		vm.Walk(len(text) / bytesPerStep)
	}
	vm.payForChain(object, name)
}

// payForValues pays for a call or a return that passes on however many values it was
// given, and for clearing the registers of a function that is called.
func (vm *VM) payForValues(f *frame, word instruction) {
	count := word.b()
	if count == 0 {
		count = vm.state.reg.top - f.LocalBase - word.a()
	}
	if word.op() != lua.OP_CALL {
		count = max(count, int(f.Fn.Proto.NumUsedRegisters))
	}
	if count >= 2*movesPerStep {
		vm.Walk(count / movesPerStep)
	}
}

// payForUpvalues pays for going through the list of shared locals so many times.
func (vm *VM) payForUpvalues(times int) {
	const free = 256 // more than one function can have
	if vm.upvalues > free {
		if vm.upvalues = vm.state.openUpvalues(); vm.upvalues > free {
			vm.Walk(times * vm.upvalues / movesPerStep)
		}
	}
}
