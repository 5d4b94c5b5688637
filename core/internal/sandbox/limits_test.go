package sandbox

import (
	"errors"
	"strings"
	"testing"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// chain makes t the end of a long chain of __index.
const chain = `local t = { found = type } for i = 1, 90 do t = setmetatable({}, { __index = t }) end `

// amongShared runs source under thousands of calls whose locals closures share.
func amongShared(source string) string {
	return `local function f(n) local a, b, c, d local function keep() return a, b, c, d end if n > 0 then f(n - 1) end ` + source + ` end f(1000)`
}

// Each runaway is one line, and may use the 4 MB string big.
var runaways = []struct{ name, source, limit string }{
	{"loop", `while true do end`, instructionLimit},
	{"slow pattern", `("a"):rep(40):find(("a*"):rep(20) .. "b")`, instructionLimit},
	{"long set", `big:find("[" .. ("b"):rep(1e5) .. "]")`, instructionLimit},
	{"quadratic gsub", `big:gsub(".-b", "")`, instructionLimit},
	{"plain find", `while true do big:find("b", 1, true) end`, instructionLimit},
	{"long comparison", `local other = big:sub(2) .. "b" while big < other do end`, instructionLimit},
	{"long key", `local t = {} while true do t[big] = t[big] end`, instructionLimit},
	{"long numeral", `local digits = ("1"):rep(1e6) while true do tonumber(digits) end`, instructionLimit},
	{"error loop", `while true do pcall(error) end`, instructionLimit},
	{"print flood", `while true do print(1) end`, instructionLimit},
	{"front inserts", `local t = {} while true do table.insert(t, 1, 0) end`, instructionLimit},
	{"insert far below", `table.insert({}, -2e9, 1)`, instructionLimit},
	{"growing varargs", `local function f(...) return f(1, ...) end f()`, instructionLimit},
	{"key flood", `local t = {} for i = 1, 2e6 do t[-i] = true end`, instructionLimit},
	{"index chain", chain + `while true do local x = t.x end`, stepLimit},
	{"index chain by a computed key", chain + `while true do local x = t[1] end`, stepLimit},
	{"method chain", chain + `while true do t:found() end`, stepLimit},
	{"global chain", chain + `setmetatable(_G, { __index = t }) while true do local x = nowhere end`, stepLimit},
	{"gsub chain", chain + `while true do ("x"):rep(1000):gsub(".", t) end`, stepLimit},
	{"long global", `while true do local x = ` + strings.Repeat("n", 1e5) + ` end`, stepLimit},
	{"long method", `local t = { [("n"):rep(1e5)] = type } while true do t:` + strings.Repeat("n", 1e5) + `() end`, stepLimit},
	{"near matches", `local s = ("ab" .. ("x"):rep(30)):rep(1e5) while true do s:find(s:sub(1, 1e6) .. "!", 1, true) end`, stepLimit},
	{"values returned", `local function f(n) if n == 0 then return unpack({}, 1, 7000) end return 1, f(n - 1) end while true do f(4000) end`, stepLimit},
	{"values passed on", `while true do ` + strings.Repeat("assert(1, ", 100) + `unpack({}, 1, 7000)` + strings.Repeat(")", 100) + ` end`, stepLimit},
	{"values through pcall", `local t = {} for i = 1, 4000 do t[i] = pcall end while true do pcall(unpack(t)) end`, stepLimit},
	{"many locals", `while true do local ` + strings.Repeat("a, ", 190) + `a end`, stepLimit},
	{"many registers", `local function f(n) if n then local ` + strings.Repeat("a, ", 190) + `a end end while true do f() end`, stepLimit},
	{"naming a local", `local function f() f.x() ` + strings.Repeat("do local a end ", 15000) + ` end while true do pcall(f) end`, stepLimit},
	{"returns among shared locals", amongShared(`local function g() end while true do g() end`), stepLimit},
	{"closures among shared locals", amongShared(`local x while true do local g = function() return x end end`), stepLimit},
	{"errors among shared locals", amongShared(`while true do pcall(error) end`), stepLimit},
	{"sparse flood", `local all = {} for i = 1, 1e9 do all[i] = { [999999] = 1 } end`, memoryLimit},
	{"string flood", `local all = {} for i = 1, 1e9 do all[i] = big:sub(2) .. "b" end`, memoryLimit},
	{"table flood", `while true do local t = { name = 1 } end`, memoryLimit},
	{"closure flood", `local a, b, c = 1, 2, 3 while true do local f = function() return a, b, c end end`, memoryLimit},
	{"recursion", `local function f() return 1 + f() end f()`, callLimit},
	{"recursion in pcall", `local function f() pcall(f) end f()`, callLimit},
	{"recursion in a handler", `local function f() xpcall(error, f) end f()`, callLimit},
	{"recursion in a metamethod", `print(setmetatable({}, { __index = function(t, k) return t[k] end }).x)`, callLimit},
	{"recursion in gsub", `local function f(s) return (s:gsub(".", f)) end f("a")`, callLimit},
	{"wide recursion", `local function f(...) return 1 + f(...) end f(unpack({}, 1, 7000))`, stackLimit},
	{"list", `local t = {} for i = 1, 2e6 do t[i] = true end`, entryLimit},
	{"list by insert", `local t = { [1e6] = 1 } table.insert(t, 1, 0)`, entryLimit},
	{"doubling", `local s = "x" while true do s = s .. s end`, stringLimit},
	{"rep", `("xx"):rep(1e18)`, stringLimit},
	{"format", `("%s%s"):format(big, "x")`, stringLimit},
	{"concat", `table.concat({ big, 1 })`, stringLimit},
	{"gsub", `("xx"):gsub(".", big)`, stringLimit},
	{"print", `print(big, big)`, stringLimit},
}

// slowRunaways are the cheapest ways to spend time, for the benchmark alone.
var slowRunaways = []string{
	`local function f() return f() end f()`,
	`local t = {} for i = 1, 2e6 do t["k" .. i] = true end`,
	`local t while true do t = { t } end`,
	`while true do local s = 0.1 .. "" end`,
	`while true do local x = math.tan(1) + 1.5 ^ 1.5 + math.asin(0.7) + math.log(3) end`,
	`while true do math.fmod(1e308, 3) end`,
	`while true do ("%.99f"):format(1e-300) end`,
	`while true do pcall(function() return big.x.y end) end`,
	`local t = {} for i = 1, 1e5 do t[i] = i * 7919 % 1000 end while true do table.sort(t) end`,
	`local t = {} for i = 1, 1e5 do t[-i] = 1 for k in pairs(t) do break end end`,
	`local t = {} for i = 1, 4e5 do t[-i] = 1 end for i = 1, 4e5 do t[-i] = nil end t.x = 1 while true do table.maxn(t) end`,
}

// stopped is a clock that leaves scripts to the counted limits, however busy the machine is.
func stopped() time.Time { return time.Unix(1, 0) }

func init() { Clock = stopped }

func inPcall(source string) string {
	return "local big = ('a'):rep(4 * 2^20)\nreturn pcall(function() " + source + " end)"
}

func wantLimit(t *testing.T, err error, line int, message string) {
	t.Helper()
	want := Error{File: "test.lua", Line: line, Message: message, Limit: true}
	if got, ok := errors.AsType[*Error](err); !ok || *got != want {
		t.Errorf("got %#v, want %#v", err, want)
	}
}

func TestRunawaysStopAndTheVMGoesOn(t *testing.T) {
	for _, runaway := range runaways {
		t.Run(runaway.name, func(t *testing.T) {
			t.Parallel()
			vm, printed := newTestVM(Options{})
			mustRun(t, vm, `local n = 0 function count() n = n + 1 return n end count()`)
			if runaway.limit == instructionLimit && runaway.name != "loop" {
				vm.Charge(maxInstructions*9/10, 0) // to keep the test quick
			}
			if runaway.limit == memoryLimit && runaway.name != "string flood" {
				vm.Charge(0, maxBytes*3/4)
			}
			if runaway.limit == stepLimit {
				vm.Walk(maxSteps / 100 * 99)
			}
			wantLimit(t, runIn(vm, inPcall(runaway.source)), 2, runaway.limit)
			wantLimit(t, runIn(vm, `count()`), 2, runaway.limit)
			vm.Begin()
			printed.Reset()
			mustRun(t, vm, `print(pcall(count))`)
			if printed.String() != "true\t2\n" || vm.L.GetTop() != 0 || vm.frames.Sp() != 0 {
				t.Errorf("afterwards: printed %q, with %d values and %d frames left", printed, vm.L.GetTop(), vm.frames.Sp())
			}
		})
	}
}

func TestWorkUpToTheLimitsIsAllowed(t *testing.T) {
	for _, source := range []string{
		`for i = 1, 19990000 do end`,
		`local t = { x = 1 } for i = 1, 3 do t = setmetatable({}, { __index = t }) end for i = 1, 9990000 do local x = t.x end`,
		`local function f(n) if n == 1 then return 1 end return 1 + f(n - 1) end assert(f(5000) == 5000)`,
		`local t = {} for i = 1, 1e6 do t[#t + 1] = "x" end assert(#table.concat(t) == 1e6)`,
		`local half = ("x"):rep(2^21) assert(#(half .. half) == 2^22)`,
		`local _, n = ("a b "):rep(1e5):gsub("%a", "%0%0") assert(n == 2e5)`,
		"return " + strings.Repeat("{", 199) + "1" + strings.Repeat("}", 199),
		strings.Repeat("do ", 200) + strings.Repeat("end ", 200),
		"--" + strings.Repeat("x", maxFileBytes-2),
		"return 1" + strings.Repeat("+1", maxFileBytes/2-5),
	} {
		if got := outcome(source); got != "" {
			t.Errorf("%.60s: %s", source, got)
		}
	}
}

func TestSourceLimits(t *testing.T) {
	_, err := Compile("test.lua", strings.Repeat(" ", maxFileBytes+1))
	wantLimit(t, err, 1, fileLimit)
	for _, opener := range []string{"(", "{", "not ", "1 .. ", "f(", "t[", "function() return "} {
		source := "\nreturn " + strings.Repeat(opener, 210) + "1"
		_, err := Compile("test.lua", source)
		wantLimit(t, err, 2, nestingLimit)
		_, err = Analyze("test.lua", source)
		wantLimit(t, err, 2, nestingLimit)
	}
	for source, message := range map[string]string{
		strings.Repeat("do ", 210):                             nestingLimit,
		strings.Repeat("local a ", 201):                        "too many local variables in one function (the limit is 200)",
		"f(" + strings.Repeat("1,", 260) + "1)":                "this expression needs too many values at once (the limit is 250)",
		"if a then a=a" + strings.Repeat("%a", 50000) + " end": "this block is too long to jump over: split it into functions",
	} {
		_, err := Compile("test.lua", source)
		wantLimit(t, err, 1, message)
	}
}

func TestHostWorkIsCharged(t *testing.T) {
	vm, _ := newTestVM(Options{})
	vm.L.Register("work", func(L *lua.LState) int {
		vm.Charge(L.CheckInt(1), L.CheckInt(2))
		return 0
	})
	wantLimit(t, runIn(vm, "work(15e6, 0)\npcall(work, 15e6, 0)"), 2, instructionLimit)
	vm.Begin()
	wantLimit(t, runIn(vm, "work(0, 2e8)\npcall(work, 0, 2e8)"), 2, memoryLimit)
}

func TestAHostCannotSwallowALimit(t *testing.T) {
	vm, _ := newTestVM(Options{})
	vm.L.Register("ignore", func(L *lua.LState) int {
		_, _ = vm.Call(L.CheckFunction(1))
		return 0
	})
	wantLimit(t, runIn(vm, `return ignore(function() ("x"):rep(1e9) end)`), 1, stringLimit)
}

func TestBackstops(t *testing.T) {
	defer func() { Clock = stopped }()
	now := time.Now()
	Clock = func() time.Time {
		now = now.Add(longestGap)
		return now
	}
	vm := New(Options{})
	vm.WithoutBackstops(func() { mustRun(t, vm, "for i = 1, 1e6 do end") })
	wantLimit(t, runIn(vm, "\nfor i = 1, 1e6 do end"), 2, timeLimit)
	Clock = stopped

	defer func(original func() uint64) { liveHeapBytes = original }(liveHeapBytes)
	if liveHeapBytes() > maxHeapBytes {
		t.Error("the heap is misread")
	}
	liveHeapBytes = func() uint64 { return maxHeapBytes + 1 }
	vm = New(Options{})
	const work = "for i = 1, 1e4 do end"
	for range 2 {
		vm.Begin()
		vm.Charge(0, maxBytes*3/4)
		mustRun(t, vm, work)
	}
	vm.Begin()
	vm.Charge(0, maxBytes*3/4)
	vm.WithoutBackstops(func() { mustRun(t, vm, work) })
	wantLimit(t, runIn(vm, work), 1, heapLimit)
}

func TestRemovedKeysAreForgotten(t *testing.T) {
	vm, _ := newTestVM(Options{})
	mustRun(t, vm, `t = { keep = 1 } for i = 1, 5000 do t["k" .. i] = i t["k" .. i] = nil assert(next(t) == "keep") end`)
	if kept := len(partsOf(vm.L.GetGlobal("t").(*lua.LTable)).keys); kept > 40 {
		t.Errorf("%d keys are remembered", kept)
	}
}

// BenchmarkRunaway measures how long each kind of runaway takes to be stopped.
func BenchmarkRunaway(b *testing.B) {
	Clock = time.Now
	defer func() { Clock = stopped }()
	measure := func(name, source string) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				vm, _ := newTestVM(Options{})
				if err, ok := errors.AsType[*Error](runIn(vm, inPcall(source))); !ok || !err.Limit {
					b.Fatal("not stopped by a limit:", err)
				}
			}
		})
	}
	for _, runaway := range runaways {
		measure(runaway.name, runaway.source)
	}
	for _, source := range slowRunaways {
		measure(source, source)
	}
}
