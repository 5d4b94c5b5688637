package repl

import (
	"errors"
	"io"
	"os"
	"syscall"
	"time"

	"golang.org/x/sys/windows"
)

func stopSignals() []os.Signal { return []os.Signal{os.Interrupt, syscall.SIGTERM} }

func terminalSignals() []os.Signal { return nil }

func meaningOf(os.Signal) error { return errStopped }

// isHangUp reports whether the other end of a pipe has gone.
func isHangUp(err error) bool {
	return errors.Is(err, windows.ERROR_BROKEN_PIPE) || errors.Is(err, windows.ERROR_NO_DATA)
}

func underJobControl() bool { return false }

// stop is never reached, since Windows has no job control.
func stop(*source, bool) error { return nil }

// keyboard is a console's input, and its mode.
type keyboard struct {
	descriptor int
	cooked     consoleMode
	raw, mouse bool
}

// reader reads the console's own stream of characters. readline's reader works from key
// events: it takes Alt for held after Alt-Tab, and knows few keys and no mouse.
func (k *keyboard) reader(io.Reader) io.Reader {
	console := windows.Handle(k.descriptor)
	return &consoleReader{read: func(units []uint16) (int, error) {
		var count uint32
		err := windows.ReadConsole(console, &units[0], uint32(len(units)), &count, nil)
		return int(count), err
	}}
}

func (*keyboard) close() {}

func (k *keyboard) setMode(mode consoleMode) error {
	return windows.SetConsoleMode(windows.Handle(k.descriptor), uint32(mode))
}

func (k *keyboard) makeRaw() error {
	if !k.raw {
		if err := windows.GetConsoleMode(windows.Handle(k.descriptor), (*uint32)(&k.cooked)); err != nil {
			return err
		}
	}
	k.raw = true
	return k.setMode(k.cooked.raw(k.mouse))
}

func (k *keyboard) wantMouse(on bool) {
	if k.mouse = on; k.raw {
		_ = k.makeRaw()
	}
}

func (k *keyboard) restore() {
	k.raw = false
	_ = k.setMode(k.cooked)
}

// enableEscapes asks the console to obey ANSI escapes, and reports whether it will.
func enableEscapes(out io.Writer) bool {
	descriptor, found := terminalOf(out)
	var mode uint32
	if !found || windows.GetConsoleMode(windows.Handle(descriptor), &mode) != nil {
		return false
	}
	return windows.SetConsoleMode(windows.Handle(descriptor), mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}

// resizePollDue is when to look at the console's size, since no signal tells of a change.
func resizePollDue() time.Time { return time.Now().Add(250 * time.Millisecond) }
