package session

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gloam/core/internal/parse"
	"gloam/core/internal/rules/party"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// shortestFuzzy keeps a hasty `n` or `e` from picking a choice by its initial.
const shortestFuzzy = 3

// readChoice plays the first answer or command of a line at a question, and
// returns the rest. A key, id or whole label wins over a command, and a command
// over a few words of a label.
func (s *Session) readChoice(line string, choices []view.Choice, first bool) (rest string) {
	options := make([]parse.Option, len(choices))
	for i, choice := range choices {
		options[i] = parse.Option{Key: choice.Key, ID: choice.ID, Label: choice.Label}
	}
	if index, rest, found := s.vocabulary().PickExact(line, options); found && s.mayFollow(line, rest, choices[index]) {
		return s.pickAndGoOn(line, rest, choices, index)
	}
	remembered := s.memory.Parser
	command, rest, misread := s.parse(line)
	if misread == nil {
		s.perform(command)
		return rest
	}
	asked := s.memory.Parser
	s.memory.Parser = remembered
	index, rest, err := s.vocabulary().Pick(line, options)
	word := strings.Trim(text.Fold(line[:len(line)-len(rest)]), ".;, ")
	if err == nil && len(word) >= shortestFuzzy && s.mayFollow(line, rest, choices[index]) {
		return s.pickAndGoOn(line, rest, choices, index)
	}
	if member := s.memberWithSkill(line, choices); member >= 0 {
		return s.pickAndGoOn(line, line, choices, member)
	}
	wrongVerb, _ := errors.AsType[*parse.Error](misread)
	noMatch, _ := errors.AsType[*parse.Error](err)
	switch {
	case !first && s.menu == nil && wrongVerb != nil && wrongVerb.Unknown && s.state().Pause == view.AtChoice:
		s.reply.halted = true
		return line
	case err != nil && !noMatch.Unknown && (len(strings.TrimSpace(line)) >= shortestFuzzy || !s.isCommand(line)):
		s.fail(err)
	case err == nil && rest != "" && len(word) >= shortestFuzzy:
		s.refuse(s.leftOver(choices[index], rest))
	case wrongVerb == nil || !wrongVerb.Unknown, wrongVerb.Suggests && (noMatch == nil || !noMatch.Suggests) && !s.isCommand(line):
		s.memory.Parser = asked
		s.misread(line, misread)
	case err != nil && !s.isCommand(line):
		s.fail(err)
	default:
		s.refuse(s.needsAnswer())
	}
	return ""
}

// leftOver says that words after a choice mean nothing.
func (s *Session) leftOver(choice view.Choice, rest string) string {
	word, _, _ := strings.Cut(text.Fold(withoutLink(rest)), " ")
	if choice.Check == nil {
		return fmt.Sprintf("\"%s\" makes no sense after \"%s\".", word, choice.Label)
	}
	var names []string
	for _, option := range s.memberAndSkillOptions() {
		names = append(names, text.Fold(option.Label))
	}
	return fmt.Sprintf("\"%s\" is no member and no skill%s.", word, text.Hint(word, names))
}

// withoutLink drops the word that joins a choice, a member and a skill.
func withoutLink(rest string) string {
	if first, more, _ := strings.Cut(rest, " "); slices.Contains([]string{"with", "using", "by", "use", "uses", "tries"}, strings.ToLower(first)) {
		return more
	}
	return rest
}

func (s *Session) memberAndSkillOptions() (options []parse.Option) {
	for _, m := range s.state().Party {
		options = append(options, parse.Option{ID: m.Tag, Label: m.Name})
	}
	return append(options, s.skillOptions(s.state().Party...)...)
}

// isCommand reports whether a line starts with a verb, allowed now or not.
func (s *Session) isCommand(line string) bool {
	if s.c == nil {
		return false
	}
	_, _, err := s.grammar().Next(line, parse.Scope{Nouns: func() []parse.Noun { return nil }}, &parse.Memory{})
	misread, _ := errors.AsType[*parse.Error](err)
	return misread == nil || !misread.Unknown
}

func (s *Session) needsAnswer() string {
	switch {
	case s.menu == nil && s.finished():
		return "This run is over. Pick one of the choices, by its number or its words."
	case s.menu == nil && s.game.CanCancel():
		return "Pick one of the choices first, by its number or its words, or `cancel` to step back."
	}
	return "Pick one of the choices first, by its number or its words."
}

// chained reports whether a separator stands between a pick and the rest of its line.
func chained(line, rest string) bool {
	picked := strings.ToLower(strings.TrimSpace(line[:len(line)-len(rest)]))
	return strings.HasSuffix(picked, " then") || strings.ContainsAny(picked[max(len(picked)-1, 0):], ".;,")
}

// mayFollow reports whether words left over after a choice can mean something:
// more picks by number, a member and a skill, or more recruits.
func (s *Session) mayFollow(line, rest string, choice view.Choice) bool {
	if rest == "" || chained(line, rest) || rest[0] >= '0' && rest[0] <= '9' {
		return true
	}
	if s.menu != nil {
		return false
	}
	pause := s.state().Pause
	if pause == view.AtMember || pause == view.AtRecruit || pause == view.AtRace {
		return true
	}
	_, _, err := s.vocabulary().Pick(withoutLink(rest), s.memberAndSkillOptions())
	return choice.Check != nil && err == nil
}

func (s *Session) skillOptions(members ...*state.Member) (options []parse.Option) {
	for _, m := range members {
		for _, known := range m.Skills {
			if option := (parse.Option{ID: known.ID, Label: s.c.Skills.Get(known.ID).Name}); !slices.Contains(options, option) {
				options = append(options, option)
			}
		}
	}
	return options
}

// memberWithSkill lets a skill's name alone pick the first member who has it.
func (s *Session) memberWithSkill(line string, choices []view.Choice) int {
	if s.menu != nil || s.state().Pause != view.AtMember || len(strings.TrimSpace(line)) < shortestFuzzy {
		return -1
	}
	for i, m := range s.state().Party {
		if _, _, err := s.vocabulary().Pick(line, s.skillOptions(m)); err == nil && choices[i].Disabled == "" {
			return i
		}
	}
	return -1
}

// pickAndGoOn picks a choice, and returns what is left to play. Words that name
// a lone member or skill, which was taken without asking, are dropped.
func (s *Session) pickAndGoOn(line, rest string, choices []view.Choice, index int) string {
	inCheck := s.menu == nil && (choices[index].Check != nil || s.state().Pause == view.AtMember)
	wasAtChoice := inCheck && s.state().Pause == view.AtChoice
	if s.pick(choices, index); !inCheck || rest == "" || chained(line, rest) || s.reply.failed {
		return rest
	}
	switch rest = withoutLink(rest); {
	case s.state().Pause == view.AtSkill && wasAtChoice:
		lone := s.memberOf(state.Ref(s.state().Open.Trying))
		if _, skill, err := s.vocabulary().Pick(rest, []parse.Option{{ID: lone.Tag, Label: lone.Name}}); err == nil {
			return skill
		}
	case s.state().Pause != view.AtMember && s.state().Pause != view.AtSkill:
		return ""
	}
	return rest
}

func (s *Session) pick(choices []view.Choice, index int) {
	s.memory.Parser.Question = nil
	id := choices[index].ID
	switch {
	case s.menu != nil:
		s.menu.entries[index].do()
	case s.finished():
		s.lastScreen().entries[index].do()
	case s.state().Pause == view.AtIntro && id == party.ChoiceRules:
		s.showRules(parse.Command{})
	case s.state().Pause == view.AtIntro && id == party.ChoiceCredits:
		s.showCredits(parse.Command{})
	default:
		s.act(state.Action{Do: state.Choose, What: id})
	}
}

func (s *Session) cancel(parse.Command) {
	switch {
	case s.menu == nil:
		s.act(state.Action{Do: state.Cancel})
	case s.menu.back != nil:
		s.menu.back()
	default:
		s.refuse("There is nothing to step out of.")
	}
}
