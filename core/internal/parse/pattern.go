package parse

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"gloam/core/internal/text"
)

const maxElements = 12

type role uint8

const (
	literal role = iota
	nounSlot
	textSlot
	numberSlot
	directionSlot
)

// element is one word or slot of a pattern.
type element struct {
	// text is a literal's alternatives, "a|b", or a slot's name.
	text string
	// written is a literal's alternatives as they are shown.
	written string
	kinds   Kind
	role    role
	several bool
}

type pattern struct {
	verb     *Verb
	elements []element
	// particle is the word that closes the command, if there is one. It stands apart
	// from the elements, since the slots before it may be left out.
	particle *element
}

// newPattern sets a particle apart.
func (v *Vocabulary) newPattern(verb *Verb, elements []element) pattern {
	if last := len(elements) - 1; last > 1 && elements[last-1].role != literal && v.isParticle(elements[last]) {
		return pattern{verb, elements[:last], &elements[last]}
	}
	return pattern{verb: verb, elements: elements}
}

func (v *Vocabulary) isParticle(e element) bool {
	first, _, _ := strings.Cut(e.text, "|")
	return e.role == literal && v.is(particle, first)
}

// CheckPattern says what is wrong with a pattern, if anything. A pattern is
// words, alternatives ("take|get") and slots:
//
//	{thing}, {other}    anything held, lying about, alive or built
//	{held}, {item}, {creature}, {feature}, {member}, {skill}, {place}
//	{name:kind|kind}    a noun of those kinds, under any name
//	{thing+}            several: "all", "all except", "them", lists
//	{text}              the rest of the line, as typed; or before a word, all up to that word
//	{number}            a whole number from 0 to 999,999,999
//	{direction}         north, ne, up, in and so on
//
// One of the vocabulary's particles may follow the last slot, even {text}.
func (v *Vocabulary) CheckPattern(source string) error {
	_, err := v.compile(nil, source)
	return err
}

// compile appends a pattern's elements to those of earlier ones.
func (v *Vocabulary) compile(elements []element, source string) ([]element, error) {
	first := len(elements)
	if strings.ContainsAny(source, "[]()") {
		return nil, fmt.Errorf("pattern %q: there are no optional words; write a second pattern without them", source)
	}
	for rest := strings.TrimSpace(source); rest != ""; {
		end := strings.IndexByte(rest, ' ')
		if rest[0] == '{' {
			end = strings.IndexByte(rest, '}') + 1
		}
		if end <= 0 {
			end = len(rest)
		}
		next, err := v.readElement(rest[:end])
		if rest = strings.TrimSpace(rest[end:]); err == nil {
			err = checkFollows(elements[first:], next)
		}
		if err != nil {
			return nil, fmt.Errorf("pattern %q: %w", source, err)
		}
		// An article within a pattern is optional, as it is everywhere.
		if next.role != literal || !v.is(article, next.text) || len(elements) == first || rest == "" {
			elements = append(elements, next)
		}
	}
	if len(elements) == first {
		return nil, errors.New("a pattern cannot be empty")
	}
	return elements, nil
}

func checkFollows(earlier []element, next element) error {
	if len(earlier) == maxElements {
		return fmt.Errorf("a pattern has at most %d words and slots", maxElements)
	}
	if last := len(earlier) - 1; last >= 0 && earlier[last].role == textSlot && next.role != literal {
		return errors.New("{text} takes the rest of the line, so it must come last, or before a word")
	}
	for _, e := range earlier {
		if e.role != literal && next.role != literal && e.text == next.text {
			return fmt.Errorf("two slots are called %q; give one another name, as in {other:kind}", e.text)
		}
	}
	return nil
}

func (v *Vocabulary) readElement(source string) (element, error) {
	if len(source) > 1 && source[0] == '{' && source[len(source)-1] == '}' {
		return readSlot(strings.TrimSpace(source[1 : len(source)-1]))
	}
	words := strings.ReplaceAll(text.Fold(source), "'", "")
	if strings.ContainsAny(words, "{}") {
		return element{}, fmt.Errorf("%q has a stray brace: a slot stands by itself, like {thing}", source)
	}
	for word := range strings.SplitSeq(words, "|") {
		if word == "" {
			return element{}, fmt.Errorf("%q has an empty alternative", source)
		}
		if word != "?" && word != "!" && (v.is(then, word) || strings.ContainsFunc(word, breaksWord)) {
			return element{}, fmt.Errorf("%q cannot be typed as one word of a command", word)
		}
	}
	if !v.AsTyped {
		return element{text: words, written: words}, nil
	}
	spellings := v.withRespellings(strings.Split(source, "|"))
	return element{text: strings.ReplaceAll(text.Fold(strings.Join(spellings, "|")), "'", ""), written: strings.ToLower(source)}, nil
}

var kindNames = []string{"held", "item", "creature", "feature", "member", "skill", "place", "terrain"}

func kindNamed(name string) Kind {
	for bit, known := range kindNames {
		if name == known {
			return 1 << bit
		}
	}
	return 0
}

func readSlot(source string) (element, error) {
	source, several := strings.CutSuffix(source, "+")
	name, kinds, hasKinds := strings.Cut(source, ":")
	slot := element{text: strings.TrimSpace(name), role: nounSlot, several: several}
	switch slot.text {
	case "text":
		slot.role = textSlot
	case "number":
		slot.role = numberSlot
	case "direction":
		slot.role = directionSlot
	}
	switch {
	case slot.text == "" || strings.ContainsAny(slot.text, " {|+"):
		return slot, fmt.Errorf("{%s} needs a name of one word, like {thing} or {thing:item|held}", source)
	case slot.role != nounSlot && (several || hasKinds):
		return slot, fmt.Errorf(`{%s} takes no kinds and no "+"`, slot.text)
	case slot.role != nounSlot:
	case hasKinds:
		for kind := range strings.SplitSeq(kinds, "|") {
			bit := kindNamed(strings.TrimSpace(kind))
			if slot.kinds |= bit; bit == 0 {
				return slot, fmt.Errorf("unknown kind %q%s: there are %s", kind, text.Hint(kind, kindNames), text.List(kindNames, "and"))
			}
		}
	case slot.text == "thing" || slot.text == "other":
		slot.kinds = tangible
	default:
		if slot.kinds = kindNamed(slot.text); slot.kinds == 0 {
			known := append([]string{"thing", "other", "text", "number", "direction"}, kindNames...)
			return slot, fmt.Errorf("unknown slot {%s}%s: a name of your own needs its kinds, like {%[1]s:item}",
				slot.text, text.Hint(slot.text, known))
		}
	}
	return slot, nil
}

// wordsOf is the words that e accepts, as far as they can be listed.
func (v *Vocabulary) wordsOf(e element) []string {
	switch e.role {
	case literal:
		return strings.Split(e.written, "|")
	case directionSlot:
		return v.directions
	}
	return nil
}

// usual is the first alternative of a literal.
func (e element) usual() string {
	first, _, _ := strings.Cut(cmp.Or(e.written, e.text), "|")
	return first
}
