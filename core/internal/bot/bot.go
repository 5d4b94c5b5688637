// Package bot holds simulated players. They see what a player sees and type what
// a player types, so they can play a campaign that they have never met.
//
//	player := bot.NewCareful(seat, dice.Derive(seed, "bot"))
//	for input, more := player.Next(&turn); more && turn.Ending == ""; input, more = player.Next(&turn) {
//		turn = session.Do(input)
//	}
package bot

import (
	"slices"

	"gloam/core/internal/dice"
	"gloam/core/view"
)

// Player decides what to type. The same dice and turns give the same inputs.
type Player interface {
	// Next answers a turn. It reports false once it has nothing left to try.
	Next(turn *view.Turn) (view.Input, bool)
}

// Seat is what a player can consult without spending a turn.
type Seat interface {
	// Look gives the latest turn's map and first-person scene.
	Look(view.Detail) view.Turn
	// Complete is tab completion.
	Complete(line string) []string
	// Verbs lists the first words and the keys of the campaign's own commands, as
	// its help shows them, as far as they work just now.
	Verbs() (words, keys []string)
	// Answer is a reply to the open puzzle. It stands for the player's own wits,
	// so it is not always right.
	Answer() string
	// Hunch is the id of what a member's tells suggest for a kind of secret, or "". It too is not always right.
	Hunch(member, kind string) string
}

func pick[T any](rng *dice.Stream, all []T) T { return all[rng.Intn(len(all))] }

// longer lists what a command could go on with, short of giving the run up.
func longer(seat Seat, line string) []string {
	return slices.DeleteFunc(seat.Complete(line+" "), func(next string) bool { return next == "give up" })
}

// guess is free text for a question that a bot cannot understand.
func guess(rng *dice.Stream, turn *view.Turn) string {
	words := []string{"yes", "no", "hello", "7", "nobody knows"}
	for _, m := range turn.Party {
		words = append(words, m.Name)
	}
	return "answer " + pick(rng, words)
}
