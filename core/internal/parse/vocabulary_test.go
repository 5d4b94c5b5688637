package parse

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"gloam/core/internal/tell"
)

func TestSmallWordsComeFromTheVocabulary(t *testing.T) {
	german, err := ReadVocabulary("compound: 4\narticle: der|die|den\nand: und\nthen: dann\neverything: alles\nexcept: außer\nit: es\nagain: nochmal\n" +
		"oops: hoppla\nunit: mal\nordinal.2: zweiten\ndirection.south: süden|s\ndirection.east: osten|o")
	if err != nil {
		t.Fatal(err)
	}
	g, err := NewGrammar(german, []Verb{{ID: "move", Patterns: []string{"{direction}"}, Counts: true}, {ID: "take", Patterns: []string{"nimm {thing:held+}"}}, {ID: "look", Patterns: []string{"schau {item}"}}})
	if err != nil {
		t.Fatal(err)
	}
	for lines, want := range map[string]string{
		"o dann Süden 3 mal":         "move east | move x3 south",
		"nimm den bag und die knife": "take bag,knife",
		"nimm alles außer bag":       "take sword,knife",
		"nimm bag // nimm es":        "take bag",
		"o // nochmal":               "move east",
		"nimm bga // hoppla bag":     "take bag",
		"schau key // den zweiten":   "look newkey",
		"e":                          `"e" is not a command.`,
		"nimm all":                   "You have no all.",
		"nimm the bag":               "You have no the bag.",
	} {
		if got := play(t, g, testScope, lines); got != want {
			t.Errorf("%s gives %q, not %q", lines, got, want)
		}
	}
}

func TestBadVocabularies(t *testing.T) {
	for source, want := range map[string]string{
		"artcle: the": `did you mean "article"`, "direction.nort: n": "names no direction", "ordinal: first": "needs a position",
		"it.1: it": "nothing after a dot", "and: and||und": "empty word", "and": "no colon",
	} {
		if _, err := ReadVocabulary(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", source, err)
		}
	}
}

func TestErrorsCarryTheirMessages(t *testing.T) {
	for line, want := range map[string]tell.ID{"tkae lamp": "suggestion", "take lmap": "suggestion", "take zebra": "none_in_sight", "take key": "ask_which_thing"} {
		_, _, err := testGrammar(t).Next(line, testScope, new(Memory))
		misread, _ := errors.AsType[*Error](err)
		if got := tell.Why(err).ID; got != want || (misread != nil && misread.Suggests) != (want == "suggestion") {
			t.Errorf("%q gives %#v", line, err)
		}
	}
}

func TestAQuestionSavedByRelease1IsAnswered(t *testing.T) {
	var m Memory
	if err := json.Unmarshal([]byte(`{"line":"take key","question":{"before":"take ","choices":["iron key","new key"]}}`), &m); err != nil {
		t.Fatal(err)
	}
	if c, _, err := testGrammar(t).Next("the second one", testScope, &m); err != nil || describe(c) != "take newkey" {
		t.Errorf("got %+v, %v", c, err)
	}
}
