package story

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/world"
)

// Draw picks an event from some decks, or nil. One that has been seen is less
// likely to come again.
func (s *Story) Draw(decks ...string) *campaign.Event {
	w := s.w
	var events []string
	var weights []int
	for _, card := range w.Campaign().Cards {
		if !slices.ContainsFunc(card.Decks, func(deck string) bool { return slices.Contains(decks, deck) }) {
			continue
		}
		if opened := w.State().Opened[card.Event]; (opened == 0 || !card.Once) && w.Hooks.Holds(card.When) {
			events, weights = append(events, card.Event), append(weights, max(10*s.weightOf(card)/(1+9*opened), 1))
		}
	}
	if len(events) == 0 {
		return nil
	}
	return w.Campaign().Events.Get(events[w.State().Dice.Weighted(weights)])
}

func (s *Story) weightOf(card campaign.Card) int {
	hooks, weigh := s.w.Hooks, s.w.Campaign().Weigh
	if weigh == nil {
		return card.Weight
	}
	fields := []world.Field{{Name: "event", Value: card.Event}, {Name: "weight", Value: float64(card.Weight)}}
	return hooks.Number(weigh, hooks.AskAbout(world.Focus{Fields: fields}, weigh))
}

// CountStep counts a step toward the board's next random event.
func (s *Story) CountStep() {
	w, l := s.w, s.w.Level()
	if len(l.Def.Deck) == 0 || len(w.Exits) > 0 {
		return
	}
	l.Quiet++
	if half := l.Def.Every / 2; l.Quiet < half || w.State().Dice.Intn(half) != 0 || w.Sight.Menace(world.CalmDistance) != nil {
		return
	}
	l.Quiet = 0
	if event := s.Draw(l.Def.Deck...); event != nil {
		w.Exits = append(w.Exits, world.Exit{Step: event.ID})
	}
}
