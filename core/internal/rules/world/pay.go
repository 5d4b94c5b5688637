package world

import (
	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// Pay spends what a skill costs. Health is too dear to go without a word.
func (w *World) Pay(m *state.Member, skill *campaign.Skill) {
	folk.Pay(m, skill)
	if cost := skill.Cost[campaign.Health]; cost > 0 {
		w.Tell(view.Bad, "health_spent", w.Who(m), skill.Name, cost)
	}
}
