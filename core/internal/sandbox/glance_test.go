package sandbox

import (
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestOnlyIndexingIsAGlance(t *testing.T) {
	vm, _ := newTestVM(Options{})
	for want, bodies := range map[bool][]string{
		true: {``, `return c.x`, `local a = c.x.y + c[g] return a`, `c.x.y = 1`, `if c.x and not c.y then g(c.x) end`, `c.x:y()`, `g = c.x or c.y`},
		false: {
			`return c`, `c.x = 1`, `c[g] = 1`, `g, c.x = 1, 2`, `c = g`, `c:x()`, `g(c, c.x)`, `g(c.x, c)`, `return c[c]`, `return c[g(c)]`, `return { c }`,
			`return function() return c.x end`, `function c.x() end`, `return #c`, `return c == g`, `for _ in pairs(c) do end`, `local d = c return d.x`,
			`return (c or g).x`, `return c .. ""`,
		},
	} {
		for _, body := range bodies {
			mustRun(t, vm, "function hook(g, c) "+body+" end")
			if got := OnlyGlances(vm.L.GetGlobal("hook").(*lua.LFunction)); got != want {
				t.Errorf("%s: got %v", body, got)
			}
		}
	}
}
