package parse

import (
	"slices"
	"strings"
)

// Twin is one of several different things that have the same name.
type Twin struct {
	Ref string
	// Position is the ordinal that names it.
	Position int
}

// noteSingular asks for one of a stack that some words name in the singular.
func (p *parser) noteSingular(r *reading, e element, found []int, from, to int) {
	if len(found) != 1 || p.scope.One == nil || e.text == "other" || r.amounts[found[0]] > 0 || p.nouns[found[0]].Count < 2 {
		return
	}
	noun, first := &p.nouns[found[0]], p.words[from].text
	// An alias may well stand for the lot, as "money" does.
	singular := !p.is(each, first) && strings.HasSuffix(" "+p.keysOf(found[0])[0], " "+p.words[to-1].text)
	if one := p.is(indefinite, first); (one || singular) && p.scope.One(r.pattern.verb.ID, noun.Ref, one) {
		r.want(found[0], 1)
	}
}

// twinOf reports whether a slot's only noun has a namesake that is another thing, and was picked by its name alone.
func (p *parser) twinOf(slot int) (twin Twin, isTwin bool) {
	r := &p.best
	if len(r.chosen[slot]) != 1 || slot >= r.given {
		return twin, false
	}
	chosen := r.chosen[slot][0]
	noun, kinds := &p.nouns[chosen], r.pattern.elements[slot].kinds
	twin = Twin{Ref: noun.Ref, Position: 1}
	for i := range p.nouns {
		if other := &p.nouns[i]; other.Kinds&kinds&(Held|Item) != 0 && other.Name == noun.Name {
			if isTwin = isTwin || other.ID != noun.ID; i < chosen {
				twin.Position += max(other.Count, 1)
			}
		}
	}
	words := p.words[r.spans[slot].from:r.spans[slot].to]
	return twin, isTwin && !strings.Contains(p.line, noun.Ref) && !slices.ContainsFunc(words, func(w word) bool { return p.is(ordinal|it|preposition, w.text) })
}

// placed reads a name with its whereabouts: "note on table", "note on floor". Any other reading of those words does better.
func (p *parser) placed(e element, key string) (found []int, quality fit, t trouble) {
	words := strings.Fields(key)
	at := slices.IndexFunc(words, func(word string) bool { return p.is(preposition, word) })
	if at < 1 || at == len(words)-1 {
		return nil, noFit, trouble{problem: absent}
	}
	place := strings.Join(words[at+1:], " ")
	holders, _, _ := p.named(place, tangible)
	found, _, _ = p.named(strings.Join(words[:at], " "), e.kinds)
	found = slices.DeleteFunc(found, func(n int) bool {
		if noun := &p.nouns[n]; noun.Within == "" {
			return noun.Kinds&Item == 0 || !p.is(floor, place)
		}
		return !slices.Contains(p.refs(holders), p.nouns[n].Within)
	})
	switch found = p.distinct(found); len(found) {
	case 0:
		return nil, noFit, trouble{problem: absent}
	case 1:
		return found, byPrefix, trouble{}
	}
	return nil, byPrefix, trouble{problem: ambiguous, nouns: found}
}

// isNamedFor reports whether a word is only what a container is for, and the name of another thing: "violin" of a violin case.
func (p *parser) isNamedFor(word string, noun int) bool {
	if p.scope.Names == nil || !p.nouns[noun].Holds {
		return false
	}
	rest, leads := strings.CutPrefix(p.keysOf(noun)[0], word+" ")
	next, _, _ := strings.Cut(rest, " ")
	return leads && !p.is(afterEach|preposition, next) && p.scope.Names(word)
}
