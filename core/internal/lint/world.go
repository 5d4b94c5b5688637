package lint

import (
	"slices"

	"gloam/core/internal/campaign"
)

// worldChecker checks what a parser game adds to the definitions.
type worldChecker struct{ *checker }

// checkPhysics finds fields of an item that contradict each other, or do nothing.
func (c worldChecker) checkPhysics(item *campaign.Item) {
	inWay := func(board *campaign.Board) bool { return slices.Contains(board.Shares, item.ID) }
	switch {
	case item.Wearable && item.Fixed:
		c.fail(item.Pos, "the item %q cannot be both wearable and fixed, scenery, shared or a door", item.ID)
	case item.Door && (item.Container || item.Supporter):
		c.fail(item.Pos, "the door %q cannot be a container or a supporter; it may have parts", item.ID)
	case item.Door && !slices.ContainsFunc(c.Boards.All(), func(board *campaign.Board) bool { return inWay(board) || !board.IsRoom() }):
		c.warn(item.Pos, `no link names the door %q: links = { west = { "hall", door = %[1]q } }`, item.ID)
	}
}

// checkDoors finds a door that is none, and one that stands in only one direction of a way.
func (c worldChecker) checkDoors(board *campaign.Board) {
	for _, way := range board.Ways {
		door, beyond := c.Items.Get(way.Door), c.Boards.Get(way.To)
		switch {
		case door == nil || beyond == nil:
		case !door.Door:
			c.fail(way.Pos, "the item %q stands in a way, so it needs door = true", door.ID)
		case way.Key != "":
			c.fail(way.Pos, "this way has the door %q, so its key belongs on that item", door.ID)
		case beyond.Way(board.ID).Pos.File != "" && !slices.Contains(beyond.Shares, door.ID):
			c.warn(way.Pos, "the way back from %q does not name the door %q, so it is seen from this side only", beyond.ID, door.ID)
		}
	}
}

func (c worldChecker) checkRoute(creature *campaign.Creature) {
	for _, id := range creature.Route {
		if board := c.Boards.Get(id); board != nil && !board.IsRoom() {
			c.fail(c.near(creature.Pos, "route"), `a route runs through rooms, and %q has a grid; moves = "patrol" walks one`, id)
		}
	}
	for i, from := range creature.Route {
		to := creature.Route[(i+1)%len(creature.Route)]
		isStop, toRoom := func(id string) bool { return id == to }, func(_ string, link *campaign.Gate) bool { return c.isRoom(link.To) }
		if from != to && c.isRoom(from) && c.isRoom(to) && c.FirstLink(from, isStop, toRoom) == nil {
			c.warn(c.near(creature.Pos, "route"), "no links lead from %q to %q, so %q would stop there for good", from, to, creature.ID)
		}
	}
}

func (c worldChecker) isRoom(id string) bool { return c.Boards.Has(id) && c.Boards.Get(id).IsRoom() }
