package screen

import (
	"slices"
	"strings"

	"gloam/cmd/internal/words"
	"gloam/core/view"
)

// Narrator writes turns in words alone, for a screen reader. It leaves out the
// title and the status lines that it has already given.
type Narrator struct {
	Say words.Say

	title, clock   string
	status, around []string
	turn           int
}

// Append appends a turn, ending with the prompt.
func (n *Narrator) Append(out []byte, turn *view.Turn) []byte {
	out = appendLines(out, turn.Text[:turn.TitleAt]...)
	if turn.Title != n.title && turn.Title != "" && !slices.Contains(turn.Text, turn.Title) {
		out = appendLines(out, turn.Title)
	}
	out = appendLines(appendLines(out, turn.Text[turn.TitleAt:]...), turn.Reminder...)
	if turn.Picture != nil && turn.Picture.Words != "" {
		out = appendLines(out, n.Say("plain_picture", turn.Picture.Words))
	}
	if !slices.Equal(turn.Around, n.around) || turn.OK && !turn.Page {
		for _, text := range turn.Around {
			// A round may take many lines to plan, in which little changes.
			if !slices.Contains(turn.Text, text) && !(turn.Fight && turn.Turn == n.turn && slices.Contains(n.around, text)) {
				out = appendLines(out, text)
			}
		}
	}
	for _, text := range turn.Status {
		if !slices.Contains(n.status, text) {
			out = appendLines(out, text)
		}
	}
	if turn.Clock != nil {
		if clock := clockText(turn.Clock, 0); clock != n.clock {
			out, n.clock = appendLines(out, n.Say("plain_clock", clock)), clock
		}
	}
	n.title, n.status, n.around, n.turn = turn.Title, turn.Status, turn.Around, turn.Turn
	for i := range turn.Choices {
		out = n.appendChoice(out, &turn.Choices[i])
	}
	if question := strings.TrimRight(turn.Prompt, " >"); question != "" {
		out = append(append(out, question...), ' ')
	}
	return append(out, "> "...)
}

func appendLines(out []byte, lines ...string) []byte {
	for _, text := range lines {
		out = append(append(out, text...), '\n')
	}
	return out
}

func (n *Narrator) appendChoice(out []byte, choice *view.Choice) []byte {
	out = append(append(out, choice.Key...), '.')
	if choice.Label != "" && (choice.Label != choice.Key || choice.Picture == nil) {
		out = append(append(out, ' '), choice.Label...)
	}
	if choice.Picture != nil && choice.Picture.Words != choice.Label {
		out = append(append(out, ' '), choice.Picture.Words...)
	}
	for i, remark := range remarksOf(choice, n.Say) {
		if i == 0 && choice.Detail != "" {
			out = append(out, ':')
		}
		out = append(append(out, ' '), remark.text...)
	}
	return append(out, '\n')
}
