package session

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"gloam/core/internal/parse"
	"gloam/core/internal/phrase"
	"gloam/core/internal/run"
	"gloam/core/internal/state"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// quickSave is the name of a save that is given none.
const quickSave = "quick"

// saveName takes the quotes off a name, unless a save has them as part of its own.
func (s *Session) saveName(c parse.Command) string {
	name := strings.TrimSpace(c.Text)
	if name != "" && s.slot != nil && s.slot.Exists(name) {
		return name
	}
	return cmp.Or(strings.TrimSpace(unquoted(name)), quickSave)
}

// lastShelved names the run that was put aside last, or is "". One in which nothing
// was played comes after all the others.
func (s *Session) lastShelved() string {
	// If they cannot be listed, loading one says why.
	saves, _ := s.slot.Saves()
	var unplayed string
	for _, save := range saves {
		if save.Shelved && save.Moves > 0 {
			return save.Name
		} else if save.Shelved {
			unplayed = cmp.Or(unplayed, save.Name)
		}
	}
	return unplayed
}

// commandToUnshelve names the run if `load` alone would take the quick save.
func (s *Session) commandToUnshelve() string {
	if s.slot.Exists(quickSave) {
		// The old run counts as shelved only once the new one is written.
		s.reply.lines = append(s.reply.lines, s.run.EndLine()...)
		return "load " + s.lastShelved()
	}
	return "load"
}

func (s *Session) save(c parse.Command) {
	switch name := s.saveName(c); {
	case !s.needStore():
	case s.slot.Exists(name):
		s.confirm(confirmation{confirmOverwrite, name, fmt.Sprintf("There is already a save called \"%s\". Overwrite it?", name)})
	default:
		s.writeSave(name)
	}
}

func (s *Session) writeSave(name string) {
	s.keepClock()
	// The line so far must be in the journal before the save points into it.
	s.reply.lines = append(s.reply.lines, s.run.EndLine()...)
	if err := s.run.Save(name); err != nil {
		s.refuse(fmt.Sprintf("\"%s\" could not be saved: %v. Any earlier save of that name is intact.", name, err))
		return
	}
	s.say(view.Good, fmt.Sprintf("Saved as \"%s\".", name))
}

func (s *Session) load(c parse.Command) {
	if !s.needStore() {
		return
	}
	name := s.saveName(c)
	if strings.TrimSpace(c.Text) == "" && !s.slot.Exists(quickSave) {
		name = cmp.Or(s.lastShelved(), name)
	}
	s.report(s.takeUp(name, run.Consent{}))
	s.reply.halted = true
}

func (s *Session) askToDelete(c parse.Command) {
	if name := s.saveName(c); s.needStore() {
		s.confirm(confirmation{confirmDelete, name, fmt.Sprintf("Delete the save \"%s\" for good?", name)})
	}
}

func (s *Session) deleteSave(name string) {
	err := s.slot.Delete(name)
	if s.report(err); err == nil {
		s.say(view.Ordinary, fmt.Sprintf("Deleted \"%s\".", name))
	}
}

func (s *Session) showSaves(parse.Command) {
	if !s.needStore() {
		return
	}
	saves, err := s.slot.Saves()
	if s.report(err); err == nil {
		s.showPage(SavesPage(saves))
	}
}

// SavesPage lists named saves and shelved runs.
func SavesPage(saves []store.Save) (page tell.Events) {
	if len(saves) == 0 {
		page.Say(view.Ordinary, "There are no named saves. Every turn is saved anyway; `save NAME` keeps a point to come back to.")
		return page
	}
	rows := [][]string{{"name", "turn", "leader", "saved", ""}}
	for _, save := range saves {
		if save.Rewound {
			save.Problem = cmp.Or(save.Problem, "rewound")
		}
		rows = append(rows, []string{cmp.Or(save.Name, "(in play)"), strconv.Itoa(save.Turn), save.Leader, save.Saved.Local().Format("2006-01-02 15:04"), save.Problem})
	}
	page.Table(rows)
	// A shelved run's name tells the player nothing.
	for _, save := range saves {
		if save.Shelved && save.Problem == "" {
			facts := []string{save.Place, "seed " + save.Seed, text.Count(save.Moves, "command")}
			page.Say(view.Hint, save.Name+": "+strings.TrimPrefix(strings.Join(facts, "; "), "; ")+".")
		}
	}
	return page
}

func (s *Session) undo(c parse.Command) {
	s.reply.lines = append(s.reply.lines, s.run.EndLine()...)
	first := !s.run.Rewound()
	for i := range c.Count {
		if err := s.run.Undo(); err != nil && i == 0 {
			s.fail(err)
			return
		} else if err != nil {
			s.say(view.Hint, phrase.Sentence(err.Error()))
			break
		}
	}
	s.say(view.Ordinary, fmt.Sprintf("Undone. It is turn %d again.", s.state().Turn))
	if first && s.slot != nil && !s.state().Dev && !s.state().Secret {
		s.say(view.Hint, "A rewound run still earns legacy, but has no place in the Hall of Fame.")
	}
	s.restate()
}

func (s *Session) record(c parse.Command) {
	if s.reply.scripted {
		// Nor may `again` do it for the game.
		s.memory.Parser = parse.Memory{}
		s.refuse("A game cannot write files. Type `record FILE` yourself.")
		return
	}
	path, err := typedPath(c.Text)
	if s.report(err); err != nil || !s.needStore() {
		return
	}
	s.reply.lines = append(s.reply.lines, s.run.EndLine()...)
	replay, err := s.run.Replay()
	if err == nil {
		path, err = s.config.Home.Record(replay, path)
	}
	if s.report(err); err == nil {
		s.say(view.Good, fmt.Sprintf("The run so far is in %s. `gloam replay` plays it back.", path))
	}
}

func (s *Session) newRun(parse.Command) {
	s.report(s.shopThenBegin())
	s.reply.halted = true
}

func (s *Session) askToRetire(parse.Command) {
	if s.state().End != nil {
		s.refuse("This run is over already.")
		return
	}
	s.confirm(confirmation{What: confirmRetire, Prompt: "Give this run up? It ends here, and is paid for how far beyond its first board it got."})
}

func (s *Session) retire() { s.act(state.Action{Do: state.Retire}) }
