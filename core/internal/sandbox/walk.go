package sandbox

import lua "github.com/yuin/gopher-lua"

// These pay, with VM.Walk, for the loops inside single instructions.

const (
	movesPerStep = 16  // values copied, or links of a list followed
	bytesPerStep = 512 // hashed or compared
)

// walking has a bit for each opcode that payForWalk looks at.
const walking uint64 = 1<<lua.OP_GETTABLEKS | 1<<lua.OP_SELF | 1<<lua.OP_GETGLOBAL | 1<<lua.OP_CALL |
	1<<lua.OP_TAILCALL | 1<<lua.OP_RETURN | 1<<lua.OP_CLOSE | 1<<lua.OP_LOADNIL

// payForWalk charges for an instruction that is about to run. These are the commonest
// of all, so their usual forms cost nothing and are passed over quickly.
func (vm stepping) payForWalk(f *frame, word instruction) {
	switch word.op() {
	case lua.OP_GETTABLEKS:
		if object := vm.operand(f, word.b()); mayInherit(object) {
			vm.payForChain(object, vm.operand(f, word.c()))
		}
	case lua.OP_SELF:
		vm.payForName(vm.operand(f, word.b()), vm.operand(f, word.c()))
	case lua.OP_GETGLOBAL:
		vm.payForName(f.Fn.Env, f.Fn.Proto.Constants[word.wide()])
	case lua.OP_CALL:
		vm.payForMoves(vm.valuesPassed(f, word))
	case lua.OP_TAILCALL, lua.OP_RETURN:
		// This is also where clearing the function's registers is paid for.
		vm.payForMoves(max(vm.valuesPassed(f, word), int(f.Fn.Proto.NumUsedRegisters)))
		vm.payForUpvalues(1)
	case lua.OP_CLOSE:
		vm.payForUpvalues(1)
	case lua.OP_LOADNIL:
		vm.payForMoves(word.b() - word.a())
	}
}

// WalkTable pays for the gaps and the removed keys that Each passes over.
func (vm *VM) WalkTable(t *lua.LTable) {
	parts := partsOf(Fill(t))
	vm.Walk(len(parts.array)/movesPerStep + len(parts.keys) - len(parts.strdict) - len(parts.dict))
}

// mayInherit is false for a plain table, and for the host's objects, whose __index is a function.
// It is asked before any table is indexed, so it reads in one that is unread.
func mayInherit(object lua.LValue) bool {
	switch object := object.(type) {
	case *lua.LTable:
		readIn(object)
		_, inherits := object.Metatable.(*lua.LTable)
		return inherits
	case lua.LString:
		return true
	}
	return false
}

// payForChain pays for the tables that reading object[key] goes through by __index.
// An object's own class is free.
func (vm *VM) payForChain(object, key lua.LValue) {
	for links := 0; links < lua.MaxTableGetLoop && mayInherit(object); links++ {
		next := vm.metamethod(object, "__index")
		if !mayInherit(next) {
			return
		}
		if table, isTable := object.(*lua.LTable); isTable && table.RawGet(key) != lua.LNil {
			return
		}
		text, _ := key.(lua.LString)
		vm.Walk(1 + len(text)/bytesPerStep)
		object = next
	}
}

// payForName pays for reading a global or a method, whose name may be as long as a file.
func (vm stepping) payForName(object, name lua.LValue) {
	if text, _ := name.(lua.LString); len(text) >= bytesPerStep {
		vm.Walk(len(text) / bytesPerStep)
	}
	if mayInherit(object) {
		vm.payForChain(object, name)
	}
}

// valuesPassed is about how many values a call or a return passes on.
func (vm stepping) valuesPassed(f *frame, word instruction) int {
	if word.b() == 0 {
		return vm.state.reg.top - f.LocalBase - word.a()
	}
	return word.b()
}

func (vm stepping) payForMoves(count int) {
	if count >= 2*movesPerStep {
		vm.Walk(count / movesPerStep)
	}
}

// freeUpvalues is more than one function can have.
const freeUpvalues = 256

// payForUpvalues pays for going through the list of shared locals so many times.
func (vm *VM) payForUpvalues(times int) {
	if vm.upvalues > freeUpvalues {
		if vm.upvalues = vm.state.openUpvalues(); vm.upvalues > freeUpvalues {
			vm.Walk(times * vm.upvalues / movesPerStep)
		}
	}
}
