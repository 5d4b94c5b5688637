package sandbox

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func mustRun(t testing.TB, vm *VM, source string) {
	t.Helper()
	if err := runIn(vm, source); err != nil {
		t.Fatal(err)
	}
}

func wantOutcomes(t *testing.T, cases map[string]string) {
	t.Helper()
	for source, want := range cases {
		if got := oneLine(outcome(source)); got != want {
			t.Errorf("%s\ngot  %q\nwant %q", source, got, want)
		}
	}
}

func TestWhatDiffersOnPurpose(t *testing.T) {
	wantOutcomes(t, map[string]string{
		`local t = { b = 1, [true] = 1, [2] = 1, a = 1, [false] = 1, [-1] = 1, [1.5] = 1, 1, [1e9] = 1, [print] = 1, [{}] = 1 }
		 for k in pairs(t) do print(k) end`: "-1|1|1.5|2|1000000000|a|b|false|true|function|table",
		`local t = { a = 1, b = 2, c = 3 } print(next(t, "b")) print(next(t, "a")) print(next(t, "c"))`:              "c 3|b 2|nil",
		`local t = { a = 1, b = 2 } for k in pairs(t) do for j in pairs(t) do print(k .. j) end end`:                 "aa|ab|ba|bb",
		`local t = { "bb", "a", "cc", "d", "aa" } table.sort(t, function(a, b) return #a < #b end) print(unpack(t))`: "a d bb cc aa",
		`local t = { 3, 1, 2 } pcall(table.sort, t, error) print(unpack(t))`:                                         "3 1 2",
		`print({}, print, 0/0, -(0/0), ("%f"):format(-(0/0)), tonumber("inf"), tonumber("nan"))`:                     "table function nan nan nan nil nil",
		`local t = {} t[5] = 1 print(#t) t[5] = nil print(#t)`:                                                       "5|0",
		`print(("a"):gsub("a", "100%"))`: "100% 1",
		`("%d"):format(1e30)`:            "error: test.lua:1: bad argument #1 to 'format' (number has no integer representation)",
	})
}

func TestErrorsNameThePlace(t *testing.T) {
	manyConstants := "local pad = {"
	for i := range 300 {
		manyConstants += fmt.Sprint(i, ",")
	}
	wantOutcomes(t, map[string]string{
		"\ufeff#!/usr/bin/lua\r\nprint([[\r\na\r\nb]])\r\nx()": "a|b|error: test.lua:5: attempt to call global 'x' (a nil value)",
		"local function f()\nerror('yours', 2)\nend\n\nf()":    "error: test.lua:5: yours",
		"\nerror('bare', 0)":                                  "error: test.lua:2: bare",
		"error(('x'):rep(1e6), 0)":                            "error: test.lua:1: " + strings.Repeat("x", 2000) + "...",
		"\nerror({})":                                         "error: test.lua:2: (error object is a table value)",
		"\nerror({ message = 'wrapped' })":                    "error: test.lua:2: wrapped",
		"local _, e = pcall(function() x() end)\nerror(e, 0)": "error: test.lua:1: attempt to call global 'x' (a nil value)",
		"\ntable.sort({ 1, 'a' })":                            "error: test.lua:2: attempt to compare string with number",
		"local t = {}\nreturn t\n.a\n.b":                      "error: test.lua:4: attempt to index field 'a' (a nil value)",
		manyConstants + "}\nreturn pad.first.second":          "error: test.lua:2: attempt to index field 'first' (a nil value)",
		"return setmetatable({}, { __index = 5 }).x":          "error: test.lua:1: " + badMetaIndex,
		"function f()\nprint(1)\n":                            "error: test.lua:2: 'end' expected (to close 'function' at line 1) near '<eof>'",
		"x = {\na = 1\nb = 2 }":                               "error: test.lua:3: ',' or '}' expected (is a comma missing on the line before?) near 'b'",
		"x = { 'It's late' }":                                 "error: test.lua:1: ',' or '}' expected (is a comma missing, or does a quote end a text early?) near 's'",
		"x = { if = 1 }":                                      "error: test.lua:1: unexpected symbol (a field cannot be called if; a condition is when = ...) near 'if'",
		"if a != b then end":                                  "error: test.lua:1: 'then' expected near '!=' (Lua writes it ~=)",
		"x = “a”":                                             "error: test.lua:1: unexpected symbol near '“'",
		"x = \x1b":                                            `error: test.lua:1: unexpected symbol near '\27'`,
		"\nx = 'abc\n'":                                       "error: test.lua:2: unfinished string near ''abc'",
		"\nx = [[abc\n\n":                                     "error: test.lua:2: unfinished long string: ']]' expected",
		`x = "\300"`:                                          `error: test.lua:1: escape sequence too large near '\300'`,
		"f()\n(g)()":                                          "error: test.lua:2: ambiguous syntax (function call x new statement) near '('",
		"while x do local function f() break end end":         "error: test.lua:1: no loop to break",
	})
}

func TestOnlyTheAllowedGlobalsExist(t *testing.T) {
	want := strings.Fields(`_G _VERSION assert error getmetatable ipairs math next pairs pcall print rawequal
		rawget rawset require select setmetatable string table tonumber tostring type unpack xpcall`)
	if got := New(Options{}).Globals(); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

// withCallback defines callback(f), which calls f from Go and passes its error outward.
func withCallback(vm *VM) {
	vm.L.Register("callback", func(L *lua.LState) int {
		result, err := vm.Call(L.CheckFunction(1))
		if err != nil && L.GetTop() == 1 {
			vm.Abort(err)
		}
		L.Push(result)
		return 1
	})
}

func TestNestedCallsKeepUpvalues(t *testing.T) {
	// At every depth, because gopher-lua keeps its frames in segments of eight.
	for depth := range 20 {
		vm, printed := newTestVM(Options{})
		withCallback(vm)
		mustRun(t, vm, fmt.Sprintf(`local n, escaped = 0
			local function bump() n = n + 1 return n end
			local function descend(depth)
				if depth > 0 then descend(depth - 1) return end
				pcall(callback, bump)
				pcall(nil)
				callback(function() local v = 42 escaped = function() return v end error("x") end, "ignore errors")
				n = n + 10
			end
			descend(%d)
			print(callback(bump), n, escaped())`, depth))
		if printed.String() != "12\t12\t42\n" {
			t.Errorf("depth %d: %q", depth, printed)
		}
	}
}

func TestAbortPassesEveryPcall(t *testing.T) {
	refused := errors.New("refused")
	vm, printed := newTestVM(Options{})
	withCallback(vm)
	vm.L.Register("refuse", func(L *lua.LState) int { vm.Abort(refused); return 0 })
	for _, source := range []string{
		`pcall(refuse)`, `xpcall(refuse, print)`, `xpcall(error, refuse)`, `pcall(callback, function() pcall(refuse) end)`,
	} {
		if err := runIn(vm, source+` print("went on")`); err != refused || printed.Len() > 0 {
			t.Errorf("%s: got %v, printed %q", source, err, printed)
		}
	}
}

func TestHostErrors(t *testing.T) {
	vm, _ := newTestVM(Options{})
	vm.L.Register("complain", func(L *lua.LState) int {
		file, line := vm.Where(L)
		vm.Raise("%s at %s:%d", L.CheckString(1), file, line)
		return 0
	})
	vm.L.Register("crash", func(*lua.LState) int { panic("bug") })
	vm.L.Register("index", func(L *lua.LState) int { L.GetTable(lua.LNil, L.Get(1)); return 0 })
	for source, want := range map[string]string{
		"\nreturn complain('5%d')":         "test.lua:2: 5%d at test.lua:2",
		"complain({})":                     "test.lua:1: bad argument #1 to 'complain' (string expected, got table)",
		"pcall(complain, '') pcall(crash)": "test.lua:1: internal error: bug",
		"index({})":                        "test.lua:1: attempt to index a nil value",
	} {
		if err, ok := errors.AsType[*Error](runIn(vm, source)); !ok || err.Error() != want || err.Limit {
			t.Errorf("%s: got %v, want %s", source, err, want)
		}
	}
}

func TestUserData(t *testing.T) {
	vm, printed := newTestVM(Options{})
	mustRun(t, vm, `meta = {
		__pairs = function() return pairs { b = 2, a = 1 } end, __ipairs = function() return ipairs { "x" } end,
		__tostring = function() return "vars" end, __len = function() return 3 end,
	}`)
	handle := vm.L.NewUserData()
	handle.Metatable = vm.L.GetGlobal("meta")
	vm.L.SetGlobal("handle", handle)
	vm.L.SetGlobal("bare", vm.L.NewUserData())
	mustRun(t, vm, `for k, v in pairs(handle) do print(k, v) end for i, v in ipairs(handle) do print(i, v) end
		print(handle, bare, #handle, getmetatable(handle))`)
	if want := "a\t1\nb\t2\n1\tx\nvars\tuserdata\t3\tnil\n"; printed.String() != want {
		t.Errorf("got %q", printed)
	}
}

func TestTheHostAnswersForItsFields(t *testing.T) {
	vm, printed := newTestVM(Options{Field: func(object *lua.LUserData, name lua.LValue) lua.LValue {
		if name == lua.LString("unknown") {
			return nil
		}
		return object.Value.(*lua.LTable).RawGet(name)
	}})
	mustRun(t, vm, `fields = { size = 3, is = rawequal } meta = { __index = function(_, name) return name end }`)
	vm.L.SetGlobal("handle", &lua.LUserData{Value: vm.L.GetGlobal("fields"), Metatable: vm.L.GetGlobal("meta")})
	mustRun(t, vm, `local h = handle h = h.size print(h, handle:is(handle), handle.absent, handle.unknown)`)
	if want := "3\ttrue\tnil\tunknown\n"; printed.String() != want {
		t.Errorf("got %q", printed)
	}
}

func TestTheHostTakesAssignmentsToItsFields(t *testing.T) {
	vm, printed := newTestVM(Options{Assign: func(object *lua.LUserData, name, value lua.LValue) bool {
		if name == lua.LString("unknown") {
			return false
		}
		object.Value.(*lua.LTable).RawSet(name, value)
		return true
	}})
	mustRun(t, vm, `fields = {} meta = { __newindex = function(_, name, value) print(name, value) end }`)
	vm.L.SetGlobal("handle", &lua.LUserData{Value: vm.L.GetGlobal("fields"), Metatable: vm.L.GetGlobal("meta")})
	mustRun(t, vm, `handle.size = 3 handle.unknown = 4 fields.own = 5 print(fields.size, fields.unknown, fields.own)`)
	if want := "unknown\t4\n3\tnil\t5\n"; printed.String() != want {
		t.Errorf("got %q", printed)
	}
}

func TestFreeze(t *testing.T) {
	vm, _ := newTestVM(Options{})
	mustRun(t, vm, `old = { 1 } function string.mine() end`)
	vm.Freeze()
	for _, source := range []string{
		`new = 1`, `old = 1`, `old = nil`, `function new() end`, `local a a, old = 1, 2`, `_G.old = 1`, `_G[1] = 1`,
		`rawset(_G, "new", 1)`, `setmetatable(_G, {})`, `setmetatable({}, { __newindex = _G }).new = 1`,
		`string.rep = nil`, `math.new = 1`, `table.insert(table, 1)`, `getmetatable("").__index = {}`, `rawset(math, "pi", 3)`,
	} {
		if err := runIn(vm, source); err == nil || !strings.Contains(err.Error(), "keep state in g.vars") {
			t.Errorf("%s: got %v", source, err)
		}
	}
	mustRun(t, vm, `assert(old[1] == 1 and new == nil and string.mine) local t = {} t.x = 1`)
}

func TestRequire(t *testing.T) {
	files := map[string]string{
		"once": `print(...) return {}`, "silent": ``, "hen": `require "egg"`, "egg": "\nrequire 'hen'", "broken": "\n\nx = = 1", "late": ``,
	}
	vm, printed := newTestVM(Options{Require: func(name string) (*Chunk, error) {
		if source, ok := files[name]; ok {
			return Compile(name+".lua", source)
		}
		return nil, errors.New("no such file")
	}})
	mustRun(t, vm, `assert(require "once" == require "once" and require "silent" == true)`)
	wantError := func(source, want string) {
		t.Helper()
		if err := runIn(vm, source); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %s", source, err, want)
		}
	}
	wantError(`pcall(require, "hen") require "hen"`, "egg.lua:2: modules require each other in a circle: hen -> egg -> hen")
	wantError(`require "broken"`, "broken.lua:3: unexpected symbol near '='")
	wantError(`require "absent"`, "test.lua:1: cannot require 'absent': no such file")
	vm.Freeze()
	wantError(`require "once" require "late"`, "test.lua:1: cannot require 'late' after loading: require it at the top of the file")
	if printed.String() != "once\n" {
		t.Errorf("printed %q", printed)
	}
	wantOutcomes(t, map[string]string{`require "os"`: "error: test.lua:1: module 'os' not found"})
}

func TestRandom(t *testing.T) {
	const draw = `print(math.random(), math.random(1e6))`
	if outcome(draw) != outcome(draw+" ") || outcome(`math.randomseed(1)`+draw) == outcome(`math.randomseed(2)`+draw) {
		t.Error("the default stream should be fixed, and follow its seed")
	}
	wantOutcomes(t, map[string]string{
		`math.randomseed(7) local a = math.random() math.randomseed(7) print(a == math.random())`:                "true",
		`local seen = {} for i = 1, 99 do seen[math.random(-1, 1)] = 1 end for k in pairs(seen) do print(k) end`: "-1|0|1",
	})
	draws := []uint64{0, 1<<64 - 1, 1<<64 - 1}
	vm, printed := newTestVM(Options{Random: func() (next uint64, err error) {
		if len(draws) == 0 {
			return 0, errors.New("no dice here")
		}
		next, draws = draws[0], draws[1:]
		return next, nil
	}})
	err := runIn(vm, `print(math.random(6), math.random(6), math.random() < 1) math.random()`)
	if printed.String() != "1\t6\ttrue\n" || fmt.Sprint(err) != "test.lua:1: no dice here" {
		t.Errorf("printed %q, then %v", printed, err)
	}
}

func TestEachFollowsPairs(t *testing.T) {
	vm, printed := newTestVM(Options{})
	mustRun(t, vm, `t = { 1, 2, nil, 4, z = 5, y = 6, gone = 0, [0] = 7, [2.5] = 8, [true] = 9, [{}] = 10, [{}] = 11, [2e6] = 12 }
		t.gone = nil for _, v in pairs(t) do print(v) end`)
	var visited strings.Builder
	Each(vm.L.GetGlobal("t").(*lua.LTable), func(_, value lua.LValue) { fmt.Fprintln(&visited, value.String()) })
	if want := "7|1|2|8|4|12|6|5|9|10|11|"; oneLine(visited.String()) != want || oneLine(printed.String()) != want {
		t.Errorf("Each gave %q and pairs %q", &visited, printed)
	}
}

func TestOrigin(t *testing.T) {
	chunk, err := CompileTracked("test.lua", "function build()\nreturn {\n'text',\nhp = 3,\n['@'] = {\n},\n'more' } end\nt = build()")
	if err != nil {
		t.Fatal(err)
	}
	vm := New(Options{})
	if err := vm.Run(chunk); err != nil {
		t.Fatal(err)
	}
	table := vm.L.GetGlobal("t").(*lua.LTable)
	for key, want := range map[lua.LValue]int{
		lua.LNil: 2, lua.LNumber(1): 3, lua.LString("hp"): 4, lua.LString("@"): 5, lua.LNumber(2): 7, lua.LString("absent"): 0,
	} {
		if file, line, ok := vm.Origin(table, key); line != want || ok != (want > 0) || ok && file != "test.lua" {
			t.Errorf("%v: got %s:%d, want line %d", key, file, line, want)
		}
	}
	vm.Freeze()
	later, _ := vm.Call(vm.L.GetGlobal("build").(*lua.LFunction))
	if _, _, ok := vm.Origin(later.(*lua.LTable), lua.LNil); ok {
		t.Error("a table built after loading is remembered")
	}
}

func TestVMsShareAChunk(t *testing.T) {
	chunk, err := Compile("test.lua", `local t = {} for i = 1, 500 do t["k" .. i] = i end
		local sum = 0 for _, v in pairs(t) do pcall(error) sum = sum + v end assert(sum == 125250)`)
	if err != nil {
		t.Fatal(err)
	}
	var running sync.WaitGroup
	for range 8 {
		running.Go(func() {
			if err := New(Options{}).Run(chunk); err != nil {
				t.Error(err)
			}
		})
	}
	running.Wait()
}
