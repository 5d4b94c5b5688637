package screen

import (
	"slices"

	"gloam/cmd/internal/raycast"
	"gloam/core/view"
)

// composeTitle draws the title screen: the picture against the dusk, and the rest centred under it.
func (s *Screen) composeTitle(controls *Controls, end *ending) bool {
	t, c := &s.theme, &s.canvas
	width := min(s.width-2, readingWidth)
	if width < widthForPicture {
		return false
	}
	text, choices := s.textLines(min(width, 76), false), s.choiceLines(width)
	status := s.statusLines(width)
	free := s.height - len(text) - len(choices) - len(status) - end.rows() - 3
	var picture illustration
	for _, sprite := range [...]*view.Sprite{s.turn.Picture, wordmark()} {
		if sprite != nil && (picture.height() == 0 || picture.height() > free) {
			picture = s.illustrate(sprite, s.scaleToFit(sprite, s.width*4/5, min(free, s.height/2)-3), s.width)
		}
	}
	if picture.height() == 0 || picture.height() > free {
		return false
	}
	banner := min(free, picture.height()+2)
	pictureTop := (banner - picture.height() + 1) / 2
	if t.pixels && !s.options.Flow && picture.scale > 0 {
		banner = min(free, max(s.height*3/5, picture.height()))
		pictureTop = (banner - picture.height()) * 2 / 5
		if slices.Contains(picture.pixels.Pixels, raycast.Clear) {
			s.drawDusk(banner)
		} else {
			// A picture without a clear pixel is a whole scene, with a sky of its own.
			banner = min(free, picture.height()+1)
			pictureTop = 0
			s.drawFadingEdges(&picture)
		}
	}
	s.drawIllustration((s.width-picture.width)/2, pictureTop, &picture)
	c.write(max(s.width-widthOf(s.turn.Title), 0)/2, banner, s.turn.Title, t.heading)
	y := banner + 1
	for _, l := range append(text, status...) {
		c.writeLine(max(s.width-l.width(), 0)/2, y, l)
		y++
	}
	y = c.writeLines(max(s.width-widestLine(choices), 0)/2, y+1, choices) + 1
	if !s.options.Flow {
		y = s.height - end.rows()
	}
	s.finish(y, controls, end)
	return true
}

// wordmark is the title's picture when the turn has none that fits. Its O is a lantern.
func wordmark() *view.Sprite {
	return &view.Sprite{
		Palette: map[string]view.Color{"a": 0xfff0c0, "b": 0xffd67a, "c": 0xf5a94a, "f": 0xffffff, "g": 0xc8742c, "i": 0x8c84a8},
		Pixels: []string{
			"....................ii..................",
			"...................i..i.................",
			".aaaaa..aa........aaaaaa...aaaa..aa...aa",
			"aa...aa.aa.......aaggggaa.aa..aa.aaa.aaa",
			"bb......bb.......bbgaggbb.bb..bb.bbbbbbb",
			"bb.bbbb.bb.......bbgffgbb.bbbbbb.bb.b.bb",
			"bb...bb.bb.......bbgffgbb.bb..bb.bb...bb",
			"cc...cc.cc.......ccggggcc.cc..cc.cc...cc",
			".ccccc..ccccccc...cccccc..cc..cc.cc...cc",
		},
		Art: []string{
			"                 .^.",
			" ####   #       #####     ###    #     #",
			"#       #      #  ,  #   #   #   ##   ##",
			"#  ###  #      # (_) #   #####   # # # #",
			" ####   #####   #####    #   #   #  #  #",
		},
	}
}

// drawFadingEdges carries each row of a centred picture out to the sides, into the dusk.
func (s *Screen) drawFadingEdges(picture *illustration) {
	bitmap, left := &picture.pixels, (s.width-picture.width)/2
	for y := range bitmap.Height * picture.scale {
		row, colors := s.canvas.pictureRow(y/2), bitmap.Pixels[y/picture.scale*bitmap.Width:][:bitmap.Width]
		for x := range left {
			fade := float64(x/2*2) / float64(left)
			row[left-1-x].setPixel(y%2, s.theme.inkOf(raycast.Mix(colors[0], duskColor, fade)))
			row[left+picture.width+x].setPixel(y%2, s.theme.inkOf(raycast.Mix(colors[bitmap.Width-1], duskColor, fade)))
		}
	}
}

// drawDusk fills the top rows with an evening sky, and roofs with a few lit windows.
func (s *Screen) drawDusk(rows int) {
	height := 2 * rows
	for y := range height {
		row, sky := s.canvas.pictureRow(y/2), skyAt(float64(y)/float64(height))
		for x := range row {
			color, chance := sky, speckle(x, y)
			if depth := y - (height - roofAt(x, height)); depth >= 0 {
				color = duskColor
				if depth >= 2 && y < height-1 && x%2 == 0 && y%2 == 0 && chance%4 == 0 {
					color = lanternColor
				}
			} else if y < height/2 && chance%61 == 0 {
				color = raycast.Mix(sky, 0xe8e4ff, 0.2+float64(chance%5)/12)
			}
			row[x].setPixel(y%2, s.theme.inkOf(color))
		}
	}
}

// skyAt returns the sky's colour, from 0 overhead to 1 at the horizon.
func skyAt(share float64) view.Color {
	stops := [...]view.Color{0x0c0b1e, 0x151434, 0x231c48, 0x40285a, 0x8a4458, 0xe08a4c}
	position := share * float64(len(stops)-1)
	return raycast.Mix(stops[int(position)], stops[int(position)+1], position-float64(int(position)))
}

// roofAt returns the height of the skyline in pixels: a row of gabled houses.
func roofAt(x, height int) int {
	const houseWidth = 7
	house, across := x/houseWidth, x%houseWidth
	eaves := 2 + speckle(house, 1)%max(height/7, 1)
	if speckle(house, 2)%3 == 0 {
		return eaves
	}
	return eaves + min(across, houseWidth-1-across, 1+height/16)
}

// speckle returns a number that looks random but depends only on its arguments.
func speckle(x, y int) int {
	n := uint32(x+17)*0x2545f491 + uint32(y)*0x9e3779b9
	n = (n ^ n>>15) * 0x5bd1e995
	n = (n ^ n>>13) * 0x27d4eb2f
	return int(n >> 16)
}
