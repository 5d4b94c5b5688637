package session

import (
	"errors"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/nouns"
	"gloam/core/internal/parse"
	"gloam/core/internal/text"
)

// next reads the first command of a line. Terrain and signs are named only where no thing is, and only to walk up to or examine.
func (s *commands) next(line string) (parse.Command, string, error) {
	memory := s.memory.Parser
	command, rest, err := s.nextAmongThings(line)
	if _, misread := errors.AsType[*parse.Error](err); !misread || !s.inRun() || s.game.Level() == nil || s.game.Level().IsRoom() {
		return command, rest, err
	}
	scope := parse.Scope{
		Allowed: func(id string) bool { return (id == "go" || id == "examine") && s.allows(id) },
		Nouns:   func() []parse.Noun { return nouns.Landmarks(s.game) },
	}
	if other, otherRest, otherErr := s.grammar().Next(line, scope, &memory); otherErr == nil && len(other.Assumed) == 0 {
		s.memory.Parser = memory
		return other, otherRest, nil
	}
	return command, rest, err
}

// isItemWord reports whether a word is a whole word of the name of any of the campaign's items.
func (s *commands) isItemWord(word string) bool {
	return s.c != nil && slices.ContainsFunc(s.c.Items.All(), func(item *campaign.Item) bool {
		return slices.Contains(strings.Fields(text.Fold(item.Name)), word)
	})
}
