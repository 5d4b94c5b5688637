package session

import (
	"errors"
	"slices"
	"strings"

	"gloam/core/internal/help"
	"gloam/core/internal/parse"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// readAnswer takes a line as free text, unless it is one of a few commands.
func (s *reader) readAnswer(line, folded string) {
	first, more, _ := strings.Cut(folded, " ")
	st := s.state()
	isCommand, id := false, s.vocabulary().Named(first, "answer", "save", "load", "help", "tick")
	switch id {
	case "answer":
		if more != "" {
			line = strings.TrimSpace(line)
			line = line[strings.IndexAny(line, " \t")+1:]
		}
	case "save", "load":
		isCommand = true
	case "help":
		isCommand = more == "" || s.commands.book().Find(more) != nil
	case "tick":
		isCommand = more != "" && s.commands.interrupts(id)
	default:
		isCommand = more == "" && s.commands.named(first, neverAnswer) != nil || s.interruptsWith(line, first)
	}
	switch {
	case isCommand:
		s.memory.Parser.Question = nil
		s.commands.readCommand(line)
	case st.Pause == view.AtPuzzle && id != "answer" && s.game.HasParty() && s.endsInCommand(line):
		s.reply.refuse("answer_needs_own_line")
	case folded == "" && st.Pause != view.AtName:
		s.restate()
	default:
		s.act(state.Action{Do: state.Answer, Text: strings.TrimSpace(line)})
	}
}

// interruptsWith reports whether a line is one whole command, begun as `help` offers it
// here, and not the puzzle's right answer.
func (s *reader) interruptsWith(line, first string) bool {
	offered := func(t help.Topic) bool {
		return t.Opening == first && t.Command != "" && t.Group != "" && t.Group != help.Developing && s.commands.worksHere(t)
	}
	// Most answers begin with no verb, and the book takes long to write.
	anyVerb := parse.Probe()
	anyVerb.Loose = true
	_, _, err := s.commands.grammar().Next(line, anyVerb, &parse.Memory{})
	if misread, _ := errors.AsType[*parse.Error](err); misread != nil && misread.Unknown || !slices.ContainsFunc(s.commands.book().Topics, offered) {
		return false
	}
	remembered := s.memory.Parser
	s.memory.Parser.Question = nil
	_, rest, err := s.commands.parse(line)
	s.memory.Parser = remembered
	_, lacksWords := errors.AsType[*parse.Question](err)
	return (err == nil && rest == "" || lacksWords) && !s.solves(line)
}

func (s *reader) solves(line string) (right bool) {
	if st := s.state(); st.Pause == view.AtPuzzle {
		// An answer of the wrong form is not the right one.
		_ = s.game.Guard(func() {
			result, _ := s.game.Story.Puzzles.Mark(st.Posed, strings.TrimSpace(line))
			right = result.Correct
		})
	}
	return right
}

// chainSeparators lists what parts the commands of a chain, given a language's words for "then".
func chainSeparators(thens []string) []string {
	separators := []string{";", ". "}
	for _, then := range thens {
		separators = append(separators, " "+then+" ")
	}
	return separators
}

// endsInCommand reports whether a line goes on with a command, as a chain does.
// A direction or an initial may well be part of an answer, so it doesn't count.
func (s *reader) endsInCommand(line string) bool {
	v := s.vocabulary()
	for _, separator := range chainSeparators(v.Then) {
		_, rest, _ := strings.Cut(strings.ToLower(line), separator)
		word, _, _ := strings.Cut(strings.Trim(rest, " .;"), " ")
		if len(word) >= shortestFuzzy && !v.Directions.Has(word) && s.commands.isCommand(rest) {
			return true
		}
	}
	return false
}
