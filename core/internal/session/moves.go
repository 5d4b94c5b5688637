package session

import (
	"fmt"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/nouns"
	"gloam/core/internal/parse"
	"gloam/core/internal/phrase"
	"gloam/core/internal/pilot"
	"gloam/core/internal/state"
	"gloam/core/view"
)

func move(s *commands, c parse.Command) {
	switch l := s.game.Level(); {
	case c.Word == "d" && !l.IsRoom():
		s.reply.refuse("keys_at_prompt")
	case c.Direction == "down" && !l.IsRoom() && s.allows("go") && len(l.Gates) > 0:
		s.fly((*pilot.Pilot).Descend)
	default:
		repeated(state.Move, c.Direction)(s, c)
	}
}

func forward(s *commands, c parse.Command) { repeated(state.Move, s.state().Facing.String())(s, c) }

func face(s *commands, c parse.Command) { s.act(state.Action{Do: state.Face, What: c.Direction}) }

func flee(p *pilot.Pilot, c parse.Command) pilot.Report { return p.Flee(c.Count) }

// goToPlace also follows a creature to where it was last seen.
func goToPlace(s *commands, c parse.Command) {
	ref, isTrail := strings.CutPrefix(slot(c, "place"), nouns.TrailRef)
	if !isTrail {
		flown(goTo)(s, c)
		return
	}
	e := s.game.Entity(state.ParseRef(ref))
	s.fly(func(p *pilot.Pilot) pilot.Report { return p.Seek(e, s.memory.LastSeen[e.ID]) })
}

func goTo(p *pilot.Pilot, c parse.Command) pilot.Report {
	if room, isRoom := strings.CutPrefix(slot(c, "place"), nouns.RoomRef); isRoom {
		return p.GoToRoom(room)
	}
	if tile, isTile := strings.CutPrefix(slot(c, "place"), nouns.TileRef); isTile {
		return p.GoToTile(tile)
	}
	return p.GoTo(slot(c, "place"))
}

func travelTo(s *commands, c parse.Command) {
	var at grid.Point
	if _, err := fmt.Sscan(strings.ReplaceAll(c.Text, ",", " "), &at.Row, &at.Col); err != nil {
		s.fail(phrase.Errorf("travel_needs_cell"))
		return
	}
	s.fly(func(p *pilot.Pilot) pilot.Report { return p.Travel(at) })
}

// back is a step backward, or in a room the way to the one before.
func back(s *commands, c parse.Command) {
	switch m := &s.memory; {
	case !s.game.Level().IsRoom():
		repeated(state.Back, "")(s, c)
	case m.CameTo != s.state().Board || !s.c.Has(campaign.ParserManners):
		s.reply.refuse("no_back_in_room")
	default:
		s.fly(func(p *pilot.Pilot) pilot.Report { return p.GoToRoom(m.CameFrom) })
	}
}

// enterPlace gets in or on a thing that can be entered, and otherwise goes to or through the place.
func enterPlace(s *commands, c parse.Command) {
	place := slot(c, "place")
	e := s.game.Entity(state.ParseRef(place))
	if e == nil || e.Kind != view.KindItem || !s.allows("enter") || !s.game.Item(e).Enterable && s.game.Answer(e, "enter") == nil && !s.game.Level().IsRoom() {
		flown(goTo)(s, c)
		return
	}
	s.fly(func(p *pilot.Pilot) pilot.Report {
		return p.Verb(state.Action{Do: state.Verb, What: "enter", Slots: map[string]string{"thing": place}}, 1)
	})
}

// rest lets a lone walker who is fit sleep as in any parser game.
func rest(s *commands, c parse.Command) {
	if s.vocabulary().Begins(c.Word, "sleep") && !s.game.Party.NeedsRest() && s.game.Who(s.game.Actor()).You && s.allows("sleep") {
		commandOf("sleep").do(s, c)
	} else {
		s.fly((*pilot.Pilot).Rest)
	}
}
