package fight

import (
	"slices"

	"gloam/core/internal/folk"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/view"
)

// The ranks, and the other ways of picking whom to strike.
const (
	Front   = "front"
	Back    = "back"
	weakest = "weakest"
	all     = "all"
)

// leaderShare is the percentage of blows that are aimed at the leader, where there are no ranks.
const leaderShare = 60

// Position is a member's rank, or "" in a campaign without ranks. With nobody in front of it, the back is the front.
func Position(w *world.World, m *state.Member) string {
	switch {
	case !w.Campaign().Ranks:
		return ""
	case folk.IsBehind(m, w.State().Party):
		return Back
	}
	return Front
}

// Reposition moves a member to a rank.
func (f *Fights) Reposition(m *state.Member, rank string) {
	w := f.w
	// With nobody in front everybody is, and those who are not told otherwise stay there.
	if party := w.State().Party; rank == Back && m.Back && Position(w, m) == Front && len(party) > 1 {
		for _, other := range party {
			other.Back = false
		}
	}
	switch inFront := Position(w, m) == Front; {
	case !w.Campaign().Ranks:
		w.Decline("no_ranks")
	case rank != Front && rank != Back:
		w.Decline("unknown_action", state.Position)
	case m.Back == (rank == Back) && inFront == (rank == Front):
		w.Decline("already_in_rank", w.Who(m), rank)
	case rank == Back && !slices.ContainsFunc(w.State().Party, func(other *state.Member) bool { return other != m && !other.Back }):
		w.Decline("last_in_front", w.Who(m))
	}
	m.Back = rank == Back
	w.Tell(view.Ordinary, "changed_rank", w.Who(m), rank)
}

// victim picks whom a blow is for. Where there are no ranks, the leader stands for the front.
func (f *Fights) victim(targets string) *state.Member {
	w, party, rng := f.w, f.w.State().Party, &f.w.State().Dice
	switch {
	case len(party) == 1:
		return party[0]
	case targets == weakest:
		return slices.MinFunc(party, func(a, b *state.Member) int { return a.HP - b.HP })
	case w.Campaign().Ranks:
		ranked := slices.DeleteFunc(slices.Clone(party), func(m *state.Member) bool { return Position(w, m) != targets })
		if len(ranked) == 0 {
			ranked = party
		}
		return ranked[rng.Intn(len(ranked))]
	case targets != Back && rng.Chance(leaderShare):
		return party[0]
	}
	// A companion who is badly hurt keeps out of the way, unless the leader is as well.
	companion := party[rng.Range(1, len(party)-1)]
	if targets != Back && folk.BadlyHurt(companion) && !folk.BadlyHurt(party[0]) {
		return party[0]
	}
	return companion
}

// Guard has a member take this turn's blows at another, or at themselves.
func (f *Fights) Guard(m, ward *state.Member) {
	// Being covered by another is worth more than one's own guard, whichever order comes first.
	if f.guards[m] == nil {
		f.guards[m] = m
	}
	if ward != m {
		f.guards[ward] = m
	}
	f.w.TellBlow(view.Ordinary, "guards", f.w.Who(m), f.w.Who(ward), m == ward)
}

// intercept is who really takes a blow, and whether they are on guard.
func (f *Fights) intercept(at combatant) (combatant, bool) {
	if guard := f.guards[at.member]; guard != nil && f.w.InParty(guard) {
		return member(guard), true
	}
	return at, false
}
