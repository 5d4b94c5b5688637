package puzzle

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"gloam/core/internal/dice"
	"gloam/core/internal/phrase"
)

func round(kind, targets string, goal *int) Round {
	return Round{Type: kind, Targets: strings.Split(targets, "|"), Options: []string{"cat", "dog", "owl"}, Goal: goal}
}

func TestEveryTypeIsMarked(t *testing.T) {
	untested := slices.Clone(Types)
	for _, c := range []struct {
		kind, targets, input string
		goal                 *int
		judged               *bool
		want                 Result
	}{
		{kind: "string", targets: "Owl|Bat", input: " Bat ", want: Result{true, 0, 10}},
		{kind: "string", targets: "Owl", input: "owl"},
		{kind: "string", targets: "Zoë", input: "Zoe\u0308", want: Result{true, 0, 10}},
		{kind: "string_nocase", targets: "Zoë", input: "ZOË", want: Result{true, 0, 10}},
		{kind: "string_nocase", targets: "Zoë", input: "zoe"},
		{kind: "partial", targets: "lamp", input: "lamp", want: Result{true, 4, 14}},
		{kind: "partial", targets: "lamp|lantern|l", input: "lanky", want: Result{false, 3, 3}},
		{kind: "partial", targets: "lamp", input: "lamps", want: Result{false, 4, 4}},
		{kind: "partial", targets: "lamp", input: "Lamp"},
		{kind: "partial", targets: "李雷好", input: "李雷", want: Result{false, 2, 2}},
		{kind: "partial_nocase", targets: "lamp", input: "LAMP", want: Result{true, 4, 14}},
		{kind: "partial_nocase", targets: "Lamp", input: "lAx", want: Result{false, 2, 2}},
		{kind: "mcq", targets: "dog|owl", input: "c", want: Result{true, 0, 10}},
		{kind: "mcq", targets: "dog", input: "A", want: Result{false, -1, -1}},
		{kind: "image_mcq", targets: "dog", input: "(B)", want: Result{true, 0, 10}},
		{kind: "image_mcq", targets: "dog", input: "c.", want: Result{false, -1, -1}},
		{kind: "int", targets: "3|-7", input: "−07", goal: new(0), want: Result{true, 0, 10}},
		{kind: "int", targets: "3", input: "4"},
		{kind: "natural_min", targets: "5", input: "5", want: Result{true, 5, 15}},
		{kind: "natural_min", targets: "5", input: "4", want: Result{false, 4, 4}},
		{kind: "natural_min", targets: "9|5", input: "7", goal: new(8), want: Result{true, 7, 17}},
		{kind: "natural_min", targets: "5", input: "8", goal: new(8), want: Result{true, 16, 26}},
		{kind: "natural_min", targets: "5", input: "8", goal: new(8), judged: new(false), want: Result{true, 8, 18}},
		{kind: "natural_min", targets: "5", input: "6", judged: new(true), want: Result{true, 12, 22}},
		{kind: "natural_max", targets: "9", input: "9", want: Result{true, 0, 10}},
		{kind: "natural_max", targets: "9", input: "10", judged: new(true)},
		{kind: "natural_max", targets: "7|9|8", input: "6", goal: new(5), want: Result{true, 3, 13}},
		{kind: "natural_max", targets: "9", input: "5", goal: new(5), want: Result{true, 8, 18}},
		{kind: "bag", targets: "x|a b b", input: "b,a ,  b", want: Result{true, 3, 13}},
		{kind: "bag", targets: "a b b", input: "a a b"},
		{kind: "bag", targets: "a b b", input: "a b"},
		{kind: "bag", targets: "a b", input: "A b"},
		{kind: "bag", targets: "", input: "None", want: Result{true, 0, 10}},
		{kind: "bag", targets: "1", input: "none"},
		{kind: "bag_nocase", targets: "B,a", input: "A b", want: Result{true, 2, 12}},
		{kind: "bag_nocase", targets: "a b", input: "a c"},
	} {
		untested = slices.DeleteFunc(untested, func(kind string) bool { return kind == c.kind })
		if got, err := round(c.kind, c.targets, c.goal).Mark(c.input, c.judged); got != c.want || err != nil {
			t.Errorf("%+v: got %v, %v", c, got, err)
		}
	}
	if len(untested) > 0 {
		t.Errorf("no case for %v", untested)
	}
}

func TestAKeyboardsSpellingMakesNoDifference(t *testing.T) {
	for _, pair := range [][2]string{
		{"it’s", "it's"}, {"it´s", "it`s"}, {"„so“", `"so"`}, {"«so»", "“so”"}, {"well‑read", "well-read"}, {"1–2", "1-2"},
		{"a—b", "a-b"}, {"·—", "·--"}, {"−3", "-3"}, {"a\u00a0b", "a b"}, {"a\u3000b", "a   b"}, {"so…", "so..."},
		{"ｌａｍｐ１", "lamp1"}, {"ｶﾞｽ", "ガス"}, {"ﬁre", "fire"}, {"cœur", "coeur"}, {"la\u00admp\u200b", "\u200elamp"}, {"❤\ufe0f", "❤"},
		{"Zoe\u0308", "Zoë"}, {"٤٢", "42"}, {"µ", "μ"}, {"a、b，c", "a,b,c"},
	} {
		for _, kind := range []string{"string", "string_nocase", "partial", "partial_nocase", "bag", "bag_nocase"} {
			for i, target := range pair {
				want, _ := round(kind, target, nil).Mark(target, nil)
				if got, err := round(kind, target, nil).Mark(pair[1-i], nil); got != want || !got.Correct || err != nil {
					t.Errorf("%s %q answered %q: got %v, %v; want %v", kind, target, pair[1-i], got, err, want)
				}
			}
		}
	}
	for _, c := range []struct {
		kind, target, input string
		want                Result
	}{
		{"int", "-42", "－４２", Result{true, 0, 10}}, {"int", "-42", "―٤٢", Result{true, 0, 10}}, {"mcq", "dog", "「Ｂ」", Result{true, 0, 10}},
		{"string_nocase", "Straße", "STRASSE", Result{true, 0, 10}}, {"partial", "so…", "so...", Result{true, 3, 13}},
		{"partial", "it’s so", "it's no", Result{false, 5, 5}}, {"partial", "so…", "so..", Result{false, 2, 2}},
		{"string", "x²", "x2", Result{}}, {"string", "a b", "ab", Result{}}, {"string", ".-", ".--", Result{}}, {"string", "ガ", "カ", Result{}},
	} {
		if got, err := round(c.kind, c.target, nil).Mark(c.input, nil); got != c.want || err != nil {
			t.Errorf("%+v: got %v, %v", c, got, err)
		}
	}
}

func TestWrongFormIsExplained(t *testing.T) {
	for _, c := range [][3]string{
		{"int", "seven", "not a whole number"}, {"int", "1.5", "not a whole number"}, {"int", "", "not a whole number"},
		{"int", "99999999999999999999", "too many digits"}, {"natural_min", "-1", "negative"}, {"natural_max", "-1", "0 or more"},
		{"mcq", "D", "A, B or C"}, {"image_mcq", "cat", "no such option"}, {"bag", " , ", "any order"},
		{"bag_nocase", "", "any order"}, {"string", " ", "capitals matter"}, {"partial_nocase", "", "do not matter"},
	} {
		if err := round(c[0], "1", nil).Read(c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q: got %v", c, err)
		}
	}
}

func TestPrepareRefusesBadRounds(t *testing.T) {
	for want, r := range map[string]Round{
		`did you mean "natural_min"`: round("natral_min", "1", nil),
		"no targets":                 {},
		"does not suit int":          round("int", "1|x", nil),
		"negative":                   round("natural_max", "-2", nil),
		"one line":                   round("string", "a\nb", nil),
		`did you mean "cat"`:         round("mcq", "Cat", nil),
		"2 to 100 options":           {Type: "mcq", Targets: []string{"a"}},
	} {
		if err := r.Prepare(new(dice.Stream)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestOptionsAreDistinctAndShuffled(t *testing.T) {
	solutions := map[string]bool{}
	for seed := range uint64(100) {
		r := Round{Type: "mcq", Targets: []string{"b"}, Options: strings.Fields("a b a c d b e")}
		if err := r.Prepare(new(dice.Derive(seed))); err != nil || len(r.Options) != 5 || phrase.Standard().Words(r.Form()) != "Answer with a letter: A to E." {
			t.Fatal(r, err)
		}
		solutions[r.Solution()] = true
	}
	if len(solutions) != 5 || Label(25)+Label(26)+Label(53) != "ZAABB" {
		t.Errorf("solutions %v", solutions)
	}
}

func FuzzSolutionIsAccepted(f *testing.F) {
	for kind := range Types {
		for _, target := range []string{"12", "owl", " a, B ", ""} {
			f.Add(uint8(kind), target, "b")
		}
	}
	f.Fuzz(func(t *testing.T, kind uint8, target, input string) {
		r := round(Types[int(kind)%len(Types)], strings.ToValidUTF8(target, ""), new(3))
		if r.Prepare(new(dice.Derive(0, input))) != nil {
			return
		}
		raw, _ := json.Marshal(r)
		var saved Round
		if err := json.Unmarshal(raw, &saved); err != nil {
			t.Fatal(err)
		}
		if result, err := saved.Mark(r.Solution(), nil); !result.Correct || err != nil {
			t.Errorf("%s refuses %q: %v", raw, r.Solution(), err)
		}
		if result, err := r.Mark(input, nil); err != nil && result != (Result{}) {
			t.Errorf("a wrong form scored %v", result)
		}
	})
}
