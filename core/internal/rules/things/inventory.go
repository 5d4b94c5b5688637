package things

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/level"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

func (t *Things) weigh(entities []*state.Entity) (weight int) {
	state.Walk(entities, true, func(e *state.Entity) { weight += e.Count * t.w.Item(e).Weight })
	return weight
}

// Load is the weight that the party carries.
func (t *Things) Load() int { return t.weigh(t.w.State().Inventory) }

func (t *Things) capacity() (total int) {
	for _, m := range t.w.State().Party {
		total += folk.Capacity(m)
	}
	return total
}

// Laden reports whether the load is heavy enough to be tiring.
func (t *Things) Laden() bool {
	return t.w.Campaign().Party == campaign.FullParty && 5*t.Load() > 4*t.capacity()
}

// canLift is how many of a stack the party has the strength for. Only a full party has a limit.
func (t *Things) canLift(e *state.Entity) int {
	each, spare := t.w.Item(e).Weight+t.weigh(e.Contents), world.MaxAmount
	if each == 0 {
		return e.Count
	}
	if t.w.Campaign().Party == campaign.FullParty {
		spare = max(t.capacity()-t.Load(), 0)
	}
	return min(spare/each, e.Count)
}

// stow moves an item into the baggage, and returns its stack there.
func (t *Things) stow(e *state.Entity) *state.Entity {
	w := t.w
	w.Places.Move(e, world.Nowhere)
	e.Pos, e.Seen, e.Visited, e.Owned = w.State().Pos, true, false, true
	if stacks(w.Item(e)) && len(e.Vars) == 0 {
		for _, stack := range w.Places.Stacks(e.Def) {
			if stack.Name == e.Name && len(stack.Vars) == 0 {
				stack.Count = min(stack.Count+e.Count, world.MaxAmount)
				w.Places.Remove(e)
				return stack
			}
		}
	}
	if w.Places.Move(e, world.Carried); e.Batch != 0 {
		t.moved = append(t.moved, e)
	}
	return e
}

// split takes some of a stack, as an entity that is nowhere.
func (t *Things) split(e *state.Entity, count int) *state.Entity {
	if count >= e.Count {
		t.w.Places.Move(e, world.Nowhere)
		return e
	}
	e.Count -= count
	part := t.Make(level.Thing{Kind: view.KindItem, ID: e.Def, Count: count, Vars: e.Vars}, &t.w.State().Dice)
	part.Name, part.Owned = e.Name, e.Owned
	return part
}

// TakeOne takes one of a stack out of the party's hands, as an entity that is nowhere.
func (t *Things) TakeOne(e *state.Entity) *state.Entity { return t.split(e, 1) }

// Give hands the party new items, and returns the last.
func (t *Things) Give(id string, count int) (last *state.Entity) {
	for _, e := range t.NewItems(id, count) {
		if t.w.Level() == nil || t.canLift(e) == e.Count {
			last = t.receive(e, "given")
			continue
		}
		t.leaveOnFloor(e)
		t.pickUp(e, "given")
		last = e
	}
	return last
}

// Issue hands out a kit without a word, equipping a member, who may be nil, with it where it can.
func (t *Things) Issue(kit campaign.Counts, m *state.Member) {
	for _, entry := range t.w.Hooks.Counts(kit) {
		for _, e := range t.NewItems(entry.ID, entry.N) {
			slot := t.w.Item(e).Slot()
			if t.stow(e); m != nil && slot != "" && t.w.Places.Equipped(m, slot) == nil {
				e.Holder = m.ID
			}
		}
	}
}

// pickUp takes as much of a stack as can be carried, and says what is left. how is the message for it.
func (t *Things) pickUp(e *state.Entity, how tell.ID) {
	count := t.canLift(e)
	if t.w.Item(e).Type == "food" {
		count = e.Count
	}
	left := e.Count - count
	if count > 0 {
		t.Uncover(e)
		t.receive(t.split(e, count), how)
	}
	if left > 0 {
		e.Visited = true
		t.w.Result.Novel = t.w.Result.Novel || t.w.Item(e).Quest || !t.w.Campaign().Overlooks(view.KindItem)
		t.w.Tell(view.Bad, "left_as_too_heavy", t.w.Noun(e))
	}
}

// Receive has the party get an item from whoever has it.
func (t *Things) Receive(e *state.Entity) {
	t.w.Places.Move(e, world.Nowhere)
	t.receive(e, "given")
}

// receive takes in an item that is nowhere. Food is eaten there and then.
func (t *Things) receive(e *state.Entity, how tell.ID) *state.Entity {
	w, def := t.w, t.w.Item(e)
	found := def.Found
	if e.Owned {
		found = nil
	} else {
		w.State().Tally.Items++
	}
	if def.Type == "food" && len(w.State().Party) > 0 {
		for range w.Bounded(e.Count) {
			t.eat(e)
		}
		w.Places.Remove(e)
		return e
	}
	w.Tell(view.Good, how, t.Told(e))
	stack := t.stow(e)
	w.ApplyAbout(world.About(stack), found)
	return stack
}

// TakeAway removes up to some number of items, spares first, and returns how many.
func (t *Things) TakeAway(id string, count int) (taken int) {
	found := t.w.Places.ToHand(world.Need(t.w, "item", &t.w.Campaign().Items, id).ID)
	slices.SortStableFunc(found, func(a, b *state.Entity) int { return min(a.Holder, 1) - min(b.Holder, 1) })
	for _, e := range found {
		if part := min(e.Count, count-taken); part > 0 {
			t.UseUp(e, part)
			taken += part
		}
	}
	return taken
}

// UseUp takes some of a stack out of the game.
func (t *Things) UseUp(e *state.Entity, count int) {
	if count < e.Count {
		e.Count -= count
	} else if !e.Removed {
		t.w.Places.Remove(e)
	}
}

// Wants reports whether a careful walker would go and pick an item up.
func (t *Things) Wants(e *state.Entity) bool {
	def := t.w.Kinds.Of(e)
	if def.Type == "food" && !def.Heal.Zero() && !def.Fixed && def.On["take"] == nil {
		return t.w.MostHurt() != nil
	}
	return !e.Visited && !def.Fixed
}
