package weave

import (
	"cmp"
	"fmt"
	"slices"
)

// Operator is what a Condition does.
type Operator string

// The operators that are no comparison. Those stand as they are written in Lua.
const (
	Value    Operator = "value"
	Variable Operator = "variable"
	Seen     Operator = "seen"
	Has      Operator = "has"
	Not      Operator = "not"
	And      Operator = "and"
	Or       Operator = "or"
)

// Condition is a test, or a part of one.
type Condition struct {
	Operator Operator
	// Name is for Variable, Seen and Has; Value is a bool, a float64 or a string.
	Name     string
	Value    any
	Operands []*Condition
}

// Facts gives the value of a Variable, or the number for Seen or Has.
type Facts interface {
	Fact(operator Operator, name string) (any, error)
}

// Holds works a condition out. Nothing, false, 0 and empty text do not hold.
func (c *Condition) Holds(facts Facts) (bool, error) {
	value, err := c.evaluate(facts)
	return err == nil && value != nil && value != false && value != 0.0 && value != "", err
}

func (c *Condition) evaluate(facts Facts) (any, error) {
	switch c.Operator {
	case Value:
		return c.Value, nil
	case Variable, Seen, Has:
		return facts.Fact(c.Operator, c.Name)
	case Not:
		holds, err := c.Operands[0].Holds(facts)
		return !holds, err
	case And, Or:
		for _, operand := range c.Operands {
			if holds, err := operand.Holds(facts); err != nil || holds == (c.Operator == Or) {
				return holds, err
			}
		}
		return c.Operator == And, nil
	}
	left, err := c.Operands[0].evaluate(facts)
	if err != nil {
		return nil, err
	}
	right, err := c.Operands[1].evaluate(facts)
	return compare(c.Operator, left, right), err
}

// compare finds no order between things that are not both numbers, such as a variable that is still false.
func compare(operator Operator, left, right any) bool {
	if operator == "==" || operator == "~=" {
		return (left == right) == (operator == "==")
	}
	a, leftIsNumber := left.(float64)
	b, rightIsNumber := right.(float64)
	orders := map[Operator][]int{"<": {-1}, "<=": {-1, 0}, ">": {1}, ">=": {1, 0}}
	return leftIsNumber && rightIsNumber && slices.Contains(orders[operator], cmp.Compare(a, b))
}

// Orders reports whether the condition compares the sizes of its operands.
func (c *Condition) Orders() bool { return c.Operator[0] == '<' || c.Operator[0] == '>' }

// Each visits a condition and all its parts.
func (c *Condition) Each(visit func(*Condition)) {
	visit(c)
	for _, operand := range c.Operands {
		operand.Each(visit)
	}
}

// String is how a name or a value was written.
func (c *Condition) String() string {
	switch text, isText := c.Value.(string); {
	case isText:
		return fmt.Sprintf("%q", text)
	case c.Operator == Value:
		return fmt.Sprint(c.Value)
	case c.Operator == Variable:
		return c.Name
	}
	return string(c.Operator) + " " + c.Name
}
