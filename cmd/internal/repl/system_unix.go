//go:build !windows

package repl

import (
	"cmp"
	"errors"
	"io"
	"os"
	"os/signal"
	"runtime"
	"strconv"
	"syscall"
	"time"

	"github.com/chzyer/readline"
	"golang.org/x/sys/unix"
)

// stopSignals end a session. SIGPIPE is among them so that a closed output still lets the game be saved.
func stopSignals() []os.Signal {
	return []os.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGPIPE}
}

func terminalSignals() []os.Signal {
	return []os.Signal{syscall.SIGWINCH, syscall.SIGTSTP, syscall.SIGCONT}
}

func meaningOf(received os.Signal) error {
	switch received {
	case syscall.SIGWINCH:
		return errResized
	case syscall.SIGTSTP:
		return errSuspended
	case syscall.SIGCONT:
		return errResumed
	}
	return errStopped
}

// isHangUp reports whether the other end of a terminal or a pipe has gone.
func isHangUp(err error) bool {
	return errors.Is(err, syscall.EIO) || errors.Is(err, syscall.EPIPE)
}

// underJobControl reports whether a shell made this process group, and so can continue it.
// The group that leads a session, as under `xterm -e` or `ssh -t`, has no one to.
func underJobControl() bool {
	session, err := unix.Getsid(0)
	return err == nil && session != syscall.Getpgrp()
}

// stop stops the process, or its whole group as the terminal itself does for Ctrl-Z, and returns when it goes on.
func stop(input *source, wholeJob bool) error {
	signal.Ignore(syscall.SIGTSTP)
	defer input.catch([]os.Signal{syscall.SIGTSTP})
	if wholeJob {
		_ = syscall.Kill(0, syscall.SIGTSTP)
	}
	// Go cannot give SIGTSTP its own effect back once it has been caught.
	if err := syscall.Kill(os.Getpid(), syscall.SIGSTOP); err != nil {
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

// keyboard is a terminal's input, and its mode.
type keyboard struct {
	descriptor int
	cooked     *readline.State
	reopened   *os.File
}

// reader opens the terminal afresh where Linux allows it, to wait on it through Go's poller, which would
// upset the shell if it were done to the descriptor that they share. After a plain read, Go takes
// the idle time for a long computation: it interrupts the next turn, and then stays awake for 10 ms.
func (k *keyboard) reader(in io.Reader) io.Reader {
	if runtime.GOOS != "linux" {
		return in
	}
	own, err := os.OpenFile("/proc/self/fd/"+strconv.Itoa(k.descriptor), os.O_RDONLY|syscall.O_NOCTTY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return in
	}
	k.reopened = own
	return own
}

func (k *keyboard) close() {
	if k.reopened != nil {
		// It was only read, so there is nothing to lose.
		_ = k.reopened.Close()
	}
}

// makeRaw remembers only the first mode that it finds: after `bg` it finds that of the shell's line editor.
func (k *keyboard) makeRaw() error {
	found, err := readline.MakeRaw(k.descriptor)
	k.cooked = cmp.Or(k.cooked, found)
	return err
}

// wantMouse has nothing to do: the escapes are enough.
func (*keyboard) wantMouse(bool) {}

func (k *keyboard) restore() { _ = readline.Restore(k.descriptor, k.cooked) }

func enableEscapes(io.Writer) bool { return true }

// resizePollDue is never, because a signal tells of each resize.
func resizePollDue() time.Time { return time.Time{} }
