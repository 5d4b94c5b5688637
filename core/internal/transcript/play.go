package transcript

import (
	"strings"

	"gloam/core/internal/state"
	"gloam/core/view"
)

// Player is a session whose run has just begun.
type Player interface {
	View() view.Turn
	Do(view.Input) view.Turn
	Act(state.Action) view.Turn
}

// Play plays the step with this index, and returns what the game says to it.
func (t *Transcript) Play(player Player, index int) []Said {
	var turn view.Turn
	switch step := t.Steps[index]; {
	case index == 0:
		turn = player.View()
	case step.Action != nil:
		turn = player.Act(*step.Action)
	default:
		turn = player.Do(step.Input)
	}
	var answer []Said
	for _, line := range Words(turn) {
		answer = append(answer, Said{Text: line})
	}
	return answer
}

// Words is a turn's text, question and choices, without blank lines.
func Words(turn view.Turn) (lines []string) {
	add := func(line string) {
		if line = strings.TrimRight(line, " "); line != "" {
			lines = append(lines, line)
		}
	}
	for _, line := range turn.Text {
		add(line)
	}
	add(turn.Prompt)
	for _, choice := range turn.Choices {
		line := "  " + choice.Key + ". " + choice.Label
		if choice.Detail != "" {
			line += " (" + choice.Detail + ")"
		}
		if choice.Disabled != "" {
			line += " [" + choice.Disabled + "]"
		}
		add(line)
	}
	return lines
}
