package session

import (
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/help"
	"gloam/core/internal/parse"
	"gloam/core/internal/phrase"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// book has the help on the campaign's verbs, the built-in commands that it uses, and the ideas behind them.
func (s *commands) book() *help.Book {
	book := help.NewBook(s.c, s.words(), s.vocabulary())
	if s.c != nil {
		for _, verb := range s.c.Verbs.All() {
			if !verb.Hidden && len(verb.Patterns)+len(verb.Words) > 0 {
				book.AddVerb(campaignVerb+verb.ID, verb, s.withholds(verb))
			}
		}
	}
	parserGame := s.isParserGame()
	for _, c := range builtIn() {
		// These are listed only where they are of use.
		if s.c != nil && (s.c.TakesOrders() && (c.id == "orders" || c.id == "guard") || s.c.Ranks && (c.id == "front" || c.id == "rear")) {
			c.group = help.Doing
		}
		if s.c != nil && c.id == "back" && !s.hasGrid() {
			continue
		} else if parserGame && s.isIdleAmongRooms(c.id) || s.isIdleInStory(c.id) {
			c.group = ""
		}
		if s.offers(&c) && !s.bars(c.id) {
			book.AddCommand(c.id, c.group)
		}
	}
	for _, way := range [...][2]string{{"wearing", "equip"}, {"locking", "lock"}, {"looking_under", "look_behind"}, {"switching", "switch_on"}, {"ordering", "order"}} {
		if parserGame && s.offers(commandOf(way[1])) {
			book.AddUse(way[0], way[1])
		}
	}
	book.AddIdeas()
	return book
}

// isIdleAmongRooms reports whether a command works in this parser game, but is not worth listing.
func (s *commands) isIdleAmongRooms(id string) bool {
	switch id {
	case "equip", "unequip":
		return !s.hasEquipment()
	case "legacy":
		return s.c.Traits.Len() == 0
	}
	return id == "tick" && s.c.OnTick == nil
}

// isIdleInStory reports whether the campaign is a story, in which a command works but is not worth listing.
func (s *commands) isIdleInStory(id string) bool {
	if s.c == nil || !s.c.IsStory() {
		return false
	}
	switch id {
	case "inventory", "examine":
		return s.c.Items.Len() == 0
	case "cancel", "answer", "hint":
		return s.c.Puzzles.Len() == 0
	case "stats", "legacy", "fame":
		return !s.c.Fame
	}
	return id == "map" || id == "tick" && s.c.OnTick == nil
}

// withholds reports whether a verb's condition fails just now.
func (s *commands) withholds(verb *campaign.Verb) (withheld bool) {
	if s.inRun() && s.state().Setup == nil && s.game.HasParty() {
		// A condition that fails is reported when the verb is typed.
		_ = s.game.Guard(func() { withheld = !s.game.Hooks.Holds(verb.When) })
	}
	return withheld
}

// worksHere reports whether an entry can be typed at the open question. An idea is only
// read about, and the ways of typing commands don't apply to free text.
func (s *commands) worksHere(t help.Topic) (works bool) {
	if t.Command == "" {
		return t.Group != help.Typing || !s.typing()
	} else if t.Group == help.Developing && s.typing() {
		_, works = devInterruptions[t.Command]
		return works
	}
	// A condition that fails is reported when the verb is typed.
	_ = s.game.Guard(func() { works = s.allows(t.Command) && (!s.typing() || s.interrupts(t.Command)) })
	return works
}

func showHelp(s *commands, c parse.Command) {
	asked := strings.Trim(c.Text, " .?!")
	if asked == "" {
		asking := s.inRun() && s.state().Pause != ""
		page := s.book().Contents(asking, s.worksHere)
		// In a story, some question is always open.
		if asking && !s.c.IsStory() {
			page.Tell(view.Hint, "help_at_question")
		}
		s.reply.showPage(page)
	} else if found, err := s.book().Explain(asked); err != nil && !strings.Contains(asked, " ") && s.inRun() && s.knowsVerb(asked) {
		s.reply.tell(view.Ordinary, "help_on_stock_verb", text.OneLine(asked))
	} else if err != nil {
		s.fail(err)
	} else {
		s.reply.lines.Add(view.Ordinary, found)
	}
}

// knowsVerb reports whether a word begins one of the engine's own commands that this campaign has.
func (s *commands) knowsVerb(word string) bool {
	return slices.ContainsFunc(builtIn(), func(c command) bool { return s.offers(&c) && s.vocabulary().Begins(text.Fold(word), c.id) })
}

func hint(s *commands, _ parse.Command) {
	var turn view.Turn
	if !s.guard(func() { s.presenter.Fill(&turn, view.Detail{}) }) {
		return
	}
	s.reply.say(view.Ordinary, turn.Goal)
	switch st := s.state(); {
	case st.Pause == view.AtPuzzle:
		s.reply.say(view.Hint, st.Posed.Hint)
		s.reply.tell(view.Hint, "hint_at_puzzle")
	case s.c.Trials && (st.Pause == view.AtMember || st.Pause == view.AtSkill):
		s.reply.tell(view.Hint, "help.trials")
	case st.Pause == view.AtMember || st.Pause == view.AtSkill:
		s.reply.tell(view.Hint, "hint_at_check")
	case turn.Typing:
		s.reply.tell(view.Hint, "hint_at_text")
	case st.Pause != "" || s.finished():
		s.reply.lines.Add(view.Hint, needsAnswer(s.sitting))
	default:
		s.reply.tell(view.Hint, "you_could", tips(s, &turn))
	}
}

// tips lists what could be done where no question is open.
func tips(s *commands, turn *view.Turn) (tips []tell.Message) {
	add := func(command string) { tips = append(tips, tell.Of("tip_command", command)) }
	s.guard(func() {
		if s.game.HasParty() && s.allows("go") {
			tips = s.presenter.Hint(turn)
		}
		if s.allows("explore") && !s.game.Level().IsRoom() && s.planner.Explore(s.game) != nil {
			add(s.vocabulary().Name("explore"))
		}
		for _, verb := range s.c.Verbs.All() {
			if !verb.Hidden && len(verb.Words) > 0 && s.game.Allows(verb) {
				add(verb.Words[0])
			}
		}
	})
	add(s.vocabulary().Name("help"))
	return tips
}

// subject is the campaign that `rules` and `credits` are about: the one in play, or the only one on the title screen.
func (s *commands) subject() (*campaign.Campaign, *phrase.Catalogue) {
	if alone := s.lobby.Alone; s.c == nil && alone != nil {
		return alone.Campaign, alone.Words()
	}
	return s.c, s.words()
}

// sayOwn adds a text of the campaign's to a page. Outside a run, that is only one with nothing to fill in.
func (s *commands) sayOwn(page *tell.Events, own campaign.Text) (said bool) {
	switch {
	case own.Empty():
		return false
	case s.playing():
		s.guard(func() { page.Say(view.Ordinary, s.game.Hooks.Text(own)) })
	case own.Func != nil || strings.Contains(own.Plain, "{"):
		return false
	default:
		page.Say(view.Ordinary, own.Plain)
	}
	return true
}

func showRules(s *commands, _ parse.Command) {
	var page tell.Events
	switch c, words := s.subject(); {
	case c == nil:
		page.Say(view.Ordinary, words.Of("rules", false))
	case s.sayOwn(&page, c.Rules):
	case c.IsStory():
		page.Say(view.Ordinary, words.Of("rules_story"))
	case c.Party != campaign.FullParty:
		page.Say(view.Ordinary, words.Of("rules_solo"))
	default:
		page.Say(view.Ordinary, words.Of("rules", c.Trials))
	}
	s.reply.showPage(page)
}

func showCredits(s *commands, _ parse.Command) {
	var page tell.Events
	c, words := s.subject()
	if c != nil {
		s.sayOwn(&page, c.Credits)
	}
	page.Say(view.Ordinary, words.Of("engine_credits"))
	s.reply.showPage(page)
}

func notify(s *commands, _ parse.Command) { s.reply.tell(view.Ordinary, "always_notified") }

func showVersion(s *commands, _ parse.Command) {
	s.reply.tell(view.Ordinary, "game_version", s.c.Title, s.c.Version, Version)
}

func (s *commands) isParserGame() bool {
	return s.c != nil && s.c.Has(campaign.ParserManners) && s.c.Party == campaign.SoloParty && !s.hasGrid()
}

func (s *commands) hasEquipment() bool {
	return slices.ContainsFunc(s.c.Items.All(), func(def *campaign.Item) bool { return def.Slot() != "" && !def.Standard })
}
