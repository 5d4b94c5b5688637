package sim

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gloam/core/internal/library"
	"gloam/core/internal/state"
	"gloam/core/internal/store"
	"gloam/core/view"
)

func sourceOf(t testing.TB, lua string) library.Source {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "campaign.lua"), []byte(lua), 0o600); err != nil {
		t.Fatal(err)
	}
	return library.Source{Path: folder}
}

func withDefaults(t testing.TB, source library.Source, config Config) Config {
	config.Source, config.Replays = source, cmp.Or(config.Replays, t.TempDir())
	config.Runs, config.Seed, config.Policy = cmp.Or(config.Runs, 4), cmp.Or(config.Seed, "1"), cmp.Or(config.Policy, Careful)
	return config
}

func simulate(t testing.TB, lua string, config Config) *Report {
	t.Helper()
	report, err := Run(withDefaults(t, sourceOf(t, lua), config))
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func expectLines(t *testing.T, report *Report, words ...string) {
	t.Helper()
	shown := strings.Join(Lines(report), "\n")
	for _, wanted := range words {
		if !strings.Contains(shown, wanted) {
			t.Errorf("expected %q in:\n%s", wanted, shown)
		}
	}
}

// corridor has one event, "it", and an ending, "won".
func corridor(settings, event string) string {
	return `campaign "corridor" { start = "hall", vars = { n = 0 }, ` + settings + ` }
board "hall" { map = "######\n#@..?#\n######", legend = { ["@"] = { start = true }, ["?"] = { event = "it" } } }
ending "won" { "Out.", win = true }
event "it" { "Here it is.", ` + event + ` }
`
}

const dungeon = `campaign "dungeon" { start = "top" }
board "top" { generate = { "rooms", width = 31, height = 15 }, gates = { { "middle" } }, spawn = { rat = 2 }, deck = "odd", every = 12 }
board "middle" { generate = { "cave", width = 31, height = 15 }, gates = { { "bottom" } }, spawn = { rat = 3 } }
board "bottom" { generate = { "plain", width = 15, height = 9 }, spawn = { ogre = 1 } }
creature "rat" { hp = 4, damage = "1d2", moves = "chase" }
creature "ogre" { type = "boss", hp = 45, damage = "2d3", moves = "guard", defeated = { ending = "won" } }
for i, stat in ipairs { "strength", "wisdom", "intelligence", "willpower" } do
  event("odd" .. i) { "Odd.", deck = "odd", choice "try" { check = { stat, "dexterity" }, success = "Yes.", partial = "Half.", fail = { hurt = 1 } } }
end
ending "won" { win = true }
`

func TestFindingsDependOnTheSeedAndNotOnTheWorkers(t *testing.T) {
	one := simulate(t, dungeon, Config{Runs: 24, Workers: 1})
	if three := simulate(t, dungeon, Config{Runs: 24, Workers: 3}); !reflect.DeepEqual(Lines(one)[:20], Lines(three)[:20]) || one.Turns != three.Turns || one.Checks != three.Checks {
		t.Errorf("one worker found\n%+v\nbut three\n%+v", one, three)
	}
	if other := simulate(t, dungeon, Config{Runs: 24, Seed: "other"}); other.Turns == one.Turns {
		t.Error("another seed played the same")
	}
	if one.Errors+one.Stuck+one.Baffled+one.Unfinished > 0 || one.Wins == 0 || one.Wins+one.Lost.Runs != 24 {
		t.Errorf("runs didn't all end in a win or a loss: %+v", one)
	}
	if one.Checks.AsPicked < one.Checks.AtRandom+15 || *one.StatsKnown < 2 || *one.FirstCheck < 5 || *one.SharedEvents < 50 {
		t.Errorf("the measures are off:\n%s", strings.Join(Lines(one), "\n"))
	}
	random := simulate(t, dungeon, Config{Runs: 24, Policy: Random})
	if random.Wins >= one.Wins || random.Errors+random.Stuck > 0 || random.Causes[0].Name != "an ogre" && random.Causes[0].Name != "a rat" {
		t.Errorf("careful won %d, and random found %+v", one.Wins, random)
	}
	expectLines(t, random, "What ended lost runs", "Boards", "100.0% ####", "with random picks", "Two first runs share")
}

// Bots must not read what session.Config.Unwatched spares them.
func TestWatchingChangesNothing(t *testing.T) {
	for _, source := range library.BuiltIn() {
		t.Run(source.BuiltIn, func(t *testing.T) {
			t.Parallel()
			loaded, err := source.Load()
			if err != nil {
				t.Fatal(err)
			}
			for _, policy := range []string{Careful, Random} {
				var ends []string
				for _, watch := range []func(string, *view.Input, *view.Turn){nil, func(string, *view.Input, *view.Turn) {}} {
					w := &worker{Config: &Config{Policy: policy, Solve: 70, Watch: watch}, original: loaded}
					if err := w.load(); err != nil {
						t.Fatal(err)
					}
					played, last, err := w.play(state.Start{Seed: "1"}, false)
					if err != nil {
						t.Fatal(err)
					}
					ends = append(ends, fmt.Sprint(played.commands, " commands to ", last.Digest()))
				}
				if ends[0] != ends[1] {
					t.Errorf("the %s bot took %s, but when watched %s", policy, ends[0], ends[1])
				}
			}
		})
	}
}

func TestScriptErrorComesWithAReplayThatLeadsToIt(t *testing.T) {
	lua := corridor("", `choice "bad" { quest = true, run = function(g) return g.party[9].name end }, choice "good" { ending = "won" }`)
	source := sourceOf(t, lua)
	report, err := Run(withDefaults(t, source, Config{}))
	if err != nil || report.Errors != 4 || report.Wins != 4 || len(report.Problems) != 4 {
		t.Fatalf("%v: %+v", err, report)
	}
	found := report.Problems[0]
	expectLines(t, report, "campaign.lua:4:", "error in 4 runs", "gloam replay "+found.Replay)
	replay, err := store.ReadReplay(found.Replay)
	if err != nil {
		t.Fatal(err)
	}
	loaded, _ := source.Load()
	g := loaded.NewGame()
	_, err = g.Begin(replay.Start)
	for _, step := range slices.Concat(replay.Lines...) {
		_, failed := g.Do(step.Action)
		err = cmp.Or(err, failed)
	}
	if _, again := g.Do(state.Action{Do: state.Choose, What: "bad"}); err != nil || again == nil || again.Error() != found.Message || found.Command != "1" {
		t.Errorf("the replay gave %v, then %v, not %+v", err, again, found)
	}
}

func TestErrorInTheOpening(t *testing.T) {
	report := simulate(t, corridor(`party = "solo", on_start = function(g) return g.party[9].name end`, `ending = "won"`), Config{Runs: 30})
	if report.Errors != 30 || len(report.Problems) != mostAlike || report.Problems[0].Runs != 30 {
		t.Errorf("%+v", report)
	}
}

func TestStateHiddenInAClosureIsCaught(t *testing.T) {
	const rest = `campaign "c" { start = "hall", party = "solo", vars = { n = 0 }, on_turn = function(g) g.vars.n = count(g) end }
board "hall" { map = "##############################\n#@..........................?#\n##############################",
  legend = { ["@"] = { start = true }, ["?"] = { event = "it" } } }
event "it" { choice "out" { ending = "won" } }
ending "won" { win = true }`
	hidden := simulate(t, `local function counter() local n = 0 return function() n = n + 1 return n end end local count = counter() `+rest, Config{Workers: 1})
	if hidden.Errors == 0 || hidden.Problems[0].Kind != HiddenState || hidden.Problems[0].Replay == "" {
		t.Errorf("%+v", hidden)
	}
	expectLines(t, hidden, `campaign.lua:1: "move east" goes differently after saving and loading`)
	if honest := simulate(t, `local function count(g) return g.vars.n + 1 end `+rest, Config{}); honest.Errors > 0 {
		t.Errorf("%+v", honest.Problems)
	}
}

func TestStuckAndBaffled(t *testing.T) {
	const never = `when = function(g) return g.vars.n > 0 end, ending = "won"`
	for name, test := range map[string]struct {
		lua, message   string
		stuck, baffled int
	}{
		"no way on":     {corridor("", `choice "out" { `+never+` }, choice "leave" { stay = true }`), `nothing leads any further on the board "hall"`, 1, 0},
		"endless event": {corridor("", `forced = true, choice "again" { go = "it" }, choice "out" { `+never+` }`), `in the event "it"`, 1, 0},
		"all refused":   {corridor("", `forced = true, choice "no" { "No", "Never.", refuse = true }, choice "out" { `+never+` }`), "no command is accepted", 1, 0},
		"password": {corridor("", `ask = "Word?", answered = { stay = true, cases = { { when = function(g, c) return c.text == "swordfish" end, ending = "won" } } }`),
			"the bot ran out of ideas", 0, 1},
		"hidden verb": {corridor("", `stay = true`) + `verb "xyzzy" { hidden = true, ending = "won" }`, "the bot ran out of ideas", 0, 1},
	} {
		t.Run(name, func(t *testing.T) {
			report := simulate(t, test.lua, Config{Runs: 1})
			if report.Stuck != test.stuck || report.Baffled != test.baffled || report.Unfinished != 1 || report.Errors > 0 || report.Problems[0].Replay == "" {
				t.Errorf("%+v", report)
			}
			expectLines(t, report, test.message)
		})
	}
}

func TestUnreachedSaysWhatTestsReach(t *testing.T) {
	report := simulate(t, corridor("", `choice "out" { ending = "won" },
choice "tested" { when = function(g) return g.vars.n == 1 end }, choice "never" { when = function(g) return g.vars.n == 2 end }`)+
		`test "one" { before = { set = { n = 1 } }, at = "it", play = { "tested" } }`, Config{})
	var found []string
	for _, missed := range report.Unreached {
		found = append(found, missed.Path+map[bool]string{true: " by a test"}[missed.Tested])
	}
	if want := []string{"event it/never", "event it/tested by a test"}; !slices.Equal(found, want) {
		t.Errorf("got %q, want %q", found, want)
	}
	expectLines(t, report, "bots reached 3, and tests 1 more", "campaign.lua:5: event it/never")
}

func TestAnItemsUseIsUnreachedOnce(t *testing.T) {
	report := simulate(t, corridor("", `choice "out" { ending = "won" }`)+`
item "bun" { on = { use = { "You sniff it.", proceed = true } }, use = "You eat it." }
item "stone" { on = { use = "It is a stone." } }
item "whistle" { on = { use = { "You wipe it.", proceed = true } } }`, Config{})
	var found []string
	for _, missed := range report.Unreached {
		found = append(found, missed.Path)
	}
	if want := []string{"item bun/use", "item stone/on/use", "item whistle/on/use"}; !slices.Equal(found, want) {
		t.Errorf("got %q, want %q", found, want)
	}
}

func TestPuzzlesAreSolvedAtTheStatedRate(t *testing.T) {
	lua := corridor(`party = "solo"`, `puzzle = "sum"`) + `ending "lost" {}
puzzle "sum" { answer = "int", round = function(rng) return { text = "?", targets = { rng:int(0, 1) } } end, solved = { ending = "won" }, failed = { ending = "lost" } }`
	for solve, wins := range map[int][2]int{0: {0, 0}, 50: {35, 65}, 100: {100, 100}} {
		if report := simulate(t, lua, Config{Runs: 100, Solve: solve}); report.Wins < wins[0] || report.Wins > wins[1] || report.Unfinished > 0 {
			t.Errorf("solving %d%% won %d of 100", solve, report.Wins)
		}
	}
}

func TestLegacyCareersOptionsAndTheFirstCommand(t *testing.T) {
	lua := corridor(`party = "solo", points = function() return 2 end, secret = { code = "open sesame", set = { n = 1 } }`,
		`ending = "lost", cases = { { when = function(g) return g:has_trait("wings") or g.vars.n > 0 or g.options.easy == "yes" end, ending = "won" } }`) +
		`ending "lost" {} trait "wings" { cost = 5 } option "easy" { values = { "no", "yes" }, default = "no" }`
	for name, config := range map[string]Config{"full": {Legacy: FullLegacy}, "first": {First: "open sesame"}, "set": {Options: map[string]string{"easy": "yes"}}} {
		if report := simulate(t, lua, config); report.Wins != 4 {
			t.Errorf("%s: %+v", name, report)
		}
	}
	careers := simulate(t, lua, Config{Careers: 3, Runs: 9})
	if !slices.Equal(careers.FirstWins, []int{4, 4, 4}) || *careers.MedianFirstWin != 4 || careers.Runs != 12 {
		t.Errorf("%+v", careers.Careers)
	}
	expectLines(t, careers, "3 of 3 careers", "median first win was run 4")
	if short := simulate(t, lua, Config{Careers: 2, Runs: 3}); short.Wins > 0 || short.MedianFirstWin != nil {
		t.Errorf("%+v", short.Careers)
	}
	for cause, config := range map[string]Config{"was refused": {First: "blorp", Runs: 500}, "easy": {Options: map[string]string{"easy": "maybe"}}} {
		if _, err := Run(withDefaults(t, sourceOf(t, lua), config)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestArithmetic(t *testing.T) {
	if got := medianFirstWin([]int{0, 3, 9, 4}); *got != 6.5 || medianFirstWin([]int{0, 3}) != nil {
		t.Errorf("the median is %v", *got)
	}
	// Of the first run's two events the second has one; of the second's one, the first has all.
	s := sums{drawn: [][]string{{"a", "b"}, {"a"}}, seen: map[string]int{"a": 2, "b": 1}}
	if got := *s.sharedEvents(); got != 75 {
		t.Errorf("the share is %v", got)
	}
}

func TestTraceAndProgress(t *testing.T) {
	var out strings.Builder
	done := 0
	simulate(t, corridor("", `choice "out" { "Go out", ending = "won" }`), Config{
		Progress: func(count, _ int) { done = count },
		Watch:    func(seed string, input *view.Input, turn *view.Turn) { Trace(&out, seed, input, turn) },
	})
	if trace := out.String(); done != 4 || strings.Count(trace, "=== seed") != 4 || !strings.Contains(trace, "> explore\n") || !strings.Contains(trace, "1. Go out") {
		t.Errorf("%d done:\n%s", done, trace)
	}
}

func TestBuiltInCampaignsHaveNoErrorOrDeadEnd(t *testing.T) {
	for _, source := range library.BuiltIn() {
		for _, policy := range []string{Careful, Random} {
			t.Run(source.BuiltIn+"/"+policy, func(t *testing.T) {
				t.Parallel()
				report, err := Run(withDefaults(t, source, Config{Runs: 2, Workers: 1, Policy: policy, Solve: 70}))
				if err != nil || report.Errors+report.Stuck > 0 {
					t.Fatalf("%v: %+v", err, report)
				}
			})
		}
	}
}

func BenchmarkCarefulRun(b *testing.B) {
	source, err := library.Find("")
	if err != nil {
		b.Fatal(err)
	}
	if _, err := Run(withDefaults(b, source, Config{Runs: b.N, Workers: 1, Solve: 70})); err != nil {
		b.Fatal(err)
	}
}
