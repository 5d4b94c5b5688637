package sandbox

import (
	"errors"
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// FormatNumber prints a number as Lua 5.1 does, with up to 14 significant digits.
func FormatNumber(number float64) string {
	switch {
	case number != number:
		return "nan" // without the sign, which depends on the processor
	case math.IsInf(number, 1):
		return "inf"
	case math.IsInf(number, -1):
		return "-inf"
	case number == 0 && math.Signbit(number):
		return "-0"
	case math.Abs(number) < 1e14 && number == math.Trunc(number):
		return strconv.FormatInt(int64(number), 10)
	}
	return strconv.FormatFloat(number, 'g', 14, 64)
}

const blanks = " \t\n\v\f\r"

// parseNumber reads a decimal or hexadecimal numeral, with blanks around it.
func parseNumber(text string) (float64, bool) {
	text = strings.Trim(text, blanks)
	unsigned := strings.TrimLeft(text, "+-")
	if unsigned == "" || !isDigit(unsigned[0]) && unsigned[0] != '.' || strings.Contains(text, "_") {
		return 0, false
	}
	if len(unsigned) > 1 && unsigned[1]|0x20 == 'x' && !strings.ContainsAny(text, "pP") {
		text += "p0"
	}
	number, err := strconv.ParseFloat(text, 64)
	return number, err == nil || errors.Is(err, strconv.ErrRange)
}

// asNumber converts a number, or a string that spells one.
func asNumber(value lua.LValue) (float64, bool) {
	switch value := value.(type) {
	case lua.LNumber:
		return float64(value), true
	case lua.LString:
		return parseNumber(string(value))
	}
	return 0, false
}

// asString converts a string or a number.
func asString(value lua.LValue) (string, bool) {
	switch value := value.(type) {
	case lua.LString:
		return string(value), true
	case lua.LNumber:
		return FormatNumber(float64(value)), true
	}
	return "", false
}

// coerce is asNumber, charged for.
func (vm *VM) coerce(value lua.LValue) (float64, bool) {
	if text, ok := value.(lua.LString); ok {
		vm.spend(4 + len(text)/2)
	}
	return asNumber(value)
}

// text is asString, charged for.
func (vm *VM) text(value lua.LValue) (string, bool) {
	if value.Type() == lua.LTNumber {
		vm.spend(4)
	}
	return asString(value)
}
