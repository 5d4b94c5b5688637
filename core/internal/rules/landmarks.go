package rules

import "gloam/core/internal/campaign"

// Landmark is a cell's tile, if the party can make for it by name: one with a sign in
// sight, or any other that it knows of but for plain wall and floor, and gates.
func (g *Game) Landmark(index int) *campaign.Tile {
	l, tile := g.Level(), g.Sight.Known(index)
	if tile == nil || tile.ID == l.Def.Wall || tile.ID == l.Def.Floor || l.GateAt(l.Size().At(index)) != nil {
		return nil
	}
	if g.Sight.Foggy() && !l.Visible(index) && (tile.Sign != nil || !g.State().Display.Map) {
		return nil
	}
	return tile
}
