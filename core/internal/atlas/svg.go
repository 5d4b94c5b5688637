package atlas

import (
	"bytes"
	"fmt"
	"html"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

const style = `text { font: 11px sans-serif; fill: #222; text-anchor: middle }
.title { font-size: 18px; font-weight: bold; text-anchor: start }
.name { font-size: 13px; font-weight: bold }
.aside { fill: #5c5c5c }
.terms { fill: #8a5200; font-style: italic }
.tag { fill: #1d5c96 }
.alarm { fill: #b3261e; font-weight: bold }
.paper, .note { fill: #fff }
.place { fill: #f6f1e4; stroke: #6b6250; stroke-width: 1.2 }
.step { fill: #fdfbf5 }
.start { stroke: #1d5c96; stroke-width: 3 }
.won { fill: #dcefdc; stroke: #2f7036 }
.lost { fill: #e6e6ea; stroke: #55555f }
.unreached { stroke: #b3261e; stroke-width: 2; stroke-dasharray: 6 3 }
.way { fill: none; stroke: #4a4a4a; stroke-width: 1.4 }
.stairs, .back { stroke-dasharray: 5 4 }
.arrow { fill: #4a4a4a }`

func (d *drawing) svg() []byte {
	const margin, titleHeight = 24, 40
	least, most := point{math.Inf(1), math.Inf(1)}, point{math.Inf(-1), math.Inf(-1)}
	cover := func(p point) {
		least, most = point{min(least.x, p.x), min(least.y, p.y)}, point{max(most.x, p.x), max(most.y, p.y)}
	}
	for _, b := range slices.Concat(d.boxes, d.notes) {
		cover(b.plus(point{b.width, b.height}, -0.5))
		cover(b.plus(point{b.width, b.height}, 0.5))
	}
	for _, p := range d.paths {
		for _, at := range p.points {
			cover(at)
		}
	}
	if len(d.boxes) == 0 {
		cover(point{})
	}
	corner := point{least.x - margin, least.y - margin - titleHeight}
	width, height := max(most.x-least.x, 12*float64(uniseg.StringWidth(d.title)))+2*margin, most.y-corner.y+margin
	var out bytes.Buffer
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="%.0f %.0f %.0[1]f %.0[2]f">`+"\n", width, height, corner.x, corner.y)
	fmt.Fprintf(&out, "<title>%s</title>\n<style>\n%s\n</style>\n", escaped(d.title), style)
	fmt.Fprintf(&out, `<rect class="paper" x="%.0f" y="%.0f" width="100%%" height="100%%"/>`+"\n", corner.x, corner.y)
	fmt.Fprintf(&out, `<text class="title" x="%.0f" y="%.0f">%s</text>`+"\n", least.x, least.y-margin, escaped(d.title))
	for _, p := range d.paths {
		p.draw(&out)
	}
	for _, b := range slices.Concat(d.notes, d.boxes) {
		b.draw(&out)
	}
	out.WriteString("</svg>\n")
	return out.Bytes()
}

// escaped also replaces the characters that XML cannot hold.
func escaped(words string) string {
	return html.EscapeString(strings.Map(func(r rune) rune {
		if r < ' ' && r != '\n' || r == 0xfffe || r == 0xffff {
			return unicode.ReplacementChar
		}
		return r
	}, words))
}

func (p point) String() string { return fmt.Sprintf("%.1f,%.1f", p.x, p.y) }

func (p path) draw(out *bytes.Buffer) {
	fmt.Fprintf(out, `<path class="%s" d="M%s C`, strings.TrimSpace("way "+p.class), p.points[0])
	for _, at := range p.points[1:] {
		fmt.Fprint(out, " ", at)
	}
	out.WriteString("\"/>\n")
	if p.tail {
		drawArrow(out, p.points)
	}
	if backward := slices.Clone(p.points); p.head {
		slices.Reverse(backward)
		drawArrow(out, backward)
	}
}

// drawArrow points at the first of some points, from the rest.
func drawArrow(out *bytes.Buffer, points []point) {
	const length, halfWidth = 9, 4
	tip := points[0]
	for _, from := range points {
		shaft := from.plus(tip, -1)
		if distance := math.Hypot(shaft.x, shaft.y); distance > 1 {
			base, across := tip.plus(shaft, length/distance), point{-shaft.y, shaft.x}
			fmt.Fprintf(out, `<path class="arrow" d="M%s L%s L%s Z"/>`+"\n", tip, base.plus(across, halfWidth/distance), base.plus(across, -halfWidth/distance))
			return
		}
	}
}

func (b *box) draw(out *bytes.Buffer) {
	if len(b.rows) == 0 {
		return
	}
	class, rounding := b.class, 6
	if class == "" {
		class = "note"
	} else if strings.Contains(class, "won") || strings.Contains(class, "lost") {
		rounding = 20
	}
	corner := b.plus(point{b.width, b.height}, -0.5)
	fmt.Fprintf(out, `<g><rect class="%s" x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="%d"/>`, class, corner.x, corner.y, b.width, b.height, rounding)
	for i, r := range b.rows {
		const descent = 4
		fmt.Fprintf(out, `<text class="%s" x="%.1f" y="%.1f">%s</text>`, r.class, b.x, b.y+rowHeight*(float64(i+1)-float64(len(b.rows))/2)-descent, escaped(r.words))
	}
	out.WriteString("</g>\n")
}
