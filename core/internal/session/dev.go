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

const developing = "For authors"

// author is what --dev keeps from line to line, and across reloads.
type author struct {
	showRolls bool
	watcher
	recorder
}

func devCommands() []command {
	const needs = needRun | needDev
	return []command{
		{"jump", words("jump to {text}", "jump {text}"), needs, false, developing, "jump ID", "Goes to a board, an event, or event.step.", (*Session).jump},
		{"give", words("give {text}"), needs, false, developing, "give ID [N]", "Gives the party an item, by its id.", (*Session).give},
		{"rolls", words("rolls", "rolls {text}"), needs, false, developing, "rolls [RESULT ...]",
			"Shows or hides the numbers behind checks. `rolls success partial fail` forces the next results.", (*Session).rolls},
		{"vars", words("vars|variables"), needs, false, developing, "vars", "Shows the variables and options.", (*Session).showVars},
		{"lua", words("lua|eval {text}"), needs, false, developing, "lua CODE", "Runs a line of Lua, with g, and shows its value.",
			func(s *Session, c parse.Command) { s.develop(rules.DevEval, c.Text) }},
		{"rebuild", words("rebuild"), needs | needFree, false, developing, "rebuild", "Makes this board afresh, so that an edit to its map or contents shows.", (*Session).rebuild},
		{"reload", words("reload"), needs, false, developing, "reload", "Loads the campaign again, and keeps the run. An edit does this by itself, at the next line.",
			func(s *Session, _ parse.Command) { s.reload(true) }},
		{"test", words("test {text}"), needs, false, developing, "test NAME", "Saves the game so far as tests/NAME.txt, for `gloam test`.", (*Session).saveTest},
	}
}

// devInterruptions are the author's commands that work in place of free text, and whether words follow each.
var devInterruptions = map[string]bool{"vars": false, "reload": false, "lua": true, "jump": true, "test": true}

// answerLine answers an input. For an author it first takes up any edit, and then
// keeps the input for `test`.
func (s *Session) answerLine(input view.Input, play func()) view.Turn {
	if !s.dev {
		return s.answer(play)
	}
	return s.answer(func() {
		if s.edited() && !s.reload(false) {
			return
		}
		if s.game != nil {
			s.game.Story.Checks.ShowRolls = s.author.showRolls
		}
		defer s.keepInput(input)()
		first, more, _ := strings.Cut(text.Fold(input.Line), " ")
		takesWords, interrupts := devInterruptions[first]
		interrupts = interrupts && takesWords == (more != "")
		switch {
		case s.menu == nil && s.author.waiting != nil && (first == "new" || first == "restart"):
			s.startEdited()
		case s.menu == nil && interrupts && s.typing() && len(input.Line) <= maxLine:
			s.readCommand(text.Clean(input.Line))
		default:
			play()
		}
	})
}

func (s *Session) develop(what, argument string) bool {
	_, done := s.act(state.Action{Do: state.Dev, What: what, Text: argument})
	return done
}

func (s *Session) rebuild(parse.Command) {
	if s.develop(rules.DevEval, "g.board:rebuild()") {
		// The call's value is no news.
		s.reply.lines = slices.DeleteFunc(s.reply.lines, func(line tell.Event) bool { return line.Text == "nil" })
	}
}

func (s *Session) jump(c parse.Command) {
	var places []string
	for _, board := range s.c.Boards.All() {
		places = append(places, board.ID)
	}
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
func (s *Session) findID(typed string, ids []string, kind string) (id string, found bool) {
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

func (s *Session) give(c parse.Command) {
	parts, count := strings.Fields(c.Text), 1
	for _, at := range []int{0, len(parts) - 1} {
		if number, err := strconv.Atoi(parts[at]); err == nil && len(parts) > 1 {
			parts, count = slices.Delete(parts, at, at+1), number
			break
		}
	}
	var ids []string
	for _, item := range s.c.Items.All() {
		ids = append(ids, item.ID)
	}
	if count < 1 || count > world.MaxAmount {
		s.refuse(fmt.Sprintf("The count must be from 1 to %d.", world.MaxAmount))
	} else if id, found := s.findID(strings.Join(parts, " "), ids, "item"); found {
		s.act(state.Action{Do: state.Dev, What: rules.DevGive, Text: id + " " + strconv.Itoa(count)})
	}
}

func (s *Session) rolls(c parse.Command) {
	given := text.Fold(strings.ReplaceAll(c.Text, ",", " "))
	if given == "" || given == "on" || given == "off" {
		s.author.showRolls = given == "on" || given == "" && !s.author.showRolls
		if s.game.Story.Checks.ShowRolls = s.author.showRolls; s.game.Story.Checks.ShowRolls {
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

func (s *Session) showVars(parse.Command) {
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
