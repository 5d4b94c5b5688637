package parse

import "slices"

// maxReadings bounds the ways in which one pattern is laid over a line.
const maxReadings = 100

// span is a run of words, from one index up to another.
type span struct{ from, to uint8 }

// reading is one way to lay a pattern over the words.
type reading struct {
	pattern *pattern
	// given is how many elements were typed, and spans has their words.
	given int
	spans [maxElements]span
	// chosen has the nouns of each slot, as indexes into the scope's.
	chosen [maxElements][]int
	// amounts has how many of a noun were asked for.
	amounts map[int]int
	text    string
	fit     fit
	trouble trouble
}

// mismatch is a word, or the end of the line, that an element did not accept.
// The element is the zero one if the pattern had ended.
type mismatch struct {
	at       int
	expected element
}

// parser finds the best reading of one command. It changes no Memory.
type parser struct {
	sentence
	grammar *Grammar
	scope   Scope
	it      string
	person  string
	them    []string
	several bool

	nouns  []Noun
	keys   [][]string
	loaded bool
	// times is the count, if one was taken out of the words.
	times string

	pattern *pattern
	spans   [maxElements]span
	budget  int
	// lacksParticle is true while a pattern is matched whose particle was not typed.
	lacksParticle bool
	best          reading

	// known: an allowed verb starts with the first word. barred: one that is
	// not allowed does. uncounted: one that takes no count does.
	known, barred, uncounted bool
	// source is what the reading in hand takes its things from, or nil.
	source *Noun
	// usual is true if a verb that is not Loose starts with it, allowed or not.
	usual bool
	// barredFits is true if a barred pattern fits the second word too.
	barredFits bool
	explaining bool
	mismatches []mismatch
}

func (p *parser) understood() bool { return p.best.fit >= unfinished }

// interpret reads the words; failing that, it tries them as two commands joined
// by a comma or "and".
func (p *parser) interpret() {
	if p.count == 0 {
		return
	}
	if p.searchWithoutSpare(); p.understood() {
		return
	}
	whole := sentence{Vocabulary: p.Vocabulary}
	whole.scan(p.line)
	for i := whole.count - 2; i > 0; i-- {
		if !p.isJoiner(whole.words[i].text) || !p.startsCommand(whole.words[i+1:whole.count]) {
			continue
		}
		first := p.variant(&whole)
		first.cut(i, int(whole.words[i+1].start))
		if first.searchWithoutSpare(); first.understood() {
			*p = first
			return
		}
	}
}

func (p *parser) startsCommand(words []word) (starts bool) {
	first := words[0].text
	if p.isNumber(first) {
		return len(words) == 1 || p.is(unit, words[1].text) || p.startsCommand(words[1:]) || !p.namesSomething(words[1].text)
	}
	for list := p.grammar.lists[first]; list != 0 && !starts; list = p.grammar.links[list].next {
		starts = p.scope.Loose || !p.grammar.patterns[p.grammar.links[list].pattern].verb.Loose
	}
	return starts || p.is(direction, first)
}

// variant is a fresh parser for other words in the same scope.
func (p *parser) variant(s *sentence) parser {
	return parser{sentence: *s, grammar: p.grammar, scope: p.scope, it: p.it, person: p.person, them: p.them, several: p.several, nouns: p.nouns, loaded: p.loaded}
}

// searchWithCount tries the words as they are, then with a count taken from the
// front, from the back or from after the verb.
func (p *parser) searchWithCount() {
	if p.search(); p.best.fit >= byWords || p.count == 1 {
		return
	}
	for at, w := range p.words[:p.count] {
		if !p.isNumber(w.text) {
			continue
		}
		end := at + 1
		if end < p.count && p.count > 2 && (p.is(unit, p.words[end].text) || at > 0 && p.is(laterUnit, p.words[end].text)) {
			end++
		}
		if at > 1 && end < p.count {
			continue
		}
		counted := p.variant(&p.sentence)
		copy(counted.words[at:], p.words[end:p.count])
		counted.count, counted.times = p.count-(end-at), p.numeral(w.text)
		counted.search()
		if counted.best.fit > p.best.fit || (at == 0 && isNumeric(w.text) && !p.known && !p.understood()) {
			*p = counted
			return
		}
		p.nouns, p.loaded = counted.nouns, counted.loaded
	}
}

func (p *parser) search() {
	var verb *Verb
	allowed := false
	p.grammar.starting(p.words[0].text, func(candidate *pattern) bool {
		if candidate.verb != verb {
			verb, allowed = candidate.verb, p.scope.allows(candidate.verb)
		}
		named := candidate.elements[0].role != nounSlot
		p.usual = p.usual || named && !verb.Loose && !verb.Hidden
		switch {
		case !allowed:
			if rest := candidate.elements[1:]; named && !verb.Hidden {
				p.barred = true
				p.barredFits = p.barredFits || p.count > 1 && len(rest) > 0 && (rest[0].role == nounSlot || p.accepts(rest[0], p.words[1].text))
			}
		case p.times != "" && !verb.Counts:
			p.uncounted = p.uncounted || named
		default:
			p.known = p.known || named
			p.pattern, p.budget = candidate, maxReadings
			p.matchWhole()
		}
		return p.best.fit < exactly
	})
}

// match lays the pattern's elements from index on over the words from at on, in
// every way that it can.
func (p *parser) match(index, at int) {
	elements := p.pattern.elements
	if p.budget == 0 || p.best.fit == exactly {
		return
	}
	if index == len(elements) {
		if at == p.count && !p.overflow {
			p.consider(index, "")
		} else {
			p.note(index, at)
		}
		return
	}
	e := elements[index]
	if e.role == textSlot && index == len(elements)-1 {
		if free := p.textAfter(at); free != "" {
			p.consider(index+1, free)
			return
		}
	}
	if at == p.count {
		if !p.overflow && slices.ContainsFunc(elements[index:], func(e element) bool { return e.role != literal }) {
			p.consider(index, "")
		} else {
			p.note(index, at)
		}
		return
	}
	switch word := p.words[at].text; {
	case e.role == nounSlot || e.role == textSlot && index < len(elements)-1:
		for to := at + 1; to <= p.count; to++ {
			p.spans[index] = span{uint8(at), uint8(to)}
			p.match(index+1, to)
		}
	case p.accepts(e, word):
		p.spans[index] = span{uint8(at), uint8(at + 1)}
		p.match(index+1, at+1)
	case at+1 < p.count && (p.is(article, word) || word == ","):
		p.match(index, at+1)
	default:
		p.note(index, at)
	}
}

func (v *Vocabulary) accepts(e element, word string) bool {
	return (e.role == literal && among(e.text, word)) ||
		(e.role == directionSlot && v.is(direction, word)) || (e.role == numberSlot && v.isNumber(word))
}

// note records, when explaining, that an element did not accept a word.
func (p *parser) note(index, at int) {
	elements := p.pattern.elements
	if !p.explaining || len(p.mismatches) == maxReadings || elements[0].role == nounSlot {
		return
	}
	// If the slot before it names nothing, that is the mistake.
	if index > 0 && elements[index-1].role == nounSlot {
		if r := (reading{pattern: p.pattern, spans: p.spans}); p.resolveSlot(&r, index-1).problem == absent {
			index, at = index-1, int(p.spans[index-1].from)
		}
	}
	miss := mismatch{at: at}
	if index < len(elements) && !p.pattern.verb.Hidden {
		miss.expected = elements[index]
	}
	p.mismatches = append(p.mismatches, miss)
}

// consider resolves the nouns of the current spans, and keeps the reading if it
// is the best so far.
func (p *parser) consider(given int, free string) {
	if p.budget--; p.lacksParticle {
		p.noteParticle(given)
	}
	if p.explaining {
		return
	}
	r := reading{pattern: p.pattern, given: given, spans: p.spans, text: free, fit: exactly}
	p.resolve(&r)
	p.refuseItemWords(&r)
	switch earlier := p.best.pattern; {
	case r.pattern.elements[0].role == nounSlot && (r.fit < unfinished || (r.fit == unfinished && given == 1)):
		// The line may never have been meant for this pattern.
	case r.pattern.verb.Loose && p.usual && given < len(r.pattern.elements) && !slices.ContainsFunc(r.pattern.elements[1:given], isLiteral):
		// "drop lamp" is not the start of "drop lamp on table".
	case p.swallowsNextWord(&r):
		// "look up owls in book" is not the start of "look up owls in book in atlas".
	case free != "" && p.best.fit > unfinished && earlier != r.pattern && p.best.given == len(earlier.elements):
		// Free text fits anything, so it displaces no earlier verb.
	case r.fit > p.best.fit, r.fit == p.best.fit && r.assumesLess(&p.best):
		p.best = r
	}
}

// refuseItemWords fails a reading that takes one item's word for the start of another's: with no flask left, "oil" is still not the oilskin.
func (p *parser) refuseItemWords(r *reading) {
	if r.fit < unfinished || r.fit >= byWords || p.scope.IsItemWord == nil {
		return
	}
	for i, e := range r.pattern.elements[:r.given] {
		if e.kinds&Held == 0 || len(r.chosen[i]) != 1 || p.nouns[r.chosen[i][0]].Kinds&(Held|Item) == 0 {
			continue
		}
		key := p.key(int(r.spans[i].from), int(r.spans[i].to))
		if _, quality, _ := p.named(key, e.kinds); quality == byPrefix && p.scope.IsItemWord(key) {
			// It ranks as the furthest that a failed reading can get.
			r.fit, r.trouble, r.chosen[i] = unfinished-1, trouble{problem: absent, slot: i, words: r.spans[i]}, nil
			return
		}
	}
}

// swallowsNextWord reports whether a reading breaks off after a text that has the pattern's next word in it.
func (p *parser) swallowsNextWord(r *reading) bool {
	elements := r.pattern.elements
	if r.given == 0 || r.given == len(elements) || !isText(elements[r.given-1]) {
		return false
	}
	typed := r.spans[r.given-1]
	return slices.ContainsFunc(p.words[typed.from+1:typed.to], func(w word) bool { return p.accepts(elements[r.given], w.text) })
}

// IsFloor reports whether a folded word is one for the floor.
func (v *Vocabulary) IsFloor(word string) bool { return v.is(floor, word) }

func isLiteral(e element) bool { return e.role == literal }

func isText(e element) bool { return e.role == textSlot }

// assumesLess breaks a tie between unfinished readings. Across verbs the earlier
// stands, except that a bare "go" asks which way instead of setting off "to" the
// only known place.
func (r *reading) assumesLess(other *reading) bool {
	left := r.pattern.elements[r.given:]
	return len(left) < len(other.pattern.elements)-other.given &&
		(r.pattern.verb == other.pattern.verb || (len(left) > 0 && left[0].role == directionSlot))
}
