package session

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gloam/core/internal/folk"
	"gloam/core/internal/parse"
	"gloam/core/internal/present"
	"gloam/core/internal/route"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/text"
	"gloam/core/view"
)

// attack closes with an enemy, and repeats rounds until something changes.
func (s *Session) attack(c parse.Command) {
	const anyDistance = 1 << 20
	g, ref := s.game, slot(c, "thing")
	e := s.entityOf(ref)
	if ref == "" {
		e = g.Sight.Menace(anyDistance)
	}
	if skill, withSkill := strings.CutPrefix(slot(c, "other"), skillRef); withSkill {
		s.performSkill(state.Action{Do: state.Perform, What: skill, Target: e.ID})
		return
	}
	switch {
	case e == nil && ref == "":
		s.refuse(s.noEnemy())
	case e == nil:
		s.refuse("Violence won't help with that.")
	case e.Creature == nil || !e.Hostile || g.Answer(e, string(state.Attack)) != nil:
		s.onThings(state.Attack, parse.Command{Nouns: map[string][]string{"thing": {state.Ref(e.ID)}}})
	default:
		s.fight(e)
	}
}

func (s *Session) noEnemy() string {
	for _, e := range s.game.Level().Entities {
		if e.Creature != nil && s.game.Sight.Sees(e) && !s.c.Creatures.Get(e.Def).Damage.Zero() {
			return "There is no enemy in sight: " + s.game.Words(tell.Of("the", s.game.Noun(e))) + " means no harm, unless you attack it by name."
		}
	}
	return "There is no enemy in sight."
}

// fight closes with an enemy, again if it steps back, and trades rounds until something changes.
func (s *Session) fight(e *state.Entity) {
	const mostRounds, mostFutile = 100, 6
	g, first, enemyHealth, partyHealth := s.game, len(s.reply.lines), e.HP, s.partyHealth()
	futile, reason := 0, ""
	// What came before the last round is summed up.
	var earlier, lastRound, dealt, taken int
	for rounds := 0; reason == ""; rounds++ {
		earlier, lastRound, dealt, taken = rounds, len(s.reply.lines), enemyHealth-e.HP, partyHealth-s.partyHealth()
		before, health := e.HP, s.healthOfEach()
		if !s.closeWith(e, 1) {
			break
		} else if reason = s.worrySince(health, e); reason != "" {
			break
		}
		result, done := s.step(state.Action{Do: state.Attack, Thing: e.ID})
		if futile++; e.HP < before {
			futile = 0
		}
		if !done || result.Novel || e.Removed || s.state().Pause != "" || s.finished() {
			break
		}
		switch reason = s.worrySince(health, e); {
		case g.Fights.Threatened(s.state().Pos):
			reason = "A blow is about to land where you stand."
		case !g.Sight.Near(e, 1) && folk.BadlyHurt(s.state().Party[0]):
			reason = cmp.Or(reason, s.state().Party[0].Name+" is too hurt to give chase.")
		case futile == mostFutile || rounds+1 == mostRounds:
			reason = "You are getting nowhere against " + g.Words(tell.Of("the", g.Noun(e))) + "."
		}
	}
	if earlier > 0 {
		summary := fmt.Sprintf("In %s the party deals %d and takes %d.", text.Count(earlier, "round"), dealt, max(taken, 0))
		if dealt == 0 && taken <= 0 {
			summary = "For " + text.Count(earlier, "round") + " nobody lands a blow."
		}
		if slices.ContainsFunc(s.reply.lines[lastRound:], isRoutine) {
			summary += " Then:"
		}
		s.sumUp(first, lastRound, summary)
	}
	if reason != "" && e.HP < e.MaxHP {
		reason += " " + g.Words(tell.Of("creature_health", g.Noun(e), present.HealthWords(e)))
	}
	s.say(view.Danger, reason)
	s.reply.halted = s.reply.failed || s.reply.replaced || s.finished() || !e.Removed || g.Sight.Menace(1) != nil
}

// performSkill first walks into range, if the skill is aimed at an enemy and could be used there.
func (s *Session) performSkill(action state.Action) {
	g, skill := s.game, s.c.Skills.Get(action.What)
	if e, _ := g.Find(action.Target).(*state.Entity); e != nil && e.Creature != nil && skill.Hostile() && !g.Sight.Near(e, skill.Range) {
		health := s.healthOfEach()
		if err := g.Rehearse(action, e.Pos); err != nil {
			s.fail(err)
			return
		} else if !s.closeWith(e, skill.Range) {
			return
		} else if reason := s.worrySince(health, e); reason != "" {
			s.stop(1, reason)
			return
		}
	}
	s.step(action)
}

// closeWith walks to within some steps of an enemy, and reports whether a round can
// follow. The enemy's own coming or striking is no reason against it.
func (s *Session) closeWith(e *state.Entity, steps int) bool {
	g, size := s.game, len(s.state().Party)
	// Whoever takes the last step gives the other a free blow, so an enemy that is coming is let come.
	going := steps > 1 || g.Sight.Near(e, 1) || s.approach(e, 2) || g.Sight.Near(e, 2) && !s.reply.failed && !s.reply.halted
	if going && steps == 1 && g.Fights.Creatures.IsClosing(e) && g.Sight.Menace(1) == nil && !g.Fights.Threatened(s.state().Pos) {
		result, done := s.step(state.Action{Do: state.Wait})
		going = done && !result.Danger && s.state().Pause == ""
	}
	if going && s.approach(e, steps) {
		return true
	}
	undisturbed := !s.reply.failed && !s.reply.replaced && s.state().Pause == "" && !s.finished() && len(s.state().Party) == size
	return undisturbed && g.Sight.Near(e, steps) && !g.Fights.Threatened(s.state().Pos)
}

// flee takes the open step that leaves the nearest enemy farthest off.
func (s *Session) flee(c parse.Command) {
	defer func() {
		if len(s.reply.lines) == 0 {
			s.say(view.Ordinary, "You back away.")
		}
	}()
	for range c.Count {
		way, reason := route.Escape(s.game)
		if !reason.IsZero() {
			s.refuse(s.game.Words(reason))
			return
		}
		if _, done := s.act(state.Action{Do: state.Move, What: way.String(), Careful: true}); !done || s.state().Pause != "" || s.finished() {
			return
		}
	}
}

// worrySince is a reason to hold back, or "". It names the weakest of those who
// have been hurt since, if they are badly off or one more blow could kill them.
func (s *Session) worrySince(before map[*state.Member]int, enemy *state.Entity) string {
	var weakest *state.Member
	party, blow := s.state().Party, s.game.Fights.WorstBlow(enemy)
	for i, m := range party {
		atRisk := m.HP <= blow || folk.BadlyHurt(m) || i == 0 && folk.HalfHurt(m) && len(party) > 1
		if atRisk && m.HP < before[m] && (weakest == nil || m.HP < weakest.HP) {
			weakest = m
		}
	}
	if weakest == nil {
		return ""
	}
	return fmt.Sprintf("You hold back: %s is down to %d.", weakest.Name, weakest.HP)
}

func (s *Session) healthOfEach() map[*state.Member]int {
	health := map[*state.Member]int{}
	for _, m := range s.state().Party {
		health[m] = m.HP
	}
	return health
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
	kept := slices.DeleteFunc(slices.Clone(lines[from:to]), isRoutine)
	s.reply.lines = slices.Concat(lines[:from], kept, tell.Events{{Text: summary}}, lines[to:])
}

// rest repeats until the party has recovered, or is disturbed.
func (s *Session) rest(parse.Command) {
	// The slowest to mend gains a point in 40 turns.
	const longestRest, mostFutile = 300, 50
	best, futile := recovery{}, 0
	g, first, turns, ending := s.game, len(s.reply.lines), 0, "."
	for {
		result, done := s.step(state.Action{Do: state.Rest})
		if !done {
			return
		}
		if turns++; !g.Party.NeedsRest() {
			ending = ", and everyone is fit."
			break
		}
		if enemy := g.Sight.Menace(world.CalmDistance); enemy != nil {
			ending, s.reply.halted = ", until "+g.Words(tell.Of("the", g.Noun(enemy)))+" comes near.", true
			break
		}
		if result.Novel || result.Danger || s.state().Pause != "" || s.finished() || turns == longestRest {
			break
		}
		if futile++; best.advances(s.state().Party) {
			futile = 0
		} else if futile == mostFutile {
			ending, s.reply.halted = ", but it is doing no more good.", true
			break
		}
	}
	s.reply.lines = slices.Insert(s.reply.lines, first, tell.Event{Text: "You rest for " + text.Count(turns, "turn") + ending})
}
