// Package weave is the small language inside a campaign's text: conditions, and
// alternatives that change from one telling to the next.
//
//	{sequence: She sits. | She waits.} {if trust > 0 and seen hub.ring: She smiles. | She does not.}
//
// It leaves placeholders such as {coins} alone, and knows a run only as a Run.
package weave

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Kind is the word that a Part starts with.
type Kind string

// The kinds of Part. Plain has only its Source.
const (
	Plain    Kind = ""
	If       Kind = "if"
	Sequence Kind = "sequence"
	Cycle    Kind = "cycle"
	Shuffle  Kind = "shuffle"
	Once     Kind = "once"
)

// Kinds lists the words that can follow a brace.
func Kinds() []Kind { return []Kind{If, Sequence, Cycle, Shuffle, Once} }

// deepest bounds how far parts and brackets nest.
const deepest = 16

// Text is a template, cut into its parts.
type Text []Part

// Part is a stretch of plain text, or all from a brace that varies to its partner.
type Part struct {
	Kind   Kind
	Source string
	// Condition belongs to an If.
	Condition    *Condition
	Alternatives []Text
	// Mistake, if there is one, has the part shown as it stands.
	Mistake error
}

// opening reads the start of a part that varies: "{cycle:" or "{if ". The length is 0 for anything else.
func opening(text string) (kind Kind, length int) {
	const mostBlanks = 32
	start := 1
	for start < min(len(text), mostBlanks) && isBlank(text[start]) {
		start++
	}
	end := start
	for end < min(len(text), start+len(Sequence)) && text[end] >= 'a' && text[end] <= 'z' {
		end++
	}
	if kind = Kind(text[start:end]); end == len(text) || !slices.Contains(Kinds(), kind) {
		return Plain, 0
	}
	switch {
	case kind == If && (isBlank(text[end]) || text[end] == '(' || text[end] == ':'):
		return If, end
	case text[end] == ':':
		return kind, end + 1
	case strings.HasPrefix(text[end:], " :"):
		return kind, end + 2
	}
	return Plain, 0
}

func isBlank(b byte) bool { return b == ' ' || b == '\n' || b == '\t' }

// nextPart is where the first part that varies starts, or -1.
func nextPart(template string) int {
	for at := 0; ; at++ {
		brace := strings.IndexByte(template[at:], '{')
		if brace < 0 {
			return -1
		}
		at += brace
		if _, length := opening(template[at:]); length > 0 {
			return at
		}
	}
}

// Varies reports whether a template has any part that is not plain.
func Varies(template string) bool { return nextPart(template) >= 0 }

// Parse cuts a template into parts. What is wrong stays with the part that it is in.
func Parse(template string) Text { return parse(template, 0) }

func parse(template string, depth int) (text Text) {
	for template != "" {
		start := nextPart(template)
		if start < 0 {
			return append(text, Part{Source: template})
		} else if start > 0 {
			text = append(text, Part{Source: template[:start]})
		}
		part := parsePart(template[start:], depth)
		text, template = append(text, part), template[start+len(part.Source):]
	}
	return text
}

func parsePart(template string, depth int) Part {
	kind, start := opening(template)
	part := Part{Kind: kind, Source: template}
	if kind == If {
		length := conditionLength(template[start:])
		if part.Condition, part.Mistake = ParseCondition(template[start : start+length]); strings.HasPrefix(template[start+length:], ":") {
			start += length + 1
		} else {
			part.Mistake = errors.New("a colon must follow the condition: {if coins > 0: Yes. | No.}")
		}
	}
	pieces, length := cut(template[start:])
	if length < 0 {
		part.Mistake = errors.New("its closing brace is missing")
		return part
	}
	switch part.Source = template[:start+length]; {
	case part.Mistake != nil:
	case depth == deepest:
		part.Mistake = fmt.Errorf("braces nest more than %d deep", deepest)
	case kind == If && len(pieces) > 2:
		part.Mistake = errors.New("an if takes one text or two; for a third, put another {if ...} in the second")
	default:
		for _, piece := range pieces {
			part.Alternatives = append(part.Alternatives, parse(strings.Trim(piece, " \n\t"), depth+1))
		}
	}
	return part
}

// conditionLength is how far it is to the colon, or to whatever shows that there is none.
func conditionLength(text string) int {
	for at := 0; at < len(text); at++ {
		switch text[at] {
		case ':', '{', '}':
			return at
		case '"', '\'':
			rest := text[at+1:]
			if end := strings.IndexAny(rest, text[at:at+1]+"{}"); end >= 0 && rest[end] == text[at] {
				at += end + 1
			}
		}
	}
	return len(text)
}

// cut splits at the bars that are in no further braces, up to the closing one. Without that the length is -1.
func cut(text string) (pieces []string, length int) {
	depth, start := 0, 0
	for at := range len(text) {
		switch {
		case text[at] == '{':
			depth++
		case text[at] == '}' && depth > 0:
			depth--
		case text[at] == '}':
			return append(pieces, text[start:at]), at + 1
		case text[at] == '|' && depth == 0:
			pieces, start = append(pieces, text[start:at]), at+1
		}
	}
	return nil, -1
}

// Each visits every part that varies, the inner ones too.
func (t Text) Each(visit func(Part)) {
	for _, part := range t {
		if part.Kind != Plain {
			visit(part)
		}
		for _, alternative := range part.Alternatives {
			alternative.Each(visit)
		}
	}
}
