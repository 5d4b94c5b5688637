package party

import (
	"slices"

	"gloam/core/internal/folk"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// Heal gives a member health, and says so.
func (p *Party) Heal(m *state.Member, amount int) {
	if gain := min(amount, m.MaxHP-m.HP); gain > 0 && p.w.InParty(m) {
		m.HP += gain
		p.w.Tell(view.Good, "healed", p.w.Who(m), gain)
	}
}

// HealAll gives every member the same health.
func (p *Party) HealAll(amount int) {
	if amount <= 0 || p.w.MostHurt() == nil {
		return
	}
	for _, m := range p.w.State().Party {
		m.HP = min(m.HP+amount, m.MaxHP)
	}
	p.w.Tell(view.Good, "all_healed", amount)
}

// Tire changes a member's fatigue, and says when it starts to tell.
func (p *Party) Tire(m *state.Member, change int) {
	if !p.isFull() {
		return
	}
	before, _ := folk.Weariness(m)
	m.Fatigue = min(max(m.Fatigue+change, 0), folk.MaxFatigue)
	if after, id := folk.Weariness(m); after > before && p.isListed(m) {
		p.w.Tell(view.Bad, "afflicted", p.w.Who(m), id)
	}
}

// Restore changes what is left in one of a member's pools.
func (p *Party) Restore(m *state.Member, id string, change int) {
	name := world.Need(p.w, "pool", &p.w.Campaign().Pools, id).Name
	if pool := m.Pool(id); pool != nil {
		if change = min(max(change, -pool.Now), pool.Max-pool.Now); change != 0 {
			pool.Now += change
			p.w.Tell(world.ToneOf(change), "pool_changed", p.w.Who(m), name, change)
		}
	}
}

// WearOn is what a game turn does to each member. wearOff is its part for their conditions.
func (p *Party) WearOn(wearOff func(*state.Member)) {
	const stepsPerFatigue, stepsPerFatigueLaden = 12, 4
	w, turn := p.w, p.w.State().Turn
	tiring := w.Deed == state.Move && (turn%stepsPerFatigue == 0 || turn%stepsPerFatigueLaden == 0 && p.things.Laden())
	for _, m := range w.State().Party {
		if tiring {
			p.Tire(m, 1)
		}
		folk.Refill(w.Campaign(), m, turn, false)
		wearOff(m)
		for _, id := range m.Quirks {
			if hook := w.Campaign().Quirks.Get(id).OnTurn; hook != nil && w.InParty(m) {
				w.ApplyAbout(w.AfterDeed().For(m), hook)
			}
		}
	}
}

// NeedsRest reports whether resting would do anyone good.
func (p *Party) NeedsRest() bool {
	return slices.ContainsFunc(p.w.State().Party, func(m *state.Member) bool { return folk.NeedsRest(p.w.Campaign(), m) })
}

// Rest is one turn's recovery.
func (p *Party) Rest() {
	w, st := p.w, p.w.State()
	if enemy := w.Sight.Disturber(); enemy != nil {
		w.Decline("no_rest_near_enemy", w.Noun(enemy))
	}
	if !p.NeedsRest() {
		w.Decline("no_rest_needed", w.Solo())
	}
	for _, m := range st.Party {
		hurt := m.HP < m.MaxHP
		if folk.Rest(w.Campaign(), m, st.Turn); hurt && m.HP == m.MaxHP {
			p.Learn(m, folk.Endurance, "rest in "+st.Board)
		}
	}
}
