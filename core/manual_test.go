package core_test

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"gloam/core"
	"gloam/core/view"
)

func manualPage(t *testing.T, page string) string {
	t.Helper()
	data, err := os.ReadFile("../docs/" + page + ".md")
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func blocksOf(page, language string) (blocks []string) {
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(page, -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

// campaignsOf gives each of a page's campaigns as it stands after each of its blocks. A Lua block that declares a campaign
// starts one, and the next blocks add to it. A declaration that is given again replaces the earlier one.
func campaignsOf(page string) (campaigns [][]string) {
	declaration := regexp.MustCompile(`(?m)^(\w+ "[^"]+" \{|local )`)
	var parts []string
	for _, block := range blocksOf(page, "lua") {
		if strings.HasPrefix(block, "campaign ") {
			campaigns, parts = append(campaigns, nil), nil
		}
		for _, part := range strings.Split(declaration.ReplaceAllString(block, "\x00$1"), "\x00") {
			head := declaration.FindString(part)
			parts = append(slices.DeleteFunc(parts, func(old string) bool { return head != "" && head != "local " && strings.HasPrefix(old, head) }), part)
		}
		campaigns[len(campaigns)-1] = append(campaigns[len(campaigns)-1], strings.Join(parts, ""))
	}
	return campaigns
}

func TestExamplesInTheDocs(t *testing.T) {
	for _, page := range []string{"tutorial", "authoring", "recipes", "fights", "people", "stories", "world", "words"} {
		campaigns := campaignsOf(manualPage(t, page))
		for _, stages := range campaigns {
			t.Run(page+" "+strings.Split(stages[0], `"`)[1], func(t *testing.T) {
				if requireSound(t, folderWith(t, "campaign.lua", stages[len(stages)-1])) == 0 {
					t.Error("it has no tests")
				}
			})
		}
		if len(campaigns) == 0 {
			t.Errorf("%s has no examples", page)
		}
	}
}

func TestTheTranscriptInTheDocsPasses(t *testing.T) {
	page := manualPage(t, "authoring")
	stages := campaignsOf(page)[0]
	without := requireSound(t, folderOf(t, "campaign.lua", stages[len(stages)-1]))
	if with := requireSound(t, folderOf(t, "campaign.lua", stages[len(stages)-1], "tests/shown.txt", blocksOf(page, "text")[0])); with != without+1 {
		t.Errorf("%d tests ran with it, and %d without", with, without)
	}
}

func TestTheTutorialCanBeFollowedInOneSitting(t *testing.T) {
	page := manualPage(t, "tutorial")
	// After each block: a line that the page says to type, and words of its answer.
	typed := [][][2]string{
		{{"east 3", ""}},
		{{"rebuild", "Reloaded."}, {"take spade", "spade"}, {"equip it", "spade"}, {"attack", "toad"}},
		{{"jump well", "nothing that play can reach"}, {"rolls partial", ""}, {"climb", "by falling"}, {"take", "grate key"}, {"vars", "wet = true"}},
		{{"rebuild", "Reloaded."}, {"jump cistern", "drips upward"}},
		{{"rebuild", "Reloaded."}, {"explore", ""}},
		{{"help", "shout"}, {"shuot", `"shout"`}},
		{{"vars", "Reloaded."}},
	}
	stages := campaignsOf(page)[0]
	if len(stages) != len(typed) {
		t.Fatalf("the tutorial has %d steps", len(stages))
	}
	folder := folderWith(t, "campaign.lua", stages[0])
	s := sitAt(t, core.Options{Campaign: folder, Quick: true, Dev: true, Seed: "1"})
	for step, lines := range typed {
		if err := os.WriteFile(filepath.Join(folder, "campaign.lua"), []byte(stages[step]), 0o600); err != nil {
			t.Fatal(err)
		}
		for _, line := range lines {
			turn := s.session.Do(core.Input{Line: line[0]})
			if !strings.Contains(page, "`"+line[0]+"`") || turn.OK == (line[0] == "shuot") || !strings.Contains(saidIn(turn), line[1]) {
				t.Errorf("step %d: %q is not on the page, or is answered with %q", step+1, line[0], saidIn(turn))
			}
		}
	}
	// Its line number depends on where the reader has put the board.
	_, shown, _ := strings.Cut(strings.TrimSpace(blocksOf(page, "text")[0]), ": ")
	problems, _ := core.Check(folderWith(t, "campaign.lua", strings.Replace(stages[1], `creature = "toad"`, `creature = "taod"`, 1)))
	if len(problems) != 1 || problems[0].Message != shown {
		t.Errorf("a misspelt toad gives %v", problems)
	}
}

// shownOn lists a page's indented examples, a line each.
func shownOn(t *testing.T, page string) (lines []string) {
	for _, match := range regexp.MustCompile(`(?m)^    (\S.*)$`).FindAllStringSubmatch(manualPage(t, page), -1) {
		lines = append(lines, match[1])
	}
	return lines
}

func TestTheManualsGoIsInTheExamples(t *testing.T) {
	examples, err := os.ReadFile("example_test.go")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range shownOn(t, "json") {
		if !strings.Contains(line, "| gloam ") && !strings.Contains(string(examples), "\t"+line) {
			t.Errorf("no example has %s", line)
		}
	}
}

func TestTheManualShowsWhatTheGamesSay(t *testing.T) {
	wantLines(t, sitAt(t, core.Options{Campaign: "labyrinth", Quick: true, Seed: "1"}).play("map").Text, shownOn(t, "labyrinth")...)

	race := sitAt(t, core.Options{Campaign: "ratrace"}).turn
	odd := withMaze(t, strings.Replace(classicMaze, "#..@#", "#.B@#", 1))
	warning := strings.Replace(sitAt(t, odd).turn.Text[0], odd.MapFile, "maze.txt", 1)
	wantLines(t, slices.Concat(race.Map, race.Status, []string{warning}), shownOn(t, "ratrace")...)
}

func TestTheManualsStepIsInAJournal(t *testing.T) {
	s := sitAt(t, core.Options{Campaign: release1 + "/campaigns/labyrinth.zip", Quick: true, Seed: "1"})
	s.session.Do(core.Input{Line: "north", Elapsed: 420 * time.Millisecond})
	journal, err := os.ReadFile(frozenFiles(t, s.options.Saves, "profiles/*/campaigns/*/runs/*/journal.jsonl")[0])
	if shown := shownOn(t, "saves"); err != nil || !strings.Contains(string(journal), shown[len(shown)-1]) {
		t.Errorf("the journal is %s: %v", journal, err)
	}
}

func TestTheManualNamesEachFieldOfATurn(t *testing.T) {
	page, turn := manualPage(t, "json")+manualPage(t, "window"), reflect.TypeFor[view.Turn]()
	for field := range turn.Fields() {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "-" && !strings.Contains(page, "`"+name+"`") {
			t.Errorf("it lacks %s", name)
		}
	}
}
