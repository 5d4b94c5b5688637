package pilot

import (
	"reflect"
	"slices"

	"gloam/core/internal/grid"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// lookout is the enemies that were in the fight before an action, so that none leaves it without a word.
type lookout struct {
	board string
	sight int
	foes  []sighting
}

type sighting struct {
	foe *state.Entity
	at  grid.Point
}

// lookOut notes the enemies in sight that are after the party, where enemies have intents.
func (p *Pilot) lookOut() (l lookout) {
	g := p.g
	if !g.Campaign().Intents || g.Level() == nil {
		return l
	}
	l.board, l.sight = g.State().Board, g.Sight.Radius()
	for _, e := range g.Level().Creatures() {
		if world.Threatens(e) && g.Sight.Sees(e) && (e.Engaged || e.Signal != nil || e.Alert > 0 && g.Sight.Gap(e) <= world.CalmDistance) {
			l.foes = append(l.foes, sighting{e, g.Sight.Cell(e)})
		}
	}
	return l
}

// tellVanished says what has become of those that have left the fight alive, in one sentence for all that went alike.
func (p *Pilot) tellVanished(l lookout) {
	g := p.g
	if len(l.foes) == 0 || g.Over() || p.asked() || g.State().Board != l.board {
		return
	}
	var fates []tell.Message
	for _, was := range l.foes {
		fate := p.fateOf(was, g.Sight.Radius() < l.sight)
		if fate.IsZero() {
			continue
		}
		if at := slices.IndexFunc(fates, func(other tell.Message) bool {
			return other.ID == fate.ID && reflect.DeepEqual(other.Args[1:], fate.Args[1:])
		}); at >= 0 {
			fates[at].Args[0] = append(fates[at].Args[0].([]tell.Noun), g.Foe(was.foe))
		} else {
			fates = append(fates, fate)
		}
	}
	for _, fate := range fates {
		p.report.Events.Add(view.Ordinary, fate)
	}
}

// fateOf is zero for one that is still in the fight, or dead. It gives away no more than the party could have seen.
func (p *Pilot) fateOf(was sighting, dimmed bool) tell.Message {
	g, e := p.g, was.foe
	if e.Removed || !g.Places.Here(e) || e.Hostile && g.Sight.Sees(e) {
		return tell.Message{}
	}
	who, way := []tell.Noun{g.Foe(e)}, grid.Toward(g.State().Pos, was.at).String()
	switch tile := g.Level().Tile(e.Pos); {
	case g.Sight.Sees(e):
		return tell.Of("foes_relent", who)
	case dimmed || g.Level().IsRoom():
		return tell.Of("foes_in_dark", who)
	case tile != nil && tile.Opaque && e.Pos.Distance(was.at) <= 1:
		return tell.Of("foes_hidden_by", who, tell.Named(tile.Name), way)
	}
	return tell.Of("foes_out_of_sight", who, way)
}
