package campaign

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"gloam/core/view"
)

// ShutDoor is the tile under a closed door on a grid, by which it stops steps and sight. A campaign with a door has it.
const ShutDoor = "shut_door"

// Closable reports whether an item can be opened and closed.
func (i *Item) Closable() bool { return i.Closed || i.Key != "" }

// StartsLocked reports whether a new copy of an item is locked.
func (i *Item) StartsLocked() bool {
	if i.Locked != nil {
		return *i.Locked
	}
	return i.Key != ""
}

// Holdings lists all that an item may start with.
func (i *Item) Holdings() []Counts { return []Counts{i.Contents, i.OnTop, i.Under, i.Parts} }

func (i *Item) completePhysics() {
	i.Container = i.Container || i.Transparent || !i.Supporter && (i.Enterable && i.OnTop.Empty() || !i.Contents.Empty())
	i.Supporter, i.Scenery = i.Supporter || !i.OnTop.Empty(), i.Scenery || i.Shared || i.Door
	i.Closed = i.Closed || i.Door || i.Locked != nil && *i.Locked
	i.Wearable, i.Switchable = i.Wearable || i.Worn, i.Switchable || i.SwitchedOn
	i.Consumed = i.Consumed || (i.Edible || i.Drinkable) && !i.Fixed && !i.Scenery
}

// completeWorld works out the outset, and the things that each board shares with others.
func (c *Campaign) completeWorld() {
	var firstDoor *Item
	for _, item := range c.Items.All() {
		if item.Worn {
			c.Outset.Worn = append(c.Outset.Worn, item.ID)
		}
		if item.Door && firstDoor == nil {
			firstDoor, c.Outset.Doors = item, true
		}
		c.nameTopics(item.Topics)
	}
	if c.Outset.Doors && !c.Tiles.Has(ShutDoor) {
		door := &Tile{Def: Def{ID: ShutDoor, Name: strings.ReplaceAll(ShutDoor, "_", " "), Standard: true}, Solid: true, Opaque: true, Pattern: view.Door}
		door.Glyph, door.Color.Value = firstDoor.Glyph, firstDoor.Color.Value
		c.Tiles.Add(door)
	}
	for _, creature := range c.Creatures.All() {
		c.nameTopics(creature.Topics)
	}
	for _, outcome := range c.outcomes {
		c.Outset.Scores = c.Outset.Scores || outcome.Award != nil
	}
	for _, board := range c.Boards.All() {
		for _, way := range board.Ways {
			if way.Door != "" && !slices.Contains(board.Shares, way.Door) {
				board.Shares = append(board.Shares, way.Door)
				c.house(way.Door, board)
			}
		}
		for _, entry := range board.Contents.Entries {
			if item := c.Items.Get(entry.ID); item != nil && item.Shared && board.IsRoom() && !slices.Contains(board.Shares, item.ID) {
				board.Shares = append(board.Shares, item.ID)
			}
			if creature := c.Creatures.Get(entry.ID); creature != nil && len(creature.Route) > 0 {
				c.Outset.Walked = append(c.Outset.Walked, board.ID)
			}
			if board.IsRoom() {
				c.house(entry.ID, board)
			}
		}
	}
	if !c.Has(FindsUnmade) {
		maps.DeleteFunc(c.Outset.Homes, func(id, _ string) bool {
			item := c.Items.Get(id)
			return item == nil || !item.Door && !item.Switchable
		})
	}
}

func (c *Campaign) nameTopics(topics map[string]*Topic) {
	for id, topic := range topics {
		if topic.Name = cmp.Or(topic.Name, strings.ReplaceAll(id, "_", " ")); c.Outset.Topics == nil {
			c.Outset.Topics = map[string]string{}
		}
		c.Outset.Topics[id] = cmp.Or(c.Outset.Topics[id], topic.Name)
	}
}

// house notes the first board that a thing starts on, and the same for all that it holds.
func (c *Campaign) house(id string, board *Board) {
	if c.Outset.Homes[id] != "" {
		return
	}
	if c.Outset.Homes == nil {
		c.Outset.Homes = map[string]string{}
	}
	c.Outset.Homes[id] = board.ID
	var holdings []Counts
	if item := c.Items.Get(id); item != nil {
		holdings = item.Holdings()
	} else if creature := c.Creatures.Get(id); creature != nil {
		holdings = []Counts{creature.Carries, creature.Wears}
	}
	for _, held := range holdings {
		for _, entry := range held.Entries {
			c.house(entry.ID, board)
		}
	}
}
