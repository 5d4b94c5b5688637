package lint_test

import (
	"bytes"
	"image"
	"image/png"
	"testing"
	"testing/fstest"
)

func TestAPNGMustBeWhole(t *testing.T) {
	encoded := func(side int) []byte {
		var file bytes.Buffer
		if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, side, side))); err != nil {
			t.Fatal(err)
		}
		return file.Bytes()
	}
	check := func(data []byte, want ...string) {
		t.Helper()
		besides["s.png"] = &fstest.MapFile{Data: data}
		defer delete(besides, "s.png")
		expectPlayable(t, has(`sprite "s" { png = "s.png" }`, want...))
	}
	const cutShort = `1: the png of the sprite "s" is cut short`
	small, huge := encoded(8), encoded(4100)
	check(small)
	check(append(bytes.Clone(small), "\r\n"...))
	for length := 8; length < len(small); length++ {
		check(small[:length], cutShort)
	}
	check(huge)
	check(huge[:len(huge)/2], cutShort)
	small[len(small)-20] ^= 1
	check(small, `1: the png of the sprite "s" is damaged`)
}
