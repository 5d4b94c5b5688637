package parse

import (
	"slices"
	"strings"
)

// Next reads the first command of line, and returns the rest of the chain, since
// the scope may change before that is read. Commands are joined by ".", ";" or
// "then", and by "," or "and" where no list fits. The error is an *Error or a
// *Question, and drops the rest. After a Question, the next line completes the
// command, unless it is a command itself.
func (g *Grammar) Next(line string, scope Scope, m *Memory) (c Command, rest string, err error) {
	var p parser
	if g.read(&p, line, scope, m) {
		m.Line = p.line // "again" repeats the whole command, not the reply
	}
	m.Question = nil
	if p.isAgain() && !p.understood() {
		if m.Command == "" {
			return Command{}, "", mistake("nothing_to_repeat")
		}
		after := p.rest
		g.read(&p, m.Command, scope, m)
		if c, _, err = p.finish(m); err != nil {
			return c, "", err
		}
		return c, after, nil
	}
	return p.finish(m)
}

// read makes p the parser of a line, by the first grammar that understands it, or else the
// first that knows its verb. It reports whether the line was the reply to a question.
func (g *Grammar) read(p *parser, line string, scope Scope, m *Memory) (replied bool) {
	*p = parser{sentence: sentence{Vocabulary: g.vocabulary}, grammar: g, scope: scope, it: m.It, person: m.Person, them: m.Them, several: m.Several}
	p.scan(line)
	p.interpret()
	if joined := p.joinBrokenName(); joined != "" {
		return g.read(p, joined, scope, m)
	}
	replied = m.Question != nil && p.count > 0 && p.answer(m.Question)
	if g.Fallback == nil || p.understood() || p.isAgain() {
		return replied
	}
	other := new(parser)
	if otherReplied := g.Fallback.read(other, line, scope, m); other.understood() || !p.knowsVerb() && other.knowsVerb() {
		*p, replied = *other, otherReplied
	}
	return replied
}

// HasDirection reports whether any word of a line is a direction, which costs far less than reading it.
func (g *Grammar) HasDirection(line string) bool {
	s := sentence{Vocabulary: g.vocabulary}
	s.scan(line)
	return slices.ContainsFunc(s.words[:s.count], func(w word) bool { return s.is(direction, w.text) }) || g.Fallback != nil && g.Fallback.HasDirection(line)
}

func (p *parser) knowsVerb() bool { return p.known || p.barred || p.uncounted }

func (p *parser) reread(line string) parser {
	s := sentence{Vocabulary: p.Vocabulary}
	s.scan(line)
	other := p.variant(&s)
	other.interpret()
	return other
}

// answer reports whether the words are a reply to the question, and if so makes
// p the parser of the completed command. A reply that plainly names something
// wins over a command, and a command wins over a vaguer reply.
func (p *parser) answer(question *Gap) bool {
	if len(question.Choices) > 0 {
		names, quality := p.choose(question.Choices)
		if quality == noFit || (quality < byWords && p.understood()) {
			return false
		}
		line := question.filled(names)
		if p.rest != "" {
			line += ". " + p.rest
		}
		*p = p.reread(line)
		return true
	}
	reply := p.line
	if first := p.words[0]; p.count > 1 && p.is(preposition, first.text) && strings.HasSuffix(question.Before, " "+first.text+" ") {
		reply = p.line[first.end:] // "With what?" "With the key."
	}
	line := question.filled(reply)
	if question.After != "" && p.rest != "" { // the particle closes the first command
		line = question.filled(strings.TrimRightFunc(strings.TrimSuffix(reply, p.line[p.words[p.count-1].end:]), breaksWord)) + ". " + p.rest
	}
	completed := p.reread(line)
	plainly := completed.best.fit >= byWords && completed.best.text == ""
	if !plainly && (p.understood() || (!completed.understood() && (p.known || p.barred))) {
		return false
	}
	*p = completed
	return true
}

// choose reads the reply to "Which do you mean?" as words to put in the command.
func (p *parser) choose(choices []string) (string, fit) {
	key := p.key(0, p.count)
	if space := strings.LastIndexByte(key, ' '); space >= 0 && p.is(afterChoice, key[space+1:]) {
		key = key[:space]
	}
	found, quality := bestFits(len(choices), func(i int) fit {
		f, _ := p.fitKeys(key, p.nameKeys(choices[i], nil))
		return f
	})
	position, _ := wholeNumber(p.numeral(key), 1, len(choices))
	if word := p.find(ordinal, key); word != nil {
		position = word.position
	}
	switch {
	case position >= 1 && position <= len(choices) && (quality < byWords || isNumeric(key)):
		return p.typeable(choices[position-1]), exactly
	case len(found) == 1:
		return p.typeable(choices[found[0]]), quality
	case len(found) > 1: // narrower, perhaps, but it will be asked again
		return key + " " + p.sharedWords(choices, key), quality
	case p.is(allChoices, key):
		names := make([]string, len(choices))
		for i, choice := range choices {
			names[i] = p.typeable(choice)
		}
		return strings.Join(names, ", "), exactly
	}
	return "", noFit
}

// sharedWords is what all the choices have in common, and key lacks.
func (v *Vocabulary) sharedWords(choices []string, key string) string {
	shared := slices.DeleteFunc(strings.Fields(v.nameKey(choices[0])), func(word string) bool {
		return slices.Contains(strings.Fields(key), word) || slices.ContainsFunc(choices, func(choice string) bool {
			return !slices.Contains(strings.Fields(v.nameKey(choice)), word)
		})
	})
	return strings.Join(shared, " ")
}

// typeable spells a name so that it is read back as exactly that name.
func (v *Vocabulary) typeable(name string) string {
	words := strings.Fields(v.nameKey(name))
	if slices.ContainsFunc(words, func(word string) bool { return v.is(then, word) }) {
		return strings.Join(words, "-")
	}
	return strings.Join(words, " ")
}

// finish turns the best reading into a command or an error, and updates m.
func (p *parser) finish(m *Memory) (Command, string, error) {
	r := &p.best
	if !p.understood() {
		typo, err := p.explain()
		m.Typo = typo
		return Command{}, "", err
	}
	c := Command{Verb: r.pattern.verb.ID, Count: 1, Text: r.text, Word: p.words[0].text}
	if p.times != "" {
		var ok bool
		if c.Count, ok = wholeNumber(p.times, 1, maxCount); !ok {
			return Command{}, "", mistake("count_out_of_range", maxCount)
		}
	}
	if r.trouble.problem != none {
		gap, question := p.ask()
		m.Question = gap
		return Command{}, "", question
	}
	for i, e := range slices.Backward(r.pattern.elements) {
		switch e.role {
		case directionSlot:
			c.Direction = p.find(direction, p.words[r.spans[i].from].text).direction
		case textSlot:
			if words := r.spans[i]; i < len(r.pattern.elements)-1 {
				c.Text = p.line[p.words[words.from].start:p.words[words.to-1].end]
			}
		case numberSlot:
			c.Number, _ = wholeNumber(p.numeral(p.words[r.spans[i].from].text), 0, maxNumber)
			c.Numbered = true
		case nounSlot:
			if c.Nouns == nil {
				c.Nouns = map[string][]string{}
			}
			c.Nouns[e.text] = p.refs(r.chosen[i])
			if first := &p.nouns[r.chosen[i][0]]; first.Kinds&(Creature|Member) != 0 {
				m.Person = first.Ref
			}
			for _, n := range r.chosen[i] {
				c.note(&p.nouns[n], e, r.amounts[n])
			}
			if twin, isTwin := p.twinOf(i); isTwin {
				c.Twins = append(c.Twins, twin)
			}
			if i >= r.given {
				c.Assumed = append(c.Assumed, p.nouns[r.chosen[i][0]].Name)
			}
			if e.kinds != Skill { // going backward leaves the first thing as "it"
				m.Mention(c.Nouns[e.text]...)
			}
		}
	}
	if r.text != "" {
		p.rest = ""
	}
	m.Command = p.line[:len(p.line)-len(p.rest)]
	return c, p.rest, nil
}

// note adds what a loose reading has made of a noun.
func (c *Command) note(noun *Noun, slot element, amount int) {
	if noun.Kinds&slot.kinds == 0 {
		c.Fetched = noun.Ref
	}
	if amount > 0 && c.Amounts == nil {
		c.Amounts = map[string]int{}
	}
	if amount > 0 {
		c.Amounts[noun.Ref] = amount
	}
}

func (p *parser) refs(chosen []int) []string {
	refs, listed := make([]string, 0, len(chosen)), map[string]bool{}
	for _, n := range chosen {
		if ref := p.nouns[n].Ref; !listed[ref] {
			refs, listed[ref] = append(refs, ref), true
		}
	}
	return refs
}
