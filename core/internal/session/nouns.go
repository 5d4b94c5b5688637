package session

import (
	"slices"
	"strconv"

	"gloam/core/internal/campaign"
	"gloam/core/internal/parse"
	"gloam/core/internal/rules/travel"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// nouns lists everything that the player can name.
func (s *Session) nouns() (nouns []parse.Noun) {
	if s.menu != nil || !s.playing() {
		return nil
	}
	g, st := s.game, s.state()
	addWithContents := func(outer *state.Entity, kinds parse.Kind, distance int) {
		state.Walk([]*state.Entity{outer}, false, func(e *state.Entity) {
			noun := s.noun(e, kinds, distance)
			if e != outer && kinds == parse.Held {
				noun.Kinds, noun.Fixed = parse.Held|parse.Item, true
			}
			nouns = append(nouns, noun)
		})
	}
	for _, e := range st.Inventory {
		addWithContents(e, parse.Held, 0)
	}
	nouns = append(nouns, s.partyNouns()...)
	l := g.Level()
	if l == nil {
		return nouns
	}
	for _, e := range l.Entities {
		kinds := parse.Feature
		switch e.Kind {
		case view.KindItem:
			kinds = parse.Item
		case view.KindCreature:
			kinds = parse.Creature
		}
		if distance := l.Gap(st.Pos, e) + 1; g.Sight.Sees(e) {
			addWithContents(e, kinds|parse.Place, distance)
		} else if g.Sight.Knows(e) && st.Display.Map {
			remembered := s.noun(e, kinds|parse.Place, distance)
			remembered.Fixed = true
			nouns = append(nouns, remembered)
		}
	}
	return append(nouns, s.placeNouns()...)
}

func (s *Session) noun(e *state.Entity, kinds parse.Kind, distance int) parse.Noun {
	noun := parse.Noun{Ref: state.Ref(e.ID), Name: s.game.Noun(e).Name, Kinds: kinds, Distance: distance, Fixed: e.Kind != view.KindItem}
	switch e.Kind {
	case view.KindItem:
		def := s.c.Items.Get(e.Def)
		noun.Aliases, noun.Fixed = slices.Clip(def.Aliases), kinds != parse.Held && (def.Fixed || def.Type == "food" && !s.game.Things.Wants(e))
		// Of two alike, the spare one is meant.
		noun.Distance += min(e.Holder, 1)
	case view.KindCreature:
		noun.Aliases, noun.Hostile = slices.Clip(s.c.Creatures.Get(e.Def).Aliases), world.Threatens(e)
	}
	if kinds == parse.Held || e.Name == "" {
		noun.ID = e.Def
	}
	return noun
}

func (s *Session) partyNouns() (nouns []parse.Noun) {
	party := s.state().Party
	for i, m := range party {
		noun := parse.Noun{Ref: state.Ref(m.ID), Name: m.Name, Aliases: []string{m.Tag}, Kinds: parse.Member, Fixed: true}
		if s.c.Party == campaign.SoloParty {
			noun.Name = "your own self"
		}
		if i == 0 {
			noun.Aliases = append(noun.Aliases, "me", "myself", "self", "leader")
		}
		nouns = append(nouns, noun)
	}
	for _, skill := range s.skillOptions(party...) {
		nouns = append(nouns, parse.Noun{Ref: skillRef + skill.ID, Name: skill.Label, ID: skill.ID, Kinds: parse.Skill, Fixed: true})
	}
	return nouns
}

// placeNouns lists the known gates, or the rooms that have been visited.
func (s *Session) placeNouns() (nouns []parse.Noun) {
	if s.game.Level().IsRoom() {
		for _, board := range s.c.Boards.All() {
			if board.IsRoom() && s.game.Visited(board.ID) {
				nouns = append(nouns, parse.Noun{Ref: roomRef + board.ID, Name: board.Name, Kinds: parse.Place, Fixed: true})
			}
		}
		for i, way := range s.game.Level().Def.Ways {
			if way.Name != "" {
				nouns = append(nouns, parse.Noun{Ref: travel.WayRef + strconv.Itoa(i), Name: way.Name, Aliases: way.Aliases, Kinds: parse.Place | parse.Feature, Fixed: true})
			}
		}
		return nouns
	}
	for _, tile := range s.presenter.TerrainInSight() {
		nouns = append(nouns, parse.Noun{Ref: tileRef + tile.ID, Name: tile.Name, Kinds: parse.Terrain, Fixed: true})
	}
	gates := s.presenter.Gates()
	for _, gate := range gates {
		noun := parse.Noun{Ref: gate.Ref, Name: gate.Name, Kinds: parse.Place | parse.Feature, Distance: gate.Distance, Fixed: true}
		// A bare "gate" is one that leads on, if any does.
		if leadsOn(gate) || !slices.ContainsFunc(gates, leadsOn) {
			noun.Aliases = append(noun.Aliases, "gate", "exit", "way on")
		}
		nouns = append(nouns, noun)
	}
	return nouns
}

func (s *Session) entityOf(ref string) *state.Entity {
	e, _ := s.game.Find(state.ParseRef(ref)).(*state.Entity)
	return e
}

func (s *Session) memberOf(ref string) *state.Member {
	m, _ := s.game.Find(state.ParseRef(ref)).(*state.Member)
	return m
}

// slot is the first noun in a command's slot, or "".
func slot(c parse.Command, name string) string {
	if refs := c.Nouns[name]; len(refs) > 0 {
		return refs[0]
	}
	return ""
}

// leadsOn reports whether a gate leads to a board that the party has not been on.
func leadsOn(gate view.Thing) bool { return !gate.Visited }
