package repl

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"gloam/cmd/internal/screen"
	"gloam/cmd/internal/words"
	"gloam/core/view"
)

const (
	// escapeWait tells the Esc key from the start of an arrow's sequence.
	escapeWait = 40 * time.Millisecond
	// usualFrame is bytes enough for a whole small screen in true colour.
	usualFrame = 16 << 10
	mouseOn    = "\x1b[?1002h\x1b[?1006h"
	mouseOff   = "\x1b[?1006l\x1b[?1002l"
)

// stage is a terminal in raw mode, with a turn on it.
type stage struct {
	detailer
	config *Config
	input  *source
	screen *screen.Screen
	say    words.Say
	turn   view.Turn
	clock  stopwatch

	catching sync.WaitGroup
	keyboard keyboard
	// raw is true while the terminal is the game's.
	raw, mouse bool
	// frame is what the next write will send.
	frame []byte
	// afterReturn is true just after a carriage return, whose line feed is not a second Enter.
	afterReturn bool
	// escapeDue is when to stop waiting for the rest of a key.
	escapeDue time.Time
}

// onTerminal runs a loop on the stage, and restores the terminal however the loop ends.
func onTerminal(viewer Viewer, config *Config, loop func(*stage) error) error {
	s := &stage{config: config, say: words.From(viewer), frame: make([]byte, 0, usualFrame)}
	s.screen = screen.New(config.screenOptions(false), viewer.Sprite, s.say)
	s.viewer, s.wanted = viewer, s.screen.Detail
	s.keyboard.descriptor, _ = terminalOf(config.In)
	s.screen.Resize(config.size())
	s.input = newSource(s.keyboard.reader(config.In))
	defer s.keyboard.close()
	defer s.input.close()
	// A closed terminal may end the input first and hang up afterwards, which must not cut the saving short.
	defer signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	// Catching signals is slow, so the first frame is made meanwhile.
	s.catching.Go(func() { s.input.catch(append(stopSignals(), terminalSignals()...)) })
	defer s.catching.Wait()
	defer s.leave()
	s.frame = s.screen.Enter(s.frame)
	s.show(s.first())
	s.clock.since = time.Now()
	return outcome(loop(s))
}

// makeRaw waits for the signals to be caught, so that none can find the terminal raw and unguarded.
func (s *stage) makeRaw() error {
	s.catching.Wait()
	if err := s.keyboard.makeRaw(); err != nil {
		return fmt.Errorf("cannot read single keys from the terminal: %w", err)
	}
	s.raw = true
	return nil
}

// leave ignores errors: they mean that the terminal has gone, and there is nothing to restore.
func (s *stage) leave() {
	if !s.raw {
		return
	}
	s.trackMouse(false)
	s.frame = s.screen.Leave(s.frame)
	_ = s.flush()
	s.keyboard.restore()
	s.raw = false
}

func (s *stage) trackMouse(on bool) {
	if on == s.mouse {
		return
	}
	s.mouse = on
	if s.keyboard.wantMouse(on); on {
		s.frame = append(s.frame, mouseOn...)
	} else {
		s.frame = append(s.frame, mouseOff...)
	}
}

func (s *stage) show(turn view.Turn) {
	s.turn = s.complete(turn)
	s.screen.Show(s.turn)
}

// draw brings the terminal up to date in one write.
func (s *stage) draw(controls screen.Controls) error {
	s.frame = s.screen.Paint(s.frame, controls)
	if !s.raw {
		if err := s.makeRaw(); err != nil {
			return err
		}
	}
	return s.flush()
}

func (s *stage) flush() error {
	if len(s.frame) == 0 {
		return nil
	}
	_, err := s.config.Out.Write(s.frame)
	s.frame = s.frame[:0]
	return err
}

// refresh has everything drawn again, at the terminal's present size.
func (s *stage) refresh() {
	s.screen.Resize(s.config.size())
	s.turn = s.complete(s.turn)
	s.screen.Revise(s.turn)
}

// suspend hands the terminal to the shell until the job is continued. The clock stands still meanwhile.
func (s *stage) suspend(wholeJob bool) error {
	elapsed := s.clock.read()
	s.leave()
	if err := stop(s.input, wholeJob); err != nil {
		return err
	}
	s.clock.since = time.Now().Add(-elapsed)
	s.refresh()
	s.frame = s.screen.Enter(s.frame)
	return s.makeRaw()
}

// next returns the next key. It deals with the keys and signals that mean the same
// in every mode, and returns keyNone for them and when the deadline passes.
func (s *stage) next(deadline time.Time, meta bool) (press, error) {
	pressed, err := s.read(earliest(deadline, resizePollDue()), meta)
	switch {
	case errors.Is(err, errDeadline):
		if width, height := s.screen.Size(); !resizePollDue().IsZero() {
			if w, h := s.config.size(); w != width || h != height {
				s.refresh()
			}
		}
	case errors.Is(err, errResumed):
		// Something else stopped the process, and the shell may have changed the mode since.
		_ = s.keyboard.makeRaw()
		s.refresh()
	case errors.Is(err, errSuspended):
		return press{key: keyNone}, s.suspend(false)
	case errors.Is(err, errResized), err == nil && pressed.key == keyRedraw:
		s.refresh()
	case err != nil:
		return pressed, err
	case pressed.key == keyInterrupt:
		return pressed, errStopped
	case pressed.key == keySuspend:
		if underJobControl() {
			return press{key: keyNone}, s.suspend(true)
		}
	case pressed.key == keyPageUp:
		s.screen.TurnPage(-1)
	case pressed.key == keyPageDown:
		s.screen.TurnPage(1)
	default:
		return pressed, nil
	}
	return press{key: keyNone}, nil
}

func (s *stage) read(deadline time.Time, meta bool) (press, error) {
	if err := s.input.interruption(); err != nil {
		return press{}, err
	}
	for final := false; ; {
		if pressed, length := decode(s.input.pending, meta, final || s.input.err != nil); length > 0 {
			s.input.pending, s.escapeDue = s.input.pending[length:], time.Time{}
			afterReturn := s.afterReturn
			s.afterReturn = pressed.key == keyEnter
			if pressed.key == '\n' {
				if pressed.key = keyEnter; afterReturn {
					pressed.key = keyNone
				}
			}
			return pressed, nil
		}
		if len(s.input.pending) > 0 && s.escapeDue.IsZero() {
			s.escapeDue = time.Now().Add(escapeWait)
		}
		err := s.input.wait(earliest(deadline, s.escapeDue))
		final = errors.Is(err, errDeadline) && !s.escapeDue.IsZero() && !time.Now().Before(s.escapeDue)
		if err != nil && !final {
			return press{}, err
		}
	}
}
