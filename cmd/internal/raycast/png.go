package raycast

import (
	"bytes"
	"image/color"
	"image/png"

	"gloam/core/view"
)

const (
	// A larger image is sampled down to this many pixels a side, and one past mostImagePixels is not decoded.
	mostImageSide   = 256
	mostImagePixels = 1 << 24
	mostImagesKept  = 128
)

func hasDrawing(sprite *view.Sprite) bool { return widest(sprite.Pixels)+widest(sprite.Art) > 0 }

// loadImage fills the renderer's bitmap from a sprite's file, and reports whether it did.
// What was drawn for a terminal reads better there than an image does.
func (r *Renderer) loadImage(sprite *view.Sprite) bool {
	file := sprite.PNG
	if len(file) == 0 || r.Coarse && hasDrawing(sprite) {
		return false
	}
	image, known := r.images[&file[0]]
	if !known {
		if r.images == nil || len(r.images) >= mostImagesKept {
			r.images = map[*byte]Bitmap{}
		}
		image = decodePNG(file)
		r.images[&file[0]] = image
	}
	r.bitmap = Bitmap{image.Width, image.Height, append(r.bitmap.Pixels[:0], image.Pixels...)}
	return len(image.Pixels) > 0
}

// decodePNG is empty for a file that cannot be shown. What is less than half opaque is clear.
func decodePNG(file []byte) (bitmap Bitmap) {
	size, err := png.DecodeConfig(bytes.NewReader(file))
	if err != nil || int64(size.Width)*int64(size.Height) > mostImagePixels {
		return bitmap
	}
	image, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return bitmap
	}
	step := (max(size.Width, size.Height) + mostImageSide - 1) / mostImageSide
	bitmap.reset(max(size.Width/step, 1), max(size.Height/step, 1))
	for i := range bitmap.Pixels {
		if pixel := color.NRGBAModel.Convert(image.At(i%bitmap.Width*step, i/bitmap.Width*step)).(color.NRGBA); pixel.A >= 0x80 {
			bitmap.Pixels[i] = view.Color(pixel.R)<<16 | view.Color(pixel.G)<<8 | view.Color(pixel.B)
		}
	}
	return bitmap
}
