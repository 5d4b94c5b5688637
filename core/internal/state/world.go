package state

import (
	"maps"
	"slices"
)

// Relation is how a thing stands to the one that holds it.
type Relation string

// The relations. What a creature carries is In it.
const (
	In     Relation = ""
	On     Relation = "on"
	Under  Relation = "under"
	WornBy Relation = "worn"
	PartOf Relation = "part"
)

// Word is the relation as scripts, views and messages name it.
func (r Relation) Word() string {
	if r == In {
		return "in"
	}
	return string(r)
}

// Shows reports whether something that a thing holds can be seen from outside. What is under it must have been found.
func (e *Entity) Shows(held *Entity) bool {
	if held.Relation == Under {
		return held.Seen
	}
	return held.Relation != In || !e.Closed
}

// Fiction is the part of a run that belongs to the world of a parser game.
type Fiction struct {
	// Within is the item that the party is in or on.
	Within int `json:"within,omitempty"`
	// Dark is true while nothing lights a dark place. Brief leaves out the text of a room that has been seen.
	Dark  bool `json:"dark,omitempty"`
	Brief bool `json:"brief,omitempty"`
	// Shared has the one entity of each door and shared item that has been made.
	Shared map[string]int `json:"shared,omitempty"`
	// Walkers lists the creatures that have a route.
	Walkers []int `json:"walkers,omitempty"`
	// Timers has the turn at which each running timer goes off.
	Timers map[string]int `json:"timers,omitempty"`
	Awards []Award        `json:"awards,omitempty"`
	// Taught lists the secret topics that the player has learnt of.
	Taught []string `json:"taught,omitempty"`
}

// Award is points that were scored.
type Award struct {
	Points int    `json:"points"`
	Reason string `json:"reason"`
}

// Score is the sum of the awards.
func (f *Fiction) Score() (points int) {
	for _, award := range f.Awards {
		points += award.Points
	}
	return points
}

func (f Fiction) clone() Fiction {
	f.Shared, f.Timers = maps.Clone(f.Shared), maps.Clone(f.Timers)
	f.Walkers, f.Awards, f.Taught = slices.Clone(f.Walkers), slices.Clone(f.Awards), slices.Clone(f.Taught)
	return f
}
