package web

import (
	"net/http/httptest"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"gloam/cmd/internal/history"
	"gloam/core"
	"gloam/core/view"
)

func TestPageShowsNamesAndCampaignTextAsText(t *testing.T) {
	const name = `<b>&"`
	p := playInBrowser(t, core.Options{Campaign: cellar, Seed: "1"})
	p.sees("h1", "<i>Cellar</i>")
	p.press(kb.Enter)
	p.press(name + kb.Enter)
	for p.state().Turn.Mode != view.Explore {
		p.press(kb.Enter)
	}
	p.sees("#party h3", name)
	p.sees("#story", "<img src=x onerror=alert(1)>")
	p.await(`%s.has(0xffff00ff)`, colours("board"))
	p.click(`#nearby [value="take"]`)
	p.sees("#inventory", "<u>urn</u>")
	p.clickCell(1, 4)
	p.sees(".choice", "Knock <em>twice</em>")
	p.sees(".choice[aria-disabled]", "It is barred")
	p.sees(".choice[aria-disabled]", "<u>urn</u>: of no plain use, weight 1")
	p.sees(".choice.leaves", "Force it")
	p.sees(`#picture img[alt="a dot"]`, "")
	p.await(`!document.querySelector("h1 i, #story b, h3 b, u, em, main script, [onerror]")`)
}

func TestPageLosesAndRepeatsNothingAcrossReloadsAndTabs(t *testing.T) {
	first := playInBrowser(t, core.Options{Campaign: cellar, Quick: true, Seed: "1"})
	first.press(kb.Escape + "ddd")
	first.press("1:half a li")
	first.do(chromedp.Reload())
	first.sees("#story", "A hatch, marked <script>.")
	first.sees("#story", "Something knocks back.")
	first.await(`line.value === "half a li"`)
	if sequence := first.state().Sequence; sequence != 4 {
		t.Errorf("four keys were %d moves", sequence)
	}

	second := first.openTab()
	second.sees(".choice", "Run")
	second.press(kb.ArrowDown + kb.Enter)
	first.sees("#story", "You run.")
	first.pick("legacy")
	second.sees("h1", "Legacy")
	second.pick("lucky")
	first.sees("#story", "Lucky is yours.")
	first.click(`#menu [value="fame"]`)
	second.sees("#page", second.state().Turn.Text[0])

	second.stop()
	first.sees("#gone", "Gloam has closed")
}

func TestPageSaysSoWhenTheProgramDiesAndKeepsTheLine(t *testing.T) {
	// Unlike Run, this server can go without a word.
	server := httptest.NewServer(routes(newWindow(serveCellar(t).session, history.Load(""))))
	die := func() { _ = server.Config.Close() }
	defer die()
	p := (&served{t: t, address: server.URL + "/"}).openTab()
	p.press("look")
	die()
	p.sees("#gone", "the program has gone")
	p.await(`main.inert && line.value === "look"`)
}

func TestPageRecallsAndCompletesLines(t *testing.T) {
	p := playInBrowser(t, core.Options{Campaign: cellar, Quick: true, Seed: "1"})
	p.press("invent" + kb.Tab)
	p.await(`line.value.trim() === "inventory"`)
	p.press(kb.Enter)
	p.press("east" + kb.Enter)
	p.do(chromedp.Reload())
	p.press(kb.ArrowUp + kb.ArrowUp + kb.ArrowDown + kb.Enter)
	p.press(kb.Escape + "s")
	if pos := p.state().Turn.Pos; pos.Row != 2 || pos.Col != 3 {
		t.Errorf("east, east again and the key s led to %v", pos)
	}
	p.do(chromedp.EmulateViewport(1100, 300))
	p.press("?")
	p.sees("#page pre", "explore")
	const scrolled = `document.getElementById("page").scrollTop`
	before := evaluate[float64](p, scrolled)
	p.press(kb.PageDown)
	p.await(`%s > %v`, scrolled, before)
	p.press(kb.Escape)
	p.sees("#view", "")
}

func TestPagePlaysPuzzlesThatATeacherSets(t *testing.T) {
	p := playInBrowser(t, core.Options{Campaign: "puzzles", Seed: "1"})
	p.click(`[name="options"]`)
	p.sees("#fields select", "Matching shapes")
	p.sees("#fields span", "largest number")
	p.press("Match")
	p.click(`#fields [name="size"]`)
	p.press("7" + kb.Enter)
	p.await(`!options.open && document.querySelectorAll(".choice img").length > 1 && [...document.images].every((image) => image.naturalWidth)`)
}

func TestPageTurnsThePartyByADrag(t *testing.T) {
	p := playInBrowser(t, core.Options{Campaign: "labyrinth", Seed: "1", Quick: true})
	start := *p.state().Turn.Pos
	// Half the window's width is a quarter turn.
	p.do(chromedp.DragAndDropXY(200, 200, 200+float64(desktop.width)/2, 200, 4))
	facings := []string{"north", "east", "south", "west", "north"}
	if facing := p.state().Turn.Pos.Facing; facing != facings[slices.Index(facings, start.Facing)+1] {
		t.Errorf("a drag to the right turned from %s to %s", start.Facing, facing)
	}
}
