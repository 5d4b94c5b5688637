package state

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"math"
)

// gap is written as gapText, which no state holds: its number is not finite, and inside text its quotes would be escaped.
var gap = Vars{"": json.Number("1e999")}

const gapText = `{"":1e999}`

// Digest is equal for equal states, across processes. It leaves out the play
// clock, the marks of rewinding and of timing, and the fallback state. It also leaves out the visits,
// which every run counts and which the hashes of format 1 do not cover.
func (s *State) Digest() string {
	timeless := *s
	timeless.Elapsed, timeless.TickAt, timeless.Rewound, timeless.Untimed, timeless.Before = 0, 0, false, false, nil
	timeless.Seen = nil
	// Package json would read all that MarshalJSON gives it again, which costs far more
	// than hashing. So the run's own variables are left as gaps, and hashed in their place.
	var cut []Vars
	for _, vars := range []*Vars{&timeless.Start.Legacy.Vars, &timeless.Vars, &timeless.LegacyVars} {
		if len(*vars) > 0 {
			cut, *vars = append(cut, *vars), gap
		}
	}
	// A state holds only finite numbers and plain data, so encoding cannot fail.
	rest, _ := json.Marshal(&timeless)
	var e encoder
	for _, vars := range cut {
		var before []byte
		before, rest, _ = bytes.Cut(rest, []byte(gapText))
		e.parts, e.out = append(e.parts, e.out, before), nil
		e.vars(vars)
	}
	hasher := sha256.New()
	for _, part := range append(e.parts, e.out, rest, []byte("\n")) {
		hasher.Write(part)
	}
	return hex.EncodeToString(hasher.Sum(nil)[:16])
}

// Check is a small value, cheap enough for every line of a journal, that soon
// differs once two runs drift apart. It reads the dice, the party, the current
// board's entities and the variables that are not tables. It is part of the
// stored format.
func (s *State) Check() uint32 {
	sum := mixer(s.Dice).add(s.Turn, s.LastID, s.Pos.Row, s.Pos.Col, int(s.Facing)).text(s.Board).text(string(s.Pause))
	if s.Open != nil {
		sum = sum.text(s.Open.Event).text(s.Open.Step)
	}
	for _, member := range s.Party {
		sum = sum.add(member.ID, member.HP, member.XP, member.Fatigue)
	}
	for _, item := range s.Inventory {
		sum = sum.add(item.ID, item.Count, item.Holder)
	}
	if board := s.Boards[s.Board]; board != nil {
		for _, entity := range board.Entities {
			sum = sum.add(entity.Pos.Row<<16 | entity.Pos.Col)
			if entity.Creature != nil {
				sum = sum.add(entity.HP)
			}
		}
	}
	// Adding makes the order of the map irrelevant.
	for name, value := range s.Vars {
		sum += mixer(0).text(name).value(value)
	}
	return uint32(sum ^ sum>>32)
}

// ThingsAtHand counts the entities that Check reads.
func (s *State) ThingsAtHand() int {
	if board := s.Boards[s.Board]; board != nil {
		return len(s.Inventory) + len(board.Entities)
	}
	return len(s.Inventory)
}

type mixer uint64

func (m mixer) add(numbers ...int) mixer {
	for _, number := range numbers {
		m = (m ^ mixer(number)) * 0x9e3779b97f4a7c15
		m ^= m >> 29
	}
	return m
}

func (m mixer) text(text string) mixer {
	for i := range len(text) {
		m = m*31 + mixer(text[i])
	}
	return m.add(len(text))
}

func (m mixer) value(value Value) mixer {
	switch value := value.(type) {
	case bool:
		if value {
			return m.add(1)
		}
	case float64:
		return (m ^ mixer(math.Float64bits(value))).add(2)
	case string:
		return m.text(value)
	case Handle:
		return m.add(int(value))
	case *Table:
		return m.add(value.Listed(), value.Count()-value.Listed())
	}
	return m
}
