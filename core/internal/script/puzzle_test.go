package script_test

import (
	"fmt"
	"testing"

	"gloam/core/internal/playtest"
)

func quiz(t *testing.T, api int, kind, round, more string) *playtest.Game {
	return playtest.Start(t, fmt.Sprintf(`campaign "quiz" { api = %d, start = "e", party = false }
event "e" { "Ready?", choice "go" { "Go", puzzle = "q" } }
puzzle "q" { answer = %q, round = function() return { text = "Which?", %s } end, failed = "It was {solution}.", %s }`, api, kind, round, more))
}

func TestABagMayBeAList(t *testing.T) {
	const bag = `targets = { { "a", "b", "a", 7 } }`
	quiz(t, 1, "bag", bag, "").Play("go", "b 7 a a").Says("Right.")
	quiz(t, 2, "bag", bag, "").Play("go", "a, b, a and 7").Says("It was a b a 7.")
	quiz(t, 2, "bag", bag+`, solution = { 7, "a", "a", "b" }`, "").Play("go", "x").Says("It was 7 a a b.")
	quiz(t, 2, "bag", `targets = { "a b" }`, `judge = function() return { value = { "b", "a" } } end`).Play("go", "x").Says("Right.")
}

func TestATableAsATargetIsReadOrRefused(t *testing.T) {
	quiz(t, 2, "mcq", `options = { { text = "arch" }, { text = "ford" } }, targets = { { text = "ford" } }`, "").Play("go").Says("Which?")
	quiz(t, 1, "bag", `targets = { { a = 2 } }`, "").Try("go").Says("campaign.lua:3:", `a table with the key "a"`)
	const list = `targets = { { "a", "b" } }`
	quiz(t, 2, "string", list, "").Try("go").Says("campaign.lua:3:", "only a bag's target can be a list")
	old := quiz(t, 1, "string", list, "").Play("go")
	old.Play("a and b").Says("Right.")
}
