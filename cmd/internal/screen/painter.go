package screen

import (
	"slices"
	"strconv"
)

const (
	wrapOff     = "\x1b[?7l"
	wrapOn      = "\x1b[?7h"
	hideCursor  = "\x1b[?25l"
	showCursor  = "\x1b[?25h"
	clearScreen = "\x1b[H\x1b[J"
	toLastRow   = "\x1b[999;1H"
)

// painter turns canvases into bytes, and remembers what the terminal shows.
type painter struct {
	pen
	// shown is empty when the terminal's contents are unknown.
	shown []cell
	// x and y are the terminal's cursor; x is -1 when that is unknown.
	x, y      int
	hidden    bool
	promptRow int
}

func (p *painter) forget() { p.shown = p.shown[:0] }

// paint sends what differs between the terminal and the last rows of a canvas.
func (p *painter) paint(out []byte, c *canvas, height int, fresh bool) []byte {
	c.extend(height)
	first := c.height - height
	if first > 0 && (fresh || len(p.shown) == 0) {
		out = p.scrollAway(out, c, first, height)
	}
	if len(p.shown) == 0 {
		out = p.clear(out, c, height)
	}
	p.promptRow = max(c.promptRow-first, 0)
	for y := range height {
		if row := c.row(first + y); y != p.promptRow && !slices.Equal(row, p.shownRow(c, y)) {
			out = p.paintRow(p.hide(out), c, y, row, c.pictorial[first+y])
		}
	}
	return p.paintPrompt(out, c, fresh)
}

func (p *painter) shownRow(c *canvas, y int) []cell { return p.shown[y*c.width : (y+1)*c.width] }

func (p *painter) hide(out []byte) []byte {
	if p.hidden {
		return out
	}
	p.hidden = true
	return append(out, hideCursor...)
}

// clear leaves the terminal's own background. The paper is then written as
// spaces, because not every terminal erases in the colour that is set.
func (p *painter) clear(out []byte, c *canvas, height int) []byte {
	p.shown = slices.Grow(p.shown[:0], c.width*height)
	for range c.width * height {
		p.shown = append(p.shown, cell{character: ' '})
	}
	p.x, p.y = 0, 0
	return append(p.reset(out), clearScreen...)
}

// scrollAway passes a canvas's first rows through the screen into the scrollback.
func (p *painter) scrollAway(out []byte, c *canvas, rows, height int) []byte {
	for start := 0; start < rows; start += height {
		count := min(height, rows-start)
		out = p.clear(p.hide(out), c, height)
		for y := range count {
			out = p.paintRow(out, c, y, c.row(start+y), false)
		}
		out = append(out, toLastRow...)
		for range count {
			out = append(out, '\n')
		}
	}
	p.forget()
	return out
}

// inked returns the length of a row without its trailing blanks.
func inked(row []cell, blank cell) int {
	end := len(row)
	for end > 0 && row[end-1] == blank {
		end--
	}
	return end
}

func (p *painter) paintRow(out []byte, c *canvas, y int, row []cell, pictorial bool) []byte {
	old := p.shownRow(c, y)
	end := max(inked(row, c.blank()), inked(old, c.blank()))
	for x := 0; x < end; {
		stop := end
		if pictorial {
			if x, stop = nextChange(row[:end], old, x); x == stop {
				break
			}
		}
		out, x = p.send(out, c, row, y, x, stop), stop
	}
	copy(old, row)
	return out
}

// send writes part of a row.
func (p *painter) send(out []byte, c *canvas, row []cell, y, from, to int) []byte {
	out = p.cells(p.moveTo(out, from, y), c, row[from:to])
	// Terminals disagree on where the cursor is after the last column.
	if p.x = to; to == c.width {
		p.x = -1
	}
	return out
}

// nextChange returns the next run of cells to send. It takes in short unchanged
// gaps that need no change of colour, which cost less than a move.
func nextChange(row, old []cell, from int) (start, stop int) {
	const longestGap = 3
	for start = from; start < len(row) && row[start] == old[start]; start++ {
	}
	if start == len(row) {
		return start, start
	}
	for start > 0 && row[start].character == 0 {
		start--
	}
	stop = start + 1
	for x := stop; x < len(row) && x-stop < longestGap; x++ {
		if row[x] != old[x] || row[x].character == 0 && x == stop {
			stop = x + 1
		} else if row[x].back != row[x-1].back {
			break
		}
	}
	return start, stop
}

// paintPrompt comes last, and is sent for every new turn, so that the output of a turn ends with its prompt.
func (p *painter) paintPrompt(out []byte, c *canvas, fresh bool) []byte {
	row, old := c.row(c.promptRow), p.shownRow(c, p.promptRow)
	if c.cursor < 0 {
		if out = p.hide(out); !slices.Equal(row, old) {
			out = p.paintRow(out, c, p.promptRow, row, false)
		}
		return out
	}
	if p.hidden {
		out, p.hidden = append(out, showCursor...), false
	}
	if fresh || !slices.Equal(row, old) {
		end := max(inked(row, c.blank()), c.cursor)
		if stale := inked(old, c.blank()); stale > end {
			out = p.send(out, c, row, p.promptRow, end, stale)
		}
		out = p.send(out, c, row, p.promptRow, 0, end)
		copy(old, row)
	}
	return p.moveTo(out, c.cursor, p.promptRow)
}

func (p *painter) moveTo(out []byte, x, y int) []byte {
	switch known := p.x >= 0; {
	case known && y == p.y && x == p.x:
	case known && y == p.y && x > p.x:
		out = append(strconv.AppendInt(append(out, "\x1b["...), int64(x-p.x), 10), 'C')
	default:
		out = strconv.AppendInt(append(out, "\x1b["...), int64(y+1), 10)
		out = append(strconv.AppendInt(append(out, ';'), int64(x+1), 10), 'H')
	}
	p.x, p.y = x, y
	return out
}

// print writes a canvas as lines, as far as the prompt's cursor.
func (p *painter) print(out []byte, c *canvas) []byte {
	for y := range c.promptRow + 1 {
		row := c.row(y)
		end := inked(row, c.blank())
		if y == c.promptRow {
			end = max(end, c.cursor)
		}
		if out = p.cells(out, c, row[:end]); p.style != (style{}) {
			out = p.reset(out)
		}
		if y < c.promptRow {
			out = append(out, '\n')
		}
	}
	return out
}

// leave puts the cursor on the prompt's row, erased, for the shell to use.
func (p *painter) leave(out []byte) []byte {
	p.x, p.hidden = -1, false
	out = append(p.reset(p.moveTo(out, 0, p.promptRow)), "\x1b[J"+wrapOn+showCursor...)
	p.forget()
	return out
}
