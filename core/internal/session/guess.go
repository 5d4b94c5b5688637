package session

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"gloam/core/internal/parse"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
)

// guess pencils in each secret that a line names, for the member named before it. With none, it shows what there is to guess.
func guess(s *commands, c parse.Command) {
	party := s.state().Party
	options := []parse.Option{{Label: s.words().Of("guess_nothing")}}
	for _, m := range party {
		options = append(options, parse.Option{ID: m.Tag, Label: m.Name})
	}
	for _, kind := range s.c.SecretKinds {
		for _, secret := range s.c.Secrets(kind) {
			options = append(options, parse.Option{ID: secret.ID, Label: secret.Name})
		}
	}
	named, understood := namesIn(s, c.Text, options)
	if !understood {
		return
	}
	var whom *state.Member
	if len(party) == 1 {
		whom = party[0]
	}
	var guesses []state.Action
	for _, index := range named {
		switch {
		case index >= 1 && index <= len(party):
			whom = party[index-1]
		case whom == nil:
			s.reply.refuse("guess_whom", options[index].Label)
			return
		default:
			guesses = append(guesses, state.Action{Do: state.Guess, Member: whom.ID, What: options[index].ID})
		}
	}
	if guesses == nil {
		s.show(func() tell.Events {
			return s.presenter.Reciting(&s.memory.recital).Guesses(whom, kindsIn(c.Text, s.c.SecretKinds))
		})
	}
	for _, action := range guesses {
		if s.act(action); s.reply.failed {
			return
		}
	}
}

// kindsIn lists the kinds of secret that a line names.
func kindsIn(line string, kinds []string) (named []string) {
	for _, kind := range kinds {
		if strings.Contains(text.Fold(line), text.Fold(kind)) {
			named = append(named, kind)
		}
	}
	return named
}

// namesIn finds the options that a line names, in order, past punctuation and small words. It refuses any other word.
func namesIn(s *commands, line string, options []parse.Option) (named []int, understood bool) {
	fillers := strings.Fields(text.Fold(s.words().Of("guess_fillers") + " " + strings.Join(s.c.SecretKinds, " ")))
	isBreak := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",.;:?!=", r) }
	words := strings.FieldsFunc(strings.NewReplacer("'s ", " ", "’s ", " ").Replace(line), isBreak)
	for len(words) > 0 {
		line, first := strings.Join(words, " "), text.Fold(words[0])
		index, rest, found := s.vocabulary().PickExact(line, options)
		if !found && slices.Contains(fillers, first) {
			words = words[1:]
			continue
		} else if !found {
			var err error
			index, rest, err = s.vocabulary().Pick(line, options)
			if mistake, _ := errors.AsType[*parse.Error](err); mistake != nil && mistake.Unknown {
				s.reply.refuse("no_such_secret", words[0], text.Nearest(first, labelsOf(options)))
			} else if err != nil {
				s.fail(err)
			}
			if err != nil {
				return nil, false
			}
		}
		named, words = append(named, index), strings.Fields(rest)
	}
	return named, true
}

func labelsOf(options []parse.Option) (labels []string) {
	for _, option := range options {
		labels = append(labels, text.Fold(option.Label))
	}
	return labels
}

func talkToMember(s *commands, c parse.Command) {
	s.act(state.Action{Do: state.Talk, Member: state.ParseRef(slot(c, "member"))})
}
