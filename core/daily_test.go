package core_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"gloam/core"
	"gloam/core/internal/daily"
	"gloam/core/view"
)

const dicing = `
campaign "dicing" {
  start = "table", party = false, vars = { pot = 0 }, legacy_vars = { luck = 0 },
  score = function(g) return g.vars.pot end,
  status = function(g) return ("%s %s luck %d %s"):format(g.options.die, g.options.stake, g.legacy.vars.luck, tostring(g:has_trait("charm"))) end,
  secret = { code = "loaded dice", add = { pot = 1000 } },
  daily = { options = { stake = 5 }, traits = "charm", legacy = { luck = 7 } },
}
option "die" { values = { "bone", "wood" }, ask = true }
option "stake" { min = 1, max = 9, default = 1 }
trait "charm" { "Luck.", cost = 1000 }
event "table" {
  "Well?",
  choice "roll" { run = function(g)
    g.vars.pot, g.legacy.vars.luck = g.vars.pot + g.rng:int(1, 1000000), g.legacy.vars.luck + 1
    g.legacy:keep()
  end },
  choice "stop" { ending = "stopped" },
}
ending "stopped" { "Enough.", win = true }
`

// at stops the daily run's clock at a time.
func at(t *testing.T, moment string) {
	now, err := time.Parse(time.RFC3339, moment)
	if err != nil {
		t.Fatal(err)
	}
	daily.Now = func() time.Time { return now }
	t.Cleanup(func() { daily.Now = time.Now })
}

// sit plays some lines in one sitting, and returns the last turn.
func sit(t *testing.T, options core.Options, lines ...string) view.Turn {
	t.Helper()
	session := mustOpen(t, options)
	defer mustClose(t, session)
	turn := session.View()
	for _, line := range lines {
		turn = session.Do(core.Input{Line: line})
	}
	return turn
}

func TestTheDailyRunFollowsFromTheUTCDay(t *testing.T) {
	folder := folderWith(t, "campaign.lua", dicing)
	play := func(moment string) view.Turn {
		at(t, moment)
		return sit(t, core.Options{Storage: core.Storage{Saves: t.TempDir()}, Campaign: folder, Daily: true}, "roll", "stop")
	}
	first, same, next := play("2030-01-02T00:00:00Z"), play("2030-01-03T08:59:59+09:00"), play("2030-01-02T19:00:00-05:00")
	if first.Hash != same.Hash || !slices.Equal(first.Daily.Share, same.Daily.Share) || first.Daily.Share[2] == next.Daily.Share[2] {
		t.Errorf("%q\n%q\n%q", first.Daily.Share, same.Daily.Share, next.Daily.Share)
	}
	if shared := strings.Join(first.Daily.Share, "\n"); !strings.HasPrefix(shared, "Gloam daily 2030-01-02") || !strings.Contains(strings.Join(first.Text, "\n"), shared) {
		t.Errorf("it ends with %q", first.Text)
	}
}

func TestTheDailyRunLeavesThePlayersOwnAlone(t *testing.T) {
	at(t, "2030-01-02T10:00:00Z")
	own := core.Options{Storage: core.Storage{Saves: t.TempDir()}, Campaign: folderWith(t, "campaign.lua", dicing)}
	before, today := sit(t, own, "wood", "roll", "save mine"), own
	today.Daily = true
	records := func() []any {
		saves, _ := own.List("")
		legacy, _ := own.Legacy(own.Campaign)
		fame, _ := own.Fame("")
		return []any{saves.Data, legacy.Data, fame.Data}
	}
	kept, rolled := records(), sit(t, today, "roll")
	if !slices.Contains(rolled.Status, "bone 5 luck 8 true") {
		t.Errorf("the status is %q", rolled.Status)
	}
	for _, line := range []string{"undo", "load mine", "load", "save", "delete mine", "loaded dice", "new", "legacy"} {
		if turn := sit(t, today, line); turn.OK || turn.Hash != rolled.Hash || !strings.Contains(turn.Text[0], "daily run") {
			t.Errorf("%s: %q", line, turn.Text)
		}
	}
	sit(t, today, "stop")
	if now := records(); !reflect.DeepEqual(now, kept) {
		t.Errorf("was %+v\nnow %+v", kept, now)
	}
	if after := sit(t, own); after.Hash != before.Hash || after.Daily != nil {
		t.Error("the player's own run has changed")
	}
	if fresh := sit(t, own, "new", "bone"); !slices.Contains(fresh.Status, "bone 1 luck 1 false") {
		t.Errorf("the player's next run has %q", fresh.Status)
	}
}

func TestTriesAreCountedAndOutlastMidnight(t *testing.T) {
	options := core.Options{Storage: core.Storage{Saves: t.TempDir()}, Campaign: folderWith(t, "campaign.lua", dicing), Daily: true}
	for _, sitting := range []struct {
		moment, lines, day string
		fresh              bool
		try                int
	}{
		{"2030-01-02T10:00:00Z", "roll stop", "2030-01-02", false, 1},
		{"2030-01-02T11:00:00Z", "stop new", "2030-01-02", false, 3},
		{"2030-01-02T12:00:00Z", "roll", "2030-01-02", true, 4},
		{"2030-01-03T01:59:00Z", "roll", "2030-01-02", false, 4},
		{"2030-01-03T02:00:00Z", "roll", "2030-01-03", false, 1},
	} {
		at(t, sitting.moment)
		options.New = sitting.fresh
		if got := sit(t, options, strings.Fields(sitting.lines)...).Daily; got.Day != sitting.day || got.Try != sitting.try {
			t.Errorf("at %s it is %+v", sitting.moment, got)
		}
	}
}

func TestWaysToTheDailyRun(t *testing.T) {
	at(t, "2030-01-02T10:00:00Z")
	for _, campaign := range []string{"lamplighters", "labyrinth", "puzzles"} {
		direct := sit(t, core.Options{Storage: core.Storage{Saves: t.TempDir()}, Campaign: campaign, Daily: true})
		fromTitle := sit(t, core.Options{Storage: core.Storage{Saves: t.TempDir()}, Title: true}, "d", campaign)
		if direct.Daily == nil || fromTitle.Hash != direct.Hash {
			t.Errorf("%s: %q, and from the title screen %q", campaign, direct.Text, fromTitle.Text)
		}
	}
	own := core.Options{Storage: core.Storage{Saves: t.TempDir()}, Campaign: folderWith(t, "campaign.lua", dicing), Hall: "not an address"}
	if turn := sit(t, own, "bone", "roll"); !turn.OK {
		t.Errorf("a hall's address gets in the way of an ordinary run: %q", turn.Text)
	}
	if own.Hall = ""; sit(t, own, "daily").Daily == nil || sit(t, own, "stop", "d").Daily == nil {
		t.Error("a run of the player's own does not lead to the daily one")
	}
}

func TestWhatADailyRunRefuses(t *testing.T) {
	at(t, "2030-01-02T10:00:00Z")
	broken := func(from, to string) string {
		return folderWith(t, "campaign.lua", strings.Replace(dicing, from, to, 1))
	}
	for why, options := range map[string]core.Options{
		"has no daily run":     {Campaign: "ratrace"},
		"takes no seed":        {Seed: "7"},
		"mods or --dev":        {Dev: true},
		"a hall's address is":  {Hall: "localhost:8427"},
		"from 1 to 9":          {Campaign: broken("stake = 5", "stake = 50")},
		"not in legacy_vars":   {Campaign: broken("luck = 7", "lick = 7")},
		`no trait "chasm"`:     {Campaign: broken(`traits = "charm"`, `traits = "chasm"`)},
		"its traits must have": {Campaign: broken(`options = { stake = 5 }, traits = "charm", legacy = { luck = 7 } },`+"\n}", `options = { fate = "a" } } } option "fate" { values = { "a" }, trait = "charm" }`)},
	} {
		options.Saves, options.Daily = t.TempDir(), true
		if _, err := core.Open(options); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("want %q, got %v", why, err)
		}
	}
}
