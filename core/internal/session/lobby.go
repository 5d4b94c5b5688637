package session

import (
	"gloam/core/internal/library"
	"gloam/core/internal/lobby"
	"gloam/core/internal/parse"
	"gloam/core/internal/run"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// host is the session as package lobby wants it.
type host struct{ s *commands }

func (h host) Seat() lobby.Seat {
	seat := lobby.Seat{Words: h.s.words(), Loaded: h.s.loaded, Slot: h.s.slot}
	if h.s.playing() {
		seat.State = h.s.state()
	}
	return seat
}

func (h host) Tell(events ...tell.Event) { h.s.reply.lines = append(h.s.reply.lines, events...) }

func (h host) Command(id string) { commandOf(id).do(h.s, parse.Command{}) }

func (h host) Play(loaded *library.Campaign, fresh bool) error {
	err := h.s.play(loaded, fresh)
	if err != nil {
		h.s.report(h.s.leave())
	}
	return err
}

func (h host) PlayDaily(loaded *library.Campaign) error {
	return dailies{h.s.sitting}.enter(loaded, false)
}

func (h host) Begin() error { return h.s.begin() }

func (h host) NewRun() error { return h.s.newRun() }

func (h host) TakeUp(name string, consent run.Consent) error { return h.s.takeUp(name, consent) }

func showTitle(s *commands, _ parse.Command) { s.showTitle() }

func showLegacy(s *commands, _ parse.Command) {
	if needStore(s) {
		page, err := s.lobby.Legacy()
		if s.report(err); page != nil {
			s.reply.showPage(page)
		}
	}
}

func showFame(s *commands, _ parse.Command) {
	if s.daily != nil {
		dailies{s.sitting}.showTable()
	} else if needStore(s) {
		page, err := s.lobby.Fame()
		s.report(err)
		s.reply.showPage(page)
	}
}

func newRun(s *commands, _ parse.Command) {
	s.report(s.newRun())
	s.reply.halted = true
}

func askToRetire(s *commands, _ parse.Command) {
	if s.state().End != nil {
		s.reply.refuse("over_already")
	} else if s.daily != nil {
		s.confirm(confirmation{What: confirmRetire}, tell.Of("ask_retire_daily"))
	} else {
		s.confirm(confirmation{What: confirmRetire}, tell.Of("ask_retire"))
	}
}

func quit(s *commands, _ parse.Command) {
	s.reply.request, s.reply.halted = view.Quit, true
	if s.playing() && s.slot != nil && s.state().End == nil && !s.run.Unsaved() {
		s.reply.tell(view.Hint, "run_saved")
	}
}
