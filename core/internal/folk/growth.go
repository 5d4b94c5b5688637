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

// LevelUp raises a member a level, with the health and pools that it brings.
func (r Roller) LevelUp(m *state.Member) {
	gain := 1 + m.Stats[Vitality]/6 + r.Dice.Range(0, 1)
	m.Level, m.MaxHP, m.HP = m.Level+1, m.MaxHP+gain, m.HP+gain
	m.XP = max(m.XP, XPFor(m.Level))
	for _, pool := range m.Pools {
		if !r.Campaign.Pools.Get(pool.ID).Scarce {
			widen(m, pool.ID, m.Level%2)
		}
	}
}

// ChanceUpon may teach a member a skill of their calling, and returns it.
func (r Roller) ChanceUpon(m *state.Member) *campaign.Skill {
	skill := r.nextSkill(m)
	if skill == nil || !r.Grasps(m) {
		return nil
	}
	r.Teach(m, skill)
	return skill
}

// Unlearnt lists the skills of a member's calling that they lack and could use.
func Unlearnt(c *campaign.Campaign, m *state.Member) (open []*campaign.Skill) {
	if calling := c.Callings.Get(m.Calling); calling != nil {
		for _, id := range calling.Learns {
			if skill := c.Skills.Get(id); m.Skill(id) == nil && HasPoolsFor(m, skill) {
				open = append(open, skill)
			}
		}
	}
	return open
}

func (r Roller) nextSkill(m *state.Member) *campaign.Skill {
	open := Unlearnt(r.Campaign, m)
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

// Tiredness is what strain takes off a check that is made with a skill.
func Tiredness(skill *state.Skill) int { return (skill.Strain + 2) / 3 }

// Overwork is what being sent to trial after trial takes off a member's next.
func Overwork(m *state.Member) int { return max(m.TrialLead-1, 0) }

// Strain tires whoever made a trial and its skill, which may be nil, and rests all the party's others.
func Strain(party []*state.Member, tried *state.Member, used *state.Skill) {
	const checksToRecover, longestLead = 6, 7
	for _, m := range party {
		if m == tried && len(party) > 1 {
			m.TrialLead = min(m.TrialLead+1, longestLead)
		} else {
			m.TrialLead = max(m.TrialLead-1, 0)
		}
		for i := range m.Skills {
			if skill := &m.Skills[i]; skill == used {
				skill.Strain += checksToRecover
			} else {
				skill.Strain = max(skill.Strain-1, 0)
			}
		}
	}
}
