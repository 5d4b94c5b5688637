package session

import (
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// The things that are done only after asking.
const (
	confirmOverwrite = "overwrite"
	confirmDelete    = "delete"
	confirmRetire    = "retire"
)

// confirmation is a yes-or-no question. It is plain data, so it survives a restart.
type confirmation struct {
	What string `json:"what"`
	Name string `json:"name,omitempty"`
}

func (s *sitting) confirm(question confirmation, asked tell.Message) {
	s.memory.Confirming, s.reply.halted = &question, true
	s.reply.lines.Add(view.Ordinary, asked)
}

// answerConfirmation takes anything but yes for no, and reports whether the line
// was an answer. Any other line is then read as a command.
func (s *sitting) answerConfirmation(folded string) bool {
	question, v := s.memory.Confirming, s.vocabulary()
	s.memory.Confirming = nil
	switch {
	case folded == "" || folded == "2" || v.No.Has(folded):
		s.reply.tell(view.Ordinary, "nothing_changed")
	case folded != "1" && !v.Yes.Has(folded):
		s.reply.tell(view.Hint, "taken_as_no")
		return false
	case question.What == confirmOverwrite:
		writeSave(s, question.Name)
	case question.What == confirmDelete:
		deleteSave(s, question.Name)
	case question.What == confirmRetire:
		s.act(state.Action{Do: state.Retire})
	}
	return true
}
