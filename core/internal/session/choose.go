package session

import (
	"errors"
	"slices"
	"strings"

	"gloam/core/internal/nouns"
	"gloam/core/internal/parse"
	"gloam/core/internal/rules/party"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// shortestFuzzy keeps a hasty `n` or `e` from picking a choice by its initial.
const shortestFuzzy = 3

// chooser picks among the choices of a question or a menu.
type chooser struct {
	*sitting
	commands *commands
}

// choices lists the answers to whatever is being asked.
func (s *chooser) choices() (choices []view.Choice) {
	switch {
	case s.inMenu():
		return s.lobby.Menu.Choices()
	case s.finished():
		return s.lobby.LastScreen().Choices()
	case s.memory.draft.asking():
		s.guard(func() { choices = s.commands.drafter().choices() })
	case s.state().Pause != "":
		s.guard(func() {
			choices = slices.Grow(choices, len(s.game.Offers()))
			for _, offer := range s.game.Offers() {
				choices = append(choices, s.presenter.Choice(offer))
			}
		})
	}
	return choices
}

func (s *chooser) pickDefault() {
	choices := s.choices()
	if index := slices.IndexFunc(choices, func(c view.Choice) bool { return c.Default && c.Disabled == "" }); index >= 0 {
		s.pick(choices, index)
	}
}

// readChoice plays the first answer or command of a line at a question, and
// returns the rest. A key, id or whole label wins over a command, and a command
// over a few words of a label.
func (s *chooser) readChoice(line string, choices []view.Choice, first bool) (rest string) {
	if s.inRun() && s.memory.draft.asking() {
		return s.commands.drafter().answer(line, choices)
	}
	options := make([]parse.Option, len(choices))
	for i, choice := range choices {
		options[i] = parse.Option{Key: choice.Key, ID: choice.ID, Label: choice.Label}
	}
	if index, rest, found := s.vocabulary().PickExact(line, options); found && s.mayFollow(line, rest, choices[index]) {
		return s.pickAndGoOn(line, rest, choices, index)
	}
	remembered := s.memory.Parser
	command, rest, misread := s.commands.parse(line)
	if misread == nil {
		s.commands.perform(command)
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
	case !first && !s.inMenu() && parse.IsUnknown(misread) && s.state().Pause == view.AtChoice:
		s.reply.halted = true
		return line
	case err != nil && !noMatch.Unknown && (len(strings.TrimSpace(line)) >= shortestFuzzy || !s.commands.isCommand(line)):
		s.fail(err)
	case err == nil && rest != "" && len(word) >= shortestFuzzy:
		s.reply.refuseWith(s.leftOver(choices[index], rest))
	case !parse.IsUnknown(misread), wrongVerb.Suggests && (noMatch == nil || !noMatch.Suggests) && !s.commands.isCommand(line):
		s.memory.Parser = asked
		s.commands.misread(line, misread)
	case err != nil && !s.commands.isCommand(line):
		s.fail(err)
	default:
		s.reply.refuseWith(needsAnswer(s.sitting))
	}
	return ""
}

// leftOver says that words after a choice mean nothing.
func (s *chooser) leftOver(choice view.Choice, rest string) tell.Message {
	word, _, _ := strings.Cut(text.Fold(s.withoutLink(rest)), " ")
	if choice.Check == nil {
		return tell.Of("stray_after_choice", word, choice.Label)
	}
	var names []string
	for _, option := range s.memberAndSkillOptions() {
		names = append(names, text.Fold(option.Label))
	}
	return tell.Of("no_member_or_skill", word, text.Nearest(word, names))
}

// withoutLink drops the word that joins a choice, a member and a skill.
func (s *chooser) withoutLink(rest string) string {
	if first, more, _ := strings.Cut(rest, " "); s.vocabulary().CheckLink.Has(text.Fold(first)) {
		return more
	}
	return rest
}

func (s *chooser) memberAndSkillOptions() (options []parse.Option) {
	for _, m := range s.state().Party {
		options = append(options, parse.Option{ID: m.Tag, Label: m.Name})
	}
	return append(options, nouns.Skills(s.c, s.state().Party...)...)
}

// needsAnswer says that one of the choices must be picked.
func needsAnswer(s *sitting) tell.Message {
	if !s.inMenu() && s.finished() {
		return tell.Of("pick_after_end")
	}
	return tell.Of("pick_first", !s.inMenu() && s.game.CanCancel())
}

// chained reports whether a separator stands between a pick and the rest of its line.
func (s *chooser) chained(line, rest string) bool {
	picked := strings.ToLower(strings.TrimSpace(line[:len(line)-len(rest)]))
	space := strings.LastIndexByte(picked, ' ')
	return space >= 0 && s.vocabulary().Then.Has(picked[space+1:]) || strings.ContainsAny(picked[max(len(picked)-1, 0):], ".;,")
}

// mayFollow reports whether words left over after a choice can mean something:
// more picks by number, a member and a skill, or more recruits.
func (s *chooser) mayFollow(line, rest string, choice view.Choice) bool {
	if rest == "" || s.chained(line, rest) || rest[0] >= '0' && rest[0] <= '9' {
		return true
	}
	if s.inMenu() {
		return false
	}
	pause := s.state().Pause
	if pause == view.AtMember || pause == view.AtRecruit || pause == view.AtRace {
		return true
	}
	_, _, err := s.vocabulary().Pick(s.withoutLink(rest), s.memberAndSkillOptions())
	return choice.Check != nil && err == nil
}

// memberWithSkill lets a skill's name alone pick the first member who has it.
func (s *chooser) memberWithSkill(line string, choices []view.Choice) int {
	if s.inMenu() || s.state().Pause != view.AtMember || len(strings.TrimSpace(line)) < shortestFuzzy {
		return -1
	}
	for i, m := range s.state().Party {
		if _, _, err := s.vocabulary().Pick(line, nouns.Skills(s.c, m)); err == nil && choices[i].Disabled == "" {
			return i
		}
	}
	return -1
}

// refusesSkill refuses a member's choice if the words after it name a skill that they cannot try, lest they roll with another.
func (s *chooser) refusesSkill(choice view.Choice, rest string) bool {
	if rest == "" || s.inMenu() || s.state().Pause != view.AtMember {
		return false
	}
	party := s.state().Party
	skills, m := nouns.Skills(s.c, party...), party[slices.IndexFunc(party, func(m *state.Member) bool { return m.Tag == choice.ID })]
	// "No skill" is not short for a skill such as "notice".
	named, _, err := s.vocabulary().Pick(rest, append(skills, parse.Option{Label: s.game.Words(tell.Of("without_skill"))}))
	if err != nil || named == len(skills) || !s.game.Story.Checks.Ignores(m, skills[named].ID) {
		return false
	}
	s.reply.refuse("skill_no_help", s.game.Who(m), skills[named].Label)
	return true
}

// pickAndGoOn picks a choice, and returns what is left to play. Words that name
// a lone member or skill, which was taken without asking, are dropped.
func (s *chooser) pickAndGoOn(line, rest string, choices []view.Choice, index int) string {
	inCheck := !s.inMenu() && (choices[index].Check != nil || s.state().Pause == view.AtMember)
	wasAtChoice := inCheck && s.state().Pause == view.AtChoice
	if !s.chained(line, rest) && s.refusesSkill(choices[index], s.withoutLink(rest)) {
		return ""
	}
	if s.pick(choices, index); !inCheck || rest == "" || s.chained(line, rest) || s.reply.failed {
		return rest
	}
	switch rest = s.withoutLink(rest); {
	case s.state().Pause == view.AtSkill && wasAtChoice:
		lone := s.game.Member(s.state().Open.Trying)
		if _, skill, err := s.vocabulary().Pick(rest, []parse.Option{{ID: lone.Tag, Label: lone.Name}}); err == nil {
			return skill
		}
	case s.state().Pause != view.AtMember && s.state().Pause != view.AtSkill:
		return ""
	}
	return rest
}

func (s *chooser) pick(choices []view.Choice, index int) {
	s.memory.Parser.Question = nil
	id := choices[index].ID
	switch {
	case s.inMenu():
		s.report(s.lobby.Menu.Pick(index))
	case s.finished():
		s.report(s.lobby.LastScreen().Pick(index))
	case s.memory.draft.asking():
		s.commands.drafter().pick(index)
	case s.state().Pause == view.AtIntro && id == party.ChoiceRules:
		showRules(s.commands, parse.Command{})
	case s.state().Pause == view.AtIntro && id == party.ChoiceCredits:
		showCredits(s.commands, parse.Command{})
	default:
		s.act(state.Action{Do: state.Choose, What: id})
	}
}
