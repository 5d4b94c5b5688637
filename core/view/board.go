package view

import (
	"fmt"
	"strconv"
)

// Cell is a place on a board, from 0 at the top left.
type Cell struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

// Pos is where the party stands. Facing is north, east, south or west.
type Pos struct {
	Row    int    `json:"row"`
	Col    int    `json:"col"`
	Facing string `json:"facing"`
}

// Color is 0xRRGGBB, and "#rrggbb" in JSON.
type Color uint32

// MarshalText writes the colour as "#rrggbb".
func (c Color) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "#%06x", uint32(c)), nil
}

// UnmarshalText reads "#rrggbb".
func (c *Color) UnmarshalText(text []byte) error {
	if len(text) == 7 && text[0] == '#' {
		if value, err := strconv.ParseUint(string(text[1:]), 16, 24); err == nil {
			*c = Color(value)
			return nil
		}
	}
	return fmt.Errorf("%q is not a colour like #rrggbb", text)
}

// Kind says what a Thing or a Mark is.
type Kind string

// The kinds.
const (
	KindTile     Kind = "tile"
	KindParty    Kind = "party"
	KindCreature Kind = "creature"
	KindItem     Kind = "item"
	KindEvent    Kind = "event"
	KindGate     Kind = "gate"
)

// Thing is a creature, item, event or gate that the party sees or remembers.
type Thing struct {
	// ID is its definition's id; for a gate, the board that it leads to.
	ID   string `json:"id"`
	Name string `json:"name"`
	Kind Kind   `json:"kind"`
	Type string `json:"type,omitempty"`
	// Ref names this very one in a command: "attack #12".
	Ref string `json:"ref"`
	// Row and Col are the top left of a body of Width by Height cells.
	Row    int `json:"row"`
	Col    int `json:"col"`
	Width  int `json:"width"`
	Height int `json:"height"`
	// Distance is steps to its nearest cell, were nothing in the way.
	Distance int    `json:"distance"`
	InSight  bool   `json:"in_sight"`
	Glyph    string `json:"glyph"`
	Color    Color  `json:"color"`
	Sprite   string `json:"sprite,omitempty"`

	Hostile bool `json:"hostile,omitempty"`
	Talks   bool `json:"talks,omitempty"`
	Trades  bool `json:"trades,omitempty"`
	// Health is a creature's, as a percentage in steps of ten.
	Health int `json:"health,omitempty"`
	// Danger runs from 1 (slight) to 4 (deadly), judged from what the party
	// knows. It is 0 for whatever means no harm.
	Danger int `json:"danger,omitempty"`
	// Number tells an enemy from others of its name, in a campaign that has intents: "attack heron 2".
	Number int `json:"number,omitempty"`
	// HP and MaxHP are an enemy's, and Intent what it will do next, in a campaign that has intents.
	HP         int             `json:"hp,omitempty"`
	MaxHP      int             `json:"max_hp,omitempty"`
	Intent     Intent          `json:"intent,omitzero"`
	Conditions List[Condition] `json:"conditions,omitzero"`
	// Shielded is true for an enemy in sight that something shields from shots and throws.
	Shielded bool `json:"shielded,omitempty"`

	// Visited is true for an event that was opened, a creature that was talked
	// to, an item that was left, and a gate to a board that the party has been on.
	Visited bool `json:"visited,omitempty"`
	// Locked is true for a gate whose key the party lacks.
	Locked bool `json:"locked,omitempty"`

	// Within is the ref of what holds one of a Turn's Nested, and Relation is how: in, on, under, worn or part.
	Within   string `json:"within,omitempty"`
	Relation string `json:"relation,omitempty"`
	// Scenery is true for an item that a room does not list, and Fixed for any that cannot be taken.
	Scenery bool `json:"scenery,omitempty"`
	Fixed   bool `json:"fixed,omitempty"`
	Closed  bool `json:"closed,omitempty"`
}

// Chart is the part of the map around the party, with colours.
type Chart struct {
	// Top and Left are the board cell at the chart's corner.
	Top    int `json:"top"`
	Left   int `json:"left"`
	Width  int `json:"width"`
	Height int `json:"height"`
	// Cells holds Width by Height indexes into Marks, row by row. Mark 0 is the
	// unknown cell.
	Cells []uint16 `json:"cells"`
	Marks []Mark   `json:"marks"`
}

// Mark is how some cells of a Chart look.
type Mark struct {
	// Glyph is one column wide. The party's shows its facing: ^ > v <.
	Glyph  string `json:"glyph"`
	Color  Color  `json:"color"`
	Kind   Kind   `json:"kind"`
	Name   string `json:"name"`
	Sprite string `json:"sprite,omitempty"`
	Solid  bool   `json:"solid,omitempty"`
	// Notable is true for what belongs in a legend: all but plain wall and floor.
	Notable bool `json:"notable,omitempty"`
	// InSight is false for what is only remembered.
	InSight bool `json:"in_sight"`
	// Threat is true where a signalled attack will hit.
	Threat bool `json:"threat,omitempty"`
	// Harmful is true for a trap, or terrain that hurts whatever stands on it, and Swallows for
	// terrain that is the end of a creature pushed into it.
	Harmful  bool `json:"harmful,omitempty"`
	Swallows bool `json:"swallows,omitempty"`
}

// Scene is what the raycaster draws: the cells in sight all round, from this
// place and the last. Creatures, items and events are the Turn's Things and the
// Places in sight.
type Scene struct {
	// Top and Left are the board cell at the corner of Rows and Light.
	Top  int `json:"top"`
	Left int `json:"left"`
	// Rows has a byte for each cell: a space where nothing is seen, and
	// otherwise '0' plus an index into Materials.
	Rows []string `json:"rows"`
	// Light has a digit for each cell: the light that falls there besides the
	// party's own, from '0' to '9'.
	Light     []string   `json:"light"`
	Materials []Material `json:"materials"`
	// Radius is how many cells the party's light reaches.
	Radius  int   `json:"radius"`
	Lantern Color `json:"lantern"`
	Ceiling Color `json:"ceiling"`
}

// Material is a kind of cell. An opaque one is a full-height block; one that is
// only solid is low or see-through; any other is floor.
type Material struct {
	ID      string  `json:"id"`
	Glyph   string  `json:"glyph"`
	Color   Color   `json:"color"`
	Pattern Pattern `json:"pattern"`
	Solid   bool    `json:"solid,omitempty"`
	Opaque  bool    `json:"opaque,omitempty"`
	// Sprite stands on the cell, if set: a lamp post, a statue.
	Sprite string `json:"sprite,omitempty"`
	// Sign is what is drawn on it besides. It is zero if nothing is.
	Sign SignLook `json:"sign,omitzero"`
}

// SignLook is how a sign is drawn on this turn.
type SignLook struct {
	Glyph  string `json:"glyph"`
	Color  Color  `json:"color"`
	Sprite string `json:"sprite,omitempty"`
	// Dim is true between the flashes of one that blinks.
	Dim bool `json:"dim,omitempty"`
}

// Sign is something in sight on a wall or a floor, which no map shows.
type Sign struct {
	Cell
	Name string `json:"name"`
	Text string `json:"text"`
}

// Pattern is the look of a material's surface.
type Pattern string

// The patterns. Gate is an open arch, Bars a locked one, and Door has panels.
const (
	Smooth    Pattern = "smooth"
	Brick     Pattern = "brick"
	Rough     Pattern = "rough"
	Plank     Pattern = "plank"
	Glass     Pattern = "glass"
	Door      Pattern = "door"
	Gate      Pattern = "gate"
	Bars      Pattern = "bars"
	Water     Pattern = "water"
	Chasm     Pattern = "chasm"
	Shadow    Pattern = "shadow"
	Flagstone Pattern = "flagstone"
)

// Sprite is a small picture. Any of its three forms may be missing.
type Sprite struct {
	ID string `json:"id"`
	// Pixels has a row of ASCII characters for each row of square pixels. A
	// space or '.' is clear, '*' is the thing's own colour and '+' a darker shade
	// of it; Palette gives the rest.
	Pixels  []string         `json:"pixels,omitempty"`
	Palette map[string]Color `json:"palette,omitempty"`
	// Art is the picture in ASCII characters, for a terminal without colour.
	Art []string `json:"art,omitempty"`
	// PNG is an image file for a window's tiles.
	PNG []byte `json:"png,omitempty"`
	// Words describes it for a screen reader.
	Words string `json:"words,omitempty"`
	// Size is its height as a percentage of a wall's.
	Size int `json:"size"`
	// Flies is true for what hangs in the air.
	Flies bool `json:"flies,omitempty"`
}
