package session

import (
	"errors"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/parse"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// read plays a typed line.
func (s *Session) read(line string) {
	s.digits = ""
	folded := text.Fold(line)
	first, _, _ := strings.Cut(folded, " ")
	if s.memory.Confirming != nil && s.answerConfirmation(strings.TrimRight(folded, ".!")) {
		return
	}
	inRun := s.menu == nil
	if inRun && !isProtected(first) && s.rewrite(line) {
		return
	}
	switch {
	case s.isSecret(folded):
		s.act(state.Action{Do: state.Secret})
	case s.typing():
		s.readAnswer(line, folded)
	case folded == "":
		s.pickDefault()
	default:
		expanded, err := s.vocabulary().Expand(line, &s.memory.Parser)
		if err != nil {
			s.fail(err)
		} else if expanded == line || !inRun || !s.rewrite(expanded) {
			s.readChain(expanded)
		}
	}
}

func (s *Session) isSecret(folded string) bool {
	const marks = ` .!?"'`
	if s.menu != nil || s.c.Secret == nil || s.state().Setup != nil {
		return false
	}
	return strings.Trim(strings.TrimPrefix(folded, "say "), marks) == strings.Trim(text.Fold(s.c.Secret.Code), marks)
}

// rewrite lets the campaign's input hook see a line, and reports whether it took it.
func (s *Session) rewrite(line string) (taken bool) {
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
	if taken && len(commands) > 0 && !strings.EqualFold(line, "again") {
		s.memory.Parser.Line = line
	}
	return taken
}

func (s *Session) typing() bool {
	if s.menu != nil {
		return false
	}
	pause := s.state().Pause
	return pause == view.AtName || pause == view.AtText || pause == view.AtPuzzle
}

// readAnswer takes a line as free text, unless it is one of a few commands.
func (s *Session) readAnswer(line, folded string) {
	first, more, _ := strings.Cut(folded, " ")
	st := s.state()
	isCommand := false
	switch first {
	case "answer":
		if more != "" {
			line = strings.TrimSpace(line)
			line = line[strings.IndexAny(line, " \t")+1:]
		}
	case "save", "load":
		isCommand = true
	case "help":
		isCommand = more == "" || s.topic(more) != nil
	case "tick":
		isCommand = more != "" && s.interrupts(first)
	default:
		isCommand = more == "" && slices.Contains(neverAnswers, first) || s.interruptsWith(line, first)
	}
	switch {
	case isCommand:
		s.memory.Parser.Question = nil
		s.readCommand(line)
	case st.Pause == view.AtPuzzle && first != "answer" && s.game.HasParty() && s.endsInCommand(line):
		s.refuse("An answer needs a line of its own, so that was not counted. `answer TEXT` gives any text as it is.")
	case folded == "" && st.Pause != view.AtName:
		s.restate()
	default:
		s.act(state.Action{Do: state.Answer, Text: strings.TrimSpace(line)})
	}
}

// neverAnswers are the words that are commands wherever free text is asked for.
var neverAnswers = words("save", "load", "help", "hint", "look", "inventory", "party", "undo", "cancel", "quit")

// interrupts reports whether a command can be typed in place of the free text that is asked for.
// A name or a speech could be any word, so few can; a puzzle knows its own answer, so all can.
func (s *Session) interrupts(id string) bool {
	switch st := s.state(); {
	case id == "tick":
		return st.Display.Clock || st.TickAt != 0
	case st.Pause == view.AtPuzzle:
		return true
	}
	return id == "answer" || id == "rules" || slices.Contains(neverAnswers, id)
}

// interruptsWith reports whether a line is one whole command, begun as `help` offers it
// here, and not the puzzle's right answer.
func (s *Session) interruptsWith(line, first string) bool {
	offered := func(t topic) bool {
		return strings.HasPrefix(t.usage+" ", first+" ") && t.command != "" && t.group != "" && t.group != developing && s.worksHere(t)
	}
	if !slices.ContainsFunc(s.topics(), offered) {
		return false
	}
	remembered := s.memory.Parser
	s.memory.Parser.Question = nil
	_, rest, err := s.parse(line)
	s.memory.Parser = remembered
	_, lacksWords := errors.AsType[*parse.Question](err)
	return (err == nil && rest == "" || lacksWords) && !s.solves(line)
}

func (s *Session) solves(line string) (right bool) {
	if st := s.state(); st.Pause == view.AtPuzzle {
		// An answer of the wrong form is not the right one.
		_ = s.game.Guard(func() {
			result, _ := s.game.Story.Puzzles.Mark(st.Posed, strings.TrimSpace(line))
			right = result.Correct
		})
	}
	return right
}

// endsInCommand reports whether a line goes on with a command, as a chain does.
// A direction or an initial may well be part of an answer, so it doesn't count.
func (s *Session) endsInCommand(line string) bool {
	for _, separator := range []string{";", ". ", " then "} {
		_, rest, _ := strings.Cut(strings.ToLower(line), separator)
		word, _, _ := strings.Cut(strings.Trim(rest, " .;"), " ")
		if len(word) >= shortestFuzzy && !slices.Contains(campaign.Directions(), word) && s.isCommand(rest) {
			return true
		}
	}
	return false
}

// readChain plays commands one after another, until one is refused or danger comes.
func (s *Session) readChain(line string) {
	for first := true; strings.TrimSpace(line) != "" && !s.reply.halted; first = false {
		choices := s.choices()
		switch {
		case s.isSecret(text.Fold(line)):
			s.act(state.Action{Do: state.Secret})
			return
		case s.typing():
			s.say(view.Hint, "The rest of the line is dropped, since this needs an answer of its own.")
			return
		case len(choices) > 0:
			line = s.readChoice(line, choices, first)
		default:
			line = s.readCommand(line)
		}
	}
	if strings.TrimSpace(line) != "" && !s.reply.failed && s.reply.request == "" && !s.finished() {
		s.say(view.Hint, "You leave the rest of that for now.")
	}
}

// readCommand plays the first command of a chain, and returns the rest.
func (s *Session) readCommand(line string) (rest string) {
	command, rest, err := s.parse(line)
	if misread, _ := errors.AsType[*parse.Error](err); misread != nil && misread.Unknown {
		if spelt := s.asSkillUse(line); spelt != "" {
			command, rest, err = s.parse(spelt)
		}
	}
	if err != nil {
		s.misread(line, err)
		return ""
	}
	s.perform(command)
	return rest
}

// asSkillUse spells out "clout rat" as "use clout on rat", and "Percy clout rat"
// likewise. It is "" if the line starts with none of the party's skills.
func (s *Session) asSkillUse(line string) string {
	if !s.allows("use") {
		return ""
	}
	line, use, users := strings.TrimSpace(line), "use ", s.state().Party
	for _, m := range users {
		if rest, named := cutName(line, m.Name); named {
			line, use = strings.TrimLeft(rest, " ,"), "have "+m.Name+" use "
			break
		}
	}
	for _, skill := range s.skillOptions(users...) {
		switch rest, named := cutName(line, skill.Label); {
		case !named:
		case rest == "" || rest[0] != ' ' || strings.HasPrefix(rest, " on ") || strings.HasPrefix(rest, " then "):
			return use + line
		default:
			return use + skill.Label + " on" + rest
		}
	}
	return ""
}

// cutName takes a whole name, in any case, off the front of a line.
func cutName(line, name string) (rest string, found bool) {
	front := line[:min(len(line), len(name))]
	rest = line[len(front):]
	return rest, strings.EqualFold(front, name) && (rest == "" || strings.ContainsAny(rest[:1], " .;,"))
}

func (s *Session) parse(line string) (command parse.Command, rest string, err error) {
	// A name is taken whole, even one that starts as a chain would: "save ...and then".
	verb, name, _ := strings.Cut(strings.TrimSpace(line), " ")
	if verb = strings.ToLower(verb); name != "" && s.takesName(verb) {
		return parse.Command{Verb: verb, Count: 1, Text: name}, "", nil
	}
	grammar := s.grammar()
	if s.game == nil || !s.playing() {
		return grammar.Next(line, s.scope(), &s.memory.Parser)
	}
	if failure := s.game.Guard(func() { command, rest, err = grammar.Next(line, s.scope(), &s.memory.Parser) }); failure != nil {
		err = failure
	}
	return command, rest, err
}

func (s *Session) takesName(verb string) bool {
	overridden := s.c != nil && s.c.Verbs.Has(verb)
	return (verb == "save" || verb == "load" || !overridden && (verb == "delete" || verb == "record")) && s.allows(verb)
}

// misread says why a line was not understood.
func (s *Session) misread(line string, err error) {
	folded := text.Fold(line)
	if s.playing() && s.game.HasParty() && strings.Trim(folded, "wasd") == "" && (len(folded) > 3 || folded == "a") {
		s.refuse("At this prompt w is west, and commands are words. Type `keys` to move with W, A, S and D.")
		return
	}
	s.fail(err)
	if question, isQuestion := errors.AsType[*parse.Question](err); isQuestion {
		s.reply.lines[len(s.reply.lines)-1] = tell.Event{Text: question.Error()}
	}
}

// choices lists the answers to whatever is being asked.
func (s *Session) choices() (choices []view.Choice) {
	switch {
	case s.menu != nil:
		return s.menu.choices()
	case s.finished():
		return s.lastScreen().choices()
	case s.state().Pause != "":
		s.guard(func() {
			for _, offer := range s.game.Offers() {
				choices = append(choices, s.presenter.Choice(offer))
			}
		})
	}
	return choices
}

func (s *Session) pickDefault() {
	choices := s.choices()
	if index := slices.IndexFunc(choices, func(c view.Choice) bool { return c.Default && c.Disabled == "" }); index >= 0 {
		s.pick(choices, index)
	}
}
