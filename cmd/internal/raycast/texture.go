package raycast

import (
	"math"
	"sync"

	"gloam/core/view"
)

// finish is a view.Pattern as a number. The ordinary building materials come
// first, up to flagstone, and the ways through a wall last.
type finish uint8

const (
	smooth finish = iota
	brick
	rough
	plank
	flagstone
	glass
	water
	chasm
	shadow
	door
	gate
	bars
)

func finishOf(pattern view.Pattern) finish {
	for i, known := range [...]view.Pattern{
		view.Smooth, view.Brick, view.Rough, view.Plank, view.Flagstone, view.Glass,
		view.Water, view.Chasm, view.Shadow, view.Door, view.Gate, view.Bars,
	} {
		if pattern == known {
			return finish(i)
		}
	}
	return smooth
}

// Texture turns to noise when it is small. These are the heights of a wall, in
// pixels, from which each layer of it is drawn.
const (
	tallForBlocks = 9
	tallForJoints = 14
	tallForDetail = 44
	tallForGrain  = 72
)

// scatter returns a number from 0 to 255 that looks random but depends only on its arguments.
func scatter(a, b int) int {
	n := uint32(a)*0x9e3779b1 ^ uint32(b)*0x85ebca6b
	n ^= n >> 15
	return int(n * 0x2c1b3c6d >> 24)
}

// variation returns -1, 0 or 1 for a brick or a slab, most often 0.
func variation(a, b int) int {
	return [8]int{0, 0, 0, 0, 0, 1, -1, -1}[scatter(a, b)&7]
}

// grain is the speckle of a surface seen close up, at a point measured in cells.
func grain(a, b float64) int {
	return variation(floorOf(a*48), floorOf(b*48))
}

const (
	rockSize = 96
	// rockStones is how many stones lie along each side of the rock texture.
	rockStones = 6
)

// rockTexel is a point of rock: the tone of its stone, and its relief with the cracks.
type rockTexel struct{ stone, relief int8 }

// rock is a texture of irregular stones that tiles, two cells on a side.
var rock = sync.OnceValue(func() *[rockSize][rockSize]rockTexel {
	const pitch = rockSize / rockStones
	type seed struct{ x, y, tone int }
	var seeds [rockStones + 2][rockStones + 2]seed
	for row := range seeds {
		for col := range seeds[row] {
			a, b := (col+rockStones-1)%rockStones, (row+rockStones-1)%rockStones
			seeds[row][col] = seed{(col-1)*pitch + scatter(a, b+7)%pitch, (row-1)*pitch + scatter(a+31, b)%pitch, (a+2*b+scatter(a, b)%2)%3 - 1}
		}
	}
	texture := new([rockSize][rockSize]rockTexel)
	for y := range texture {
		for x := range texture[y] {
			first, second, owner := math.MaxInt, math.MaxInt, seed{}
			for _, row := range seeds[y/pitch : y/pitch+3] {
				for _, s := range row[x/pitch : x/pitch+3] {
					if distance := (s.x-x)*(s.x-x) + 2*(s.y-y)*(s.y-y); distance < first {
						first, second, owner = distance, first, s
					} else if distance < second {
						second = distance
					}
				}
			}
			texel := rockTexel{stone: int8(owner.tone * bandWidth)}
			switch gap := second - first; {
			case gap < 30:
				texel.relief = -3 * bandWidth
			case gap < 90 && y < owner.y:
				texel.relief = bandWidth
			case gap < 90:
				texel.relief = -bandWidth
			}
			texture[y][x] = texel
		}
	}
	return texture
})

// rockIndex returns the texel for a coordinate measured in cells.
func rockIndex(coordinate float64) int {
	return int(uint(coordinate*(rockSize/2)+rockSize*1024) % rockSize)
}
