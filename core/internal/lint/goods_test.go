package lint_test

import "testing"

func TestGoods(t *testing.T) {
	const shop = `campaign "c" { start = "hall", money = "gold", vars = { gold = 0 } } board "hall" { contents = "p" } `
	expect(t,
		has(shop+`item "a" { price = 1 } creature "p" { stock = "a" }`),
		has(`board "hall" { contents = "p" } item "a" { price = 1 } creature "p" { stock = "a" }`, `1: the creature "p" trades, so the campaign needs money`),
		has(shop+`item "a" {} creature "p" { stock = "a" }`, `1: warning: the item "a" has no price`),
		has(shop+`item "a" { price = 1, fixed = true } creature "p" { stock = "a" }`, `1: "p" sells "a", which is fixed`),
		has(shop+`item "a" {} creature "p" { stock = "a", prices = { a = -1 } }`, `1: the price of "a" cannot be -1`),
		has(shop+`item "a" { type = "weapon", price = 1 } creature "p" { stock = "a", buys = "weapons" }`, `1: warning: "p" buys "weapons", which is no item's type or id`),
		has(shop+`item "a" { price = 1 } creature "p" { stock = "a", pays = 120 }`, `1: warning: "p" pays more than it charges`),
		has(shop+`creature "p" { on_buy = "Ta." }`, `1: warning: the creature "p" needs stock or buys`),
		has(shop+`creature "p" { talk = { go = "e" } } event "e" { trades = true }`, `1: warning: this step trades, but no creature`),
		has(`campaign "c" { start = "hall", money = "gold", vars = { gold = "none" } }`, `1: the money "gold" must start as a number`),
		has(`campaign "c" { start = "hall", shuffle_looks = true }`, `1: warning: shuffle_looks does nothing`),
		has(`board "hall" { contents = { "a", "b" } } item "a" { unknown = "odd" } item "b" { unknown = "odd" }`, `1: warning: the items "a" and "b" both look "odd"`),
		has(`board "hall" { contents = "a" } item "a" { unknown = "" }`, `1: unknown needs a word`),
		has(`board "hall" { contents = "pit" } event "pit" { trap = true, hurt = 1 }`, `1: warning: the trap "pit" is in a room`),
		has(`campaign "c" { start = "hall", walker = { hp = 5 } }`, `1: walker is for a campaign with party = "solo"`),
		has(`campaign "c" { start = "hall", party = "solo", walker = { skills = "smash" } }`, `1: warning: the walker can never pay for the skill "smash"`),
	)
}
