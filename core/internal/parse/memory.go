package parse

import (
	"slices"
	"strings"
)

const maxLine = 8 << 10

// Memory is what the parser recalls between lines. It is plain data, saved with
// the run; the zero value is ready, and a copy is independent.
type Memory struct {
	It string `json:"it,omitempty"`
	// Person is "him" or "her".
	Person string   `json:"person,omitempty"`
	Them   []string `json:"them,omitempty"`
	// Several is true if Them was named after It, for a language with one word for both.
	Several bool `json:"several,omitempty"`
	// Line is the last line, and Command the last command that was understood.
	Line    string `json:"line,omitempty"`
	Command string `json:"command,omitempty"`
	// Typo is the last line, less the word that was not understood.
	Typo *Gap `json:"typo,omitempty"`
	// Question is the command that waits for a reply.
	Question *Gap `json:"question,omitempty"`
}

// Gap is a line with a piece left for the player to supply.
type Gap struct {
	Before string `json:"before"`
	After  string `json:"after,omitempty"`
	// Choices has the names that may fill it, if it is an ambiguous noun.
	Choices []string `json:"choices,omitempty"`
}

func (g *Gap) filled(with string) string { return g.Before + with + g.After }

// Mention makes one ref "it", or several "them".
func (m *Memory) Mention(refs ...string) {
	if len(refs) == 1 {
		m.It, m.Several = refs[0], false
	} else if len(refs) > 1 {
		m.Them, m.Several = slices.Clone(refs), true
	}
}

// Asking reports whether the next line may be the reply to a Question.
func (m *Memory) Asking() bool { return m.Question != nil }

// Expand is called once for each line, before Next. It turns "again" or "g"
// into the last line, and "oops WORD" into the last line corrected, and
// remembers the result in m.
func (v *Vocabulary) Expand(line string, m *Memory) (string, error) {
	if len(line) > maxLine {
		return "", mistake("line_too_long", maxLine>>10)
	}
	s := sentence{Vocabulary: v}
	s.scan(line)
	switch {
	case s.count == 0:
		return line, nil
	case s.isAgain() && s.rest == "":
		if m.Line == "" {
			return "", mistake("nothing_to_repeat")
		}
		line, m.Question = m.Line, nil
	case v.is(oops, s.words[0].text):
		if m.Typo == nil {
			return "", mistake("nothing_to_correct")
		}
		if s.count == 1 {
			return "", mistake("correction_missing")
		}
		line, m.Question = m.Typo.filled(strings.TrimSpace(s.typed()[s.words[1].start:])), nil
		if s.rest != "" {
			line += ". " + s.rest
		}
	}
	m.Line, m.Typo = line, nil
	return line, nil
}

func (s *sentence) isAgain() bool {
	return s.count == 1 && s.is(again, s.words[0].text)
}
