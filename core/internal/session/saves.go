package session

import (
	"cmp"
	"strings"

	"gloam/core/internal/lobby"
	"gloam/core/internal/parse"
	"gloam/core/internal/run"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// quickSave is the name of a save that is given none.
func (s *sitting) quickSave() string { return s.words().Of("quick_save_name") }

// needStore reports whether runs are kept, and refuses the line if not.
func needStore(s *commands) bool {
	if s.config.Home == nil {
		s.reply.refuse("run_not_kept")
	}
	return s.config.Home != nil
}

// saveName takes the quotes off a name, unless a save has them as part of its own.
func saveName(s *sitting, c parse.Command) string {
	name := strings.TrimSpace(c.Text)
	if name != "" && s.slot != nil && s.slot.Exists(name) {
		return name
	}
	return cmp.Or(strings.TrimSpace(unquoted(name)), s.quickSave())
}

func save(s *commands, c parse.Command) {
	switch name := saveName(s.sitting, c); {
	case !needStore(s):
	case s.slot.Exists(name):
		s.confirm(confirmation{confirmOverwrite, name}, tell.Of("ask_overwrite", name))
	default:
		writeSave(s.sitting, name)
	}
}

func writeSave(s *sitting, name string) {
	s.keepClock()
	// The line so far must be in the journal before the save points into it.
	s.journalLine()
	if err := s.run.Save(name); err != nil {
		s.reply.refuse("not_saved", name, tell.Why(err))
		return
	}
	s.reply.tell(view.Good, "saved_as", name)
}

func load(s *commands, c parse.Command) {
	if !needStore(s) {
		return
	}
	name := saveName(s.sitting, c)
	if strings.TrimSpace(c.Text) == "" && !s.slot.Exists(s.quickSave()) {
		name = cmp.Or(lobby.LastShelved(s.slot), name)
	}
	if c.Text == "" || s.slot.Exists(name) || !s.loadsFile(c.Text) {
		s.report(s.takeUp(name, run.Consent{}))
	}
	s.reply.halted = true
}

func askToDelete(s *commands, c parse.Command) {
	if name := saveName(s.sitting, c); needStore(s) {
		s.confirm(confirmation{confirmDelete, name}, tell.Of("ask_delete", name))
	}
}

func deleteSave(s *sitting, name string) {
	err := s.slot.Delete(name)
	if s.report(err); err == nil {
		s.reply.tell(view.Ordinary, "save_deleted", name)
	}
}

func showSaves(s *commands, _ parse.Command) {
	if !needStore(s) {
		return
	}
	saves, err := s.slot.Saves()
	if s.report(err); err == nil {
		s.reply.showPage(lobby.SavesPage(s.words(), saves))
	}
}

func undo(s *commands, c parse.Command) {
	s.journalLine()
	first := !s.run.Rewound()
	for i := range c.Count {
		if err := s.run.Undo(); err != nil && i == 0 {
			s.fail(err)
			return
		} else if err != nil {
			s.reply.say(view.Hint, s.explain(err))
			break
		}
	}
	if s.c.IsStory() {
		s.reply.tell(view.Ordinary, "story_undone")
	} else {
		s.reply.tell(view.Ordinary, "undone", s.state().Turn)
	}
	if first && s.c.Fame && s.slot != nil && !s.state().Dev && !s.state().Secret {
		s.reply.tell(view.Hint, "rewound_unranked")
	}
	s.restate()
}

// byPlayer reports whether a command that writes a file is the player's own, and refuses the line if the campaign gave it.
func byPlayer(s *commands) bool {
	if s.reply.scripted {
		// Nor may `again` do it for the game.
		s.memory.Parser = parse.Memory{}
		s.reply.refuse("game_cannot_record")
	}
	return !s.reply.scripted
}

func record(s *commands, c parse.Command) {
	if !byPlayer(s) {
		return
	}
	path, err := typedPath(c.Text)
	if s.report(err); err != nil || !needStore(s) {
		return
	}
	s.journalLine()
	replay, err := s.run.Replay()
	if err == nil {
		path, err = s.config.Home.Record(replay, path)
	}
	if s.report(err); err == nil {
		s.reply.tell(view.Good, "recorded", path)
	}
}
