package screen

import (
	"cmp"
	"slices"
	"strconv"

	"gloam/cmd/internal/raycast"
	"gloam/core/view"
)

// area is a rectangle of the canvas, or of a chart.
type area struct{ x, y, width, height int }

// markCell returns how a mark is drawn on a background.
func (s *Screen) markCell(mark *view.Mark, back ink) cell {
	t := &s.theme
	character := rune(raycast.ASCIIGlyph(mark.Glyph, mark.Kind))
	if mark.Glyph == "" {
		character = ' '
	} else if len(mark.Glyph) > 1 && !s.options.ASCII && widthOf(mark.Glyph) == 1 {
		character = s.canvas.characterOf(mark.Glyph)
	}
	color, attribute := legible(mark.Color), ink(0)
	switch {
	case !mark.InSight:
		// A remembered gate or item is somewhere to go back to, so it fades less than the ground.
		fade := 0.58
		if mark.Kind != view.KindTile {
			fade = 0.3
		}
		color, attribute = raycast.Mix(color, 0x38385c, fade), faint
		if t.depth == Colors16 {
			color = pastColor
		}
	case mark.Kind == view.KindParty || mark.Kind == view.KindCreature:
		attribute = bold
	}
	// What is in sight lies in a pool of lantern light, and walls are solid blocks.
	if back != 0 && mark.Kind == view.KindTile && mark.Solid && (!mark.Notable || character == '#') {
		back = t.inkOf(raycast.Mix(color, panelColor, 0.6))
	} else if back != 0 && mark.InSight {
		back = t.inkOf(litColor)
	}
	if mark.Kind == view.KindParty && back != 0 && s.turn.Pos != nil {
		color, back = duskColor, t.inkOf(lanternColor)
	}
	if mark.Harmful && mark.InSight && back != 0 {
		back = t.inkOf(raycast.Mix(dangerColor, panelColor, 0.7))
	} else if mark.Harmful && mark.InSight {
		attribute = bold
	}
	if mark.Threat {
		attribute = reverse
		if mark.Kind == view.KindTile {
			character, attribute = raycast.ThreatGlyph, bold
		}
		color = raycast.ThreatColor
	}
	return newCell(character, style{t.styleOf(color, attribute).fore, back})
}

// markSpan is a mark as it stands beside its name.
func (s *Screen) markSpan(mark view.Mark) span {
	mark.Threat = false
	look := s.markCell(&mark, 0)
	if look.character > 0 {
		mark.Glyph = string(look.character)
	}
	return span{mark.Glyph, style{look.fore, s.theme.paper}}
}

// legible lifts a colour that would be lost on the dusk.
func legible(color view.Color) view.Color {
	const least = 112
	if light := lightness(color); light < least {
		return raycast.Mix(color, 0xffffff, float64(least-light)/float64(255-light))
	}
	return color
}

// drawChart draws as much of a part of the map as an area holds, around the
// party, and returns the marks that it used. A smaller part sits in the middle.
func (s *Screen) drawChart(part, where area, back ink) []*view.Mark {
	chart := s.turn.Chart
	focusX, focusY := 0, 0
	if pos := s.turn.Pos; pos != nil && s.turn.Fight && !s.turn.Room {
		focus := s.focusOfFight(where.width, where.height)
		focusX, focusY = focus.Col-chart.Left, focus.Row-chart.Top
	} else if pos != nil {
		focusX, focusY = pos.Col-chart.Left, pos.Row-chart.Top
	}
	left, top := part.x+scrollTo(focusX-part.x, part.width, where.width), part.y+scrollTo(focusY-part.y, part.height, where.height)
	looks := make([]cell, len(chart.Marks))
	var used []*view.Mark
	for y := range where.height {
		s.canvas.fill(where.x, where.y+y, where.width, back)
		row := s.canvas.pictureRow(where.y + y)
		if top+y < 0 || top+y >= chart.Height {
			continue
		}
		for x := max(-left, 0); x < min(where.width, chart.Width-left); x++ {
			index := chart.Cells[(top+y)*chart.Width+left+x]
			if index == 0 {
				continue
			}
			if looks[index].character == 0 {
				looks[index], used = s.markCell(&chart.Marks[index], back), append(used, &chart.Marks[index])
			}
			row[where.x+x] = looks[index]
		}
	}
	s.markFight(where, view.Cell{Row: chart.Top + top, Col: chart.Left + left})
	return used
}

// scrollTo returns the first of a map's cells to show along one axis.
func scrollTo(focus, length, room int) int {
	if length <= room {
		return -((room - length) / 2)
	}
	return min(max(focus-room/2, 0), length-room)
}

func inLegend(mark *view.Mark) bool { return mark.Notable || mark.Kind == view.KindParty }

// knownPart returns the smallest part of a chart that holds every known cell.
func knownPart(chart *view.Chart) area {
	left, top, right, bottom := chart.Width, chart.Height, -1, -1
	for y := range chart.Height {
		for x, index := range chart.Cells[y*chart.Width : (y+1)*chart.Width] {
			if index != 0 {
				left, top, right, bottom = min(left, x), min(top, y), max(right, x), y
			}
		}
	}
	if right < 0 {
		return area{0, 0, chart.Width, chart.Height}
	}
	return area{left, top, right - left + 1, bottom - top + 1}
}

// legendRank orders a legend by what matters most.
func legendRank(mark *view.Mark) int {
	rank := 4
	switch mark.Kind {
	case view.KindParty:
		rank = 0
	case view.KindCreature:
		rank = 1
	case view.KindGate, view.KindEvent:
		rank = 2
	case view.KindItem:
		rank = 3
	}
	if mark.Harmful || mark.Swallows {
		rank = 1
	}
	if !mark.InSight {
		rank += 10
	}
	return rank
}

// legendLines names the marks in at most that many rows, and counts those left over.
func (s *Screen) legendLines(marks []*view.Mark, rows int) []line {
	t := &s.theme
	if rows == 0 {
		return nil
	}
	marks = slices.DeleteFunc(marks, func(mark *view.Mark) bool { return !inLegend(mark) && !mark.Threat })
	slices.SortStableFunc(marks, func(a, b *view.Mark) int { return cmp.Compare(legendRank(a), legendRank(b)) })
	var entries []line
	if index := slices.IndexFunc(marks, func(mark *view.Mark) bool { return mark.Threat }); index >= 0 {
		warning := " " + s.say("legend_threat", marks[index].Kind == view.KindParty)
		entries = append(entries, line{{string(rune(raycast.ThreatGlyph)), t.danger}, {warning, t.bad}})
	}
	if s.turn.Aim != nil {
		entries = append(entries, line{{string(cursorGlyph), t.text}, {string(aimGlyph) + " " + s.say("legend_aim"), t.speech}})
	}
	for i, mark := range marks {
		hasRow := func(thing view.Thing) bool { return s.turn.Fight && isFighter(&thing) && thing.Name == mark.Name }
		same := func(other *view.Mark) bool { return other.Name == mark.Name && other.Kind == mark.Kind }
		if !inLegend(mark) || mark.Name == "" || slices.ContainsFunc(marks[:i], same) || slices.ContainsFunc(s.turn.Things, hasRow) {
			continue
		}
		label, name := mark.Name, t.quiet
		if !mark.InSight {
			name = t.past
		}
		if mark.Harmful {
			label, name = s.say("legend_harmful", label), t.bad
		} else if mark.Swallows {
			label = s.say("legend_swallows", label)
		}
		entries = append(entries, line{s.markSpan(*mark), {" " + label, name}})
	}
	lines := make([]line, rows)
	row, used := 0, 0
	for i, entry := range entries {
		const gap, counter = 2, 4
		reserve := 0
		if row == rows-1 && i < len(entries)-1 {
			reserve = counter
		}
		if used > 0 && used+entry.width()+reserve > s.width {
			if row == rows-1 {
				lines[row] = append(lines[row], span{"+" + strconv.Itoa(len(entries)-i), t.past})
				break
			}
			row, used = row+1, 0
		}
		lines[row], used = append(append(lines[row], entry...), span{spaces(gap), t.text}), used+entry.width()+gap
	}
	return lines
}
