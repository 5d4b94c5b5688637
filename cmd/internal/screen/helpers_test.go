package screen

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/vt"

	"gloam/cmd/internal/screen/viewtest"
	"gloam/cmd/internal/words"
	"gloam/core/view"
)

func newScreen(options Options, width, height int, turn view.Turn) *Screen {
	s := New(options, viewtest.Sprite, words.From(viewtest.Words()))
	s.Resize(width, height)
	s.Show(turn)
	return s
}

func feed(terminal *vt.Emulator, output []byte) *vt.Emulator {
	_, _ = terminal.WriteString(strings.ReplaceAll(string(output), "\n", "\r\n"))
	return terminal
}

// painted returns a terminal that has been sent a turn.
func painted(options Options, width, height int, turn view.Turn, controls Controls) *vt.Emulator {
	s := newScreen(options, width, height, turn)
	return feed(vt.NewEmulator(width, height), s.Paint(s.Enter(nil), controls))
}

// everything returns the scrollback and then the screen.
func everything(terminal *vt.Emulator) string {
	var text strings.Builder
	for y := range terminal.ScrollbackLen() {
		for x := range terminal.Width() {
			if cell := terminal.ScrollbackCellAt(x, y); cell != nil {
				text.WriteString(cell.Content)
			}
		}
		text.WriteByte('\n')
	}
	return text.String() + terminal.String()
}

// looks describes each cell by what the eye sees, whichever block character drew it.
func looks(terminal *vt.Emulator) []string {
	var result []string
	for y := range terminal.Height() {
		for x := range terminal.Width() {
			cell := terminal.CellAt(x, y)
			fore, back := cell.Style.Fg, cell.Style.Bg
			switch cell.Content {
			case " ":
				result = append(result, fmt.Sprint(back, back))
			case "█":
				result = append(result, fmt.Sprint(fore, fore))
			case "▀":
				result = append(result, fmt.Sprint(fore, back))
			case "▄":
				result = append(result, fmt.Sprint(back, fore))
			default:
				result = append(result, fmt.Sprint(cell.Content, fore, back, cell.Style.Attrs))
			}
		}
	}
	return result
}

func spriteOf(id string) *view.Sprite {
	sprite := viewtest.Sprite(id)
	return &sprite
}

func eventTurn() view.Turn {
	turn := viewtest.Turn(viewtest.Hall)
	turn.Mode, turn.Pause, turn.Title, turn.Prompt, turn.Picture = view.Event, view.AtChoice, "The toll", "What now?", spriteOf("goblin")
	turn.Text = []string{"A goblin has strung a rope across the hall, and sits behind it on an upturned bucket, counting buttons.", `"Toll," it says.`}
	turn.Tones = []view.Tone{view.Ordinary, view.Speech}
	turn.Choices = []view.Choice{
		{Key: "1", Label: "Pay", Detail: "3 buttons", Disabled: "You have none."},
		{Key: "2", Label: "Jump the rope", Detail: "dexterity, strength", Odds: &view.Odds{Success: 55, Partial: 25}, Risky: true},
		{Key: "3", Label: "Ask the way", Quest: true},
		{Key: "4", Label: "Step away", Default: true},
	}
	return turn
}

func puzzleTurn() view.Turn {
	return view.Turn{
		OK: true, Mode: view.Puzzle, Title: "Twins", Reminder: []string{"Which matches this?"}, Picture: spriteOf("tonic"),
		Choices: []view.Choice{
			{Key: "A", Label: "a goblin", Picture: spriteOf("goblin")},
			{Key: "B", Label: "a flask", Picture: spriteOf("tonic")},
			{Key: "C", Label: "C", Picture: &view.Sprite{Pixels: []string{"*..", "*..", "**+"}, Words: "a corner"}},
		},
	}
}

func titleTurn() view.Turn {
	return view.Turn{
		OK: true, Mode: view.Menu, Pause: view.AtTitle, Title: "Gloam", Picture: spriteOf("lamp"), Text: []string{"Bring a light."},
		Choices: []view.Choice{{Key: "1", Label: "New run", Default: true}, {Key: "2", Label: "Quit"}},
	}
}

func raceTurn() view.Turn {
	turn := viewtest.Turn("#######\n#g..b.#\n#.###.#\n#######")
	turn.Pos, turn.Scene, turn.Party, turn.PartyLines, turn.Show = nil, nil, nil, 0, view.Show{Map: true}
	turn.Status = []string{"g at (1, 1) ate 0 sprouts.", "b at (1, 4) ate 0 sprouts."}
	return turn
}

func mazeTurn() view.Turn {
	turn := viewtest.Turn(viewtest.At(viewtest.Hall, 3, 3, '>'))
	turn.Show, turn.Clock = view.Show{View: true}, &view.Clock{Milliseconds: 61500, Running: true}
	turn.Status, turn.PartyLines = []string{"Looks left: 3"}, 0
	return turn
}

func wholeMapTurn() view.Turn {
	turn := viewtest.Turn(viewtest.Hall)
	turn.Request, turn.Status, turn.PartyLines = view.WholeMap, nil, 0
	return turn
}

func longTurn() view.Turn {
	turn := viewtest.Turn(viewtest.Hall)
	turn.Text, turn.Tones = nil, nil
	for i := range 60 {
		turn.Text = append(turn.Text, fmt.Sprintf("Line%d of the tale, told by Zoë to 李雷李雷李雷.", i))
	}
	return turn
}

func sampleTurns() map[string]view.Turn {
	scenic, bare := titleTurn(), titleTurn()
	scenic.Picture, bare.Picture = &view.Sprite{Pixels: []string{"****", "*++*", "++++"}}, nil
	return map[string]view.Turn{
		"title-scene": scenic, "title-wordmark": bare,
		"explore": viewtest.Turn(viewtest.Hall), "event": eventTurn(), "puzzle": puzzleTurn(), "title": titleTurn(),
		"race": raceTurn(), "maze": mazeTurn(), "map": wholeMapTurn(), "long": longTurn(),
	}
}
