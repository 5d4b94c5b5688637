// Package screen lays a turn out as a grid of cells, and writes the grid as
// text and ANSI escapes. It does no I/O: each method appends to a buffer.
//
//	display := screen.New(screen.Options{Depth: screen.TrueColor}, session.Sprite, words.From(session))
//	display.Resize(80, 24)
//	display.Show(turn)
//	out.Write(display.Paint(nil, screen.Controls{}))
package screen

import (
	"slices"
	"time"

	"gloam/cmd/internal/raycast"
	"gloam/cmd/internal/words"
	"gloam/core/view"
)

// Options says what the output can show.
type Options struct {
	Depth Depth
	// ASCII keeps pictures and furniture to 7 bits.
	ASCII bool
	// Flow is for output that cannot be redrawn: see Print.
	Flow bool
}

// Controls is the part of a frame that changes between turns.
type Controls struct {
	// Badge names a mode that takes single keys. With one, a bar that shows Help
	// stands in place of the prompt.
	Badge, Help string
	// Label goes before the prompt's "> ".
	Label string
	// Line is being typed, and Cursor is a byte offset in it.
	Line   string
	Cursor int
	// Notice goes above the prompt.
	Notice string
	// Camera, if set, is somewhere other than the party's place.
	Camera *raycast.Camera
	// Elapsed is added to a running clock.
	Elapsed time.Duration
}

// Screen holds the turn on show, and what the terminal already has of it.
type Screen struct {
	options       Options
	width, height int
	theme         theme
	say           words.Say
	renderer      *raycast.Renderer
	bitmap        raycast.Bitmap

	turn    view.Turn
	history []paragraph
	typed   string
	// fresh is true until the turn has been painted once.
	fresh bool
	// page counts from 0, among the pages that the last frame had.
	page, pages int

	canvas  canvas
	painter painter
}

// The largest screen that is drawn on, which bounds memory whatever size is claimed.
const mostColumns, mostRows = 1000, 500

// New returns a Screen of 80 by 24 that looks sprites up by id.
func New(options Options, sprite func(id string) view.Sprite, say words.Say) *Screen {
	s := &Screen{options: options, theme: newTheme(options), say: say, renderer: raycast.New(sprite)}
	s.renderer.Coarse, s.renderer.WhiteLight = true, options.Depth < TrueColor
	s.canvas.paper = s.theme.paper
	s.Resize(80, 24)
	return s
}

// Resize sets the size, and has the next Paint send everything.
func (s *Screen) Resize(width, height int) {
	s.width, s.height = min(max(width, 1), mostColumns), min(max(height, 1), mostRows)
	s.painter.forget()
}

// Size returns the columns and rows in use.
func (s *Screen) Size() (width, height int) { return s.width, s.height }

// Detail returns what a turn like this one needs for it to be drawn.
func (s *Screen) Detail(turn *view.Turn) view.Detail {
	const wholeBoard = 512
	switch {
	case turn.Request == view.WholeMap:
		return view.Detail{ChartWidth: s.width, ChartHeight: wholeBoard, Brief: true, NoGoal: true}
	case turn.Show.Map && !turn.Show.View && turn.Pos == nil:
		return view.Detail{ChartWidth: wholeBoard, ChartHeight: wholeBoard, Brief: true, NoGoal: true}
	case turn.Show.Map && !turn.Show.View || s.width < widthForBoth:
		return view.Detail{ChartWidth: s.width, ChartHeight: s.height, Scene: turn.Show.View, Brief: true, NoGoal: true}
	}
	return view.Detail{ChartWidth: s.mapWidth(), ChartHeight: s.pictureRows(), Scene: true, Brief: true, NoGoal: true}
}

// Show makes a new turn the one to draw, and keeps the last one's text as history.
func (s *Screen) Show(turn view.Turn) {
	const mostHistory = 64
	if turn.Campaign != s.turn.Campaign {
		s.history = s.history[:0]
	} else if !s.turn.Page && (s.turn.OK || s.turn.Room) && s.turn.Mode != view.Menu {
		for i, text := range s.turn.Text {
			if tone := toneOf(s.turn.Tones, i); text != "" && tone != view.Verbatim && tone != view.Hint {
				s.history = append(s.history, paragraph{text, tone})
			}
		}
		if extra := len(s.history) - mostHistory; extra > mostHistory {
			s.history = s.history[:copy(s.history, s.history[extra:])]
		}
	}
	if s.typed != "" && turn.Room {
		s.history = append(s.history, paragraph{text: "> " + s.typed})
	}
	s.turn, s.fresh, s.typed, s.page = turn, true, "", 0
}

// Echo notes the line that the next turn answers, for a game of rooms to show above its answer.
func (s *Screen) Echo(line string) { s.typed = line }

// Revise replaces the turn on show with a later look at the same moment.
func (s *Screen) Revise(turn view.Turn) { s.turn = turn }

// Paint appends what brings a terminal up to date. When a new turn is taller
// than the screen and has no pages, its top goes to the terminal's scrollback.
func (s *Screen) Paint(out []byte, controls Controls) []byte {
	s.canvas.cells = slices.Grow(s.canvas.cells[:0], s.width*s.height)
	s.compose(&controls)
	out = s.painter.paint(out, &s.canvas, s.height, s.fresh)
	s.fresh = false
	return out
}

// Print appends the whole frame, line by line and without cursor movement. It ends with the prompt.
func (s *Screen) Print(out []byte, controls Controls) []byte {
	s.compose(&controls)
	return s.painter.print(out, &s.canvas)
}

// Enter appends what makes room for frames, keeping what was on the terminal in its scrollback.
func (s *Screen) Enter(out []byte) []byte {
	s.painter.forget()
	for range s.height - 1 {
		out = append(out, '\n')
	}
	return append(out, wrapOff...)
}

// Leave appends what hands the terminal back, with the last frame above the cursor.
func (s *Screen) Leave(out []byte) []byte {
	return s.painter.leave(out)
}
