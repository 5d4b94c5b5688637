package script_test

import (
	"fmt"
	"strings"
	"testing"

	"gloam/core/internal/playtest"
)

// keeper's declarations start on line 4.
func keeper(api, declarations string) string {
	return `campaign "keeper" { ` + api + ` start = "room", party = "solo", vars = { a = {}, b = {}, big = {} }, legacy_vars = { old = false } }
board "room" { "A room.", links = {} } item "wand" {} local Pet = { __index = { sound = "woof" } }
verb "stock" { run = function(g) for i = 1, 100 do g.vars.big[i] = { i } end end }
` + declarations
}

func trying(code string) string { return `verb "try" { run = function(g) ` + code + "\nend }" }

func TestWhatASaveWouldLoseIsAWarningOrAnError(t *testing.T) {
	const lost = " has a metatable"
	for _, c := range []struct {
		lua     string
		line    int
		message string
	}{
		{trying("\ng.vars.a = setmetatable({}, Pet)"), 5, "g.vars.a" + lost},
		{trying("local pet = setmetatable({}, Pet)\ng.vars.a.pets = { pet }"), 5, "g.vars.a.pets[1]" + lost},
		{trying("local pet = g.vars.big[7]\nsetmetatable(pet, Pet)"), 5, "g.vars.big[7]" + lost},
		{trying("\ng.legacy.vars.old = setmetatable({}, Pet)"), 5, "g.legacy.vars.old" + lost},
		{trying("\ng.board.vars.pet = setmetatable({}, Pet)"), 5, "vars.pet" + lost},
		{trying("\ng:give('wand').vars.pet = setmetatable({}, Pet)"), 5, "vars.pet" + lost},
		{trying("\ng:apply { set = { a = setmetatable({}, Pet) } }"), 5, "a" + lost},
		{trying("g.vars.a = { n = 1 }\ng.vars.b = g.vars.a"), 5, "g.vars.b is the same table as g.vars.a"},
		{trying("local b = g.vars.b local t = g.vars.a\nb.inner = t"), 5, "g.vars.b.inner is the same table as g.vars.a"},
		{trying("local big = g.vars.big\ntable.insert(big, big[3])"), 5, "g.vars.big[101] is the same table as g.vars.big[3]"},
		{trying("local t = {}\ng.vars.a = { t, t }"), 5, "g.vars.a[2] is the same table as g.vars.a[1]"},
		{trying("local t = g.vars.a\ng.leader.vars.own = t"), 5, "vars.own is the same table as g.vars.a"},
		{trying("\ng:apply { set = { b = g.vars.a } }"), 5, "b is the same table as g.vars.a"},
		{`verb "try" { set = { b = function(g) return g.vars.a end } }`, 4, "g.vars.b is the same table as g.vars.a"},
		{`verb "try" { set = { b = function() return setmetatable({}, Pet) end } }`, 4, "g.vars.b" + lost},
		{`verb "try" { puzzle = "q" } puzzle "q" { round = function() return { targets = { 1 }, custom = setmetatable({}, Pet) } end }`, 4, "custom" + lost},
		{`verb "try" { go = "e" } event "e" { "?", choice "c" { "C", each = function() return { setmetatable({}, Pet) } end } }`, 4, "each[1]" + lost},
	} {
		place := fmt.Sprintf("campaign.lua:%d: ", c.line)
		playtest.Saved(t, keeper("api = 2,", c.lua)).Play("stock").Refuses("try", place+c.message)
		for _, api := range []string{"api = 1,", ""} {
			g := playtest.Saved(t, keeper(api, c.lua)).Play("stock", "try").Omits(c.message)
			if warnings := g.Game().Campaign().TakeWarnings(); len(warnings) != 1 || !strings.Contains(warnings[0].Error(), place+"warning: "+c.message) {
				t.Errorf("%s warned of %v", c.lua, warnings)
			}
		}
	}
}

func TestDeclarationsAreAuditedToo(t *testing.T) {
	for lua, message := range map[string]string{
		`item "dog" { vars = { pet = setmetatable({}, Pet) } }`:     "campaign.lua:4: pet has a metatable",
		`local t = {} item "twins" { vars = { a = t, b = { t } } }`: "campaign.lua:4: b[1] is the same table as a",
		`local t = {} verb "tie" { set = { a = t, b = t } }`:        "campaign.lua:4: b is the same table as a",
	} {
		g := playtest.Saved(t, keeper("api = 1,", lua))
		if warnings := g.Game().Campaign().TakeWarnings(); len(warnings) != 1 {
			t.Errorf("%s warned of %v", lua, warnings)
		}
		if err := g.Edit(keeper("api = 2,", lua)); err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("%s gave %v", lua, err)
		}
	}
}

func TestMovingATableIsNotStoringItTwice(t *testing.T) {
	for _, lua := range []string{
		trying(`g.vars.a, g.vars.b = g.vars.b, g.vars.a`),
		trying(`g.vars.b = g.vars.a g:say("Moving.") g.vars.a = {}`),
		trying(`local big = g.vars.big big[1], big[2] = big[2], big[1] table.insert(g.vars.a, table.remove(big)) g.rng:shuffle(big)`),
		trying(`local t = g.vars.a t.n = 1 g.vars.a = t g:apply { set = { a = t } }`),
		trying(`local view = setmetatable({ data = g.vars.a, again = g.vars.a }, Pet) view.data.n = view.sound`),
		`verb "try" { set = { a = function(g) return g.vars.a end } }`,
		`verb "try" { go = "e" } event "e" { "?", choice "c" { "C", each = function(g) return { g.vars.a } end } }`,
		`local t = {} item "one" { vars = { list = t } } item "two" { vars = { list = t } } verb "try" { "Fine." }`,
	} {
		playtest.Saved(t, keeper("api = 2,", lua)).Play("stock", "try")
	}
}

func TestTheFirstAPIStillSplitsAndDrops(t *testing.T) {
	playtest.Saved(t, keeper("", trying(`g.vars.a = setmetatable({ n = 1 }, Pet) g.vars.b = g.vars.a g.vars.b.n = 2 g:say(g.vars.a.n .. g.vars.a.sound)`)+`
verb "bump" { run = function(g) g.vars.a.n = 3 g:say(g.vars.b.n .. tostring(g.vars.a.sound)) end }`)).Play("try").Says("2woof").Play("bump").Says("2nil")
}
