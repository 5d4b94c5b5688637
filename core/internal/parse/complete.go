package parse

import (
	"slices"
	"strings"

	"gloam/core/internal/text"
)

// Complete lists, in order, the lines that line could grow into by one more
// word or name. Each starts with line exactly as typed.
func (g *Grammar) Complete(line string, scope Scope) []string {
	c := completer{parser: parser{sentence: sentence{Vocabulary: g.vocabulary}, grammar: g, scope: scope}}
	// The word being typed is held apart from those that are finished.
	done := strings.TrimRightFunc(line, func(r rune) bool { return !breaksWord(r) })
	c.partial = text.Fold(line[len(done):])
	// With a stand-in for that word, a command that has just ended is passed over.
	for c.scan(done + "x"); c.rest != ""; {
		rest := c.rest
		c.sentence = sentence{Vocabulary: g.vocabulary}
		c.scan(rest)
	}
	if c.overflow {
		return nil
	}
	c.count--
	first := 0
	if c.count > 0 && isNumeric(c.words[0].text) {
		first = 1
	}
	if c.count == first {
		c.offer(c.partial, g.firstWords(scope)...)
	} else {
		g.starting(c.words[first].text, func(p *pattern) bool {
			if !p.verb.Hidden && scope.allows(p.verb) {
				c.pattern, c.budget = p, maxReadings
				if p.particle == nil {
					c.walk(p.elements, first)
				} else {
					c.walk(append(slices.Clip(p.elements), *p.particle), first)
				}
			}
			return true
		})
	}
	slices.Sort(c.endings)
	lines := slices.Compact(c.endings)
	for i, ending := range lines {
		lines[i] = line + ending
	}
	return lines
}

type completer struct {
	parser
	partial string
	endings []string
}

func (c *completer) offer(typed string, candidates ...string) {
	for _, candidate := range candidates {
		// One-letter forms would only crowd the list of everything.
		if ending, ok := cutFolded(candidate, typed); ok && (len(candidate) > 1 || typed != "") {
			c.endings = append(c.endings, ending)
		}
	}
}

// cutFolded takes the folded start of a word off it, and leaves the rest as it is written.
func cutFolded(written, start string) (rest string, found bool) {
	if rest, found = strings.CutPrefix(written, start); found || !strings.HasPrefix(text.Fold(written), start) {
		return rest, found
	}
	for at := range written {
		if text.Fold(written[:at]+"x") == start+"x" {
			return written[at:], true
		}
	}
	return "", text.Fold(written) == start
}

// walk follows elements over the finished words from at on, and offers whatever
// could come next.
func (c *completer) walk(elements []element, at int) {
	if len(elements) == 0 || c.budget == 0 {
		return
	}
	switch e := elements[0]; {
	case e.role == nounSlot:
		c.budget--
		c.offerNouns(e, at)
		for to := at + 1; to <= c.count; to++ {
			if len(elements) > 1 && c.couldFill(e, at, to) {
				c.walk(elements[1:], to)
			}
		}
	case at == c.count:
		c.offer(c.partial, c.wordsOf(e)...)
	case c.accepts(e, c.words[at].text):
		c.walk(elements[1:], at+1)
	case c.is(article, c.words[at].text):
		c.walk(elements, at+1)
	}
}

func (c *completer) couldFill(e element, from, to int) bool {
	r := reading{pattern: &pattern{verb: c.pattern.verb, elements: []element{e}}, spans: [maxElements]span{{uint8(from), uint8(to)}}}
	problem := c.resolveSlot(&r, 0).problem
	return problem < absent || problem == noReferent
}

// offerNouns completes the name that starts at the given word, or in a list, at
// its last item. What is typed may begin at any word of the name.
func (c *completer) offerNouns(e element, from int) {
	for at := from; at < c.count; at++ {
		if word := c.words[at].text; (at == from && c.is(article, word)) || (e.several && (c.isJoiner(word) || c.is(except, word))) {
			from = at + 1
		}
	}
	typed := c.partial
	if from < c.count {
		typed = text.Fold(c.line[c.words[from].start:c.words[c.count-1].end]) + " " + typed
	}
	for _, n := range c.filter(func(n *Noun) bool { return n.Kinds&e.kinds != 0 }) {
		name := text.Fold(text.Clean(c.nouns[n].Name))
		if first, rest, found := strings.Cut(name, " "); found && c.is(article, first) {
			name = rest
		}
		if strings.ContainsFunc(name, endsCommand) {
			name = c.typeable(name)
		}
		for more := true; more; _, name, more = strings.Cut(name, " ") {
			if strings.HasPrefix(name, typed) {
				c.offer(typed, c.asWritten(name, text.Clean(c.nouns[n].Name)))
				break
			}
		}
	}
}
