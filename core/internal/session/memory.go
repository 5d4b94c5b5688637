package session

import (
	"encoding/json"
	"fmt"
	"slices"

	"gloam/core/internal/parse"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// logLength is how many messages `log` can look back on.
const logLength = 200

// memory is what is saved with a run besides its state. Losing it loses no turn.
type memory struct {
	Parser     parse.Memory  `json:"parser"`
	Log        []logEntry    `json:"log,omitempty"`
	Hints      []string      `json:"hints,omitempty"`
	Confirming *confirmation `json:"confirming,omitempty"`
}

type logEntry struct {
	Text    string    `json:"text"`
	Tone    view.Tone `json:"tone,omitempty"`
	Repeats int       `json:"repeats,omitempty"`
}

func (m *memory) encode() []byte {
	// It holds only strings and numbers, so encoding cannot fail.
	data, _ := json.Marshal(m)
	return data
}

func (m *memory) decode(data []byte) {
	if *m = (memory{}); json.Unmarshal(data, m) != nil {
		*m = memory{}
	}
}

// retold is what the lines after a run's last snapshot leave to be remembered. There
// are such lines only if the program was killed.
type retold struct {
	said  [][]state.Line
	hints []string
}

// retell takes a line as it is played again. Any hint that was due counts as given.
func (s *Session) retell(said []tell.Event) {
	s.retold.said = append(s.retold.said, s.paragraphs(said))
	for _, due := range s.dueHints(s.retold.hints) {
		s.retold.hints = append(s.retold.hints, due.id)
	}
}

// recall takes up the memory of a run that has just been resumed or loaded.
func (s *Session) recall() {
	s.memory.decode(s.run.Memory())
	said, hints := s.retold.said, s.retold.hints
	if s.retold = (retold{}); len(said) == 0 {
		return
	}
	// Play has moved on from whatever was being asked or spoken of.
	s.memory.Parser, s.memory.Confirming = parse.Memory{}, nil
	// The last line is shown again, and gets into the log that way.
	s.memory.record(slices.Concat(said[:len(said)-1]...))
	for _, id := range hints {
		s.markHinted(id)
	}
}

// record adds lines to the log, folding repeats.
func (m *memory) record(lines tell.Events) {
	for _, line := range lines {
		if last := len(m.Log) - 1; last >= 0 && m.Log[last].Text == line.Text && line.Tone != view.Verbatim {
			m.Log[last].Repeats++
		} else {
			m.Log = append(m.Log, logEntry{Text: line.Text, Tone: line.Tone})
		}
	}
	if len(m.Log) > 2*logLength {
		m.Log = slices.Delete(m.Log, 0, len(m.Log)-logLength)
	}
}

func (s *Session) showLog(c parse.Command) {
	const usual = 14
	count := min(max(c.Number, 0), logLength)
	if count == 0 {
		count = usual
	}
	var page tell.Events
	for _, entry := range s.memory.Log[max(len(s.memory.Log)-count, 0):] {
		if entry.Repeats > 0 {
			entry.Text += fmt.Sprintf(" (x%d)", entry.Repeats+1)
		}
		page = append(page, tell.Event{Text: entry.Text, Tone: entry.Tone})
	}
	if page == nil {
		page.Say(view.Ordinary, "Nothing has happened yet.")
	}
	s.showPage(page)
}
