package present

import (
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/rules/fight"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

const partyColor view.Color = 0xffe9a8

// canvas is a chart being drawn.
type canvas struct {
	view.Chart
}

func newCanvas(top, left, width, height int) *canvas {
	marks := append(make([]view.Mark, 0, 16), view.Mark{Glyph: " ", Kind: view.KindTile})
	return &canvas{view.Chart{Top: top, Left: left, Width: width, Height: height, Cells: make([]uint16, width*height), Marks: marks}}
}

// window centres a span on a point, without running off a length.
func window(centre, span, length int) (first, size int) {
	size = min(span, length)
	return min(max(centre-size/2, 0), length-size), size
}

func (c *canvas) markFor(mark view.Mark) uint16 {
	for i := len(c.Marks) - 1; i > 0; i-- {
		if c.Marks[i] == mark {
			return uint16(i)
		}
	}
	c.Marks = append(c.Marks, mark)
	return uint16(len(c.Marks) - 1)
}

// cell returns a board cell's place on the canvas, or nil.
func (c *canvas) cell(at grid.Point) *uint16 {
	row, col := at.Row-c.Top, at.Col-c.Left
	if row < 0 || col < 0 || row >= c.Height || col >= c.Width {
		return nil
	}
	return &c.Cells[row*c.Width+col]
}

func (c *canvas) put(at grid.Point, mark view.Mark) {
	if cell := c.cell(at); cell != nil {
		*cell = c.markFor(mark)
	}
}

func (c *canvas) rows() []string {
	rows := make([]string, c.Height)
	for row := range rows {
		var line strings.Builder
		line.Grow(c.Width)
		for _, cell := range c.Cells[row*c.Width : (row+1)*c.Width] {
			line.WriteString(c.Marks[cell].Glyph)
		}
		rows[row] = line.String()
	}
	return rows
}

// mapper draws what the party knows of the board.
type mapper Presenter

// whole is the whole board as the party knows it, a string a row.
func (m mapper) whole() []string {
	if m.g.Level().IsRoom() {
		return m.roomChart(campaign.MaxBoardSide, campaign.MaxBoardSide).rows()
	}
	return m.draw(campaign.MaxBoardSide, campaign.MaxBoardSide, m.c.Glyphs["party"]).rows()
}

func (m mapper) chart(width, height int) *view.Chart {
	if m.g.Level().IsRoom() {
		return &m.roomChart(width, height).Chart
	}
	facing := m.g.State().Facing
	return &m.draw(width, height, "^>v<"[facing:facing+1]).Chart
}

func (m mapper) draw(width, height int, partyGlyph string) *canvas {
	g, l := m.g, m.g.Level()
	centre := m.centre()
	top, height := window(centre.Row, height, l.Height)
	left, width := window(centre.Col, width, l.Width)
	c := newCanvas(top, left, width, height)
	m.drawTerrain(c)
	for _, kind := range [...]view.Kind{view.KindItem, view.KindEvent, view.KindCreature} {
		for _, e := range l.Entities {
			if e.Kind == kind && g.Sight.Knows(e) {
				m.drawEntity(c, e)
			}
		}
	}
	if g.HasParty() {
		c.put(g.State().Pos, view.Mark{Glyph: partyGlyph, Color: partyColor, Kind: view.KindParty, Name: g.Words(tell.Of("party_mark")), InSight: true})
	}
	for _, e := range l.Entities {
		if e.Creature != nil && e.Signal != nil {
			c.threaten(e.Signal.Cells)
		}
	}
	return c
}

// centre is the party, or without one, the middle of the creatures.
func (m mapper) centre() (centre grid.Point) {
	if m.g.HasParty() {
		return m.g.State().Pos
	}
	count := 0
	for _, e := range m.g.Level().Entities {
		if e.Creature != nil {
			centre.Row, centre.Col, count = centre.Row+e.Pos.Row, centre.Col+e.Pos.Col, count+1
		}
	}
	return grid.Point{Row: centre.Row / max(count, 1), Col: centre.Col / max(count, 1)}
}

func (m mapper) drawTerrain(c *canvas) {
	g, l := m.g, m.g.Level()
	foggy, known := g.Sight.Foggy(), l.Cells
	if foggy {
		known = l.Memory
	}
	wall := m.c.Tiles.Get(l.Def.Wall).Glyph
	// marks remembers each tile's mark, out of sight and in it.
	var marks [2][128]uint16
	for row := range c.Height {
		for col := range c.Width {
			index := (c.Top+row)*l.Width + c.Left + col
			if known[index] == state.Unseen {
				continue
			}
			sight := 0
			if !foggy || l.Visible(index) {
				sight = 1
			}
			mark := &marks[sight][known[index]]
			if *mark == 0 {
				tile := g.Sight.Known(index)
				*mark = c.markFor(view.Mark{
					Glyph: string(tile.Glyph), Color: tile.Color.Value, Kind: view.KindTile, Name: tile.Name, Sprite: tile.Sprite,
					Solid: tile.Solid, Notable: tile.Glyph != wall && tile.ID != l.Def.Floor && tile.Glyph != " ", InSight: sight == 1,
					Harmful: fight.Harms(m.c, tile), Swallows: tile.Swallows,
				})
			}
			c.Cells[row*c.Width+col] = *mark
		}
	}
	for _, gate := range l.Gates {
		if cell := c.cell(gate.At); cell != nil && *cell != 0 {
			mark := c.Marks[*cell]
			mark.Kind = view.KindGate
			c.put(gate.At, mark)
		}
	}
}

func (m mapper) drawEntity(c *canvas, e *state.Entity) {
	_, look, _ := m.g.Def(e)
	mark := view.Mark{
		Glyph: string(look.Glyph), Color: look.Color.Value, Kind: e.Kind, Name: m.g.Noun(e).Name, Sprite: look.Sprite,
		Notable: true, InSight: m.g.Sight.Sees(e), Harmful: m.g.Trap(e) != nil,
	}
	def := m.c.Creatures.Of(e)
	if e.Kind != view.KindCreature || def.Shape == nil {
		c.put(e.Pos, mark)
		return
	}
	for offset, glyph := range def.ShapeGlyphs {
		cell := def.Body.At(offset)
		// One glyph of the body is enough for the legend.
		mark.Glyph, mark.Notable = glyph, glyph == strings.TrimLeft(strings.Join(def.ShapeGlyphs[:offset+1], ""), " ") && glyph != " "
		c.put(grid.Point{Row: e.Pos.Row + cell.Row, Col: e.Pos.Col + cell.Col}, mark)
	}
}

func (c *canvas) threaten(cells []grid.Point) {
	for _, at := range cells {
		if cell := c.cell(at); cell != nil && c.Marks[*cell].InSight {
			mark := c.Marks[*cell]
			mark.Threat = true
			c.put(at, mark)
		}
	}
}
