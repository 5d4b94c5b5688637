package raycast

import (
	"slices"
	"strings"
	"testing"

	"gloam/cmd/internal/screen/viewtest"
	"gloam/core/view"
)

// signed puts a sign on one cell of a turn's scene.
func signed(turn view.Turn, row, col int, sign view.SignLook) view.Turn {
	scene := *turn.Scene
	cells := []byte(scene.Rows[row-scene.Top])
	material := scene.Materials[cells[col-scene.Left]-'0']
	material.Sign, cells[col-scene.Left] = sign, byte('0'+len(scene.Materials))
	scene.Rows, scene.Materials = slices.Clone(scene.Rows), append(slices.Clone(scene.Materials), material)
	scene.Rows[row-scene.Top], turn.Scene = string(cells), &scene
	return turn
}

func TestSignsShowInEveryKindOfPicture(t *testing.T) {
	const pink view.Color = 0xff00fe
	room, sign := viewtest.Turn("#####\n#...#\n#.^.#\n#####"), view.SignLook{Glyph: "Z", Color: pink}
	for _, width := range []int{46, 480} {
		shows := func(turn view.Turn) bool { return slices.Contains(pixelsOf(turn, width, width*28/46).Pixels, pink) }
		if !shows(signed(room, 0, 2, sign)) {
			t.Errorf("at %d wide, a sign ahead is not drawn", width)
		}
		if shows(signed(room, 3, 2, sign)) || shows(signed(room, 0, 2, view.SignLook{Glyph: "Z", Color: pink, Dim: true})) {
			t.Errorf("at %d wide, a sign behind or between flashes is bright", width)
		}
	}
	for place, row := range map[string]int{"wall": 0, "floor": 1} {
		if outline := outlineOf(signed(room, row, 2, sign)); !strings.Contains(outline, "Z") {
			t.Errorf("a sign on the %s is not in\n%s", place, outline)
		}
	}
}
