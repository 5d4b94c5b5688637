// Package session is a player's sitting: it turns typed lines and keys into
// actions on a run, and answers each with a view. Each part uses only those after it:
//
//	keyboard   a key to a line or a choice                  keys.go
//	reader     a line to answers, choices and commands      read.go, answer.go, buttons.go
//	chooser    some words to one of a question's choices    choose.go
//	commands   which commands work now, and doing one       commands.go, grammar.go, readings.go, perform.go
//	sitting    the run in play, and the reply to the line   sitting.go, runs.go, reply.go
//
// The author's commands, in dev*.go, and the daily run, in daily.go, stand beside these.
package session

import (
	"cmp"
	"errors"
	"io/fs"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"gloam/core/internal/library"
	"gloam/core/internal/lobby"
	"gloam/core/internal/phrase"
	"gloam/core/internal/rules"
	"gloam/core/internal/state"
	"gloam/core/internal/store"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// Version is the engine's version, which saves and replays record.
const Version = "1.1.0"

// maxLine is the most bytes in a line of input.
const maxLine = 8 << 10

// frontEndTick is the line by which a front end passes time, whatever the vocabulary.
const frontEndTick = "tick"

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
	// Daily begins with the campaign's daily run. Hall and Name, which may be empty, are for any daily run.
	Daily      bool
	Hall, Name string
	// TrustTicks lets `tick` stand for a real clock, so that an author can test best times.
	TrustTicks bool
	// Reached, if set, is told the path of each outcome that happens.
	Reached func(path string)
	// Unwatched is for a bot whom nobody watches. Its run is never saved, and it is spared the words
	// that bots do not read: the party's lines, the choices' details, and on a grid all but refusals.
	Unwatched bool
}

// Session is safe to use from several goroutines. Its parts are used only under its lock.
type Session struct {
	mutex    sync.Mutex
	closed   bool
	sitting  *sitting
	reader   *reader
	keyboard *keyboard
	// author is nil without --dev.
	author *author
}

// Open resumes the campaign's unfinished run, or starts one.
func Open(config Config) (*Session, error) {
	s := new(Session)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.sitting = &sitting{config: config, lock: &s.mutex}
	commands := &commands{sitting: s.sitting}
	chooser := &chooser{s.sitting, commands}
	s.sitting.lobby = lobby.Lobby{Host: host{commands}, Home: config.Home, Profile: config.Profile, Given: config.Given, Hall: text.OneLine(config.Hall)}
	s.reader = &reader{s.sitting, commands, chooser}
	s.keyboard = &keyboard{sitting: s.sitting, commands: commands, chooser: chooser, reader: s.reader}
	if config.Start.Dev {
		s.author = &author{sitting: s.sitting, commands: commands}
		commands.author = s.author
	}
	play := s.sitting.play
	if config.Daily {
		play = dailies{s.sitting}.first
	}
	if config.Campaign == nil {
		s.sitting.showTitle()
	} else if err := play(config.Campaign, config.New); err != nil {
		return nil, errors.Join(err, s.sitting.close())
	}
	s.sitting.endLine()
	return s, nil
}

// Close saves the run, and lets other processes have it.
func (s *Session) Close() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	err := s.sitting.close()
	s.sitting.lobby.Menu, s.closed = &lobby.Menu{}, true
	return err
}

// SetDetail says which of a turn's costlier fields to fill from now on.
func (s *Session) SetDetail(detail view.Detail) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.sitting.config.Detail = detail
}

// View returns the latest turn again.
func (s *Session) View() view.Turn {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.view()
}

// Do plays a line or a key.
func (s *Session) Do(input view.Input) view.Turn {
	return s.answer(func() {
		if s.sitting.reply.typed = cmp.Or(input.Line, input.Key, input.Choice, input.Command); s.author == nil {
			s.take(input)
		} else {
			s.author.oversee(input, s.take)
		}
	})
}

func (s *Session) take(input view.Input) {
	s.sitting.passTime(input.Elapsed)
	reply, line := &s.sitting.reply, strings.TrimRight(input.Line, "\r\n")
	switch {
	case input.Key != "":
		s.keyboard.press(input.Key)
	case input.Choice != "":
		s.keyboard.digits = ""
		s.reader.pickByID(input.Choice)
	case input.Command != "":
		s.keyboard.digits = ""
		s.reader.pressButton(input)
	case line == frontEndTick && input.Elapsed > 0:
		s.sitting.tick(0)
	case len(line) > maxLine:
		reply.refuse("input_too_long", maxLine>>10)
	case !utf8.ValidString(line):
		reply.refuse("input_not_text")
	case strings.ContainsFunc(line, func(r rune) bool { return r != '\t' && unicode.IsControl(r) }):
		reply.refuse("input_has_controls")
	case s.sitting.inMenu() && s.sitting.lobby.Menu.Answer != nil:
		s.reader.answerMenu(line)
	default:
		s.keyboard.digits = ""
		s.reader.read(strings.TrimPrefix(line, "\ufeff"))
	}
}

// Begin starts a new run of the campaign in play with these options, as --set does.
func (s *Session) Begin(options map[string]string) view.Turn {
	return s.answer(func() { s.sitting.beginWith(options) })
}

// Act plays one action directly, for tests and simulations.
func (s *Session) Act(action state.Action) view.Turn {
	return s.answer(func() { s.sitting.act(action) })
}

func (s *Session) answer(do func()) view.Turn {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.sitting.reply = reply{}
	s.sitting.memory.recital.NextLine()
	if s.closed {
		s.sitting.fail(phrase.Errorf("game_closed"))
	} else {
		s.sitting.survive(do)
		s.sitting.endLine()
	}
	turn := s.view()
	s.sitting.transcribe(&turn)
	return turn
}

// Complete lists the lines that a line could be the start of.
func (s *Session) Complete(line string) []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.reader.complete(line)
}

// Options lists the options of the campaign in play.
func (s *Session) Options() []view.Option {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.sitting.c == nil {
		return nil
	}
	return s.sitting.formOptions()
}

// Sprite returns a picture by an id from a view.
func (s *Session) Sprite(id string) view.Sprite {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return spriteOf(s.sitting.game, id)
}

// Game is the game in play, for tests and simulations.
func (s *Session) Game() *rules.Game { return s.sitting.game }

// Replay is the run so far.
func (s *Session) Replay() (*store.Replay, error) { return s.sitting.run.Replay() }

// Fault is the script error in the latest turn, if there was one.
func (s *Session) Fault() error { return s.sitting.reply.fault }

// Catalogue has the words of the campaign in play, for a front end's own labels.
func (s *Session) Catalogue() *phrase.Catalogue {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if alone := s.sitting.lobby.Alone; alone != nil && s.sitting.c == nil {
		return alone.Words()
	}
	return s.sitting.words()
}
