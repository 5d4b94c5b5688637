package session

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/lobby"
	"gloam/core/internal/present"
	"gloam/core/internal/rules"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// newTurn has empty lists, not nil ones, so that JSON has [] for them.
func newTurn(lines tell.Events) view.Turn {
	turn := view.Turn{
		Mode: view.Menu, Status: []string{}, Choices: []view.Choice{}, Map: []string{}, Things: []view.Thing{}, Threats: []view.Cell{},
		Party: []view.Member{}, Inventory: []view.Item{},
	}
	turn.Text, turn.Tones = split(lines)
	return turn
}

func split(lines tell.Events) (texts []string, tones []view.Tone) {
	texts, tones = make([]string, len(lines)), make([]view.Tone, len(lines))
	for i, line := range lines {
		texts[i], tones[i] = line.Text, line.Tone
	}
	return texts, tones
}

func (s *sitting) view() view.Turn {
	r := &s.reply
	turn := newTurn(r.lines)
	turn.OK, turn.Round, turn.Request, turn.Page, turn.Explored = !r.failed, r.round, r.request, r.page, r.explored
	if s.c != nil {
		turn.Campaign, turn.Title = s.c.ID, s.c.Title
	}
	turn.Abridged = s.abridges()
	var standing tell.Events
	if s.inMenu() {
		standing = s.lobby.Menu.Fill(&turn, s.words())
	} else {
		standing = s.fillRun(&turn)
	}
	if turn.Title != "" && !r.page {
		turn.TitleAt = min(r.titleAt, len(turn.Text))
	}
	if s.memory.Confirming != nil {
		lobby.AskYesOrNo(&turn, s.words())
		standing = nil
	}
	if !r.page && !r.entered && slices.ContainsFunc(standing, func(line tell.Event) bool { return !slices.Contains(turn.Text, line.Text) }) {
		turn.Reminder, turn.ReminderTones = split(standing)
	}
	return turn
}

// abridges reports whether this reply leaves out what has been told.
func (s *sitting) abridges() bool {
	if !present.Abridges(s.c, s.config.Detail) || s.reply.looked || s.c.Party == campaign.NoParty || s.c.IsStory() {
		return false
	}
	return s.inMenu() || s.game.Level() == nil || !s.game.Level().IsRoom()
}

// reciter is the presenter for this reply.
func (s *sitting) reciter() present.Presenter {
	if s.abridges() {
		return s.presenter.Reciting(&s.memory.recital)
	}
	return s.presenter
}

func (s *sitting) fillRun(turn *view.Turn) (standing tell.Events) {
	turn.Show.Keys, turn.Show.KeyHelp = s.c.Keys, s.keyLine
	err := s.game.Guard(func() {
		standing.Say(view.Ordinary, s.reciter().Given(s.memory.draft.orders).Fill(turn, s.config.Detail))
	})
	if err != nil {
		// The run is as it should be; only a status line or a text could not be made.
		s.reply.fault, turn.Status = err, append(turn.Status, text.Clean(err.Error()))
	}
	if turn.Clock != nil {
		turn.Clock.Milliseconds += s.idle.Milliseconds()
	}
	if s.reply.fault != nil {
		// A tick that failed is still due, and would be sent again at once.
		turn.TickAfter = 0
	} else if turn.TickAfter > 0 {
		turn.TickAfter = max(turn.TickAfter-s.idle.Milliseconds(), 1)
	}
	if s.daily != nil {
		s.daily.fill(turn)
	}
	if turn.Marks = s.marks(); s.finished() {
		turn.Choices = s.lobby.LastScreen().Choices()
	}
	return standing
}

func (s *sitting) marks() (marks []string) {
	if s.run.Rewound() {
		marks = append(marks, "rewound")
	}
	if s.state().Secret {
		marks = append(marks, "secret")
	}
	if s.state().Dev {
		marks = append(marks, "dev")
	}
	return marks
}

func spriteOf(game *rules.Game, id string) view.Sprite {
	if game != nil {
		if sprite := world.Sprite(game.Campaign(), id); sprite != nil {
			return *sprite
		}
	}
	return view.Sprite{ID: id}
}
