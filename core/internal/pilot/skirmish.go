package pilot

import (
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
	// accepted holds what was on show when the command was given, which is no reason to stop.
	accepted []intended
}

// intended is a kind of creature's usual blow, or one of its tricks.
type intended struct{ creature, trick string }

func (p *Pilot) skirmish(e *state.Entity, named bool) {
	const mostTurns, mostFutile = 100, 12
	g, s := p.g, &skirmish{Pilot: p, enemy: e, named: named}
	for _, other := range g.Level().Creatures() {
		if other.Signal != nil {
			s.accepted = append(s.accepted, intended{other.Def, other.Signal.Trick})
		}
	}
	log := roundLog{start: p.health()}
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
		if !done || p.asked() || g.Over() || len(g.State().Party) < size || s.alarms(result) || !s.retarget() {
			break
		}
		if why = s.decision(log.start); why.IsZero() && (futile == mostFutile || turns == mostTurns) {
			why = tell.Of("fight_futile", g.Noun(s.enemy))
		}
	}
	log.close(p)
	if !why.IsZero() {
		p.because(Halted, view.Danger, why)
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
		if !g.Sight.Sees(e) {
			s.because(Halted, view.Danger, tell.Of("sight_lost", g.Noun(e)))
		}
		return g.Sight.Sees(e)
	}
	next := g.Sight.Menace(world.CalmDistance)
	s.enemy, s.named = next, false
	return next != nil && (next.Engaged || next.Signal != nil || g.Sight.Gap(next) <= 1 || g.Fights.Creatures.IsComing(next))
}

// alarms reports whether something has happened that speaks for itself: a campaign's warning, or a stranger in sight.
func (s *skirmish) alarms(result state.Result) bool {
	return result.Interrupted || slices.ContainsFunc(result.Events, func(event tell.Event) bool {
		return event.Tone == view.Danger && !event.Routine && event.ID != "sighted"
	}) ||
		slices.ContainsFunc(result.Sighted, func(e *state.Entity) bool {
			return world.Threatens(e) && s.g.State().Fought[e.Def] == 0 && e.Def != s.enemy.Def
		})
}

// decision is why the next round should be the player's to decide, or zero. What has been lost since the start counts too.
func (s *skirmish) decision(start health) tell.Message {
	g, creatures := s.g, s.g.Fights.Creatures
	if at := g.State().Pos; s.isHarmful(at) {
		return tell.Of("standing_in", tell.Named(g.Level().Tile(at).Name))
	} else if g.Fights.Threatened(g.State().Pos) {
		return tell.Of("blow_coming")
	}
	for _, e := range g.Level().Creatures() {
		if e.Signal != nil && g.Sight.Sees(e) && creatures.DoesMore(e) && !slices.Contains(s.accepted, intended{e.Def, e.Signal.Trick}) {
			return tell.Of("up_to_something", g.Foe(e))
		}
	}
	coming := g.Fights.Foresight().Incoming(nil)
	for _, m := range g.State().Party {
		if most := coming[m.ID][1]; most > 0 && (5*(m.HP-most) <= 2*m.MaxHP || 3*(start[m]-m.HP+most) > m.MaxHP) {
			return tell.Of("hard_blow_coming", g.Who(m), most, m.HP)
		}
	}
	return tell.Message{}
}

// roundLog keeps a long fight short: all but its last turn is told only by what it cost, and who fell.
type roundLog struct {
	earlier    tell.Events
	start, end health
	// rounds counts those that are summed up, and fought is true if the latest turn was one.
	rounds int
	fought bool
	// walked is true once the party has taken a step.
	walked bool
}

// set puts the turn so far aside, before the next.
func (l *roundLog) set(p *Pilot, next state.Deed) {
	for _, event := range p.report.Events {
		if !event.Routine || event.ID == "creature_falls" || event.ID == "swallowed" || event.ID == "level_reached" {
			event.Continues = event.Continues && !event.Routine
			l.earlier = append(l.earlier, event)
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
	if l.rounds > 0 || len(losses) > 0 || l.walked && !l.fought {
		l.earlier = slices.Insert(l.earlier, 0, tell.Event{Message: tell.Of("skirmish_so_far", l.rounds, losses)})
	}
	p.report.Events = append(l.earlier, p.report.Events...)
}
