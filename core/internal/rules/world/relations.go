package world

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// Seat is the item that the party is in or on, or nil.
func (p Places) Seat() *state.Entity {
	if p.w.st.Within == 0 {
		return nil
	}
	seat := p.w.Entity(p.w.st.Within)
	for outer := seat; outer != nil; outer = p.Container(outer) {
		if p.Here(outer) {
			return seat
		}
	}
	return nil
}

// Perch is how something that is put, or gets, in or on an item stands to it.
func Perch(def *campaign.Item) state.Relation {
	if def.Supporter {
		return state.On
	}
	return state.In
}

// enclosure is the closed item that the party is inside, or nil.
func (p Places) enclosure() *state.Entity {
	seat := p.Seat()
	if seat == nil || seat.Closed && Perch(p.w.Item(seat)) == state.In {
		return seat
	}
	for e, holder := seat, p.Container(seat); holder != nil; e, holder = holder, p.Container(holder) {
		if !holder.Shows(e) {
			return holder
		}
	}
	return nil
}

// exposes is Entity.Shows, from where the party is. What a thing exposes can be handled as well as seen.
func (p Places) exposes(holder, held *state.Entity) bool {
	return holder.Shows(held) || held.Relation == state.In && holder == p.enclosure()
}

// Shows reports whether the party can see something that a thing holds.
func (p Places) Shows(holder, held *state.Entity) bool {
	return p.exposes(holder, held) || held.Relation == state.In && p.isTransparent(holder)
}

func (p Places) isTransparent(e *state.Entity) bool {
	return e.Kind == view.KindItem && p.w.Item(e).Transparent
}

// Casing is the outermost transparent container that a thing is shut in, or nil.
func (p Places) Casing(e *state.Entity) (casing *state.Entity) {
	for holder := p.Container(e); holder != nil; e, holder = holder, p.Container(holder) {
		if e.Relation == state.In && !p.exposes(holder, e) && p.isTransparent(holder) {
			casing = holder
		}
	}
	return casing
}

// NeedUncased refuses to handle a thing that can be seen, but is shut in.
func (p Places) NeedUncased(e *state.Entity) {
	if casing := p.Casing(e); casing != nil {
		p.w.Decline("container_closed", p.w.Noun(casing))
	}
}

// EachShown visits a thing, and all that it shows of what it holds.
func (p Places) EachShown(e *state.Entity, visit func(*state.Entity)) {
	visit(e)
	for _, held := range e.Contents {
		if p.Shows(e, held) {
			p.EachShown(held, visit)
		}
	}
}

// Hold puts an item in, on or under a thing, or makes it a part of it or its clothing.
func (p Places) Hold(e, holder *state.Entity, relation state.Relation) {
	p.Move(e, Inside(holder))
	e.Relation = relation
}

// MoveBeside moves a thing to wherever another is.
func (p Places) MoveBeside(e, other *state.Entity) {
	p.Move(e, Nowhere)
	e.Pos = other.Pos
	p.Move(e, other.Place)
	e.Relation = other.Relation
}

// Beside lists the things that are in the same place as another, and on the same cell.
func (p Places) Beside(e *state.Entity) []*state.Entity {
	if p.Here(e) {
		return p.w.level.Lying(e.Pos)
	} else if list := p.list(e.Place); list != nil && e.Place.Board == "" {
		return slices.Clone(*list)
	}
	return nil
}
