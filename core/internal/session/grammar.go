package session

import (
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/parse"
	"gloam/core/internal/rules"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// The prefixes of what the parser hands back, besides rules.Ref and rules.WayRef.
const (
	campaignVerb = "verb:"
	skillRef     = "skill:"
	tileRef      = "tile:"
	roomRef      = "room:"
)

func (c *command) verb() parse.Verb {
	return parse.Verb{ID: c.id, Patterns: c.patterns, Counts: c.counts}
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
	return parse.NewGrammar(slices.Concat(builtIn[:first], declaredVerbs(c, false), builtIn[first:], declaredVerbs(c, true)))
}

// declaredVerbs lists a campaign's own verbs, or else the standard ones.
func declaredVerbs(c *campaign.Campaign, standard bool) (verbs []parse.Verb) {
	if c == nil {
		return nil
	}
	for _, verb := range c.Verbs.All {
		if patterns := slices.Concat(verb.Words, verb.Patterns); len(patterns) > 0 && verb.Standard == standard {
			verbs = append(verbs, parse.Verb{ID: campaignVerb + verb.ID, Patterns: patterns, Hidden: verb.Hidden, Counts: len(verb.Patterns) == 0})
		}
	}
	return verbs
}

func titleGrammar() *parse.Grammar {
	// The built-in patterns are fixed, and a test compiles them.
	grammar, _ := newGrammar(nil, false)
	return grammar
}

// allows reports whether a verb is a command just now.
func (s *Session) allows(id string) bool {
	inRun := s.menu == nil && s.playing()
	if own, isOwn := strings.CutPrefix(id, campaignVerb); isOwn {
		return inRun && s.game.Allows(s.c.Verbs.Get(own))
	}
	builtIn := commandByID[id]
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
	case c.needs&needGrid != 0 && !slices.ContainsFunc(s.c.Boards.All, func(board *campaign.Board) bool { return !board.IsRoom() }):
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

// nouns lists everything that the player can name.
func (s *Session) nouns() (nouns []parse.Noun) {
	if s.menu != nil || !s.playing() {
		return nil
	}
	g, st := s.game, s.state()
	addWithContents := func(outer *state.Entity, kinds parse.Kind, distance int) {
		rules.Walk([]*state.Entity{outer}, false, func(e *state.Entity) {
			noun := s.noun(e, kinds, distance)
			if e != outer && kinds == parse.Held {
				noun.Kinds, noun.Fixed = parse.Held|parse.Item, true
			}
			nouns = append(nouns, noun)
		})
	}
	for _, e := range st.Inventory {
		addWithContents(e, parse.Held, 0)
	}
	nouns = append(nouns, s.partyNouns()...)
	l := g.Level()
	if l == nil {
		return nouns
	}
	for _, e := range l.Entities {
		kinds := parse.Feature
		switch e.Kind {
		case view.KindItem:
			kinds = parse.Item
		case view.KindCreature:
			kinds = parse.Creature
		}
		if distance := l.Gap(st.Pos, e) + 1; g.Sees(e) {
			addWithContents(e, kinds|parse.Place, distance)
		} else if g.Knows(e) && st.Display.Map {
			remembered := s.noun(e, kinds|parse.Place, distance)
			remembered.Fixed = true
			nouns = append(nouns, remembered)
		}
	}
	return append(nouns, s.placeNouns()...)
}

func (s *Session) noun(e *state.Entity, kinds parse.Kind, distance int) parse.Noun {
	noun := parse.Noun{Ref: rules.Ref(e.ID), Name: s.game.Name(e), Kinds: kinds, Distance: distance, Fixed: e.Kind != view.KindItem}
	switch e.Kind {
	case view.KindItem:
		def := s.c.Items.Get(e.Def)
		noun.Aliases, noun.Fixed = slices.Clip(def.Aliases), kinds != parse.Held && (def.Fixed || def.Type == "food" && !s.game.Wants(e))
		// Of two alike, the spare one is meant.
		noun.Distance += min(e.Holder, 1)
	case view.KindCreature:
		noun.Aliases = slices.Clip(s.c.Creatures.Get(e.Def).Aliases)
	}
	if kinds == parse.Held || e.Name == "" {
		noun.ID = e.Def
	}
	return noun
}

func (s *Session) partyNouns() (nouns []parse.Noun) {
	party := s.state().Party
	for i, m := range party {
		noun := parse.Noun{Ref: rules.Ref(m.ID), Name: m.Name, Aliases: []string{m.Tag}, Kinds: parse.Member, Fixed: true}
		if s.c.Party == campaign.SoloParty {
			noun.Name = "your own self"
		}
		if i == 0 {
			noun.Aliases = append(noun.Aliases, "me", "myself", "self", "leader")
		}
		nouns = append(nouns, noun)
	}
	for _, skill := range s.skillOptions(party...) {
		nouns = append(nouns, parse.Noun{Ref: skillRef + skill.ID, Name: skill.Label, ID: skill.ID, Kinds: parse.Skill, Fixed: true})
	}
	return nouns
}

// placeNouns lists the known gates, or the rooms that have been visited.
func (s *Session) placeNouns() (nouns []parse.Noun) {
	if s.game.Level().IsRoom() {
		for _, board := range s.c.Boards.All {
			if board.IsRoom() && s.game.Visited(board.ID) {
				nouns = append(nouns, parse.Noun{Ref: roomRef + board.ID, Name: board.Name, Kinds: parse.Place, Fixed: true})
			}
		}
		for i, way := range s.game.Level().Def.Ways {
			if way.Name != "" {
				nouns = append(nouns, parse.Noun{Ref: rules.WayRef + strconv.Itoa(i), Name: way.Name, Aliases: way.Aliases, Kinds: parse.Place | parse.Feature, Fixed: true})
			}
		}
		return nouns
	}
	for _, tile := range s.presenter.TerrainInSight() {
		nouns = append(nouns, parse.Noun{Ref: tileRef + tile.ID, Name: tile.Name, Kinds: parse.Terrain, Fixed: true})
	}
	gates := s.presenter.Gates()
	onward := slices.DeleteFunc(slices.Clone(gates), func(gate view.Thing) bool { return gate.Visited })
	for _, gate := range gates {
		noun := parse.Noun{Ref: gate.Ref, Name: gate.Name, Kinds: parse.Place | parse.Feature, Distance: gate.Distance, Fixed: true}
		// A bare "gate" is the one that leads on, if there is just one.
		if len(onward) == 1 && !gate.Visited || len(gates) == 1 {
			noun.Aliases = append(noun.Aliases, "gate", "exit", "way on")
		}
		nouns = append(nouns, noun)
	}
	return nouns
}

func (s *Session) entityOf(ref string) *state.Entity {
	e, _ := s.game.Find(rules.ParseRef(ref)).(*state.Entity)
	return e
}

func (s *Session) memberOf(ref string) *state.Member {
	m, _ := s.game.Find(rules.ParseRef(ref)).(*state.Member)
	return m
}

// slot is the first noun in a command's slot, or "".
func slot(c parse.Command, name string) string {
	if refs := c.Nouns[name]; len(refs) > 0 {
		return refs[0]
	}
	return ""
}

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
		s.guard(func() { lines = append(lines, s.grammar.Complete(line, s.scope())...) })
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}
