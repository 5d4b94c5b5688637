package session

import (
	"slices"
	"strings"

	"gloam/core/internal/parse"
)

// namingCommands take free text that is no speech but a name, and so ends where a chain goes on.
var namingCommands = []string{"guess", "shop", "travel", "help"}

// nextOfChain is next, but does not let a name swallow the commands that follow it.
func (s *commands) nextOfChain(line string) (parse.Command, string, error) {
	remembered := s.memory.Parser
	command, rest, err := s.next(line)
	if err != nil || command.Text == "" || !slices.Contains(namingCommands, command.Verb) {
		return command, rest, err
	}
	first, chained := cutChain(s, line)
	if len(chained) <= len(rest) {
		return command, rest, nil
	}
	s.memory.Parser = remembered
	command, _, err = s.next(first)
	return command, chained, err
}

// cutChain parts a line before its second command, or before a choice's number. A mere comma needs a command after it.
func cutChain(s *commands, line string) (first, rest string) {
	separators := append(chainSeparators(s.vocabulary().Then), ",")
	for at := range line {
		for _, separator := range separators {
			end := min(at+len(separator), len(line))
			if !strings.EqualFold(line[at:end], separator) {
				continue
			}
			if rest := strings.TrimSpace(line[end:]); rest != "" && (s.isCommand(rest) || separator != "," && rest[0] >= '0' && rest[0] <= '9') {
				return line[:at], rest
			}
		}
	}
	return line, ""
}
