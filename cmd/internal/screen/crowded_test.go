package screen

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"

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

// readPages returns what a terminal shows on each page of a turn, none of which may scroll.
func readPages(t *testing.T, width, height int, turn view.Turn) (pages []string) {
	t.Helper()
	s := newScreen(Options{Depth: TrueColor}, width, height, turn)
	terminal := vt.NewEmulator(width, height)
	for more := true; more; more = s.TurnPage(1) && s.page > 0 {
		if feed(terminal, s.Paint(nil, Controls{})); strings.Contains(terminal.String(), "Scroll up") {
			t.Fatalf("at %dx%d it scrolls:\n%s", width, height, terminal)
		}
		pages = append(pages, strings.Join(strings.Fields(terminal.String()), " "))
	}
	return pages
}

// expectOnPages checks that some texts are on every page, and that each of some others is whole on one.
func expectOnPages(t *testing.T, pages, always, once []string) {
	t.Helper()
	for i, text := range slices.Concat(always, once) {
		holding := len(slices.DeleteFunc(slices.Clone(pages), func(page string) bool { return !strings.Contains(page, text) }))
		if i < len(always) && holding != len(pages) || i >= len(always) && holding != 1 {
			t.Fatalf("%q is on %d of the pages:\n%s", text, holding, strings.Join(pages, "\n"))
		}
	}
}

func TestALongLegacyShopShowsEveryDescriptionWhole(t *testing.T) {
	turn := view.Turn{Mode: view.Menu, Pause: view.AtLegacy, Title: "Legacy", Text: []string{"Traits last."}, Prompt: "You have 99 points to spend."}
	var offers []string
	for i := 1; i <= 30; i++ {
		choice := view.Choice{Key: fmt.Sprint(i), Label: fmt.Sprintf("Trait %d (9 points)", i), Detail: "Does" + strings.Repeat(" good", i) + "."}
		turn.Choices, offers = append(turn.Choices, choice), append(offers, choice.Key+". "+choice.Label+" "+choice.Detail)
	}
	turn.Choices = append(turn.Choices, view.Choice{Key: "31", Label: "Begin the run", Default: true})
	for _, size := range [][2]int{{80, 24}, {40, 16}, {120, 30}, {200, 80}} {
		expectOnPages(t, readPages(t, size[0], size[1], turn), []string{"Legacy", "31. Begin the run", "99 points"}, offers)
	}
}

func TestTheEndOfARunStartsAtItsTopAndLosesNothing(t *testing.T) {
	party, race := viewtest.Turn(viewtest.Hall), raceTurn()
	party.Show, party.Choices = view.Show{}, titleTurn().Choices
	for stays, turn := range map[string]view.Turn{"2. Quit": party, "#.###.#": race} {
		turn.Mode, turn.Text, turn.Tones = view.Ended, nil, nil
		for i := range 20 {
			turn.Text = append(turn.Text, fmt.Sprintf("Part %d of the end%s.", i, strings.Repeat(" and on", i)))
			pages := readPages(t, 80, 24, turn)
			expectOnPages(t, pages, []string{stays}, turn.Text)
			expectOnPages(t, pages[:1], turn.Text[:1], nil)
			expectOnPages(t, pages[len(pages)-1:], turn.Status[len(turn.Status)-1:], nil)
		}
	}
}
