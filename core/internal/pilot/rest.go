package pilot

import (
	"slices"

	"gloam/core/internal/state"
	"gloam/core/internal/tell"
)

// Rest passes turns until the party has recovered, or is disturbed.
func (p *Pilot) Rest() Report {
	// The slowest to mend gains a point in 40 turns.
	const longestRest, mostFutile = 300, 50
	g, best := p.g, recovery{}
	var why tell.Message
	for turns, futile := 1, 0; why.IsZero(); turns++ {
		result, done := p.step(state.Action{Do: state.Rest})
		if futile++; !done {
			return p.report
		} else if best.advances(g.State().Party) {
			futile = 0
		}
		switch enemy := g.Sight.Disturber(); {
		case !g.Party.NeedsRest():
			why = tell.Of("rested_fully", turns, g.Solo())
		case enemy != nil:
			why = tell.Of("rested_until_enemy", turns, g.Noun(enemy))
			p.end(Halted)
		case result.Novel || result.Danger || p.asked() || g.Over() || turns == longestRest:
			why = tell.Of("rested", turns)
			p.end(Interrupted)
		case futile == mostFutile:
			why = tell.Of("rested_in_vain", turns)
			p.end(Halted)
		}
	}
	p.report.Why, p.report.Events = why.ID, slices.Insert(p.report.Events, 0, tell.Event{Message: why})
	return p.report
}

// recovery holds the least that each member has lacked, in a rest, of all that rest restores.
type recovery map[want]int

type want struct {
	member int
	// of is a pool's index, or one of the constants below.
	of int
}

const wantOfHealth, wantOfEnergy = -1, -2

// advances reports whether anybody is better off in some way than at any time before.
func (r recovery) advances(party []*state.Member) (better bool) {
	note := func(w want, lacking int) {
		if least, known := r[w]; !known || lacking < least {
			r[w], better = lacking, true
		}
	}
	for _, m := range party {
		note(want{m.ID, wantOfHealth}, m.MaxHP-m.HP)
		note(want{m.ID, wantOfEnergy}, m.Fatigue)
		for i, pool := range m.Pools {
			note(want{m.ID, i}, pool.Max-pool.Now)
		}
	}
	return better
}
