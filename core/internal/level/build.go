package level

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"unicode/utf8"

	"gloam/core/internal/campaign"
	"gloam/core/internal/dice"
	"gloam/core/internal/grid"
	"gloam/core/internal/mapgen"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// Thing is a creature, item, event or tile that a board is to have.
type Thing struct {
	Kind view.Kind
	ID   string
	// Where is one of mapgen.Places, until Pos is settled.
	Where string
	Pos   grid.Point
	Count int
	Vars  state.Vars
	// With lists what is to be as near it as there is room.
	With []Thing
}

type builder struct {
	// spurned holds cells that were picked for a solid tile, and are still free.
	spurned  []grid.Point
	campaign *campaign.Campaign
	def      *campaign.Board
	rng      *dice.Stream
	board    *state.Board
	layout   *mapgen.Layout
	// taken marks the cells that already hold something.
	taken          []bool
	things         []Thing
	started, faced bool
	// err is the first failure; later steps carry on harmlessly.
	err error
}

// Build makes a board from rows, or from its generator if there are none, and
// finds places for the wanted things. It returns those with the legend's own.
func Build(c *campaign.Campaign, def *campaign.Board, rows []string, wanted []Thing, rng *dice.Stream) (*state.Board, []Thing, error) {
	b := &builder{campaign: c, def: def, rng: rng, board: &state.Board{ID: def.ID}}
	if def.IsRoom() {
		return b.board, wanted, nil
	}
	if rows != nil {
		b.read(rows)
	} else {
		b.generate(wanted)
	}
	if b.err == nil {
		b.cover()
		b.scatter(wanted)
		b.faceOpenWay()
	}
	return b.board, b.things, b.err
}

func (b *builder) fail(format string, args ...any) {
	if b.err == nil {
		b.err = fmt.Errorf(format, args...)
	}
}

func (b *builder) allocate(size grid.Size) {
	cells := size.Width * size.Height
	b.board.Width, b.board.Height = size.Width, size.Height
	b.board.Cells = slices.Repeat(state.Cells{b.code(b.def.Wall)}, cells)
	b.board.Memory = slices.Repeat(state.Cells{state.Unseen}, cells)
	b.taken = make([]bool, cells)
}

func (b *builder) code(tile string) byte {
	code, err := tileCode(b.board, tile)
	if err != nil {
		b.fail("%w", err)
		return state.FirstTile
	}
	return code
}

func (b *builder) set(at grid.Point, tile string) {
	index := b.layout.Index(at)
	b.board.Cells[index] = b.code(tile)
	b.layout.Floor[index] = !b.campaign.Tiles.Get(tile).Solid
}

// paintFloor lays floor wherever the layout has it and the cells still have wall.
func (b *builder) paintFloor() {
	wall, floor := b.code(b.def.Wall), b.code(b.def.Floor)
	for index, open := range b.layout.Floor {
		if open && b.campaign.Tiles.Get(b.def.Wall).Solid && b.board.Cells[index] == wall {
			b.board.Cells[index] = floor
		}
	}
}

func (b *builder) addGate(at grid.Point, way *campaign.Gate, tile string) {
	b.set(at, cmp.Or(tile, gateTile(way)))
	b.layout.Floor[b.layout.Index(at)] = false
	b.board.Gates = append(b.board.Gates, state.Gate{At: at, To: way.To})
}

func (b *builder) generate(wanted []Thing) {
	generator, ways := b.def.Generate, b.def.Ways
	spec := mapgen.Spec{
		Kind: generator.Kind.Plain, Width: generator.Width, Height: generator.Height,
		Walls: generator.Walls, Loops: generator.Loops, Gates: len(ways),
	}
	// The start is just inside the first gate. If no gate leads back, that one is
	// left as wall, so that the ways on are all far off.
	blind := 0
	if len(ways) > 0 && !ways[0].Back {
		blind = 1
	}
	spec.Gates += blind
	for _, thing := range wanted {
		if body := b.body(thing); body.Width*body.Height > 1 {
			spec.Arenas = append(spec.Arenas, body)
		}
	}
	if b.layout, b.err = mapgen.Generate(spec, b.rng); b.err != nil {
		return
	}
	b.allocate(b.layout.Size)
	for _, gate := range b.layout.Gates {
		b.layout.Floor[b.layout.Index(gate)] = false
	}
	b.paintFloor()
	for i, way := range ways {
		b.addGate(b.layout.Gates[blind+i], way, "")
	}
	b.board.Start = b.layout.Start
}

func (b *builder) read(rows []string) {
	size := grid.Size{Height: len(rows)}
	for _, row := range rows {
		size.Width = max(size.Width, utf8.RuneCountInString(row))
	}
	if size.Width == 0 || size.Width > campaign.MaxBoardSide || size.Height > campaign.MaxBoardSide {
		b.fail("the map is %d x %d; a board is from 1 x 1 to %[3]d x %[3]d", size.Width, size.Height, campaign.MaxBoardSide)
		return
	}
	b.layout = &mapgen.Layout{Size: size, Floor: make([]bool, size.Width*size.Height)}
	b.allocate(size)
	for row, line := range rows {
		for col, glyph := range []rune(line) {
			b.readGlyph(grid.Point{Row: row, Col: col}, string(glyph))
		}
	}
	if b.err == nil {
		b.completeGates()
	}
}

func (b *builder) readGlyph(at grid.Point, glyph string) {
	entry := b.def.Legend[glyph]
	switch {
	case entry == nil && glyph == "#":
		b.set(at, b.def.Wall)
	case entry == nil && (glyph == "." || glyph == " "):
		b.set(at, b.def.Floor)
	case entry == nil:
		b.fail("%q at row %d, column %d is not in the legend", glyph, at.Row, at.Col)
	case entry.Gate != "":
		b.addGate(at, b.def.Way(entry.Gate), entry.Tile)
		b.layout.Gates = append(b.layout.Gates, at)
	default:
		b.readEntry(at, entry)
	}
}

func (b *builder) readEntry(at grid.Point, entry *campaign.Entry) {
	b.set(at, b.def.Floor)
	if entry.Tile != "" {
		b.set(at, entry.Tile)
	}
	b.taken[b.layout.Index(at)] = true
	if entry.Start {
		b.board.Start, b.started = at, true
		if facing, given := grid.ParseDirection(entry.Facing); given {
			b.board.Facing, b.faced = facing, true
		}
	}
	for _, thing := range []Thing{
		{Kind: view.KindEvent, ID: entry.Event}, {Kind: view.KindItem, ID: entry.Item}, {Kind: view.KindCreature, ID: entry.Creature},
	} {
		if thing.ID != "" {
			thing.Pos, thing.Count, thing.Vars = at, entry.Count, entry.Vars
			b.things = append(b.things, thing)
		}
	}
}

// completeGates settles the start, and gives a script's rows the gates that they lack.
func (b *builder) completeGates() {
	if !b.started {
		b.board.Start = b.firstOpenCell()
	}
	b.layout.Start = b.board.Start
	var missing []*campaign.Gate
	for _, way := range b.def.Ways {
		present := slices.ContainsFunc(b.board.Gates, func(gate state.Gate) bool { return gate.To == way.To })
		if !present && b.def.Generate != nil {
			missing = append(missing, way)
		}
	}
	if len(missing) == 0 || b.err != nil {
		return
	}
	first := len(b.layout.Gates)
	if b.err = b.layout.AddGates(len(missing), b.rng); b.err != nil {
		return
	}
	b.paintFloor()
	for i, way := range missing {
		b.addGate(b.layout.Gates[first+i], way, "")
	}
	if !b.started {
		b.board.Start = b.firstOpenCell()
	}
	b.layout.Start = b.board.Start
}

// firstOpenCell is inside the gate that leads back, or else the first floor.
func (b *builder) firstOpenCell() grid.Point {
	for _, gate := range b.board.Gates {
		for _, direction := range grid.Directions {
			if inside := gate.At.Step(direction); b.def.Way(gate.To).Back && b.isOpen(inside) {
				return inside
			}
		}
	}
	first := slices.Index(b.layout.Floor, true)
	if first < 0 {
		b.fail("the map has no floor")
		return grid.Point{}
	}
	return b.layout.At(first)
}

func (b *builder) isOpen(p grid.Point) bool {
	return b.layout.Contains(p) && b.layout.Floor[b.layout.Index(p)]
}

func (b *builder) cover() {
	for _, tile := range slices.Sorted(maps.Keys(b.def.Terrain)) {
		for _, index := range b.layout.Patches(b.def.Terrain[tile], b.taken, b.rng) {
			b.board.Cells[index] = b.code(tile)
		}
	}
}

// faceOpenWay turns the start toward its longest view.
func (b *builder) faceOpenWay() {
	longest := 0
	for _, direction := range grid.Directions {
		length := 0
		for p := b.board.Start.Step(direction); b.isOpen(p); p = p.Step(direction) {
			length++
		}
		if length > longest && !b.faced {
			longest, b.board.Facing = length, direction
		}
	}
}
