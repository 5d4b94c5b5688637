package world

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Crowd is the size beyond which a party's doings are summed up, not listed.
const Crowd = 5

// HasParty reports whether anybody walks the boards.
func (w *World) HasParty() bool { return w.defs.Party != campaign.NoParty }

// InParty reports whether a member is with the party now.
func (w *World) InParty(m *state.Member) bool { return m != nil && slices.Contains(w.st.Party, m) }

// Member returns the character with an id, or nil.
func (w *World) Member(id int) *state.Member {
	m, _ := w.index[id].(*state.Member)
	return m
}

// NeedMember returns the party member that an action names, and refuses if there is none.
func (w *World) NeedMember(id int) *state.Member {
	m := w.Member(id)
	if !w.InParty(m) {
		w.Decline("member_gone")
	}
	return m
}

// Who is a member as the player is told of them.
func (w *World) Who(m *state.Member) tell.Noun {
	return tell.Noun{Name: m.Name, Proper: true, You: w.Solo() && m.Race == ""}
}

// Solo reports whether the player walks alone, and is called "you".
func (w *World) Solo() bool { return w.defs.Party == campaign.SoloParty }

// MostHurt is the member with the least share of their health, or nil if all are whole.
func (w *World) MostHurt() (worst *state.Member) {
	for _, m := range w.st.Party {
		if m.HP < m.MaxHP && (worst == nil || m.HP*worst.MaxHP < worst.HP*m.MaxHP) {
			worst = m
		}
	}
	return worst
}

// Pay spends what a skill costs. Health is too dear to go without a word.
func (w *World) Pay(m *state.Member, skill *campaign.Skill) {
	folk.Pay(m, skill)
	if cost := skill.Cost[campaign.Health]; cost > 0 {
		w.Tell(view.Bad, "health_spent", w.Who(m), skill.Name, cost)
	}
}
