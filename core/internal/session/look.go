package session

import (
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/parse"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

func (s *Session) look(parse.Command) {
	if s.state().Pause != "" || s.game.Level() == nil {
		s.restate()
	} else {
		s.guard(func() { s.reply.lines = append(s.reply.lines, s.presenter.Look()...) })
	}
}

func (s *Session) examine(c parse.Command) {
	ref := slot(c, "thing")
	e := s.entityOf(ref)
	if e != nil && (s.game.Places.IsCarried(e) || s.game.Sight.Sees(s.game.Places.Outermost(e))) && s.state().Pause == "" && !s.finished() && s.game.Answer(e, string(state.Examine)) != nil {
		result, _ := s.act(state.Action{Do: state.Examine, Thing: e.ID})
		if s.reply.halted = s.reply.halted || result.Danger || s.finished(); !result.Proceeds {
			return
		}
	}
	s.show(func() tell.Events {
		switch skill, isSkill := strings.CutPrefix(ref, skillRef); {
		case e != nil:
			return s.presenter.Examine(e)
		case strings.HasPrefix(ref, tileRef):
			return s.presenter.ExamineTile(s.c.Tiles.Get(ref[len(tileRef):]))
		case isSkill:
			return s.presenter.ExamineSkill(s.c.Skills.Get(skill))
		case s.memberOf(ref) != nil:
			return s.presenter.ExamineMember(s.memberOf(ref))
		}
		way, _ := s.game.Travel.WayOf(ref)
		return s.presenter.ExamineGate(way)
	})
}

func (s *Session) showParty(parse.Command) {
	if s.c.Party != campaign.FullParty {
		s.say(view.Ordinary, "There is no party in this game.")
		return
	}
	s.show(s.presenter.Party)
}

func (s *Session) showStatistics(parse.Command) {
	if s.show(s.presenter.Statistics); len(s.marks()) > 0 {
		s.say(view.Hint, "This run is marked "+text.List(s.marks(), "and")+", so it has no place in the Hall of Fame.")
	}
}

func (s *Session) showSkills(c parse.Command) {
	s.show(func() tell.Events { return s.presenter.Skills(s.memberOf(slot(c, "member"))) })
}

// showMap leaves the drawing to a front end that has a chart, and otherwise
// lists what is known to be where.
func (s *Session) showMap(parse.Command) {
	if s.game.Level() == nil || !s.state().Display.Map {
		s.refuse("There is no map here.")
		return
	}
	s.reply.request = view.WholeMap
	if s.config.Detail.ChartWidth == 0 || s.state().Pause != "" {
		s.show(s.presenter.Whereabouts)
	}
}
