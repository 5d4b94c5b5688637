package bot

import (
	"slices"
	"strings"

	"gloam/core/internal/grid"
	"gloam/core/view"
)

// blowWorth weighs a skill or a missile that is aimed at an enemy. It is 0 if the party would be caught in it.
func (k *council) blowWorth(blow view.Blow, target *enemy, sure bool) (worth int, done func()) {
	const lingering = 45
	at := nearestCell(position(k.turn), &target.Thing)
	if target.Distance > blow.Range || blow.Radius >= target.Distance {
		return 0, nil
	}
	var struck []*enemy
	for i := range k.enemies {
		if e := &k.enemies[i]; e == target || gap(at, &e.Thing) <= blow.Radius && blow.Radius > 0 {
			struck = append(struck, e)
		}
	}
	damage := 5 * (blow.High + blow.Low)
	for _, e := range struck {
		harm := damage
		if !blow.Stops && bringsNew(blow, e) {
			harm += lingering
		}
		worth += min(harm, max(e.left, 0)) * k.rate / 10
		switch pushed := blow.Pushes > 0 && e.Width*e.Height == 1; {
		case pushed && k.fallsIn(e, blow.Pushes):
			worth += e.left*k.rate/10 + k.live(e)
		case damage >= e.left, pushed && k.free(at.Step(grid.Toward(position(k.turn), at))):
			worth += k.live(e)
		case blow.Stops && !e.stopped && bringsNew(blow, e):
			if worth += k.live(e); !isBoss(e.Thing) && e.Distance <= 2 && e.left > 2*k.pace {
				worth += k.foes[e.Ref].hardest / 2
			}
		}
	}
	if !sure {
		worth = 3 * worth / 4
	}
	return worth, func() {
		for _, e := range struck {
			if e.left -= damage; blow.Stops || blow.Pushes > 0 && e.Width*e.Height == 1 || e.left <= 0 {
				k.stop(e)
			}
		}
	}
}

func anyOf[T comparable](list view.List[T], passes func(T) bool) bool {
	for element := range list.All() {
		if passes(element) {
			return true
		}
	}
	return false
}

// bringsNew reports whether a blow inflicts a condition that the enemy lacks.
func bringsNew(blow view.Blow, e *enemy) bool {
	return anyOf(blow.Inflicts, func(id string) bool {
		return !anyOf(e.Conditions, func(held view.Condition) bool { return held.ID == id })
	})
}

func isAfflicted(conditions view.List[view.Condition]) bool {
	return anyOf(conditions, func(held view.Condition) bool { return held.Harmful })
}

func (k *council) fallsIn(e *enemy, cells int) bool {
	at := corner(e.Thing)
	for direction := grid.Toward(position(k.turn), at); cells > 0 && !k.here.isRoom; cells-- {
		if at = at.Step(direction); !k.free(at) {
			return k.survey().at(at) == pit
		}
	}
	return false
}

// mending weighs some health for a member, who has this round's blows still to take.
func (k *council) mending(m view.Member, amount int) int {
	amount = min(amount, m.MaxHP-m.HP)
	healed := m
	healed.HP += amount
	return grief(m, k.coming[m.ID]) - grief(healed, k.coming[m.ID]) + amount*(100-healthOf(m))/10
}

func (k *council) skills(m view.Member) (options []order) {
	const skillHeals, price = 6, 8
	for _, skill := range m.Skills {
		cost := 25 * skill.Cost["health"]
		for _, spent := range skill.Cost {
			cost += price * spent
		}
		if !skill.Ready || skill.Cost["health"] > 0 && 2*(m.HP-k.coming[m.ID]) < m.MaxHP {
			continue
		}
		for i := range k.enemies {
			if e := &k.enemies[i]; skill.Blow.Range > 0 && !k.vain[skill.ID+" "+e.ID] {
				blow := skill.Blow
				if blow.High > 0 {
					blow.Low, blow.High = blow.Low+skill.Rank, blow.High+skill.Rank
				}
				worth, done := k.blowWorth(blow, e, blow.Radius > 0 || blow.Line)
				options = append(options, order{words: "use " + skill.ID + " on " + e.Ref, worth: worth - cost, done: done})
				if k.last == k.spell(m, "use "+skill.ID+" on "+e.Ref) && !k.turn.OK && e.Distance <= 1 {
					k.vain[skill.ID+" "+e.ID] = true
				}
			}
		}
		for _, other := range k.turn.Party {
			if worth := k.helps(other, skill.Purpose, skillHeals+skill.Rank, skill.Cures); worth > 0 {
				options = append(options, order{words: "use " + skill.ID + k.on(other), worth: worth - cost, done: func() { k.coming[other.ID] -= skillHeals }})
			}
		}
	}
	return options
}

func (c *Careful) on(m view.Member) string {
	if len(c.turn.Party) == 1 {
		return ""
	}
	return " on " + m.ID
}

func (k *council) helps(m view.Member, purpose view.Purpose, health int, cures view.List[string]) (worth int) {
	if purpose == view.ForHealing {
		worth = k.mending(m, health)
	}
	if needsCure(m, cures) {
		worth += 50
	}
	return worth
}

func needsCure(m view.Member, cures view.List[string]) bool {
	return anyOf(cures, func(id string) bool {
		return anyOf(m.ConditionDetails, func(held view.Condition) bool { return held.ID == id && held.Harmful && held.Turns != 1 })
	})
}

// items weighs what can be thrown or swallowed. It is gone afterwards, so it must be worth more than a skill.
func (k *council) items(view.Member) (options []order) {
	const price = 55
	for _, item := range k.turn.Inventory {
		if item.Slot != "" || slices.ContainsFunc(k.orders, func(line string) bool { return strings.Contains(line+" ", " "+item.Ref+" ") }) {
			continue
		}
		for i := range k.enemies {
			if e := &k.enemies[i]; item.Blow.Range > 0 && item.Purpose == view.ForAttack && (!e.Shielded || item.Blow.Radius > 0) {
				worth, done := k.blowWorth(item.Blow, e, true)
				options = append(options, order{words: "throw " + item.Ref + " at " + e.Ref, worth: worth - price, done: done})
			}
		}
		for _, other := range k.turn.Party {
			if worth := k.helps(other, item.Purpose, item.Power/10, item.Cures); worth > 0 {
				options = append(options, order{words: "use " + item.Ref + k.on(other), worth: worth - price, done: func() { k.coming[other.ID] -= item.Power / 10 }})
			}
		}
	}
	return options
}

// guards weighs taking each member's blows at half force, which also keeps off whatever they bring.
func (k *council) guards(m view.Member) (options []order) {
	for _, ward := range k.turn.Party {
		theirs, own, spared := k.coming[ward.ID], k.coming[m.ID], 0
		if theirs <= 0 {
			continue
		}
		words, before := "guard", grief(m, own)
		if ward.ID != m.ID {
			words, before, own = "guard "+ward.ID, before+grief(ward, theirs), own+theirs
		}
		for i := range k.enemies {
			if e := &k.enemies[i]; k.live(e) > 0 && e.Intent.DoesMore && e.Intent.Target == ward.ID {
				spared += 20
			}
		}
		// A guard only puts off the evil hour, unless the others are ending it meanwhile.
		worth := before - grief(m, (own+1)/2) + spared
		if k.focus == nil || k.dealt(k.focus) <= k.usualBlow(m) {
			worth = 0
		}
		options = append(options, order{words: words, worth: worth, done: func() {
			k.coming[ward.ID], k.coming[m.ID] = 0, 0
		}})
	}
	return options
}
