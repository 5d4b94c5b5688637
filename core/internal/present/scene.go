package present

import (
	"bytes"

	"gloam/core/internal/rules"
	"gloam/core/internal/state"
	"gloam/core/view"
)

const (
	usualLantern view.Color = 0xffd9a0
	usualCeiling view.Color = 0x2a2838
)

// sceneOf holds only the cells in sight, and only the materials that they use.
func sceneOf(g *rules.Game) *view.Scene {
	l := g.Level()
	top, left, bottom, right := l.Height, l.Width, 0, 0
	l.EachInView(func(index int) {
		row, col := index/l.Width, index%l.Width
		top, left, bottom, right = min(top, row), min(left, col), max(bottom, row), max(right, col)
	})
	scene := &view.Scene{
		Top: top, Left: left, Radius: max(g.Sight.Radius(), 1),
		Lantern: l.Def.Light.Or(usualLantern), Ceiling: l.Def.Ceiling.Or(usualCeiling),
	}
	width, height := right-left+1, bottom-top+1
	cells, light := bytes.Repeat([]byte{state.Unseen}, width*height), bytes.Repeat([]byte{'0'}, width*height)
	var materials [128]byte
	l.EachInView(func(index int) {
		material := &materials[l.Memory[index]]
		if *material == 0 {
			tile := l.Remembered(index)
			*material = byte('0' + len(scene.Materials))
			scene.Materials = append(scene.Materials, view.Material{
				ID: tile.ID, Glyph: string(tile.Glyph), Color: tile.Color.Value, Pattern: tile.Pattern,
				Solid: tile.Solid, Opaque: tile.Opaque, Sprite: tile.Sprite, Sign: signLook(tile.Sign, g.State().Turn),
			})
		}
		at := (index/l.Width-top)*width + index%l.Width - left
		cells[at], light[at] = *material, '0'+l.Light(index)
	})
	scene.Rows, scene.Light = splitRows(string(cells), width), splitRows(string(light), width)
	return scene
}

func splitRows(cells string, width int) []string {
	rows := make([]string, len(cells)/width)
	for row := range rows {
		rows[row] = cells[row*width : (row+1)*width]
	}
	return rows
}
