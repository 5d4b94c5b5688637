package lint

import (
	"reflect"

	"gloam/core/internal/campaign"
)

// walkAll checks every definition, and each table inside one.
func (c *checker) walkAll() {
	c.walk(reflect.ValueOf(c.Settings), c.Pos)
	for _, kind := range c.Kinds() {
		for _, def := range kind.Shelf.Definitions() {
			c.walk(reflect.ValueOf(def), c.Pos)
		}
		c.checkRenames(kind.Name)
	}
}

// walk follows what Lua can declare. at is the nearest place that is known.
func (c *checker) walk(value reflect.Value, at campaign.Pos) {
	switch value.Kind() {
	case reflect.Pointer:
		if value.IsNil() {
			return
		}
		switch part := value.Interface().(type) {
		case *campaign.Func:
			for ; part != nil; part = part.Earlier {
				c.hooks[part.Pos] = true
			}
			return
		case campaign.Definition:
			if at = part.Base().Pos; part.Base().Standard && !part.Base().Amended {
				return
			}
		case *campaign.Outcome:
			at = part.Pos
		case *campaign.Phase:
			at = part.Pos
		}
		c.checkPart(value.Interface(), at)
		c.walk(value.Elem(), at)
	case reflect.Struct:
		for i := range value.NumField() {
			if field := value.Field(i); field.CanInterface() && !field.IsZero() {
				c.walk(field, at)
			}
		}
	case reflect.Slice:
		for i := 0; i < value.Len() && mayHoldParts(value.Type().Elem()); i++ {
			c.walk(value.Index(i), at)
		}
	case reflect.Map:
		for entry := value.MapRange(); mayHoldParts(value.Type().Elem()) && entry.Next(); {
			c.walk(entry.Value(), at)
		}
	}
}

func mayHoldParts(t reflect.Type) bool {
	return t.Kind() == reflect.Pointer || t.Kind() == reflect.Struct
}

func (c *checker) checkPart(part any, at campaign.Pos) {
	world, goods := worldChecker{c}, goodsChecker{c}
	switch part := part.(type) {
	case *campaign.Settings:
		c.checkSettings()
		c.checkDaily()
		flow{c}.checkFame()
		goods.checkSettings()
		peopleChecker{c}.check()
	case *campaign.Walker:
		goods.checkWalker(part, c.near(at, "walker"))
	case *campaign.Board:
		c.checkBoard(part)
		world.checkDoors(part)
		goods.checkRoomTraps(part)
	case *campaign.Item:
		c.checkItem(part)
		world.checkPhysics(part)
		goods.checkDisguise(part)
	case *campaign.Creature:
		c.checkCreature(part)
		world.checkRoute(part)
		goods.checkTrader(part)
	case *campaign.Sprite:
		c.checkSprite(part)
	case *campaign.Event:
		c.checkScene(&part.Scene, at)
		goods.checkCounter(&part.Scene, at)
		flow{c}.checkFlow(part)
		if part.Trap != nil && len(part.Deck) > 0 {
			c.warn(at, "the trap %q is in a deck, and one that is drawn cannot be found first; put it in a board's spawn", part.ID)
		}
	case *campaign.Step:
		c.checkScene(&part.Scene, at)
		goods.checkCounter(&part.Scene, at)
	case *campaign.Choice:
		c.checkChoice(part, at)
	case *campaign.Fight:
		if part.Foes.Empty() {
			c.fail(at, "this fight names no creatures")
		}
	case *campaign.Pose:
		c.checkPose(part, at)
	case *campaign.Puzzle:
		c.checkPuzzle(part)
	case *campaign.Verb:
		c.checkVerb(part, at)
	case *campaign.Option:
		c.checkOption(part)
	case *campaign.Recruit:
		c.checkStats(part.Stats, at)
	case *campaign.Skill:
		c.checkSkill(part)
	case *campaign.Race:
		if part.Young > part.Old {
			c.warn(at, "the race %q is young at %d but old at %d", part.ID, part.Young, part.Old)
		}
	case *campaign.Quirk:
		if bounds := part.Constitution; bounds != nil && (len(bounds) != 2 || bounds[0] > bounds[1]) {
			c.fail(at, "a quirk's constitution must be { low, high }")
		}
	case *campaign.Trait:
		c.checkTrait(part)
	case *campaign.Award:
		if part.Reason == "" || part.Points == 0 {
			c.fail(at, `score needs points and a reason, by which it is given only once: score = { 2, "finding the key" }`)
		}
	case *campaign.Timer:
		if part.Turns.Zero() {
			c.fail(at, "the timer %q needs turns: how many until it goes off", part.ID)
		}
	}
}

// checkRenames finds a `was` that can never be followed.
func (c *checker) checkRenames(kind string) {
	for _, def := range c.shelves[kind].Defs() {
		for _, old := range def.Was {
			if c.shelves[kind].Has(old) {
				c.warn(def.Pos, "the %s %q was %q, which is still declared, so saves will keep to that", kind, def.ID, old)
			}
		}
	}
}
