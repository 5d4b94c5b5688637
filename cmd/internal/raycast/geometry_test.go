package raycast

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"gloam/cmd/internal/screen/viewtest"
)

// enter returns how far along a ray it enters a unit square, by intersecting slabs.
func enter(x, y, dx, dy float64, col, row int) float64 {
	x1, x2 := (float64(col)-x)/dx, (float64(col+1)-x)/dx
	y1, y2 := (float64(row)-y)/dy, (float64(row+1)-y)/dy
	in, out := max(min(x1, x2), min(y1, y2)), min(max(x1, x2), max(y1, y2))
	if in > out || in < 0 {
		return math.Inf(1)
	}
	return in
}

func randomBoard(random *rand.Rand, size int) []string {
	rows := make([]string, size)
	for y := range rows {
		for x := range size {
			if x%(size-1) == 0 || y%(size-1) == 0 || random.IntN(4) == 0 {
				rows[y] += "#"
			} else {
				rows[y] += "."
			}
		}
	}
	return rows
}

// The expected distance comes from angles and from trying every wall, and shares nothing with the grid walk.
func TestWallDistancesMatchIndependentGeometry(t *testing.T) {
	const width, height, size = 50, 60, 11
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		row, col := 1+random.IntN(size-2), 1+random.IntN(size-2)
		turn := viewtest.Turn(viewtest.At(strings.Join(randomBoard(random, size), "\n"), row, col, '^'))
		camera := Camera{float64(col) + 0.5, float64(row) + 0.5, random.Float64() * 2 * math.Pi}
		renderer := New(nil)
		renderer.Pixels(camera, &turn, width, height)
		eyeX, eyeY := camera.X-0.4*math.Sin(camera.Angle), camera.Y+0.4*math.Cos(camera.Angle)
		for x := range width {
			offset := math.Atan((float64(x) + 0.5 - width/2) / (width * 0.596))
			distance := math.Inf(1)
			for y, cells := range turn.Map {
				for i := range cells {
					if cells[i] == '#' {
						distance = min(distance, enter(eyeX, eyeY, math.Sin(camera.Angle+offset), -math.Cos(camera.Angle+offset), i, y))
					}
				}
			}
			got, want := renderer.columns[x], distance*math.Cos(offset)
			if math.Abs(got.depth-want) > 1e-6 {
				t.Fatalf("column %d of %+v: depth %v, want %v\n%s", x, camera, got.depth, want, strings.Join(turn.Map, "\n"))
			}
			if tall := min(width*0.596/want, height); math.Abs(float64(got.bottom-got.top)-tall) > 1 {
				t.Fatalf("column %d of %+v: %d pixels tall, want %v", x, camera, got.bottom-got.top, tall)
			}
		}
	}
}

func TestAFlatWallHasNoFisheyeInAnyDirection(t *testing.T) {
	room := strings.Repeat("#", 7) + strings.Repeat("\n#.....#", 5) + "\n" + strings.Repeat("#", 7)
	for _, facing := range []byte("^>v<") {
		turn := viewtest.Turn(viewtest.At(room, 3, 3, facing))
		renderer := New(nil)
		renderer.Pixels(CameraAt(*turn.Pos), &turn, 46, 28)
		for x, c := range renderer.columns {
			if math.Abs(c.depth-2.9) > 1e-9 {
				t.Fatalf("facing %c, column %d: depth %v, want 2.9", facing, x, c.depth)
			}
		}
	}
}

func TestTheCameraTurnsTheShortWayRound(t *testing.T) {
	south, west := Camera{Angle: math.Pi}, Camera{X: 2, Angle: -math.Pi / 2}
	if got := south.Toward(west, 0.5); got.X != 1 || math.Abs(got.Angle-1.25*math.Pi) > 1e-9 {
		t.Errorf("half way is %+v", got)
	}
}
