package screen

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// cell is one column of one row. Cells that look the same are equal.
type cell struct {
	// character is 0 for the second column of a wide one, and negative for one of canvas.clusters.
	character rune
	style
}

const upperHalf = '▀'

// canvas is a frame being drawn. It grows downward as far as it is drawn on.
type canvas struct {
	width, height int
	cells         []cell
	// pictorial marks the rows that hold a picture. Others are sent whole when they change, so that words stay whole.
	pictorial []bool
	paper     ink
	// clusters are the characters that take several code points.
	clusters []string

	// promptRow holds the prompt or the bar of keys. cursor is its column, or -1 to hide it.
	promptRow, cursor int
}

func (c *canvas) reset(width int) {
	c.width, c.height, c.cells, c.pictorial = width, 0, c.cells[:0], c.pictorial[:0]
}

func (c *canvas) blank() cell { return cell{' ', style{back: c.paper}} }

// extend adds blank rows until there are that many.
func (c *canvas) extend(height int) {
	if height <= c.height {
		return
	}
	start := len(c.cells)
	c.cells = slices.Grow(c.cells, (height-c.height)*c.width)[:height*c.width]
	added := c.cells[start:]
	added[0] = c.blank()
	for done := 1; done < len(added); done *= 2 {
		copy(added[done:], added[:done])
	}
	for ; c.height < height; c.height++ {
		c.pictorial = append(c.pictorial, false)
	}
}

func (c *canvas) row(y int) []cell {
	if y >= c.height {
		c.extend(y + 1)
	}
	return c.cells[y*c.width : (y+1)*c.width]
}

// pictureRow returns a row for a picture to be drawn on.
func (c *canvas) pictureRow(y int) []cell {
	row := c.row(y)
	c.pictorial[y] = true
	return row
}

// fill blanks part of a row, in a background.
func (c *canvas) fill(x, y, width int, back ink) {
	row := c.row(y)
	for i := max(x, 0); i < min(x+width, c.width); i++ {
		row[i] = cell{' ', style{back: back}}
	}
}

// anchorRightEdge inks the last cell of a row that ends in coloured blanks, since
// multiplexers drop trailing blanks from their copies of a screen.
func (c *canvas) anchorRightEdge() {
	for y := range c.height {
		if last := &c.row(y)[c.width-1]; c.pictorial[y] && last.character == ' ' && last.back != c.paper {
			*last = cell{upperHalf, style{last.back, last.back}}
		}
	}
}

func newCell(character rune, look style) cell {
	if character == ' ' && look.fore&reverse == 0 {
		look.fore = 0
	}
	return cell{character, look}
}

// pixelCell shows two square pixels, one above the other.
func pixelCell(upper, lower ink) cell {
	if upper == lower {
		return cell{' ', style{back: lower}}
	}
	return cell{upperHalf, style{upper, lower}}
}

// write draws as much of a text as the row holds, and returns the column after it.
func (c *canvas) write(x, y int, text string, look style) int {
	row := c.row(y)
	for text != "" && x < c.width {
		cluster, width := firstCluster(text)
		text = text[len(cluster):]
		if x+width > c.width {
			break
		}
		if width > 0 {
			row[x] = newCell(c.characterOf(cluster), look)
		}
		for i := 1; i < width; i++ {
			row[x+i] = cell{0, look}
		}
		x += width
	}
	return x
}

func (c *canvas) characterOf(cluster string) rune {
	if len(cluster) == 1 && cluster[0] < utf8.RuneSelf {
		return rune(cluster[0])
	}
	const mostClusters = 512
	first, size := utf8.DecodeRuneInString(cluster)
	if size == len(cluster) || !utf8.ValidString(cluster) {
		return first
	}
	index := slices.Index(c.clusters, cluster)
	if index < 0 {
		if len(c.clusters) == mostClusters {
			return first
		}
		index, c.clusters = len(c.clusters), append(c.clusters, cluster)
	}
	return rune(-1 - index)
}

// firstCluster returns a text's first character as a reader sees it, and its
// columns. A control character has none, and so is never drawn.
func firstCluster(text string) (cluster string, width int) {
	if text[0] >= ' ' && text[0] < utf8.RuneSelf-1 && (len(text) == 1 || text[1] < utf8.RuneSelf) {
		return text[:1], 1
	}
	first, size := utf8.DecodeRuneInString(text)
	if unicode.IsControl(first) {
		return text[:size], 0
	}
	// Furniture is drawn on every frame, and nothing combines with it.
	if first >= '─' && first <= '■' || first == '·' {
		return text[:size], 1
	}
	cluster, _, width, _ = uniseg.FirstGraphemeClusterInString(text, -1)
	return cluster, width
}

// simpleStart returns the length of a text's opening run of one-byte, one-column characters.
func simpleStart(text string) int {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			// It may be an accent on the letter before.
			return max(i-1, 0)
		} else if text[i] < ' ' || text[i] == utf8.RuneSelf-1 {
			return i
		}
	}
	return len(text)
}

func widthOf(text string) int {
	total := simpleStart(text)
	for text = text[total:]; text != ""; {
		cluster, width := firstCluster(text)
		text, total = text[len(cluster):], total+width
	}
	return total
}
