package session

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/folk"
	"gloam/core/internal/parse"
	"gloam/core/internal/rules"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/internal/transcript"
	"gloam/core/view"
)

// author is what --dev keeps from line to line, and across reloads.
type author struct {
	*sitting
	commands  *commands
	showRolls bool
	watcher
	recorder
}

// authored makes the handler of one of the author's commands.
func authored(do func(*author, parse.Command)) handler {
	return func(s *commands, c parse.Command) { do(s.author, c) }
}

// The author's commands speak as the tools do, in English and not through the catalogue.
func (s *author) say(tone view.Tone, text string) { s.reply.say(tone, text) }

func (s *author) refuse(reason string) { s.reply.refuseWith(tell.Text(reason)) }

// devInterruptions are the author's commands that work in place of free text, and whether words follow each.
var devInterruptions = map[string]bool{"vars": false, "reload": false, "lua": true, "jump": true, "test": true}

// oversee has an input played, after taking up any edit, and keeps it for `test`.
func (s *author) oversee(input view.Input, play func(view.Input)) {
	if s.edited() && !s.reload(false) {
		return
	}
	if s.game != nil {
		s.game.Story.Checks.ShowRolls = s.showRolls
	}
	defer s.keepInput(input)()
	first, more, _ := strings.Cut(text.Fold(input.Line), " ")
	takesWords, interrupts := devInterruptions[first]
	interrupts = interrupts && takesWords == (more != "")
	switch {
	case !s.inMenu() && s.waiting != nil && s.vocabulary().Begins(first, "new"):
		s.startEdited()
	case interrupts && s.typing() && len(input.Line) <= maxLine:
		s.commands.readCommand(text.Clean(input.Line))
	default:
		play(input)
	}
}

func (s *author) evaluate(c parse.Command) { s.develop(rules.DevEval, c.Text) }

func (s *author) askToReload(parse.Command) { s.reload(true) }

func (s *author) develop(what, argument string) bool {
	_, done := s.act(state.Action{Do: state.Dev, What: what, Text: argument})
	return done
}

func (s *author) rebuild(parse.Command) {
	if s.develop(rules.DevEval, "g.board:rebuild()") {
		// The call's value is no news.
		s.reply.lines = slices.DeleteFunc(s.reply.lines, func(line tell.Event) bool { return line.Text == "nil" })
	}
}

func (s *author) jump(c parse.Command) {
	places := s.c.Boards.IDs()
	for _, event := range s.c.Events.All() {
		places = append(places, event.ID)
		for _, step := range event.Steps {
			places = append(places, event.ID+"."+step.ID)
		}
	}
	if id, found := s.findID(c.Text, places, "board, event or step"); found {
		s.develop(rules.DevJump, id)
	}
}

// findID takes an id in any case, and with spaces for underscores.
func (s *author) findID(typed string, ids []string, kind string) (id string, found bool) {
	spaced := func(id string) string { return text.Fold(strings.ReplaceAll(id, "_", " ")) }
	typed = unquoted(typed)
	index := slices.Index(ids, typed)
	if index < 0 {
		index = slices.IndexFunc(ids, func(id string) bool { return spaced(id) == spaced(typed) })
	}
	if index < 0 {
		s.refuse(fmt.Sprintf("There is no %s %q%s.", kind, typed, text.Hint(typed, ids)))
		return "", false
	}
	return ids[index], true
}

func (s *author) give(c parse.Command) {
	parts, count := strings.Fields(c.Text), 1
	for _, at := range []int{0, len(parts) - 1} {
		if number, err := strconv.Atoi(parts[at]); err == nil && len(parts) > 1 {
			parts, count = slices.Delete(parts, at, at+1), number
			break
		}
	}
	if count < 1 || count > world.MaxAmount {
		s.refuse(fmt.Sprintf("The count must be from 1 to %d.", world.MaxAmount))
	} else if id, found := s.findID(strings.Join(parts, " "), s.c.Items.IDs(), "item"); found {
		s.act(state.Action{Do: state.Dev, What: rules.DevGive, Text: id + " " + strconv.Itoa(count)})
	}
}

func (s *author) rolls(c parse.Command) {
	given := text.Fold(strings.ReplaceAll(c.Text, ",", " "))
	if given == "" || given == "on" || given == "off" {
		s.showRolls = given == "on" || given == "" && !s.showRolls
		if s.game.Story.Checks.ShowRolls = s.showRolls; s.game.Story.Checks.ShowRolls {
			s.say(view.Hint, "Checks now show their rolls.")
		} else {
			s.say(view.Hint, "Checks no longer show their rolls.")
		}
		return
	}
	results := []string{folk.Success, folk.Partial, folk.Failure}
	for _, result := range strings.Fields(given) {
		if !slices.Contains(results, result) {
			s.refuse(fmt.Sprintf("A result is %s, not %q.", text.List(results, "or"), result))
			return
		}
	}
	if s.develop(rules.DevRig, given) {
		s.say(view.Hint, "The next checks will go: "+strings.Join(s.state().Rigged, ", ")+".")
	}
}

func (s *author) showVars(parse.Command) {
	var page tell.Events
	add := func(owner string, vars state.Vars) {
		for _, name := range slices.Sorted(maps.Keys(vars)) {
			page = append(page, tell.Event{Text: text.Clean(owner + "." + name + " = " + transcript.Show(vars[name]))})
		}
	}
	st := s.state()
	add("g.vars", st.Vars)
	add("g.options", st.Options)
	add("g.legacy.vars", st.LegacyVars)
	if board := st.Boards[st.Board]; board != nil {
		add("g.board.vars", board.Vars)
	}
	if page == nil {
		page.Say(view.Hint, "There are no variables.")
	}
	s.show(func() tell.Events { return page })
}
