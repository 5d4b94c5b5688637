package screen

import "strings"

// questionLines returns what goes above the prompt, and the label that goes in it.
func (s *Screen) questionLines(controls *Controls) (lines []line, label string) {
	t := &s.theme
	label = controls.Label
	if question := strings.TrimRight(s.turn.Prompt, " >"); question != "" {
		if label == "" && controls.Badge == "" && widthOf(question) <= s.width/2 {
			label = question + " "
		} else {
			lines = t.wrap(lines, line{{question, t.lantern}}, s.width, 0)
		}
	}
	if controls.Notice != "" {
		lines = t.wrap(lines, line{{controls.Notice, t.speech}}, s.width, 0)
	}
	return lines, label
}

// drawPrompt draws the last row of a frame: the line being typed, or the bar of keys.
func (s *Screen) drawPrompt(y int, label string, controls *Controls) {
	t, c := &s.theme, &s.canvas
	if controls.Badge != "" {
		y = max(y, s.height-1)
		c.promptRow, c.cursor = y, -1
		c.fill(0, y, s.width, t.bar.back)
		badge := " " + controls.Badge + " "
		if t.depth <= Mono {
			badge = "[" + controls.Badge + "]"
		}
		x := c.write(0, y, badge, t.badge) + 1
		c.write(x, y, t.shorten(controls.Help, s.width-x), t.bar)
		return
	}
	if widthOf(label) > s.width*2/3 {
		label = ""
	}
	x := c.writeLine(0, y, line{{label, t.lantern}, {"> ", t.heading}})
	// A line too long for the row slides, keeping the cursor in view.
	before, after := controls.Line[:controls.Cursor], controls.Line[controls.Cursor:]
	for excess := x + widthOf(before) - (s.width - 1); excess > 0 && before != ""; {
		cluster, width := firstCluster(before)
		before, excess = before[len(cluster):], excess-width
	}
	x = c.write(x, y, before, t.text)
	c.write(x, y, after, t.text)
	c.promptRow, c.cursor = y, min(x, s.width-1)
}
