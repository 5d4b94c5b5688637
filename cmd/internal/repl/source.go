package repl

import (
	"errors"
	"io"
	"os"
	"os/signal"
	"slices"
	"time"
)

// source is the one reader of the input. Waiting on it can be cut short by a
// signal or a deadline, and no byte is lost when it is.
type source struct {
	// pending is what has been read and not yet used.
	pending []byte
	// err is why the input ended. It counts once pending is used up.
	err    error
	in     io.Reader
	buffer []byte
	// reading is true while a read is under way, whose result comes through chunks.
	reading bool
	chunks  chan chunk
	signals chan os.Signal
	timer   *time.Timer
}

type chunk struct {
	data []byte
	err  error
}

// These end a wait without ending the input.
var (
	errDeadline  = errors.New("deadline")
	errResized   = errors.New("resized")
	errSuspended = errors.New("suspended")
	errResumed   = errors.New("resumed")
)

func newSource(in io.Reader) *source {
	s := &source{in: in, buffer: make([]byte, 16<<10), chunks: make(chan chunk, 1), signals: make(chan os.Signal, 16), timer: time.NewTimer(time.Hour)}
	s.timer.Stop()
	return s
}

// catch makes some signals end a wait, until close.
func (s *source) catch(signals []os.Signal) { signal.Notify(s.signals, signals...) }

// beginRead reads once, on a goroutine. If it went on to block in another read, the goroutine that
// it woke would have to wait for a second thread.
func (s *source) beginRead() {
	if s.reading {
		return
	}
	s.reading = true
	go func() {
		count, err := s.in.Read(s.buffer)
		s.chunks <- chunk{slices.Clone(s.buffer[:count]), err}
	}()
}

func (s *source) close() { signal.Stop(s.signals) }

// wait adds to pending, or says why it did not. A zero deadline never passes.
func (s *source) wait(deadline time.Time) error {
	if s.err != nil {
		return s.err
	}
	s.beginRead()
	var due <-chan time.Time
	if !deadline.IsZero() {
		s.timer.Reset(time.Until(deadline))
		defer s.timer.Stop()
		due = s.timer.C
	}
	select {
	case next := <-s.chunks:
		if len(s.pending) > 0 {
			next.data = append(s.pending, next.data...)
		}
		s.pending, s.err, s.reading = next.data, next.err, false
		return nil
	case received := <-s.signals:
		return meaningOf(received)
	case <-due:
		return errDeadline
	}
}

// interruption returns what a signal that has already arrived means, or nil.
func (s *source) interruption() error {
	select {
	case received := <-s.signals:
		return meaningOf(received)
	default:
		return nil
	}
}

// earliest returns the first of some times, of which the zero ones don't count.
func earliest(times ...time.Time) time.Time {
	var first time.Time
	for _, t := range times {
		if !t.IsZero() && (first.IsZero() || t.Before(first)) {
			first = t
		}
	}
	return first
}
