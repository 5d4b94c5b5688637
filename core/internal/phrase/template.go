package phrase

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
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
}

// formsOf lists what may follow a dot, for each type: when it is shown, and when it is tested.
var formsOf = map[string][2][]string{
	"noun":   {{"the", "a", "name"}, {"you", "many"}},
	"number": {{"signed"}},
}

// separators stand between a list's items. "and" and "or" put a word before the last instead.
var separators = map[string]string{"and": ", ", "or": ", ", "commas": ", ", "semicolons": "; ", "spaces": " "}

type compiler struct {
	rest   string
	params []param
}

func compile(text string, params []param) ([]part, error) {
	c := compiler{text, params}
	parts, err := c.parts("}")
	if err == nil && c.rest != "" {
		err = errors.New("a } closes nothing")
	}
	return parts, err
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
	for c.rest != "" && c.rest[0] != '}' {
		c.rest = strings.TrimLeft(c.rest[1:], " ")
		branch, err := c.parts("|}")
		if err != nil {
			return p, err
		}
		p.branches = append(p.branches, branch)
	}
	if c.rest == "" || len(p.branches) > 2 {
		return p, errors.New("a choice has one or two branches, and then a }")
	}
	c.rest = c.rest[1:]
	return p, nil
}

// argument reads a name with its forms, such as "Things.a.or".
func (c *compiler) argument(p *part, written string, tested bool) error {
	words := strings.Split(written, ".")
	name := strings.ToLower(words[0])
	p.capital, p.joint = name != words[0], "and"
	if p.arg = slices.IndexFunc(c.params, func(declared param) bool { return declared.name == name }); p.arg < 0 {
		return fmt.Errorf("there is no argument %q", name)
	}
	declared := c.params[p.arg]
	forms := formsOf[declared.kind][0]
	if tested {
		forms = formsOf[declared.kind][1]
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
	if p.number = number; tested && (p.test == "" && !counted || p.operand != "" && counted && notNumber != nil) {
		return fmt.Errorf("only a number or a list is counted, and only against a number: %s", name)
	}
	return nil
}
