package nouns

import (
	"cmp"
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/parse"
	"gloam/core/internal/rules"
)

// Landmarks lists the signs in sight, and the terrain that the party knows of besides plain wall and floor.
func Landmarks(g *rules.Game) (nouns []parse.Noun) {
	var listed []*campaign.Tile
	for index := range g.Level().Cells {
		tile := g.Landmark(index)
		if tile == nil || slices.Contains(listed, tile) {
			continue
		}
		noun := parse.Noun{Ref: TileRef + tile.ID, Name: tile.Name, Kinds: parse.Place, Fixed: true}
		if tile.Sign != nil {
			noun.Name, noun.Kinds = cmp.Or(tile.Sign.Name, tile.Name), parse.Place|parse.Terrain
		}
		listed, nouns = append(listed, tile), append(nouns, noun)
	}
	return nouns
}
