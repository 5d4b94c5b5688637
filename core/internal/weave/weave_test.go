package weave_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gloam/core/internal/dice"
	"gloam/core/internal/weave"
)

// run knows the facts "coins", "seen hub" and so on, and counts every telling.
type run struct {
	facts map[string]any
	told  map[string]int
	seed  uint64
}

func newRun() *run {
	return &run{told: map[string]int{}, facts: map[string]any{
		"variable coins": 3.0, "variable none": 0.0, "variable name": "Ann: Lee", "variable lit": true, "variable seen": 7.0, "variable größe": 2.0,
		"seen hub.ring": 2.0, "seen .ask": 0.0, "has iron-key": 1.0,
	}}
}

func (r *run) Fact(operator weave.Operator, name string) (any, error) {
	value, known := r.facts[string(operator)+" "+name]
	if !known && operator != weave.Variable {
		return nil, fmt.Errorf("no %s", name)
	}
	return value, nil
}

func (r *run) Telling(key string) int {
	r.told[key]++
	return r.told[key] - 1
}

func (r *run) Dice(labels ...string) dice.Stream { return dice.Derive(r.seed, labels...) }

func (r *run) Typed(source string) bool { return strings.Contains(source, "typed") }

func TestTellings(t *testing.T) {
	for template, want := range map[string]string{
		"{sequence: a | b | c}":                           "a/b/c/c",
		"{cycle: a | b | c}":                              "a/b/c/a",
		"{once: a | b}":                                   "a/b//",
		"{cycle: a | }":                                   "a//a/",
		"{cycle: a|b}{cycle: a|b}":                        "aa/bb/aa/bb",
		"{cycle: {sequence: a | b} | c}":                  "a/c/b/c",
		"{cycle: {if lit: a | b} | {coins}}":              "a/{coins}/a/{coins}",
		"{ cycle :\n  a\n  | b }":                         "a/b/a/b",
		"A {once: b} c":                                   "A b c/A c/A c/A c",
		"{once: A} b":                                     "A b/b/b/b",
		`"A. {once: B.}"`:                                 `"A. B."/"A."/"A."/"A."`,
		"A {once: b}":                                     "A b/A/A/A",
		"a {once: un}kind":                                "a unkind/a kind/a kind/a kind",
		"A\n  {once: b}\n  c":                             "A\n  b\n  c/A\n  c/A\n  c/A\n  c",
		"{if name == 'Ann: Lee': a: b | c}":               "a: b/a: b",
		"{if none: a | {if coins > 2: b | c}}":            "b/b",
		"{cycle: typed | b} {if seen gone: a} {other: a}": "{cycle: typed | b} {if seen gone: a} {other: a}",
		"{if a = 1: b} {cycle: a | b} {once: c":           "{if a = 1: b} a {once: c/{if a = 1: b} b {once: c",
	} {
		r, told := newRun(), []string{}
		for range strings.Count(want, "/") + 1 {
			told = append(told, weave.Tell(template, r))
		}
		if got := strings.Join(told, "/"); got != want {
			t.Errorf("%q gave %q, not %q", template, got, want)
		}
	}
}

func TestAShuffleDealsEachOnceAndNeverRepeats(t *testing.T) {
	orders := map[string]bool{}
	for seed := range uint64(50) {
		r, told := newRun(), []string{}
		r.seed = seed
		for range 12 {
			told = append(told, weave.Tell("{shuffle: a | b | c}", r))
		}
		for round := range slices.Chunk(told, 3) {
			if orders[strings.Join(round, "")] = true; !slices.Equal(slices.Sorted(slices.Values(round)), []string{"a", "b", "c"}) {
				t.Fatalf("seed %d dealt %v", seed, told)
			}
		}
		if len(slices.Compact(slices.Clone(told))) != len(told) {
			t.Fatalf("seed %d repeats itself: %v", seed, told)
		}
	}
	if len(orders) != 6 {
		t.Errorf("only these orders came up: %v", orders)
	}
}

func TestConditions(t *testing.T) {
	for source, want := range map[string]bool{
		"coins": true, "none": false, "unset": false, "lit": true, "name": true, "''": false, "größe == 2": true,
		"coins>=3": true, "coins > 3": false, "coins <= 3": true, "coins<-1": false, "coins ~= 3": false, "coins != 2.5": true,
		"lit == true": true, "coins == '3'": false, "lit > 0": false, "unset < 1": false,
		"not coins > 5": true, "not not lit": true, "none and lit or coins": true, "none and (lit or coins)": false,
		"seen hub.ring == 2": true, `seen("hub.ring") > 2`: false, "not seen .ask and has iron-key": true, "seen > 6 and seen": true,
	} {
		condition, err := weave.ParseCondition(source)
		if err != nil {
			t.Errorf("%s: %v", source, err)
		} else if got, err := condition.Holds(newRun()); got != want || err != nil {
			t.Errorf("%s is %v (%v)", source, got, err)
		}
	}
}

func TestMistakes(t *testing.T) {
	for template, want := range map[string]string{
		"{if coins = 1: a}":    "write `==` for `=`",
		"{if a && b: c}":       "write `and` for `&&`",
		"{if coins >: a}":      "ends where it needs a name or a value",
		"{if coins 3: a}":      "has `3` where it needs a comparison",
		"{if (a or b: c}":      "needs `)`",
		"{if a == 'b: c}":      "no partner",
		"{if : a}":             "is empty",
		"{if coins a | b}":     "a colon must follow",
		"{if a: b | c | d}":    "one text or two",
		"{cycle: a | {coins}":  "closing brace is missing",
		"{once: {if a +: b} }": "has `+`",

		strings.Repeat("{once: ", 5000) + strings.Repeat("}", 5000): "nest more than 16 deep",
		"{if " + strings.Repeat("(", 5000) + ": a}":                 "nests more than 16 deep",
	} {
		var got string
		weave.Parse(template).Each(func(part weave.Part) { got += fmt.Sprint(part.Mistake) })
		if !strings.Contains(got, want) {
			t.Errorf("%.40q: %s", template, got)
		}
	}
}

func TestAnyTextIsCutWholeAndCanBeTold(t *testing.T) {
	pieces := []string{"{", "}", "{if ", "{cycle:", "{once:", "{shuffle:", "|", ":", " ", "\n", "coins", "seen", "not", "(", ")", "'", `"`, ">", "é", "\xff", "\u00a0"}
	rng := dice.Derive(1, "weave")
	for range 20_000 {
		var template, whole string
		for range rng.Range(1, 14) {
			template += pieces[rng.Intn(len(pieces))]
		}
		for _, part := range weave.Parse(template) {
			whole += part.Source
		}
		if told := weave.Tell(template, newRun()); whole != template || len(told) > len(template) || !weave.Varies(template) && told != template {
			t.Fatalf("%q was cut as %q, and told as %q", template, whole, told)
		}
	}
}
