package present

import (
	"fmt"
	"strings"

	"github.com/rivo/uniseg"

	"gloam/core/internal/rules"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// Page is text being put together.
type Page []state.Line

// Add appends a paragraph, or several.
func (p *Page) Add(tone view.Tone, text string) { *p = rules.AppendLines(*p, tone, text) }

// Addf appends a formatted paragraph.
func (p *Page) Addf(tone view.Tone, format string, args ...any) {
	p.Add(tone, fmt.Sprintf(format, args...))
}

// Table appends rows with their columns lined up.
func (p *Page) Table(rows [][]string) {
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
		*p = append(*p, state.Line{Text: strings.TrimRight(rules.OneLine(line.String()), " "), Tone: view.Verbatim})
	}
}
