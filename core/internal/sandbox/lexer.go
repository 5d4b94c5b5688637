package sandbox

import (
	"fmt"
	"strings"
)

// Kinds of token, besides keywords and symbols, whose kind is their spelling.
const (
	tokenEnd    = "<eof>"
	tokenName   = "<name>"
	tokenNumber = "<number>"
	tokenString = "<string>"
)

type token struct {
	kind     string
	value    string // a string's contents; otherwise the spelling
	spelling string
	line     int
}

type lexer struct {
	file   string
	source string
	at     int
	line   int
}

func newLexer(file, source string) lexer {
	source = strings.TrimPrefix(source, "\ufeff")
	if strings.Contains(source, "\r") {
		source = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source)
	}
	l := lexer{file: file, source: source, line: 1}
	if len(source) > maxFileBytes {
		panic(&Error{File: file, Line: 1, Message: fileLimit, Limit: true})
	}
	if strings.HasPrefix(source, "#") {
		l.skipLine()
	}
	return l
}

func (l *lexer) failAt(line int, format string, args ...any) {
	panic(&Error{File: l.file, Line: line, Message: fmt.Sprintf(format, args...)})
}

// peek returns the byte that far ahead, or 0 past the end.
func (l *lexer) peek(ahead int) byte {
	if l.at+ahead < len(l.source) {
		return l.source[l.at+ahead]
	}
	return 0
}

func (l *lexer) skipLine() {
	for l.at < len(l.source) && l.source[l.at] != '\n' {
		l.at++
	}
}

func (l *lexer) skipBlanks() {
	for {
		switch c := l.peek(0); {
		case isSpace(c):
			l.line += bit(c == '\n')
			l.at++
		case c == '-' && l.peek(1) == '-':
			l.at += 2
			if _, ok := l.longBracket("comment"); !ok {
				l.skipLine()
			}
		default:
			return
		}
	}
}

func (l *lexer) scan() token {
	l.skipBlanks()
	start, line := l.at, l.line
	if start == len(l.source) {
		return token{kind: tokenEnd, spelling: tokenEnd, line: line - bit(strings.HasSuffix(l.source, "\n"))}
	}
	kind, value := l.read()
	return token{kind: kind, value: value, spelling: l.source[start:l.at], line: line}
}

func (l *lexer) read() (kind, value string) {
	start, c := l.at, l.peek(0)
	switch {
	case isLetter(c) || c == '_':
		l.skipWord()
		word := l.source[start:l.at]
		if isKeyword(word) {
			return word, word
		}
		return tokenName, word
	case isDigit(c) || c == '.' && isDigit(l.peek(1)):
		return tokenNumber, l.number()
	case c == '"' || c == '\'':
		return tokenString, l.quoted(c)
	case c == '[':
		if text, ok := l.longBracket("string"); ok {
			return tokenString, text
		}
	case c == '.' && l.peek(1) == '.':
		l.at += 1 + bit(l.peek(2) == '.')
	case l.peek(1) == '=' && strings.IndexByte("=~<>!", c) >= 0:
		l.at++
	case c >= 0x80:
		for l.peek(1)&0xc0 == 0x80 {
			l.at++
		}
	}
	l.at++
	return l.source[start:l.at], l.source[start:l.at]
}

func (l *lexer) skipWord() {
	for c := l.peek(0); isLetter(c) || isDigit(c) || c == '_'; c = l.peek(0) {
		l.at++
	}
}

func (l *lexer) number() string {
	start := l.at
	for isDigit(l.peek(0)) || l.peek(0) == '.' {
		l.at++
	}
	if l.peek(0)|0x20 == 'e' && (l.peek(1) == '-' || l.peek(1) == '+') {
		l.at += 2
	}
	l.skipWord()
	text := l.source[start:l.at]
	if _, ok := parseNumber(text); !ok {
		l.failAt(l.line, "malformed number near %s", quote(text))
	}
	return text
}

// longBracket reads [[text]] or [=[text]=], if one starts here.
func (l *lexer) longBracket(what string) (text string, ok bool) {
	if l.peek(0) != '[' {
		return "", false
	}
	level := 0
	for l.peek(1+level) == '=' {
		level++
	}
	if l.peek(1+level) != '[' {
		return "", false
	}
	closing := "]" + strings.Repeat("=", level) + "]"
	text, _, closed := strings.Cut(l.source[l.at+len(closing):], closing)
	if !closed {
		l.failAt(l.line, "unfinished long %s: %s expected", what, quote(closing))
	}
	l.at += len(text) + 2*len(closing)
	l.line += strings.Count(text, "\n")
	return strings.TrimPrefix(text, "\n"), true
}

func (l *lexer) quoted(mark byte) string {
	opening := l.at
	l.at++
	var unescaped []byte
	for plain := l.at; ; {
		switch c := l.peek(0); {
		case l.at >= len(l.source) || c == '\n':
			l.failAt(l.line, "unfinished string near %s", quote(l.source[opening:min(l.at, len(l.source))]))
		case c == mark:
			l.at++
			if unescaped == nil {
				return l.source[plain : l.at-1]
			}
			return string(unescaped) + l.source[plain:l.at-1]
		case c == '\\':
			unescaped = append(unescaped, l.source[plain:l.at]...)
			unescaped = append(unescaped, l.escape())
			plain = l.at
		default:
			l.at++
		}
	}
}

func (l *lexer) escape() byte {
	c := l.peek(1)
	l.at += 2
	if index := strings.IndexByte("abfnrtv", c); index >= 0 {
		return "\a\b\f\n\r\t\v"[index]
	}
	if !isDigit(c) {
		l.line += bit(c == '\n')
		return c
	}
	code := int(c - '0')
	for digits := 1; digits < 3 && isDigit(l.peek(0)); digits++ {
		code = code*10 + int(l.peek(0)-'0')
		l.at++
	}
	if code > 255 {
		l.failAt(l.line, "escape sequence too large near '\\%d'", code)
	}
	return byte(code)
}

func isKeyword(word string) bool {
	switch word {
	case "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "if", "in",
		"local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while":
		return true
	}
	return false
}

func isSpace(c byte) bool  { return c == ' ' || '\t' <= c && c <= '\r' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
