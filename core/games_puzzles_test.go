package core_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"gloam/core"
	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/library"
	"gloam/core/internal/puzzle"
	"gloam/core/internal/rules"
	"gloam/core/internal/rules/story"
	"gloam/core/internal/state"
	"gloam/core/view"
)

func puzzlesGame(t *testing.T) *rules.Game {
	t.Helper()
	source, err := library.Find("puzzles")
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := source.Load()
	if err != nil {
		t.Fatal(err)
	}
	game := loaded.NewGame()
	if _, err := game.Begin(state.Start{Seed: "1"}); err != nil {
		t.Fatal(err)
	}
	return game
}

func questionOfRound(posed *state.Posed) question {
	lines := strings.Split(posed.Text, "\n|    ")
	q := question{asked: lines[0], rows: lines[1:], options: posed.Round.Options}
	for _, image := range posed.Images {
		q.picture, q.images = posed.Picture.Pixels, append(q.images, image.Pixels)
	}
	return q
}

// questionOnScreen reads the last question of a turn's text.
func questionOnScreen(turn view.Turn) (q question) {
	for i, line := range turn.Text {
		if turn.Tones[i] == view.Verbatim {
			q.rows = append(q.rows, strings.TrimSpace(line))
		} else {
			q.asked, q.rows = line, nil
		}
	}
	for _, choice := range turn.Choices {
		if q.options = append(q.options, choice.Label); choice.Picture != nil {
			q.picture, q.images = turn.Picture.Pixels, append(q.images, choice.Picture.Pixels)
		}
	}
	return q
}

func TestPuzzlesCoverEveryTypeWithLaddersAndOptions(t *testing.T) {
	defs, types := puzzlesGame(t).Campaign(), map[string]bool{}
	for _, def := range defs.Puzzles.All() {
		types[def.Answer] = true
		if sublevels := len(slices.Concat(def.Levels...)); sublevels < 12 || def.Text.Empty() {
			t.Errorf("%s has %d sublevels, and the rules %q", def.ID, sublevels, def.Text.Plain)
		}
		for name := range def.Params {
			if !defs.Options.Has(name) {
				t.Errorf("a teacher cannot set %s of %s", name, def.ID)
			}
		}
	}
	if defs.Puzzles.Len() < 12 || len(types) != len(puzzle.Types) {
		t.Errorf("%d puzzles cover %v", defs.Puzzles.Len(), slices.Sorted(maps.Keys(types)))
	}
}

// corner sets each parameter to its least or greatest value, by the bits of a number.
func corner(def *campaign.Puzzle, bits int) state.Vars {
	params := state.Vars{}
	for i, name := range slices.Sorted(maps.Keys(def.Params)) {
		params[name] = float64([]int{def.Params[name].Min, def.Params[name].Max}[bits>>i&1])
	}
	return params
}

func TestPuzzlesAcceptRightAnswersAtTheEndsOfTheirRanges(t *testing.T) {
	for _, listed := range puzzlesGame(t).Campaign().Puzzles.All() {
		t.Run(listed.ID, func(t *testing.T) {
			t.Parallel()
			game := puzzlesGame(t)
			def, rng := game.Campaign().Puzzles.Get(listed.ID), dice.Stream(1)
			for bits, last := 0, 1<<len(def.Params)-1; bits <= last; bits++ {
				params, rounds := corner(def, bits), 50
				if bits == 0 || bits == last {
					rounds = 1000
				}
				for range rounds {
					if err := game.Guard(func() { checkRound(t, game, game.Story.Puzzles.NewRound(def, params, &rng), params) }); err != nil {
						t.Fatalf("%v: %v", params, err)
					}
				}
			}
		})
	}
}

// checkRound wants the round to keep to its settings, and its own solution to be right, and as good as the solver's.
func checkRound(t *testing.T, game *rules.Game, posed *state.Posed, params state.Vars) {
	for name, value := range params {
		if q := questionOfRound(posed); !q.keeps(posed.Puzzle, name, int(value.(float64))) {
			t.Fatalf("%s is %v, but the round is:\n%s", name, value, posed.Text)
		}
	}
	solved := questionOfRound(posed).solve(posed.Puzzle)
	own, _ := game.Story.Puzzles.Mark(posed, story.Solution(posed))
	if other, _ := game.Story.Puzzles.Mark(posed, solved); !own.Correct || own != other {
		t.Fatalf("%s\n%q is marked %+v, and %q %+v", posed.Text, story.Solution(posed), own, solved, other)
	}
}

func TestPuzzlesRecordedGame(t *testing.T) {
	s := sitAt(t, core.Options{Campaign: "puzzles", Seed: "1"})
	for i, entry := range s.turn.Choices[:len(s.turn.Choices)-1] {
		s.play(entry.ID)
		for answered := 1; answered <= 12; answered++ {
			answer := questionOnScreen(s.turn).solve(entry.ID)
			if i == 7 && answered == 6 {
				s.saveAndResume()
			}
			if round := s.play(answer).Round; round == nil || !round.Correct {
				t.Fatalf("%s, sublevel %d: %q got %q", entry.ID, answered, answer, s.turn.Text)
			}
			if answered == 4 || answered == 8 {
				s.play("")
			}
		}
		if s.turn.Ending == "" {
			s.play("puzzles")
		}
	}
	if s.turn.Ending != "graduated" {
		t.Fatalf("the ending is %q", s.turn.Ending)
	}
	wantWords(t, s.turn.Text, "Right answers: 168 of 168.")
	s.verifyReplay()
}

func TestPuzzlesKeepProgressHoweverThePlayerStops(t *testing.T) {
	sums := map[string]string{"puzzle": "sums"}
	s := sitAt(t, core.Options{Campaign: "puzzles", Set: sums})
	for i, stop := range [][]string{nil, {"cancel", "new"}, {"cancel", "retire", "yes"}} {
		s.play(questionOnScreen(s.turn).solve("sums"))
		s.play(stop...)
		wantWords(t, s.reopen(core.Options{Set: sums}).Status, "Level 1."+"234"[i:i+1])
	}
}

func TestPuzzlesCustomRound(t *testing.T) {
	for given, want := range map[string]int{"9": 9, "99": 12, "-4": 2} {
		s := sitAt(t, core.Options{Campaign: "puzzles", Set: map[string]string{"puzzle": "sums", "count": given}})
		if moved := strings.Contains(s.turn.Text[0], given+" becomes"); moved != (given != "9") {
			t.Errorf("count=%s is met with %q", given, s.turn.Text[0])
		}
		for range 2 {
			q := questionOnScreen(s.turn)
			if count := len(numbersIn(q.rows[0])); s.turn.Mode != view.Puzzle || count != want {
				t.Errorf("count=%s gives %d numbers, in mode %s", given, count, s.turn.Mode)
			}
			s.play(q.solve("sums"), "another")
		}
	}
}

func TestPuzzlesAreNotClearedByUndoingAWrongAnswer(t *testing.T) {
	s := sitAt(t, core.Options{Campaign: "puzzles", Seed: "1"})
	before := s.turn.Choices[0].Detail
	_, shown, _ := strings.Cut(s.play("1", "answer 1").Text[1], "A right answer was: ")
	wantWords(t, s.play("undo", "answer "+shown).Text, "not cleared")
	wantLines(t, []string{s.play("new").Choices[0].Detail}, before)
}
