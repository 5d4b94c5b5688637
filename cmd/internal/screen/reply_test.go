package screen

import (
	"regexp"
	"testing"

	"gloam/cmd/internal/screen/viewtest"
	"gloam/cmd/internal/words"
	"gloam/core/view"
)

func TestAReplyGoesAboveTheHeadingAndNoHeadingLeavesNoRule(t *testing.T) {
	headed := view.Turn{OK: true, Mode: view.Event, Title: "Porch", TitleAt: 1, Text: []string{"She nods.", "It rains."}}
	bare := view.Turn{OK: true, Mode: view.Event, Text: headed.Text}
	for order, turn := range map[string]view.Turn{`^\s*She nods\.\s+Porch[ ─]*\s+It rains\.`: headed, `^\s*She nods\.\s+It rains\.`: bare} {
		narrator := Narrator{Say: words.From(viewtest.Words())}
		for _, shown := range []string{everything(painted(Options{Depth: TrueColor}, 80, 24, turn, Controls{})), string(narrator.Append(nil, &turn))} {
			if !regexp.MustCompile(order).MatchString(shown) {
				t.Errorf("want %s in:\n%s", order, shown)
			}
		}
	}
}
