package lint

import (
	"regexp"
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
	case item.Transparent && item.Enterable:
		c.fail(item.Pos, "the item %q cannot be both transparent and enterable", item.ID)
	case item.Capacity > 0 && !item.Container && !item.Supporter:
		c.warn(item.Pos, "the item %q has a capacity, but is neither a container nor a supporter", item.ID)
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

// checkWalker finds texts that would read "You yawns" or "you's", unless code may give the solo walker a name.
func (c worldChecker) checkWalker() {
	if c.Party != campaign.SoloParty || !c.Has(campaign.ParserManners) || c.Wording.LanguageFile != "" || c.assignsName() {
		return
	}
	thirdPerson := regexp.MustCompile(`(?:^|[.!?]\s+)(\{(?:member|leader)\} [a-z]+s)\b|(\{(?:member|leader)\}['’]s)`)
	for _, template := range c.Templates {
		if found := thirdPerson.FindStringSubmatch(template.Text); found != nil {
			words := found[1] + found[2]
			c.warn(c.near(template.Pos, words), `in a solo game the member is "you", so %q reads wrongly; write "you" or "your"`, words)
		}
	}
}

func (c worldChecker) assignsName() bool {
	for _, source := range c.program.Sources {
		tokens := c.tokens(source)
		for i, t := range tokens {
			if t.is(".") && tokenAt(tokens, i+1).is("name") && tokenAt(tokens, i+2).is("=") && !tokenAt(tokens, i+3).is("=") {
				return true
			}
		}
	}
	return false
}

func (c worldChecker) isRoom(id string) bool { return c.Boards.Has(id) && c.Boards.Get(id).IsRoom() }
