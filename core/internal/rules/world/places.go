package world

import (
	"gloam/core/internal/state"
)

// Places is the one relation between things and what holds them. Move alone changes
// it, and InReach alone says what the party can lay hands on.
type Places struct{ w *World }

// Nowhere is the place of what is new, or gone. Carried is the party's baggage.
var (
	Nowhere = state.Place{}
	Carried = state.Place{Carried: true}
)

// OnBoard is the place of what lies or stands on a board, or in a room.
func OnBoard(id string) state.Place { return state.Place{Board: id} }

// Inside is the place of what a container holds.
func Inside(container *state.Entity) state.Place { return state.Place{Inside: container.ID} }

// adopt indexes the things of a state that is taken over. A save holds their places only as the lists that they are in.
func (p Places) adopt(things []*state.Entity, place state.Place) {
	for _, e := range things {
		p.w.index[e.ID], e.Definition = e, nil
		p.mark(e, place)
		p.adopt(e.Contents, Inside(e))
	}
}

func (p Places) mark(e *state.Entity, place state.Place) {
	if e.Place = place; place.Carried {
		p.w.baggage[e.Def] = append(p.w.baggage[e.Def], e)
	}
}

// Stacks lists the stacks of an item that the party carries outside any container.
func (p Places) Stacks(id string) []*state.Entity { return p.w.baggage[id] }

// Furnish puts things that are nowhere on a board that is still being made.
func (p Places) Furnish(board *state.Board, things ...*state.Entity) {
	board.Entities = append(board.Entities, things...)
	p.adopt(things, OnBoard(board.ID))
}

// list is where the things of a place are stored, or nil.
func (p Places) list(place state.Place) *[]*state.Entity {
	if place.Carried {
		return &p.w.st.Inventory
	} else if container := p.w.Entity(place.Inside); container != nil {
		return &container.Contents
	} else if board := p.w.st.Boards[place.Board]; board != nil {
		return &board.Entities
	}
	return nil
}

func (p Places) inPlay(place state.Place) bool {
	return p.w.level != nil && place.Board == p.w.level.ID
}

// Move takes a thing from wherever it is, and from whoever has it equipped, and puts it
// somewhere. On a board, it goes to the cell that its Pos then has.
func (p Places) Move(e *state.Entity, to state.Place) {
	if p.inPlay(e.Place) {
		p.w.level.Remove(e)
	} else if list := p.list(e.Place); list != nil {
		state.Unlist(list, e)
	}
	if same := p.w.baggage[e.Def]; e.Place.Carried && state.Unlist(&same, e) {
		p.w.baggage[e.Def] = same
	}
	e.Holder, e.Relation = 0, state.In
	if p.mark(e, to); p.inPlay(to) {
		p.w.level.Add(e)
	} else if list := p.list(to); list != nil {
		*list = append(*list, e)
	}
}

// Remove takes a thing out of the game, with all that it holds.
func (p Places) Remove(e *state.Entity) {
	p.Move(e, Nowhere)
	state.Walk([]*state.Entity{e}, true, func(gone *state.Entity) {
		gone.Removed, p.w.removed = true, append(p.w.removed, gone)
	})
}

// Sweep forgets what the action has removed. Until then a script may still hold it.
func (p Places) Sweep() {
	for _, e := range p.w.removed {
		p.w.Forget(e.ID)
	}
}

// Container is what holds a thing in any way, or nil.
func (p Places) Container(e *state.Entity) *state.Entity {
	if e.Place.Inside == 0 {
		return nil
	}
	return p.w.Entity(e.Place.Inside)
}

// outermost climbs out of containers, and reports whether any of them shuts the thing away.
func (p Places) outermost(e *state.Entity) (outer *state.Entity, shutIn bool) {
	for container := p.Container(e); container != nil; container = p.Container(e) {
		e, shutIn = container, shutIn || !p.exposes(container, e)
	}
	return e, shutIn
}

// Outermost returns the container on this board that a thing is in, or the thing.
func (p Places) Outermost(e *state.Entity) *state.Entity {
	if outer, _ := p.outermost(e); p.Here(outer) {
		return outer
	}
	return e
}

// Holds reports whether a thing is another, or is somewhere inside it.
func (p Places) Holds(outer, e *state.Entity) bool {
	for e != nil && e != outer {
		e = p.Container(e)
	}
	return e != nil
}

// Here reports whether a thing is on the board in play, and inside nothing.
func (p Places) Here(e *state.Entity) bool { return p.inPlay(e.Place) }

// IsCarried reports whether the party has an item, in a container or not.
func (p Places) IsCarried(e *state.Entity) bool {
	outer, _ := p.outermost(e)
	return outer.Place.Carried
}

// BoardOf returns the board that a thing is on, in a container or not, or nil.
func (p Places) BoardOf(e *state.Entity) *state.Board {
	outer, _ := p.outermost(e)
	return p.w.st.Boards[outer.Place.Board]
}

// InReach reports whether a thing is carried, or underfoot or beside the party, and is not shut away.
func (p Places) InReach(e *state.Entity) bool {
	w := p.w
	outer, shutIn := p.outermost(e)
	if around := p.enclosure(); around != nil && !outer.Place.Carried && !p.Holds(around, e) {
		return false
	}
	return !shutIn && (outer.Place.Carried || p.Here(outer) && (!w.HasParty() || w.level.Gap(w.st.Pos, outer) <= 1))
}

// ToHand lists the stacks of an item that the party carries, outside closed containers.
func (p Places) ToHand(id string) (stacks []*state.Entity) {
	state.Walk(p.w.st.Inventory, false, func(e *state.Entity) {
		if e.Def == id {
			stacks = append(stacks, e)
		}
	})
	return stacks
}

// Count is how many of an item the party has to hand.
func (p Places) Count(id string) (count int) {
	state.Walk(p.w.st.Inventory, false, func(e *state.Entity) {
		if e.Def == id {
			count += e.Count
		}
	})
	return count
}

// Equipped returns what a member has in a slot, or nil.
func (p Places) Equipped(m *state.Member, slot string) *state.Entity {
	for _, e := range p.w.st.Inventory {
		if e.Holder == m.ID && p.w.Item(e).Slot() == slot {
			return e
		}
	}
	return nil
}
