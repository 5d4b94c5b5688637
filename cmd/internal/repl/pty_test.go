//go:build !windows

package repl

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"
)

// TestMain doubles as a program that plays the fake game, for the tests that need a process of their own.
func TestMain(m *testing.M) {
	if os.Getenv("REPL_TEST_CHILD") != "" {
		game := newFakeGame()
		err := Run(game, Config{})
		report := fmt.Sprintf("returned %v after %q\n", err, game.received())
		fmt.Print(report)
		_ = os.WriteFile(os.Getenv("REPL_TEST_CHILD"), []byte(report), 0o644)
		os.Exit(0)
	}
	for name, value := range map[string]string{"TERM": "xterm-256color", "COLORTERM": "truecolor", "NO_COLOR": "", "STY": "", "LC_ALL": "C.UTF-8"} {
		_ = os.Setenv(name, value)
	}
	os.Exit(m.Run())
}

// console is a pty with a terminal emulator on its far side.
type console struct {
	t             testing.TB
	keyboard, tty *os.File
	cooked        term.State
	game          *fakeGame
	done          chan error

	mutex    sync.Mutex
	emulator *vt.Emulator
	raw      []byte
}

func openPty(t testing.TB, width, height int) (keyboard, tty *os.File) {
	keyboard, tty, err := pty.Open()
	if err != nil {
		t.Skip("no pty: ", err)
	}
	t.Cleanup(func() { _, _ = keyboard.Close(), tty.Close() })
	_ = pty.Setsize(keyboard, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)})
	return keyboard, tty
}

func newConsole(t testing.TB, width, height int) *console {
	c := &console{t: t, game: newFakeGame(), done: make(chan error, 1), emulator: vt.NewEmulator(max(width, 80), max(height, 24))}
	c.keyboard, c.tty = openPty(t, width, height)
	c.cooked = c.mode()
	go func() { _, _ = io.Copy(c, c.keyboard) }()
	return c
}

// playing returns an 80x24 console with the fake game on it.
func playing(t *testing.T, config Config) *console {
	c := newConsole(t, 80, 24)
	c.run(config)
	return c
}

func (c *console) run(config Config) {
	config.In, config.Out = c.tty, c.tty
	go func() { c.done <- Run(c.game, config) }()
	c.see("goblin blocks")
}

// spawn starts a command as the leader of a session on the console. It returns the file that a child game reports to.
func (c *console) spawn(name string, arguments ...string) (*exec.Cmd, string) {
	command, report := exec.Command(name, arguments...), c.t.TempDir()+"/report"
	command.Stdin, command.Stdout, command.Stderr = c.tty, c.tty, c.tty
	command.Env = append(os.Environ(), "REPL_TEST_CHILD="+report, "PS1=shell$ ", "ENV=", "GORACE=atexit_sleep_ms=0")
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	if err := command.Start(); err != nil {
		c.t.Fatal(err)
	}
	c.t.Cleanup(func() { _ = command.Process.Kill() })
	go func() { c.done <- command.Wait() }()
	return command, report
}

func (c *console) Write(output []byte) (int, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.raw = append(c.raw, output...)
	return c.emulator.Write(output)
}

func (c *console) mode() term.State {
	descriptor, _ := terminalOf(c.keyboard)
	state, err := term.GetState(descriptor)
	if err != nil {
		c.t.Fatal(err)
	}
	return *state
}

func (c *console) send(keys string) { _, _ = c.keyboard.WriteString(keys) }

// until waits for a condition, which may look at the emulator.
func (c *console) until(what string, condition func() bool) {
	c.t.Helper()
	for deadline := time.Now().Add(20 * time.Second); ; time.Sleep(2 * time.Millisecond) {
		c.mutex.Lock()
		met, shown := condition(), c.emulator.String()
		c.mutex.Unlock()
		if met {
			return
		}
		if time.Now().After(deadline) {
			c.t.Fatalf("never saw %s; the game got %.40q, and the screen is:\n%s", what, c.game.received(), shown)
		}
	}
}

func (c *console) see(text string) {
	c.t.Helper()
	c.until(text, func() bool { return strings.Contains(c.emulator.String(), text) })
}

// seePrompt waits for the cursor to be in a column of a row that reads so.
func (c *console) seePrompt(row string, column int) {
	c.t.Helper()
	c.until(fmt.Sprintf("%q with the cursor at %d", row, column), func() bool {
		at, rows := c.emulator.CursorPosition(), strings.Split(c.emulator.String(), "\n")
		return at.X == column && at.Y < len(rows) && strings.TrimRight(rows[at.Y], " ") == row && !c.emulator.CursorHidden()
	})
}

func (c *console) expect(inputs ...string) {
	c.t.Helper()
	c.until(fmt.Sprintf("the inputs %.40q", inputs), func() bool { return slices.Equal(c.game.received(), inputs) })
}

func (c *console) resize(width, height int) {
	c.mutex.Lock()
	c.emulator.Resize(width, height)
	c.mutex.Unlock()
	_ = pty.Setsize(c.keyboard, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)})
}

func (c *console) wait() error {
	c.t.Helper()
	c.until("the end", func() bool { return len(c.done) > 0 })
	return <-c.done
}

// seeRestored checks the terminal's mode, and that each thing switched on was switched off.
func (c *console) seeRestored() {
	c.t.Helper()
	c.until("the terminal restored", func() bool {
		raw := string(c.raw)
		undone := func(do, undo string) bool { return strings.LastIndex(raw, undo) >= strings.LastIndex(raw, do) }
		return c.mode() == c.cooked && !c.emulator.CursorHidden() &&
			undone("\x1b[?7l", "\x1b[?7h") && undone(mouseOn, mouseOff) && undone("48;2;", "\x1b[0m")
	})
}

// finish ends the game with some keys, and checks that it left cleanly.
func (c *console) finish(keys string) {
	c.t.Helper()
	c.send(keys)
	if err := c.wait(); err != nil {
		c.t.Fatal(err)
	}
	c.seeRestored()
}

// BenchmarkTurnOnAPty is from a line being typed to the last byte of its frame being read.
func BenchmarkTurnOnAPty(b *testing.B) {
	keyboard, tty := openPty(b, 80, 24)
	done := make(chan error)
	go func() { done <- Run(newStillGame(), Config{In: tty, Out: tty}) }()
	buffer, sent := make([]byte, 1<<16), 0
	awaitPrompt := func() {
		length := 0
		for length < 2 || string(buffer[length-2:length]) != "> " {
			count, err := keyboard.Read(buffer[length:])
			if length += count; err != nil {
				b.Fatal(err)
			}
		}
		sent += length
	}
	awaitPrompt()
	for b.Loop() {
		_, _ = keyboard.WriteString("n\r")
		awaitPrompt()
	}
	b.ReportMetric(float64(sent)/float64(b.N), "bytes/turn")
	_, _ = keyboard.WriteString("\x03")
	<-done
}
