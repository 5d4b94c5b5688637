package lint

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"gloam/core/internal/state"
	"gloam/core/internal/weave"
)

const unbounded = math.MaxFloat64

// span is the values that something may have: the numbers from low to high, if it is numeric, and some others.
type span struct {
	unknown, numeric bool
	low, high        float64
	others           []state.Value
}

// verdict is whether a condition may hold, and whether it may not.
type verdict struct{ may, mayNot bool }

func spanOf(values ...state.Value) (s span) {
	for _, value := range values {
		switch value := value.(type) {
		case float64:
			if !s.numeric {
				s.numeric, s.low, s.high = true, value, value
			}
			s.low, s.high = min(s.low, value), max(s.high, value)
		case bool, string:
			if !slices.Contains(s.others, state.Value(value)) {
				s.others = append(s.others, value)
			}
		default:
			s.unknown = true
		}
	}
	return s
}

func (s span) holds() verdict {
	v := verdict{s.unknown || s.numeric && (s.low != 0 || s.high != 0), s.unknown || s.numeric && s.low <= 0 && s.high >= 0}
	for _, value := range s.others {
		empty := value == false || value == ""
		v = verdict{v.may || !empty, v.mayNot || empty}
	}
	return v
}

func (s span) isSingle() bool {
	return s.numeric && s.low == s.high && len(s.others) == 0 || !s.numeric && len(s.others) == 1
}

func (s span) compares(operator weave.Operator, other span) verdict {
	numbers, mixed := s.numeric && other.numeric, len(s.others)+len(other.others) > 0
	if s.unknown || other.unknown {
		return verdict{true, true}
	}
	switch operator {
	case "<":
		return verdict{numbers && s.low < other.high, mixed || s.high >= other.low}
	case "<=":
		return verdict{numbers && s.low <= other.high, mixed || s.high > other.low}
	case ">":
		return other.compares("<", s)
	case ">=":
		return other.compares("<=", s)
	}
	meet := numbers && s.low <= other.high && other.low <= s.high ||
		slices.ContainsFunc(s.others, func(value state.Value) bool { return slices.Contains(other.others, value) })
	differ := !meet || !s.isSingle() || !other.isSingle()
	if operator == "==" {
		return verdict{meet, differ}
	}
	return verdict{differ, meet}
}

// String completes a sentence about a variable.
func (s span) String() string {
	var values []string
	switch {
	case !s.numeric:
	case s.low == s.high:
		values = append(values, fmt.Sprint(s.low))
	case s.low > -unbounded && s.high < unbounded:
		values = append(values, fmt.Sprint("from ", s.low, " to ", s.high))
	case s.low > -unbounded:
		values = append(values, fmt.Sprint("at least ", s.low))
	case s.high < unbounded:
		values = append(values, fmt.Sprint("at most ", s.high))
	default:
		values = append(values, "a number")
	}
	for _, value := range s.others {
		values = append(values, fmt.Sprintf("%#v", value))
	}
	return "is always " + strings.Join(values, " or ")
}
