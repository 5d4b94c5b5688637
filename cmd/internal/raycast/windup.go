package raycast

import (
	"math"
	"strings"

	"gloam/core/view"
)

// rayTip is the colour of the rays' inner ends.
const rayTip view.Color = 0xffe08a

// paintRays fans strokes out from a figure that is winding up, so that its outline changes, and not just its colour.
func (r *Renderer) paintRays(f *figure, left, top, width, height int) {
	p := &r.picture
	across, down := float64(width)/2, float64(height)/2
	length := max(min(across, down)*0.6, 2)
	thickness := max(int(length/5), 1)
	for eighth := range 5 {
		sine, cosine := math.Sincos(float64(eighth) * math.Pi / 4)
		for step := 1.0; step <= 1+length; step += 0.5 {
			color := Mix(rayTip, ThreatColor, min(step/length, 1))
			x, y := floorOf(float64(left)+across+cosine*(across+step))-thickness/2, floorOf(float64(top)+down-sine*(down+step))-thickness/2
			for i := range thickness * thickness {
				if x, y := x+i%thickness, y+i/thickness; uint(x) < uint(p.Width) && uint(y) < uint(p.Height) && r.shows(x, y, f.depth) {
					p.Pixels[y*p.Width+x] = color
				}
			}
		}
	}
}

// outlineRays is paintRays in characters: over the figure, or on either side where there is no room for that.
func (r *Renderer) outlineRays(f *figure, left, top, width int) {
	alarm := *f
	alarm.color = ThreatColor
	if gap := strings.Repeat(" ", (width-1)/2); top > 0 {
		r.stamp(&alarm, []string{`\` + gap + "!" + gap + "/"}, 1, left-1, top-1)
		return
	}
	r.stamp(&alarm, []string{`!\`}, 1, left-3, 0)
	r.stamp(&alarm, []string{"/!"}, 1, left+width+1, 0)
}
