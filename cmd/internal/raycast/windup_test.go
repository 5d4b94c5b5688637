package raycast

import (
	"strings"
	"testing"

	"gloam/cmd/internal/screen/viewtest"
	"gloam/core/view"
)

func TestWindingUpChangesACreaturesShape(t *testing.T) {
	turn := viewtest.Turn(viewtest.Hall)
	camera, r := CameraAt(*turn.Pos), New(viewtest.Sprite)
	calm, calmPixels := r.Outline(camera, &turn, 60, 14).String(), append([]view.Color{}, r.Pixels(camera, &turn, 240, 150).Pixels...)
	for i := range turn.Things {
		if turn.Things[i].Kind == view.KindCreature {
			turn.Things[i].Intent = view.Intent{Do: view.Strike}
		}
	}
	if angry := r.Outline(camera, &turn, 60, 14).String(); strings.Count(angry, "!") <= strings.Count(calm, "!") {
		t.Errorf("nothing marks it:\n%s", angry)
	}
	rays := 0
	for i, pixel := range r.Pixels(camera, &turn, 240, 150).Pixels {
		if pixel != calmPixels[i] {
			rays++
		}
	}
	if rays < 10 {
		t.Errorf("only %d pixels differ", rays)
	}
}
