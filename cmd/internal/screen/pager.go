package screen

import (
	"slices"

	"gloam/core/view"
)

// block is rows that belong together: a paragraph, or a choice.
type block = []line

// leastPageRows is two rows to read, and the note under them.
const leastPageRows = 3

// TurnPage goes on or back by some pages, and round at the ends. It reports
// whether the last frame had pages to turn.
func (s *Screen) TurnPage(by int) bool {
	if s.pages < 2 {
		return false
	}
	s.page = ((s.page+by)%s.pages + s.pages) % s.pages
	return true
}

// paged reports whether a turn that is too tall goes into pages. The shop and the
// end of a run do, because their top is what must be read first.
func (s *Screen) paged() bool {
	return !s.options.Flow && (s.turn.Pause == view.AtLegacy || s.turn.Mode == view.Ended && !s.turn.Page)
}

// openPage returns the blocks if they fit in some rows, and else the page on show, with a note as its last row.
func (s *Screen) openPage(blocks []block, rows int) []line {
	if whole := slices.Concat(blocks...); len(whole) <= rows {
		return whole
	}
	room, pages := rows-1, [][]line{nil}
	for _, whole := range blocks {
		for part := range slices.Chunk(whole, room) {
			if len(pages[len(pages)-1])+len(part) > room {
				pages = append(pages, nil)
			}
			pages[len(pages)-1] = append(pages[len(pages)-1], part...)
		}
	}
	s.pages, s.page = len(pages), min(s.page, len(pages)-1)
	lines := make([]line, rows)
	copy(lines, pages[s.page])
	lines[room] = line{{s.say("page_number", s.page+1, s.pages), s.theme.speech}}
	return lines
}

// composePages draws a page of the text, over the choices that lead onward. It fails on a screen too small for that.
func (s *Screen) composePages(controls *Controls, end *ending) bool {
	blocks := s.textBlocks(s.width, false)
	var onward []line
	for i, choice := range s.choiceBlocks(min(s.width, readingWidth+20)) {
		if s.turn.Mode == view.Ended || s.turn.Choices[i].Default {
			onward = append(onward, choice...)
		} else {
			blocks = append(blocks, choice)
		}
	}
	if len(onward) == len(s.turn.Choices) {
		onward = s.theme.inColumns(onward, s.width)
	}
	rows := s.height - 1 - len(onward) - end.rows()
	if rows < leastPageRows {
		return false
	}
	s.canvas.reset(s.width)
	s.drawHeading(controls, false)
	y := s.canvas.writeLines(0, 1, s.openPage(append(blocks, s.statusLines(s.width)), rows))
	s.finish(s.canvas.writeLines(0, y, onward), controls, end)
	return true
}
