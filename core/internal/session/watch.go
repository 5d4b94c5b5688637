package session

import (
	"errors"
	"io"
	"time"

	"gloam/core/internal/library"
	"gloam/core/internal/phrase"
	"gloam/core/internal/present"
	"gloam/core/internal/rules"
	"gloam/core/internal/run"
	"gloam/core/internal/state"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Watcher plays a replay back, and shows it as it was seen.
type Watcher struct {
	loaded *library.Campaign
	game   *rules.Game
	player *run.Player
	detail view.Detail
	said   state.Result
	// drift is the first difference from the recording.
	drift error
}

// Watch begins a replay of a campaign.
func Watch(loaded *library.Campaign, replay *store.Replay) (*Watcher, error) {
	w := &Watcher{loaded: loaded, game: loaded.NewGame()}
	var err error
	if w.player, w.said, err = run.NewPlayer(engine{w.game, loaded.Runtime}, Version, replay); err != nil {
		return nil, err
	}
	var notice tell.Events
	notice.Say(view.Danger, w.Differences())
	w.said.Events = append(notice, w.said.Events...)
	return w, nil
}

// Differences says how the versions differ from the recording's, or is "".
func (w *Watcher) Differences() string { return w.player.Differences() }

// Drift is the first difference from the recording so far, or nil.
func (w *Watcher) Drift() error { return w.drift }

// Verify plays the rest, and returns the first difference.
func (w *Watcher) Verify() error {
	w.drift = w.player.Verify()
	return w.drift
}

// SetDetail says which of a turn's costlier fields to fill.
func (w *Watcher) SetDetail(detail view.Detail) { w.detail = detail }

// Step plays the next line, and says how long the player took over it.
func (w *Watcher) Step() (turn view.Turn, elapsed time.Duration, more bool) {
	if w.drift != nil {
		return w.View(), 0, false
	}
	for _, step := range w.player.Next() {
		elapsed += time.Duration(min(max(step.Elapsed, 0), state.MaxElapsed)) * time.Millisecond
	}
	said, err := w.player.Step()
	if errors.Is(err, io.EOF) {
		return w.View(), 0, false
	}
	if w.said, w.drift = said, err; err != nil {
		w.said.Events.Say(view.Refusal, phrase.Sentence(err.Error()))
	}
	return w.View(), elapsed, true
}

// View returns the latest turn.
func (w *Watcher) View() view.Turn {
	turn := newTurn(w.loaded.Words().Paragraphs(w.said.Events))
	turn.OK, turn.Campaign, turn.Title, turn.Round = w.drift == nil, w.loaded.Campaign.ID, w.loaded.Campaign.Title, w.said.Round
	if err := w.game.Guard(func() { present.New(w.game).Fill(&turn, w.detail) }); err != nil {
		turn.Status = append(turn.Status, phrase.Sentence(err.Error()))
	}
	if turn.TickAfter = 0; turn.Clock != nil {
		turn.Clock.Running = false
	}
	return turn
}

// Sprite returns a picture by an id from a view.
func (w *Watcher) Sprite(id string) view.Sprite { return spriteOf(w.game, id) }

// Catalogue has the words of the recording's campaign.
func (w *Watcher) Catalogue() *phrase.Catalogue { return w.loaded.Words() }
