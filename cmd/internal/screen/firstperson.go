package screen

import "gloam/cmd/internal/raycast"

// drawFirstPerson draws the raycast picture, in half blocks or as an outline.
func (s *Screen) drawFirstPerson(where area, controls *Controls) {
	t := &s.theme
	camera := raycast.CameraAt(*s.turn.Pos)
	if controls.Camera != nil {
		camera = *controls.Camera
	}
	if !t.pixels {
		drawing := s.renderer.Outline(camera, &s.turn, where.width, where.height)
		for y := range where.height {
			row := s.canvas.pictureRow(where.y + y)[where.x:]
			for x, stroke := range drawing.Strokes[y*where.width : (y+1)*where.width] {
				row[x] = newCell(rune(stroke.Character), style{t.inkOf(stroke.Color), t.paper})
			}
		}
		return
	}
	picture := s.renderer.Pixels(camera, &s.turn, where.width, 2*where.height)
	for y := range where.height {
		row := s.canvas.pictureRow(where.y + y)[where.x:]
		upper, lower := picture.Pixels[2*y*where.width:][:where.width], picture.Pixels[(2*y+1)*where.width:][:where.width]
		for x := range upper {
			row[x] = pixelCell(t.inkOf(upper[x]), t.inkOf(lower[x]))
		}
	}
	for _, label := range picture.Labels {
		if widthOf(label.Glyph) == 1 {
			back := raycast.Mix(picture.Pixels[label.Y*where.width+label.X], raycast.Fog, 0.7)
			s.canvas.write(where.x+label.X, where.y+label.Y/2, label.Glyph, style{t.inkOf(legible(label.Color)) | bold, t.inkOf(back)})
		}
	}
}
