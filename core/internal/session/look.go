package session

import (
	"cmp"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/nouns"
	"gloam/core/internal/parse"
	"gloam/core/internal/pilot"
	"gloam/core/internal/present"
	"gloam/core/internal/rules/travel"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/weave"
	"gloam/core/view"
)

func look(s *commands, _ parse.Command) {
	if s.reply.looked = true; s.state().Pause != "" || s.game.Level() == nil {
		s.restate()
	} else {
		s.glance(state.Action{Do: state.Glance, What: "look"}, false, func() {
			s.guard(func() { s.reply.lines = append(s.reply.lines, s.presenter.Look()...) })
		})
	}
}

// examining makes the handler of `examine`, or of a narrower verb.
func examining(narrow string) handler {
	return func(s *commands, c parse.Command) {
		g, ref := s.game, slot(c, "thing")
		e := g.Entity(state.ParseRef(ref))
		action, answered := state.Action{Do: state.Glance, What: cmp.Or(narrow, string(state.Examine)), Slots: map[string]string{"thing": slotValue(ref)}}, false
		if way, _ := g.Travel.WayOf(ref); way != nil {
			answered = travel.Answer(way, state.Action{Do: state.Examine, What: narrow}) != nil
		} else if e != nil && (g.Places.IsCarried(e) || g.Sight.Sees(g.Places.Outermost(e))) {
			action = state.Action{Do: state.Examine, What: narrow, Thing: e.ID}
			def, _, _ := g.Def(e)
			answered = g.Answer(e, g.Things.Answering(e, action)) != nil || weave.Varies(def.Text.Plain) || narrow == "read" && s.state().Dark
		}
		s.glance(action, answered, func() { describe(s, ref, e) })
	}
}

// describe shows what a ref names, which is an entity unless that is nil.
func describe(s *commands, ref string, e *state.Entity) {
	s.show(func() tell.Events {
		switch skill, isSkill := strings.CutPrefix(ref, nouns.SkillRef); {
		case e != nil:
			return s.presenter.Examine(e)
		case strings.HasPrefix(ref, nouns.TileRef):
			return s.presenter.ExamineTile(s.c.Tiles.Get(ref[len(nouns.TileRef):]))
		case strings.HasPrefix(ref, nouns.ConditionRef):
			return s.presenter.ExamineCondition(ref[len(nouns.ConditionRef):])
		case isSkill:
			return s.presenter.ExamineSkill(s.c.Skills.Get(skill))
		case s.game.Member(state.ParseRef(ref)) != nil:
			return s.presenter.ExamineMember(s.game.Member(state.ParseRef(ref)))
		}
		way, _ := s.game.Travel.WayOf(ref)
		return s.presenter.ExamineGate(way)
	})
}

func showParty(s *commands, _ parse.Command) {
	if s.c.Walker != nil && len(s.state().Party) > 0 {
		describe(s, state.Ref(s.state().Party[0].ID), nil)
		return
	} else if s.c.Party != campaign.FullParty {
		s.reply.tell(view.Ordinary, "no_party")
		return
	}
	s.show(s.reciter().Party)
}

func showStatistics(s *commands, _ parse.Command) {
	if s.show(s.presenter.Statistics); len(s.marks()) > 0 && s.c.Fame {
		s.reply.tell(view.Hint, "run_marked", s.marks())
	}
}

func showSkills(s *commands, c parse.Command) {
	s.show(func() tell.Events { return s.presenter.Skills(s.game.Member(state.ParseRef(slot(c, "member")))) })
}

// showMap leaves the drawing to a front end that has a chart, and otherwise
// lists what is known to be where.
func showMap(s *commands, _ parse.Command) {
	if s.game.Level() == nil || !s.state().Display.Map {
		s.reply.refuse("no_map")
		return
	}
	s.reply.request = view.WholeMap
	if s.config.Detail.ChartWidth == 0 || s.state().Pause != "" {
		s.show(s.presenter.Whereabouts)
	}
}

func showLog(s *commands, c parse.Command) {
	const usual = 14
	count := min(max(c.Number, 0), logLength)
	if count == 0 {
		count = usual
	}
	var page tell.Events
	for _, entry := range s.memory.Log[max(len(s.memory.Log)-count, 0):] {
		if entry.Repeats > 0 {
			entry.Text = s.words().Of("log_repeated", entry.Text, entry.Repeats+1)
		}
		page = append(page, tell.Event{Text: entry.Text, Tone: entry.Tone})
	}
	if page == nil {
		page.Tell(view.Ordinary, "log_empty")
	}
	s.reply.showPage(page)
}

func showInventory(s *commands, _ parse.Command) {
	s.glance(state.Action{Do: state.Glance, What: "inventory"}, false, func() { s.show(s.presenter.Inventory) })
}

// glance shows what takes no action by itself. It plays one first if that may be answered or a rule would see it.
func (s *commands) glance(action state.Action, answered bool, show func()) {
	before, after := s.game.Ruled()
	free := func() bool {
		return s.state().Pause == "" && !s.finished() && s.game.Level() != nil && len(s.state().Party) > 0
	}
	if free() && (answered || before) {
		result, _ := s.act(action)
		if s.reply.halted = s.reply.halted || result.Danger || s.finished(); !result.Proceeds {
			return
		}
	}
	if show(); after && free() && !s.reply.failed {
		if action.Do == state.Examine {
			action.What = s.game.Things.Narrow(action)
		}
		action.Do = state.Glanced
		result, _ := s.act(action)
		s.reply.halted = s.reply.halted || result.Danger || s.finished()
	}
}

func showScore(s *commands, _ parse.Command) { s.show(s.presenter.Score) }

// describing makes the handler of `brief` and `verbose`.
func describing(how string) handler {
	return func(s *commands, _ parse.Command) { s.act(state.Action{Do: state.Describe, What: how}) }
}

func lookBehind(p *pilot.Pilot, c parse.Command) pilot.Report {
	action := verbAction("look_under", c)
	action.Slots[state.BehindSlot] = "true"
	return p.Verb(action, 1)
}

func diagnose(s *commands, _ parse.Command) {
	for _, m := range s.state().Party {
		s.reply.tell(view.Ordinary, "diagnosis", s.game.Who(m), present.HealthWords(m.HP, m.MaxHP))
	}
}

func showPronouns(s *commands, _ parse.Command) {
	named := func(refs ...string) (known []tell.Noun) {
		for _, ref := range refs {
			if e := s.game.Entity(state.ParseRef(ref)); e != nil && !e.Removed {
				known = append(known, s.game.Noun(e))
			}
		}
		return known
	}
	m := s.memory.Parser
	s.reply.tell(view.Ordinary, "pronouns", named(m.It), named(m.Person), named(m.Them...))
}
