package sim

import (
	"fmt"
	"io"
	"strings"

	"gloam/core/view"
)

// Trace writes an input and its answer, for reading how a bot plays. The input is
// nil at the start of a run.
func Trace(out io.Writer, seed string, input *view.Input, turn *view.Turn) {
	var p page
	if input == nil {
		p.heading("=== seed " + seed)
	} else {
		p.add("> %s", input.Line+input.Key)
	}
	for _, line := range turn.Text {
		p.add("  %s", line)
	}
	for _, choice := range turn.Choices {
		if turn.Ending == "" {
			p.add("    %s. %s", choice.Key, strings.TrimSuffix(choice.Label+" - "+choice.Disabled, " - "))
		}
	}
	if turn.Pause == "" {
		var brief []string
		if turn.Pos != nil {
			brief = append(brief, fmt.Sprintf("%s %d,%d", turn.Board, turn.Pos.Row, turn.Pos.Col))
		}
		for _, m := range turn.Party[:min(len(turn.Party), turn.PartyLines)] {
			brief = append(brief, fmt.Sprintf("%s %d/%d", m.Name, m.HP, m.MaxHP))
		}
		p.add("  [turn %d; %s]", turn.Turn, strings.Join(append(brief, turn.Status[turn.PartyLines:]...), "; "))
	}
	fmt.Fprintln(out, strings.Join(p, "\n"))
}
