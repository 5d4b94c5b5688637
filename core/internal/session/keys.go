package session

import (
	"maps"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// binding is a command with its keys.
type binding struct {
	keys []string
	line string
}

func standardBindings() []binding {
	return []binding{
		{words("w", "up"), "north"}, {words("a", "left"), "west"}, {words("s", "down"), "south"}, {words("d", "right"), "east"},
		{words("q"), "turn left"}, {words("e"), "turn right"}, {words("space", "z", "."), "wait"}, {words("o", "tab"), "explore"},
		{words(">"), "go to gate"}, {words("f"), "attack"}, {words("g"), "take all"}, {words("E"), "equip all"}, {words("t"), "talk"}, {words("r"), "rest"},
		{words("enter"), "here"}, {words("backspace", "c"), "cancel"}, {words("l"), "look"}, {words("I", "i"), "inventory"},
		{words("P", "p"), "stats"}, {words("L"), "party"}, {words("K"), "skills"}, {words("m"), "map"}, {words("h"), "hint"},
		{words("v"), "log"}, {words("U"), "undo"}, {words("Q"), "quit"},
	}
}

func (s *Session) keyHelp() string {
	switch {
	case s.c.KeyHelp != "":
		return s.c.KeyHelp
	case s.c.Party == campaign.FullParty:
		return "wasd move, o explore, f fight, I items, ? more"
	}
	return "? lists the keys"
}

// press plays one key of key mode.
func (s *Session) press(key string) {
	if s.memory.Confirming != nil {
		if !s.answerConfirmation(strings.TrimPrefix(strings.ToLower(key), "enter")) {
			s.press(key)
		}
		return
	}
	choices := s.choices()
	if s.pressForChoice(key, choices) || s.menu == nil && s.pressForVerb(key) {
		return
	}
	switch line := s.boundLine(key); {
	case key == "?":
		s.showKeys()
	case key == "enter" && (len(choices) > 0 || s.typing()):
		s.read("")
	case line != "" && (len(choices) > 0 || s.typing()) && !s.understands(line):
		s.refuse(s.needsAnswer())
	case line != "":
		s.reply.scripted = true
		s.readCommand(line)
	case key != strings.ToLower(key):
		s.press(strings.ToLower(key))
	default:
		s.refuse("That key does nothing here. ? lists the keys.")
	}
}

// pressForChoice picks the choice that has a key, and reports whether the key was
// for one. In a long list, a digit that could be the first of two waits for the second.
func (s *Session) pressForChoice(key string, choices []view.Choice) bool {
	typed := s.digits
	s.digits = ""
	if key != "enter" || typed == "" {
		typed += key
	}
	if key != "enter" && slices.ContainsFunc(choices, func(c view.Choice) bool { return c.Key != typed && strings.HasPrefix(c.Key, typed) }) {
		s.digits = typed
		s.say(view.Hint, "Press another digit, or Enter for "+typed+".")
		return true
	}
	index := slices.IndexFunc(choices, func(c view.Choice) bool { return strings.EqualFold(c.Key, typed) })
	if index >= 0 {
		s.pick(choices, index)
	}
	return index >= 0
}

func (s *Session) understands(line string) bool {
	remembered := s.memory.Parser
	_, _, err := s.parse(line)
	s.memory.Parser = remembered
	return err == nil
}

// pressForVerb plays the campaign's verb that has a key, and reports whether one did.
func (s *Session) pressForVerb(key string) bool {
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

func (s *Session) boundLine(key string) string {
	if s.c != nil {
		if line, bound := s.c.Bindings[key]; bound {
			return line
		}
	}
	for _, standard := range standardBindings() {
		if slices.Contains(standard.keys, key) {
			return standard.line
		}
	}
	return ""
}

// showKeys lists the keys that this campaign has a use for, in two columns.
func (s *Session) showKeys() {
	var order []string
	keysOf, taken := map[string][]string{}, map[string]bool{}
	add := func(key, meaning string) {
		if !taken[key] && meaning != "" {
			if keysOf[meaning] = append(keysOf[meaning], key); len(keysOf[meaning]) == 1 {
				order = append(order, meaning)
			}
		}
		taken[key] = true
	}
	if s.c != nil {
		for _, verb := range s.c.Verbs.All() {
			for _, key := range verb.Keys {
				add(key, verb.Name)
			}
		}
		for _, key := range slices.Sorted(maps.Keys(s.c.Bindings)) {
			add(key, s.c.Bindings[key])
		}
	}
	asks := s.c == nil || s.c.Events.Len()+s.c.Puzzles.Len() > 0
	for _, standard := range standardBindings() {
		for _, key := range standard.keys {
			if s.topic(standard.line) != nil && (standard.line != "cancel" || asks) {
				add(key, standard.line)
			}
		}
	}
	if asks {
		add("1-9", "pick a choice")
	}
	add(":", "type one command")
	add("Esc", "back to the prompt")
	rows := make([][]string, (len(order)+1)/2)
	for i, meaning := range order {
		rows[i%len(rows)] = append(rows[i%len(rows)], strings.Join(keysOf[meaning], " "), meaning+"   ")
	}
	var page tell.Events
	page.Table(rows)
	s.showPage(page)
}
