package sandbox

import (
	"fmt"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"gloam/core/internal/pack"
)

// packed runs a chunk that returns a function, and packs what it leaves.
func packed(t *testing.T, options Options, chunk *Chunk) (string, Ref, error) {
	t.Helper()
	vm, _ := newTestVM(options)
	packer := vm.NewPacker()
	function, err := vm.Call(vm.instantiate(chunk))
	if err != nil {
		t.Fatal(err)
	}
	var w pack.Writer
	ref := packer.Keep(function.(*lua.LFunction))
	err = packer.Pack(&w)
	return w.String(), ref, err
}

func TestTrackedAndUnpackedCodeBehavesTheSame(t *testing.T) {
	programs, answers := readCases(t)
	for i, program := range programs {
		chunk, err := CompileTracked("test.lua", program)
		if err != nil {
			continue
		}
		var w pack.Writer
		writeCode(&w, chunk.proto)
		unpacked := &Chunk{readCode(pack.NewReader(w.String()))}
		if got := oneLine(outcomeOf(func(vm *VM) error { return vm.Run(unpacked) })); got != answers[i] {
			t.Errorf("%s\ngot  %q\nwant %q", program, got, answers[i])
		}
	}
}

func TestAnUnpackedHeapIsAsItWasLeft(t *testing.T) {
	options := Options{Require: func(name string) (*Chunk, error) {
		return Compile(name+".lua", map[string]string{"shelf": "return { jar = 1.5 }", "word": `return "wick"`}[name])
	}}
	for program, want := range map[string]string{
		`local n = 0 local function up() n = n + 1 end up() return function() up() print(n) end`:                                        "2",
		`local t = {} t.me = t return function() print(t.me.me == t) end`:                                                               "true",
		`local function down(n) return n == 0 and "done" or down(n - 1) end return function() print(down(3)) end`:                       "done",
		`local t = setmetatable({}, { __index = function(_, k) return k .. "!" end }) return function() print(t.a) end`:                 "a!",
		`local t = { 1, nil, false, [9.5] = "x", [true] = -0.25 } return function() print(t[2], t[3], t[9.5], t[true]) end`:             "nil false x -0.25",
		`local t = { [{}] = "a", [{}] = "b", [{}] = "c" } return function() for _, v in pairs(t) do print(v) end end`:                   "a\nb\nc",
		`local upper = string.upper return function() print(upper == string.upper, upper("a")) end`:                                     "true A",
		`lamp, string.twice, math.pi = 3, function(s) return s .. s end, nil return function() print(lamp, ("a"):twice(), math.pi) end`: "3 aa nil",
		`local shelf = require "shelf" require "word" return function() print(require "shelf" == shelf, require "word") end`:            "true wick",
		`return function() lamp = 1 end`:             "error: test.lua:1:",
		"local t\nreturn function()\nreturn t.x end": "error: test.lua:3: attempt to index upvalue 't'",
	} {
		chunk, err := Compile("test.lua", program)
		if err != nil {
			t.Fatal(err)
		}
		image, ref, err := packed(t, options, chunk)
		got := outcomeOf(func(vm *VM) error {
			if err == nil {
				err = vm.Unpack(pack.NewReader(image))
			}
			if err == nil {
				_, err = vm.Call(vm.Function(ref))
			}
			return err
		})
		if got != want && !(strings.HasPrefix(want, "error") && strings.HasPrefix(got, want)) {
			t.Errorf("%s\ngot  %q\nwant %q", program, got, want)
		}
	}
}

// sameUnpacked calls the function that a program returns, where it was made and where it was
// unpacked. It must give and cost the same. The unpacked one is returned.
func sameUnpacked(t *testing.T, program string) *lua.LFunction {
	t.Helper()
	chunk, err := Compile("test.lua", program)
	if err != nil {
		t.Fatal(err)
	}
	call := func(vm *VM, printed *strings.Builder, function lua.LValue) string {
		vm.Freeze()
		vm.Begin()
		work, bytes := vm.Spent()
		_, err := vm.Call(function.(*lua.LFunction))
		workAfter, bytesAfter := vm.Spent()
		return fmt.Sprintf("%q, %v, for %d steps and %d bytes", printed, err, workAfter-work, bytesAfter-bytes)
	}
	ran, printed := newTestVM(Options{})
	function, _ := ran.Call(ran.instantiate(chunk))
	want := call(ran, printed, function)
	image, ref, _ := packed(t, Options{}, chunk)
	vm, printed := newTestVM(Options{})
	if err := vm.Unpack(pack.NewReader(image)); err != nil {
		t.Fatal(err)
	}
	if got := call(vm, printed, vm.Function(ref)); got != want {
		t.Errorf("%s\ngot  %s\nwant %s", program, got, want)
	}
	return vm.Function(ref)
}

func TestOnlyWhatIsUsedIsUnpacked(t *testing.T) {
	function := sameUnpacked(t, `
		local data = { unused = { 1 }, sorted = { 2, 1 } }
		function data.uncalled() return 1 end
		local function sum(first, ...) return first and first + sum(...) or 0 end
		local function tail(n) return sum(n, 2, 3) end
		local function fails() return nil + 1 end
		return function()
			table.sort(data.sorted, function(a, b) return tail(a) < tail(b) end)
			print(tail(data.sorted[1]), pcall(fails))
		end`)
	data := function.Upvalues[0].Value().(*lua.LTable)
	if len(data.RawGetString("uncalled").(*lua.LFunction).Proto.Constants) > 0 || data.RawGetString("unused").(*lua.LTable).Len() > 0 {
		t.Error("a function or a table that was never used has been unpacked")
	}
}

func TestAnyFirstUseOfAnUnpackedTableFindsItWhole(t *testing.T) {
	uses := []string{
		"print(t.a)", "print(t[1])", "print(#t)", "print(t:f())", "print(t." + strings.Repeat("long", 20) + ")", "print(t.inner[1])", "t()", "print(t + 1)",
		"t.a = 5", "t.new = 5", "t[4] = 5", "t[{}] = 5", "print(heir.a)", "print(grandchild.a)", "heir.new = 5", "print(callable())",
		"for k in pairs(t) do print(k) end", "for i in ipairs(t) do print(i) end", "print(setmetatable({}, t).anything)",
		"print(setmetatable({}, { __index = t }).a)", "error({ message = t })", "error(t)",
	}
	vm, _ := newTestVM(Options{})
	for _, library := range []string{"_G", "string", "table", "math"} {
		Each(vm.L.GetGlobal(library).(*lua.LTable), func(name, value lua.LValue) {
			for _, arguments := range []string{"t", "t, 1", "t, 'a', 2", "{}, t", "'a', '%a', t"} {
				if value.Type() == lua.LTFunction && !strings.HasPrefix(name.String(), "random") {
					uses = append(uses, fmt.Sprintf("print(%s.%s(%s))", library, name, arguments))
				}
			}
		})
	}
	for _, use := range uses {
		sameUnpacked(t, `
			local t = { 3, 1, 2, a = "x", message = "m", inner = { 7 }, f = function() return 1 end, __index = { anything = 4 } }
			local heir = setmetatable({}, { __index = t, __newindex = t })
			local grandchild, callable = setmetatable({}, { __index = heir }), setmetatable({}, { __call = t.f })
			return function() `+use+` for k, v in pairs(t) do print(type(k), type(v)) end end`)
	}
}

func TestWhatCannotBePackedOrUnpackedIsAnError(t *testing.T) {
	chunk, _ := Compile("test.lua", `local words = ("a b"):gmatch("%a") return function() return words() end`)
	if _, _, err := packed(t, Options{}, chunk); err == nil {
		t.Error("a host's closure was packed")
	}
	chunk, _ = Compile("test.lua", `return function() end`)
	image, _, _ := packed(t, Options{}, chunk)
	vm, _ := newTestVM(Options{})
	vm.L.SetGlobal("more", vm.L.NewFunction(func(*lua.LState) int { return 0 }))
	if vm.Unpack(pack.NewReader(image)) == nil {
		t.Error("a heap was unpacked among other globals")
	}
}
