package raycast

import (
	"math"

	"gloam/core/view"
)

// strip is one column of one face, and what its texture needs.
type strip struct {
	*hit
	// tall is the height of a whole wall here, and top the row where it would begin, in pixels.
	tall, top float64
	level     int
}

func (r *Renderer) stripOf(h *hit) strip {
	dx, dy := r.lens.ray(h.x)
	glow := 0.0
	if r.world.glows {
		// The light on a face is that of the floor just before it.
		x, y := r.lens.eyeX+dx*(h.depth-0.01), r.lens.eyeY+dy*(h.depth-0.01)
		col, row := floorOf(x), floorOf(y)
		if col != r.underfoot.col || row != r.underfoot.row {
			r.loadPatch(&r.underfoot, col, row)
		}
		glow = r.underfoot.glow.blend(x-float64(col), y-float64(row))
	}
	distance := h.depth
	if squareness := r.squareness(h); !r.Coarse || squareness < 0.99 {
		distance *= math.Sqrt(dx*dx + dy*dy)
	}
	level := r.light.level(distance, glow) * (0.76 + 0.24*r.squareness(h))
	return strip{h, r.lens.focal / h.depth, r.lens.rowAt(1, h.depth), r.light.band(level)}
}

// down returns how far down the wall a row's middle is, from 0 to 1.
func (s *strip) down(y int) float64 {
	return (float64(y) + 0.5 - s.top) / s.tall
}

// paintCeiling fills the upper half, fading to fog at the horizon.
func (r *Renderer) paintCeiling() {
	p := &r.picture
	for y := range int(r.lens.horizon) {
		depth := 0.5 * r.lens.focal / (r.lens.horizon - float64(y) - 0.5)
		share := float64(r.light.band(r.light.level(depth, 0))-faintLight) / (fullLight - faintLight)
		fill(p.Pixels[y*p.Width:(y+1)*p.Width], Mix(Fog, r.world.scene.Ceiling, clamp(share, 0, 1)))
	}
}

func (r *Renderer) paintWalls() {
	height := r.picture.Height
	for x := range r.columns {
		c := &r.columns[x]
		if c.surface == nil {
			continue
		}
		s := r.stripOf(&c.hit)
		c.top, c.bottom = pixelAt(s.top, height), pixelAt(s.top+s.tall, height)
		if c.surface.finish >= door {
			r.paintFace(&s, r.world.wall, c.top, c.bottom)
			r.paintOpening(&s, c.top, c.bottom)
			continue
		}
		if s.tall >= tallForBlocks && r.isEdge(x) {
			s.level -= 2 * bandWidth
		}
		r.paintFace(&s, c.surface, c.top, c.bottom)
	}
	r.paintSigns()
}

// paintFace draws rows of a strip in a material.
func (r *Renderer) paintFace(s *strip, material *surface, from, to int) {
	switch {
	case s.tall < tallForBlocks:
		r.paintRun(s.x, from, to, material.ramp.at(s.level))
	case material.finish == rough || material.finish == shadow:
		r.paintRock(s, material, from, to)
	case material.finish == brick && r.lens.focal < tallForDetail:
		r.paintMasonry(s, material.ramp, from, to, masonry{courses: 4, perCell: 2, stagger: 0.5})
	case material.finish == brick:
		r.paintMasonry(s, material.ramp, from, to, masonry{courses: 5, perCell: 2.5, stagger: 0.5})
	case material.finish == flagstone:
		r.paintMasonry(s, material.ramp, from, to, masonry{courses: 3, perCell: 1.5, stagger: 0.5})
	case material.finish == plank:
		r.paintMasonry(s, material.ramp, from, to, masonry{courses: 1, perCell: 5})
		r.paintBattens(s, material.ramp, from, to)
	case material.finish == glass:
		r.paintMasonry(s, material.ramp, from, to, masonry{courses: 3, perCell: 3, bright: true})
	default:
		r.paintPlaster(s, material.ramp, from, to)
	}
	if s.tall >= tallForGrain && !r.Coarse {
		r.weather(s, from, to)
	}
}

func (r *Renderer) paintRun(x, from, to int, color view.Color) {
	pixels, width := r.picture.Pixels, r.picture.Width
	for i := from*width + x; i < to*width; i += width {
		pixels[i] = color
	}
}

// paintPlaster draws a plain wall with a cornice and a darker dado.
func (r *Renderer) paintPlaster(s *strip, colors *ramp, from, to int) {
	y := from
	for _, band := range [...]struct {
		end  float64
		tone int
	}{{0.07, -2}, {0.72, 0}, {0.76, 1}, {0.95, -1}, {2, -3}} {
		end := clamp(pixelAt(s.top+band.end*s.tall, to), y, to)
		r.paintRun(s.x, y, end, colors.at(s.level+band.tone*bandWidth))
		y = end
	}
}

// masonry is a wall of rectangles: bricks, slabs, boards or panes.
type masonry struct {
	courses          int
	perCell, stagger float64
	// bright joints are glazing bars.
	bright bool
}

func (r *Renderer) paintMasonry(s *strip, colors *ramp, from, to int, m masonry) {
	courseHeight := s.tall / float64(m.courses)
	thickness := max(1, int(s.tall/70))
	jointTone := -2 * bandWidth
	if s.tall >= tallForDetail {
		jointTone = -3 * bandWidth
	}
	if m.bright {
		jointTone = -jointTone
	}
	joint := colors.at(s.level + jointTone)
	unitsPerColumn := s.step * m.perCell
	// Seen edge on, small upright joints only fray the courses that lead the eye down the passage.
	uprights := m.courses == 1 || courseHeight >= 4 && (s.tall >= tallForDetail || r.squareness(s.hit) > 0.5)
	y := from
	for course := 0; course < m.courses && y < to; course++ {
		edge := pixelAt(s.top+float64(course+1)*courseHeight, math.MaxInt32)
		end := clamp(edge, y, to)
		if course == m.courses-1 {
			end = to
		}
		position := s.along*m.perCell + m.stagger*float64(course%2)
		unit := floorOf(position)
		level := s.level
		if unitsPerColumn < 0.5 {
			level += variation(unit, course+s.plane*8) * bandWidth
		}
		color := colors.at(level)
		if uprights && unitsPerColumn < 0.26 && position-float64(unit) < unitsPerColumn*float64(thickness) {
			color = joint
		} else if s.tall >= tallForDetail && m.courses > 1 {
			lit := clamp(pixelAt(s.top+float64(course)*courseHeight, to)+thickness, y, end)
			r.paintRun(s.x, y, lit, colors.at(level+bandWidth))
			y = lit
		}
		r.paintRun(s.x, y, end, color)
		if s.tall >= tallForJoints && courseHeight >= 3 {
			r.paintRun(s.x, max(edge-thickness, y), end, joint)
		}
		y = end
	}
}

// paintBattens nails two rails across a wall of boards.
func (r *Renderer) paintBattens(s *strip, colors *ramp, from, to int) {
	if s.tall < tallForJoints {
		return
	}
	for _, down := range [...]float64{0.18, 0.74} {
		top := clamp(pixelAt(s.top+down*s.tall, to), from, to)
		bottom := clamp(pixelAt(s.top+(down+0.08)*s.tall, to), top, to)
		r.paintRun(s.x, top, bottom, colors.at(s.level-3*bandWidth))
		if bottom-top >= 3 && s.step < 0.04 && onLine(math.Remainder(s.along-0.1, 0.2), 0, 0.02, s.step) {
			middle := (top + bottom) / 2
			r.paintRun(s.x, middle, middle+1+(bottom-top)/8, colors.at(s.level-8*bandWidth))
		}
	}
}

func (r *Renderer) paintRock(s *strip, material *surface, from, to int) {
	texture, across := rock(), rockIndex(s.along+float64(s.plane)*0.7)
	level := s.level
	if material.finish == shadow {
		level /= 2
	}
	detailed := s.tall >= tallForDetail && s.step < 0.05
	down, perRow := s.down(from), 1/s.tall
	pixels, width := r.picture.Pixels, r.picture.Width
	for i := from*width + s.x; i < to*width; i += width {
		texel := texture[rockIndex(down)][across]
		tone := int(texel.stone)
		if detailed {
			tone += int(texel.relief)
		}
		pixels[i] = material.ramp.at(level + tone)
		down += perRow
	}
}

// weather adds speckle, and shade where the wall meets the ceiling and the floor.
func (r *Renderer) weather(s *strip, from, to int) {
	for y := from; y < to; y++ {
		down := s.down(y)
		dark := 0.04 + 0.04*float64(grain(s.along, down)) + max(0.25-down, 0) + 2*max(down-0.88, 0)
		pixel := &r.picture.Pixels[y*r.picture.Width+s.x]
		*pixel = Mix(*pixel, Fog, dark)
	}
}

// paintScreens draws the low and see-through faces, the farthest of each column first.
func (r *Renderer) paintScreens() {
	p := &r.picture
	if len(r.screens) == 0 {
		return
	}
	r.screenDepth = resized(r.screenDepth, len(p.Pixels))
	fill(r.screenDepth, nowhere)
	for i := len(r.screens) - 1; i >= 0; i-- {
		s := r.stripOf(&r.screens[i])
		bottom := pixelAt(s.top+s.tall, p.Height)
		if s.surface.shape == lattice {
			r.paintLattice(&s, pixelAt(s.top, p.Height), bottom)
			continue
		}
		back, front := pixelAt(r.lens.rowAt(lowHeight, s.exit), p.Height), pixelAt(r.lens.rowAt(lowHeight, s.depth), p.Height)
		r.paintRun(s.x, back, front, s.surface.ramp.at(r.light.band(r.light.level(s.depth+0.5, 0))+2*bandWidth))
		s.level -= 2 * bandWidth
		r.paintFace(&s, s.surface, front, bottom)
		for y := back; y < bottom; y++ {
			r.screenDepth[y*p.Width+s.x] = float32(s.exit)
		}
	}
}

func (r *Renderer) paintLattice(s *strip, from, to int) {
	p := &r.picture
	for y := from; y < to; y++ {
		i := y*p.Width + s.x
		if latticeCovers(s.hit, s.down(y), 1/s.tall) {
			p.Pixels[i], r.screenDepth[i] = s.surface.ramp.at(s.level), float32(s.depth)
		} else if s.surface.finish == glass {
			p.Pixels[i] = Mix(p.Pixels[i], s.surface.ramp.at(s.level), 0.25)
		}
	}
}
