package present

import (
	"gloam/core/internal/rules/fight"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
)

// The degrees of danger.
const (
	harmless = iota
	slight
	fair
	dangerous
	deadly
)

// dangers are their ids.
var dangers = [...]string{"none", "slight", "fair", "high", "deadly"}

// danger weighs a creature's blows and tricks against the party's health and weapons, and reads none of their hidden
// stats. Without intents, which would soon show it, a blow that has not been felt is judged by the creature's looks.
func (p Presenter) danger(e *state.Entity) int {
	g, st := p.g, p.g.State()
	def := p.c.Creatures.Of(e)
	if !e.Hostile || len(st.Party) == 0 {
		return harmless
	}
	// In tenths: what the creature and the party each do in a round.
	blow, blows, health := 15+min(e.MaxHP, 60), 0, 0
	if st.Fought[e.Def] > 0 || p.c.Intents || g.Reveals("others") {
		blow = world.Mean(def.Damage)
	}
	for _, m := range st.Party {
		weapon := fight.Weapon(g.World, m)
		blows, health = blows+world.Mean(weapon.Damage)*(100-fight.Resistance(def, weapon.ID))/100, health+m.HP
	}
	beyond, hardest := p.trickery(e, blow, 10*e.HP/max(blows, 1))
	// Blows are not shared out evenly, so one that takes much of a member's health is never slight.
	share := 10 * len(st.Party) * hardest / health
	switch loss := 100 * (e.HP*blow/max(blows, 1) + blow/20 + beyond/10) / health; {
	case loss >= 60:
		return deadly
	case loss >= 30 || share >= 50:
		return dangerous
	case loss >= 12 || share >= 33 && (p.c.Intents || hardest > blow):
		return fair
	}
	return slight
}

// trickery is, in tenths, what the tricks that a creature has left add to its usual blows in some rounds, and the hardest of them all.
func (p Presenter) trickery(e *state.Entity, blow, rounds int) (beyond, hardest int) {
	hardest = blow
	for _, trick := range p.g.Conduct(e).Tricks {
		uses := 1 + rounds/max(trick.Every, 1)
		if trick.Times > 0 {
			uses = min(uses, trick.Times-e.Spent[trick.Name].Times)
		}
		force := world.Mean(trick.Damage)
		if p.c.Intents && trick.Covers() {
			// A step escapes it, at the price of a round.
			force = 2 * force / 3
		}
		if uses > 0 && force > blow {
			beyond, hardest = beyond+uses*(force-blow), max(hardest, force)
		}
	}
	return beyond, hardest
}

// hidesTrick reports whether a creature has a trick that the party has not seen.
func (p Presenter) hidesTrick(e *state.Entity) bool {
	for _, trick := range p.g.Conduct(e).Tricks {
		if !p.knowsTrick(e, trick.Name) {
			return true
		}
	}
	return false
}

func (p Presenter) knowsTrick(e *state.Entity, name string) bool {
	return p.g.State().Tricks[state.TrickKey(e.Def, name)] || e.Signal != nil && e.Signal.Trick == name || p.g.Reveals("others")
}
