package session

import (
	"errors"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/nouns"
	"gloam/core/internal/parse"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
)

// next reads the first command of a line. One that is not understood gets a last reading: in a room for the commands that
// yield to all others, and on a grid for terrain and signs, which can be walked up to or examined.
func (s *commands) next(line string) (parse.Command, string, error) {
	memory := s.memory.Parser
	command, rest, err := s.nextAmongThings(line)
	if _, misread := errors.AsType[*parse.Error](err); !misread || !s.inRun() || s.game.Level() == nil {
		return command, rest, err
	}
	scope := s.scope()
	scope.Loose, scope.Allowed = true, func(id string) bool { return isLastResort(id) && s.allows(id) }
	if !s.game.Level().IsRoom() {
		scope = parse.Scope{
			Allowed: func(id string) bool { return (id == "go" || id == "examine") && s.allows(id) },
			Nouns:   func() []parse.Noun { return nouns.Landmarks(s.game, s.memory.LastSeen) },
		}
	}
	other, otherRest, otherErr := s.grammar().Next(line, scope, &memory)
	if otherErr == nil && len(other.Assumed) == 0 && !strings.HasPrefix(slot(other, "thing"), nouns.TrailRef) {
		s.memory.Parser = memory
		return other, otherRest, nil
	} else if otherErr != nil && unsuggested(otherErr).ID == "not_carried" && s.isParserGame() {
		// The floor was not the trouble.
		err = otherErr
	}
	return command, rest, err
}

// nextAmongThings reads the first command of a line. Only a line that makes no command is read again loosely, with the stock
// verbs, counts and first steps, so that these take nothing from a campaign's own verbs and skills.
func (s *commands) nextAmongThings(line string) (command parse.Command, rest string, err error) {
	memory, strict := s.memory.Parser, s.scope()
	strict.IsItemWord = s.isItemWord
	loosely := strict
	loosely.Loose, loosely.Allowed = true, func(id string) bool { return !isLastResort(id) && s.allows(id) }
	try := func(line string, scope parse.Scope) bool {
		s.memory.Parser = memory
		command, rest, err = s.grammar().Next(line, scope, &s.memory.Parser)
		_, misread := errors.AsType[*parse.Error](err)
		return !misread
	}
	free := s.inRun() && s.state().Pause == ""
	// Where there is something to leave, `exit` is no way to quit, and `get off` is not taking the officer.
	leaving, leaves := loosely, func(id string) bool { return id == "get_out" || id == "stand" }
	leaving.Allowed = func(id string) bool { return (leaves(id) || strings.HasPrefix(id, campaignVerb)) && s.allows(id) }
	if free && s.hasWayOut() && try(line, leaving) && leaves(command.Verb) {
		return command, rest, err
	}
	name, order, addressed := strings.Cut(line, ",")
	isOrder := func() bool {
		return addressed && try(s.words().Of("order_command", name, order), loosely) && command.Verb == "order"
	}
	// Somebody may go by the name of a built-in command, as a guard does.
	if addressed && free && s.isCalled(name) && try(line, strict) && !strings.HasPrefix(command.Verb, campaignVerb) && isOrder() {
		return command, rest, err
	}
	if try(line, strict) && !s.isOutdone(command.Verb) || !free && (!s.inRun() || s.game.Trade.Serving() == nil) {
		return command, rest, err
	}
	// A whole command that cannot be used just now keeps that reason, and so does a known word by itself. But
	// sleeping is more than resting, and looking north more than facing it.
	lone, understood := !strings.Contains(strings.TrimSpace(line), " "), err == nil
	known := !understood && (try(line, parse.Scope{Nouns: s.nouns}) && err == nil || lone && s.isCommand(line))
	switch {
	case known && !s.vocabulary().Begins(command.Word, "sleep", "gaze"), s.asSkillUse(line) != "" && !s.isCommand(line):
		try(line, strict)
	case isOrder():
	default:
		try(line, loosely)
		if addressed && parse.IsUnknown(err) && s.namesCreature(name) {
			err = &parse.Error{Message: tell.Of("nobody_called", text.Clean(strings.TrimSpace(name)))}
		}
	}
	return command, rest, err
}

// isCalled reports whether some words are the end of the name of a creature in sight.
func (s *commands) isCalled(words string) bool {
	return s.game.Level() != nil && slices.ContainsFunc(s.game.Level().Creatures(), func(e *state.Entity) bool {
		return s.game.Sight.Sees(e) && endsName(words, s.game.Noun(e).Name, s.game.Creature(e).Aliases)
	})
}

// namesCreature reports whether some words begin or end a name of any creature, here or not.
func (s *commands) namesCreature(words string) bool {
	return slices.ContainsFunc(s.c.Creatures.All(), func(def *campaign.Creature) bool {
		return endsName(words, def.Name, def.Aliases) || strings.HasPrefix(text.Fold(def.Name), text.Fold(words)+" ")
	})
}

func endsName(words, name string, aliases []string) bool {
	return slices.ContainsFunc(append([]string{name}, aliases...), func(name string) bool {
		return strings.HasSuffix(" "+text.Fold(name), " "+text.Fold(words))
	})
}

// isOutdone reports whether a verb takes lines that a loose reading does better: a standard one that lumps
// together what the stock verbs tell apart, or the author's `give`, which takes any text.
func (s *commands) isOutdone(id string) bool {
	verb, declared := strings.CutPrefix(id, campaignVerb)
	return id == "give" || declared && slices.Contains([]string{"climb", "caper", "say", "look_under"}, verb) && s.c.Verbs.Get(verb).Standard && !s.c.Verbs.Get(verb).Amended
}

// suits reports whether a command may come to anything with what a ref names.
func (s *commands) suits(id, ref string) bool {
	e, verb := s.game.Entity(state.ParseRef(ref)), verbOf(id)
	switch {
	case e == nil:
		return true
	case strings.HasPrefix(id, campaignVerb) || commandOf(id).has(stock):
		return !s.game.Verb(verb).Refuse || s.game.Heeds(e, verb) && s.game.Things.Suits(verb, e)
	case id == "doff":
		verb = partOf[id]
	}
	return s.game.Things.Suits(verb, e)
}

// meansOne reports whether a command that moves things takes one of a stack that is named in the singular. On a grid, where
// stacks are supplies, that needs "a". What is not counted, or reads the same for several, goes whole.
func (s *commands) meansOne(id, ref string, indefinite bool) bool {
	moves := func(id string) bool { return id == "take" || id == "drop" || id == "put" || id == "offer" }
	e := s.game.Entity(state.ParseRef(ref))
	if e == nil || !s.c.Has(campaign.SingularIsOne) || !moves(id) && !moves(partOf[id]) {
		return false
	}
	one, words := s.game.Noun(e).Times(1), s.words()
	return indefinite || s.game.Level().IsRoom() && words.Of("some", one) != text.Some(one.Name) && words.Of("the", one) != words.Of("the", one.Times(2))
}

func (s *commands) namesItem(word string) bool {
	return s.c.Has(campaign.ParserManners) && slices.ContainsFunc(s.c.Items.All(), func(def *campaign.Item) bool { return text.Fold(def.Name) == word })
}

// isItemWord reports whether a word is a whole word of the name of any of the campaign's items.
func (s *commands) isItemWord(word string) bool {
	return s.c != nil && slices.ContainsFunc(s.c.Items.All(), func(item *campaign.Item) bool {
		return slices.Contains(strings.Fields(text.Fold(item.Name)), word)
	})
}

// unsuggested is why a line was not understood, without the word that may have been meant.
func unsuggested(err error) tell.Message {
	why := tell.Why(err)
	if why.ID == "suggestion" {
		return why.Args[0].(tell.Message)
	}
	return why
}
