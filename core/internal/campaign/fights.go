package campaign

import (
	"maps"
	"slices"

	"gloam/core/internal/condition"
)

// Condition is a passing state of a member or a creature.
type Condition struct {
	Def
	Lasts   Amount         `lua:"lasts" doc:"The turns that it lasts. Without this it lasts until it is cured."`
	Stacks  int            `lua:"stacks" range:"1 100" doc:"How many doses can count at once. Each one changes the figures, and sets off on_turn, again. Default 1."`
	Extends bool           `lua:"extends" doc:"A new dose adds its turns to those that are left, instead of renewing them."`
	Stats   map[string]int `lua:"stats" ref:"stat" doc:"Changes to stats."`
	Armour  int            `lua:"armour" doc:"A change to armour."`
	Damage  int            `lua:"damage" doc:"A change to the damage of its bearer's blows."`
	Speed   int            `lua:"speed" range:"-90 300" doc:"A change to speed, as a percentage: -50 acts every other turn, and 100 twice."`
	OnTurn  *Outcome       `lua:"on_turn" doc:"After each of its bearer's turns. hurt, wound, heal, inflict and cure fall on the bearer, who is c.target."`
	Cures   Names          `lua:"cures" ref:"condition" doc:"Conditions that it ends, and keeps off while it lasts."`

	Idle     bool `lua:"idle" doc:"Its bearer loses its turns in a fight, and the blow that it had ready."`
	Rooted   bool `lua:"rooted" doc:"Its bearer cannot take a step. One rooted member holds the whole party."`
	Exposed  bool `lua:"exposed" doc:"No weapon misses its bearer."`
	Turncoat bool `lua:"turncoat" doc:"Its bearer is on the other side."`
	Fragile  bool `lua:"fragile" doc:"It leaves a creature when a member's blow lands."`

	ResistedBy string `lua:"resisted_by" ref:"stat" doc:"The stat that stands against a skill that inflicts it. Default dexterity."`
	Adjective  string `lua:"adjective" doc:"What its bearer is, as in \"poisoned\". Without this, it is said to take hold of them."`
}

// Kind is what the rules keep of it.
func (c *Condition) Kind() *condition.Kind {
	if builtIn := condition.BuiltIn(c.ID); builtIn != nil && c.Standard {
		return builtIn
	}
	kind := &condition.Kind{ID: c.ID, Resisted: c.ResistedBy, MostDoses: c.Stacks, Extends: c.Extends, Changes: map[string]int{}}
	maps.Copy(kind.Changes, c.Stats)
	for what, change := range map[string]int{condition.Armour: c.Armour, condition.Damage: c.Damage, condition.Speed: c.Speed} {
		if change != 0 {
			kind.Changes[what] = change
		}
	}
	for effect, has := range map[condition.Effect]bool{
		condition.Idle: c.Idle, condition.Rooted: c.Rooted, condition.Exposed: c.Exposed, condition.Turncoat: c.Turncoat, condition.Fragile: c.Fragile,
	} {
		if has {
			kind.Effects |= effect
		}
	}
	return kind
}

// Strike is how far a blow reaches, and what it does besides damage. Weapons, things
// that are thrown, skills and creatures all have one.
type Strike struct {
	Range    int    `lua:"range" range:"1 64" doc:"How many steps it reaches. Default 1, or 5 for something thrown."`
	Radius   int    `lua:"radius" range:"0 16" doc:"It strikes everything within this many steps of where it lands, friend or foe."`
	Line     bool   `lua:"line" doc:"It strikes everything in a straight line, as far as its range."`
	Inflicts Names  `lua:"inflicts" ref:"condition" doc:"Conditions for whatever it hits."`
	Pushes   int    `lua:"pushes" range:"-16 16" doc:"The cells that it drives back whatever it hits. A negative number pulls."`
	Leaves   string `lua:"leaves" ref:"tile" doc:"Terrain that it lays on the open floor where it lands."`
	Pierces  bool   `lua:"pierces" doc:"Armour and resistance do not count against it."`
}

// Reach is its range as a weapon's or a creature's.
func (s *Strike) Reach() int { return max(s.Range, 1) }

// Covers reports whether it falls on cells, and not on one target.
func (s *Strike) Covers() bool { return s.Radius > 0 || s.Line }

// Affects reports whether it does anything without damage.
func (s *Strike) Affects() bool { return len(s.Inflicts) > 0 || s.Pushes != 0 || s.Leaves != "" }

// Attack is one of a creature's blows.
type Attack struct {
	Damage Amount `lua:"damage" doc:"The damage of its blows."`
	Strike
	Targets string `lua:"targets" enum:"front back weakest all" doc:"Whom it goes for. By default a blow from beside the party is for the front rank, and any other for anyone."`
}

// Harms reports whether it does anything to the party.
func (a *Attack) Harms() bool { return !a.Damage.Zero() || a.Affects() }

// Trick is something that a creature does in place of its usual blow.
type Trick struct {
	Pos  Pos
	Name string `lua:"1" doc:"What it does, as a verb: \"spits at\", or \"hatches\" for what is aimed at nobody."`
	Attack
	Every   int      `lua:"every" range:"1 1000000" doc:"The least turns from one use to the next."`
	Times   int      `lua:"times" range:"1 1000000" doc:"How often it can be done in all."`
	When    *Func    `lua:"when" doc:"Whether it would do it just now."`
	Warning Text     `lua:"warning" doc:"What is said as it gets ready, in a campaign with intents."`
	Hit     *Outcome `lua:"hit" doc:"When it lands on the member, unless they guard."`
	Miss    *Outcome `lua:"miss" doc:"When the party has got out of its way. hurt, wound, heal, inflict and cure fall on the creature."`
	Does    *Outcome `lua:"does" doc:"When it is done, hit or miss. Those effects fall on the creature here too."`
}

// Aimed reports whether the trick is aimed at the party.
func (t *Trick) Aimed() bool { return t.Harms() || t.Hit != nil }

// ThrowingRange is how far an item can be thrown.
func (i *Item) ThrowingRange() int {
	const usual = 5
	if i.Range == 0 || i.Type == "weapon" {
		return usual
	}
	return i.Range
}

// IsMissile reports whether the item is made to be thrown or aimed.
func (i *Item) IsMissile() bool { return i.Type != "weapon" && (!i.Damage.Zero() || i.Affects()) }

func (c *Campaign) addBuiltInConditions() {
	for _, builtIn := range []*Condition{
		{Def: Def{ID: condition.Stunned.ID}, Lasts: Fixed(2), Idle: true, Exposed: true},
		{Def: Def{ID: condition.Charmed.ID}, Lasts: Fixed(4), Turncoat: true, Fragile: true, ResistedBy: condition.Charmed.Resisted},
	} {
		if builtIn.Name, builtIn.Standard = builtIn.ID, true; !c.Conditions.Has(builtIn.ID) {
			c.Conditions.Add(builtIn)
		}
	}
}

// TakesOrders reports whether its fights are of the kind in which a member's orders are picked from a list.
func (c *Campaign) TakesOrders() bool {
	return c.Intents || c.Ranks || c.Has(OrdersTogether) && c.Party == FullParty ||
		slices.ContainsFunc(c.Conditions.All(), func(def *Condition) bool { return !def.Standard })
}
