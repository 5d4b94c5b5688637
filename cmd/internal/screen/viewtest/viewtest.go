// Package viewtest builds turns from small ASCII maps, for testing the front
// ends without a campaign.
package viewtest

import (
	"strings"

	"gloam/core/view"
)

// Hall is a board with one of nearly everything. The party is one of ^ > v <.
const Hall = `
###########G#####
#.....#~~~...::.#
#.###.#~~~.!.::.#
#.#...D.........L
#.#.###.o..b..=.#
#.#.#...........#
#.!g..#.###.#####
###^###.#.......#
#################`

// legend lists the characters of materials, in order.
const legend = "#.DGL~:o=|WR"

func materials() []view.Material {
	return []view.Material{
		{ID: "wall", Glyph: "#", Color: 0x9a8c78, Pattern: view.Brick, Solid: true, Opaque: true},
		{ID: "floor", Glyph: ".", Color: 0x75634e, Pattern: view.Flagstone},
		{ID: "door", Glyph: "+", Color: 0xc8402f, Pattern: view.Door, Opaque: true},
		{ID: "gate", Glyph: ">", Color: 0x7fd0ff, Pattern: view.Gate, Opaque: true},
		{ID: "locked gate", Glyph: ">", Color: 0xb8c0cc, Pattern: view.Bars, Solid: true, Opaque: true},
		{ID: "water", Glyph: "~", Color: 0x3a78b8, Pattern: view.Water},
		{ID: "chasm", Glyph: ":", Color: 0x554a66, Pattern: view.Chasm, Solid: true},
		{ID: "lamp", Glyph: "o", Color: 0xffc860, Pattern: view.Smooth, Solid: true, Sprite: "lamp"},
		{ID: "crate", Glyph: "=", Color: 0xa87840, Pattern: view.Plank, Solid: true},
		{ID: "railing", Glyph: "|", Color: 0x9098a8, Pattern: view.Bars, Solid: true},
		{ID: "window", Glyph: "\"", Color: 0x90d0d8, Pattern: view.Glass, Solid: true},
		{ID: "rock", Glyph: "#", Color: 0x8c8890, Pattern: view.Rough, Solid: true, Opaque: true},
	}
}

func thingOf(character byte) (view.Thing, bool) {
	thing, found := map[byte]view.Thing{
		'g': {Name: "goblin", Kind: view.KindCreature, Color: 0x62c24a, Sprite: "goblin", Hostile: true},
		'b': {Name: "bat", Kind: view.KindCreature, Color: 0xb48ee0, Sprite: "bat", Hostile: true},
		'B': {Name: "warden", Kind: view.KindCreature, Color: 0xe0e4f0, Sprite: "warden", Hostile: true, Width: 5, Height: 5},
		'!': {Name: "tonic", Kind: view.KindItem, Color: 0xff6fa8, Sprite: "tonic"},
		'%': {Name: "biscuit", Kind: view.KindItem, Color: 0xe0b060},
	}[character]
	thing.Glyph, thing.InSight = string(rune(character)), true
	thing.Width, thing.Height = max(thing.Width, 1), max(thing.Height, 1)
	return thing, found
}

// Sprite returns the sprites that the turns name: some have pixels, some only art.
func Sprite(id string) view.Sprite {
	switch id {
	case "goblin":
		return view.Sprite{
			ID: id, Size: 60, Words: "a goblin", Palette: map[string]view.Color{"r": 0xff4030, "c": 0x9a5c34},
			Pixels: []string{"*.****.*", "********", ".*r**r*.", ".**++**.", "*cccccc*", "*.cccc.*", "..c..c..", ".++..++."},
			Art:    []string{" ,_, ", "(o.o)", "/|_|\\", " / \\ "},
		}
	case "bat":
		return view.Sprite{ID: id, Size: 35, Flies: true, Art: []string{`/\o/\`, `' v '`}}
	case "warden":
		return view.Sprite{ID: id, Size: 100, Art: []string{".===.", "|o o|", "|vvv|", `/|||\`, "d| |b"}}
	case "tonic":
		return view.Sprite{
			ID: id, Size: 30, Words: "a flask", Palette: map[string]view.Color{"w": 0xe8e8f0}, Art: []string{" n ", "(_)"},
			Pixels: []string{"..ww..", "..ww..", ".****.", "*w***+", "*****+", ".+++.."},
		}
	case "lamp":
		return view.Sprite{
			ID: id, Size: 90, Palette: map[string]view.Color{"k": 0x484450}, Art: []string{"[*]", " | ", " | ", "_|_"},
			Pixels: []string{".kkk.", "k***k", "k***k", ".kkk.", "..k..", "..k..", "..k..", "..k..", "..k..", ".kkk."},
		}
	}
	return view.Sprite{ID: id}
}

// Turn returns a turn of exploring on a map, all of it in sight. Besides the
// materials and things above, x is threatened floor and a space is unseen.
func Turn(board string) view.Turn {
	rows := strings.Split(strings.TrimPrefix(board, "\n"), "\n")
	turn := view.Turn{
		OK: true, Turn: 12, Mode: view.Explore, Campaign: "test", Title: "The Long Hall", Board: "hall", Map: rows,
		Text: []string{"A goblin blocks the way."}, Tones: []view.Tone{view.Danger},
		Status:     []string{"Zoë, human 2, HP 14/18", "李雷, dwarf 1, HP 3/12, mana 2/4", "Oil 40, carrying 9/30"},
		PartyLines: 2,
		Party: []view.Member{
			{Name: "Zoë", HP: 14, MaxHP: 18, NameAt: [2]int{0, 4}, HealthAt: [2]int{18, 23}},
			{Name: "李雷", HP: 3, MaxHP: 12, BadlyHurt: true, NameAt: [2]int{0, 6}, HealthAt: [2]int{20, 24}},
		},
		Show:  view.Show{Map: true, View: true, KeyHelp: "wasd move, I inventory, ? keys"},
		Scene: &view.Scene{Materials: materials(), Radius: 7, Lantern: 0xffd9a0, Ceiling: 0x2b2a44},
		Chart: &view.Chart{Width: len(rows[0]), Height: len(rows), Marks: []view.Mark{{Glyph: " "}}},
	}
	for i, material := range turn.Scene.Materials {
		turn.Chart.Marks = append(turn.Chart.Marks, view.Mark{
			Glyph: material.Glyph, Color: material.Color, Kind: view.KindTile, Name: material.ID,
			Solid: material.Solid, Notable: i > 1 && material.ID != "rock", InSight: true,
		})
	}
	for y, row := range rows {
		cells := make([]byte, len(row))
		for x := range cells {
			cells[x] = place(&turn, row[x], y, x)
		}
		turn.Scene.Rows = append(turn.Scene.Rows, string(cells))
		turn.Scene.Light = append(turn.Scene.Light, lightOf(rows, y))
	}
	return turn
}

// place adds one character of a map to a turn, and returns its byte in the scene.
func place(turn *view.Turn, character byte, row, col int) byte {
	chart := turn.Chart
	if character == ' ' {
		chart.Cells = append(chart.Cells, 0)
		return ' '
	}
	if index := strings.IndexByte(legend, character); index >= 0 {
		chart.Cells = append(chart.Cells, uint16(index+1))
		return byte('0' + index)
	}
	mark := chart.Marks[2]
	if facing := strings.IndexByte("^>v<", character); facing >= 0 {
		turn.Pos = &view.Pos{Row: row, Col: col, Facing: []string{"north", "east", "south", "west"}[facing]}
		mark = view.Mark{Glyph: string(rune(character)), Color: 0xffffff, Kind: view.KindParty, Name: "you", Notable: true, InSight: true}
	} else if thing, found := thingOf(character); found {
		thing.Row, thing.Col = row, col
		turn.Things = append(turn.Things, thing)
		mark = view.Mark{Glyph: thing.Glyph, Color: thing.Color, Kind: thing.Kind, Name: thing.Name, Notable: true, InSight: true}
	} else if character == 'x' {
		turn.Threats = append(turn.Threats, view.Cell{Row: row, Col: col})
		mark.Threat = true
	}
	chart.Cells, chart.Marks = append(chart.Cells, uint16(len(chart.Marks))), append(chart.Marks, mark)
	return '1'
}

// lightOf returns a row of the light that the lamps give.
func lightOf(rows []string, y int) string {
	light := []byte(strings.Repeat("0", len(rows[y])))
	for lampRow, row := range rows {
		if lampCol := strings.IndexByte(row, 'o'); lampCol >= 0 {
			for x := range light {
				distance := max(x-lampCol, lampCol-x) + max(y-lampRow, lampRow-y)
				light[x] = max(light[x], byte('0'+max(9-3*distance, 0)))
			}
		}
	}
	return string(light)
}

// At returns a map with the party moved to a cell, facing one of ^ > v <.
func At(board string, row, col int, facing byte) string {
	board = strings.NewReplacer("^", ".", ">", ".", "v", ".", "<", ".").Replace(board)
	rows := strings.Split(strings.TrimPrefix(board, "\n"), "\n")
	rows[row] = rows[row][:col] + string(rune(facing)) + rows[row][col+1:]
	return strings.Join(rows, "\n")
}
