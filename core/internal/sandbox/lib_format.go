package sandbox

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A conversion is one %-item of string.format, which follows C's printf.
type conversion struct {
	flags     string
	width     int
	precision int // -1 if there is none
	verb      byte
}

func stringFormat(vm native) int {
	rest, out, argument := vm.stringArgument(1), builder{vm: vm}, 1
	out.text.Grow(min(2*len(rest), 128))
	for {
		plain, after, found := strings.Cut(rest, "%")
		out.add(plain)
		if vm.spend(4); !found {
			return vm.give(out.value())
		}
		if rest, found = strings.CutPrefix(after, "%"); found {
			out.add("%")
			continue
		}
		if argument++; argument > vm.L.GetTop() {
			vm.badArgument(argument, "no value")
		}
		var item conversion
		item, rest = vm.cutConversion(after)
		out.add(vm.convert(item, argument))
	}
}

func (vm native) cutConversion(format string) (item conversion, rest string) {
	if format != "" && format[0] > '9' {
		return conversion{precision: -1, verb: format[0]}, format[1:]
	}
	rest = strings.TrimLeft(format, "-+ #0")
	item.flags, item.precision = format[:len(format)-len(rest)], -1
	if len(item.flags) > 5 {
		vm.raise("invalid format (repeated flags)")
	}
	item.width, rest = vm.cutSize(rest)
	if strings.HasPrefix(rest, ".") {
		item.precision, rest = vm.cutSize(rest[1:])
	}
	if rest == "" {
		vm.raise("invalid option '%%' to 'format'")
	}
	item.verb = rest[0]
	return item, rest[1:]
}

func (vm native) cutSize(format string) (size int, rest string) {
	for digits := 0; format != "" && isDigit(format[0]); digits++ {
		if digits == 2 {
			vm.raise("invalid format (width or precision too long)")
		}
		size, format = size*10+int(format[0]-'0'), format[1:]
	}
	return size, format
}

func (vm native) convert(item conversion, argument int) string {
	switch item.verb {
	case 's':
		text := vm.stringArgument(argument)
		if item.precision >= 0 {
			text = text[:min(len(text), item.precision)]
		}
		return item.pad("", text, false)
	case 'q':
		text := vm.stringArgument(argument)
		vm.spend(100 + len(text)/2)
		return `"` + strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`).Replace(text) + `"`
	case 'c':
		return item.pad("", string([]byte{byte(vm.integerArgument(argument))}), false)
	case 'd', 'i', 'u', 'o', 'x', 'X':
		number := vm.numberArgument(argument)
		if !(number >= math.MinInt64 && number < math.MaxInt64) {
			vm.badArgument(argument, "number has no integer representation")
		}
		return item.integer(int64(number))
	case 'e', 'E', 'f', 'g', 'G':
		number := vm.numberArgument(argument)
		_, exponent := math.Frexp(number)
		vm.spend(20 + item.precision + max(exponent, -exponent)) // exact digits of an extreme number are slow
		return item.float(number)
	}
	vm.raise("invalid option %s to 'format'", quote(string([]byte{'%', item.verb})))
	return ""
}

func (item conversion) has(flag string) bool { return strings.Contains(item.flags, flag) }

func (item conversion) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case item.has("+"):
		return "+"
	case item.has(" "):
		return " "
	}
	return ""
}

// pad fills the width; zeros, where allowed, go between the prefix and the body.
func (item conversion) pad(prefix, body string, mayUseZeros bool) string {
	missing := max(item.width-len(prefix)-len(body), 0)
	switch {
	case missing == 0:
		return prefix + body
	case item.has("-"):
		return prefix + body + strings.Repeat(" ", missing)
	case item.has("0") && mayUseZeros:
		return prefix + strings.Repeat("0", missing) + body
	}
	return strings.Repeat(" ", missing) + prefix + body
}

func (item conversion) integer(number int64) string {
	prefix, magnitude, base := "", uint64(number), 10
	switch item.verb {
	case 'd', 'i':
		if prefix = item.sign(number < 0); number < 0 {
			magnitude = -magnitude
		}
	case 'o':
		base = 8
	case 'x', 'X':
		if base = 16; item.has("#") && number != 0 {
			prefix = "0" + string(item.verb)
		}
	}
	digits := strconv.FormatUint(magnitude, base)
	if number == 0 && item.precision == 0 {
		digits = ""
	}
	digits = strings.Repeat("0", max(item.precision-len(digits), 0)) + digits
	if item.verb == 'X' {
		digits = strings.ToUpper(digits)
	}
	if item.verb == 'o' && item.has("#") && !strings.HasPrefix(digits, "0") {
		digits = "0" + digits
	}
	return item.pad(prefix, digits, item.precision < 0)
}

func (item conversion) float(number float64) string {
	sign, size := item.sign(math.Signbit(number) && number == number), math.Abs(number)
	if math.IsNaN(size) || math.IsInf(size, 0) {
		word := FormatNumber(size)
		if item.verb < 'a' {
			word = strings.ToUpper(word)
		}
		return item.pad(sign, word, false)
	}
	if item.precision < 0 {
		item.precision = 6
	}
	if item.verb|0x20 == 'g' {
		item.precision = max(item.precision, 1)
	}
	if item.has("#") {
		return item.pad(sign, fmt.Sprintf("%#.*"+string(item.verb), item.precision, size), true)
	}
	return item.pad(sign, strconv.FormatFloat(size, item.verb, item.precision, 64), true)
}
