// Package fight is blows and those who trade them: members and creatures as one kind of
// combatant, the one way in which a blow lands, conditions, and how creatures behave.
package fight

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/grid"
	"gloam/core/internal/level"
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
	Spawn(id string, near *grid.Point) *state.Entity
	// Gear is what a member's items add to a roll of two stats.
	Gear(m *state.Member, primary, secondary string) int
}

// Fights is the fighting in one run.
type Fights struct {
	Creatures *Creatures

	w      *world.World
	party  Party
	things Things
	// unharmed is the most health from which this action has hurt each member.
	unharmed map[*state.Member]int
}

// New returns the fighting in a world.
func New(w *world.World, party Party, things Things) *Fights {
	f := &Fights{w: w, party: party, things: things, unharmed: map[*state.Member]int{}}
	f.Creatures = &Creatures{w: w, fights: f}
	return f
}

// Begin forgets the action before.
func (f *Fights) Begin() { clear(f.unharmed) }

// Attack is one round against a creature beside the party.
func (f *Fights) Attack(e *state.Entity) {
	w := f.w
	w.Deed = state.Attack
	if w.Answers(e, string(state.Attack), world.About(e)) {
		return
	}
	if f.mustBeFightable(e); !w.Sight.Near(e, 1) {
		w.Decline("out_of_reach", w.Noun(e))
	}
	f.round(e, nil)
}

func (f *Fights) mustBeFightable(e *state.Entity) {
	if e.Creature == nil || !e.Hostile && f.w.Conduct(e).Damage.Zero() {
		f.w.Decline("not_fightable", f.w.Noun(e))
	}
}

// round has the party and an enemy act in order of dexterity and dice. busy has already used a skill.
func (f *Fights) round(e *state.Entity, busy *state.Member) {
	type turn struct {
		who        combatant
		initiative int
	}
	w, st, enemy := f.w, f.w.State(), creature(e)
	st.Facing = f.Toward(e)
	f.engage(e)
	order := append(make([]turn, 0, len(st.Party)+1), turn{who: enemy})
	for _, m := range st.Party {
		if m != busy {
			order = append(order, turn{who: member(m)})
		}
	}
	for i, next := range order {
		order[i].initiative = next.who.stat(folk.Dexterity) + next.who.form() + st.Dice.Range(1, 10)
	}
	slices.SortStableFunc(order, func(a, b turn) int { return b.initiative - a.initiative })
	var sum volley
	for _, next := range order {
		switch {
		case e.Removed || w.Over():
		case next.who == enemy:
			f.Creatures.takeTurn(e)
		case w.InParty(next.who.member) && w.Sight.Gap(e) <= 1:
			f.memberAttacks(next.who.member, e, &sum)
		}
	}
	f.tellVolley(&sum, e)
	w.Acted = e
}

// Toward is the way to an entity beside the party, or else the way that it faces.
func (f *Fights) Toward(e *state.Entity) grid.Direction {
	st, l := f.w.State(), f.w.Level()
	nearest := level.Nearest(st.Pos, e.Pos, l.Body(e))
	for _, direction := range grid.Directions {
		if !l.IsRoom() && st.Pos.Step(direction) == nearest {
			return direction
		}
	}
	return st.Facing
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
