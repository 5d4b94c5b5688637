// Package pilot runs the commands that take many turns: walks, fights, rests, and doing
// something to several things. It plays them an action at a time, as a careful player
// would, and reports what happened and why it stopped.
//
//	report := pilot.New(game, planner, play).Explore()
package pilot

import (
	"gloam/core/internal/route"
	"gloam/core/internal/rules"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Stop is how a command ended.
type Stop uint8

// The ways of ending. After the last two, the rest of the line is dropped.
const (
	// Done has done what was asked.
	Done Stop = iota
	// Interrupted has stopped early, for something new or for a question.
	Interrupted
	// Halted has met danger, given up, or come to the run's end.
	Halted
	// Refused could not begin, or one of its actions failed.
	Refused
)

// Report is what a command came to.
type Report struct {
	// Events is what the player should be told, with the routine left out or summed up.
	Events tell.Events
	Stop   Stop
	// Why is the id of the event that gives the pilot's own reason for stopping, if it had one.
	Why tell.ID
	// Err is the failure of the action Failed, which is not among the events.
	Err    error
	Failed state.Action
	// Explored is true if nothing is left to explore.
	Explored bool
	// Warned is the risk that it stopped for, if the player may go ahead.
	Warned Warning
}

// Pilot runs one command.
type Pilot struct {
	// MayWalk is false where a command must not turn into a walk to an event.
	MayWalk bool
	// Amounts has how many of a stack Handle is to take, by its ref.
	Amounts map[string]int
	// Warned is that of the command before.
	Warned Warning

	g       *rules.Game
	planner *route.Planner
	// watched is who was in the fight before the latest action.
	watched lookout
	play    func(state.Action) (state.Result, error)
	report  Report
	// replaced is true once a script has begun another run.
	replaced bool
	// rehearsed counts the things copied for rehearsals.
	rehearsed int
}

// New returns a pilot that plays each action with a function, whose result has all that came of it.
func New(g *rules.Game, planner *route.Planner, play func(state.Action) (state.Result, error)) *Pilot {
	return &Pilot{g: g, planner: planner, play: play}
}

func (p *Pilot) halted() bool { return p.report.Stop >= Halted }

// asked reports whether a question has opened.
func (p *Pilot) asked() bool { return p.g.State().Pause != "" }

// end records a way of ending, unless there is a worse one already.
func (p *Pilot) end(stop Stop) { p.report.Stop = max(p.report.Stop, stop) }

// because ends with a reason of the pilot's own.
func (p *Pilot) because(stop Stop, tone view.Tone, why tell.Message) {
	p.end(stop)
	p.report.Why = why.ID
	p.report.Events.Add(tone, why)
}

func (p *Pilot) refuse(id tell.ID, args ...any) Report {
	p.because(Refused, view.Refusal, tell.Message{ID: id, Args: args})
	return p.report
}

// giveUp halts after some steps, which is a refusal if there were none.
func (p *Pilot) giveUp(steps int, id tell.ID, args ...any) {
	if steps == 0 {
		p.refuse(id, args...)
	} else {
		p.because(Halted, view.Danger, tell.Message{ID: id, Args: args})
	}
}

// failed records an error, and reports whether there was one.
func (p *Pilot) failed(err error) bool {
	if err != nil {
		p.report.Stop, p.report.Err = Refused, err
	}
	return err != nil
}

// act plays an action, and reports whether it happened and its run is still in play.
func (p *Pilot) act(action state.Action) (state.Result, bool) {
	if p.warns(0, p.g.Backfire(action)) {
		return state.Result{}, false
	}
	p.watched = p.lookOut()
	result, err := p.play(action)
	// The lines under an ending's or a scene's heading are found by counting.
	if len(p.watched.foes) > 0 && result.Reply == 0 {
		result.Events = foldRounds(result.Events)
	}
	if p.report.Events = append(p.report.Events, result.Events...); p.failed(err) {
		p.report.Failed = action
		return state.Result{}, false
	}
	if result.NewRun {
		p.replaced = true
		p.end(Halted)
		return state.Result{}, false
	}
	p.tellVanished(p.watched)
	return result, true
}

// step is act, and halts at danger.
func (p *Pilot) step(action state.Action) (state.Result, bool) {
	result, done := p.act(action)
	if result.Danger || p.g.Over() {
		p.end(Halted)
	}
	return result, done
}

// Repeat plays an action some times, unless something stops it.
func (p *Pilot) Repeat(count int, action state.Action) Report {
	var progress headway
	for i := 0; i < count && !p.halted(); i++ {
		if i > 0 && p.asked() {
			p.end(Interrupted)
			break
		}
		if count > 1 && p.isFreeStep(action) && !progress.allows(p.g.State(), action.What) {
			p.giveUp(i, "going_in_circles")
			break
		}
		p.step(action)
	}
	return p.report
}

func isRoutine(event tell.Event) bool { return event.Routine }
