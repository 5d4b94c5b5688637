package present_test

import (
	"strings"
	"testing"

	"gloam/core/internal/playtest"
	"gloam/core/internal/present"
	"gloam/core/view"
)

const crossing = "#######\n#.#a#.#\n#@....#\n#.###.#\n#b....#\n#######"

func atCrossing(t testing.TB) *playtest.Game {
	return playtest.Start(t, playtest.World(crossing, "", `a = { item = "apple" }, b = { item = "bell" }`)+` item "apple" {} item "bell" {}`)
}

func TestTheSurroundingsAreMessages(t *testing.T) {
	g := atCrossing(t).Game()
	var lines []string
	for _, event := range present.New(g).Look() {
		if event.Text != "" {
			t.Errorf("%q is in words already", event.Text)
		}
		lines = append(lines, g.Words(event.Message))
	}
	const want = "Facing east. A passage runs 1 north; a passage runs 4 east, opening north at 2, north at 4 and south at 4; " +
		"a passage runs 2 south, opening east at 2; wall to the west.\nA bell is 2 south; an apple is 1 north and 2 east."
	if got := strings.Join(lines, "\n"); got != want {
		t.Errorf("got %q", got)
	}
}

// BenchmarkAround is a turn's view with and without the surroundings, which --plain and the window always ask for.
func BenchmarkAround(b *testing.B) {
	presenter := present.New(atCrossing(b).Game())
	for name, detail := range map[string]view.Detail{"with": {Around: true}, "without": {}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				presenter.Fill(new(view.Turn), detail)
			}
		})
	}
}
