package session_test

import (
	"slices"
	"strings"
	"testing"

	"gloam/core/internal/playtest"
	"gloam/core/view"
)

var twoSkills = playtest.World("####\n#@a#\n####", `on_start = function(g) g.display.odds = true end`, `a = { event = "wall" },`) + `
skill "scramble" { stats = { "strength", "dexterity" } }
skill "strain" { stats = { "strength", "endurance" }, cost = { health = 1 }, grants = { health = 3 }, use = "Oof." }
race "plain" {}  calling "plain" { skills = { "scramble", "strain" } }
event "wall" { choice "over" { "Over", check = { "strength", "dexterity" }, success = "Up.", fail = "Down." } }`

func TestWhoTriesNamesTheSkillWhoseOddsItShows(t *testing.T) {
	game := playtest.Start(t, twoSkills).Play("lua g:join()")
	stats := game.State().Party[0].Stats
	stats["strength"], stats["dexterity"], stats["endurance"] = 10, 2, 18
	member := game.Play(`lua g.leader:apply { reveal = { "strength", "dexterity", "endurance" } }`, "e", "over").Turn.Choices[0]
	skills := game.Play("1").Turn.Choices
	usual := skills[slices.IndexFunc(skills, func(c view.Choice) bool { return c.Default })]
	if !strings.Contains(member.Detail, "strain") || usual.ID != "strain" || *usual.Odds != *member.Odds {
		t.Errorf("the member shows %q at %v, and Enter takes %s at %v", member.Detail, member.Odds, usual.ID, usual.Odds)
	}
}

func TestHealthIsNotSpentInSilence(t *testing.T) {
	const said = "spends 1 health on strain."
	playtest.Start(t, twoSkills).Play("use strain").Says(said).Play("e", "over", "strain").Says(said)
}
