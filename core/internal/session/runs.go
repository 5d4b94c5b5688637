package session

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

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

// sitDown makes a campaign the one in play, and claims its runs.
func (s *Session) sitDown(loaded *library.Campaign) error {
	if err := s.leave(); err != nil {
		s.say(view.Danger, phrase.Sentence(err.Error()))
	}
	game := loaded.NewGame()
	next := table{loaded: loaded, c: loaded.Campaign, game: game, presenter: present.New(game)}
	config := run.Config{Engine: engine{game, loaded.Runtime}, Version: Version, Source: loaded.Stored()}
	if home := s.config.Home; home != nil {
		next.slot = home.Profile(s.config.Profile).Slot(loaded.Stored())
		config.Slot, config.Lock, config.Memory = next.slot, &s.mutex, func() []byte { return s.memory.encode() }
		config.Retell = s.retell
	}
	var err error
	if next.run, err = run.New(config); err != nil {
		return err
	}
	s.table = next
	return nil
}

// leave saves the run in play, and gives up its campaign.
func (s *Session) leave() error {
	if s.run == nil {
		return nil
	}
	s.keepClock()
	err := s.run.Close()
	s.table = table{}
	return err
}

func (s *Session) resumeOrBegin(fresh bool) error {
	if !fresh && s.slot != nil {
		if err := s.takeUp("", run.Consent{}); !errors.Is(err, store.ErrNoRun) {
			return err
		}
	}
	return s.shopThenBegin()
}

// takeUp resumes the current run, or with a name loads a save.
func (s *Session) takeUp(name string, consent run.Consent) (err error) {
	var result state.Result
	s.keepClock()
	if s.retold = (retold{}); name == "" {
		result, err = s.run.Resume(consent)
	} else {
		result, err = s.run.Load(name, consent)
	}
	if gone, isGone := errors.AsType[*state.StepGone](err); isGone && !consent.StepBack {
		s.offerStepBack(name, gone)
		return nil
	} else if err != nil {
		return err
	}
	s.menu = nil
	s.recall()
	if name != "" {
		s.memory.Confirming = nil
	}
	s.say(view.Hint, fmt.Sprintf("You take up the run at turn %d.", s.state().Turn))
	first := len(s.reply.lines)
	s.tell(result)
	if s.config.Start.Dev && !s.state().Dev {
		s.act(state.Action{Do: state.Dev, What: rules.DevMark})
	}
	// After a kill the last line is told again, which may have said where play stands.
	s.reply.lines = append(s.reply.lines[:first], s.paragraphs(s.reply.lines[first:])...)
	lines, told := s.reply.lines, len(s.reply.lines)
	s.restate()
	restated := s.paragraphs(s.reply.lines[told:])
	isRestated := func(line tell.Event) bool {
		return slices.ContainsFunc(restated, func(again tell.Event) bool { return again.Text == line.Text })
	}
	s.reply.lines = slices.Concat(lines[:first], slices.DeleteFunc(lines[first:], isRestated), restated)
	return nil
}

// restate says again where play stands.
func (s *Session) restate() {
	s.guard(func() {
		switch level := s.game.Level(); {
		case s.state().Pause != "":
			s.say(view.Ordinary, s.presenter.Asked(s.game.Question()))
		case level != nil && level.IsRoom() && !s.finished():
			s.reply.lines = append(s.reply.lines, s.game.Travel.DescribeRoom()...)
		}
	})
}

func (s *Session) offerStepBack(name string, gone *state.StepGone) {
	before := s.menu
	m := &menu{pause: view.AtConfirm, title: s.c.Title, prompt: "Go on from just before that event?"}
	m.text.Say(view.Ordinary, fmt.Sprintf("The campaign has been edited, and %v.", gone))
	m.add(view.Choice{ID: "yes", Label: "Yes"}, func() { s.report(s.takeUp(name, run.Consent{StepBack: true})) })
	m.add(view.Choice{ID: "no", Label: "No, leave the save as it is"}, func() {
		if s.menu = before; before == nil && !s.playing() {
			s.menu, s.reply.request = m, view.Quit
		}
	})
	s.open(m)
}

func (s *Session) report(err error) {
	if err != nil {
		s.fail(err)
	}
}

// begin starts a new run.
func (s *Session) begin() error {
	start := s.config.Start
	if start.Seed == "" {
		const seeds = 1_000_000_000
		start.Seed = strconv.Itoa(rand.IntN(seeds))
	}
	if s.slot != nil {
		legacy, err := s.slot.Legacy(false)
		if err != nil {
			return err
		}
		start.Legacy = run.Inherit(legacy, s.c)
	}
	s.keepClock()
	s.memory.Confirming = nil
	shelving := s.playing() && s.slot != nil && s.state().End == nil && s.state().Turn > 0
	result, err := s.run.Start(start)
	if err != nil {
		return err
	}
	if s.config.Start.Seed, s.menu, s.memory = "", nil, (memory{}); shelving {
		s.say(view.Hint, "The unfinished run is shelved: `saves` lists it, and `"+s.commandToUnshelve()+"` brings it back.")
	}
	s.tell(result)
	return nil
}

// Begin starts a new run of the campaign in play with these options, as --set does.
func (s *Session) Begin(options map[string]string) view.Turn {
	return s.answer(func() {
		if s.run == nil {
			s.refuse("Pick a game first.")
			return
		}
		s.beginWith(options)
	})
}

// beginWith starts a run with other options, and without the player's own map.
func (s *Session) beginWith(options map[string]string) {
	before := s.config.Start
	s.config.Start.Options, s.config.Start.Map = options, nil
	if err := s.begin(); err != nil {
		s.config.Start = before
		s.fail(err)
	}
}

// carryOut does what a script has asked for beyond its run, once the action is
// in the journal.
func (s *Session) carryOut(result state.Result) {
	if result.Keep == nil && !result.NewRun {
		return
	}
	s.reply.lines = append(s.reply.lines, s.run.EndLine()...)
	if result.Keep != nil && s.slot != nil {
		err := s.slot.UpdateLegacy(func(legacy *store.Legacy) error {
			for name, value := range result.Keep {
				legacy.Vars.Set(name, value)
			}
			return nil
		})
		if err != nil {
			s.say(view.Danger, "Your progress could not be stored: "+err.Error())
		}
	}
	if !result.NewRun {
		return
	}
	// The campaign has chosen what comes next, so its menus are skipped.
	quick, start := s.config.Start.Quick, s.state().Start
	s.config.Start.Quick, s.reply.halted = true, true
	if result.NewOptions != nil {
		s.beginWith(result.NewOptions)
	} else {
		s.config.Start.Options, s.config.Start.Map = start.Options, start.Map
		s.report(s.begin())
	}
	s.config.Start.Quick = quick
}

// Options lists the options of the campaign in play.
func (s *Session) Options() (options []view.Option) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.c == nil {
		return nil
	}
	return present.Options(s.c)
}
