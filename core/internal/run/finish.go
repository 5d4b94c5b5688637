package run

import (
	"errors"
	"fmt"

	"gloam/core/internal/state"
	"gloam/core/internal/store"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// settle pays a run that has ended. Each part can be repeated without effect, and
// the journal says "finished" only after them all, so a crash or a failure at any
// point is made good by doing them again.
func (r *Run) settle() {
	r.reopen()
	if r.config.Slot == nil || r.head.Finished || r.engine.State().End == nil {
		return
	}
	r.flush()
	err := r.saver.journalErr
	var lines []state.Line
	if err == nil {
		lines, err = r.finish()
	}
	if err != nil {
		if !r.unpaid {
			r.tell(view.Bad, fmt.Sprintf("The run's end cannot be recorded yet: %v. It is tried again after each command, and when the run is resumed.", err))
		}
		r.unpaid = true
		return
	}
	for _, line := range lines {
		r.tell(line.Tone, line.Text)
	}
	r.unpaid = false
	r.record(store.Record{Finished: new(true)})
}

// reopen notes that a run that had ended no longer has.
func (r *Run) reopen() {
	if r.engine.State().End != nil {
		return
	}
	if r.unpaid = false; r.head.Finished {
		r.record(store.Record{Finished: new(false)})
	}
}

func (r *Run) finish() ([]state.Line, error) {
	head := r.describe(r.head)
	paid, err := r.pay(head)
	if err != nil {
		return nil, err
	}
	ranked, err := r.rank(head)
	if err != nil {
		return nil, err
	}
	written, err := r.writeFinished(head)
	return append(append(paid, ranked...), written...), err
}

func (r *Run) pay(head store.Head) ([]state.Line, error) {
	ended, definitions := r.engine.State(), r.engine.Campaign()
	if reason := cheated(ended); reason != "" {
		return []state.Line{{Text: "This run " + reason + ", so it earns no legacy and is left out of the Hall of Fame.", Tone: view.Hint}}, nil
	}
	finish := Finish{Run: head.Run, Point: fmt.Sprintf("%s-%d", head.Branch, head.Moves), Date: head.Saved}
	var payment store.Payment
	var points int
	err := r.config.Slot.UpdateLegacyFor(head.Run, func(legacy *store.Legacy) error {
		payment = Pay(legacy, definitions, finish, ended)
		points = legacy.Points
		return nil
	})
	if definitions.Traits.Len() == 0 {
		return nil, err
	}
	earned := "This run earns " + text.Count(payment.Points, "legacy point")
	if payment.Again && payment.Points == 0 {
		earned = "This run was paid before, and earns nothing more"
	} else if payment.Again {
		earned = "This run was paid before; doing better earns another " + text.Count(payment.Points, "legacy point")
	}
	lines := []state.Line{{Text: fmt.Sprintf("%s. You have %d to spend.", earned, points), Tone: view.Good}}
	var unlocked []string
	for _, id := range payment.Deeds {
		unlocked = append(unlocked, traitName(definitions, id))
	}
	if len(unlocked) > 0 {
		lines = append(lines, state.Line{Text: "Its deeds unlock " + text.List(unlocked, "and") + ".", Tone: view.Learnt})
	}
	return lines, err
}

func (r *Run) rank(head store.Head) ([]state.Line, error) {
	ended := r.engine.State()
	if cheated(ended) != "" || ended.End.Ending == r.engine.Campaign().Retired && ended.Tally.Boards < 2 {
		return nil, nil
	}
	if reason := unranked(head, r.engine.Campaign(), ended); reason != "" {
		return []state.Line{{Text: "This run " + reason + ", so it is left out of the Hall of Fame.", Tone: view.Hint}}, nil
	}
	entry := store.Entry{
		Run: head.Run, Profile: r.config.Slot.Profile(), Leader: head.Leader, Cause: ended.End.Cause,
		Won: ended.End.Won, Seed: head.Seed, Turn: head.Turn, Date: head.Saved,
	}
	var places []string
	err := r.config.Slot.UpdateHall(func(hall *store.Hall) bool {
		places = enterHall(hall, r.engine.Campaign(), entry, ended.End)
		return len(places) > 0
	})
	if len(places) == 0 {
		return nil, err
	}
	return []state.Line{{Text: "It enters the Hall of Fame as " + text.List(places, "and") + ".", Tone: view.Good}}, err
}

// writeFinished writes the chronicle and the replay.
func (r *Run) writeFinished(head store.Head) ([]state.Line, error) {
	replay, err := r.Replay()
	history := &store.History{}
	if err == nil {
		history = &replay.History
	} else if !errors.Is(err, store.ErrTooLarge) {
		return nil, err
	}
	stem := fmt.Sprintf("%s-%s-%d", Day(head.Saved), head.Branch[:6], head.Moves)
	var story string
	r.engine.Again(func() { story = chronicle(head, r.engine, history) })
	path, writeErr := r.config.Slot.WriteFinished(stem+".txt", []byte(story))
	if writeErr != nil {
		return nil, writeErr
	}
	lines := []state.Line{{Text: "Chronicle: " + path, Tone: view.Hint}}
	if err == nil {
		path, err = r.config.Slot.WriteFinished(stem+".replay", replay.Encode())
	}
	if errors.Is(err, store.ErrTooLarge) {
		return append(lines, state.Line{Text: fmt.Sprintf("There is no replay: %v.", err), Tone: view.Bad}), nil
	}
	return append(lines, state.Line{Text: "Replay: " + path, Tone: view.Hint}), err
}
