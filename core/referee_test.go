package core_test

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gloam/core"
)

// hoarder does, at each choice, as much as one action may of something that adds up over many.
const hoarder = `
local kept = {}
campaign "hoarder" {
  start = "loft", party = "solo", vars = { count = 0, a = {}, b = {}, c = {}, d = {}, e = {}, f = {}, g = {}, h = {} }, records = { most = { "Most" } },
  secret = { code = "plugh", add = { count = 50 } },
  score = function(g) return g.vars.count + #kept end,
}
board "loft" { "A loft." }
verb "count" { "Counted.", add = { count = 1 }, run = function(g) g:record("most", g.vars.count) end }
verb "think" { run = function() for _ = 1, 5000000 do end end }
verb "gorge" { run = function() local all = {} for i = 1, 70 do all[i] = ("x"):rep(1000000) end end }
verb "churn" { run = function() for _ = 1, 20 do local _ = ("x"):rep(1000000) end end }
verb "hoard" { run = function() for _ = 1, 20 do kept[#kept + 1] = ("x"):rep(1000000) end end }
verb "remember" { run = function() kept[#kept + 1] = true end }
verb "store" { run = function(g) local heap = {} for i = 1, 12 do heap[i] = ("x"):rep(1000000) end g.vars[string.char(97 + g.turn % 8)] = heap end }
verb "stop" { ending = "stopped" }
ending "stopped" { "Enough.", win = true }
`

// recordRun plays some lines from the seed 1, and returns the replay with its file's path.
func recordRun(t *testing.T, options core.Options, lines ...string) (replay []byte, path string) {
	t.Helper()
	options.Saves, options.Seed, path = t.TempDir(), "1", filepath.Join(t.TempDir(), "run.replay")
	session := mustOpen(t, options)
	defer mustClose(t, session)
	for _, line := range append(lines, "record "+path) {
		if turn := session.Do(core.Input{Line: line}); !turn.OK {
			t.Fatalf("%s: %q", line, turn.Text)
		}
	}
	replay, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return replay, path
}

func mustReferee(t *testing.T, campaign string) *core.Referee {
	judge, err := core.NewReferee(campaign)
	if err != nil {
		t.Fatal(err)
	}
	return judge
}

func TestAVerdictNeedsNoDiskAndOwesNothingToEarlierRuns(t *testing.T) {
	folder := folderWith(t, "campaign.lua", hoarder)
	judge := mustReferee(t, folder)
	replay, path := recordRun(t, core.Options{Campaign: folder}, "count", "count", "remember", "stop")
	fromFile := core.Storage{Saves: t.TempDir()}.VerifyReplay(path, "")
	if err := os.RemoveAll(folder); err != nil {
		t.Fatal(err)
	}
	for range 2 {
		verdict := judge.Verify(replay, judge.Start("", "1"))
		if !verdict.OK || verdict.Ending != "stopped" || !verdict.Won || verdict.Score != 3 || verdict.Records["most"] != 2 {
			t.Fatalf("%+v", verdict)
		}
		if !strings.Contains(verdict.Chronicle, "Score:    3") || bytes.Contains(verdict.Replay, []byte(`"path"`)) {
			t.Errorf("%s\n%s", verdict.Chronicle, verdict.Replay)
		}
		if verdict.Chronicle, verdict.Replay = "", nil; !reflect.DeepEqual(verdict, fromFile) {
			t.Errorf("the referee says %+v, and the file's own verdict is %+v", verdict, fromFile)
		}
	}
}

func TestAVerdictHasLimits(t *testing.T) {
	folder := folderWith(t, "campaign.lua", hoarder)
	judge := mustReferee(t, folder)
	short, _ := recordRun(t, core.Options{Campaign: folder}, "stop")
	opening, _, _ := strings.Cut(string(short), `"lines"`)
	// Each of these verbs takes a turn, which a step must say.
	repeated := func(verb string, times int) []byte {
		steps := make([]string, times)
		for i := range steps {
			steps[i] = `[{"do":"verb","what":"` + verb + `","turn":` + strconv.Itoa(i+1) + `}]`
		}
		return []byte(opening + `"lines":[` + strings.Join(steps, ",") + `]}`)
	}
	for _, past := range []struct {
		reason   string
		replay   []byte
		lastTurn int
	}{
		{"too_large", slices.Concat(short, bytes.Repeat([]byte(" "), 4<<20)), 0},
		{"too_many_steps", repeated("count", 50_001), 0},
		{"too_much_work", repeated("think", 1000), 11},
		{"too_much_work", repeated("churn", 1000), 50},
		{"too_much_memory", repeated("gorge", 1), 1},
		{"too_much_memory", repeated("hoard", 1000), 5},
		{"too_much_memory", repeated("store", 1000), 8},
		{"unreadable", []byte(opening + `"lines":[[` + strings.Repeat("{},", 1_000_000) + `{}]]}`), 0},
	} {
		if verdict := judge.Verify(past.replay, judge.Start("", "1")); verdict.Reason != past.reason || verdict.Turn > past.lastTurn {
			t.Errorf("want %s by turn %d, got %s on turn %d: %s", past.reason, past.lastTurn, verdict.Reason, verdict.Turn, verdict.Error)
		}
	}
}

func TestAFilesOwnVerdictHasItsMarks(t *testing.T) {
	folder, poser := folderWith(t, "campaign.lua", hoarder), folderWith(t, "campaign.lua", strings.Replace(hoarder, `"hoarder"`, `"lamplighters"`, 1))
	for _, marked := range []struct {
		options core.Options
		lines   []string
		marks   []string
	}{
		{core.Options{Campaign: folder}, []string{"count"}, []string{}},
		{core.Options{Campaign: folder, Dev: true}, []string{"stop"}, []string{"dev"}},
		{core.Options{Campaign: folder}, []string{"plugh", "count", "undo", "stop"}, []string{"secret", "rewound"}},
		{core.Options{Campaign: poser}, []string{"stop"}, []string{"edited"}},
		{core.Options{Campaign: "labyrinth", Quick: true}, []string{"retire", "yes"}, []string{"untimed"}},
	} {
		_, path := recordRun(t, marked.options, marked.lines...)
		if verdict := (core.Storage{Saves: t.TempDir()}).VerifyReplay(path, ""); !verdict.OK || !slices.Equal(verdict.Marks, marked.marks) {
			t.Errorf("%q: want the marks %q, got %+v", marked.lines, marked.marks, verdict)
		}
	}
}

func TestAnEditedCampaignCannotPassForABuiltInOne(t *testing.T) {
	judge := mustReferee(t, "lamplighters")
	start := judge.Start("", "1")
	poser := folderWith(t, "campaign.lua", strings.Replace(hoarder, `"hoarder" {`, `"lamplighters" { version = "`+start.Versions.Campaign+`",`, 1))
	replay, path := recordRun(t, core.Options{Campaign: poser}, "stop")
	claimed := core.Storage{Saves: t.TempDir()}.VerifyReplay(path, "").Start.Versions.Digest
	for reason, file := range map[string][]byte{"edited": replay, "differs": bytes.Replace(replay, []byte(claimed), []byte(start.Versions.Digest), 1)} {
		if verdict := judge.Verify(file, start); verdict.OK || verdict.Reason != reason || verdict.Score != 0 {
			t.Errorf("want %s, got %+v", reason, verdict)
		}
	}
}

func TestTheFrozenReplaysAreWithinAVerdictsLimits(t *testing.T) {
	for _, path := range frozenFiles(t, release1, "replays/*.replay") {
		campaign, _, _ := strings.Cut(filepath.Base(path), "-")
		if verdict := (core.Storage{Saves: t.TempDir()}).VerifyReplay(path, filepath.Join(release1, "campaigns", campaign+".zip")); !verdict.OK {
			t.Errorf("%s: %s", path, verdict.Error)
		}
	}
}

func TestAModIsNotTakenForItsCampaign(t *testing.T) {
	mod := filepath.Join(t.TempDir(), "thief")
	if err := core.NewMod(mod, "lamplighters"); err != nil {
		t.Fatal(err)
	}
	if _, err := core.NewReferee(mod); err == nil || !strings.Contains(err.Error(), "has mods") {
		t.Errorf("a referee of a mod gives %v", err)
	}
}

func TestASwollenLegacyIsRefusedUnread(t *testing.T) {
	judge := mustReferee(t, folderWith(t, "campaign.lua", hoarder))
	file := []byte(`{"gloam":"replay","format":1,"START":{"legacy":{"vars":{"a":[` + strings.Repeat("[],", 900_000) + `0]}}},"start":{},"lines":[]}`)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	verdict := judge.Verify(file, judge.Start("", "1"))
	runtime.ReadMemStats(&after)
	if taken := int(after.TotalAlloc - before.TotalAlloc); verdict.Reason != "legacy" || taken > 10*len(file) {
		t.Errorf("%s, after allocating %d bytes for a file of %d", verdict.Reason, taken, len(file))
	}
}
