package bot

import (
	"slices"

	"gloam/core/internal/grid"
	"gloam/core/view"
)

// The degrees of Thing.Danger.
const (
	slight = 1 + iota
	fair
	dangerous
	deadly
)

const (
	// sortie is how far the bot goes for an easy fight, and it runs further than that from a hard one.
	sortie = 6
	// berth is the room that a shunned creature is given.
	berth = 4
	// mostFutileRounds is how long a fight may go on without the enemy weakening.
	mostFutileRounds = 80
)

// foe is what is remembered of one enemy.
type foe struct {
	// lowest is the least health that it has shown, and rounds the commands spent on it since.
	lowest, rounds int
	// waited counts the turns spent waiting for it, and fled the steps run from it.
	waited, fled int
	// controlled is the turn of the latest attempt to stun or charm it.
	controlled int
	// beside counts the turns that began with it in reach, and cost the health lost in them.
	beside, cost int
	// stoodOff counts the rounds in which only a few could reach it.
	stoodOff int
	// hardest is the worth of the worst that it has been seen to intend.
	hardest int
	// sought is true once it must be fought, whatever the danger.
	sought bool
}

// toll is the tenths of a hit point that a turn beside the enemy has cost.
func (f *foe) toll() int { return 10 * f.cost / max(f.beside, 1) }

// enemies lists the hostile creatures in sight within some steps, nearest first. The list is not to be changed.
func enemies(turn *view.Turn, steps int) []view.Thing {
	return those(turn.Things, func(thing *view.Thing) bool { return thing.Hostile && thing.Distance <= steps })
}

// those picks some things out, and copies them only if others come between.
func those(things []view.Thing, wanted func(*view.Thing) bool) (picked []view.Thing) {
	first := 0
	for i := range things {
		switch {
		case !wanted(&things[i]):
		case picked == nil:
			first, picked = i, things[i:i+1:i+1]
		case first+len(picked) == i:
			picked = things[first : i+1 : i+1]
		default:
			picked = append(picked, things[i])
		}
	}
	return picked
}

func isBoss(thing view.Thing) bool { return thing.Type == "boss" }

// watch keeps track of the enemies in sight, and of which to keep away from.
func (m *memory) watch(turn *view.Turn) {
	if turn.Pos == nil {
		return
	}
	m.countBlows(turn)
	m.here.shunned = slices.DeleteFunc(m.here.shunned, func(old view.Thing) bool {
		inSight := slices.ContainsFunc(turn.Things, func(thing view.Thing) bool { return thing.Ref == old.Ref })
		if gone := !inSight && gap(position(turn), &old) <= 1; inSight || gone {
			m.here.explored = m.here.explored && !gone
			return true
		}
		return false
	})
	if boss := m.here.boss; boss != nil && gap(position(turn), boss) <= 1 {
		m.here.boss = nil
	}
	for _, enemy := range enemies(turn, largestSide) {
		if isBoss(enemy) {
			m.here.boss = new(enemy)
		}
		known := m.foes[enemy.Ref]
		if known == nil {
			known = &foe{lowest: enemy.Health, controlled: -largestSide}
			m.foes[enemy.Ref] = known
		}
		if enemy.Health < known.lowest {
			known.lowest, known.rounds = enemy.Health, 0
		}
		if !known.sought && tooDangerous(turn, enemy) {
			m.here.shunned = append(m.here.shunned, enemy)
		}
	}
}

func (m *memory) countBlows(turn *view.Turn) {
	total := 0
	for _, member := range turn.Party {
		total += member.HP
	}
	if known := m.foes[m.melee.enemy]; known != nil && turn.Turn > m.melee.turn {
		known.beside, known.cost = known.beside+turn.Turn-m.melee.turn, known.cost+max(m.melee.health-total, 0)
	}
	m.melee = melee{turn: turn.Turn, health: total}
	if beside := enemies(turn, 1); len(beside) > 0 {
		m.melee.enemy = beside[0].Ref
	}
}

// melee is how things stood at the latest command.
type melee struct {
	enemy        string
	turn, health int
}

func tooDangerous(turn *view.Turn, enemy view.Thing) bool {
	if isBoss(enemy) {
		return enemy.Danger == deadly && !slices.ContainsFunc(turn.Inventory, isQuestWeapon)
	}
	return enemy.Danger == deadly || enemy.Danger == dangerous && enemy.Distance > 1 && enemy.Health > 50
}

func (c *Careful) shuns(enemy view.Thing) bool {
	return slices.ContainsFunc(c.here.shunned, func(thing view.Thing) bool { return thing.Ref == enemy.Ref })
}

// clearance is the steps from a cell to the nearest of some creatures.
func clearance(at grid.Point, creatures []view.Thing) int {
	least := largestSide
	for i := range creatures {
		least = min(least, gap(at, &creatures[i]))
	}
	return least
}

// dodge steps out of a signalled attack, staying in reach of the enemy if it can.
func (c *Careful) dodge() string {
	at := position(c.turn)
	if !c.threatened(at) && c.turn.Hazard == "" || c.here.isRoom || c.Plain && c.turn.Menaced {
		return ""
	}
	c.survey()
	near := enemies(c.turn, largestSide)
	best, bestScore := "", 0
	for _, direction := range grid.Directions {
		to := at.Step(direction)
		if !c.free(to) && (c.here.at(to) != harmful || c.threatened(to)) || c.try(direction.String()) == "" {
			continue
		}
		score := -2 * clearance(to, near)
		if len(c.here.shunned) > 0 {
			score = -score
		}
		if c.here.at(to) == doubtful {
			score -= 3
		} else if c.here.at(to) == harmful {
			score -= 10
		}
		if best == "" || score > bestScore {
			best, bestScore = direction.String(), score
		}
	}
	return c.tryFor("dodge", 500, 5000, best)
}

// fight deals with the enemies that are upon the party, or soon will be.
func (c *Careful) fight() string {
	near := those(enemies(c.turn, sortie), func(enemy *view.Thing) bool {
		known := c.foes[enemy.Ref]
		heldOff := enemy.Distance > berth || enemy.Distance > 1 && c.shuns(*enemy) && known.fled == 0
		return known.rounds < mostFutileRounds && (enemy.Intent.WindsUp() || !heldOff)
	})
	if len(near) == 0 {
		return ""
	}
	target := slices.MinFunc(near, func(a, b view.Thing) int { return urgency(b) - urgency(a) })
	if c.Plain && target.Distance <= 1 {
		return c.engage(target, near)
	}
	if line := c.rotate(); line != "" {
		return line
	}
	if line := c.wieldQuestWeapon(false); line != "" {
		return line
	}
	if line := c.flee(target, near); line != "" {
		return line
	}
	if !c.Plain && !hasTactics(c.turn) {
		if line := c.firstAid(target); line != "" {
			return line
		}
	}
	if target.Distance > 1 && !target.Intent.WindsUp() && (c.shuns(target) || c.sluggish[target.ID] && !c.worthHunting(target)) {
		return ""
	}
	return c.engage(target, near)
}

// urgency puts first what is in reach, and of that, what will fall soonest.
func urgency(enemy view.Thing) int {
	return -200*max(enemy.Distance, 1) - enemy.Health - 15*enemy.Danger
}

// engage uses a skill, lets the enemy come, or strikes.
func (c *Careful) engage(target view.Thing, near []view.Thing) string {
	known := c.foes[target.Ref]
	known.rounds++
	line := ""
	switch {
	case c.Plain && target.Distance <= 1:
		line = c.try("attack " + target.Ref)
	case c.Plain:
	case hasTactics(c.turn):
		line = newCouncil(c).line()
	default:
		line = c.combatSkill(target, len(near))
	}
	if line != "" {
		return line
	}
	if target.Distance <= 1 {
		known.waited = 0
		return c.strike(target, len(near))
	}
	// Whoever steps into reach takes the first blow.
	if target.Distance == 2 && !c.sluggish[target.ID] && !target.Intent.WindsUp() {
		if known.waited++; known.waited <= 2 && c.try("wait") != "" {
			return "wait"
		}
		c.sluggish[target.ID] = true
	}
	if line := c.step(c.route(anywhere, func(at grid.Point) bool { return gap(at, &target) == 1 && c.free(at) })); line != "" {
		return line
	}
	if len(c.turn.Threats) > 0 {
		return c.try("wait")
	}
	return ""
}

// strike fights on while that is safe, and otherwise a round at a time.
func (c *Careful) strike(target view.Thing, crowd int) string {
	if !c.here.isRoom && (target.Danger > slight || crowd > 1) {
		for _, direction := range grid.Directions {
			if gap(position(c.turn).Step(direction), &target) == 0 && c.try(direction.String()) != "" {
				return direction.String()
			}
		}
	}
	return c.try("attack " + target.Ref)
}

// flee runs from a fight that is being lost: through a gate, or well away.
func (c *Careful) flee(target view.Thing, near []view.Thing) string {
	const longestChase, longestFlight = 10, 60
	known, peril := c.foes[target.Ref], 0
	for _, enemy := range near {
		if enemy.Distance <= 2 {
			peril += enemy.Danger * enemy.Danger
		}
	}
	losing := c.shuns(target) || !known.sought && !isBoss(target) && target.Health > 30 && peril > deadly*deadly
	if !losing || known.fled >= longestFlight {
		return ""
	}
	unharried := func(at grid.Point) bool { return clearance(at, near) > 1 }
	var path []grid.Direction
	// Without a map, looking for a way is also how the board comes to be known.
	if !c.turn.Show.Map || slices.ContainsFunc(c.turn.Places, func(place view.Thing) bool { return place.Kind == view.KindGate }) {
		path = c.route(unharried, c.isEscape)
	}
	if (path == nil || len(path) > longestFlight-known.fled) && !c.dogged[target.ID] {
		path = c.route(unharried, func(at grid.Point) bool { return c.free(at) && clearance(at, near) > sortie+1 })
		c.dogged[target.ID] = known.fled >= longestChase && target.Distance <= 1
	}
	line := c.step(path)
	if line != "" {
		known.fled++
	} else if target.Distance <= 1 {
		known.fled = longestFlight
	}
	return line
}

func (c *Careful) isEscape(at grid.Point) bool {
	return c.here.at(at) == gateway && slices.ContainsFunc(c.turn.Places, func(place view.Thing) bool {
		return place.Kind == view.KindGate && gap(at, &place) == 0 && c.passable(c.here, place)
	})
}

func (c *Careful) worthHunting(enemy view.Thing) bool {
	return c.foes[enemy.Ref].sought || !c.shuns(enemy) && (isBoss(enemy) || enemy.Danger <= fair && health(c.turn.Party) >= 60)
}

// hunt goes for an enemy in sight that is worth the experience, or must be beaten.
func (c *Careful) hunt() string {
	for _, enemy := range enemies(c.turn, largestSide) {
		known := c.foes[enemy.Ref]
		if known.rounds < mostFutileRounds && c.worthHunting(enemy) && (known.sought || isBoss(enemy) || enemy.Distance <= sortie && known.rounds < 12) {
			if line := c.engage(enemy, nil); line != "" {
				return line
			}
		}
	}
	return ""
}
