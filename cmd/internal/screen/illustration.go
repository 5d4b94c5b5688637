package screen

import (
	"gloam/cmd/internal/raycast"
	"gloam/core/view"
)

// illustration is a sprite as a page shows it: pixels, or else rows of text.
type illustration struct {
	width  int
	pixels raycast.Bitmap
	scale  int
	lines  []line
}

const mostScale = 4

func (i *illustration) height() int {
	return (i.pixels.Height*i.scale+1)/2 + len(i.lines)
}

func (s *Screen) showsPixels(sprite *view.Sprite) bool {
	return len(sprite.Pixels) > 0 && (s.theme.pixels || s.theme.unicode && len(sprite.Art) == 0)
}

// scaleToFit returns the largest whole scale, at least 1, at which a sprite fits.
func (s *Screen) scaleToFit(sprite *view.Sprite, columns, rows int) int {
	if !s.showsPixels(sprite) {
		return 1
	}
	s.bitmap.Load(sprite, lanternColor)
	return max(min(columns/max(s.bitmap.Width, 1), 2*rows/s.bitmap.Height, mostScale), 1)
}

// illustrate returns the best form of a sprite that is at most so wide. With none, it is empty.
func (s *Screen) illustrate(sprite *view.Sprite, scale, width int) illustration {
	var result illustration
	if sprite == nil {
		return result
	}
	if len(sprite.Pixels) > 0 {
		result.pixels.Load(sprite, lanternColor)
	}
	if s.showsPixels(sprite) && result.pixels.Width*scale <= width {
		result.width, result.scale = result.pixels.Width*scale, scale
		return result
	}
	art := sprite.Art
	if len(art) == 0 {
		art = lettered(&result.pixels, width)
	}
	for _, row := range art {
		if !s.theme.unicode {
			row = sevenBit(row)
		}
		result.lines = append(result.lines, line{{row, s.theme.lantern}})
	}
	if widest := widestLine(result.lines); widest == 0 || widest > width {
		result.lines = nil
		if sprite.Words != "" {
			result.lines = s.theme.wrap(nil, line{{"(" + sprite.Words + ")", s.theme.quiet}}, width, 0)
		}
	}
	result.width = widestLine(result.lines)
	return result
}

func sevenBit(text string) string {
	result := make([]byte, 0, len(text))
	for _, character := range text {
		if character > '~' {
			character = '#'
		}
		result = append(result, byte(character))
	}
	return string(result)
}

// lettered draws pixels as characters: two for each when the picture is small,
// and otherwise one for each upright pair.
func lettered(pixels *raycast.Bitmap, width int) []string {
	const shades = ".:+*#"
	shadeAt := func(x, y int) byte {
		if y >= pixels.Height || pixels.Pixels[y*pixels.Width+x] == raycast.Clear {
			return ' '
		}
		return shades[min(lightness(pixels.Pixels[y*pixels.Width+x])/40, len(shades)-1)]
	}
	var rows []string
	if pixels.Height <= 10 && 2*pixels.Width <= width {
		for y := range pixels.Height {
			var row []byte
			for x := range pixels.Width {
				row = append(row, shadeAt(x, y), shadeAt(x, y))
			}
			rows = append(rows, string(row))
		}
		return rows
	}
	for y := 0; y < pixels.Height; y += 2 {
		row := make([]byte, pixels.Width)
		for x := range row {
			switch upper, lower := shadeAt(x, y), shadeAt(x, y+1); {
			case upper != ' ' && lower == ' ':
				row[x] = '"'
			case upper == ' ' && lower != ' ':
				row[x] = ','
			default:
				row[x] = upper
			}
		}
		rows = append(rows, string(row))
	}
	return rows
}

// drawIllustration draws over what is there, which shows through the clear pixels.
func (s *Screen) drawIllustration(left, top int, picture *illustration) {
	s.canvas.writeLines(left, top, picture.lines)
	bitmap := &picture.pixels
	for y := range bitmap.Height * picture.scale {
		row := s.canvas.row(top + y/2)
		for x := range min(picture.width, len(row)-left) {
			if color := bitmap.Pixels[y/picture.scale*bitmap.Width+x/picture.scale]; color != raycast.Clear {
				row[left+x].setPixel(y%2, s.theme.inkOf(color))
			}
		}
	}
}

// setPixel colours a cell's upper (0) or lower (1) half.
func (c *cell) setPixel(half int, color ink) {
	const lowerHalf = '▄'
	halves := [2]ink{c.back, c.back}
	switch c.character {
	case upperHalf:
		halves[0] = c.fore
	case lowerHalf:
		halves[1] = c.fore
	}
	halves[half] = color
	*c = pixelCell(halves[0], halves[1])
	// The terminal's own background cannot be had as a foreground.
	if halves[0] == 0 {
		*c = cell{lowerHalf, style{fore: halves[1]}}
	}
}
