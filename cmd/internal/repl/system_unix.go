//go:build !windows

package repl

import (
	"errors"
	"io"
	"os"
	"syscall"
	"time"
)

// stopSignals end a session. SIGPIPE is among them so that a closed output still lets the game be saved.
func stopSignals() []os.Signal {
	return []os.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGPIPE}
}

func terminalSignals() []os.Signal { return []os.Signal{syscall.SIGWINCH, syscall.SIGCONT} }

func meaningOf(received os.Signal) error {
	switch received {
	case syscall.SIGWINCH:
		return errResized
	case syscall.SIGCONT:
		return errResumed
	}
	return errStopped
}

// isHangUp reports whether the other end of a terminal or a pipe has gone.
func isHangUp(err error) bool {
	return errors.Is(err, syscall.EIO) || errors.Is(err, syscall.EPIPE)
}

// stopJob stops the process group, as the terminal itself does for Ctrl-Z, and
// returns when it goes on. A job with no shell to continue it is not stopped.
func stopJob(input *source) error {
	if err := syscall.Kill(0, syscall.SIGTSTP); err != nil {
		return err
	}
	// The stop may land on another thread a moment after Kill returns.
	for timeout := time.After(200 * time.Millisecond); ; {
		select {
		case <-timeout:
			return nil
		case received := <-input.signals:
			if meaning := meaningOf(received); meaning == errStopped {
				return meaning
			} else if meaning == errResumed {
				return nil
			}
		}
	}
}

func keyboardOf(in io.Reader) io.Reader { return in }

func enableEscapes(io.Writer) bool { return true }

// resizePollDue is never, because a signal tells of each resize.
func resizePollDue() time.Time { return time.Time{} }
