package web

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/png"
	"net/url"

	"gloam/cmd/internal/raycast"
	"gloam/core/view"
)

// lanternColor tints a picture that belongs to no coloured thing.
const lanternColor view.Color = 0xffc45c

// answerTile answers with no content for a sprite that has no picture, which is no error.
func (t *table) answerTile(query url.Values, _ []byte) response {
	tint := lanternColor
	if given := query.Get("color"); given != "" {
		if err := tint.UnmarshalText([]byte(given)); err != nil {
			return refusal(statusBadRequest, err.Error())
		}
	}
	id := query.Get("sprite")
	data := imageOf(t.game.Sprite(id), tint)
	if data == nil {
		data = imageOf(standardTile(id), tint)
	}
	if data == nil {
		return response{status: statusNoContent}
	}
	return response{statusOK, "image/png", data}
}

// imagesOf returns a turn's pictures as data addresses. One that is only ASCII
// art is left out, since it reads better as text.
func imagesOf(turn *view.Turn) map[string]string {
	images := map[string]string{}
	add := func(key string, sprite *view.Sprite) {
		if sprite == nil {
			return
		}
		withoutArt := *sprite
		withoutArt.Art = nil
		if data := imageOf(withoutArt, lanternColor); data != nil {
			images[key] = "data:image/png;base64," + base64.StdEncoding.EncodeToString(data)
		}
	}
	add("", turn.Picture)
	for _, choice := range turn.Choices {
		add(choice.Key, choice.Picture)
	}
	return images
}

// imageOf returns a sprite's PNG file, or else makes one. It is nil if there is nothing to draw.
func imageOf(sprite view.Sprite, tint view.Color) []byte {
	if bytes.HasPrefix(sprite.PNG, []byte("\x89PNG")) {
		return sprite.PNG
	}
	var bitmap raycast.Bitmap
	bitmap.Load(&sprite, tint)
	picture := image.NewNRGBA(image.Rect(0, 0, bitmap.Width, bitmap.Height))
	for i, pixel := range bitmap.Pixels {
		if pixel != raycast.Clear {
			picture.SetNRGBA(i%bitmap.Width, i/bitmap.Width, color.NRGBA{byte(pixel >> 16), byte(pixel >> 8), byte(pixel), 0xff})
		}
	}
	var file bytes.Buffer
	if png.Encode(&file, picture) != nil {
		return nil
	}
	return file.Bytes()
}

// standardTile is the picture of the party or a gate, for a campaign that has no sprite by that id.
func standardTile(id string) view.Sprite {
	palette := map[string]view.Color{
		"c": 0x5f7fd0, "d": 0x3b4f94, "s": 0xf0c8a0, "k": 0x17131f, "y": 0xfff3c0, "o": 0xffb040, "i": 0xb8bcc8, "b": 0x7a5a3a,
	}
	var rows []string
	switch id {
	case "party":
		rows = []string{
			"...ccc......", "..ccccc.....", "..cssss..bb.", "..csksk.b..b", "..dssss.oooo", ".ccdddc.oyyo",
			"ccccccccoyyo", "cdcccccsoooo", "sdccccc.....", ".dccccd.....", ".dddddd.....", "..b..b......",
		}
	case "gate":
		rows = []string{
			"...******...", "..**++++**..", ".**+kkkk+**.", "**+kkkkkk+**", "*+kkkkkkkk+*", "++kkkkkkkk++",
			"**kkkkkkkk**", "**kkkookkk**", "++kkooookk++", "**kooyyook**", "**ooyyyyoo**", "++oyyyyyyo++",
		}
	case "locked_gate":
		rows = []string{
			"...******...", "..**++++**..", ".**ikiiki**.", "**kikiikik**", "*+iiiiiiii+*", "++kikookik++",
			"**kiooooik**", "**kiokkoik**", "++iiooooii++", "**kikiikik**", "**kikiikik**", "++kikiikik++",
		}
	}
	return view.Sprite{Pixels: rows, Palette: palette}
}
