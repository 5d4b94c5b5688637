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
