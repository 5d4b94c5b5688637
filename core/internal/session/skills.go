package session

import (
	"errors"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/nouns"
	"gloam/core/internal/parse"
	"gloam/core/internal/tell"
)

// parseWithSkills also takes a skill's name for a verb. A name of several words wins over a built-in
// command that it starts with, and one of a single word only if the line makes no such command.
func (s *commands) parseWithSkills(line string) (command parse.Command, rest string, err error) {
	remembered := s.memory.Parser
	command, rest, err = s.parse(line)
	if !s.allows("use") || strings.HasPrefix(command.Verb, campaignVerb) && err == nil {
		return command, rest, err
	}
	_, misread := errors.AsType[*parse.Error](err)
	_, words := cutUser(s, line)
	if skill, _ := skillAtStart(words, nouns.Skills(s.c, s.state().Party...)); skill != "" {
		wins := parse.IsUnknown(err) || strings.Contains(skill, " ")
		if !wins && !misread {
			return command, rest, err
		}
		asked := s.memory.Parser
		s.memory.Parser = remembered
		if use, after, failure := s.parse(s.asSkillUse(line)); wins || failure == nil {
			return use, after, failure
		}
		s.memory.Parser = asked
	} else if misread && s.c.Has(campaign.UnlearntSkills) {
		if skill, _ := skillAtStart(words, everySkill(s.c)); skill != "" && (parse.IsUnknown(err) || strings.Contains(skill, " ")) {
			err = &parse.Error{Message: tell.Of("nobody_has_skill", skill), Unknown: true}
		}
	}
	return command, rest, err
}

// everySkill lists a campaign's skills, but for the standard ones, which it may have no use for.
func everySkill(c *campaign.Campaign) (skills []parse.Option) {
	for _, skill := range c.Skills.All() {
		if !skill.Standard {
			skills = append(skills, parse.Option{Label: skill.Name})
		}
	}
	return skills
}

// cutUser takes any member's name off the front of a line.
func cutUser(s *commands, line string) (user, rest string) {
	line = strings.TrimSpace(line)
	for _, m := range s.state().Party {
		if rest, named := cutName(line, m.Name); named {
			return m.Name, strings.TrimLeft(rest, " ,")
		}
	}
	return "", line
}

// skillAtStart is the longest name of some skills that a line starts with, or "".
func skillAtStart(line string, skills []parse.Option) (name, rest string) {
	for _, skill := range skills {
		if after, named := cutName(line, skill.Label); named && len(skill.Label) > len(name) {
			name, rest = skill.Label, after
		}
	}
	return name, rest
}

// asSkillUse spells out "clout rat" as "use clout on rat", and "Percy clout rat"
// likewise. It is "" if the line starts with none of the party's skills.
func (s *commands) asSkillUse(line string) string {
	if !s.allows("use") {
		return ""
	}
	user, line := cutUser(s, line)
	skill, rest := skillAtStart(line, nouns.Skills(s.c, s.state().Party...))
	switch next, target, more := strings.Cut(strings.TrimPrefix(rest, " "), " "); {
	case skill == "":
		return ""
	case rest == "" || rest[0] != ' ' || more && s.vocabulary().Then.Has(next):
		return s.words().Of("skill_command", user, skill, "") + rest
	case more && s.vocabulary().TargetLink.Has(next):
		return s.words().Of("skill_command", user, skill, target)
	}
	return s.words().Of("skill_command", user, skill, rest[1:])
}
