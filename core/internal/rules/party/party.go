// Package party is the people: making and recruiting them, their joining, leaving and
// dying, their rest and growth, and the ledger of what the player knows of them.
package party

import (
	"slices"

	"gloam/core/internal/campaign"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// Things is what the party needs of what it carries.
type Things interface {
	// Issue hands out a kit, to a member or with nil to nobody.
	Issue(kit campaign.Counts, m *state.Member)
	// Gear is what a member's items add to a roll of two stats.
	Gear(m *state.Member, primary, secondary string) int
	Laden() bool
}

// Party is the people of one run.
type Party struct {
	w      *world.World
	things Things
	// lessons is what this action has taught so far.
	lessons []lesson
	// witnessed is true once this action has given evidence, and spoken once it has had a tell or a remark.
	witnessed, spoken bool
}

// New returns the party of a world.
func New(w *world.World, things Things) *Party { return &Party{w: w, things: things} }

// Begin forgets the action before.
func (p *Party) Begin() { p.lessons, p.witnessed, p.spoken = nil, false, false }

// isFull reports whether members have stats to learn, fatigue and levels, as a solo walker has not.
func (p *Party) isFull() bool { return p.w.Campaign().Party == campaign.FullParty }

// isListed reports whether a member's small news is told: in a crowd, only the leader's is.
func (p *Party) isListed(m *state.Member) bool {
	party := p.w.State().Party
	return len(party) <= world.Crowd || m == party[0]
}

// Join adds a member to the party.
func (p *Party) Join(m *state.Member) {
	w, st := p.w, p.w.State()
	if !w.HasParty() {
		w.Fail("nobody can join in a campaign without a party")
	}
	if st.Party = append(st.Party, m); st.Setup == nil {
		w.Tell(view.Good, "joined", w.Who(m), p.Describe(m))
		w.Note("note_joined", w.Who(m))
		p.welcome(m)
	}
}

func (p *Party) welcome(m *state.Member) {
	p.applyRevealingTraits()
	if calling := p.w.Campaign().Callings.Get(m.Calling); calling != nil {
		p.things.Issue(calling.Kit, m)
		m.Back = calling.Position == "back" && p.w.Campaign().Ranks
	}
	p.w.ApplyAbout(world.Focus{Member: m}, p.w.Campaign().OnJoin)
}

// Leave takes a member out of the party, unless they are the last.
func (p *Party) Leave(m *state.Member) {
	if w := p.w; w.InParty(m) && len(w.State().Party) > 1 {
		w.Tell(view.Bad, "left", w.Who(m))
		w.Note("note_left", w.Who(m))
		p.depart(m, "left", w.Cause())
	}
}

// Fall is the death of a member who had some health and now has none, unless a hook saves them.
func (p *Party) Fall(m *state.Member, health int, cause string) {
	w, defs, focus := p.w, p.w.Campaign(), world.Focus{Member: m}.With("cause", cause)
	if w.ApplyAbout(focus.With("health", float64(health)), defs.OnDying); m.HP > 0 || !w.InParty(m) {
		return
	}
	w.Tell(view.Danger, "died", w.Who(m))
	w.Note("note_died", w.Who(m), cause)
	w.State().Tally.Deaths++
	p.depart(m, "dead", cause)
	if w.ApplyAbout(focus, defs.OnDeath); len(w.State().Party) == 0 {
		w.Finish(defs.WipedOut)
	}
}

func (p *Party) depart(m *state.Member, fate, cause string) {
	st := p.w.State()
	led := st.Party[0] == m
	st.Party = slices.DeleteFunc(slices.Clone(st.Party), func(other *state.Member) bool { return other == m })
	m.Fate, m.Cause, st.Gone = fate, cause, append(st.Gone, m)
	for _, item := range st.Inventory {
		if item.Holder == m.ID {
			item.Holder = 0
		}
	}
	if led && len(st.Party) > 0 {
		p.w.Tell(view.Ordinary, "lead_inherited", p.w.Who(st.Party[0]))
	}
	p.w.Result.Novel = true
}

// PassLead is `lead NAME`.
func (p *Party) PassLead(m *state.Member) {
	if p.w.State().Party[0] == m {
		p.w.Decline("already_leads", p.w.Who(m))
	}
	p.SetLeader(m)
	p.w.Tell(view.Ordinary, "lead_passed", p.w.Who(m))
}

// SetLeader moves a member to the front of the party.
func (p *Party) SetLeader(m *state.Member) {
	party := p.w.State().Party
	if at := slices.Index(party, m); at > 0 {
		copy(party[1:at+1], party[:at])
		party[0] = m
	}
}

// Talk is `talk to NAME`.
func (p *Party) Talk(m *state.Member) {
	w := p.w
	if w.Campaign().OnTalk == nil || !w.InParty(m) {
		w.Decline("will_not_talk", w.Who(m))
	}
	w.ApplyAbout(world.Focus{Member: m}, w.Campaign().OnTalk)
}
