package campaign

import (
	"cmp"

	"gloam/core/internal/state"
	"gloam/core/view"
)

// MaxBoardSide is the most cells that a board may have across or down.
const MaxBoardSide = 512

// Board is a grid, drawn or generated, or else a room.
type Board struct {
	Def
	Map      Drawing           `lua:"map" doc:"A file's name, or the rows themselves. # is wall; . and space are floor."`
	Generate *Generator        `lua:"generate" doc:"Makes the grid afresh for each run."`
	Legend   map[string]*Entry `lua:"legend" doc:"What each other character of the rows stands for."`
	Gates    []*Gate           `lua:"gates" doc:"Gates for the generator to put in the edge wall. The gate back to each board that leads here is added."`
	Terrain  map[string]int    `lua:"terrain" ref:"tile" doc:"Percentages of a generated floor to cover with patches of tiles. The rest stays connected."`
	Spawn    Counts            `lua:"spawn" ref:"creature item event tile" doc:"Things to scatter."`
	Place    []*Placement      `lua:"place" doc:"Things to put in particular places."`
	Deck     Names             `lua:"deck" ref:"deck" doc:"The decks that events are drawn from as the party walks."`
	Every    int               `lua:"every" range:"2 1000000" doc:"The mean number of steps between such draws. Default 60."`

	Wall    string `lua:"wall" ref:"tile" doc:"The tile that # stands for."`
	Floor   string `lua:"floor" ref:"tile" doc:"The tile that . stands for."`
	Ceiling Color  `lua:"ceiling" doc:"The colour overhead."`
	Light   Color  `lua:"light" doc:"The colour of the party's light here."`

	Links    map[string]*Gate `lua:"links" doc:"Makes it a room: where each direction leads (north, northeast, up, in and so on)."`
	Contents Counts           `lua:"contents" ref:"item creature event" doc:"What a room holds at first."`

	Vars     state.Vars `lua:"vars" doc:"The variables that it starts with."`
	OnArrive *Outcome   `lua:"on_arrive" doc:"On arriving here. c.first is true on the first visit."`
	OnTurn   *Outcome   `lua:"on_turn" doc:"After each game turn here."`
	Dark     Flag       `lua:"dark" doc:"Nothing is seen here without a light; on a grid, only the next cells."`
	Rulebook

	// Ways is every gate or link out of the board, those leading back included.
	Ways []*Gate
	// Shares lists the doors and shared items that are here whenever the party is.
	Shares []string
}

// IsRoom reports whether the board has no grid.
func (b *Board) IsRoom() bool { return b.Map.Rows == nil && b.Generate == nil }

// Drawing is a board's rows, and where the first of them is written.
type Drawing struct {
	Rows []string
	Pos  Pos
}

// Generator makes a grid. A string or a function is its first field alone.
type Generator struct {
	Kind   Text       `lua:"1" doc:"plain, rooms, cave or maze; or function(rng, params), which returns rows for the legend to read."`
	Width  int        `lua:"width" range:"5 512" doc:"Default 41."`
	Height int        `lua:"height" range:"5 512" doc:"Default 21."`
	Walls  int        `lua:"walls" range:"0 10000" doc:"How many inner walls a plain board has."`
	Loops  int        `lua:"loops" range:"0 100" doc:"The percentage of extra openings in rooms and mazes."`
	Params state.Vars `lua:"params" doc:"More values for a function's params, besides width, height, options and map."`
}

// Gate is a way to another board. A string is that board's id alone.
type Gate struct {
	Pos Pos
	// Direction is set for a room's link.
	Direction string
	// Back is true if it leads toward the campaign's start.
	Back   bool
	To     string `lua:"1" ref:"board" doc:"The board that it leads to."`
	Hidden bool   `lua:"hidden" doc:"A link is left out of the ways that are listed and drawn."`
	Lock
}

// Lock is what may bar a gate.
type Lock struct {
	Name    string              `lua:"name" doc:"What the player calls it. A link with a name is a thing to examine, open and enter."`
	Aliases Names               `lua:"aliases" doc:"Other names that the player may use."`
	On      map[string]*Outcome `lua:"on" ref:"verb" doc:"Its answers to verbs that are declared, such as knock."`
	Looks   Text                `lua:"description" doc:"What examine says of it."`
	Key     string              `lua:"key" ref:"item" doc:"The item that opens it. Once opened, it stays open."`
	Door    string              `lua:"door" ref:"item" doc:"The door that stands in it. Name the same one from the other side."`
	When    *Func               `lua:"when" doc:"Whether it can be passed just now."`
	Blocked Text                `lua:"blocked" doc:"What the player is told when it cannot. A link with this and no board only refuses."`
	OneWay  bool                `lua:"one_way" doc:"The board beyond gets no gate back."`
}

// Entry is what a character of a map stands for.
type Entry struct {
	Pos      Pos
	Start    bool       `lua:"start" doc:"The party starts here."`
	Facing   string     `lua:"facing" enum:"north east south west" doc:"The way that it faces at the start."`
	Tile     string     `lua:"tile" ref:"tile" doc:"The terrain, if not floor."`
	Item     string     `lua:"item" ref:"item" doc:"An item."`
	Creature string     `lua:"creature" ref:"creature" doc:"A creature. For a large one, this is its top left."`
	Event    string     `lua:"event" ref:"event" doc:"An event."`
	Count    int        `lua:"count" range:"1 1000000" doc:"How many of the item."`
	Vars     state.Vars `lua:"vars" doc:"Variables for the item, creature or event."`
	Gate     string     `lua:"gate" ref:"board" doc:"A gate to this board."`
	Lock
}

// Placement puts something in a particular kind of place.
type Placement struct {
	Pos    Pos
	ID     string     `lua:"1" ref:"creature item event tile" doc:"What to place."`
	At     string     `lua:"at" enum:"anywhere near far middle dead_end away" doc:"Where, from the way in. Default anywhere."`
	With   Counts     `lua:"with" ref:"creature item event tile" doc:"More things, to put as near it as there is room."`
	Chance int        `lua:"chance" range:"1 100" doc:"The percentage of runs in which it is there."`
	Vars   state.Vars `lua:"vars" doc:"Its variables."`
}

// Tile is a kind of terrain.
type Tile struct {
	Def
	Look
	Pattern view.Pattern `lua:"pattern" enum:"smooth brick rough plank glass door gate bars water chasm shadow flagstone" doc:"Its surface in the first-person picture."`
	Solid   bool         `lua:"solid" doc:"Nothing can walk on it."`
	Opaque  bool         `lua:"opaque" doc:"Nothing can see through it."`
	Lit     int          `lua:"lit" range:"0 16" doc:"The radius of the light that it gives. What it lights is seen from afar."`
	Avoid   bool         `lua:"avoid" doc:"explore and go to walk round it where they can, and so do creatures."`
	Enter   *Outcome     `lua:"enter" doc:"When the party steps on it. Gets c.row and c.col."`
	Bump    *Outcome     `lua:"bump" doc:"When the party walks into it, if it is solid. Gets c.row and c.col."`
	Sign    *Sign        `lua:"sign" doc:"Something on it that the first-person picture and look show, and no map does."`

	OnTurn   *Outcome             `lua:"on_turn" doc:"After each turn, for each member and creature that stands on it, as c.target; but not for a creature that crosses it. hurt, wound, heal, inflict and cure fall on them."`
	Cover    bool                 `lua:"cover" doc:"It stops whatever is shot or thrown, though it can be seen through."`
	Swallows bool                 `lua:"swallows" doc:"A creature that is pushed into it is defeated, unless it crosses it."`
	Lasts    Amount               `lua:"lasts" doc:"The turns after which it is gone."`
	Becomes  string               `lua:"becomes" ref:"tile" doc:"What is left then. By default what it was laid over, or else the floor."`
	Spreads  Names                `lua:"spreads" ref:"tile" doc:"Each turn, it takes over any of these that lie beside it."`
	Reacts   map[string]*Reaction `lua:"reacts" ref:"condition" doc:"{ burning = \"fire\" }: the tile that it turns into, when a blow brings that condition to it, or a bearer stands on it."`
}

// Sign is something on a tile that is only seen by looking. A string is its text alone.
type Sign struct {
	Text   Text   `lua:"1" doc:"What is seen, as a sentence."`
	Name   string `lua:"name" doc:"What examine and go to call it. By default the tile's name."`
	Glyph  Glyph  `lua:"glyph" doc:"Its character in a picture that is made of them. Default ?."`
	Color  Color  `lua:"color" doc:"Its colour. Default white."`
	Sprite string `lua:"sprite" ref:"sprite" doc:"Its picture, which lies flat on a wall, and stands on any other tile."`
	Blinks bool   `lua:"blinks" doc:"It is dim on every other turn."`
}

// Reaction is what a tile turns into. A string is the tile alone.
type Reaction struct {
	Tile string `lua:"1" ref:"tile" doc:"The tile that it becomes."`
}

// Sprite is a small picture. Its text describes it for a screen reader.
type Sprite struct {
	Def
	Pixels  Rows             `lua:"pixels" doc:"Rows of square pixels, best 6x8 to 12x12. A dot or space is clear, * is the thing's own colour and + a darker shade."`
	Palette map[string]Color `lua:"palette" doc:"The colour of each other character."`
	Art     Rows             `lua:"art" doc:"The picture in ASCII, best 5x4, for terminals without colour."`
	PNG     File             `lua:"png" doc:"A PNG file, for the window's tiles."`
	Size    int              `lua:"size" range:"5 200" doc:"Its height, as a percentage of a wall's. Default 60."`
	Flies   bool             `lua:"flies" doc:"It hangs in the air."`
}

// File is the contents of a file of the campaign, given by name.
type File []byte

// View returns the sprite as front ends get it.
func (s *Sprite) View() *view.Sprite {
	palette := make(map[string]view.Color, len(s.Palette))
	for character, color := range s.Palette {
		palette[character] = color.Value
	}
	return &view.Sprite{
		ID: s.ID, Pixels: s.Pixels, Palette: palette, Art: s.Art, PNG: s.PNG,
		Words: s.Text.Plain, Size: s.Size, Flies: s.Flies,
	}
}

// Way returns the board's gate or link to another board. A gate that an edit
// has removed is still in saves, and is then an open one.
func (b *Board) Way(to string) *Gate {
	for _, way := range b.Ways {
		if way.To == to {
			return way
		}
	}
	return &Gate{To: to}
}

// FirstLink starts the shortest way from a room to the nearest other that is wanted, by links that are open. It is nil if there is none.
func (c *Campaign) FirstLink(from string, wanted func(id string) bool, open func(room string, link *Gate) bool) *Gate {
	first := map[string]*Gate{from: nil}
	for queue := []string{from}; len(queue) > 0; queue = queue[1:] {
		for _, way := range c.Boards.Get(queue[0]).Ways {
			if _, reached := first[way.To]; reached || way.Direction == "" || !open(queue[0], way) {
				continue
			}
			if first[way.To], queue = cmp.Or(first[queue[0]], way), append(queue, way.To); wanted(way.To) {
				return first[way.To]
			}
		}
	}
	return nil
}

// Directions lists the directions in which a room may have links.
func Directions() []string {
	return []string{"north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest", "up", "down", "in", "out"}
}
