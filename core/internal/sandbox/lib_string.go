package sandbox

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func (vm native) openString() {
	library := vm.library("string", []builtin{
		{"byte", stringByte}, {"char", stringChar}, {"find", stringFind}, {"format", stringFormat},
		{"gmatch", stringGmatch}, {"gsub", stringGsub}, {"len", stringLen}, {"lower", stringLower},
		{"match", stringMatch}, {"rep", stringRep}, {"reverse", stringReverse}, {"sub", stringSub},
		{"upper", stringUpper},
	})
	// gopher-lua would read "010" as 8 and "1_0" as 10, but tries these first.
	metatable := vm.fill(vm.L.CreateTable(0, 8), []builtin{
		stringOperator("__add", lua.OP_ADD), stringOperator("__sub", lua.OP_SUB),
		stringOperator("__mul", lua.OP_MUL), stringOperator("__div", lua.OP_DIV),
		stringOperator("__mod", lua.OP_MOD), stringOperator("__pow", lua.OP_POW),
		stringOperator("__unm", lua.OP_UNM),
	})
	metatable.RawSetString("__index", library)
	vm.L.SetMetatable(lua.LString(""), metatable)
}

func stringOperator(event string, op int) builtin {
	return builtin{event, func(vm native) int {
		left, right := vm.L.Get(1), vm.L.Get(-1)
		a, leftOK := vm.coerce(left)
		b, rightOK := vm.coerce(right)
		if leftOK && rightOK {
			return vm.give(lua.LNumber(vm.arithmetic(op, a, b)))
		}
		if handler := vm.metamethod(right, event); handler != lua.LNil && right.Type() != lua.LTString {
			return vm.give(vm.invoke(handler, left, right))
		}
		message := "attempt to perform arithmetic on a string value"
		if caller := vm.state.currentFrame.Parent; caller != nil && !caller.Fn.IsG && caller.running().op() == op {
			message = vm.explain(caller, message)
		}
		vm.raise("%s", message)
		return 0
	}}
}

// fromStart turns a position that counts from the end into one that counts from 1.
func fromStart(position int, text string) int {
	if position < 0 {
		return max(position+len(text)+1, 0)
	}
	return position
}

func substring(text string, first, last int) string {
	first, last = max(fromStart(first, text), 1), min(fromStart(last, text), len(text))
	if first > last {
		return ""
	}
	return text[first-1 : last]
}

func stringLen(vm native) int { return vm.give(lua.LNumber(len(vm.stringArgument(1)))) }

func stringSub(vm native) int {
	vm.allocate(stringBytes) // the bytes themselves are shared
	return vm.give(lua.LString(substring(vm.stringArgument(1), vm.integerArgument(2), vm.optionalInteger(3, -1))))
}

func stringByte(vm native) int {
	text, first := vm.stringArgument(1), vm.optionalInteger(2, 1)
	text = substring(text, first, vm.optionalInteger(3, first))
	vm.checkResults(len(text), "stack overflow (string slice too long)")
	for i := range len(text) {
		vm.L.Push(lua.LNumber(text[i]))
	}
	return len(text)
}

func stringChar(vm native) int {
	text := make([]byte, vm.L.GetTop())
	for i := range text {
		code := vm.integerArgument(i + 1)
		if code < 0 || code > 255 {
			vm.badArgument(i+1, "invalid value")
		}
		text[i] = byte(code)
	}
	return vm.giveString(string(text))
}

// copyOfArgument returns the first argument's bytes, paid for, to be changed.
func (vm native) copyOfArgument() []byte {
	text := vm.stringArgument(1)
	vm.spend(len(text) / 8)
	return []byte(text)
}

func stringLower(vm native) int { return vm.switchCase('A', 'Z') }
func stringUpper(vm native) int { return vm.switchCase('a', 'z') }

func (vm native) switchCase(first, last byte) int {
	text := vm.copyOfArgument()
	for i, c := range text {
		if first <= c && c <= last {
			text[i] ^= 0x20
		}
	}
	return vm.giveString(string(text))
}

func stringReverse(vm native) int {
	text := vm.copyOfArgument()
	slices.Reverse(text)
	return vm.giveString(string(text))
}

func stringRep(vm native) int {
	text, count := vm.stringArgument(1), max(vm.integerArgument(2), 0)
	vm.allocateString(int(min(int64(len(text))*int64(count), maxStringBytes+1)))
	return vm.give(lua.LString(strings.Repeat(text, count)))
}

// searchStart reads the third argument of find and match, as an offset.
func (vm native) searchStart(subject string) int {
	return min(max(fromStart(vm.optionalInteger(3, 1), subject)-1, 0), len(subject))
}

func stringFind(vm native) int {
	subject, pattern := vm.stringArgument(1), vm.stringArgument(2)
	from := vm.searchStart(subject)
	vm.spend(len(pattern) / 4)
	if lua.LVAsBool(vm.L.Get(4)) || !strings.ContainsAny(pattern, "^$*+?.([%-") {
		before, found := vm.textBefore(subject[from:], pattern)
		if vm.scan(len(before)); !found {
			return vm.give(lua.LNil)
		}
		start := from + len(before)
		return vm.give(lua.LNumber(start+1), lua.LNumber(start+len(pattern)))
	}
	m := vm.newMatcher(true)
	start, end := m.search(from)
	if end == noMatch {
		return vm.give(lua.LNil)
	}
	count := vm.give(lua.LNumber(start+1), lua.LNumber(end))
	if len(m.captures) > 0 {
		count += m.pushCaptures(start, end)
	}
	return count
}

// textBefore is strings.Cut, paying for each place where a long text nearly matches.
func (vm native) textBefore(subject, wanted string) (before string, found bool) {
	opening := wanted[:min(len(wanted), shortString/2)]
	for from := 0; ; from++ {
		skipped := strings.Index(subject[from:], opening)
		if from += skipped; skipped < 0 {
			return subject, false
		}
		if strings.HasPrefix(subject[from:], wanted) {
			return subject[:from], true
		}
		vm.Walk(1 + len(wanted)/bytesPerStep)
	}
}

func stringMatch(vm native) int {
	m := vm.newMatcher(true)
	start, end := m.search(vm.searchStart(m.subject))
	if end == noMatch {
		return vm.give(lua.LNil)
	}
	return m.pushCaptures(start, end)
}

func stringGmatch(vm native) int {
	m, from := vm.newMatcher(false), 0
	vm.allocate(3 * closureBytes)
	return vm.give(vm.function(func(native) int {
		start, end := m.search(from)
		if end == noMatch {
			return 0
		}
		from = max(end, start+1)
		return m.pushCaptures(start, end)
	}))
}

func stringGsub(vm native) int {
	m, replacement := vm.newMatcher(true), vm.L.Get(3)
	most := vm.optionalInteger(4, len(m.subject)+1)
	template, isTemplate := vm.text(replacement)
	if !isTemplate && replacement.Type() != lua.LTTable && replacement.Type() != lua.LTFunction {
		vm.badArgument(3, "string/function/table expected")
	}
	if m.anchored {
		most = min(most, 1)
	}
	out := builder{vm: vm}
	count, copied := 0, 0
	for from := 0; count < most; count++ {
		start, end := m.search(from)
		if end == noMatch {
			break
		}
		vm.spend(1)
		out.add(m.subject[copied:start])
		if isTemplate {
			m.expand(&out, template, start, end)
		} else {
			out.add(m.lookUp(replacement, start, end))
		}
		copied, from = end, max(end, start+1)
	}
	out.add(m.subject[copied:])
	return vm.give(out.value(), lua.LNumber(count))
}

// expand writes a replacement string, with %0 to %9 filled in.
func (m *matcher) expand(out *builder, template string, start, end int) {
	for {
		index := strings.IndexByte(template, '%')
		if index < 0 || index == len(template)-1 {
			out.add(template)
			return
		}
		m.vm.spend(1)
		out.add(template[:index])
		text := template[index+1 : index+2]
		if text == "0" {
			text = m.subject[start:end]
		} else if isDigit(text[0]) {
			text, _ = m.vm.text(m.captured(int(text[0]-'1'), start, end))
		}
		out.add(text)
		template = template[index+2:]
	}
}

// lookUp asks a table or a function what replaces a match.
func (m *matcher) lookUp(source lua.LValue, start, end int) string {
	L := m.vm.L
	var value lua.LValue
	m.vm.spend(4)
	if source.Type() == lua.LTTable {
		key := m.captured(0, start, end)
		m.vm.payForKey(key)
		m.vm.payForChain(source, key)
		value = L.GetTable(source, key)
	} else {
		L.Push(source)
		L.Call(m.pushCaptures(start, end), 1)
		value = L.Get(-1)
		L.Pop(1)
	}
	if lua.LVIsFalse(value) {
		return m.subject[start:end]
	}
	text, ok := m.vm.text(value)
	if !ok {
		m.vm.raise("invalid replacement value (a %s)", value.Type())
	}
	return text
}

// A builder builds a string, and pays before it grows.
type builder struct {
	vm   native
	text strings.Builder
}

func (b *builder) add(text string) {
	b.vm.checkLength(b.text.Len() + len(text))
	b.vm.allocate(len(text))
	b.text.WriteString(text)
}

func (b *builder) value() lua.LValue {
	b.vm.allocate(stringBytes)
	return lua.LString(b.text.String())
}
