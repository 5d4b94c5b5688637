package web

import (
	"path/filepath"
	"testing"

	"gloam/core"
)

func TestTradingAndTrapsByClicksOnAPhone(t *testing.T) {
	p := playInBrowser(t, core.Options{Campaign: filepath.FromSlash("../../../docs/examples/roguelike"), Seed: "3", Dev: true})
	p.resize(phone)
	p.enter("give garnet")
	p.clickCell(5, 1)
	p.sees("#story", "I buy stones")
	p.fits()
	p.pick("sell_something")
	p.pick("sell_garnet")
	p.sees("#story", "You sell a garnet for 8 gold pieces.")
	p.pick("buy_something")
	p.pick("buy_jerkin")
	p.sees("#story", "You get a leather jerkin.")
	p.fits()
	p.pick("leave")
	p.enter("lua g:move_to(2, 7)")
	p.order("scan")
	p.resize(desktop)
	p.click(`button[value="disarm"]`)
	p.await(`/disarm the dart trap|nowhere with the dart trap|fumble/.test(document.querySelector("#story").innerText)`)
}

func TestTheLongestMenuOfTheDefaultCampaignFitsAPhone(t *testing.T) {
	p := playInBrowser(t, core.Options{Campaign: "lamplighters", Seed: "1", Quick: true, Dev: true})
	p.resize(phone)
	p.enter(`lua g:give("pendulum"); g:spawn("eel_wife", g.row, g.col)`)
	p.enter("buy")
	p.fits()
	p.pick("buy_gin")
	p.sees("#story", "You get a nip of gin.")
}
