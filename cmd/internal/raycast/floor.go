package raycast

import (
	"math"

	"gloam/core/view"
)

// ThreatColor marks the cells that a signalled attack will hit.
const ThreatColor view.Color = 0xff5a3c

// floorShade keeps the floor dimmer than the walls that stand on it.
const floorShade = 0.88

// patch is the cell of floor under a run of pixels.
type patch struct {
	col, row int
	surface  *surface
	unseen   bool
	threat   bool
	glow     corners
	seen     corners
}

// floorRow is what the pixels of one row share.
type floorRow struct {
	y     int
	depth float64
	// spanX and spanY are how much of the board one pixel covers, along each axis.
	spanX, spanY float64
	// tall is a wall's height in pixels at this depth.
	tall float64
}

func (r *Renderer) loadPatch(p *patch, col, row int) {
	w := &r.world
	p.col, p.row, p.surface, p.threat = col, row, w.at(col, row), w.threatened(col, row)
	p.unseen = p.surface == nil
	if p.unseen || p.surface.shape != flat || p.surface.Solid && p.surface.Sprite != "" && p.surface.finish <= flagstone {
		p.surface = w.ground
	}
	if p.unseen || w.glows {
		p.glow, p.seen = w.cornersOf(col, row)
	}
}

func (r *Renderer) paintFloor() {
	l, picture, p := &r.lens, &r.picture, &r.underfoot
	for y := int(l.horizon); y < picture.Height; y++ {
		depth := 0.5 * l.focal / (float64(y) + 0.5 - l.horizon)
		perColumn, perRow := depth/l.focal, 2*depth*depth/l.focal
		stepX, stepY := -l.aheadY*perColumn, l.aheadX*perColumn
		row := floorRow{
			y: y, depth: depth, tall: 1 / perColumn,
			spanX: math.Abs(stepX) + math.Abs(l.aheadX)*perRow, spanY: math.Abs(stepY) + math.Abs(l.aheadY)*perRow,
		}
		pixels := picture.Pixels[y*picture.Width : (y+1)*picture.Width]
		for x := range pixels {
			if y < r.columns[x].bottom {
				continue
			}
			offset := float64(x) + 0.5 - l.middle
			boardX, boardY := l.eyeX+l.aheadX*depth+stepX*offset, l.eyeY+l.aheadY*depth+stepY*offset
			col, line := floorOf(boardX), floorOf(boardY)
			if col != p.col || line != p.row {
				r.loadPatch(p, col, line)
			}
			u, v := boardX-float64(col), boardY-float64(line)
			glow := 0.0
			if r.world.glows {
				glow = p.glow.blend(u, v)
			}
			offset *= perColumn
			light := r.light.level(math.Sqrt(depth*depth+offset*offset), glow) * floorShade
			if p.unseen {
				light *= p.seen.blend(u, v)
			}
			level := r.light.band(light)
			switch {
			case p.threat:
				pixels[x] = threatStripe(x, y, picture.Height)
			case p.surface.finish == water:
				pixels[x] = r.waterAt(p, &row, x, boardX, boardY, level)
			case p.surface.finish == chasm:
				pixels[x] = r.chasmAt(&row, x, boardX, boardY, level)
			default:
				pixels[x] = p.surface.ramp.at(level + r.groundTone(p, &row, u, v))
			}
		}
	}
}

// threatStripe hatches the floor, so that a threat is a pattern and not only a colour.
func threatStripe(x, y, height int) view.Color {
	if (x+y)/(2+height/60)%2 == 0 {
		return Mix(ThreatColor, Fog, 0.25)
	}
	return 0x481818
}

// groundTone is the texture of plain floor, at a point within its cell.
func (r *Renderer) groundTone(p *patch, row *floorRow, u, v float64) int {
	if p.unseen {
		return 0
	}
	// A faint chequer lets the player count the cells ahead.
	tone := -((p.col + p.row) & 1) * bandWidth
	fine := row.tall >= tallForDetail
	switch p.surface.finish {
	case shadow:
		tone -= 18
	case rough:
		if row.tall >= tallForJoints {
			texel := rock()[rockIndex(float64(p.row)+v)][rockIndex(float64(p.col)+u)]
			tone = int(texel.stone)
			if fine && !r.Coarse {
				tone += int(texel.relief) / 2
			}
		}
	case plank:
		tone += slabTone(p, row, u, v, 4, 1)
	case brick:
		tone += slabTone(p, row, u, v, 3, 3)
	case flagstone, glass:
		if fine {
			tone += slabTone(p, row, u, v, 2, 2)
		} else {
			tone += slabTone(p, row, u, v, 1, 1)
		}
	}
	if fine && !r.Coarse {
		tone += grain(u, v)
	}
	return tone
}

// slabTone divides a cell into slabs, with joints where they are big enough to show.
func slabTone(p *patch, row *floorRow, u, v, across, down float64) int {
	spanX, spanY := row.spanX*across, row.spanY*down
	if spanX > 0.5 || spanY > 0.5 {
		return 0
	}
	u, v = u*across, v*down
	a, b := int(u), int(v)
	if spanX < 0.2 && u-float64(a) < spanX || spanY < 0.2 && v-float64(b) < spanY {
		return -2 * bandWidth
	}
	if across == 1 {
		return 0
	}
	return variation(p.col*4+a, p.row*4+b) * bandWidth
}

// waterAt mirrors what stands above the water, and adds glints.
func (r *Renderer) waterAt(p *patch, row *floorRow, x int, boardX, boardY float64, level int) view.Color {
	picture := &r.picture
	level = max(level, 30) + bandWidth
	size := 1 + picture.Height/120
	wave := row.y / size
	right, _ := r.lens.locate(boardX, boardY)
	if wave%2 == 0 && scatter(floorOf(right*5+float64(wave)*0.37)+p.col, wave+p.row)%4 == 0 {
		return Mix(p.surface.ramp.at(level+3*bandWidth), 0xd8f0ff, 0.3)
	}
	color := Mix(p.surface.ramp.at(level), p.surface.Color, 0.25)
	source := clamp(x+(scatter(wave, 0)%3-1)*size, 0, picture.Width-1)
	if mirrored := 2*r.columns[source].bottom - 1 - row.y; mirrored >= 0 && mirrored < r.columns[source].bottom {
		color = Mix(color, picture.Pixels[mirrored*picture.Width+source], 0.22)
	}
	return color
}

// chasmAt follows the ray below the floor to the far side of the pit, which fades as it drops.
func (r *Renderer) chasmAt(row *floorRow, x int, boardX, boardY float64, level int) view.Color {
	const abyss, visibleDrop = 0x020206, 0.2
	dx, dy := r.lens.ray(x)
	across, down := newStepper(boardX, dx), newStepper(boardY, dy)
	for {
		further, _ := advance(&across, &down)
		drop := 0.5 * further / row.depth
		if drop > visibleDrop {
			return abyss
		}
		if s := r.world.at(across.cell, down.cell); s != nil && s.finish != chasm {
			if drop*row.tall < 1 {
				return r.world.ground.ramp.at(level + 3*bandWidth)
			}
			ledge := variation(floorOf((boardX+dx*further+boardY+dy*further)*9), 0) * bandWidth
			return r.world.wall.ramp.at(r.light.band(float64(level)*0.7*(1-drop/visibleDrop)) + ledge)
		}
	}
}
