// Package raycast draws the first-person picture of a turn, as pixels or as an
// outline in characters.
//
//	renderer := raycast.New(session.Sprite)
//	picture := renderer.Pixels(raycast.CameraAt(*turn.Pos), &turn, 480, 300)
//	err := png.Encode(file, picture.Image())
//
// A cell is one unit square, walls are one unit tall, and the eye is half way up.
package raycast

import (
	"image"

	"gloam/core/view"
)

// Renderer draws pictures. It reuses its buffers, so a picture is good until
// the next is drawn, and one Renderer serves one goroutine.
type Renderer struct {
	// Coarse suits a terminal: light falls in a few bands, which keeps runs of
	// colour long, and what is too small to recognise becomes a Label.
	Coarse bool
	// WhiteLight leaves out the lantern's tint, which a small palette can only show as blotches.
	WhiteLight bool

	sprite func(id string) view.Sprite
	world  world
	lens   lens
	light  lighting

	columns []column
	// screens are the low and see-through faces in front of each column's wall.
	screens []hit
	// screenDepth is the depth of each pixel that one of the screens covers.
	screenDepth []float32
	// underfoot is the cell of floor that was last looked at.
	underfoot patch
	figures   []figure
	bitmap    Bitmap
	// images are the PNG files that have been decoded, by their first bytes in memory.
	images map[*byte]Bitmap

	picture Picture
	drawing Drawing
}

// New returns a Renderer that looks sprites up by id.
func New(sprite func(id string) view.Sprite) *Renderer {
	return &Renderer{sprite: sprite}
}

// Picture is square pixels, row by row.
type Picture struct {
	Width, Height int
	Pixels        []view.Color
	// Labels go over the pixels, the farthest first. Only a Coarse Renderer makes them.
	Labels []Label
}

// Label is a glyph that stands for something, at a pixel.
type Label struct {
	X, Y  int
	Glyph string
	Color view.Color
}

// Image copies the picture into a standard image.
func (p *Picture) Image() *image.RGBA {
	result := image.NewRGBA(image.Rect(0, 0, p.Width, p.Height))
	for i, pixel := range p.Pixels {
		channels := result.Pix[4*i : 4*i+4]
		channels[0], channels[1], channels[2], channels[3] = byte(pixel>>16), byte(pixel>>8), byte(pixel), 0xff
	}
	return result
}

// Pixels draws what the camera sees of the turn's Scene, Things, Places and
// Threats. Without a Scene the picture is dark.
func (r *Renderer) Pixels(camera Camera, turn *view.Turn, width, height int) *Picture {
	width, height = max(width, 0), max(height, 0)
	r.picture = Picture{width, height, resized(r.picture.Pixels, width*height), r.picture.Labels[:0]}
	if turn.Scene == nil || width*height == 0 {
		fill(r.picture.Pixels, Fog)
		return &r.picture
	}
	r.survey(camera, turn, width, height)
	r.paintCeiling()
	r.paintWalls()
	r.paintFloor()
	r.paintScreens()
	r.paintFigures(turn)
	return &r.picture
}

// survey casts a ray for each column of a picture of that many pixels.
func (r *Renderer) survey(camera Camera, turn *view.Turn, width, height int) {
	r.light.prepare(turn.Scene, r.Coarse, r.WhiteLight)
	r.world.load(turn, &r.light)
	r.lens = newLens(camera, width, height)
	r.loadPatch(&r.underfoot, floorOf(r.lens.eyeX), floorOf(r.lens.eyeY))
	r.columns = resized(r.columns, width)
	r.screens = r.screens[:0]
	for x := range r.columns {
		r.cast(x)
	}
}

// resized returns a slice of that length, whose contents are left over from before.
func resized[T any](slice []T, length int) []T {
	if cap(slice) < length {
		return make([]T, length)
	}
	return slice[:length]
}

func fill[T any](slice []T, value T) {
	for i := range slice {
		slice[i] = value
	}
}

func clamp[T int | float64](value, low, high T) T {
	if value < low {
		return low
	}
	if value > high {
		return high
	}
	return value
}
