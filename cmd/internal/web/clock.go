package web

import (
	"time"

	"gloam/cmd/internal/tick"
	"gloam/core/view"
)

// stopwatch measures time that can be paused. At first it is.
type stopwatch struct {
	banked time.Duration
	// since is zero while paused.
	since time.Time
}

func (w *stopwatch) read() time.Duration {
	if w.since.IsZero() {
		return w.banked
	}
	return w.banked + time.Since(w.since)
}

func (w *stopwatch) reset(banked time.Duration, running bool) {
	*w = stopwatch{banked: banked}
	if running {
		w.since = time.Now()
	}
}

// lap returns the time so far, and counts from zero again.
func (w *stopwatch) lap() time.Duration {
	elapsed := w.read()
	if w.reset(0, !w.since.IsZero()); !w.since.IsZero() {
		// A coarse clock may not have moved, and 0 would mean that there is none.
		return max(elapsed, 1)
	}
	return elapsed
}

// watch counts tabs in and out. Without any the clock stands still, so that
// closing the window costs no time.
func (t *table) watch(more int) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.watchers += more
	t.clock.reset(t.clock.read(), t.watchers > 0)
	t.scheduleTick()
}

// scheduleTick sends a turn's tick from here, since each tab would send one of its own.
func (t *table) scheduleTick() {
	if t.timer != nil {
		t.timer.Stop()
		t.timer = nil
	}
	if t.state.Turn.TickAfter == 0 || t.watchers == 0 || t.state.Closed {
		return
	}
	var timer *time.Timer
	timer = time.AfterFunc(time.Duration(t.state.Turn.TickAfter)*time.Millisecond-t.clock.read(), func() {
		t.mutex.Lock()
		defer t.mutex.Unlock()
		if t.timer == timer {
			t.showTick(t.tick())
		}
	})
	t.timer = timer
}

func (t *table) tick() view.Turn { return t.game.Do(tick.Of(t.clock.lap())) }

// showTick leaves what is being read in place, if the tick has nothing to say.
func (t *table) showTick(turn view.Turn) {
	if !tick.KeepReading(&turn, &t.state.Turn) {
		t.record("", turn)
		return
	}
	t.state.Turn, t.state.Images = turn, imagesOf(&turn)
	t.publish()
}

// settleClock gives a running clock the time since the last input, before its run is left.
func (t *table) settleClock() {
	if clock := t.state.Turn.Clock; clock != nil && clock.Running {
		t.tick()
	}
	t.clock.lap()
}
