package sandbox

import lua "github.com/yuin/gopher-lua"

// An origin is where a constructor and its fields were written.
type origin struct {
	file   string
	line   int
	items  int
	fields map[lua.LValue]int
}

// Origin returns where a field of a table was written, or for key LNil, the
// table itself. It knows the constructors of tracked chunks that ran before Freeze.
func (vm *VM) Origin(t *lua.LTable, key lua.LValue) (file string, line int, ok bool) {
	written := vm.origins[t]
	if written == nil {
		return "", 0, false
	}
	if key == lua.LNil {
		return written.file, written.line, true
	}
	if line, ok = written.fields[key]; !ok {
		return "", 0, false
	}
	return written.file, line, true
}

// track acts on a note in a tracked chunk.
func (vm stepping) track(f *frame, note instruction) {
	const maxOrigins = 200_000 // they are not charged for, so a flood of tables must not keep them all
	vm.untilCheck++            // free, so that both kinds of chunk meet the limits at the same place
	if vm.frozen {
		return
	}
	table := vm.operand(f, note.a()).(*lua.LTable)
	file, line := f.place()
	if note.b() == noteTable {
		if vm.origins == nil {
			vm.origins = map[*lua.LTable]*origin{}
		}
		if len(vm.origins) < maxOrigins {
			vm.origins[table] = &origin{file: file, line: line, fields: map[lua.LValue]int{}}
		}
		return
	}
	written := vm.origins[table]
	if written == nil {
		return
	}
	if note.b() == noteItem {
		written.items++
		written.fields[lua.LNumber(written.items)] = line
	} else {
		written.fields[vm.operand(f, instruction(f.Fn.Proto.Code[f.Pc]).b())] = line
	}
}
