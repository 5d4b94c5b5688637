// Package fight is blows and those who trade them: members and creatures as one kind of
// combatant, the one way in which a blow lands, conditions, and how creatures behave.
package fight

import (
	"gloam/core/internal/campaign"
	"gloam/core/internal/grid"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
)

// Party is what fighting does to members, besides wounds.
type Party interface {
	// Learn narrows what is known of a stat, once for each trial.
	Learn(m *state.Member, stat, trial string)
	Tire(m *state.Member, change int)
	Practise(m *state.Member, skill *campaign.Skill, uses int)
	Heal(m *state.Member, amount int)
	GainXP(amount int)
	// Test is a roll of bare stats.
	Test(m *state.Member, primary, secondary string, dc int, trial string) string
	// Fall is the death of a member who had some health, unless a hook saves them.
	Fall(m *state.Member, health int, cause string)
}

// Things is what fighting needs of items and of making creatures.
type Things interface {
	NewItems(id string, count int) []*state.Entity
	// Spill leaves what a creature carries where it stands.
	Spill(creature *state.Entity)
	// TakeOne takes one of a stack out of the party's hands.
	TakeOne(*state.Entity) *state.Entity
	Spawn(id string, near *grid.Point) *state.Entity
	// Gear is what a member's items add to a roll of two stats.
	Gear(m *state.Member, primary, secondary string) int
}

// Fights is the fighting in one run.
type Fights struct {
	Creatures *Creatures
	Ground    Ground
	Sights    Sights
	Pushes    Pushes

	w      *world.World
	party  Party
	things Things
	// unharmed is the most health from which this action has hurt each member.
	unharmed map[*state.Member]int
	// busy lists who has had their part in this round, and guards who takes each member's blows.
	busy   []*state.Member
	guards map[*state.Member]*state.Member
	// quarry is whom those without an order go for.
	quarry *state.Entity
	volley volley
	losses losses
	// befalling is true while a condition, a tile or a trick has its effect.
	befalling bool
}

// New returns the fighting in a world.
func New(w *world.World, party Party, things Things) *Fights {
	f := &Fights{w: w, party: party, things: things, unharmed: map[*state.Member]int{}, guards: map[*state.Member]*state.Member{}}
	f.Creatures, f.Ground = &Creatures{w: w, fights: f}, Ground{w, f}
	f.Sights, f.Pushes = Sights{w}, Pushes{w: w, fights: f}
	return f
}

// Begin forgets the action before.
func (f *Fights) Begin() {
	clear(f.unharmed)
	clear(f.guards)
	f.losses, f.Creatures.warnings = losses{}, nil
	f.busy, f.quarry, f.volley, f.Pushes.waiting, f.befalling = f.busy[:0], nil, volley{}, nil, false
}

// engage makes a creature an enemy in a fight.
func (f *Fights) engage(e *state.Entity) {
	if !e.Engaged {
		f.w.State().Tally.Fights++
	}
	e.Engaged = true
	rouse(e)
}

func rouse(e *state.Entity) { e.Hostile, e.Seen, e.Alert = true, true, alertTurns }
