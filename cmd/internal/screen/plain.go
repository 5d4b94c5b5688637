package screen

import (
	"slices"
	"strings"

	"gloam/cmd/internal/words"
	"gloam/core/view"
)

// Narrator writes turns in words alone, for a screen reader. It leaves out the
// title and the status lines that it has already given, and in an abridged turn whatever else it has.
type Narrator struct {
	Say words.Say

	title, clock   string
	status, around []string
	turn           int
	// place is the latest title outside a question.
	place string
	// abridging is the campaign whose turns have been abridged, so that one which is not must be told whole.
	abridging string
	menu      menu
}

// menu is a question as it was last told.
type menu struct {
	pause   view.Pause
	title   string
	choices []view.Choice
	lines   []string
}

// Append appends a turn, ending with the prompt.
func (n *Narrator) Append(out []byte, turn *view.Turn) []byte {
	if turn.Abridged {
		n.abridging = turn.Campaign
	} else if n.abridging != "" && n.abridging == turn.Campaign && !turn.Room {
		n.status = nil
	}
	if turn.Pause == "" && turn.Mode == view.Explore {
		if turn.Abridged && turn.Title == n.place {
			n.title = n.place
		}
		n.place = turn.Title
	}
	out = appendLines(out, turn.Text[:turn.TitleAt]...)
	if turn.Title != n.title && turn.Title != "" && !slices.Contains(turn.Text, turn.Title) {
		out = appendLines(out, turn.Title)
	}
	out = appendLines(out, turn.Text[turn.TitleAt:]...)
	// A refusal leaves the question where it was, a line or two up.
	stands := turn.Abridged && !turn.OK && n.menu.isOf(turn)
	if !stands {
		out = appendLines(out, turn.Reminder...)
	}
	if turn.Picture != nil && turn.Picture.Words != "" && !stands {
		out = appendLines(out, n.Say("plain_picture", turn.Picture.Words))
	}
	if turn.Abridged || !slices.Equal(turn.Around, n.around) || turn.OK && !turn.Page {
		for _, text := range turn.Around {
			// A round may take many lines to plan, in which little changes.
			if !slices.Contains(turn.Text, text) && !(turn.Fight && turn.Turn == n.turn && slices.Contains(n.around, text)) {
				out = appendLines(out, text)
			}
		}
	}
	for i, text := range turn.Status {
		if slices.Contains(n.status, text) {
			continue
		}
		switch {
		case !turn.Abridged || len(n.status) != len(turn.Status):
		case i >= turn.PartyLines:
			text = changedParts(n.status[i], text)
		case i < len(turn.Party):
			text = changedGauges(turn.Party[i].Name, n.status[i], text)
		}
		out = appendLines(out, text)
	}
	if turn.Clock != nil {
		if clock := clockText(turn.Clock, 0); clock != n.clock {
			out, n.clock = appendLines(out, n.Say("plain_clock", clock)), clock
		}
	}
	n.title, n.status, n.around, n.turn = turn.Title, turn.Status, turn.Around, turn.Turn
	out = n.appendMenu(out, turn, stands)
	if question := strings.TrimRight(turn.Prompt, " >"); question != "" {
		out = append(append(out, question...), ' ')
	}
	return append(out, "> "...)
}

// changedParts leaves out those parts of a status line, between double spaces, that are as they were.
func changedParts(before, now string) string {
	const gap = "  "
	old, parts := strings.Split(before, gap), strings.Split(now, gap)
	if len(old) != len(parts) {
		return now
	}
	var changed []string
	for i, part := range parts {
		if part != old[i] {
			changed = append(changed, part)
		}
	}
	return strings.Join(changed, gap)
}

// changedGauges shortens a member's line to their name and the gauges that have moved, such as "HP 3/9", if nothing else has.
func changedGauges(name, before, now string) string {
	old, parts := gauges(before), gauges(now)
	if len(old) != len(parts) || !strings.HasPrefix(now, name) {
		return now
	}
	changed := name + ":"
	for i, part := range parts {
		if part == old[i] {
			continue
		} else if i == 0 || !strings.Contains(part, "/") {
			return now
		}
		changed += " " + part
	}
	return changed
}

// gauges cuts a line after each word that has a digit.
func gauges(line string) (parts []string) {
	words, start := strings.Fields(line), 0
	for i, word := range words {
		if i == len(words)-1 || strings.ContainsAny(word, "0123456789") {
			parts, start = append(parts, strings.Join(words[start:i+1], " ")), i+1
		}
	}
	return parts
}

// isOf reports whether a turn asks the same question, though its choices may have changed.
func (m *menu) isOf(turn *view.Turn) bool {
	return m.choices != nil && m.pause == turn.Pause && m.title == turn.Title
}

// isList reports whether a question is one that is answered again and again.
func isList(turn *view.Turn) bool {
	return turn.Pause == view.AtRecruit || turn.Pause == view.AtLegacy || slices.ContainsFunc(turn.Choices, func(c view.Choice) bool { return c.Buys || c.Sells != "" })
}

// appendMenu gives the choices. Of a question that stands, or an abridged list after a pick, it gives what has changed.
func (n *Narrator) appendMenu(out []byte, turn *view.Turn, stands bool) []byte {
	told := n.menu
	if n.menu = (menu{}); len(turn.Choices) > 0 {
		n.menu = menu{turn.Pause, turn.Title, turn.Choices, nil}
	}
	goesOn := stands || turn.Abridged && !turn.Page && told.isOf(turn) && isList(turn)
	for i, choice := range turn.Choices {
		line := string(n.appendChoice(nil, &choice))
		n.menu.lines = append(n.menu.lines, line)
		if goesOn && i < len(told.lines) && told.lines[i] == line {
			continue
		}
		if goesOn && slices.ContainsFunc(told.choices, func(old view.Choice) bool { return old.ID == choice.ID && old.Detail == choice.Detail }) {
			choice.Detail = ""
		}
		out = n.appendChoice(out, &choice)
	}
	return out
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
