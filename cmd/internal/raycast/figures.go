package raycast

import (
	"cmp"
	"math"
	"slices"

	"gloam/core/view"
)

// figure is something that stands on the floor, and always faces the camera.
type figure struct {
	kind   view.Kind
	sprite string
	glyph  string
	color  view.Color
	// right and depth place it before the eye; span is its body's width in cells.
	right, depth, span float64
	glow               float64
	// column is where a glyph for it would show.
	column int
	// windsUp is true for a creature that is about to strike.
	windsUp bool
}

// gatherFigures lists what is before the camera, the farthest first.
func (r *Renderer) gatherFigures(turn *view.Turn) {
	r.figures = r.figures[:0]
	// Of those on one cell, the later is drawn on top.
	if slices.ContainsFunc(r.world.surfaces, func(s surface) bool { return s.Sprite != "" || s.hasSign() }) {
		for y, row := range turn.Scene.Rows {
			for x := range len(row) {
				r.addTile(turn, turn.Scene.Left+x, turn.Scene.Top+y)
			}
		}
	}
	for _, things := range [2][]view.Thing{turn.Places, turn.Things} {
		for i := range things {
			if things[i].InSight {
				r.addFigure(turn, &things[i])
			}
		}
	}
	slices.SortStableFunc(r.figures, func(a, b figure) int { return cmp.Compare(b.depth, a.depth) })
}

// addTile stands up a cell's sprite, and its sign if that has no wall to lie on.
func (r *Renderer) addTile(turn *view.Turn, col, row int) {
	s := r.world.at(col, row)
	if s != nil && s.Sprite != "" && s.finish < door {
		r.addFigure(turn, &view.Thing{Kind: view.KindTile, Row: row, Col: col, Glyph: s.Glyph, Color: s.Color, Sprite: s.Sprite})
	}
	if s != nil && s.hasSign() && s.shape != block {
		r.addFigure(turn, &view.Thing{Kind: view.KindTile, Row: row, Col: col, Glyph: s.Sign.Glyph, Color: signColor(&s.Sign, s.Sign.Color), Sprite: s.Sign.Sprite})
	}
}

func (r *Renderer) addFigure(turn *view.Turn, thing *view.Thing) {
	if thing.Scenery && thing.Sprite == "" {
		return
	}
	width, height := max(thing.Width, 1), max(thing.Height, 1)
	if at := turn.Pos; at != nil && uint(at.Col-thing.Col) < uint(width) && uint(at.Row-thing.Row) < uint(height) {
		return
	}
	f := figure{kind: thing.Kind, sprite: thing.Sprite, glyph: thing.Glyph, color: thing.Color, glow: r.world.glowAt(thing.Col, thing.Row)}
	f.windsUp = thing.Intent.WindsUp()
	f.right, f.depth = r.lens.locate(float64(thing.Col)+float64(width)/2, float64(thing.Row)+float64(height)/2)
	alongX, alongY := r.lens.aheadX*r.lens.aheadX, r.lens.aheadY*r.lens.aheadY
	f.span = float64(width)*alongY + float64(height)*alongX
	// A large body is drawn at the nearest of its rows that is ahead of the party.
	halfLength := (float64(width)*alongX + float64(height)*alongY - 1) / 2
	f.depth = clamp(1+eyeSetback, f.depth-halfLength, f.depth+halfLength)
	if s := r.world.at(thing.Col, thing.Row); s != nil && s.shape != flat && thing.Kind != view.KindCreature {
		if thing.Kind == view.KindGate && s.finish >= door {
			return
		}
		if s.shape == block {
			f.depth -= 0.55
		}
	}
	if thing.Kind == view.KindCreature {
		f.depth -= 0.001
	}
	if f.depth > 0.5 && (math.Abs(f.right)-f.span/2)*r.lens.focal/f.depth < r.lens.middle {
		if column, visible := r.visibleColumn(&f); visible {
			f.column = column
			r.figures = append(r.figures, f)
		}
	}
}

func (f *figure) large() bool { return f.span > 1.5 }

func (r *Renderer) spriteOf(f *figure) view.Sprite {
	if f.sprite == "" || r.sprite == nil {
		return view.Sprite{}
	}
	return r.sprite(f.sprite)
}

// stature returns a figure's height in pixels, given its picture's height over its width.
func (r *Renderer) stature(f *figure, sprite *view.Sprite, aspect float64) float64 {
	size := float64(sprite.Size) / 100
	if size <= 0 {
		size = float64(tokenOf(f.kind).Size) / 100
	}
	if f.large() {
		size = max(size, min(f.span*aspect*0.8, 2.4))
	}
	return min(size*r.lens.focal/f.depth, r.lens.rowAt(0, f.depth))
}

// middleOf returns the column of the middle of a figure that is drawn so wide.
// A picture narrower than its body slides toward the line of sight, so that
// every cell of the body has it in view.
func (r *Renderer) middleOf(f *figure, width float64) float64 {
	perCell := r.lens.focal / f.depth
	right := f.right
	if f.large() {
		slack := max(f.span-width/perCell, 0) / 2
		right = clamp(0, right-slack, right+slack)
	}
	return r.lens.middle + right*perCell
}

// footOf returns the row under a figure that is drawn so tall.
func (r *Renderer) footOf(f *figure, sprite *view.Sprite, height float64) float64 {
	floor := r.lens.rowAt(0, f.depth)
	if sprite.Flies && !f.large() {
		return min(r.lens.rowAt(0.56, f.depth)+height/2, floor)
	}
	return max(floor, height)
}

// visibleColumn returns the column nearest to a figure's middle where no wall hides its cell.
func (r *Renderer) visibleColumn(f *figure) (int, bool) {
	middle := floorOf(r.middleOf(f, 1))
	for offset := range int(f.span*r.lens.focal/f.depth/2) + 1 {
		for _, x := range [2]int{middle + offset, middle - offset} {
			if uint(x) < uint(len(r.columns)) && r.columns[x].depth > f.depth {
				return x, true
			}
		}
	}
	return 0, false
}

func (r *Renderer) paintFigures(turn *view.Turn) {
	r.gatherFigures(turn)
	for i := range r.figures {
		f := &r.figures[i]
		sprite := r.spriteOf(f)
		image := r.loadImage(&sprite)
		token := !image && !hasDrawing(&sprite)
		if token {
			standIn := tokenOf(f.kind)
			sprite.Pixels, sprite.Palette = standIn.Pixels, standIn.Palette
		}
		if !image {
			r.bitmap.Load(&sprite, f.color)
		}
		if len(r.bitmap.Pixels) == 0 {
			continue
		}
		if f.large() && !image && len(sprite.Pixels) == 0 && r.bitmap.Width < r.bitmap.Height {
			// A large creature's art is its shape on the map, where a character is as wide as it is tall.
			r.bitmap.widen()
		}
		height := r.stature(f, &sprite, float64(r.bitmap.Height)/float64(r.bitmap.Width))
		drawn := false
		if scale, legible := r.scaleFor(f, height); legible {
			height = scale * float64(r.bitmap.Height)
			drawn = r.paintBitmap(f, scale, r.footOf(f, &sprite, height))
		}
		if r.Coarse && (!drawn || token) {
			y := floorOf(r.footOf(f, &sprite, height) - height*0.4)
			r.picture.Labels = append(r.picture.Labels, Label{f.column, clamp(y, 0, r.picture.Height-1), f.glyph, f.color})
			if label := r.picture.Labels[len(r.picture.Labels)-1]; f.windsUp && !drawn && label.X+1 < r.picture.Width {
				r.picture.Labels = append(r.picture.Labels, Label{label.X + 1, label.Y, "!", ThreatColor})
			}
		}
	}
}

// scaleFor returns the pixels to draw for each of the bitmap's. A small picture
// only reads at a whole scale, so a coarse one gives up some truth in size for that.
func (r *Renderer) scaleFor(f *figure, height float64) (scale float64, legible bool) {
	native := float64(r.bitmap.Height)
	scale = height / native
	switch {
	case !r.Coarse || scale >= 3:
		return scale, true
	case f.large() && scale >= 1:
		return max(math.Floor(scale+0.15), scale*0.8), true
	case scale >= 1:
		return math.Floor(scale + 0.4), true
	case f.large() && scale > 0.8, !f.large() && (scale > 0.6 || scale > 0.35 && f.depth < 2.5) && native <= 1.1*r.lens.focal/f.depth:
		return 1, true
	}
	return scale, height >= 5 || (f.kind == view.KindTile || f.large()) && height >= 3
}

// paintBitmap draws the loaded bitmap, and reports whether any of it showed.
func (r *Renderer) paintBitmap(f *figure, scale, foot float64) bool {
	p, b := &r.picture, &r.bitmap
	width, height := max(int(float64(b.Width)*scale+0.5), 1), max(int(float64(b.Height)*scale+0.5), 1)
	left, top := floorOf(r.middleOf(f, float64(width))-float64(width)/2+0.5), floorOf(foot+0.5)-height
	r.paintShadow(f, left, width)
	if f.windsUp {
		r.paintRays(f, left, top, width, height)
	}
	// Things stay brighter than their surroundings: they matter more.
	dark := clamp((fullLight-r.light.level(f.depth, f.glow))/75, 0, 1)
	drawn := false
	for y := max(top, 0); y < min(top+height, p.Height); y++ {
		row := b.Pixels[(2*(y-top)+1)*b.Height/(2*height)*b.Width:]
		for x := max(left, 0); x < min(left+width, p.Width); x++ {
			if color := row[(2*(x-left)+1)*b.Width/(2*width)]; color != Clear && r.shows(x, y, f.depth) {
				p.Pixels[y*p.Width+x], drawn = Mix(color, Fog, dark), true
			}
		}
	}
	if drawn {
		r.picture.Labels = slices.DeleteFunc(r.picture.Labels, func(l Label) bool {
			return uint(l.X-left) < uint(width) && uint(l.Y-top) < uint(height)
		})
	}
	return drawn
}

// paintShadow darkens an ellipse of floor, which tells on which cell a figure is.
func (r *Renderer) paintShadow(f *figure, left, width int) {
	p := &r.picture
	floor, radius := r.lens.rowAt(0, f.depth), float64(width)/2
	thickness := max(min(radius*0.4, r.lens.focal/6)/f.depth, 0.9)
	for y := pixelAt(floor-thickness, p.Height); y < pixelAt(floor+thickness, p.Height); y++ {
		rise := (float64(y) + 0.5 - floor) / thickness
		reach, middle := radius*math.Sqrt(max(1-rise*rise, 0)), float64(left)+radius
		for x := pixelAt(middle-reach, p.Width); x < pixelAt(middle+reach, p.Width); x++ {
			if y >= r.columns[x].bottom && r.shows(x, y, f.depth) {
				p.Pixels[y*p.Width+x] = Mix(p.Pixels[y*p.Width+x], Fog, 0.4)
			}
		}
	}
}

// shows reports whether nothing nearer than a depth covers a pixel.
func (r *Renderer) shows(x, y int, depth float64) bool {
	return r.columns[x].depth > depth && (len(r.screens) == 0 || float64(r.screenDepth[y*r.picture.Width+x]) > depth)
}
