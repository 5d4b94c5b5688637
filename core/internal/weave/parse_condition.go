package weave

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// ParseCondition reads a test such as `coins > 1 and not seen hub.ring`.
func ParseCondition(source string) (*Condition, error) {
	r := reader{rest: source}
	if r.advance(); r.token == "" {
		return nil, errors.New("the condition is empty")
	}
	condition := r.joined(Or)
	if r.token != "" {
		r.unexpected("a comparison, `and` or `or`")
	}
	if r.err != nil {
		return nil, r.err
	}
	return condition, nil
}

// reader has no more tokens once it has an error.
type reader struct {
	token, rest string
	depth       int
	err         error
}

func inName(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || r == '_' || r == '.' || r == '-'
}

func isQuote(b byte) bool { return b == '"' || b == '\'' }

// advance returns the token that it leaves behind.
func (r *reader) advance() (left string) {
	left, r.rest = r.token, strings.TrimSpace(r.rest)
	length := len(r.rest) - len(strings.TrimLeftFunc(r.rest, inName))
	switch {
	case length > 0 || r.rest == "":
	case isQuote(r.rest[0]):
		if length = strings.IndexByte(r.rest[1:], r.rest[0]) + 2; length == 1 {
			r.fail("a quotation mark in the condition has no partner")
			return left
		}
	case r.rest[0] == '(' || r.rest[0] == ')':
		length = 1
	default:
		length = len(r.rest) - len(strings.TrimLeftFunc(r.rest, func(c rune) bool { return !inName(c) && !strings.ContainsRune("()\"' \n\t", c) }))
	}
	r.token, r.rest = r.rest[:length], r.rest[length:]
	return left
}

func (r *reader) fail(format string, args ...any) {
	if r.token, r.rest = "", ""; r.err == nil {
		r.err = fmt.Errorf(format, args...)
	}
}

func (r *reader) unexpected(wanted string) {
	meant := map[string]string{"=": "==", "=>": ">=", "=<": "<=", "&&": "and", "&": "and", "||": "or", "!": "not", "<>": "~="}[r.token]
	switch {
	case meant != "":
		r.fail("in a condition, write `%s` for `%s`", meant, r.token)
	case r.token == "":
		r.fail("the condition ends where it needs %s", wanted)
	default:
		r.fail("the condition has `%.40s` where it needs %s", r.token, wanted)
	}
}

func (r *reader) take(token string) bool { return r.token == token && r.advance() == token }

func (r *reader) joined(operator Operator) *Condition {
	whole := &Condition{Operator: operator}
	for more := true; more; more = r.take(string(operator)) {
		if operator == Or {
			whole.Operands = append(whole.Operands, r.joined(And))
		} else {
			whole.Operands = append(whole.Operands, r.test())
		}
	}
	if len(whole.Operands) == 1 {
		return whole.Operands[0]
	}
	return whole
}

// test lets `not` cover a whole comparison, as it does in speech.
func (r *reader) test() *Condition {
	if r.depth++; r.depth > deepest {
		r.fail("the condition nests more than %d deep", deepest)
		return nil
	}
	defer func() { r.depth-- }()
	if r.take(string(Not)) {
		return &Condition{Operator: Not, Operands: []*Condition{r.test()}}
	}
	left := r.operand()
	if !slices.Contains([]string{"==", "~=", "!=", "<", "<=", ">", ">="}, r.token) {
		return left
	}
	operator := Operator(strings.Replace(r.advance(), "!", "~", 1))
	return &Condition{Operator: operator, Operands: []*Condition{left, r.operand()}}
}

func (r *reader) operand() *Condition {
	number, notNumber := strconv.ParseFloat(r.token, 64)
	switch {
	case r.take("("):
		inner := r.joined(Or)
		r.close()
		return inner
	case r.token != "" && isQuote(r.token[0]):
		return &Condition{Operator: Value, Value: r.name()}
	case r.token == "true" || r.token == "false":
		return &Condition{Operator: Value, Value: r.advance() == "true"}
	case notNumber == nil && strings.ContainsAny(r.token, "0123456789"):
		r.advance()
		return &Condition{Operator: Value, Value: number}
	}
	name := r.name()
	// With nothing to apply to, seen and has are variables like any other.
	if name != string(Seen) && name != string(Has) || r.token != "(" && !r.atName() {
		return &Condition{Operator: Variable, Name: name}
	}
	bracketed := r.take("(")
	fact := &Condition{Operator: Operator(name), Name: r.name()}
	if bracketed {
		r.close()
	}
	return fact
}

func (r *reader) close() {
	if !r.take(")") {
		r.unexpected("`)`")
	}
}

func (r *reader) atName() bool {
	return r.token != "" && !slices.Contains([]Operator{And, Or, Not}, Operator(r.token)) && (isQuote(r.token[0]) || strings.TrimFunc(r.token, inName) == "")
}

// name reads a word, or what stands in quotes.
func (r *reader) name() string {
	if !r.atName() {
		r.unexpected("a name or a value")
		return ""
	}
	name := r.advance()
	if isQuote(name[0]) {
		return name[1 : len(name)-1]
	}
	return name
}
