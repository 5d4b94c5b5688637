package fight

import (
	"slices"

	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// losses is the harm of one blast, or of one condition or tile in a turn, which is told in one sentence.
type losses struct {
	// told is how many events there were once that sentence was.
	told  int
	cause string
	each  []loss
}

type loss struct {
	of     combatant
	damage int
}

// tellLoss adds to the sentence before, if nothing has been told since. cause may be empty.
func (f *Fights) tellLoss(c combatant, damage int, cause string) {
	w, sum := f.w, &f.losses
	const mostNamed = 8
	full := len(sum.each) == mostNamed && sum.each[mostNamed-1].of != c
	if sum.told == 0 || full || sum.told != len(w.Result.Events) || sum.cause != cause || (sum.each[0].of.member == nil) != (c.member == nil) {
		tone := view.Good
		if c.member != nil {
			tone = view.Bad
		}
		w.TellBlow(tone, "takes_damage", c.noun(w), damage)
		*sum = losses{told: len(w.Result.Events), cause: cause}
	}
	if at := slices.IndexFunc(sum.each, func(l loss) bool { return l.of == c }); at >= 0 {
		sum.each[at].damage += damage
	} else {
		sum.each = append(sum.each, loss{c, damage})
	}
	first, message := sum.each[0], &w.Result.Events[sum.told-1].Message
	var others []tell.Message
	for _, other := range sum.each[1:] {
		others = append(others, tell.Of("also_takes", other.of.noun(w), other.damage))
	}
	switch {
	case others != nil:
		*message = tell.Of("several_take", first.of.noun(w), first.damage, others, tell.Named(cause))
	case cause != "":
		*message = tell.Of("suffers", first.of.noun(w), first.damage, tell.Named(cause))
	default:
		*message = tell.Of("takes_damage", first.of.noun(w), first.damage)
	}
}

// tellBlast is tellLoss for a blow on many, whose own sentence comes first. It names the source again
// once something else has been told between the two, and for a fellow that was in the way.
func (f *Fights) tellBlast(c combatant, damage int, by *state.Entity) {
	events, cause := f.w.Result.Events, ""
	switch last := len(events) - 1; {
	case c.member != nil && f.losses.told > 0 && f.losses.told == len(events) && f.losses.each[0].of.member != nil:
		cause = f.losses.cause
	case c.creature != nil || last < 0 || !events[last].Routine:
		cause = f.w.Noun(by).Name
	}
	f.tellLoss(c, damage, cause)
}
