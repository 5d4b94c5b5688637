package session

import (
	"errors"
	"time"

	"gloam/core/internal/state"
	"gloam/core/view"
)

// timeLeft is how much more the play clock can count.
func (s *sitting) timeLeft() time.Duration {
	return max(time.Duration(max(state.MaxElapsed-s.state().Elapsed, 0))*time.Millisecond-s.idle, 0)
}

// passTime counts the time that a player took over an input.
func (s *sitting) passTime(elapsed time.Duration) {
	s.unmeasured = elapsed <= 0 || s.unmeasured && s.idle.Milliseconds() > 0
	if s.inRun() && s.game.ClockRunning() {
		s.idle += min(max(elapsed, 0), s.timeLeft())
	}
}

// tick passes play time, and journals it.
func (s *sitting) tick(more time.Duration) {
	switch {
	case !s.inRun() || !s.game.ClockRunning():
	case more > s.timeLeft():
		s.reply.refuse("clock_at_limit")
	default:
		s.idle, s.unmeasured = s.idle+more, s.unmeasured || more > 0
		s.act(state.Action{Do: state.Tick})
	}
}

// keepClock journals the time since the last action, where the player can see it.
func (s *sitting) keepClock() {
	if s.playing() && s.state().Display.Clock && s.idle.Milliseconds() > 0 {
		s.tick(0)
		s.run.EndLine()
	}
	s.idle = 0
}

// clearTimer follows a failed action. An on_tick that is due would be part of every
// later action too, so it is played alone, and dropped if it is what fails.
func (s *sitting) clearTimer(failed state.Action, err error) {
	failure, _ := errors.AsType[*state.Failure](err)
	if failure == nil || !failure.Dirty || !s.game.ClockRunning() || !s.state().TickDue(s.idle.Milliseconds()) {
		return
	}
	if failed.Do != state.Tick {
		if _, err := s.commit(state.Action{Do: state.Tick}); err == nil {
			return
		}
	}
	if _, err := s.commit(state.Action{Do: state.Tick, What: state.DropTimer}); err == nil {
		s.reply.tell(view.Hint, "timer_dropped")
	}
}
