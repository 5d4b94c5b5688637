package rules_test

import (
	"strings"
	"testing"

	"gloam/core/internal/playtest"
	"gloam/core/view"
)

const firstDraft = `
campaign "test" { start = "hall", vars = { gold = 0 } }
board "hall" { map = "#####\n#@r?#\n#####", legend = { ["@"] = { start = true }, r = { item = "rope" }, ["?"] = { event = "well" } } }
item "rope" {}
creature "eel" { hp = 1, damage = 1 }
event "well" {
  "A well.", choice "down" { "Go down", add = { gold = 3 }, go = ".bottom" },
  step "bottom" { "Wet.", choice "up" { "Go up" }, choice "poke" { "Poke", fight = { "eel", won = "Supper." } } },
}`

func inTheWell(t *testing.T, edits ...string) (*playtest.Game, error) {
	g := playtest.Saved(t, firstDraft).Play("e", "e", "down")
	return g, g.Edit(strings.NewReplacer(edits...).Replace(firstDraft))
}

func TestNewTextChoicesAndVariablesNeedNothing(t *testing.T) {
	g, err := inTheWell(t, `"Wet.",`, `"Damp, with {fish}.", choice "swim" { "Swim" },`, "gold = 0", "gold = 0, fish = 2")
	equal(t, "the error", err, nil)
	equal(t, "the choices", choiceIDs(g.Says("Damp, with 2.").Turn), "swim up poke ")
	g.Refuses("undo", "undo").Play("up").Holds("g.vars.gold == 3")
}

func TestWasCoversRenames(t *testing.T) {
	g, err := inTheWell(t,
		`item "rope" {`, `item "cord" { was = "rope"`, `item = "rope"`, `item = "cord"`,
		`start = "hall"`, `start = "yard", renamed_vars = { coins = "gold" }`, `board "hall" {`, `board "yard" { was = "hall",`, "gold =", "coins =",
		`event "well" {`, `event "shaft" { was = "well",`, `event = "well"`, `event = "shaft"`,
		`step "bottom" {`, `step "floor" { was = "bottom",`, ".bottom", ".floor")
	equal(t, "the error", err, nil)
	g.Says("Wet.").Holds(`g:has("cord") and g.board.id == "yard" and g.vars.coins == 3`)
}

func TestAFightSurvivesARenameOfItsChoice(t *testing.T) {
	g := playtest.Saved(t, firstDraft).Play("e", "e", "down", "poke")
	equal(t, "the error", g.Edit(strings.Replace(firstDraft, `choice "poke" {`, `choice "prod" { was = "poke",`, 1)), nil)
	for len(g.Turn.Things) > 0 {
		g.Play("attack")
	}
	g.Says("Supper.")
}

func TestAMigrationRunsOnce(t *testing.T) {
	edited := strings.ReplaceAll(firstDraft, "gold =", "pence =") +
		`migration "decimal" { "Money is changed.", run = function(g) g.vars.pence, g.vars.gold = g.vars.pence + g.vars.gold * 100, nil end }`
	g := playtest.Saved(t, firstDraft).Play("e", "e", "down")
	equal(t, "the error", g.Edit(edited), nil)
	equal(t, "the error", g.Says("Money is changed.").Edit(edited+"\n-- edited again"), nil)
	g.Omits("Money is changed.").Holds("g.vars.pence == 300").Play("new").Omits("Money is changed.")
}

func TestARemovedStepOffersTheStateBeforeItsEvent(t *testing.T) {
	g, err := inTheWell(t, `step "bottom"`, `step "other"`, ".bottom", ".other")
	equal(t, "the error", err, nil)
	equal(t, "the pause", g.Says(`the step "bottom"`).Turn.Pause, view.AtConfirm)
	g.Play("yes").At(1, 3).Holds("g.vars.gold == 0").Play("here").Says("A well.")
}

func TestAnythingElseUnknownIsRefusedByName(t *testing.T) {
	for name, edit := range map[string][]string{`the item "rope"`: {`"rope"`, `"cord"`}, `the variable "gold"`: {"gold =", "coins ="}} {
		g, err := inTheWell(t, edit...)
		if err == nil || !strings.Contains(err.Error(), name) {
			t.Fatalf("the error is %v, want it to name %s", err, name)
		}
		equal(t, "the error once the edit is undone", g.Edit(firstDraft), nil)
		g.Says("Wet.")
	}
}

func TestNewGatesAndStatsReachAnOlderSave(t *testing.T) {
	g, err := inTheWell(t, `#@r?#`, `#@r?>`, `r = {`, `[">"] = { gate = "yard" }, r = {`, `item "rope" {}`, `item "rope" {} stat "poise" {} board "yard" { generate = "plain" }`)
	equal(t, "the error", err, nil)
	g.Play("up", "e").Holds(`g.board.id == "yard" and g.leader:stat("poise") == 10`)
}

func TestAnotherKindOfPartyOrBoardIsRefused(t *testing.T) {
	for reason, edit := range map[string][]string{
		"kind of party":    {`start = "hall"`, `start = "hall", party = "solo"`},
		"its earlier form": {`board "hall" {`, `board "hall" {} board "spare" {`},
	} {
		if _, err := inTheWell(t, edit...); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("the error is %v, want %q", err, reason)
		}
	}
}
