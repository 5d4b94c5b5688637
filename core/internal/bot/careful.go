package bot

import (
	"gloam/core/internal/dice"
	"gloam/core/internal/grid"
	"gloam/core/view"
)

// Careful plays to win. It cannot loop: whatever it sets out to do is rationed
// (see memory.may), and rations are renewed only by what happens for the first time.
type Careful struct {
	seat Seat
	rng  dice.Stream
	// idler plays where nobody walks, and the view gives nothing to reason from.
	idler *Random
	turn  *view.Turn
	memory
	sitting  sitting
	controls controls
	search   grid.Search
	// Plain makes it do nothing in a fight but attack, to measure what tactics are worth.
	Plain bool
	// Blind makes it ignore the ledger, to measure what knowledge is worth.
	Blind bool
	// pondered counts the tells that it has guessed from, by member.
	pondered map[string]int
	// vain holds each skill and kind of creature that it has been refused on.
	vain map[string]bool
	// bold is true in the few runs that take risks, so that those are reached too.
	bold bool
	// wary is true once a trap has been met.
	wary bool
	// desperate is true while there is no plain way on, and anything untried is worth trying.
	desperate bool
	// mapped is true once the board's terrain has been read for this turn.
	mapped bool
}

// NewCareful returns a careful player for one run.
func NewCareful(seat Seat, rng dice.Stream) *Careful {
	const boldPercent = 3
	c := &Careful{seat: seat, rng: rng, memory: newMemory(), vain: map[string]bool{}, pondered: map[string]int{}}
	c.idler, c.bold = NewRandom(seat, dice.Stream(c.rng.Uint64())), c.rng.Chance(boldPercent)
	return c
}

// Next answers a turn.
func (c *Careful) Next(turn *view.Turn) (view.Input, bool) {
	if c.Blind {
		turn = withoutLedger(*turn)
	}
	c.turn, c.mapped = turn, false
	c.observe(turn)
	line := ""
	switch {
	case turn.Pause == view.AtName:
		return view.Input{}, true
	case turn.Pause != "":
		line = c.answer()
	case turn.Pos == nil || len(turn.Party) == 0:
		if key := c.steer(); key != "" {
			return view.Input{Key: key}, true
		}
		return c.idler.Next(turn)
	default:
		c.sitting, c.desperate = sitting{}, false
		line = c.first(
			(*Careful).dodge, (*Careful).fight, ponder, tend, formUp, (*Careful).useItems, (*Careful).recover, experiment, mindTraps, (*Careful).equip, (*Careful).lighten,
			(*Careful).hunt, (*Careful).press, (*Careful).rummage,
		)
	}
	c.last = line
	return view.Input{Line: line}, line != ""
}

// tactic returns a command, or "" if it has nothing to offer.
type tactic func(*Careful) string

func (c *Careful) first(tactics ...tactic) string {
	for _, next := range tactics {
		if line := next(c); line != "" {
			return line
		}
	}
	return ""
}
