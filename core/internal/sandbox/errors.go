package sandbox

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	lua "github.com/yuin/gopher-lua"
)

// An Error is a fault in a script, found while compiling or running it.
// Message may hold any bytes that the script chose.
type Error struct {
	File    string
	Line    int
	Message string
	Limit   bool // the script passed one of the sandbox's limits
}

func (e *Error) Error() string {
	if e.File == "" {
		return e.Message
	}
	return e.File + ":" + strconv.Itoa(e.Line) + ": " + e.Message
}

// thrown is the panic that carries an error up the Lua stack.
type thrown struct {
	value lua.LValue // what pcall returns
	file  string
	line  int
	fatal error // if set, pcall lets it pass
}

// Abort, called from a host function, unwinds to the enclosing Call, which
// returns err itself. No pcall catches it.
func (vm *VM) Abort(err error) {
	if err == nil {
		err = vm.errorHere("the script was stopped")
	}
	panic(&thrown{fatal: err})
}

// Raise, called from a host function, raises an ordinary Lua error at the calling line.
func (vm *VM) Raise(format string, args ...any) { vm.raise(format, args...) }

func (vm *VM) raise(format string, args ...any) {
	vm.throwAt(bit(vm.state.currentFrame != nil && vm.state.currentFrame.Fn.IsG), fmt.Sprintf(format, args...))
}

// throwAt blames a message on the function that is level calls up, if that is Lua and not lost to a tail call.
func (vm *VM) throwAt(level int, message string) {
	f := vm.state.currentFrame
	for ; f != nil && level > 0; f = f.Parent {
		vm.spend(1)
		level -= 1 + f.TailCall
	}
	if f != nil && level == 0 && !f.Fn.IsG {
		file, line := f.place()
		message = (&Error{File: file, Line: line, Message: message}).Error()
	}
	vm.allocateString(len(message))
	vm.throw(lua.LString(message))
}

func (vm *VM) throw(value lua.LValue) {
	file, line := vm.Where(vm.L)
	panic(&thrown{value: value, file: file, line: line})
}

func (vm *VM) errorHere(message string) *Error {
	file, line := vm.Where(vm.L)
	return &Error{File: file, Line: line, Message: message}
}

// rethrow receives the errors that gopher-lua raises, and rewords them as Lua 5.1 would.
func (vm *VM) rethrow(L *lua.LState) {
	all := vm.state.reg
	value := all.array[all.top-1]
	text, ok := value.(lua.LString)
	if !ok {
		vm.throw(value)
	}
	message := strings.TrimPrefix(string(text), " ")
	if _, _, rest, ok := vm.splitPlace(message); ok {
		message = rest
	}
	f := vm.state.currentFrame
	switch {
	case message == "registry overflow":
		vm.exceed(stackLimit)
	case strings.HasPrefix(message, "too many recursions in "):
		message = "loop in " + strings.TrimPrefix(message, "too many recursions in ")
	case f != nil && !f.Fn.IsG:
		message = vm.explain(f, message)
	case strings.HasPrefix(message, "attempt to index a non-table object("):
		kind, _, _ := strings.Cut(strings.TrimPrefix(message, "attempt to index a non-table object("), ")")
		message = "attempt to index a " + kind + " value"
	case strings.HasPrefix(message, "bad argument #"):
		_, name := vm.callee()
		message = strings.Replace(message, "(anonymous)", quote(name), 1)
	}
	vm.raise("%s", message)
}

// classify makes sense of a panic, while the stack is still as it was.
func (vm *VM) classify(problem any) *thrown {
	switch problem := problem.(type) {
	case *thrown:
		return problem
	case string:
		if problem == "lua callstack overflow" {
			return &thrown{fatal: vm.recordLimit(callLimit)}
		}
	}
	if vm.options.Fatal != nil {
		if err := vm.options.Fatal(problem); err != nil {
			return &thrown{fatal: err}
		}
	}
	return &thrown{fatal: vm.errorHere(fmt.Sprint("internal error: ", problem))}
}

// report turns what was thrown into the error that the host sees.
func (vm *VM) report(failure *thrown) error {
	const longestMessage = 2000
	if failure.fatal != nil {
		return failure.fatal
	}
	message, ok := asString(failure.value)
	if table, isTable := failure.value.(*lua.LTable); isTable {
		message, ok = asString(Fill(table).RawGetString("message"))
	}
	if !ok {
		message = "(error object is a " + failure.value.Type().String() + " value)"
	}
	if len(message) > longestMessage {
		message = strings.ToValidUTF8(message[:longestMessage], "") + "..."
	}
	if file, line, rest, ok := vm.splitPlace(message); ok {
		return &Error{File: file, Line: line, Message: rest}
	}
	return &Error{File: failure.file, Line: failure.line, Message: message}
}

// splitPlace takes "file:line: " off a message, if the file is one that has run.
func (vm *VM) splitPlace(message string) (file string, line int, rest string, ok bool) {
	for _, file := range vm.files {
		if after, ok := strings.CutPrefix(message, file); ok && strings.HasPrefix(after, ":") {
			digits, rest, found := strings.Cut(after[1:], ": ")
			if line, err := strconv.Atoi(digits); found && err == nil {
				return file, line, rest, true
			}
		}
	}
	return "", 0, "", false
}

// quote puts a piece of a script into a message: short, and without control characters.
func quote(text string) string {
	const longest = 60
	var quoted strings.Builder
	for offset, letter := range text {
		if offset >= longest {
			quoted.WriteString("...")
			break
		}
		if unicode.IsControl(letter) {
			fmt.Fprintf(&quoted, "\\%d", letter)
		} else {
			quoted.WriteRune(letter)
		}
	}
	return "'" + quoted.String() + "'"
}
