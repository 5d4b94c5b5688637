package session

import (
	"fmt"
	"slices"
	"strings"

	"gloam/core/internal/parse"
	"gloam/core/internal/present"
	"gloam/core/internal/rules"
	"gloam/core/internal/state"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// attack closes with an enemy, and repeats rounds until something changes.
func (s *Session) attack(c parse.Command) {
	const anyDistance = 1 << 20
	g, ref := s.game, slot(c, "thing")
	e := s.entityOf(ref)
	if ref == "" {
		e = g.Menace(anyDistance)
	}
	if skill, withSkill := strings.CutPrefix(slot(c, "other"), skillRef); withSkill {
		s.step(state.Action{Do: state.Perform, What: skill, Target: e.ID})
		return
	}
	switch {
	case e == nil && ref == "":
		s.refuse("There is no enemy in sight.")
	case e == nil:
		s.refuse("Violence won't help with that.")
	case e.Creature == nil || !e.Hostile || g.Answer(e, string(state.Attack)) != nil:
		s.onThings(state.Attack, parse.Command{Nouns: map[string][]string{"thing": {rules.Ref(e.ID)}}})
	case s.approach(e, 1) || !s.reply.failed && !s.reply.replaced && s.state().Pause == "" && !s.finished() && g.Near(e, 1) && !g.Threatened(s.state().Pos):
		s.fight(e)
	}
}

func (s *Session) fight(e *state.Entity) {
	const mostRounds, mostFutile, roundsInFull = 100, 6, 2
	first, enemyHealth, partyHealth := len(s.reply.lines), e.HP, s.partyHealth()
	rounds, futile, reason := 0, 0, ""
	// What came before the last round is summed up, if there was much of it.
	var lastRound, dealt, taken int
	for reason == "" {
		lastRound, dealt, taken = len(s.reply.lines), enemyHealth-e.HP, partyHealth-s.partyHealth()
		before, health := e.HP, s.partyHealth()
		result, done := s.step(state.Action{Do: state.Attack, Thing: e.ID})
		if rounds, futile = rounds+1, futile+1; e.HP < before {
			futile = 0
		}
		if !done || result.Novel || e.Removed || s.state().Pause != "" || s.finished() {
			break
		}
		if s.partyHealth() < health {
			reason = s.worry(s.game.WorstBlow(e))
		}
		switch {
		case s.game.Threatened(s.state().Pos):
			reason = "A blow is about to land where you stand."
		case !s.game.Near(e, 1):
			reason = text.Capital(s.game.The(e)) + " is out of reach."
		case futile == mostFutile || rounds == mostRounds:
			reason = "You are getting nowhere against " + s.game.The(e) + "."
		}
	}
	if rounds > roundsInFull {
		summary := fmt.Sprintf("In %s the party deals %d and takes %d.", text.Count(rounds-1, "round"), dealt, max(taken, 0))
		s.sumUp(first, lastRound, summary)
	}
	s.say(view.Danger, reason)
	s.reply.halted = s.reply.failed || s.reply.replaced || s.finished() || !e.Removed || s.game.Menace(1) != nil
}

// flee takes the open step that leaves the nearest enemy farthest off.
func (s *Session) flee(c parse.Command) {
	for range c.Count {
		way, reason := s.game.WayOfEscape()
		if reason != "" {
			s.refuse(reason)
			return
		}
		if _, done := s.act(state.Action{Do: state.Move, What: way.String(), Careful: true}); !done || s.state().Pause != "" || s.finished() {
			return
		}
	}
}

// worry names a member who is badly hurt, or hurt enough for one blow to kill; or is "".
func (s *Session) worry(blow int) string {
	for i, m := range s.state().Party {
		if m.HP < m.MaxHP && m.HP <= blow || 3*m.HP <= m.MaxHP || i == 0 && 2*m.HP <= m.MaxHP && len(s.state().Party) > 1 {
			return fmt.Sprintf("You hold back: %s is down to %d.", m.Name, m.HP)
		}
	}
	return ""
}

func (s *Session) partyHealth() (total int) {
	for _, m := range s.state().Party {
		total += m.HP
	}
	return total
}

// sumUp replaces the blows among some lines with a summary.
func (s *Session) sumUp(from, to int, summary string) {
	lines := s.reply.lines
	kept := slices.DeleteFunc(slices.Clone(lines[from:to]), func(line state.Line) bool { return line.Routine })
	s.reply.lines = slices.Concat(lines[:from], present.Page{{Text: summary}}, kept, lines[to:])
}

// mergeLessons joins all that a line's actions have taught, where the last of it was said.
func (s *Session) mergeLessons() {
	var lessons []state.Lesson
	last, count := 0, 0
	for i, line := range s.reply.lines {
		if line.Lessons != nil {
			lessons, last, count = append(lessons, line.Lessons...), i, count+1
		}
	}
	if count > 1 {
		lines := s.reply.lines
		before := slices.DeleteFunc(lines[:last], func(line state.Line) bool { return line.Lessons != nil })
		s.reply.lines = slices.Concat(before, present.Page{rules.LessonLine(lessons)}, lines[last+1:])
	}
}

// rest repeats until the party has recovered, or is disturbed.
func (s *Session) rest(parse.Command) {
	const longestRest = 300
	g, first, turns, ending := s.game, len(s.reply.lines), 0, "."
	for {
		result, done := s.step(state.Action{Do: state.Rest})
		if !done {
			return
		}
		if turns++; !g.NeedsRest() {
			ending = ", and everyone is fit."
			break
		}
		if enemy := g.Menace(rules.CalmDistance); enemy != nil {
			ending, s.reply.halted = ", until "+g.The(enemy)+" comes near.", true
			break
		}
		if result.Novel || result.Danger || s.state().Pause != "" || s.finished() || turns == longestRest {
			break
		}
	}
	s.reply.lines = slices.Insert(s.reply.lines, first, state.Line{Text: "You rest for " + text.Count(turns, "turn") + ending})
}
