package lint_test

import "testing"

func TestPeople(t *testing.T) {
	const hall, pair = ` board "hall" {} `, ` quirk "a" { secret = "gift" } quirk "b" { secret = "gift" } `
	expect(t,
		has(`campaign "c" { start = "hall", trials = true, picks = 3 }`+hall+pair+`quirk "k" {} calling "x" { knacks = "k" }`),
		has(`campaign "c" { start = "hall", party = "solo", trials = true }`+hall, `1: warning: trials and picks are for a campaign with a full party`),
		has(hall+`quirk "a" { secret = "gift" }`, `1: warning: "a" is the only secret of the kind "gift"`),
		has(hall+pair+`quirk "c" { secret = "gift", chance = 5 }`, `1: the secret "c" is dealt`),
		has(hall+`quirk "k" {} race "x" { knacks = "k" }`, `1: warning: these knacks are never offered`),
		has(`campaign "c" { start = "hall", picks = 3 }`+hall+pair+`calling "x" { knacks = "a" }`, `1: "a" is a secret, so it cannot be a knack`),
		has(hall+`stat "wit" { evidence = { high = "shone" } }`, `1: warning: the evidence of "wit" is never given`),
	)
}
