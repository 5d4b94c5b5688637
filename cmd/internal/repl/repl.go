// Package repl plays a game on a terminal, through a pipe, or as JSON lines.
//
//	err := repl.Run(session, repl.Config{In: os.Stdin, Out: os.Stdout})
//
// One goroutine reads the input, and everything else, the game included, runs
// on the caller's. So a panic unwinds through Run, which restores the terminal.
package repl

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"time"

	"golang.org/x/term"

	"gloam/cmd/internal/screen"
	"gloam/cmd/internal/tick"
	"gloam/cmd/internal/words"
	"gloam/core/view"
)

// Viewer is what there is to draw, whether it is played or watched.
type Viewer interface {
	// View returns the last turn again, rebuilt with the current Detail.
	View() view.Turn
	SetDetail(view.Detail)
	Sprite(id string) view.Sprite
	words.Source
}

// Game is a game being played.
type Game interface {
	Viewer
	Do(view.Input) view.Turn
	// Complete returns the whole lines that a line could be the start of.
	Complete(line string) []string
}

// Replay is a recorded game.
type Replay interface {
	Viewer
	// Step plays the next action, and says how long the player took over it.
	// If there was none left, more is false and the turn is not a new one.
	Step() (turn view.Turn, elapsed time.Duration, more bool)
}

// Config says where and how to play.
type Config struct {
	// Keys starts in key mode, on a terminal.
	Keys bool
	// ASCII keeps pictures to 7 bits, Plain gives words alone, and JSON an object for each line.
	ASCII, Plain, JSON bool
	// Width and Height override the terminal's, unless 0.
	Width, Height int
	// Color is "auto" (or empty), "always" or "never".
	Color string
	// HistoryFile keeps the typed lines, unless empty.
	HistoryFile string
	// In and Out are the standard streams if nil. Only an *os.File can be a terminal.
	In  io.Reader
	Out io.Writer
}

// Run plays until the game asks to quit, the input ends, or the process is
// interrupted, terminated or hung up on. For all of those it returns nil, with
// the terminal restored and a running clock brought up to date.
func Run(game Game, config Config) error {
	if err := config.settle(); err != nil {
		return err
	}
	if config.interactive() {
		return onTerminal(game, &config, func(s *stage) error { return play(game, s) })
	}
	return playStream(game, &config)
}

// Watch shows a recorded game: at the viewer's pace on a terminal, and otherwise all at once.
func Watch(replay Replay, config Config) error {
	if err := config.settle(); err != nil {
		return err
	}
	if config.interactive() {
		return onTerminal(replay, &config, func(s *stage) error { return watch(replay, s) })
	}
	return watchStream(replay, &config)
}

func (c *Config) settle() error {
	if c.Color = cmp.Or(c.Color, "auto"); c.Color != "auto" && c.Color != "always" && c.Color != "never" {
		return fmt.Errorf("the colour setting is %q, but must be auto, always or never", c.Color)
	}
	if c.Width < 0 || c.Height < 0 {
		return fmt.Errorf("the size is %dx%d, but cannot be negative", c.Width, c.Height)
	}
	if c.In == nil {
		c.In = os.Stdin
	}
	if c.Out == nil {
		c.Out = os.Stdout
	}
	return nil
}

// terminalOf returns a stream's descriptor, if it is a terminal.
func terminalOf(stream any) (descriptor int, found bool) {
	file, isFile := stream.(*os.File)
	if !isFile {
		return 0, false
	}
	// Fd would put the file into blocking mode, after which closing it no longer ends a read.
	if connection, err := file.SyscallConn(); err == nil {
		_ = connection.Control(func(fd uintptr) { descriptor, found = int(fd), term.IsTerminal(int(fd)) })
	}
	return descriptor, found
}

func isTerminal(stream any) bool {
	_, found := terminalOf(stream)
	return found
}

// interactive reports whether frames can be redrawn in place, with the keys read one by one.
func (c *Config) interactive() bool {
	return !c.JSON && !c.Plain && os.Getenv("TERM") != "dumb" && isTerminal(c.In) && isTerminal(c.Out) && enableEscapes(c.Out)
}

func (c *Config) screenOptions(flow bool) screen.Options {
	depth := screen.DetectDepth(os.Getenv, runtime.GOOS == "windows" && enableEscapes(c.Out))
	switch {
	case c.Color == "always":
		depth = max(depth, screen.Colors16)
	case flow && (c.Color == "never" || os.Getenv("NO_COLOR") != "" || !isTerminal(c.Out) || !enableEscapes(c.Out)):
		depth = screen.Bare
	case c.Color == "never" || os.Getenv("NO_COLOR") != "":
		depth = min(depth, screen.Mono)
	}
	locale := strings.ToLower(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG")))
	otherCharset := strings.Contains(locale, ".") && !strings.Contains(locale, "utf")
	return screen.Options{Depth: depth, ASCII: c.ASCII || otherCharset, Flow: flow}
}

// size returns the size asked for, or else the terminal's, or else 80 by 24.
func (c *Config) size() (width, height int) {
	if descriptor, found := terminalOf(c.Out); found {
		// An error leaves 0, as does a terminal that was never given a size.
		width, height, _ = term.GetSize(descriptor)
	}
	return cmp.Or(c.Width, max(width, 0), 80), cmp.Or(c.Height, max(height, 0), 24)
}

// errStopped is a signal, or Ctrl-C.
var errStopped = errors.New("stopped")

// outcome returns nil for the ways in which a session is meant to end.
func outcome(err error) error {
	if errors.Is(err, errStopped) || errors.Is(err, io.EOF) || isHangUp(err) {
		return nil
	}
	return err
}

// detailer asks a Viewer for only the detail that is drawn.
type detailer struct {
	viewer  Viewer
	wanted  func(*view.Turn) view.Detail
	current view.Detail
	// asked is the turn that wanted is shown, kept here so that each need not go on the heap.
	asked view.Turn
}

// first returns the opening turn.
func (d *detailer) first() view.Turn {
	d.current = d.wanted(&view.Turn{})
	d.viewer.SetDetail(d.current)
	return d.complete(d.viewer.View())
}

// complete returns a turn, rebuilt if it calls for other detail than it was given.
func (d *detailer) complete(turn view.Turn) view.Turn {
	d.asked = turn
	wanted := d.wanted(&d.asked)
	if wanted == d.current {
		return turn
	}
	d.current = wanted
	d.viewer.SetDetail(wanted)
	rebuilt := d.viewer.View()
	turn.Chart, turn.Scene = rebuilt.Chart, rebuilt.Scene
	return turn
}

// stopwatch measures the real time between inputs. Its zero value always reads 0, for a pipe.
type stopwatch struct{ since time.Time }

func (w *stopwatch) read() time.Duration {
	if w.since.IsZero() {
		return 0
	}
	// A coarse clock may not have moved, and 0 would mean that there is none.
	return max(time.Since(w.since), 1)
}

// lap reads the stopwatch and restarts it, losing no time between the two.
func (w *stopwatch) lap() time.Duration {
	elapsed := w.read()
	w.since = w.since.Add(elapsed)
	return elapsed
}

// tickDue returns when a turn wants "tick" to be sent, or the zero time.
func (w *stopwatch) tickDue(turn *view.Turn) time.Time {
	if turn.TickAfter <= 0 || w.since.IsZero() {
		return time.Time{}
	}
	return w.since.Add(time.Duration(turn.TickAfter) * time.Millisecond)
}

// settleClock gives a running clock the time since the last input.
func (w *stopwatch) settleClock(game Game, turn *view.Turn) {
	if turn.Clock != nil && turn.Clock.Running && !w.since.IsZero() {
		game.Do(tick.Of(w.lap()))
	}
}

// longestLine is one byte more than the core accepts, so that it refuses a line that was cut.
const longestLine = 8<<10 + 1
