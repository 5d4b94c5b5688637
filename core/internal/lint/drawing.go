package lint

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/level"
	"gloam/core/view"
)

// checkDrawing reads a drawn map against its legend.
func (c *checker) checkDrawing(board *campaign.Board) {
	rows, width := board.Map.Rows, 0
	for _, row := range rows {
		width = max(width, utf8.RuneCountInString(row))
	}
	if width == 0 {
		c.fail(c.near(board.Pos, "map"), "the map of %q has no rows", board.ID)
		return
	}
	if max(width, len(rows)) > campaign.MaxBoardSide {
		c.fail(board.Map.Pos, "the map is %d x %d, past the limit of %d x %[3]d", width, len(rows), campaign.MaxBoardSide)
		return
	}
	c.cellsRead += width * len(rows)
	drawn, starts := map[rune]bool{}, 0
	for number, row := range rows {
		for _, glyph := range row {
			entry := board.Legend[string(glyph)]
			if entry == nil && !drawn[glyph] && !strings.ContainsRune("#. ", glyph) {
				c.fail(c.rowPos(board, number), "%q is not in the legend of the board %q", string(glyph), board.ID)
			}
			if drawn[glyph] = true; entry != nil && entry.Start && glyph != '#' {
				if starts++; starts == 2 {
					c.warn(c.rowPos(board, number), "the board %q has more than one start; the last counts", board.ID)
				}
			}
		}
	}
	for _, glyph := range keys(board.Legend) {
		if entry := board.Legend[glyph]; entry.Gate != "" && !drawn[[]rune(glyph + " ")[0]] {
			c.warn(entry.Pos, "the gate %q is in the legend of %q, but not in its map", glyph, board.ID)
		}
	}
	if starts == 0 && board.ID == c.Start && c.Party != campaign.NoParty {
		c.warn(board.Pos, `the map of %q has no start, so play begins on its first floor; draw @, with ["@"] = { start = true } in the legend`, board.ID)
	}
}

// checkFit looks at a drawn board once it is made.
func (c *checker) checkFit(board *campaign.Board, made *level.Level, things []level.Thing) {
	leadsOn := func(direction grid.Direction) bool {
		beside := made.Start.Step(direction)
		tile := made.Tile(beside)
		return tile != nil && (!tile.Solid || tile.Bump != nil || made.GateAt(beside) != nil)
	}
	if c.Party != campaign.NoParty && !slices.ContainsFunc(grid.Directions[:], leadsOn) {
		c.warn(c.rowPos(board, made.Start.Row), "the start of %q has walls all round it", board.ID)
	}
	for _, thing := range things {
		creature := c.Creatures.Get(thing.ID)
		if thing.Kind != view.KindCreature || creature.Body.Width*creature.Body.Height == 1 {
			continue
		}
		for cell := range creature.Body.Width * creature.Body.Height {
			offset := creature.Body.At(cell)
			tile := made.Tile(grid.Point{Row: thing.Pos.Row + offset.Row, Col: thing.Pos.Col + offset.Col})
			if tile == nil || tile.Solid && !slices.Contains(creature.Crosses, tile.ID) {
				c.fail(c.rowPos(board, thing.Pos.Row), "%q needs %d x %d cells of floor, with its glyph at the top left",
					thing.ID, creature.Body.Width, creature.Body.Height)
				break
			}
		}
	}
}

// rowPos is where a row of a drawn map is written.
func (c *checker) rowPos(board *campaign.Board, row int) campaign.Pos {
	at := board.Map.Pos
	if !strings.HasSuffix(at.File, ".lua") {
		return campaign.Pos{File: at.File, Line: at.Line + row}
	}
	// The rows are taken to stand one on a line, if this one is then where it should be.
	first := c.near(at, strings.TrimSpace(board.Map.Rows[0]))
	own := campaign.Pos{File: at.File, Line: first.Line + row}
	if c.lineHolds(own, strings.TrimSpace(board.Map.Rows[row])) {
		return own
	}
	return first
}

func (c *checker) lineHolds(at campaign.Pos, written string) bool {
	for _, source := range c.program.Sources {
		if source.Name == at.File {
			lines := strings.SplitN(source.Text, "\n", at.Line+1)
			return len(lines) >= at.Line && strings.Contains(lines[at.Line-1], written)
		}
	}
	return false
}

// glyphsMet finds the glyphs of a drawn map that the party can come beside. When in doubt, it can.
func (c *checker) glyphsMet(board *campaign.Board) map[string]bool {
	bars := func(id string) bool {
		tile := c.Tiles.Get(id)
		return tile != nil && tile.Solid && tile.Bump == nil
	}
	var queue []grid.Point
	unmet, started := make([][]string, len(board.Map.Rows)), false
	for row, line := range board.Map.Rows {
		unmet[row] = strings.Split(line, "")
		for col, glyph := range unmet[row] {
			if entry := board.Legend[glyph]; entry != nil && (entry.Start || entry.Gate != "") {
				queue, started = append(queue, grid.Point{Row: row, Col: col}), started || entry.Start
			}
		}
	}
	met := map[string]bool{}
	if !started || !bars(board.Wall) {
		for _, glyph := range slices.Concat(unmet...) {
			met[glyph] = true
		}
		return met
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for row := max(queue[0].Row-1, 0); row < min(queue[0].Row+2, len(unmet)); row++ {
			for col := max(queue[0].Col-1, 0); col < min(queue[0].Col+2, len(unmet[row])); col++ {
				glyph := unmet[row][col]
				met[glyph], unmet[row][col] = true, ""
				if entry := board.Legend[glyph]; entry != nil && !bars(entry.Tile) || glyph == "." || glyph == " " {
					queue = append(queue, grid.Point{Row: row, Col: col})
				}
			}
		}
	}
	return met
}
