package trial

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gloam/core/internal/library"
)

const base = `
campaign "c" { start = "hall", vars = { noise = 0 }, on_start = { add = { noise = 1 } }, status = function() return "Calm" end }
board "hall" { "A hall.", links = { up = "attic" } } board "attic" {}
item "rope" {} ending "won" {} trait "picky" {} option "size" { values = { "s", "l" }, trait = "picky" } option "n" { max = 9 }
verb "boom" { run = function() error("bang") end }
event "door" { choice "open" { check = { "strength", "luck" }, success = { "Open.", give = "rope" }, partial = { "Ajar.", stay = true, go = "door" }, fail = "Shut." } }
`

// folder has the tests on its first lines, and a transcript if one is given.
func folder(t *testing.T, tests, transcript string) string {
	t.Helper()
	dir := t.TempDir()
	err := os.WriteFile(filepath.Join(dir, "campaign.lua"), []byte(tests+base), 0o644)
	if err == nil && transcript != "" && os.Mkdir(filepath.Join(dir, "tests"), 0o755) == nil {
		err = os.WriteFile(filepath.Join(dir, "tests", "walk.txt"), []byte(transcript), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func run(t *testing.T, dir string, options Options) (report Report, failures string) {
	t.Helper()
	loaded, err := library.Source{Path: dir, Shown: dir}.Load()
	if err == nil {
		report, err = Run(loaded, options)
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, result := range report.Results {
		for _, f := range result.Failures {
			failures += fmt.Sprintf("%d: %s / %s / %s\n", f.Pos.Line, f.Message, f.Expected, f.Actual)
		}
	}
	return report, strings.ReplaceAll(failures, filepath.ToSlash(dir)+"/", "")
}

func TestBlocks(t *testing.T) {
	for fields, want := range map[string]string{
		`at = "door", rolls = { "partial", "success" }, play = { "open", "open" }, expect = { text = { "ajar", "Open." }, not_text = "Shut", inventory = { rope = 1 } }`: "",
		`board = "attic", before = { give = "rope" }, expect = { board = "attic", mode = "explore", status = "calm", inventory = { rope = 1 } }`:                         "",
		`options = { size = "l", n = 4 }, expect = { holds = function(g) return g.options.size == "l" and g.options.n == 4 and not g:has_trait("picky") end }`:           "",
		`menus = true, expect = { mode = "menu" }`:                   "",
		`play = "down", expect = { refused = true }`:                 "",
		"expect = {\nvars = { noise = 2 } }":                         "2: the variable noise differs / 2 / 1\n",
		`expect = { score = 2 }`:                                     "1: the score differs / 2 / 0\n",
		`before = { score = { 1, "luck" } }, expect = { score = 0 }`: "1: the score differs / 0 / 1\n",
		`expect = { inventory = { rope = 1 } }`:                      "1: the count of rope differs / 1 / 0\n",
		`expect = { ending = "won", board = "attic" }`:               "1: the board differs / attic / hall\n1: the ending differs / won / none\n",
		`play = "wait", expect = { text = "dragon" }`:                "1: the text was not shown / dragon / Time passes.\n",
		`expect = { not_text = "a hall" }`:                           "1: the text was shown / nothing with \"a hall\" / A hall.\n",
		`expect = { status = "Storm" }`:                              "1: the status differs / Storm / ",
		`play = "wait", expect = { refused = true }`:                 "1: the last line was not refused / a refusal / Time passes.\n",
		"play = { \"wait\",\n\"down\",\n\"wait\" }":                  "2: \"down\" was refused / it is played / You can't go down",
		`play = "boom", expect = { refused = true }`:                 "1: a script failed at \"boom\": campaign.lua:5: bang",
		`before = function(g) g:refuse("No.") end`:                   "1: `before` was refused: No.",
		`before = function(g) error("x") end`:                        "1: a script failed at `before`",
		`options = { n = 10 }`:                                       "1: the run cannot begin: n must be a whole number",
		`expect = { holds = function() end }`:                        "1: holds does not hold / true / false or nil\n",
		`expect = { holds = function(g) return g.vars.x.y end }`:     "1: holds failed: ",
	} {
		report, got := run(t, folder(t, `test "t" { `+fields+` }`, ""), Options{})
		if len(report.Results) != 1 || !strings.HasPrefix(got, want) || want == "" && got != "" {
			t.Errorf("%s\n got: %s\nwant: %s", fields, got, want)
		}
	}
}

func TestReachedAndMatch(t *testing.T) {
	dir := folder(t, `test "Loud one" { at = "door", rolls = "fail", play = "open" } test "other" { at = "door", rolls = "success", play = "open" }`, "> wait")
	report, _ := run(t, dir, Options{Match: "loud"})
	if len(report.Results) != 1 || !report.Reached["event door/open/fail"] || !report.Reached["campaign/on_start"] || report.Reached["event door/open/success"] {
		t.Errorf("got %+v", report)
	}
}

func TestTranscriptsFailUpdateAndPass(t *testing.T) {
	dir := folder(t, "", "# Mine.\n> down\n> wait")
	if _, got := run(t, dir, Options{}); !strings.HasPrefix(got, "1: the answer to the opening differs") || !strings.HasSuffix(got, "/ (nothing more) / Hall\n") {
		t.Errorf("got %s", got)
	}
	for _, changes := range []bool{true, false} {
		if report, got := run(t, dir, Options{Update: true}); got != "" || report.Results[0].Updated != changes {
			t.Errorf("got %+v", report)
		}
	}
	data, _ := os.ReadFile(filepath.Join(dir, "tests", "walk.txt"))
	if _, got := run(t, dir, Options{}); got != "" || !strings.HasPrefix(string(data), "# Mine.\n") {
		t.Errorf("got %s from\n%s", got, data)
	}
	edited := strings.Replace(string(data), "Time passes.", "Time flies.", 1)
	want := fmt.Sprintf(`%d: the answer to "> wait" differs; if it is right now, use --update / Time flies. / Time passes.`, strings.Count(edited, "\n"))
	if _, got := run(t, folder(t, "", edited), Options{}); got != want+"\n" {
		t.Errorf("got %swant %s", got, want)
	}
}

func TestBadTranscriptsAreNotUpdated(t *testing.T) {
	for source, want := range map[string]string{"> wait\n> boom": `2: a script failed at "> boom"`, "\n@nope": "2: there is no @nope", "@set x=1": "1: the run cannot begin"} {
		dir := folder(t, "", source)
		_, got := run(t, dir, Options{Update: true})
		if data, _ := os.ReadFile(filepath.Join(dir, "tests", "walk.txt")); !strings.HasPrefix(got, want) || string(data) != source {
			t.Errorf("%q gave %s, and is now %q", source, got, data)
		}
	}
}

func TestOnlyTranscriptsAreRunAndEachIsUpdatedWhereItIs(t *testing.T) {
	dir := folder(t, "", "")
	tests := filepath.Join(dir, "Tests")
	if err := os.MkdirAll(filepath.Join(tests, "old.txt"), 0o755); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"Walk.TXT", "._Walk.txt", ".#Walk.txt", "~$Walk.txt", "Walk.txt~"} {
		if err := os.WriteFile(filepath.Join(tests, name), []byte("> look\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if report, _ := run(t, dir, Options{Update: true}); len(report.Results) != 1 || !report.Results[0].Updated {
		t.Fatalf("the results are %+v", report.Results)
	}
	report, failures := run(t, dir, Options{})
	if entries, _ := os.ReadDir(dir); len(entries) != 2 || len(report.Results) != 1 || failures != "" {
		t.Errorf("the campaign holds %v, and the results are %+v", entries, report.Results)
	}
}

func TestAnAnswerMatchesHoweverItsLettersAreEncoded(t *testing.T) {
	dir := folder(t, `verb "sip" { "Café au lait." } `, "> sip\n")
	run(t, dir, Options{Update: true})
	file := filepath.Join(dir, "tests", "walk.txt")
	recorded, _ := os.ReadFile(file)
	for written, matches := range map[string]bool{"Cafe\u0301 au": true, "Café\u00a0au": true, "\x1b[31mCafé\x1b[0m au": true, "Cafe au": false} {
		if err := os.WriteFile(file, []byte(strings.Replace(string(recorded), "Café au", written, 1)), 0o644); err != nil {
			t.Fatal(err)
		}
		if _, failures := run(t, dir, Options{}); (failures == "") != matches {
			t.Errorf("%+q gives %q", written, failures)
		}
	}
}
