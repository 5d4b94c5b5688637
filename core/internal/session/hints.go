package session

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/parse"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/text"
	"gloam/core/view"
)

func (s *Session) hint(parse.Command) {
	var turn view.Turn
	if !s.guard(func() { s.presenter.Fill(&turn, view.Detail{}) }) {
		return
	}
	s.say(view.Ordinary, turn.Goal)
	switch st := s.state(); {
	case st.Pause == view.AtPuzzle:
		s.say(view.Hint, st.Posed.Hint)
		s.say(view.Hint, "Type your answer. `cancel` steps away from the puzzle, and keeps it as it is.")
	case st.Pause == view.AtMember || st.Pause == view.AtSkill:
		s.say(view.Hint, checkHint)
	case turn.Typing:
		s.say(view.Hint, "Type your answer, in your own words.")
	case st.Pause != "" || s.finished():
		s.say(view.Hint, s.needsAnswer())
	default:
		s.hintFreely(&turn)
	}
}

func (s *Session) hintFreely(turn *view.Turn) {
	var tips []string
	s.guard(func() {
		if s.game.HasParty() && s.allows("go") {
			tips = s.presenter.Hint(turn)
		}
		if s.allows("explore") && !s.game.Level().IsRoom() && s.planner.Explore(s.game) != nil {
			tips = append(tips, "`explore`")
		}
		for _, verb := range s.c.Verbs.All() {
			if !verb.Hidden && len(verb.Words) > 0 && s.game.Allows(verb) {
				tips = append(tips, "`"+verb.Words[0]+"`")
			}
		}
	})
	s.say(view.Hint, "You could: "+text.List(append(tips, "`help`"), "or")+".")
}

// addHints gives a first run one short hint at a time, each when it first matters.
func (s *Session) addHints() {
	if due := s.dueHints(s.memory.Hints); len(due) > 0 && !s.reply.failed && !s.reply.page {
		s.markHinted(due[0].id)
		s.say(view.Hint, due[0].text)
	}
}

type beginnerHint struct {
	id      string
	applies func() bool
	text    string
}

// dueHints lists the hints that matter just now, but for those given.
func (s *Session) dueHints(given []string) []beginnerHint {
	st := s.state()
	if st.Start.Legacy.Runs > 0 || s.c.Party != campaign.FullParty || s.config.Home == nil || st.Setup != nil || st.End != nil {
		return nil
	}
	free := st.Pause == "" && s.game.Level() != nil
	return slices.DeleteFunc([]beginnerHint{
		{"start", func() bool { return free }, "Type `north` (or `n`) to move, or just `explore`. `hint` says what can be done, and `help` lists it all."},
		{"choice", func() bool { return st.Pause == view.AtChoice }, "Pick by number, or by a word or two of the choice."},
		{"check", func() bool { return st.Pause == view.AtMember || st.Pause == view.AtSkill }, "Fit matters most. You learn a member's stats only by trying them."},
		{"enemy", func() bool { return free && s.game.Sight.Menace(world.CalmDistance) != nil }, "`attack` fights until something changes; `examine` it first to judge the risk."},
		{"ledger", func() bool { return free && len(st.Party[0].Known) > 0 }, "`party` shows what you have learnt of everyone."},
		{"hurt", func() bool { return free && slices.ContainsFunc(st.Party, folk.HalfHurt) }, "`rest` heals when no enemy is near, and `lead NAME` puts someone else in front."},
		{"skills", func() bool { return free && st.Tally.Kills > 1 }, "`skills` says what each one does. Some work in a fight: type the skill, then the target."},
		{"at once", func() bool { return free && st.Tally.Successes+st.Tally.Partials > 1 }, "A check can be answered in one line: the choice's number, the member and the skill."},
		{"equip", func() bool { return st.Pause == "" && s.game.Things.NewestIsSpare() }, "Weapons and armour count only once equipped: `equip all` hands out the best."},
	}, func(hint beginnerHint) bool { return slices.Contains(given, hint.id) || !hint.applies() })
}

func (s *Session) markHinted(id string) {
	if !slices.Contains(s.memory.Hints, id) {
		s.memory.Hints = append(s.memory.Hints, id)
	}
}
