package session

import (
	"cmp"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/nouns"
	"gloam/core/internal/parse"
	"gloam/core/internal/pilot"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// listener is the creature that was last spoken of, if it is here, or else the nearest. It refuses the line if there is none.
func (s *commands) listener(c parse.Command) (ref string) {
	nearest := 0
	for _, noun := range s.nouns() {
		if noun.Kinds&parse.Creature != 0 && (ref == "" || noun.Ref == s.memory.Parser.Person || noun.Distance < nearest && ref != s.memory.Parser.Person) {
			ref, nearest = noun.Ref, noun.Distance
		}
	}
	if ref = cmp.Or(slot(c, "thing"), ref); ref == "" {
		s.reply.refuse("nobody_to_ask")
	}
	return ref
}

func askAbout(s *commands, c parse.Command) {
	if ref := s.listener(c); ref != "" {
		c.Nouns = map[string][]string{"thing": {ref}}
		onThings(state.Ask, "")(s, c)
	}
}

func listTopics(s *commands, c parse.Command) {
	if e := s.game.Entity(state.ParseRef(s.listener(c))); e != nil {
		s.guard(func() {
			s.reply.tell(view.Ordinary, "topics", s.game.Noun(e), s.game.Story.Topics(e), e.Creature == nil)
		})
	}
}

// order reads what a creature is told as a command of its own. What follows that in the line is the player's again.
func order(s *commands, c parse.Command) {
	e := s.game.Entity(state.ParseRef(slot(c, "thing")))
	scope := s.scope()
	scope.Loose, scope.Suits, scope.Nouns = true, nil, func() []parse.Noun { return nouns.For(e, s.game, s.vocabulary()) }
	scope.Allowed = func(id string) bool { return id != "give" && s.allows(id) }
	var told parse.Command
	var rest string
	var err error
	memory := s.memory.Parser
	if !s.guard(func() { told, rest, err = s.grammar().Next(c.Text, scope, &memory) }) {
		return
	}
	answers := s.game.Answer(e, string(state.Order)) != nil
	if err != nil && !answers && !parse.IsUnknown(err) {
		s.fail(saidOf(s.game.Noun(e), err))
		return
	}
	told.Direction = cmp.Or(s.stairsOf(told.Verb), told.Direction)
	verb := verbOf(cmp.Or(partOf[told.Verb], told.Verb))
	if verb == "offer" || verb == "hand_over" {
		verb = string(state.Give)
	}
	action := state.Action{Do: state.Order, What: verb, Slots: verbAction(verb, told).Slots, Text: strings.Trim(strings.TrimSuffix(c.Text, rest), " .;")}
	if verb == "say" && !answers {
		action = state.Action{Do: state.Talk}
	}
	s.fly(func(p *pilot.Pilot) pilot.Report { return p.Handle(action, []string{state.Ref(e.ID)}) })
	for rest != "" && !s.reply.halted && s.state().Pause == "" {
		rest = s.readCommand(rest)
	}
}

// saidOf turns what the parser says of the player's belongings to those of whoever was given the order.
func saidOf(person tell.Noun, err error) error {
	switch why := unsuggested(err); why.ID {
	case "not_carried":
		return &parse.Error{Message: tell.Of("person_lacks", person, why.Args[0].(tell.Noun))}
	case "already_carried":
		return &parse.Error{Message: tell.Of("person_has_already", person, why.Args[0].(tell.Noun))}
	case "none_carried":
		return &parse.Error{Message: tell.Of("person_has_none", person, why.Args[0].(string))}
	}
	return err
}

// askFor orders a creature to hand over what it is asked for, if it has that and nothing of its own to say. Otherwise it is `ask`.
func askFor(s *commands, c parse.Command) {
	g, e := s.game, s.game.Entity(state.ParseRef(slot(c, "thing")))
	request, has := s.words().Of("request_command", c.Text), false
	scope := s.scope()
	scope.Loose, scope.Nouns = true, func() []parse.Noun { return nouns.For(e, g, s.vocabulary()) }
	scope.Allowed = func(id string) bool { return id == "hand_me" }
	if len(e.Contents) > 0 && !s.guard(func() {
		_, _, err := s.grammar().Next(request, scope, &parse.Memory{})
		has = err == nil && g.Story.TopicIn(e, c.Text) == "" && (g.Answer(e, string(state.Ask)) == nil || g.Creature(e).Obeys != campaign.Flag{})
	}) {
		return
	}
	if has && s.allows("order") {
		c.Text = request
		order(s, c)
	} else {
		as("ask")(s, c)
	}
}

func giveToSelf(s *commands, c parse.Command) {
	s.reply.refuse("already_carried", s.game.Noun(s.game.Entity(state.ParseRef(slot(c, "thing")))))
}
