package story

import (
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// Talk is `talk to THING`.
func (s *Story) Talk(e *state.Entity) {
	w := s.w
	if w.Answers(e, string(state.Talk), world.About(e)) {
		return
	}
	switch def := w.Creature(e); {
	case e.Kind != view.KindCreature:
		w.Decline("cannot_talk", w.Noun(e))
	case !w.Sight.Near(e, world.TalkingDistance):
		w.Decline("too_far_to_talk", w.Noun(e))
	case def.Talk != nil && (!e.Hostile || def.Hostile != nil):
		e.Visited, w.Result.Novel = true, true
		exits := len(w.Exits)
		if w.ApplyAbout(world.About(e), def.Talk); def.Trades() && len(w.Exits) == exits && !e.Hostile && !e.Removed {
			w.Exits = append(w.Exits, world.Exit{Step: campaign.Counter, Focus: world.About(e)})
		}
	case !def.Greet.Empty() && !e.Hostile:
		w.Say(view.Ordinary, w.Hooks.TextAbout(world.About(e), def.Greet))
	case def.On[string(state.Ask)] != nil:
		w.Decline("only_answers", w.Noun(e))
	default:
		w.Decline("will_not_talk", w.Noun(e))
	}
}

// Ask is `ask THING about TEXT`. Without an answer to that, it is talk.
func (s *Story) Ask(e *state.Entity, about string) {
	focus := world.About(e).With("text", about).With("topic", s.topicOf(about))
	if !s.w.Sight.Near(e, world.TalkingDistance) || !s.w.Answers(e, string(state.Ask), focus) {
		s.Talk(e)
	}
}

// topicOf is what was asked about, without case, articles or punctuation.
func (s *Story) topicOf(asked string) string {
	articles := strings.Fields(s.w.Words(tell.Of("topic_articles")))
	words := slices.DeleteFunc(strings.Split(text.Slug(asked), "_"), func(word string) bool { return slices.Contains(articles, word) })
	return strings.Join(words, " ")
}
