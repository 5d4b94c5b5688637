package raycast

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gloam/cmd/internal/screen/viewtest"
	"gloam/core/view"
)

func pixelsOf(turn view.Turn, width, height int) *Picture {
	renderer := New(viewtest.Sprite)
	renderer.Coarse = width <= 200
	return renderer.Pixels(CameraAt(*turn.Pos), &turn, width, height)
}

func outlineOf(turn view.Turn) string {
	return New(viewtest.Sprite).Outline(CameraAt(*turn.Pos), &turn, 46, 14).String()
}

// changedColumns returns the leftmost and rightmost columns that a board's things alter, or -1.
func changedColumns(board string) (left, right int) {
	with := viewtest.Turn(board)
	without := with
	without.Things = nil
	left, right = -1, -1
	drawn, bare := pixelsOf(with, 46, 28), pixelsOf(without, 46, 28)
	for x := range 46 {
		changed := slices.ContainsFunc(drawn.Labels, func(l Label) bool { return l.X == x })
		for y := range 28 {
			changed = changed || drawn.Pixels[y*46+x] != bare.Pixels[y*46+x]
		}
		if changed && left < 0 {
			left = x
		}
		if changed {
			right = x
		}
	}
	return left, right
}

func TestThingsAreDrawnWhereTheMapHasThem(t *testing.T) {
	for name, c := range map[string]struct {
		board       string
		least, most int
	}{
		"ahead":                 {"#####\n#.g.#\n#.^.#\n#####", 15, 30},
		"to the left":           {"#####\n#g..#\n#...#\n#.^.#\n#####", 0, 22},
		"to the right":          {"#####\n#.>.#\n#..g#\n#####", 23, 45},
		"left, facing south":    {"#####\n#.v.#\n#...#\n#..!#\n#####", 0, 22},
		"without a sprite":      {"#####\n#%<.#\n#####", 15, 30},
		"far, as a glyph":       {"############\n#>........g#\n############", 22, 23},
		"behind a wall":         {"#####\n#.g.#\n#####\n#.^.#\n#####", -1, -1},
		"behind the party":      {"#####\n#.^.#\n#.g.#\n#####", -1, -1},
		"behind a door":         {"#####\n#>Dg#\n#####", -1, -1},
		"through a railing":     {"#####\n#>|g#\n#####", 15, 30},
		"half round the corner": {"#####\n#g..#\n#...#\n##.##\n##^##\n#####", 14, 22},
	} {
		if left, right := changedColumns(c.board); left < c.least || right > c.most {
			t.Errorf("%s: drawn in columns %d to %d, want within %d to %d", name, left, right, c.least, c.most)
		}
	}
}

func TestWhatIsUnderfootOrOnlyRememberedIsNotDrawn(t *testing.T) {
	turn := viewtest.Turn("#####\n#...#\n#.^.#\n#####")
	bare, outline := slices.Clone(pixelsOf(turn, 46, 28).Pixels), outlineOf(turn)
	turn.Places = []view.Thing{
		{Kind: view.KindItem, Row: 2, Col: 2, Glyph: "!", Sprite: "tonic", InSight: true},
		{Kind: view.KindItem, Row: 1, Col: 2, Glyph: "!", Sprite: "tonic"},
	}
	if !slices.Equal(pixelsOf(turn, 46, 28).Pixels, bare) || outlineOf(turn) != outline {
		t.Error("the picture changed")
	}
}

func TestTheBossIsInViewFromEveryCellBeforeIt(t *testing.T) {
	lair := "#######\n#B....#\n#.....#\n#.....#\n#.....#\n#.....#\n#.....#\n#######"
	for col := 1; col <= 5; col++ {
		if left, right := changedColumns(viewtest.At(lair, 6, col, '^')); right-left < 23 {
			t.Errorf("from column %d it covers only %d to %d", col, left, right)
		}
	}
}

// Each is drawn in one grey, so only its shape can tell it from the others.
func TestEveryKindOfCellDiffersByShape(t *testing.T) {
	outlines, pictures := map[string]rune{}, map[rune][]view.Color{}
	for _, cell := range ".#DGL~:o=|Wx!gb%" {
		turn := viewtest.Turn("#####\n#...#\n##" + string(cell) + "##\n##^##\n#####")
		for i := range turn.Scene.Materials {
			turn.Scene.Materials[i].Color = 0x909090
		}
		outline, pixels := outlineOf(turn), pixelsOf(turn, 46, 28).Pixels
		if other, found := outlines[outline]; found {
			t.Errorf("%c and %c have the same outline:\n%s", cell, other, outline)
		}
		for other, otherPixels := range pictures {
			if slices.Equal(pixels, otherPixels) {
				t.Errorf("%c and %c have the same pixels", cell, other)
			}
		}
		outlines[outline], pictures[cell] = cell, pixels
	}
}

func TestAStraightCorridorIsSymmetrical(t *testing.T) {
	for _, size := range [][2]int{{46, 28}, {80, 42}, {200, 94}} {
		turn := viewtest.Turn("#########\n#>......#\n#########")
		renderer := New(nil)
		renderer.Pixels(CameraAt(*turn.Pos), &turn, size[0], size[1])
		for x, left := range renderer.columns {
			if right := renderer.columns[size[0]-1-x]; left.top != right.top || left.bottom != right.bottom {
				t.Fatalf("at %v, column %d and its mirror differ", size, x)
			}
		}
	}
}

func brightness(color view.Color) int { return int(color>>16 + color>>8&0xff + color&0xff) }

func TestLightFadesWithDistanceUnlessALampIsNear(t *testing.T) {
	wallAhead := func(length int, light string) int {
		turn := viewtest.Turn(strings.Repeat("#", length+3) + "\n#>" + strings.Repeat(".", length) + "#\n" + strings.Repeat("#", length+3))
		turn.Scene.Materials[0].Pattern, turn.Scene.Light[1] = view.Smooth, strings.Repeat(light, length+3)
		return brightness(pixelsOf(turn, 46, 28).Pixels[13*46+23])
	}
	near, middle, far, lit := wallAhead(1, "0"), wallAhead(3, "0"), wallAhead(6, "0"), wallAhead(6, "9")
	if near <= middle || middle <= far || far <= brightness(Fog) || lit <= middle {
		t.Errorf("brightness: near %d, middle %d, far %d, far but lit %d", near, middle, far, lit)
	}
}

func TestAnySceneAndSizeCanBeDrawn(t *testing.T) {
	const cells = "......    ##DGL~:o=|WRx!gb%B"
	patterns := []view.Pattern{view.Smooth, view.Brick, view.Rough, view.Plank, view.Glass, view.Door, view.Shadow, view.Flagstone, "other"}
	random := rand.New(rand.NewPCG(3, 4))
	renderer := New(viewtest.Sprite)
	for round := range 400 {
		rows := make([]string, 7)
		for y := range rows {
			for range 7 {
				rows[y] += string(cells[random.IntN(len(cells))])
			}
		}
		turn := viewtest.Turn(viewtest.At(strings.Join(rows, "\n"), 3, 3, '^'))
		for _, i := range []int{0, 1, 8} {
			turn.Scene.Materials[i].Pattern = patterns[random.IntN(len(patterns))]
		}
		camera := Camera{random.Float64()*9 - 1, random.Float64()*9 - 1, random.Float64() * 7}
		if round%2 == 0 {
			camera = CameraAt(*turn.Pos)
		}
		if round%50 == 0 {
			turn.Scene = nil
		}
		renderer.Coarse = round%3 > 0
		width, height := random.IntN(1<<random.IntN(9)), random.IntN(1<<random.IntN(9))
		picture := renderer.Pixels(camera, &turn, width, height)
		if len(picture.Pixels) != width*height || slices.ContainsFunc(picture.Pixels, func(c view.Color) bool { return c > 0xffffff }) {
			t.Fatalf("round %d: not a %dx%d picture in RGB", round, width, height)
		}
		// A used Renderer must draw what a new one does: nothing may be left from the last picture.
		fresh := New(viewtest.Sprite)
		fresh.Coarse = renderer.Coarse
		if !slices.Equal(picture.Pixels, fresh.Pixels(camera, &turn, width, height).Pixels) {
			t.Fatalf("round %d: the picture depends on the one before", round)
		}
		for _, stroke := range renderer.Outline(camera, &turn, width, height/2).Strokes {
			if stroke.Character < ' ' || stroke.Character > '~' {
				t.Fatalf("round %d: the outline holds %q", round, stroke.Character)
			}
		}
	}
}

func TestImageHoldsThePixels(t *testing.T) {
	picture := Picture{Width: 2, Height: 1, Pixels: []view.Color{0x010203, 0xa0b0c0}}
	if got := picture.Image().Pix; !slices.Equal(got, []byte{1, 2, 3, 255, 0xa0, 0xb0, 0xc0, 255}) {
		t.Errorf("got %v", got)
	}
}

func BenchmarkPixels(b *testing.B) {
	for _, c := range []struct {
		name          string
		width, height int
	}{{"80x24", 46, 28}, {"200x50", 200, 100}, {"browser", 480, 300}} {
		b.Run(c.name, func(b *testing.B) {
			turn := viewtest.Turn(viewtest.Hall)
			renderer := New(viewtest.Sprite)
			renderer.Coarse = c.name != "browser"
			for b.Loop() {
				renderer.Pixels(CameraAt(*turn.Pos), &turn, c.width, c.height)
			}
		})
	}
}
