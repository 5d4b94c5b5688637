package fight

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
)

// Ground is terrain that acts: on whatever stands on it, and on other terrain.
type Ground struct {
	w      *world.World
	fights *Fights
}

// Lay puts a tile on those of some cells that are open floor, passing terrain, or what it spreads over.
func (g Ground) Lay(cells []grid.Point, id string) {
	l, laid := g.w.Level(), world.Need(g.w, "tile", &g.w.Campaign().Tiles, id)
	for _, at := range cells {
		tile := l.Tile(at)
		passing := l.Patches[l.Index(at)].Tile == tile.ID
		occupied := at == g.w.State().Pos || l.CreatureAt(at) != nil
		if (tile.ID == l.Def.Floor || passing || slices.Contains(laid.Spreads, tile.ID)) && !(laid.Solid && occupied) {
			g.change(at, laid)
		}
	}
}

// change remembers what a cell first was, and starts its new tile's time.
func (g Ground) change(at grid.Point, tile *campaign.Tile) {
	w, l := g.w, g.w.Level()
	index, old := l.Index(at), l.Tile(at)
	patch := l.Patches[index]
	if patch.Tile != old.ID {
		// What is taken over or turned is used up; only floor is there again afterwards.
		patch.Under = ""
		if !slices.Contains(tile.Spreads, old.ID) && old.Reacts == nil && old.Lasts.Zero() {
			patch.Under = old.ID
		}
	}
	if patch.Tile, patch.Until = tile.ID, 0; !tile.Lasts.Zero() {
		patch.Until = w.State().Turn + max(w.Hooks.Amount(tile.Lasts), 1)
	}
	if l.Patches == nil {
		l.Patches = map[int]state.Patch{}
	}
	l.Patches[index] = patch
	w.Cells.SetTile(l, at, tile.ID)
}

// react turns those of some cells that answer to a condition.
func (g Ground) react(condition string, cells ...grid.Point) {
	for _, at := range cells {
		if reaction := g.w.Level().Tile(at).Reacts[condition]; reaction != nil {
			g.change(at, world.Need(g.w, "tile", &g.w.Campaign().Tiles, reaction.Tile))
		}
	}
}

// Tread is what the terrain does to the party. It comes before the creatures' turns, so that
// the party has a turn to leave whatever they lay, or push it into.
func (g Ground) Tread() {
	if tile := g.w.Level().Tile(g.w.State().Pos); tile != nil && (tile.OnTurn != nil || tile.Reacts != nil) {
		for _, c := range g.fights.Sights.everyone() {
			g.touch(c, g.w.State().Pos)
		}
	}
}

// Act is the rest of the terrain's part in a game turn.
func (g Ground) Act() {
	l := g.w.Level()
	var touches, changes bool
	for _, tile := range l.Terrains() {
		touches = touches || tile.OnTurn != nil || tile.Reacts != nil
		changes = changes || !tile.Lasts.Zero() || tile.Spreads != nil
	}
	if changes {
		g.grow()
	}
	if !touches {
		return
	}
	for _, e := range slices.Clone(l.Creatures()) {
		if g.w.Level() == l && l.Contains(e.Pos) && !slices.Contains(g.w.Creature(e).Crosses, l.Tile(e.Pos).ID) {
			g.touch(creature(e), e.Pos)
		}
	}
}

func (g Ground) touch(c combatant, at grid.Point) {
	w := g.w
	if !c.present(w) || w.Over() || !w.Level().Contains(at) {
		return
	}
	if w.Level().Tile(at).Reacts != nil {
		for _, held := range c.conditions().Named() {
			g.react(held.ID, at)
		}
	}
	if tile := w.Level().Tile(at); tile.OnTurn != nil {
		g.fights.befall(c, tile.OnTurn, c.focus(tile.Name).With("row", float64(at.Row)).With("col", float64(at.Col)))
	}
}

// grow spreads terrain by one cell, and ends what has run out.
func (g Ground) grow() {
	type takeover struct {
		at grid.Point
		by *campaign.Tile
	}
	w, l := g.w, g.w.Level()
	var taken []takeover
	var ended []grid.Point
	for index := range l.Cells {
		tile := l.TileAt(index)
		if tile.Spreads == nil && tile.Lasts.Zero() {
			continue
		}
		at := l.Size().At(index)
		for _, direction := range grid.Directions {
			if beside := l.Tile(at.Step(direction)); beside != nil && slices.Contains(tile.Spreads, beside.ID) {
				taken = append(taken, takeover{at.Step(direction), tile})
			}
		}
		// A map or a script may have put it there, without a time.
		if patch := l.Patches[index]; patch.Tile != tile.ID {
			g.change(at, tile)
		} else if patch.Until != 0 && patch.Until <= w.State().Turn {
			ended = append(ended, at)
		}
	}
	for _, at := range ended {
		g.end(at)
	}
	for _, t := range taken {
		if l.Tile(t.at) != t.by {
			g.change(t.at, t.by)
		}
	}
}

func (g Ground) end(at grid.Point) {
	w, l := g.w, g.w.Level()
	if next := l.Tile(at).Becomes; next != "" {
		g.change(at, w.Campaign().Tiles.Get(next))
		return
	}
	under := l.Patches[l.Index(at)].Under
	if !w.Campaign().Tiles.Has(under) {
		under = l.Def.Floor
	}
	delete(l.Patches, l.Index(at))
	w.Cells.SetTile(l, at, under)
}

// Harms reports whether standing on a tile plainly costs health.
func Harms(c *campaign.Campaign, tile *campaign.Tile) bool {
	return hurts(tile.OnTurn) || tile.OnTurn != nil && slices.ContainsFunc(tile.OnTurn.Inflict, func(id string) bool { return hurts(c.Conditions.Get(id).OnTurn) })
}
