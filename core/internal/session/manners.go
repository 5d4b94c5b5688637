package session

import (
	"slices"
	"strings"
	"unicode"

	"gloam/core/internal/campaign"
	"gloam/core/internal/parse"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

func isLastResort(id string) bool { return commandOf(id) != nil && commandOf(id).has(lastResort) }

// isAlone reports whether the player should hear nothing of a party.
func (s *commands) isAlone() bool {
	return s.c != nil && s.c.Party == campaign.SoloParty && s.c.Has(campaign.TrueReasons)
}

// hasWayOut reports whether the party is in or on something, or in a room whose way out is called that.
func (s *commands) hasWayOut() bool {
	l := s.game.Level()
	return s.game.Places.Seat() != nil || l != nil && l.Def.Links["out"] != nil && s.c.Has(campaign.PlainHandling)
}

// betterReason says why a line was not understood where the game knows more than the parser, and is otherwise zero.
func (s *commands) betterReason(line string, err error) tell.Message {
	if !s.inRun() || s.game.Level() == nil {
		return tell.Message{}
	}
	switch why := unsuggested(err); {
	case !s.game.Level().IsRoom():
		if why.ID == "no_place_called" && s.c.Has(campaign.Exploring) && s.allows("explore") {
			return s.whyNotFound(why.Args[0].(string))
		}
	case why.ID == "none_in_sight" && s.state().Dark:
		return tell.Of("too_dark")
	case !s.isParserGame():
	case why.ID == "none_in_sight" && s.isBackdrop(why.Args[0].(string)):
		return tell.Of("only_backdrop", why.Args[0].(string))
	case why.ID == "command_not_now" && s.isNeverAllowed(line):
		return tell.Of("command_never", why.Args[0].(string))
	}
	return tell.Message{}
}

// whyNotFound says why the party cannot go to a place that the campaign has, and is zero for any other words.
func (s *commands) whyNotFound(words string) tell.Message {
	l := s.game.Level()
	for _, gate := range l.Gates {
		if way := l.Def.Way(gate.To); way != nil && gate.Seen && !s.state().Display.Map && endsName(words, way.Name, nil) {
			return tell.Of("way_on_unmapped", !s.c.Goal.Empty())
		}
	}
	if s.namesFixture(words) {
		return tell.Of("place_not_found", words)
	}
	return tell.Message{}
}

// namesFixture reports whether some words end the name of any event or sign, here or not.
func (s *commands) namesFixture(words string) bool {
	return slices.ContainsFunc(s.c.Events.All(), func(def *campaign.Event) bool { return !def.Hidden && endsName(words, def.Name, nil) }) ||
		slices.ContainsFunc(s.c.Tiles.All(), func(def *campaign.Tile) bool { return def.Sign != nil && endsName(words, def.Sign.Name, nil) })
}

// isBackdrop reports whether some words are the floor, or are in the room's text and name nothing in the game.
func (s *commands) isBackdrop(named string) bool {
	wordsOf := func(prose string) []string {
		return strings.FieldsFunc(text.Fold(prose), func(r rune) bool { return !unicode.IsLetter(r) })
	}
	words := wordsOf(named)
	if len(words) == 0 {
		return false
	}
	// A shorter word is hardly a noun.
	const fewestLetters = 3
	last := words[len(words)-1]
	if len(last) < fewestLetters || s.vocabulary().Directions.Has(last) || s.namesCreature(last) || slices.ContainsFunc(s.c.Items.All(), func(def *campaign.Item) bool { return endsName(last, def.Name, def.Aliases) }) {
		return false
	}
	var described []string
	// A text that fails is reported when the room is looked at.
	_ = s.game.Guard(func() {
		l := s.game.Level()
		described = wordsOf(s.game.Hooks.TextAbout(world.Focus{Self: state.BoardHandle(l.ID)}, l.Def.Text))
	})
	return s.vocabulary().IsFloor(last) || !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(described, word) })
}

// isNeverAllowed reports whether a line is for a command that this campaign does without.
func (s *commands) isNeverAllowed(line string) bool {
	scope := parse.Probe()
	scope.Allowed = func(id string) bool { return commandOf(id) == nil || s.offers(commandOf(id)) }
	_, _, err := s.grammar().Next(line, scope, &parse.Memory{})
	return err != nil && unsuggested(err).ID == "command_not_now"
}

// stairsOf is the direction of a command for the stairs, or "". Unsaid, it is up, unless they only go down.
func (s *commands) stairsOf(id string) string {
	switch links := s.game.Level().Def.Links; {
	case id == "go_down", id == "take_stairs" && links["up"] == nil && links["down"] != nil:
		return "down"
	case id == "go_up", id == "take_stairs":
		return "up"
	}
	return ""
}

func takeStairs(s *commands, c parse.Command) { repeated(state.Move, s.stairsOf(c.Verb))(s, c) }

func refuseQuestion(s *commands, _ parse.Command) { s.reply.refuse("no_questions") }

func (s *commands) hasCompany() bool {
	return slices.ContainsFunc(s.nouns(), func(noun parse.Noun) bool { return noun.Kinds&parse.Creature != 0 })
}

func farewell(s *commands, c parse.Command) {
	if !s.hasCompany() {
		s.reply.refuse("reply.shout", tell.Noun{})
		return
	}
	s.reply.tell(view.Ordinary, "leave_taken", s.game.Noun(s.game.Entity(state.ParseRef(s.listener(c)))))
}

// exit quits, but `bye` in company is said to the company.
func exit(s *commands, c parse.Command) {
	if s.isParserGame() && s.vocabulary().Begins(c.Word, "farewell") && s.allows("farewell") && s.hasCompany() {
		farewell(s, c)
	} else {
		quit(s, c)
	}
}
