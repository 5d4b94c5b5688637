package screen

import (
	"slices"
	"strings"

	"gloam/core/view"
)

// paragraph is one entry of a turn's text.
type paragraph struct {
	text string
	tone view.Tone
}

// span is text in one style, and line a row of spans.
type (
	span struct {
		text string
		style
	}
	line []span
)

func (l line) width() int {
	total := 0
	for _, part := range l {
		total += widthOf(part.text)
	}
	return total
}

func widestLine(lines []line) int {
	width := 0
	for _, l := range lines {
		width = max(width, l.width())
	}
	return width
}

func (c *canvas) writeLine(x, y int, l line) int {
	c.extend(y + 1)
	for _, part := range l {
		x = c.write(x, y, part.text, part.style)
	}
	return x
}

// writeLines returns the row after the last.
func (c *canvas) writeLines(x, y int, lines []line) int {
	for i, l := range lines {
		c.writeLine(x, y+i, l)
	}
	return y + len(lines)
}

func spaces(count int) string {
	return strings.Repeat(" ", max(count, 0))
}

func toneOf(tones []view.Tone, index int) view.Tone {
	if index < len(tones) {
		return tones[index]
	}
	return view.Ordinary
}

// fitting returns how many bytes of a text fit in some columns, and how many columns they take.
func fitting(text string, room int) (length, width int) {
	length = simpleStart(text[:min(len(text), max(room, 0)+1)])
	length = min(length, max(room, 0))
	for width = length; length < len(text); {
		cluster, columns := firstCluster(text[length:])
		if width+columns > room {
			break
		}
		length, width = length+len(cluster), width+columns
	}
	return length, width
}

// shorten cuts a text to a width, marking the cut.
func (t *theme) shorten(text string, room int) string {
	if length, _ := fitting(text, room); length == len(text) {
		return text
	}
	length, _ := fitting(text, room-1)
	return text[:length] + t.ellipsis
}

const noBreakSpace = "\u00a0"

// wrap appends a line, broken at spaces to fit a width. Later rows are indented
// by hang. A word is only split when a row cannot hold it.
func (t *theme) wrap(lines []line, whole line, width, hang int) []line {
	if whole.width() <= width {
		return append(lines, whole)
	}
	if hang > width/2 {
		hang = min(2, width/4)
	}
	var current line
	used, start := 0, 0
	for _, part := range whole {
		for text := part.text; text != ""; {
			length, columns := fitting(text, width-used)
			if length == len(text) {
				current, used = append(current, span{text, part.style}), used+columns
				break
			}
			gap := strings.LastIndexByte(text[:length+1], ' ')
			if word, _, _ := strings.Cut(text[gap+1:], " "); length > gap+1 && widthOf(word) > width-hang {
				// A path that must be split anyway may as well begin here. Words joined by no-break spaces part at one.
				if joint := strings.LastIndex(text[:min(length+len(noBreakSpace), len(text))], noBreakSpace); joint > gap+1 {
					length = joint
				}
			} else if gap >= 0 && (used > start || strings.TrimSpace(text[:gap]) != "") {
				length = gap
			} else if used > start {
				length = 0
			} else if length == 0 {
				cluster, _ := firstCluster(text)
				length = len(cluster)
			}
			lines = append(lines, append(current, span{text[:length], part.style}))
			text = strings.TrimLeft(text[length:], " "+noBreakSpace)
			current, used, start = line{{spaces(hang), t.text}}, hang, hang
		}
	}
	if used > start {
		lines = append(lines, current)
	}
	return lines
}

func (t *theme) wrapParagraph(lines []line, p paragraph, width int) []line {
	hang := len(p.text) - len(strings.TrimLeft(p.text, " "))
	if p.tone == view.Verbatim {
		// What spills from a table's row stays under its last column.
		hang += 2
		if length, _ := fitting(p.text, width/2); strings.LastIndex(p.text[:length], "  ") > 0 {
			hang = widthOf(p.text[:strings.LastIndex(p.text[:length], "  ")+2])
		}
	}
	return t.wrap(lines, t.highlighted(p), width, hang)
}

// highlighted picks out what a paragraph quotes in backticks: the commands to type.
func (t *theme) highlighted(p paragraph) line {
	var result line
	for text, look := p.text, t.styleOfTone(p.tone); ; {
		before, rest, _ := strings.Cut(text, "`")
		command, after, closed := strings.Cut(rest, "`")
		if !closed || p.tone == view.Verbatim {
			return append(result, span{text, look})
		}
		// Lines break between spans, so punctuation after a command stays in its span.
		end := len(before) + len(command) + 2 + len(after) - len(strings.TrimLeft(after, ".,;:?!)"))
		result, text = append(result, span{before, look}, span{text[len(before):end], t.lantern}), text[end:]
	}
}

// readingWidth is the longest row of prose. Tables may use the whole screen.
const readingWidth = 100

func (s *Screen) textLines(width int, airy bool) []line {
	return slices.Concat(s.textBlocks(width, airy)...)
}

// replyLines is the text that goes above the heading, and sceneLines the rest.
func (s *Screen) replyLines(width int, airy bool) []line {
	return slices.Concat(s.blocksOf(0, s.turn.TitleAt, nil, width, airy)...)
}

func (s *Screen) sceneLines(width int, airy bool) []line {
	return slices.Concat(s.blocksOf(s.turn.TitleAt, len(s.turn.Text), s.turn.Reminder, width, airy)...)
}

// textBlocks returns what happened, and then the reminder.
func (s *Screen) textBlocks(width int, airy bool) []block {
	return s.blocksOf(0, len(s.turn.Text), s.turn.Reminder, width, airy)
}

// blocksOf sets a stretch of the text. Airy text has a blank row around each paragraph that takes more than one.
func (s *Screen) blocksOf(from, to int, reminder []string, width int, airy bool) (blocks []block) {
	spaced, afterText := false, false
	add := func(p paragraph, parted bool) {
		room := width
		if p.tone != view.Verbatim {
			room = min(width, readingWidth)
		}
		long := p.tone != view.Verbatim && widthOf(p.text) > room
		var rows block
		if airy && afterText && p.text != "" && (parted || spaced || long || p.tone == view.Heading) {
			rows = append(rows, nil)
		}
		if rows, spaced = s.theme.wrapParagraph(rows, p, room), long; len(rows) > 0 {
			blocks, afterText = append(blocks, rows), rows[len(rows)-1].width() > 0
		}
	}
	for i := from; i < to; i++ {
		add(paragraph{s.turn.Text[i], toneOf(s.turn.Tones, i)}, false)
	}
	for i, text := range reminder {
		add(paragraph{text, toneOf(s.turn.ReminderTones, i)}, i == 0)
	}
	return blocks
}

// lastParagraphs is the end of the text in some rows, after a note of where the rest is.
// The very last paragraph is there even if it doesn't fit.
func (s *Screen) lastParagraphs(rows int) (lines []line) {
	for i, text := range slices.Backward(s.turn.Text) {
		earlier := s.theme.wrapParagraph(nil, paragraph{text, toneOf(s.turn.Tones, i)}, min(s.width, readingWidth))
		if lines != nil && len(earlier)+len(lines) >= rows {
			break
		}
		lines = append(earlier, lines...)
	}
	return slices.Insert(lines, 0, line{{s.say("start_in_log"), s.theme.quiet}})
}

// historyLines returns at most that many rows of earlier turns' text.
func (s *Screen) historyLines(width, rows int) []line {
	t := &s.theme
	var lines []line
	// In a room the past is the scene, so it must be easy to read.
	look := t.past
	if s.turn.Room {
		look = t.quiet
	}
	for _, past := range s.history[max(len(s.history)-rows, 0):] {
		lines = t.wrap(lines, line{{past.text, look}}, min(width, readingWidth)-2, 0)
	}
	lines = lines[max(len(lines)-rows, 0):]
	for i, l := range lines {
		lines[i] = append(line{{t.gutter, t.rule}}, l...)
	}
	return lines
}
