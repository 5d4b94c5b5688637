package parse

import (
	"fmt"
	"slices"
	"strings"
)

// Grammar is a set of verbs. Goroutines may share it.
type Grammar struct {
	vocabulary *Vocabulary
	patterns   []pattern
	// Patterns are listed in order by their first word, or in slots if they start
	// with one. A list is an index into links, and 0 is its end.
	lists map[string]int32
	links []link
	slots int32
	// Fallback, if it is set before the first use, reads what this grammar cannot. It suggests and completes nothing.
	Fallback *Grammar
	known    knownNames
}

type link struct{ pattern, next int32 }

// NewGrammar compiles verbs. Where two fit a line equally well, the earlier wins.
func NewGrammar(vocabulary *Vocabulary, verbs []Verb) (*Grammar, error) {
	verbs = slices.Clone(verbs)
	count := 0
	for _, verb := range verbs {
		count += len(verb.Patterns)
	}
	g := &Grammar{vocabulary: vocabulary, patterns: make([]pattern, 0, count), lists: make(map[string]int32, count), links: make([]link, 1, 2*count+1)}
	elements := make([]element, 0, 3*count)
	for i := range verbs {
		for _, source := range verbs[i].Patterns {
			first := len(elements)
			var err error
			if elements, err = vocabulary.compile(elements, source); err != nil {
				return nil, fmt.Errorf("verb %q: %w", verbs[i].ID, err)
			}
			g.patterns = append(g.patterns, vocabulary.newPattern(&verbs[i], elements[first:]))
		}
	}
	for i, p := range slices.Backward(g.patterns) {
		if p.elements[0].role != literal {
			g.slots = g.prepend(i, g.slots)
			continue
		}
		for word := range strings.SplitSeq(p.elements[0].text, "|") {
			g.lists[word] = g.prepend(i, g.lists[word])
		}
	}
	return g, nil
}

func (g *Grammar) prepend(pattern int, list int32) int32 {
	g.links = append(g.links, link{int32(pattern), list})
	return int32(len(g.links) - 1)
}

// starting yields, in order, the patterns that could start with word.
func (g *Grammar) starting(word string, yield func(*pattern) bool) {
	for named, open := g.lists[word], g.slots; named != 0 || open != 0; {
		list := &named
		if named == 0 || (open != 0 && g.links[open].pattern < g.links[named].pattern) {
			list = &open
		}
		p := &g.patterns[g.links[*list].pattern]
		*list = g.links[*list].next
		if role := p.elements[0].role; (role == directionSlot && !g.vocabulary.is(direction, word)) || (role == numberSlot && !g.vocabulary.isNumber(word)) {
			continue
		}
		if !yield(p) {
			return
		}
	}
}

// firstWords lists the words that start a verb which may be suggested.
func (g *Grammar) firstWords(scope Scope) (words []string) {
	var verb *Verb
	offered := false
	for _, p := range g.patterns {
		if p.verb != verb {
			verb, offered = p.verb, !p.verb.Hidden && scope.allows(p.verb)
		}
		if offered {
			words = append(words, g.vocabulary.wordsOf(p.elements[0])...)
		}
	}
	return words
}
