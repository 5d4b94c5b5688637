package screen

import (
	"gloam/core/view"
)

// Pictures are shed below these sizes.
const (
	widthForBoth    = 56
	widthForPicture = 16
	rowsForPicture  = 5
	rowsForThreats  = 7
	// heightForHistory is where a terminal has rows to spare.
	heightForHistory = 30
)

// ending is the rows that close every frame: the question, and the prompt.
type ending struct {
	question []line
	label    string
}

func (e *ending) rows() int { return len(e.question) + 1 }

func (s *Screen) mapWidth() int { return s.width * 2 / 5 }

// pictureRows is the height of the two pictures when the text leaves them be.
func (s *Screen) pictureRows() int {
	rows := s.height * 14 / 24
	if s.height > 24 {
		// Most of a tall terminal's extra rows go to the story.
		rows = 14 + (s.height-24)*2/5
	}
	return max(min(rows, (s.width-s.mapWidth())*2/5), rowsForPicture)
}

// Immersive reports whether a turn is the first-person picture alone, which is animated.
func Immersive(turn *view.Turn) bool {
	return pictured(turn) && turn.Show.View && !turn.Show.Map && turn.Scene != nil && turn.Pos != nil
}

func pictured(turn *view.Turn) bool {
	return !turn.Page && turn.Picture == nil && (turn.Mode == view.Explore || turn.Mode == view.Ended)
}

// compose draws the turn on the canvas, in the richest layout that has room for its text.
func (s *Screen) compose(controls *Controls) {
	s.canvas.reset(s.width)
	s.pages = 1
	var end ending
	end.question, end.label = s.questionLines(controls)
	turn := &s.turn
	hasMap := turn.Chart != nil && turn.Chart.Width > 0 && turn.Show.Map && pictured(turn)
	switch {
	case turn.Request == view.WholeMap && turn.Chart != nil && turn.Chart.Width > 0:
		s.composeWholeMap(controls, &end)
	case turn.Pause == view.AtTitle && !turn.Page && s.composeTitle(controls, &end):
	case hasMap && turn.Pos == nil:
		s.composeBoardGame(controls, &end)
	case Immersive(turn) && s.composeImmersive(controls, &end):
	case hasMap && s.composeExploring(controls, &end):
	case turn.Room && pictured(turn) && len(turn.Choices) == 0:
		s.drawHeading(controls, false)
		s.finishAtBottom(s.canvas.writeLines(0, 1, s.statusLines(s.width)), s.happenings(), controls, &end)
	default:
		s.composePage(controls, &end)
	}
	if s.theme.pixels {
		s.canvas.anchorRightEdge()
	}
}

// happenings returns the text and any choices, as they go under pictures.
func (s *Screen) happenings() []line {
	// In a fight, rows are scarce.
	return append(s.textLines(s.width, false), s.packedChoices(s.turn.Fight, s.width, s.width)...)
}

// finish draws the ending from a row down, with a note if the top of the frame will scroll away.
func (s *Screen) finish(y int, controls *Controls, end *ending) {
	if hidden := y + end.rows() - s.height; hidden > 0 && !s.options.Flow && s.height > end.rows()+3 {
		s.canvas.write(0, y, s.say("scroll_up", hidden+1), s.theme.speech)
		y++
	}
	s.drawPrompt(s.canvas.writeLines(0, y, end.question), end.label, controls)
}

// finishAtBottom draws text and the ending, with the prompt on the last row and history in the rows to spare.
func (s *Screen) finishAtBottom(y int, text []line, controls *Controls, end *ending) {
	last := s.height - end.rows()
	if spare := last - y - len(text); spare > 0 && (s.height >= heightForHistory || s.turn.Room) && !s.options.Flow {
		y = s.canvas.writeLines(0, y, s.historyLines(s.width, spare))
	}
	if y = s.canvas.writeLines(0, y, text); !s.options.Flow {
		y = max(y, last)
	}
	s.finish(y, controls, end)
}

// composeExploring draws the map, and the first-person picture beside it if there is one.
func (s *Screen) composeExploring(controls *Controls, end *ending) bool {
	status, text := s.statusLines(s.width), s.happenings()
	both := s.turn.Show.View && s.turn.Scene != nil && s.width >= widthForBoth
	top, legendRows, wanted := 1, 1, s.turn.Chart.Height
	if both {
		wanted = s.pictureRows()
	}
	free := s.height - top - legendRows - len(status) - len(text) - end.rows()
	least := rowsForThreats
	if s.turn.Fight {
		// The rows of a fight say who is threatened, and leave less room.
		if least = rowsForPicture; free < least {
			legendRows, free = 0, free+1
		}
	}
	if short := min(least, wanted) - free; short > 0 && (len(s.turn.Threats) > 0 || s.turn.Fight) && len(s.turn.Choices) == 0 && !s.options.Flow {
		// The map is the only way to dodge, so here it outranks the start of the text.
		shorter := s.lastParagraphs(len(text) - short)
		text, free = shorter, free+len(text)-len(shorter)
	}
	if !both && !s.turn.Fight && free < wanted && free+2 >= wanted {
		// A map that nearly fits is worth more than its legend and its heading.
		top, legendRows, free = min(free+2-wanted, 1), 0, wanted
	}
	if s.options.Flow {
		free = wanted
	}
	rows := min(wanted, free)
	if rows < min(rowsForPicture, wanted) || s.width < widthForPicture {
		return false
	}
	if top > 0 {
		s.drawHeading(controls, true)
	}
	chart := area{0, top, s.width, rows}
	if both {
		chart.width = s.mapWidth()
		picture := area{chart.width + 1, top, s.width - chart.width - 1, rows}
		// An even width keeps a corridor symmetrical.
		picture.x, picture.width = picture.x+picture.width%2, picture.width-picture.width%2
		s.drawFirstPerson(picture, controls)
		for y := top; y < top+rows && !s.theme.pixels; y++ {
			s.canvas.write(chart.width, y, s.theme.gutter[:len(s.theme.gutter)-1], s.theme.rule)
		}
	}
	marks, y := s.drawChart(knownPart(s.turn.Chart), chart, s.theme.panel), top+rows
	if legendRows > 0 {
		y = s.canvas.writeLines(0, y, s.legendLines(marks, legendRows))
	}
	y = s.canvas.writeLines(0, y, status)
	if s.height >= heightForHistory && free > rows {
		s.drawRule(0, y, s.width)
		y++
	}
	s.finishAtBottom(y, text, controls, end)
	return true
}

// composeImmersive fills the screen with the first-person picture. Text covers
// its foot, so that a message does not make the walls jump.
func (s *Screen) composeImmersive(controls *Controls, end *ending) bool {
	status, text := s.statusLines(s.width), s.happenings()
	rows := s.height - 2 - len(status)
	covered := len(text) + len(end.question)
	if covered > rows/4 || s.options.Flow {
		rows, covered = rows-covered, 0
	}
	if rows < rowsForPicture || s.width < widthForPicture {
		return false
	}
	s.drawHeading(controls, false)
	s.drawFirstPerson(area{0, 1, s.width, rows}, controls)
	y := 1 + rows - covered
	for row := y; row < 1+rows; row++ {
		s.canvas.fill(0, row, s.width, s.theme.paper)
		s.canvas.pictorial[row] = false
	}
	y = s.canvas.writeLines(0, y, text)
	s.finish(s.canvas.writeLines(0, y, status), controls, end)
	return true
}

// composeBoardGame draws a map without a party: its rows and the status lines, exactly as given.
func (s *Screen) composeBoardGame(controls *Controls, end *ending) {
	chart, text := s.turn.Chart, s.happenings()
	if s.options.Flow {
		s.canvas.reset(max(s.width, chart.Width))
	}
	top := 1
	if !s.options.Flow && 1+chart.Height+len(s.turn.Status)+len(text)+end.rows() > s.height {
		top = 0
	} else {
		s.drawHeading(controls, false)
	}
	s.drawChart(area{0, 0, chart.Width, chart.Height}, area{0, top, min(chart.Width, s.canvas.width), chart.Height}, s.theme.paper)
	var status []line
	for _, text := range s.turn.Status {
		status = s.theme.wrap(status, line{{text, s.theme.text}}, s.width, 2)
	}
	y := s.canvas.writeLines(0, top+chart.Height, status)
	if rows := s.height - y - end.rows(); s.paged() && rows >= leastPageRows {
		text = s.openPage(append(s.textBlocks(s.width, false), s.choiceLines(s.width)), rows)
	}
	s.finish(s.canvas.writeLines(0, y, text), controls, end)
}

// composeWholeMap gives the map all the room, and scrolls if that is not enough.
func (s *Screen) composeWholeMap(controls *Controls, end *ending) {
	part, text := knownPart(s.turn.Chart), s.happenings()
	rows, legendRows := part.height, 2
	if free := s.height - 1 - len(text) - end.rows(); !s.options.Flow && rows < free {
		legendRows = min(free-rows, 2)
		rows = free - legendRows
	}
	s.drawHeading(controls, true)
	marks := s.drawChart(part, area{0, 1, s.width, rows}, s.theme.panel)
	y := s.canvas.writeLines(0, 1+rows, s.legendLines(marks, legendRows))
	s.finish(s.canvas.writeLines(0, y, text), controls, end)
}
