package world

import (
	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
	"gloam/core/internal/weave"
)

// First does an obvious step on the way to what the player asked for, and says so. A refusal of the step refuses
// the whole action. A rule or an answer may do something else instead, so the caller must look at what came of it.
func (w *World) First(step state.Action) { w.outside.First(step) }

// SetOut readies the world for a party that has its kit.
func (w *World) SetOut() { w.outside.SetOut() }

// Answering picks the verb by which a thing is asked: the first of some related ones that it has an answer to, or else
// the plain one. An answer to a verb of the campaign's own expects that verb's slots, so it is left to that verb.
func (w *World) Answering(e *state.Entity, plain string, related ...string) string {
	for _, verb := range related {
		if own := w.defs.Verbs.Get(verb); w.Answer(e, verb) != nil && (own == nil || own.Standard) {
			return verb
		}
	}
	return plain
}

// MoveOn counts one telling of a description that varies, which is then shown outside the action.
func (h Hooks) MoveOn(focus Focus, description campaign.Text) {
	if weave.Varies(description.Plain) {
		h.TextAbout(focus, description)
	}
}
