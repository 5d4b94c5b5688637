package web

import (
	"bytes"
	"net/url"

	"gloam/cmd/internal/words"
	"gloam/core/view"
)

func (w *window) answerFile(file func() ([]byte, error)) response {
	data, err := file()
	if err != nil {
		return refusal(statusConflict, words.From(w.game)("file_not_made", err.Error()))
	}
	return response{statusOK, "application/json", data}
}

// answerOpen takes up the run in a save, or shows a replay.
func (w *window) answerOpen(_ url.Values, file []byte) response {
	// An editor may have saved it in UTF-16.
	start := bytes.ReplaceAll(file[:min(len(file), 128)], []byte{0}, nil)
	return inJSON(statusOK, w.interrupt(func() view.Turn {
		if !bytes.Contains(start, []byte(`"replay"`)) {
			w.viewer.show(nil)
			return w.game.OpenSave(file)
		}
		replay, err := w.game.OpenReplay(file)
		if err != nil {
			return refused(w.game.View(), words.From(w.game)("replay_not_opened", err.Error()))
		}
		w.viewer.show(replay)
		return w.game.View()
	}))
}

// interrupt counts as a move, whichever state the tab has.
func (t *table) interrupt(do func() view.Turn) state {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	before := t.state.Sequence
	if !t.state.Closed {
		t.settleClock()
		turn := do()
		t.state.Sequence++
		t.record("", turn)
	}
	return t.since(before)
}

// refused is a turn as it stands, saying only why something was not done.
func refused(turn view.Turn, why string) view.Turn {
	turn.OK, turn.Page, turn.Request, turn.Round, turn.TitleAt = false, false, "", nil, 0
	turn.Text, turn.Tones = []string{why}, []view.Tone{view.Refusal}
	return turn
}
