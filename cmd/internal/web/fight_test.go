package web

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"gloam/cmd/internal/screen/viewtest"
	"gloam/core/view"
)

func (p *tab) roundSays(words ...string) {
	p.t.Helper()
	turn := p.state().Turn
	for _, wanted := range words {
		if !strings.Contains(strings.Join(turn.Text, " "), wanted) || turn.Turn != 1 {
			p.t.Errorf("turn %d does not say %q: %q", turn.Turn, wanted, turn.Text)
		}
	}
}

func TestOrdersAreGivenByClicks(t *testing.T) {
	for _, window := range []size{desktop, phone} {
		p := playInBrowser(t, viewtest.Arena)
		p.resize(window)
		p.seesWhole(".enemy", "blind heron 2")
		p.sees(".enemy", "! scalds everyone for")
		p.sees(".friend", "takes")

		p.click(`.friend[data-member="flo"]`)
		p.pick("guard")
		p.click(`.friend[name="choice"][value="2"]`)
		p.sees(".friend .order", "guard Gert")

		p.click(`.friend[data-member="percival"]`)
		if window == desktop {
			p.fits()
		}
		choices := p.state().Turn.Choices
		p.pick(choices[slices.IndexFunc(choices, func(c view.Choice) bool { return strings.HasPrefix(c.Label, "throw") })].ID)
		p.clickCell(3, 8)
		p.sees(".friend .order", "throw flask of oil at 1 north and 2 east")

		p.clickCell(5, 5)
		p.click("#actions .primary")
		p.roundSays("Flo covers Gert", "Percival throws")
		if turn := p.state().Turn; turn.Pos.Row != 4 || turn.Pos.Col != 6 {
			t.Errorf("a click on the floor took the party from its orders, to %+v", turn.Pos)
		}
	}
}

func TestOrdersAreGivenByKeys(t *testing.T) {
	p := playInBrowser(t, viewtest.Arena)
	p.press(kb.Escape)
	for _, key := range "32253" {
		p.press(string(key))
	}
	p.sees(".friend .order", "back")
	p.press("f")
	p.roundSays("Flo covers Gert", "Ada goes to the back")
}
