package sandbox

import lua "github.com/yuin/gopher-lua"

// An instruction is one word of gopher-lua's bytecode.
type instruction uint32

const (
	constantBit  = 1 << 8    // in operand B or C: a constant, not a register
	maxOperand   = 1<<9 - 1  // of B and C
	jumpBias     = 1<<17 - 1 // also the longest jump
	itemsPerList = 50        // list items that one SETLIST stores
)

// A no-op whose operand B is one of these is a note from the compiler to VM.step.
const (
	noteTakeOver = iota // the next instruction is one that gopher-lua gets wrong
	noteTable           // register A holds a table whose constructor starts here
	noteItem            // its next list item is written here
	noteField           // the next instruction stores a field of it
	noteRead            // the next instruction reads a named field
	noteWrite           // the next instruction assigns a named field
	noteGlances         // after the last return: see OnlyGlances
	noteUnpack          // the function is a stub, and the next word is the Ref of its body
)

func encodeABC(op, a, b, c int) instruction  { return instruction(op<<26 | a<<18 | c<<9 | b) }
func encodeWide(op, a, wide int) instruction { return instruction(op<<26 | a<<18 | wide) }

func (i instruction) op() int   { return int(i >> 26) }
func (i instruction) a() int    { return int(i>>18) & 0xff }
func (i instruction) b() int    { return int(i) & maxOperand }
func (i instruction) c() int    { return int(i>>9) & maxOperand }
func (i instruction) wide() int { return int(i) & 0x3ffff }

// running returns the instruction that a Lua frame is at.
func (f *frame) running() instruction { return instruction(f.Fn.Proto.Code[max(f.Pc-1, 0)]) }

// operand reads a register of the frame, or a constant.
func (vm *VM) operand(f *frame, index int) lua.LValue {
	if index&constantBit != 0 {
		return f.Fn.Proto.Constants[index&^constantBit]
	}
	return vm.state.reg.array[f.LocalBase+index]
}

func (vm stepping) setRegister(f *frame, index int, value lua.LValue) {
	all := vm.state.reg
	all.array[f.LocalBase+index] = value
	all.top = max(all.top, f.LocalBase+index+1)
}
