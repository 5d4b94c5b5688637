package present

import (
	"cmp"
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/rules"
	"gloam/core/view"
)

const chalkWhite view.Color = 0xf0f0e8

// signsInSight has the nearest first.
func signsInSight(g *rules.Game) (signs []view.Sign) {
	l, here := g.Level(), g.State().Pos
	if !g.Campaign().Signs || l == nil || l.IsRoom() || !g.HasParty() {
		return nil
	}
	l.EachInView(func(index int) {
		if tile := l.TileAt(index); tile.Sign != nil && l.Visible(index) {
			signs = append(signs, view.Sign{Cell: view.Cell(l.Size().At(index)), Name: cmp.Or(tile.Sign.Name, tile.Name), Text: g.Hooks.Line(tile.Sign.Text)})
		}
	})
	slices.SortStableFunc(signs, func(a, b view.Sign) int { return here.Distance(grid.Point(a.Cell)) - here.Distance(grid.Point(b.Cell)) })
	return signs
}

func signLook(sign *campaign.Sign, turn int) view.SignLook {
	if sign == nil {
		return view.SignLook{}
	}
	return view.SignLook{Glyph: cmp.Or(string(sign.Glyph), "?"), Color: sign.Color.Or(chalkWhite), Sprite: sign.Sprite, Dim: sign.Blinks && turn%2 == 1}
}
