package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const (
	noMatch         = -1
	maxCaptures     = 32
	maxPatternDepth = 5000

	// In place of a capture's end.
	stillOpen    = -1
	positionOnly = -2
)

type capture struct{ start, end int }

// A matcher matches one Lua pattern against one subject by backtracking, and pays for every step.
type matcher struct {
	vm       *VM
	subject  string
	pattern  string
	anchored bool
	captures []capture
	depth    int
}

// newMatcher reads the running function's first two arguments.
func (vm native) newMatcher(mayAnchor bool) *matcher {
	m := &matcher{vm: vm.VM, subject: vm.stringArgument(1), pattern: vm.stringArgument(2)}
	if mayAnchor {
		m.pattern, m.anchored = strings.CutPrefix(m.pattern, "^")
	}
	vm.spend(4)
	return m
}

// search returns the first match that starts at or after from, or noMatch twice.
func (m *matcher) search(from int) (start, end int) {
	for start = from; start <= len(m.subject); start++ {
		m.captures, m.depth = m.captures[:0], 0
		if end = m.match(start, m.pattern); end != noMatch {
			return start, end
		}
		if m.anchored {
			break
		}
	}
	return noMatch, noMatch
}

// match returns where a match of the rest of the pattern ends, if one starts at at.
func (m *matcher) match(at int, pattern string) int {
	if m.depth++; m.depth > maxPatternDepth {
		m.vm.raise("pattern too complex")
	} else if inBrowser && m.depth%checkInterval == 0 {
		relieveStack()
	}
	for at != noMatch && pattern != "" {
		m.vm.spend(1)
		at, pattern = m.advance(at, pattern)
	}
	m.depth--
	return at
}

// advance matches the first item of a pattern. An item that may backtrack matches the rest too, and leaves none.
func (m *matcher) advance(at int, pattern string) (end int, rest string) {
	switch {
	case pattern[0] == '(':
		return m.open(at, pattern[1:]), ""
	case pattern[0] == ')':
		return m.close(at, pattern[1:]), ""
	case pattern == "$":
		return endIf(at == len(m.subject), at), ""
	case pattern[0] != '%' || len(pattern) == 1:
	case pattern[1] == 'b':
		return m.balanced(at, pattern[2:])
	case pattern[1] == 'f':
		return m.frontier(at, pattern[2:])
	case isDigit(pattern[1]):
		return m.repeated(at, int(pattern[1])-'1'), pattern[2:]
	}
	class, rest := m.cutClass(pattern)
	if rest != "" {
		switch rest[0] {
		case '?':
			return m.greedy(at, class, 0, 1, rest[1:]), ""
		case '*':
			return m.greedy(at, class, 0, len(m.subject), rest[1:]), ""
		case '+':
			return m.greedy(at, class, 1, len(m.subject), rest[1:]), ""
		case '-':
			return m.lazy(at, class, rest[1:]), ""
		}
	}
	return endIf(m.accepts(class, at), at+1), rest
}

func endIf(matched bool, end int) int {
	if matched {
		return end
	}
	return noMatch
}

func (m *matcher) greedy(at int, class string, fewest, most int, rest string) int {
	count := 0
	for count < most && m.accepts(class, at+count) {
		count++
	}
	m.vm.spend(count / 2)
	for ; count >= fewest; count-- {
		if end := m.match(at+count, rest); end != noMatch {
			return end
		}
	}
	return noMatch
}

func (m *matcher) lazy(at int, class, rest string) int {
	for ; ; at++ {
		if end := m.match(at, rest); end != noMatch || !m.accepts(class, at) {
			return end
		}
	}
}

func (m *matcher) open(at int, rest string) int {
	if len(m.captures) == maxCaptures {
		m.vm.raise("too many captures")
	}
	opened := capture{at, stillOpen}
	if strings.HasPrefix(rest, ")") {
		opened.end, rest = positionOnly, rest[1:]
	}
	m.captures = append(m.captures, opened)
	end := m.match(at, rest)
	if end == noMatch {
		m.captures = m.captures[:len(m.captures)-1]
	}
	return end
}

func (m *matcher) close(at int, rest string) int {
	index := len(m.captures) - 1
	for index >= 0 && m.captures[index].end != stillOpen {
		index--
	}
	if index < 0 {
		m.vm.raise("invalid pattern capture")
	}
	m.captures[index].end = at
	end := m.match(at, rest)
	if end == noMatch {
		m.captures[index].end = stillOpen
	}
	return end
}

// balanced matches %b.
func (m *matcher) balanced(at int, pattern string) (end int, rest string) {
	if len(pattern) < 2 {
		m.vm.raise("unbalanced pattern")
	}
	if at == len(m.subject) || m.subject[at] != pattern[0] {
		return noMatch, ""
	}
	open := 1
	for end = at + 1; open > 0 && end < len(m.subject); end++ {
		switch m.subject[end] {
		case pattern[1]:
			open--
		case pattern[0]:
			open++
		}
	}
	m.vm.spend((end - at) / 4)
	return endIf(open == 0, end), pattern[2:]
}

// frontier matches %f.
func (m *matcher) frontier(at int, pattern string) (end int, rest string) {
	if !strings.HasPrefix(pattern, "[") {
		m.vm.raise("missing '[' after '%%f' in pattern")
	}
	set, rest := m.cutClass(pattern)
	var before, after byte
	if at > 0 {
		before = m.subject[at-1]
	}
	if at < len(m.subject) {
		after = m.subject[at]
	}
	return endIf(!inSet(set, before) && inSet(set, after), at), rest
}

// repeated matches %1 to %9.
func (m *matcher) repeated(at, index int) int {
	if index < 0 || index >= len(m.captures) || m.captures[index].end == stillOpen {
		m.vm.raise("invalid capture index")
	}
	earlier := m.captures[index]
	if earlier.end == positionOnly {
		return noMatch
	}
	text := m.subject[earlier.start:earlier.end]
	m.vm.scan(len(text))
	return endIf(strings.HasPrefix(m.subject[at:], text), at+len(text))
}

// cutClass splits off the item that matches one byte: x, ., %a or [set].
func (m *matcher) cutClass(pattern string) (class, rest string) {
	length := 1
	switch pattern[0] {
	case '%':
		if length++; length > len(pattern) {
			m.vm.raise("malformed pattern (ends with '%%')")
		}
	case '[':
		length += bit(strings.HasPrefix(pattern, "[^"))
		for first := length; length < len(pattern) && (length == first || pattern[length] != ']'); {
			length += 1 + bit(pattern[length] == '%')
		}
		m.vm.spend(length / 4)
		if length++; length > len(pattern) {
			m.vm.raise("malformed pattern (missing ']')")
		}
	}
	return pattern[:length], pattern[length:]
}

func (m *matcher) accepts(class string, at int) bool {
	if at >= len(m.subject) {
		return false
	}
	switch c := m.subject[at]; class[0] {
	case '.':
		return true
	case '%':
		return inClass(class[1], c)
	case '[':
		m.vm.spend(len(class) / 4)
		return inSet(class, c)
	default:
		return class[0] == c
	}
}

// inSet takes a set with its brackets.
func inSet(set string, c byte) bool {
	members, negated := strings.CutPrefix(set[1:len(set)-1], "^")
	for members != "" {
		found, length := members[0] == c, 1
		if members[0] == '%' && len(members) > 1 {
			found, length = inClass(members[1], c), 2
		} else if len(members) > 2 && members[1] == '-' {
			found, length = members[0] <= c && c <= members[2], 3
		}
		if found {
			return !negated
		}
		members = members[length:]
	}
	return negated
}

// inClass takes the byte after a %. Classes are ASCII, whatever the locale.
func inClass(name, c byte) bool {
	var found bool
	switch name | 0x20 {
	case 'a':
		found = isLetter(c)
	case 'c':
		found = c < ' ' || c == 0x7f
	case 'd':
		found = isDigit(c)
	case 'l':
		found = isLetter(c) && c >= 'a'
	case 'p':
		found = c > ' ' && c < 0x7f && !isLetter(c) && !isDigit(c)
	case 's':
		found = isSpace(c)
	case 'u':
		found = isLetter(c) && c < 'a'
	case 'w':
		found = isLetter(c) || isDigit(c)
	case 'x':
		found = isDigit(c) || isLetter(c) && c|0x20 <= 'f'
	case 'z':
		found = c == 0
	default:
		return name == c
	}
	return found == (name >= 'a')
}

// captured returns a capture of the match from start to end. Without captures, the first is the whole match.
func (m *matcher) captured(index, start, end int) lua.LValue {
	if index < len(m.captures) {
		start, end = m.captures[index].start, m.captures[index].end
	} else if index > 0 {
		m.vm.raise("invalid capture index")
	}
	switch end {
	case stillOpen:
		m.vm.raise("unfinished capture")
	case positionOnly:
		return lua.LNumber(start + 1)
	}
	m.vm.spend(1)
	m.vm.allocate(stringBytes)
	return lua.LString(m.subject[start:end])
}

// pushCaptures pushes every capture, or the whole match if there are none, and returns how many.
func (m *matcher) pushCaptures(start, end int) int {
	count := max(len(m.captures), 1)
	for index := range count {
		m.vm.L.Push(m.captured(index, start, end))
	}
	return count
}
