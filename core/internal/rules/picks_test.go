package rules_test

import "testing"

// A tick or the secret code can run a script while a pick is open.
func TestAnOpenPickFollowsAChangeToTheParty(t *testing.T) {
	for _, lines := range [][]string{
		{"lua g.party[1]:apply { die = true }", "stout"},
		{"lua g.party[2]:lead()", "stout", "stout"},
		{"stout", "lua g.party[2]:apply { leave = true }"},
	} {
		if g := cast(t, "picks = 3", `verb "grow" { xp = 20 }`).Play("grow").Play(lines...); g.Turn.Pause != "" {
			t.Errorf("after %q, %q is still asked", lines, g.Turn.Prompt)
		}
	}
}
