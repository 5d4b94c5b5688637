package raycast

import (
	"slices"
	"strings"

	"gloam/core/view"
)

// shape is how a cell stands in the way of a ray.
type shape uint8

const (
	flat shape = iota
	// block is a full-height wall.
	block
	// lattice is full height, but can be seen through.
	lattice
	// low is a knee-high block.
	low
)

const lowHeight = 0.28

// surface is a material, ready to draw.
type surface struct {
	view.Material
	shape  shape
	finish finish
	ramp   *ramp
}

// world is a Scene, ready to be asked about by board cell.
type world struct {
	scene    *view.Scene
	threats  []view.Cell
	surfaces []surface
	// wall and ground are the commonest plain materials. One surrounds doors and
	// gates, and the other lies under what stands on a cell.
	wall, ground *surface
	// glows is true if any cell has light of its own.
	glows bool
	width int

	spareWall, spareGround surface
}

func (w *world) load(turn *view.Turn, light *lighting) {
	w.scene, w.threats = turn.Scene, turn.Threats
	w.spareWall = surface{shape: block, ramp: light.rampOf(0x8a8070)}
	w.spareGround = surface{ramp: light.rampOf(0x6a5c4c)}
	w.wall, w.ground = &w.spareWall, &w.spareGround
	w.surfaces = resized(w.surfaces, len(w.scene.Materials))
	for i, material := range w.scene.Materials {
		finish := finishOf(material.Pattern)
		w.surfaces[i] = surface{material, shapeOf(material, finish), finish, light.rampOf(material.Color)}
	}
	var counts [256]int32
	w.width = 0
	for _, row := range w.scene.Rows {
		w.width = max(w.width, len(row))
		for i := range len(row) {
			counts[row[i]-'0']++
		}
	}
	var walls, grounds int32
	for i := range min(len(w.surfaces), len(counts)) {
		switch s := &w.surfaces[i]; {
		case s.finish > flagstone || s.Sprite != "" || s.hasSign():
		case s.shape == block && counts[i] > walls:
			w.wall, walls = s, counts[i]
		case s.shape == flat && counts[i] > grounds:
			w.ground, grounds = s, counts[i]
		}
	}
	w.glows = slices.ContainsFunc(w.scene.Light, func(row string) bool { return strings.Trim(row, "0 ") != "" })
}

func shapeOf(material view.Material, finish finish) shape {
	switch {
	case material.Opaque || finish == gate:
		return block
	case finish == bars || finish == door || finish == glass && material.Solid:
		return lattice
	case material.Solid && material.Sprite == "" && finish <= flagstone:
		return low
	}
	return flat
}

// at returns nil where nothing is seen.
func (w *world) at(col, row int) *surface {
	if index := int(byteAt(w.scene.Rows, col-w.scene.Left, row-w.scene.Top) - '0'); index < len(w.surfaces) {
		return &w.surfaces[index]
	}
	return nil
}

func byteAt(rows []string, x, y int) byte {
	if uint(y) < uint(len(rows)) && uint(x) < uint(len(rows[y])) {
		return rows[y][x]
	}
	return ' '
}

func (w *world) holds(col, row int) bool {
	return uint(row-w.scene.Top) < uint(len(w.scene.Rows)) && uint(col-w.scene.Left) < uint(w.width)
}

func (w *world) threatened(col, row int) bool {
	return slices.Contains(w.threats, view.Cell{Row: row, Col: col})
}

// glowAt returns a cell's own light, from 0 to 1.
func (w *world) glowAt(col, row int) float64 {
	if digit := byteAt(w.scene.Light, col-w.scene.Left, row-w.scene.Top) - '0'; digit <= 9 {
		return float64(digit) / 9
	}
	return 0
}

// corners holds a value at a cell's top left, top right, bottom left and bottom right.
type corners [4]float64

func (c *corners) blend(x, y float64) float64 {
	top, bottom := c[0]+(c[1]-c[0])*x, c[2]+(c[3]-c[2])*x
	return top + (bottom-top)*y
}

// cornersOf returns the light at a cell's corners, and whether each touches a
// seen cell, so that pools of light and the unknown both have soft edges.
func (w *world) cornersOf(col, row int) (glow, seen corners) {
	for i := range glow {
		count := 0.0
		for j := range 4 {
			x, y := col+i%2-j%2, row+i/2-j/2
			if w.at(x, y) != nil {
				glow[i] += w.glowAt(x, y)
				count++
			}
		}
		if count > 0 {
			glow[i], seen[i] = glow[i]/count, 1
		}
	}
	return glow, seen
}
