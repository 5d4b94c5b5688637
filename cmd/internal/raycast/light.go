package raycast

import (
	"cmp"
	"math"

	"gloam/core/view"
)

// Fog is the colour of the dark.
const Fog view.Color = 0x0b0a14

// Light is measured in levels that look evenly spaced, so that a texture can
// add and subtract them.
const (
	levels = 64
	// fullLight shows a colour as it is.
	fullLight = 50
	// faintLight falls on whatever is seen at all.
	faintLight = 24
	// bandWidth is how many levels a coarse picture draws as one.
	bandWidth = 3
)

// ramp is one colour at every level of light.
type ramp [levels]view.Color

func (r *ramp) at(level int) view.Color {
	return r[clamp(level, 0, levels-1)]
}

// lighting turns distances into levels, and colours into ramps.
type lighting struct {
	lantern view.Color
	ramps   map[view.Color]*ramp
	coarse  bool
	// perCell scales a distance to the lantern's reach.
	perCell float64
}

func (l *lighting) prepare(scene *view.Scene, coarse, white bool) {
	lantern := cmp.Or(scene.Lantern, 0xffd9a0)
	if white {
		lantern = 0xf0f0f0
	}
	const mostRamps = 256
	if l.ramps == nil || lantern != l.lantern || len(l.ramps) > mostRamps {
		l.ramps = map[view.Color]*ramp{}
	}
	l.lantern, l.coarse = lantern, coarse
	l.perCell = 1 / (float64(clamp(scene.Radius, 1, 14)) + 1.5)
}

// level is the light at a distance from the eye, where the cell's own light is glow.
func (l *lighting) level(distance, glow float64) float64 {
	const brightest = 60
	reach := distance * l.perCell
	level := float64(faintLight)
	if reach < 1 {
		level = brightest - (brightest-faintLight)*reach*(1.7-0.7*reach)
	}
	return level + (brightest-level)*glow*0.8
}

// band rounds a level to what the picture can show.
func (l *lighting) band(level float64) int {
	if l.coarse {
		return int(level*(1.0/bandWidth)+0.5) * bandWidth
	}
	return int(level)
}

// rampOf returns a colour's ramp: warm under the lantern, and cool toward the dark.
func (l *lighting) rampOf(base view.Color) *ramp {
	if found := l.ramps[base]; found != nil {
		return found
	}
	const dusk = 0x9ca4ff
	warm := Mix(l.lantern, 0xffffff, 0.25)
	result := new(ramp)
	for level := range result {
		share := float64(level) / fullLight
		brightness := share * math.Sqrt(share)
		tint := Mix(dusk, warm, clamp(share*1.7-0.5, 0, 1))
		for shift := 0; shift < 24; shift += 8 {
			lit := channel(base, shift) * channel(tint, shift) / 255 * brightness * 1.08
			result[level] |= view.Color(min(lit+channel(Fog, shift)*max(1-brightness, 0), 255)) << shift
		}
	}
	l.ramps[base] = result
	return result
}

func channel(color view.Color, shift int) float64 {
	return float64(color >> shift & 0xff)
}

// Mix returns the colour a share (0 to 1) of the way from one to another.
func Mix(from, to view.Color, share float64) view.Color {
	weight := view.Color(share * 256)
	redBlue := (from&0xff00ff*(256-weight) + to&0xff00ff*weight) >> 8 & 0xff00ff
	green := (from&0xff00*(256-weight) + to&0xff00*weight) >> 8 & 0xff00
	return redBlue | green
}
