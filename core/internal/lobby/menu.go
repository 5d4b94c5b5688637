package lobby

import (
	"slices"
	"strconv"

	"gloam/core/internal/phrase"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Menu is a question outside any run. The zero Menu is a blank screen.
type Menu struct {
	pause         view.Pause
	title, prompt string
	text          tell.Events
	picture       *view.Sprite
	entries       []entry
	// leavable is true if `cancel` goes back to the run.
	leavable bool
	// back, if set, opens the menu that `cancel` goes back to.
	back func()
	// lettered counts the entries whose keys are not numbers.
	lettered int
	// Answer, if set, takes a line of free text.
	Answer func(line string) error
}

type entry struct {
	view.Choice
	do func() error
}

func (m *Menu) add(choice view.Choice, do func() error) {
	choice.Key = strconv.Itoa(len(m.entries) - m.lettered + 1)
	m.entries = append(m.entries, entry{choice, do})
}

// addOwn is add for an entry whose id comes from a player's files, and so may be taken.
func (m *Menu) addOwn(choice view.Choice, do func() error) {
	reserved := []string{"continue", "new", "daily", "back", "mods", "rules", "fame", "credits", "quit", "title"}
	for slices.Contains(reserved, choice.ID) || slices.ContainsFunc(m.entries, func(e entry) bool { return e.ID == choice.ID }) {
		choice.ID = "own_" + choice.ID
	}
	m.add(choice, do)
}

// Choices lists the entries.
func (m *Menu) Choices() []view.Choice {
	choices := make([]view.Choice, len(m.entries))
	for i, entry := range m.entries {
		choices[i] = entry.Choice
	}
	return choices
}

// Leavable reports whether `cancel` steps out of it.
func (m *Menu) Leavable() bool { return m.leavable || m.back != nil }

// Pick does what one of the choices stands for.
func (m *Menu) Pick(index int) error { return m.entries[index].do() }

// Fill puts the menu in a turn, and returns the text that stands above it.
func (m *Menu) Fill(turn *view.Turn, words *phrase.Catalogue) tell.Events {
	turn.Pause, turn.Title, turn.Prompt, turn.Picture, turn.Choices = m.pause, m.title, m.prompt, m.picture, m.Choices()
	turn.Typing = m.Answer != nil
	return words.Paragraphs(m.text)
}

// AskYesOrNo puts a question of yes or no in a turn, in place of whatever it asked.
func AskYesOrNo(turn *view.Turn, words *phrase.Catalogue) {
	turn.Mode, turn.Pause, turn.Prompt = view.Menu, view.AtConfirm, words.Of("yes_or_no")
	turn.Choices = []view.Choice{{Key: "1", ID: "yes", Label: words.Of("yes")}, {Key: "2", ID: "no", Label: words.Of("no"), Default: true}}
	turn.Typing, turn.Picture, turn.Check, turn.Around = false, nil, nil, nil
}
