package bot

import (
	"slices"
	"strings"

	"gloam/core/view"
)

// council works out one round's orders. Everything is weighed in tenths of a member's hit point.
type council struct {
	*Careful
	enemies []enemy
	// focus is whom those without an order go for, or nil.
	focus *enemy
	// coming is the damage that each member stands to take, by ID.
	coming map[string]int
	// rate is what a point of damage to the enemy is worth, and pace the tenths that the party deals in a round.
	rate, pace int
	orders     []string
	busy       map[string]bool
}

// enemy is a creature in the fight, and what the orders so far will do to it.
type enemy struct {
	view.Thing
	// left is its health in tenths, and threat the worth of what it is about to do.
	left, threat int
	stopped      bool
}

// order is something that a member could do. done updates the council if it is chosen.
type order struct {
	member view.Member
	words  string
	worth  int
	done   func()
}

// hasTactics reports whether a fight here is more than trading blows.
func hasTactics(turn *view.Turn) bool {
	special := func(blow view.Blow, isSkill bool) bool {
		return blow.Radius > 0 || blow.Line || blow.Pushes != 0 || blow.Inflicts.Len() > 0 && !blow.Stops || !isSkill && blow.Range > 1
	}
	return slices.ContainsFunc(turn.Things, func(thing view.Thing) bool { return thing.Intent.Do != "" }) ||
		slices.ContainsFunc(turn.Inventory, func(item view.Item) bool { return special(item.Blow, false) }) ||
		slices.ContainsFunc(turn.Party, func(m view.Member) bool {
			return slices.ContainsFunc(m.Skills, func(skill view.Skill) bool { return special(skill.Blow, true) })
		})
}

func newCouncil(c *Careful) *council {
	k := &council{Careful: c, coming: map[string]int{}, busy: map[string]bool{}}
	pressure := 0
	for _, thing := range enemies(c.turn, sortie) {
		e := enemy{Thing: thing, left: 10 * thing.HP}
		if thing.Intent.Do == "" {
			// Without intents, how it looks must stand for both.
			if e.left = thing.Health * (1 + thing.Danger) / 2; thing.Distance <= 1 {
				e.threat = 15 * thing.Danger
			}
		} else if e.threat = k.expect(thing.Intent); thing.Intent.WindsUp() {
			c.foes[thing.Ref].hardest = max(c.foes[thing.Ref].hardest, min(e.threat, 10*thing.Intent.High+30))
		}
		k.enemies, pressure = append(k.enemies, e), pressure+max(c.foes[thing.Ref].hardest, 12*thing.Danger)
	}
	for _, m := range c.turn.Party {
		k.pace += k.usualBlow(m)
	}
	k.rate = min(max(10*pressure/max(k.pace, 10), 3), 20)
	for i := range k.enemies {
		if e := &k.enemies[i]; k.inReach(e) && (k.focus == nil || k.priority(e) > k.priority(k.focus)) {
			k.focus = e
		}
	}
	return k
}

// expect notes whom an intent will hurt, and returns what stopping it is worth.
func (k *council) expect(intent view.Intent) (worth int) {
	const besides = 30
	if !intent.WindsUp() || intent.Do == view.Blast && !intent.Underfoot {
		return 0
	}
	for _, m := range k.turn.Party {
		if intent.All || intent.Target == m.ID {
			worth += grief(m, k.coming[m.ID]+intent.High) - grief(m, k.coming[m.ID])
			k.coming[m.ID] += intent.High
		}
	}
	if intent.Do == view.Trick {
		return 2 * besides
	} else if intent.DoesMore {
		worth += besides
	}
	return worth
}

// grief is what it costs for a member to lose some health: more as it runs out, and most if it does.
func grief(m view.Member, loss int) int {
	const death = 400
	if loss >= m.HP {
		return 10*m.HP + death
	}
	return 10*loss + 10*max(min(loss, m.MaxHP/2-(m.HP-loss)), 0)
}

func (k *council) weapon(m view.Member) view.Blow {
	blow := k.held(m, "weapon").Blow
	if blow.Range == 0 || blow.Ammo != "" && !slices.ContainsFunc(k.turn.Inventory, func(item view.Item) bool { return item.ID == blow.Ammo }) {
		return view.Blow{Low: 1, High: 2, Range: 1}
	}
	return blow
}

// usualBlow is the tenths that a member's weapon does in a round, misses counted.
func (k *council) usualBlow(m view.Member) int {
	weapon := k.weapon(m)
	switch force := 7 * (weapon.Low + weapon.High) / 2; {
	case m.Unwilling:
		return 0
	case m.Position == "back" && weapon.Range == 1:
		return force / 2
	default:
		return force
	}
}

func (k *council) reaches(m view.Member, e *enemy) bool {
	return e.Distance <= 1 || e.Distance <= k.weapon(m).Range && !e.Shielded
}

func (k *council) inReach(e *enemy) bool {
	return slices.ContainsFunc(k.turn.Party, func(m view.Member) bool { return k.reaches(m, e) })
}

// dealt is the tenths that those without an order will do to an enemy.
func (k *council) dealt(e *enemy) (sum int) {
	for _, m := range k.turn.Party {
		if !k.busy[m.ID] && k.reaches(m, e) {
			sum += k.usualBlow(m)
		}
	}
	return sum
}

// priority puts first the enemy whose end buys most for the rounds that it takes.
func (k *council) priority(e *enemy) int {
	menace := max(k.foes[e.Ref].hardest, 12*e.Danger) + e.threat/2
	if isAfflicted(e.Conditions) {
		menace += menace / 4
	}
	return 100 * menace * k.dealt(e) / max(e.left, k.pace, 1)
}

// live is the worth of stopping an enemy, allowing for its falling anyway.
func (k *council) live(e *enemy) int {
	switch {
	case e.stopped || e.left <= 0:
		return 0
	case e == k.focus && 3*e.left <= 2*k.dealt(e):
		return e.threat / 4
	}
	return e.threat
}

func (k *council) stop(e *enemy) {
	if intent := e.Intent; intent.WindsUp() && !e.stopped {
		for _, m := range k.turn.Party {
			if intent.All && (intent.Do != view.Blast || intent.Underfoot) || intent.Target == m.ID {
				k.coming[m.ID] -= intent.High
			}
		}
	}
	e.stopped = true
}

// line is the round's command, or "" if nobody can do anything from here.
func (k *council) line() string {
	// A long weapon or two is no reason to stand off from what doesn't come.
	if e := k.focus; e != nil && e.Distance > 1 && 2*k.dealt(e) < k.pace {
		if k.foes[e.Ref].stoodOff++; k.foes[e.Ref].stoodOff > 3 || e.threat > 0 {
			k.focus = nil
		}
	}
	for range k.turn.Party {
		var best order
		for _, m := range k.turn.Party {
			if k.busy[m.ID] || m.Unwilling {
				continue
			}
			forgone := 0
			if k.focus != nil && k.reaches(m, k.focus) {
				if forgone = k.usualBlow(m) * k.rate / 10; isQuestWeapon(k.held(m, "weapon")) && isBoss(k.focus.Thing) {
					forgone *= 2
				}
			}
			for _, option := range slices.Concat(k.skills(m), k.items(m), k.guards(m)) {
				if option.worth -= forgone; option.worth > best.worth && k.may("order "+option.words, 12, 400) && k.try(k.spell(m, option.words)) != "" {
					best, best.member = option, m
				}
			}
		}
		if best.words == "" {
			break
		}
		best.done()
		k.spend("order " + best.words)
		k.busy[best.member.ID], k.orders = true, append(k.orders, k.spell(best.member, best.words))
	}
	return k.firstUntried()
}

func (k *council) spell(m view.Member, words string) string {
	if len(k.turn.Party) == 1 {
		return words
	}
	return m.ID + " " + words
}

// firstUntried falls back from a line that was refused to each order alone, which finds the one at fault.
func (k *council) firstUntried() string {
	all := k.orders
	if len(k.busy) < len(k.turn.Party) && len(k.turn.Useful) > 0 && k.may("useful", 6, 300) {
		k.spend("useful")
		all = append(slices.Clip(all), k.turn.Useful[0])
	}
	var last []string
	if k.focus != nil && len(k.turn.Party) > 1 {
		// With a member's name before it, this is one round and not a whole fight.
		if free := slices.IndexFunc(k.turn.Party, func(m view.Member) bool { return !k.busy[m.ID] && !m.Unwilling && k.reaches(m, k.focus) }); free >= 0 && len(all) == 0 {
			last = []string{k.spell(k.turn.Party[free], "attack "+k.focus.Ref)}
		} else if len(k.orders) > 0 {
			all = slices.Insert(slices.Clip(all), len(k.orders), "attack "+k.focus.Ref)
		}
	}
	for _, line := range slices.Concat([]string{strings.Join(all, ", ")}, k.orders, last) {
		if line != "" && k.try(line) != "" {
			return line
		}
	}
	if k.focus == nil {
		return ""
	}
	return k.strike(k.focus.Thing, len(k.enemies))
}
