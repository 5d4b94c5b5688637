package raycast

import (
	"math"
	"strings"
	"unicode/utf8"

	"gloam/core/view"
)

// ThreatGlyph marks the floor that a signalled attack will hit.
const ThreatGlyph = 'x'

// Drawing is a picture in characters that are twice as tall as wide, row by
// row. It reads without its colours.
type Drawing struct {
	Width, Height int
	Strokes       []Stroke
}

// Stroke is one ASCII character of a Drawing.
type Stroke struct {
	Character byte
	Color     view.Color
}

// String returns the characters, a line for each row.
func (d *Drawing) String() string {
	var text strings.Builder
	for i, stroke := range d.Strokes {
		text.WriteByte(stroke.Character)
		if (i+1)%d.Width == 0 {
			text.WriteByte('\n')
		}
	}
	return text.String()
}

func (d *Drawing) set(x, y int, character byte, color view.Color) {
	if uint(x) < uint(d.Width) && uint(y) < uint(d.Height) {
		d.Strokes[y*d.Width+x] = Stroke{character, color}
	}
}

// ASCIIGlyph returns a glyph as one 7-bit character, with a stand-in if it is not one.
func ASCIIGlyph(glyph string, kind view.Kind) byte {
	if len(glyph) == 1 && glyph[0] >= ' ' && glyph[0] < utf8.RuneSelf-1 {
		return glyph[0]
	}
	switch kind {
	case view.KindCreature:
		return '&'
	case view.KindItem:
		return '*'
	case view.KindGate:
		return '>'
	case view.KindParty:
		return '@'
	case view.KindTile:
		return '"'
	}
	return '?'
}

// Outline draws what Pixels does, in lines and sparse fills.
func (r *Renderer) Outline(camera Camera, turn *view.Turn, width, height int) *Drawing {
	width, height = max(width, 0), max(height, 0)
	r.drawing = Drawing{width, height, resized(r.drawing.Strokes, width*height)}
	fill(r.drawing.Strokes, Stroke{Character: ' '})
	if turn.Scene == nil || width*height == 0 {
		return &r.drawing
	}
	r.survey(camera, turn, width, 2*height)
	r.outlineFloor()
	for x := range r.columns {
		if c := &r.columns[x]; c.surface != nil {
			r.outlineWall(&c.hit, r.isEdge(x))
			r.outlineSign(&c.hit)
		}
	}
	for i := len(r.screens) - 1; i >= 0; i-- {
		r.outlineScreen(&r.screens[i])
	}
	r.outlineFigures(turn)
	return &r.drawing
}

// lineAt returns the boundary between rows that is nearest to a height at some depth.
func (r *Renderer) lineAt(height, depth float64) int {
	return floorOf(clamp(r.lens.rowAt(height, depth)/2+half, -2, float64(r.drawing.Height+2)))
}

// depthBeside returns the depth of a face's plane at a column's left (-0.5) or right (0.5) side.
func (r *Renderer) depthBeside(h *hit, side float64) float64 {
	dx, dy := r.lens.ray(h.x)
	toward, turn := dx, -r.lens.aheadY
	if h.northSouth {
		toward, turn = dy, r.lens.aheadX
	}
	return h.depth / max(1+turn*side/r.lens.focal/toward, 1e-3)
}

// traceLine draws a face's level line across one column, and returns the row that it is in.
func (r *Renderer) traceLine(h *hit, height float64, color view.Color) int {
	left, right := r.lineAt(height, r.depthBeside(h, -0.5)), r.lineAt(height, r.depthBeside(h, 0.5))
	character, y := byte('_'), left-1
	if left < right {
		character, y = '\\', right-1
	} else if left > right {
		character = '/'
	}
	r.drawing.set(h.x, y, character, color)
	return y
}

func (r *Renderer) outlineWall(h *hit, edge bool) {
	material := h.surface
	if material.finish >= door {
		material = r.world.wall
	}
	level := r.light.band(r.light.level(h.depth, r.world.glowAt(h.col, h.row)))
	line, shading := material.ramp.at(level/2+36), material.ramp.at(level/2+20)
	top, bottom := r.traceLine(h, 1, line), r.traceLine(h, 0, line)
	square := r.squareness(h) > 0.5
	for y := max(top+1, 0); y <= min(bottom, r.drawing.Height-1); y++ {
		if y < bottom {
			r.drawing.set(h.x, y, wallFill(material.finish, square, h.x, y, bottom-top), shading)
		}
		if edge {
			r.drawing.set(h.x, y, '|', line)
		}
		if h.surface.finish >= door {
			r.outlineOpening(h, y, top, bottom, line)
		}
	}
}

// wallFill tells a wall ahead, which shows its material, from one alongside, which is dotted.
func wallFill(finish finish, square bool, x, y, tall int) byte {
	if !square {
		return ". "[(x+y)&1]
	}
	if tall < 10 {
		return '#'
	}
	pattern := "#   "
	switch finish {
	case brick, flagstone:
		pattern = "___|__"
	case plank:
		return "|   "[x%4]
	case glass:
		pattern = "/     "
	case rough, shadow:
		return "%,  '   "[scatter(x, y)%8]
	}
	return pattern[(x+y%2*len(pattern)/2)%len(pattern)]
}

func (r *Renderer) outlineOpening(h *hit, y, top, bottom int, line view.Color) {
	perRow := 1 / float64(bottom-top)
	down := (float64(y-top) - 0.5) * perRow
	character, color := byte(' '), h.surface.Color
	switch partAt(h, down, perRow) {
	case partWall:
		// A blank surround parts it from a solid fill.
		if r.squareness(h) > 0.5 && y < bottom && bottom-top < 10 && !r.isEdge(h.x) {
			r.drawing.set(h.x, y, ' ', 0)
		}
		return
	case partFrame:
		character = 'O'
		if h.surface.finish == door {
			character = 'H'
		} else {
			color = line
		}
	case partLeaf:
		character = '='
	case partBrass:
		character, color = '@', brass
	case partStep:
		character = '-'
	case partBar:
		character = '|'
	case partCrossbar:
		character = '+'
	case partBeyond:
		if h.surface.finish == gate && onLine(h.across(), 0.501, 0, h.step) && onLine(down, 0.55, 0, perRow) {
			character = ASCIIGlyph(h.surface.Glyph, view.KindGate)
		}
	}
	r.drawing.set(h.x, y, character, color)
}

func (r *Renderer) outlineScreen(h *hit) {
	color := h.surface.Color
	if h.surface.shape == low {
		for y := max(r.lineAt(lowHeight, h.exit), 0); y < min(max(r.lineAt(0, h.depth), r.lineAt(lowHeight, h.exit)+1), r.drawing.Height); y++ {
			r.drawing.set(h.x, y, ASCIIGlyph(h.surface.Glyph, view.KindTile), color)
		}
		return
	}
	top, bottom := r.traceLine(h, 1, color), r.lineAt(0, h.depth)
	for y := max(top+1, 0); y < min(bottom, r.drawing.Height); y++ {
		if latticeCovers(h, 0.5, 0) {
			r.drawing.set(h.x, y, '|', color)
		} else if h.surface.finish == glass && (h.x+2*y)%7 == 0 {
			r.drawing.set(h.x, y, '/', color)
		}
	}
}

// outlineFloor fills the cells that are not plain ground. The walls go over it.
func (r *Renderer) outlineFloor() {
	l, d := &r.lens, &r.drawing
	for y := int(l.horizon+1) / 2; y < d.Height; y++ {
		depth := 0.5 * l.focal / (float64(2*y+1) - l.horizon)
		for x := range d.Width {
			if depth >= r.columns[x].depth {
				continue
			}
			dx, dy := l.ray(x)
			col, row := floorOf(l.eyeX+dx*depth), floorOf(l.eyeY+dy*depth)
			switch s := r.world.at(col, row); {
			case s == nil:
			case r.world.threatened(col, row):
				d.set(x, y, ThreatGlyph, ThreatColor)
			case s.finish == water:
				d.set(x, y, "~~~ "[(x+2*y)%4], s.Color)
			case s.finish == chasm:
				d.set(x, y, 'V', r.world.wall.ramp.at(36))
			case s.finish == shadow:
				d.set(x, y, ": "[(x+y)%2], s.Color)
			case s.shape == flat && s.Sprite == "" && s.Glyph != r.world.ground.Glyph && (x+2*y)%4 == 0:
				d.set(x, y, ASCIIGlyph(s.Glyph, view.KindTile), s.Color)
			}
		}
	}
}

func (r *Renderer) outlineFigures(turn *view.Turn) {
	r.gatherFigures(turn)
	for i := range r.figures {
		f := &r.figures[i]
		sprite := r.spriteOf(f)
		art, room := sprite.Art, r.lens.focal/f.depth/2
		scale := 1
		if f.kind == view.KindItem {
			// Items lie in rows, where far art would only clutter the near.
			room *= 0.5
		}
		if f.large() && widest(art) > 0 {
			room = r.stature(f, &sprite, 2*float64(len(art))/float64(widest(art))) / 2
			scale = max(int(room)/len(art), 1)
		}
		middle := r.middleOf(f, float64(widest(art)*scale))
		if widest(art) == 0 || float64(len(art)) > math.Ceil(room*1.1) || abs(floorOf(middle)-f.column) > widest(art)*scale/2 && !f.large() {
			art, scale, middle = glyphArt(f, room), 1, float64(f.column)+0.5
		}
		foot := floorOf(r.footOf(f, &sprite, float64(2*len(art)*scale))/2 + 0.5)
		left, top := floorOf(middle-float64(widest(art)*scale)/2+0.5), min(foot, r.drawing.Height)-len(art)*scale
		if r.stamp(f, art, scale, left, top); f.windsUp {
			r.outlineRays(f, left, top, widest(art)*scale)
		}
	}
}

// glyphArt is the glyph alone when far, and with a little body when near.
func glyphArt(f *figure, room float64) []string {
	glyph := string(rune(ASCIIGlyph(f.glyph, f.kind)))
	switch {
	case room < 3.5:
		return []string{glyph}
	case f.kind == view.KindCreature:
		return []string{" ___", "( " + glyph + " )", " / \\"}
	}
	return []string{"[" + glyph + "]"}
}

// stamp draws art with a blank margin, which parts it from the lines behind.
func (r *Renderer) stamp(f *figure, art []string, scale, left, top int) {
	for y := range len(art) * scale {
		row := strings.TrimRight(art[y/scale], " ")
		first := (len(row) - len(strings.TrimLeft(row, " "))) * scale
		for x := first - 1; x <= len(row)*scale && row != ""; x++ {
			character := byte(' ')
			if x >= first && x < len(row)*scale {
				character = ASCIIGlyph(row[x/scale:x/scale+1], view.KindItem)
			}
			if at := left + x; uint(at) < uint(len(r.columns)) && r.columns[at].depth > f.depth {
				r.drawing.set(at, top+y, character, f.color)
			}
		}
	}
}
