package folk

import (
	"gloam/core/internal/campaign"
	"gloam/core/internal/state"
)

// MaxLevel is where growth stops.
const MaxLevel = 99

// XPFor is the experience at which a level is reached.
func XPFor(level int) int { return 10 * level * (level - 1) }

// Teach gives a member a skill that they lack.
func (r Roller) Teach(m *state.Member, skill *campaign.Skill) {
	if m.Skill(skill.ID) != nil {
		return
	}
	m.Skills = append(m.Skills, state.Skill{ID: skill.ID})
	for _, capacity := range r.Amounts.Counts(skill.Grants) {
		widen(m, capacity.ID, capacity.N)
	}
}

// Grasps rolls whether a lesson takes, by spirit.
func (r Roller) Grasps(m *state.Member) bool { return r.Dice.Chance(25 + 5*Stat(m, Spirit)) }

// Practise counts a use of a skill, and reports whether it gained a rank. The
// more spirit, the fewer uses a rank takes.
func Practise(m *state.Member, skill *state.Skill, uses int) bool {
	if skill.Rank >= MaxRank {
		return false
	}
	skill.Practice += uses * (4 + Stat(m, Spirit))
	if skill.Practice < 100*(skill.Rank+1) {
		return false
	}
	skill.Rank, skill.Practice = skill.Rank+1, 0
	return true
}

// LevelUp raises a member a level, and returns the skill that came with it, if any.
func (r Roller) LevelUp(m *state.Member) *campaign.Skill {
	gain := 1 + m.Stats[Vitality]/6 + r.Dice.Range(0, 1)
	m.Level, m.MaxHP, m.HP = m.Level+1, m.MaxHP+gain, m.HP+gain
	m.XP = max(m.XP, XPFor(m.Level))
	for _, pool := range m.Pools {
		widen(m, pool.ID, m.Level%2)
	}
	skill := r.nextSkill(m)
	if skill == nil || !r.Grasps(m) {
		return nil
	}
	r.Teach(m, skill)
	return skill
}

// nextSkill picks a skill of the member's calling that they lack and could use.
func (r Roller) nextSkill(m *state.Member) *campaign.Skill {
	calling := r.Campaign.Callings.Get(m.Calling)
	if calling == nil {
		return nil
	}
	var open []*campaign.Skill
	for _, id := range calling.Learns {
		if skill := r.Campaign.Skills.Get(id); m.Skill(id) == nil && HasPoolsFor(m, skill) {
			open = append(open, skill)
		}
	}
	if len(open) == 0 {
		return nil
	}
	return open[r.Dice.Intn(len(open))]
}

// HasPoolsFor reports whether a member could ever pay for a skill.
func HasPoolsFor(m *state.Member, skill *campaign.Skill) bool {
	for id := range skill.Cost {
		if id != campaign.Health && m.Pool(id) == nil && skill.Grants.Empty() {
			return false
		}
	}
	return true
}
