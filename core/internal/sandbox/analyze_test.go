package sandbox

import (
	"reflect"
	"testing"
)

func analyzed(t *testing.T, source string) Facts {
	t.Helper()
	facts, err := Analyze("test.lua", source)
	if err != nil {
		t.Fatal(err)
	}
	return facts
}

func wantFacts[Fact any](t *testing.T, got, want []Fact) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestAnalyzeFollowsScopes(t *testing.T) {
	facts := analyzed(t, `local a = a
		local function f(p) return f, p, a, -b .. #c end
		function named() d = { [e] = not g } end
		for i = 1, 2 do local inner = i end
		for k in h do while k < inner do end end
		repeat local r until r or i
		do if a then local z elseif z + 1 then end end`)
	wantFacts(t, facts.Globals, []GlobalUse{
		{"a", 1, false, false}, {"b", 2, false, true}, {"c", 2, false, true}, {"named", 3, true, false},
		{"d", 3, true, true}, {"e", 3, false, true}, {"g", 3, false, true}, {"h", 5, false, false},
		{"inner", 5, false, false}, {"i", 6, false, false}, {"z", 7, false, false},
	})
}

func TestAnalyzeFindsHiddenState(t *testing.T) {
	facts := analyzed(t, `local count, seen = 0, {}
		seen.start, count = true, 1
		local function hook(g)
			count = count + 1
			seen[g.id].at = 1
			table.insert(Log.lines, 1)
			local mine = {}
			mine.x, g.vars.x = table.concat(seen)
			return function() mine.y = 1 rawset(seen, 1, 1) end
		end`)
	wantFacts(t, facts.Writes, []StateWrite{
		{Name: "count", Line: 4, FunctionLine: 3},
		{Name: "seen", Field: true, Line: 5, FunctionLine: 3},
		{Name: "Log", Global: true, Field: true, Line: 6, FunctionLine: 3},
		{Name: "seen", Field: true, Line: 9, FunctionLine: 9},
	})
}

func TestAnalyzeListsChains(t *testing.T) {
	facts := analyzed(t, `item "rope" { run = function(g)
		g.vars["noise"] = g.party:has("key", 2).count
		g.vars.seen[1].at = 1
	end }`)
	wantFacts(t, facts.Chains, []Chain{
		{Path: []string{"item"}, Line: 1, Global: true, Called: true, Arguments: []Argument{{"rope", true}}},
		{Path: []string{"g", "vars", "noise"}, Line: 2, Parameter: true, InFunction: true, Assigned: true},
		{
			Path: []string{"g", "party", "has"}, Line: 2, Parameter: true, InFunction: true, Called: true, Method: true,
			Arguments: []Argument{{"key", true}, {}},
		},
		{Path: []string{"g", "vars", "seen"}, Line: 3, Parameter: true, InFunction: true},
	})
}
