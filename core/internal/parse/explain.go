package parse

import (
	"slices"
	"strings"

	"gloam/core/internal/text"
)

// explain says why no reading worked, and leaves a gap for "oops" if one word
// is to blame.
func (p *parser) explain() (*Gap, *Error) {
	if p.count == 0 {
		return nil, &Error{Message: "Type a command.", Unknown: true}
	}
	if typed := strings.Join(strings.Fields(p.typed()), " "); text.Clean(typed) != typed {
		return nil, &Error{Message: "That line has characters that cannot be read. Please type it again.", Unknown: !p.known}
	}
	first := p.words[0].text
	switch {
	case p.known:
	case p.uncounted:
		return nil, &Error{Message: quoted(first) + " does not take a count."}
	case p.barred:
		return nil, &Error{Message: quoted(first) + " cannot be used just now.", Unknown: true}
	default:
		suggestion := text.Nearest(first, p.grammar.firstWords(p.scope))
		return new(p.gap(0, 1)), &Error{Message: quoted(first) + " is not a command." + didYouMean(suggestion), Unknown: true}
	}
	if p.overflow {
		return nil, &Error{Message: "That is too many words for one command."}
	}
	p.explaining = true
	p.search()
	var typo *Gap
	message, certain := "", false
	if p.best.fit != noFit {
		typo, message, certain = p.explainSlot()
	}
	for _, miss := range p.mismatches {
		if certain || miss.at == p.count {
			continue
		}
		if word := p.words[miss.at].text; !p.namesSomething(word) {
			if suggestion := text.Nearest(word, miss.expected.spellings()); suggestion != "" {
				return new(p.gap(miss.at, miss.at+1)), &Error{Message: quoted(word) + " makes no sense there." + didYouMean(suggestion)}
			}
		}
	}
	if message == "" && p.barredFits {
		// It was more likely meant for the verb that is not allowed than for another that starts alike.
		return nil, &Error{Message: quoted(p.joined(0, p.count)) + " cannot be used just now.", Unknown: true}
	} else if message == "" {
		typo, message = p.explainShape()
	}
	return typo, &Error{Message: message}
}

func (p *parser) namesSomething(word string) bool {
	if !p.loaded {
		return false
	}
	_, quality, _ := p.named(nameKey(word), ^Kind(0))
	return quality >= byWords
}

// explainShape speaks of the furthest word that any pattern reached.
func (p *parser) explainShape() (*Gap, string) {
	furthest := 0
	for _, miss := range p.mismatches {
		furthest = max(furthest, miss.at)
	}
	var expected []string
	for _, miss := range p.mismatches {
		wanted := quoted(miss.expected.usual())
		if miss.expected.role == nounSlot {
			wanted = "the name of something here"
		} else if miss.expected.role != literal {
			wanted = "a " + miss.expected.text
		}
		if miss.at == furthest && miss.expected.text != "" && !slices.Contains(expected, wanted) {
			expected = append(expected, wanted)
		}
	}
	understood := quoted(p.joined(0, furthest))
	wants := " Follow " + understood + " with " + text.List(expected, "or") + "."
	if len(expected) == 0 {
		wants = " Try just " + understood + "."
	}
	if furthest == p.count {
		if len(expected) == 0 {
			return nil, "That is not a whole command."
		}
		return nil, "That is not a whole command." + wants
	}
	return new(p.gap(furthest, furthest+1)), quoted(p.words[furthest].text) + " makes no sense there." + wants
}

func (s *sentence) joined(from, to int) string {
	words := make([]string, 0, to-from)
	for _, w := range s.words[from:to] {
		words = append(words, w.text)
	}
	return strings.Join(words, " ")
}

// explainSlot words the trouble of the best reading. It is not certain if the
// real cause may be a mistyped word of the pattern.
func (p *parser) explainSlot() (typo *Gap, message string, certain bool) {
	t := p.best.trouble
	kinds := p.best.pattern.elements[t.slot].kinds
	switch t.problem {
	case absent:
		return p.explainAbsent(kinds, int(t.words.from), int(t.words.to))
	case badNumber:
		message = "That needs a whole number from 0 to 999,999,999."
	case unfinishedException:
		message = "Except what? Say it all again, with what to leave out."
	case noReferent:
		message = "It is not clear what " + quoted(p.words[t.words.from].text) + " means. Use a name."
	case outOfSight:
		message = "That is no longer here."
	case onlyOne:
		message = "You can only " + p.phrase(t.slot) + " one at a time."
	case nothing:
		message = "There is " + wordFor(kinds, "nothing", "no one", "nowhere") + " to " + p.phrase(t.slot) + "."
	case wrongKind:
		noun := p.nouns[t.nouns[0]]
		switch name := text.Definite(text.Clean(noun.Name)); {
		case kinds&Held != 0 && noun.Kinds&Item != 0:
			message = "You are not carrying " + name + "."
		case kinds&Item != 0 && noun.Kinds&Held != 0:
			message = "You already have " + name + "."
		default:
			message = "You cannot " + p.phrase(t.slot) + " " + name + "."
		}
	}
	return nil, message, true
}

func wordFor(kinds Kind, thing, person, place string) string {
	switch {
	case kinds&^(Creature|Member) == 0:
		return person
	case kinds == Place:
		return place
	}
	return thing
}

func (p *parser) explainAbsent(kinds Kind, from, to int) (*Gap, string, bool) {
	for at := from; at < to; at++ {
		if word := p.words[at].text; isPreposition(word) && (at == from || p.namesSomething(p.key(from, at))) {
			message := quoted(word) + " makes no sense there."
			if at > from {
				message += " Try just " + quoted(p.joined(0, at)) + "."
			}
			return new(p.gap(at, at+1)), message, false
		}
	}
	key := p.key(from, to)
	var names []string
	for _, n := range p.filter(func(n *Noun) bool { return n.Kinds&kinds != 0 }) {
		names = append(append(names, p.nouns[n].Name), p.nouns[n].Aliases...)
	}
	if first, rest, found := strings.Cut(key, " "); found && isQuantifier(first) {
		key = rest
	}
	wrong, suggestion := misspelling(key, names)
	if at := slices.IndexFunc(p.words[from:to], func(w word) bool { return w.text == wrong }); at >= 0 {
		from, to = from+at, from+at+1
	}
	message := "You see no " + shown(key) + " here."
	switch kinds {
	case Held:
		message = "You have no " + shown(key) + "."
	case Held | Skill:
		message = "You have no item or skill called " + quoted(key) + "."
	case Member:
		message = "No one in the party is called " + quoted(key) + "."
	case Skill:
		message = "No one in the party has a skill called " + quoted(key) + "."
	case Place:
		message = "You know of no place called " + quoted(key) + "."
	}
	return new(p.gap(from, to)), message + didYouMean(suggestion), suggestion != ""
}

// phrase spells out the best reading up to a slot: "unlock the door with".
func (p *parser) phrase(slot int) string {
	var parts []string
	for i, e := range p.best.pattern.elements[:slot] {
		part := e.usual()
		if words := p.best.spans[i]; i < p.best.given {
			// A short form such as "x" reads better in full.
			if typed := p.joined(int(words.from), int(words.to)); e.role != literal || i > 0 || len(typed) > 2 {
				part = shown(typed)
			}
		}
		if chosen := p.best.chosen[i]; len(chosen) == 1 {
			part = text.Definite(text.Clean(p.nouns[chosen[0]].Name))
		} else if len(chosen) > 1 {
			part = "them"
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, " ")
}

// ask words the question, and leaves a gap in the command for the reply.
func (p *parser) ask() (*Gap, *Question) {
	t := p.best.trouble
	if t.problem == ambiguous {
		gap := p.gap(int(t.words.from), int(t.words.to))
		gap.After = gap.After[:len(gap.After)-p.droppedLength()]
		var described []string
		for _, n := range t.nouns {
			gap.Choices = append(gap.Choices, p.nouns[n].Name)
			described = append(described, text.Definite(text.Clean(p.nouns[n].Name)))
		}
		return &gap, &Question{Message: "Which do you mean: " + text.List(described, "or") + "?", Choices: slices.Clone(gap.Choices)}
	}
	elements := p.best.pattern.elements
	before := strings.TrimSpace(p.times + " " + p.joined(0, p.count))
	for i := p.best.given; i < t.slot; i++ {
		if elements[i].role == literal {
			before += " " + elements[i].usual()
		} else {
			before += " " + typeable(p.nouns[p.best.chosen[i][0]].Name)
		}
	}
	what := "what"
	switch e := elements[t.slot]; e.role {
	case nounSlot:
		what = wordFor(e.kinds, "what", "whom", "where")
	case directionSlot:
		what = "which way"
	case numberSlot:
		what = "what number"
	}
	return &Gap{Before: before + " "}, &Question{Message: text.Capital(p.phrase(t.slot)) + " " + what + "?"}
}

// droppedLength is how much of the line belongs to later commands.
func (p *parser) droppedLength() int {
	if p.best.text != "" {
		return 0
	}
	return len(p.rest)
}
