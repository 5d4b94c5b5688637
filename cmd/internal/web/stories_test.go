package web

import (
	"path/filepath"
	"testing"

	"gloam/core"
)

func TestAStoryIsClickedThroughWithoutHeadingsOrFame(t *testing.T) {
	p := playInBrowser(t, core.Options{Campaign: filepath.FromSlash("../../../docs/examples/night_train"), Seed: "1"})
	for _, id := range []string{"smile", "hand_them_over", "delay", "look_out_of_the_window", "say_that_you_are_tired", "run", "back"} {
		p.pick(id)
	}
	p.pick("forward")
	p.sees("#story", "That leaves the window.")
	p.await(`document.querySelector("#story").innerText.includes("stands at the border")`)
	p.await(`!document.querySelector("#story .heading") && !/Hub|Roof|Chronicle|Hall of Fame/.test(document.querySelector("#scroll").innerText)`)
}

func TestAReplyStandsBeforeTheNextHeading(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "quiz")
	if err := core.NewFromTemplate(folder, "quiz"); err != nil {
		t.Fatal(err)
	}
	p := playInBrowser(t, core.Options{Campaign: folder, Seed: "1"})
	p.pick("venus")
	p.await(`/Mercury\.\s+Question 2 of 4\s+How many/i.test(document.querySelector("#story").innerText)`)
}
