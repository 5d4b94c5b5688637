package parse

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gloam/core/internal/text"
)

// maxWords bounds one command. Free text may run on past it.
const maxWords = 40

// word is a folded word, or a comma, and where it stands in the line.
type word struct {
	text       string
	start, end int32
}

// sentence is the first command of a line. It is an array so that the common
// case needs no allocation.
type sentence struct {
	*Vocabulary
	line, rest string
	words      [maxWords]word
	count      int
	overflow   bool
}

func (s *sentence) scan(line string) {
	s.line = line
	for i := 0; i < len(line); {
		r, size := utf8.DecodeRuneInString(line[i:])
		end := i + size
		switch {
		case s.count == 0 && (r == '?' || r == '!'): // may be a verb
		case s.count > 0 && endsCommand(r):
			s.cut(s.count, i)
			return
		case s.count > 0 && r == ',':
		case breaksWord(r):
			i = end
			continue
		default:
			end = s.wordEnd(line, i)
		}
		folded := foldWord(line[i:end])
		switch isThen := s.is(then, folded); {
		case isThen && s.count > 0:
			s.cut(s.count, i)
			return
		case isThen || folded == "":
		case s.count == maxWords:
			s.overflow = true
			return
		default:
			s.words[s.count] = word{folded, int32(i), int32(end)}
			s.count++
		}
		i = end
	}
	s.cut(s.count, len(line))
}

// cut ends the command after count words; the next one starts at offset.
func (s *sentence) cut(count, offset int) {
	for count > 1 && (s.isJoiner(s.words[count-1].text) || s.is(dangling, s.words[count-1].text)) {
		count--
	}
	s.count, s.rest, s.overflow = count, s.nextCommand(s.line[offset:]), false
}

// typed is the command as it was written.
func (s *sentence) typed() string { return s.line[:s.words[s.count-1].end] }

// gap is the line with the words from one index up to another left out.
func (s *sentence) gap(from, to int) Gap {
	return Gap{Before: s.line[:s.words[from].start], After: s.line[s.words[to-1].end:]}
}

// textAfter is the line as typed after the given number of words. It is empty if
// the last of those closes its command, as in "help.".
func (s *sentence) textAfter(count int) string {
	if count == 0 {
		return strings.TrimSpace(s.line)
	}
	after := s.line[s.words[count-1].end:]
	if r, _ := utf8.DecodeRuneInString(after); endsCommand(r) {
		return ""
	}
	return strings.TrimSpace(strings.TrimPrefix(after, ","))
}

// nextCommand skips whatever joins two commands.
func (v *Vocabulary) nextCommand(s string) string {
	for {
		s = strings.TrimLeftFunc(s, breaksWord)
		end := v.wordEnd(s, 0)
		if first := foldWord(s[:end]); s == "" || (first != "" && !v.is(then|and, first)) {
			return s
		}
		s = s[end:]
	}
}

func endsCommand(r rune) bool {
	return r == '.' || r == ';' || r == '!' || r == '?' || r == '\n' || (r >= utf8.RuneSelf && strings.ContainsRune("…。！？；", r))
}

func breaksWord(r rune) bool {
	if r >= 'a' && r <= 'z' {
		return false
	}
	return unicode.IsSpace(r) || endsCommand(r) || strings.ContainsRune(`,"()“”„«»`, r)
}

// wordEnd reads past the point in "1.5" and in "Mr.", which ends no command.
func (v *Vocabulary) wordEnd(line string, start int) int {
	for offset, r := range line[start:] {
		i := start + offset
		if r == '.' && offset > 0 && i+1 < len(line) {
			if isDigit(line[i-1]) && isDigit(line[i+1]) {
				continue
			}
			if v.is(title, strings.ToLower(line[start:i])) {
				return i + 1
			}
		}
		if breaksWord(r) {
			return i
		}
	}
	return len(line)
}

func foldWord(raw string) string {
	folded := strings.ReplaceAll(text.Fold(raw), "'", "")
	if len(folded) > 1 {
		return strings.TrimRight(folded, ":.")
	}
	return folded
}

// among reports whether word is one of "a|b|c".
func among(alternatives, word string) bool {
	for alternatives != "" {
		var first string
		if first, alternatives, _ = strings.Cut(alternatives, "|"); first == word {
			return true
		}
	}
	return false
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// isNumeric also accepts numbers that wholeNumber refuses, so that the player
// can be told what is wrong with them.
func isNumeric(word string) bool {
	digits := strings.TrimLeft(word, "+-")
	return digits != "" && isDigit(digits[0]) && strings.Trim(digits, "0123456789.") == ""
}

func wholeNumber(word string, low, high int) (int, bool) {
	n, err := strconv.Atoi(word)
	return n, err == nil && n >= low && n <= high
}

// shown makes typed words fit to repeat in a message.
func shown(typed string) string {
	const longest = 40
	runes := []rune(text.Clean(typed))
	if len(runes) > longest {
		return string(runes[:longest]) + "..."
	}
	return string(runes)
}
