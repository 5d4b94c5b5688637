// Package referee plays a replay again within counted limits, and says what came of it.
// It believes nothing in the file but its actions, and reads nothing from the disk.
package referee

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"gloam/core/internal/library"
	"gloam/core/internal/phrase"
	"gloam/core/internal/run"
	"gloam/core/internal/state"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// Case is one replay to be judged.
type Case struct {
	// Loaded must not have been played on, and Engine is a new game of it.
	Loaded *library.Campaign
	Engine run.Engine
	// Version is the engine's.
	Version string
	Limits  Limits
	// Expected, if set, is how the run must begin. It must then reach an ending, too, without a mark.
	Expected *view.Start
}

// refusal is a verdict's reason, with its words.
type refusal struct {
	reason string
	error
}

// refuse takes the reason's words from the catalogue. The detail may be empty.
func refuse(reason, detail string) error {
	const longest = 300
	if detail = text.OneLine(detail); len(detail) > longest {
		detail = strings.ToValidUTF8(detail[:longest], "") + "..."
	}
	return refusal{reason, phrase.Errorf("refused", reason, detail)}
}

// Refused is the verdict on a run that cannot be played at all.
func Refused(reason string, err error) view.Verdict {
	return view.Verdict{Reason: reason, Error: err.Error(), Records: map[string]int{}, Marks: []string{}}
}

// Judge decodes a replay file, and judges it.
func (c Case) Judge(file []byte) view.Verdict {
	if len(file) > c.Limits.Bytes {
		return Refused("too_large", refuse("too_large", limitOf(c.Limits.Bytes>>20, "megabytes")))
	} else if c.Expected != nil && startIsSwollen(file, c.Expected) {
		return Refused("legacy", refuse("legacy", ""))
	}
	replay, err := store.DecodeReplay(file)
	if errors.Is(err, store.ErrNewer) {
		return Refused("version", err)
	} else if err != nil {
		return Refused("unreadable", refuse("unreadable", err.Error()))
	}
	return c.JudgeDecoded(replay)
}

// JudgeDecoded judges a replay, whose notes it replaces by those that the run makes.
func (c Case) JudgeDecoded(replay *store.Replay) view.Verdict {
	verdict := view.Verdict{Start: StartOf(replay.Campaign.ID, replay.Versions, replay.Start), Records: map[string]int{}, Marks: []string{}}
	err := c.admit(replay)
	if err == nil {
		err = c.play(replay, &verdict)
	}
	if err == nil && c.Expected != nil {
		err = c.accept(replay, &verdict)
	}
	if verdict.OK = err == nil; err != nil {
		verdict.Reason, verdict.Error = "differs", text.OneLine(err.Error())
		if refused, known := errors.AsType[refusal](err); known {
			verdict.Reason = refused.reason
		}
	}
	return verdict
}

// admit refuses what can be refused without playing.
func (c Case) admit(replay *store.Replay) error {
	steps := 0
	for _, line := range replay.Lines {
		steps += max(len(line), 1)
	}
	switch id := c.Loaded.Campaign.ID; {
	case steps > c.Limits.Steps:
		return refuse("too_many_steps", limitOf(c.Limits.Steps, "steps"))
	case replay.Campaign.ID != id:
		return refusal{"campaign", fmt.Errorf("the replay is of the campaign %.100q, not %q", replay.Campaign.ID, id)}
	case c.Expected != nil:
		return c.compareStart(replay)
	}
	return nil
}

func (c Case) play(replay *store.Replay, verdict *view.Verdict) error {
	meter := newMeter(c, replay)
	player, opening, err := run.NewPlayer(meter, c.Version, replay)
	if drift, drifted := errors.AsType[*run.Drift](err); drifted {
		verdict.Versions = drift.Versions
	}
	if meter.exceeded != nil {
		return meter.exceeded
	} else if err != nil {
		return refusal{"cannot_begin", err}
	}
	replay.Notes = opening.Notes
	for err == nil {
		line := player.Next()
		meter.notes = meter.notes[:0]
		_, err = player.Step()
		for i, notes := range meter.notes {
			line[i].Notes = notes
		}
	}
	live := c.Engine.State()
	verdict.Turn, verdict.Versions = live.Turn, player.Differences()
	if meter.exceeded != nil {
		return meter.exceeded
	}
	// At the end the player has found the state to have the replay's hash, if it has one.
	if verdict.Hash, verdict.Marks = replay.Hash, c.marks(meter); err != io.EOF || replay.Hash == "" {
		verdict.Hash = live.Digest()
	}
	if err != io.EOF {
		return err
	}
	if end := live.End; end != nil {
		verdict.Ending, verdict.Won, verdict.Cause, verdict.Score = end.Ending, end.Won, text.OneLine(end.Cause), end.Score
		maps.Copy(verdict.Records, end.Records)
	}
	return nil
}

func (c Case) marks(meter *meter) []string {
	live, marks := c.Engine.State(), []string{}
	for _, mark := range []struct {
		name string
		set  bool
	}{
		{"dev", live.Dev || live.Start.Dev}, {"secret", live.Secret}, {"rewound", live.Rewound},
		{"untimed", live.End != nil && run.Untimed(c.Loaded.Campaign, live)}, {"timer_dropped", meter.timerDropped},
	} {
		if mark.set {
			marks = append(marks, mark.name)
		}
	}
	return marks
}

// accept holds a run that plays as recorded to a hall's rules, and writes what a hall may publish of it.
func (c Case) accept(replay *store.Replay, verdict *view.Verdict) error {
	// The hall times a race, so one that owns to having had no clock, as through a pipe, needs none.
	daily := c.Loaded.Campaign.Daily
	needsNoClock := daily != nil && daily.Race && c.Expected.Day != "" && c.Engine.State().Untimed
	for _, mark := range verdict.Marks {
		if mark != "untimed" || !needsNoClock {
			return refuse(mark, "")
		}
	}
	if verdict.Ending == "" {
		return refuse("unfinished", "")
	}
	replay.Campaign.Path, replay.Title, replay.Hash, replay.Changes = "", c.Loaded.Campaign.Title, verdict.Hash, nil
	replay.Lines = slices.DeleteFunc(replay.Lines, func(line []store.Step) bool { return len(line) == 0 })
	verdict.Replay, verdict.Chronicle = replay.Encode(), run.Chronicle(c.Engine, replay, c.Expected.Day)
	return nil
}

func limitOf(count int, unit string) string {
	return phrase.Standard().Words(tell.Of("verdict_limit", count, unit))
}

// isDrop reports whether an action lets time pass without the timer that is due.
func isDrop(action state.Action) bool {
	return action.Do == state.Tick && action.What == state.DropTimer
}
