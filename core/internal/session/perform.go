package session

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/parse"
	"gloam/core/internal/present"
	"gloam/core/internal/rules"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// perform does one command that the parser has understood.
func (s *Session) perform(c parse.Command) {
	for _, name := range c.Assumed {
		s.say(view.Hint, "("+text.Definite(name)+")")
	}
	if id, isOwn := strings.CutPrefix(c.Verb, campaignVerb); isOwn {
		s.performVerb(id, c)
	} else {
		commandByID[c.Verb].do(s, c)
	}
}

// performVerb plays a campaign's verb, once for each of several things.
func (s *Session) performVerb(id string, c parse.Command) {
	slots, several := map[string]string{}, ""
	for name, refs := range c.Nouns {
		if slots[name] = strings.TrimPrefix(refs[0], skillRef); len(refs) > 1 && (several == "" || name < several) {
			several = name
		}
	}
	for name, value := range map[string]string{"text": c.Text, "direction": c.Direction} {
		if value != "" {
			slots[name] = value
		}
	}
	for _, pattern := range s.c.Verbs.Get(id).Patterns {
		if strings.Contains(pattern, "{number}") {
			slots["number"] = strconv.Itoa(c.Number)
		}
	}
	if several == "" && s.reachAll(id, slots) {
		s.repeat(c.Count, state.Action{Do: state.Verb, What: id, Slots: slots})
	}
	for _, ref := range c.Nouns[several] {
		if slots[several] = ref; !s.reply.halted && s.reachAll(id, slots) {
			s.step(state.Action{Do: state.Verb, What: id, Slots: maps.Clone(slots)})
		}
	}
}

// reachAll walks up to the things in a verb's slots, and reports whether it got there.
func (s *Session) reachAll(id string, slots map[string]string) bool {
	verb := s.c.Verbs.Get(id)
	reach := verb.Reach
	if reach == 0 || !s.game.HasParty() || s.state().Pause != "" {
		return true
	}
	for _, name := range slices.Sorted(maps.Keys(slots)) {
		if e := s.entityOf(slots[name]); e != nil && name != "text" && (!verb.Refuse || s.game.Answer(e, id) != nil) && !s.approach(e, reach) {
			return false
		}
	}
	return true
}

// step plays an action of a chain, and halts the chain at danger.
func (s *Session) step(action state.Action) (state.Result, bool) {
	result, done := s.act(action)
	s.reply.halted = s.reply.halted || result.Danger || s.finished()
	return result, done
}

// repeat plays an action several times, unless something stops it.
func (s *Session) repeat(count int, action state.Action) {
	for i := 0; i < count && !s.reply.halted && (i == 0 || s.state().Pause == ""); i++ {
		s.step(action)
	}
}

func (s *Session) move(c parse.Command) {
	if c.Word == "d" && !s.game.Level().IsRoom() {
		s.misread("wasd", nil)
		return
	}
	s.repeat(c.Count, state.Action{Do: state.Move, What: c.Direction})
}

func (s *Session) forward(c parse.Command) {
	s.repeat(c.Count, state.Action{Do: state.Move, What: s.state().Facing.String()})
}

func (s *Session) wait(c parse.Command) {
	if s.repeat(c.Count, state.Action{Do: state.Wait}); len(s.reply.lines) == 0 {
		s.say(view.Ordinary, "Time passes.")
	}
}

func (s *Session) lead(c parse.Command) {
	s.act(state.Action{Do: state.Lead, Member: rules.ParseRef(slot(c, "member"))})
}

// onThings does something to each thing named, walking up to it first.
func (s *Session) onThings(deed state.Deed, c parse.Command) {
	action := state.Action{Do: deed, Text: c.Text, Member: rules.ParseRef(slot(c, "member"))}
	if deed != state.Take {
		action.Target = rules.ParseRef(slot(c, "other"))
	}
	refs, before := c.Nouns["thing"], s.state().Turn
	for _, ref := range refs {
		if s.reply.halted || s.state().Pause != "" {
			return
		}
		said, e := len(s.reply.lines), s.entityOf(ref)
		way, _ := s.game.WayOf(ref)
		switch {
		case way != nil && deed == state.OpenUp && way.Direction != "":
			s.step(state.Action{Do: state.Unlock, What: way.Direction, Target: action.Target})
		case deed == state.OpenUp && s.goThrough(ref):
		case e == nil && len(refs) == 1:
			s.refuse(fmt.Sprintf("You can't %s that.", deed))
		case e == nil || len(refs) > 1 && deed == state.Take && s.game.IsCarried(e):
		default:
			action.Thing = e.ID
			s.goAndDo(e, reachOf(deed), action)
		}
		// Of several things, one that refuses is named, and the rest are still tried.
		if len(refs) > 1 && s.reply.failed && s.reply.fault == nil && e != nil {
			line := &s.reply.lines[len(s.reply.lines)-1]
			if name := s.game.Name(e); len(s.reply.lines) > said && !strings.Contains(line.Text, name) {
				line.Text = text.Capital(name) + ": " + line.Text
			}
			s.reply.failed, s.reply.halted = false, false
		}
	}
	if s.state().Turn == before && len(refs) > 1 && !s.reply.failed {
		s.refuse(fmt.Sprintf("There is nothing else here to %s.", deed))
	}
}

// goAndDo walks up to a thing and acts on it. What would be refused there anyway
// is refused before the walk.
func (s *Session) goAndDo(e *state.Entity, reach int, action state.Action) {
	g := s.game
	if outer := g.Outermost(e); !g.IsCarried(e) && !g.Near(outer, reach) {
		if err := g.Rehearse(action, outer.Pos); err != nil {
			s.fail(err)
			return
		}
	}
	if s.approach(e, reach) && !e.Removed {
		s.step(action)
	}
}

// equipBest hands out spares for as long as anyone gains by it.
func (s *Session) equipBest(parse.Command) {
	if s.game.BestSpare() == nil {
		s.refuse("Nothing that you carry is better than what is in use.")
	}
	for tries := len(s.state().Inventory); tries > 0 && !s.reply.halted && s.state().Pause == "" && s.game.BestSpare() != nil; tries-- {
		s.step(state.Action{Do: state.Equip, Thing: s.game.BestSpare().ID})
	}
}

func reachOf(deed state.Deed) int {
	if deed == state.Talk || deed == state.Ask {
		return rules.TalkingDistance
	}
	return 1
}

func (s *Session) use(c parse.Command) {
	thing, other := slot(c, "thing"), slot(c, "other")
	if way, _ := s.game.WayOf(other); way != nil {
		s.onThings(state.OpenUp, parse.Command{Nouns: map[string][]string{"thing": {other}, "other": {thing}}})
		return
	}
	action := state.Action{Do: state.Use, Target: rules.ParseRef(other), Member: rules.ParseRef(slot(c, "member"))}
	if skill, isSkill := strings.CutPrefix(thing, skillRef); isSkill {
		action.Do, action.What = state.Perform, skill
		s.step(action)
		return
	}
	if m := s.memberOf(other); m != nil {
		action.Target, action.Member = 0, m.ID
	}
	action.Thing = rules.ParseRef(thing)
	s.goAndDo(s.entityOf(thing), 1, action)
}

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
	if e != nil && (s.game.IsCarried(e) || s.game.Sees(s.game.Outermost(e))) && s.state().Pause == "" && !s.finished() && s.game.Answer(e, string(state.Examine)) != nil {
		if result, _ := s.step(state.Action{Do: state.Examine, Thing: e.ID}); !result.Proceeds {
			return
		}
	}
	s.show(func() present.Page {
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
		way, _ := s.game.WayOf(ref)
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
	s.show(func() present.Page { return s.presenter.Skills(s.memberOf(slot(c, "member"))) })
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
		for _, verb := range s.c.Verbs.All {
			if !verb.Hidden && len(verb.Words) > 0 && s.game.Allows(verb) {
				tips = append(tips, "`"+verb.Words[0]+"`")
			}
		}
	})
	s.say(view.Hint, "You could: "+text.List(append(tips, "`help`"), "or")+".")
}
