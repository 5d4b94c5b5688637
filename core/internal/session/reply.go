package session

import (
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// reply gathers the answer to one input.
type reply struct {
	// looked is true once the player has asked to be told everything.
	looked bool
	// typed is the input, for a transcript.
	typed   string
	lines   tell.Events
	failed  bool
	page    bool
	round   *view.Round
	request view.Request
	// fault is a script's error.
	fault error
	// halted is true once something has stopped the rest of the line.
	halted   bool
	explored bool
	// entered is true if the latest action said the open question's text itself.
	entered bool
	// titleAt counts the lines that answer a choice, ahead of the next scene's heading.
	titleAt int
	// scripted is true once the campaign has put a command in the player's mouth.
	scripted bool
}

func (r *reply) tell(tone view.Tone, id tell.ID, args ...any) { r.lines.Tell(tone, id, args...) }

// say adds words that are already written.
func (r *reply) say(tone view.Tone, text string) { r.lines.Say(tone, text) }

// refuse fails the line, and drops the rest of it.
func (r *reply) refuse(id tell.ID, args ...any) { r.refuseWith(tell.Message{ID: id, Args: args}) }

func (r *reply) refuseWith(reason tell.Message) {
	r.lines.Add(view.Refusal, reason)
	r.failed, r.halted = true, true
}

// add tells an action's result.
func (r *reply) add(result state.Result) {
	if result.Reply > 0 || result.Moved {
		r.titleAt = len(r.lines) + result.Reply
	}
	r.lines = append(r.lines, result.Events...)
	if r.entered = result.Entered; result.Round != nil {
		r.round = result.Round
	}
}

// showPage gives a page the whole screen.
func (r *reply) showPage(page tell.Events) { r.lines, r.page = append(r.lines, page...), true }
