package atlas

import (
	"maps"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
)

// addBoards has a box for each board, and one link for all the ways between two. It reports whether any way has a direction.
func (d *drawing) addBoards(c *campaign.Campaign) (directed bool) {
	boards, linkFor := startFirst(c.Boards.All(), c.Start), map[[2]*box]*link{}
	for _, board := range boards {
		d.addBox("board "+board.ID, "place", board.Name).write("aside", strings.Join(listed(c, board), ", "), 2)
	}
	join := func(from *box, board string) *link {
		to := d.boxOf["board "+board]
		if to == nil || to == from {
			return nil
		} else if back := linkFor[[2]*box{to, from}]; back != nil {
			return back
		} else if linkFor[[2]*box{from, to}] == nil {
			linkFor[[2]*box{from, to}] = &link{from: from, to: to}
			d.links = append(d.links, linkFor[[2]*box{from, to}])
		}
		return linkFor[[2]*box{from, to}]
	}
	for _, board := range boards {
		from := d.boxOf["board "+board.ID]
		for _, way := range board.Ways {
			if l := join(from, way.To); l != nil {
				l.addWay(c, from, way)
			} else if way.To == board.ID {
				from.writeOnce("choice", "↺ "+way.Direction, 1)
			}
			directed = directed || way.Direction != ""
		}
	}
	inside := outcomesInside(c)
	for _, board := range boards {
		from := d.boxOf["board "+board.ID]
		for _, o := range inside(board) {
			for _, id := range append([]string{o.Travel, o.Ending}, o.Exits...) {
				if l := join(from, id); l != nil && id != o.Ending {
					l.bothWays = l.bothWays || l.to == from
					l.label.writeOnce("terms", "by the "+campaign.OwnerOf(o.Path), 2)
				} else if ending := c.Endings.Get(id); ending != nil && id != o.Travel {
					from.writeOnce("tag", "ending: "+ending.Name, 1)
				}
			}
		}
	}
	return directed
}

// addWay keeps the first direction from each end, and Ways has the compass points first.
func (l *link) addWay(c *campaign.Campaign, from *box, way *campaign.Gate) {
	direction := &l.out
	if from == l.to {
		direction, l.bothWays = &l.back, true
	}
	if *direction == "" {
		*direction = way.Direction
	}
	keyID := way.Key
	if door := c.Items.Get(way.Door); door != nil {
		if l.label.writeOnce("choice", door.Name, 1); door.StartsLocked() {
			keyID = door.Key
		}
	}
	if key := c.Items.Get(keyID); key != nil {
		l.label.writeOnce("terms", "needs "+key.Name, 1)
	}
	l.label.writeOnce("terms", conditionOf(way.When), 2)
}

// listed names the creatures and the things that a room starts with, scenery aside.
func listed(c *campaign.Campaign, board *campaign.Board) (names []string) {
	for _, entry := range board.Contents.Entries {
		if item := c.Items.Get(entry.ID); item != nil && !item.Scenery {
			names = append(names, item.Name)
		} else if creature := c.Creatures.Get(entry.ID); creature != nil {
			names = append(names, creature.Name)
		}
	}
	return names
}

// outcomesInside finds the outcomes of a board, and of the things and events that it leads to.
func outcomesInside(c *campaign.Campaign) func(*campaign.Board) []*campaign.Outcome {
	owned, leads := map[string][]*campaign.Outcome{}, map[string][]string{}
	for _, path := range slices.Sorted(maps.Keys(c.Outcomes())) {
		owner := campaign.OwnerOf(path)
		owned[owner] = append(owned[owner], c.Outcome(path))
	}
	for _, ref := range c.References {
		id, _ := campaign.SplitStep(ref.ID)
		for _, kind := range ref.Kinds {
			if kind = strings.Replace(kind, "step", "event", 1); kind != "board" && !slices.Contains([]string{"key", "take", "needs", "cost", "give"}, ref.Field) {
				leads[ref.From] = append(leads[ref.From], kind+" "+id)
			}
		}
	}
	return func(board *campaign.Board) (outcomes []*campaign.Outcome) {
		met := map[string]bool{}
		for queue := []string{"board " + board.ID}; len(queue) > 0; queue = queue[1:] {
			if owner := queue[0]; !met[owner] {
				met[owner], outcomes, queue = true, append(outcomes, owned[owner]...), append(queue, leads[owner]...)
			}
		}
		return outcomes
	}
}
