package screen

import (
	"slices"
	"strings"

	"gloam/cmd/internal/words"
	"gloam/core/view"
)

// remark is a few words after a choice's label.
type remark struct {
	text string
	tone view.Tone
}

func remarksOf(choice *view.Choice, say words.Say) []remark {
	var remarks []remark
	if choice.Detail != "" {
		remarks = append(remarks, remark{choice.Detail, view.Hint})
	}
	if choice.Disabled != "" {
		return append(remarks, remark{say("remark_not_now", strings.TrimSuffix(choice.Disabled, ".")), view.Bad})
	}
	if odds := choice.Odds; odds != nil {
		remarks = append(remarks, remark{say("remark_odds", odds.Success, odds.Partial), view.Learnt})
	}
	if choice.Quest {
		remarks = append(remarks, remark{say("remark_quest"), view.Good})
	}
	if choice.Risky {
		remarks = append(remarks, remark{say("remark_risky"), view.Bad})
	}
	if choice.Default {
		remarks = append(remarks, remark{say("remark_default"), view.Refusal})
	}
	return remarks
}

func (s *Screen) choiceLines(width int) []line { return slices.Concat(s.choiceBlocks(width)...) }

// packedChoices wraps the choices to one width. If asked to, and each has one row, it sets them side by side in another.
func (s *Screen) packedChoices(packed bool, each, all int) []line {
	lines := s.choiceLines(each)
	if packed && len(lines) == len(s.turn.Choices) {
		return s.theme.inColumns(lines, all)
	}
	return lines
}

// choiceBlocks lists the choices, with their remarks in a column where the labels allow.
func (s *Screen) choiceBlocks(width int) (blocks []block) {
	t := &s.theme
	keyWidth, labelWidth := 0, 0
	for i := range s.turn.Choices {
		choice := &s.turn.Choices[i]
		keyWidth = max(keyWidth, widthOf(choice.Key))
		if label := widthOf(choice.Label); choice.Detail != "" && label <= width*2/5 {
			labelWidth = max(labelWidth, label)
		}
	}
	for i := range s.turn.Choices {
		choice := &s.turn.Choices[i]
		key, label := t.heading, t.text
		if choice.Disabled != "" {
			key, label = t.past, t.past
		}
		whole := line{{spaces(1+keyWidth-widthOf(choice.Key)) + choice.Key + ". ", key}, {choice.Label, label}}
		hang, gap := keyWidth+5, 2
		if short := labelWidth - widthOf(choice.Label); short >= 0 {
			hang, gap = hang+labelWidth, gap+short
		}
		for _, remark := range remarksOf(choice, s.say) {
			whole, gap = append(whole, span{spaces(gap) + remark.text, t.styleOfTone(remark.tone)}), 2
		}
		rows := t.wrap(nil, whole, width, hang)
		if len(rows) > 1 && len(whole) > 2 {
			// Remarks that need more rows anyway read better from a row of their own.
			whole[2].text = spaces(keyWidth+5) + strings.TrimLeft(whole[2].text, " ")
			stacked := t.wrap(t.wrap(nil, whole[:2], width, keyWidth+3), whole[2:], width, keyWidth+5)
			if len(stacked) < len(rows) || len(stacked) == len(rows) && hang == keyWidth+5 {
				rows = stacked
			}
		}
		blocks = append(blocks, rows)
	}
	return blocks
}

// inColumns sets lines side by side, reading down, in the fewest rows that fit.
func (t *theme) inColumns(lines []line, width int) []line {
	const gap = 3
	widths := make([]int, len(lines))
	for i, l := range lines {
		widths[i] = l.width()
	}
	for height := 1; height < len(lines); height++ {
		total := -gap
		for column := range slices.Chunk(widths, height) {
			total += slices.Max(column) + gap
		}
		if total > width {
			continue
		}
		rows := make([]line, height)
		for i, l := range lines {
			row := append(rows[i%height], l...)
			if first := i / height * height; i+height < len(lines) {
				row = append(row, span{spaces(slices.Max(widths[first:first+height]) + gap - widths[i]), t.text})
			}
			rows[i%height] = row
		}
		return rows
	}
	return lines
}

func (s *Screen) hasChoicePictures() bool {
	return slices.ContainsFunc(s.turn.Choices, func(choice view.Choice) bool { return choice.Picture != nil })
}

const pictureGap = 4

// pictureRoom is the columns that each choice has, when they are side by side.
func (s *Screen) pictureRoom(width int) int {
	return max((min(width, readingWidth)+pictureGap)/len(s.turn.Choices)-pictureGap, 1)
}

// sharedScale suits every choice's picture. All the pictures of a question take
// it, or a difference in size would look like part of the question.
func (s *Screen) sharedScale(width, rows int) int {
	scale := mostScale
	for i := range s.turn.Choices {
		if picture := s.turn.Choices[i].Picture; picture != nil {
			scale = min(scale, s.scaleToFit(picture, s.pictureRoom(width), rows-1))
		}
	}
	return scale
}

// drawChoicePictures sets the choices side by side, each picture over its key,
// and returns the row after them.
func (s *Screen) drawChoicePictures(x, y, width, rows int) int {
	const gap = pictureGap
	t, choices := &s.theme, s.turn.Choices
	room, scale := s.pictureRoom(width), s.sharedScale(width, rows)
	pictures, captions := make([]illustration, len(choices)), make([][]line, len(choices))
	pitch, tallest := 0, 0
	for i := range choices {
		choice := &choices[i]
		pictures[i] = s.illustrate(choice.Picture, scale, width)
		caption := line{{choice.Key, t.heading}}
		// A label that only describes the picture would give the answer away.
		if choice.Label != choice.Key && (choice.Picture == nil || choice.Label != choice.Picture.Words) {
			caption = append(caption, span{" " + choice.Label, t.text})
		}
		for _, remark := range remarksOf(choice, s.say) {
			caption = append(caption, span{" " + remark.text, t.styleOfTone(remark.tone)})
		}
		captions[i] = t.wrap(nil, caption, min(max(room, pictures[i].width, 12), width), 0)
		pitch, tallest = max(pitch, pictures[i].width+gap, widestLine(captions[i])+gap), max(tallest, pictures[i].height())
	}
	perRow, bottom := max((width+gap)/pitch, 1), y
	for i := range choices {
		if i > 0 && i%perRow == 0 {
			y = bottom + 1
		}
		left := x + i%perRow*pitch
		s.drawIllustration(left+(pitch-gap-pictures[i].width)/2, y+tallest-pictures[i].height(), &pictures[i])
		bottom = max(bottom, s.canvas.writeLines(left+(pitch-gap-widestLine(captions[i]))/2, y+tallest, captions[i]))
	}
	return bottom
}
