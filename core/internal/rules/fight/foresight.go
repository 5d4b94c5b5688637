package fight

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/condition"
	"gloam/core/internal/folk"
	"gloam/core/internal/grid"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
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

// Ailing reports whether a condition takes health from a member each turn.
func (s Foresight) Ailing(m *state.Member) bool {
	return slices.ContainsFunc(condition.OfMember(m).Named(), func(held condition.Held) bool {
		def := s.f.w.Campaign().Conditions.Get(held.ID)
		return def != nil && hurts(def.OnTurn)
	})
}

// Backfire is the skill or the missile with which an order would do the party harm, as far as the player knows, or the zero noun.
func (s Foresight) Backfire(order state.Action) (what tell.Noun) {
	w, defs := s.f.w, s.f.w.Campaign()
	var strike *campaign.Strike
	var damages bool
	if skill := defs.Skills.Get(order.What); order.Do == state.Perform && skill != nil {
		what, strike, damages = tell.Noun{Name: skill.Name, Proper: true}, &skill.Strike, !skill.Damage.Zero()
	} else if e := w.Entity(order.Thing); order.Do == state.Hurl && e != nil && w.Item(e) != nil && w.Places.IsCarried(e) && w.Kinds.Of(e).Ammo == "" {
		what, strike, damages = w.Noun(e).Times(1), &w.Kinds.Of(e).Strike, !w.Kinds.Of(e).Damage.Zero()
	}
	if strike == nil || !strike.Covers() {
		return tell.Noun{}
	}
	harms := damages || strike.Leaves != "" && Harms(defs, defs.Tiles.Get(strike.Leaves)) ||
		slices.ContainsFunc(strike.Inflicts, func(id string) bool { return Harmful(defs.Conditions.Get(id)) })
	if cells, _ := s.Landing(order); !harms || !slices.Contains(cells, w.State().Pos) {
		return tell.Noun{}
	}
	return what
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
	return s.incoming(orders, s.f.Creatures.Aims)
}

// AfterStep is Incoming for a party that steps to a cell. It counts on no cover there.
func (s Foresight) AfterStep(to grid.Point) map[int][2]int {
	creatures := s.f.Creatures
	return s.incoming(nil, func(e *state.Entity) bool {
		if e.Signal != nil && e.Signal.Cells != nil {
			return slices.Contains(e.Signal.Cells, to)
		}
		return creatures.Aims(e)
	})
}

func (s Foresight) incoming(orders []state.Action, lands func(*state.Entity) bool) map[int][2]int {
	w, creatures, guards := s.f.w, s.f.Creatures, map[int]int{}
	for _, order := range orders {
		if order.Do == state.Guard {
			guards[order.Target], guards[order.Member] = order.Member, order.Member
		}
	}
	coming := map[int][2]int{}
	for _, e := range w.Level().Creatures() {
		if !world.Threatens(e) || !lands(e) || !w.Sight.Sees(e) {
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
