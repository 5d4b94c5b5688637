package screen

import (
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
	if sprite := s.turn.Picture; sprite != nil {
		picture = s.illustrate(sprite, s.scaleToFit(sprite, s.width*4/5, min(free, s.height/2)-3), s.width)
	}
	if picture.height() == 0 || picture.height() > free {
		picture = illustration{lines: []line{{{s.turn.Title, t.heading}}}, width: widthOf(s.turn.Title)}
	}
	if picture.height() > free || picture.width > s.width {
		return false
	}
	banner := min(free, picture.height()+2)
	pictureTop := (banner - picture.height() + 1) / 2
	if t.pixels && !s.options.Flow && picture.scale > 0 {
		banner = min(free, max(s.height*3/5, picture.height()))
		pictureTop = (banner - picture.height()) * 2 / 5
		s.drawDusk(banner)
	}
	s.drawIllustration((s.width-picture.width)/2, pictureTop, &picture)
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
