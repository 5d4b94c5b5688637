package session

import (
	"errors"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/nouns"
	"gloam/core/internal/parse"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/internal/vocabulary"
	"gloam/core/view"
)

// campaignVerb starts the id that the parser gives a campaign's own verb.
const campaignVerb = "verb:"

// commands knows which commands work just now, and reads and does one.
type commands struct {
	*sitting
	// author is nil without --dev.
	author *author
	// nameable is a buffer.
	nameable []parse.Noun
}

// grammar is compiled for the first line, so that it does not delay the first turn.
// The campaign's verbs come before the built-in ones, so that they win.
func (s *commands) grammar() *parse.Grammar {
	kept := &s.compiled
	if s.loaded != nil && s.author == nil {
		kept = &s.loaded.Grammar
	}
	if *kept == nil {
		*kept = s.grammarOf(s.vocabulary(), declaredVerbs(s.c, false, nil))
	}
	return *kept
}

// grammarOf falls back on the commands of the vocabulary's base.
func (s *commands) grammarOf(v *vocabulary.Vocabulary, own []parse.Verb) *parse.Grammar {
	var first, others []parse.Verb
	for _, c := range builtIn() {
		verb := parse.Verb{ID: c.id, Patterns: v.Patterns(c.id), Counts: c.has(counted), Strikes: c.has(strikes), Loose: c.has(loose), Hidden: c.has(loose), Fetches: c.has(fetches)}
		verb.Sifts = (c.id == "equip" || c.id == "unequip" || partOf[c.id] == "unequip") && s.siftsAll()
		verb.Strikes = verb.Strikes || c.id == "examine" && s.c != nil && s.c.Intents
		verb.Empties = c.id == "take" || partOf[c.id] == "take"
		if s.isNeedless(&c) {
			continue
		} else if c.has(protected) {
			first = append(first, verb)
		} else if !c.has(needDev) || s.c != nil && s.author != nil {
			others = append(others, verb)
		}
	}
	grammar, err := parse.NewGrammar(v.Vocabulary, slices.Concat(first, own, others, declaredVerbs(s.c, true, v.Verbs)))
	if err != nil {
		// Loading has checked a campaign's patterns, and a test the built-in ones.
		panic(err)
	}
	if v.Base != nil {
		grammar.Fallback = s.grammarOf(v.Base, nil)
	}
	return grammar
}

// declaredVerbs lists a campaign's own verbs, or else the standard ones, some with their former patterns.
func declaredVerbs(c *campaign.Campaign, standard bool, former map[string][]string) (verbs []parse.Verb) {
	if c == nil {
		return nil
	}
	for _, verb := range c.Verbs.All() {
		patterns, isFormer := former[verb.ID]
		if !isFormer {
			patterns = slices.Concat(verb.Words, verb.Patterns)
		}
		if len(patterns) > 0 && verb.Standard == standard {
			verbs = append(verbs, parse.Verb{ID: campaignVerb + verb.ID, Patterns: patterns, Hidden: verb.Hidden, Counts: len(verb.Patterns) == 0, Fetches: !standard})
		}
	}
	return verbs
}

// allows reports whether a verb is a command just now.
func (s *commands) allows(id string) bool {
	inRun := s.inRun()
	if own, isOwn := strings.CutPrefix(id, campaignVerb); isOwn {
		return inRun && s.game.Allows(s.c.Verbs.Get(own))
	}
	switch c := commandOf(id); {
	case !s.offers(c):
		return false
	case c.has(needCampaign) && s.c == nil, c.has(needRun) && !inRun:
		return false
	case c.has(needTraders):
		return s.mayTrade()
	case c.has(needFree):
		return s.state().Pause == "" && s.game.Level() != nil && !s.finished()
	}
	return true
}

// isNeedless reports whether a command is for something that the campaign has none of. Its words are then free for other uses.
func (s *commands) isNeedless(c *command) bool {
	if s.c == nil {
		return c.has(needTraps | needTraders | needSecrets | needChat)
	}
	return c.has(needTraps) && !s.c.Goods.Traps || c.has(needTraders) && !s.c.Goods.Traders ||
		c.has(needSecrets) && s.c.SecretKinds == nil || c.has(needChat) && s.c.OnTalk == nil
}

// offers reports whether a built-in command belongs in this campaign at all.
func (s *commands) offers(c *command) bool {
	switch {
	case c.has(needDev):
		return s.author != nil
	case s.isNeedless(c):
		return false
	case s.c == nil:
		return true
	case c.has(needSkills) && s.c.Party != campaign.FullParty && s.c.Walker == nil:
		return false
	case c.id == "daily" && (s.c.Daily == nil || s.daily != nil):
		return false
	case c.has(needWalker) && s.c.Party == campaign.NoParty, c.has(needParty) && s.c.Party != campaign.FullParty:
		return false
	case c.has(needScore) && (s.game == nil || !s.game.Story.Endings.Awards()), c.has(needTopics) && s.c.Outset.Topics == nil:
		return false
	case c.has(stock) && s.c.Verbs.Has(verbOf(c.id)) && !s.c.Verbs.Get(verbOf(c.id)).Standard:
		return false
	case c.has(needGrid) && !s.hasGrid():
		return false
	}
	return c.has(protected) || !slices.ContainsFunc(s.c.Without, func(named string) bool {
		return vocabulary.CommandID(named) == c.id || vocabulary.CommandID(named) == partOf[c.id]
	})
}

func (s *commands) scope() parse.Scope {
	return parse.Scope{Nouns: s.nounsToParse, Allowed: s.allows, Suits: s.suits, One: s.meansOne, Names: s.namesItem, Alone: s.isAlone()}
}

func (s *commands) nouns() []parse.Noun {
	if !s.inRun() {
		return nil
	}
	return nouns.All(s.game, s.vocabulary())
}

// nounsToParse uses one list again and again, since no reading of a line keeps it.
func (s *commands) nounsToParse() []parse.Noun {
	if !s.inRun() {
		return nil
	}
	s.nameable = nouns.Over(s.nameable, s.game, s.vocabulary())
	return s.nameable
}

// named returns the command with a trait that goes by a folded word, or nil.
func (s *commands) named(word string, with trait) *command {
	all := builtIn()
	for i := range all {
		if all[i].has(with) && s.vocabulary().GoesBy(all[i].id, word) {
			return &all[i]
		}
	}
	return nil
}

// readCommand plays the first command of a chain, and returns the rest.
func (s *commands) readCommand(line string) (rest string) {
	if rest, taken := (orderReader{s}).read(line); taken {
		return rest
	}
	command, rest, err := s.parseWithSkills(line)
	if err != nil {
		s.misread(line, err)
		return ""
	}
	s.perform(command)
	return rest
}

// cutName takes a whole name, in any case, off the front of a line.
func cutName(line, name string) (rest string, found bool) {
	front := line[:min(len(line), len(name))]
	rest = line[len(front):]
	return rest, strings.EqualFold(front, name) && (rest == "" || strings.ContainsAny(rest[:1], " .;,"))
}

func (s *commands) parse(line string) (command parse.Command, rest string, err error) {
	// A name is taken whole, even one that starts as a chain would: "save ...and then".
	verb, name, _ := strings.Cut(strings.TrimSpace(line), " ")
	if name != "" {
		if c := s.named(text.Fold(verb), takesName); c != nil && (c.has(protected) || s.c == nil || !s.c.Verbs.Has(c.id)) && s.allows(c.id) {
			return parse.Command{Verb: c.id, Count: 1, Text: name}, "", nil
		}
	}
	grammar := s.grammar()
	if s.game == nil || !s.playing() {
		return grammar.Next(line, s.scope(), &s.memory.Parser)
	}
	if failure := s.game.Guard(func() { command, rest, err = s.nextOfChain(line) }); failure != nil {
		err = failure
	}
	return command, rest, err
}

// peek is parse, but leaves what the parser remembers as it was.
func (s *commands) peek(line string) (parse.Command, string, error) {
	defer func(remembered parse.Memory) { s.memory.Parser = remembered }(s.memory.Parser)
	return s.parse(line)
}

// isCommand reports whether a line starts with a verb, allowed now or not.
func (s *commands) isCommand(line string) bool {
	if s.c == nil {
		return false
	}
	_, _, err := s.grammar().Next(line, parse.Probe(), &parse.Memory{})
	return !parse.IsUnknown(err)
}

// misread says why a line was not understood.
func (s *commands) misread(line string, err error) {
	if s.playing() && s.game.HasParty() && s.isKeySlip(line) {
		s.reply.refuse("keys_at_prompt")
		return
	}
	if better := s.betterReason(line, err); !better.IsZero() {
		s.reply.refuse(better.ID, better.Args...)
	} else if _, isQuestion := errors.AsType[*parse.Question](err); isQuestion {
		s.reply.lines.Add(view.Ordinary, tell.Why(err))
		s.reply.failed, s.reply.halted = true, true
	} else {
		s.fail(err)
	}
}

// isKeySlip reports whether a line is a run of key mode's keys for moving, or one that is no command.
func (s *commands) isKeySlip(line string) bool {
	folded := text.Fold(line)
	return strings.Trim(folded, strings.Join(s.vocabulary().MoveKeys, "")) == "" && (len(folded) > 3 || len(folded) == 1 && !s.isCommand(line))
}

// interrupts reports whether a command can be typed in place of the free text that is asked for.
// A name or a speech could be any word, so few can; a puzzle knows its own answer, so all can.
func (s *commands) interrupts(id string) bool {
	switch st := s.state(); {
	case id == "tick":
		return st.Display.Clock || st.TickAt != 0
	case st.Pause == view.AtPuzzle:
		return true
	}
	c := commandOf(id)
	return c != nil && c.has(neverAnswer|interruptsText)
}

func (s *commands) hasGrid() bool {
	return s.c.Boards.Any(func(board *campaign.Board) bool { return !board.IsRoom() })
}
