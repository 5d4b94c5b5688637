// Package atlas draws a campaign for its author: its boards and the ways between them, or a story's branches.
package atlas

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"gloam/core/internal/campaign"
	"gloam/core/internal/text"
	"gloam/core/internal/weave"
)

// mostBoxes bounds the work of laying a drawing out.
const mostBoxes = 2000

// Draw returns an SVG. unreached marks boards, endings and scenes, as "board id" or "event id.step".
// exitsInCode adds to the `exits` of the outcome with each path.
func Draw(c *campaign.Campaign, unreached map[string]bool, exitsInCode map[string][]string) ([]byte, error) {
	d := &drawing{title: c.Title, unreached: unreached, exitsInCode: exitsInCode, boxOf: map[string]*box{}}
	byCompass := false
	if c.Boards.Len() > 1 || c.Events.Len() == 0 {
		byCompass = d.addBoards(c)
	} else {
		d.addScenes(c)
	}
	if len(d.boxes) > mostBoxes {
		return nil, fmt.Errorf("a map can show %d places, and this one has %d", mostBoxes, len(d.boxes))
	}
	if byCompass {
		d.layByCompass()
	} else if err := d.layInLayers(); err != nil {
		return nil, err
	}
	return d.svg(), nil
}

type drawing struct {
	title       string
	unreached   map[string]bool
	exitsInCode map[string][]string
	// boxes has the start first.
	boxes []*box
	boxOf map[string]*box
	links []*link
	// notes are the labels of the links, and paths their lines, once all is laid out.
	notes []*box
	paths []path
}

type point struct{ x, y float64 }

func (p point) plus(q point, times float64) point { return point{p.x + q.x*times, p.y + q.y*times} }

// box is some rows of text round a centre. Its class, and each row's, is one of the style sheet's.
type box struct {
	point
	class         string
	rows          []row
	width, height float64
}

type row struct{ class, words string }

// link joins two boxes. Between boards, each end has the direction in which it leaves, if it has a way there.
type link struct {
	from, to  *box
	label     box
	out, back string
	bothWays  bool
}

// path is a line of cubic curves: a first point, and then three for each.
type path struct {
	points     []point
	class      string
	head, tail bool
}

func (d *drawing) addBox(node, class, name string) *box {
	b := &box{class: class, width: 70, height: 2 * padding}
	if b.write("name", name, 3); len(d.boxes) == 0 {
		b.class += " start"
		b.write("tag", "start", 1)
	}
	if d.unreached[node] {
		b.class += " unreached"
		b.write("alarm", "cannot be reached", 1)
	}
	d.boxes, d.boxOf[node] = append(d.boxes, b), b
	return b
}

const (
	padding   = 8
	rowHeight = 15
)

// write adds words in so many rows at most. Without a font to measure, widths are a generous guess.
func (b *box) write(class, words string, mostRows int) {
	columns, perColumn := 28, 6.3
	if class == "name" {
		columns, perColumn = 21, 8.4
	}
	for _, line := range wrap(words, columns, mostRows) {
		b.rows = append(b.rows, row{class, line})
		b.width, b.height = max(b.width, float64(uniseg.StringWidth(line))*perColumn+2*padding), b.height+rowHeight
	}
}

func wrap(words string, columns, mostRows int) (lines []string) {
	line := ""
	for rest, state := text.OneLine(words), -1; rest != ""; {
		var piece string
		piece, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
		if line != "" && uniseg.StringWidth(strings.TrimSpace(line+piece)) > columns {
			if lines, line = append(lines, strings.TrimSpace(line)), ""; len(lines) == mostRows {
				lines[mostRows-1] += "…"
				return lines
			}
		}
		if letters := []rune(piece); len(letters) > columns+1 {
			piece = string(letters[:columns]) + "… "
		}
		line += piece
	}
	if line == "" {
		return lines
	}
	return append(lines, strings.TrimSpace(line))
}

// writeOnce is write, unless the box says so already or has grown too long.
func (b *box) writeOnce(class, words string, mostRows int) {
	const longest = 14
	var added box
	switch added.write(class, words, mostRows); {
	case len(added.rows) == 0 || slices.Contains(b.rows, added.rows[0]) && slices.Contains(b.rows, added.rows[len(added.rows)-1]):
	case len(b.rows) < longest:
		b.write(class, words, mostRows)
	case b.rows[len(b.rows)-1].words != "and more":
		b.write("aside", "and more", 1)
	}
}

// firstTelling is a text with the first of any alternatives.
func firstTelling(template string) string {
	var told strings.Builder
	var tell func(weave.Text)
	tell = func(parts weave.Text) {
		for _, part := range parts {
			if len(part.Alternatives) == 0 {
				told.WriteString(part.Source)
			} else {
				tell(part.Alternatives[0])
			}
		}
	}
	tell(weave.Parse(template))
	return told.String()
}

// conditionOf is "" without a condition.
func conditionOf(when *campaign.Func) string {
	switch {
	case when == nil:
		return ""
	case when.Written == "":
		return fmt.Sprintf("if line %d allows", when.Pos.Line)
	}
	return "if " + when.Written
}
