// Package session is a player's sitting: it turns typed lines and keys into
// actions on a run, and answers each with a view. It also holds what lies between
// runs: the title screen, the legacy shop and the last screen.
package session

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"gloam/core/internal/campaign"
	"gloam/core/internal/library"
	"gloam/core/internal/migrate"
	"gloam/core/internal/parse"
	"gloam/core/internal/phrase"
	"gloam/core/internal/present"
	"gloam/core/internal/route"
	"gloam/core/internal/rules"
	"gloam/core/internal/run"
	"gloam/core/internal/script"
	"gloam/core/internal/state"
	"gloam/core/internal/store"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Version is the engine's version, which saves and replays record.
const Version = "1.0.0"

// maxLine is the most bytes in a line of input.
const maxLine = 8 << 10

// Config says what to play.
type Config struct {
	// Campaign is nil to begin at the title screen.
	Campaign *library.Campaign
	// Given is a campaign's files from the caller, for the title screen to continue a run of.
	Given fs.FS
	// Home is where runs are kept. Without one nothing is saved or paid, and a
	// new run takes its legacy from Start.
	Home    *store.Store
	Profile string
	// New starts a run even if one is unfinished.
	New bool
	// Start is for new runs. An empty seed is drawn at random; a given one serves
	// the first run only.
	Start  state.Start
	Detail view.Detail
	// Warn shows an author the warnings that play gives rise to.
	Warn bool
}

// Session is safe to use from several goroutines.
type Session struct {
	mutex  sync.Mutex
	config Config
	table
	// menu, if set, is shown instead of the run.
	menu *menu
	// reply is the answer to the latest input.
	reply reply
	// idle is play time that no action has carried yet.
	idle time.Duration
	// digits is the start of a choice's number, pressed in key mode.
	digits string
	closed bool
	// dev never changes, so it is read without the lock. author is used only under it.
	dev    bool
	author author
}

// table is the campaign in play, with all that belongs to it.
type table struct {
	loaded    *library.Campaign
	c         *campaign.Campaign
	game      *rules.Game
	presenter present.Presenter
	run       *run.Run
	slot      *store.Slot
	// compiled is nil until grammar is first called.
	compiled *parse.Grammar
	planner  route.Planner
	memory   memory
	retold   retold
}

// reply gathers the answer to one input.
type reply struct {
	lines   tell.Events
	failed  bool
	page    bool
	round   *view.Round
	request view.Request
	// fault is a script's error.
	fault error
	// halted is true once something has stopped the rest of the line.
	halted   bool
	explored bool
	// replaced is true once a script has begun another run.
	replaced bool
	// entered is true if the latest action said the open question's text itself.
	entered bool
	// scripted is true once the campaign has put a command in the player's mouth.
	scripted bool
}

// engine is the rules as package run wants them.
type engine struct {
	*rules.Game
	scripts *script.Runtime
}

func (e engine) Again(work func()) { e.scripts.WithoutBackstops(work) }

func (e engine) Adopt(saved *state.State) (state.Result, error) { return migrate.Adopt(e.Game, saved) }

func (e engine) Summary() (lines []string) {
	if err := e.Guard(func() { lines = present.New(e.Game).Summary() }); err != nil {
		return []string{err.Error()}
	}
	return lines
}

// Open resumes the campaign's unfinished run, or starts one.
func Open(config Config) (*Session, error) {
	s := &Session{config: config, dev: config.Start.Dev}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var err error
	if config.Campaign == nil {
		s.showTitle()
	} else if err = s.sitDown(config.Campaign); err == nil {
		err = s.resumeOrBegin(config.New)
	}
	if err != nil {
		return nil, errors.Join(err, s.leave())
	}
	s.endLine()
	return s, nil
}

// Close saves the run, and lets other processes have it.
func (s *Session) Close() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	err := s.leave()
	s.menu, s.closed = &menu{}, true
	return err
}

// SetDetail says which of a turn's costlier fields to fill from now on.
func (s *Session) SetDetail(detail view.Detail) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.config.Detail = detail
}

// View returns the latest turn again.
func (s *Session) View() view.Turn {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.view()
}

// Do plays a line or a key.
func (s *Session) Do(input view.Input) view.Turn {
	return s.answerLine(input, func() {
		if s.playing() && s.menu == nil && s.game.ClockRunning() {
			s.idle += min(max(input.Elapsed, 0), s.timeLeft())
		}
		line := strings.TrimRight(input.Line, "\r\n")
		switch {
		case input.Key != "":
			s.press(input.Key)
		case line == "tick" && input.Elapsed > 0:
			s.tick(0)
		case len(line) > maxLine:
			s.refuse("That line is past the limit of 8 KB.")
		case !utf8.ValidString(line):
			s.refuse("That line has bytes that are not UTF-8 text.")
		case strings.ContainsFunc(line, func(r rune) bool { return r != '\t' && unicode.IsControl(r) }):
			s.refuse("That line has control characters in it.")
		default:
			s.read(strings.TrimPrefix(line, "\ufeff"))
		}
	})
}

// Act plays one action directly, for tests and simulations.
func (s *Session) Act(action state.Action) view.Turn { return s.answer(func() { s.act(action) }) }

func (s *Session) answer(do func()) view.Turn {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.reply = (reply{}); s.closed {
		s.refuse("The game has been closed.")
		return s.view()
	}
	s.survive(do)
	s.endLine()
	return s.view()
}

// survive turns a fault into a refusal. The run changes only inside actions, which
// look after themselves, so it is whole.
func (s *Session) survive(do func()) {
	defer func() {
		if caught := recover(); caught != nil {
			s.fail(&state.Failure{Message: fmt.Sprintf("internal error: %v", caught), Script: true})
		}
	}()
	do()
}

// Game is the game in play, for tests and simulations.
func (s *Session) Game() *rules.Game { return s.game }

// Replay is the run so far.
func (s *Session) Replay() (*store.Replay, error) { return s.run.Replay() }

// Fault is the script error in the latest turn, if there was one.
func (s *Session) Fault() error { return s.reply.fault }

// words is the catalogue of the campaign in play, or else the standard one.
func (s *Session) words() *phrase.Catalogue {
	if s.loaded == nil {
		return phrase.Standard()
	}
	return s.loaded.Words()
}

// paragraphs puts the events of one line of input into words.
func (s *Session) paragraphs(events tell.Events) tell.Events {
	return s.words().Paragraphs(phrase.GatherLessons(events))
}

func (s *Session) playing() bool { return s.run != nil && s.run.Playing() }

func (s *Session) state() *state.State { return s.game.State() }

// endLine journals the line before anything of it is shown.
func (s *Session) endLine() {
	s.reply.lines = s.paragraphs(s.reply.lines)
	if s.playing() && s.menu == nil {
		s.addHints()
	}
	if s.run != nil {
		s.reply.lines = append(s.reply.lines, s.run.EndLine()...)
	}
	if s.config.Warn && s.c != nil {
		s.say(view.Hint, library.Problems(s.c.TakeWarnings()).Error())
	}
	if s.config.Home != nil {
		for _, notice := range s.config.Home.Notices() {
			s.say(view.Danger, notice)
		}
	}
	if !s.reply.page && !s.reply.failed {
		s.memory.record(s.reply.lines)
	}
}

func (s *Session) say(tone view.Tone, text string) { s.reply.lines.Say(tone, text) }

// refuse fails the line, and drops the rest of it.
func (s *Session) refuse(reason string) {
	s.say(view.Refusal, reason)
	s.reply.failed, s.reply.halted = true, true
}

func (s *Session) fail(err error) {
	if failure, ours := errors.AsType[*state.Failure](err); ours && failure.Script {
		s.reply.fault = err
		s.refuse(failure.Message)
		s.say(view.Hint, "That is no fault of yours. The command was taken back.")
		return
	}
	s.refuse(phrase.Sentence(err.Error()))
}

// act plays an action, and reports whether it happened and its run is still in play.
func (s *Session) act(action state.Action) (state.Result, bool) {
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
func (s *Session) commit(action state.Action) (state.Result, error) {
	action.Elapsed, action.Rewound = s.idle.Milliseconds(), s.run.Rewound() && !s.state().Rewound
	result, err := s.run.Do(action)
	if err != nil {
		return result, err
	}
	s.idle -= time.Duration(action.Elapsed) * time.Millisecond
	s.tell(result)
	s.carryOut(result)
	s.reply.replaced = s.reply.replaced || result.NewRun
	return result, nil
}

func (s *Session) tell(result state.Result) {
	s.reply.lines = append(s.reply.lines, result.Lines...)
	if s.reply.entered = result.Entered; result.Round != nil {
		s.reply.round = result.Round
	}
}

// guard runs something that may call scripts, and reports whether it worked.
func (s *Session) guard(do func()) bool {
	err := s.game.Guard(do)
	if err != nil {
		s.fail(err)
	}
	return err == nil
}

// show adds text that scripts may have a hand in. A long one takes the whole screen.
func (s *Session) show(write func() tell.Events) {
	const linesBesidePictures = 4
	s.guard(func() {
		page := write()
		s.reply.lines = append(s.reply.lines, page...)
		s.reply.page = s.reply.page || len(page) > linesBesidePictures
	})
}

// showPage gives a page the whole screen.
func (s *Session) showPage(page tell.Events) {
	s.reply.lines, s.reply.page = append(s.reply.lines, page...), true
}
