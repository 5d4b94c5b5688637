// Package traps is finding, disarming and springing the placed events that are traps.
// What one does to the party is its event's own business.
package traps

import (
	"slices"
	"strconv"

	"gloam/core/internal/campaign"
	"gloam/core/internal/condition"
	"gloam/core/internal/dice"
	"gloam/core/internal/folk"
	"gloam/core/internal/grid"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// The steps within which a trap may be noticed, and within which a search finds it.
const noticeRange, searchRange = 2, 3

// Party is what traps ask of members.
type Party interface {
	Test(m *state.Member, primary, secondary string, dc int, trial string) string
	Learn(m *state.Member, stat, trial string)
}

// Story opens a trap's event.
type Story interface{ Meet(*state.Entity) }

// Fights is how an outcome falls on a creature.
type Fights interface {
	TouchCreature(*campaign.Outcome, *state.Entity)
}

// Traps is the traps of one run.
type Traps struct {
	w      *world.World
	party  Party
	story  Story
	fights Fights
}

// New returns the traps of a world.
func New(w *world.World, party Party, story Story, fights Fights) Traps {
	return Traps{w, party, story, fights}
}

// hidden lists the traps within some steps that are not found yet, on cells in sight.
func (t Traps) hidden(steps int) (traps []*state.Entity) {
	w, l := t.w, t.w.Level()
	if !w.Campaign().Goods.Traps || l == nil || l.IsRoom() || len(w.State().Party) == 0 {
		return nil
	}
	centre := w.State().Pos
	for row := centre.Row - steps; row <= centre.Row+steps; row++ {
		for col := centre.Col - steps; col <= centre.Col+steps; col++ {
			at := grid.Point{Row: row, Col: col}
			if trap := w.Cells.TrapAt(at); trap != nil && !trap.Visited && at.Distance(centre) <= steps && l.Visible(l.Index(at)) {
				traps = append(traps, trap)
			}
		}
	}
	return traps
}

// ablest is the member who is best at some stats, of those who have their wits about them if any do.
func (t Traps) ablest(stats ...string) *state.Member {
	ability := func(m *state.Member) (sum int) {
		if condition.OfMember(m).Has(condition.Overrules) {
			return -1
		}
		for _, stat := range stats {
			sum += folk.Stat(m, stat)
		}
		return sum
	}
	return slices.MaxFunc(t.w.State().Party, func(a, b *state.Member) int { return ability(a) - ability(b) })
}

// Notice finds the near traps that somebody is sharp enough for. Each trap has one roll, which
// follows from the seed, so that neither pacing about nor undoing brings another.
func (t Traps) Notice() {
	w := t.w
	for _, e := range t.hidden(noticeRange) {
		trap, rng := w.Trap(e), dice.Derive(dice.Seed(w.State().Start.Seed), "trap "+strconv.Itoa(e.ID))
		if m := t.ablest(trap.Stat); folk.TwoDice(&rng)+folk.Stat(m, trap.Stat)-folk.Ordinary+folk.Form(m) >= trap.Notice {
			t.find(e, m)
			t.party.Learn(m, trap.Stat, e.Def)
		}
	}
}

// Search finds every trap that is near.
func (t Traps) Search() {
	found := t.hidden(searchRange)
	for _, e := range found {
		t.find(e, t.ablest(t.w.Trap(e).Stat))
	}
	if found == nil {
		t.w.Tell(view.Ordinary, "no_trap_found", searchRange)
	}
}

func (t Traps) find(e *state.Entity, by *state.Member) {
	e.Seen, e.Visited = true, true
	t.w.Tell(view.Danger, "trap_found", t.w.Who(by), t.w.Noun(e))
	t.w.Interrupt()
}

// Disarm has the ablest member try a trap that is found, and within reach.
func (t Traps) Disarm(e *state.Entity) {
	w, trap := t.w, t.w.Trap(e)
	if trap == nil || !e.Visited {
		w.Decline("not_a_trap", w.Noun(e))
	} else if !w.Places.InReach(e) {
		w.Decline("out_of_reach", w.Noun(e))
	}
	m := t.ablest(folk.Dexterity, trap.Stat)
	w.Dirty = true
	switch t.party.Test(m, folk.Dexterity, trap.Stat, trap.Disarm, e.Def) {
	case folk.Success:
		w.Tell(view.Good, "trap_disarmed", w.Who(m), w.Noun(e))
		w.ApplyAbout(world.About(e).For(m), trap.Disarmed)
		w.Places.Remove(e)
	case folk.Partial:
		w.Tell(view.Ordinary, "trap_holds", w.Who(m), w.Noun(e))
	default:
		w.Tell(view.Bad, "trap_fumbled", w.Who(m), w.Noun(e))
		w.Exits = append(w.Exits, world.Exit{Step: e.Def, Focus: world.About(e).For(m)})
	}
}

// Spring sets off the traps that have been trodden on. Out of the party's sight, creatures know where to put their feet.
func (t Traps) Spring() {
	w := t.w
	for len(w.Footfalls) > 0 {
		trap, by := w.Footfalls[0].Trap, w.Footfalls[0].By
		switch w.Footfalls = w.Footfalls[1:]; {
		case !w.Places.Here(trap) || w.Over():
		case by == nil:
			t.story.Meet(trap)
		case w.Places.Here(by) && w.Sight.Sees(by) && !slices.Contains(w.Creature(by).Crosses, trap.Def):
			t.catch(trap, by)
		}
	}
}

// catch leaves out all of a trap's event but what can fall on a creature: the rest is written for the party.
func (t Traps) catch(trap, e *state.Entity) {
	w, event := t.w, t.w.Campaign().Events.Get(trap.Def)
	trap.Seen, trap.Visited, w.Result.Novel = true, true, true
	w.Tell(view.Ordinary, "trap_catches", w.Noun(e), w.Noun(trap))
	w.Within(world.About(trap).With("target", state.Handle(e.ID)).With("cause", event.Name), func() {
		t.fights.TouchCreature(&event.Outcome, e)
		t.fights.TouchCreature(&campaign.Outcome{Hurt: event.HurtAll}, e)
	})
	if !event.Stay {
		w.Places.Remove(trap)
	}
}
