package script_test

import (
	"testing"

	"gloam/core/internal/playtest"
)

// With the clock stopped, only counting can end these.
func TestWorkForAScriptIsCounted(t *testing.T) {
	// Most of the steps go first, to keep the test quick.
	const prepare = `local big, rock = ("a"):rep(4e6), g:give("rock")
		local far = g:get_board("far") rock:put(far)
		for i = 1, 1000 do g:give("rock"):put(far) g.leader.vars["k" .. i] = 1 end
		local sparse = { [999999] = 1 }
		for i = 1, 99 do g.leader:equipped(big) end`
	for _, work := range []string{
		`g:fill(big)`, `local text = rock .. big`, `g.vars.list = sparse`, `pairs(g.leader.vars)`,
		`g:find("gem")`, `far:creatures()`,
	} {
		playtest.Start(t, playtest.Hall+`board "far" { "Far." } item "rock" { type = "weapon", damage = 1, weight = 0 } item "gem" {}
			verb "work" { run = function(g) `+prepare+` while true do `+work+` end end }`).Refuses("work", "million steps")
	}
}

// These pass over little, however much there is, so no limit may stop them.
func TestQuickWorkIsWithinTheSteps(t *testing.T) {
	const crowd = `for i = 1, 8000 do g:spawn("rock"):put(g:get_board("far")) end `
	for _, work := range []string{
		`g.vars.list[999999] = true for i = 1, 55 do g:apply { set = { n = { i } } } end`,
		crowd + `local gem = g:spawn("gem") for i = 1, 110000 do local board = gem.board end`,
		crowd + `g:give("gem") for i = 1, 110000 do g:find("gem") end`,
	} {
		t.Run("", func(t *testing.T) {
			playtest.Start(t, playtest.Hall+`board "far" { "Far." } item "rock" { type = "weapon", damage = 1, weight = 0 } item "gem" {}
			verb "work" { run = function(g) `+work+` g:say("Done.") end }`).Play("work").Says("Done.")
		})
	}
}
