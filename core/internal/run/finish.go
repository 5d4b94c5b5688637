package run

import (
	"errors"
	"fmt"

	"gloam/core/internal/store"
	"gloam/core/internal/tell"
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
	var lines tell.Events
	if err == nil {
		lines, err = r.finish()
	}
	if err != nil {
		if !r.unpaid {
			r.told.Tell(view.Bad, "end_not_recorded", tell.Why(err))
		}
		r.unpaid = true
		return
	}
	r.told, r.unpaid = append(r.told, lines...), false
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

func (r *Run) finish() (tell.Events, error) {
	head := r.describe(r.head)
	if r.config.Finished != nil {
		if err := r.config.Finished(); err != nil {
			return nil, err
		}
		return r.writeFinished(head)
	}
	if !r.engine.Campaign().Fame {
		_, err := r.writeFinished(head)
		return nil, err
	}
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

func (r *Run) pay(head store.Head) (lines tell.Events, err error) {
	ended, definitions := r.engine.State(), r.engine.Campaign()
	if cheat := cheated(ended); cheat != "" {
		lines.Tell(view.Hint, "run_earns_nothing", cheat)
		return lines, nil
	}
	finish := Finish{Run: head.Run, Point: fmt.Sprintf("%s-%d", head.Branch, head.Moves), Date: head.Saved}
	var payment store.Payment
	var points int
	err = r.config.Slot.UpdateLegacyFor(head.Run, func(legacy *store.Legacy) error {
		payment = Pay(legacy, definitions, finish, ended)
		points = legacy.Points
		return nil
	})
	if definitions.Traits.Len() == 0 {
		return nil, err
	}
	earns := tell.ID("run_earns")
	if payment.Again {
		earns = "run_earns_again"
	}
	lines.Tell(view.Good, earns, payment.Points, points)
	var unlocked []tell.Noun
	for _, id := range payment.Deeds {
		unlocked = append(unlocked, tell.Named(traitName(definitions, id)))
	}
	if len(unlocked) > 0 {
		lines.Tell(view.Learnt, "deeds_unlock", unlocked)
	}
	return lines, err
}

func (r *Run) rank(head store.Head) (lines tell.Events, err error) {
	ended := r.engine.State()
	if cheated(ended) != "" || ended.End.Ending == r.engine.Campaign().Retired && ended.Tally.Boards < 2 {
		return nil, nil
	}
	if reason := unranked(head, r.engine.Campaign(), ended); !reason.IsZero() {
		lines.Add(view.Hint, reason)
		return lines, nil
	}
	entry := store.Entry{
		Run: head.Run, Profile: r.config.Slot.Profile(), Leader: head.Leader, Cause: ended.End.Cause,
		Won: ended.End.Won, Seed: head.Seed, Turn: head.Turn, Date: head.Saved,
	}
	var places []tell.Message
	err = r.config.Slot.UpdateHall(func(hall *store.Hall) bool {
		places = enterHall(hall, r.engine, entry)
		return len(places) > 0
	})
	if len(places) > 0 {
		lines.Tell(view.Good, "enters_hall", places)
	}
	return lines, err
}

// writeFinished writes the chronicle and the replay.
func (r *Run) writeFinished(head store.Head) (lines tell.Events, err error) {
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
	lines.Tell(view.Hint, "chronicle_written", path)
	if err == nil {
		path, err = r.config.Slot.WriteFinished(stem+".replay", replay.Encode())
	}
	if errors.Is(err, store.ErrTooLarge) {
		lines.Tell(view.Bad, "replay_not_written", tell.Why(err))
		return lines, nil
	}
	lines.Tell(view.Hint, "replay_written", path)
	return lines, err
}
