package raycast

import "math"

// part is what lies at a point on the face of a door or a gate. Both kinds of
// picture draw the same parts, so the three differ by shape as well as colour.
type part uint8

const (
	partWall part = iota
	partFrame
	partLeaf
	partPanel
	// partBrass is a door's knob, or a gate's padlock.
	partBrass
	partBeyond
	partStep
	partBar
	partCrossbar
)

// across returns how far across its cell a hit is, from 0 to 1.
func (h *hit) across() float64 {
	return h.along - math.Floor(h.along)
}

// onLine reports whether a sample, a step wide, is the one that shows a line of some thickness.
func onLine(position, line, thickness, step float64) bool {
	half := max(thickness, step) / 2
	return position >= line-half && position < line+half
}

// partAt takes a point from 0 at the top to 1 at the floor, and how much of that one row covers.
func partAt(h *hit, down, perRow float64) part {
	if h.surface.finish == door {
		return doorPart(h.across(), down, h.step, perRow)
	}
	const spring, radius, rim = 0.44, 0.3, 0.1
	offset := h.across() - 0.5
	reach := math.Hypot(offset, min(down-spring, 0))
	switch {
	case reach > radius+max(rim, min(h.step, 0.2)):
		return partWall
	case reach > radius:
		return partFrame
	case h.surface.finish == gate && down > 0.76 && math.Abs(offset) < down-0.68:
		return partStep
	case h.surface.finish == gate:
		return partBeyond
	case onLine(offset, 0, 0.15, h.step) && onLine(down, 0.6, 0.17, perRow):
		return partBrass
	case perRow < 0.15 && onLine(down, 0.58, 0.04, perRow):
		return partCrossbar
	case isBar(h):
		return partBar
	}
	return partBeyond
}

// isBar spaces upright bars so that there is always a gap between them.
func isBar(h *hit) bool {
	const pitch = 0.12
	if h.step > pitch/3 {
		return h.x%2 == 0
	}
	return onLine(math.Remainder(h.across()-0.5, pitch), 0, 0.035, h.step)
}

func doorPart(across, down, perColumn, perRow float64) part {
	offset := math.Abs(across - 0.5)
	switch {
	case offset > 0.38 || down < 0.08:
		return partWall
	case perColumn < 0.2 && offset > 0.38-max(0.06, perColumn) || perRow < 0.25 && down < 0.08+max(0.06, perRow):
		return partFrame
	case perRow < 0.25 && onLine(across, 0.73, 0.06, perColumn) && onLine(down, 0.57, 0.06, perRow):
		return partBrass
	case perColumn < 0.08 && offset > 0.05 && offset < 0.22 && (down > 0.24 && down < 0.5 || down > 0.64 && down < 0.9):
		return partPanel
	}
	return partLeaf
}

// latticeCovers reports whether a see-through face is solid at a point: a
// railing's bars, a window's frame, or the posts of an open doorway.
func latticeCovers(h *hit, down, perRow float64) bool {
	if down < max(0.06, perRow) {
		return true
	}
	switch h.surface.finish {
	case bars:
		return isBar(h) || onLine(down, 0.8, 0.04, perRow)
	case glass:
		return h.across() < max(0.04, h.step) || down > 1-max(0.06, perRow)
	}
	return math.Abs(h.across()-0.5) > 0.5-max(0.1, h.step)
}

const brass, iron = 0xffd25e, 0x6c7080

// paintOpening draws a door or a gate over the wall around it.
func (r *Renderer) paintOpening(s *strip, from, to int) {
	colors := s.surface.ramp
	// A way on is what the player is looking for, so it never sinks into the dark.
	level := max(s.level, 39)
	for y := from; y < to; y++ {
		down := s.down(y)
		pixel := &r.picture.Pixels[y*r.picture.Width+s.x]
		switch partAt(s.hit, down, 1/s.tall) {
		case partFrame:
			if s.surface.finish == door {
				*pixel = colors.at(level - 7*bandWidth)
			} else {
				*pixel = r.world.wall.ramp.at(level + 4*bandWidth + voussoir(s, down))
			}
		case partLeaf:
			*pixel = colors.at(level)
		case partBar, partCrossbar:
			*pixel = Mix(colors.at(level), iron, 0.6)
		case partPanel:
			*pixel = colors.at(level - 3*bandWidth)
		case partBrass:
			*pixel = brass
			if s.surface.finish == bars && s.step < 0.04 && onLine(s.across(), 0.5, 0.04, s.step) && onLine(down, 0.6, 0.07, 1/s.tall) {
				*pixel = Fog
			}
		case partStep:
			*pixel = Mix(s.surface.Color, 0xffffff, 0.15+0.25*float64(int(down*16)%2))
		case partBeyond:
			*pixel = Fog
			if s.surface.finish == gate {
				*pixel = Mix(0x141a3c, s.surface.Color, float64(r.light.band(down*down*30))/36)
			}
		}
	}
}

// voussoir is the tone of the stone of an arch at a point.
func voussoir(s *strip, down float64) int {
	if s.tall < tallForJoints {
		return 0
	}
	stone := int(down * 7)
	if down < 0.44 {
		stone = int(math.Atan2(0.44-down, s.across()-0.5)/math.Pi*7) + 2
	}
	return -2 * bandWidth * (stone % 2)
}
