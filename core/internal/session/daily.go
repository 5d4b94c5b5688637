package session

import (
	"errors"
	"slices"
	"strings"

	"gloam/core/internal/daily"
	"gloam/core/internal/library"
	"gloam/core/internal/parse"
	"gloam/core/internal/phrase"
	"gloam/core/internal/referee"
	"gloam/core/internal/run"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// barredInDaily lists the commands that a daily run does without.
var barredInDaily = []string{"save", "load", "saves", "delete", "undo", "legacy"}

// dailyRun is a try at a daily run that is in play.
type dailyRun struct {
	*store.Try
	// boast is the lines to paste, once it has ended. untold is true until they have been shown.
	boast  []string
	untold bool
	rank   int
}

// ranked reports whether it is the try that a hall counts.
func (d *dailyRun) ranked() bool { return d.Ticket != "" && d.Number == 1 }

// dailies is the part of a sitting that plays daily runs.
type dailies struct{ *sitting }

// admit refuses a daily run that cannot be had, and otherwise opens the desk.
func (s dailies) admit(loaded *library.Campaign) (err error) {
	switch c := loaded.Campaign; {
	case c.Daily == nil:
		return phrase.Errorf("no_daily", c.Title)
	case s.config.Start.Dev || len(c.Mods) > 0:
		return phrase.Errorf("daily_is_the_same")
	case s.config.Home == nil:
		return run.ErrNoStore
	case s.desk == nil:
		s.desk, err = daily.Open(s.config.Home.Profile(s.config.Profile), s.config.Hall, s.config.Name, Version)
	}
	return err
}

// first begins a sitting with a daily run. A name that was given for it and is refused is an
// error, and not a question, which a program's next line would answer.
func (s dailies) first(loaded *library.Campaign, fresh bool) error {
	if err := s.admit(loaded); err != nil {
		return err
	} else if s.config.Name != "" {
		return s.goOn(loaded, fresh)
	}
	return s.play(loaded, fresh)
}

// enter is for a player who asks from a menu or a run, and who must be left somewhere if it fails.
func (s dailies) enter(loaded *library.Campaign, fresh bool) error {
	err := s.admit(loaded)
	if err == nil {
		err = s.play(loaded, fresh)
	}
	if err != nil && !s.playing() && !s.inMenu() {
		s.showTitle()
	}
	return err
}

// play asks for a name if the hall needs one, and goes on.
func (s dailies) play(loaded *library.Campaign, fresh bool) error {
	if s.desk.Address() == "" || s.desk.Name != "" {
		err := s.goOn(loaded, fresh)
		if !errors.Is(err, daily.ErrName) {
			return err
		}
		s.reply.say(view.Refusal, s.explain(err))
	}
	s.report(s.leave())
	s.lobby.AskName(loaded.Words(), func(name string) error {
		s.desk.Name = name
		return s.goOn(loaded, fresh)
	})
	return nil
}

// goOn takes up the player's unfinished daily run of a campaign, or begins one. If it fails, none is in play.
func (s dailies) goOn(loaded *library.Campaign, fresh bool) error {
	s.report(s.leave())
	latest, err := s.desk.Latest(loaded)
	if err != nil {
		return err
	}
	// Why an earlier run still waits is told at the end of this one.
	_ = s.desk.Send(daily.Patience / 3)
	s.tellDeliveries()
	if latest != nil && !latest.Ended {
		if !fresh && daily.Now().Before(latest.Closes) {
			return s.open(loaded, latest)
		}
		s.settle(loaded, latest)
	}
	try, notice, err := s.desk.Next(loaded, latest)
	if err != nil {
		return err
	}
	s.reply.lines = append(s.reply.lines, notice...)
	return s.open(loaded, try)
}

// settle posts a run that is being left behind, if a crash came between its ending and the outbox.
func (s dailies) settle(loaded *library.Campaign, try *store.Try) {
	if s.sitDownTo(loaded, try) == nil {
		// One that no longer opens has nothing to post.
		_, _ = s.run.Resume(run.Consent{})
		s.report(s.leave())
	}
}

func (s dailies) open(loaded *library.Campaign, try *store.Try) error {
	err := s.sitDownTo(loaded, try)
	if err == nil {
		told := len(s.reply.lines)
		s.reply.tell(view.Hint, "daily_goes_on", try.Start.Day, try.Ticket == "" && s.desk.Address() != "")
		if err = s.takeUp("", run.Consent{Finished: true}); errors.Is(err, store.ErrNoRun) {
			s.reply.lines = s.reply.lines[:told]
			err = s.start(try)
		}
	}
	if err != nil {
		s.report(s.leave())
	}
	return err
}

func (s dailies) start(try *store.Try) error {
	start, err := referee.Starting(try.Start)
	if err != nil {
		return err
	}
	start.Quick = s.config.Start.Quick
	result, err := s.run.Start(start)
	if err != nil {
		return err
	}
	s.lobby.Menu = nil
	ranked := s.daily.ranked()
	if s.reply.tell(view.Learnt, "daily_begins", start.Day, try.Number, ranked, s.desk.Name); ranked && s.c.Daily.Race {
		s.reply.tell(view.Learnt, "daily_race")
	}
	s.reply.add(result)
	return nil
}

// again is what a new run means in a daily run.
func (s dailies) again() error {
	if s.state().End == nil {
		return phrase.Errorf("daily_unfinished")
	}
	s.journalLine()
	s.tellEnding()
	return s.enter(s.loaded, true)
}

// post is given the run when it has ended, in place of the legacy.
func (s dailies) post() error {
	replay, err := s.run.Replay()
	if err != nil {
		return err
	}
	boast := daily.Boast(s.words(), s.c, s.daily.Try, s.state())
	if err = s.desk.End(s.loaded, s.daily.Try, replay, boast); err == nil {
		s.daily.boast, s.daily.untold = boast, true
	}
	return err
}

// endLine adds its news to an answer that is in words already.
func (s dailies) endLine() {
	if told := len(s.reply.lines); s.desk != nil {
		s.tellEnding()
		s.reply.lines = append(s.reply.lines[:told], s.words().Paragraphs(s.reply.lines[told:])...)
	}
}

// tellEnding sends a run that has just ended, and tells what the hall has said of any.
func (s dailies) tellEnding() {
	if s.daily == nil || !s.daily.untold {
		s.tellDeliveries()
		return
	}
	s.daily.untold = false
	s.send()
	s.tellBoast(s.daily.boast)
}

func (s dailies) send() (reached bool) {
	err := s.desk.Send(daily.Patience)
	if s.tellDeliveries(); err != nil {
		s.reply.tell(view.Hint, "run_waits_in_outbox", tell.Why(err))
	}
	return err == nil
}

func (s dailies) tellDeliveries() {
	for _, delivery := range s.desk.Deliveries() {
		s.reply.lines = append(s.reply.lines, delivery.Tell(s.words())...)
		if near := delivery.Receipt.Neighbours; near != nil && s.daily != nil && s.daily.Ticket == delivery.Ticket {
			s.daily.rank = delivery.Receipt.Rank
			raced, time := near.Race && delivery.Receipt.Won, run.Figure(int(delivery.Receipt.Milliseconds), "ms")
			s.daily.boast = append(slices.Clip(s.daily.boast), s.words().Of("boast_rank", s.daily.rank, near.Total, raced, time, s.desk.Address()))
		}
	}
}

func (s dailies) tellBoast(boast []string) {
	if len(boast) > 0 {
		s.reply.tell(view.Hint, "boast_offered")
	}
	for _, line := range boast {
		s.reply.lines = append(s.reply.lines, tell.Event{Text: line, Tone: view.Verbatim})
	}
}

// showTable is `fame` in a daily run.
func (s dailies) showTable() {
	const top = 10
	if s.desk.Address() == "" {
		s.reply.tell(view.Hint, "no_table_without_hall")
	} else if s.send() {
		boards, err := s.desk.Boards(s.c.ID, s.daily.Start.Day, top, daily.Patience)
		if s.reply.showPage(s.desk.Page(s.words(), boards)); err != nil {
			s.reply.refuse("hall_gives_no_table", tell.Why(err))
		}
	}
	s.tellBoast(s.daily.Boast)
}

// fill says in a turn that it is of a daily run.
func (d *dailyRun) fill(turn *view.Turn) {
	turn.Daily = &view.Daily{Day: d.Start.Day, Try: d.Number, Ranked: d.ranked(), Rank: d.rank, Share: d.boast}
}

// bars reports whether a command is one that the run in play does without.
func (s *sitting) bars(id string) bool { return s.daily != nil && slices.Contains(barredInDaily, id) }

// answerMenu gives a line to a menu that asks for free text, unless it is a command that is never an answer.
func (s *reader) answerMenu(line string) {
	if s.commands.named(text.Fold(line), neverAnswer) != nil {
		s.commands.readCommand(line)
	} else {
		s.report(s.lobby.Menu.Answer(strings.TrimSpace(line)))
	}
}

func playDaily(s *commands, _ parse.Command) {
	if s.reply.halted = true; s.c == nil {
		s.lobby.ShowDailies()
	} else {
		s.report(dailies{s.sitting}.enter(s.loaded, false))
	}
}
