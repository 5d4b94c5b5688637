package state

import (
	"maps"
	"slices"
)

// Clone returns a copy that play can change without touching the original.
// Whatever is documented as never changing is shared.
func (s *State) Clone() *State {
	c := *s
	c.Options, c.Vars, c.LegacyVars = maps.Clone(s.Options), maps.Clone(s.Vars), maps.Clone(s.LegacyVars)
	c.Party, c.Gone = cloneAll(s.Party, (*Member).clone), cloneAll(s.Gone, (*Member).clone)
	c.Inventory = cloneAll(s.Inventory, (*Entity).clone)
	c.Boards = maps.Clone(s.Boards)
	for id, board := range c.Boards {
		c.Boards[id] = board.clone()
	}
	c.Builds, c.Opened, c.Seen = maps.Clone(s.Builds), maps.Clone(s.Opened), maps.Clone(s.Seen)
	c.Tried, c.Fought, c.Records = maps.Clone(s.Tried), maps.Clone(s.Fought), maps.Clone(s.Records)
	c.Tricks, c.Twins = maps.Clone(s.Tricks), maps.Clone(s.Twins)
	if c.Setup = shallow(s.Setup); c.Setup != nil {
		c.Setup.Roster = cloneAll(s.Setup.Roster, (*Member).clone)
		c.Setup.Asking, c.Setup.Hired = slices.Clone(s.Setup.Asking), slices.Clone(s.Setup.Hired)
	}
	c.Identified, c.Traded = slices.Clone(s.Identified), slices.Clone(s.Traded)
	c.Fiction = s.Fiction.clone()
	c.Open, c.Posed = shallow(s.Open), shallow(s.Posed)
	c.Queue, c.Fights = slices.Clone(s.Queue), slices.Clone(s.Fights)
	for i := range c.Queue {
		c.Queue[i].Sold = maps.Clone(c.Queue[i].Sold)
	}
	if c.Open != nil {
		c.Open.Sold = maps.Clone(c.Open.Sold)
	}
	c.Migrations, c.Rigged = slices.Clone(s.Migrations), slices.Clone(s.Rigged)
	return &c
}

func (m *Member) clone() *Member {
	c := *m
	c.Stats, c.Lore = maps.Clone(m.Stats), maps.Clone(m.Lore)
	c.Known, c.Vars = maps.Clone(m.Known), maps.Clone(m.Vars)
	c.Lessons, c.Quirks, c.Shown = slices.Clone(m.Lessons), slices.Clone(m.Quirks), slices.Clone(m.Shown)
	c.Pools, c.Skills, c.Conditions = slices.Clone(m.Pools), slices.Clone(m.Skills), slices.Clone(m.Conditions)
	c.Evidence, c.Tells, c.Guesses, c.Offered = slices.Clone(m.Evidence), slices.Clone(m.Tells), slices.Clone(m.Guesses), slices.Clone(m.Offered)
	return &c
}

func (b *Board) clone() *Board {
	c := *b
	c.Tiles, c.Unlocked, c.Shut = slices.Clone(b.Tiles), slices.Clone(b.Unlocked), slices.Clone(b.Shut)
	c.Cells, c.Memory, c.Patches = slices.Clone(b.Cells), slices.Clone(b.Memory), maps.Clone(b.Patches)
	c.FirstHand = slices.Clone(b.FirstHand)
	c.Gates, c.Entities, c.Vars = slices.Clone(b.Gates), cloneAll(b.Entities, (*Entity).clone), maps.Clone(b.Vars)
	return &c
}

func (e *Entity) clone() *Entity {
	c := *e
	c.Definition = nil
	c.Vars, c.Contents, c.Creature = maps.Clone(e.Vars), cloneAll(e.Contents, (*Entity).clone), shallow(e.Creature)
	if c.Discussed = slices.Clone(e.Discussed); c.Creature != nil {
		c.Conditions, c.Spent = slices.Clone(e.Conditions), maps.Clone(e.Spent)
	}
	return &c
}

func cloneAll[T any](all []T, clone func(T) T) []T {
	clones := slices.Clone(all)
	for i, one := range clones {
		clones[i] = clone(one)
	}
	return clones
}

func shallow[T any](original *T) *T {
	if original == nil {
		return nil
	}
	c := *original
	return &c
}
