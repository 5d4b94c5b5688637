package bot

import (
	"gloam/core/internal/dice"
	"gloam/core/view"
)

// Careful plays to win. It cannot loop: whatever it sets out to do is rationed
// (see memory.may), and rations are renewed only by what happens for the first time.
type Careful struct {
	seat Seat
	rng  dice.Stream
	// idler plays campaigns in which nobody walks, where a view gives nothing to reason from.
	idler *Random
	turn  *view.Turn
	memory
	sitting sitting
	// mapped is true once the board's terrain has been read for this turn.
	mapped bool
}

// NewCareful returns a careful player for one run.
func NewCareful(seat Seat, rng dice.Stream) *Careful {
	return &Careful{seat: seat, idler: NewRandom(seat, dice.Stream(rng.Uint64())), rng: rng, memory: newMemory()}
}

// Next answers a turn.
func (c *Careful) Next(turn *view.Turn) (view.Input, bool) {
	c.turn, c.mapped = turn, false
	c.observe(turn)
	line := ""
	switch {
	case turn.Pause == view.AtName:
		return view.Input{}, true
	case turn.Pause != "":
		line = c.answer()
	case turn.Pos == nil || len(turn.Party) == 0:
		return c.idler.Next(turn)
	default:
		c.sitting = sitting{}
		line = c.first(
			(*Careful).dodge, (*Careful).fight, (*Careful).useItems, (*Careful).recover, (*Careful).equip, (*Careful).lighten,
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
