package sandbox

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// explain says why the instruction that a frame is at failed, naming the variable at fault.
func (vm *VM) explain(f *frame, message string) string {
	word := f.running()
	switch op := word.op(); {
	case strings.HasPrefix(message, "table index is"):
		return message
	case op == lua.OP_GETTABLE || op == lua.OP_GETTABLEKS || op == lua.OP_SELF:
		return vm.explainIndex(f, word.b())
	case op == lua.OP_SETTABLE:
		return vm.explainIndex(f, word.a())
	case op == lua.OP_GETGLOBAL || op == lua.OP_SETGLOBAL:
		return badMetaIndex
	case op == lua.OP_CALL || op == lua.OP_TAILCALL || op == lua.OP_TFORLOOP:
		return vm.attempt(f, "call", word.a())
	case op == lua.OP_LEN:
		return vm.attempt(f, "get length of", word.b())
	case op >= lua.OP_ADD && op <= lua.OP_UNM:
		if _, ok := asNumber(vm.operand(f, word.b())); ok && op != lua.OP_UNM {
			return vm.attempt(f, "perform arithmetic on", word.c())
		}
		return vm.attempt(f, "perform arithmetic on", word.b())
	case op == lua.OP_LT || op == lua.OP_LE:
		return cannotCompare(vm.operand(f, word.b()), vm.operand(f, word.c()))
	}
	return message
}

const badMetaIndex = "attempt to index through a metatable whose __index or __newindex is neither a table nor a function"

func (vm *VM) explainIndex(f *frame, register int) string {
	if vm.operand(f, register).Type() == lua.LTTable {
		return badMetaIndex
	}
	return vm.attempt(f, "index", register)
}

func cannotCompare(left, right lua.LValue) string {
	if left.Type() == right.Type() {
		return fmt.Sprintf("attempt to compare two %s values", left.Type())
	}
	return fmt.Sprintf("attempt to compare %s with %s", left.Type(), right.Type())
}

func (vm *VM) attempt(f *frame, action string, operand int) string {
	valueType := vm.operand(f, operand).Type()
	if kind, name := vm.nameOf(f.Fn.Proto, f.Pc-1, operand); kind != "" {
		return fmt.Sprintf("attempt to %s %s %s (a %s value)", action, kind, quote(name), valueType)
	}
	return fmt.Sprintf("attempt to %s a %s value", action, valueType)
}

// callee returns what the running host function was called as: "method" and "rep", say.
func (vm *VM) callee() (kind, name string) {
	if f := vm.state.currentFrame; f != nil && f.Parent != nil && !f.Parent.Fn.IsG {
		caller := f.Parent
		if word := caller.running(); word.op() == lua.OP_CALL || word.op() == lua.OP_TAILCALL {
			kind, name = vm.nameOf(caller.Fn.Proto, caller.Pc-1, word.a())
		}
	}
	if kind == "" {
		return "", "?"
	}
	return kind, name
}

// nameOf says where the value of an operand at pc came from; kind is "" if it has no name.
func (vm *VM) nameOf(proto *lua.FunctionProto, pc, operand int) (kind, name string) {
	if operand&constantBit != 0 {
		return "", ""
	}
	vm.spend(pc / 2)
	vm.Walk(len(proto.DbgLocals) / movesPerStep)
	register := 0
	for _, variable := range proto.DbgLocals {
		if variable.StartPc > pc || pc >= variable.EndPc {
			continue
		}
		if register == operand {
			if variable.Name[0] == '(' {
				return "", ""
			}
			return "local", variable.Name
		}
		register++
	}
	from := lastWrite(proto, pc, operand)
	if from < 0 {
		return "", ""
	}
	switch word := instruction(proto.Code[from]); word.op() {
	case lua.OP_GETGLOBAL:
		return "global", proto.Constants[word.wide()].String()
	case lua.OP_GETUPVAL:
		return "upvalue", proto.DbgUpvalues[word.b()]
	case lua.OP_MOVE:
		return vm.nameOf(proto, from, word.b())
	case lua.OP_GETTABLE, lua.OP_GETTABLEKS:
		return "field", keyName(proto, from)
	case lua.OP_SELF:
		return "method", keyName(proto, from)
	}
	return "", ""
}

// keyName returns the literal string that the instruction at pc looks up, or "?".
func keyName(proto *lua.FunctionProto, pc int) string {
	key := instruction(proto.Code[pc]).c()
	index := key &^ constantBit
	if key&constantBit == 0 {
		// Past 256 constants, a literal key is loaded just before.
		load := instruction(proto.Code[max(pc-1, 0)])
		if len(proto.Constants) <= constantBit || load.op() != lua.OP_LOADK || load.a() != key {
			return "?"
		}
		index = load.wide()
	}
	if text, ok := proto.Constants[index].(lua.LString); ok {
		return string(text)
	}
	return "?"
}

// lastWrite returns the instruction before pc that is sure to have filled a temporary register, or -1.
func lastWrite(proto *lua.FunctionProto, pc, register int) int {
	found, skippedUntil := -1, 0
	for i := 0; i < pc; i++ {
		word := instruction(proto.Code[i])
		switch word.op() {
		case lua.OP_JMP:
			if target := i + 1 + word.wide() - jumpBias; target <= pc {
				skippedUntil = max(skippedUntil, target)
			}
			continue
		case lua.OP_SETLIST:
			i += bit(word.c() == 0)
			continue
		case lua.OP_NOP, lua.OP_EQ, lua.OP_LT, lua.OP_LE, lua.OP_TEST, lua.OP_CLOSE,
			lua.OP_SETTABLE, lua.OP_SETGLOBAL, lua.OP_SETUPVAL, lua.OP_RETURN:
			continue
		}
		if word.a() == register {
			if found = i; i < skippedUntil {
				found = -1
			}
		}
		if word.op() == lua.OP_CLOSURE {
			i += int(proto.FunctionPrototypes[word.wide()].NumUpvalues)
		}
	}
	return found
}
