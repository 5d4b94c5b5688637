package screen

import (
	"fmt"
	"strings"
	"testing"

	"gloam/cmd/internal/screen/viewtest"
	"gloam/core/view"
)

func TestTheMapStaysWhileABlowIsSignalled(t *testing.T) {
	turn := viewtest.Turn(viewtest.Hall)
	turn.Text, turn.Tones = nil, nil
	for i := range 18 {
		turn.Text = append(turn.Text, fmt.Sprint("Blow number ", i, "."))
	}
	shown := func() string { return everything(painted(Options{Depth: TrueColor}, 80, 24, turn, Controls{})) }
	if text := shown(); strings.Contains(text, " you") || !strings.Contains(text, "number 0.") {
		t.Fatalf("without a threat the text comes first:\n%s", text)
	}
	turn.Threats = []view.Cell{{Row: 1, Col: 1}}
	if text := shown(); !strings.Contains(text, " you") || !strings.Contains(text, "number 17.") || !strings.Contains(text, "log") {
		t.Fatalf("the map, the last line or the way to the rest is missing:\n%s", text)
	}
}

func TestALongLegacyShopFitsTheScreen(t *testing.T) {
	turn := view.Turn{Mode: view.Menu, Pause: view.AtLegacy, Title: "Legacy", Text: []string{"Traits last."}, Prompt: "You have 99 points to spend."}
	for i := 1; i <= 30; i++ {
		turn.Choices = append(turn.Choices, view.Choice{Key: fmt.Sprint(i), Label: fmt.Sprintf("Trait %d (9 points)", i), Detail: fmt.Sprintf("Does thing %d.", i)})
	}
	text := everything(painted(Options{Depth: TrueColor}, 80, 24, turn, Controls{}))
	if strings.Contains(text, "Scroll up") || !strings.Contains(text, "Does thing 9.") || !strings.Contains(text, "30. Trait 30") {
		t.Fatal(text)
	}
}
