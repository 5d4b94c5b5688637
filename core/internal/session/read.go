package session

import (
	"slices"
	"strings"

	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// reader plays typed lines.
type reader struct {
	*sitting
	commands *commands
	chooser  *chooser
}

// read plays a typed line.
func (s *reader) read(line string) {
	folded := text.Fold(line)
	first, _, _ := strings.Cut(folded, " ")
	if s.memory.Confirming != nil && s.answerConfirmation(strings.TrimRight(folded, ".!")) {
		return
	}
	inRun := !s.inMenu()
	if inRun && s.c.Input != nil && s.commands.named(first, protected) == nil && s.rewrite(line) {
		return
	}
	switch {
	case s.isSecret(folded):
		s.act(state.Action{Do: state.Secret})
	case s.typing():
		s.readAnswer(line, folded)
	case folded == "":
		s.chooser.pickDefault()
	default:
		expanded, err := s.vocabulary().Expand(line, &s.memory.Parser)
		if err != nil {
			s.fail(err)
		} else if expanded == line || !inRun || !s.rewrite(expanded) {
			s.readChain(expanded)
		}
	}
}

func (s *reader) isSecret(folded string) bool {
	const marks = ` .!?"'`
	if s.inMenu() || s.c.Secret == nil || s.state().Setup != nil {
		return false
	}
	if first, said, more := strings.Cut(folded, " "); more && s.vocabulary().Say.Has(first) {
		folded = said
	}
	return strings.Trim(folded, marks) == strings.Trim(text.Fold(s.c.Secret.Code), marks)
}

// rewrite lets the campaign's input hook see a line, and reports whether it took it.
func (s *reader) rewrite(line string) (taken bool) {
	if s.c.Input == nil || s.finished() {
		return false
	}
	var commands []string
	if !s.guard(func() { commands, taken = s.game.Rewrite(line) }) {
		return true
	}
	for _, command := range commands {
		if s.reply.halted {
			break
		}
		s.reply.scripted = s.reply.scripted || command != line
		if s.typing() {
			s.readAnswer(command, text.Fold(command))
		} else {
			s.readChain(command)
		}
	}
	if taken && len(commands) > 0 && text.Fold(line) != s.vocabulary().Again[0] {
		s.memory.Parser.Line = line
	}
	return taken
}

// readChain plays commands one after another, until one is refused or danger comes.
func (s *reader) readChain(line string) {
	for first := true; strings.TrimSpace(line) != "" && !s.reply.halted; first = false {
		choices := s.chooser.choices()
		switch {
		case s.isSecret(text.Fold(line)):
			s.act(state.Action{Do: state.Secret})
			return
		case s.typing():
			s.reply.tell(view.Hint, "rest_of_line_dropped")
			return
		case len(choices) > 0:
			line = s.chooser.readChoice(line, choices, first)
		default:
			line = s.commands.readCommand(line)
		}
	}
	if strings.TrimSpace(line) != "" && !s.reply.failed && s.reply.request == "" && !s.finished() {
		s.reply.tell(view.Hint, "rest_of_line_left")
	}
}

// complete lists the lines that a line could be the start of.
func (s *reader) complete(line string) (lines []string) {
	before := s.reply
	defer func() { s.reply = before }()
	offer := func(candidate string) { lines = appendCompleted(lines, line, line, candidate) }
	for _, choice := range s.chooser.choices() {
		// An id may be a word of another language.
		if s.vocabulary().Base == nil && !s.memory.draft.asking() {
			offer(choice.ID)
		} else {
			offer(choice.Label)
		}
	}
	switch verb, _, spaced := strings.Cut(strings.ToLower(line), " "); {
	case spaced && s.slot != nil && s.vocabulary().Begins(text.Fold(verb), "save", "load", "delete"):
		saves, _ := s.slot.Saves()
		for _, save := range saves {
			offer(verb + " " + save.Name)
		}
	case spaced && s.vocabulary().GoesBy("help", text.Fold(verb)):
		for _, topic := range s.commands.book().Topics {
			offer(verb + " " + topic.Name)
		}
	case s.playing():
		s.guard(func() {
			for _, purchase := range s.commands.completeWares(verb) {
				offer(purchase)
			}
			lines = slices.Concat(lines, s.commands.grammar().Complete(line, s.commands.scope()), s.commands.drafter().complete(line))
		})
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

// appendCompleted adds a line with the rest of a candidate, if that starts with the words that end the line.
func appendCompleted(lines []string, line, begun, candidate string) []string {
	if len(candidate) > len(begun) && strings.EqualFold(candidate[:len(begun)], begun) {
		lines = append(lines, line+candidate[len(begun):])
	}
	return lines
}
