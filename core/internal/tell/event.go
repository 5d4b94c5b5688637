package tell

import (
	"strings"

	"github.com/rivo/uniseg"

	"gloam/core/internal/text"
	"gloam/core/view"
)

// Event is one thing that the player is told: a message, or else a paragraph of text that is safe to show.
type Event struct {
	Message
	Text string
	Tone view.Tone
	// Routine is true for a round's blows and a passing sight, which a long fight or walk leaves out.
	Routine bool
	// Continues is true if it belongs to the paragraph of the event before.
	Continues bool
}

// Events is what is told, in order.
type Events []Event

// Tell appends a message.
func (e *Events) Tell(tone view.Tone, id ID, args ...any) { e.Add(tone, Message{id, args}) }

// Add appends a message, unless it is zero.
func (e *Events) Add(tone view.Tone, message Message) {
	if !message.IsZero() {
		*e = append(*e, Event{Message: message, Tone: tone})
	}
}

// Say appends a campaign's text, a paragraph at a time. An indented line continues
// the one before, and one that starts with "|" is kept as drawn.
func (e *Events) Say(tone view.Tone, words string) {
	var paragraph []string
	finish := func() {
		if len(paragraph) == 0 {
			return
		}
		event := Event{Text: strings.Join(paragraph, " "), Tone: tone}
		if tone == view.Ordinary && event.Text[0] == '"' {
			event.Tone = view.Speech
		}
		*e, paragraph = append(*e, event), paragraph[:0]
	}
	for row := range strings.SplitSeq(text.Clean(words), "\n") {
		trimmed := strings.TrimSpace(row)
		if trimmed == "" || trimmed[0] == '|' || strings.HasPrefix(row, trimmed) {
			finish()
		}
		if drawn, isDrawn := strings.CutPrefix(trimmed, "|"); isDrawn {
			*e = append(*e, Event{Text: drawn, Tone: view.Verbatim})
		} else if trimmed != "" {
			paragraph = append(paragraph, trimmed)
		}
	}
	finish()
}

// Table appends rows with their columns lined up.
func (e *Events) Table(rows [][]string) {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], uniseg.StringWidth(cell))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			line.WriteString("  " + cell + strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell)))
		}
		*e = append(*e, Event{Text: strings.TrimRight(text.OneLine(line.String()), " "), Tone: view.Verbatim})
	}
}
