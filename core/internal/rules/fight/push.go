package fight

import (
	"slices"

	"gloam/core/internal/grid"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// jolt is the damage for each cell that a pushed creature cannot go.
const jolt = 3

// shove is a push that waits until the blows of its side have fallen, so that none of them is wasted.
type shove struct {
	at    combatant
	from  grid.Point
	cells int
}

// Pushes drives creatures and the party about.
type Pushes struct {
	w       *world.World
	fights  *Fights
	waiting []shove
}

// Push drives a creature back from the party, or with a negative number pulls it.
func (p *Pushes) Push(e *state.Entity, cells int) {
	p.waiting = append(p.waiting, shove{creature(e), p.w.State().Pos, cells})
	p.Settle()
}

// Settle lets the pushes that are waiting happen.
func (p *Pushes) Settle() {
	for len(p.waiting) > 0 {
		s := p.waiting[0]
		p.waiting = p.waiting[1:]
		if !s.at.present(p.w) || p.w.Level().IsRoom() || p.w.Over() {
			continue
		}
		direction := grid.Toward(s.from, p.fights.Sights.placeOf(s.at))
		if s.cells < 0 {
			direction, s.cells = direction.Opposite(), -s.cells
		}
		if s.at.member != nil {
			p.shoveParty(direction, s.cells)
		} else if p.w.Places.Here(s.at.creature) && p.Pushable(s.at.creature) {
			p.shoveCreature(s.at.creature, direction, s.cells)
		}
	}
}

// Pushable reports whether a creature can be pushed.
func (p *Pushes) Pushable(e *state.Entity) bool {
	def := p.w.Creature(e)
	return !def.Heavy && def.Body.Width*def.Body.Height == 1 && !creature(e).isBoss(p.w)
}

func (p *Pushes) shoveParty(direction grid.Direction, cells int) {
	w, l, from := p.w, p.w.Level(), p.w.State().Pos
	for ; cells > 0; cells-- {
		to := w.State().Pos.Step(direction)
		if tile := l.Tile(to); tile == nil || tile.Solid || l.CreatureAt(to) != nil || l.GateAt(to) != nil {
			break
		}
		if w.Cells.Stand(to); w.Cells.Tread(to, nil) {
			break
		}
	}
	if w.State().Pos != from {
		w.TellBlow(view.Bad, "party_pushed", from.Distance(w.State().Pos), direction.String(), w.Solo())
	}
}

// shoveCreature costs a creature the blow that it had ready, whether it moves or not.
func (p *Pushes) shoveCreature(e *state.Entity, direction grid.Direction, cells int) {
	w, l, from, noun := p.w, p.w.Level(), e.Pos, p.w.Foe(e)
	for e.Signal = nil; cells > 0; cells-- {
		to := e.Pos.Step(direction)
		tile, other := l.Tile(to), l.CreatureAt(to)
		if tile == nil || to == w.State().Pos {
			break
		}
		crosses := !tile.Opaque && slices.Contains(w.Creature(e).Crosses, tile.ID)
		switch {
		case other != nil:
			p.collide(e, w.Foe(other), cells)
			if p.fights.Sights.fightable(other) {
				p.fights.Damage(other, jolt*cells)
			}
			return
		case tile.Swallows && !crosses:
			w.TellBlow(view.Good, "swallowed", noun, tell.Named(tile.Name))
			p.fights.remove(e, world.About(e), false)
			return
		case tile.Solid && !crosses || l.GateAt(to) != nil:
			p.collide(e, tell.Named(tile.Name), cells)
			return
		}
		l.Move(e, to)
		if w.Cells.Tread(to, e) {
			break
		}
	}
	if e.Pos != from {
		w.TellBlow(view.Good, "creature_pushed", noun, from.Distance(e.Pos), direction.String())
	}
}

func (p *Pushes) collide(e *state.Entity, with tell.Noun, cells int) {
	p.w.TellBlow(view.Good, "collides", p.w.Foe(e), with, jolt*cells)
	p.fights.Damage(e, jolt*cells)
}
