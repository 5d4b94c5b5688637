package session

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/help"
	"gloam/core/internal/nouns"
	"gloam/core/internal/parse"
	"gloam/core/internal/pilot"
	"gloam/core/internal/rules"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// partOf has the command that another is a narrower form of. Switching that one off takes this one with it.
var partOf = map[string]string{
	"go_through": "go", "read": "examine", "search": "examine", "study": "examine", "eat": "use", "drink": "use", "unlock": "open",
	"lock": "close", "tell": "ask", "ask_about": "ask", "put_on": "put", "put_under": "put", "lay": "put", "stow": "put", "pluck": "take",
	"assault": "attack", "stay": "wait", "hand_me": "offer", "doff": "unequip", "order": "talk", "topics": "ask",
	"creep": "move", "unwrap": "open", "sip": "use", "swallow": "use", "rummage": "examine",
	"ask_for": "ask", "tell_about": "ask", "greet": "talk", "undress": "unequip",
}

// looseCommands has the rows that only a loose reading finds: more ways to say the usual, and the stock verbs.
func looseCommands() []command {
	const loosely = toAct | loose
	rows := []command{
		{"pluck", "", loosely, onThings(state.Take, "")},
		{"doff", "", loosely, onThings(state.Unequip, "")},
		{"lay", "", loosely | fetches, onThings(state.Put, string(state.On))},
		{"stow", "", loosely | fetches, onThings(state.Put, "")},
		{"put_under", "", loosely | fetches, onThings(state.Put, string(state.Under))},
		{"study", "", loosely, examining("")},
		{"assault", "", loosely | strikes, flown(performAttack)},
		{"stay", "", loosely, orSay("waited", repeated(state.Wait, ""))},
		{"creep", "", loosely, move},
		{"unwrap", "", loosely, onThings(state.OpenUp, "")},
		{"sip", "", loosely, as("drink")},
		{"swallow", "", loosely, as("eat")},
		{"rummage", "", loosely, examining("search")},
		{"hand_me", "", loosely, giveToSelf},
		{"order", "", loosely, order},
		{"ask_about", "", loosely, askAbout},
		{"tell_about", "", loosely, as("tell")},
		{"greet", "", loosely, as("talk")},
		{"undress", "", loosely, undress},
		{"look_behind", "", loosely, flown(lookBehind)},
		{"diagnose", "", needRun | needWalker | loose, diagnose},
		{"pronouns", "", needRun | loose, showPronouns},
		{"notify", "", needRun | loose, notify},
		{"version", "", needRun | loose, showVersion},
		{"topics", help.Doing, loosely | needTopics, listTopics},
		{"brief", "", needRun | loose, describing("brief")},
		{"verbose", "", needRun | loose, describing("verbose")},
		{"script", "", needRun | loose, beginScript},
		{"unscript", "", needRun | loose, endScript},
	}
	for _, verb := range append([]string{"push", "pull", "touch", "knock", "climb", "throw", "say"}, rules.StockVerbs...) {
		traits := loosely | stock
		if verb != "throw" {
			traits |= fetches
		}
		rows = append(rows, command{rules.CommandOf(verb), "", traits, flown(func(p *pilot.Pilot, c parse.Command) pilot.Report {
			return performVerb(p, verb, c)
		})})
	}
	return rows
}

// as makes the handler of a command that is another in other words.
func as(id string) handler {
	return func(s *commands, c parse.Command) {
		c.Verb = id
		commandOf(id).do(s, c)
	}
}

// verbOf is the id by which scripts know a command.
func verbOf(id string) string {
	for verb, command := range rules.Renamed {
		if command == id {
			return verb
		}
	}
	return strings.TrimPrefix(id, campaignVerb)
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

// nextAmongThings reads the first command of a line. Only a line that makes no command is read again loosely, with the stock
// verbs, counts and first steps, so that these take nothing from a campaign's own verbs and skills.
func (s *commands) nextAmongThings(line string) (command parse.Command, rest string, err error) {
	memory, strict := s.memory.Parser, s.scope()
	strict.IsItemWord = s.isItemWord
	loosely := strict
	loosely.Loose = true
	try := func(line string, scope parse.Scope) bool {
		s.memory.Parser = memory
		command, rest, err = s.grammar().Next(line, scope, &s.memory.Parser)
		_, misread := errors.AsType[*parse.Error](err)
		return !misread
	}
	free := s.inRun() && s.state().Pause == ""
	// From inside something, `exit` is no way to quit, and `get off` is not taking the officer.
	leaving, leaves := loosely, func(id string) bool { return id == "get_out" || id == "stand" }
	leaving.Allowed = func(id string) bool { return (leaves(id) || strings.HasPrefix(id, campaignVerb)) && s.allows(id) }
	if free && s.game.Places.Seat() != nil && try(line, leaving) && leaves(command.Verb) {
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
		if misread, _ := errors.AsType[*parse.Error](err); addressed && misread != nil && misread.Unknown && s.namesCreature(name) {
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

// inTheDark reports whether the dark may be why a thing was not found.
func (s *commands) inTheDark(err error) bool {
	return unsuggested(err).ID == "none_in_sight" && s.inRun() && s.state().Dark && s.game.Level().IsRoom()
}

// withCount adds to some slots, which may be nil, how many of its main stack a command asks for.
func withCount(slots map[string]string, c parse.Command) map[string]string {
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(c.Nouns))) {
		if refs := c.Nouns[name]; c.Amounts[refs[len(refs)-1]] > 0 && name != "other" {
			return withSlot(slots, state.CountSlot, strconv.Itoa(c.Amounts[refs[len(refs)-1]]))
		}
	}
	return slots
}

func withSlot(slots map[string]string, name, value string) map[string]string {
	if slots == nil {
		slots = map[string]string{}
	}
	slots[name] = value
	return slots
}

// goThrough gets in or on a thing that can be entered, and otherwise goes to or through the place.
func goThrough(p *pilot.Pilot, s *commands, c parse.Command) pilot.Report {
	e := s.game.Entity(state.ParseRef(slot(c, "place")))
	if e == nil || e.Kind != view.KindItem || !s.allows("enter") {
		return goTo(p, c)
	}
	if def, isRoom := s.game.Item(e), s.game.Level().IsRoom(); !def.Enterable && def.On["enter"] == nil && !isRoom {
		return goTo(p, c)
	}
	return p.Verb(state.Action{Do: state.Verb, What: "enter", Slots: map[string]string{"thing": slot(c, "place")}}, 1)
}

func enterPlace(s *commands, c parse.Command) {
	s.fly(func(p *pilot.Pilot) pilot.Report { return goThrough(p, s, c) })
}

// rest lets a lone walker who is fit sleep as in any parser game.
func rest(s *commands, c parse.Command) {
	if s.vocabulary().Begins(c.Word, "sleep") && !s.game.Party.NeedsRest() && s.game.Who(s.game.Actor()).You && s.allows("sleep") {
		commandOf("sleep").do(s, c)
	} else {
		s.fly((*pilot.Pilot).Rest)
	}
}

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
	if misread, _ := errors.AsType[*parse.Error](err); err != nil && !answers && (misread == nil || !misread.Unknown) {
		s.fail(saidOf(s.game.Noun(e), err))
		return
	}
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

func giveToSelf(s *commands, c parse.Command) {
	s.reply.refuse("already_carried", s.game.Noun(s.game.Entity(state.ParseRef(slot(c, "thing")))))
}

func showScore(s *commands, _ parse.Command) { s.show(s.presenter.Score) }

// describing makes the handler of `brief` and `verbose`.
func describing(how string) handler {
	return func(s *commands, _ parse.Command) { s.act(state.Action{Do: state.Describe, What: how}) }
}

// glance shows what takes no action by itself. It plays one first if that may be answered or a rule would see it.
func (s *commands) glance(action state.Action, answered bool, show func()) {
	before, after := s.game.Ruled()
	free := func() bool {
		return s.state().Pause == "" && !s.finished() && s.game.Level() != nil && len(s.state().Party) > 0
	}
	if free() && (answered || before) {
		result, _ := s.act(action)
		if s.reply.halted = s.reply.halted || result.Danger || s.finished(); !result.Proceeds {
			return
		}
	}
	if show(); after && free() && !s.reply.failed {
		if action.Do == state.Examine {
			action.What = s.game.Things.Narrow(action)
		}
		action.Do = state.Glanced
		result, _ := s.act(action)
		s.reply.halted = s.reply.halted || result.Danger || s.finished()
	}
}
