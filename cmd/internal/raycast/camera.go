package raycast

import (
	"math"

	"gloam/core/view"
)

// Camera is where the party stands, in cells from the board's top left corner,
// and the way it looks, in radians clockwise from north.
type Camera struct {
	X, Y, Angle float64
}

// CameraAt returns the camera in the middle of the party's cell.
func CameraAt(pos view.Pos) Camera {
	camera := Camera{X: float64(pos.Col) + 0.5, Y: float64(pos.Row) + 0.5}
	switch pos.Facing {
	case "east":
		camera.Angle = math.Pi / 2
	case "south":
		camera.Angle = math.Pi
	case "west":
		camera.Angle = -math.Pi / 2
	}
	return camera
}

// Toward returns the camera a share (0 to 1) of the way to another, turning the short way round.
func (c Camera) Toward(target Camera, share float64) Camera {
	return Camera{
		X:     c.X + (target.X-c.X)*share,
		Y:     c.Y + (target.Y-c.Y)*share,
		Angle: c.Angle + math.Remainder(target.Angle-c.Angle, 2*math.Pi)*share,
	}
}

// eyeSetback puts the eye behind the middle of its cell, so that the walls
// beside the party are in the picture.
const eyeSetback = 0.4

// lens projects the board onto a picture.
type lens struct {
	eyeX, eyeY     float64
	aheadX, aheadY float64
	// focal is the height in pixels of a wall one cell away.
	focal           float64
	middle, horizon float64
}

func newLens(camera Camera, width, height int) lens {
	sin, cos := math.Sincos(camera.Angle)
	w, h := float64(width), float64(height)
	return lens{
		eyeX: camera.X - sin*eyeSetback, eyeY: camera.Y + cos*eyeSetback,
		aheadX: sin, aheadY: -cos,
		// 80 degrees across, opening to 100 when the picture is too low to hold a near wall.
		focal:  clamp(h*1.05, w*0.42, w*0.596),
		middle: w / 2, horizon: float64(height / 2),
	}
}

// ray returns the direction through the middle of a column. Its forward part is
// one, so distances along it are perpendicular ones, and there is no fisheye.
func (l *lens) ray(x int) (dx, dy float64) {
	across := (float64(x) + 0.5 - l.middle) / l.focal
	return l.aheadX - l.aheadY*across, l.aheadY + l.aheadX*across
}

// locate returns how far a point is to the right of the eye, and ahead of it.
func (l *lens) locate(x, y float64) (right, ahead float64) {
	x, y = x-l.eyeX, y-l.eyeY
	return y*l.aheadX - x*l.aheadY, x*l.aheadX + y*l.aheadY
}

// rowAt returns where a height above the floor appears, at some depth.
func (l *lens) rowAt(height, depth float64) float64 {
	return l.horizon + (0.5-height)*l.focal/depth
}

// half rounds to the nearest pixel. A corridor's edges pass exactly through the
// middles of pixels, where without the extra a rounding error would fray them.
const half = 0.5 + 1e-6

// pixelAt returns the first of count pixels whose middle is past an edge.
func pixelAt(edge float64, count int) int {
	return int(clamp(edge+half, 0, float64(count)))
}

// floorOf is math.Floor for the small numbers in a picture, and quicker.
func floorOf(value float64) int {
	const offset = 1 << 20
	return int(value+offset) - offset
}
