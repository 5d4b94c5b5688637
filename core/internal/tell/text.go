package tell

import (
	"strings"

	"github.com/rivo/uniseg"

	"gloam/core/internal/text"
	"gloam/core/view"
)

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
