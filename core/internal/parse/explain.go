package parse

import (
	"slices"
	"strings"

	"gloam/core/internal/tell"
	"gloam/core/internal/text"
)

// explain says why no reading worked, and leaves a gap for "oops" if one word
// is to blame.
func (p *parser) explain() (*Gap, *Error) {
	if p.count == 0 {
		return nil, unknown("empty_line")
	}
	if typed := strings.Join(strings.Fields(p.typed()), " "); text.Clean(typed) != typed {
		return nil, &Error{Message: tell.Of("line_unreadable"), Unknown: !p.known}
	}
	first := p.echo(0, 1)
	switch {
	case p.known:
	case p.uncounted:
		return nil, mistake("takes_no_count", shown(first))
	case p.barred:
		return nil, unknown("command_not_now", shown(first))
	case p.scope.probing:
		return nil, unknown("not_a_command", shown(first))
	default:
		suggestion := text.Nearest(first, p.grammar.firstWords(p.scope))
		return new(p.gap(0, 1)), unknown("not_a_command", shown(first)).suggesting(suggestion)
	}
	if p.overflow {
		return nil, mistake("too_many_words")
	}
	p.explaining = true
	p.search()
	var typo *Gap
	var err *Error
	certain := false
	if p.best.fit != noFit {
		typo, err, certain = p.explainSlot()
	}
	for _, miss := range p.mismatches {
		if certain || miss.at == p.count {
			continue
		}
		if word := p.echo(miss.at, miss.at+1); !p.namesSomething(word) {
			if suggestion := text.Nearest(word, p.wordsOf(miss.expected)); suggestion != "" {
				return new(p.gap(miss.at, miss.at+1)), mistake("stray_word", shown(word), tell.Message{}).suggesting(suggestion)
			}
		}
	}
	if lacking := slices.ContainsFunc(p.mismatches, func(m mismatch) bool { return m.at == p.count && p.isParticle(m.expected) }); lacking && !certain {
		return p.explainShape()
	}
	if err == nil && p.barredFits {
		// It was more likely meant for the verb that is not allowed than for another that starts alike.
		return nil, unknown("command_not_now", shown(p.echo(0, p.count)))
	} else if err == nil {
		typo, err = p.explainShape()
	}
	return typo, err
}

func (p *parser) namesSomething(word string) bool {
	if !p.loaded {
		return false
	}
	_, quality, _ := p.named(p.nameKey(word), ^Kind(0))
	return quality >= byWords
}

// explainShape speaks of the furthest word that any pattern reached.
func (p *parser) explainShape() (*Gap, *Error) {
	furthest := 0
	for _, miss := range p.mismatches {
		furthest = max(furthest, miss.at)
	}
	var expected []tell.Message
	for _, miss := range p.mismatches {
		if miss.at != furthest || miss.expected.text == "" {
			continue
		}
		wanted := tell.Of("quoted", shown(miss.expected.usual()))
		if miss.expected.role == nounSlot {
			wanted = tell.Of("expected", "noun")
		} else if miss.expected.role != literal {
			wanted = tell.Of("expected", miss.expected.text)
		}
		if !slices.ContainsFunc(expected, func(other tell.Message) bool { return other.ID == wanted.ID && other.Args[0] == wanted.Args[0] }) {
			expected = append(expected, wanted)
		}
	}
	var advice tell.Message
	if understood := shown(p.echo(0, furthest)); len(expected) > 0 {
		advice = tell.Of("follow_with", understood, expected)
	} else if furthest < p.count {
		advice = tell.Of("try_just", understood)
	}
	if furthest == p.count {
		return nil, mistake("command_unfinished", advice)
	}
	return new(p.gap(furthest, furthest+1)), mistake("stray_word", shown(p.echo(furthest, furthest+1)), advice)
}

// echo is a run of words as a message repeats them.
func (s *sentence) echo(from, to int) string {
	words := make([]string, 0, to-from)
	for _, w := range s.words[from:to] {
		if s.AsTyped {
			w.text = s.line[w.start:w.end]
		}
		words = append(words, w.text)
	}
	return strings.Join(words, " ")
}

// explainSlot words the trouble of the best reading. It is not certain if the
// real cause may be a mistyped word of the pattern.
func (p *parser) explainSlot() (typo *Gap, err *Error, certain bool) {
	t := p.best.trouble
	kinds := p.best.pattern.elements[t.slot].kinds
	switch t.problem {
	case absent:
		return p.explainAbsent(kinds, int(t.words.from), int(t.words.to))
	case badNumber:
		err = mistake("number_out_of_range")
	case unfinishedException:
		err = mistake("exception_unfinished")
	case noReferent:
		err = mistake("pronoun_unclear", shown(p.echo(int(t.words.from), int(t.words.from)+1)))
	case outOfSight:
		err = mistake("no_longer_here")
	case tooFew:
		err = mistake("only_so_many", p.nouns[t.nouns[0]].told().Times(p.total(t.nouns)))
	case onlyOne:
		err = mistake("one_at_a_time", p.upTo(t.slot))
	case nothing:
		err = mistake(messageFor(kinds, "nothing_for_command", "no_one_for_command", "nowhere_for_command"), p.upTo(t.slot))
	case wrongKind:
		noun := p.nouns[t.nouns[0]]
		switch {
		case kinds&Held != 0 && noun.Kinds&Item != 0:
			err = mistake("not_carried", noun.told())
		case kinds&Item != 0 && noun.Kinds&Held != 0:
			err = mistake("already_carried", noun.told())
		default:
			err = mistake("unfit_for_command", p.upTo(t.slot), noun.told())
		}
	}
	return nil, err, true
}

func (n *Noun) told() tell.Noun { return tell.Named(text.Clean(n.Name)) }

func messageFor(kinds Kind, thing, person, place tell.ID) tell.ID {
	switch {
	case kinds&^(Creature|Member) == 0:
		return person
	case kinds == Place:
		return place
	}
	return thing
}

func (p *parser) explainAbsent(kinds Kind, from, to int) (*Gap, *Error, bool) {
	for at := from; at < to; at++ {
		if word := p.words[at].text; p.is(preposition, word) && (at == from || p.namesSomething(p.key(from, at))) {
			var advice tell.Message
			if at > from {
				advice = tell.Of("try_just", shown(p.echo(0, at)))
			}
			return new(p.gap(at, at+1)), mistake("stray_word", shown(p.echo(at, at+1)), advice), false
		}
	}
	key := p.key(from, to)
	var names []string
	for _, n := range p.filter(func(n *Noun) bool { return n.Kinds&kinds != 0 }) {
		names = append(append(names, p.nouns[n].Name), p.nouns[n].Aliases...)
	}
	if first, rest, found := strings.Cut(key, " "); found && p.is(each, first) {
		key = rest
	}
	wrong, suggestion := p.misspelling(key, names)
	if at := slices.IndexFunc(p.words[from:to], func(w word) bool { return w.text == wrong }); at >= 0 {
		from, to = from+at, from+at+1
	}
	id := tell.ID("none_in_sight")
	switch kinds {
	case Held:
		id = "none_carried"
	case Held | Skill:
		id = "no_item_or_skill_called"
	case Member:
		if !p.scope.Alone {
			id = "no_member_called"
		}
	case Skill:
		id = "no_skill_called"
	case Place:
		id = "no_place_called"
	}
	return new(p.gap(from, to)), mistake(id, shown(p.asWritten(key, p.line))).suggesting(suggestion), suggestion != ""
}

// upTo spells out the best reading up to a slot: "unlock the door with".
func (p *parser) upTo(slot int) (pieces []tell.Message) {
	for i, e := range p.best.pattern.elements[:slot] {
		piece := tell.Text(e.usual())
		if words := p.best.spans[i]; i < p.best.given {
			// A short form such as "x" reads better in full.
			if typed := p.echo(int(words.from), int(words.to)); e.role != literal || i > 0 || len(typed) > 2 {
				piece = tell.Text(shown(typed))
			}
		}
		if chosen := p.best.chosen[i]; len(chosen) == 1 {
			piece = tell.Of("thing_in_command", p.nouns[chosen[0]].told())
		} else if len(chosen) > 1 {
			piece = tell.Of("them")
		}
		pieces = append(pieces, piece)
	}
	if word := p.omittedWord(slot); word != "" {
		pieces = append(pieces, tell.Text(word))
	}
	return pieces
}

// omittedWord is the "to" that "talk guard" leaves out of its verb's fuller pattern, and that a sentence needs.
func (p *parser) omittedWord(slot int) (word string) {
	short := p.best.pattern
	if slot != 1 || len(short.elements) != 2 || short.elements[0].role != literal {
		return ""
	}
	p.grammar.starting(p.words[0].text, func(full *pattern) bool {
		if e := full.elements; full.verb == short.verb && len(e) == 3 && e[1].role == literal && e[2] == short.elements[1] {
			word = e[1].usual()
		}
		return word == "" && full != short
	})
	return word
}

// ask words the question, and leaves a gap in the command for the reply.
func (p *parser) ask() (*Gap, *Question) {
	t := p.best.trouble
	if t.problem == ambiguous {
		gap := p.gap(int(t.words.from), int(t.words.to))
		gap.After = gap.After[:len(gap.After)-p.droppedLength()]
		var described []tell.Noun
		for _, n := range t.nouns {
			gap.Choices = append(gap.Choices, p.nouns[n].Name)
			described = append(described, p.nouns[n].told())
		}
		return &gap, &Question{Message: tell.Of("ask_which_thing", described), Choices: slices.Clone(gap.Choices)}
	}
	elements := p.best.pattern.elements
	given, after := p.count, ""
	if closing := p.closingWord(); closing != "" {
		given, after = given-1, " "+closing
	}
	before := strings.TrimSpace(p.times + " " + p.echo(0, given))
	for i := p.best.given; i < t.slot; i++ {
		if elements[i].role == literal {
			before += " " + elements[i].usual()
		} else {
			before += " " + p.typeable(p.nouns[p.best.chosen[i][0]].Name)
		}
	}
	what := tell.ID("ask_what")
	switch e := elements[t.slot]; e.role {
	case nounSlot:
		what = messageFor(e.kinds, "ask_what", "ask_whom", "ask_where")
	case directionSlot:
		what = "ask_which_way"
	case numberSlot:
		what = "ask_what_number"
	}
	return &Gap{Before: before + " ", After: after}, &Question{Message: tell.Of(what, p.upTo(t.slot), shown(p.closingWord()))}
}

// droppedLength is how much of the line belongs to later commands.
func (p *parser) droppedLength() int {
	if p.best.text != "" {
		return 0
	}
	return len(p.rest)
}
