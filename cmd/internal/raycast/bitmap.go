package raycast

import (
	"strings"
	"unicode/utf8"

	"gloam/core/view"
)

// Clear is a pixel of a Bitmap that shows what is behind it.
const Clear view.Color = 1 << 24

// Bitmap is a sprite's pixels, row by row.
type Bitmap struct {
	Width, Height int
	Pixels        []view.Color
}

// Load fills the bitmap from a sprite's Pixels, or failing that from its Art.
// The tint is the colour of the thing that it shows. With neither form, the
// bitmap is empty.
func (b *Bitmap) Load(sprite *view.Sprite, tint view.Color) {
	if len(sprite.Pixels) == 0 {
		b.loadArt(sprite.Art, tint)
		return
	}
	var palette [256]view.Color
	fill(palette[:utf8.RuneSelf], tint)
	palette[' '], palette['.'], palette['+'] = Clear, Clear, shadeOf(tint)
	for key, color := range sprite.Palette {
		if len(key) == 1 {
			palette[key[0]] = color
		}
	}
	b.reset(widest(sprite.Pixels), len(sprite.Pixels))
	for y, row := range sprite.Pixels {
		for x := range len(row) {
			b.Pixels[y*b.Width+x] = palette[row[x]]
		}
	}
}

func (b *Bitmap) reset(width, height int) {
	b.Width, b.Height, b.Pixels = width, height, resized(b.Pixels, width*height)
	fill(b.Pixels, Clear)
}

// widen doubles every column.
func (b *Bitmap) widen() {
	b.Width, b.Pixels = 2*b.Width, append(b.Pixels, b.Pixels...)
	for i := len(b.Pixels) - 1; i >= 0; i-- {
		b.Pixels[i] = b.Pixels[i/2]
	}
}

func shadeOf(tint view.Color) view.Color { return Mix(tint, Fog, 0.45) }

func widest(rows []string) int {
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	return width
}

// The pixels that one character of art becomes.
const strokeWidth, strokeHeight = 3, 4

// loadArt draws each character as a stroke, over a darker body that spans each row.
func (b *Bitmap) loadArt(art []string, tint view.Color) {
	b.reset(widest(art)*strokeWidth, len(art)*strokeHeight)
	body := Mix(tint, Fog, 0.62)
	for line, row := range art {
		first, last := len(row)-len(strings.TrimLeft(row, " ")), len(strings.TrimRight(row, " "))-1
		for at := first; at <= last; at++ {
			stroke := strokeOf(row[at])
			for i := range len(stroke) {
				pixel := &b.Pixels[(line*strokeHeight+i/strokeWidth)*b.Width+at*strokeWidth+i%strokeWidth]
				switch {
				case stroke[i] == '#':
					*pixel = tint
				case stroke[i] == '@':
					*pixel = brass
				case at > first && at < last:
					*pixel = body
				}
			}
		}
	}
}

// strokeOf returns four rows of three pixels that resemble a character. Round ones are eyes.
func strokeOf(character byte) string {
	for _, stroke := range [...]struct{ characters, pixels string }{
		{" ", "            "},
		{"|!Il1i:;", " #  #  #  # "},
		{"/", "  # #### #  "},
		{`\`, "#  ##  ##  #"},
		{"-~", "   ######   "},
		{"_", "         ###"},
		{"=", "###   ###   "},
		{".,", "       ## ##"},
		{"'`\"", "## ##       "},
		{"oO0@*", "   @@@@@@   "},
		{"([{<", " #### ##  ##"},
		{")]}>", "##  ## #### "},
		{"vVwWyY", "###### #  # "},
		{"^AMm", " #  # ######"},
		{"+xX", " # ###### # "},
	} {
		if strings.IndexByte(stroke.characters, character) >= 0 {
			return stroke.pixels
		}
	}
	return " # #########"
}

// tokenOf returns a stand-in for a thing that has no picture.
func tokenOf(kind view.Kind) view.Sprite {
	switch kind {
	case view.KindCreature:
		return view.Sprite{Size: 55, Palette: map[string]view.Color{"e": brass}, Pixels: []string{
			"..****..", ".******.", ".*e**e*.", ".******.", "+******+", "+******+", ".+****+.", ".++..++.",
		}}
	case view.KindItem:
		return view.Sprite{Size: 28, Pixels: []string{"..*+..", ".***+.", "*****+", "*****+", ".**++."}}
	}
	return view.Sprite{Size: 45, Pixels: []string{"...*...", "..***..", ".****+.", "******+", ".***++.", "..*++..", "...+..."}}
}
