package screen

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"gloam/core/view"
)

// longBar is the columns of a health bar that has room to lie flat.
const longBar = 5

// statusLines returns the party's lines, side by side where they fit, and then the rest.
func (s *Screen) statusLines(width int) []line {
	t, status := &s.theme, s.turn.Status
	count := min(max(s.turn.PartyLines, 0), len(status))
	var lines []line
	if s.turn.Fight && !s.turn.Page {
		lines = s.fightLines(width)
	} else {
		lines = s.partyRows(count, width)
	}
	if s.turn.Hazard != "" && !s.turn.Page {
		lines = t.wrap(lines, line{{s.say("standing_in", s.turn.Hazard), t.danger}}, width, 2)
	}
	for _, text := range status[count:] {
		lines = t.wrap(lines, line{{text, t.quiet}}, width, 2)
	}
	return lines
}

func (s *Screen) partyRows(count, width int) (lines []line) {
	t := &s.theme
	party := t.inColumns(s.partyLines(count, longBar), width)
	// The bars shrink, and then go, when they would cost a row.
	for _, barLength := range [...]int{1, 0} {
		if !t.unicode || len(party) <= 1 && widestLine(party) <= width {
			break
		}
		if tighter := t.inColumns(s.partyLines(count, barLength), width); len(tighter) < len(party) || widestLine(party) > width {
			party = tighter
		}
	}
	for _, l := range party {
		lines = t.wrap(lines, l, width, 2)
	}
	return lines
}

// partyLines picks out each member's name and health in their status line.
func (s *Screen) partyLines(count, barLength int) []line {
	t := &s.theme
	lines := make([]line, count)
	for i, text := range s.turn.Status[:count] {
		if i >= len(s.turn.Party) || s.turn.Party[i].MaxHP <= 0 || s.turn.Party[i].NameAt == s.turn.Party[i].HealthAt {
			lines[i] = line{{text, t.quiet}}
			continue
		}
		member := &s.turn.Party[i]
		health := t.styleOfHealth(member)
		var l line
		if t.unicode && barLength == longBar {
			l = t.healthBar(member.HP, 0, member.MaxHP, health)
		} else if t.unicode && barLength == 1 {
			l = line{{[...]string{"▁ ", "▂ ", "▃ ", "▅ ", "▆ ", "▇ "}[barCells(member.HP, member.MaxHP)], health}}
		}
		lines[i] = t.pickOut(l, text, accent{member.NameAt, t.text}, accent{member.HealthAt, health})
	}
	return lines
}

// barCells is how much of a long bar some health fills. Any at all shows.
func barCells(health, most int) int {
	return min(max((health*longBar+most-1)/max(most, 1), 0), longBar)
}

// healthBar has a shape as well as a colour for what is about to be lost.
func (t *theme) healthBar(now, losing, most int, look style) line {
	full, lost, empty := "#", "x", "."
	if t.unicode {
		full, lost, empty = "■", "□", "·"
	}
	filled, kept := barCells(now, most), barCells(now-losing, most)
	if losing > 0 && kept > 1 {
		kept = min(kept, filled-1)
	}
	return line{{strings.Repeat(full, kept), look}, {strings.Repeat(lost, filled-kept), t.danger}, {strings.Repeat(empty, longBar-filled) + " ", t.past}}
}

// accent is some bytes of a text, and their style.
type accent struct {
	at [2]int
	style
}

// pickOut appends a text in the quiet style, but for some parts of it.
func (t *theme) pickOut(l line, text string, accents ...accent) line {
	slices.SortFunc(accents, func(a, b accent) int { return a.at[0] - b.at[0] })
	l = slices.Grow(l, 2*len(accents)+1)
	done := 0
	for _, accent := range accents {
		if from, to := max(accent.at[0], done), min(accent.at[1], len(text)); from < to {
			l, done = append(l, span{text[done:from], t.quiet}, span{text[from:to], accent.style}), to
		}
	}
	return append(l, span{text[done:], t.quiet})
}

func (t *theme) styleOfHealth(member *view.Member) style {
	switch {
	case member.BadlyHurt:
		return t.danger
	case member.HP*3 <= member.MaxHP*2:
		return t.lantern
	}
	return t.good
}

// clockText returns a play clock as minutes and seconds, with hours when it has them.
func clockText(clock *view.Clock, elapsed time.Duration) string {
	seconds := clock.Milliseconds / 1000
	if clock.Running {
		seconds = (clock.Milliseconds + elapsed.Milliseconds()) / 1000
	}
	pair := func(n int64) string { return string([]byte{':', byte('0' + n/10), byte('0' + n%10)}) }
	if seconds >= 3600 {
		return strconv.FormatInt(seconds/3600, 10) + pair(seconds/60%60) + pair(seconds%60)
	}
	return strconv.FormatInt(seconds/60, 10) + pair(seconds%60)
}

// drawHeading draws the title, a rule, and the facing and the clock where they fit.
func (s *Screen) drawHeading(controls *Controls, facing bool) { s.drawHeadingAt(0, controls, facing) }

func (s *Screen) drawHeadingAt(y int, controls *Controls, facing bool) {
	t, c, turn := &s.theme, &s.canvas, &s.turn
	var right line
	if facing && turn.Pos != nil && !turn.Room {
		right = append(right, span{" " + s.say("screen_facing", turn.Pos.Facing), t.quiet})
	}
	if turn.Clock != nil {
		if len(right) > 0 {
			right = append(right, span{strings.TrimRight(t.dot, " "), t.rule})
		}
		right = append(right, span{" " + clockText(turn.Clock, controls.Elapsed), t.heading})
	}
	if widthOf(turn.Title)+right.width()+2 > s.width {
		right = right[max(len(right)-1, 0):]
		if turn.Clock == nil || right.width()*2 > s.width {
			right = nil
		}
	}
	end := s.width - right.width()
	x := c.write(0, y, t.shorten(turn.Title, end), t.heading)
	s.drawRule(x+min(x, 1), y, end)
	c.writeLine(end, y, right)
	// The clock ticks alone, and should not bring the title with it.
	c.pictorial[y] = !s.fresh
}

func (s *Screen) drawRule(from, y, to int) {
	character := s.canvas.characterOf(s.theme.line)
	for row, x := s.canvas.row(y), from; x < min(to, len(row)); x++ {
		row[x] = cell{character, s.theme.rule}
	}
}
