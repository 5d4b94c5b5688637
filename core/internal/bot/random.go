package bot

import (
	"slices"
	"strconv"

	"gloam/core/internal/dice"
	"gloam/core/internal/grid"
	"gloam/core/view"
)

// Random tries anything that belongs to play. It never saves, undoes or gives up.
type Random struct {
	seat Seat
	rng  dice.Stream
	// verb is the latest verb or key of the campaign's, turn when it was tried, and
	// restarts holds those that began the game again.
	verb     string
	turn     int
	restarts map[string]bool
}

// NewRandom returns a random player for one run.
func NewRandom(seat Seat, rng dice.Stream) *Random {
	return &Random{seat: seat, rng: rng, restarts: map[string]bool{}}
}

// Next answers a turn, and always has something to try.
func (r *Random) Next(turn *view.Turn) (view.Input, bool) {
	if turn.Turn < r.turn {
		r.restarts[r.verb] = true
	}
	r.turn = turn.Turn
	switch {
	case turn.TickAfter > 0 && r.rng.Chance(20):
		return view.Input{Line: "tick " + strconv.FormatInt(turn.TickAfter, 10)}, true
	case turn.Pause != "" && r.rng.Chance(97):
		return view.Input{Line: r.answer(turn)}, true
	case turn.Pause != "" && r.rng.Chance(50):
		return view.Input{Line: "cancel"}, true
	case turn.Pause != "" || turn.Pos == nil || r.rng.Chance(12):
		if input := r.ownVerb(); input != (view.Input{}) {
			return input, true
		}
	}
	return view.Input{Line: r.act(turn)}, true
}

// ownVerb is one of the campaign's keys or commands, or the zero input.
func (r *Random) ownVerb() view.Input {
	words, keys := r.seat.Verbs()
	restarts := func(verb string) bool { return r.restarts[verb] }
	switch words, keys = slices.DeleteFunc(words, restarts), slices.DeleteFunc(keys, restarts); {
	case len(keys) > 0 && (len(words) == 0 || r.rng.Chance(60)):
		r.verb = pick(&r.rng, keys)
		return view.Input{Key: r.verb}
	case len(words) > 0:
		r.verb = pick(&r.rng, words)
		return view.Input{Line: r.finish(r.verb)}
	}
	return view.Input{}
}

func (r *Random) answer(turn *view.Turn) string {
	open := slices.DeleteFunc(slices.Clone(turn.Choices), func(c view.Choice) bool { return c.Disabled != "" })
	switch {
	case turn.Pause == view.AtPuzzle:
		return "answer " + r.seat.Answer()
	case len(open) > 0:
		return pick(&r.rng, open).Key
	}
	return guess(&r.rng, turn)
}

func (r *Random) act(turn *view.Turn) string {
	known := slices.Concat(turn.Things, turn.Places)
	switch roll := r.rng.Intn(100); {
	case roll < 20:
		return pick(&r.rng, grid.Directions[:]).String() + " " + strconv.Itoa(r.rng.Range(1, 5))
	case roll < 40 && turn.Room && len(known) > 0:
		return phrased(pick(&r.rng, usualVerbs)) + pick(&r.rng, known).Ref
	case roll < 45:
		return pick(&r.rng, []string{"explore", "explore", "explore", "attack", "attack", "forward", "turn left"})
	case roll < 65 && len(known) > 0:
		return wayTo(pick(&r.rng, known))
	case roll < 75:
		return pick(&r.rng, []string{"wait", "rest", "here", "back", "look", "hint", "inventory", "party", "map", "take all"})
	}
	return r.finish(pick(&r.rng, []string{
		"attack", "take", "drop", "equip", "unequip", "use", "use", "talk", "open", "close", "put", "lead", "examine", "give", "show",
	}))
}

// finish grows a verb into a command, by completion.
func (r *Random) finish(line string) string {
	for words := 0; words < longestCommand && (words == 0 || r.rng.Chance(75)); words++ {
		options := longer(r.seat, line)
		if len(options) == 0 {
			break
		}
		line = pick(&r.rng, options)
	}
	return line
}

// longestCommand is the most words and names that a bot adds to a verb.
const longestCommand = 4

// wayTo is the command that leads to a thing, or through a way out of a room.
func wayTo(thing view.Thing) string {
	if isLink(thing) {
		return "go " + thing.Type
	}
	return "go to " + thing.Ref
}

func isLink(thing view.Thing) bool { return thing.Kind == view.KindGate && thing.Type != "" }
