package session

import (
	"strconv"

	"gloam/core/internal/tell"
	"gloam/core/view"
)

// menu is a question outside any run, so its answers are not journalled.
type menu struct {
	pause         view.Pause
	title, prompt string
	text          tell.Events
	picture       *view.Sprite
	entries       []entry
	// back, if set, is what `cancel` does.
	back func()
}

type entry struct {
	view.Choice
	do func()
}

func (m *menu) add(choice view.Choice, do func()) {
	choice.Key = strconv.Itoa(len(m.entries) + 1)
	m.entries = append(m.entries, entry{choice, do})
}

func (m *menu) choices() []view.Choice {
	choices := make([]view.Choice, len(m.entries))
	for i, entry := range m.entries {
		choices[i] = entry.Choice
	}
	return choices
}

func (m *menu) fill(turn *view.Turn) tell.Events {
	turn.Pause, turn.Title, turn.Prompt, turn.Picture, turn.Choices = m.pause, m.title, m.prompt, m.picture, m.choices()
	return m.text
}

// open shows a menu.
func (s *Session) open(m *menu) {
	s.menu, s.reply.lines = m, append(s.reply.lines, m.text...)
}

// The things that are done only after asking.
const (
	confirmOverwrite = "overwrite"
	confirmDelete    = "delete"
	confirmRetire    = "retire"
)

// confirmation is a yes-or-no question. It is plain data, so it survives a restart.
type confirmation struct {
	What   string `json:"what"`
	Name   string `json:"name,omitempty"`
	Prompt string `json:"prompt"`
}

func (c *confirmation) choices() []view.Choice {
	return []view.Choice{{Key: "1", ID: "yes", Label: "Yes"}, {Key: "2", ID: "no", Label: "No", Default: true}}
}

func (c *confirmation) fill(turn *view.Turn) {
	turn.Mode, turn.Pause, turn.Prompt, turn.Choices = view.Menu, view.AtConfirm, "Yes or no?", c.choices()
	turn.Typing, turn.Picture, turn.Check, turn.Around = false, nil, nil, nil
}

func (s *Session) confirm(question confirmation) {
	s.memory.Confirming, s.reply.halted = &question, true
	s.say(view.Ordinary, question.Prompt)
}

// answerConfirmation takes anything but yes for no, and reports whether the line
// was an answer. Any other line is then read as a command.
func (s *Session) answerConfirmation(folded string) bool {
	question := s.memory.Confirming
	s.memory.Confirming = nil
	switch folded {
	case "1", "y", "yes", "yes please", "ok":
	case "", "2", "n", "no", "cancel":
		s.say(view.Ordinary, "Nothing is changed.")
		return true
	default:
		s.say(view.Hint, "That is taken as a no.")
		return false
	}
	switch question.What {
	case confirmOverwrite:
		s.writeSave(question.Name)
	case confirmDelete:
		s.deleteSave(question.Name)
	case confirmRetire:
		s.retire()
	}
	return true
}
