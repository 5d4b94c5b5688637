package session

import (
	"encoding/json"
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/help"
	"gloam/core/internal/parse"
	"gloam/core/internal/pilot"
	"gloam/core/internal/present"
	"gloam/core/internal/rules"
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
	// CameFrom and CameTo are the boards of the latest walk, for `back`.
	CameFrom string `json:"came_from,omitempty"`
	CameTo   string `json:"came_to,omitempty"`
	// Warned is the risk that the last command stopped for.
	Warned pilot.Warning `json:"warned,omitempty"`
	// Draft stands for draft in a save.
	Draft *storedDraft `json:"draft,omitempty"`
	draft draft
	// LastSeen is where each creature was when it was last in sight, by its id.
	LastSeen map[int]grid.Point `json:"last_seen,omitempty"`
	recital  present.Recital
}

type logEntry struct {
	Text    string    `json:"text"`
	Tone    view.Tone `json:"tone,omitempty"`
	Repeats int       `json:"repeats,omitempty"`
}

func (m *memory) encode() []byte {
	// It holds only strings and numbers, so encoding cannot fail.
	m.Draft = m.draft.stored()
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
	said  []tell.Events
	hints []string
}

// retell takes a line as it is played again. Any hint that was due counts as given.
func (s *sitting) retell(said tell.Events) {
	s.retold.said = append(s.retold.said, s.paragraphs(said))
	s.retold.hints = append(s.retold.hints, help.DueHints(s.game, s.retold.hints)...)
}

// recall takes up the memory of a run that has just been resumed or loaded.
func (s *sitting) recall() {
	s.memory.decode(s.run.Memory())
	said, hints := s.retold.said, s.retold.hints
	if s.retold = (retold{}); len(said) == 0 {
		s.restoreDraft(s.memory.Draft)
		return
	}
	// Play has moved on from whatever was being asked or spoken of.
	s.memory.Parser, s.memory.Confirming = parse.Memory{}, nil
	// The last line is shown again, and gets into the log that way.
	s.memory.record(slices.Concat(said[:len(said)-1]...))
	for _, id := range hints {
		s.memory.markHinted(id)
	}
}

// noteCreatures remembers where those in sight are, for `go to`.
func (m *memory) noteCreatures(g *rules.Game) {
	if g.Level() == nil || g.Level().IsRoom() || !g.Sight.Foggy() || !g.Campaign().Has(campaign.WalkingSense) {
		return
	}
	for _, e := range g.Level().Creatures() {
		if e.Seen && g.Sight.Sees(e) {
			if m.LastSeen == nil {
				m.LastSeen = map[int]grid.Point{}
			}
			m.LastSeen[e.ID] = g.Sight.Cell(e)
		}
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

func (m *memory) markHinted(id string) {
	if !slices.Contains(m.Hints, id) {
		m.Hints = append(m.Hints, id)
	}
}

// giveDueHint gives a first run one short hint at a time, each when it first matters.
func (s *sitting) giveDueHint() {
	if s.config.Home == nil || s.reply.failed || s.reply.page || s.memory.draft.asking() {
		return
	}
	if due := help.DueHints(s.game, s.memory.Hints); len(due) > 0 {
		s.memory.markHinted(due[0])
		s.reply.say(view.Hint, s.words().Words(help.Hint(due[0])))
	}
}
