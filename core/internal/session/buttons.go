package session

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gloam/core/internal/grid"
	"gloam/core/internal/parse"
	"gloam/core/internal/phrase"
	"gloam/core/internal/present"
	"gloam/core/internal/run"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// pickByID picks that very choice, whatever a key or a line might be taken for.
func (s *reader) pickByID(id string) {
	if s.memory.Confirming != nil {
		if number, known := map[string]string{"1": "1", "yes": "1", "2": "2", "no": "2"}[id]; known {
			s.answerConfirmation(number)
			return
		}
	} else if choices := s.chooser.choices(); len(choices) > 0 {
		// Two choices may share an id, but never a key.
		index := slices.IndexFunc(choices, func(c view.Choice) bool { return c.Key == id })
		if index < 0 {
			index = slices.IndexFunc(choices, func(c view.Choice) bool { return c.ID == id })
		}
		if index >= 0 {
			s.chooser.pick(choices, index)
			return
		}
		var at grid.Point
		if _, err := fmt.Sscan(id, &at.Row, &at.Col); err == nil && s.memory.draft.aimed != nil {
			s.commands.drafter().aimAt(at)
			return
		}
	}
	s.reply.refuse("no_such_choice", text.Clean(id))
}

// pressButton plays a command as its typed line would, but never takes it for an answer.
func (s *reader) pressButton(input view.Input) {
	line := s.commands.spell(input)
	if line == "" {
		s.reply.refuse("no_such_command", text.Clean(input.Command))
		return
	}
	if s.memory.Confirming != nil {
		s.answerConfirmation("")
	}
	s.memory.Parser.Question = nil
	if c := commandOf(input.Command); s.inMenu() || s.typing() || c != nil && c.has(protected) || !s.rewrite(line) {
		s.commands.readCommand(line)
	}
}

// spell makes a line from the first of a command's patterns that has the slots given, or is "".
func (s *commands) spell(input view.Input) string {
	var patterns []string
	if own, isOwn := strings.CutPrefix(input.Command, campaignVerb); !isOwn {
		// A campaign's own words for a command may lack some of its forms.
		for v := s.vocabulary(); v != nil; v = v.Base {
			patterns = append(patterns, v.Patterns(input.Command)...)
		}
	} else if s.c != nil && s.c.Verbs.Has(own) {
		patterns = slices.Concat(s.c.Verbs.Get(own).Words, s.c.Verbs.Get(own).Patterns)
	}
	for _, pattern := range patterns {
		unused, filled := map[string]string{"thing": input.Thing, "other": input.Other, "member": input.Member}, true
		line := parse.Spell(pattern, func(slot string) (given string) {
			if slot != "other" && slot != "member" {
				slot = "thing"
			}
			given, unused[slot] = unused[slot], ""
			filled = filled && given != ""
			return given
		})
		if filled && unused["thing"]+unused["other"]+unused["member"] == "" && len(line) <= maxLine {
			return text.Clean(line)
		}
	}
	return ""
}

// buttons lists the campaign's own verbs that need no noun, and then the built-in commands.
func (s *commands) buttons() (buttons []view.Button) {
	if s.inRun() && s.state().Setup == nil {
		for _, verb := range s.c.Verbs.All() {
			if !verb.Hidden && !verb.Standard && len(verb.Words) > 0 && !s.withholds(verb) {
				button := view.Button{Command: campaignVerb + verb.ID, Name: verb.Name, Help: verb.Help, Keys: verb.Keys}
				// A condition that fails is reported when the verb is typed.
				_ = s.game.Guard(func() { button.Ready = s.allows(button.Command) })
				buttons = append(buttons, button)
			}
		}
	}
	for _, c := range builtIn() {
		if s.offers(&c) && (s.c == nil || c.has(protected) || !s.c.Verbs.Has(c.id) || s.c.Verbs.Get(c.id).Standard) {
			buttons = append(buttons, view.Button{Command: c.id, Ready: s.allows(c.id) && s.hasPoint(c.id)})
		}
	}
	return buttons
}

// hasPoint is false for a command that is understood, but could only be refused.
func (s *commands) hasPoint(id string) bool {
	switch id {
	case "cancel":
		return s.memory.Confirming == nil && s.inRun() && (s.game.CanCancel() || s.memory.draft.begun()) || s.inMenu() && s.lobby.Menu.Leavable()
	case "orders":
		return s.drafter().available()
	case "retire":
		return s.state().End == nil
	case "map":
		return s.game.Level() != nil && s.state().Display.Map
	}
	return !s.bars(id)
}

// view is the latest turn, with what only some front ends ask for.
func (s *Session) view() view.Turn {
	turn, detail := s.sitting.view(), s.sitting.config.Detail
	if turn.Fight || s.sitting.memory.draft.asking() {
		s.reader.commands.drafter().fill(&turn)
	}
	if detail.Buttons {
		turn.Buttons = s.reader.commands.buttons()
	}
	if detail.Description && turn.Room && !s.sitting.finished() {
		// A text that fails is reported when the room is looked at.
		_ = s.sitting.game.Guard(func() {
			turn.Description, turn.DescriptionTones = split(s.sitting.paragraphs(s.sitting.presenter.Look()))
		})
	}
	return turn
}

// formOptions is the campaign's options, with the names of their values, and which cannot be set yet.
func (s *sitting) formOptions() []view.Option {
	options := present.Options(s.c)
	for i, option := range s.c.Options.All() {
		for _, value := range option.Values {
			options[i].Names = append(options[i].Names, s.words().Of("capital", tell.Text(s.nameOfValue(value))))
		}
		if option.Trait != "" && !s.config.Start.Dev && !slices.Contains(s.inheritance().Traits, option.Trait) {
			options[i].Disabled = s.explain(phrase.Errorf("option_not_earned", option.Name, s.c.Traits.Get(option.Trait).Name))
		}
	}
	return options
}

// nameOfValue is the name of the puzzle or board that an option's value stands for, or else the value in words.
func (s *sitting) nameOfValue(value string) (name string) {
	if puzzle := s.c.Puzzles.Get(value); puzzle != nil {
		name = puzzle.Name
	} else if board := s.c.Boards.Get(value); board != nil {
		name = board.Name
	}
	return cmp.Or(name, strings.ReplaceAll(value, "_", " "))
}

// inheritance is the legacy that a new run would have. If it cannot be read, starting that run says so.
func (s *sitting) inheritance() state.Legacy {
	if s.slot != nil {
		if legacy, err := s.slot.Legacy(false); err == nil {
			return run.Inherit(legacy, s.c)
		}
	}
	return s.config.Start.Legacy
}
