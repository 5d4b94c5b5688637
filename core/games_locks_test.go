package core_test

import (
	"strconv"
	"testing"

	"gloam/core/internal/library"
	"gloam/core/internal/rules"
	"gloam/core/internal/rules/story"
	"gloam/core/internal/state"
)

// A campaign's own tests cannot know the answer to a puzzle that is made afresh.
func TestLamplightersLocksOpenOnlyToTheirAnswers(t *testing.T) {
	loaded, err := library.Source{BuiltIn: "lamplighters"}.Load()
	if err != nil {
		t.Fatal(err)
	}
	game := loaded.NewGame()
	do := func(action state.Action) {
		t.Helper()
		if _, err := game.Do(action); err != nil {
			t.Fatalf("%+v: %v", action, err)
		}
	}
	for _, lock := range []struct{ event, choice, prize, wrong string }{
		{"counterweight", "balance", "brass_hook", "A"}, {"eel_trap", "level", "brass_hook", "A"},
		{"tea_caddy", "solve", "spectacles", "A"}, {"wages_clock", "solve", "spectacles", "13"},
		{"tide_chest", "solve", "diving_collar", "0"}, {"three_taps", "solve", "diving_collar", "D"},
		{"shutter_cabinet", "solve", "monocle_mail", "A"}, {"prism_case", "solve", "monocle_mail", "pink"},
	} {
		for seed := range 4 {
			if _, err := game.Begin(state.Start{Seed: strconv.Itoa(seed), Quick: true}); err != nil {
				t.Fatal(err)
			}
			do(state.Action{Do: state.Dev, What: rules.DevJump, Text: lock.event})
			do(state.Action{Do: state.Choose, What: lock.choice})
			right := seed%2 == 0
			for game.State().Posed != nil {
				answer := lock.wrong
				if right {
					answer = story.Solution(game.State().Posed)
				}
				do(state.Action{Do: state.Answer, Text: answer})
			}
			if won := game.Places.Count(lock.prize) > 0; won != right {
				t.Errorf("%s, seed %d: answered rightly %v, but won %v", lock.event, seed, right, won)
			}
		}
	}
}
