package pilot

import (
	"maps"
	"slices"

	"gloam/core/internal/condition"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// skirmish is `attack` where creatures have intents: it closes with an enemy and fights it and its
// fellows, until that is over or something calls for a decision.
type skirmish struct {
	*Pilot
	enemy *state.Entity
	// named is true if the player said whom to attack.
	named bool
	// tricks, kinds and low hold what the player knew when the command was given, which is no reason to
	// stop: the tricks seen so far, the kinds of enemy in sight, and who was in a bad way.
	tricks, kinds map[string]bool
	low           map[*state.Member]bool
}

func newSkirmish(p *Pilot, e *state.Entity, named bool) *skirmish {
	g := p.g
	s := &skirmish{Pilot: p, enemy: e, named: named, tricks: maps.Clone(g.State().Tricks), kinds: map[string]bool{}, low: map[*state.Member]bool{}}
	for _, other := range g.Level().Creatures() {
		s.kinds[other.Def] = s.kinds[other.Def] || g.Sight.Sees(other)
	}
	coming := g.Fights.Foresight().Incoming(nil)
	for _, m := range g.State().Party {
		s.low[m] = leftLow(m, coming[m.ID][1])
	}
	return s
}

// leftLow reports whether a loss would leave a member a third of their health, or less.
func leftLow(m *state.Member, loss int) bool { return 3*(m.HP-loss) <= m.MaxHP }

func (p *Pilot) skirmish(e *state.Entity, named bool) {
	const mostTurns, mostFutile = 100, 12
	if mark, heavy := p.markedBlow(); heavy && p.g.Fights.Foresight().Rooted() == nil && p.warns(0, mark) {
		return
	}
	g, s, log := p.g, newSkirmish(p, e, named), roundLog{start: p.health()}
	var why tell.Message
	for turns, futile := 0, 0; why.IsZero(); turns++ {
		action, found := s.next(turns)
		if !found {
			break
		}
		log.set(p, action.Do)
		size, target, before := len(g.State().Party), s.enemy, s.enemy.HP
		result, done := p.act(action)
		if futile++; target.HP < before || action.Do == state.Move && g.Sight.Menace(1) == nil {
			futile = 0
		}
		if !done || p.asked() || g.Over() {
			break
		}
		// Whatever else stops the fight, the player is told of what could cost a life.
		if why = s.peril(log.end); len(g.State().Party) < size || s.alarms(result, log.fought || log.rounds > 0) || !s.retarget() {
			break
		}
		if why.IsZero() {
			why = s.decision()
		}
		if why.IsZero() && (futile == mostFutile || turns == mostTurns) {
			why = tell.Of("fight_futile", g.Noun(s.enemy))
		}
	}
	log.close(p)
	if why.ID == "holding_back" && g.Sight.Menace(world.CalmDistance) == nil {
		p.end(Halted)
	} else if !why.IsZero() {
		p.because(Halted, view.Danger, why)
		p.report.Warned = p.warningOf(why)
	} else if !p.replaced && (g.Over() || p.asked() || g.Sight.Menace(world.CalmDistance) != nil) {
		p.end(Halted)
	}
}

// next is a round, a step or a turn's wait. If there is none, it says why.
func (s *skirmish) next(turns int) (state.Action, bool) {
	g, party := s.g, len(s.g.State().Party)
	if beside := s.weakestBeside(); beside != nil && (!s.named || turns > 0 && g.Fights.Reaching(s.enemy) == 0) {
		s.enemy = beside
	}
	e, creatures := s.enemy, g.Fights.Creatures
	rooted, dazed := g.Fights.Foresight().Rooted() != nil, condition.OfCreature(e).With(condition.Idle).Turns
	// It would be itself again before the party had walked up to it.
	recovers := dazed > 0 && dazed < g.Sight.Gap(e)
	switch reaching := g.Fights.Reaching(e); {
	case reaching > 0 && (2*reaching >= party || creatures.IsComing(e) || rooted || recovers), g.Sight.Near(e, 1):
		return state.Action{Do: state.Attack, Thing: e.ID}, true
	case recovers && !s.named && s.offersSkill(turns):
		return state.Action{}, false
	case rooted, creatures.IsClosing(e) && turns%2 == 0 && !g.Fights.Threatened(g.State().Pos):
		return state.Action{Do: state.Wait}, true
	}
	path := s.planner.ToEntity(g, e)
	if len(path) == 0 {
		if g.Fights.Reaching(e) > 0 {
			return state.Action{Do: state.Attack, Thing: e.ID}, true
		} else if creatures.IsComing(e) && len(g.Creature(e).Crosses) > 0 {
			return state.Action{Do: state.Wait}, true
		}
		s.giveUp(turns, "no_way_to", g.Noun(e), true)
		return state.Action{}, false
	}
	switch to := g.State().Pos.Step(path[0]); {
	case g.Fights.Threatened(to) && !g.Fights.Threatened(g.State().Pos):
		s.giveUp(turns, "blow_in_the_way")
	case s.balksAtTrap(turns, path[0]):
	case s.isHarmful(to) || turns > 0 && g.Level().Tile(to).Avoid:
		s.giveUp(turns, "bad_footing", tell.Named(g.Level().Tile(to).Name))
	default:
		return state.Action{Do: state.Move, What: path[0].String(), Careful: true}, true
	}
	return state.Action{}, false
}

// offersSkill gives up if a skill could strike the enemy from here, which is the player's to spend, and reports whether it did.
func (s *skirmish) offersSkill(turns int) bool {
	g := s.g
	order, found := g.Fights.Foresight().HarmfulSkill(s.enemy)
	if found {
		s.giveUp(turns, "recovers_first", g.Foe(s.enemy), g.Who(g.Member(order.Member)), g.Campaign().Skills.Get(order.What).Name)
	}
	return found
}

func (s *skirmish) weakestBeside() (weakest *state.Entity) {
	for _, e := range s.g.Level().Creatures() {
		if world.Threatens(e) && s.g.Sight.Near(e, 1) && (weakest == nil || e.HP < weakest.HP) {
			weakest = e
		}
	}
	return weakest
}

// retarget goes on to the nearest enemy that is in the fight, once the last is out of it, and reports whether there is one.
func (s *skirmish) retarget() bool {
	g := s.g
	if e := s.enemy; !e.Removed && world.Threatens(e) && g.Places.Here(e) {
		if g.Sight.Sees(e) {
			return true
		} else if s.named || g.Sight.Menace(world.CalmDistance) == nil {
			// One that was in the fight has been told of already.
			if s.end(Halted); !slices.ContainsFunc(s.watched.foes, func(was sighting) bool { return was.foe == e }) {
				s.because(Halted, view.Danger, tell.Of("sight_lost", g.Noun(e)))
			}
			return false
		}
	}
	next := g.Sight.Menace(world.CalmDistance)
	s.enemy, s.named = next, false
	return next != nil && (next.Engaged || next.Signal != nil || g.Sight.Gap(next) <= 1 || g.Fights.Creatures.IsComing(next))
}

// alarms reports whether something has happened that speaks for itself: a campaign's warning, or a new enemy.
// Until the fight has begun, more of a group that is in sight are no news.
func (s *skirmish) alarms(result state.Result, begun bool) bool {
	return result.Interrupted || slices.ContainsFunc(result.Events, func(event tell.Event) bool {
		return event.Tone == view.Danger && !event.Routine && event.ID != "sighted"
	}) ||
		slices.ContainsFunc(result.Sighted, func(e *state.Entity) bool { return world.Threatens(e) && (begun || !s.kinds[e.Def]) })
}

// peril is a marked blow, or what could kill someone in the next round, or zero. before is their health a turn ago.
func (s *skirmish) peril(before health) tell.Message {
	g, foresight := s.g, s.g.Fights.Foresight()
	if mark, _ := s.markedBlow(); !mark.IsZero() {
		return mark
	}
	coming := foresight.Incoming(nil)
	for _, m := range g.State().Party {
		if most := coming[m.ID][1]; most >= m.HP {
			return tell.Of("hard_blow_coming", g.Who(m), most, m.HP)
		} else if foresight.Ailing(m) && m.HP <= before[m]-m.HP+most {
			return tell.Of("holding_back", g.Who(m), m.HP)
		}
	}
	return tell.Message{}
}

// decision is any other reason why the next round should be the player's to decide, or zero.
func (s *skirmish) decision() tell.Message {
	g, foresight := s.g, s.g.Fights.Foresight()
	if at := g.State().Pos; s.isHarmful(at) && foresight.Rooted() == nil {
		return tell.Of("standing_in", tell.Named(g.Level().Tile(at).Name))
	}
	for _, e := range g.Level().Creatures() {
		if e.Signal != nil && g.Sight.Sees(e) && g.Fights.Creatures.DoesMore(e) && s.isNews(e) {
			return tell.Of("up_to_something", g.Foe(e))
		}
	}
	coming := foresight.Incoming(nil)
	if m := s.firstMember(func(m *state.Member) bool { return coming[m.ID][1] > 0 && !s.low[m] && leftLow(m, coming[m.ID][1]) }); m != nil {
		return tell.Of("hard_blow_coming", g.Who(m), coming[m.ID][1], m.HP)
	}
	return tell.Message{}
}

// isNews reports whether what a creature intends is a boss's trick, or something that the party has yet to meet.
func (s *skirmish) isNews(e *state.Entity) bool {
	if e.Signal.Trick == "" {
		return s.g.State().Fought[e.Def] == 0
	}
	return s.g.Creature(e).Type == "boss" || !s.tricks[state.TrickKey(e.Def, e.Signal.Trick)]
}

// roundLog keeps a long fight short: all but its last turn is told only by what it cost, and who fell.
type roundLog struct {
	earlier    tell.Events
	start, end health
	// rounds counts those that are summed up, and fought is true if the latest turn was one.
	rounds int
	fought bool
	// causes lists the ground and the conditions that have done the party harm.
	causes []tell.Noun
	// walked is true once the party has taken a step.
	walked bool
}

// set puts the turn so far aside, before the next.
func (l *roundLog) set(p *Pilot, next state.Deed) {
	for _, event := range p.report.Events {
		if !event.Routine || event.ID == "creature_falls" || event.ID == "swallowed" || event.ID == "level_reached" {
			event.Continues = event.Continues && !event.Routine
			l.earlier = append(l.earlier, event)
		} else if event.Tone == view.Bad && (event.ID == "suffers" || event.ID == "several_take") {
			if cause := event.Args[len(event.Args)-1].(tell.Noun); cause.Name != "" && !slices.Contains(l.causes, cause) {
				l.causes = append(l.causes, cause)
			}
		}
	}
	if l.fought {
		l.rounds++
	}
	p.report.Events, l.end, l.fought, l.walked = nil, p.health(), next == state.Attack, l.walked || next == state.Move
}

func (l *roundLog) close(p *Pilot) {
	var losses []tell.Message
	for _, m := range p.g.State().Party {
		if lost := l.start[m] - l.end[m]; lost > 0 && l.end != nil {
			losses = append(losses, tell.Of("listed_loss", p.g.Who(m), lost))
		}
	}
	if l.earlier = foldRounds(l.earlier); len(losses) > 0 && l.causes != nil {
		l.earlier = slices.Insert(l.earlier, 0, tell.Event{Message: tell.Of("losses_include", l.causes), Continues: true})
	}
	if l.rounds > 0 || len(losses) > 0 || l.walked && !l.fought {
		l.earlier = slices.Insert(l.earlier, 0, tell.Event{Message: tell.Of("skirmish_so_far", l.rounds, losses)})
	}
	p.report.Events = append(l.earlier, p.report.Events...)
}
