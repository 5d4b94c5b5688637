package core_test

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gloam/core"
)

func TestEveryTemplateChecksAndPasses(t *testing.T) {
	for _, template := range core.Templates() {
		folder := filepath.Join(t.TempDir(), "fresh start")
		if err := core.NewFromTemplate(folder, template); err != nil {
			t.Fatal(err)
		}
		if tests := requireSound(t, folder); tests < 2 {
			t.Errorf("the template %s has %d tests", template, tests)
		}
	}
}

func TestAnUnknownTemplateMakesNothing(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "tale")
	err := core.NewFromTemplate(folder, "stroy")
	if _, absent := os.Stat(folder); err == nil || absent == nil || !strings.Contains(err.Error(), `did you mean "story"?`) {
		t.Errorf("got %v, and the folder: %v", err, absent)
	}
}

func TestTheMapInTheDocsIsTheOneThatIsDrawn(t *testing.T) {
	shown, _ := os.ReadFile("../docs/images/night_train.svg")
	// Processors may round a coordinate differently.
	exact := regexp.MustCompile(`[-\d\r]`)
	if drawn, err := core.DrawMap("../docs/examples/night_train"); err != nil || !bytes.Equal(exact.ReplaceAll(drawn, nil), exact.ReplaceAll(shown, nil)) {
		t.Errorf("draw it again with gloam check --map (%v)", err)
	}
}

func TestTheNightTrainStaysShort(t *testing.T) {
	source, err := os.ReadFile("../docs/examples/night_train/campaign.lua")
	if size := len(strings.ReplaceAll(string(source), "\r", "")); err != nil || size > 2800 {
		t.Errorf("it takes %d bytes (%v)", size, err)
	}
}

func TestAStorySpeaksOfChoicesAndNotOfTurns(t *testing.T) {
	s := sitAt(t, core.Options{Campaign: filepath.FromSlash("../docs/examples/night_train")})
	s.play("smile", "hand")
	if said := saidIn(s.play("undo")); !strings.HasPrefix(said, "Undone.\n") {
		t.Errorf("undo says %q", said)
	}
	wantWords(t, s.play("rules").Text, "pick one of the choices")
	s.play("save here")
	wantWords(t, s.play("load here").Text, "The story goes on where you left it.")
	if said := saidIn(s.play("help")); !strings.Contains(said, "undo") || regexp.MustCompile(`map|tick|inventory|cancel|question`).MatchString(said) {
		t.Errorf("help says %q", said)
	}
}

func TestALoneGamesTitleScreenHasItsOwnPages(t *testing.T) {
	for settings, rules := range map[string]string{``: "pick one of the choices", `rules = "Choose well."`: "Choose well.", `rules = "{coins} left."`: "pick one of the choices"} {
		s := sitAt(t, core.Options{Alone: true, Campaign: folderWith(t, "campaign.lua", `campaign "c" { api = 2, party = false, fame = false, vars = { coins = 1 },
  credits = "Told by the ferryman.", `+settings+` } event "a" { choice { "Go", ending = "e" } } ending "e" {}`)})
		for _, choice := range s.play("title").Choices {
			if choice.ID == "fame" || strings.Contains(choice.Detail, "turn") {
				t.Errorf("it offers %+v", choice)
			}
		}
		wantWords(t, s.play("rules").Text, rules)
		wantWords(t, s.play("credits").Text, "Told by the ferryman.")
	}
}

func TestHabitsFromInkAreToldWhatToWrite(t *testing.T) {
	for fields, want := range map[string]string{
		`"One.", "Two.", choice { "Go" }`:    "one [[long string]]",
		`choice { "Ask", choice { "Why" } }`: `put it in a step`,
		`choice { "Go" }, choice { "Go" }`:   "named after its label",
		`choice { "Go", divert = "a" }`:      "go names the event or step",
		`choice { "Go", sticky = true }`:     "unless once = true",
	} {
		problems, err := core.Check(folderWith(t, "campaign.lua", `campaign "c" {} event "a" { `+fields+` }`))
		if err != nil || len(problems) != 1 || !strings.Contains(problems[0].Message, want) {
			t.Errorf("%s: %v, %v", fields, problems, err)
		}
	}
}

func TestAPriceOfOneIsSingular(t *testing.T) {
	s := sitAt(t, core.Options{Campaign: folderWith(t, "campaign.lua", `campaign "c" { party = false, vars = { gold_coins = 5 } }
event "a" { choice { "Look", cost = { gold_coins = 1 } }, choice { "Buy", cost = { gold_coins = 2 } } }`)})
	wantLines(t, []string{s.turn.Choices[0].Detail, s.turn.Choices[1].Detail}, "costs 1 gold coin", "costs 2 gold coins")
}
