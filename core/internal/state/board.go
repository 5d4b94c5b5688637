package state

import (
	"slices"

	"gloam/core/internal/grid"
	"gloam/core/view"
)

// Unseen marks a cell of Board.Memory that was never in sight. Any other cell
// is FirstTile plus an index into Board.Tiles.
const (
	Unseen    = ' '
	FirstTile = '0'
	MaxTiles  = '~' - FirstTile + 1
)

// Cells is a byte for each cell of a board, row by row, and a string in JSON.
type Cells []byte

// MarshalText returns the cells as they are: they are printable.
func (c Cells) MarshalText() ([]byte, error) { return c, nil }

// UnmarshalText copies the cells.
func (c *Cells) UnmarshalText(text []byte) error {
	*c = append(Cells(nil), text...)
	return nil
}

// Board is a board or a room as the party left it. A room has no cells.
type Board struct {
	ID     string   `json:"id"`
	Width  int      `json:"width,omitempty"`
	Height int      `json:"height,omitempty"`
	Tiles  []string `json:"tiles,omitempty"`
	Cells  Cells    `json:"cells,omitempty"`
	// Memory is each cell as it was last seen.
	Memory Cells `json:"memory,omitempty"`
	// FirstHand is what Memory would be had no script revealed the map. It is empty until one does.
	FirstHand Cells `json:"first_hand,omitempty"`

	Start    grid.Point     `json:"start"`
	Facing   grid.Direction `json:"facing"`
	Gates    []Gate         `json:"gates,omitempty"`
	Entities []*Entity      `json:"entities,omitempty"`
	Vars     Vars           `json:"vars,omitempty"`
	Visits   int            `json:"visits,omitempty"`
	// Patches holds, by cell, the terrain that was laid over other terrain, or is running out.
	Patches map[int]Patch `json:"patches,omitempty"`
	// Quiet counts the steps since an event was last drawn here.
	Quiet int `json:"quiet,omitempty"`
	// Unlocked lists the boards whose gate or link from here has been opened.
	Unlocked []string `json:"unlocked,omitempty"`
	// Shut lists those of them whose link has been closed again, but not locked.
	Shut []string `json:"shut,omitempty"`
}

// Patch is passing terrain on one cell.
type Patch struct {
	Tile string `json:"tile"`
	// Under is what it was laid over.
	Under string `json:"under,omitempty"`
	// Until is the turn on which it goes, or 0.
	Until int `json:"until,omitempty"`
}

// Size is the board's extent.
func (b *Board) Size() grid.Size { return grid.Size{Width: b.Width, Height: b.Height} }

// Gate is a cell that leads to another board.
type Gate struct {
	At   grid.Point `json:"at"`
	To   string     `json:"to"`
	Seen bool       `json:"seen,omitempty"`
}

// Entity is one creature, placed event, or stack of items.
type Entity struct {
	ID   int        `json:"id"`
	Kind view.Kind  `json:"kind"`
	Def  string     `json:"def"`
	Pos  grid.Point `json:"pos"`
	// Name overrides the definition's.
	Name string `json:"name,omitempty"`
	Vars Vars   `json:"vars,omitempty"`
	// Seen is true once the party has seen it. Visited is true for an event that
	// was opened, a creature that was talked to, and an item that was left.
	Seen    bool `json:"seen,omitempty"`
	Visited bool `json:"visited,omitempty"`

	Count int `json:"count,omitempty"`
	// Owned is true once the party has had the item.
	Owned bool `json:"owned,omitempty"`
	// Holder is the member who has the item equipped.
	Holder   int       `json:"holder,omitempty"`
	Closed   bool      `json:"closed,omitempty"`
	Locked   bool      `json:"locked,omitempty"`
	Contents []*Entity `json:"contents,omitempty"`
	// Relation is how it stands to the entity that holds it.
	Relation   Relation `json:"relation,omitempty"`
	SwitchedOn bool     `json:"switched_on,omitempty"`
	// Batch is the same for the parts of a stack that was split, which stack again once they are alike.
	Batch int `json:"batch,omitempty"`
	// Discussed lists its topics that are used up.
	Discussed []string `json:"discussed,omitempty"`

	*Creature `json:"creature,omitempty"`

	// Removed is true once it has left the game, for whoever still holds it.
	Removed bool `json:"-"`
	// Place is for world.Places alone. A save holds it only as the list that the entity is in.
	Place Place `json:"-"`
	// Definition is for campaign.Registry.Of alone, which keeps here what Def names.
	Definition any `json:"-"`
}

// Place is what holds an entity: the party, a board, another entity, or if it is zero, nothing.
type Place struct {
	Carried bool
	Board   string
	Inside  int
}

// Unlist takes an entity out of a list, and reports whether it was there. It moves those that
// came before it, so that emptying a list from the front costs no more than its length.
func Unlist(list *[]*Entity, e *Entity) bool {
	index := slices.Index(*list, e)
	if index >= 0 {
		copy((*list)[1:], (*list)[:index])
		(*list)[0], *list = nil, (*list)[1:]
	}
	return index >= 0
}

// Walk visits entities and what they hold; what they do not show, only if told to.
func Walk(entities []*Entity, intoClosed bool, visit func(*Entity)) {
	for _, e := range entities {
		visit(e)
		for i, held := range e.Contents {
			if intoClosed || e.Shows(held) {
				Walk(e.Contents[i:i+1], intoClosed, visit)
			}
		}
	}
}

// Creature is the part of an entity that only creatures have.
type Creature struct {
	HP    int `json:"hp"`
	MaxHP int `json:"max_hp"`
	// Stats never changes in place.
	Stats   map[string]int `json:"stats,omitempty"`
	Hostile bool           `json:"hostile,omitempty"`
	Home    grid.Point     `json:"home"`
	Heading grid.Direction `json:"heading"`
	// Energy gathers speed; 100 buys a move.
	Energy int `json:"energy,omitempty"`
	// Phase is how many of its phases have begun.
	Phase int `json:"phase,omitempty"`
	// Wary is the steps that a skirmisher has yet to back off.
	Wary int `json:"wary,omitempty"`
	// Alert is the turns for which it goes on hunting.
	Alert int `json:"alert,omitempty"`
	// Stunned, Charmed and Conditions are for package condition alone.
	Stunned    int         `json:"stunned,omitempty"`
	Charmed    int         `json:"charmed,omitempty"`
	Conditions []Condition `json:"conditions,omitempty"`
	Greeted    bool        `json:"greeted,omitempty"`
	// Following is true while it goes where the party goes. Leg is the stop of its route that it makes for.
	Following bool `json:"following,omitempty"`
	Leg       int  `json:"leg,omitempty"`
	// Engaged is true once blows have been traded.
	Engaged bool    `json:"engaged,omitempty"`
	Signal  *Signal `json:"signal,omitempty"`
	// Spent counts its tricks by name, and under "" its shots.
	Spent map[string]Spent `json:"spent,omitempty"`
}

// Spent is how often something was done, and on which turn last.
type Spent struct {
	Times int `json:"times"`
	Turn  int `json:"turn"`
}

// Signal is what a creature has committed itself to, a turn ahead. It never changes.
type Signal struct {
	// Turn is when it was announced.
	Turn   int          `json:"turn"`
	Cells  []grid.Point `json:"cells"`
	Damage int          `json:"damage"`
	// All is true if it strikes every member, not one.
	All  bool   `json:"all,omitempty"`
	Hit  string `json:"hit,omitempty"`
	Miss string `json:"miss,omitempty"`
	// Act is empty for a script's attack on cells. Trick names the trick, for ActTrick.
	Act   string `json:"act,omitempty"`
	Trick string `json:"trick,omitempty"`
	// Edge is what its conditions added to the damage then. Later ones can only take from it.
	Edge int `json:"edge,omitempty"`
	// Target is the member whom it is for, if that is settled.
	Target int `json:"target,omitempty"`
}

// The acts of a Signal: the usual blow, a trick, and whatever the creature's script has seen to.
const (
	ActBlow  = "blow"
	ActTrick = "trick"
	ActOwn   = "own"
)
