package session

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"gloam/core/internal/campaign"
	"gloam/core/internal/daily"
	"gloam/core/internal/library"
	"gloam/core/internal/lobby"
	"gloam/core/internal/parse"
	"gloam/core/internal/phrase"
	"gloam/core/internal/present"
	"gloam/core/internal/route"
	"gloam/core/internal/rules"
	"gloam/core/internal/run"
	"gloam/core/internal/state"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
	"gloam/core/internal/vocabulary"
	"gloam/core/view"
)

// sitting is the run in play, or the menu that is shown instead, with the reply to the line in hand.
type sitting struct {
	config Config
	// lock is the session's, which a run takes to save while the player is idle.
	lock *sync.Mutex
	table
	lobby lobby.Lobby
	reply reply
	// idle is play time that no action has carried yet.
	idle time.Duration
	// desk is nil until a daily run is asked for.
	desk *daily.Desk
	// unmeasured is true if no real clock stands behind the line in hand, or behind some of idle.
	unmeasured bool
}

// table is the campaign in play, with all that belongs to it.
type table struct {
	loaded    *library.Campaign
	c         *campaign.Campaign
	game      *rules.Game
	presenter present.Presenter
	run       *run.Run
	slot      *store.Slot
	// daily is nil in the player's own runs.
	daily *dailyRun
	// keyLine is on every turn, so it is put into words once.
	keyLine string
	// compiled is the grammar of an author, or of no campaign, once it has been asked for.
	compiled *parse.Grammar
	planner  route.Planner
	memory   memory
	retold   retold
	// script names the transcript that is being written, if any is.
	script string
}

// words is the catalogue of the campaign in play, or else the standard one.
func (s *sitting) words() *phrase.Catalogue {
	if s.loaded == nil {
		return phrase.Standard()
	}
	return s.loaded.Words()
}

func (s *sitting) vocabulary() *vocabulary.Vocabulary {
	if s.loaded == nil {
		return vocabulary.Standard()
	}
	return s.loaded.Wording.Vocabulary()
}

// paragraphs puts the events of one line of input into words.
func (s *sitting) paragraphs(events tell.Events) tell.Events {
	return s.words().Paragraphs(phrase.GatherLessons(events))
}

func (s *sitting) playing() bool { return s.run != nil && s.run.Playing() }

func (s *sitting) inMenu() bool { return s.lobby.Menu != nil }

// inRun reports whether a run is on show.
func (s *sitting) inRun() bool { return !s.inMenu() && s.playing() }

func (s *sitting) state() *state.State { return s.game.State() }

// finished reports whether the run is over for good.
func (s *sitting) finished() bool {
	return s.playing() && s.state().End != nil && !s.game.Continues()
}

// typing reports whether free text is asked for.
func (s *sitting) typing() bool {
	if s.inMenu() {
		return false
	}
	pause := s.state().Pause
	return pause == view.AtName || pause == view.AtText || pause == view.AtPuzzle
}

// act plays an action, and reports whether it happened and its run is still in play.
func (s *sitting) act(action state.Action) (state.Result, bool) {
	result, err := s.commit(action)
	if err != nil {
		s.fail(err)
		s.clearTimer(action, err)
		return state.Result{}, false
	}
	if result.NewRun {
		return state.Result{}, false
	}
	return result, true
}

// commit plays an action with what the rules cannot know by themselves, and tells its result.
func (s *sitting) commit(action state.Action) (state.Result, error) {
	if action.Do == state.Secret && s.daily != nil {
		return state.Result{}, phrase.Errorf("not_in_daily")
	}
	action.Elapsed, action.Rewound = s.idle.Milliseconds(), s.run.Rewound() && !s.state().Rewound
	action.Untimed = s.unmeasured && !s.config.TrustTicks && !s.state().Untimed && s.game.ClockRunning()
	s.memory.noteCreatures(s.game)
	result, err := s.run.Do(action)
	if err != nil {
		return result, err
	}
	s.idle -= time.Duration(action.Elapsed) * time.Millisecond
	s.reply.add(result)
	s.carryOut(result)
	return result, nil
}

// guard runs something that may call scripts, and reports whether it worked.
func (s *sitting) guard(do func()) bool {
	err := s.game.Guard(do)
	if err != nil {
		s.fail(err)
	}
	return err == nil
}

// survive turns a fault into a refusal. The run changes only inside actions, which
// look after themselves, so it is whole.
func (s *sitting) survive(do func()) {
	defer func() {
		if caught := recover(); caught != nil {
			s.fail(&state.Failure{Message: fmt.Sprintf("internal error: %v", caught), Script: true})
		}
	}()
	do()
}

func (s *sitting) fail(err error) {
	if failure, ours := errors.AsType[*state.Failure](err); ours && failure.Script {
		s.reply.fault = err
		s.reply.refuseWith(tell.Text(failure.Message))
		s.reply.tell(view.Hint, "script_at_fault")
		return
	}
	s.reply.say(view.Refusal, s.explain(err))
	s.reply.failed, s.reply.halted = true, true
}

func (s *sitting) report(err error) {
	if err != nil {
		s.fail(err)
	}
}

// explain makes an error fit to show.
func (s *sitting) explain(err error) string { return phrase.Sentence(s.words().Words(tell.Why(err))) }

// show adds text that scripts may have a hand in. A long one takes the whole screen.
func (s *sitting) show(write func() tell.Events) {
	const linesBesidePictures = 4
	s.guard(func() {
		page := write()
		s.reply.lines = append(s.reply.lines, page...)
		s.reply.page = s.reply.page || len(page) > linesBesidePictures
	})
}

// restate says again where play stands.
func (s *sitting) restate() {
	s.guard(func() {
		switch level := s.game.Level(); {
		case s.state().Pause != "":
			s.reply.say(view.Ordinary, s.presenter.Asked(s.game.Question()))
		case level != nil && level.IsRoom() && !s.finished():
			s.reply.lines = append(s.reply.lines, s.game.Travel.DescribeRoom()...)
		}
	})
}

// endLine journals the line before anything of it is shown.
func (s *sitting) endLine() {
	if s.dropStaleDraft(); s.goesUnread() {
		s.reply.lines = nil
	}
	at := min(s.reply.titleAt, len(s.reply.lines))
	if rest := s.paragraphs(s.reply.lines[at:]); at == 0 {
		s.reply.lines = rest
	} else {
		answer := s.paragraphs(s.reply.lines[:at])
		s.reply.lines, s.reply.titleAt = append(answer, rest...), len(answer)
	}
	if s.inRun() {
		s.giveDueHint()
	}
	if s.run != nil {
		s.reply.lines = append(s.reply.lines, s.words().Paragraphs(s.run.EndLine())...)
	}
	dailies{s}.endLine()
	if s.config.Warn && s.c != nil {
		s.reply.say(view.Hint, library.Problems(s.c.TakeWarnings()).Error())
	}
	if s.config.Home != nil {
		for _, notice := range s.config.Home.Notices() {
			s.reply.say(view.Danger, s.words().Words(notice))
		}
	}
	if !s.reply.page && !s.reply.failed {
		s.memory.record(s.reply.lines)
	}
}

// goesUnread reports whether nobody will read what the line has led to.
func (s *sitting) goesUnread() bool {
	return s.config.Unwatched && !s.reply.failed && s.script == "" && s.inRun() && s.game.Level() != nil && !s.game.Level().IsRoom()
}

// journalLine ends the journal's line early, for what must find it there.
func (s *sitting) journalLine() { s.reply.lines = append(s.reply.lines, s.run.EndLine()...) }
