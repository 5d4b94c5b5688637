package present

import (
	"maps"
	"slices"
	"strings"

	"gloam/core/internal/campaign"
	"gloam/core/internal/folk"
	"gloam/core/internal/state"
	"gloam/core/internal/tell"
	"gloam/core/view"
)

// membersAcross is how many members' columns fit on a screen.
const membersAcross = 5

// Party is the ledger: who is in the party, and what is known of them.
func (p Presenter) Party() (page tell.Events) {
	party := p.g.State().Party
	if len(party) == 0 {
		page.Tell(view.Ordinary, "party_empty")
		return page
	}
	p.ledger(&page, party, func(m *state.Member, stat *campaign.Stat) string {
		if _, known := m.Known[stat.ID]; !known && (stat.Chance < 100 || p.c.Trials && !isKnownOfAny(party, stat.ID)) {
			return ""
		}
		return folk.Bounds(m.Known[stat.ID])
	})
	for _, m := range party {
		if p.keepsDossiers() {
			p.dossier(&page, m, evidenceListed)
		} else if about := p.hearsay(m); about != nil {
			page.Tell(view.Ordinary, "member_hearsay", p.g.Who(m), about)
		}
	}
	return page
}

func isKnownOfAny(party []*state.Member, stat string) bool {
	return slices.ContainsFunc(party, func(m *state.Member) bool { return m.Known[stat].High != 0 })
}

// ledger sets members side by side, with a row for each stat that has anything to show.
func (p Presenter) ledger(page *tell.Events, members []*state.Member, show func(*state.Member, *campaign.Stat) string) {
	for group := range slices.Chunk(members, membersAcross) {
		row := func(heading string, cell func(*state.Member) string) []string {
			cells := []string{heading}
			for _, m := range group {
				cells = append(cells, cell(m))
			}
			return cells
		}
		rows := [][]string{
			row("", func(m *state.Member) string { return m.Name }),
			row("", func(m *state.Member) string {
				return p.words("calling_and_age", p.c.Callings.Get(m.Calling).Name, m.Age)
			}),
		}
		for _, stat := range p.c.Stats.All() {
			cells := row(stat.Name, func(m *state.Member) string { return show(m, stat) })
			if !stat.Hidden && strings.Join(cells[1:], "") != "" {
				rows = append(rows, cells)
			}
		}
		page.Table(rows)
	}
}

// hearsay is a member's rumour, and the quirks and lore that are known.
func (p Presenter) hearsay(m *state.Member) (heard messages) {
	for _, quirk := range m.Shown {
		heard.add(p.c.Quirks.Get(quirk).Secret == "", "text", p.c.Quirks.Get(quirk).Name)
	}
	if folk.WellKnown(m, folk.Knowledge) {
		for _, area := range slices.Sorted(maps.Keys(m.Lore)) {
			heard.add(m.Lore[area] != 0, "known_lore", m.Lore[area], area)
		}
	}
	rumour := tell.Of("rumour", p.g.Who(m), strings.TrimSuffix(m.Rumour, "."))
	if verdict := p.claim(m).Verdict; verdict != "" {
		rumour = tell.Of("rumour_judged", rumour, verdict)
	}
	if m.Rumour != "" {
		heard = append(heard, rumour)
	}
	return heard
}

// Skills lists each member's skills, or one member's.
func (p Presenter) Skills(only *state.Member) (page tell.Events) {
	var rows [][]string
	for _, m := range p.g.State().Party {
		name := m.Name
		for _, known := range m.Skills {
			if only == nil || only == m {
				skill := p.c.Skills.Get(known.ID)
				rows = append(rows, []string{name, p.words("ranked_skill", skill.Name, known.Rank), p.statsOf(skill, m), p.words("facts", skillFacts(p.c, skill))})
				if name = ""; p.g.Who(m).You {
					rows[len(rows)-1] = rows[len(rows)-1][1:]
				}
			}
		}
	}
	if page.Table(rows); rows == nil {
		page.Tell(view.Ordinary, "no_skills")
	}
	return page
}

func (p Presenter) statsOf(skill *campaign.Skill, m *state.Member) string {
	var stats []tell.Message
	for _, id := range p.shownStats(skill) {
		stats = append(stats, tell.Of("stat_known", p.c.Stats.Get(id).Short, folk.Bounds(m.Known[id])))
	}
	return p.words("facts", stats)
}

// ExamineSkill describes a skill.
func (p Presenter) ExamineSkill(skill *campaign.Skill) (page tell.Events) {
	var stats []string
	for _, id := range p.shownStats(skill) {
		stats = append(stats, p.c.Stats.Get(id).Name)
	}
	page.Say(view.Ordinary, p.g.Hooks.Text(skill.Text))
	page.Tell(view.Hint, "skill_examined", tell.Named(skill.Name), stats, skillFacts(p.c, skill))
	explainConditions(p.c, &page, skill.Inflicts, inflictedBy(skill.Use))
	return page
}

// ExamineMember tells all that is known of one member.
func (p Presenter) ExamineMember(m *state.Member) (page tell.Events) {
	if p.c.Party == campaign.SoloParty {
		if page.Tell(view.Ordinary, "walker_examined"); p.c.Walker != nil && len(m.Skills) > 0 {
			page = append(page, p.Skills(m)...)
		}
		return page
	}
	hearsay := p.hearsay(m)
	if p.keepsDossiers() {
		hearsay = nil
	}
	if page.Tell(view.Ordinary, "member_examined", p.g.Who(m), p.g.Party.Describe(m), m.Level, m.XP, folk.XPFor(m.Level+1), hearsay); p.keepsDossiers() {
		p.dossier(&page, m, len(m.Evidence))
		p.tells(&page, m)
	}
	if known := p.g.Party.Known(m); !known.IsZero() {
		page.Tell(view.Learnt, "member_known", known)
	}
	for _, id := range m.Shown {
		quirk := p.c.Quirks.Get(id)
		page.Tell(view.Learnt, "member_quirk", quirk.Name, p.g.Party.QuirkText(m, quirk))
	}
	return append(page, p.Skills(m)...)
}
