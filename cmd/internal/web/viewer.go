package web

import (
	"slices"
	"strconv"
	"sync"

	"gloam/cmd/internal/words"
	"gloam/core"
	"gloam/core/view"
)

// viewer is a game that can show a replay for a while in its own place, with the replay's controls as its choices.
type viewer struct {
	Game
	mutex  sync.Mutex
	detail view.Detail
	// replay is nil while the game itself is on show.
	replay        *core.Replay
	playing, over bool
}

const millisecondsOfLine = 450

func (v *viewer) show(replay *core.Replay) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if v.replay, v.playing, v.over = replay, false, false; replay != nil {
		replay.SetDetail(v.detail)
	}
}

func (v *viewer) SetDetail(detail view.Detail) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	v.detail = detail
	v.Game.SetDetail(detail)
}

func (v *viewer) Sprite(id string) view.Sprite {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if v.replay != nil {
		return v.replay.Sprite(id)
	}
	return v.Game.Sprite(id)
}

func (v *viewer) Begin(options map[string]string) view.Turn {
	v.show(nil)
	return v.Game.Begin(options)
}

func (v *viewer) View() view.Turn {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if v.replay == nil {
		return v.Game.View()
	}
	return v.withControls(v.replay.View())
}

func (v *viewer) Do(input view.Input) view.Turn {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if v.replay == nil {
		return v.Game.Do(input)
	}
	controls, given := v.controls(), input.Choice+input.Key+input.Line+input.Command
	if index := slices.IndexFunc(controls, func(c view.Choice) bool { return c.Key == given || c.Default && (given == "" || given == "enter") }); index >= 0 {
		given = controls[index].ID
	}
	turn := v.replay.View()
	turn.Text, turn.Tones = []string{}, []view.Tone{}
	switch {
	case given == "leave":
		v.replay = nil
		return v.Game.View()
	case v.over:
	case given == "play":
		v.playing = !v.playing
	case given == "end":
		if drift := v.replay.Verify(); drift != nil {
			v.over, v.playing = true, false
			return v.withControls(refused(v.replay.View(), drift.Error()))
		}
		fallthrough
	case given == "step", given == "tick":
		turn = v.step()
	}
	return v.withControls(turn)
}

func (v *viewer) step() view.Turn {
	turn, _, more := v.replay.Step()
	if v.over = !more || v.replay.Drift() != nil; v.over && v.replay.Drift() == nil {
		turn.Text, turn.Tones = []string{words.From(v.replay)("replay_verified", turn.Turn)}, []view.Tone{view.Good}
	}
	v.playing = v.playing && !v.over
	return turn
}

func (v *viewer) controls() (controls []view.Choice) {
	say := words.From(v.replay)
	if !v.over {
		controls = []view.Choice{{ID: "play", Label: say("replay_play", v.playing)}, {ID: "step", Label: say("replay_step")}, {ID: "end", Label: say("replay_end")}}
	}
	controls = append(controls, view.Choice{ID: "leave", Label: say("replay_leave"), Leaves: true})
	for i := range controls {
		controls[i].Key, controls[i].Default = strconv.Itoa(i+1), i == 0
	}
	return controls
}

func (v *viewer) withControls(turn view.Turn) view.Turn {
	turn.Pause, turn.Prompt, turn.Choices, turn.Typing = view.AtChoice, words.From(v.replay)("replay_prompt", turn.Turn), v.controls(), false
	if v.playing {
		turn.TickAfter = millisecondsOfLine
	}
	return turn
}
