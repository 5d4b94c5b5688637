package session

import (
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/parse"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// keyboard plays the single keys of key mode.
type keyboard struct {
	*sitting
	commands *commands
	chooser  *chooser
	reader   *reader
	// digits is the start of a choice's number.
	digits string
}

// press plays one key of key mode.
func (s *keyboard) press(key string) {
	if s.memory.Confirming != nil {
		if !s.answerConfirmation(strings.TrimPrefix(strings.ToLower(key), "enter")) {
			s.press(key)
		}
		return
	}
	choices := s.chooser.choices()
	if s.pressForChoice(key, choices) || !s.inMenu() && s.pressForVerb(key) {
		return
	}
	switch line := s.boundLine(key); {
	case key == "?":
		s.reply.showPage(s.commands.book().Keys(!s.config.Detail.Buttons))
	case key == "enter" && (len(choices) > 0 || s.typing()):
		s.reader.read("")
	case line == "" && len(choices) == 0 && s.commands.drafter().openByPlace(key):
	case line != "" && s.memory.draft.asking() && s.commands.drafter().press(line):
	case line != "" && (len(choices) > 0 || s.typing()) && !s.understands(line):
		s.reply.refuseWith(needsAnswer(s.sitting))
	case line != "":
		s.reply.scripted = true
		s.commands.readCommand(line)
	case key != strings.ToLower(key):
		s.press(strings.ToLower(key))
	default:
		s.reply.refuse("key_unbound")
	}
}

// pressForChoice picks the choice that has a key, and reports whether the key was
// for one. In a long list, a digit that could be the first of two waits for the second.
func (s *keyboard) pressForChoice(key string, choices []view.Choice) bool {
	typed := s.digits
	s.digits = ""
	if key != "enter" || typed == "" {
		typed += key
	}
	if key != "enter" && slices.ContainsFunc(choices, func(c view.Choice) bool { return c.Key != typed && strings.HasPrefix(c.Key, typed) }) {
		s.digits = typed
		s.reply.tell(view.Hint, "press_another_digit", typed)
		return true
	}
	index := slices.IndexFunc(choices, func(c view.Choice) bool { return strings.EqualFold(c.Key, typed) })
	if index >= 0 {
		s.chooser.pick(choices, index)
	}
	return index >= 0
}

func (s *keyboard) understands(line string) bool {
	_, _, err := s.commands.peek(line)
	return err == nil
}

// pressForVerb plays the campaign's verb that has a key, and reports whether one did.
func (s *keyboard) pressForVerb(key string) bool {
	var pressed *campaign.Verb
	worked := s.guard(func() {
		for _, verb := range s.c.Verbs.All() {
			if pressed == nil && slices.Contains(verb.Keys, key) && s.game.Allows(verb) {
				pressed = verb
			}
		}
	})
	if pressed != nil {
		s.act(state.Action{Do: state.Verb, What: pressed.ID, Slots: map[string]string{"key": key}})
	}
	return pressed != nil || !worked
}

func (s *keyboard) boundLine(key string) string {
	if s.c != nil {
		if line, bound := s.c.Bindings[key]; bound {
			return line
		}
	}
	return s.vocabulary().Bound(key)
}

func useKeys(s *commands, _ parse.Command) { s.reply.request = view.KeyMode }
