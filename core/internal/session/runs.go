package session

import (
	"crypto/rand"
	"encoding/binary"
	"errors"
	"slices"
	"strconv"

	"gloam/core/internal/help"
	"gloam/core/internal/library"
	"gloam/core/internal/lobby"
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
func (s *sitting) sitDown(loaded *library.Campaign) error { return s.sitDownTo(loaded, nil) }

// sitDownTo claims one try at a daily run instead, if it is given one.
func (s *sitting) sitDownTo(loaded *library.Campaign, try *store.Try) error {
	if err := s.leave(); err != nil {
		s.reply.say(view.Danger, s.explain(err))
	}
	game := loaded.NewGame()
	game.Reached, game.Unwatched = s.config.Reached, s.config.Unwatched
	next := table{loaded: loaded, c: loaded.Campaign, game: game, presenter: present.New(game), keyLine: help.KeyLine(loaded.Campaign, loaded.Words())}
	next.presenter.Terse = s.config.Unwatched
	config := run.Config{Engine: engine{game, loaded.Runtime}, Version: Version, Source: loaded.Stored()}
	if home := s.config.Home; home != nil {
		next.slot = home.Profile(s.config.Profile).Slot(loaded.Stored())
		if try != nil {
			next.daily, next.slot, config.Finished = &dailyRun{Try: try}, s.desk.Files.Slot(try, loaded.Stored()), dailies{s}.post
		}
		next.slot.ShelvedWord = loaded.Words().Of("shelved_name")
		config.Slot, config.Lock, config.Memory = next.slot, s.lock, func() []byte { return s.memory.encode() }
		config.Retell = s.retell
		config.Former = func(version string) run.Engine {
			if former := loaded.Source.Former(version); former != nil {
				return engine{former.NewGame(), former.Runtime}
			}
			return nil
		}
	}
	var err error
	if next.run, err = run.New(config); err != nil {
		return err
	}
	s.table = next
	return nil
}

// leave saves the run in play, and gives up its campaign.
func (s *sitting) leave() error {
	if s.run == nil {
		return nil
	}
	s.keepClock()
	err := s.run.Close()
	s.table = table{}
	return err
}

// close ends the sitting.
func (s *sitting) close() error {
	if s.desk != nil {
		s.desk.Close()
	}
	return s.leave()
}

// showTitle leaves the run in play, and offers the games.
func (s *sitting) showTitle() {
	// Options and a map belong to the game that they were given for.
	if s.c != nil {
		s.config.Start.Options, s.config.Start.Map = nil, nil
	}
	s.report(s.leave())
	s.lobby.ShowTitle()
}

// play sits down to a campaign, and resumes its run unless a fresh one is wanted.
func (s *sitting) play(loaded *library.Campaign, fresh bool) error {
	if err := s.sitDown(loaded); err != nil {
		return err
	}
	if s.slot != nil {
		s.lobby.TellMods(s.c, !s.config.Warn)
	}
	if !fresh && s.slot != nil {
		if err := s.takeUp("", run.Consent{}); !errors.Is(err, store.ErrNoRun) {
			return err
		}
	}
	return s.newRun()
}

// takeUp resumes the current run, or with a name loads a save.
func (s *sitting) takeUp(name string, consent run.Consent) (err error) {
	var result state.Result
	s.keepClock()
	// An author expects to have changed them.
	consent.ChangedMods = consent.ChangedMods || s.config.Start.Dev
	if s.retold = (retold{}); name == "" {
		result, err = s.run.Resume(consent)
	} else {
		result, err = s.run.Load(name, consent)
	}
	if gone, isGone := errors.AsType[*state.StepGone](err); isGone && !consent.StepBack {
		s.lobby.OfferStepBack(name, gone, consent)
		return nil
	} else if changed, isChanged := errors.AsType[*run.ModsChanged](err); isChanged {
		s.lobby.OfferChangedMods(name, changed)
		return nil
	} else if err != nil {
		return err
	}
	s.lobby.Menu = nil
	s.recall()
	if name != "" {
		s.memory.Confirming = nil
	}
	if s.c.IsStory() {
		s.reply.tell(view.Hint, "story_taken_up")
	} else {
		s.reply.tell(view.Hint, "run_taken_up", s.state().Turn)
	}
	first := len(s.reply.lines)
	s.reply.add(result)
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

// newRun starts a run by way of the shop, unless menus are to be skipped.
func (s *sitting) newRun() error {
	if s.config.Start.Quick || s.daily != nil {
		return s.begin()
	}
	return s.lobby.ShopThenBegin()
}

// drawSeed asks the system, whose answer a test can fix from outside, even in a page.
func drawSeed() string {
	const seeds = 1_000_000_000
	var drawn [8]byte
	_, _ = rand.Read(drawn[:])
	return strconv.FormatUint(binary.LittleEndian.Uint64(drawn[:])%seeds, 10)
}

// begin starts a new run.
func (s *sitting) begin() error {
	if s.daily != nil {
		return dailies{s}.again()
	}
	start := s.config.Start
	if start.Seed == "" {
		start.Seed = drawSeed()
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
	if s.config.Start.Seed, s.lobby.Menu, s.memory = "", nil, (memory{}); shelving {
		var name string
		// The run is named if `load` alone would take the quick save. It counts as shelved only once the new one is written.
		if s.slot.Exists(s.quickSave()) {
			s.journalLine()
			name = lobby.LastShelved(s.slot)
		}
		s.reply.tell(view.Hint, "run_shelved", name)
	}
	s.reply.add(result)
	return nil
}

// beginWith starts a run with other options, and without the player's own map.
func (s *sitting) beginWith(options map[string]string) {
	if s.run == nil {
		s.reply.refuse("pick_a_game")
		return
	} else if s.daily != nil && len(options) > 0 {
		s.fail(phrase.Errorf("daily_is_the_same"))
		return
	}
	before := s.config.Start
	s.config.Start.Options, s.config.Start.Map = options, nil
	if err := s.begin(); err != nil {
		s.config.Start = before
		s.fail(err)
	}
}

// carryOut does what a script has asked for beyond its run, once the action is
// in the journal.
func (s *sitting) carryOut(result state.Result) {
	if result.Keep == nil && !result.NewRun {
		return
	}
	s.journalLine()
	if result.Keep != nil && s.slot != nil && s.daily == nil {
		err := s.slot.UpdateLegacy(func(legacy *store.Legacy) error {
			for name, value := range result.Keep {
				legacy.Vars.Set(name, value)
			}
			return nil
		})
		if err != nil {
			s.reply.tell(view.Danger, "progress_not_stored", tell.Why(err))
		}
	}
	if !result.NewRun {
		return
	}
	// The campaign has chosen what comes next, so its menus are skipped.
	quick, start := s.config.Start.Quick, s.state().Start
	s.config.Start.Quick, s.reply.halted = true, true
	if result.NewOptions != nil && !result.SameMap {
		s.beginWith(result.NewOptions)
	} else {
		if result.NewOptions != nil {
			start.Options = result.NewOptions
		}
		s.config.Start.Options, s.config.Start.Map = start.Options, start.Map
		s.report(s.begin())
	}
	s.config.Start.Quick = quick
}
