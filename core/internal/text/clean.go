package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const escape = 0x1B

// Clean makes s safe to show. It drops terminal escape sequences, control
// characters other than newline, and bidirectional overrides; a tab becomes a
// space, and broken UTF-8 becomes U+FFFD. Clean text costs no allocation.
func Clean(s string) string {
	i := cleanPrefix(s)
	if i == len(s) {
		return s
	}
	out := append(make([]byte, 0, len(s)), s[:i]...)
	for i < len(s) {
		r, size := utf8.DecodeRuneInString(s[i:])
		i += size
		switch {
		case r == escape && i < len(s):
			i += escapeLength(s[i:])
		case r == 0x9B:
			i += controlSequenceLength(s[i:])
		case r == 0x90 || r == 0x98 || (r >= 0x9D && r <= 0x9F):
			i += controlStringLength(s[i:])
		case r == '\t':
			out = append(out, ' ')
		case !forbidden(r):
			out = utf8.AppendRune(out, r)
		}
	}
	return string(out)
}

func cleanPrefix(s string) int {
	for i := 0; i < len(s); {
		if c := s[i]; c >= ' ' && c <= '~' {
			i++
			continue
		}
		r, size := utf8.DecodeRuneInString(s[i:])
		if forbidden(r) || (r == utf8.RuneError && size == 1) {
			return i
		}
		i += size
	}
	return len(s)
}

func forbidden(r rune) bool {
	return (r < ' ' && r != '\n') || (r >= 0x7F && r <= 0x9F) ||
		(r >= 0x202A && r <= 0x202E) || (r >= 0x2066 && r <= 0x2069)
}

// escapeLength measures the rest of a sequence, given what follows its ESC.
func escapeLength(s string) int {
	switch s[0] {
	case '[':
		return 1 + controlSequenceLength(s[1:])
	case ']', 'P', 'X', '^', '_':
		return 1 + controlStringLength(s[1:])
	}
	return parametersAndFinal(s, '/')
}

func controlSequenceLength(s string) int { return parametersAndFinal(s, '?') }

func parametersAndFinal(s string, lastParameter byte) int {
	i := 0
	for i < len(s) && s[i] >= ' ' && s[i] <= lastParameter {
		i++
	}
	if i < len(s) && s[i] > lastParameter && s[i] <= '~' {
		i++
	}
	return i
}

// controlStringLength also stops at a newline, so that a string left open
// cannot swallow the rest of the text.
func controlStringLength(s string) int {
	for i, r := range s {
		switch r {
		case '\a', 0x9C:
			return i + utf8.RuneLen(r)
		case escape, '\n':
			return i
		}
	}
	return len(s)
}

// Fold gives the form in which words are compared: lower case, no accents,
// straight quotes, single spaces and none at either end. Folded ASCII costs no
// allocation.
func Fold(s string) string {
	ascii, folded := true, true
	for i := 0; i < len(s) && ascii; i++ {
		switch c := s[i]; {
		case c >= utf8.RuneSelf:
			ascii, folded = false, false
		case c < ' ' || (c >= 'A' && c <= 'Z'):
			folded = false
		case c == ' ' && (i == 0 || i == len(s)-1 || s[i-1] == ' '):
			folded = false
		}
	}
	if folded {
		return s
	}
	if !ascii {
		s = norm.NFKD.String(strings.ReplaceAll(strings.ToValidUTF8(s, "\uFFFD"), "´", "'"))
	}
	var out strings.Builder
	out.Grow(len(s))
	gap := false
	for _, r := range s {
		if unicode.IsSpace(r) {
			gap = out.Len() > 0
			continue
		}
		if ignorable(r) {
			continue
		}
		if gap {
			out.WriteByte(' ')
			gap = false
		}
		r = unicode.ToLower(r)
		if r < utf8.RuneSelf {
			out.WriteByte(byte(r))
		} else if plain := plainForm(r); plain != "" {
			out.WriteString(plain)
		} else {
			out.WriteRune(r)
		}
	}
	if ascii {
		return out.String()
	}
	return norm.NFC.String(out.String())
}

// ignorable is true of accents and invisible characters. The marks of other
// scripts, such as Japanese voicing, make different letters and are kept.
func ignorable(r rune) bool {
	return (r >= 0x300 && r <= 0x36F) || r == 0xAD || r == 0x200B || r == 0x2060 || r == 0xFEFF
}

// plainForm covers what Unicode does not decompose.
func plainForm(r rune) string {
	switch r {
	case '‘', '’', '‚', '‛', '′', 'ʼ':
		return "'"
	case '“', '”', '„', '‟', '«', '»':
		return `"`
	case '‐', '‒', '–', '—', '−':
		return "-"
	case '。':
		return "."
	case 'ß':
		return "ss"
	case 'æ':
		return "ae"
	case 'œ':
		return "oe"
	case 'þ':
		return "th"
	case 'ø':
		return "o"
	case 'ł':
		return "l"
	case 'đ', 'ð':
		return "d"
	case 'ı':
		return "i"
	case 'ς':
		return "σ"
	}
	return ""
}

// OneLine makes text safe to show on a single line.
func OneLine(s string) string {
	if s = Clean(s); strings.Contains(s, "\n") {
		return strings.Join(strings.Fields(s), " ")
	}
	return s
}

// Slug makes one word of a name.
func Slug(name string) string {
	return strings.Join(strings.FieldsFunc(Fold(OneLine(name)), func(r rune) bool {
		return r < 0x80 && (r < 'a' || r > 'z') && (r < '0' || r > '9')
	}), "_")
}
