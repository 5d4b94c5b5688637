package story

import (
	"maps"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

func (s *Story) topicsOf(e *state.Entity) map[string]*campaign.Topic {
	switch e.Kind {
	case view.KindCreature:
		return s.w.Creature(e).Topics
	case view.KindItem:
		return s.w.Item(e).Topics
	}
	return nil
}

// raisable reports whether the player knows of a topic and may raise it, used up or not.
func (s *Story) raisable(e *state.Entity, id string, topic *campaign.Topic) bool {
	return (!topic.Secret || slices.Contains(s.w.State().Taught, id)) &&
		(topic.When == nil || state.Truthy(s.w.Hooks.AskAbout(world.About(e), topic.When)))
}

// Topics names what a creature could be asked about just now, or what could be looked up in an item.
func (s *Story) Topics(e *state.Entity) (names []string) {
	topics := s.topicsOf(e)
	for _, id := range slices.Sorted(maps.Keys(topics)) {
		if topic := topics[id]; !topic.Hidden && !slices.Contains(e.Discussed, id) && s.raisable(e, id, topic) {
			names = append(names, topic.Name)
		}
	}
	return names
}

// TopicIn is the key of the topic that some words raise, or "". One whose key is a creature's or an item's id goes by those names too.
func (s *Story) TopicIn(e *state.Entity, about string) string {
	own := func(id string, topic *campaign.Topic) []string {
		return append([]string{id, topic.Name}, topic.Words...)
	}
	borrowed := func(id string, _ *campaign.Topic) []string {
		if def := s.w.Campaign().Creatures.Get(id); def != nil {
			return append([]string{def.Name}, def.Aliases...)
		} else if def := s.w.Campaign().Items.Get(id); def != nil {
			return append([]string{def.Name}, def.Aliases...)
		}
		return nil
	}
	if id := s.longestPhrased(e, about, own); id != "" {
		return id
	}
	return s.longestPhrased(e, about, borrowed)
}

// longestPhrased is the topic that has the longest phrase among some words.
func (s *Story) longestPhrased(e *state.Entity, about string, phrases func(string, *campaign.Topic) []string) string {
	topics, asked := s.topicsOf(e), s.topicOf(about)
	best, bestFit := "", 0
	for _, id := range slices.Sorted(maps.Keys(topics)) {
		fit := 0
		for _, phrase := range phrases(id, topics[id]) {
			if phrase = s.topicOf(phrase); phrase != "" && strings.Contains(" "+asked+" ", " "+phrase+" ") {
				fit = max(fit, 2*len(phrase))
			}
		}
		// Of two that fit as well, one that is not used up comes first.
		if fit > 0 && !slices.Contains(e.Discussed, id) {
			fit++
		}
		if fit > bestFit && s.raisable(e, id, topics[id]) {
			best, bestFit = id, fit
		}
	}
	return best
}

// Raise answers the topic that some words name, and reports whether there is one.
func (s *Story) Raise(e *state.Entity, verb, about string) bool {
	w, topics, best := s.w, s.topicsOf(e), s.TopicIn(e, about)
	switch {
	case best == "":
		return false
	case slices.Contains(e.Discussed, best):
		w.Decline("topic_spent", w.Noun(e))
	case topics[best].Once:
		e.Discussed, w.Dirty = append(e.Discussed, best), true
	}
	w.ApplyAbout(world.About(e).With("verb", verb).With("text", about).With("topic", s.topicOf(about)), &topics[best].Outcome)
	return true
}

// Discuss is `ask` or `tell`. A topic comes before the creature's own answer, but for an answer to tell.
func (s *Story) Discuss(e *state.Entity, verb, about string) {
	w := s.w
	focus := world.About(e).With("text", about).With("topic", s.topicOf(about))
	switch near := w.Sight.Near(e, world.TalkingDistance); {
	case near && w.Answering(e, "", "tell") == verb && w.Answers(e, verb, focus), near && s.Raise(e, verb, about):
	case near && s.topicsOf(e) != nil && w.Answer(e, string(state.Ask)) == nil:
		w.Decline("topic_unknown", w.Noun(e))
	default:
		s.Ask(e, about)
	}
}

// Greet is `talk`, which lists the topics of a creature that has nothing else to say.
func (s *Story) Greet(e *state.Entity) {
	w := s.w
	if e.Creature != nil && s.topicsOf(e) != nil && w.Creature(e).Talk == nil && w.Answer(e, string(state.Talk)) == nil && w.Sight.Near(e, world.TalkingDistance) {
		w.Tell(view.Ordinary, "topics", w.Noun(e), s.Topics(e), false)
	} else {
		s.Talk(e)
	}
}

// Teach lets the player raise a secret topic.
func (s *Story) Teach(id string) {
	st, name := s.w.State(), s.w.Campaign().Outset.Topics[id]
	if name == "" {
		s.w.Fail("there is no topic %q", id)
	} else if !slices.Contains(st.Taught, id) {
		st.Taught = append(st.Taught, id)
		s.w.Tell(view.Learnt, "topic_learnt", name)
	}
}
