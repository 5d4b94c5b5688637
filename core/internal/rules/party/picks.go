package party

import (
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/rules/world"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// Picks asks what each member gains with a level.
type Picks struct {
	w     *world.World
	party *Party
}

// NewPicks returns the picks of a party.
func NewPicks(party *Party) Picks { return Picks{party.w, party} }

// picker is the first member with a pick to make, or nil.
func (p Picks) picker() *state.Member {
	for _, m := range p.w.State().Party {
		if m.Picks > 0 {
			return m
		}
	}
	return nil
}

// Begin opens the next pick that is due, unless an enemy is near, and reports whether there was one.
func (p Picks) Begin() bool {
	m := p.picker()
	if m == nil || p.w.State().End != nil || p.w.Sight.Menace(world.CalmDistance) != nil {
		return false
	}
	switch m.Offered = p.draw(m); len(m.Offered) {
	case 0:
		m.Picks--
	case 1:
		p.grant(m, m.Offered[0])
	default:
		p.w.State().Pause, p.w.Result.Entered, p.w.Result.Novel = view.AtPick, true, true
	}
	return true
}

// knacksOf lists the quirks that a member's levels may offer. A solo walker has none.
func knacksOf(defs *campaign.Campaign, m *state.Member) []string {
	if calling, race := defs.Callings.Get(m.Calling), defs.Races.Get(m.Race); calling != nil && race != nil {
		return slices.Concat(calling.Knacks, race.Knacks)
	}
	return nil
}

// draw takes knacks and new skills by turns, and ranks only if those run out.
func (p Picks) draw(m *state.Member) (drawn []state.Pick) {
	defs := p.w.Campaign()
	var knacks, skills, ranks []state.Pick
	for _, id := range knacksOf(defs, m) {
		if knack := (state.Pick{Quirk: id}); !slices.Contains(m.Quirks, id) && !slices.Contains(knacks, knack) {
			knacks = append(knacks, knack)
		}
	}
	for _, skill := range folk.Unlearnt(defs, m) {
		skills = append(skills, state.Pick{Skill: skill.ID})
	}
	for _, skill := range m.Skills {
		if skill.Rank < folk.MaxRank {
			ranks = append(ranks, state.Pick{Skill: skill.ID})
		}
	}
	takeFrom := func(left *[]state.Pick) {
		if len(*left) > 0 && len(drawn) < defs.Picks {
			at := p.w.State().Dice.Intn(len(*left))
			drawn = append(drawn, (*left)[at])
			*left = slices.Delete(*left, at, at+1)
		}
	}
	for range defs.Picks {
		takeFrom(&knacks)
		takeFrom(&skills)
	}
	for range defs.Picks {
		takeFrom(&ranks)
	}
	return drawn
}

// Question describes the open pick.
func (p Picks) Question() world.Question {
	m := p.picker()
	return world.Question{Title: tell.Of("pick_title", p.w.Who(m), m.Level-m.Picks+1), Prompt: tell.Of("ask_pick", p.w.Who(m))}
}

// Offers lists what the open pick offers.
func (p Picks) Offers() (offers []world.Offer) {
	w, defs, m := p.w, p.w.Campaign(), p.picker()
	for _, pick := range m.Offered {
		o := world.Offer{Choice: view.Choice{ID: pick.Skill, Member: m.Tag}, Pick: pick, Focus: world.Focus{Member: m}}
		if quirk := defs.Quirks.Get(pick.Quirk); quirk != nil {
			if o.Choice.ID, o.Label = quirk.ID, tell.Of("capital", tell.Text(quirk.Name)); defs.Skills.Has(quirk.ID) {
				o.Choice.ID += "_knack"
			}
			o.Detail(tell.Text(p.party.QuirkText(m, quirk)))
		} else if skill, known := defs.Skills.Get(pick.Skill), m.Skill(pick.Skill); known != nil {
			o.Label = tell.Of("pick_rank", skill.Name, known.Rank+1)
		} else {
			o.Label = tell.Of("capital", tell.Text(skill.Name))
			w.Within(o.Focus, func() { o.Detail(tell.Text(strings.TrimSuffix(w.Hooks.Line(skill.Text), "."))) })
			o.Detail(tell.Of("facts", folk.KnownOf(defs, m, skill.Stats...)))
		}
		offers = append(offers, o)
	}
	return offers
}

// Pick takes one of those.
func (p Picks) Pick(o world.Offer) {
	p.w.State().Pause, p.w.Dirty = "", true
	p.grant(o.Focus.Member, o.Pick)
}

func (p Picks) grant(m *state.Member, pick state.Pick) {
	w, defs := p.w, p.w.Campaign()
	m.Picks, m.Offered = m.Picks-1, nil
	if quirk := defs.Quirks.Get(pick.Quirk); quirk != nil {
		p.party.AddQuirk(m, quirk.ID)
		p.party.makeKnown(m, quirk, view.Good, tell.Of("knack_gained", w.Who(m), quirk.Name))
	} else if skill, known := defs.Skills.Get(pick.Skill), m.Skill(pick.Skill); known != nil {
		known.Rank++
		w.Tell(view.Good, "rank_reached", w.Who(m), skill.Name, known.Rank)
	} else {
		p.party.Teach(m, skill.ID)
		w.Tell(view.Good, "skill_learnt", w.Who(m), skill.Name)
	}
}

// Withdraw closes the open pick unanswered, so that it is drawn again from what there is now.
func (p Picks) Withdraw() {
	if st := p.w.State(); st.Pause == view.AtPick {
		st.Pause = ""
		st.EachMember(func(m *state.Member) { m.Offered = nil })
	}
}

// Review withdraws the open pick if a script has taken its member away, or put another first.
func (p Picks) Review() {
	if m := p.picker(); m == nil || m.Offered == nil {
		p.Withdraw()
	}
}
