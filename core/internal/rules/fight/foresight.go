package fight

import (
	"gloam/core/internal/condition"
	"gloam/core/internal/folk"
	"gloam/core/internal/grid"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
)

// Foresight says what would come of an order, before it is given. It changes nothing.
type Foresight struct{ f *Fights }

// Foresight is for those who offer the player orders.
func (f *Fights) Foresight() Foresight { return Foresight{f} }

// Reaches reports whether a member could be ordered to attack a creature.
func (s Foresight) Reaches(m *state.Member, e *state.Entity) bool { return s.f.reaches(m, e) }

// Cramped reports whether a member's rank halves their blows.
func (s Foresight) Cramped(m *state.Member) bool { return s.f.cramped(m) }

// Rooted is a member who keeps the party from taking a step, or nil.
func (s Foresight) Rooted() *state.Member {
	for _, m := range s.f.w.State().Party {
		if condition.OfMember(m).Has(condition.Rooted) {
			return m
		}
	}
	return nil
}

// HarmfulSkill is an order that could hurt a creature with a skill from where the party stands, if there is one.
func (s Foresight) HarmfulSkill(e *state.Entity) (order state.Action, found bool) {
	for _, m := range s.f.w.State().Party {
		for _, known := range m.Skills {
			skill := s.f.w.Campaign().Skills.Get(known.ID)
			if skill.Damage.Zero() || folk.Shortfall(m, skill) != "" || condition.OfMember(m).Has(condition.Overrules) {
				continue
			}
			order = state.Action{Do: state.Perform, What: skill.ID, Member: m.ID, Target: e.ID}
			if _, err := s.Landing(order); err == nil {
				return order, true
			}
		}
	}
	return order, false
}

// Landing lists the cells that a skill or a throw would fall on, or says why it cannot be aimed so.
func (s Foresight) Landing(order state.Action) (cells []grid.Point, err error) {
	f, w := s.f, s.f.w
	err = w.Catch(func() {
		if order.Do == state.Perform {
			skill := w.Campaign().Skills.Get(order.What)
			cells = f.Sights.area(&skill.Strike, w.State().Pos, f.skillMark(skill, order).cell, skill.Range)
			return
		}
		e := w.NeedEntity(order.Thing)
		def := w.Kinds.Of(e)
		cells = f.Sights.area(&def.Strike, w.State().Pos, f.Sights.throwMark(e, order).cell, def.ThrowingRange())
	})
	return cells, err
}

// Incoming bounds what the enemies in sight are about to do to each member, by id, given some orders.
func (s Foresight) Incoming(orders []state.Action) map[int][2]int {
	w, creatures, guards := s.f.w, s.f.Creatures, map[int]int{}
	for _, order := range orders {
		if order.Do == state.Guard {
			guards[order.Target], guards[order.Member] = order.Member, order.Member
		}
	}
	coming := map[int][2]int{}
	for _, e := range w.Level().Creatures() {
		if !world.Threatens(e) || !creatures.Aims(e) || !w.Sight.Sees(e) {
			continue
		}
		for _, m := range w.State().Party {
			if !e.Signal.All && e.Signal.Target != m.ID {
				continue
			}
			by := e
			if guard := w.Member(guards[m.ID]); guard != nil {
				m, by = guard, halved(e)
			}
			low, high := creatures.Bounds(by, m)
			coming[m.ID] = [2]int{coming[m.ID][0] + low, coming[m.ID][1] + high}
		}
	}
	return coming
}

// halved is a copy of a creature, with its signalled blow as a guard would take it.
func halved(e *state.Entity) *state.Entity {
	entity, creature, signal := *e, *e.Creature, *e.Signal
	signal.Damage -= Force(e, e.Signal) / 2
	entity.Creature, creature.Signal = &creature, &signal
	return &entity
}
