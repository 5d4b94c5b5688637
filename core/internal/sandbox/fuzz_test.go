package sandbox

import (
	"errors"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

// newFuzzVM has a small budget, so that a runaway input is quick.
func newFuzzVM() *VM {
	vm, _ := newTestVM(Options{})
	vm.Charge(maxInstructions-100_000, maxBytes-8<<20)
	return vm
}

func wantOrderlyEnd(t *testing.T, err error) {
	t.Helper()
	if err == nil {
		return
	}
	if fault, ok := errors.AsType[*Error](err); !ok || fault.File == "" || strings.HasPrefix(fault.Message, "internal error") {
		t.Fatal(err)
	}
}

func FuzzSource(f *testing.F) {
	programs, _ := readCases(f)
	for _, program := range programs {
		f.Add(program)
	}
	f.Fuzz(func(t *testing.T, source string) {
		wantOrderlyEnd(t, runIn(newFuzzVM(), source))
		_, err := Analyze("test.lua", source)
		wantOrderlyEnd(t, err)
	})
}

func FuzzPattern(f *testing.F) {
	for _, pattern := range []string{"", "^(%a+)%s*(.-)$", "%b()", "%f[%w]%w+", "[^]%-a-]?", "()(.)%2", "%", "[a", "(", "%5.2s%q", "a*a*a*b"} {
		f.Add("say (a)) aaaa", pattern, "<%1>")
	}
	f.Fuzz(func(t *testing.T, subject, pattern, replacement string) {
		vm := newFuzzVM()
		mustRun(t, vm, `function check(subject, pattern, replacement)
			pcall(string.gsub, subject, pattern, replacement)
			pcall(string.format, pattern, subject, #subject, replacement)
			local first, last = subject:find(pattern)
			if (first == nil) ~= (subject:match(pattern) == nil) then return "find and match disagree" end
			if first and (first < 1 or last < first - 1 or last > #subject) then return "find is out of range" end
			if subject:gsub(pattern, "%0") ~= subject then return "gsub changed the subject" end
			for _ in subject:gmatch(pattern) do end
		end`)
		broken, err := vm.Call(vm.L.GetGlobal("check").(*lua.LFunction), lua.LString(subject), lua.LString(pattern), lua.LString(replacement))
		if wantOrderlyEnd(t, err); broken != lua.LNil {
			t.Fatal(broken)
		}
	})
}
