package phrase

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"gloam/core/internal/tell"
	"gloam/core/view"
)

func catalogueOf(t *testing.T, source string) *Catalogue {
	c := &Catalogue{entries: map[tell.ID]*entry{}}
	if err := c.read("joint.and: and\njoint.or: or\nway.up: aloft\ninner(n number): <{n}>\n" + source); err != nil {
		t.Fatal(err)
	}
	return c
}

func TestWords(t *testing.T) {
	owl, keys, ada := tell.Named("owl"), tell.Named("key of bone").Times(3), tell.Noun{Name: "ada", Proper: true, You: true}
	for _, c := range []struct {
		entry, want string
		args        []any
	}{
		{"(x noun): {x}, {x.a}, {X.name}", "the owl, an owl, Owl", []any{owl}},
		{"(x noun): {X}, {x.a}{if x.many: !}", "The keys of bone, 3 keys of bone!", []any{keys}},
		{"(x noun): {X} {x.a} {if x.you: are | is}", "Ada ada are", []any{ada}},
		{"(x noun): {x.a}", "a <4>", []any{tell.Called("inner", 4)}},
		{"(x noun): Go {if x: to {x}}.", "Go.", []any{tell.Noun{}}},
		{"(x flag, y text): {if x: So.} {Y} goes.", "Élan goes.", []any{false, "élan"}},
		{"(n number): {n} {n: turn | turns}, {n.signed}", "1 turn, +1", []any{1}},
		{"(n number): {n} {n: turn | turns}, {n.signed}", "-2 turns, -2", []any{-2}},
		{"(n number): {if n > 2: many | {if n = 2: both | {if n: one | none}}}", "both", []any{2}},
		{"(x flag, n number): for {if x: 1-}{n}", "for 3", []any{false, 3}},
		{"(n number): {if n < 2: | more}", "", []any{1}},
		{"(x [noun]): {x.a.or}; {X}; {x.name.commas} {x: is | are}", "an owl, ada or an owl; The owl, ada and the owl; owl, ada, owl are", []any{[]tell.Noun{owl, ada, owl}}},
		{"(x [way], y way): {x} {if y = up: {y}}", "aloft and sideways aloft", []any{[]string{"up", "sideways"}, view.Tone("up")}},
		{"(x message, y message): {x}{if y: !}", "<1>", []any{tell.Of("inner", 1), tell.Message{}}},
		{"(x text): \\{x\\} | {x}\n  and on", "{x} | {x} and on", []any{"{x}"}},
	} {
		if got := catalogueOf(t, "m"+c.entry).Of("m", c.args...); got != c.want {
			t.Errorf("%s gives %q, not %q", c.entry, got, c.want)
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"{y}": `no argument "y"`, "{x.plural}": `no form "plural"`, "{x.or}": `no form "or"`, "{x": "never closed", "x}": "closes nothing",
		"{if x: a | b | c}": "two branches", "{if x: a": "two branches", "{if n > x: a}": "is counted", "{if n = many: a}": "is counted", "{x y}": "no choice",
	} {
		if err := catalogueOf(t, "m(x noun, n number): "+text).entries["m"].compile(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", text, err)
		}
	}
}

func TestEventsThatContinueAreOneParagraph(t *testing.T) {
	blow := func(n int, tone view.Tone) tell.Event {
		return tell.Event{Message: tell.Of("inner", n), Tone: tone, Continues: n > 1}
	}
	events := tell.Events{{Text: "First."}, blow(1, ""), blow(2, view.Good), blow(3, view.Bad), blow(4, view.Good), blow(1, view.Good)}
	want := tell.Events{{Text: "First."}, {Text: "<1> <2> <3> <4>", Tone: view.Bad}, {Text: "<1>", Tone: view.Good}}
	if got := catalogueOf(t, "").Paragraphs(events); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAnErrorKeepsItsMessageAndWhatItWraps(t *testing.T) {
	inner := Errorf("error_damaged")
	outer := Errorf("error_in_file", "a.json", tell.Why(inner)).Wrapping(inner)
	if !errors.Is(outer, inner) || errors.Is(inner, outer) || outer.Error() != "a.json: the file is damaged" || tell.Why(outer).ID != "error_in_file" {
		t.Errorf("got %#v", outer)
	}
}
