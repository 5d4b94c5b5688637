package lint

import (
	"slices"

	"gloam/core/internal/campaign"
)

// worldChecker checks what a parser game adds to the definitions.
type worldChecker struct{ *checker }

func (c worldChecker) check(part any, at campaign.Pos) {
	switch part := part.(type) {
	case *campaign.Board:
		c.checkDoors(part)
	case *campaign.Item:
		c.checkPhysics(part)
	case *campaign.Creature:
		c.checkRoute(part)
	case *campaign.Award:
		c.checkAward(part, at)
	case *campaign.Timer:
		c.checkTimer(part, at)
	}
}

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
		if c.isRoom(from) && c.isRoom(to) && !c.linked(from, to) {
			c.warn(c.near(creature.Pos, "route"), "no links lead from %q to %q, so %q would stop there for good", from, to, creature.ID)
		}
	}
}

func (c worldChecker) isRoom(id string) bool { return c.Boards.Has(id) && c.Boards.Get(id).IsRoom() }

// linked reports whether links lead from one room to another, through any others.
func (c worldChecker) linked(from, to string) bool {
	reached := map[string]bool{from: true}
	for queue := []string{from}; len(queue) > 0 && !reached[to]; queue = queue[1:] {
		for _, way := range c.Boards.Get(queue[0]).Ways {
			if way.Direction != "" && !reached[way.To] && c.isRoom(way.To) {
				reached[way.To], queue = true, append(queue, way.To)
			}
		}
	}
	return reached[to]
}

func (c worldChecker) checkAward(award *campaign.Award, at campaign.Pos) {
	if award.Reason == "" || award.Points == 0 {
		c.fail(at, `score needs points and a reason, by which it is given only once: score = { 2, "finding the key" }`)
	}
}

func (c worldChecker) checkTimer(timer *campaign.Timer, at campaign.Pos) {
	if timer.Turns.Zero() {
		c.fail(at, "the timer %q needs turns: how many until it goes off", timer.ID)
	}
}
