package web

import (
	"testing"

	"gloam/core"
)

func TestSecretsAreGuessedAndLevelsPickedByClicks(t *testing.T) {
	p := playInBrowser(t, core.Options{Campaign: "lamplighters", Seed: "1", Quick: true, Dev: true})
	p.enter(`lua g.leader:tell(g.leader:secret("failing"), "{member} looks <b>shifty</b>.")`)
	p.click(`#party button[value="chat"]`)
	p.await(`document.querySelector("#story").innerText.includes("talk to")`)
	p.click(`#party button[value="guess"][data-thing$=" failing"]`)
	p.sees("#entries", "looks <b>shifty</b>.")
	p.click(`#entries button[data-thing$=" homesick"]`)
	p.sees("#party", "homesick (in pencil)")
	p.enter("lua g.leader:apply { xp = 20 }")
	p.sees("#prompt", "gain?")
	p.resize(phone)
	p.fits()
	p.click(`#question button[name="choice"]`)
	p.sees("#story", "has the knack")
}
