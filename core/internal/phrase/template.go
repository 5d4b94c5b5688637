package phrase

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/text"
)

// part is a piece of a message's text: literal words, an argument, or a choice between branches.
type part struct {
	literal string
	// arg is the index of the argument that is shown or tested, and -1 for literal words.
	arg     int
	capital bool
	// form is how a value is shown or what is asked of it, and joint what stands between a list's items.
	form, joint string

	branches [][]part
	// test is "if", a comparison with operand, or "" to choose by number.
	test, operand string
	// number is the operand, where it is counted against.
	number int
	// language says which branch a number chooses.
	language *Language
}

// formsOf lists what may follow a dot, for each type: when it is shown, and when it is tested.
var formsOf = map[string][2][]string{
	"noun":   {{"the", "a", "name"}, {"you", "many", "gender"}},
	"number": {{"signed"}},
}

// separators stand between a list's items. "and" and "or" put a word before the last instead.
var separators = map[string]string{"and": ", ", "or": ", ", "commas": ", ", "semicolons": "; ", "spaces": " "}

type compiler struct {
	rest     string
	params   []param
	language *Language
	depth    int
}

// Bounds on an author's message. Messages hold messages, so one that repeated its arguments at will could grow without end.
const (
	deepestChoice = 20
	mostRepeats   = 6
	longestWords  = 1 << 20
)

func compile(source string, params []param, language *Language) ([]part, error) {
	c := compiler{rest: source, params: params, language: language}
	parts, err := c.parts("}")
	if err == nil && c.rest != "" {
		err = errors.New("a } closes nothing")
	}
	for arg, declared := range params {
		if err == nil && declared.kind == "message" && timesShown(parts, arg) > mostRepeats {
			err = fmt.Errorf("%s is shown more than %d times", declared.name, mostRepeats)
		}
	}
	return parts, err
}

func timesShown(parts []part, arg int) (times int) {
	for _, p := range parts {
		most := 0
		for _, branch := range p.branches {
			most = max(most, timesShown(branch, arg))
		}
		if times += most; p.arg == arg && p.branches == nil {
			times++
		}
	}
	return times
}

// parts reads up to one of some bytes, or the end.
func (c *compiler) parts(stops string) (parts []part, err error) {
	var literal []byte
	flush := func() {
		if len(literal) > 0 {
			parts, literal = append(parts, part{literal: string(literal), arg: -1}), nil
		}
	}
	for c.rest != "" && !strings.Contains(stops, c.rest[:1]) {
		next := c.rest[0]
		switch c.rest = c.rest[1:]; {
		case next == '\\' && strings.HasPrefix(c.rest, "n"):
			literal, c.rest = append(literal, '\n'), strings.TrimLeft(c.rest[1:], " ")
		case next == '\\' && c.rest != "":
			literal, c.rest = append(literal, c.rest[0]), c.rest[1:]
		case next == ' ' && stops != "}" && strings.HasPrefix(c.rest, "|"):
		case next != '{':
			literal = append(literal, next)
		default:
			flush()
			p, err := c.placeholder()
			if err != nil {
				return nil, err
			}
			parts = append(parts, p)
		}
	}
	flush()
	return parts, nil
}

func (c *compiler) placeholder() (p part, err error) {
	end := strings.IndexAny(c.rest, ":}")
	if end < 0 {
		return p, errors.New("a { is never closed")
	}
	head, chooses := strings.Fields(c.rest[:end]), c.rest[end] == ':'
	c.rest = c.rest[end:]
	switch {
	case len(head) == 2 && head[0] == "if" && chooses:
		p.test, head = "if", head[1:]
	case len(head) == 4 && head[0] == "if" && chooses && slices.Contains([]string{"=", ">", "<"}, head[2]):
		p.test, p.operand, head = head[2], head[3], head[1:2]
	case len(head) != 1:
		return p, fmt.Errorf("{%s} is no argument and no choice", strings.Join(head, " "))
	}
	if err := c.argument(&p, head[0], chooses); err != nil {
		return p, err
	}
	if c.depth++; c.depth > deepestChoice {
		return p, fmt.Errorf("choices nest more than %d deep", deepestChoice)
	}
	for c.rest != "" && c.rest[0] != '}' {
		c.rest = strings.TrimLeft(c.rest[1:], " ")
		branch, err := c.parts("|}")
		if err != nil {
			return p, err
		}
		p.branches = append(p.branches, branch)
	}
	if most := c.language.numberForms(); p.test == "" && len(p.branches) > most {
		return p, fmt.Errorf("a choice by number has at most %d branches in this language", most)
	} else if c.rest == "" || p.test != "" && len(p.branches) > 2 {
		return p, errors.New("a choice has one or two branches, and then a }")
	}
	c.rest, c.depth = c.rest[1:], c.depth-1
	return p, nil
}

// argument reads a name with its forms, such as "Things.a.or".
func (c *compiler) argument(p *part, written string, tested bool) error {
	words := strings.Split(written, ".")
	name := strings.ToLower(words[0])
	p.capital, p.joint, p.language = name != words[0], "and", c.language
	if p.arg = slices.IndexFunc(c.params, func(declared param) bool { return declared.name == name }); p.arg < 0 {
		return fmt.Errorf("there is no argument %q%s", name, c.arguments())
	}
	declared := c.params[p.arg]
	forms := formsOf[declared.kind][0]
	if tested {
		forms = formsOf[declared.kind][1]
	} else if declared.kind == "noun" {
		forms = c.language.FormNames()
	}
	for _, form := range words[1:] {
		switch {
		case declared.list && separators[form] != "":
			p.joint = form
		case slices.Contains(forms, form):
			p.form = form
		default:
			return fmt.Errorf("%s has no form %q", name, form)
		}
	}
	counted := declared.list || declared.kind == "number"
	number, notNumber := strconv.Atoi(p.operand)
	if p.number = number; tested && (p.test == "" && !counted && declared.kind != "noun" || p.operand != "" && counted && notNumber != nil) {
		return fmt.Errorf("only a number, a list or a noun is counted, and only the first two against a number: %s", name)
	}
	return c.checkUse(p, declared, tested)
}

// isWord reports whether an argument's items are text, or name messages of a family.
func (p param) isWord() bool {
	return !slices.Contains([]string{"noun", "message", "number", "flag"}, p.kind)
}

// checkUse refuses what an argument's type has no meaning for.
func (c *compiler) checkUse(p *part, declared param, tested bool) error {
	switch genders := c.language.Genders(); {
	case !tested && declared.kind == "flag":
		return fmt.Errorf("%s is true or false, so it can only be tested: {if %[1]s: ...}", declared.name)
	case tested && declared.list && p.form != "":
		return fmt.Errorf("%s is a list, so only its length can be tested", declared.name)
	case p.form == "gender" && (p.test != "=" || !slices.Contains(genders, p.operand)):
		return fmt.Errorf("a gender is tested as {if %s.gender = %s: ...}, and is %s", declared.name, genders[0], text.List(genders, "or"))
	case p.operand != "" && p.form != "gender" && !declared.list && declared.kind != "number" && (!declared.isWord() || p.test != "="):
		return fmt.Errorf("%s cannot be compared with %s", declared.name, p.test)
	}
	return nil
}

// arguments says which there are, for an author who has named another.
func (c *compiler) arguments() string {
	names := make([]string, len(c.params))
	for i, declared := range c.params {
		names[i] = "{" + declared.name + "}"
	}
	if len(names) == 0 {
		return "; this message has none"
	}
	return "; this message has " + text.List(names, "and")
}
