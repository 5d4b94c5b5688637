// Package condition holds the passing states of members and creatures alike: which
// kinds there are, what each one does, and how long each has left. The rules ask
// for an effect, never for a kind, so a new kind is one more entry here, with its
// words in content/std/messages/conditions.txt.
package condition

// Effect is something that a condition does to whoever has it.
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

	// Overrules is the effects that decide its turn for it.
	Overrules = Idle | Turncoat
)

// Kind is a kind of condition.
type Kind struct {
	ID      string
	Effects Effect
	// Resisted is the stat that stands against a skill that inflicts it.
	Resisted string
	// BossChance is the percentage of times that it takes hold of a boss, and BossTurns for how long.
	BossChance, BossTurns int
}

// The kinds.
var (
	Charmed = declare(Kind{ID: "charmed", Effects: Turncoat | Fragile, Resisted: "willpower"})
	Stunned = declare(Kind{ID: "stunned", Effects: Idle | Exposed, Resisted: "dexterity", BossChance: 25, BossTurns: 1})
	// Boosted changes a stat, "armour" or "damage". Format 1 stores it without an id.
	Boosted = declare(Kind{})
)

var kinds = map[string]*Kind{}

func declare(kind Kind) *Kind {
	kinds[kind.ID] = &kind
	return &kind
}
