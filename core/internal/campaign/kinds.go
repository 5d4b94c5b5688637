package campaign

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"sync"

	"gloam/core/internal/dice"
)

// Kind is one kind of declaration.
type Kind struct {
	Name, Doc string
	// Type is the struct that its fields go into.
	Type  reflect.Type
	Shelf Shelf
}

// kindsByField is Kinds without the shelves, and the field of Campaign that has each.
var kindsByField = sync.OnceValues(func() (kinds []Kind, fields []int) {
	for field := range reflect.TypeFor[Campaign]().Fields() {
		if name := field.Tag.Get("kind"); name != "" {
			kinds = append(kinds, Kind{Name: name, Doc: field.Tag.Get("doc"), Type: field.Type.Field(0).Type.Elem().Elem()})
			fields = append(fields, field.Index[0])
		}
	}
	return kinds, fields
})

// Kinds lists the kinds that have a registry, with this campaign's registries.
func (c *Campaign) Kinds() []Kind {
	kinds, fields := kindsByField()
	kinds = slices.Clone(kinds)
	for i, field := range fields {
		kinds[i].Shelf = reflect.ValueOf(c).Elem().Field(field).Addr().Interface().(Shelf)
	}
	return kinds
}

// SplitStep splits "event.step" into its ids. Either may be empty.
func SplitStep(target string) (event, step string) {
	event, step, _ = strings.Cut(target, ".")
	return event, step
}

// asBefore marks what a phase leaves out, where 0 has a meaning of its own.
const asBefore = math.MinInt32

// SetDefaults gives a fresh definition, or a part of one, the values that hold
// for the fields that a declaration leaves out.
func SetDefaults(fresh any) {
	switch def := fresh.(type) {
	case *Settings:
		def.API, def.Party, def.Sight, def.Rank = FirstAPI, FullParty, 8, "high"
		def.Fog, def.Map, def.View, def.Heading, def.Fame = true, true, true, true, true
		def.WipedOut, def.Retired = "wiped_out", "retired"
		def.Recruiting = Recruiting{Points: 10, Roster: 6}
	case *Board:
		def.Wall, def.Floor, def.Every = "wall", "floor", 60
	case *Generator:
		def.Width, def.Height = 41, 21
	case *Placement:
		def.At = "anywhere"
	case *Item:
		def.Type, def.Weight = "item", -1
	case *Creature:
		def.Type, def.HP, def.Sight = "creature", Fixed(5), 7
		def.Moves, def.Speed = "still", 100
		def.Charges, def.Pays = Fixed(100), Fixed(50)
	case *Trap:
		def.Stat, def.Notice, def.Disarm = "wisdom", 12, 12
	case *Walker:
		def.HP = 10
	case *Phase:
		def.Damage, def.Armour = Fixed(asBefore), asBefore
	case *Event:
		def.Weight = 10
	case *Check:
		def.DC = Fixed(12)
	case *Puzzle:
		def.Answer, def.Tries = "partial", 1
	case *Verb:
		def.Turns, def.Reach = 1, 1
	case *Race:
		def.Young, def.Old, def.Weight = 16, 66, 10
	case *Calling:
		def.Weight = 10
	case *Skill:
		def.Range = 1
	case *Stat:
		def.Roll, def.Chance = Amount{Roll: dice.Roll{Count: 3, Sides: 6}}, 100
	case *Sprite:
		def.Size = 60
	case *Test:
		def.Seed = "1"
	}
}
