package session

import (
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/parse"
)

// The prefixes of what the parser hands back, besides state.Ref and travel.WayRef.
const (
	campaignVerb = "verb:"
	skillRef     = "skill:"
	tileRef      = "tile:"
	roomRef      = "room:"
)

func (c *command) verb() parse.Verb {
	return parse.Verb{ID: c.id, Patterns: c.patterns, Counts: c.counts, Strikes: c.id == "attack" || c.id == "use"}
}

// newGrammar puts the campaign's verbs before the built-in ones, so that they win.
func newGrammar(c *campaign.Campaign, dev bool) (*parse.Grammar, error) {
	var builtIn []parse.Verb
	for _, command := range commands() {
		if dev || command.needs&needDev == 0 {
			builtIn = append(builtIn, command.verb())
		}
	}
	first := len(protected())
	return parse.NewGrammar(parse.StandardVocabulary(), slices.Concat(builtIn[:first], declaredVerbs(c, false), builtIn[first:], declaredVerbs(c, true)))
}

// declaredVerbs lists a campaign's own verbs, or else the standard ones.
func declaredVerbs(c *campaign.Campaign, standard bool) (verbs []parse.Verb) {
	if c == nil {
		return nil
	}
	for _, verb := range c.Verbs.All() {
		if patterns := slices.Concat(verb.Words, verb.Patterns); len(patterns) > 0 && verb.Standard == standard {
			verbs = append(verbs, parse.Verb{ID: campaignVerb + verb.ID, Patterns: patterns, Hidden: verb.Hidden, Counts: len(verb.Patterns) == 0})
		}
	}
	return verbs
}

func (s *Session) vocabulary() *parse.Vocabulary { return parse.StandardVocabulary() }

// grammar is compiled for the first line, so that it does not delay the first turn.
func (s *Session) grammar() *parse.Grammar {
	if s.compiled == nil {
		var err error
		if s.compiled, err = newGrammar(s.c, s.c != nil && s.config.Start.Dev); err != nil {
			// The lint has checked a campaign's patterns, and a test the built-in ones.
			panic(err)
		}
	}
	return s.compiled
}

// allows reports whether a verb is a command just now.
func (s *Session) allows(id string) bool {
	inRun := s.menu == nil && s.playing()
	if own, isOwn := strings.CutPrefix(id, campaignVerb); isOwn {
		return inRun && s.game.Allows(s.c.Verbs.Get(own))
	}
	builtIn := commandOf(id)
	switch needs := builtIn.needs; {
	case !s.offers(builtIn):
		return false
	case needs&needCampaign != 0 && s.c == nil, needs&needRun != 0 && !inRun:
		return false
	case needs&needFree != 0:
		return s.state().Pause == "" && s.game.Level() != nil && !s.finished()
	}
	return true
}

// offers reports whether a built-in command belongs in this campaign at all.
func (s *Session) offers(c *command) bool {
	switch {
	case c.needs&needDev != 0:
		return s.config.Start.Dev
	case s.c == nil:
		return true
	case c.needs&needWalker != 0 && s.c.Party == campaign.NoParty, c.needs&needParty != 0 && s.c.Party != campaign.FullParty:
		return false
	case c.needs&needGrid != 0 && !slices.ContainsFunc(s.c.Boards.All(), func(board *campaign.Board) bool { return !board.IsRoom() }):
		return false
	}
	return !slices.Contains(s.c.Without, c.id) || isProtected(c.id)
}

// CommandIDs lists the built-in commands, as `without` and `on` name them.
func CommandIDs() (ids []string) {
	for _, builtIn := range commands() {
		ids = append(ids, builtIn.id)
	}
	return ids
}

func (s *Session) scope() parse.Scope { return parse.Scope{Nouns: s.nouns, Allowed: s.allows} }

// Complete lists the lines that a line could be the start of.
func (s *Session) Complete(line string) (lines []string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	before := s.reply
	defer func() { s.reply = before }()
	offer := func(candidate string) {
		if len(candidate) > len(line) && strings.EqualFold(candidate[:len(line)], line) {
			lines = append(lines, line+candidate[len(line):])
		}
	}
	for _, choice := range s.choices() {
		offer(choice.ID)
	}
	switch verb, _, spaced := strings.Cut(strings.ToLower(line), " "); {
	case spaced && s.slot != nil && (verb == "load" || verb == "save" || verb == "delete" || verb == "restore"):
		saves, _ := s.slot.Saves()
		for _, save := range saves {
			offer(verb + " " + save.Name)
		}
	case spaced && verb == "help":
		for _, topic := range s.topics() {
			offer("help " + topic.name)
		}
	case s.playing():
		s.guard(func() { lines = append(lines, s.grammar().Complete(line, s.scope())...) })
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}
