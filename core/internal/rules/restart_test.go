package rules_test

import (
	"testing"

	"gloam/core/internal/playtest"
)

// Each case is played straight through, and again with a restart before every line.
func TestARestartChangesNothing(t *testing.T) {
	for name, c := range map[string]struct {
		lua, said string
		lines     []string
	}{
		"a thing that goes in the first action": {
			playtest.World("####\n#@%#\n####", "", `["%"] = { item = "bun" }`) + `item "bun" { type = "food", use = function(g) g:say("At " .. g.self.col) end }`,
			"At 2", []string{"e"},
		},
		"what a won fight changes": {
			playtest.Hall + `item "gem" {} creature "rat" { hp = 1 } verb "call" { fight = { "rat", won = function(g) g:spawn("gem", 1, 4) end } }`,
			"You see a gem", []string{"call", "attack"},
		},
		"a step's context": {
			playtest.Hall + `verb "call" { go = "hello" } event "hello" { ask = "Who?", answered = { go = ".b" }, step "b" { "Hello, {text}.", choice "ok" { "OK", "Bye, {text}." } } }`,
			"Bye, Bob.", []string{"call", "Bob", "ok"},
		},
		"a step whose effect sets off another event": {
			playtest.Hall + `verb "call" { go = "chest" } item "map" { found = { go = "aside" } } event "aside" { "An aside." }
			event "chest" { give = "map", choice "ok" { "OK", "Asked." } }`,
			"Asked.\nAn aside.", []string{"call", "ok"},
		},
		"a check whose choice runs out of time": {
			playtest.Hall + `verb "call" { join = true, go = "fuse" } event "fuse" { choice "wait" { "Wait", "Bang." },
			choice "cut" { "Cut", when = function(g) return g.elapsed < 9 end, check = { "wisdom", "spirit" }, success = "A.", partial = "B.", fail = "C." } }`,
			"Bang.", []string{"call", "cut", "tick 10", "1"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			straight, restarted := playtest.Saved(t, c.lua).Play(c.lines...).Says(c.said), playtest.Saved(t, c.lua)
			for _, line := range c.lines {
				equal(t, "the error", restarted.Restart(), nil)
				restarted.Play(line)
			}
			equal(t, "the error", restarted.Says(c.said).Restart(), nil)
			equal(t, "the hash", restarted.Turn.Hash, straight.Turn.Hash)
		})
	}
}
