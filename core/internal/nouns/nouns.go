// Package nouns lists what the player can name, for the parser to choose among.
package nouns

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/parse"
	"gloam/core/internal/present"
	"gloam/core/internal/rules"
	"gloam/core/internal/rules/travel"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/internal/vocabulary"
	"gloam/core/view"
)

// The prefixes of what the parser hands back, besides state.Ref and travel.WayRef.
const (
	SkillRef = "skill:"
	TileRef  = "tile:"
	RoomRef  = "room:"
	// TrailRef comes before the ref of a creature that is out of sight, and is for `go to` alone.
	TrailRef = "trail:"
	// ConditionRef is for `examine` alone.
	ConditionRef = "condition:"
)

// All lists everything that can be named in a run just now.
func All(g *rules.Game, v *vocabulary.Vocabulary) []parse.Noun { return Over(nil, g, v) }

// Over is All, written over an earlier list.
func Over(earlier []parse.Noun, g *rules.Game, v *vocabulary.Vocabulary) []parse.Noun {
	// This is room for the things of a usual turn.
	st, nouns := g.State(), slices.Grow(earlier[:0], 48)
	addWithContents := func(outer *state.Entity, kinds parse.Kind, distance int) {
		g.Places.EachShown(outer, func(e *state.Entity) {
			noun := ofEntity(g, e, kinds, distance)
			if noun.Holds = e.Kind == view.KindItem && (g.Item(e).Container || g.Item(e).Supporter); e != outer && g.Things.Bound(e).IsZero() {
				noun.Within = state.Ref(e.Place.Inside)
			}
			switch {
			case e == outer:
			case kinds == parse.Held:
				noun.Kinds, noun.Fixed = parse.Held|parse.Item, true
			case outer.Creature != nil || e.Relation == state.PartOf || g.Places.Casing(e) != nil:
				noun.Kinds, noun.Fixed = parse.Item|parse.Place, true
			}
			nouns = append(nouns, noun)
		})
	}
	for _, e := range st.Inventory {
		addWithContents(e, parse.Held, 0)
	}
	nouns = appendParty(nouns, g, v)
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
		distance := l.Gap(st.Pos, e) + 1
		if g.Sight.Sees(e) {
			addWithContents(e, kinds|parse.Place, distance)
			continue
		} else if st.Dark && e.Seen {
			nouns = appendFelt(nouns, g, e, distance)
		}
		if g.Sight.Knows(e) && st.Display.Map {
			remembered := ofEntity(g, e, kinds|parse.Place, distance)
			remembered.Fixed = true
			nouns = append(nouns, remembered)
		}
	}
	return appendConditions(appendPlaces(nouns, g, v), g.Campaign())
}

// appendConditions adds the campaign's own conditions, but for any whose name something at hand has.
func appendConditions(nouns []parse.Noun, c *campaign.Campaign) []parse.Noun {
	for _, def := range c.Conditions.All() {
		if !def.Standard && !slices.ContainsFunc(nouns, func(noun parse.Noun) bool { return strings.Contains(noun.Name, def.Name) }) {
			nouns = append(nouns, parse.Noun{Ref: ConditionRef + def.ID, Name: def.Name, Aliases: strings.Fields(def.Adjective), Kinds: parse.Terrain, Fixed: true})
		}
	}
	return nouns
}

// appendFelt adds the lights and switches of a thing that was seen, which can be found again in a dark room.
func appendFelt(nouns []parse.Noun, g *rules.Game, outer *state.Entity, distance int) []parse.Noun {
	g.Places.EachShown(outer, func(e *state.Entity) {
		if e.Kind == view.KindItem && g.Level().IsRoom() && outer.Creature == nil && (g.Item(e).Light || g.Item(e).Switchable) && g.Places.InReach(e) {
			nouns = append(nouns, ofEntity(g, e, parse.Item, distance))
		}
	})
	return nouns
}

// For is All for an order to a creature: what the creature has counts as held, and what the party has does not.
func For(creature *state.Entity, g *rules.Game, v *vocabulary.Vocabulary) []parse.Noun {
	nouns := All(g, v)
	for i := range nouns {
		if e := g.Entity(state.ParseRef(nouns[i].Ref)); e != nil && e != creature && g.Places.Holds(creature, e) {
			nouns[i].Kinds, nouns[i].Fixed = parse.Held, false
		} else if nouns[i].Kinds&parse.Held != 0 {
			nouns[i].Kinds, nouns[i].Fixed = parse.Item, true
		}
	}
	return nouns
}

func ofEntity(g *rules.Game, e *state.Entity, kinds parse.Kind, distance int) parse.Noun {
	noun := parse.Noun{Ref: state.Ref(e.ID), Name: g.Noun(e).Name, Kinds: kinds, Distance: distance, Fixed: e.Kind != view.KindItem}
	switch e.Kind {
	case view.KindItem:
		def := g.Kinds.Of(e)
		noun.Aliases, noun.Fixed = slices.Clip(def.Aliases), kinds != parse.Held && (def.Fixed || def.Type == "food" && !g.Things.Wants(e))
		noun.Count, noun.Fixed = e.Count, noun.Fixed || g.Things.Worn(e)
		// Of two alike, the spare one is meant.
		noun.Distance += min(e.Holder, 1)
	case view.KindCreature:
		noun.Aliases, noun.Hostile = slices.Clip(g.Campaign().Creatures.Of(e).Aliases), world.Threatens(e)
		if number := g.State().Twins[e.ID]; number != 0 {
			for _, name := range append(noun.Aliases, noun.Name) {
				noun.Aliases = append(noun.Aliases, g.Words(tell.Of("numbered", name, number)))
			}
		}
	}
	if kinds == parse.Held || e.Name == "" {
		def, _, _ := g.Def(e)
		noun.ID = def.ID
	}
	return noun
}

func appendParty(nouns []parse.Noun, g *rules.Game, v *vocabulary.Vocabulary) []parse.Noun {
	party := g.State().Party
	for i, m := range party {
		noun := parse.Noun{Ref: state.Ref(m.ID), Name: m.Name, Aliases: []string{m.Tag}, Kinds: parse.Member, Fixed: true}
		if g.Campaign().Party == campaign.SoloParty {
			noun.Name = g.Words(tell.Of("own_self"))
		}
		if i == 0 {
			noun.Aliases = append(noun.Aliases, v.Self...)
			noun.Unlisted = v.Unlisted(func(base *vocabulary.Vocabulary) vocabulary.Words { return base.Self })
		}
		nouns = append(nouns, noun)
	}
	for _, skill := range Skills(g.Campaign(), party...) {
		nouns = append(nouns, parse.Noun{Ref: SkillRef + skill.ID, Name: skill.Label, ID: skill.ID, Kinds: parse.Skill, Fixed: true})
	}
	return nouns
}

// appendPlaces adds the known gates, or the rooms that have been visited.
func appendPlaces(nouns []parse.Noun, g *rules.Game, v *vocabulary.Vocabulary) []parse.Noun {
	if g.Level().IsRoom() {
		nouns = slices.Grow(nouns, len(g.State().Boards))
		for _, board := range g.Campaign().Boards.All() {
			if board.IsRoom() && g.Visited(board.ID) {
				nouns = append(nouns, parse.Noun{Ref: RoomRef + board.ID, Name: board.Name, Kinds: parse.Place, Fixed: true})
			}
		}
		for i, way := range g.Level().Def.Ways {
			if way.Name != "" {
				nouns = append(nouns, parse.Noun{Ref: travel.WayRef + strconv.Itoa(i), Name: way.Name, Aliases: way.Aliases, Kinds: parse.Place | parse.Feature, Fixed: true})
			}
		}
		return nouns
	}
	for _, tile := range present.New(g).TerrainInSight() {
		nouns = append(nouns, parse.Noun{Ref: TileRef + tile.ID, Name: tile.Name, Kinds: parse.Terrain, Fixed: true})
	}
	gates := present.New(g).Gates()
	for _, gate := range gates {
		noun := parse.Noun{Ref: gate.Ref, Name: gate.Name, Kinds: parse.Place | parse.Feature, Distance: gate.Distance, Fixed: true}
		// A bare "gate" is one that leads on, if any does.
		if leadsOn(gate) || !slices.ContainsFunc(gates, leadsOn) {
			noun.Aliases = append(noun.Aliases, v.Gate...)
			noun.Unlisted = v.Unlisted(func(base *vocabulary.Vocabulary) vocabulary.Words { return base.Gate })
		}
		nouns = append(nouns, noun)
	}
	return nouns
}

// leadsOn reports whether a gate leads to a board that the party has not been on.
func leadsOn(gate view.Thing) bool { return !gate.Visited }

// Skills lists the skills of some members, each once.
func Skills(c *campaign.Campaign, members ...*state.Member) (options []parse.Option) {
	// This is room for those of a usual party.
	options = make([]parse.Option, 0, 16)
	for _, m := range members {
		for _, known := range m.Skills {
			if !slices.ContainsFunc(options, func(listed parse.Option) bool { return listed.ID == known.ID }) {
				options = append(options, parse.Option{ID: known.ID, Label: c.Skills.Get(known.ID).Name})
			}
		}
	}
	return options
}

// Landmarks lists the signs and the terrain that the party knows of besides plain wall and floor, and the creatures that it has lost sight of.
func Landmarks(g *rules.Game, lastSeen map[int]grid.Point) (nouns []parse.Noun) {
	for _, e := range g.Level().Creatures() {
		if at, seen := lastSeen[e.ID]; seen && e.Seen && !g.Sight.Knows(e) && g.State().Display.Map {
			noun := ofEntity(g, e, parse.Place, at.Distance(g.State().Pos))
			noun.Ref = TrailRef + noun.Ref
			nouns = append(nouns, noun)
		}
	}
	var listed []*campaign.Tile
	for index := range g.Level().Cells {
		tile := g.Sight.Landmark(index)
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
