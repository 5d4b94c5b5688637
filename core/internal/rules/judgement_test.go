package rules_test

import (
	"testing"

	"gloam/core/internal/playtest"
)

const sling = `item "sling" { type = "weapon", damage = 3, range = 6 }`

func TestAttackDoesNotWalkAStunAway(t *testing.T) {
	const stun = `lua g:find("it").stunned = 2`
	g := playtest.Start(t, field(lane, tactical, beast("")+sling)).Play(`lua g:give("sling")`, "equip sling on ada", stun)
	g.Play("attack").Holds(`g:find("it") == nil or g:find("it").hp < 50`).At(1, 1)

	dart := beast("") + `skill "dart" { stats = { "spirit", "wisdom" }, range = 6, damage = 2 }`
	g = playtest.Start(t, field(lane, tactical, dart)).Play(`lua g.leader:teach("dart")`, stun)
	g.Refuses("attack", "will recover before you get there, but Ada's dart reaches").Play("attack it")

	// A stun that lasts until the party is there is worth the walk.
	g = playtest.Start(t, field(lane, tactical, dart)).Play(`lua g.leader:teach("dart") g:find("it").stunned = 5`)
	g.Play("attack").At(1, 5)
}

func TestAttackGoesOnWhileThePartyIsRooted(t *testing.T) {
	for _, settings := range []string{tactical, ""} {
		for _, moves := range []string{"chase", "still"} {
			g := playtest.Start(t, field(lane, settings, `creature "it" { hp = 5, damage = 1, moves = "`+moves+`" } condition "wax" { rooted = true, lasts = 3 }`))
			g.Play(`lua g.leader:inflict("wax")`).Refuses("e", "holds Ada fast").Play("attack").Omits("holds Ada fast")
			if g.State().Turn < 3 {
				t.Errorf("with %q, against what would %s, it stalls at turn %d: %s", settings, moves, g.State().Turn, g.Text())
			}
		}
	}
}

func TestFleeMindsEveryEnemyAndWhatLiesAhead(t *testing.T) {
	for name, c := range map[string]struct {
		rows     string
		row, col int
	}{
		"a dead end":     {"########### ####.###### #c..@.....# ###########", 2, 5},
		"a second enemy": {"####### ###d### ###.### ###.### #c.@..# ###.### ###.### ###.### ###.### #######", 5, 3},
		"fire":           {"####### ###^### #c.@### ###.### #######", 3, 3},
	} {
		t.Run(name, func(t *testing.T) {
			playtest.Start(t, field(c.rows, tactical, beast(""))).Play("flee").At(c.row, c.col)
		})
	}
	playtest.Start(t, field("######### #c.@...d# #########", tactical, beast(""))).Play("flee").At(1, 4)
	playtest.Start(t, field("####### #c.@.d# #######", tactical, beast(""))).Try("flee").At(1, 3)
}

func TestOnlyABlowMakesAKiller(t *testing.T) {
	start := func() *playtest.Game {
		return playtest.Start(t, field(closeBy, tactical+`on_kill = function(g, c) g:say("By " .. (c.killer and c.killer.name or "nobody") .. ".") end,`,
			`creature "it" { hp = 1, hostile = true }`))
	}
	start().Play(`lua g:find("it"):inflict("burning")`, "wait").Says("By nobody.")
	start().Play("ada guard, bo attack it, cy guard").Says("By Bo.")
}

func TestDangerCountsTricksAndTheTrueBlow(t *testing.T) {
	examined := func(fields string) *playtest.Game {
		return playtest.Start(t, field(lane, tactical, `creature "it" { hp = 4, `+fields+` }`)).Play("examine it")
	}
	examined("damage = 1").Says("no great danger").Omits("trick")
	examined("damage = 55").Says("looks dangerous")
	examined(`damage = 1, tricks = { { "hoses", damage = 55, range = 2, times = 1 } }`).Says("looks dangerous", "a trick that you have not seen")
}

func TestDarknessSpoilsAShotButNoBlowFromCloseBy(t *testing.T) {
	const shutter = `verb "shutter" { words = "shutter", run = function(g) g.display.sight = 1 end }`
	g := playtest.Start(t, field(lane, tactical, beast(", range = 7")+shutter)).Play("wait")
	_, before := health(g)
	if _, after := health(g.Play("shutter").Says("loses sight of you, and misses")); after != before {
		t.Errorf("the shot took %d", before-after)
	}
	g = playtest.Start(t, field(closeBy, tactical, beast("")+shutter)).Play("wait")
	g.Play("shutter").Says("hits").Omits("loses sight")
}
