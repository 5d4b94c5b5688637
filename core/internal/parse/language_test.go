package parse

import (
	"slices"
	"strings"
	"testing"

	"gloam/core/internal/phrase"
	"gloam/core/internal/text"
)

const germanWords = `spelling: ä>ae|ö>oe|ü>ue
plural: >n|>e
compound: 3
ending: e|en|em|er|es
article: der|die|den|dem|ein
and: und
then: dann
again: nochmal
it: sie
them: sie
particle: an|auf|aus|ein
number.3: drei
direction.south: süden|s
direction.east: osten|o`

var germanScope = Scope{Nouns: func() []Noun {
	return []Noun{
		{Ref: "cloak", Name: "schwarzer Samtmantel", Kinds: Held}, {Ref: "cap", Name: "Mütze", Kinds: Held},
		{Ref: "hook", Name: "Haken", Kinds: Feature, Unlisted: []string{"peg"}}, {Ref: "door", Name: "Eichentür", Kinds: Feature}, {Ref: "lever", Name: "Hebel", Kinds: Feature},
		{Ref: "lamp1", Name: "kleine Lampe", Kinds: Item}, {Ref: "lamp2", Name: "kleine Lampe", Kinds: Item},
	}
}}

func germanGrammar(t *testing.T) *Grammar {
	v := &Vocabulary{AsTyped: true}
	if err := phrase.EachEntry(germanWords, v.Add); err != nil {
		t.Fatal(err)
	}
	g, err := NewGrammar(v, []Verb{
		{ID: "move", Patterns: []string{"{direction}"}, Counts: true},
		{ID: "take", Patterns: []string{"nimm {thing:item+}"}},
		{ID: "wear", Patterns: []string{"zieh {held} an"}},
		{ID: "doff", Patterns: []string{"zieh {held} aus"}},
		{ID: "pull", Patterns: []string{"zieh {feature}"}},
		{ID: "light", Patterns: []string{"schalte {item} ein"}},
		{ID: "hang", Patterns: []string{"häng {held} an {feature}"}},
		{ID: "recite", Patterns: []string{"sag {text} auf"}},
	})
	if err != nil {
		t.Fatal(err)
	}
	g.Fallback = testGrammar(t)
	return g
}

func TestAnotherLanguage(t *testing.T) {
	g := germanGrammar(t)
	for _, row := range text.Rows(`
		zieh den Mantel aus => doff cloak
		zieh den schwarzen Samtmantel an und o => wear cloak | move east
		zieh Hebel => pull lever
		zieh Tür => pull door
		schalte die Lampe ein => light lamp1
		Zieh aus => Zieh what aus?
		zieh aus // Muetze dann o => doff cap | move east
		zieh Mütze => You cannot zieh Mütze.
		schalte Lampe => That is not a whole command. Follow "schalte Lampe" with "ein".
		zieh Hebel an => You cannot zieh Hebel.
		zieh Tüte an => You have no Tüte.
		zieh Müzte an => You have no Müzte. Did you mean "Mütze"?
		haeng Mantel an den Haken auf => hang hook cloak
		häng Mantel an peg => hang hook cloak
		häng Mantel an pge => You see no pge here.
		hägn => "hägn" is not a command. Did you mean "häng"?
		sag Ein Gedicht auf. o => recite <Ein Gedicht>
		nimm die kleinen Lampen => take lamp1,lamp2
		nimm kleinen Lampe => take lamp1
		nimm Lampen // nimm sie => take lamp1,lamp2
		nimm Lampen // zieh Mütze an // zieh sie aus => doff cap
		drei sueden => move x3 south
		take lampe then e => take lamp1 | move east
		e // nochmal => move east
		drop // mütze => drop cap
		tkae lampe => "tkae" is not a command.`) {
		lines, want, _ := strings.Cut(strings.TrimSpace(row), " => ")
		if got := play(t, g, germanScope, lines); got != want {
			t.Errorf("%s\n got %s\nwant %s", lines, got, want)
		}
	}
}

func TestCompletionKeepsAccentsAndOffersParticles(t *testing.T) {
	for line, want := range map[string][]string{
		"h": {"häng"}, "ha": {"hang"}, "zieh M": {"zieh Mütze"}, "zieh Mütze a": {"zieh Mütze an", "zieh Mütze aus"}, "ta": nil,
	} {
		if got := germanGrammar(t).Complete(line, germanScope); !slices.Equal(got, want) {
			t.Errorf("%q gives %q", line, got)
		}
	}
}

func TestCompletionReadsAnEarlierSlotAsPlayDoes(t *testing.T) {
	g, err := NewGrammar(StandardVocabulary(), []Verb{{ID: "put", Patterns: []string{"put {thing+} in {other}"}, Strikes: true}})
	if err != nil {
		t.Fatal(err)
	}
	scope := Scope{One: func(string, string, bool) bool { return true }, Nouns: func() []Noun {
		return []Noun{{Ref: "#1", Name: "coin", Count: 3, Kinds: Held}, {Ref: "#2", Name: "rat", Hostile: true, Kinds: Creature}, {Ref: "#3", Name: "bag", Kinds: Held}}
	}}
	for _, line := range []string{"put all in b", "put coin in b", "put rat in b"} {
		if got := g.Complete(line, scope); !slices.Equal(got, []string{line + "ag"}) {
			t.Errorf("%q gives %q", line, got)
		}
	}
}

func TestAReplacementKeepsItsCommandsSlots(t *testing.T) {
	own := []string{"take {thing:item+}", "take {thing} from {other}"}
	if err := english.CheckCommand([]string{"nab {thing}", "from {other:feature} nab {thing+}"}, own); err != nil {
		t.Error(err)
	}
	if err := english.CheckCommand([]string{"nab {item}"}, own); err == nil || !strings.Contains(err.Error(), "takes {other} and {thing}, or {thing}") {
		t.Error(err)
	}
}
