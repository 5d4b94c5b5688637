package raycast

import (
	"math"

	"gloam/core/view"
)

// A sign covers this much of a wall's height, about its middle.
const signHeight = 0.5

// dimmed is how much of a sign's colour goes between its flashes.
const dimmed = 0.7

// plainSign stands in for a sign that has no picture.
var plainSign = view.Sprite{Pixels: []string{"*...*", ".*.*.", "..*..", ".*.*.", "*...*"}}

func (s *surface) hasSign() bool { return s.Sign != view.SignLook{} }

func signColor(sign *view.SignLook, color view.Color) view.Color {
	if sign.Dim {
		return Mix(color, Fog, dimmed)
	}
	return color
}

// paintSigns lays each wall's sign flat on its face.
func (r *Renderer) paintSigns() {
	var loaded *view.SignLook
	p, b := &r.picture, &r.bitmap
	for x := range r.columns {
		c := &r.columns[x]
		if c.surface == nil || !c.surface.hasSign() {
			continue
		}
		sign := &c.surface.Sign
		if sign != loaded {
			loaded = sign
			sprite := r.spriteOf(&figure{sprite: sign.Sprite})
			if !r.loadImage(&sprite) {
				if b.Load(&sprite, sign.Color); len(b.Pixels) == 0 {
					b.Load(&plainSign, sign.Color)
				}
			}
		}
		width := min(signHeight*float64(b.Width)/float64(b.Height), 0.9)
		across := (r.acrossFace(&c.hit)-0.5)/width + 0.5
		if across < 0 || across >= 1 {
			continue
		}
		s := r.stripOf(&c.hit)
		for y := c.top; y < c.bottom; y++ {
			if down := (s.down(y)-0.5)/signHeight + 0.5; down >= 0 && down < 1 {
				if color := b.Pixels[int(down*float64(b.Height))*b.Width+int(across*float64(b.Width))]; color != Clear {
					p.Pixels[y*p.Width+x] = signColor(sign, color)
				}
			}
		}
	}
}

// acrossFace is how far across its cell a ray meets a face, from 0 at the viewer's left, so that no sign is mirrored.
func (r *Renderer) acrossFace(h *hit) float64 {
	dx, dy := r.lens.ray(h.x)
	across := h.along - math.Floor(h.along)
	if h.northSouth && dy > 0 || !h.northSouth && dx < 0 {
		return 1 - across
	}
	return across
}

// outlineSign writes a wall's sign as a band of its glyph, with a blank margin.
func (r *Renderer) outlineSign(h *hit) {
	sign := &h.surface.Sign
	if !h.surface.hasSign() || math.Abs(r.acrossFace(h)-0.5) > max(signHeight/2, h.step) {
		return
	}
	glyph, y := ASCIIGlyph(sign.Glyph, view.KindEvent), r.lineAt(0.5, h.depth)-1
	if sign.Dim {
		glyph = '.'
	}
	if r.lineAt(0, h.depth)-r.lineAt(1, h.depth) > 5 {
		r.drawing.set(h.x, y-1, ' ', 0)
		r.drawing.set(h.x, y+1, ' ', 0)
	}
	r.drawing.set(h.x, y, glyph, signColor(sign, sign.Color))
}
