package phrase

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"

	"gloam/core/internal/tell"
)

// appendMessage panics at a message that is not as declared, which is a fault in the engine.
func (c *Catalogue) appendMessage(out []byte, message tell.Message, places ...[2]int) []byte {
	if message.IsZero() {
		return out
	}
	return c.appendEntry(out, c.entry(message.ID), message, places)
}

func (c *Catalogue) appendEntry(out []byte, e *entry, message tell.Message, places [][2]int) []byte {
	if e == nil || e.compile() != nil || len(e.params) != len(message.Args) {
		panic(fmt.Sprintf("the message %q is not declared with %d arguments", message.ID, len(message.Args)))
	}
	return c.appendParts(out, e.parts, e.params, message.Args, places)
}

func (c *Catalogue) appendParts(out []byte, parts []part, params []param, args []any, places [][2]int) []byte {
	first, spaced := len(out), false
	for i := 0; i < len(parts) && len(out) < longestWords; i++ {
		p, start := &parts[i], len(out)
		switch {
		case p.arg < 0 && spaced && start == first && p.literal[0] == ' ':
			out = append(out, p.literal[1:]...)
		case p.arg < 0:
			out = append(out, p.literal...)
		case p.branches != nil:
			if branch := c.choose(p, args[p.arg]); branch < len(p.branches) {
				out = c.appendParts(out, p.branches[branch], params, args, places)
			}
			// A choice that comes to nothing takes a space with it, unless it was only the front of an argument.
			isPrefix := i+1 < len(parts) && parts[i+1].arg >= 0 && parts[i+1].branches == nil
			if spaced = len(out) == start && !isPrefix; spaced && start > first && out[start-1] == ' ' {
				out = out[:start-1]
			}
		case params[p.arg].list:
			out = c.appendList(out, p, params[p.arg].kind, reflect.ValueOf(args[p.arg]))
		default:
			out = c.appendValue(out, p.form, params[p.arg].kind, args[p.arg])
		}
		if p.capital {
			out = capitalise(out, start)
		}
		if p.arg >= 0 && p.arg < len(places) && p.branches == nil {
			places[p.arg] = [2]int{start, len(out)}
		}
	}
	return out
}

func capitalise(out []byte, at int) []byte {
	if first, size := utf8.DecodeRune(out[min(at, len(out)):]); unicode.ToTitle(first) != first {
		return slices.Replace(out, at, at+size, []byte(string(unicode.ToTitle(first)))...)
	}
	return out
}

func (c *Catalogue) appendList(out []byte, p *part, kind string, list reflect.Value) []byte {
	for i := range list.Len() {
		switch {
		case i == 0:
		case i == list.Len()-1 && (p.joint == "and" || p.joint == "or"):
			out = append(c.appendValue(append(out, ' '), "", "joint", p.joint), ' ')
		default:
			out = append(out, separators[p.joint]...)
		}
		// Interface would copy each message to the heap.
		if message, is := reflect.TypeAssert[tell.Message](list.Index(i)); is {
			out = c.appendMessage(out, message)
		} else {
			out = c.appendValue(out, p.form, kind, list.Index(i).Interface())
		}
	}
	return out
}

func (c *Catalogue) appendValue(out []byte, form, kind string, value any) []byte {
	switch kind {
	case "noun":
		return append(out, c.Inflect(value.(tell.Noun), form)...)
	case "message":
		return c.appendMessage(out, value.(tell.Message))
	case "number":
		if form == "signed" && value.(int) >= 0 {
			out = append(out, '+')
		}
		return strconv.AppendInt(out, int64(value.(int)), 10)
	}
	// What a family has no word for, such as a campaign's own type of item, stands for itself.
	word := reflect.ValueOf(value).String()
	if kind != "text" {
		if e := c.entry(tell.ID(kind + "." + word)); e != nil {
			return c.appendEntry(out, e, tell.Message{ID: e.id}, nil)
		}
	}
	return append(out, word...)
}

// choose is the index of the branch that a value takes.
func (c *Catalogue) choose(p *part, value any) int {
	if noun, isNoun := value.(tell.Noun); isNoun && p.test == "" {
		if c.gender(noun) == Plural || c.language == nil && c.isYou(noun) {
			return 1
		}
		return 0
	} else if p.test == "" {
		count, isNumber := value.(int)
		if !isNumber {
			count = reflect.ValueOf(value).Len()
		}
		// With fewer branches than the language has forms, the second serves for the rest.
		return min(p.language.numberForm(count), max(len(p.branches)-1, 1))
	}
	if c.holds(p, value) {
		return 0
	}
	return 1
}

func (c *Catalogue) holds(p *part, value any) bool {
	count := 0
	switch value := value.(type) {
	case bool:
		return value
	case tell.Message:
		return !value.IsZero()
	case tell.Noun:
		return c.holdsOf(p, value)
	case int:
		count = value
	default:
		reflected := reflect.ValueOf(value)
		if reflected.Kind() == reflect.String && p.test == "=" {
			return reflected.String() == p.operand
		}
		count = reflected.Len()
	}
	switch p.test {
	case "=":
		return count == p.number
	case ">":
		return count > p.number
	case "<":
		return count < p.number
	}
	return count != 0
}

func (c *Catalogue) holdsOf(p *part, noun tell.Noun) bool {
	switch p.form {
	case "you":
		return noun.You
	case "many":
		return c.gender(noun) == Plural
	case "gender":
		return c.gender(noun) == p.operand
	}
	return noun.Name != "" || noun.Made != nil
}
