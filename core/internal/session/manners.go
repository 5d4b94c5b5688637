package session

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/nouns"
	"gloam/core/internal/parse"
	"gloam/core/internal/pilot"
	"gloam/core/internal/present"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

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

// namesCreature reports whether some words end a name of any creature, here or not.
func (s *commands) namesCreature(words string) bool {
	return slices.ContainsFunc(s.c.Creatures.All(), func(def *campaign.Creature) bool { return endsName(words, def.Name, def.Aliases) })
}

func tellTwins(s *commands, twins []parse.Twin) {
	for _, twin := range twins {
		if e := s.game.Entity(state.ParseRef(twin.Ref)); e != nil && s.c.Has(campaign.ParserManners) {
			s.reply.lines.Tell(view.Hint, "which_twin", s.game.Noun(e), twin.Position, s.game.Places.IsCarried(e))
		}
	}
}

// unsuggested is why a line was not understood, without the word that may have been meant.
func unsuggested(err error) tell.Message {
	why := tell.Why(err)
	if why.ID == "suggestion" {
		return why.Args[0].(tell.Message)
	}
	return why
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

// clothes lists the refs of the clothing that is worn, or of that which is only carried and is no equipment.
func (s *commands) clothes(worn bool) (refs []string) {
	for _, e := range s.state().Inventory {
		if def := s.game.Item(e); def.Wearable && s.game.Things.Worn(e) == worn && (worn || def.Slot() == "") {
			refs = append(refs, state.Ref(e.ID))
		}
	}
	return refs
}

// equipAll puts on all clothes, and hands out the best equipment.
func equipAll(s *commands, _ parse.Command) {
	spare := s.clothes(false)
	if spare != nil {
		s.fly(func(p *pilot.Pilot) pilot.Report { return p.Handle(state.Action{Do: state.Equip}, spare) })
	}
	switch {
	case s.reply.halted, spare != nil && s.game.Things.BestSpare() == nil:
	case s.isParserGame() && !s.hasEquipment():
		s.reply.refuse("no_clothes", false)
	default:
		s.fly((*pilot.Pilot).EquipBest)
	}
}

func undress(s *commands, _ parse.Command) {
	if worn := s.clothes(true); worn == nil {
		s.reply.refuse("no_clothes", true)
	} else {
		s.fly(func(p *pilot.Pilot) pilot.Report { return p.Handle(state.Action{Do: state.Unequip}, worn) })
	}
}

// siftsAll reports whether "all" is only what can be put on or taken off, and not all that is carried.
func (s *commands) siftsAll() bool {
	return s.c != nil && (s.c.Has(campaign.ParserManners) || slices.ContainsFunc(s.c.Items.All(), func(def *campaign.Item) bool { return def.Wearable }))
}

func (s *commands) hasGrid() bool {
	return slices.ContainsFunc(s.c.Boards.All(), func(board *campaign.Board) bool { return !board.IsRoom() })
}

func (s *commands) isParserGame() bool {
	return s.c != nil && s.c.Has(campaign.ParserManners) && s.c.Party == campaign.SoloParty && !s.hasGrid()
}

func (s *commands) hasEquipment() bool {
	return slices.ContainsFunc(s.c.Items.All(), func(def *campaign.Item) bool { return def.Slot() != "" && !def.Standard })
}

// back is a step backward, or in a room the way to the one before.
func back(s *commands, c parse.Command) {
	switch m := &s.memory; {
	case !s.game.Level().IsRoom():
		repeated(state.Back, "")(s, c)
	case m.CameTo != s.state().Board || !s.c.Has(campaign.ParserManners):
		s.reply.refuse("no_back_in_room")
	default:
		s.fly(func(p *pilot.Pilot) pilot.Report { return p.GoToRoom(m.CameFrom) })
	}
}

func lookBehind(p *pilot.Pilot, c parse.Command) pilot.Report {
	action := verbAction("look_under", c)
	action.Slots[state.BehindSlot] = "true"
	return p.Verb(action, 1)
}

func diagnose(s *commands, _ parse.Command) {
	for _, m := range s.state().Party {
		s.reply.tell(view.Ordinary, "diagnosis", s.game.Who(m), present.HealthWords(&state.Entity{Creature: &state.Creature{HP: m.HP, MaxHP: m.MaxHP}}))
	}
}

func showPronouns(s *commands, _ parse.Command) {
	named := func(refs ...string) (known []tell.Noun) {
		for _, ref := range refs {
			if e := s.game.Entity(state.ParseRef(ref)); e != nil && !e.Removed {
				known = append(known, s.game.Noun(e))
			}
		}
		return known
	}
	m := s.memory.Parser
	s.reply.tell(view.Ordinary, "pronouns", named(m.It), named(m.Person), named(m.Them...))
}

func notify(s *commands, _ parse.Command) { s.reply.tell(view.Ordinary, "always_notified") }

func showVersion(s *commands, _ parse.Command) {
	s.reply.tell(view.Ordinary, "game_version", s.c.Title, s.c.Version, Version)
}
