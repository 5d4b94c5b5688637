package sandbox

import (
	"fmt"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

// thousandLines reads like a campaign.
func thousandLines() string {
	var source strings.Builder
	for i := range 100 {
		fmt.Fprintf(&source, `event "door%[1]d" {
			"A locker, crusted shut with salt, number %[1]d.",
			check = { "strength", "dexterity", dc = %[1]d },
			success = { "{member} shears the crust away %[1]d times.", go = ".inside" },
			partial = { "It gives, loudly.", add = { noise = 1 }, go = ".inside" },
			run = function(g)
				if g.vars.noise > %[1]d and g:has("key") then g:say("Heard: " .. g.vars.noise) end
			end,
		}
		`+"\n", i)
	}
	return "local function event() return function() end end " + source.String()
}

func mustCompile(b *testing.B, source string) *Chunk {
	chunk, err := Compile("test.lua", source)
	if err != nil {
		b.Fatal(err)
	}
	return chunk
}

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		New(Options{})
	}
}

func BenchmarkBeginAndCall(b *testing.B) {
	vm := New(Options{})
	mustRun(b, vm, `function hook(g) return g.noise > 0 end g = { noise = 1 }`)
	hook, g := vm.L.GetGlobal("hook").(*lua.LFunction), vm.L.GetGlobal("g")
	for b.Loop() {
		vm.Begin()
		if _, err := vm.Call(hook, g); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkCompileThousandLines(b *testing.B) {
	source := thousandLines()
	for b.Loop() {
		mustCompile(b, source)
	}
}

func BenchmarkRunThousandLines(b *testing.B) {
	vm, chunk := New(Options{}), mustCompile(b, thousandLines())
	for b.Loop() {
		vm.Begin()
		if err := vm.Run(chunk); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkOrdinaryCode(b *testing.B) {
	vm, chunk := New(Options{}), mustCompile(b, `
		local Point = {}
		Point.__index = Point
		function Point:far() return math.abs(self.row) + math.abs(self.col) end
		local at, plain, sum = setmetatable({ row = 1, col = 2 }, Point), { n = 0 }, 0
		for i = 1, 10000 do plain.n = plain.n + at:far() sum = sum + i % 7 end`)
	for b.Loop() {
		vm.Begin()
		if err := vm.Run(chunk); err != nil {
			b.Fatal(err)
		}
	}
}
