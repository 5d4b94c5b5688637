package screen

import "gloam/core/view"

// pageStyle is how generously a page of text is set.
type pageStyle struct {
	// airy pages have margins and blank rows.
	airy bool
	// pictureRows is the room for the turn's Picture; with 0 it is left out.
	pictureRows int
	// packed pages set short choices in columns.
	packed bool
	// statusLast keeps the status on screen when the top of the page scrolls away.
	statusLast bool
}

// composePage draws an event, a menu, a puzzle or something to read, in the first style that fits.
func (s *Screen) composePage(controls *Controls, end *ending) {
	// A puzzle's picture is part of its question, and is never left out.
	least := 0
	if s.turn.Mode == view.Puzzle {
		least = 1
	}
	generous := max(s.height/3, 1)
	for _, style := range [...]pageStyle{
		{airy: true, pictureRows: generous},
		{airy: true, pictureRows: 1},
		{pictureRows: 1},
		{pictureRows: least, packed: true},
	} {
		if y := s.drawPage(controls, style); y+end.rows() <= s.height || s.options.Flow {
			s.finish(y, controls, end)
			return
		}
	}
	if s.paged() && s.composePages(controls, end) {
		return
	}
	s.finish(s.drawPage(controls, pageStyle{pictureRows: least, packed: true, statusLast: true}), controls, end)
}

// drawPage returns the row after the page.
func (s *Screen) drawPage(controls *Controls, style pageStyle) int {
	c := &s.canvas
	c.reset(s.width)
	y, margin, gap := 0, 0, 0
	if style.airy {
		gap = 1
		if s.width >= 40 && !s.hasWideTable() {
			margin = 2
		}
	}
	status, width := s.statusLines(s.width), s.width-2*margin
	if reply := s.replyLines(width, style.airy); reply != nil {
		y = c.writeLines(margin, y, reply) + gap
	}
	// A story without headings needs a rule only to show a clock on.
	if s.turn.Title != "" || s.turn.Clock != nil {
		s.drawHeadingAt(y, controls, false)
		y++
	}
	if !style.statusLast {
		y = c.writeLines(0, y, status)
	}
	y = s.drawPageText(area{margin, y + gap, width, style.pictureRows}, style.airy)
	if len(s.turn.Choices) > 0 && len(s.turn.Text)+len(s.turn.Reminder) > 0 {
		y += gap
	}
	if s.hasChoicePictures() {
		y = s.drawChoicePictures(margin, y, min(width, readingWidth), style.pictureRows)
	} else {
		y = c.writeLines(margin, y, s.packedChoices(style.packed, min(width, readingWidth+20), width))
	}
	if style.statusLast {
		y = c.writeLines(0, y, status)
	}
	return y + gap
}

// hasWideTable reports whether margins would break a row that must keep its spacing.
func (s *Screen) hasWideTable() bool {
	for i, text := range s.turn.Text {
		if toneOf(s.turn.Tones, i) == view.Verbatim && widthOf(text) > s.width-4 {
			return true
		}
	}
	return false
}

// drawPageText draws the text, with the picture beside it or under it, and returns the row after them.
func (s *Screen) drawPageText(where area, airy bool) int {
	const gap, leastText = 3, 44
	var picture illustration
	if sprite := s.turn.Picture; sprite != nil && where.height > 0 {
		scale := s.scaleToFit(sprite, max(where.width-gap-leastText, where.width/3), where.height)
		picture = s.illustrate(sprite, min(scale, s.sharedScale(where.width, where.height)), where.width)
	}
	if picture.width > 0 && where.width-picture.width-gap >= leastText && s.turn.Mode != view.Puzzle {
		s.drawIllustration(where.x, where.y, &picture)
		text := s.sceneLines(where.width-picture.width-gap, airy)
		return max(s.canvas.writeLines(where.x+picture.width+gap, where.y, text), where.y+picture.height())
	}
	y := s.canvas.writeLines(where.x, where.y, s.sceneLines(where.width, airy))
	if airy && picture.width > 0 {
		y++
	}
	if s.turn.Mode != view.Puzzle {
		where.x += max(min(where.width, readingWidth)-picture.width, 0) / 2
	}
	s.drawIllustration(where.x, y, &picture)
	return y + picture.height()
}
