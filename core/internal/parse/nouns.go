package parse

import (
	"slices"
	"strings"
)

const (
	maxCount  = 999
	maxNumber = 999_999_999
)

type problem uint8

const (
	none problem = iota
	// These two are questions; the rest are failures.
	ambiguous
	missing

	absent
	noReferent
	outOfSight
	wrongKind
	onlyOne
	tooFew
	nothing
	badNumber
	unfinishedException
)

// trouble is why a reading is not yet a command.
type trouble struct {
	problem problem
	slot    int // index of the element
	words   span
	nouns   []int
}

func (p *parser) inScope() []Noun {
	if !p.loaded && p.scope.Nouns != nil {
		p.nouns, p.loaded = p.scope.Nouns(), true
	}
	return p.nouns
}

// resolve fills the slots of r, and sets its fit and trouble.
func (p *parser) resolve(r *reading) {
	elements := r.pattern.elements
	progress := 1
	p.findSource(r)
	if r.pattern.particle != nil {
		progress += 4 * maxElements
	}
	for _, e := range elements[:r.given] {
		if e.role == literal {
			progress += 4 * maxElements
		}
	}
	for i, e := range elements {
		var t trouble
		switch {
		case e.role == literal:
			continue
		case i >= r.given:
			r.fit = unfinished
			if r.given > 1 && elements[r.given-1].role == literal || r.pattern.particle != nil {
				r.fit = unfinishedAfterWord
			}
			t = p.supply(r, i)
		case e.role == nounSlot:
			t = p.resolveSlot(r, i)
		case e.role == numberSlot:
			if _, ok := wholeNumber(p.numeral(p.words[r.spans[i].from].text), 0, maxNumber); !ok {
				t.problem = badNumber
			}
		}
		if t.slot = i; t.problem >= absent {
			if t.problem != absent {
				progress += 2
			}
			r.fit, r.trouble = fit(progress), t
			return
		}
		if progress += 3; r.trouble.problem == none {
			r.trouble = t
		}
	}
	if r.pattern.particle != nil && r.given == len(elements) {
		// However loose its names, this beats taking the particle for a preposition that leads nowhere.
		r.fit = max(r.fit, byWords)
	}
	r.dropOverlap()
}

// dropOverlap keeps the bag out of "put all in bag".
func (r *reading) dropOverlap() {
	for i, e := range r.pattern.elements {
		for j, other := range r.chosen[:len(r.pattern.elements)] {
			if e.several && i != j && len(other) == 1 && len(r.chosen[i]) > 1 {
				r.chosen[i] = without(r.chosen[i], other)
			}
		}
	}
}

func without(nouns, unwanted []int) []int {
	return slices.DeleteFunc(nouns, func(n int) bool { return slices.Contains(unwanted, n) })
}

// supply fills a slot that was not typed, if only one noun could go there.
func (p *parser) supply(r *reading, slot int) trouble {
	e := r.pattern.elements[slot]
	if e.role != nounSlot || r.trouble.problem != none {
		return trouble{problem: missing}
	}
	found := p.filter(func(n *Noun) bool { return n.Kinds&e.kinds != 0 && !(e.several && n.Fixed) })
	for _, earlier := range r.chosen[:slot] {
		found = without(found, earlier)
	}
	if p.scope.Loose && slices.ContainsFunc(r.pattern.elements[:r.given], isText) {
		found = p.suitable(e, found)
	}
	switch found = p.distinct(found); len(found) {
	case 0:
		return trouble{problem: nothing}
	case 1:
		r.chosen[slot] = found
		return trouble{}
	}
	return trouble{problem: missing}
}

// resolveSlot reads a list, and takes away the list after "except".
func (p *parser) resolveSlot(r *reading, slot int) trouble {
	e, words := r.pattern.elements[slot], r.spans[slot]
	excepting := false
	var chosen []int
	var question trouble
	for from := int(words.from); from < int(words.to); {
		if word := p.words[from].text; from > int(words.from) && (p.isJoiner(word) || p.is(except, word)) {
			if excepting = excepting || p.is(except, word); p.is(except, word) && from+1 == int(words.to) {
				return trouble{problem: unfinishedException}
			}
			if from++; p.is(except, word) && from+1 < int(words.to) && p.is(afterExcept, p.words[from].text) {
				from++
			}
			continue
		}
		to := p.itemEnd(e.kinds, from, int(words.to))
		found, quality, t := p.resolveItem(e, p.key(from, to), excepting)
		if excepting && t.problem == wrongKind {
			// What the verb could not take is left out already.
			quality, t = byWords, trouble{}
		} else if t.problem >= absent && p.scope.Loose {
			if loose, looseQuality, looseTrouble := p.resolveLoosely(r, e, p.key(from, to)); looseTrouble.problem != absent {
				found, quality, t = loose, looseQuality, looseTrouble
			}
		}
		if t.words = (span{uint8(from), uint8(to)}); t.problem >= absent {
			return t
		}
		if question.problem == none {
			question = t
		}
		if excepting {
			chosen = without(chosen, found)
		} else {
			p.noteSingular(r, e, found, from, to)
			chosen = append(chosen, without(found, chosen)...)
		}
		from, r.fit = to, min(r.fit, quality)
	}
	switch r.chosen[slot] = chosen; {
	case len(chosen) > 1 && !e.several:
		return trouble{problem: onlyOne}
	case len(chosen) == 0 && question.problem == none:
		return trouble{problem: nothing}
	}
	return question
}

// itemEnd finds where an item of a list stops. "Salt and pepper" is one item if
// something has that name.
func (p *parser) itemEnd(kinds Kind, from, limit int) int {
	divides := func(at int) bool {
		return at == limit || p.isJoiner(p.words[at].text) || p.is(except, p.words[at].text)
	}
	first := from + 1
	for !divides(first) {
		first++
	}
	for to := limit; to > first; to-- {
		if !divides(to) {
			continue
		}
		// Without its comma, "key, iron" would pass for part of a name.
		needed := byAlias
		if p.words[first].text != "," && p.words[first].text != "&" {
			needed = byPrefix
		}
		if _, quality, _ := p.named(p.key(from, to), kinds); quality >= needed {
			return to
		}
	}
	return first
}

// resolveItem finds what one item of a list stands for. Every means all that
// fit, with no question asked.
func (p *parser) resolveItem(e element, key string, every bool) ([]int, fit, trouble) {
	found, quality, plural := p.named(key, e.kinds)
	if quality < byAlias {
		if refs, isPronoun := p.referents(key); isPronoun {
			found, t := p.resolvePronoun(refs, e.kinds)
			return found, exactly, t
		}
		if p.is(everything, key) && p.source != nil && e.several {
			return p.filter(func(n *Noun) bool { return n.Within == p.source.Ref }), exactly, trouble{}
		} else if p.is(everything, key) && p.pattern.verb.Sifts && p.scope.Suits != nil {
			return p.filter(func(n *Noun) bool { return n.Kinds&e.kinds != 0 && p.scope.Suits(p.pattern.verb.ID, n.Ref) }), exactly, trouble{}
		} else if p.is(everything, key) {
			return p.filter(func(n *Noun) bool { return n.Kinds&e.kinds != 0 && !n.Fixed }), exactly, trouble{}
		}
		if first, rest, _ := strings.Cut(key, " "); p.is(each, first) && rest != "" && quality < byWords {
			key, every = rest, true
			if link, name, linked := strings.Cut(rest, " "); linked && p.is(afterEach, link) {
				key = name
			}
			found, quality, plural = p.named(key, e.kinds)
		}
	}
	if quality == byWords {
		if found = slices.DeleteFunc(found, func(n int) bool { return p.isNamedFor(key, n) }); len(found) == 0 {
			quality = noFit
		}
	}
	if quality < byWords {
		// With a rat in sight, "take rat" does not mean the rations.
		others, otherQuality, _ := p.named(key, (tangible|Member)&^e.kinds)
		if otherQuality >= byWords && otherQuality > quality && (quality == noFit || otherQuality >= byAlias) {
			return nil, noFit, trouble{problem: wrongKind, nouns: p.distinct(others)}
		}
	}
	switch found = p.fromSource(e, found); {
	case quality == noFit:
		return nil, noFit, trouble{problem: absent}
	case every || (plural && e.several):
		return p.prefer(found, func(n *Noun) bool { return !n.Fixed }), quality, trouble{}
	}
	if p.pattern.verb.Strikes {
		found = p.prefer(found, func(n *Noun) bool { return n.Hostile })
	}
	if found = p.distinct(p.suitable(e, found)); len(found) > 1 {
		return nil, quality, trouble{problem: ambiguous, nouns: found}
	}
	return found, quality, trouble{}
}

func (p *parser) referents(key string) (refs []string, isPronoun bool) {
	several := p.is(them, key)
	switch {
	case !several && !p.is(it|himOrHer, key):
		return nil, false
	case p.is(himOrHer, key):
		return p.people(), true
	case several && len(p.them) > 0 && (p.several || !p.is(it, key)):
		return p.them, true
	case p.it != "":
		return []string{p.it}, true
	}
	return nil, true
}

// people is whom "him" or "her" means: the creature or member last named if it is
// still here, and otherwise the creatures that are.
func (p *parser) people() []string {
	if named := p.filter(func(n *Noun) bool { return n.Ref == p.person }); len(named) > 0 {
		return []string{p.person}
	}
	return p.refs(p.filter(func(n *Noun) bool { return n.Kinds&Creature != 0 }))
}

func (p *parser) resolvePronoun(refs []string, kinds Kind) ([]int, trouble) {
	if len(refs) == 0 {
		return nil, trouble{problem: noReferent}
	}
	if found := p.filter(func(n *Noun) bool { return n.Kinds&kinds != 0 && slices.Contains(refs, n.Ref) }); len(found) > 0 {
		return found, trouble{}
	}
	if others := p.filter(func(n *Noun) bool { return slices.Contains(refs, n.Ref) }); len(others) > 0 {
		return nil, trouble{problem: wrongKind, nouns: others}
	}
	return nil, trouble{problem: outOfSight}
}

// named returns the nouns of the given kinds that key fits best.
func (p *parser) named(key string, kinds Kind) (found []int, best fit, plural bool) {
	nouns := p.inScope()
	if ref := "#" + key; strings.Contains(p.line, ref) {
		if i := slices.IndexFunc(nouns, func(n Noun) bool { return n.Ref == ref && n.Kinds&kinds != 0 }); i >= 0 {
			return []int{i}, byAlias, false
		}
	}
	// A whole name or alias does better than any part of one, and is far quicker to find.
	if found, best = bestFits(len(nouns), func(i int) fit {
		if nouns[i].Kinds&kinds == 0 {
			return noFit
		}
		return fitWhole(key, p.keysOf(i))
	}); best != noFit {
		return found, best, false
	}
	if byID := p.filter(func(n *Noun) bool {
		return n.Kinds&kinds != 0 && (n.ID != "" && len(n.ID) == len(key) && strings.ReplaceAll(n.ID, "_", " ") == key || slices.Contains(n.Unlisted, key))
	}); len(byID) > 0 {
		return byID, byAlias, false
	}
	found, best = bestFits(len(nouns), func(i int) fit {
		if nouns[i].Kinds&kinds == 0 {
			return noFit
		}
		f, several := p.fitKeys(key, p.keysOf(i))
		plural = plural || several
		return f
	})
	return found, best, plural
}

// keysOf is the keys of a noun's name and aliases, which each reading of a line asks for again.
func (p *parser) keysOf(noun int) []string {
	if len(p.keys) != len(p.nouns) {
		p.keys = make([][]string, len(p.nouns))
	}
	if p.keys[noun] == nil {
		p.keys[noun] = p.grammar.known.keys(p.Vocabulary, &p.nouns[noun])
	}
	return p.keys[noun]
}

func (p *parser) filter(keep func(*Noun) bool) (found []int) {
	nouns := p.inScope()
	for i := range nouns {
		if keep(&nouns[i]) {
			found = append(found, i)
		}
	}
	return found
}

// prefer keeps those of some nouns that are better, if any are.
func (p *parser) prefer(found []int, better func(*Noun) bool) []int {
	if kept := slices.DeleteFunc(slices.Clone(found), func(n int) bool { return !better(&p.nouns[n]) }); len(kept) > 0 {
		return kept
	}
	return found
}

// distinct keeps the nearest noun of each name.
func (p *parser) distinct(found []int) []int {
	if len(found) < 2 {
		return found
	}
	var keys []string
	var kept []int
	for _, n := range found {
		key := p.nameKey(p.nouns[n].Name)
		if i := slices.Index(keys, key); i < 0 {
			keys, kept = append(keys, key), append(kept, n)
		} else if p.nouns[n].Distance < p.nouns[kept[i]].Distance {
			kept[i] = n
		}
	}
	return kept
}
