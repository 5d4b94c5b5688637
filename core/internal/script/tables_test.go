package script_test

import (
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"gloam/core/internal/playtest"
	"gloam/core/internal/state"
	"gloam/core/view"
)

func meddler(t *testing.T) *playtest.Game {
	lua, err := os.ReadFile("testdata/tables.lua")
	if err != nil {
		t.Fatal(err)
	}
	g := playtest.Saved(t, string(lua))
	g.SetDetail(view.Detail{})
	return g
}

func TestALazyTableBehavesAsAWholeOne(t *testing.T) {
	g := meddler(t)
	for turn := range 600 {
		if turn%25 == 0 {
			g.Play("reset")
		}
		vars := g.Play("meddle").State().Vars
		if !state.Identical(vars["lazy"], vars["whole"]) || state.SizeOf(vars["lazy"]) != state.SizeOf(vars["whole"]) {
			both, _ := json.Marshal(vars)
			t.Fatalf("turn %d: sizes %v and %v of %s", turn, state.SizeOf(vars["lazy"]), state.SizeOf(vars["whole"]), both)
		}
	}
}

func TestStoredTablesSurviveRollbackUndoAndResuming(t *testing.T) {
	unbroken, broken := meddler(t).Play("reset"), meddler(t).Play("reset")
	for turn := range 24 {
		switch turn % 3 {
		case 0:
			broken.Refuses("botch", "Taken back.")
		case 1:
			broken.Play("meddle", "meddle", "undo", "undo")
		default:
			if err := broken.Restart(); err != nil {
				t.Fatal(err)
			}
		}
		unbroken.Play("meddle")
		if broken.Play("meddle"); broken.Text() != unbroken.Text() || !state.Identical(broken.State().Vars["lazy"], unbroken.State().Vars["lazy"]) {
			t.Fatalf("turn %d differs:\n%s\n%s", turn, broken.Text(), unbroken.Text())
		}
	}
}

// hoard is a campaign whose variables hold so many entries each, after stocking.
func hoard(entries int, verbs string) string {
	return fmt.Sprintf(`campaign "hoard" { api = 2, start = "room", party = "solo", vars = { list = {}, names = {}, nested = {}, n = 0 } }
board "room" { "A room.", links = {} }
verb "stock" { run = function(g)
  local v = g.vars
  v.nested.records = v.nested.records or {}
  local list, names, records = v.list, v.names, v.nested.records
  for i = #list + 1, #list + %d / 10 do list[i], names["k" .. i], records[i] = i, i, { id = i } end
end }
`, entries) + verbs
}

var stocking = slices.Repeat([]string{"stock"}, 10)

var touches = [][2]string{
	{"read", `g:say(g.vars.names.k7 .. #g.vars.list .. g.vars.nested.records[7].id .. next(g.vars.names) .. g:pick(g.vars.list))`},
	{"append", `local list = g.vars.list list[#list + 1] = 1 g.vars.list = list table.insert(g.vars.nested.records, { id = 0 }) g:say("Kept.")`},
	{"write", `g.vars.names.k7 = g.vars.names.k7 + 1`},
	{"add", `g.vars.n = g.vars.n + 1 g.vars.names["a" .. g.vars.n], g.vars.names["a" .. g.vars.n - 9] = true, nil`},
	{"replace", `g.vars.list[7] = g.vars.list[7] + 1 g.vars.nested.records[7].id = g.vars.list[7]`},
}

func TestATurnAllocatesForWhatItTouches(t *testing.T) {
	for _, touch := range touches {
		allocated := func(entries int) uint64 {
			g := playtest.Start(t, hoard(entries, `verb "try" { run = function(g) `+touch[1]+` end }`))
			g.SetDetail(view.Detail{})
			g.Play(stocking...).Play("try")
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			g.Play("try", "try", "try", "try")
			runtime.ReadMemStats(&after)
			return (after.TotalAlloc - before.TotalAlloc) / 4
		}
		if small, large := allocated(500), allocated(5000); large > 2*small {
			t.Errorf("%s: %v bytes for 500 entries, and %v for 5,000", touch[0], small, large)
		}
	}
}

func TestAPatchedTableIsReadWhole(t *testing.T) {
	g := playtest.Saved(t, hoard(500, `verb "tell" { "{list}" }
verb "ask" { go = "pick" } event "pick" { "Which?", choice "n" { "Number {each}", each = function(g) return g.vars.list end } }`))
	g.Play(stocking...).Play("tell").Says("1, 2, 3", "499 and 500")
	if choices := g.Play("ask").Turn.Choices; len(choices) < 500 {
		t.Errorf("there are %d choices", len(choices))
	}
}

// The limit falls on the same turn of the loop only if every charge before it was the same.
func TestBudgetsAreTheSameAfterResuming(t *testing.T) {
	lua := hoard(500, `verb "grow" { run = function(g) table.insert(g.vars.list, g.vars.names.k9) end }
verb "spend" { run = function(g)
  table.insert(g.vars.list, g.vars.names.k9)
  g:say("Grown.")
  local long = ("x"):rep(1.6e6)
  for _ = 1, 198 do local _ = long == long end -- spends most of the budget in little time
  while true do
`+strings.Repeat("g.vars.n = 1\n", 500)+`end end }`)
	unbroken, resumed := playtest.Saved(t, lua).Play(stocking...).Play("grow"), playtest.Saved(t, lua).Play(stocking...).Play("grow")
	if err := resumed.Restart(); err != nil {
		t.Fatal(err)
	}
	var texts [2]string
	for i, g := range []*playtest.Game{unbroken, resumed} {
		texts[i] = g.Try("spend").Says("20 million instructions)").Text()
	}
	if texts[0] != texts[1] {
		t.Errorf("%q and %q", texts[0], texts[1])
	}
}

func TestLimitsCountWhatWasNotTouched(t *testing.T) {
	for code, message := range map[string]string{
		`local t = {} for i = 1, 17 do t = { t, t } end g.vars.list[#g.vars.list + 1] = t`: "1 million entries",
		`g.vars.list[#g.vars.list + 1] = ("x"):rep(4e6)`:                                   "16 MB of text",
		`local t = g.vars.list for i = 1, 60 do t = { t } end g.vars.list = t`:             "more than 200 deep",
	} {
		g := playtest.Start(t, playtest.Hall+`verb "try" { run = function(g) `+code+` end }`)
		g.SetDetail(view.Detail{})
		g.Play("lua for i = 1, 40 do g.vars.list[i] = i end", "try", "try")
		for range 3 {
			g.Try("try")
		}
		g.Says(message)
	}
}

func BenchmarkStoredTable(b *testing.B) {
	walk := [2]string{"walk", `local n = 0 for _, record in ipairs(g.vars.nested.records) do n = n + record.id end`}
	for _, touch := range append(touches, walk) {
		for _, hash := range []bool{false, true} {
			for _, entries := range []int{10_000, 100_000} {
				b.Run(fmt.Sprintf("%s/hash=%v/%d", touch[0], hash, entries), func(b *testing.B) {
					g := playtest.Start(b, hoard(entries, `verb "try" { run = function(g) `+touch[1]+` end }`))
					g.SetDetail(view.Detail{})
					g.Play(stocking...).SetDetail(view.Detail{Hash: hash})
					g.Play("try")
					b.ReportAllocs()
					for b.Loop() {
						g.Play("try")
					}
				})
			}
		}
	}
}
