package lint_test

import (
	"slices"
	"strings"
	"testing"

	"gloam/core/internal/lint"
)

func TestAStoryThatStopsWithoutAnEndingIsFound(t *testing.T) {
	const out = `, choice "out" { ending = "end" } }`
	for scenes, want := range map[string][]string{
		`event "a" { choice "wait" {}` + out:                                                                   {`the choice "wait" can stop without a way on, and the story then starts again at "a"`},
		`event "a" { choice "on" { go = "b" }` + out + ` event "b" { "Dust." }`:                                {"this scene can stop"},
		`event "a" { choice "on" { go = ".b" }, step "b" { ask = "Who?", answered = "No." }` + out:             {"this answer can stop"},
		`event "a" { choice "on" { cases = { { chance = 50, go = "a" } } }` + out:                              {`the choice "on" can stop`},
		`event "a" { choice "on" { check = { "luck", "wisdom" }, success = { go = "a" }, fail = "No." }` + out: {`a result of the choice "on" can stop`},
		`event "a" { choice "on" { run = function(g) g:go("b") end }` + out + ` event "b" { "Dust." }`:         {"this scene can stop"},
		`event "a" { choice "on" { go = "end" }` + out:                                                         {`there is no event "end" (it is an ending: write ending = "end")`},
		`event "a" { choice "on" { go = "END" }` + out:                                                         {`there is no event "END" (a story stops at an ending`},

		`event "a" { gather = "a", choice "wait" {}` + out:                                      nil,
		`event "a" { choice "wait" { stay = true }, choice "no" { "No", refuse = true }` + out:  nil,
		`event "a" { choice "on" { cases = { { chance = 50, go = "a" }, { go = "a" } } }` + out: nil,
		`event "a" { choice "wait" {}` + out + ` board "hall" {} verb "v" { travel = "hall" }`:  nil,
		`event "a" { "Hello."` + out + ` event "aside" { "Hush." } verb "v" { go = "aside" }`:   nil,
	} {
		program, problems := load(`campaign "c" { api = 2, start = "a" } ending "end" {} ` + scenes)
		if len(problems) > 0 {
			t.Fatal(scenes, problems)
		}
		var got []string
		for _, problem := range lint.Check(program) {
			got = append(got, problem.Message)
		}
		if !slices.EqualFunc(got, want, strings.HasPrefix) {
			t.Errorf("%s\n got %q\nwant %q", scenes, got, want)
		}
	}
}
