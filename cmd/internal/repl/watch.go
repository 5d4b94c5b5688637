package repl

import (
	"fmt"
	"math"
	"time"

	"gloam/cmd/internal/screen"
	"gloam/core/view"
)

// audience is someone watching a recording on a terminal.
type audience struct {
	*stage
	replay        Replay
	paused, ended bool
	// speed is a power of two.
	speed int
	// pause is how long the turn on show stays at normal speed.
	pause time.Duration
}

const slowest, fastest = -2, 6

func watch(replay Replay, s *stage) error {
	a := &audience{stage: s, replay: replay, pause: time.Second}
	for {
		if err := a.draw(a.controls()); err != nil {
			return err
		}
		var due time.Time
		if !a.paused && !a.ended {
			due = a.clock.since.Add(time.Duration(math.Ldexp(float64(a.pause), -a.speed)))
		}
		pressed, err := a.next(due, false)
		if err != nil {
			return err
		}
		switch pressed.key {
		case 'q', 'Q', keyEscape, keyEnd:
			return nil
		case ' ':
			if !a.screen.TurnPage(1) {
				a.paused = !a.paused
			}
		case 'n', keyRight:
			a.paused = true
			a.step()
		case '+', '=', keyUp:
			a.speed = min(a.speed+1, fastest)
		case '-', '_', keyDown:
			a.speed = max(a.speed-1, slowest)
		case keyNone:
			if !due.IsZero() && !time.Now().Before(due) {
				a.step()
			}
		}
	}
}

// step shows the next turn, at about the player's own pace but long enough to read.
func (a *audience) step() {
	turn, elapsed, more := a.replay.Step()
	if a.ended = !more; a.ended {
		return
	}
	const shortest, longest, perLetter = 150 * time.Millisecond, 3 * time.Second, 12 * time.Millisecond
	reading := shortest
	for _, text := range turn.Text {
		reading += time.Duration(len(text)) * perLetter
	}
	a.pause = min(max(min(elapsed, time.Second), reading), longest)
	if turn.Request != view.WholeMap {
		turn.Request = ""
	}
	a.show(turn)
	a.clock.lap()
}

func (a *audience) controls() screen.Controls {
	controls := screen.Controls{
		Badge: a.say("bar_replay"),
		Help:  a.say("bar_replay_help", a.turn.Turn, fmt.Sprint(math.Ldexp(1, a.speed))),
	}
	if a.ended {
		controls.Badge, controls.Help = a.say("bar_ended"), a.say("bar_ended_help", a.turn.Turn)
	} else if a.paused {
		controls.Badge = a.say("bar_paused")
	}
	return controls
}
