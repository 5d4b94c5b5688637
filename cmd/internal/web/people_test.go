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

func TestASecretIsGuessedOnAPhone(t *testing.T) {
	p := playInBrowser(t, core.Options{Campaign: "lamplighters", Seed: "1", Quick: true, Dev: true})
	p.enter(`lua g.leader:tell(g.leader:secret("failing"), "{member} looks shifty.")`)
	p.resize(phone)
	p.click("#vitals button")
	p.click(`#party button[value="guess"][data-thing$=" failing"]`)
	p.seesWhole("#entries *", "looks shifty.")
	p.look("phone-guess")
	p.click(`#entries button[data-thing$=" vain"]`)
	p.sees("#party", "vain (in pencil)")
	p.fits()
}
