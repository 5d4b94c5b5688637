package pilot

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// GoToTile walks to the nearest landmark of a kind, or up to it if it is solid or better not stepped on.
// A sign that answers a bump is then walked into.
func (p *Pilot) GoToTile(id string) Report {
	g, tile := p.g, p.g.Campaign().Tiles.Get(id)
	name, reach, board := tell.Named(tile.Name), 0, g.State().Board
	if tile.Sign != nil && tile.Sign.Name != "" {
		name = tell.Named(tile.Sign.Name)
	}
	if tile.Solid || tile.Avoid {
		reach = 1
	}
	cells := p.landmarks(tile)
	bumps := tile.Sign != nil && tile.Solid && tile.Bump != nil && g.Campaign().Has(campaign.Exploring)
	near := func(at grid.Point) bool {
		return slices.ContainsFunc(cells, func(cell grid.Point) bool { return at.Distance(cell) <= reach })
	}
	if near(g.State().Pos) && !bumps {
		return p.refuse("already_there")
	}
	switch ended := p.walk(journey{
		plan:    func() []grid.Direction { return p.planner.ToAny(g, near) },
		arrived: func() bool { return near(g.State().Pos) },
	}); {
	case ended == noWay:
		p.refuse("no_way_to", name, false)
	case ended == arrived && bumps && g.State().Board == board:
		p.bump(cells)
	case ended == arrived:
		p.report.Events.Tell(view.Ordinary, "reached", name)
	}
	return p.report
}

// landmarks lists the known cells of a tile. To a party that stands on one of a trail of signs, it lists those that lead on.
func (p *Pilot) landmarks(tile *campaign.Tile) (cells []grid.Point) {
	g, l, st := p.g, p.g.Level(), p.g.State()
	for index := range l.Cells {
		if g.Sight.Landmark(index) == tile {
			cells = append(cells, l.Size().At(index))
		}
	}
	if tile.Sign == nil || !slices.Contains(cells, st.Pos) || !g.Campaign().Has(campaign.Exploring) {
		return cells
	}
	behind := st.Pos.Step(st.Facing.Opposite())
	onward := slices.DeleteFunc(slices.Clone(cells), func(cell grid.Point) bool {
		return cell == st.Pos || behind.Distance(cell) < st.Pos.Distance(cell)
	})
	if len(onward) == 0 {
		return cells
	}
	return onward
}

// bump walks into whichever of some cells is beside the party.
func (p *Pilot) bump(cells []grid.Point) {
	for _, direction := range grid.Directions {
		if slices.Contains(cells, p.g.State().Pos.Step(direction)) {
			p.step(state.Action{Do: state.Move, What: direction.String()})
			return
		}
	}
}
