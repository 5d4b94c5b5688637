package parse

import (
	"slices"
	"strings"
)

// atHand is the greatest Distance of a noun that a verb fetches.
const atHand = 2

// resolveLoosely is a second try at an item of a list. It takes what lies at hand for what should be held, and reads
// a first word that says how many are meant, or which one: "2 coins", "second note", "other chest".
func (p *parser) resolveLoosely(r *reading, e element, key string) (found []int, quality fit, t trouble) {
	if found, quality, t = p.selected(r, e, key); t.problem == absent && r.given == len(r.pattern.elements) {
		found, quality, t = p.placed(e, key)
	}
	if t.problem < absent || e.kinds&(Held|Item) != Held || !r.pattern.verb.Fetches {
		return found, quality, t
	}
	e.kinds |= Item
	near, nearQuality, nearTrouble := p.resolveItem(e, key, false)
	if nearTrouble.problem == absent {
		near, nearQuality, nearTrouble = p.selected(r, e, key)
	}
	if nearTrouble.problem < absent && !p.anyFar(near) {
		return near, nearQuality, nearTrouble
	}
	return found, quality, t
}

func (p *parser) selected(r *reading, e element, key string) (found []int, quality fit, t trouble) {
	first, name, _ := strings.Cut(key, " ")
	count, counted := wholeNumber(p.numeral(first), 1, maxNumber)
	nth := p.find(ordinal, first)
	if name == "" || !counted && nth == nil && !p.is(other, first) {
		return nil, noFit, trouble{problem: absent}
	}
	if link, rest, linked := strings.Cut(name, " "); linked && p.is(afterEach, link) {
		name = rest
	}
	if found, quality, _ = p.named(name, e.kinds); quality == noFit && p.is(afterChoice, name) {
		found, quality = p.twinsOfIt(e.kinds), byWords
	}
	switch {
	case len(found) == 0:
		return p.resolveItem(e, name, false)
	case counted:
		found, t = p.soMany(r, p.suitable(e, p.fromSource(e, found)), count)
	case nth != nil:
		if found, t = p.soMany(r, found, nth.position); t.problem == none {
			found = found[len(found)-1:]
			r.amounts = map[int]int{found[0]: 1}
		}
	default:
		found, t = p.theOther(found)
	}
	return found, min(quality, byWords), t
}

func (p *parser) anyFar(found []int) bool {
	return slices.ContainsFunc(found, func(n int) bool { return p.nouns[n].Distance > atHand })
}

// twinsOfIt is the nouns that have the name of the one last spoken of.
func (p *parser) twinsOfIt(kinds Kind) []int {
	last := p.filter(func(n *Noun) bool { return n.Ref == p.it })
	return p.filter(func(n *Noun) bool { return len(last) > 0 && n.Kinds&kinds != 0 && n.Name == p.nouns[last[0]].Name })
}

// soMany takes nouns in order until they make a count, and notes how many of the last are wanted.
func (p *parser) soMany(r *reading, found []int, count int) ([]int, trouble) {
	for i, n := range found {
		if count <= max(p.nouns[n].Count, 1) {
			r.want(n, count)
			return found[:i+1], trouble{}
		}
		count -= max(p.nouns[n].Count, 1)
	}
	return nil, trouble{problem: tooFew, nouns: found}
}

// want notes how many of a noun are asked for.
func (r *reading) want(noun, count int) {
	if r.amounts == nil {
		r.amounts = map[int]int{}
	}
	r.amounts[noun] = count
}

// theOther is the first that was not spoken of last, or if none was, the second.
func (p *parser) theOther(found []int) ([]int, trouble) {
	last := max(slices.IndexFunc(found, func(n int) bool { return p.nouns[n].Ref == p.it }), 0)
	if len(found) == 1 && (p.nouns[found[0]].Ref == p.it || p.it == "") {
		return nil, trouble{problem: tooFew, nouns: found}
	}
	return []int{found[(last+1)%len(found)]}, trouble{}
}

// suitable keeps those of several that the verb makes sense with, if there are any.
func (p *parser) suitable(e element, found []int) []int {
	if len(found) < 2 || p.scope.Suits == nil || e.text != "thing" {
		return found
	}
	return p.prefer(found, func(n *Noun) bool { return p.scope.Suits(p.pattern.verb.ID, n.Ref) })
}

// total counts the things that some nouns stand for.
func (p *parser) total(found []int) (count int) {
	for _, n := range found {
		count += max(p.nouns[n].Count, 1)
	}
	return count
}

// findSource notes what a reading takes its things from, if it names one that holds things.
func (p *parser) findSource(r *reading) {
	p.source = nil
	for i, e := range r.pattern.elements[:r.given] {
		if r.pattern.verb.Empties && e.text == "other" && e.role == nounSlot {
			if trial := *r; p.resolveSlot(&trial, i).problem == none && p.nouns[trial.chosen[i][0]].Holds {
				p.source = &p.nouns[trial.chosen[i][0]]
			}
		}
	}
}

// fromSource keeps those of some nouns that are in the source, if any are.
func (p *parser) fromSource(e element, found []int) []int {
	if p.source == nil || e.text != "thing" {
		return found
	}
	return p.prefer(found, func(n *Noun) bool { return n.Within == p.source.Ref })
}
