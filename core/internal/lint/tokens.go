package lint

import (
	"strings"

	"gloam/core/internal/script"
)

// token is a word, a string's contents or one other character of Lua that is known to parse.
type token struct {
	text   string
	line   int
	quoted bool
}

func (t token) is(text string) bool { return !t.quoted && t.text == text }

func (c *checker) tokens(source script.Source) []token {
	if c.scanned[source.Name] == nil {
		c.scanned[source.Name] = scan(source.Text)
	}
	return c.scanned[source.Name]
}

func scan(rest string) (tokens []token) {
	for line := 1; rest != ""; {
		length := 1
		switch first := rest[0]; {
		case strings.HasPrefix(rest, "--"):
			if length = 2 + longBracket(rest[2:]); length == 2 {
				comment, _, _ := strings.Cut(rest, "\n")
				length = len(comment)
			}
		case longBracket(rest) > 0:
			length = longBracket(rest)
			tokens = append(tokens, token{strings.Trim(rest[:length], "[=]"), line, true})
		case first == '"' || first == '\'':
			for ; length < len(rest) && rest[length] != first; length++ {
				if rest[length] == '\\' {
					length++
				}
			}
			tokens = append(tokens, token{rest[1:min(length, len(rest))], line, true})
			length = min(length+1, len(rest))
		case first > ' ':
			for isWordByte(first) && length < len(rest) && isWordByte(rest[length]) {
				length++
			}
			tokens = append(tokens, token{rest[:length], line, false})
		}
		line += strings.Count(rest[:length], "\n")
		rest = rest[length:]
	}
	return tokens
}

func isWordByte(b byte) bool {
	return b == '_' || '0' <= b && b <= '9' || 'a' <= b|0x20 && b|0x20 <= 'z'
}

// longBracket is the length of the [[...]] or [==[...]==] that starts a text, or 0.
func longBracket(rest string) int {
	inside, opened := strings.CutPrefix(rest, "[")
	if !opened {
		return 0
	}
	level := len(inside) - len(strings.TrimLeft(inside, "="))
	if !strings.HasPrefix(inside[level:], "[") {
		return 0
	}
	closing := "]" + inside[:level] + "]"
	if end := strings.Index(rest, closing); end >= 0 {
		return end + len(closing)
	}
	return len(rest)
}

// tokenAt is the zero token outside the list.
func tokenAt(tokens []token, index int) token {
	if index < 0 || index >= len(tokens) {
		return token{}
	}
	return tokens[index]
}
