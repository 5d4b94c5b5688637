package repl

import (
	"errors"
	"io"
	"os"
	"syscall"
	"time"

	"github.com/chzyer/readline"
	"golang.org/x/sys/windows"
)

func stopSignals() []os.Signal { return []os.Signal{os.Interrupt, syscall.SIGTERM} }

func terminalSignals() []os.Signal { return nil }

func meaningOf(os.Signal) error { return errStopped }

// isHangUp reports whether the other end of a pipe has gone.
func isHangUp(err error) bool {
	return errors.Is(err, windows.ERROR_BROKEN_PIPE) || errors.Is(err, windows.ERROR_NO_DATA)
}

// stopJob does nothing: Windows has no job control.
func stopJob(*source) error { return nil }

// keyboardOf returns readline's reader for the console, which turns the arrows into control characters.
func keyboardOf(in io.Reader) io.Reader {
	if in == os.Stdin {
		return readline.Stdin
	}
	return in
}

// enableEscapes asks the console to obey ANSI escapes, and reports whether it will.
func enableEscapes(out io.Writer) bool {
	descriptor, found := terminalOf(out)
	var mode uint32
	if !found || windows.GetConsoleMode(windows.Handle(descriptor), &mode) != nil {
		return false
	}
	return windows.SetConsoleMode(windows.Handle(descriptor), mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}

// resizePollDue is when to look at the console's size, since no signal tells of a change.
func resizePollDue() time.Time { return time.Now().Add(250 * time.Millisecond) }
