// Package folk is the arithmetic of characters: rolling them, what their stats
// govern, how they grow, and the ledger of what the player knows of them.
package folk

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/condition"
	"gloam/core/internal/state"
)

// The stats that the rules themselves use.
const (
	Strength     = "strength"
	Dexterity    = "dexterity"
	Constitution = "constitution"
	Vitality     = "vitality"
	Endurance    = "endurance"
	Knowledge    = "knowledge"
	Willpower    = "willpower"
	Spirit       = "spirit"
	Luck         = "luck"
)

// A stat runs from 0 to MaxStat, and Ordinary is neither good nor bad.
const (
	Ordinary   = 10
	MaxStat    = 20
	MaxFatigue = 100
	MaxRank    = 5
)

// Stat is a member's stat as it counts just now.
func Stat(m *state.Member, stat string) int {
	return m.Stats[stat] + condition.OfMember(m).Change(stat)
}

// Edge is how far a stat is from ordinary, in steps of some size.
func Edge(value, step int) int { return (value - Ordinary) / step }

// Capacity is the weight that a member can carry.
func Capacity(m *state.Member) int { return 10 + m.Stats[Strength] }

// Weariness is a member's penalty for fatigue, and the id of that degree.
func Weariness(m *state.Member) (int, string) {
	switch {
	case m.Fatigue >= 95:
		return 4, "exhausted"
	case m.Fatigue >= 70:
		return 2, "weary"
	case m.Fatigue >= 40:
		return 1, "tired"
	}
	return 0, ""
}

// Form is what luck and fatigue add to each of a member's rolls.
func Form(m *state.Member) int {
	penalty, _ := Weariness(m)
	return Fortune(m) - penalty
}

// Fortune is what luck adds to each of a member's rolls.
func Fortune(m *state.Member) int { return Edge(Stat(m, Luck), 4) }

// HalfHurt reports whether a member is down to half their health.
func HalfHurt(m *state.Member) bool { return 2*m.HP <= m.MaxHP }

// BadlyHurt reports whether a member is down to a third of their health.
func BadlyHurt(m *state.Member) bool { return 3*m.HP <= m.MaxHP }

// NaturalArmour is what constitution takes off a blow at most.
func NaturalArmour(constitution int) int { return max(Edge(constitution, 3), 0) }

// Rest gives a member one turn's recovery.
func Rest(c *campaign.Campaign, m *state.Member, turn int) {
	const mendingPerPoint = 40
	recovery := Stat(m, Endurance)
	for _, quirk := range m.Quirks {
		recovery += c.Quirks.Get(quirk).Recovery
	}
	recovery = max(recovery, 2)
	m.Fatigue = max(m.Fatigue-2-recovery/4, 0)
	// A hardier body has more to mend, so it mends faster.
	m.Mending += recovery * (m.MaxHP + 10) / 20
	m.HP = min(m.HP+m.Mending/mendingPerPoint, m.MaxHP)
	m.Mending %= mendingPerPoint
	Refill(c, m, turn, true)
}

// Refill gives each of a member's pools a point, on the turns that bring one. Rest brings them besides.
func Refill(c *campaign.Campaign, m *state.Member, turn int, resting bool) {
	const turnsPerPoint, restsPerPoint = 40, 4
	if resting && turn%restsPerPoint == 0 || !resting && turn%turnsPerPoint == 0 {
		for i, pool := range m.Pools {
			if isFilling(c, pool) {
				m.Pools[i].Now++
			}
		}
	}
}

func isFilling(c *campaign.Campaign, pool state.Pool) bool {
	return pool.Now < pool.Max && !c.Pools.Get(pool.ID).Scarce
}

// NeedsRest reports whether resting would do a member any good.
func NeedsRest(c *campaign.Campaign, m *state.Member) bool {
	for _, pool := range m.Pools {
		if isFilling(c, pool) {
			return true
		}
	}
	return m.HP < m.MaxHP || m.Fatigue > 10
}

// Shortfall names a pool from which a member cannot pay for a skill, or is "".
func Shortfall(m *state.Member, skill *campaign.Skill) string {
	lacking := ""
	for id, cost := range skill.Cost {
		pool := m.Pool(id)
		short := pool != nil && pool.Now < cost
		if id == campaign.Health {
			short = short || m.HP <= cost
		} else {
			short = short || pool == nil
		}
		// The least name wins, so that the map's order doesn't matter.
		if short && (lacking == "" || id < lacking) {
			lacking = id
		}
	}
	return lacking
}

// Pay spends what a skill costs.
func Pay(m *state.Member, skill *campaign.Skill) {
	for id, cost := range skill.Cost {
		if pool := m.Pool(id); pool != nil {
			pool.Now -= cost
		}
		if id == campaign.Health {
			m.HP -= cost
		}
	}
}

// IsBehind reports whether a member is in the back rank, with somebody in front of them.
func IsBehind(m *state.Member, party []*state.Member) bool {
	return m.Back && slices.ContainsFunc(party, func(other *state.Member) bool { return !other.Back })
}
