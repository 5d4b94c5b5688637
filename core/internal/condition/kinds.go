// Package condition holds the passing states of members and creatures alike: what each
// one does, and how long it has left. The rules ask for an effect, never for a kind.
// The state holds all that a declared one does, so reading it needs no campaign.
package condition

// Effect is something that a condition does to whoever has it. Saves hold these numbers.
type Effect uint8

// The effects.
const (
	// Idle loses its turns in a fight; a member also won't try checks or use skills.
	Idle Effect = 1 << iota
	// Exposed is hit by every weapon's blow.
	Exposed
	// Turncoat is on the other side: a creature strikes its fellows and is no threat; a
	// member may strike a friend, and won't try checks or use skills.
	Turncoat
	// Fragile leaves a creature when a member's blow lands on it.
	Fragile
	// Rooted takes no step.
	Rooted

	// Overrules is the effects that decide its turn for it.
	Overrules = Idle | Turncoat
)

// What a condition can change, besides stats.
const (
	Armour = "armour"
	Damage = "damage"
	Speed  = "speed"
)

// UntilCured is the turns of a condition that does not wear off.
const UntilCured = 1_000_000_000

// Kind is a kind of condition.
type Kind struct {
	ID      string
	Effects Effect
	// Changes is what each dose adds to stats, Armour, Damage and Speed.
	Changes map[string]int
	// MostDoses is how many can count at once. With Extends, a dose adds its turns to those left.
	MostDoses int
	Extends   bool
	// Resisted is the stat that stands against a skill that inflicts it.
	Resisted string
	// BossChance is the percentage of times that a built-in kind takes hold of a boss, and BossTurns for how long.
	BossChance, BossTurns int
}

// The built-in kinds.
var (
	Charmed = &Kind{ID: "charmed", Effects: Turncoat | Fragile, Resisted: "willpower"}
	Stunned = &Kind{ID: "stunned", Effects: Idle | Exposed, Resisted: "dexterity", BossChance: 25, BossTurns: 1}
)

// BuiltIn returns the built-in kind with an id, or nil.
func BuiltIn(id string) *Kind {
	switch id {
	case Charmed.ID:
		return Charmed
	case Stunned.ID:
		return Stunned
	}
	return nil
}
