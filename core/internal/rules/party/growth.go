package party

import (
	"fmt"
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

func (p *Party) roller() folk.Roller {
	roller := folk.Roller{Campaign: p.w.Campaign(), Dice: &p.w.State().Dice, Amounts: p.w.Hooks}
	for _, trait := range p.w.Traits() {
		roller.Bonus += trait.Rolls
	}
	return roller
}

// GainXP gives every member experience, and the levels that it brings.
func (p *Party) GainXP(amount int) {
	if amount <= 0 || !p.isFull() {
		return
	}
	for _, m := range p.w.State().Party {
		m.XP += amount
		p.levelUp(m)
	}
}

func (p *Party) levelUp(m *state.Member) {
	before := m.Level
	var learnt []string
	for m.Level < folk.MaxLevel && m.XP >= folk.XPFor(m.Level+1) {
		if p.roller().LevelUp(m); p.w.Campaign().Picks > 0 {
			m.Picks++
		} else if skill := p.roller().ChanceUpon(m); skill != nil {
			learnt = append(learnt, skill.Name)
			p.Learn(m, folk.Spirit, skill.ID)
		}
		p.Learn(m, folk.Vitality, fmt.Sprint("level ", m.Level))
		p.w.Result.Novel = true
	}
	if m.Level > before && p.isListed(m) {
		p.w.TellBlow(view.Good, "level_reached", p.w.Who(m), m.Level, learnt)
	}
	for range m.Level - before {
		p.w.ApplyAbout(world.Focus{Member: m}, p.w.Campaign().OnLevel)
	}
}

// Train changes a stat for good.
func (p *Party) Train(m *state.Member, id string, change int) {
	stat := world.Need(p.w, "stat", &p.w.Campaign().Stats, id)
	if folk.Train(m, id, change); !stat.Hidden && change != 0 {
		p.w.Tell(world.ToneOf(change), "trained", p.w.Who(m), stat.Name, change)
	}
}

// Study lets a member try to learn a skill, or get better at one that they have.
func (p *Party) Study(m *state.Member, id string) {
	const usesInLesson = 8
	w, skill := p.w, world.Need(p.w, "skill", &p.w.Campaign().Skills, id)
	switch {
	case m.Skill(id) != nil:
		w.Tell(view.Ordinary, "skill_known", w.Who(m), skill.Name)
		p.Practise(m, skill, usesInLesson)
		return
	case !folk.HasPoolsFor(m, skill):
		w.Tell(view.Bad, "skill_needs_pool", w.Who(m), w.Campaign().Pools.Get(folk.Shortfall(m, skill)).Name, skill.Name)
		return
	case p.roller().Grasps(m):
		p.roller().Teach(m, skill)
		w.Tell(view.Good, "skill_learnt", w.Who(m), skill.Name)
	default:
		w.Tell(view.Bad, "skill_not_learnt", w.Who(m), skill.Name)
	}
	p.Learn(m, folk.Spirit, id)
}

// Teach gives a member a skill without fail.
func (p *Party) Teach(m *state.Member, id string) {
	p.roller().Teach(m, world.Need(p.w, "skill", &p.w.Campaign().Skills, id))
}

// Practise counts uses of a skill toward its next rank.
func (p *Party) Practise(m *state.Member, skill *campaign.Skill, uses int) {
	if known := m.Skill(skill.ID); folk.Practise(m, known, uses) {
		p.w.Tell(view.Good, "rank_reached", p.w.Who(m), skill.Name, known.Rank)
		p.Learn(m, folk.Spirit, fmt.Sprint(skill.ID, " rank ", known.Rank))
	}
}

// AddQuirk gives a member a quirk, with all that it brings.
func (p *Party) AddQuirk(m *state.Member, id string) {
	if quirk := world.Need(p.w, "quirk", &p.w.Campaign().Quirks, id); !slices.Contains(m.Quirks, id) {
		m.Quirks = append(m.Quirks, id)
		p.roller().Endow(m, quirk.Background)
		m.MaxHP = max(m.MaxHP, 1)
		m.HP = min(m.HP, m.MaxHP)
	}
}
