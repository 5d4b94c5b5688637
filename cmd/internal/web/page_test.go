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
	p.click(`#nearby [title^="take"]`)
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
	first.press("ddd")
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
	second.sees("#story article:last-child", second.state().Turn.Text[0])

	second.stop()
	first.sees("#gone", "Gloam has closed")
}

func TestPageSaysSoWhenTheProgramDiesAndKeepsTheLine(t *testing.T) {
	// Unlike Run, this server can go without a word.
	server := httptest.NewServer(routes(newTable(serveCellar(t).session), history.Load("")))
	die := func() { _ = server.Config.Close() }
	defer die()
	p := (&served{t: t, address: server.URL + "/"}).openTab()
	p.press(":look")
	die()
	p.sees("#gone", "the program has gone")
	p.await(`main.inert && line.value === "look"`)
}

func TestPageRecallsAndCompletesLines(t *testing.T) {
	p := playInBrowser(t, core.Options{Campaign: cellar, Quick: true, Seed: "1"})
	p.press(kb.Escape + "invent" + kb.Tab)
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
	p.sees("#story pre", "explore")
	// The page scrolls to the start of what is new once its layout has settled, which takes a frame.
	p.do(chromedp.Evaluate[chromedp.Void](`new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`, chromedp.EvalAwaitPromise))
	const scrolled = `document.getElementById("scroll").scrollTop`
	before := evaluate[float64](p, scrolled)
	p.press(kb.PageDown)
	p.await(`%s > %v`, scrolled, before)
	p.press(kb.Escape)
	p.sees("#view", "")
}

func TestPagePlaysTheLamplighters(t *testing.T) {
	p := playInBrowser(t, core.Options{Campaign: "lamplighters", Seed: "2"})
	p.pick("ready")
	p.awaitPicture("view")
	p.awaitPicture("board")
	start := p.state().Turn
	p.sees("#party", start.Party[0].Name)
	p.click(`#party [value^="lead "]`)
	p.sees("#party article:first-of-type", start.Party[1].Name)
	p.fitsNarrowWindow()

	// Whatever the first event is, it must survive a reload, and then be played out by clicks.
	for presses := 0; len(p.state().Turn.Choices) == 0; presses++ {
		if presses == 40 {
			t.Fatal("exploring and fighting led to no event")
		}
		if slices.ContainsFunc(p.state().Turn.Things, func(thing view.Thing) bool { return thing.Hostile }) {
			p.press("f")
		} else {
			p.press("o")
		}
	}
	before := p.state()
	p.do(chromedp.Reload())
	p.sees("h1", before.Turn.Title)
	p.await(`document.querySelectorAll(".choice").length === %d`, len(before.Turn.Choices))
	clicks := 0
	for ; clicks < 4 && len(p.state().Turn.Choices) > 0; clicks++ {
		p.click(".choice:not([aria-disabled])")
	}
	if after := p.state(); after.Sequence != before.Sequence+clicks || !after.Turn.OK {
		t.Errorf("%d clicks were %d moves, and the last said %q", clicks, after.Sequence-before.Sequence, after.Turn.Text)
	}
}

func TestPagePlaysTheRatRace(t *testing.T) {
	p := playInBrowser(t, core.Options{Title: true})
	p.pick("ratrace")
	for len(p.state().Turn.Choices) > 0 {
		p.press(kb.Enter)
	}
	p.press("ssslkkkj")
	p.sees("#status", "J at (4, 1) ate 1 sprouts.")
	p.sees("#status", "P at (4, 4) ate 1 sprouts.")
	p.awaitPicture("board")
	p.fitsNarrowWindow()
	p.press("wdd")
	if ending := p.state().Turn.Ending; ending != "jen_wins" {
		t.Errorf("the ending is %q", ending)
	}
	p.click(`#menu [value="quit"]`)
	p.sees("#gone", "Gloam has closed")
	<-p.done
}

func TestPagePlaysTheLabyrinth(t *testing.T) {
	p := playInBrowser(t, core.Options{Campaign: "labyrinth", Seed: "1"})
	p.pick("easy")
	p.await(`view.clientWidth === innerWidth && !clock.hidden`)
	p.awaitPicture("view")
	start := *p.state().Turn.Pos
	p.press("w")
	if pos := p.state().Turn.Pos; *pos == start || pos.Facing != start.Facing {
		t.Errorf("w went from %v to %v", start, pos)
	}
	// Half the window's width is a quarter turn.
	p.do(chromedp.DragAndDropXY(200, 200, 750, 200, 4))
	facings := []string{"north", "east", "south", "west", "north"}
	if facing := p.state().Turn.Pos.Facing; facing != facings[slices.Index(facings, start.Facing)+1] {
		t.Errorf("a drag to the right turned from %s to %s", start.Facing, facing)
	}
	p.fitsNarrowWindow()
	p.press("m")
	p.sees("#status", "Looks left: 9")
	p.press("p")
	if clock := p.state().Turn.Clock; clock.Running || clock.Milliseconds == 0 {
		t.Errorf("the paused clock is %+v", clock)
	}
}

func TestPagePlaysPuzzlesThatATeacherSets(t *testing.T) {
	p := playInBrowser(t, core.Options{Campaign: "puzzles", Seed: "1"})
	p.pick("sums")
	p.press("123456" + kb.Enter)
	if round := p.state().Turn.Round; round == nil || round.Correct {
		t.Errorf("a wrong sum was marked %+v", round)
	}
	p.click(`[name="options"]`)
	p.press("shape")
	p.click(`#fields [name="size"]`)
	p.press("7" + kb.Enter)
	p.await(`!options.open && document.querySelectorAll(".choice img").length > 1 && [...document.images].every((image) => image.naturalWidth)`)
	p.fitsNarrowWindow()
	p.click(`.choice[value="B"]`)
	if p.state().Turn.Round == nil {
		t.Error("a click on a picture was not marked")
	}
}
