package things

import (
	"gloam/core/internal/folk"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
)

// leastSwapGain is what two members must gain between them for an exchange to be worth its turns.
const leastSwapGain = 3

// Handout is an item, and whom it should go to.
type Handout struct {
	Item *state.Entity
	To   *state.Member
}

// Handouts lists the changes that would leave a ranked party best equipped, by what the player knows of it.
func (t *Things) Handouts() (handouts []Handout) {
	st := t.w.State()
	planned := map[string]bool{"": true}
	for _, e := range st.Inventory {
		slot := t.w.Item(e).Slot()
		if planned[slot] {
			continue
		}
		planned[slot] = true
		for i, item := range t.outfit(slot) {
			if m := st.Party[i]; item != nil && item.Holder != m.ID {
				handouts = append(handouts, Handout{item, m})
			}
		}
	}
	return handouts
}

// outfit is what each member should have in a slot. It starts from what they have, and makes the best exchange until none gains.
func (t *Things) outfit(slot string) []*state.Entity {
	w, party := t.w, t.w.State().Party
	// The spares come after what the members hold.
	items := make([]*state.Entity, len(party))
	for i, m := range party {
		items[i] = w.Places.Equipped(m, slot)
	}
	for _, e := range w.State().Inventory {
		if e.Holder == 0 && w.Item(e).Slot() == slot {
			items = append(items, e)
		}
	}
	settled := func(e *state.Entity) bool { return e != nil && e.Holder != 0 && w.Item(e).Quest }
	for {
		var most, one, other int
		for i, m := range party {
			for j, e := range items {
				if e == nil || j == i || settled(e) || settled(items[i]) {
					continue
				}
				gain := t.worth(e, m) - t.worth(items[i], m)
				if j < len(party) {
					// Who wears which charm is the player's own choice.
					if gain += t.worth(items[i], party[j]) - t.worth(e, party[j]); gain < leastSwapGain || slot == "charm" && e.Holder != 0 {
						continue
					}
				}
				if gain > most {
					most, one, other = gain, i, j
				}
			}
		}
		if most == 0 {
			return items[:len(party)]
		}
		items[one], items[other] = items[other], items[one]
	}
}

// worth is what an item, which may be nil, adds to a member, in tenths of a point of damage. What does no harm is better than nothing.
func (t *Things) worth(e *state.Entity, m *state.Member) int {
	if e == nil {
		return 0
	}
	def, behind := t.w.Kinds.Of(e), folk.IsBehind(m, t.w.State().Party)
	worth := 10 * def.Armour
	if !behind {
		// Most blows fall on the front.
		worth += worth / 2
	}
	for stat, bonus := range def.Bonus {
		// A bonus does most for whoever would be picked for that stat's checks.
		worth += 2*bonus + max(bonus, 0)*believedEdge(m, stat)/40
	}
	if def.Slot() == "weapon" {
		if def.Ammo != "" && t.w.Places.Count(def.Ammo) == 0 {
			return worth
		}
		const bareHands = 15
		return max(worth+blowWorth(m, world.Mean(def.Damage), def.Aim, behind && def.Reach() == 1)-blowWorth(m, bareHands, 0, behind), 1)
	}
	if worth == 0 {
		return 1
	}
	return worth
}

// blowWorth estimates a member's mean blow, in tenths.
func blowWorth(m *state.Member, damage, aim int, cramped bool) int {
	// This is near enough the percentage of hits on an ordinary defender.
	chance := min(max(72+7*(aim+m.Level/2)+7*believedEdge(m, folk.Dexterity)/20, 10), 100)
	if damage = max(damage+believedEdge(m, folk.Strength)/3, 0); cramped {
		damage /= 2
	}
	return damage * chance / 72
}

// believedEdge is how far above the ordinary the ledger puts a stat, in tenths.
func believedEdge(m *state.Member, stat string) int {
	belief := folk.Belief(m, stat)
	return 5*(belief.Low+belief.High) - 10*folk.Ordinary
}

// neediest is the member of a ranked party who gains most by an item.
func (t *Things) neediest(e *state.Entity) (best *state.Member) {
	most := 0
	for _, m := range t.w.State().Party {
		held := t.w.Places.Equipped(m, t.w.Item(e).Slot())
		gain := t.worth(e, m) - t.worth(held, m)
		if held != nil && t.w.Item(held).Quest {
			gain = -world.MaxAmount
		}
		if best == nil || gain > most {
			best, most = m, gain
		}
	}
	return best
}
